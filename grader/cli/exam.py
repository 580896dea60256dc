"""Takes a student through a graded quiz: no verdicts, and the answers go into a file to hand in."""

from contextlib import suppress
from pathlib import Path

from grader.cli.dialogue import SKIP, Dialogue
from grader.course.model import QUIZ_CHAPTER, Course
from grader.errors import UserError
from grader.marking.choice import Unreadable
from grader.marking.mark import Mark
from grader.quiz.answers import answers_in
from grader.quiz.attempts import course_folder
from grader.quiz.draw import Asked, draw_quiz
from grader.quiz.marks import read_answer
from grader.quiz.sheet import Sheet, read_sheet, student_seed, write_sheet
from grader.reports.quiz import Marked
from grader.reports.text import counted, one_line
from grader.results import Verdict
from grader.storage import write_atomically
from grader.workspace.location import workspace_root


class Exam:
    """The file is written after each answer, and is all that is needed to resume."""

    def __init__(self, course: Course, quiz_id: str, dialogue: Dialogue) -> None:
        self.course = course
        self.quiz_id = quiz_id
        self.dialogue = dialogue
        name = course.by_id[f"{QUIZ_CHAPTER}/{quiz_id}"].spec.file
        self.path = (workspace_root(Path()) or Path.cwd()) / name
        self.sheet = self._saved()

    def _saved(self) -> Sheet:
        return read_sheet(self.path.read_bytes(), str(self.path)) if self.path.exists() else Sheet()

    def take(self, student: str | None, answers_file: Path | None, *, restart: bool) -> list[Marked]:
        spec = self.course.quizzes[self.quiz_id].value
        given = (
            answers_in(answers_file, [question.id for question in spec.questions]) if answers_file else None
        )
        student = self._student(student, may_ask=given is None or self.dialogue.at_terminal)
        quiz = draw_quiz(self.course, self.quiz_id, student_seed(student))
        self.sheet = self.sheet.taken_by(student, quiz)
        self.dialogue.say(f"{one_line(spec.title)}: {counted(len(quiz), 'question')}, graded", bold=True)
        self.dialogue.say(f'Taken as "{student}". If that is not your id, stop and use --student ID.')
        if given is None:
            unread = self._converse(quiz, restart=restart)
        else:
            unread = {
                a.id: self._keep(a, given.get(a.id, ""), read_answer(a, given.get(a.id, ""))) for a in quiz
            }
        results = [self._outcome(asked, unread.get(asked.id)) for asked in quiz]
        self._close(results)
        return results

    def _student(self, typed: str | None, *, may_ask: bool) -> str:
        """Asked for once in a course. The file's `_student` counts before that memory."""
        memory = Sheet()
        path = course_folder(self.course.id) / "student.yaml"
        with suppress(OSError, UserError):
            memory = read_sheet(path.read_bytes(), path.name)
        student = typed if typed is not None else self.sheet.student or memory.student
        if typed is None and not student and may_ask:
            self.dialogue.say("Your questions follow from your id. Type it as the class list has it.")
            student = self.dialogue.line()
        student = student.strip()
        if not student or not student.isprintable() or len(student) > 200:
            raise UserError("A graded quiz needs your id, as the class list has it; add --student ID")
        if student != memory.student:
            with suppress(OSError):
                write_atomically(path, write_sheet(Sheet(student)))
        return student

    def _converse(self, quiz: list[Asked], *, restart: bool) -> dict[str, Mark]:
        dialogue = self.dialogue
        dialogue.expect(quiz)
        todo = [asked for asked in quiz if not self.sheet.answer_to(asked)]
        # Piped answers are matched to questions by position, so none may be passed over.
        if restart or not todo or not dialogue.at_terminal:
            todo = quiz
        if len(todo) < len(quiz):
            dialogue.say("Resuming with those that have no answer; --restart goes through all.")
        if dialogue.at_terminal:
            dialogue.say(
                f"No verdicts are shown. {SKIP} skips a question. Ctrl-C keeps your place.", dim=True
            )
        marks = {}
        try:
            for position, asked in enumerate(quiz):
                if asked in todo and not dialogue.ended:
                    dialogue.show(dialogue.page.question(asked, position, len(quiz), with_quiz=False))
                    typed, mark = dialogue.answer(asked, read_answer, self._earlier(asked))
                    marks[asked.id] = self._keep(asked, typed, mark)
                    if mark.read_as and mark.read_as != typed:
                        dialogue.show(dialogue.page.reading(mark))
        except KeyboardInterrupt:
            dialogue.say(f"Your place is kept. To resume:\n  grader quiz {self.quiz_id}")
            raise
        return marks

    def _earlier(self, asked: Asked) -> str:
        """The saved answer as it would be typed, so that Enter keeps it."""
        answer, options = self.sheet.answer_to(asked), asked.options
        with suppress(Unreadable):
            if answer and options.texts:
                return " ".join(options.labels[position] for position in options.several(answer))
        return one_line(answer)

    def _keep(self, asked: Asked, typed: str, mark: Mark) -> Mark:
        """A skipped or unreadable answer never replaces a saved one."""
        if mark.verdict is Verdict.NEEDS_REVIEW:
            # Read again, as the quiz may be open in another terminal too.
            saved = self._saved()
            stamps = self.sheet.stamps | {
                key: stamp for key, stamp in saved.stamps.items() if key in saved.answers
            }
            self.sheet = Sheet(self.sheet.student, saved.answers, stamps).with_answer(asked, typed)
            write_atomically(self.path, write_sheet(self.sheet))
        return mark

    def _outcome(self, asked: Asked, latest: Mark | None) -> Marked:
        if latest and latest.verdict is not Verdict.MISSING:
            return Marked(asked, latest)
        return Marked(asked, Mark(Verdict.NEEDS_REVIEW if self.sheet.answer_to(asked) else Verdict.MISSING))

    def _close(self, results: list[Marked]) -> None:
        say = self.dialogue.say
        self.dialogue.show(" ")
        for asked, mark in results:
            if mark.verdict is Verdict.INVALID:
                say(f"Not saved, as it can't be read: {asked.id}. {mark.message}", fg="yellow")
        left = [asked.id for asked, _ in results if not self.sheet.answer_to(asked)]
        say(f"Answered: {len(results) - len(left)} of {len(results)}", bold=True)
        if left:
            say(f"Still open: {', '.join(left)}", fg="yellow")
        if self.path.exists():
            self.dialogue.show(f"Saved in {one_line(str(self.path))}")
            say(f"Hand it in with `grader submit`. To change an answer: grader quiz {self.quiz_id} --restart")
