"""What the server takes, what it refuses, and how often."""

import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from server.hosting import RIGHT, WRONG, course_files, zipped

from grader.course.load import load_course
from grader.gradebook.database import Database
from grader.gradebook.uploads import OverLimit, Uploads
from grader.server.parcel import open_upload, pack_zip
from grader.server.protocol import MAX_UPLOAD_BYTES, Refusal
from grader.submission import Submission


def test_a_wrong_or_replaced_token_is_refused(shared):
    token = shared.enroll("replaced")
    assert shared.ask(token)[0] == 200
    with shared.book() as book:
        book.students.issue_tokens(["replaced"], replace=True)
    for wrong in (token, "", "é" * 30, "' OR 1=1 --"):
        assert shared.ask(wrong)[0] == shared.upload(wrong)[0] == 401


def test_another_students_receipt_looks_like_none(shared):
    owner, other = shared.enroll(), shared.enroll()
    receipt = shared.upload(owner)[1]["receipt"]
    assert shared.ask(owner, f"/v1/submissions/{receipt}")[0] == 200
    theirs = shared.ask(other, f"/v1/submissions/{receipt}")
    assert theirs[0] == 404 and theirs == shared.ask(other, "/v1/submissions/0123456789abcdef")
    assert shared.ask(owner, f"/v1/submissions/{receipt}?wait=nan")[0] == 400


def test_bad_uploads_are_refused_and_cost_nothing(shared):
    token = shared.enroll()
    stranger = pack_zip(Submission("", {"notes.py": b"x = 1"}), "demo")
    for body, status, words in [
        (b"", 400, "not a zip"),
        (zipped()[:-40], 400, "damaged"),
        (zipped(course="other"), 400, 'for the course "other"'),
        (zipped(**{"../up.py": b""}), 400, "leads outside"),
        (stranger, 400, "takes one.py"),
        (zipped(**{"big.ipynb": b" " * (MAX_UPLOAD_BYTES + 1)}), 413, "25 MB"),
        (iter([b"x" * 2**20] * 26), 413, "25 MB"),  # chunked, so its size isn't said beforehand
    ]:
        got, reply = shared.ask(token, body=body)
        assert got == status and words in reply["error"]
    assert shared.ask(token, body=b"", Content_Length=str(10**12))[0] == 413
    assert shared.ask(token)[1]["submissions"] == []


def test_stalled_connections_are_dropped_and_disturb_nobody(shared):
    token = shared.enroll()
    head = f"POST /v1/submissions HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n"
    begun = f"{head}Content-Length: 999\r\n\r\nPK"
    lines = [socket.create_connection(("127.0.0.1", shared.port), 30) for _ in range(4)]
    for line, text in zip(lines, (begun, head, "", begun), strict=True):
        line.sendall(text.encode())
    lines.pop().close()
    assert shared.marks(token, shared.upload(token)[1])["score"] == 4
    replies = [line.recv(12) for line in lines]
    for line in lines:
        line.close()
    assert replies == [b"HTTP/1.1 408", b"", b""]
    assert len(shared.ask(token)[1]["submissions"]) == 1


def test_a_retry_counts_once_but_going_back_is_a_new_attempt(shared):
    token = shared.enroll()
    with ThreadPoolExecutor(8) as threads:
        replies = list(threads.map(lambda _: shared.upload(token, Idempotency_Key="a"), range(8)))
    assert sorted(status for status, _ in replies) == [200] * 7 + [201]
    (first,) = {reply["receipt"] for _, reply in replies}
    assert shared.upload(token, WRONG, Idempotency_Key="a")[0] == 201  # a key can't hide new work
    assert shared.upload(token, Idempotency_Key="a")[1]["receipt"] == first  # a retry that came late
    status, back = shared.upload(token, Idempotency_Key="b")
    assert status == 201 and shared.marks(token, back)["score"] == 4
    assert len(shared.ask(token)[1]["submissions"]) == 3


def test_the_rate_limit_holds_under_concurrent_uploads(shared):
    token = shared.enroll()
    with ThreadPoolExecutor(12) as threads:
        replies = list(threads.map(lambda n: shared.upload(token, f"{RIGHT}# {n}"), range(36)))
    assert sorted(status for status, _ in replies) == [201] * 30 + [429] * 6
    assert "30 submissions an hour" in max(replies, key=lambda reply: reply[0])[1]["error"]
    assert shared.upload(shared.enroll())[0] == 201


def test_limits_follow_from_the_gradebook_alone(write, tmp_path):
    course, start = load_course(write("course", course_files())), datetime(2027, 1, 1, tzinfo=UTC)

    def admit(minute):
        database = Database.open(tmp_path / "book.db", course.id, create=True)  # as after a restart
        work = Submission("ada", {"one.py": b"%d" % minute}, submitted_at=start + timedelta(minutes=minute))
        try:
            return Uploads(database, course).admit(work, str(minute), None)[0]
        finally:
            database.close()

    for minute in range(30):
        admit(minute)
    with pytest.raises(OverLimit, match="an hour") as refused:
        admit(45)
    assert refused.value.wait == timedelta(minutes=15)
    for minute in range(60, 60 + 70 * 3, 3):
        admit(minute)
    with pytest.raises(OverLimit, match="a day"):
        admit(24 * 60 - 1)
    assert admit(24 * 60).submitted_at == start + timedelta(days=1)


def test_any_damage_to_a_zip_is_refused_or_harmless(write):
    course, sound = load_course(write("course", course_files())), zipped()

    @given(st.dictionaries(st.integers(0, len(sound) - 1), st.integers(0, 255), max_size=4))
    def check(damage):
        data = bytes(damage.get(index, byte) for index, byte in enumerate(sound))
        try:
            assert list(open_upload(course, course.exercises, data, "ada").files.values()) == [RIGHT.encode()]
        except Refusal as refusal:
            assert refusal.status == 400

    check()
