"""The bundled course's free-text questions, on model-labelled answers."""

from pathlib import Path

import pytest
import yaml

from grader.course.load import bundled_root, load_course
from grader.marking.text import mark_text, rubric_problems
from grader.results import Verdict

SETS = sorted((Path(__file__).parents[1] / "data" / "answers").glob("*.yaml"))
CREDIT = {"right": 1, "partly": 0.5, "wrong": 0}


@pytest.fixture(scope="module")
def rubrics():
    course = load_course(bundled_root())
    written = {exercise.name: exercise.spec.rubric for exercise in course.exercises if exercise.spec.written}
    questions = course.quizzes["distributions"].value.questions
    return written | {question.id: question.rubric for question in questions if hasattr(question, "rubric")}


def test_each_rubric_marks_its_own_samples(rubrics):
    assert len(rubrics) == 7
    assert [problem for rubric in rubrics.values() for problem in rubric_problems(rubric)] == []


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_few_answers_are_mismarked_or_undecided(rubrics, path):
    answers = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    assert answers.keys() == rubrics.keys()
    for question, labelled in answers.items():
        marks = [
            (text, CREDIT[label], mark_text(text, rubrics[question]))
            for label, texts in labelled.items()
            for text in texts
        ]
        undecided = [text for text, _, mark in marks if mark.verdict is Verdict.NEEDS_REVIEW]
        mismarked = [text for text, due, mark in marks if text not in undecided and mark.credit != due]
        assert len(mismarked) <= 0.02 * len(marks), mismarked
        assert len(undecided) <= 0.25 * len(marks), undecided


def test_entries_can_be_negative_earns_nothing(rubrics):
    mark = mark_text("entries can be negative", rubrics["kc1"])
    assert (mark.verdict, mark.credit) == (Verdict.WRONG, 0)
