import json

import pytest
from courses import one_exercise

DOUBLE = "def f(x): return 2 * x"
SPEC = "examples: [f(3)]\ncases: [f(5)]\n"


def mistake(name, body):
    return {f"reference/mistakes/a/f/{name}.py": f'"""No."""\ndef f(x): return {body}'}


@pytest.mark.parametrize(
    ("course", "told"),
    [
        (one_exercise(SPEC, DOUBLE, "def test_a(student): assert student.f(1) == 3"), "does not earn full"),
        (one_exercise(SPEC, DOUBLE, "def test_a(): assert 1"), "without calling the student"),
        (one_exercise(SPEC, DOUBLE, "def test_a(studnet): 1"), 'test_f.py:1: no fixture "studnet"; did you'),
        (one_exercise(SPEC, DOUBLE, **{"exercises/a/test_f.py": ""}), 'add "checks: test_f.py"'),
        (one_exercise(SPEC, DOUBLE, **{"reference/mistakes/a/ff/m.py": ""}), "belongs to no exercise"),
        (one_exercise("examples: ['f([1])']", "def f(x): x.pop()"), "changes_arguments: true"),
        (one_exercise("examples: [f(1)]", "def f(x): print(x)"), "functions that do nothing pass"),
        (one_exercise(SPEC + "probes: [f(None)]", DOUBLE), "f.yaml:7: the reference raises TypeError"),
        (one_exercise(SPEC, DOUBLE, **mistake("unseen", "10 if x else 1")), "unseen.py:1: not caught"),
        (one_exercise(SPEC, DOUBLE, **mistake("secret", "6")), "secret.py:1: caught but not recognised"),
        (
            one_exercise(SPEC, DOUBLE, **mistake("square", "x * x"), **mistake("triple", "3 * x")),
            "tells it from the others",
        ),
        (
            one_exercise(SPEC, DOUBLE, **{"reference/alternatives/other/work.py": "def f(x): return x + 3"}),
            "reference/alternatives/other: fails a/f",
        ),
        (
            one_exercise(
                SPEC, DOUBLE, "def test_a(student, draw): assert student.f(draw.rng.random()) < 1.5"
            ),
            "(with seed",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_weakness_of_a_course_is_found(cli, write, course, told):
    seeds = "8" if "seed" in told else "1"
    assert told in cli("--course", write("course", course), "verify", "--seeds", seeds, code=1).stdout


def test_a_sound_course_passes(cli, write):
    course = write("course", one_exercise(SPEC, DOUBLE, **mistake("triple", "3 * x")))
    proof = json.loads(cli("--course", course, "verify", "--json").stdout)
    assert proof["results"] == [{"id": "a/f", "proved": "1 mistake, 0 alternatives", "problems": []}]
