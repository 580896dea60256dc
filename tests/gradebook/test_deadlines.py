from datetime import UTC, datetime, timedelta
from fractions import Fraction
from zoneinfo import ZoneInfo

import pytest
from gradebook.classroom import course_files
from hypothesis import given
from hypothesis import strategies as st

from grader.course.deadlines import DeadlineSpec, deadline_for, parse_due
from grader.course.load import load_course
from grader.errors import UserError

BERLIN = ZoneInfo("Europe/Berlin")
TENTH = DeadlineSpec(due="-", penalty_per_day="10%", max_penalty="40%")


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-04 17:00",
        "2027-03-04T16:00:00Z",
        "2027-03-04 11:00 -05:00",
        "2027/03/04 17:00",
        "2027-3-4 17:00",
        "4 March 2027, 5pm",
        "Mar 4, 2027 5:00 PM",
        "2027-03-04 16:00 UTC",
        "2027-03-04 18:00 UTC+2",
    ],
)
def test_spellings_of_one_moment_agree(text):
    assert parse_due(text, BERLIN) == datetime(2027, 3, 4, 16, tzinfo=UTC)


@pytest.mark.parametrize(
    "text", ["2027-03-14", "2027-03-14 23:59", "14.03.2027", "3/14/2027", "March 14, 2027 11:59pm"]
)
def test_a_bare_date_or_its_last_minute_is_the_whole_day(text):
    assert parse_due(text, BERLIN) == datetime(2027, 3, 15, tzinfo=BERLIN) - timedelta(microseconds=1)


@pytest.mark.parametrize(
    "text",
    [
        "03/04/2027",
        "March 14",
        "14/03/27",
        "2027-03",
        "Friday",
        "2027-02-30",
        "2027-03-14 17:00 EST",
        "",
        "9999-12-31",
    ],
)
def test_a_time_that_needs_a_guess_is_refused(text):
    with pytest.raises(ValueError, match="write it like"):
        parse_due(text, BERLIN)


@given(st.text("0123456789-/:.+ TZapmMarch,", max_size=25))
def test_any_text_gives_a_zoned_time_or_a_message(text):
    try:
        due = parse_due(text, BERLIN)
    except ValueError as error:
        assert "write it like" in str(error)
    else:
        assert due.utcoffset() is not None


@pytest.mark.parametrize(
    ("after", "kept"),
    [(timedelta(0), 100), (timedelta(seconds=1), 90), (timedelta(days=1), 90), (timedelta(days=9), 60)],
)
def test_each_day_begun_costs_its_share_up_to_the_cap(after, kept):
    due = parse_due("2027-01-10 17:00", BERLIN)
    assert 1 - TENTH.penalty(TENTH.days_late(due, due + after)) == Fraction(kept, 100)


def test_the_long_day_at_the_end_of_summer_time_is_one_day():
    due = parse_due("2027-10-30 17:00", BERLIN)
    assert TENTH.days_late(due, datetime(2027, 10, 31, 16, 30, tzinfo=BERLIN).astimezone(UTC)) == 1


def test_grace_forgives_only_what_falls_inside_it():
    due, spec = parse_due("2027-01-10 17:00", BERLIN), DeadlineSpec(due="-", grace_minutes=15)
    assert [spec.days_late(due, due + timedelta(minutes=m)) for m in (15, 16)] == [0, 1]


def test_the_most_specific_deadline_applies():
    specs = [
        DeadlineSpec(due="x", only=("a/x",)),
        DeadlineSpec(due="all"),
        DeadlineSpec(due="a", only=("a",)),
    ]
    assert [deadline_for(specs, exercise).due for exercise in ("a/x", "a/y", "b/z")] == ["x", "a", "all"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("deadlines:\n  - due: 2027-03-14 17:00", r"course.yaml:3: .* has no time zone"),
        ("timezone: Europe/Berln", r'course.yaml:2: .*did you mean "Europe/Berlin"'),
        ("timezone: ../../etc", r"course.yaml:2: no time zone"),
        ("deadlines:\n  - due: 2027-03-14T17:00Z\n    only: [onr]", r'course.yaml:4: .*did you mean "one"'),
        ("deadlines:\n  - due: 2027-03-14T17:00Z\n  - due: 2027-03-15T17:00Z", r":4: .*deadline already"),
        ("deadlines:\n  - due: 2027-03-14T17:00Z\n    penalty_per_day: 0.1", r":4: .*must be a percentage"),
        ("deadlines:\n  - due: 2027-03-14T17:00Z\n    max_penalty: 140%", r":4: .*must be a percentage"),
    ],
)
def test_a_bad_deadline_is_reported_with_its_line(write, settings, message):
    with pytest.raises(UserError, match=message):
        load_course(write("course", course_files(settings)))
