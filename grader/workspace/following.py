"""Keeps a report up to date as files are saved, checking only what a save can have changed."""

from collections.abc import Iterator

from grader.checking.work import needed
from grader.course.model import Exercise
from grader.intake.arrange import Arranged
from grader.reports.terminal import is_unstarted, to_fix
from grader.results import ExerciseResult, Report, Verdict
from grader.workspace.own import OwnWork


class Following:
    def __init__(self, work: OwnWork) -> None:
        self.work = work
        self.results: dict[Exercise, ExerciseResult] = {}
        self.notes: tuple[str, ...] = ()
        self.current = work.exercises[0]
        self._checked: dict[Exercise, object] = {}

    @property
    def report(self) -> Report:
        results = [self.results[exercise] for exercise in self.work.exercises if exercise in self.results]
        return Report(self.work.path.resolve().name, tuple(results), self.notes)

    def refresh(self) -> Iterator[None]:
        """Yields as soon as the current exercise has its result, and again as the others get theirs."""
        submission = self.work.read()
        arranged = self.work.arranger.arrange(submission)
        inputs = {exercise: _inputs(exercise, arranged) for exercise in self.work.exercises}
        stale = [exercise for exercise in inputs if self._checked.get(exercise) != inputs[exercise]]
        before, self.notes = dict(self.results), submission.notes
        while stale:
            batch = self._next_batch(stale)
            self.results |= zip(batch, self.work.check(submission, batch).exercises, strict=True)
            self._checked |= {exercise: inputs[exercise] for exercise in batch}
            self._turn_to_changes(before)
            yield
            stale = [exercise for exercise in stale if exercise not in batch]
            if stale and self.work.read() != submission:
                break  # saved again meanwhile
        self.work.remember(self.report)

    def _next_batch(self, stale: list[Exercise]) -> list[Exercise]:
        """An endless loop may be in a helper that they all call, so they then go one at a time."""
        if self.results and self.current in stale:
            return [self.current]
        loops = any(result.verdict is Verdict.TIMEOUT for result in self.results.values())
        return stale[:1] if loops else stale

    def _turn_to_changes(self, before: dict[Exercise, ExerciseResult]) -> None:
        """Follows the student to what they are working on, unless the current exercise is under way."""
        now = self.results[self.current]
        idle = now.verdict is Verdict.PASSED or is_unstarted(now)
        if not before or (idle and _gist(now) == _gist(before[self.current])):
            changed = [r for e, r in self.results.items() if _gist(r) != _gist(before.get(e))]
            for result in (to_fix(Report("", tuple(changed))) or changed)[:1]:
                self.current = self.work.course.by_id[result.id]

    def advance(self) -> None:
        """Moves to the next exercise that hasn't passed."""
        exercises = self.work.exercises
        after = exercises.index(self.current) + 1
        ahead = [*exercises[after:], *exercises[:after]]
        self.current = next((e for e in ahead if self.results[e].verdict is not Verdict.PASSED), self.current)


def _gist(result: ExerciseResult | None) -> object:
    """What stays the same when a file's first function is written, or its lines move."""
    return result and (result.verdict, result.score)


def _inputs(exercise: Exercise, arranged: Arranged) -> object:
    file = exercise.spec.file
    names = needed(arranged.files, [arranged.chosen.get(file, "")])
    texts = [arranged.files[name][:2] for name in names]
    return texts, arranged.problems.get(file), arranged.notes.get(file), file in arranged.untouched
