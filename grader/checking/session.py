"""One pytest session, collected once and kept open for any number of submissions."""

import io
import linecache
import os
import signal
import sys
import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

import pytest
from _pytest.config import ConftestImportFailure, _prepareconfig

from grader.checking.cases import CourseFault
from grader.checking.plugin import Plugin
from grader.errors import UserError

COURSE_CPU_SECONDS = 60
_UNUSED_PLUGINS = (
    "cacheprovider doctest faulthandler junitxml pastebin stepwise threadexception unraisableexception"
)
_ENVIRONMENT = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "", "PYTEST_PLUGINS": ""}


class _Nowhere(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def quiet() -> Iterator[None]:
    """What checks and the reference print may be hidden, and would spoil JSON."""
    with redirect_stdout(_Nowhere()), redirect_stderr(_Nowhere()):
        yield


@contextmanager
def watchdog() -> Iterator[None]:
    """Checks and the reference run in this process, so only a signal can end their endless loop."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGVTALRM, _stuck)
    signal.setitimer(signal.ITIMER_VIRTUAL, COURSE_CPU_SECONDS, 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _stuck(*_: object) -> None:
    raise CourseFault(f"the checks or the reference ran for more than {COURSE_CPU_SECONDS} seconds")


class Session:
    def __init__(self, root: Path, files: Sequence[Path], plugin: Plugin) -> None:
        """Raises UserError for every file that can't be collected."""
        self.root = root
        self._patches = pytest.MonkeyPatch()
        self._known_modules = set(sys.modules)
        self._config: pytest.Config | None = None
        # So that checks can import a module that lies beside them.
        self._patches.setattr(sys, "path", [*sys.path, *{str(file.parent) for file in files}])
        arguments = [f"--rootdir={root}", f"--confcutdir={root}", "-c", os.devnull, "--import-mode=importlib"]
        arguments += [
            "--capture=no",
            "--tb=no",
            "-W",
            "ignore",
            *(f"-pno:{name}" for name in _UNUSED_PLUGINS.split()),
        ]
        with quiet(), pytest.MonkeyPatch.context() as patches:
            # A cached check is told from an edited one only by its size and its time to the second.
            patches.setattr(sys, "dont_write_bytecode", True)
            patches.setattr(sys, "pycache_prefix", None)
            for name, value in _ENVIRONMENT.items():
                patches.setenv(name, value)
            try:
                self.items = self._collect([*arguments, *map(str, files)], plugin)
            except ConftestImportFailure as failure:
                plugin.problems.append((failure.path, failure))
            except pytest.UsageError as error:
                if not plugin.problems:
                    plugin.problems.append((root, error))
        if plugin.problems:
            self.close()
            raise UserError(*dict.fromkeys(self._explain(*problem) for problem in plugin.problems))

    def _collect(self, arguments: list[str], plugin: Plugin) -> list[pytest.Item]:
        # pytest.main() would do these four steps too, but can't return with the session still open.
        config = self._config = _prepareconfig(arguments, [plugin])
        session = pytest.Session.from_config(config)
        config._do_configure()
        config.hook.pytest_sessionstart(session=session)
        return list(session.perform_collect())

    def _explain(self, path: Path, error: Any) -> str:
        while error.__cause__:
            error = error.__cause__
        steps = [(step.filename, step.lineno) for step in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            steps.append((error.filename or "", error.lineno))
        inside = [step for step in steps if Path(step[0]).parent in (path, path.parent, self.root)]
        file, line = inside[-1] if inside else (str(path), 1)
        name = Path(os.path.relpath(file, self.root)).as_posix()
        fix = "fix this check file"
        if isinstance(error, ImportError) and (self.root / "reference" / f"{error.name}.py").exists():
            fix = "call functions through the `student` and `reference` fixtures instead"
        return f"{name}:{line}: {type(error).__name__}: {getattr(error, 'msg', error)}; {fix}"

    def close(self) -> None:
        if self._config:
            with quiet():
                self._config._ensure_unconfigure()
        self._config = None
        self._patches.undo()
        linecache.clearcache()  # a check may be edited before it is next collected
        # pytest would find these again by name, even for another course.
        for name in sys.modules.keys() - self._known_modules:
            module = sys.modules[name]
            places = [getattr(module, "__file__", None), name.partition(".")[0] in ("exercises", "conftest")]
            if places[1] or str(places[0]).startswith(str(self.root / "exercises")):
                del sys.modules[name]
