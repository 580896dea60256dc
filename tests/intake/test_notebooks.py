"""Notebooks as students hand them in."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import UserError
from grader.intake.notebooks import read_notebook


def notebook(*sources):
    cells = [{"cell_type": "markdown", "source": "# Title"}]
    cells += [
        {"cell_type": "code", "source": s, "outputs": [{"data": {"y": [float("nan")]}}]} for s in sources
    ]
    return read_notebook(json.dumps({"cells": cells, "nbformat": 4}).encode())


@pytest.mark.parametrize(
    "cells",
    [
        ["x = 0", ["y = 2\n", "x = y - 1"]],
        ["%matplotlib inline\n!pip install it's \\\n  more\nfiles = !ls\nlen?\n??len\nx = 1"],
        ["pip install numpy", "x = 1"],
        ["%%time\nx = 1"],
        ["# timed\n%%capture out\n!ls\nx = 1"],
        ["%time x = 1"],
        ["x = %time abs(-1)"],
        ["x = 1", "%%bash\nx = 2"],
        ["if True:\n    !ls\nx = 1"],
        ["x = (7\n% 2)"],
        ["!ls\nx = (7  # (\n% 2\n!= 0)\nx = 7 \\\n% 2"],
        ['!ls\ns = """\n%d!\nwhy?\n"""\nx = s.count("%d!\\nwhy?")'],
        ["  x = 0\r\n  x += 1"],
        ["def f():\n    display(1)\n    return 1", "x = f()"],
    ],
)
def test_runs_as_it_did_in_jupyter(cells):
    names = {}
    exec(notebook(*cells).source, names)
    assert names["x"] == 1


def test_written_files_are_kept_apart():
    read = notebook("%%writefile stats.py\na = 1", '%%writefile -a "stats.py"\nb = 2\n')
    assert (read.files, read.source.strip()) == ({"stats.py": "a = 1\nb = 2\n"}, "")


def test_a_broken_cell_stays_and_is_placed():
    read = notebook("display(1)", "%%time\n!ls\ndef f(:\n  pass", "x = 1")
    assert read.place(read.source.split("\n").index("def f(:") + 1) == "cell 3, line 3"


def test_an_unclosed_string_does_not_reach_into_later_cells():
    read = notebook('note = """to do', 'def f():\n    """Doc"""')
    with pytest.raises(SyntaxError) as error:
        compile(read.source, "notebook", "exec")
    assert read.place(error.value.lineno) == "cell 2, line 1"


@pytest.mark.parametrize(
    "data", [b"", b"x = 1", b"[]", b'{"cells": 3}', b'{"a":' + b"[" * 10**5], ids=range(5)
)
def test_anything_else_is_refused(data):
    with pytest.raises(UserError, match="not a notebook"):
        read_notebook(data)


@given(
    st.lists(st.sampled_from(["x", " ", "\n", "!", "%", "%time ", "?", "=", "(", ")", '"', '"""', "\\", "#"]))
)
def test_rewriting_moves_no_line(pieces):
    read = notebook("first\n" + "".join(pieces) + "\nend", "last")
    assert read.source.count("\n") == pieces.count("\n") + 4
    assert read.place(pieces.count("\n") + 4) == "cell 3, line 1"
