"""Feedback names the mistake, or says nothing rather than the wrong thing."""

import pytest
from courses import COURSE, JAVASCRIPT, REFERENCE, one_exercise, right_but, verdicts

from grader.course.load import load_course
from grader.course.starters import starter

needs_node = pytest.mark.usefixtures("node")


@pytest.mark.parametrize(
    ("body", "mistake"),
    [
        ("return math.log2(1 / probs[i]) if probs[i] else math.inf", "log-base-2"),
        ("return -math.log(probs[i], 2)", "log-base-2"),  # two mistakes: the greater is named
        ("import numpy; return -numpy.log2(numpy.float32(probs[i]))", "log-base-2"),
        ("return math.log(1 / probs[i])", "log-of-zero"),
        ("return -math.log(probs[i]) if probs[i] else math.nan", "log-of-zero"),
        ("return round(-math.log(probs[i]), 4) if probs[i] else math.inf", "rounded"),
        ("return round(-math.log(probs[i]), 2)", "rounded"),
        ("print(-math.log(probs[i]) if probs[i] else math.inf)", "prints-instead-of-returns"),
        ("p = probs.pop(i); return -math.log(p) if p else math.inf", "changes-argument"),
        ("raise NotImplementedError", "untouched-starter"),
        ("return -math.log10(probs[i])", None),
        ("return -math.log(probs[i]) if probs[i] else inf", None),
        ("return -math.log(probs[i]) if probs[i] else -math.inf", None),
        ("raise ValueError", None),
    ],
)
def test_mistakes_are_known_by_behaviour(grade, body, mistake):
    result = grade(right_but(f"def cross_entropy(probs, i):\n    {body}")).exercises[2]
    assert result.verdict != "passed"
    assert result.mistake == mistake


def test_a_hidden_failure_is_shown_on_a_small_public_call(grade):
    result = grade(right_but("def cross_entropy(probs, i):\n    return -math.log(probs[i])")).exercises[2]
    assert result.feedback.message.startswith("cross_entropy([1, 0], 1) raised ValueError")
    assert [(check.hidden, check.message) for check in result.checks if check.verdict != "passed"] == [
        (True, "Zero has no log.")
    ]


def test_a_faulty_helper_is_named_as_the_root(grade):
    mean, variance, _ = grade(right_but("def mean(xs):\n    return sum(xs)")).exercises
    assert (mean.fix_first, variance.fix_first, variance.verdict) == (None, "stats/mean", "wrong")


@pytest.mark.parametrize(
    ("result", "told"),
    [
        ("x[:-1] + [x[-1] + 0.00003]", "At [29] it has 0.50003, not 0.5"),
        ("x[1:]", "(30 entries, not 29)"),
        ("map(float, x)", "(a list, not a generator)"),
    ],
)
def test_the_difference_is_never_cut_off(grade, result, told):
    course = one_exercise("examples: ['f([0.5] * 30)']", "def f(x): return x")
    assert told in grade(f"def f(x): return {result}", course).exercises[0].feedback.message


def test_camel_case_is_accepted_and_a_misspelling_is_pointed_out(grade):
    report = grade(REFERENCE.replace("cross_entropy", "crossEntropy").replace("variance", "varience"))
    assert verdicts(report) == ["passed", "missing", "passed"]
    assert 'did you mean "variance"' in report.exercises[1].feedback.message


def test_a_written_alias_beats_the_starter(grade):
    course = one_exercise("aliases: {f: [g]}\nexamples: [f(1)]", "def f(x): return x")
    assert verdicts(grade("def f(x): raise NotImplementedError\ndef g(x): return x", course)) == ["passed"]


@needs_node
@pytest.mark.parametrize("confined", [True, False])
class TestJavaScript:
    @pytest.mark.parametrize(
        "source",
        [
            JAVASCRIPT,
            JAVASCRIPT.replace("export ", ""),
            JAVASCRIPT.replace("export ", "") + "module.exports = { mean, variance, crossEntropy };",
            "import assert from 'node:assert';\n" + JAVASCRIPT + "console.log(mean([1]));\nassert.ok(true)",
            "import { mean } from './lib/mine.js';\nexport { mean };\nexport const"
            + JAVASCRIPT.split("export const")[1],
        ],
    )
    def test_right_work_passes(self, grade, source, confined):
        report = grade({"src/stats.js": source, "src/lib/mine.js": JAVASCRIPT}, confined=confined)
        assert (verdicts(report), report.all_notes) == (
            ["passed"] * 3,
            ["src/stats.js was graded as stats.js"],
        )

    @pytest.mark.parametrize(
        "statement",
        ["while (true) {}", "nothing();", "process.exit(0);", "let x = ;", "import fs from 'left-pad';"],
    )
    def test_a_bad_top_level_statement_is_skipped(self, grade, statement, confined):
        report = grade({"stats.js": f"{statement}{JAVASCRIPT}"}, confined=confined)
        assert verdicts(report) == ["passed"] * 3
        assert report.all_notes[0].startswith("stats.js:1: skipped")

    @pytest.mark.parametrize(
        ("body", "verdict", "mistake"),
        [
            ("return -Math.log2(probs[index]);", "wrong", "log-base-2"),
            ("console.log(-Math.log(probs[index]));", "wrong", "prints-instead-of-returns"),
            ("probs.reverse(); return 1;", "wrong", "changes-argument"),
            ("return -Math.log(probs[index];", "error", None),
            ("for (;;);", "timeout", None),
            ("const a = []; for (;;) a.push(new Float64Array(1e6).fill(1));", "out_of_memory", None),
        ],
    )
    def test_wrong_work_gets_the_same_verdicts(self, grade, body, verdict, mistake, confined):
        report = grade(
            {"stats.js": JAVASCRIPT.replace("return -Math.log(probs[index]);", body)}, confined=confined
        )
        assert (verdicts(report), report.exercises[2].mistake) == (["passed", "passed", verdict], mistake)


@needs_node
def test_of_two_languages_the_starter_is_ignored_and_otherwise_the_choice_is_told(grade, write):
    untouched = starter(load_course(write("small", COURSE)).exercises, "stats.py")
    assert grade({"stats.py": untouched, "stats.js": JAVASCRIPT}).score == 6
    assert grade({"stats.py": REFERENCE, "stats.js": JAVASCRIPT}).all_notes == [
        "stats.py was graded, not stats.js"
    ]


def test_without_node_javascript_is_a_grader_fault(grade, monkeypatch):
    monkeypatch.setenv("PATH", "")
    report = grade({"stats.js": JAVASCRIPT})
    assert verdicts(report) == ["grader_fault"] * 3
    assert "Node" in report.exercises[0].feedback.message
    assert grade(REFERENCE).score == 6


@pytest.mark.parametrize(
    ("work", "advice"),
    [
        ("def f(x): return [math.sqrt(x)]", "Put `import math` at the top"),
        ("def f(x): return [x ^ 0.5]", "written `**`"),
        ("def f(x):\n    raise NotImplementedError\n    return [x]", "placeholder"),
        ("sum = 3\ndef f(x): return [sum([x])]", "variable that has taken"),
        ("def f(x):\n    while True: pass", "loop that never ends"),
        ("def f(x, found=[]):\n    found.append(x)\n    return found", "right the first time"),
    ],
)
def test_common_slips_get_advice(grade, work, advice):
    spec = "examples: [f(1)]\ncases: [f(2), f(3)]\nlimits: {cpu_seconds: 0.1}"
    assert advice in grade(work, one_exercise(spec, "def f(x): return [x]")).exercises[0].feedback.advice


def test_text_that_only_looks_right_is_spelled_out(grade):
    course = one_exercise("examples: [f(1)]", "def f(x): return 'caf\\xe9'")
    assert "'cafe\\u0301'" in grade("def f(x): return 'cafe\\u0301'", course).exercises[0].feedback.message


def test_code_that_imports_an_unreadable_file_waits(grade):
    work = {
        "work.py": "import stats\ndef f(x): return stats.mean([x])",
        "stats.py": REFERENCE.encode("utf-16"),
    }
    report = grade(work, COURSE | one_exercise("examples: [f(1)]", "def f(x): return x"))
    assert verdicts(report) == ["needs_review"] * 4
    assert "save it as UTF-8" in report.exercises[-1].feedback.message


def test_a_whole_number_that_is_merely_wrong_is_not_called_rounded(grade):
    course = one_exercise("examples: [f(1), f(0.5)]", "def f(x): return x / 3")
    works = ["def f(x): return round(x / 3, 2)", "def f(x): return x / 3 if x >= 1 else 0.0"]
    assert [grade(work, course).exercises[0].mistake for work in works] == ["rounded", None]


@pytest.mark.parametrize(("call", "blamed"), [("statistics.mean(xs)", None), ("own.mean(xs)", "stats/mean")])
def test_a_library_function_is_not_taken_for_the_students(grade, call, blamed):
    work = f"import statistics, stats as own\ndef mean(xs): return 0\ndef variance(xs): return {call}"
    assert grade(work).exercises[1].fix_first == blamed
