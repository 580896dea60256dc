"""Cuts plain text into tokens, settling what depends on context: run-together names, bars and commas."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from grader.errors import did_you_mean
from grader.marking.maths.digits import DECIMAL, SEPARATED, as_decimal
from grader.marking.maths.syntax import ARGUMENTS, CONSTANTS, FUNCTIONS, GREEK, MAX_DEPTH, MathsError, quoted

_OPERATORS = {
    "+": "_PLUS",
    "-": "_MINUS",
    "*": "_TIMES",
    "/": "_OVER",
    "^": "_RAISE",
    "_": "_BASE",
    ",": "_COMMA",
    ";": "_COMMA",
    "!": "_BANG",
    "!!": "_BANGS",
    "%": "_PERCENT",
    "°": "_DEGREES",
}
_KEYWORDS = {"frac": "_FRAC", "choose": "_CHOOSE"}
_CLOSERS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩", "|": "|"}
_OPERAND_ENDS = {
    "NUMBER",
    "NAME",
    "CONSTANT",
    "_CLOSE",
    "_CLOSE_BAR",
    "_BANG",
    "_BANGS",
    "_PERCENT",
    "_DEGREES",
}

_WORD = re.compile(r"[A-Za-z]+")
_SUBSCRIPT = re.compile(r"_ ?\{ ?([A-Za-z0-9]+) ?\}|_ ?([0-9]+|[A-Za-z]+)|([0-9]+)(?![0-9]*\.[0-9])")
_RESERVED = {*FUNCTIONS, *_KEYWORDS, *CONSTANTS}
_BUILT_IN = re.compile("|".join(sorted({*_RESERVED, *GREEK.values()}, key=len, reverse=True)))


class Token(NamedTuple):
    kind: str
    text: str


@dataclass(frozen=True)
class _Bracket:
    closer: str
    holds_arguments: bool


def tokenise(text: str, names: Collection[str], *, is_key: bool) -> list[Token]:
    """A key brings in new variables freely; in an answer, a word that isn't made of `names` is unreadable."""
    return _Tokeniser(text, names, is_key).run()


class _Tokeniser:
    def __init__(self, text: str, names: Collection[str], is_key: bool) -> None:
        self.rest = text
        self.is_key = is_key
        self.names = names
        # p1, p_1 and p_{1} are one variable, however it was declared.
        self.by_letters = {name.replace("_", ""): name for name in sorted(names)}
        self.spellings = sorted({*names, *self.by_letters.keys() - _RESERVED}, key=len, reverse=True)
        self.tokens: list[Token] = []
        self.brackets: list[_Bracket] = []

    def run(self) -> list[Token]:
        while rest := self.rest.lstrip():
            self.rest = rest
            if word := _WORD.match(rest):
                self.word(word[0])
            elif re.match(r"\.?[0-9]", rest):
                self.number()
            else:
                self.symbol("!!" if rest.startswith("!!") else rest[0])
        if self.brackets:
            raise MathsError(f'A closing "{self.brackets[-1].closer.replace("⟩", "|")}" is missing.')
        return self.tokens

    def take(self, length: int, kind: str, text: str = "") -> None:
        self.tokens.append(Token(kind, text or self.rest[:length]))
        self.rest = self.rest[length:]

    def last_kinds(self, count: int) -> str:
        return " ".join(token.kind for token in self.tokens[-count:])

    def number(self) -> None:
        commas_separate = self.brackets and self.brackets[-1].holds_arguments
        digits = re.match(DECIMAL if commas_separate or self.ends_in_mark() else SEPARATED, self.rest)
        assert digits
        if self.last_kinds(1) in ("NUMBER", "_PERCENT") and not self.ends_in_mark(before=1):
            pair = f"{self.tokens[-1].text} {digits[0]}"
            raise MathsError(f"An operator is missing in {quoted(pair)}; put +, * or / between the numbers.")
        self.take(digits.end(), "NUMBER", as_decimal(digits[0]))

    def ends_in_mark(self, before: int = 0) -> bool:
        """Whether a function's base or power, as in `log_2` or `sin^-1`, starts `before` tokens back."""
        kinds = self.last_kinds(3 + before).split()
        return " ".join(kinds[: len(kinds) - before]).endswith(
            ("_BASE", "FUNCTION _RAISE", "FUNCTION _RAISE _MINUS")
        )

    def symbol(self, symbol: str) -> None:
        closer = self.brackets[-1].closer if self.brackets else ""
        if symbol == closer and (symbol != "|" or self.bar_closes()):
            self.brackets.pop()
            self.take(1, "_CLOSE_BAR" if symbol in "|⟩" else "_CLOSE")
        elif symbol in _CLOSERS:
            self.open(symbol)
        elif symbol in _CLOSERS.values():
            raise MathsError(f"The brackets don't match at {quoted(self.rest)}.")
        elif symbol in _OPERATORS:
            self.take(len(symbol), _OPERATORS[symbol])
        elif symbol == "√":
            self.function(1, "sqrt")
        elif symbol == "=":
            raise MathsError('Give just the result, without "=".')
        else:
            raise MathsError(f"{quoted(symbol)} has no meaning here; write maths like 2*x^2 + ln(3)/4.")

    def bar_closes(self) -> bool:
        # Nobody means |2| in |2|x| - 1|.
        after_coefficient = self.last_kinds(2) == "_OPEN_BAR NUMBER" and self.rest.count("|") > 2
        return self.last_kinds(1) in _OPERAND_ENDS and not (after_coefficient and self.rest[1].isalpha())

    def open(self, symbol: str) -> None:
        if len(self.brackets) == MAX_DEPTH:
            raise MathsError(f"Brackets are nested over {MAX_DEPTH} deep; write it more simply.")
        function = self.tokens[-1].text if self.last_kinds(1) == "FUNCTION" else ""
        self.brackets.append(_Bracket(_CLOSERS[symbol], bool(function) and ARGUMENTS[function][-1] > 1))
        self.take(1, "_OPEN_BAR" if symbol in "|⟨" else "_OPEN")

    def word(self, word: str) -> None:
        """Reads a run of letters as the longest known names in turn: `2xsinx` is 2 x sin x."""
        after = self.rest[len(word) :]
        called = after.lstrip().startswith("(")
        if word not in self.names:
            if word == "C" and called:
                return self.function(1, "binomial")
            if word == "C" and self.last_kinds(1) == "NUMBER" and re.match(r" ?[0-9]", after):
                return self.take(1, "_CHOOSE")
            if word.lower() in FUNCTIONS and (called or word not in GREEK.values()):
                self.rest = word.lower() + after
        strangers = 0
        while len(self.rest) > len(after):
            strangers += not self.piece()
        looks_like_function = called and len(word) > 2
        if strangers >= (
            (3 if looks_like_function else 5) if self.is_key else (1 if looks_like_function else 2)
        ):
            raise self.unknown(word, called)
        return None

    def piece(self) -> bool:
        """Takes one name from the front of a word, and says whether it was a known one."""
        declared = next((name for name in self.spellings if self.rest.startswith(name)), "")
        built_in = found[0] if (found := _BUILT_IN.match(self.rest)) else ""
        if built_in in GREEK.values() and built_in != "pi" and all(c in self.names for c in built_in):
            built_in = ""
        name = max(declared, built_in, self.rest[0], key=len)
        is_letter = name == "gamma" and not re.match(r"gamma ?[({]", self.rest)
        if name != declared and name in _KEYWORDS:
            self.take(len(name), _KEYWORDS[name])
        elif name != declared and name in FUNCTIONS and not is_letter:
            self.function(len(name), FUNCTIONS[name])
        else:
            return self.variable(name) or name == built_in
        return True

    def variable(self, name: str) -> bool:
        length = len(name)
        if self.last_kinds(1) != "_BASE" and (subscript := _SUBSCRIPT.match(self.rest, length)):
            index = subscript[subscript.lastindex or 0]
            whole = self.by_letters.get(name.replace("_", "") + index)
            if not whole and subscript[3] and (name in CONSTANTS or not self.is_key):
                raise MathsError(
                    f"{quoted(name + index)} is unclear; write {index}*{name} or {name}^{index}."
                )
            name, length = whole or f"{name}_{index}", subscript.end()
        if name not in self.names and name not in _RESERVED:
            name = self.by_letters.get(name, name)
        known = name in self.names
        self.take(length, "CONSTANT" if name in CONSTANTS and not known else "NAME", name)
        return known

    def function(self, length: int, name: str) -> None:
        after = self.rest[length:]
        if name == "log" and (base := re.match(r"([0-9]+)(?:( ?[(\[{|⟨]| [\w√])|[A-Za-z])", after)):
            if not base[2]:
                raise MathsError(f"Use brackets: log{base[1]}(x) for base {base[1]}, or log({base[1]}x).")
            self.take(length, "FUNCTION", name)
            self.take(0, "_BASE", "_")
        elif name == "sqrt" and re.match(r" ?\[[^\]]*\] ?[\w({]", after):
            self.take(length, "_NTH_ROOT")
        elif name in ("sqrt", "cbrt") and not re.match(r" ?[(\[{]", after):
            self.take(length, "RADICAL", name)
        elif name == "binomial" and re.match(r" ?\{", after):
            self.take(length, "_BINOM")
        else:
            self.take(length, "FUNCTION", name)

    def unknown(self, word: str, called: bool) -> MathsError:
        if called:
            return MathsError(f"{quoted(word)} isn't a known function{did_you_mean(word, FUNCTIONS) or '.'}")
        if self.is_key:
            fix = "list it under variables, or put * between its letters"
        elif self.names:
            fix = "answer in terms of " + ", ".join(sorted(self.names))
        else:
            fix = "give just the number, without words or units"
        return MathsError(f"{quoted(word)} isn't a known name; {fix}.")
