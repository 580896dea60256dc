"""The grammar of typed maths: plain text in, a tree out. Nothing is worked out here."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

import lark

from grader.marking.maths.syntax import ARGUMENTS, INVERTIBLE, MAX_DEPTH, MathsError, Node, quoted
from grader.marking.maths.tokens import Token, tokenise

# Where a rule could end or go on, LALR goes on. So `sin 2x` takes the x, up to a function or bracket.
_GRAMMAR = """
?whole: sum | atom _CHOOSE atom -> binomial
?sum: product (_PLUS product | subtracted)*
subtracted: _MINUS product -> negate
?product: signed (_TIMES signed | divisor | factor)*
divisor: _OVER signed
?signed: factor | _PLUS signed | _MINUS signed -> negate
?factor: raised{atom} | unbracketed

?raised{base}: suffixed{base} | suffixed{base} _RAISE signed -> power
?suffixed{base}: base
    | suffixed{base} _BANG -> factorial
    | suffixed{base} _BANGS -> double_factorial
    | suffixed{base} _DEGREES -> degrees

?atom: simple | group | enclosed
?simple: NUMBER -> number | NUMBER _PERCENT -> percent | NAME -> name | CONSTANT -> constant
?group: _OPEN whole _CLOSE
?small: simple | group
?enclosed: _OPEN_BAR sum _CLOSE_BAR -> absolute
    | head _OPEN sum (_COMMA sum)* _CLOSE -> call
    | _FRAC small small -> fraction
    | _BINOM group group -> binomial
    | _NTH_ROOT group small -> root

head: FUNCTION [_BASE small] [_RAISE mark]
?mark: small | _MINUS small -> negate
unbracketed: head argument -> call | RADICAL signed -> radical
?argument: run | raised{enclosed} | unbracketed | _MINUS argument -> negate
?run: raised{simple}+ -> product

%declare NUMBER NAME CONSTANT FUNCTION RADICAL _FRAC _BINOM _NTH_ROOT _CHOOSE
%declare _OPEN _CLOSE _OPEN_BAR _CLOSE_BAR
%declare _PLUS _MINUS _TIMES _OVER _RAISE _BASE _COMMA _BANG _BANGS _PERCENT _DEGREES
"""

_MINUS_ONE = Node("negate", (Node("number", text="1"),))
_Head = tuple[str, Node | None, Node | None]


def parse(text: str, names: Collection[str] = (), *, is_key: bool = False) -> Node:
    """Reads text in plain spelling. Raises MathsError with the reason and the fix."""
    tokens = tokenise(text, names, is_key=is_key)
    try:
        tree: Any = _parser().parse(tokens)
    except lark.UnexpectedToken as error:
        if error.token.type == "$END":
            raise MathsError("Something is missing at the end.") from None
        if error.token.type == "_COMMA":
            raise MathsError("Give one answer, and write decimals with a point, like 0.25.") from None
        raise MathsError(f"{quoted(error.token)} is out of place; check what comes before it.") from None
    assert isinstance(tree, Node)
    level = [tree]
    for _ in range(MAX_DEPTH):
        level = [part for node in level for part in node.parts]
    if level:
        raise MathsError(f"That is nested over {MAX_DEPTH} deep; write it more simply.")
    return tree


@cache
def _parser() -> lark.Lark:
    return lark.Lark(_GRAMMAR, start="whole", parser="lalr", lexer=_Tokens, transformer=_Builder())


class _Tokens(lark.lexer.Lexer):
    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, tokens: list[Token]) -> Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(*token) for token in tokens)


def _call(function: str, *arguments: Node) -> Node:
    return Node("call", arguments, function)


@lark.v_args(inline=True)
class _Builder(lark.Transformer[lark.Token, Node]):
    def number(self, digits: str) -> Node:
        return Node("number", text=str(digits))

    def name(self, name: str) -> Node:
        return Node("name", text=str(name))

    def constant(self, name: str) -> Node:
        return Node("constant", text=str(name))

    def sum(self, *terms: Node) -> Node:
        return Node("sum", terms)

    def negate(self, term: Node) -> Node:
        return Node("negate", (term,))

    def product(self, *factors: Node) -> Node:
        return Node("product", factors) if len(factors) > 1 else factors[0]

    def divisor(self, factor: Node) -> Node:
        return Node("divisor", (factor,))

    def fraction(self, top: Node, bottom: Node) -> Node:
        return self.product(top, self.divisor(bottom))

    def percent(self, digits: str) -> Node:
        return self.fraction(self.number(digits), self.number("100"))

    def degrees(self, angle: Node) -> Node:
        return self.product(angle, self.constant("pi"), self.divisor(self.number("180")))

    def power(self, base: Node, exponent: Node) -> Node:
        return Node("power", (base, exponent))

    def factorial(self, count: Node) -> Node:
        return _call("factorial", count)

    def double_factorial(self, count: Node) -> Node:
        return _call("factorial2", count)

    def absolute(self, inside: Node) -> Node:
        return _call("abs", inside)

    def binomial(self, count: Node, chosen: Node) -> Node:
        return _call("binomial", count, chosen)

    def root(self, degree: Node, inside: Node) -> Node:
        return _call("root", inside, degree)

    def radical(self, function: str, inside: Node) -> Node:
        return _call(str(function), inside)

    def head(self, function: str, base: Node | None, exponent: Node | None) -> _Head:
        return str(function), base, exponent

    def call(self, head: _Head, *arguments: Node) -> Node:
        function, base, exponent = head
        if base:
            if function != "log":
                raise MathsError(f"Only log takes a base, as in log_2(x); {function} doesn't.")
            arguments += (base,)
        if len(arguments) not in (counts := ARGUMENTS[function]):
            example = f"{function}({', '.join('ab'[: counts[0]])})"
            raise MathsError(f"{function} has the wrong number of arguments; write it like {example}.")
        if exponent == _MINUS_ONE:
            if function not in INVERTIBLE:
                raise MathsError(f"{function}^-1 is unclear; write 1/{function}(x), or name the inverse.")
            function, exponent = "a" + function, None
        node = _call("ln" if function == "log" and len(arguments) == 1 else function, *arguments)
        return self.power(node, exponent) if exponent else node
