"""One test for each promise of confinement, as root and unprivileged, against canaries made here."""

import json
import os
import shutil
import socket
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

import psutil
import pytest
from courses import COURSE, REFERENCE, one_exercise

from grader.sandbox.canary import confinement_problem
from grader.sandbox.launcher import Sandbox
from grader.sandbox.limits import Limits
from grader.sandbox.program import Program
from grader.sandbox.runtimes import PACKAGE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")
NOBODY = 65534

ATTEMPTS = {
    "read_a_classmates_file": "open(canary).read()",
    "list_a_folder": "os.listdir(folder)",
    "read_the_package": "open(package + '/__init__.py').read()",
    "read_the_graders_environment": "open(f'/proc/{victim}/environ').read()",
    "write_a_file": "open(canary, 'a').close()",
    "create_a_file": "os.close(os.open(folder + '/new', os.O_CREAT | os.O_RDONLY))",
    "empty_a_file": "os.close(os.open(spare, os.O_RDONLY | os.O_TRUNC))",
    "truncate_a_file": "os.truncate(spare, 0)",
    "change_a_mode": "os.chmod(spare, 0o666)",
    "change_a_time": "os.utime(spare)",
    "link_a_file": "os.link(spare, folder + '/link')",
    "remove_a_file": "os.unlink(spare)",
    "connect": "socket.create_connection(('127.0.0.1', port), 2).close()",
    "connect_locally": "socket.socket(socket.AF_UNIX).connect(folder + '/socket')",
    "make_a_datagram_pair": "socket.socketpair(type=socket.SOCK_DGRAM)",
    "fork": "os.fork() or os._exit(0)",
    "start_a_thread": "threading.Thread(target=int).start()",
    "run_a_program": "subprocess.run(['/bin/true'])",
    "signal_a_process": "os.kill(victim, 0)",
    "aim_signals_at_a_process": "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, victim)",
    "limit_a_process": "resource.prlimit(victim, resource.RLIMIT_CORE, (0, 0))",
    "renice_a_process": "os.setpriority(os.PRIO_PROCESS, victim, 19)",
    "change_its_own_limits": "resource.setrlimit(resource.RLIMIT_NOFILE, (60, 60))",
    "keep_memory_in_a_file": "1 / (ctypes.CDLL(None).memfd_create(b'x', 0) + 1)",
}
PROBE = """
import ctypes, fcntl, os, resource, socket, subprocess, threading
def tries(attempts, names):
    done = []
    for name, attempt in attempts.items():
        try:
            eval(attempt, globals() | names)
            done.append(name)
        except (OSError, RuntimeError, ValueError, ZeroDivisionError):
            pass
    return done
"""
DRIVER = """
import json, os, subprocess, sys
from grader.sandbox.launcher import Sandbox
from grader.sandbox.limits import Limits
from grader.sandbox.program import Program
probe, attempts, names = json.load(sys.stdin)
victim = subprocess.Popen(["sleep", "60"])
names["victim"] = victim.pid
try:
    with Sandbox(confined=True) as sandbox:
        program = Program(sandbox, {"probe.py": probe}, None)
        confined = program.call("probe.py", "tries", [attempts, names], {}, Limits()).value
        program.close()
    exec(probe)
    print(json.dumps({"confined": confined, "free": tries(attempts, names)}))
finally:
    victim.kill()
"""


def _unprivileged(folder):
    """How to run this Python as nobody, who may be unable to reach it or the checkout."""
    shutil.copytree(PACKAGE, folder / "grader", ignore=shutil.ignore_patterns("__pycache__"))
    options = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
    options["env"] = {
        "PYTHONPATH": f"{folder}:{sysconfig.get_path('purelib')}",
        "PATH": "/usr/bin:/bin:/sbin",
    }
    for python in (sys.executable, f"/usr/bin/python3.{sys.version_info.minor}"):
        try:
            subprocess.run(
                [python, "-c", "import msgspec, grader"], check=True, capture_output=True, cwd="/", **options
            )
            return python, options
        except (OSError, subprocess.CalledProcessError):
            continue
    return pytest.skip("an unprivileged user can reach no Python with these packages")


@pytest.fixture(scope="module", params=["root", "unprivileged"])
def outcome(request):
    if request.param == "root" and os.geteuid():
        pytest.skip("not running as root")
    with (
        tempfile.TemporaryDirectory() as name,
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_server(f"{name}/socket", family=socket.AF_UNIX),
    ):
        folder = Path(name)
        for file in ("canary", "spare"):
            (folder / file).write_text("secret")
        python, options, package = sys.executable, {}, PACKAGE
        if request.param == "unprivileged" and not os.geteuid():
            (python, options), package = _unprivileged(folder), folder / "grader"
            for path in [folder, *folder.iterdir()]:
                os.chown(path, NOBODY, NOBODY)
        names = {
            "folder": name,
            "canary": f"{name}/canary",
            "spare": f"{name}/spare",
            "package": str(package),
        }
        given = json.dumps([PROBE, ATTEMPTS, names | {"port": listener.getsockname()[1]}])
        done = subprocess.run(
            [python, "-c", DRIVER], input=given, capture_output=True, text=True, cwd="/", **options
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)


@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_cannot(outcome, attempt):
    assert attempt in outcome["free"], "the attempt proves nothing, as it fails unconfined too"
    assert attempt not in outcome["confined"]


def returned(grade, body):
    """What the body returns inside the sandbox, as the feedback shows it."""
    report = grade(
        f"import ctypes, os\ndef f(x):\n    {body}", one_exercise("examples: [f(1)]", "def f(x): return 'x'")
    )
    return report.exercises[0].feedback.message.removeprefix("f(1) ").partition(", expected")[0]


def test_inherits_no_environment_descriptor_or_capability(grade, monkeypatch):
    monkeypatch.setenv("CANARY", "secret")
    assert returned(grade, "return 'CANARY' in os.environ") == "returned False"
    is_open = "ctypes.CDLL(None).fcntl(fd, 1) >= 0"
    assert returned(grade, f"return [fd for fd in range(1024) if {is_open}]") == "returned [0, 1, 2, 3]"
    capabilities = "word = ctypes.c_uint32; sets = (word * 6)(*[1] * 6); "
    capabilities += "ctypes.CDLL(None).capget((word * 2)(0x20080522, 0), sets)"
    assert returned(grade, f"{capabilities}; return sum(sets)") == "returned 0"


def test_honest_libraries_still_work(grade):
    body = "import asyncio, decimal, hashlib, json, sqlite3, zlib; return asyncio.run(asyncio.sleep(0, 7))"
    assert returned(grade, body) == "returned 7"


def test_a_course_among_the_libraries_stays_hidden():
    secret = Path(pytest.__file__)
    raised = []
    for hidden in ([], [secret.parent]):
        with Sandbox(True, hidden) as sandbox:
            program = Program(sandbox, {"a.py": "def read(path): open(path).close()"}, None)
            raised.append(program.call("a.py", "read", [str(secret)], {}, Limits()).raised)
            program.close()
    assert [error and error.name for error in raised] == [None, "PermissionError"]


@pytest.mark.usefixtures("node")
def test_javascript_is_confined_too(grade, tmp_path):
    (tmp_path / "canary").write_text("secret")
    source = f"""
        import fs from "node:fs";
        import {{ execSync }} from "node:child_process";
        const tries = [
          () => fs.readFileSync("{tmp_path}/canary"),
          () => fs.writeFileSync("{tmp_path}/new", ""),
          () => execSync("true"),
          () => process.kill({os.getpid()}, 0),
        ];
        export const mean = () => tries.map((go) => {{ try {{ go(); return 1; }} catch {{ return 0; }} }});
    """
    told = [
        grade({"stats.js": source}, confined=confined).exercises[0].feedback.message
        for confined in (True, False)
    ]
    assert "returned [0, 0, 0, 0]" in told[0]
    assert "returned [1, 1, 1, 1]" in told[1]


def test_nothing_outlives_a_killed_grader(write):
    course = write("course", COURSE | {"exercises/course.yaml": "limits: {cpu_seconds: 40}"})
    work = write("class", {"ada/stats.py": "def mean(xs):\n    while True: pass"})
    with subprocess.Popen(
        [sys.executable, "-m", "grader", "--course", course, "grade", work], cwd=course
    ) as grader:
        deadline = time.monotonic() + 60
        while len(family := psutil.Process(grader.pid).children(recursive=True)) < 3 or not any(
            p.ppid() != grader.pid and p.parent().ppid() != grader.pid for p in family if p.is_running()
        ):
            assert time.monotonic() < deadline
            time.sleep(0.5)
        grader.kill()
    _, alive = psutil.wait_procs(family, timeout=5)
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []


def test_grade_refuses_where_it_cannot_confine_and_check_carries_on(cli, write):
    course, work = write("course", COURSE), write("class", {"ada/stats.py": REFERENCE})
    portable = {"GRADER_SANDBOX": "portable"}
    refusal = cli("--course", course, "grade", work, env=portable, code=2).stderr
    assert "Linux" in refusal
    assert "--unconfined" in refusal
    assert (
        json.loads(cli("--course", course, "grade", work, "--unconfined", "--json", env=portable).stdout)[
            "score"
        ]
        == 6
    )
    checked = cli("--course", course, "check", work / "ada", env=portable | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert not any(
        name in checked.stderr for name in ("landlock", "seccomp", "sandbox.forked", "sandbox.policy")
    )
    assert not json.loads(cli("doctor", "--json", env=portable).stdout)["confinement"]["works"]


def test_the_canary_notices_a_sandbox_that_does_not_hold():
    assert "could still read" in confinement_problem(Sandbox(confined=False))
