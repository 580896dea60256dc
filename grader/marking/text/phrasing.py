"""The little language in which authors write phrasings, and finding a phrasing in a passage.

a, b     either phrasing (a line end is a comma too)     a b      b follows, with only light words between
a|b      either word                                     a ~ b    up to three more words, in one clause
$name    any phrasing of that list                       a ... b  b later in the sentence
(a b)    a group                                         a & b    both, anywhere in the answer
"a b"    these very words, side by side                  [a]      a clause that says nothing else
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from grader.marking.text import english
from grader.marking.text.passage import Passage, each, first, span

NEAR_WORDS = 3
# Trying only the nearest few continuations keeps the work linear in a text that repeats itself.
_CONTINUATIONS = 3
_RUN = re.compile(r"(?<![^\s,(\[])[a-z]+(?: [a-z]+)+(?![^\s,)\]])")
_TOKEN = re.compile(r'"[^"\n]*"|\$\w+|\.\.\.|[][(),|~&\n]|(?:(?!\.\.\.)[^][(),|~&"\s])+')


class Phrasing:
    """Matches nothing. A match of any phrasing is the set of positions of the words it uses."""

    keys: frozenset[str] = frozenset()
    """The keys of all its words."""
    openings: frozenset[str] = frozenset()
    """Those that a match can start with."""

    def find(self, passage: Passage) -> list[int]:
        if self not in passage.matches:
            passage.matches[self] = self._search(passage)
        return passage.matches[self]

    def _search(self, passage: Passage) -> list[int]:
        return []


class _Word(Phrasing):
    def __init__(self, key: str) -> None:
        self.key = key
        self.keys = self.openings = frozenset([key])

    def _search(self, passage: Passage) -> list[int]:
        return [1 << position for position in each(passage.places.get(self.key, 0))]


class _Either(Phrasing):
    def __init__(self, options: list[Phrasing]) -> None:
        self.options: dict[str, list[Phrasing]] = defaultdict(list)
        for option in options:
            for key in option.openings:
                self.options[key].append(option)
        self.keys = frozenset().union(*(option.keys for option in options))
        self.openings = frozenset(self.options)

    def _search(self, passage: Passage) -> list[int]:
        keys = self.options.keys() & passage.places.keys()
        found = {match for key in keys for option in self.options[key] for match in option.find(passage)}
        return sorted(found, key=lambda match: (first(match), match))


class _Then(Phrasing):
    def __init__(self, left: Phrasing, gap: str, right: Phrasing) -> None:
        self.left, self.gap, self.right = left, gap, right
        self.keys, self.openings = left.keys | right.keys, left.openings

    def _search(self, passage: Passage) -> list[int]:
        rights = self.right.find(passage)
        found: dict[tuple[int, int], int] = {}
        for left in self.left.find(passage) if rights else ():
            end = left.bit_length()
            for right in [right for right in rights if not right & (1 << end) - 1][:_CONTINUATIONS]:
                if self._may_skip(span(end, first(right)), passage):
                    extent = first(left), right.bit_length()
                    found[extent] = max(found.get(extent, 0), left | right, key=int.bit_count)
        return [found[extent] for extent in sorted(found)]

    def _may_skip(self, between: int, passage: Passage) -> bool:
        if not between or self.gap == "&":
            return True
        before = first(between) - 1
        if self.gap == '"' or (passage.negations >> before & 1 and between & ~passage.reach(before)):
            return False
        if between & (passage.sentence_ends | passage.unskippable):
            return False
        if self.gap == "~":
            return not between & passage.clause_ends and (between & passage.content).bit_count() <= NEAR_WORDS
        return self.gap == "..." or not between & (passage.clause_ends | passage.joins | passage.content)


class _Closing(Phrasing):
    """No word of meaning comes straight after: "sides are more", but not "sides are more worn"."""

    def __init__(self, inner: Phrasing) -> None:
        self.inner = inner
        self.keys, self.openings = inner.keys, inner.openings

    def _search(self, passage: Passage) -> list[int]:
        others = passage.content | passage.unskippable
        return [match for match in self.inner.find(passage) if not others & self._clear(match, passage)]

    def _clear(self, match: int, passage: Passage) -> int:
        return 1 << match.bit_length()


class _Alone(_Closing):
    """Nor anywhere else in the clause."""

    def _clear(self, match: int, passage: Passage) -> int:
        return passage.around(match, passage.clause_ends) & ~match


def _chain(steps: list[tuple[str, Phrasing]]) -> Phrasing:
    """Each term after the gap that comes with it."""
    whole = steps[0][1] if steps else Phrasing()
    for gap, term in steps[1:]:
        whole = _Then(whole, gap, term)
    return whole


def _one_of(words: Iterable[str]) -> Phrasing:
    return _Either([_Word(english.exact(word)) for word in words])


_LINK = _Either([_one_of(english.BE), _Then(_one_of(english.BEFORE_BE), '"', _one_of(english.BE))])


class Reader:
    """Reads phrasings whose brackets and `$names` the spec has checked, and collects their words."""

    def __init__(self, lists: Mapping[str, Iterable[str]]) -> None:
        self.vocabulary: set[str] = set()
        self._tokens: list[str] = []
        self._turning = False
        self._known: dict[str, Phrasing] = {}
        for name, phrasings in lists.items():
            self._known[f"${name}"] = self.read(phrasings)

    def read(self, phrasings: Iterable[str], *, turning: bool = False) -> Phrasing:
        """With `turning`, a statement also matches in the other orders that English allows."""
        self._turning = turning
        # Words side by side are respelt together, as an answer's are: "at least" is one symbol.
        text = _RUN.sub(lambda run: " ".join(english.split(run[0])), "\n".join(phrasings))
        self._tokens = _TOKEN.findall(text)[::-1]
        return self._options()

    def _take(self, *tokens: str) -> str:
        return self._tokens.pop() if self._tokens and self._tokens[-1] in tokens else ""

    def _more(self) -> bool:
        return bool(self._tokens) and self._tokens[-1] not in (",", "\n", "&", ")", "]")

    def _options(self) -> Phrasing:
        options = [self._both()]
        while self._take(",", "\n"):
            options.append(self._both())
        return _Either(options)

    def _both(self) -> Phrasing:
        left = self._sequence()
        while self._take("&"):
            right = self._sequence()
            left = _Either([_Then(left, "&", right), _Then(right, "&", left)])
        return left

    def _sequence(self) -> Phrasing:
        steps: list[tuple[str, Phrasing]] = []
        gap, linked = "", 0
        while self._more():
            if mark := self._take("~", "..."):
                gap = mark
                continue
            word = self._tokens[-1].lower()
            terms = [self._term()]
            while self._take("|") and self._more():
                terms.append(self._term())
            if len(terms) > 1 or (terms[0].openings and word not in english.GLUE):
                steps.append((gap, _Either(terms) if len(terms) > 1 else terms[0]))
                gap = ""
            elif word in english.BE:
                linked = len(steps)
        if len(steps) < 2 or not self._turning or any(gap or "not" in term.openings for gap, term in steps):
            return _chain(steps)
        # "add the logs" is "the logs are added", and "entropy is higher" is "higher entropy".
        # Without the "are", words that change places change roles.
        turned = [[*steps[cut:], ('"', _LINK), *steps[:cut]] for cut in range(1, len(steps))]
        orders = [steps, steps[linked:] + steps[:linked]] if linked else [steps]
        return _Either([*map(_chain, orders), *(_Closing(_chain(order)) for order in turned)])

    def _term(self) -> Phrasing:
        if bracket := self._take("(", "["):
            inner = self._options()
            self._take(")", "]")
            return inner if bracket == "(" else _Alone(inner)
        token = self._tokens.pop()
        if token not in self._known:
            words = english.split(token)
            self.vocabulary.update(words)
            key, gap = (english.exact, '"') if token[0] == '"' else (english.stem, "")
            self._known[token] = _chain([(gap, _Word(key(word))) for word in words])
        return self._known[token]
