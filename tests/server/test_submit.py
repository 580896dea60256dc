"""`grader submit`: the zip, the token, and servers that are down or misbehave."""

import json
import socket
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pexpect
import pytest
from server.hosting import RIGHT, WRONG, course_files

from grader.errors import UserError
from grader.server import client
from grader.server.client import Client, Unreachable
from grader.server.tokens import store_token, stored_token, token_path

ACCOUNT = {"student": "ada", "course": "demo", "exercises": ["one/double"]}
RECEIPT = {
    "receipt": "r\x1b[2J",
    "student": "ada",
    "submitted_at": "2027-01-01T00:00:00Z",
    "attempts_left": 1,
}


@pytest.fixture
def submit(cli, write):
    course, work = write("course", course_files()), write("work", {"one.py": RIGHT})
    return lambda *args, **options: cli("--course", course, "submit", *args, cwd=work, **options)


@pytest.fixture
def scripted():
    """A server that gives these replies in turn, None being a dropped connection, and lists the requests."""
    replies, requests = [], []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            requests.append(self.headers)
            if reply := replies.pop(0):
                self.send_response(reply[0])
                self.send_header("Location", "/elsewhere")
                self.end_headers()
                self.wfile.write(json.dumps(reply[1]).encode())

        do_POST = do_GET

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        yield f"http://127.0.0.1:{server.server_port}", replies, requests
        server.shutdown()
        thread.join()


def test_the_zip_is_graded_and_never_swept_into_the_next(submit, cli, write, tmp_path):
    work = write("work", {"one.py": WRONG, "gone.py": ""})
    assert "Wrote submission.zip" in submit().stdout
    (work / "old").mkdir()
    (work / "old/First.ZIP").write_bytes((work / "submission.zip").read_bytes())
    (work / "gone.py").unlink()
    write("work", {"one.py": RIGHT})
    assert json.loads(submit("--json").stdout)["files"] == ["one.py"]
    write("class", {"ada.zip": (work / "submission.zip").read_bytes()})
    marks = json.loads(cli("--course", tmp_path / "course", "grade", "class", "--json", "--jobs", 1).stdout)
    assert (marks["student"], marks["score"]) == ("ada", 4)


def test_the_zip_replaces_nothing_of_the_students(submit, tmp_path):
    with zipfile.ZipFile(mine := tmp_path / "work/submission.zip", "w") as archive:
        archive.writestr("essay.txt", "mine")
    before = mine.read_bytes()
    assert "--zip FILE" in submit(code=2).stderr
    submit("--zip", "one.py", code=2)
    assert mine.read_bytes() == before and (tmp_path / "work/one.py").read_text("utf-8") == RIGHT


def test_it_warns_of_what_would_lose_marks(shared, cli, write):
    cli("--course", shared.root, "handout", "work")
    work = write("work", {"quiz-exam.yaml": "_student: bob\n_asked: q1=a q2=b\nq1: 3\n"})
    told = cli("submit", "--server", shared.url, "--token", shared.enroll("eve"), cwd=work).stdout
    assert "one.py is not started" in told and "no answer to q2" in told
    assert 'taken as "bob", but you are "eve"' in told


def test_the_token_is_asked_for_unseen_and_kept_only_once_accepted(shared, submit, tmp_path):
    assert "doesn't know this token" in submit("--server", shared.url, input="wrong\n", code=2).stderr
    assert not token_path(shared.url).exists()
    store_token(shared.url, "replaced")
    token, arguments = shared.enroll(), ["-m", "grader", "submit", "--server", shared.url]
    with pexpect.spawn(
        sys.executable, arguments, cwd=tmp_path / "work", encoding="utf-8", timeout=60
    ) as child:
        child.expect("Your token for")
        child.waitnoecho()
        child.sendline(f" {token} ")
        shown = child.read()
    assert "Accepted" in shown and token not in shown
    assert stored_token(shared.url) == token and token_path(shared.url).stat().st_mode & 0o777 == 0o600
    assert stored_token("https://other.invalid") == ""
    token_path(shared.url).write_text('{"format": 2}', "utf-8")
    with pytest.raises(UserError, match="newer grader"):
        stored_token(shared.url)


def test_with_the_server_down_it_offers_the_zip(submit, tmp_path):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        server = ("--server", f"http://127.0.0.1:{unheard.getsockname()[1]}", "--token", "t")
        told = submit(*server, code=2).stderr
    assert "can't be reached" in told and "Nothing was handed in" in told and "--zip" in told
    submit(*server, "--zip")
    assert (tmp_path / "work/submission.zip").exists()


@pytest.mark.parametrize(
    "url",
    [
        "http://class.invalid",
        "http://localhost.invalid",
        "http://127.0.0.1.invalid",
        "http://127.0.0.1@class.invalid",
        "http://[2001:db8::1]",
        "class.invalid",
        "ftp://localhost",
        "https://class.invalid:99999",
        "https://class.invalid/a b",
        "",
    ],
)
def test_an_unsafe_address_is_refused_before_any_connection(url):
    with pytest.raises(UserError, match="https://"):
        Client(url)


def test_one_server_has_one_address():
    assert Client(" HTTPS://Class.invalid/stats/ ").url == "https://class.invalid/stats"
    assert Client("http://[::1]:8000").url == "http://[::1]:8000"


def test_no_redirect_is_followed_and_no_proxy_used(scripted, shared, monkeypatch):
    url, replies, requests = scripted
    replies.append((307, {}))
    with pytest.raises(Unreachable, match="redirects"):
        Client(url).sign_in("t")
    monkeypatch.setenv("http_proxy", url)
    monkeypatch.setenv("no_proxy", "")
    assert Client(shared.url).sign_in(shared.enroll()).course == "demo"
    assert len(requests) == 1


def test_a_dropped_upload_is_retried_under_one_key(scripted, monkeypatch):
    url, replies, requests = scripted
    monkeypatch.setattr(client, "RETRY_PAUSES", (0, 0))
    replies += [None, (502, ""), (201, RECEIPT), None, None, None]
    assert Client(url).upload(b"zip").attempts_left == 1
    assert len({headers["Idempotency-Key"] for headers in requests}) == 1
    with pytest.raises(Unreachable):
        Client(url).upload(b"zip")


def test_the_servers_words_stay_text_and_accepted_means_exit_0(scripted, submit):
    url, replies, _ = scripted
    replies += [(200, ACCOUNT), (201, RECEIPT), (200, {"graded": True, "text": "  ✓ a\x1b]0;title\x07"})]
    replies += [(200, ACCOUNT), (201, RECEIPT), (200, ["nonsense"])]
    replies += [(200, ACCOUNT), (403, {"error": "no\x1b[2J"})]
    shown = submit("--server", url, "--token", "t", env={"PYTHONIOENCODING": "ascii"}).stdout
    assert "r\\x1b[2J" in shown and "  + a\\x1b]0;title\\x07" in shown
    assert "No feedback yet" in submit("--server", url).stdout
    assert "no\\x1b[2J" in submit("--server", url, code=2).stderr
