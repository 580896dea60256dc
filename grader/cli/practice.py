"""Takes someone through a practice quiz, or through the questions that are due again."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from fractions import Fraction
from pathlib import Path

from grader.cli.dialogue import SKIP, Dialogue
from grader.course.model import Course
from grader.marking.mark import Mark
from grader.quiz.answers import answers_in
from grader.quiz.attempts import Attempt, History, Source
from grader.quiz.draw import Asked, draw_quiz
from grader.quiz.marks import FULL, mark_answer
from grader.reports.quiz import Marked, scores
from grader.reports.text import counted, one_line
from grader.results import ZERO, Verdict

_OWN_MARKS = {
    "Yes": Mark(Verdict.PASSED, FULL),
    "Partly": Mark(Verdict.WRONG, Fraction(1, 2)),
    "No": Mark(Verdict.WRONG, ZERO),
}


@dataclass(frozen=True)
class Practice:
    course: Course
    dialogue: Dialogue
    history: History
    answers_file: Path | None

    @property
    def source(self) -> Source:
        return "file" if self.answers_file else "terminal" if self.dialogue.at_terminal else "pipe"

    def _seed(self, given: int | None) -> int:
        """Answers written beforehand can only be to a quiz that is the same each time."""
        return given if given is not None else 0 if self.answers_file else random.randrange(1, 100_000)

    def quiz(self, quiz_id: str, seed: int | None, *, restart: bool) -> tuple[int, list[Marked]]:
        earlier = None if restart else self.history.unfinished(quiz_id, self.source)
        earlier = earlier if earlier and seed in (None, earlier.seed) else None
        seed = earlier.seed if earlier else self._seed(seed)
        questions = draw_quiz(self.course, quiz_id, seed)
        spec = self.course.quizzes[quiz_id].value
        given = self._given([question.id for question in spec.questions], quiz_id)
        self.dialogue.say(
            f"{one_line(spec.title)}: {counted(len(questions), 'question')}, seed {seed}", bold=True
        )
        if earlier:
            self.dialogue.say("Resuming where you stopped; --restart begins again.")
        return seed, self._take(questions, Attempt(self.history, quiz_id, seed, self.source, earlier), given)

    def due(self, quiz_id: str | None, seed: int | None) -> tuple[int, list[Marked]]:
        from grader.quiz.schedule import draw_due, schedule

        seed, now = self._seed(seed), datetime.now(UTC)
        due = schedule(self.course, [a for a in self.history.answers if quiz_id in (None, a.quiz)])
        questions = draw_due(self.course, due, seed, now)
        if not questions:
            later = f"The next is on {min(due.values()).astimezone():%Y-%m-%d at %H:%M}." if due else ""
            self.dialogue.say(f"Nothing is due. {later or 'Questions that you miss come back here.'}")
            return seed, []
        quizzes = {name: self.course.quizzes[name].value for name in dict.fromkeys(a.quiz for a in questions)}
        names = [f"{name}/{question.id}" for name, spec in quizzes.items() for question in spec.questions]
        given = self._given(names, "")
        self.dialogue.say(f"Due again: {counted(len(questions), 'question')}, seed {seed}", bold=True)
        return seed, self._take(questions, Attempt(self.history, "", seed, self.source, None), given)

    def _given(self, ids: Sequence[str], quiz_id: str) -> dict[str, str] | None:
        """The answers file by `quiz/question`, where there is one."""
        if not self.answers_file:
            return None
        answers = answers_in(self.answers_file, ids)
        return {f"{quiz_id}/{name}" if quiz_id else name: typed for name, typed in answers.items()}

    def _take(self, questions: list[Asked], attempt: Attempt, given: dict[str, str] | None) -> list[Marked]:
        dialogue = self.dialogue
        dialogue.expect(questions)
        if self.source == "terminal":
            dialogue.say(f"{SKIP} skips a question. Ctrl-C stops and keeps your place.", dim=True)
        results = []
        try:
            for position, asked in enumerate(questions):
                mark = attempt.earlier_mark(asked)
                typed = None if given is None else given.get(f"{asked.quiz}/{asked.id}", "")
                if mark is None and not dialogue.ended and typed != "":
                    review = not attempt.sitting.quiz
                    dialogue.show(dialogue.page.question(asked, position, len(questions), with_quiz=review))
                    mark = self._ask(asked, attempt, typed)
                results.append(Marked(asked, mark or Mark(Verdict.MISSING)))
        except KeyboardInterrupt:
            if given is None:
                attempt.save()
                if attempt.path:
                    again = f"grader quiz {attempt.sitting.quiz or '--due'}"
                    kept = "place is" if attempt.sitting.quiz else "answers are"
                    dialogue.say(f"Your {kept} kept. To go on:\n  {again}")
            raise
        if attempt.sitting.answers or attempt.earlier:
            attempt.finish(*scores(results))
        missed = dict.fromkeys(asked.quiz for asked, mark in results if mark.verdict is not Verdict.PASSED)
        lessons = [name for name in missed if (self.course.folder(name) / "lesson.md").is_file()]
        dialogue.show(dialogue.page.summary(results, lessons))
        return results

    def _ask(self, asked: Asked, attempt: Attempt, typed: str | None) -> Mark:
        dialogue = self.dialogue
        if typed is None:
            typed, mark = dialogue.answer(asked, mark_answer)
        else:
            dialogue.show(dialogue.page.options(asked.options))
            dialogue.show(dialogue.page.wrap(one_line(typed)[:1000], "> "))
            mark = mark_answer(asked, typed)
        if dialogue.ended and not typed:
            return mark
        page = dialogue.page
        if mark.read_as and mark.read_as != typed:
            dialogue.show(page.reading(mark))
        own = mark.verdict is Verdict.NEEDS_REVIEW and self.source == "terminal"
        if own:
            dialogue.show(page.key(asked))
            mark = [*_OWN_MARKS.values()][
                dialogue.confirm("You decide: does yours say the same?", *_OWN_MARKS)
            ]
        attempt.record(asked, typed, mark)
        dialogue.show(page.verdict(asked, mark))
        if mark.verdict is not Verdict.PASSED and not own:
            dialogue.show(page.key(asked))
        dialogue.show(page.explanation(asked))
        return mark
