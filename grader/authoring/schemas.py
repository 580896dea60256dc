"""JSON Schemas for editors, generated from the spec types."""

import json
from pathlib import Path
from typing import Any

import msgspec

from grader.course.quizzes import QuizSpec
from grader.course.specs import CourseSpec, ExerciseSpec
from grader.storage import write_atomically

_KINDS = {"course": CourseSpec, "exercise": ExerciseSpec, "quiz": QuizSpec}


def write_schemas(folder: Path) -> list[Path]:
    paths = {folder / f"{name}.json": kind for name, kind in _KINDS.items()}
    for path, kind in paths.items():
        schema = {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            **_lenient(msgspec.json.schema(kind)),
        }
        write_atomically(path, json.dumps(schema, indent=1).encode() + b"\n")
    return list(paths)


def _lenient(schema: Any) -> Any:
    """Allows what the loader does: any scalar as text, and a lone value as a list of one."""
    if isinstance(schema, list):
        return list(map(_lenient, schema))
    if not isinstance(schema, dict):
        return schema
    schema = {key: _lenient(value) for key, value in schema.items()}
    if schema.get("type") == "string":
        return schema | {"type": ["string", "number", "boolean"]}
    return (
        {"anyOf": [schema, schema["items"]]}
        if schema.get("type") == "array" and "items" in schema
        else schema
    )
