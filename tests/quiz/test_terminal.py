import re

from terminal import CTRL_C, DOWN, ENTER, LEFT, NEEDS_TERMINAL, Terminal

from grader.quiz.sheet import read_sheet

pytestmark = NEEDS_TERMINAL


def test_a_quiz_is_answered_interrupted_and_resumed(animals):
    first = Terminal(animals.root, "quiz")
    first.at("Which quiz").press(DOWN + ENTER)
    first.at("mammal").press(DOWN * first.to("Whale") + ENTER)
    first.at("1 even").press("f" + ENTER)
    first.at("prime")
    rows = sorted([first.to("two"), first.to("three")])
    first.press(DOWN * rows[0] + " " + DOWN * (rows[1] - rows[0]) + " " + ENTER)
    first.at("Smallest").press("mouse, dog, horse, elephant" + ENTER)
    number = re.search(r"Triple (\d+)", first.at("Triple").text)[1]
    first.press("12" + CTRL_C)
    assert first.ends() == 130
    assert first.text.count("Right.") == 4
    assert "Your place is kept" in first.text

    second = Terminal(animals.root, "quiz", "warm-up")
    second.at(f"Question 5 of 8.*Triple {number}").press(f"3*({number}" + ENTER)
    second.at("Try again|no cost").press(")" + ENTER)
    second.at("Halve").press("0.5 1.5" + LEFT * 4 + "," + ENTER)
    second.at("loss at").press("?" + ENTER)
    second.at("sky").press("The air spreads it about" + ENTER)
    second.at("Model answer.*You decide").press("y" + ENTER)
    assert second.ends() == 0
    assert "mammal" not in second.text
    assert "Score: 8 of 9" in second.text


def test_a_graded_quiz_resumes_and_lets_an_answer_be_kept_or_changed(animals):
    first = Terminal(animals.root, "quiz", "exam")
    first.at("your id").press("ada" + ENTER)
    first.at("mammal").press("trout" + ENTER)
    first.at("1 even").press("t" + ENTER)
    first.at("prime").press(CTRL_C)
    assert first.ends() == 130

    second = Terminal(animals.root, "quiz", "exam")
    second.at("Question 3 of 8").press(CTRL_C)
    second.ends()

    third = Terminal(animals.root, "quiz", "exam", "--restart")
    third.at("mammal").press(ENTER)
    third.at("1 even").press(DOWN + ENTER)
    third.at("prime").press(CTRL_C)
    third.ends()
    sheet = read_sheet((animals.root / "quiz-exam.yaml").read_bytes(), "")
    assert sheet.answers == {"pick": "Trout", "truth": "False"}
