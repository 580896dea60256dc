"""Specs are read as meant, or refused with the line and the fix."""

import pytest
import yaml
from courses import COURSE, one_exercise
from hypothesis import given
from hypothesis import strategies as st

from grader.course.load import load_course
from grader.course.specs import ExerciseSpec
from grader.course.yamlfile import read_yaml
from grader.errors import UserError

HEAD = "title: T\nfile: a.py\nfunctions: f(x)\nprompt: P\n"


def read(text):
    return read_yaml(text.encode(), ExerciseSpec, "a.yaml").value


def test_scalars_are_read_as_meant():
    spec = read(HEAD + "tolerance: 1e-6\npoints: 010\nhints: [no, 010, 1e-6, null]\nchanges_arguments: No")
    assert (spec.tolerance, spec.points, spec.changes_arguments) == ("1e-6", 10, False)
    assert spec.hints == ("no", "010", "1e-6", "null")


@pytest.mark.parametrize("start", ["", "\ufeff", "# é ☃\n"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_one_unquoted_colon_in_a_list_is_text(start, newline):
    spec = read((start + HEAD + 'hints:\n  - Note: this\ncases:\n  - f({"a": 1})\n').replace("\n", newline))
    assert (spec.hints, spec.cases) == (("Note: this",), ('f({"a": 1})',))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("hnits: [a]", 'a.yaml:5: unknown key "hnits"; did you mean "hints"'),
        ("title: U", 'a.yaml:5: "title" is already on line 1'),
        ("checks: Note: this", "a.yaml:5: not valid YAML .* put the text in quotes"),
        ("hints:\n\t- a", "a.yaml:6: .* spaces, not tabs"),
        ("points:\xa02\nhints: [a]", "a.yaml:[56]: .* no-break space"),
        ("```", "a.yaml:5: .* remove the ``` lines"),
        ("points: many", 'a.yaml:5: "points" must be a number'),
        ("points: .inf", 'a.yaml:5: "points" must be a number'),
        ("limits:\n  cpu_seconds: 0", 'a.yaml:6: "cpu_seconds" must be more than 0'),
        ("cases:\n  - label: L", 'a.yaml:6: "calls" is missing'),
        ("tolerance: tight", 'a.yaml:5: "tolerance" must be'),
        ("hints: " + "[" * 100_000, "nest"),
        ("hints: " + "[" * 40 + "]" * 40, "nested more than 30 deep"),
    ],
    ids=lambda value: value[:20],
)
def test_a_problem_gives_its_line_and_the_fix(text, told):
    with pytest.raises(UserError, match=told):
        read(HEAD + text)


def test_all_problems_are_reported_at_once(cli, write):
    broken = one_exercise("examples:\n  - g(1)\n  - f(1\n  - f(1) == 2\njudge: nothing.py", "")
    broken["exercises/stats/mean.yaml"] = COURSE["exercises/stats/mean.yaml"].replace("hints", "hnits")
    broken["reference/work.py"] = "\n\ndef f(x:"
    told = cli("--course", write("course", COURSE | broken), "check", code=2).stderr.splitlines()
    assert [line.split(": ")[0] for line in told] == [
        "reference/work.py:1",
        "exercises/stats/mean.yaml:6",
        *(f"exercises/a/f.yaml:{n}" for n in (6, 7, 8, 9)),
    ]


KEYS = st.sampled_from([*ExerciseSpec.__struct_fields__, "label", "calls", "answer", "cpu_seconds"])
DATA = st.recursive(
    st.text(max_size=5) | st.integers(), lambda d: st.lists(d) | st.dictionaries(KEYS, d), max_leaves=8
)


@given(st.dictionaries(KEYS, DATA).map(yaml.safe_dump) | st.text("[]{}:-?&*!|>'\"#,a \n", max_size=30))
def test_any_text_gives_a_spec_or_a_located_problem(text):
    try:
        assert read(HEAD + text).title == "T"
    except UserError as error:
        assert str(error).startswith("a.yaml")


def test_a_digest_changes_only_with_what_can_change_a_mark(write):
    def digests(name, old, new):
        return load_course(write("course", COURSE | {name: COURSE[name].replace(old, new)})).digests

    before = digests("reference/stats.py", "", "")
    assert digests("exercises/stats/mean.yaml", "Average", "Take the mean of") == before
    after = digests("exercises/stats/test_variance.py", "[1, 5]", "[1, 6]")
    assert [name for name in before if before[name] != after[name]] == ["stats/variance"]
    assert not set(digests("exercises/course.yaml", "id: small", "seed: 5").values()) & set(before.values())
