"""Writes a tree back as ASCII that can be read in only one way."""

from grader.marking.maths.syntax import Node

_TIGHT = ("number", "name", "constant", "call")
_SUFFIXES = {"factorial": "!", "factorial2": "!!"}


def show(node: Node) -> str:
    first, *others = node.parts or (node,)
    match node.kind:
        case "sum":
            return _bracketed(first, "negate", "product", "power") + "".join(map(_term, others))
        case "negate":
            return "-" + _bracketed(first, "product", "power")
        case "product":
            return _product(first, others)
        case "power":
            exponent = f"({show(others[0])})" if others[0].text in _SUFFIXES else _bracketed(others[0])
            return f"{_bracketed(first)}^{exponent}"
        case "call" if node.text in _SUFFIXES:
            return (f"({show(first)})" if first.parts else show(first)) + _SUFFIXES[node.text]
        case "call" if node.text == "log":
            base = others[0]
            return f"log_{f'({show(base)})' if base.parts or '_' in base.text else base.text}({show(first)})"
        case "call":
            return f"{node.text}({', '.join(map(show, node.parts))})"
    return node.text


def _bracketed(node: Node, *unless: str) -> str:
    return show(node) if node.kind in _TIGHT + unless else f"({show(node)})"


def _term(node: Node) -> str:
    sign, term = ("-", node.parts[0]) if node.kind == "negate" else ("+", node)
    text = _bracketed(term, "product", "power")
    return f" {sign} ({text})" if text.startswith("-") else f" {sign} {text}"


def _product(first: Node, others: list[Node]) -> str:
    text, divided = _bracketed(first, "negate", "power"), False
    for factor in others:
        # Spelled out, because 1/2*x is so often taken for 1/(2*x).
        text = f"({text})" if divided else text
        divided = factor.kind == "divisor"
        text += "/" + _bracketed(factor.parts[0], "power") if divided else "*" + _bracketed(factor, "power")
    return text
