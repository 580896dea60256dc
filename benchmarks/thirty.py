"""A course of 30 hidden cases in plain pytest, and any number of distinct submissions for it."""

from pathlib import Path
from random import Random

# For each function: its right body, the body of its known mistake, and that of a mistake which isn't known.
FUNCTIONS = {
    "mean": ["return sum(xs) / len(xs)", "return sum(xs) / (len(xs) - 1)", "return sorted(xs)[len(xs) // 2]"],
    "variance": [
        "centre = sum(xs) / len(xs)\n    return sum((x - centre) ** 2 for x in xs) / len(xs)",
        "centre = sum(xs) / len(xs)\n    return sum((x - centre) ** 2 for x in xs) / (len(xs) - 1)",
        "return sum(x * x for x in xs) / len(xs)",
    ],
    "spread": ["return max(xs) - min(xs)", "return xs[-1] - xs[0]", "return max(xs) - min(xs[1:])"],
    "softmax": [
        "weights = [math.exp(x - max(xs)) for x in xs]\n    return [w / sum(weights) for w in weights]",
        "weights = [math.exp(x) for x in xs]\n    return [w / sum(weights) for w in weights]",
        "weights = [2 ** (x - max(xs)) for x in xs]\n    return [w / sum(weights) for w in weights]",
    ],
    "norm": [
        "return math.sqrt(sum(x * x for x in xs))",
        "return sum(x * x for x in xs)",
        "return math.sqrt(xs)",
    ],
    "running": [
        "sums = []\n    for x in xs:\n        sums.append(x + (sums[-1] if sums else 0))\n    return sums",
        "return [sum(xs[:i]) for i in range(len(xs))]",
        "return [xs[i] + xs[i + 1] for i in range(len(xs))]",
    ],
}
_rng = Random(0)
CASES = [[round(_rng.uniform(-5, 5), 2) for _ in range(size)] for size in (3, 5, 8, 20)]
CASES.append([990.0, 1000.0, 995.5])

SPEC = """\
title: {name}
file: work.py
functions: ["{name}(xs)"]
points: 5
prompt: Write {name}.
examples:
  - {name}([2.0, 1.0, 4.0])
probes:
  - {name}([1000.0, 999.0])
  - {name}(numbers(4, -3, 3))
checks: test_{name}.py
"""
CHECKS = '''\
import pytest


@pytest.mark.parametrize("xs", {cases})
def test_{name}(student, reference, xs):
    """Agrees with the reference"""
    assert student.{name}(xs) == pytest.approx(reference.{name}(xs))
'''


def define(name: str, body: str) -> str:
    return f"def {name}(xs):\n    {body}\n"


def module(bodies: dict[str, str]) -> str:
    return "\n\n".join(["import math\n", *(define(name, body) for name, body in bodies.items())])


REFERENCE = module({name: bodies[0] for name, bodies in FUNCTIONS.items()})


def write(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def write_course(folder: Path) -> Path:
    files = {"reference/work.py": REFERENCE}
    for name, bodies in FUNCTIONS.items():
        files[f"exercises/basics/{name}.yaml"] = SPEC.format(name=name)
        files[f"exercises/basics/test_{name}.py"] = CHECKS.format(name=name, cases=CASES)
        files[f"reference/mistakes/basics/{name}/known.py"] = '"""A known mistake."""\n' + define(
            name, bodies[1]
        )
    return write(folder, files)


def submission(number: int, looping: bool = False) -> str:
    """Odd numbers have one wrong function. No two have the same text or the same compiled code."""
    rng = Random(number)
    bodies = {name: options[0] for name, options in FUNCTIONS.items()}
    wrong = rng.choice(list(bodies))
    if looping:
        bodies[wrong] = "while True:\n        pass"
    elif number % 2:
        bodies[wrong] = FUNCTIONS[wrong][rng.choice([1, 1, 2])]
    return module(bodies).replace("xs", f"values_{number}")
