"""Marks a typed expression against its key."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from grader.marking.mark import Mark
from grader.marking.maths.ambiguity import refuse_if_unclear
from grader.marking.maths.showing import show
from grader.marking.maths.spelling import plain, unlabelled
from grader.marking.maths.syntax import MathsError, Node, quoted
from grader.results import Verdict


def mark_expression(
    typed: str, key: str, variables: Mapping[str, str] = {}, forbid: Sequence[str] = ()
) -> Mark:
    """`variables` gives domains by name. Raises MathsError for a fault in anything but `typed`."""
    from grader.marking.maths.grammar import parse
    from grader.marking.maths.key import ExpressionKey

    expected = ExpressionKey(key, variables, forbid)
    if not typed.strip():
        return Mark(Verdict.MISSING)
    try:
        text = unlabelled(plain(typed))
        answer = parse(text, expected.names)
    except MathsError as error:
        return Mark(Verdict.INVALID, message=str(error))
    mark = expected.mark(answer)
    if mark.verdict is Verdict.WRONG:
        try:
            refuse_if_unclear(text, expected.names, expected.equals)
        except MathsError as error:
            mark = Mark(Verdict.INVALID, message=str(error))
    return replace(mark, read_as=show(answer))


def substitute(text: str, values: Mapping[str, float | Fraction], variables: Collection[str] = ()) -> str:
    """The key `text` with `values` put in exactly. `variables` names what stays, so that it is read whole."""
    from grader.marking.maths.grammar import parse

    if not any(plain(name) in plain(text) or "_" in name + text for name in values):
        return text
    numbers = {plain(name): value for name, value in values.items()}

    def put_in(node: Node) -> Node:
        if node.kind == "name" and node.text in numbers:
            return Node("number", text=f"({numbers[node.text]})")
        return replace(node, parts=tuple(map(put_in, node.parts)))

    try:
        return show(put_in(parse(unlabelled(plain(text)), {*numbers, *map(plain, variables)}, is_key=True)))
    except MathsError as error:
        raise MathsError(f"can't read {quoted(text)}. {error}") from None


def warm_up() -> None:
    """Loads what marking needs. Safe to call from a background thread while the student reads."""
    from grader.marking.maths import grammar, key  # noqa: F401

    grammar.parse("1")
