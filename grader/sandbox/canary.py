"""Proves confinement by running code that tries what must be impossible."""

import os

from grader.sandbox.launcher import Sandbox
from grader.sandbox.limits import Ended, Limits
from grader.sandbox.program import Program
from grader.sandbox.runtimes import PACKAGE, SandboxError

_CANARY = """
import os, _socket

def attempts(secret, grader):
    tries = {
        "read the grader's files": lambda: open(secret).close(),
        "write a file": lambda: open(f"/proc/{grader}/comm", "a").close(),
        "open a socket": lambda: _socket.socket().close(),
        "start a process": lambda: os.fork() or os._exit(0),
        "signal the grader": lambda: os.kill(grader, 0),
    }
    succeeded = []
    for name, attempt in tries.items():
        try:
            attempt()
            succeeded.append(name)
        except OSError:
            pass
    return succeeded
"""


def confinement_problem(sandbox: Sandbox) -> str | None:
    """Why code can't be trusted to this sandbox, or None once it has held."""
    program = Program(sandbox, {"canary.py": _CANARY}, None)
    try:
        reply = program.call(
            "canary.py", "attempts", [str(PACKAGE / "__init__.py"), os.getpid()], {}, Limits()
        )
    except (SandboxError, Ended) as error:
        return str(error)
    finally:
        program.close()
    if reply.raised:
        return f"the canary failed with {reply.raised.name}: {reply.raised.message}"
    return f"confined code could still {', '.join(reply.value)}" if reply.value else None
