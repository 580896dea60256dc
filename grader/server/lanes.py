"""Grades uploads as they come. Slow ones move to a second lane, where they hold nobody else up."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple, TypeVar

from grader.errors import UserError
from grader.gradebook.submissions import Task
from grader.grading.pool import Job, LocalWorkers, Setup
from grader.results import Report, Verdict, unchecked
from grader.server.edition import CourseChanged, Edition, stamp_of
from grader.server.ledger import Desk

T = TypeVar("T")

MOST_TRIES = 3
WATCH_SECONDS = 1.0
PAUSE_SECONDS = 5.0
LOST = "Grading broke off, through no fault of yours. The mark waits until it has been graded again."

log = logging.getLogger(__name__)


class _Ticket(NamedTuple):
    task: Task
    done: asyncio.Event
    failures: int = 0


class Lanes:
    def __init__(self, edition: Edition, size: int, confined: bool) -> None:
        """Raises UserError for checks that can't be collected or confinement that doesn't hold."""
        self.size, self.confined = size, confined
        self._workers: dict[bool, LocalWorkers] = {}
        self._queues: dict[bool, asyncio.Queue[_Ticket]] = {True: asyncio.Queue(), False: asyncio.Queue()}
        """Both by whether the lane is the hurried one."""
        self._tickets: dict[int, _Ticket] = {}
        # Two for each hurried worker, so that it needn't idle while its last result is stored.
        self._places = (True, True, False) * size
        self._threads = ThreadPoolExecutor(len(self._places) + 1)
        self._starting = threading.Lock()  # starting workers uses pytest's global state
        self._start_workers(edition)

    def _start_workers(self, edition: Edition) -> None:
        setup = Setup(edition.course, tuple(exercise.id for exercise in edition.exercises), self.confined)
        try:
            for hurried in (True, False):
                self._workers[hurried] = LocalWorkers(setup, self.size, nice=not hurried)
        except BaseException:
            self._stop_workers()
            raise
        self.edition = edition

    def _stop_workers(self) -> None:
        while self._workers:
            self._workers.popitem()[1].close()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._starting:
            self._stop_workers()

    def add(self, task: Task) -> None:
        if task.submission not in self._tickets:
            ticket = self._tickets[task.submission] = _Ticket(task, asyncio.Event())
            self._queues[True].put_nowait(ticket)

    async def wait(self, submission: int, seconds: float) -> None:
        if ticket := self._tickets.get(submission):
            with suppress(TimeoutError):
                await asyncio.wait_for(ticket.done.wait(), seconds)

    def release(self) -> None:
        """Forgets the queues and ends every wait. The gradebook still knows what is ungraded."""
        self._queues = {hurried: asyncio.Queue() for hurried in self._queues}
        while self._tickets:
            self._tickets.popitem()[1].done.set()

    async def run(self, reader: Desk, writer: Desk) -> None:
        """Until it is cancelled. Starts afresh whenever the course is edited."""
        while True:
            self.release()
            for task in await reader.ask(self.edition, lambda ledger: sorted(ledger.uploads.ungraded())):
                self.add(task)
            try:
                async with asyncio.TaskGroup() as group:
                    group.create_task(self._watch())
                    for hurried in self._places:
                        group.create_task(self._work(hurried, reader, writer))
            except* CourseChanged:
                await self._reload()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            await asyncio.to_thread(self.edition.insist_unchanged)

    async def _reload(self) -> None:
        root, tried = self.edition.course.root, None
        while True:
            if (stamp := await asyncio.to_thread(stamp_of, root)) != tried:
                tried = stamp
                try:
                    await self._in_thread(self._restart)
                except (UserError, OSError) as error:
                    log.error("%s\nUploads are still taken, and will be graded once that is fixed.", error)
                else:
                    log.info("The course changed and was loaded again. `grader regrade` updates older marks.")
                    return
            await asyncio.sleep(WATCH_SECONDS)

    def _restart(self) -> None:
        old = self.edition.course
        edition = Edition.load(old.root, self.edition.only)
        if edition.course.id != old.id:
            raise UserError(f'exercises/course.yaml: the gradebook is for "{old.id}"; put that id back')
        with self._starting:
            self._stop_workers()
            self._start_workers(edition)

    async def _work(self, hurried: bool, reader: Desk, writer: Desk) -> None:
        while True:
            ticket = await self._queues[hurried].get()
            try:
                await self._handle(ticket, hurried, reader, writer)
            except UserError as error:  # the gradebook is locked, or its disk is full
                log.error("%s", error)
                await asyncio.sleep(PAUSE_SECONDS)
                self._queues[hurried].put_nowait(ticket)

    async def _handle(self, ticket: _Ticket, hurried: bool, reader: Desk, writer: Desk) -> None:
        edition, task = self.edition, ticket.task
        exercises = [edition.course.by_id[name] for name in task.exercises if name in edition.course.by_id]
        work = await reader.ask(edition, lambda ledger: ledger.uploads.load(task.submission))
        job = Job(work, tuple(exercise.id for exercise in exercises))
        try:
            report = await self._in_thread(lambda: self._grade(job, hurried))
        except Exception as error:  # a lost worker, or a fault that must not stop the others' grading
            log.error("Grading the work of %s failed: %r", task.student, error)
            ticket, report = ticket._replace(failures=ticket.failures + 1), None
            if ticket.failures >= MOST_TRIES:
                faults = (unchecked(e.id, e.points, Verdict.GRADER_FAULT, LOST) for e in exercises)
                report = Report(task.student, tuple(faults))
        if report is None:
            self._queues[False].put_nowait(ticket)
            return
        await writer.ask(edition, lambda ledger: ledger.record(task.submission, report, self.confined))
        if any(result.verdict is Verdict.GRADER_FAULT for result in report.exercises):
            log.error("The work of %s met a fault; see `grader report`, then `grader regrade`.", task.student)
        self._tickets.pop(task.submission, None)
        ticket.done.set()

    def _grade(self, job: Job, hurried: bool) -> Report | None:
        with self._starting:  # lost workers are replaced here
            graded = self._workers[hurried].submit([job], hurried)
        return graded.result().reports[0]

    async def _in_thread(self, blocking: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._threads.submit(blocking))
