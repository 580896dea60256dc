import os
import re
import sys

import pyte
import pytest

from grader.quiz.sheet import read_sheet

pexpect = pytest.importorskip("pexpect")
pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal"),
    pytest.mark.filterwarnings("ignore:.*use of forkpty:DeprecationWarning"),
]
DOWN, LEFT, ENTER, CTRL_C = "\x1b[B", "\x1b[D", "\r", "\x03"


class Terminal:
    """The real command on a screen that is 40 columns wide, and too tall to scroll."""

    def __init__(self, folder, *args):
        self.screen = pyte.Screen(40, 300)
        self.stream = pyte.ByteStream(self.screen)
        env = os.environ | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8", "COLUMNS": "40", "LINES": "300"}
        command = ["-m", "grader", "quiz", *args]
        self.child = pexpect.spawn(sys.executable, command, cwd=folder, env=env, dimensions=(300, 40))

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def at(self, words):
        """Waits until the words are shown with an open prompt below them."""
        while not re.search(rf"(?s){words}.*\n>[^\n]*$", self.text):
            self.stream.feed(self.child.read_nonblocking(100_000, timeout=60))
        return self

    def press(self, keys):
        self.child.send(keys)

    def to(self, text):
        """How many rows down the menu an option is."""
        return "abcd".index(re.findall(rf"(\w)\) {text}", self.text)[-1])

    def ends(self):
        self.child.expect(pexpect.EOF, timeout=60)
        self.stream.feed(self.child.before)
        self.child.close()
        return self.child.exitstatus


def test_a_quiz_is_answered_interrupted_and_resumed(animals):
    first = Terminal(animals.root)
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

    second = Terminal(animals.root, "warm-up")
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
    first = Terminal(animals.root, "exam")
    first.at("your id").press("ada" + ENTER)
    first.at("mammal").press("trout" + ENTER)
    first.at("1 even").press("t" + ENTER)
    first.at("prime").press(CTRL_C)
    assert first.ends() == 130

    second = Terminal(animals.root, "exam")
    second.at("Question 3 of 8").press(CTRL_C)
    second.ends()

    third = Terminal(animals.root, "exam", "--restart")
    third.at("mammal").press(ENTER)
    third.at("1 even").press(DOWN + ENTER)
    third.at("prime").press(CTRL_C)
    third.ends()
    sheet = read_sheet((animals.root / "quiz-exam.yaml").read_bytes(), "")
    assert sheet.answers == {"pick": "Trout", "truth": "False"}
