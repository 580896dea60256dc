"""Works out which of a rubric's ideas an answer states, denies or leaves in doubt."""

from dataclasses import dataclass
from enum import Enum, auto

from grader.course.rubric import Idea, Rubric, WrongIdea
from grader.marking.text import english
from grader.marking.text.passage import Passage, each, first, span
from grader.marking.text.phrasing import Reader
from grader.marking.text.spelling import Speller

GIVING_UP = WrongIdea(
    says=(
        "not (know, sure, remember, recall, understand, covered, studied), forgot, forget, [pass], [skip]",
        '[todo], [tbd], ["n/a"], [unsure], not time, "out of time"',
    ),
    feedback="That doesn't answer the question.",
    harmless=True,
)
KEYWORD_RUN = 6
"""So many words in a row with no grammar among them are a list, not a statement."""


class Stance(Enum):
    STATED = auto()
    DENIED = auto()
    DOUBTED = auto()


@dataclass(frozen=True)
class Reading:
    stances: frozenset[tuple[Idea | WrongIdea, Stance]]
    unexplained: int
    """How many words carry meaning and belong to no phrasing found."""
    evasive: bool
    """It lists keywords, or offers alternatives without choosing."""

    def has(self, idea: Idea | WrongIdea, stance: Stance) -> bool:
        return (idea, stance) in self.stances


class Examiner:
    """One rubric, made ready to read many answers."""

    def __init__(self, rubric: Rubric) -> None:
        reader = Reader(rubric.words)
        wrong = [GIVING_UP, *rubric.wrong, *(wrong for idea in rubric.ideas for wrong in idea.wrong)]
        ideas: list[Idea | WrongIdea] = [*rubric.ideas, *wrong]
        self.phrasings = {idea: reader.read(idea.says) for idea in ideas}
        self.given = reader.read(rubric.given)
        self.never_skip = reader.read(rubric.never_skip)
        grammar = [*english.LIGHT, *english.NEGATIONS, *english.DISMISSED, *english.DOUBTS, *english.NUMBERS]
        self.speller = Speller([*reader.vocabulary, *grammar])

    def read(self, words: list[str]) -> Reading:
        passage = Passage([self.speller.mend(word) for word in words])
        bare = passage.content
        unskippable = _union(self.never_skip.find(passage))
        passage.content &= ~_union(self.given.find(passage)) | unskippable
        passage.unskippable = unskippable
        passage.matches.clear()

        found = {(idea, m) for idea, phrasing in self.phrasings.items() for m in phrasing.find(passage)}
        matches = {match for _, match in found}
        explained = _union(list(matches))
        # "sums to less than 1" holds "sums to 1": of two readings of the same words, the fuller one counts.
        fullest = {m for m in matches if not any(m != other and m & other == m for other in matches)}
        stance = _stances(passage, fullest)
        stances = frozenset((idea, stance[match]) for idea, match in found if match in fullest)
        unexplained = passage.content & ~explained
        evasive = _lists_keywords(passage, bare, explained) or _hedges(passage, unexplained)
        return Reading(stances, unexplained.bit_count(), evasive)


def _union(matches: list[int]) -> int:
    positions = 0
    for match in matches:
        positions |= match
    return positions


def _stances(passage: Passage, matches: set[int]) -> dict[int, Stance]:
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
    for doubt in each(passage.where(english.DOUBTS) & ~_union(list(matches))):
        clause = passage.around(1 << doubt, passage.clause_ends)
        doubted.update(match for match in matches if match & clause)
    return {
        match: Stance.DOUBTED if count > 1 or match in doubted else Stance.DENIED if count else Stance.STATED
        for match, count in denials.items()
    }


def _lists_keywords(passage: Passage, bare: int, explained: int) -> bool:
    words = sum(1 << position for position in each(bare) if passage.words[position].isalpha())
    grammar = span(0, len(passage.words)) & ~words & ~passage.clause_ends
    return not grammar and words.bit_count() >= KEYWORD_RUN - 1 and (words & ~explained).bit_count() >= 2


def _hedges(passage: Passage, unexplained: int) -> bool:
    """Whether an unsure "or" offers something that the rubric doesn't know."""
    hedges = passage.where(english.HEDGES)
    sentences = (passage.around(1 << at, passage.sentence_ends) for at in each(passage.where({"or"})))
    return any(sentence & hedges and sentence & unexplained for sentence in sentences)
