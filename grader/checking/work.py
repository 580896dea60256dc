"""A student's source files, and the programs that run them."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from grader.course.model import reachable
from grader.sandbox import runtimes
from grader.sandbox.launcher import Sandbox
from grader.sandbox.program import Program


class SourceFile(NamedTuple):
    origin: str
    """Its path in the submission."""
    text: str
    cell: Callable[[int], str] | None = None
    """For a notebook: where a line of the text is."""

    def place(self, line: int) -> str:
        return f"{self.origin}, {self.cell(line)}" if self.cell else f"{self.origin}:{line}"

    def line(self, number: int) -> str:
        return "".join(self.text.split("\n")[number - 1 : number]).strip()[:200] if number > 0 else ""


def needed(files: Mapping[str, SourceFile], roots: Sequence[str]) -> dict[str, str]:
    """The text of the roots and of what they import."""
    texts = {name: file.text for name, file in files.items()}
    return {name: texts[name] for name in reachable(texts, roots)}


class Work:
    def __init__(
        self,
        sandbox: Sandbox,
        files: Mapping[str, SourceFile],
        roots: Sequence[str],
        libraries: Sequence[str] | None,
        hurried: bool = False,
    ) -> None:
        """`files` go by the names that imports use, such as stats.py or stats.js."""
        self.files, self.libraries = files, libraries
        sources = needed(files, roots)
        self._programs = {
            suffix: Program(sandbox, texts, libraries, node=suffix == ".js", hurried=hurried)
            for suffix in (".py", ".js")
            if (texts := {name: text for name, text in sources.items() if name.endswith(suffix)})
        }

    def program(self, file: str) -> Program:
        return self._programs[file[-3:]]

    def absent_library(self, file: str) -> str | None:
        """A library that the course allows and the file imports, but that this machine lacks."""
        absent = [name for name in self.libraries or () if not runtimes.is_installed(name)]
        texts = needed(self.files, [file]).values() if absent and file.endswith(".py") else ()
        return min((name for text in texts for name in runtimes.imported(text, absent)), default=None)

    @property
    def gave_up(self) -> bool:
        return any(program.gave_up for program in self._programs.values())

    def forget(self) -> None:
        """Ends the children, and with them whatever they have seen."""
        for program in self._programs.values():
            program.close()
