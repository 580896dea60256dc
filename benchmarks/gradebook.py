"""Times an instructor's commands on a generated class, against the first grading.

    python benchmarks/gradebook.py [--students 5000] [--only stats] [--keep DIR]

Every submission is distinct: the bundled reference with some of the known mistakes laid over it.
"""

import argparse
import os
import tempfile
from pathlib import Path
from random import Random

import yaml
from timing import measure

from grader.course.load import bundled_root, load_course


def write_class(folder: Path, students: int, only: list[str]) -> None:
    course = load_course(bundled_root())
    exercises = [exercise for exercise in course.select(only) if exercise.functions]
    answers = {e.name: e.spec.rubric.answer for e in course.select(only) if e.spec.rubric}
    rng = Random(0)
    difficulty = {exercise.id: rng.uniform(0.1, 1) for exercise in exercises}
    for number in range(1, students + 1):
        weakness = rng.betavariate(1.3, 3.5)
        files = {e.spec.file: f"{course.reference[e.spec.file]}\nSTUDENT = {number}\n" for e in exercises}
        for exercise in exercises:
            if exercise.mistakes and rng.random() < weakness * difficulty[exercise.id]:
                mistake = exercise.mistakes[int(rng.random() ** 2 * len(exercise.mistakes))]
                files[exercise.spec.file] += f"\n{mistake.source}"
        if answers:
            files["answers.yaml"] = yaml.safe_dump(answers)
        (own := folder / f"s{number:05}").mkdir(parents=True)
        for name, source in files.items():
            (own / name).write_text(source, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--students", type=int, default=5000)
    parser.add_argument("--only", nargs="*", default=["stats"], help="chapters or exercises; none for all")
    parser.add_argument("--keep", type=Path, help="a new folder, to keep the gradebook and report.html in")
    options = parser.parse_args()
    grade = ["grade", "class", *(f"--only={chapter}" for chapter in options.only)]
    commands = {
        "grade, the first time": grade,
        "grade, unchanged": grade,
        "regrade, unchanged": ["regrade"],
        "report": ["report"],
        "report --json": ["report", "--json"],
        "report --html": ["report", "--html", "report.html"],
        "export": ["export"],
        "export --feedback": ["export", "--feedback", "feedback"],
    }
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        write_class(folder / "class", options.students, options.only)
        print(f"{options.students:,} students, {os.cpu_count()} cores")
        print(f"{'command':24}{'seconds':>9}{'of first':>10}{'peak MB':>9}")
        first = 0.0
        for name, args in commands.items():
            seconds, megabytes = measure(folder, *args)
            first = first or seconds
            print(f"{name:24}{seconds:9.2f}{seconds / first:10.1%}{megabytes:9.0f}")
        print(f"The gradebook takes {(folder / 'gradebook.db').stat().st_size / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
