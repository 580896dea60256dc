"""What runs inside a grading process."""

import multiprocessing
import os
import signal
import threading
import time
from contextlib import suppress
from multiprocessing.queues import SimpleQueue
from typing import NamedTuple

from grader.course.model import Course
from grader.grading.confinement import insist, sandbox_for
from grader.grading.path import Grader
from grader.results import Report
from grader.submission import Submission


class Job(NamedTuple):
    submission: Submission
    exercises: tuple[str, ...]
    key: int = 0
    """The caller's own number for it."""


class Graded(NamedTuple):
    reports: list[Report | None]
    seconds: float


class Setup(NamedTuple):
    """What a worker is to grade, and how."""

    course: Course
    exercises: tuple[str, ...]
    confined: bool


def warm_grader(setup: Setup) -> Grader:
    """With the checks collected and confinement proven. Raises UserError."""
    grader = Grader(setup.course, sandbox_for(setup.course, setup.confined))
    try:
        if code := [exercise for exercise in setup.course.select(setup.exercises) if exercise.functions]:
            grader.checker(code)
            insist(grader.sandbox)
    except BaseException:
        grader.__exit__()
        raise
    return grader


def grade_with(grader: Grader, jobs: list[Job], hurried: bool = False) -> Graded:
    began, by_id = time.monotonic(), grader.course.by_id
    reports = [
        grader.try_grade(job.submission, [by_id[name] for name in job.exercises], hurried) for job in jobs
    ]
    return Graded(reports, time.monotonic() - began)


_grader: Grader


def start(inherited: Grader | Setup, nice: bool, cores: "SimpleQueue[int] | None") -> None:
    """A forked worker inherits its parent's collected checks; a spawned one collects its own."""
    global _grader
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_follow_parent, daemon=True).start()
    if cores:
        # A worker and its child take turns, and waking each other across cores costs more than most calls.
        os.sched_setaffinity(0, {cores.get()})
        with suppress(OSError):  # nor need either interrupt the other, as each is about to wait
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    if nice and hasattr(os, "nice"):
        os.nice(19)
    _grader = inherited if isinstance(inherited, Grader) else warm_grader(inherited)


def _follow_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def grade(jobs: list[Job], hurried: bool = False) -> Graded:
    return grade_with(_grader, jobs, hurried)
