"""Fixtures that every test may use: a private data folder, file trees, a grader and the real command."""

import os
import shutil
import subprocess
import sys
import textwrap

import pytest
from courses import COURSE
from hypothesis import settings

from grader.course.load import load_course
from grader.grading.confinement import fall_back, sandbox_for
from grader.grading.path import Grader
from grader.submission import Submission

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("GRADER_DATA_DIR", str(tmp_path_factory.mktemp("data")))


@pytest.fixture
def node():
    if not shutil.which("node"):
        pytest.skip("needs node on PATH")


@pytest.fixture
def linux():
    if sys.platform != "linux":
        pytest.skip("confinement needs Linux")


@pytest.fixture
def write(tmp_path):
    """write("course", {"a/b.py": text or bytes}) makes files under a folder of tmp_path, and returns it."""

    def write(folder, files):
        root = tmp_path / folder
        root.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            data = content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode()
            (root / name).write_bytes(data)
        return root

    return write


@pytest.fixture
def cli(tmp_path):
    """Runs `grader` as a real process in tmp_path, and insists on the exit code and on no traceback."""

    def cli(*args, code=0, cwd=tmp_path, env=None, input=""):
        done = subprocess.run(
            [sys.executable, "-m", "grader", *map(str, args)],
            cwd=cwd,
            env=os.environ | (env or {}),
            input=input,
            capture_output=True,
            encoding="utf-8",
            timeout=200,
        )
        assert "Traceback (most recent call last)" not in done.stderr, done.stderr
        assert code is None or done.returncode == code, done.stdout + done.stderr
        return done

    return cli


@pytest.fixture
def grade(write):
    """Grades work in this process. Text alone stands for the course's first file."""
    graders = {}

    def grade(work, course=COURSE, only=(), confined=True):
        key = repr(course), confined
        if key not in graders:
            for earlier in graders.values():
                earlier.close()
            loaded = load_course(write(f"course{len(graders)}", course))
            graders[key] = Grader(loaded, sandbox_for(loaded, confined))
            if confined:
                fall_back(graders[key].sandbox)
        grader = graders[key]
        files = work if isinstance(work, dict) else {grader.course.exercises[0].spec.file: work}
        data = {
            n: t if isinstance(t, bytes) else textwrap.dedent(t).lstrip("\n").encode()
            for n, t in files.items()
        }
        return grader.grade(Submission("someone", data), grader.course.select(only))

    yield grade
    for grader in graders.values():
        grader.__exit__()
