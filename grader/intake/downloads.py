"""Reads whose work each file is from the names in a Canvas, Moodle, Blackboard or Brightspace download."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime

import msgspec

from grader.intake.claims import Claim
from grader.intake.names import holds_name, name_key, shared_start, without_prefix
from grader.intake.nodes import MB, Node, Refused
from grader.intake.roster import Directory
from grader.intake.work import may_be_whole_submission

Named = list[tuple[Node, re.Match[str]]]

# A look-ahead, to find every reading: the name before it and the file after it may both hold numbers.
_CANVAS_IDS = re.compile(r"(?=_([1-9][0-9]{0,19})_(?:([1-9][0-9]{0,19})_(.+)|(?:text|link)\.html$))")
_CANVAS_REPEAT = re.compile(r"-(?:[0-9]|[0-9a-f-]{36})(?=\.\w+$)")
_BLACKBOARD_RECEIPT = re.compile(r"[^:\n]{1,30}: *(.{0,200}) \((.{1,200})\)")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_BRIGHTSPACE_TIME = re.compile(
    r"(?:(?P<month>[a-z]{3})[a-z.]* (?P<day>\d\d?)|(?P<day_first>\d\d?) (?P<month_second>[a-z]{3})[a-z.]*),? "
    r"(?P<year>\d{4}) (?P<hour>\d\d?)[:_]?(?P<minute>\d\d)(?:\s?(?P<half>[ap])\.?m\.?)?"
)


def _canvas(named: Named, roster: Directory) -> Iterator[Claim]:
    readings = [(node, list(_CANVAS_IDS.finditer(node.name))) for node, _ in named if not node.is_folder]
    certain = [found[0] for _, found in readings if len(found) == 1 and found[0][2]]
    user_widths, attachment_widths = ({len(ids[group]) for ids in certain} for group in (1, 2))

    def likelihood(ids: re.Match[str]) -> tuple[bool, ...]:
        """Of equally likely readings the first wins, as digits begin more files than they end names."""
        return (
            bool(roster.with_id(ids[1])),
            not ids[2] or len(ids[2]) in attachment_widths,
            len(ids[1]) > 2 or len(ids[1]) in user_widths or ids.string.endswith("LATE", 0, ids.start()),
        )

    chosen = [(node, max(found, key=likelihood) if found[1:] else found[0]) for node, found in readings]
    # Canvas numbers a file that is uploaded again, and attachment ids grow with time.
    newest: dict[tuple[str, str], int] = {}
    for _, ids in chosen:
        if ids[2]:
            for file in (ids[3], _CANVAS_REPEAT.sub("", ids[3])):
                newest[ids[1], file] = max(int(ids[2]), newest.get((ids[1], file), 0))
    for node, ids in chosen:
        user, attachment, file = ids.groups()
        label = node.name[: ids.start()]
        name = label.removesuffix("_LATE").removeprefix("LATE_")
        work, note = node.renamed(file) if file else None, ""
        if file and int(attachment) < newest[user, file]:
            work, note = None, f"{file} was uploaded again later; the later file is graded."
        shown = "" if name == "anon" else name
        fits = roster.with_id(user)
        yield Claim(node.name, user, shown, fits, f"{name}_{user}", work, late=name != label, note=note)


def _moodle(named: Named, roster: Directory) -> Iterator[Claim]:
    senders = Counter(name_key(name) for name, _ in {(match["name"], match["id"]) for _, match in named})
    for node, match in named:
        name, id = match["name"], match["id"]
        # The number belongs to one assignment, so on a roster it may well be somebody else's.
        fits = roster.with_id(f"{name} {id}") or [s for s in roster.with_id(id) if holds_name(name, s.name)]
        if not fits and senders[name_key(name)] == 1:
            fits = roster.named(name)
        work = node.renamed(match["file"] or node.name) if match["kind"] == "file" else None
        yield Claim(node.name, id, name, fits, f"{name}_{id}", work)


def _blackboard(named: Named, roster: Directory) -> Iterator[Claim]:
    """The assignment's title and the username may both hold underscores, so the receipts are asked first."""
    senders: dict[str, tuple[str, str]] = {}
    for node, match in named:
        if not match["file"] and match["head"] not in senders:
            with suppress(Refused):
                receipt = _BLACKBOARD_RECEIPT.match(node.read(MB).decode("utf-8", "replace"))
                if receipt and match["head"].endswith(f"_{receipt[2]}"):
                    senders[match["head"]] = receipt[2], receipt[1]
    heads = [match["head"] for _, match in named]
    titles = [head.removesuffix(username) for head, (username, _) in senders.items()]
    shared = shared_start(heads + titles)
    for node, match in named:
        head = match["head"]
        guesses = without_prefix(head, shared, "_") or [head.partition("_")[2]]
        username, name = senders.get(head) or (next(filter(roster.with_id, guesses), guesses[-1]), "")
        work = node.renamed(match["file"]) if match["file"] else None
        with suppress(ValueError):  # an impossible time leaves the file unmatched
            time = datetime(*map(int, match["time"].split("-")))  # type: ignore[arg-type]
            yield Claim(node.name, username, name, roster.with_id(username), head, work, time)


def _brightspace(named: Named, roster: Directory) -> Iterator[Claim]:
    """Which of the two numbers is the user's isn't documented: it is one that no two names share."""
    owners: dict[str, dict[str, set[str]]] = {"first": defaultdict(set), "second": defaultdict(set)}
    for _, match in named:
        for position, names in owners.items():
            names[match[position]].add(match["name"])
    personal = [position for position, names in owners.items() if max(map(len, names.values())) == 1]
    several_names = len({match["name"] for _, match in named}) > 1
    user = min(personal, key=lambda position: len(owners[position])) if personal and several_names else "both"
    for node, match in named:
        name, work = match["name"], node.renamed(match["file"] or node.name)
        time = _brightspace_time(match["time"])
        # Attempts that can't be put in order are kept apart, like namesakes.
        origin = match[user] if time else match["both"] + match["time"]
        # Some sites put the student's id before the name.
        id, _, rest = name.partition(" - ")
        fits = roster.named(name) or roster.with_id(id) or roster.named(rest)
        yield Claim(node.name, name, name, fits, origin, work, time)


def _brightspace_time(text: str) -> datetime | None:
    if time := _BRIGHTSPACE_TIME.fullmatch(text.lower()):
        hour = int(time["hour"]) % 12 + 12 * (time["half"] == "p") if time["half"] else int(time["hour"])
        with suppress(ValueError):
            month = _MONTHS.index(time["month"] or time["month_second"]) + 1
            day = int(time["day"] or time["day_first"])
            return datetime(int(time["year"]), month, day, hour, int(time["minute"]))
    return None


class Layout(msgspec.Struct, frozen=True):
    name: str
    pattern: re.Pattern[str]
    claims: Callable[[Named, Directory], Iterator[Claim]]


# The most distinctive first: a name in another layout may happen to fit Canvas's.
_LAYOUTS = (
    Layout(
        "Moodle",
        re.compile(r"^(?P<name>.*?)_(?P<id>[0-9]+)_assignsubmission_(?P<kind>[a-z]+)_?(?P<file>.*)"),
        _moodle,
    ),
    Layout(
        "Blackboard",
        re.compile(r"^(?P<head>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt$|_(?P<file>.+))"),
        _blackboard,
    ),
    Layout(
        "Brightspace",
        re.compile(
            r"^(?P<both>(?P<first>\d+)-(?P<second>\d+)) - (?P<name>.+?) ?- "
            r"(?P<time>[^-]{0,20}\d{4}[^-]{3,20}?)(?: - (?P<file>.+))?$"
        ),
        _brightspace,
    ),
    Layout("Canvas", _CANVAS_IDS, _canvas),
)
_MAX_NAME_LENGTH = 600


def claims_by_name(nodes: list[Node], roster: Directory) -> tuple[str, list[Claim]] | None:
    """The LMS whose pattern most names fit and what they say, unless plain submissions outnumber them."""
    nodes = [node for node in nodes if len(node.name) <= _MAX_NAME_LENGTH and "/" not in node.name]
    found = []
    for layout in _LAYOUTS:
        named = [(node, match) for node in nodes if (match := layout.pattern.search(node.name))]
        if named and (claims := list(layout.claims(named, roster))):
            found.append((layout.name, claims))
            if len(claims) == len(nodes):
                break
    if not found:
        return None
    lms, claims = max(found, key=lambda reading: len(reading[1]))
    claimed = {claim.path for claim in claims}
    others = sum(may_be_whole_submission(node) for node in nodes if node.name not in claimed)
    return (lms, claims) if len(claims) >= others else None
