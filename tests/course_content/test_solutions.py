"""The bundled checks, on model-labelled solutions that were written from the prompts alone."""

import shutil
from pathlib import Path

import pytest
import yaml

from grader.course.load import bundled_root, load_course
from grader.course.starters import file_name
from grader.grading.confinement import fall_back, sandbox_for
from grader.grading.path import Grader
from grader.results import Verdict
from grader.sandbox.runtimes import imported, is_installed
from grader.submission import Submission

SETS = sorted((Path(__file__).parents[1] / "data" / "solutions").glob("*.yaml"))


def can_run(solution):
    if "unchecked" in solution:  # no check goes where honest methods disagree
        return False
    if solution["language"] == "javascript":
        return shutil.which("node")
    return all(map(is_installed, imported(solution["source"], ["numpy", "scipy", "torch"])))


def graded(path):
    course = load_course(bundled_root())
    with Grader(course, sandbox_for(course, confined=True)) as grader:
        fall_back(grader.sandbox)
        grader.checker(course.exercises)
        for solution in filter(can_run, yaml.safe_load(path.read_bytes())):
            exercise = course.by_id[solution["exercise"]]
            files = {file_name(exercise, solution["language"]): solution["source"].encode()}
            yield solution, grader.grade(Submission("someone", files), [exercise]).exercises[0]


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_right_work_passes_wrong_work_fails_and_mistakes_are_named(path):
    results = list(graded(path))
    assert len(results) >= 50
    assert [s for s, result in results if result.pending] == []
    assert [s for s, result in results if (result.verdict is Verdict.PASSED) != s["right"]] == []
    listed = [(s, result.mistake) for s, result in results if s.get("mistake")]
    unnamed = [(s, named) for s, named in listed if named != s["mistake"]]
    assert len(unnamed) <= 0.05 * len(listed), unnamed
