from courses import COURSE, REFERENCE
from terminal import NEEDS_TERMINAL, Terminal

pytestmark = NEEDS_TERMINAL


def test_watch_mode_redraws_on_save_and_takes_single_keys(cli, write):
    cli("--course", write("course", COURSE), "start", "work")
    screen = Terminal(write("work", {}), "check", "--watch")
    screen.shows(r"stats/mean  0/2.*Average the values.*0/3 passed\nh hint  n next  l list").press("h")
    screen.shows("Hint 1 of 2.*Add them up")

    write("work", {"stats.py": "def mean(xs):\n    return sum(xs)"})
    screen.shows(r"returned 7,\s+expected\s+2\.3333")
    write("work", {"stats.py": "def mean(xs):\n    return sum(xs) / len(xs)"})
    screen.shows("Passed!.*1/3 passed\nn next").press("n")
    screen.shows("stats/variance  0/2").press("l")
    screen.shows("✓ mean.*· variance.*l back").press("l")

    write("work", {"stats.py": REFERENCE})
    screen.shows("3/3 passed\nl list  q quit")
    write("work", {"stats.py": REFERENCE.replace("math.log(", "math.log2(")})
    screen.shows("stats/cross-entropy.*That is in bits").press("q")
    assert screen.ends() == 0
