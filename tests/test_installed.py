"""The built wheel, installed among the libraries that student code may read."""

import json
import subprocess
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]
pytestmark = pytest.mark.usefixtures("linux")
SPY = """
def mean(xs):
    opened = []
    for path in {paths!r}:
        try:
            opened.append(open(path).name.rpartition("/")[2])
        except OSError:
            pass
    return opened
"""
SOFTMAX = """
import math
def softmax(logits):
    weights = [math.exp(x - max(logits)) for x in logits]
    return [w / sum(weights) for w in weights]
"""
THREE_FILES = {
    "reference/stats.py": SOFTMAX,
    "exercises/stats/softmax.yaml": """
        title: Softmax
        file: stats.py
        functions: ["softmax(logits: list[float]) -> list[float]"]
        points: 4
        prompt: Turn scores into probabilities, for scores of any size.
        examples:
          - softmax([2, 1, 0])
        checks: test_softmax.py
    """,
    "exercises/stats/test_softmax.py": '''
        import pytest

        @pytest.mark.parametrize("shift", [100, 1000, -1000])
        def test_shift(student, reference, shift):
            """Depends only on the differences between scores"""
            shifted = [x + shift for x in (2.0, 1.0, 0.0)]
            assert student.softmax(shifted) == pytest.approx(reference.softmax(shifted))
    ''',
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A new environment's site-packages. It borrows this one's dependencies, so as to need no network."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=True)
    (site,) = folder.glob("lib/*/site-packages")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return site


def grade(site, work, *options):
    command = [site.parents[2] / "bin" / "python", "-m", "grader", *options, "grade", work, "--only", "stats"]
    done = subprocess.run([*command, "--json"], cwd=work.parent, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return {row["student"]: row for row in map(json.loads, done.stdout.splitlines())}


def test_it_grades_the_bundled_course_which_student_code_cannot_read(site, write):
    assert {path.name.partition("-")[0] for path in site.iterdir()} == {"grader", "borrowed.pth"}
    bundled = site / "grader" / "bundled"
    paths = [
        bundled / "reference/stats.py",
        bundled / "exercises/stats/test_softmax.py",
        site / "borrowed.pth",
    ]
    assert all(path.is_file() for path in paths)
    right = {f"right/{path.name}": path.read_bytes() for path in (ROOT / "examples/class/right").iterdir()}
    marks = grade(site, write("class", right | {"spy/stats.py": SPY.format(paths=list(map(str, paths)))}))
    assert marks["right"]["score"] == marks["right"]["max_score"] == 66
    assert "returned ['borrowed.pth']" in marks["spy"]["exercises"][1]["feedback"]["message"]


def test_three_files_are_a_course(site, write):
    work = write("class", {"ada/stats.py": SOFTMAX, "bo/stats.py": SOFTMAX.replace(" - max(logits)", "")})
    marks = grade(site, work, "--course", write("course", THREE_FILES))
    assert [marks[student]["score"] for student in ("ada", "bo")] == [4, 4 / 3]
