"""An answer as a row of words, with its clauses and the reach of its negations.

A set of positions is an int with one bit for each word.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from operator import or_

from grader.marking.text import english


def span(start: int, end: int) -> int:
    return (1 << end) - (1 << start) if end > start else 0


def first(positions: int) -> int:
    return (positions & -positions).bit_length() - 1


def each(positions: int) -> Iterator[int]:
    while positions:
        yield first(positions)
        positions &= positions - 1


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


class Passage:
    def __init__(self, words: list[str]) -> None:
        self.words = words
        self.places: dict[str, int] = defaultdict(int)
        for position, word in enumerate(words):
            self.places[english.stem(word)] |= 1 << position
            self.places[english.exact(word)] |= 1 << position
        self.sentence_ends = self.where(english.SENTENCE_ENDS)
        self.clause_ends = self.where(english.CLAUSE_ENDS)
        self.joins = self.where({"and", "or"})
        self.negations = self.where(english.NEGATIONS)
        self.weighty = span(0, len(words)) & ~self.where(english.LIGHT) & ~self.negations
        """The words that carry meaning."""
        self.content = self.weighty
        """Those of them that the question doesn't give."""
        spelt_out = self.where({word for word in words if word.isalpha() and word[1:]})
        self.symbols = self.weighty & ~spelt_out | self.where(english.NUMBERS)
        self.unskippable = 0
        self.matches: dict[object, list[int]] = {}

    def classify(self, given: int, unskippable: int) -> None:
        """Takes in what a rubric says of these words, which changes what its phrasings match."""
        self.content &= ~given | unskippable
        self.unskippable = unskippable
        self.matches.clear()

    def clauses(self, positions: int) -> int:
        """The whole of every clause that holds one of these positions, as far as an "and" or an "or"."""
        return union(self.around(1 << at, self.clause_ends | self.joins) for at in each(positions))

    def where(self, words: Collection[str]) -> int:
        return sum(1 << position for position, word in enumerate(self.words) if word in words)

    def around(self, positions: int, ends: int) -> int:
        """The stretch that holds these positions and runs to the nearest of `ends` on either side."""
        start = (ends & span(0, first(positions))).bit_length()
        after = ends & ~span(0, positions.bit_length())
        return span(start, first(after) if after else len(self.words))

    def reach(self, negation: int) -> int:
        """The words after a negation that it denies."""
        left = english.NEGATIONS[self.words[negation]]
        end = negation + 1
        while left and end < len(self.words):
            # "not by adding" runs on, where "not negative and" is over.
            if self.words[end] in (english.NEGATION_ENDS if end > negation + 1 else english.CLAUSE_ENDS):
                break
            left -= self.weighty >> end & 1
            end += 1
        return span(negation + 1, end)

    def subject(self, negation: int) -> int:
        """The words before a negation that it puts in doubt: "X is not the answer", "X doesn't matter"."""
        before, after = self.words[negation - 1 : negation], self.words[negation + 1 : negation + 4]
        if self.words[negation] not in english.NOT or (
            english.BE.isdisjoint(before) and english.DISMISSED.isdisjoint(after)
        ):
            return 0
        return self.around(1 << negation, self.where(english.NEGATION_ENDS)) & span(0, negation)
