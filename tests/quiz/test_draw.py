from fractions import Fraction

import pytest

from grader.course.load import bundled_root, load_course
from grader.errors import UserError
from grader.quiz.draw import draw_quiz
from grader.quiz.marks import mark_answer
from grader.quiz.verify import quiz_problems


def test_one_seed_gives_one_quiz_and_others_give_others(animals):
    assert draw_quiz(animals, "warm-up", 1) == draw_quiz(animals, "warm-up", 1)
    quizzes = [draw_quiz(animals, "warm-up", seed) for seed in range(60)]
    assert len({quiz[0].options for quiz in quizzes}) == 6
    assert len({quiz[4].question.prompt for quiz in quizzes}) > 20
    assert all(quiz[3].options.texts != quiz[3].question.answer for quiz in quizzes)


def test_a_pool_asks_some_of_its_questions_for_the_same_points(quiz_course):
    rows = [f"- {{id: q{n}, type: number, prompt: x, answer: 1, pool: p, points: 1.5}}" for n in range(5)]
    course = quiz_course("\n".join(["pools: {p: 2}", "questions:", *rows]))
    draws = {tuple(asked.id for asked in draw_quiz(course, "q", seed)) for seed in range(80)}
    assert (len(draws), {len(ids) for ids in draws}, course.quizzes["q"].value.points) == (10, {2}, 3)


def test_templates_format_splice_and_bracket(quiz_course):
    course = quiz_course("""
        questions:
        - id: a
          type: expression
          let: {a: "-2", xs: "[0.1 + 0.2, -0.0]"}
          prompt: "[${xs}] ${a / 3:.2f} ${xs[:1]} $${a}"
          answer: ${a}^2 x
        - {id: b, type: ordering, prompt: x, answer: ["${range(3)}", last]}
    """)
    first, second = draw_quiz(course, "q", 0)
    assert first.question.prompt == "[0.3, 0] -0.67 0.3 ${a}"
    assert mark_answer(first, "4x").verdict == "passed"
    assert second.question.answer == ("0", "1", "2", "last")


@pytest.mark.parametrize(
    ("question", "typed", "verdict", "credit", "message"),
    [
        (0, "shark", "wrong", 0, "SECRET-gills"),
        (0, "cod", "invalid", 0, "a, b, c"),
        (1, "no", "passed", 1, ""),
        (2, "three", "wrong", Fraction(1, 2), ""),
        (3, "dog, mouse, horse, elephant", "wrong", Fraction(2, 3), ""),
        (4, " ", "missing", 0, ""),
        (4, "1" * 20_000, "invalid", 0, "shorten"),
        (5, "1/2\n3", "wrong", Fraction(1, 2), ""),
        (6, "log2(1/p)", "wrong", 0, "SECRET-bits"),
        (7, "It reflects the sea", "needs_review", 0, ""),
    ],
    ids=lambda value: str(value)[:20],
)
def test_each_type_has_its_marks(animals, question, typed, verdict, credit, message):
    mark = mark_answer(draw_quiz(animals, "warm-up", 0)[question], typed)
    assert (mark.verdict, mark.credit) == (verdict, credit)
    assert message in mark.message


def test_partial_credit_can_be_turned_off(quiz_course):
    course = quiz_course("questions: [{id: a, type: numbers, prompt: x, answer: [1, 2], partial: false}]")
    assert mark_answer(draw_quiz(course, "q", 0)[0], "1, 3").credit == 0


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        (
            ["type: choice", "choices: [yes, no]", "answer: yess"],
            ':7: "yess" is not in "choices"; did you mean',
        ),
        (["type: choice", "choices: [x, x]", "answer: x"], ':6: "x" is in "choices" twice'),
        (["type: number"], ':3: "answer" is missing'),
        (["type: number", "answer: 1", "tolerance: tiny"], ':7: "tolerance" must be'),
        (["type: essay"], ':5: "type" must be one of'),
    ],
)
def test_a_broken_quiz_is_refused_with_its_line(quiz_course, lines, problem):
    with pytest.raises(UserError, match=f"quizzes/q.yaml{problem}"):
        quiz_course("\n  ".join(["questions:\n- id: a", "prompt: x", *lines]))


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        (["answer: 1 +"], "6: can't read the key"),
        (["answer: ${1/3}"], '6: even "0.333333" is not near enough'),
        (["answer: ${count"], '6: "${" is not closed'),
        (
            ["answer: ${cont}", "let: {count: 1}"],
            '6: in "cont", name \'cont\' is not defined; did you mean "count"',
        ),
        (["answer: 1", "let: {n: 1/0}"], '7: in "1/0", ZeroDivisionError'),
        (["answer: 1", "let: {n: 1}", "require: n > 1"], "8: this hardly ever holds"),
        (
            ["answer: 4", 'let: {n: "integer(1, 5)"}', 'feedback: {"${n}": x}'],
            '8: the wrong answer "4" is marked passed',
        ),
        (["answer: ${n}", 'let: {n: "integer(1, 5)"}'], "4: two variants look alike"),
        (["answer: 1", "bars: {a: tall}"], '7: the bar "a"'),
    ],
)
def test_verify_names_a_fault_in_any_variant(quiz_course, lines, problem):
    course = quiz_course("\n  ".join(["questions:\n- id: a", "prompt: x", "type: number", *lines]))
    (found,) = quiz_problems(course, "q")
    assert found.startswith(f"quizzes/q.yaml:{problem}")


@pytest.mark.parametrize("quiz_id", ["stats", "sequences", "logits", "distributions", "sampling"])
def test_the_bundled_quizzes_hold_in_every_variant(quiz_id):
    course = load_course(bundled_root())
    assert len(draw_quiz(course, quiz_id, 0)) >= 12
    assert quiz_problems(course, quiz_id) == []
