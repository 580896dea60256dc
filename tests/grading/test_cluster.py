"""A real Dask scheduler and real workers, on loopback."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack

import psutil
import pytest
from courses import COURSE, right_but

pytestmark = pytest.mark.usefixtures("linux")
DASK = [sys.executable, "-m", "dask"]
WORK = [
    "import time\ndef mean(xs):\n    time.sleep(0.005)\n    return sum(xs) / len(xs)",
    "def variance(xs): return sum((x - mean(xs)) ** 2 for x in xs) / (len(xs) - 1)",
    "def cross_entropy(probs, index): return -math.log2(probs[index])",
]


def wait_for(condition):
    deadline = time.monotonic() + 100
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@pytest.fixture
def cluster(tmp_path):
    """Starts this many workers, and gives the scheduler's address and the workers' processes."""
    with ExitStack() as stack:

        def start(*arguments, env=()):
            options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "cwd": tmp_path}
            own = os.environ | {"TMPDIR": str(tmp_path)} | dict(env)
            process = subprocess.Popen([*DASK, *arguments, "--host", "127.0.0.1"], env=own, **options)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        def cluster(workers, env=()):
            file = tmp_path / "scheduler.json"
            quiet = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", file]
            start("scheduler", "--port", "0", *quiet)
            processes = [
                start("worker", "--nthreads=1", "--no-nanny", *quiet, env=env) for _ in range(workers)
            ]
            wait_for(lambda: file.exists() and file.read_text().endswith("}"))
            return json.loads(file.read_text())["address"], processes

        yield cluster


def test_a_worker_is_killed_midway_and_the_marks_are_those_of_a_local_run(cluster, cli, write, tmp_path):
    address, workers = cluster(2)
    files = {f"s{n}/stats.py": right_but(f"{WORK[0]}\n{WORK[n % 3]}\n# {n}") for n in range(60)}
    grade = ["--course", write("course", COURSE), "grade", write("class", files), "--json"]
    local = cli(*grade, "--gradebook", "local.db").stdout
    command = [sys.executable, "-m", "grader", *grade, "--scheduler", address]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as grading:
        candidates = [psutil.Process(worker.pid) for worker in workers]
        # Whichever is first to have a zygote, and a child at work.
        victim = wait_for(lambda: next((p for p in candidates if p.children(recursive=True)[1:]), None))
        time.sleep(0.2)
        assert grading.poll() is None
        victim.kill()
        remote, _ = grading.communicate(timeout=100)
    assert grading.returncode == 0
    assert remote == local and len(local.splitlines()) == 60


def test_a_worker_that_cannot_confine_grades_nothing(cluster, cli, write):
    address, _ = cluster(1, {"GRADER_SANDBOX": "portable"})
    course, work = write("course", COURSE), write("class", {"ada/stats.py": right_but("")})
    assert (
        "can't be confined" in cli("--course", course, "grade", work, "--scheduler", address, code=2).stderr
    )
