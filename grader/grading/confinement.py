"""Chooses where code runs: other people's only when confinement is proven, your own wherever it can."""

from contextlib import suppress

from grader.course.model import Course
from grader.errors import UserError
from grader.sandbox.canary import confinement_problem
from grader.sandbox.launcher import Sandbox
from grader.sandbox.runtimes import SandboxError


def sandbox_for(course: Course, confined: bool) -> Sandbox:
    """Not yet proven. It starts warming now, so do other slow work before the proof."""
    sandbox = Sandbox(confined, [course.root / part for part in ("exercises", "reference", "quizzes")])
    if confined:
        with suppress(SandboxError):  # the proof will say so
            sandbox.warm()
    return sandbox


def insist(sandbox: Sandbox) -> None:
    if sandbox.confined and (problem := confinement_problem(sandbox)):
        sandbox.close()
        raise UserError(
            f"Student code can't be confined on this machine: {problem}.",
            "Use a Linux machine (kernel 5.13 or later, with Landlock and libseccomp), "
            "or pass --unconfined to run it with all your rights.",
        )


def can_confine(course: Course) -> bool:
    with sandbox_for(course, confined=True) as sandbox:
        return not confinement_problem(sandbox)


def fall_back(sandbox: Sandbox) -> None:
    if confinement_problem(sandbox):
        sandbox.close()
        sandbox.confined = False
