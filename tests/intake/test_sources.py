"""A class's work in each layout, zipped and unzipped."""

import json
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import UserError
from grader.intake.downloads import claims_by_name
from grader.intake.nodes import Node
from grader.intake.roster import Directory, Student
from grader.intake.sources import read_source


def files_of(work):
    return {student: {k: v.decode() for k, v in one.files.items()} for student, one in work.items()}


def paths(intake):
    return sorted(item.path for item in intake.unmatched)


def test_folders_zips_and_notebooks_named_for_students(download, zipped):
    roster = [Student("s1", "Ada King", ("ada",)), Student("s2", "Núñez, José"), Student("s3", "Al Gone")]
    files = {
        "ADA/stats.py": "a",
        "Jose Nunez.zip": zipped({"stats.py": "j"}),
        "cy.ipynb": "c",
        "list.csv": "",
    }
    intake, work = download(files | {"__MACOSX/x.py": "", "bad.zip": "junk"}, roster)
    assert files_of(work) == {
        "s1": {"stats.py": "a"},
        "s2": {"stats.py": "j"},
        "cy": {"cy.ipynb": "c"},
        "bad": {},
    }
    assert (work["s1"].name, work["bad"].unreadable) == ("Ada King", True)
    assert (paths(intake), intake.absent) == (["list.csv"], [roster[2]])
    assert "bad, cy" in intake.notes[0]


def test_two_submissions_for_one_student_are_not_merged(download, zipped):
    files = {"ada/stats.py": "a", "ada.zip": zipped({"stats.py": "b"}), "bo/stats.py": "c"}
    intake, work = download(files, [Student("ada")])
    assert (list(work), paths(intake), intake.absent) == (["bo"], ["ada", "ada.zip"], [])


def test_git_clones_are_named_by_username(download):
    files = {f"hw-1-{user}/{file}": "x" for user in ("ada-k", "bo") for file in (".git/HEAD", "stats.py")}
    assert files_of(download(files)[1]) == {"ada-k": {"stats.py": "x"}, "bo": {"stats.py": "x"}}


def test_folders_that_merely_share_a_prefix_keep_their_names(download):
    assert list(download({"student-1/stats.py": "", "student-2/stats.py": ""})[1]) == [
        "student-1",
        "student-2",
    ]


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["class/ada/stats.py", "class/bo/stats.py"], ["ada", "bo"]),
        (["class/doejane_123_9876_stats.py"], ["123"]),
        (["ada/stats.py", "ada/tests/test_stats.py"], ["ada"]),
        (["ada/hw1/stats.py"], ["ada"]),
    ],
)
def test_a_wrapping_folder_is_told_from_a_lone_student(write, zipped, names, students):
    with read_source(write("d", {"data.zip": zipped(dict.fromkeys(names, ""))}) / "data.zip") as intake:
        assert [entry.student for entry in intake.entries] == students


def test_submit_zips_name_their_student_unless_the_folder_does(write, zipped):
    def handed_in(student):
        manifest = json.dumps({"format": 1, "course": "ml", "student": student})
        return zipped({"submission.json": manifest, "stats.py": student})

    folder = write(
        "inbox",
        {"submission (1).zip": handed_in("ada"), "bo.zip": handed_in("ada"), "cy/s.zip": handed_in("ada")},
    )
    with read_source(folder) as intake:
        assert [entry.student for entry in intake.entries] == ["ada", "bo", "cy"]
    with read_source(folder / "submission (1).zip") as intake:
        assert [(e.student, e.read().files) for e in intake.entries] == [("ada", {"stats.py": b"ada"})]


@pytest.mark.parametrize("names", [["stats.py"], ["stats.py", "quizzes/q.yaml"], ["src/stats.py"]])
def test_one_students_work_is_not_taken_for_a_class(download, names):
    with pytest.raises(UserError, match=r"one student's work.*grader check"):
        download(dict.fromkeys(names, ""))


def test_a_source_without_submissions_or_that_is_damaged_says_so(write):
    folder = write("d", {"notes.txt": "", "cut.dat": "PK"})
    for path, cause in [(folder, "holds no submissions"), (folder / "cut.dat", "is damaged")]:
        with pytest.raises(UserError, match=cause), read_source(path):
            pass


def test_paths_that_leave_the_archive_stop_nobody_else(write, zipped):
    data = zipped({"ada/stats.py": "a", "bo/../ada/stats.py": "forged", "../x.py": "", "/y.py": ""})
    with read_source(write("d", {"c.zip": data}) / "c.zip") as intake:
        ada, bo = (entry.read() for entry in intake.entries)
    assert (ada.files, bo.files, bo.unreadable) == ({"stats.py": b"a"}, {}, True)
    assert paths(intake) == ["../x.py", "/y.py"]


def test_accents_survive_a_zip_made_on_macos(write, zipped):
    data = zipped({"Jose__/stats.py": ""}).replace(b"Jose__", "Jose\u0301".encode())
    with read_source(write("d", {"c.zip": data}) / "c.zip") as intake:
        assert intake.entries[0].student == "Jos\xe9"


def test_canvas(download, zipped):
    roster = [Student("s1", "Doe, Jane", ("123",)), Student("999", "Gone, Al")]
    intake, work = download(
        {
            "doejane_LATE_123_98765_stats-1.py": "new",
            "doejane_LATE_123_98001_stats.py": "old",
            "doejane_LATE_123_98766_2024_tasks.py": "t",
            "team_2_456_98770_hw.zip": zipped({"stats.py": "z"}),
            "LATE_anon_789_98771_part-1.py": "1",
            "LATE_anon_789_98772_part-2.py": "2",
            "李明_321_text.html": "<p>",
            "rubric.pdf": "",
        },
        roster,
    )
    assert intake.layout == "Canvas"
    assert files_of(work) == {
        "s1": {"stats-1.py": "new", "2024_tasks.py": "t"},
        "456": {"stats.py": "z"},
        "789": {"part-1.py": "1", "part-2.py": "2"},
        "321": {},
    }
    assert [student for student, one in work.items() if one.flagged_late] == ["789", "s1"]
    assert [student for student, one in work.items() if one.unreadable] == ["321"]
    assert (work["s1"].submitted_at, paths(intake), intake.absent) == (None, ["rubric.pdf"], [roster[1]])


def test_an_id_under_a_very_different_name_is_pointed_out(download):
    intake, _ = download({"doejane_123_9876_stats.py": ""}, [Student("123", "Bo Li")])
    assert intake.notes == [
        'Check these against the roster: 123 is Bo Li there, but "doejane" in the download.'
    ]


@given(
    st.from_regex(r"[a-zé李]{1,8}(_[a-z]{1,4})?[0-9]?", fullmatch=True),
    st.booleans(),
    st.integers(100, 10**7),
    st.from_regex(r"([0-9]{1,6}_){0,3}(LATE_)?[a-z_ ]{1,8}\.py", fullmatch=True),
)
def test_no_file_name_changes_whose_canvas_file_it_is(name, late, user, file):
    names = [f"{name}{'_LATE' * late}_{user}_555555_{file}", "other_77_555556_stats.py"]
    _, claims = claims_by_name([Node(name) for name in names], Directory([]))
    assert (claims[0].id, claims[0].name, claims[0].late, claims[0].work.name) == (
        str(user),
        name,
        late,
        file,
    )


@pytest.mark.parametrize("joint", ["_file/", "_file_/", "_file_"])
def test_moodle(download, joint):
    roster = [Student("11", "Sam Lee", ("Participant 11",)), Student("12", "Sam Lee"), Student("s3", "Bo Li")]
    names = {"Sam Lee_11": "a", "Sam Lee_12": "b", "Bo Li_13": "c"}
    files = {f"{name}_assignsubmission{joint}stats.py": text for name, text in names.items()}
    intake, work = download(files | {"Bo Li_13_assignsubmission_onlinetext/onlinetext.html": ""}, roster)
    assert (intake.layout, intake.unmatched, work["s3"].unreadable) == ("Moodle", [], False)
    assert files_of(work) == {"11": {"stats.py": "a"}, "12": {"stats.py": "b"}, "s3": {"stats.py": "c"}}


def test_a_moodle_participant_number_is_not_taken_for_another_students_id(download):
    files = {f"{name}_assignsubmission_file/stats.py": name for name in ("Ada King_2", "Bo Li_1", "Team_3")}
    intake, work = download(files, [Student("1", "Ada King"), Student("2", "Bo Li"), Student("3", "Cy Ng")])
    assert files_of(work) == {"1": {"stats.py": "Ada King_2"}, "2": {"stats.py": "Bo Li_1"}}
    assert paths(intake) == ["Team_3_assignsubmission_file"]


@pytest.mark.parametrize("receipts", [True, False])
def test_blackboard(download, receipts):
    files = {
        "HW_1_j_doe_attempt_2024-09-24-21-26-00_stats.py": "old",
        "HW_1_j_doe_attempt_2024-09-25-08-00-00_stats (1).py": "new",
        "HW_1_bo_attempt_2024-09-20-10-00-00_my_stats.py": "b",
    }
    if receipts:
        files["HW_1_j_doe_attempt_2024-09-26-08-00-00.txt"] = "Name: Jane Doe (j_doe)\nAssignment: HW_1\n"
    intake, work = download(files)
    assert (intake.layout, intake.unmatched) == ("Blackboard", [])
    assert files_of(work) == {"j_doe": {"stats (1).py": "new"}, "bo": {"my_stats.py": "b"}}
    assert (work["j_doe"].submitted_at, work["j_doe"].unreadable) == (datetime(2024, 9, 25, 8), False)
    assert work["j_doe"].name == ("Jane Doe" if receipts else "")


def test_a_file_left_in_an_earlier_attempt_is_kept(download):
    names = ["HW_bo_attempt_2024-09-20-10-00-00_stats.py", "HW_bo_attempt_2024-09-20-10-01-00_tasks.py"]
    bo = download(dict.fromkeys(names, ""))[1]["bo"]
    assert (list(bo.files), bo.unreadable) == (["tasks.py", "stats.py"], False)
    assert bo.notes == ("Taken from an earlier attempt: stats.py.",)


@pytest.mark.parametrize("joint", ["/", " - "])
@pytest.mark.parametrize("numbers", ["{}-900", "900-{}"])
def test_brightspace(download, joint, numbers):
    attempts = [
        (1, "Ann Smith-Li - Sep 24, 2024 926 PM", "new"),
        (1, "Ann Smith-Li - Sep 24, 2024 1205 AM", "old"),
        (1, "Ann Smith-Li - Sep 24, 2024 1159 AM", "old"),
        (2, "Sam Lee - Sep 24, 2024 100 PM", "one"),
        (3, "Sam Lee - Sep 25, 2024 100 PM", "another"),
        (4, "Bo Li - 3 October 2024 1430", "b"),
    ]
    files = {f"{numbers.format(user)} - {rest}{joint}stats.py": text for user, rest, text in attempts}
    intake, work = download(files | {"index.html": ""}, [Student("s1", "Smith-Li, Ann")])
    assert intake.layout == "Brightspace"
    assert files_of(work) == {"s1": {"stats.py": "new"}, "Bo Li": {"stats.py": "b"}}
    assert work["s1"].submitted_at == datetime(2024, 9, 24, 21, 26)
    assert sum("namesakes" in item.reason for item in intake.unmatched) == 2


def test_brightspace_with_the_id_before_the_name(download):
    files = {"1-900 - N012 - Sam Lee- 24 September 2024 926 PM - stats.py": "s"}
    work = download(files, [Student("N011", "Sam Lee"), Student("N012", "Sam Lee")])[1]
    assert files_of(work) == {"N012": {"stats.py": "s"}}


def test_namesakes_on_the_roster_are_not_guessed_between(download):
    files = {"1-900 - Sam Lee - Sep 24, 2024 926 PM/stats.py": ""}
    intake, work = download(files, [Student("s1", "Sam Lee"), Student("s2", "Sam Lee")])
    assert (work, intake.absent) == ({}, [])
    assert "s1 or s2" in intake.unmatched[0].reason


def test_gradescope(download):
    metadata = """\
submission_1:
  :submitters:
  - {":name": Ada King, ":sid": 007, ":email": ada@example.edu}
  - :name: Bo Li
    :sid:
    :email: bo@example.edu
  :created_at: 2024-09-24 21:26:00.123456000 -07:00
submission_2:
  :submitters:
  - {":name": Ada King, ":sid": '007', ":email": ada@example.edu}
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: 2024-09-25 05:00:00.000000000 Z
"""
    files = {f"submission_{n}/stats.py": str(n) for n in (1, 2, 3)} | {"submission_metadata.yml": metadata}
    intake, work = download({f"assignment_5_export/{name}": text for name, text in files.items()})
    assert (intake.layout, paths(intake)) == ("Gradescope", ["submission_3"])
    assert files_of(work) == {"007": {"stats.py": "2"}, "bo@example.edu": {"stats.py": "1"}}
    assert work["bo@example.edu"].submitted_at == datetime(2024, 9, 25, 4, 26, 0, 123456, UTC)


@pytest.mark.parametrize("metadata", ["a: [", "[" * 100_000, "- a list"], ids=["cut", "deep", "list"])
def test_damaged_gradescope_metadata_is_named(download, metadata):
    with pytest.raises(UserError, match="export the submissions again"):
        download({"export/submission_metadata.yml": metadata, "export/submission_1/stats.py": ""})


def test_an_earlier_file_goes_once_its_functions_are_handed_in_again(download):
    earlier = {"a.ipynb": '"def f(x):", "def g(x):"', "b.py": "def h(): 1", "helper.py": "TWO = 2"}
    files = {f"HW_bo_attempt_2024-09-20-10-00-00_{name}": text for name, text in earlier.items()}
    bo = download(files | {"HW_bo_attempt_2024-09-21-10-00-00_fix.py": "def f(x): 1\ndef g(x): 2"})[1]["bo"]
    assert sorted(bo.files) == ["b.py", "fix.py", "helper.py"]
