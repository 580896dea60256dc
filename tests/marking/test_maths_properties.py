"""Random expressions: rewritten ones pass, perturbed ones fail, and no text breaks the marker."""

import math
import random
import re
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from grader.marking.maths import mark_expression, mark_number, mark_numbers

# Each row is one operation: first in Python, then in forms that are equal for all real A and B.
FORMS = [
    ("A+B", "B+A", "A-(-B)", "(2A+2B)/2"),
    ("A-B", "-(B-A)", "A−B"),
    ("A*B", "B A", "((A+B)^2-(A-B)²)/4", r"A\cdot B"),
    ("A/(2+B**2)", r"\frac{A}{B B+2}", "A(2+B^2)^-1"),
    ("A**2", "A A", "|A|^2", "(A+1)(A-1)+1"),
    ("sin(A)", "2sin(A/2)cos(A/2)", "cos(π/2-A)"),
    ("cos(A)", "1-2sin^2(A/2)", "cos(-A)"),
    ("exp(sin(A))", "e^sin A", "cosh(sin A)+sinh(sin A)"),
    ("log(1+A**2)", "2ln √(1+A^2)", "log2(1+A^2)ln(2)"),
    ("sqrt(1+A**2)", "(A^2+1)^0.5", "cosh(asinh A)"),
    ("abs(A)", "sqrt(A^2)", "max(A,-A)"),
    ("atan(A)", "asin(A/sqrt(1+A^2))", "-tan^-1(-A)"),
    ("max(A,B)", "(A+B+|A-B|)/2", "-min(-A,-B)"),
]
LEAVES = ["x", "x", "y", "2", "3", "0.7", "pi"]
REAL = {"x": "real", "y": "real"}


def expression(dice, depth=3):
    """A random expression as Python, and the same one rewritten."""
    if depth == 0 or (depth < 3 and dice.random() < 0.3):
        return (dice.choice(LEAVES),) * 2
    python, *others = dice.choice(FORMS)
    parts = {"A": expression(dice, depth - 1), "B": expression(dice, depth - 1)}
    return tuple(
        re.sub("[AB]", lambda hole, side=side: f"({parts[hole[0]][side]})", form)
        for side, form in enumerate((python, dice.choice(others)))
    )


def in_python(text, x, y):
    return eval(text, vars(math) | {"x": x, "y": y})


def test_rewritten_expressions_pass():
    dice = random.Random(1)
    for _ in range(200):
        key, rewritten = expression(dice)
        assert mark_expression(rewritten, key, dice.choice([{}, REAL])).verdict == "passed", (key, rewritten)


def perturbed(dice, key, rewritten):
    """Differs from the key by construction, or as shown by Python's own arithmetic."""
    size, place = dice.randrange(1, 80), dice.randrange(-(10**5), 10**5)
    if dice.random() < 0.5:
        terms = [f"10^-{size}", f"x/10^{size}", f"exp(-{size}00x^2)", f"max(0, 1-|x-({place})|)"]
        return f"{rewritten} + {dice.choice(terms)}"
    old, new = dice.choice(
        [("x", "y"), ("sin", "cos"), ("+", "-"), ("2", "3"), ("abs", ""), ("0.7", "0.7001")]
    )
    changed = re.sub(rf"(?<![a-z]){re.escape(old)}", new, key, count=1)
    try:
        if any(
            abs(in_python(changed, *at) - in_python(key, *at)) > 1e-6 for at in [(0.9, -1.7), (-2.3, 0.4)]
        ):
            return changed
    except (ValueError, ZeroDivisionError):
        pass
    return perturbed(dice, key, rewritten)


def test_none_of_a_thousand_perturbed_expressions_passes():
    dice = random.Random(2)
    for _ in range(1000):
        key, rewritten = expression(dice)
        typed = perturbed(dice, key, rewritten)
        assert mark_expression(typed, key, dice.choice([{}, REAL])).verdict == "wrong", (key, typed)


def test_values_agree_with_python_and_with_how_they_are_shown():
    dice = random.Random(3)
    for _ in range(80):
        key, rewritten = expression(dice)
        values = {"x": dice.uniform(-3, 3), "y": dice.uniform(-3, 3)}
        shown = mark_expression(rewritten, "x+y").read_as
        at_values = re.sub(r"\b[xy]\b", lambda name, values=values: f"({values[name[0]]})", shown)
        assert mark_number(at_values, f"{in_python(key, **values):.12f}", "1e-8").verdict == "passed", shown


@given(st.integers(-(10**9), 10**9), st.integers(1, 10**6), st.sampled_from([-1, 1]), st.booleans())
def test_the_edge_of_a_tolerance_is_inside_and_the_next_number_is_not(key, tolerance, side, by_formula):
    answer = f"ln(e^({key}e-6))" if by_formula else f"{key}e-6"
    edge = Fraction(key + side * tolerance, 10**6)
    assert mark_number(str(edge), answer, f"{tolerance}e-6").verdict == "passed"
    assert mark_number(str(edge + Fraction(side, 10**40)), answer, f"{tolerance}e-6").verdict == "wrong"


PIECES = [*"xye0129.,;+-*/^!%()[]{}|_=\\√²°π ", "sin", "log", "sqrt", "max", "\\frac", "choose", "1e", "inf"]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gets_a_mark_and_a_safe_message(typed):
    for mark in (mark_expression(typed, "x+y"), mark_number(typed, "2"), mark_numbers(typed, ["1", "2"])):
        assert mark.verdict in ("passed", "wrong", "invalid", "missing")
        assert mark.message or mark.verdict != "invalid"
        assert (mark.message + mark.read_as).isprintable()
