"""Puts a question's drawn parameters into its key."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from fractions import Fraction

from grader.marking.maths.showing import show
from grader.marking.maths.spelling import plain, unlabelled
from grader.marking.maths.syntax import MathsError, Node, quoted


def substitute(text: str, values: Mapping[str, float | Fraction], variables: Collection[str] = ()) -> str:
    """The key `text` with `values` put in exactly. `variables` names what stays, so that it is read whole."""
    if not values or not any(map(str.isalpha, text)):
        return text
    from grader.marking.maths.grammar import parse

    numbers = {plain(name): _number(value) for name, value in values.items()}

    def put_in(node: Node) -> Node:
        if node.kind == "name":
            return numbers.get(node.text, node)
        return replace(node, parts=tuple(map(put_in, node.parts)))

    try:
        names = {*numbers, *map(plain, variables), "inf", "infinity"}
        tree = parse(unlabelled(plain(text)), names, is_key=True)
    except MathsError as error:
        raise MathsError(f"can't read {quoted(text)}. {error}") from None
    return text if tree.names.isdisjoint(numbers) else show(put_in(tree))


def _number(value: float | Fraction) -> Node:
    """A float stands for the decimal that it prints as: 0.1 is a tenth."""
    if value < 0:
        return Node("negate", (_number(-value),))
    if isinstance(value, Fraction) and value.denominator > 1:
        return Node("product", (_number(value.numerator), Node("divisor", (_number(value.denominator),))))
    return Node("number", text=str(abs(value)).removesuffix(".0"))
