"""Decides when a question that was once missed comes back, by replaying its answers through FSRS."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from grader.course.model import Course
from grader.quiz.attempts import Answered
from grader.quiz.draw import Asked, draw_question
from grader.quiz.templates import Variants
from grader.results import Verdict

Schedule = dict[tuple[str, str], datetime]
_AT_ONCE = (timedelta(0),)


def schedule(course: Course, answers: Iterable[Answered]) -> Schedule:
    """By quiz and question id. A miss is due at once, and each right answer then lengthens the wait."""
    scheduler = Scheduler(learning_steps=_AT_ONCE, relearning_steps=_AT_ONCE, enable_fuzzing=False)
    practice = {
        (quiz_id, question.id)
        for quiz_id, quiz in course.quizzes.items()
        for question in quiz.value.questions
        if not quiz.value.graded
    }
    cards: dict[tuple[str, str], Card] = {}
    for answer in answers:
        key, right = (answer.quiz, answer.question), answer.verdict is Verdict.PASSED
        if key in practice and answer.verdict is not Verdict.NEEDS_REVIEW and (key in cards or not right):
            # A Card that makes up its own id sleeps for a millisecond.
            card = cards.get(key) or Card(card_id=len(cards))
            rating = Rating.Good if right else Rating.Again
            cards[key], _ = scheduler.review_card(card, rating, datetime.fromtimestamp(answer.at, UTC))
    return {key: card.due for key, card in cards.items()}


def draw_due(course: Course, due: Schedule, seed: int, now: datetime) -> list[Asked]:
    """The questions whose time has come, in course order and with fresh numbers."""
    return [
        draw_question(variants, index, seed)
        for variants in (Variants(course, quiz_id) for quiz_id in course.quizzes)
        for index, question in enumerate(variants.spec.questions)
        if (when := due.get((variants.id, question.id))) and when <= now
    ]
