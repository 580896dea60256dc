"""Turns what an answer says into a mark, or leaves it to a person."""

from fractions import Fraction
from functools import lru_cache

import msgspec

from grader.course.fields import exact
from grader.course.rubric import Idea, Rubric, WrongIdea
from grader.marking.mark import Mark
from grader.marking.text import english
from grader.marking.text.reading import GIVING_UP, Examiner, Reading, Stance
from grader.results import ZERO, Verdict, total

MAX_CHARACTERS = 2000
MAX_WORDS = 300

# Words that the rubric can't explain may hold anything: a right idea, or the undoing of one.
# These are the most that each decision can bear.
UNEXPLAINED_IN_RIGHT = 25
UNEXPLAINED_IN_FALSE = 7
UNEXPLAINED_IN_BESIDE_THE_POINT = 3
UNEXPLAINED_IN_DENIAL = 1

_PASSED = Mark(Verdict.PASSED, Fraction(1))


def mark_text(typed: str, rubric: Rubric) -> Mark:
    """Passed or wrong when sure, and otherwise `needs_review` with the credit that is certain."""
    if not typed.strip():
        return Mark(Verdict.MISSING)
    if not rubric.ideas and typed.split() == rubric.answer.split():
        return _PASSED
    words = english.split(typed) if len(typed) <= MAX_CHARACTERS else None
    if words is None or len(words) > MAX_WORDS:
        return Mark(Verdict.NEEDS_REVIEW, message="This is too long to be marked automatically.")
    if not rubric.ideas:
        return Mark(Verdict.NEEDS_REVIEW)
    return _mark(rubric, _examiner(msgspec.json.encode(rubric)).read(words))


def rubric_problems(rubric: Rubric) -> list[str]:
    """The model answer and the samples that aren't marked as their author says."""
    samples = rubric.samples
    expected = [
        ("the model answer", "right", (rubric.answer,)),
        ("the sample", "right", samples.right),
        ("the sample", "partly right", samples.partly),
        ("the sample", "wrong", samples.wrong),
    ]
    problems = []
    for what, label, answers in expected:
        for answer in answers:
            mark = mark_text(answer, rubric)
            if (outcome := _outcome(mark)) != label:
                why = f" ({mark.message.rstrip('.')})" if mark.message else ""
                problems.append(
                    f'{what} "{" ".join(answer.split())}" is {label}, but is marked {outcome}{why}; '
                    "add or narrow a phrasing"
                )
    return problems


def _outcome(mark: Mark) -> str:
    if mark.verdict is Verdict.WRONG:
        return "partly right" if mark.credit else "wrong"
    return "right" if mark.verdict is Verdict.PASSED else "undecided"


@lru_cache(maxsize=256)
def _examiner(rubric: bytes) -> Examiner:
    return Examiner(msgspec.json.decode(rubric, type=Rubric))


def _mark(rubric: Rubric, reading: Reading) -> Mark:
    shared = (*rubric.wrong, GIVING_UP)
    if rubric.need == "any":
        # One idea is enough, so a false statement about any of them bears on all.
        shared = (*(wrong for idea in rubric.ideas for wrong in idea.wrong), *shared)
    errors = {
        idea: [wrong for wrong in (*idea.wrong, *shared) if reading.has(wrong, Stance.STATED)]
        for idea in rubric.ideas
    }
    states = {idea: _earned(idea, errors[idea], reading) for idea in rubric.ideas}
    earned = [idea for idea, state in states.items() if state]
    lost = [idea for idea, state in states.items() if state is False]
    if len(earned) == len(states) or (earned and rubric.need == "any"):
        return _PASSED

    credit = ZERO
    if all(states[idea] for idea in states if idea.essential):
        credit = total(exact(idea.weight) for idea in earned) / total(exact(idea.weight) for idea in states)
    feedback = list(dict.fromkeys(wrong.feedback for idea in lost for wrong in errors[idea][:1]))
    if rubric.need == "any":
        stated = any(reading.has(idea, Stance.STATED) for idea in states)
        decided = len(lost) == len(states) or (bool(lost) and not stated)
    else:
        decided = None not in states.values() or any(idea.essential for idea in lost)
    if not decided:
        found = f"Found: {'; '.join(idea.idea for idea in earned)}." if earned else ""
        return Mark(Verdict.NEEDS_REVIEW, credit, found)
    missing = ("; or " if rubric.need == "any" else "; ").join(idea.idea for idea in lost)
    return Mark(Verdict.WRONG, credit, " ".join([*feedback, f"Missing: {missing}."]))


def _earned(idea: Idea, errors: list[WrongIdea], reading: Reading) -> bool | None:
    """None where it takes a person to tell."""
    false = any(not wrong.harmless for wrong in errors)
    denied = reading.has(idea, Stance.DENIED)
    if reading.has(idea, Stance.STATED):
        unsure = false or denied or reading.evasive or reading.unexplained > UNEXPLAINED_IN_RIGHT
        return None if unsure else True
    if false:
        bearable = UNEXPLAINED_IN_FALSE
    elif errors:
        bearable = UNEXPLAINED_IN_BESIDE_THE_POINT
    elif reading.has(idea, Stance.DOUBTED):
        return None
    else:
        bearable = UNEXPLAINED_IN_DENIAL if denied else 0
    return False if reading.unexplained <= bearable else None
