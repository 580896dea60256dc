"""The server's life: starting, being killed, losing workers, and the course changing under it."""

import signal

import psutil
from server.hosting import LOOP, RIGHT, WRONG, course_files, until

SLEEP = "import time\ndef double(x):\n    time.sleep(999)\n"
LATE = """attempts: 2
deadlines: [{due: "2020-01-01 12:00+00:00", penalty_per_day: 10%, max_penalty: 25%}]
"""


def test_what_was_acknowledged_survives_a_kill_and_limits_do_too(hosted):
    host = hosted(LATE + "limits: {cpu_seconds: 0.5}", "--only", "one")
    token, looper = host.enroll(), host.enroll()
    assert host.upload(token, WRONG)[1]["attempts_left"] == 1
    looping, last = host.upload(looper, LOOP)[1], host.upload(token, Date="Mon, 1 Jan 2001 00:00:00 GMT")[1]
    workers = host.workers()
    host.stop(signal.SIGKILL)
    with host.book() as book:
        assert book.submissions.outstanding(["one/double"])
    host.start()
    marks = host.marks(token, last)
    assert (marks["score"], marks["exercises"][0]["raw_score"], marks["withheld"]) == (3, 4, [])
    assert host.marks(looper, looping)["exercises"][0]["verdict"] == "timeout"
    status, refusal = host.upload(token, RIGHT + "# again")
    assert status == 403 and "all your attempts" in refusal["error"]
    assert host.upload(token)[1] == last | {"repeat": True}
    assert not any(w.is_running() and w.status() != psutil.STATUS_ZOMBIE for w in workers)


def test_endless_calls_hold_nobody_up_nor_a_stop(hosted):
    host = hosted("limits: {wall_seconds: 600, cpu_seconds: 600}")
    stuck = [(token, host.upload(token, SLEEP)[1]) for token in (host.enroll(), host.enroll())]
    token = host.enroll()
    assert host.marks(token, host.upload(token)[1])["score"] == 4
    assert not any(host.outcome(*each, wait=0)["graded"] for each in stuck)
    workers = host.workers()
    assert host.stop(signal.SIGINT) == 0
    assert workers and not any(worker.is_running() for worker in workers)


def test_a_lost_worker_is_replaced_but_not_for_ever(hosted):
    deadly = """
        import os

        def test_deadly(student):
            if student.double(7) == 21:
                os._exit(1)
    """
    files = {"exercises/one/test_double.py": deadly}
    host = hosted(files=files)
    token = host.enroll()
    marks = host.marks(token, host.upload(token, WRONG)[1])
    assert marks["pending"] and marks["exercises"][0]["verdict"] == "grader_fault"
    assert host.log.count("failed") == 3
    assert host.marks(token, host.upload(token)[1])["score"] == 4


def test_an_edited_course_is_loaded_again_and_runs_get_its_digest(hosted):
    host = hosted()
    early, token = host.enroll("early"), host.enroll("ada")
    before = host.upload(early)[1]
    host.marks(early, before)
    spec = host.root / "exercises/one/double.yaml"
    text = spec.read_text("utf-8")
    spec.write_text(text + "hnits: []\n", "utf-8")
    status, receipt = host.upload(token)
    until(lambda: "hnits" in host.log)
    assert status == 201 and not host.outcome(token, receipt, wait=0)["graded"]
    spec.write_text(text.replace("points: 4", "points: 6"), "utf-8")
    assert host.marks(token, receipt)["score"] == 6
    with host.book() as book:
        assert [task.student for task in book.submissions.outstanding(["one/double"])] == ["early"]
        runs = book.submissions.runs(book.submissions.attempts("ada")[0].submission)
        assert sorted((run.exercise, run.digest) for run in runs) == sorted(book.course.digests.items())


def test_it_will_not_start_unconfined_or_on_a_busy_port(shared, cli, write, tmp_path):
    serve = ("--course", write("course", course_files()), "serve", "--jobs", "1", "--port", shared.port)
    assert "--unconfined" in cli(*serve, env={"GRADER_SANDBOX": "portable"}, code=2).stderr
    assert f"port {shared.port} is in use" in cli(*serve, code=2).stderr
    assert not (tmp_path / "gradebook.db").exists()


def test_without_the_extra_it_says_what_to_install(cli, write):
    absent = write("site", {"sitecustomize.py": "import sys\nsys.modules['uvicorn'] = None\n"})
    assert "pip install starlette uvicorn" in cli("serve", env={"PYTHONPATH": str(absent)}, code=2).stderr
