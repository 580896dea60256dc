"""Works out which submitted file stands for each of the course's, whatever it was saved as."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.util import decode_source

from grader.checking.caller import plain_name
from grader.checking.work import SourceFile
from grader.course.model import Course
from grader.course.starters import file_names, is_untouched, starter
from grader.errors import UserError
from grader.results import Verdict
from grader.submission import Submission

_COPY_MARKS = r"(?: ?\(\d+\)|-\d| \d|-[0-9a-f]{8}-[0-9a-f-]{27}|(?: -)? copy(?: \d+)?)*"
_NAME = re.compile(rf"(?:copy of )?(.+?){_COPY_MARKS}(?:\.(?:py|js))?\.(py|[mc]?js|ya?ml|ipynb)(?:\.txt)?")
_SUFFIXES = {"mjs": "js", "cjs": "js", "yml": "yaml"}
_DEFINITIONS = re.compile(r"^(?:export +)?(?:def|function|const) +(\w+)", re.MULTILINE)


@dataclass
class Arranged:
    """Everything but `files` is keyed by the course's name for a file."""

    files: dict[str, SourceFile] = field(default_factory=dict)
    """By the name that imports use: stats.py, stats.js, and the student's own modules."""
    chosen: dict[str, str] = field(default_factory=dict)
    notes: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    problems: dict[str, tuple[Verdict, str]] = field(default_factory=dict)
    """Why a file that seems to be there can't be graded."""
    untouched: set[str] = field(default_factory=set)

    @property
    def origins(self) -> dict[str, str]:
        return {wanted: self.files[name].origin for wanted, name in self.chosen.items()}


@lru_cache(maxsize=1024)
def _tidy(path: str) -> str:
    """`src/Stats (1).PY.txt` is `stats.py`."""
    base = path.rpartition("/")[2].lower()
    match = _NAME.fullmatch(base) if len(base) < 256 else None
    return f"{match[1]}.{_SUFFIXES.get(match[2], match[2])}" if match else base


def _depth(file: SourceFile) -> int:
    """A second file of one name arrives as `copy 2/name`, and is no deeper than the first."""
    return re.sub(r"copy \d+/", "", file.origin).count("/")


def _sources(path: str, data: bytes) -> list[tuple[str, SourceFile]]:
    """The file under its tidy name; for a notebook, also the files that it writes. Raises UserError."""
    name = _tidy(path)
    if name.endswith(".ipynb"):
        from grader.intake.notebooks import read_notebook

        notebook = read_notebook(data)
        found = [(f"{name[:-6]}.py", SourceFile(path, notebook.source, notebook.place))]
        found += [(_tidy(own), SourceFile(f"{path}/{own}", text)) for own, text in notebook.files.items()]
        return [
            (name, file._replace(text=file.text.encode(errors="replace").decode())) for name, file in found
        ]
    try:
        text = decode_source(data) if name.endswith(".py") else data.decode("utf-8-sig").replace("\r\n", "\n")
    except (SyntaxError, ValueError, LookupError):
        raise UserError("it is not UTF-8 text; save it as UTF-8") from None
    return [(name, SourceFile(path, text))]


class Arranger:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.names = {e.spec.file: file_names(course, e) for e in course.exercises}
        self.chapters = {e.spec.file: e.chapter for e in course.exercises}
        self.functions: dict[str, set[str]] = defaultdict(set)
        for exercise in course.exercises:
            self.functions[exercise.spec.file].update(map(plain_name, exercise.functions))
        self._known = {_tidy(name) for names in self.names.values() for name in names}
        self._starter_lines = cache(self._read_starter)

    def _read_starter(self, wanted: str, name: str) -> frozenset[str]:
        text = starter([e for e in self.course.exercises if e.spec.file == wanted and not e.quiz], name)
        return frozenset(line.strip() for line in text.split("\n"))

    def arrange(self, submission: Submission) -> Arranged:
        found: dict[str, list[SourceFile]] = defaultdict(list)
        refused: dict[str, str] = {}
        for path in sorted(submission.files, key=lambda path: (path.count("/"), path)):
            try:
                for name, file in _sources(path, submission.files[path]):
                    found[name].append(file)
            except UserError as error:
                refused[_tidy(path)] = f"{path} can't be read: {error}."
        arranged = Arranged()
        for wanted, names in self.names.items():
            present = [(name, file) for name in names for file in found.get(_tidy(name), ())]
            written = [(n, f) for n, f in present if not is_untouched(f.text, self._starter_lines(wanted, n))]
            if written:
                self._choose(wanted, written, arranged)
            elif present:
                arranged.untouched.add(wanted)
                arranged.files[present[0][0]] = present[0][1]
        others = [
            (name, file)
            for name in found.keys() - self._known
            for file in found[name]
            if name[-3:] in (".py", ".js")
        ]
        if others:
            self._by_content(sorted(others, key=lambda pair: pair[1].origin), arranged)
        for name, file in sorted(others, key=lambda pair: (pair[1].origin.count("/"), pair[1].origin)):
            base = file.origin.rpartition("/")[2]
            arranged.files.setdefault(base if base[-3:] == name[-3:] else name, file)
        for wanted, names in self.names.items() if refused else ():
            suspects = [
                why for name, why in refused.items() if name in map(_tidy, names) or name.endswith(".ipynb")
            ]
            if suspects and wanted not in arranged.chosen:
                arranged.problems.setdefault(wanted, (Verdict.NEEDS_REVIEW, suspects[0]))
        return arranged

    def _choose(self, wanted: str, candidates: list[tuple[str, SourceFile]], arranged: Arranged) -> None:
        for name, file in candidates:  # the other language's files may still import it
            arranged.files.setdefault(name, file)
        name = candidates[0][0]
        distinct = list({f.text: f for n, f in reversed(candidates) if n == name}.values())[::-1]
        exact = [file for file in distinct if file.origin.rpartition("/")[2] == name]
        depth = min(map(_depth, distinct))
        rivals = [file for file in distinct if _depth(file) == depth]
        if len(distinct) > 1 and not (len(rivals) == 1 and rivals[0] in exact):
            both = " and ".join(file.origin for file in distinct[:5])
            message = f"{both} could each be {name}, and they differ. Keep only the one to be graded."
            arranged.problems[wanted] = Verdict.NEEDS_REVIEW, message
            return
        file = arranged.files[name] = rivals[0]
        arranged.chosen[wanted] = name
        arranged.untouched.discard(wanted)
        passed_over = [other.origin for _, other in candidates if other.text != file.text]
        if passed_over:
            arranged.notes[wanted].append(f"{file.origin} was graded, not {' or '.join(passed_over[:3])}")
        elif file.origin != name:
            arranged.notes[wanted].append(f"{file.origin} was graded as {name}")

    def _by_content(self, others: list[tuple[str, SourceFile]], arranged: Arranged) -> None:
        """A notebook or an oddly named file stands for the files whose functions it defines."""
        candidates: dict[str, list[tuple[str, SourceFile]]] = defaultdict(list)
        named = any(self.functions[wanted] for wanted in arranged.chosen)
        for tidy, file in others:
            defined = set(map(plain_name, _DEFINITIONS.findall(file.text)))
            shares = {w: len(defined & own) / len(own) for w, own in self.functions.items() if defined & own}
            # One borrowed function doesn't make this week's work a new attempt at last week's.
            best = max(shares.values(), default=1)
            enough = 0.5 if named else min(0.5, best)
            chapters = {
                self.chapters[wanted]
                for wanted, share in shares.items()
                if share >= enough and (share == best or len(defined & self.functions[wanted]) > 1)
            }
            for wanted in shares:
                if self.chapters[wanted] in chapters and wanted not in {*arranged.chosen, *arranged.problems}:
                    candidates[wanted] += [
                        (name, file) for name in self.names[wanted] if name[-3:] == tidy[-3:]
                    ]
        for wanted, files in candidates.items():
            if files:
                self._choose(wanted, sorted(files, key=lambda pair: pair[0] != wanted), arranged)
