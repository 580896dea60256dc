"""Reads a file of `id: answer` lines, keeping each answer as it was typed."""

import re
from collections.abc import Sequence
from pathlib import Path

from grader.course.yamlfile import MAX_BYTES, Document, read_yaml
from grader.errors import UserError, did_you_mean

MAX_LINES = 5_000
# An id at the margin, the rest of its line, and the indented lines below it.
_ENTRY = re.compile(r"^([\w./-]+ *:)(?=\s)(.*(?:\n+[ \t].*)*)", re.MULTILINE)
_CLOSERS = {"[": "]", "{": "}", '"': '"', "'": "'"}
_Raw = dict[str, str | tuple[str, ...]]


def read_answers(data: bytes, name: str) -> Document[dict[str, str]]:
    """A list written over several lines becomes a line for each item. Raises UserError with the line."""
    if len(data) <= MAX_BYTES:
        # Bytes that aren't UTF-8 pass through, for `read_yaml` to report with their line.
        text = re.sub(r"\r\n?", "\n", data.decode("utf-8-sig", "surrogateescape"))
        if text.count("\n") > MAX_LINES:
            raise UserError(f"{name}: more than {MAX_LINES:,} lines; keep only the answers in it")
        data = _ENTRY.sub(_quoted, text).encode("utf-8", "surrogateescape")
    document = read_yaml(data, _Raw, name)
    answers = {
        key: (
            value if isinstance(value, str) else "\n".join(" ".join(item.split()) for item in value)
        ).strip()
        for key, value in document.value.items()
    }
    return Document(name, answers, document.lines)


def _quoted(entry: re.Match[str]) -> str:
    """Puts quotes around an answer that YAML would refuse or alter, such as `|x|` or `this one: it fails`."""
    lines = [line for line in entry[2].split("\n") if not line.lstrip().startswith("#")]
    value = "\n".join(lines).strip()
    if listed := re.fullmatch(r"(\[.*\])(?: +#[^\]\n]*)?", value):
        value = listed[1]
    elif not value.startswith(("!", "&")):
        unclosed = value[:1] in _CLOSERS and _CLOSERS[value[0]] not in value[1:]
        misplaced_id = any(re.match(r"\s+[\w./-]+:", line) for line in lines[1:])
        if unclosed or misplaced_id or _is_yaml(entry[0]):
            return entry[0]
    escaped = value.replace("'", "''")
    return f"{entry[1]} '{escaped}'" + "\n" * (entry[0].count("\n") - value.count("\n"))


def _is_yaml(entry: str) -> bool:
    try:
        read_yaml(entry.encode(errors="replace"), _Raw, "")
    except UserError:
        return False
    return True


def answers_in(path: Path, ids: Sequence[str]) -> dict[str, str]:
    """A file's answers under these ids. Letter case is free, and so is the `quiz/` of `quiz/question`."""
    with path.open("rb") as file:
        document = read_answers(file.read(MAX_BYTES + 1), str(path))
    answers: dict[str, str] = {}
    problems = []
    for key, typed in document.value.items():
        named = [name for name in ids if key.casefold() in (name.casefold(), name.casefold().split("/")[-1])]
        if not named:
            hint = did_you_mean(key, ids) or f"; the ids are {', '.join(ids)}"
            problems.append(f'{document.place(key)}: no question "{key}"{hint}')
        elif len(named) > 1:
            problems.append(
                f'{document.place(key)}: "{key}" could be {" or ".join(named)}; give the whole id'
            )
        elif named[0] in answers:
            problems.append(f'{document.place(key)}: "{named[0]}" is answered twice; keep one answer')
        else:
            answers[named[0]] = typed
    if problems:
        raise UserError(*problems)
    return answers
