"""Checks are ordinary pytest, points are exact, and a course's fault is never a student's zero."""

from fractions import Fraction

import pytest
from courses import REFERENCE, one_exercise, verdicts
from hypothesis import given, strategies

from grader.errors import UserError
from grader.results import total

DOUBLE = "def f(x): return 2 * x"

PYTEST_FEATURES = """
import pytest
from beside import THREE


@pytest.fixture(scope="module")
def answer(student):
    return student.f(THREE)


def test_module_fixture(answer):
    assert answer == 6


def test_conftest_fixture(student, ten):
    assert student.f(ten) == pytest.approx(20)


def test_built_in_fixtures(student, tmp_path, monkeypatch, capsys):
    assert student.f(1) == 2
    assert capsys.readouterr().out == "doubling\\n"


def test_raises(student, reference):
    with pytest.raises(ValueError, match="negative"):
        student.f(-1)
    with pytest.raises(student.Negative):
        student.f(-2)


class TestGrouped:
    @pytest.mark.parametrize("x", [1, 2])
    @pytest.mark.parametrize("y", [0, 5])
    def test_in_a_class(self, student, x, y):
        assert student.f(x + y) == 2 * (x + y)
"""
PRINTING = """
class Negative(ValueError): pass
def f(x):
    if x < 0: raise Negative("negative input")
    print("doubling")
    return 2 * x
"""


def test_ordinary_pytest_works_for_one_student_after_another(grade):
    more = {
        "exercises/conftest.py": "import pytest\n@pytest.fixture\ndef ten():\n    yield 10\n",
        "exercises/a/beside.py": "THREE = 3",
    }
    course = one_exercise("points: 5", PRINTING, PYTEST_FEATURES, **more)
    scores = [grade(work, course).score for work in (PRINTING, "def f(x): return 0", DOUBLE, PRINTING)]
    assert scores == [5, 0, 3, 5]


@pytest.mark.parametrize(
    "conftest", ["", "import pytest\n@pytest.fixture(autouse=True)\ndef anything(): pass"]
)
def test_every_student_gets_the_same_inputs_with_or_without_fixtures(grade, conftest):
    checks = """
        import random, pytest
        rng = random.Random(1)
        @pytest.mark.parametrize("xs", [[1, 2, 3]])
        def test_changes_its_parameter(student, draw, xs):
            assert student.f(xs.pop() + rng.random() + random.random() + draw.number(0, 9)) > 0
    """
    course = one_exercise("", DOUBLE, checks, **{"exercises/a/conftest.py": conftest})
    first, second = (grade("def f(x): return -x", course).exercises[0].checks[0] for _ in range(2))
    assert first.verdict == "wrong"
    assert first.evidence.splitlines()[0] == second.evidence.splitlines()[0]  # the call


def test_a_check_cannot_swallow_a_crash(grade):
    checks = "def test_lenient(student):\n    try: student.f(1)\n    except BaseException: pass"
    assert verdicts(grade("import os\ndef f(x): os._exit(0)", one_exercise("", DOUBLE, checks))) == ["error"]


def test_two_points_over_seven_checks_total_exactly_two(grade):
    course = one_exercise(f"points: 2\ncases: [{', '.join(f'f({n})' for n in range(7))}]", DOUBLE)
    assert grade(DOUBLE, course).score == 2
    assert grade("def f(x): return 2 * x if x else 1", course).score == Fraction(12, 7)


@given(strategies.lists(strategies.fractions(0, 100, max_denominator=1000)))
def test_totals_are_exact(points):
    assert total(points) == sum(points)


def test_weights_and_cases_share_the_points_and_examples_earn_none(grade):
    checks = """
        import pytest
        @pytest.mark.weight(3)
        @pytest.mark.parametrize("x", [0, 1, 2])
        def test_small(student, x):
            assert student.f(x) == 2 * x
    """
    course = one_exercise("points: 4\nexamples: [f(0)]\ncases: [f(9)]", DOUBLE, checks)
    assert [check.score for check in grade("def f(x): return x * x", course).exercises[0].checks] == [0, 0, 2]


def test_examples_earn_the_points_where_nothing_is_hidden(grade):
    assert grade("def f(x): return 2", one_exercise("points: 4\nexamples: [f(1), f(2)]", DOUBLE)).score == 2


@pytest.mark.parametrize(
    ("checks", "place"),
    [
        ("def helper(): pass", "exercises/a/f.yaml:5: test_f.py has no test"),
        ("import math\ndef test_a(:", "exercises/a/test_f.py:2: SyntaxError"),
        ("\nx = 1\nimport nowhere", "exercises/a/test_f.py:2: ModuleNotFoundError"),
    ],
)
def test_checks_that_cannot_be_collected_are_an_authoring_error(grade, checks, place):
    with pytest.raises(UserError, match=place):
        grade(DOUBLE, one_exercise("", DOUBLE, checks))


@pytest.mark.parametrize(
    ("spec", "reference", "checks"),
    [
        (
            "",
            DOUBLE,
            "import pytest\n@pytest.fixture\ndef data(): 1 / 0\ndef test_a(student, data): student.f(1)",
        ),
        ("", DOUBLE, "def test_a(student, unknown): student.f(1)"),
        ("", DOUBLE, "def test_a(student): assert student.f(1) == typo"),
        ("", DOUBLE, "import pytest\n@pytest.mark.skip\ndef test_a(student): student.f(1)"),
        ("", "def f(x): 1 / 0", "def test_a(student, reference): assert student.f(1) == reference.f(1)"),
        ("cases: [f(1)]", "def f(x): 1 / 0", None),
        ("examples: [f(1)]", "raise KeyError", None),
        ("examples: [f(1)]", "def g(x): pass", None),
        ("examples: [f(nothing)]", DOUBLE, None),
    ],
)
def test_a_fault_of_the_course_is_pending_and_keeps_the_maximum(grade, spec, reference, checks):
    (result,) = grade(DOUBLE, one_exercise(f"points: 3\n{spec}", reference, checks)).exercises
    assert (result.verdict, result.pending, result.max_score) == ("grader_fault", True, 3)


def test_an_endless_reference_is_a_fault(grade, monkeypatch):
    monkeypatch.setattr("grader.checking.session.COURSE_CPU_SECONDS", 0.2)
    assert verdicts(grade(DOUBLE, one_exercise("cases: [f(1)]", "def f(x):\n    while True: pass"))) == [
        "grader_fault"
    ]


def test_a_result_that_breaks_the_check_is_the_students_fault(grade):
    course = one_exercise("", DOUBLE, "def test_a(student): assert student.f(1) + 1 == 3")
    assert verdicts(grade("def f(x): return 'two'", course)) == ["wrong"]


def test_an_allowed_library_that_the_machine_lacks_is_a_fault(grade):
    course = one_exercise("examples: [f(1)]", DOUBLE, **{"exercises/course.yaml": "libraries: [unobtainium]"})
    (result,) = grade("import unobtainium as u\ndef f(x): return u.double(x)", course).exercises
    assert result.verdict == "grader_fault"
    assert "unobtainium" in result.feedback.message
    assert verdicts(grade("def f(x): return x", course)) == ["wrong"]


def test_importing_an_allowed_library_is_not_charged_to_a_check(grade):
    course = one_exercise("examples: [f(1)]\nlimits: {cpu_seconds: 0.15}", DOUBLE)
    work = "def f(x):\n    from scipy import stats\n    return stats.tmean([x, 3 * x])"
    assert verdicts(grade(work, course)) == ["passed"]


def test_float32_arrays_and_scalars_pass(grade):
    work = REFERENCE + "import numpy as np\ndef mean(xs): return np.array(xs, dtype=np.float32).mean()"
    assert verdicts(grade(work, only=["mean"])) == ["passed"]


def test_a_case_may_expect_an_exception(grade):
    course = one_exercise("examples: ['f(-1) raises ValueError']", PRINTING)
    assert verdicts(grade(PRINTING, course)) == ["passed"]
    assert verdicts(grade("def f(x): raise KeyError", course)) == ["error"]
    assert (
        grade(DOUBLE, course).exercises[0].feedback.message
        == "f(-1) returned -2. It should raise ValueError."
    )


def test_an_exercise_may_ask_for_a_change_in_place(grade):
    course = one_exercise("changes_arguments: true\nexamples: ['f([2, 1])']", "def f(x): x.sort()")
    assert [grade(f"def f(x): {body}", course).score for body in ("x.sort()", "sorted(x)", "x.sort()")] == [
        1,
        0,
        1,
    ]


def test_a_judge_accepts_any_right_output(grade):
    judge = """
        from grader.checks import reject
        def f(function, x):
            if function(x) ** 2 != x: reject('No root.')
    """
    course = one_exercise(
        "judge: judge.py\nexamples: [f(4)]", "def f(x): return x ** 0.5", **{"exercises/a/judge.py": judge}
    )
    assert verdicts(grade("def f(x): return -2", course)) == ["passed"]
    assert grade("def f(x): return 3", course).exercises[0].feedback.message == "f(4) returned 3. No root."


def test_a_judge_that_returns_false_has_rejected_it(grade):
    judge = {"exercises/a/judge.py": "def f(function, x): return function(x) > 0"}
    course = one_exercise("judge: judge.py\nexamples: [f(1)]", DOUBLE, **judge)
    assert [grade(f"def f(x): return {value}", course).score for value in (5, -5)] == [1, 0]


@pytest.mark.parametrize(
    ("classes", "score"),
    [
        ("class Bad(ValueError): pass", 2),
        ("class Bad(Exception): pass", 1),
        ("class Other(ValueError): pass\nBad = Other", 1),
        ("class Bad(ValueError): pass\nclass Worse(Bad): pass\nBad = Worse", 2),
    ],
)
def test_a_students_exception_has_its_own_ancestry(grade, classes, score):
    checks = """
        import pytest
        def test_own(student, reference):
            for module in (student, reference):
                with pytest.raises(reference.Bad): module.f(1)
    """
    raising = "\ndef f(x): raise Bad"
    reference = "class Bad(ValueError): pass" + raising
    course = one_exercise("points: 2\ncases: ['f(1) raises ValueError']", reference, checks)
    assert grade(classes + raising, course).score == score


def test_generators_are_compared_by_what_they_yield(grade):
    checks = (
        "from itertools import islice\ndef test_a(student): assert list(islice(student.f(1), 2)) == [1, 2]"
    )
    course = one_exercise(
        "points: 2\ncases: [f(3)]", "def f(x):\n    while True: yield (x := x + 1) - 1", checks
    )
    bodies = ["count(x)", "(n for n in count(x) if n != 500)", "list(range(x, x + 1000))"]
    assert [grade(f"from itertools import count\ndef f(x): return {b}", course).score for b in bodies] == [
        2,
        1,
        1,
    ]


def test_arguments_are_compared_after_an_expected_exception_too(grade):
    course = one_exercise(
        "changes_arguments: true\nexamples: ['f([1]) raises IndexError']", "def f(x): x[1] = 0"
    )
    assert [grade(f"def f(x): {body}", course).score for body in ("x.pop(1)", "x.pop(); x.pop()")] == [1, 0]
