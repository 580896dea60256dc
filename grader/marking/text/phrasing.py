"""The little language in which authors write phrasings, and finding a phrasing in a passage.

a, b     either phrasing (a line end is a comma too)     a b      b follows, with only light words between
a|b      either word                                     a ~ b    up to three more words, in one clause
$name    any phrasing of that list                       a ... b  b later in the sentence
(a b)    a group                                         a & b    both in one sentence, in either order
"a b"    these very words, side by side                  [a]      a clause that says nothing else
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import reduce

from grader.marking.text import english
from grader.marking.text.passage import Passage, each, first, span

NEAR_WORDS = 3
# Trying only the nearest few continuations keeps the work linear in a text that repeats itself.
_CONTINUATIONS = 3
_TOKEN = re.compile(r'"[^"\n]*"|\$\w+|\.\.\.|[][(),|~&\n]|(?:(?!\.\.\.)[^][(),|~&"\s])+')


class Phrasing:
    """Matches nothing. A match of any phrasing is the set of positions of the words it uses."""

    openings: frozenset[str] = frozenset()
    """The keys of the words that a match can start with."""

    def find(self, passage: Passage) -> list[int]:
        if self not in passage.matches:
            passage.matches[self] = self._search(passage)
        return passage.matches[self]

    def _search(self, passage: Passage) -> list[int]:
        return []


class _Word(Phrasing):
    def __init__(self, key: str) -> None:
        self.key = key
        self.openings = frozenset([key])

    def _search(self, passage: Passage) -> list[int]:
        return [1 << position for position in each(passage.places.get(self.key, 0))]


class _Either(Phrasing):
    def __init__(self, options: Iterable[Phrasing]) -> None:
        self.options: dict[str, list[Phrasing]] = defaultdict(list)
        for option in options:
            for key in option.openings:
                self.options[key].append(option)
        self.openings = frozenset(self.options)

    def _search(self, passage: Passage) -> list[int]:
        keys = self.options.keys() & passage.places.keys()
        found = {match for key in keys for option in self.options[key] for match in option.find(passage)}
        return sorted(found, key=lambda match: (first(match), match))


class _Then(Phrasing):
    def __init__(self, left: Phrasing, gap: str, right: Phrasing) -> None:
        self.left, self.gap, self.right = left, gap, right
        self.openings = left.openings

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
        if self.gap == '"':
            return not between
        ends = passage.sentence_ends if self.gap == "..." else passage.clause_ends
        skipped = (between & passage.content).bit_count()
        return not between & (ends | passage.unskippable) and (
            self.gap == "..." or skipped <= (NEAR_WORDS if self.gap == "~" else 0)
        )


class _Alone(Phrasing):
    def __init__(self, inner: Phrasing) -> None:
        self.inner = inner
        self.openings = inner.openings

    def _search(self, passage: Passage) -> list[int]:
        others = passage.content | passage.unskippable
        return [
            match
            for match in self.inner.find(passage)
            if not passage.around(match, passage.clause_ends) & others & ~match
        ]


class Reader:
    """Reads phrasings whose brackets and `$names` the spec has checked, and collects their words."""

    def __init__(self, lists: Mapping[str, Iterable[str]]) -> None:
        self.vocabulary: set[str] = set()
        self._tokens: list[str] = []
        self._known: dict[str, Phrasing] = {}
        for name, phrasings in lists.items():
            self._known[f"${name}"] = self.read(phrasings)

    def read(self, phrasings: Iterable[str]) -> Phrasing:
        self._tokens = _TOKEN.findall("\n".join(phrasings))[::-1]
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
            left = _Either([_Then(left, "...", right), _Then(right, "...", left)])
        return left

    def _sequence(self) -> Phrasing:
        whole, gap = None, ""
        while self._more():
            if mark := self._take("~", "..."):
                gap = mark
                continue
            glue = self._tokens[-1].lower() in english.GLUE
            terms = [self._term()]
            while self._take("|") and self._more():
                terms.append(self._term())
            term = terms[0] if len(terms) == 1 else _Either(terms)
            if len(terms) > 1 or (term.openings and not glue):
                whole, gap = _Then(whole, gap, term) if whole else term, ""
        return whole or Phrasing()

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
            parts: list[Phrasing] = [_Word(key(word)) for word in words]
            self._known[token] = reduce(lambda a, b: _Then(a, gap, b), parts) if parts else Phrasing()
        return self._known[token]
