"""Writes the copy of a quiz that students get, which needs no reference and gives no graded key away."""

import hashlib
import json
from typing import Any

import msgspec
import yaml

from grader.course.model import Course
from grader.course.quizzes import Numbers, Ordering, Question
from grader.course.yamlfile import MAX_BYTES
from grader.errors import UserError
from grader.quiz.marks import list_length
from grader.quiz.templates import Variants

# Listed by what may go, so that a key added to the spec stays behind.
_PUBLIC = ("type", "id", "prompt", "points", "pool", "choices", "shuffle", "variables")


def public_copy(course: Course, quiz_id: str) -> bytes:
    variants = Variants(course, quiz_id)
    fields = _sealed if variants.spec.graded else msgspec.to_builtins
    questions = [
        _folded([fields(question) for question in variants.all(index)])
        for index in range(len(variants.spec.questions))
    ]
    quiz = msgspec.to_builtins(variants.spec) | {"questions": questions}
    data = yaml.safe_dump(quiz, sort_keys=False, allow_unicode=True, width=1000).encode()
    if len(data) > MAX_BYTES:
        raise UserError(f'{variants.document.name}: too large for a handout; lower "variants", or split it')
    return data


def _sealed(question: Question) -> dict[str, Any]:
    fields = msgspec.to_builtins(question)
    public: dict[str, Any] = {key: fields[key] for key in _PUBLIC if key in fields} | {"sealed": True}
    if isinstance(question, Ordering):
        public["answer"] = sorted(question.answer, key=_scrambled)
    elif isinstance(question, Numbers):
        public["answer"] = ["?"] * list_length(question)
    elif "choices" in public and public.get("shuffle", True):
        public["choices"] = sorted(public["choices"], key=_scrambled)
    return public


def _scrambled(text: str) -> bytes:
    """Not the alphabet's order, which is often the right one."""
    return hashlib.sha256(text.encode(errors="replace")).digest()


def _folded(variants: list[dict[str, Any]]) -> dict[str, Any]:
    """The first variant, and where each one differs: in one text, as every command loads every quiz."""
    first = variants[0]
    if len(variants) == 1 and "${" not in json.dumps(first):
        return first
    changes = [
        {key: each.get(key, "") for key in first | each if each.get(key) != first.get(key)}
        for each in variants
    ]
    return first | {"variants": len(variants), "drawn": json.dumps(changes, ensure_ascii=False)}
