"""The bundled course as a whole, and the sample class."""

import json
import re
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
SAMPLE = EXAMPLES / "class"


def test_it_verifies_with_two_mistakes_and_an_alternative_for_each_coded_exercise(cli):
    proof = json.loads(cli("verify", "--json", "--seeds", "2").stdout)
    counts = [re.findall(r"\d+", row["proved"]) for row in proof["results"] if "mistake" in row["proved"]]
    assert len(counts) == 37
    assert all(int(mistakes) >= 2 and int(alternatives) >= 1 for mistakes, alternatives in counts)


@pytest.mark.usefixtures("node")
def test_chapter_one_passes_in_javascript_and_a_naive_softmax_is_named(cli, write):
    assert "Score 66/66" in cli("check", EXAMPLES / "javascript", "--only", "stats").stdout
    source = (EXAMPLES / "javascript" / "src" / "stats.js").read_text().replace("x - top", "x")
    checked = cli("check", write("work", {"src/stats.js": source}), "--only", "softmax", "--json", code=1)
    assert json.loads(checked.stdout)["exercises"][0]["mistake"] == "no-max-trick"


@pytest.mark.usefixtures("linux")
def test_the_sample_class_gets_the_same_marks_with_any_number_of_jobs(cli):
    one, three = (
        cli("grade", SAMPLE, "--only", "stats", "--json", "--jobs", jobs, "--gradebook", f"{jobs}.db").stdout
        for jobs in (1, 3)
    )
    assert one == three
    failed = {
        row["student"]: {e["id"][6:]: e["mistake"] or e["verdict"] for e in row["exercises"] if e["feedback"]}
        for row in map(json.loads, one.splitlines())
    }
    assert failed["right"] == {}
    assert failed["untidy"] == {"standardize": "error"}
    assert failed["mistaken"].items() >= {"softmax": "no-max-trick", "entropy": "natural-log"}.items()
    assert failed["misbehaving"].items() >= {"standardize": "timeout", "die-entropy": "error"}.items()
