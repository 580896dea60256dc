"""Works out which of a rubric's ideas an answer states, denies or leaves in doubt."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from grader.course.rubric import Idea, Rubric, WrongIdea
from grader.marking.text import english
from grader.marking.text.passage import Passage, each, first, span, union
from grader.marking.text.phrasing import Reader
from grader.marking.text.spelling import Speller

Claim = Idea | WrongIdea
GIVING_UP = WrongIdea(
    says=(
        "not (know, sure, remember, recall, understand, covered, studied), forgot, forget, [pass], [skip]",
        '[todo], [tbd], ["n/a"], [unsure], not time, "out of time"',
    ),
    feedback="That doesn't answer the question.",
    harmless=True,
)
KEYWORD_RUN = 5
"""So many words in a row with no grammar among them are a list, not a statement."""


class Stance(Enum):
    STATED = auto()
    DENIED = auto()
    DOUBTED = auto()


@dataclass(frozen=True)
class Reading:
    stances: frozenset[tuple[Claim, Stance]]
    explained: int
    """How many words belong to a phrasing found."""
    unexplained: int
    """How many carry meaning and belong to none."""
    promising: bool
    """One of those is a word of some right phrasing."""
    promising_elsewhere: bool
    """And it stands in a clause in which nothing was found."""
    evasive: bool
    """It lists keywords, won't choose between alternatives, or turns a statement in an unforeseen way."""

    def has(self, claim: Claim, stance: Stance) -> bool:
        return (claim, stance) in self.stances


class Examiner:
    """One rubric, made ready to read many answers."""

    def __init__(self, rubric: Rubric) -> None:
        self.rubric = rubric
        self.errors = {idea: _errors(idea, rubric) for idea in rubric.ideas}
        """The wrong ideas that bear on each idea."""
        reader = Reader(rubric.words)
        claims: set[Claim] = {*self.errors, *(wrong for errors in self.errors.values() for wrong in errors)}
        self.phrasings = {claim: reader.read(claim.says, turning=True) for claim in claims}
        self.right_words = frozenset().union(*(self.phrasings[idea].keys for idea in rubric.ideas))
        self.given = reader.read(rubric.given)
        self.never_skip = reader.read(rubric.never_skip)
        grammar = [*english.LIGHT, *english.NEGATIONS, *english.DISMISSED, *english.DOUBTS, *english.NUMBERS]
        self.speller = Speller([*reader.vocabulary, *grammar])

    def read(self, words: list[str]) -> Reading:
        passage = Passage([self.speller.mend(word) for word in words])
        passage.classify(union(self.given.find(passage)), union(self.never_skip.find(passage)))
        found = {claim: phrasing.find(passage) for claim, phrasing in self.phrasings.items()}
        kept = self._fullest(found)
        explained = union(match for matches in found.values() for match in matches)
        stance = _stances(passage, {match for matches in kept.values() for match in matches}, explained)
        stances = set()
        for claim, matches in kept.items():
            # Words that go into stating an idea don't also deny it.
            stating = union(match for match in matches if stance[match] is Stance.STATED)
            stances |= {(claim, stance[m]) for m in matches if stance[m] is Stance.STATED or not m & stating}

        elsewhere = ~passage.clauses(explained)
        unknown = passage.content & ~explained
        # The question's own words can say something new: in a formula, or in a clause beside an answer.
        unexplained = unknown | elsewhere & (passage.symbols | (passage.weighty if explained else 0))
        promising = unknown & union(passage.places[key] for key in self.right_words & passage.places.keys())
        turned = bool(unknown & passage.unskippable & ~elsewhere)
        return Reading(
            frozenset(stances),
            explained.bit_count(),
            unexplained.bit_count(),
            bool(promising),
            bool(promising & elsewhere),
            turned or _lists_keywords(passage, explained) or _hedges(passage, explained, unexplained),
        )

    def _fullest(self, found: dict[Claim, list[int]]) -> dict[Claim, set[int]]:
        """Of rival readings of the same words the fuller counts: "sums to less than 1", not "sums to 1"."""
        kept: dict[Claim, set[int]] = {claim: set(matches) for claim, matches in found.items()}
        for idea, errors in self.errors.items():
            rivals: tuple[Claim, ...] = (*(self.errors if self.rubric.need == "any" else [idea]), *errors)
            matches = {match for claim in rivals for match in found[claim]}
            partial = {m for m in matches if any(m != other and m & other == m for other in matches)}
            for claim in rivals:
                kept[claim] -= partial
        return kept


def _errors(idea: Idea, rubric: Rubric) -> tuple[WrongIdea, ...]:
    # Where one idea is enough, a false statement about any of them bears on all.
    owners = rubric.ideas if rubric.need == "any" else [idea]
    return (*(wrong for owner in owners for wrong in owner.wrong), *rubric.wrong, GIVING_UP)


def _stances(passage: Passage, matches: set[int], explained: int) -> dict[int, Stance]:
    denials = dict.fromkeys(matches, 0)
    doubted = set()
    for negation in each(passage.negations):
        reach, subject = passage.reach(negation), passage.subject(negation)
        users = [match for match in matches if match >> negation & 1]
        # A negation is spent on the phrasing that holds it: "no negatives sum to 1" denies no sum.
        spent = min((match.bit_length() for match in users), default=len(passage.words))
        for match in matches.difference(users):
            denials[match] += bool(match & reach and first(match) < spent)
            if not users and match & subject == match:
                doubted.add(match)
    unknown = passage.content & ~explained
    for doubt in each(passage.where(english.DOUBTS) & unknown):
        sentence = passage.around(1 << doubt, passage.sentence_ends)
        doubted.update(match for match in matches if match & sentence)
    # "The square root of the product" is no product, and what "stops the flow" makes nothing flow.
    governed = (passage.where({"of"}) & unknown << 1 | passage.where(english.THWARTS) & unknown) << 1
    governed |= (governed & passage.where(english.GLUE)) << 1
    doubted.update(match for match in matches if governed >> first(match) & 1)
    return {
        match: Stance.DOUBTED if count > 1 or match in doubted else Stance.DENIED if count else Stance.STATED
        for match, count in denials.items()
    }


def _lists_keywords(passage: Passage, explained: int) -> bool:
    words = passage.weighty & ~passage.symbols
    grammar = span(0, len(passage.words)) & ~words & ~passage.where({",", ".", ";"})
    # "Acids dissolve soft rock quickly" has no small words, but it has an ending where it counts.
    inflected = passage.where({word for word in passage.words if re.search(r"[^s]s$|ed$", word)})
    return (
        not (grammar or inflected & explained)
        and words.bit_count() >= KEYWORD_RUN
        and (words & ~explained).bit_count() >= 2
    )


def _hedges(passage: Passage, explained: int, unexplained: int) -> bool:
    """Whether an "or" offers, beside a known idea, something that the rubric doesn't know."""
    for position in each(passage.where({"or"}) & ~explained):
        sentence = passage.around(1 << position, passage.sentence_ends)
        if sentence & unexplained and sentence & passage.where(english.HEDGES):
            return True
        before = (explained | unexplained) & sentence & span(0, position)
        after = (explained | unexplained) & sentence & ~span(0, position)
        if before and after:
            sides = 1 << before.bit_length() - 1 | 1 << first(after)
            if sides & explained and sides & unexplained:
                return True
    return False
