"""Advice on the slips that beginners make in any course, for when no known mistake fits."""

import re
import sys

from grader.checking.cases import Failure
from grader.results import Verdict

_BY_EXCEPTION = {
    r"NotImplementedError": "Remove the starter's `raise NotImplementedError` line.",
    r"TypeError: .* for \^": "In Python a power is written `**`, not `^`.",
    r"TypeError: '\w+' object is not callable": "Look for a variable that has taken this function's name.",
    r"TypeError: .*\(\) (takes|missing) .*argument": "Compare its parameters with what it is given.",
    r"RecursionError": "A function keeps calling itself. Look for a case in which it should stop.",
    r"EOFError": "The values come as arguments, so there is no need for `input`.",
    r"PermissionError": "Code can't use files here. Work from the arguments, and return the result.",
}
_BY_VERDICT = {
    Verdict.TIMEOUT: "Look for a loop that never ends, or for work that is repeated inside one.",
    Verdict.OUT_OF_MEMORY: "Look for a loop that keeps adding to a list.",
}


def tip(failure: Failure) -> str:
    if not (raised := failure.reply.raised) or failure.verdict in _BY_VERDICT:
        return _BY_VERDICT.get(failure.verdict, "")
    error = f"{raised.name}: {raised.message}"
    if (name := re.match(r"NameError: name '(\w+)'", error)) and name[1] in sys.stdlib_module_names:
        return f"Put `import {name[1]}` at the top of the file."
    return next((advice for pattern, advice in _BY_EXCEPTION.items() if re.match(pattern, error)), "")
