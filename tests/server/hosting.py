"""A small course with a marker in every hidden place, and a real server process for it."""

import http.client
import json
import subprocess
import sys
import time
from contextlib import closing

import psutil

from grader.course.load import load_course
from grader.gradebook.book import Gradebook
from grader.intake.roster import Student
from grader.server.parcel import pack_zip
from grader.submission import Submission

MARKERS = (
    "SECRET",  # in the sources, a hidden argument, the rubric and the keys
    "731917",  # a hidden case's argument
    "1463834",  # its expected value
    "640213",  # a pytest check's argument
    "1280426",
    "918273",  # a graded key
)
RIGHT = "def double(x):\n    return x + x\n"
WRONG = "def double(x):\n    return x * 3\n"
LOOP = "def double(x):\n    while True:\n        pass\n"


def course_files(settings=""):
    return {
        "exercises/course.yaml": f"id: demo\ntitle: Demo\n{settings}",
        "exercises/one/double.yaml": """
            title: Double
            file: one.py
            points: 4
            prompt: Double it.
            functions: ["double(x)"]
            examples: ["double(2)", "double(5)"]
            cases:
              - {label: Large numbers, calls: ["double(731917)"]}
              - {label: Text, calls: ["double('SECRET-case')"]}
            checks: test_double.py
        """,
        "exercises/one/test_double.py": '''
            import pytest

            @pytest.mark.parametrize("x", [640213, "SECRET-parameter"])
            def test_twice(student, reference, x):
                """Is the value twice"""
                print("SECRET-printed")
                assert student.double(x) == reference.double(x), "SECRET-assertion"
        ''',
        "reference/one.py": "def double(x):\n    SECRET_reference = 2\n    return x * SECRET_reference\n",
        "reference/mistakes/one/double/triples.py": '''
            """That is three times the value."""

            def double(x):
                SECRET_mistake = 3
                return x * SECRET_mistake
        ''',
        "quizzes/exam.yaml": """
            title: Exam
            graded: true
            questions:
              - {id: q1, type: number, prompt: "Which number?", answer: "918273"}
              - {id: q2, type: expression, prompt: "Which formula?", answer: "918273*x"}
        """,
    }


def zipped(source=RIGHT, course="demo", **others):
    return pack_zip(Submission("", {"one.py": source.encode(), **others}), course)


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


class Host:
    def __init__(self, root, *options):
        self.root, self.options, self.port = root, options, 0
        self.gradebook, self.log_path = root.parent / "gradebook.db", root.parent / "server.log"
        self.replies = []
        self.enrolled = 0

    def book(self):
        return Gradebook.open(self.gradebook, load_course(self.root), create=True)

    def enroll(self, student=None):
        self.enrolled += 1
        student = student or f"s{self.enrolled}"
        with self.book() as book:
            book.students.enroll([Student(student, "", ())])
            return book.students.issue_tokens([student])[student]

    def start(self):
        command = [sys.executable, "-m", "grader", "--course", self.root, "serve", "--jobs", "1"]
        command += ["--port", str(self.port), "--gradebook", self.gradebook, *self.options]
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, encoding="utf-8")
        line = self.process.stdout.readline()
        assert line.startswith("Listening on http://127.0.0.1:"), self.log
        self.url = line.split()[-1]
        self.port = int(self.url.rpartition(":")[2])
        return self

    @property
    def log(self):
        return self.log_path.read_text("utf-8")

    def workers(self):
        children = psutil.Process(self.process.pid).children()
        return [child for child in children if "resource_tracker" not in " ".join(child.cmdline())]

    def stop(self, signal=15):
        self.process.send_signal(signal)
        self.process.communicate(timeout=30)
        assert "Traceback" not in self.log, self.log
        return self.process.returncode

    def ask(self, token, path="/v1/submissions", body=None, **headers):
        """The status and the JSON of one request."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            headers["Authorization"] = f"Bearer {token}"
            connection.request("GET" if body is None else "POST", path, body, headers)
            with connection.getresponse() as response:
                text = response.read().decode()
                self.replies.append(f"{response.headers}{text}")
                return response.status, json.loads(text)

    def upload(self, token, source=RIGHT, **headers):
        return self.ask(token, body=zipped(source), **headers)

    def outcome(self, token, receipt, wait=20):
        return self.ask(token, f"/v1/submissions/{receipt['receipt']}?wait={wait}")[1]

    def marks(self, token, receipt):
        return until(lambda: self.outcome(token, receipt)["marks"])
