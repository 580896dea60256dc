"""The HTML report, in a real browser."""

import html
import json
import os
import re
import shutil
import subprocess

import pytest
from gradebook.classroom import ADD, NEG, Classroom, course_files

from grader.reports.attention import Attention
from grader.reports.page import render_page

CHROMIUM = shutil.which("chromium")
HOSTILE = "<script>document.title = 'run'</script><img src=x>"

USE_THE_PAGE = """<script>
const shown = () => [...document.querySelectorAll("tbody tr:not([hidden]) th")].map((th) => th.textContent);
const click = (text) => [...document.querySelectorAll("button")].find((b) => b.textContent === text).click();
const seen = { title: document.title, images: document.images.length };
seen.name = document.querySelector("tbody td").textContent;
seen.bars = [...document.querySelectorAll(".histogram span")].map((bar) => Number(bar.textContent));
click("Score"); seen.best = shown().slice(0, 2);
click("Score"); seen.worst = shown()[0];
click("Student"); seen.first = shown().slice(0, 3);
const box = document.querySelector("input");
box.value = "S29"; box.dispatchEvent(new Event("input")); seen.found = shown().length;
seen.overflows = document.documentElement.scrollWidth > innerWidth;
document.body.textContent = "SEEN" + JSON.stringify(seen) + "END";
</script>"""


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
def test_the_page_sorts_filters_and_keeps_names_as_text(write, tmp_path):
    room = Classroom(write("course", course_files()), tmp_path / "gradebook.db")
    special = {0: {ADD: 5}, 7: {ADD: 10, NEG: 10}, 8: {ADD: 9}, 9: {ADD: 0}}
    for number in range(31):
        outcomes = special.get(number, {ADD: 5})
        room.hand_in(f"s{number}", outcomes, name=HOSTILE * (number == 0), only=[ADD, NEG])
    with room.open() as book:
        marks = book.marks(book.counted())
        page = render_page(marks, book.students.everyone(), Attention(marks.exercises))
    assert not re.search(r"https?://|url\(|<link|\bsrc=\"|SECRET", page)
    (tmp_path / "page.html").write_text(page + USE_THE_PAGE, "utf-8")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking "
    flags += "disable-component-update disable-sync window-size=500,800 dump-dom"
    flags += " no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [CHROMIUM, *(f"--{flag}" for flag in flags.split()), f"--user-data-dir={tmp_path / 'profile'}"]
    done = subprocess.run(
        [*command, (tmp_path / "page.html").as_uri()], capture_output=True, encoding="utf-8", timeout=120
    )
    assert json.loads(html.unescape(re.search("SEEN(.*)END", done.stdout)[1])) == {
        "title": "demo: class report",
        "images": 0,
        "name": HOSTILE,
        "bars": [1, 0, 28, 0, 1, 0, 0, 0, 0, 1],
        "best": ["s7", "s8"],
        "worst": "s9",
        "first": ["s0", "s1", "s2"],
        "found": 1,
        "overflows": False,
    }
