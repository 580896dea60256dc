"""Follows each page of the docs as a reader would."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from grader.cli import COMMANDS, main
from grader.course.deadlines import deadline_problems
from grader.course.specs import CourseSpec
from grader.course.yamlfile import read_yaml

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "examples" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def squeezed(text):
    return " ".join(text.split())


def run_session(block, folder):
    """Returns the folder that it ends in."""
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for step in re.split(r"(?m)^\$ ", block)[1:]:
        command, _, expected = step.partition("\n")
        if command.startswith("cd "):
            folder = folder / command[3:]
            continue
        done = subprocess.run(command, shell=True, cwd=folder, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == command.startswith("grader check"), done.stdout + done.stderr
        for line in expected.splitlines():
            assert squeezed(line) in squeezed(done.stdout)
    return folder


@pytest.mark.usefixtures("linux")
@pytest.mark.parametrize("name", ["README.md", "docs/students.md", "docs/instructors.md", "docs/authors.md"])
def test_the_commands_print_what_is_shown(name, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    folder = tmp_path
    for language, block in BLOCK.findall((ROOT / name).read_text("utf-8")):
        if language == "console":
            folder = run_session(block, folder)
        elif file := re.match(r"# (\S+\.\w+)\n", block):
            (folder / file[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / file[1]).write_text(block[file.end() :], "utf-8")
        elif language == "yaml":
            spec = read_yaml(block.encode(), CourseSpec, name).value
            assert list(deadline_problems(spec.deadlines, spec.timezone, ["stats/mean"])) == []


@each_page
def test_every_command_and_option_named_exists(page):
    text = page.read_text("utf-8")
    names = "|".join(COMMANDS)
    for name, rest in re.findall(rf"(?:grader |`)({names})\b([^`\n#&]*)", text):
        command = main.get_command(click.Context(main), name)
        known = {"--help", *(option for parameter in command.params for option in parameter.opts)}
        assert set(re.findall(r"--[\w-]+", rest)) <= known, name + rest


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in path.read_text("utf-8").lower()


def test_the_json_shown_has_the_real_keys(cli):
    reference = (ROOT / "docs" / "reference.md").read_text("utf-8")
    (shown,) = [json.loads(block) for language, block in BLOCK.findall(reference) if language == "json"]
    real = cli("check", ROOT / "examples/class/mistaken", "--only", "softmax", "--json", code=1).stdout

    def keys(report):
        exercise = report["exercises"][0]
        return [set(part) for part in (report, exercise, exercise["feedback"], exercise["checks"][0])]

    assert keys(shown) == keys(json.loads(real))


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r".*pytest.*auto", (ROOT / "README.md").read_text("utf-8"))
    script = shlex.split((ROOT / ".ci" / "run").read_text("utf-8"), comments=True)
    assert all(shlex.join(shlex.split(part)) in shlex.join(script) for part in command.split("&&"))
