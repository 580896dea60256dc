"""Grades many submissions at once, on this machine's cores or on a cluster."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack
from itertools import cycle, islice
from typing import Protocol, Self

from grader.errors import UserError
from grader.grading import worker
from grader.grading.worker import Graded, Job, Setup
from grader.results import Report

__all__ = ["Job", "Pool", "Setup"]

# Submissions travel in batches of about this much work: enough to hide the cost of sending them,
# little enough to keep every worker busy to the end.
_BATCH_SECONDS = 0.1
_LARGEST_BATCH = 32


class Workers(Protocol):
    @property
    def size(self) -> int: ...

    def submit(self, jobs: list[Job], hurried: bool = False) -> Future[Graded]: ...

    def close(self) -> None: ...


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class LocalWorkers:
    def __init__(self, setup: Setup, size: int, nice: bool = False) -> None:
        """Raises UserError for checks that can't be collected or confinement that doesn't hold."""
        self.setup, self.size, self.nice = setup, size, nice
        self._start()

    def _start(self) -> None:
        with worker.warm_grader(self.setup) as grader:
            grader.sandbox.close()  # each worker starts a zygote of its own
            fork = sys.platform == "linux" and threading.active_count() == 1
            context = multiprocessing.get_context("fork" if fork else "spawn")
            cores = None
            if sys.platform == "linux" and self.size % core_count() == 0:  # so no core is favoured
                cores = context.SimpleQueue()
                for core in islice(cycle(os.sched_getaffinity(0)), self.size):
                    cores.put(core)
            arguments = (grader if fork else self.setup, self.nice, cores)
            self._executor = ProcessPoolExecutor(self.size, context, worker.start, arguments)
            gc.freeze()  # so that the workers' collections don't copy the pages that they share
            self._send([], False)  # forks them all now, while the checks are collected

    def submit(self, jobs: list[Job], hurried: bool = False) -> Future[Graded]:
        try:
            return self._send(jobs, hurried)
        except BrokenExecutor:
            self._start()
            return self._send(jobs, hurried)

    def _send(self, jobs: list[Job], hurried: bool) -> Future[Graded]:
        """This may start a worker, which must not meet Ctrl-C before it has learnt to ignore it."""
        with ExitStack() as stack:
            if sys.platform != "win32":
                before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
                stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
            return self._executor.submit(worker.grade, jobs, hurried)

    def close(self) -> None:
        # The executor would wait for work in hand, however long an endless loop makes that.
        for process in list((self._executor._processes or {}).values()):
            process.kill()
        self._executor.shutdown(cancel_futures=True)


class Pool:
    def __init__(self, setup: Setup, jobs: int | None = None, scheduler: str | None = None) -> None:
        self.workers: Workers
        if scheduler:
            from grader.grading.cluster import ClusterWorkers

            self.workers = ClusterWorkers(setup, scheduler)
        else:
            self.workers = LocalWorkers(setup, jobs or core_count())

    def grade(self, jobs: Iterable[Job]) -> Iterator[tuple[Job, Report]]:
        """In the order that they finish. Jobs are taken only as workers need them."""
        waiting, size = iter(jobs), 1
        running: dict[Future[Graded], list[Job]] = {}
        finished: list[tuple[Job, Report | None]] = []
        while True:
            while len(running) < 2 * self.workers.size and (batch := list(islice(waiting, size))):
                running[self.workers.submit(batch)] = batch
            yield from ((job, report) for job, report in finished if report)
            if not running:
                return
            finished = []
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                try:
                    reports, seconds = future.result()
                except BrokenExecutor:
                    raise UserError(
                        "A grading process was lost. Run the command again to carry on."
                    ) from None
                finished += zip(running.pop(future), reports, strict=True)
                size = max(
                    1, min(2 * size, _LARGEST_BATCH, int(_BATCH_SECONDS * len(reports) / (seconds + 1e-6)))
                )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.workers.close()
