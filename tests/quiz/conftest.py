"""A small course with a question of every type, as a practice quiz and as a graded one."""

import textwrap

import pytest

from grader.course.load import load_course

QUESTIONS = """
questions:
  - id: pick
    type: choice
    prompt: Which is a mammal?
    choices: [Whale, Shark, Trout]
    answer: Whale
    feedback: {Shark: SECRET-gills}
    explanation: SECRET-lungs
    topic: Sea life
    bars: {whale: 0.75, shark: 0.25}
  - {id: truth, type: true-false, prompt: "Is 1 even?", answer: false}
  - id: several
    type: multiple
    prompt: Which are prime?
    choices: [two, three, four, six]
    answer: [two, three]
  - {id: order, type: ordering, prompt: Smallest first., answer: [mouse, dog, horse, elephant]}
  - id: fresh
    type: number
    points: 2
    let: {n: "integer(1000, 9999)"}
    prompt: Triple ${n}.
    answer: ${sums.triple(n)}
    feedback: {"${2 * n}": SECRET-double}
  - {id: list, type: numbers, prompt: Halve 1 and 3., answer: [0.5, 1.5]}
  - id: formula
    type: expression
    prompt: The loss at probability p?
    answer: -ln(p)
    variables: {p: probability}
    feedback: {-log2(p): SECRET-bits}
  - id: why
    type: text
    prompt: Why is the sky blue?
    rubric: {answer: SECRET scattering of light}
"""


@pytest.fixture
def animals(write):
    files = {
        "exercises/course.yaml": "id: animals",
        "reference/sums.py": "def triple(n):\n    print('noise')\n    return 3 * n\n",
        "quizzes/warm-up.yaml": "title: Warm-up" + QUESTIONS,
        "quizzes/exam.yaml": "title: Exam\ngraded: true" + QUESTIONS,
    }
    return load_course(write("animals", files))


@pytest.fixture
def quiz_course(write):
    """quiz_course(text) loads a course whose one quiz, `q`, is a title followed by that text."""
    return lambda text: load_course(
        write("one", {"quizzes/q.yaml": "title: Q\n" + textwrap.dedent(text).strip()})
    )
