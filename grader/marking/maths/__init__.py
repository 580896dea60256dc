"""Marks typed numbers, lists of numbers and expressions. Lark and sympy load only when needed."""

from grader.marking.maths.expressions import mark_expression, read_expression, warm_up
from grader.marking.maths.lists import mark_numbers
from grader.marking.maths.numbers import mark_number
from grader.marking.maths.syntax import MathsError

__all__ = [
    "MathsError",
    "mark_expression",
    "mark_number",
    "mark_numbers",
    "read_expression",
    "warm_up",
]
