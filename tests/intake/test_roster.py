"""Class lists as each LMS exports them and as spreadsheets save them."""

import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import UserError
from grader.intake.roster import Directory, Student, read_roster
from grader.intake.tables import read_table

CLASS = [Student("007", "José Núñez"), Student("12", "Bo Li")]


@pytest.fixture
def roster(tmp_path):
    def roster(content, encoding="utf-8"):
        (tmp_path / "roster.csv").write_bytes(content.encode(encoding))
        return read_roster(tmp_path / "roster.csv")

    return roster


@pytest.mark.parametrize(
    "text",
    [
        "id,name\n007,José Núñez\n12,Bo Li",
        "\ufeffID;Name\r\n007;José Núñez\r\n;\r\n12;Bo Li\r\n\r\n",
        "sep=;\nid;name\n007;José Núñez\n12;Bo Li\n",
        "Name\tStudent_ID\rJosé Núñez\t007\rBo  Li\t12.0\r",
        'Class list, autumn,,\nName,,\n\n,Student ID , Full Name\n,="007", "José Núñez"\n,\'12 ,Bo Li\n',
        "Matrikelnummer;Vorname;Name\n007;José;Núñez\n12;Bo;Li\n",
        "student,name\n007,José Núñez\nstudent,name\n12,Bo Li\n",
    ],
)
def test_a_plain_list_however_it_was_saved(roster, text):
    assert roster(text) == CLASS


@pytest.mark.parametrize(
    ("text", "student"),
    [
        (
            "Student,ID,SIS User ID,SIS Login ID,Section,HW1 (45)\n,,,,,Manual Posting\n"
            '    Points Possible,,,,,10.00\n"Li, Bo",12,0034,bli,A,\n"Student, Test",99,,f00d,A,\n',
            Student("12", "Li, Bo", ("0034", "bli")),
        ),
        (
            "Identifier,Full name,Email address,Status,Grade\nParticipant 12,Bo Li,b@example.edu,,\n",
            Student("12", "Bo Li", ("Participant 12", "b@example.edu")),
        ),
        (
            "First name,Last name,ID number,Email address\nBo,Li,,b@example.edu\n",
            Student("b@example.edu", "Bo Li"),
        ),
        (
            "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#0034,#bli,Li,Bo,#\n",
            Student("0034", "Bo Li", ("bli",)),
        ),
        ("Name,SID,Email\nBo Li,0034,b@example.edu\n", Student("0034", "Bo Li", ("b@example.edu",))),
        ("identifier,github_username,github_id,name\n0034,bli,5,Bo Li\n", Student("0034", "Bo Li", ("bli",))),
    ],
    ids=["Canvas", "Moodle worksheet", "Moodle gradebook", "Brightspace", "Gradescope", "git classroom"],
)
def test_each_lms_export(roster, text, student):
    assert roster(text) == [student]


def test_blackboards_unicode_text(roster):
    text = "Last Name\tFirst Name\tUsername\tStudent ID\tLast Access\n"
    text += "Li\tBo\tbli\t34\t\nX\tY\tt_previewuser\t\t\n"
    assert roster(text, "utf-16") == [Student("bli", "Bo Li", ("34",))]


def test_a_workbook_with_a_cover_sheet_and_formatted_ids(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in (["Autumn"], [], ["ID", "Name"], [7, "José Núñez"], [12, "Bo Li"]):
        sheet.append(row)
    sheet["A4"].number_format = "000"
    book.save(tmp_path / "roster.xlsx")
    assert read_roster(tmp_path / "roster.xlsx") == CLASS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,name\nab,Ada\n\nAB,Bo\n", r'roster.csv:4: the id "AB" is also on line 2'),
        ("id;name\n1,23E+11;Ada\n", r"roster.csv:2: a spreadsheet has rounded this id"),
        ("id,name\n,Ada\n", '"Ada" has no id'),
        ("id,name\n1,King, Ada\n", "put quotes around"),
        ('id,name\n1,"Ada\n2,Bo\n', "quotation mark.*line 2"),
        ("1,Ada\n2,Bo\n", 'no column of student ids among "1", "Ada"'),
        ("id,name\n", "no students"),
        ("\n", "is empty"),
        ("PK\x03\x04", "not an xlsx workbook"),
        ("id,name\n1,José\n", "CSV UTF-8"),
    ],
)
def test_a_faulty_list_names_the_cause(roster, text, cause):
    with pytest.raises(UserError, match=cause):
        roster(text, "cp1252")


def test_an_exact_id_is_preferred_to_a_looser_one():
    students = [Student("7"), Student("007"), Student("Bo", aliases=("0042",))]
    directory = Directory(students)
    assert [directory.with_id(id) for id in ("7", "007", "07", "BO", "42", "")] == [
        *([students[0]], [students[1]], students[:2], [students[2]], [students[2]], [])
    ]


cells = st.text('ab ,;"\r\né', max_size=5).map(str.lstrip)


@given(
    st.lists(st.tuples(cells, cells), min_size=1, max_size=4),
    cells,
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_changing_a_cell_changes_no_other_byte(tmp_path_factory, rows, value, delimiter, quoting, encoding):
    def saved(middle):
        text = io.StringIO()
        lines = [["id", "name", "x", "y"], *([n, a, middle, b] for n, (a, b) in enumerate(rows))]
        csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(lines)
        return text.getvalue().encode(encoding)

    path = tmp_path_factory.getbasetemp() / "table.csv"
    path.write_bytes(saved(""))
    table = read_table(path, lambda cells: cells.count("name"))
    assert table.csv.with_cells({row.start: {2: value} for row in table.rows}) == saved(value)
