import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import UserError
from grader.quiz.answers import answers_in, read_answers
from grader.quiz.sheet import Sheet, read_sheet, write_sheet

AS_TYPED = [
    "no",
    "010",
    "1e-6",
    "[0.5, 0.5]",
    "p: q",
    "|x|",
    "- ln p",
    "*2",
    "!5",
    "{a, b}",
    '"a" isn\'t b',
    "?",
]


@pytest.mark.parametrize("typed", AS_TYPED)
def test_an_answer_stays_as_typed(typed):
    document = read_answers(f"\ufeff# mine\r\nq1: {typed}\r\n\r\nq2: 2  # a guess\r\n".encode(), "a.yaml")
    assert document.value == {"q1": typed, "q2": "2"}
    assert document.place("q2") == "a.yaml:4"


def test_answers_may_run_over_lines():
    text = b"list:\n- a, b\n- c\nblock: |\n  one: two\nprose: this one: it\n  divides by 0\nblank:\n"
    assert read_answers(text, "a.yaml").value == {
        "list": "a, b\nc",
        "block": "one: two",
        "prose": "this one: it divides by 0",
        "blank": "",
    }


@pytest.mark.parametrize(
    "text", [b"q1: 1\n  q2: 2", b"q1: 1\nq1: 2", b"q1: 1\nq2: \xff", b'q1: 1\nq2: "a', b"q1: 1\nq2 2"]
)
def test_a_broken_file_is_refused_with_its_line(text):
    with pytest.raises(UserError, match=r"a\.yaml:2"):
        read_answers(text, "a.yaml")


def test_unknown_ids_are_all_named(tmp_path):
    (tmp_path / "a.yaml").write_text("MEAN: 1\nvarience: 2\nzzz: 3", "utf-8")
    with pytest.raises(
        UserError, match=r'(?s):2: no question "varience"; did you mean "variance".*:3: .*"zzz"'
    ):
        answers_in(tmp_path / "a.yaml", ["mean", "variance"])


LINE = st.text("ab1 :#'\"[]{},-|>!&*?é\\", min_size=1).filter(lambda text: text == " ".join(text.split()))


@given(LINE, st.dictionaries(st.sampled_from(["q1", "no", "010"]), st.lists(LINE, min_size=1).map("\n".join)))
def test_a_sheet_reads_back_as_written(student, answers):
    sheet = Sheet(student, answers, dict.fromkeys(answers, "12e4"))
    assert read_sheet(write_sheet(sheet), "quiz.yaml") == sheet
