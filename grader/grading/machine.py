"""Finds out, by trying, what this machine can grade."""

import platform
from collections.abc import Iterator
from importlib.util import find_spec

from grader import __version__
from grader.course.model import Course
from grader.grading.confinement import sandbox_for
from grader.grading.pool import core_count
from grader.sandbox.canary import confinement_problem
from grader.sandbox.launcher import Sandbox
from grader.sandbox.limits import Ended, Limits
from grader.sandbox.program import Program
from grader.sandbox.runtimes import SandboxError, is_installed

Ability = tuple[str, bool, str]


def examine(course: Course) -> Iterator[Ability]:
    system = f"{platform.system()} {platform.machine()}"
    yield (
        "grader",
        True,
        f"{__version__} on Python {platform.python_version()}, {system}, {core_count()} cores",
    )
    yield "course", True, f"{course.title} ({course.root})"
    with sandbox_for(course, confined=True) as sandbox:
        if problem := confinement_problem(sandbox):
            sandbox.confined = False
            yield "confinement", False, f"{problem}. `check` works; `grade` and `serve` need --unconfined"
        else:
            from grader.sandbox.policy import abi

            yield "confinement", True, f"Landlock ABI {abi()} and seccomp held against the canary"
        yield _javascript(sandbox)
    for library in course.spec.libraries or ():
        lacking = f"work that imports it waits; run `pip install {library}`"
        yield library, is_installed(library), "installed" if is_installed(library) else lacking
    for extra, module, use in (("server", "uvicorn", "`serve`"), ("cluster", "distributed", "--scheduler")):
        found = bool(find_spec(module))
        yield extra, found, "installed" if found else f"{use} needs grader installed with its [{extra}] extra"


def _javascript(sandbox: Sandbox) -> Ability:
    program = Program(sandbox, {"v.js": "export const version = () => process.version;"}, None, node=True)
    try:
        return "javascript", True, f"Node {program.call('v.js', 'version', [], {}, Limits()).value} runs"
    except (SandboxError, Ended) as error:
        return "javascript", False, str(error)
    finally:
        program.close()
