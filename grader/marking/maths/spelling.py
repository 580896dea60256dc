"""Rewrites the many spellings of maths (Unicode, LaTeX, Python, `y = ...`) as one plain one."""

import re
import unicodedata
from collections.abc import Callable

from grader.marking.maths.syntax import GREEK, MAX_CHARACTERS, MathsError

_SYMBOLS = str.maketrans(
    {
        **dict.fromkeys("−–—‐‑‒", "-"),
        **dict.fromkeys("×·⋅∙•∗", "*"),
        **dict.fromkeys("÷⁄∕", "/"),
        **dict.fromkeys("$`\u200b\u200e\u200f\u2060\u2061\ufeff", ""),
        "∣": "|",
        "ˆ": "^",
        "≈": "=",
        "~": "=",
        "∞": "inf",
        "∛": " cbrt ",
        "∜": " sqrt[4]",
        "⌊": " floor(",
        "⌋": ")",
        "⌈": " ceil(",
        "⌉": ")",
        **{letter: " " + name for letter, name in GREEK.items()},
    }
)

_LATEX = {
    "cdot": "*",
    "times": "*",
    "ast": "*",
    "div": "/",
    "approx": "=",
    "infty": "inf",
    "vert": "|",
    "lvert": "⟨",
    "rvert": "⟩",
    "lfloor": " floor(",
    "rfloor": ")",
    "lceil": " ceil(",
    "rceil": ")",
    **dict.fromkeys(("frac", "dfrac", "tfrac"), " frac"),
    **dict.fromkeys(("binom", "dbinom", "tbinom"), " binom"),
    **dict.fromkeys(("left", "right", "big", "Big", "bigl", "bigr", "Bigl", "Bigr"), ""),
    **dict.fromkeys(("quad", "qquad", "displaystyle"), " "),
    "varepsilon": " epsilon",
    "varphi": " phi",
}

_Rules = tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...]

# These come before Unicode normalisation, which would turn x² into x2.
_RAISED_AND_LOWERED: _Rules = (
    (r"[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿⁱˣʸᵃᵇᵏᵗ]+", r"^(\g<0>)"),
    (r"[₀-₉ₐ-ₜᵢⱼ]+", r"_{\g<0>}"),
    (r"([0-9]+) ?([¼-¾⅐-⅞])", r"(\1+\2)"),
    (r"[¼-¾⅐-⅞]", r"(\g<0>)"),
)

_NOTATIONS: _Rules = (
    (r"\s+", " "),
    (r"\\(?:operatorname|mathrm|mathit|text) ?\{([^{}]*)\}", r" \1"),
    (r"\\left ?\|", "⟨"),
    (r"\\right ?\|", "⟩"),
    (r"\^ ?(?:\\circ|\{\\circ\})|(?<=[0-9]) ?deg(?:rees?)?\b", "°"),
    (r"\\[,;:! ]|\\[()\[\]]", " "),
    (r"\\([{}%])", r"\1"),
    (r"\{,\}", ","),
    (r"\\([A-Za-z]+)", lambda command: _LATEX.get(command[1], " " + command[1])),
    (r"\b(frac|binom) ?([0-9]) ?([0-9a-z])", r"\1{\2}{\3}"),
    (r"\b(?:math|np|numpy|torch|sympy|sp|Math)\.(?:PI|E)\b", lambda constant: constant[0].lower()),
    (r"(?<![A-Za-z])(?:math|np|numpy|torch|sympy|sp|Math)\.(?=[A-Za-z])", " "),
    (r"\*\*", "^"),
    (r"(?<=[0-9]) ?per ?cent\b", "%"),
    (r"(?<=[0-9])_(?=[0-9]{3}(?![0-9]))", ""),
    (r"(?<=[^. ]) ?\. ?$", ""),
)

# What may stand before "=": y, H(p), P(A|B), dL/dx or f'(x), but not a side of an equation, like 2x or x+1.
_LABEL = re.compile(r"(?:[A-Za-z](?:[\w /'{}]|\([^=()]*\)|\[[^=\[\]]*\])*)?=+")


def plain(text: str) -> str:
    """The same maths in the spelling that the tokeniser reads."""
    if len(text) > MAX_CHARACTERS:
        raise MathsError(f"That is over {MAX_CHARACTERS} characters long; write it more briefly.")
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _rewrite(text, _RAISED_AND_LOWERED))
    return _rewrite(text.translate(_SYMBOLS), _NOTATIONS).strip()


def unlabelled(text: str) -> str:
    """Plain text without a leading `y =`."""
    label = _LABEL.match(text)
    return text[label.end() :].strip() if label else text


def _rewrite(text: str, rules: _Rules) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text
