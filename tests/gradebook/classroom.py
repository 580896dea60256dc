"""A small course, and a way to put chosen results into its gradebook without running any code."""

from datetime import datetime
from fractions import Fraction

from grader.course.load import load_course
from grader.gradebook.book import Gradebook
from grader.results import CheckResult, ExerciseResult, Report, Verdict, unchecked
from grader.submission import Submission

DEADLINE = """
timezone: Europe/Berlin
deadlines:
  - {only: [one], due: "2027-03-14 17:00", penalty_per_day: 10%, max_penalty: 40%}
"""
ADD, NEG, WHY = "one/add", "two/neg", "two/why"


def course_files(settings=""):
    return {
        "exercises/course.yaml": f"id: demo\n{settings}",
        "exercises/one/add.yaml": """
            {title: Add, file: one.py, points: 10, prompt: Add., functions: ["add(a, b)"],
             examples: ["add(1, 2)"]}
        """,
        "exercises/two/neg.yaml": """
            {title: Negate, file: two.py, points: 10, prompt: Negate., functions: ["neg(a)"],
             examples: ["neg(1)"]}
        """,
        "exercises/two/why.yaml": """
            title: Why
            file: answers.yaml
            points: 10
            prompt: Why negate twice?
            rubric:
              answer: It gives the number back.
        """,
        "reference/one.py": "def add(a, b):\n    return a + b\n",
        "reference/two.py": "def neg(a):\n    return -a\n",
    }


def result(exercise, outcome):
    """A number is a score out of 10, a verdict stands alone, text is an undecided answer, None is no file."""
    ten = Fraction(10)
    if isinstance(outcome, ExerciseResult):
        return outcome
    if outcome is None:
        missing = unchecked(exercise, ten, Verdict.MISSING, "No such file.")
        return ExerciseResult(exercise, ten, missing.checks, absent=True)
    if isinstance(outcome, Verdict):
        return unchecked(exercise, ten, outcome, f"It met {outcome}.")
    if isinstance(outcome, str):
        check = CheckResult("Why", False, Verdict.NEEDS_REVIEW, max_score=ten, question="why", answer=outcome)
    else:
        verdict, evidence = (Verdict.PASSED, "") if outcome == 10 else (Verdict.WRONG, "SECRET input")
        check = CheckResult("Is right", True, verdict, Fraction(outcome), ten, evidence=evidence)
    return ExerciseResult(exercise, ten, (check,))


class Classroom:
    def __init__(self, root, path):
        self.root, self.path = root, path

    def open(self):
        return Gradebook.open(self.path, load_course(self.root), create=True)

    def hand_in(self, student, outcomes, *, at=None, only=None, version=0, **fields):
        """Different outcomes, or another version, are different content."""
        files = {"work": repr((outcomes, version)).encode()}
        submission = Submission(student, files, submitted_at=at and datetime.fromisoformat(at), **fields)
        with self.open() as book:
            owner = book.submissions.add(submission, only and frozenset(only))
            for task in book.submissions.outstanding(book.course.by_id, {owner}):
                if book.submissions.load(task.submission).files == files:
                    report = Report(student, tuple(result(e, outcomes.get(e)) for e in task.exercises))
                    book.submissions.record([(task.submission, report)], confined=True)

    def standing(self, student):
        with self.open() as book:
            return book.marks(book.course.exercises).of(book.students.find(student))

    def mark(self, student, exercise=ADD):
        return next(mark for mark in self.standing(student).marks if mark.result.id == exercise)

    def change_check(self):
        spec = self.root / "exercises/one/add.yaml"
        spec.write_text(spec.read_text("utf-8").replace("add(1, 2)", "add(2, 2)"), "utf-8")
