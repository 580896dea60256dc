"""The real command in a pseudo-terminal, and what its screen shows."""

import os
import re
import sys

import pexpect
import pyte
import pytest

NEEDS_TERMINAL = [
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
        command = ["-m", "grader", *map(str, args)]
        self.child = pexpect.spawn(sys.executable, command, cwd=folder, env=env, dimensions=(300, 40))

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def shows(self, pattern):
        while not re.search(f"(?s){pattern}", self.text):
            try:
                self.stream.feed(self.child.read_nonblocking(100_000, timeout=60))
            except (pexpect.TIMEOUT, pexpect.EOF):
                pytest.fail(f"{pattern!r} is not on the screen:\n{self.text}")
        return self

    def at(self, words):
        """Waits until the words are shown with an open prompt below them."""
        return self.shows(rf"{words}.*\n>[^\n]*$")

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
