from datetime import UTC, datetime
from fractions import Fraction

import pytest
from gradebook.classroom import ADD, NEG, WHY, result
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from grader.gradebook.answers import answer_groups
from grader.gradebook.rulings import AnswerKey, Extension, Override
from grader.results import Report, Verdict
from grader.submission import Submission

ON_TIME, A_DAY_LATE, NINE_DAYS_LATE = "2027-03-14 16:00", "2027-03-14 17:01", "2027-03-23 12:00"


def rule(room, student, ruling):
    with room.open() as book:
        book.rulings.add(student, ruling)


def test_the_latest_attempt_counts_even_if_it_is_worse(room):
    room.hand_in("ada", {ADD: 10})
    room.hand_in("ada", {ADD: 4})
    assert room.mark("ada").score == 4


def test_the_same_download_again_adds_nothing(room):
    for _ in range(2):
        room.hand_in("ada", {ADD: 10})
        room.hand_in("bo", {ADD: 10}, at=ON_TIME)
    assert [len(room.standing(student).attempts) for student in ("ada", "bo")] == [1, 1]


def test_going_back_to_earlier_content_makes_it_the_latest_without_a_new_run(room):
    room.hand_in("ada", {ADD: 10})
    first = room.mark("ada").run
    room.hand_in("ada", {ADD: 4})
    room.hand_in("ada", {ADD: 10})
    assert (room.mark("ada").score, room.mark("ada").run) == (10, first)


def test_an_old_download_graded_last_does_not_displace_a_newer_one(room):
    room.hand_in("ada", {ADD: 10}, at=ON_TIME)
    room.hand_in("ada", {ADD: 4}, at="2027-03-14 15:30+01:00")
    assert room.mark("ada").score == 10


def test_a_later_submission_without_the_file_keeps_the_earlier_mark(room):
    room.hand_in("ada", {ADD: 7}, at=ON_TIME)
    room.hand_in("ada", {NEG: 9}, at=NINE_DAYS_LATE)
    standing = room.standing("ada")
    assert [mark.score for mark in standing.marks] == [7, 9, 0]
    assert [standing.is_carried_over(mark) for mark in standing.marks] == [True, False, False]


def test_an_unreadable_upload_stays_pending_until_the_file_arrives(room):
    room.hand_in("ada", {ADD: replace(result(ADD, Verdict.NEEDS_REVIEW), absent=True)})
    room.hand_in("ada", {NEG: 9})
    assert room.mark("ada").pending
    room.hand_in("ada", {ADD: 7})
    assert (room.mark("ada").score, room.mark("ada").pending) == (7, False)


@pytest.mark.parametrize(("earlier", "pending"), [(7, True), (10, False)])
def test_an_unreadable_upload_may_have_bettered_an_earlier_mark(room, earlier, pending):
    room.hand_in("ada", {ADD: earlier})
    room.hand_in("ada", {ADD: replace(result(ADD, Verdict.NEEDS_REVIEW), absent=True)})
    assert (room.mark("ada").score, room.mark("ada").pending) == (earlier, pending)


def test_only_leaves_other_marks_alone_even_when_their_files_changed(room):
    room.hand_in("ada", {ADD: 7}, only=[ADD])
    room.hand_in("ada", {ADD: 0, NEG: 9}, only=[NEG])
    assert [mark.score for mark in room.standing("ada").marks] == [7, 9, 0]
    with room.open() as book:
        assert [exercise.id for exercise in book.counted()] == [ADD, NEG]
        assert book.submissions.outstanding(book.course.by_id) == []


def test_the_same_download_can_be_graded_for_more_exercises_later(room):
    room.hand_in("ada", {ADD: 7, NEG: 9}, only=[ADD])
    room.hand_in("ada", {ADD: 7, NEG: 9}, only=[NEG])
    assert room.standing("ada").score == 16


@pytest.mark.parametrize(
    ("attempts", "score", "days"),
    [
        ([(10, NINE_DAYS_LATE)], 6, 9),
        ([(10, ON_TIME), (10, NINE_DAYS_LATE)], 10, 0),
        ([(5, ON_TIME), (10, A_DAY_LATE)], 9, 1),
        ([(8, ON_TIME), (10, NINE_DAYS_LATE)], 8, 0),
        ([(10, ON_TIME), (3, NINE_DAYS_LATE)], 3, 0),
        ([(10, A_DAY_LATE), (10, NINE_DAYS_LATE)], 9, 1),
        ([(None, ON_TIME), (10, A_DAY_LATE)], 9, 1),
    ],
)
def test_lateness_costs_only_what_was_not_earned_in_time(room, attempts, score, days):
    for version, (outcome, at) in enumerate(attempts):
        room.hand_in("ada", {ADD: outcome}, at=at, version=version)
    assert (room.mark("ada").score, room.mark("ada").lateness.days) == (score, days)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(0, 10), st.integers(10, 22)), min_size=1, max_size=4))
def test_handing_the_same_work_in_again_never_changes_a_mark(room, attempts):
    room.path.unlink(missing_ok=True)
    attempts.sort(key=lambda attempt: attempt[1])
    for hour, (score, day) in enumerate(attempts):
        room.hand_in("ada", {ADD: score}, at=f"2027-03-{day} 0{hour}:00")
    before = room.mark("ada").score
    room.hand_in("ada", {ADD: score}, at="2027-04-01 12:00", version=1)
    assert Fraction(6, 10) * score <= before == room.mark("ada").score <= score


def test_no_time_is_guessed(room):
    room.hand_in("ada", {ADD: 10}, flagged_late=True)
    mark = room.mark("ada")
    assert (mark.score, mark.lateness.untimed, mark.lateness.flagged) == (10, True, True)


def test_a_time_without_any_zone_is_not_taken_for_utc(room, write):
    write(
        ".",
        {"exercises/course.yaml": "id: demo\ndeadlines: [{due: 2027-03-14T17:00Z, penalty_per_day: 10%}]"},
    )
    room.hand_in("ada", {ADD: 10}, at=A_DAY_LATE)
    assert (room.mark("ada").score, room.mark("ada").lateness.untimed) == (10, True)


def test_the_last_extension_counts_and_can_be_withdrawn(room):
    room.hand_in("ada", {ADD: 10}, at=NINE_DAYS_LATE)
    for extension, score in [
        (Extension(None, days=7), 8),
        (Extension(frozenset([NEG]), days=30), 8),
        (Extension(frozenset([ADD]), until=datetime(2027, 4, 1, tzinfo=UTC)), 10),
        (Extension(None), 6),
    ]:
        rule(room, "ada", extension)
        assert room.mark("ada").score == score


@pytest.mark.parametrize("event", ["resubmission", "regrade"])
def test_an_override_is_kept_and_flagged_after(room, event):
    room.hand_in("ada", {ADD: 2}, at=NINE_DAYS_LATE)
    rule(room, "ada", Override(ADD, Fraction(7), room.mark("ada").run.id))
    assert (room.mark("ada").score, room.mark("ada").override_outdated) == (7, False)
    if event == "regrade":
        room.change_check()
    room.hand_in("ada", {ADD: 2 if event == "regrade" else 10}, at=NINE_DAYS_LATE)
    assert (room.mark("ada").score, room.mark("ada").override_outdated) == (7, True)


def test_an_override_settles_a_pending_mark(room):
    room.hand_in("ada", {ADD: Verdict.NEEDS_REVIEW})
    assert room.standing("ada").pending
    rule(room, "ada", Override(ADD, Fraction(0)))
    assert (room.standing("ada").pending, room.mark("ada").verdict) == (False, Verdict.WRONG)


def test_a_changed_check_makes_only_its_own_marks_stale(room):
    room.hand_in("ada", {ADD: 4, NEG: 4})
    room.change_check()
    assert [mark.stale for mark in room.standing("ada").marks] == [True, False, False]
    with room.open() as book:
        assert [task.exercises for task in book.submissions.outstanding(book.course.by_id)] == [(ADD,)]


def test_a_fault_is_pending_and_is_tried_again(room):
    room.hand_in("ada", {ADD: Verdict.GRADER_FAULT})
    assert room.mark("ada").pending
    with room.open() as book:
        (task,) = book.submissions.outstanding(book.course.by_id)
        book.submissions.record([(task.submission, Report("ada", (result(ADD, 10),)))], confined=True)
        assert book.submissions.outstanding(book.course.by_id) == []
    assert room.mark("ada").score == 10


def test_stored_but_ungraded_work_is_pending_not_zero(room):
    with room.open() as book:
        book.submissions.add(Submission("ada", {"one.py": b""}))
    assert all(mark.pending for mark in room.standing("ada").marks)


def test_a_decision_applies_to_every_such_answer_now_and_later(room):
    for student, answer in [("ada", "Signs cancel."), ("bo", " signs  CANCEL"), ("cy", "Signs don't cancel")]:
        room.hand_in(student, {WHY: answer})
    with room.open() as book:
        groups = answer_groups(book.marks(book.counted()), book.students.everyone())
        assert [group.students for group in groups] == [["ada", "bo"], ["cy"]]
        book.rulings.decide(groups[0].key, Fraction(1, 2))
    room.hand_in("di", {WHY: "signs cancel"})
    marks = [room.mark(student, WHY) for student in ("ada", "bo", "cy", "di")]
    assert [(mark.score, mark.pending) for mark in marks] == [(5, False), (5, False), (0, True), (5, False)]


def test_a_late_answer_waits_while_an_earlier_one_may_be_worth_more(room, write):
    settings = "id: demo\ntimezone: UTC\ndeadlines: [{due: 2027-03-14, penalty_per_day: 10%}]"
    write(".", {"exercises/course.yaml": settings})
    room.hand_in("ada", {WHY: "early"}, at=ON_TIME)
    room.hand_in("ada", {WHY: 10}, at=NINE_DAYS_LATE)
    assert room.mark("ada", WHY).pending
    with room.open() as book:
        book.rulings.decide(AnswerKey(WHY, "why", "early"), Fraction(1))
    assert (room.mark("ada", WHY).score, room.mark("ada", WHY).pending) == (10, False)


def test_history_gives_the_marks_as_they_stood_after_each_attempt(room):
    for outcomes in ({ADD: 3}, {NEG: 5}, {ADD: 10}):
        room.hand_in("ada", outcomes)
    with room.open() as book:
        history = book.marks(book.counted()).history(book.students.find("ada"))
    assert [standing.score for _, standing in history] == [3, 8, 15]
