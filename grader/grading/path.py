"""The one path from a submission to its report, whichever command or server brought it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from msgspec.structs import replace

from grader.checking.mistakes import BUILT_IN
from grader.course.model import Course, Exercise, reachable
from grader.intake.arrange import Arranged, Arranger
from grader.results import ExerciseResult, Feedback, Report, Verdict, unchecked
from grader.sandbox.launcher import Sandbox
from grader.submission import Submission

if TYPE_CHECKING:
    from grader.checking.checker import Checker


class Grader:
    def __init__(self, course: Course, sandbox: Sandbox) -> None:
        self.course, self.sandbox = course, sandbox
        self.arranger = Arranger(course)
        self._checker: Checker | None = None
        self._collected: set[Exercise] = set()

    def checker(self, exercises: Sequence[Exercise]) -> "Checker":
        """Collects the checks of any of these that it hasn't yet. Raises UserError where that fails."""
        if self._checker is None or not self._collected.issuperset(exercises):
            from grader.checking.checker import Checker

            self.close()
            self._collected.update(exercises)
            code = [e for e in self.course.exercises if e in self._collected and e.functions]
            self._checker = Checker(self.course, code, self.sandbox)
        return self._checker

    def grade(self, submission: Submission, exercises: Sequence[Exercise]) -> Report:
        report = self.try_grade(submission, exercises, hurried=False)
        assert report
        return report

    def try_grade(
        self, submission: Submission, exercises: Sequence[Exercise], hurried: bool
    ) -> Report | None:
        """None if `hurried` and some call was slow, so that it can be graded where it holds nobody up."""
        arranged = self.arranger.arrange(submission)
        present = [exercise for exercise in exercises if exercise.spec.file in arranged.chosen]
        results = {result.id: result for result in self._typed(submission.student, present, arranged)}
        if code := [exercise for exercise in present if exercise.functions]:
            checked = self.checker(code).check(code, arranged.files, arranged.chosen, hurried)
            if checked is None:
                return None
            results |= checked
            results |= {r.id: r for e in code if (r := _held_up(e, checked[e.id], arranged))}
        for exercise in present:
            if notes := arranged.notes.get(exercise.spec.file):
                results[exercise.id] = replace(
                    results[exercise.id], notes=(*notes, *results[exercise.id].notes)
                )
        ordered = [results.get(e.id) or _absent(e, arranged, submission) for e in exercises]
        return Report(submission.student, tuple(ordered), submission.notes)

    def _typed(self, student: str, exercises: list[Exercise], arranged: Arranged) -> list[ExerciseResult]:
        results = []
        for name in dict.fromkeys(exercise.spec.file for exercise in exercises if exercise.spec.written):
            answered = [exercise for exercise in exercises if exercise.spec.file == name]
            file = arranged.files[name]
            if answered[0].quiz:
                from grader.quiz.graded import mark_answers

                results.append(mark_answers(self.course, answered[0], student, file.text, file.origin))
            else:
                from grader.grading.written import mark_written

                results += mark_written(self.course, answered, file)
        return results

    def close(self) -> None:
        if self._checker:
            self._checker.close()
        self._checker = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
        self.sandbox.close()


def _held_up(exercise: Exercise, result: ExerciseResult, arranged: Arranged) -> ExerciseResult | None:
    """A failure says nothing while a file that the code imports can't be read, or could be either of two."""
    if arranged.problems and result.verdict is not Verdict.PASSED:
        root = arranged.chosen[exercise.spec.file]
        unclear = {file[:-3] + root[-3:]: problem for file, problem in arranged.problems.items()}
        texts = {name: file.text for name, file in arranged.files.items()} | dict.fromkeys(unclear, "")
        for name in reachable(texts, [root]):
            if name in unclear:
                return unchecked(exercise.id, exercise.points, *unclear[name])
    return None


def _absent(exercise: Exercise, arranged: Arranged, submission: Submission) -> ExerciseResult:
    identifier, points, file = exercise.id, exercise.points, exercise.spec.file
    if problem := arranged.problems.get(file):
        return unchecked(identifier, points, *problem)
    if submission.unreadable:
        message = f"{file} was not found, but part of the submission could not be read."
        return replace(unchecked(identifier, points, Verdict.NEEDS_REVIEW, message), absent=True)
    if file not in arranged.untouched:
        return replace(unchecked(identifier, points, Verdict.MISSING, f"{file} is missing."), absent=True)
    told = Feedback("This is not started yet.", BUILT_IN["untouched-starter"] if exercise.functions else "")
    result = unchecked(identifier, points, Verdict.MISSING, told.message, "untouched-starter")
    return replace(result, feedback=told, absent=True)
