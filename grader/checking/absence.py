"""Says why an exercise's function can't be called: unwritten, misspelt, or lost with a broken statement."""

import re

from grader.checking.caller import find_function, plain_name
from grader.checking.mistakes import BUILT_IN
from grader.checking.work import Work
from grader.course.model import Exercise
from grader.course.starters import camel_case
from grader.errors import nearest
from grader.results import Feedback, Verdict
from grader.sandbox.wire import Loaded

Absence = tuple[Verdict, Feedback, str | None]


def absence(
    exercise: Exercise, function: str, loaded: Loaded, work: Work, file: str, taken: set[str]
) -> Absence | None:
    """None where the function is there to call. `taken` holds the plain names of the course's functions."""
    name = find_function(exercise, function, loaded.names)
    if name and loaded.names[name] != "stub":
        return None
    source = work.files[file]
    for note in loaded.skipped:
        if note.file == file and find_function(exercise, function, {note.defines: "function"}):
            message = f"{note.defines} could not be loaded. {note.reason}."
            return Verdict.ERROR, Feedback(message, "", source.place(note.line), source.line(note.line)), None
    if name:
        return (
            Verdict.MISSING,
            Feedback(f"{name} is not written yet.", BUILT_IN["untouched-starter"]),
            "untouched-starter",
        )
    wanted = camel_case(function) if file.endswith(".js") else function
    others = [
        name for name, kind in loaded.names.items() if kind == "function" and plain_name(name) not in taken
    ]
    if wanted in loaded.names:
        why = ": that name is given to a value at the top level. Use another name for the value."
    elif re.search(rf"^[ \t]+(def|function) +{wanted}\b", source.text, re.MULTILINE):
        why = " at the top level. Remove the indentation before its definition."
    elif near := nearest(wanted, others):
        why = f'. It has "{near}"; did you mean "{wanted}"?'
    else:
        why = "."
    return Verdict.MISSING, Feedback(f"{source.origin} has no function {wanted}{why}"), None
