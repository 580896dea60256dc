"""Holds an expression question's key, domains and forbidden forms, and judges an answer by them."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction

from grader.errors import did_you_mean
from grader.marking.mark import Mark
from grader.marking.maths.ambiguity import refuse_unclear_comma, refuse_unclear_grouping
from grader.marking.maths.budget import OUT_OF_REACH, Budget
from grader.marking.maths.equality import Comparison, Finding, compare
from grader.marking.maths.grammar import parse
from grader.marking.maths.points import DOMAINS
from grader.marking.maths.restating import contains, same
from grader.marking.maths.showing import show
from grader.marking.maths.spelling import plain, unlabelled
from grader.marking.maths.symbolic import Expression, to_sympy
from grader.marking.maths.syntax import MathsError, Node, quoted
from grader.results import Verdict

_RESTATED = "That restates the question; work it into another form."


class ExpressionKey:
    """Serves for one typed answer: all of its comparisons share a budget."""

    def __init__(self, key: str, variables: Mapping[str, str], forbid: Sequence[str]) -> None:
        for name, domain in variables.items():
            if not re.fullmatch(r"[A-Za-z]\w*(_\{\w+\})?", plain(name), re.ASCII):
                raise MathsError(f"{quoted(name)} can't name a variable; use a name like x, p1 or theta")
            if domain not in DOMAINS:
                fix = did_you_mean(domain, DOMAINS) or f"; use one of {', '.join(DOMAINS)}"
                raise MathsError(f"unknown domain {quoted(domain)} for {name}{fix}")
        self.domains = {re.sub("[{}]", "", plain(name)): domain for name, domain in variables.items()}
        self.names = set(self.domains)
        self.text, self.budget = key, Budget()
        self.key = self._read(key, "key")
        self.forbidden = [self._read(text, "forbidden form") for text in forbid]

    def _read(self, text: str, role: str) -> Expression:
        try:
            tree = parse(unlabelled(plain(text)), self.names, is_key=True)
            self.names |= tree.names
            return to_sympy(tree)
        except MathsError as error:
            raise MathsError(f"can't read the {role} {quoted(text)}. {error}") from None

    def mark(self, typed: str) -> Mark:
        try:
            text = unlabelled(plain(typed))
            tree = parse(text, self.names)
            answer, shown = to_sympy(tree), show(tree)
        except MathsError as error:
            return Mark(Verdict.INVALID, message=str(error))
        if any(self._restates(answer, form) for form in self.forbidden):
            return Mark(Verdict.INVALID, message=_RESTATED, read_as=shown)
        comparison = self._compare(answer, shown)
        match comparison.finding:
            case Finding.EQUAL:
                return Mark(Verdict.PASSED, Fraction(1), read_as=shown)
            case Finding.UNDECIDED:
                return Mark(Verdict.INVALID, message=OUT_OF_REACH, read_as=shown)
            case Finding.DISJOINT if answer == self.key:
                raise MathsError(f"the key {quoted(self.text)} has no real value; check it and its domains")
        try:
            refuse_unclear_comma(text, shown)
            refuse_unclear_grouping(text, self.names, self._equals)
        except MathsError as error:
            return Mark(Verdict.INVALID, message=str(error), read_as=shown)
        return Mark(Verdict.WRONG, message=self._explain(tree, comparison), read_as=shown)

    def _equals(self, tree: Node) -> bool:
        return self._compare(to_sympy(tree), show(tree)).finding is Finding.EQUAL

    def _compare(self, answer: Expression, seed: str) -> Comparison:
        comparison = compare(answer, self.key, self.domains, seed, self.budget)
        # Where numbers are out of reach, as in x + 10^-9000, the key reordered is still the key.
        if comparison.finding is Finding.UNDECIDED and same(answer, self.key, collect=False):
            return Comparison(Finding.EQUAL)
        return comparison

    def _restates(self, answer: Expression, form: Expression) -> bool:
        # Sees through as much as it can without taking the key for a disguise: x + x may have the key 2x.
        for collect in (True, False):
            if not same(self.key, form, collect=collect):
                return same(answer, form, collect=collect) or (
                    contains(answer, form, collect=collect)
                    and not contains(self.key, form, collect=collect)
                    and self._compare(form, self.text).finding is Finding.EQUAL
                )
        return bool(answer == form)

    def _explain(self, tree: Node, comparison: Comparison) -> str:
        if strangers := sorted(tree.names - self.names):
            hint = "; capitals matter" if strangers[0].swapcase() in {*self.names, "e"} else ""
            return f"{strangers[0]} isn't a variable of this question{hint}."
        if comparison.finding is Finding.GAP and comparison.point:
            where = ", ".join(f"{name} = {float(x):.6g}" for name, x in comparison.point.items())
            return f"That has no real value at {where}, where the answer has one."
        if comparison.finding is Finding.DISJOINT:
            return "That has no real value where the answer has one."
        return ""
