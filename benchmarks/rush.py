"""A deadline rush on loopback: a class submits chapter 1 at once, and the server is killed midway.

    python benchmarks/rush.py [--students 500] [--loops 0.02] [--jobs N]

Every submission is distinct. It fails if an acknowledged one is lost or counted twice, or if a mark differs
from that of `grade`. Times are from the start of the rush, and so include the restart.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gradebook import write_class
from timing import GRADER

from grader.course.load import bundled_root, load_course
from grader.gradebook.book import Gradebook
from grader.intake.folders import read_work
from grader.server.client import Client, Unreachable
from grader.server.parcel import pack_zip

LONGEST_SECONDS = 900


class Done(NamedTuple):
    receipt: str
    accepted_seconds: float
    graded_seconds: float
    marks: dict


class Server:
    def __init__(self, folder: Path, options: list[str]) -> None:
        self.folder, self.options, self.port = folder, options, "0"

    def start(self) -> None:
        command = [*GRADER, "serve", "--port", self.port, *self.options]
        with (self.folder / "server.log").open("ab") as log:
            self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=log)
        if not (line := self.process.stdout.readline().decode()):
            sys.exit((self.folder / "server.log").read_text("utf-8"))
        self.url = line.split()[-1]
        self.port = self.url.rpartition(":")[2]

    def stop(self, kill: bool = False) -> None:
        self.process.kill() if kill else self.process.terminate()
        self.process.communicate()


def json_lines(folder: Path, *args: str) -> dict[str, dict]:
    done = subprocess.run([*GRADER, *args, "--json"], cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(done.stderr)
    return {line["student"]: line for line in map(json.loads, done.stdout.splitlines())}


def rush(server: Server, uploads: dict[str, bytes], tokens: dict[str, dict]) -> tuple[dict[str, Done], str]:
    gate, acknowledged = threading.Barrier(len(uploads) + 1), threading.Semaphore(0)
    deadline = time.monotonic() + LONGEST_SECONDS

    def insist(step):
        """As a student would, who runs the command again while the server is down."""
        while time.monotonic() < deadline:
            with suppress(Unreachable):
                return step()
        raise TimeoutError

    def submit(student: str) -> Done:
        client = Client(server.url)
        gate.wait()
        insist(lambda: client.sign_in(tokens[student]["token"]))
        receipt = insist(lambda: client.upload(uploads[student])).receipt
        accepted = time.monotonic() - began
        acknowledged.release()
        outcome = insist(lambda: client.outcome(receipt, deadline - time.monotonic()))
        return Done(receipt, accepted, time.monotonic() - began, outcome.marks)

    with ThreadPoolExecutor(len(uploads)) as threads:
        futures = {student: threads.submit(submit, student) for student in uploads}
        began = time.monotonic()
        gate.wait()
        for _ in range(len(uploads) // 2):
            acknowledged.acquire(timeout=max(0, deadline - time.monotonic()))
        server.stop(kill=True)
        killed = time.monotonic() - began
        server.start()
        outage = f"killed at {killed:.1f} s, half acknowledged; back at {time.monotonic() - began:.1f} s"
        return {student: future.result() for student, future in futures.items()}, outage


def spread(seconds: list[float]) -> str:
    ordered = sorted(seconds)
    p95 = ordered[int(0.95 * len(ordered))]
    return f"median {statistics.median(ordered):.1f} s, 95% {p95:.1f} s, last {ordered[-1]:.1f} s"


def scores(marks: dict) -> list[tuple]:
    return [(e["id"], e["verdict"], e["score"], e["mistake"]) for e in marks.get("exercises", ())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--students", type=int, default=500)
    parser.add_argument("--loops", type=float, default=0.02, help="the share with an endless loop")
    parser.add_argument("--jobs")
    args = parser.parse_args()
    if not (2 <= args.students <= 2000 and 0 <= args.loops <= 0.5):
        parser.error("--students is from 2 to 2000, and --loops from 0 to 0.5")
    course = load_course(bundled_root())
    chapter = next(iter(course.chapters))
    looped = next(exercise for exercise in course.select([chapter]) if exercise.functions)
    options = ["--only", chapter, *(["--jobs", args.jobs] if args.jobs else [])]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_class(folder / "class", args.students, [chapter])
        works = sorted((folder / "class").iterdir())
        count = round(args.loops * args.students)
        loopers = {works[index * len(works) // count].name for index in range(count)}
        for student in loopers:
            with (folder / "class" / student / looped.spec.file).open("a", encoding="utf-8") as file:
                file.write(f"\ndef {looped.functions[0]}(*args, **kwargs):\n    while True:\n        pass\n")
        (folder / "roster.csv").write_text("id,name\n" + "".join(f"{w.name},\n" for w in works), "utf-8")
        tokens = json_lines(folder, "enroll", "roster.csv")
        uploads = {work.name: pack_zip(read_work(work, ""), course.id) for work in works}

        server = Server(folder, options)
        server.start()
        try:
            done, outage = rush(server, uploads, tokens)
        finally:
            server.stop()
        with Gradebook.open(folder / "gradebook.db", course) as book:
            kept = {student: [a.key for a in book.submissions.attempts(student)] for student in uploads}
        recorded = json_lines(folder, "report")
        began = time.monotonic()
        graded = json_lines(folder, "grade", "class", "--gradebook", "batch.db", *options)
        batch_seconds = time.monotonic() - began

    others = [done[student].graded_seconds for student in done.keys() - loopers]
    faults = {
        "lost": sum(done[s].receipt not in kept[s] for s in done),
        "counted twice": sum(len(kept[s]) > 1 for s in done),
        "unlike `grade`": sum(
            not scores(done[s].marks) == scores(recorded[s]) == scores(graded[s]) for s in done
        ),
        "loops not timed out": sum(
            "timeout" not in [row[1] for row in scores(done[s].marks)] for s in loopers
        ),
    }
    print(f"{args.students} students, {len(loopers)} with endless loops, chapter {chapter}")
    print(f"server            {outage}")
    print(f"receipt           {spread([each.accepted_seconds for each in done.values()])}")
    print(f"feedback          {spread(others)}")
    if loopers:
        print(f"feedback, loops   {spread([done[student].graded_seconds for student in loopers])}")
    print(f"throughput        {len(others) / max(others):.1f} a second, loops aside")
    print(f"`grade`           {batch_seconds:.1f} s for the same class")
    print(", ".join(f"{fault}: {number}" for fault, number in faults.items()))
    sys.exit(any(faults.values()))


if __name__ == "__main__":
    main()
