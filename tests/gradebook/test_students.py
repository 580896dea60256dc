import json

import pytest
from gradebook.classroom import ADD, NEG

from grader.errors import UserError
from grader.intake.roster import Student


def enroll(room, *roster):
    with room.open() as book:
        book.students.enroll(roster)
        return [student.id for student in book.students.everyone()]


@pytest.mark.parametrize(
    ("sender", "name"), [("JDoe", ""), ("007", ""), ("Jane Doe", "Jane Doe"), ("5512", "Jane Doe")]
)
def test_work_graded_before_enrolling_joins_its_student(room, sender, name):
    room.hand_in(sender, {ADD: 7}, name=name)
    assert enroll(room, Student("7", "Doe, Jane", ("jdoe",))) == ["7"]
    assert room.standing("7").score == 7
    room.hand_in("7", {NEG: 2})
    assert room.standing("7").score == 9


def test_namesakes_are_never_merged(room):
    room.hand_in("Jo Li", {ADD: 7}, name="Jo Li")
    room.hand_in("al2", {ADD: 7}, name="Al Wu")
    ids = enroll(room, Student("1", "Jo Li"), Student("2", "Jo Li"), Student("al1", "Al Wu"))
    assert ids == ["1", "2", "Jo Li", "al1", "al2"]
    with pytest.raises(UserError, match="could be al1 or al2"):
        room.standing("al wu")


def test_a_roster_cannot_give_one_students_work_to_another(room):
    room.hand_in("3", {ADD: 7}, name="Jane Doe")
    with pytest.raises(UserError, match='is by "Jane Doe"'):
        enroll(room, Student("3", "Bob Ray"))


def test_another_export_of_the_same_people_adds_ids_not_students(room):
    enroll(room, Student("501", "Jane Doe", ("jd@example.edu",)))
    assert enroll(room, Student("602", "Jane Doe", ("jd@example.edu",)), Student("603", "Jane Doe")) == [
        "501",
        "603",
    ]
    assert room.standing("602").student.id == "501"


def test_tokens_stay_valid_until_replaced_and_are_never_stored(room, cli, write):
    write(".", {"roster.csv": "id,name\nada,Ada A\nbo,Bo B\n"})

    def tokens(*args):
        lines = map(json.loads, cli("enroll", *args, "--json").stdout.splitlines())
        return {line["student"]: line["token"] for line in lines}

    first, second, replaced = tokens("roster.csv"), tokens("roster.csv"), tokens("--replace", "bo")
    with room.open() as book:
        holders = [book.students.with_token(t) for each in (first, second, replaced) for t in each.values()]
        assert book.students.with_token("\ud800") is None
    assert [holder and holder.id for holder in holders] == ["ada", None, "ada", None, "bo"]
    assert first["ada"].encode() not in room.path.read_bytes()
