"""Workers on a Dask cluster. The course and the submissions travel with the job."""

import hashlib
import io
import tempfile
import threading
import zipfile
from concurrent.futures import BrokenExecutor, Future
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from grader import __version__
from grader.course.load import load_course
from grader.course.model import Course
from grader.errors import UserError
from grader.grading.path import Grader
from grader.grading.worker import Graded, Job, Setup, grade_with, warm_grader

_CONNECT_SECONDS = 10
_WAIT_FOR_WORKER_SECONDS = 60
_Terms = tuple[str, tuple[str, ...], bool]
"""The course's digest, the exercises, and whether to confine."""


class ClusterWorkers:
    def __init__(self, setup: Setup, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise UserError("--scheduler needs Dask; run `pip install distributed`") from None
        try:
            self._client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise UserError(f"no scheduler at {address} ({error}); start one with `dask scheduler`") from None
        try:
            self._client.wait_for_workers(1, timeout=_WAIT_FOR_WORKER_SECONDS)
        except TimeoutError:
            self.close()
            raise UserError(f"the scheduler has no worker; start some with `dask worker {address}`") from None
        self.size = len(self._client.nthreads())
        packed = _pack(setup.course)
        self._terms = (hashlib.sha256(packed).hexdigest(), setup.exercises, setup.confined)
        # The result of a task, unlike scattered data, can be made again when its worker is lost.
        self._packed = self._client.submit(bytes, packed)
        self._executor = self._client.get_executor(pure=False)

    def submit(self, jobs: list[Job], hurried: bool = False) -> Future[Graded]:
        outcome: Future[Graded] = Future()

        def settle(task: Future[Graded]) -> None:
            try:
                outcome.set_result(task.result())
            except UserError as error:
                outcome.set_exception(error)
            except BaseException as error:  # the scheduler went away, or gave up on a batch
                outcome.set_exception(BrokenExecutor(repr(error)))

        self._executor.submit(
            _grade, self._packed, _Parcel(__version__, self._terms, jobs)
        ).add_done_callback(settle)
        return outcome

    def close(self) -> None:
        self._client.close()


class _Parcel:
    """Dask would look through a plain list for tasks and keys, and a student may be named like one."""

    def __init__(self, version: str, terms: _Terms, jobs: list[Job]) -> None:
        self.version, self.terms, self.jobs = version, terms, jobs


def _pack(course: Course) -> bytes:
    paths = [
        path for part in ("exercises", "reference", "quizzes") for path in (course.root / part).rglob("*")
    ]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted([*paths, course.root / "conftest.py"]):
            if path.is_file() and path.suffix != ".pyc":
                archive.writestr(zipfile.ZipInfo(path.relative_to(course.root).as_posix()), path.read_bytes())
    return packed.getvalue()


# One pytest session can't serve two threads, so a worker process grades one batch at a time.
_turn = threading.Lock()
_resources = ExitStack()
_warm: dict[_Terms, Grader] = {}


def _grade(packed: bytes, parcel: _Parcel) -> Graded:
    if parcel.version != __version__:
        raise UserError(
            f"a worker has grader {__version__}, not {parcel.version}; install the same version everywhere"
        )
    with _turn:
        if parcel.terms not in _warm:
            _warm.clear()
            _resources.close()
            root = Path(_resources.enter_context(tempfile.TemporaryDirectory(prefix="grader-course-")))
            zipfile.ZipFile(io.BytesIO(packed)).extractall(root)
            setup = Setup(load_course(root), *parcel.terms[1:])
            _warm[parcel.terms] = _resources.enter_context(warm_grader(setup))
        return grade_with(_warm[parcel.terms], parcel.jobs)
