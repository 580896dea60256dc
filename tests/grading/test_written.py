"""Written answers in answers.yaml, as students type them."""

import pytest

SPEC = """
title: Why
file: answers.yaml
prompt: Why?
rubric:
  answer: More outcomes.
  ideas:
    - idea: more outcomes
      says: more ~ outcomes
      wrong: [{says: fewer outcomes, feedback: Count them again.}]
"""
COURSE = {"exercises/a/first-why.yaml": SPEC, "exercises/a/last-why.yaml": SPEC, "exercises/course.yaml": ""}


@pytest.mark.parametrize(
    "typed",
    [
        "first-why: |\nIt has more outcomes.",
        "first-why: |\nReason: it has\nmore outcomes.",
        "first-why:\nIt has more outcomes",
        "first-why: The # of sides gives more outcomes",
        "first-why: 'It has more outcomes'  # I think",
        "First_Why: It has\nmore outcomes",
    ],
)
def test_an_answer_need_not_be_good_yaml(grade, typed):
    report = grade(f"{typed}\n\n# The next one\nlast-why: |\n  More outcomes.\n", COURSE)
    assert (report.score, report.all_notes) == (2, [])


def test_a_misspelt_id_is_not_taken_for_prose(grade):
    report = grade("first-why: |\nlast-wy: More outcomes\n", COURSE)
    assert report.score == 0 and 'did you mean "last-why"' in report.all_notes[0]


def test_a_wrong_answer_gets_its_feedback_but_not_the_right_one(grade):
    told = grade("first-why: It has fewer outcomes", COURSE).exercises[0].feedback
    assert told.advice == "Count them again." and "more outcomes" not in told.message
