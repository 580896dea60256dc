"""Turns what an answer says into a mark, or leaves it to a person."""

from fractions import Fraction
from functools import lru_cache

import msgspec

from grader.course.fields import exact
from grader.course.rubric import Idea, Rubric, WrongIdea
from grader.marking.mark import Mark
from grader.marking.text import english
from grader.marking.text.reading import Examiner, Reading, Stance
from grader.results import ZERO, Verdict, total

MAX_CHARACTERS = 2000
MAX_WORDS = 300

# Words that the rubric can't explain may hold anything: a right idea, or the undoing of one.
# These are the most that each decision can bear.
UNEXPLAINED_IN_RIGHT = 25
UNEXPLAINED_IN_FALSE = 5
UNEXPLAINED_IN_THIN = 2

_PASSED = Mark(Verdict.PASSED, Fraction(1))


def mark_text(typed: str, rubric: Rubric) -> Mark:
    """Passed or wrong when sure, and otherwise `needs_review` with the credit that is certain."""
    if not typed.strip():
        return Mark(Verdict.MISSING)
    if (rubric.exact or not rubric.ideas) and typed.split() == rubric.answer.split():
        return _PASSED
    if rubric.exact:
        return Mark(Verdict.WRONG)
    words = english.split(typed) if len(typed) <= MAX_CHARACTERS else None
    if words is None or len(words) > MAX_WORDS:
        return Mark(Verdict.NEEDS_REVIEW, message="This is too long to be marked automatically.")
    if not rubric.ideas:
        return Mark(Verdict.NEEDS_REVIEW)
    examiner = _examiner(msgspec.json.encode(rubric))
    return _mark(examiner, examiner.read(words))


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


def _mark(examiner: Examiner, reading: Reading) -> Mark:
    rubric = examiner.rubric
    errors = {
        idea: [wrong for wrong in errors if reading.has(wrong, Stance.STATED)]
        for idea, errors in examiner.errors.items()
    }
    states = {idea: _earned(idea, errors[idea], reading) for idea in rubric.ideas}
    earned = [idea for idea, state in states.items() if state]
    lost = [idea for idea, state in states.items() if state is False]
    if len(earned) == len(states) or (earned and rubric.need == "any"):
        return _PASSED

    shares = rubric.partial and rubric.need == "all"
    weight = total(exact(idea.weight) for idea in rubric.ideas)
    credit = total(exact(idea.weight) for idea in earned) / weight if shares else ZERO
    one_loss_decides = rubric.need == "all" and not rubric.partial
    if None in states.values() and not (lost and one_loss_decides):
        found = f"Found: {'; '.join(idea.idea for idea in earned)}." if earned else ""
        return Mark(Verdict.NEEDS_REVIEW, credit, found)
    worst = (min(errors[idea], key=lambda wrong: wrong.harmless) for idea in lost if errors[idea])
    missing = ("; or " if rubric.need == "any" else "; ").join(idea.idea for idea in lost)
    advice = " ".join(dict.fromkeys(wrong.feedback for wrong in worst))
    return Mark(Verdict.WRONG, credit, f"{advice} Missing: {missing}.".lstrip(), advice=advice)


def _earned(idea: Idea, errors: list[WrongIdea], reading: Reading) -> bool | None:
    """None where it takes a person to tell."""
    false = any(not wrong.harmless for wrong in errors)
    if reading.has(idea, Stance.STATED):
        contradicted = false or reading.has(idea, Stance.DENIED)
        return None if contradicted or reading.evasive or reading.unexplained > UNEXPLAINED_IN_RIGHT else True
    # A lone word such as "temperature" is thin evidence, which little else may stand beside.
    thin = reading.explained <= 1
    if false and not thin:
        sure = not reading.promising_elsewhere and reading.unexplained <= UNEXPLAINED_IN_FALSE
    elif reading.promising or any(reading.has(idea, stance) for stance in Stance):
        sure = False
    else:
        sure = reading.unexplained <= (UNEXPLAINED_IN_THIN if errors else 0)
    return False if sure else None
