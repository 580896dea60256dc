"""Marks written into the CSV that each LMS exports."""

from fractions import Fraction

import pytest

from grader.errors import UserError
from grader.intake.roster import Student
from grader.reports.lms import StudentMark, fill_grades, spreadsheet_text

CANVAS = (
    "\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,HW1 (45),HW10 (46),Current Score\r\n"
    "    Points Possible,,,,,10.00,20.00,(read only)\r\n"
    '"Núñez, José",1,007,jn,A,{},3.50,1\r\n'
    '"Li, Bo",2,008,bli,A,4.00,,2\r\n'
    '"Ng, Cy",3,009,cng,A,EX,,3\r\n'
    '"Gone, Al",4,010,ag,A,1.00,,4\r\n'
)


def mark(id, score, name="", feedback=""):
    return StudentMark(Student(id, name), None if score is None else Fraction(score), Fraction(10), feedback)


@pytest.fixture
def fill(tmp_path):
    def fill(text, marks, column=None, encoding="utf-8"):
        (tmp_path / "grades.csv").write_bytes(text.encode(encoding))
        filled = fill_grades(tmp_path / "grades.csv", marks, column)
        return filled.data.decode(encoding), filled

    return fill


def test_canvas_changes_one_cell_and_lists_the_rest(fill):
    marks = [mark("jn", "20/3"), mark("2", None), mark("3", 9), mark("zed", 5)]
    text, filled = fill(CANVAS.format("2"), marks, "hw1")
    assert text == CANVAS.format("6.67")
    assert (filled.column, filled.written) == ("HW1 (45)", 1)
    assert filled.notes == [
        "In the gradebook but not in this file: zed.",
        "In this file but not in the gradebook: Gone, Al (4).",
        "No final mark, so left as they were: Li, Bo (2).",
        "Excused, so left as they were: Ng, Cy (3).",
        "A different grade was replaced: Núñez, José (1).",
    ]


@pytest.mark.parametrize(
    ("column", "cause"),
    [
        (None, r"several columns.*\n.*--column:\n  HW1 \(45\)\n  HW10 \(46\)$"),
        ("HW2", "no column for marks"),
        ("ID", "no column for marks"),
    ],
)
def test_the_column_is_never_guessed(fill, column, cause):
    with pytest.raises(UserError, match=cause):
        fill(CANVAS, [mark("1", 1)], column)


def test_moodle_worksheet_is_scaled_and_given_feedback(fill):
    sheet = (
        'ID;"Vollständiger Name";Bewertung;Bestwertung;"Feedback als Kommentar"\n'
        'Teilnehmer/in1;"Bo Li";{};100,00;{}\n'
        'Teilnehmer/in2;"Ada King";{};100,00;Gut\n'
    )
    marks = [mark("2", "1/8", "Bo Li", 'Use "log2";\nthen retry'), mark("1", 10, "Ada King", "All passed")]
    text, filled = fill(sheet.format("", "", ""), marks)
    assert text == sheet.format("1,25", '"Use ""log2"";\nthen retry"', "100")
    assert filled.notes[0] == "Scaled from 10 points to the column's 100."


def test_blackboards_unicode_text_stays_so(fill):
    sheet = (
        '"Last Name"\t"Username"\t"Total [Total Pts: up to 5 Score] |1"\t'
        '"Quiz [Total Pts: 1,000 Score] |2"\r\n'
        '"Li"\t"bli"\t"0.00"\t"{}"\r\n'
    )
    assert fill(sheet.format(""), [mark("bli", 5)], encoding="utf-16")[0] == sheet.format("500")


def test_brightspace_is_matched_by_name_but_never_between_namesakes(fill):
    sheet = (
        "OrgDefinedId,Last Name,First Name,"
        "HW Points Grade <Numeric MaxPoints:5 Weight:9>,End-of-Line Indicator\n"
        "#1,Li,Bo,{},#\n#2,Lee,Sam,,#\n#3,Lee,Sam,,#\n"
    )
    text, filled = fill(sheet.format(""), [mark("Bo Li", 5, "Bo Li"), mark("Sam Lee", 9, "Sam Lee")])
    assert text == sheet.format("2.5")
    assert "one to one: Sam Lee." in filled.notes[1]


def test_moodle_gradebook_with_rows_cut_short(fill):
    sheet = "First name,Last name,Email address,Course total (Real),Assignment: HW (Real)\nBo,Li,b@x.edu"
    assert fill(sheet, [mark("B@x.edu", 0)])[0] == sheet + ",,0"


def test_an_id_on_one_row_and_the_name_on_another_writes_nothing(fill):
    sheet = "id,name,grade\n1,Ada King,\n2,Bo Li,\n"
    text, filled = fill(sheet, [mark("1", 5, "Bo Li")])
    assert (text, filled.written) == (sheet, 0)


def test_a_maximum_that_cannot_be_read_is_not_ignored(fill):
    with pytest.raises(UserError, match='maximum is given as "ten"'):
        fill(CANVAS.replace("10.00", "ten"), [mark("1", 5)], "HW1")


def test_the_maximum_is_found_after_columns_are_moved(fill):
    sheet = "ID,Section,Student,HW1 (45)\n,,Points\xa0Possible,20\n1,A,Bo Li,"
    assert fill(sheet, [mark("1", 5)])[0] == sheet + "10"


def test_two_marks_for_one_row_write_neither(fill):
    assert fill(CANVAS, [mark("1", 5), mark("jn", 6)], "HW1")[1].written == 0


def test_another_classs_file_is_refused(fill):
    with pytest.raises(UserError, match="none of its students"):
        fill(CANVAS, [mark("zed", 5)], "HW1")


@pytest.mark.parametrize("text", ["=SUM(A1)", "+1", "-1", "@a", " =1", "\tx"])
def test_a_formula_stays_text(text):
    assert spreadsheet_text(text) == "'" + text


def test_ordinary_text_is_left_alone():
    assert [spreadsheet_text(text) for text in ("", "Ann-Marie", "007")] == ["", "Ann-Marie", "007"]
