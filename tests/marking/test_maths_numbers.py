"""Numbers and lists of numbers as people type them."""

import subprocess
import sys
from fractions import Fraction

import pytest

from grader.marking.maths import MathsError, mark_number, mark_numbers


def cases(*rows):
    return [(key, tolerance, typed) for key, tolerance, answers in rows for typed in answers.split(" | ")]


@pytest.mark.parametrize(
    ("key", "tolerance", "typed"),
    cases(
        (
            "0.25",
            None,
            "1/4 | 25% | .25 | 0,25 | 2.5e-1 | p = 0.25 | ¼ | 25 percent | P(A|B) ≈ 0.25. | ０.２５",
        ),
        (
            "0.25",
            None,
            r"2^-2 | \frac{1}{4} | 25\% | 2.5 x 10^-1 | 2,5·10⁻¹ | +0.250 | sin(30°)/2 | ~.25 | 25,0 %",
        ),
        ("-0.693", "0.001", "−0.693 | ln(0.5) | ln(0,5) | -0.694 | -0.692 | -ln2 | - 0.693 | -log2"),
        ("1000", None, "1,000 | 1 000 | 1_000 | 1'000 | 1e3 | 1000. | 1,000.0 | 1.000,0"),
        ("1234567.5", None, "1,234,567.5 | 1.234.567,5 | 1\u202f234\u202f567,5"),
        ("-200", "1%", "-202 | -198"),
        ("0", "2^-20", "1/1048576"),
        ("1", "10^-3", "1.001 | 0.999"),
        ("log2(6)", "0.001", "2.585 | ln 6/ln 2 | log2(6)+0.001 | log_2 6 - 1/1000"),
        ("pi", "1%", "1.01pi | 0.99π"),
        ("0", None, "sin(pi) | -0 | ln(1) | sqrt(2)^2-2"),
        ("0", "1%", "cos(pi/2)"),
        ("10", None, "5C2 | 5 choose 2 | 5!/(2!3!) | comb(5,2) | 010"),
        ("1.5", None, "1½"),
        ("-2", None, "(-8)^(1/3)"),
        ("0.1^400", None, "1e-400"),
        ("-inf", "1%", r"-∞ | -Infinity | -\infty"),
    ),
)
def test_a_right_number_passes(key, tolerance, typed):
    mark = mark_number(typed, key, tolerance)
    assert (mark.verdict, mark.credit) == ("passed", 1), mark


@pytest.mark.parametrize(
    ("key", "tolerance", "typed"),
    cases(
        ("0.25", None, "25 | 0.25% | -1/4 | 0.2500000000000000000000001 | 1/4+10^-300 | inf"),
        ("-0.693", "0.001", "0.693 | -0.6940000000000000000001 | -0.694-e^-200"),
        ("-200", "1%", "-202.0000001 | 200"),
        ("1/3", None, "0.333333"),
        ("0", None, "1e-400 | e^-1000 | log1p(1e-4000)sin(1e400)"),
        ("-inf", None, "inf | -1e999"),
    ),
)
def test_another_number_is_wrong(key, tolerance, typed):
    mark = mark_number(typed, key, tolerance)
    assert (mark.verdict, mark.credit) == ("wrong", 0), mark


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "9^9^9^9",
            '__import__("os")',
            "(" * 10_000,
            "1e99999999",
            "(10^9)!",
            "nan",
            "x",
            "1 bit",
            "1/0",
            "ln(-1)",
        ),
        *(
            "1,000",
            "1.2.3",
            "1 1/2",
            "1 or 2",
            "1, 2",
            "1/4 = 0.25",
            "tan(pi/2)",
            "1/sin(pi)",
            "=",
            "1" * 5000,
        ),
    ],
    ids=lambda typed: typed[:20],
)
def test_an_unreadable_number_is_asked_again(typed):
    mark = mark_number(typed, "1")
    assert mark.verdict == "invalid", mark
    assert mark.message


def test_an_empty_answer_is_missing():
    assert mark_number(" ", "1").verdict == mark_numbers("", ["1"]).verdict == "missing"


def test_shows_the_value_and_says_when_rounding_is_the_fault():
    assert mark_number("log(0.5)", "1").read_as == "ln(0.5) = -0.6931471806"
    assert "exact" in mark_number("0.333", "1/3").message


@pytest.mark.parametrize(
    ("key", "tolerance"), [("", None), ("x", None), ("1/0", None), ("1", "-1"), ("1", "close"), ("1", "inf")]
)
def test_a_bad_key_or_tolerance_is_raised(key, tolerance):
    with pytest.raises(MathsError, match="can't read the"):
        mark_number("1", key, tolerance)


def test_a_plain_number_loads_no_heavy_library():
    script = (
        "import sys; from grader.marking.maths import *;"
        "print(mark_number('1/4', '0.25', '1%').verdict, mark_numbers('0,5; 2', ['.5', '2']).verdict,"
        "mark_number('0,3', '0.25').verdict, {'sympy', 'lark', 'mpmath'} & set(sys.modules));"
        "warm_up(); print('sympy' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    assert printed.split() == ["passed", "passed", "wrong", "set()", "True"]


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "0.5, -0.25, 3",
            "0.5,-0.25,3",
            "0.5 -0.25 3",
            "[0.5; -0.25; 3]",
            "(1/2, -1/4, 3,)",
            "0.5\n-0.25\n3",
        ),
        *(
            "0,5; -0,25; 3",
            "0,5 -0,25 3",
            "0,5, -0,25, 3",
            "50 % −25 % 3",
            "1 / 2  -1/4  log2 8",
            "0.5, -.25 and 3",
        ),
        *("p = [0.5, -0.25, 3]", "a=0.5, b=-0.25, c=3", "tensor([ 0.5000, -0.2500, 3.0000])", "0.5, -0.25 3"),
        *(
            "(1/2), -(1/4), log(8,2)",
            "1 - 1/2, -0.25, 3.",
            "np.array([0.5, -0.25, 3.])",
            "½ -¼ 3",
            "0.5, -0.25, and 3",
        ),
    ],
)
def test_a_list_passes_however_it_is_separated(typed):
    mark = mark_numbers(typed, ["0.5", "-0.25", "3"])
    assert (mark.verdict, mark.credit) == ("passed", 1), mark


@pytest.mark.parametrize("typed", ["1,200,300", "1 200 300"])
def test_groups_of_three_digits_are_entries_when_the_count_says_so(typed):
    assert mark_numbers(typed, ["1", "200", "300"]).verdict == "passed"


@pytest.mark.parametrize(
    "typed", ["1, 2", "1, 2, 3, 4", "0,5 0,25", "0,5; 2", "1, two, 3", "1, 2, 9^9^9^9", "[1, 2, 3"]
)
def test_a_wrong_count_or_an_unreadable_entry_is_asked_again(typed):
    assert mark_numbers(typed, ["1", "2", "3"]).verdict == "invalid"


def test_an_ambiguous_entry_is_never_wrong():
    assert mark_numbers("1,386; 2", ["1.386", "2"]).verdict == "invalid"


def test_each_right_entry_earns_its_share():
    mark = mark_numbers("1, 3, 2", ["1", "2", "3"])
    assert (mark.verdict, mark.credit) == ("wrong", Fraction(1, 3))
    assert "2, 3" in mark.message


def test_without_order_each_key_is_used_once_and_paired_for_the_best():
    assert mark_numbers("1, 1, 1", ["1", "2", "3"], ordered=False).credit == Fraction(1, 3)
    assert mark_numbers("1.1, 0.9", ["1", "1.2"], "0.1", ordered=False).verdict == "passed"
