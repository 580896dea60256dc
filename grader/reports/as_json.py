"""A report as the JSON that students may be given. Nothing hidden is in it."""

import json
from fractions import Fraction
from typing import Any

import msgspec

from grader.results import ExerciseResult, Report


def number(points: Fraction) -> int | float:
    return points.numerator if points.denominator == 1 else float(points)


def json_line(value: object) -> str:
    """ASCII only, so that it survives any locale and can't steer a terminal."""
    return json.dumps(value)


def report_json(report: Report) -> dict[str, Any]:
    return {
        "student": report.student,
        "score": number(report.score),
        "max_score": number(report.max_score),
        "exercises": [_exercise_json(exercise) for exercise in report.exercises],
        "notes": report.all_notes,
    }


def _exercise_json(exercise: ExerciseResult) -> dict[str, Any]:
    return {
        "id": exercise.id,
        "verdict": exercise.verdict,
        "score": number(exercise.score),
        "max_score": number(exercise.max_score),
        "pending": exercise.pending,
        "mistake": exercise.mistake,
        "fix_first": exercise.fix_first,
        "feedback": exercise.feedback and msgspec.structs.asdict(exercise.feedback),
        "checks": [
            {"label": check.label, "hidden": check.hidden, "verdict": check.verdict, "message": check.message}
            for check in exercise.checks
        ],
    }
