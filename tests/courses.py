"""A small course, and work for it, that the engine's tests share."""

import textwrap

MARKER = 8_675_309  # stands only in hidden checks

REFERENCE = """
import math


def mean(xs):
    return sum(xs) / len(xs)


def variance(xs):
    centre = mean(xs)
    return mean([(x - centre) ** 2 for x in xs])


def cross_entropy(probs, index):
    return -math.log(probs[index]) if probs[index] else math.inf
"""

COURSE = {
    "exercises/course.yaml": """
        id: small
        libraries: [numpy]
        limits: {cpu_seconds: 0.5, wall_seconds: 1, memory_mb: 64}
        chapters:
          stats:
            order: [mean, variance, cross-entropy]
            languages: [python, javascript]
    """,
    "exercises/stats/mean.yaml": f"""
        title: Mean
        file: stats.py
        functions: ["mean(xs: list[float]) -> float"]
        points: 2
        prompt: Average the values.
        hints: [Add them up., Divide by how many there are.]
        examples:
          - mean([1, 2, 4])
        probes:
          - mean(numbers(3, -1, 1))
        cases:
          - label: Random values
            calls:
              - mean(numbers(7, -2, 2))
          - label: One large value
            calls:
              - mean([{MARKER}])
    """,
    "exercises/stats/variance.yaml": """
        title: Variance
        file: stats.py
        functions: ["variance(xs: list[float]) -> float"]
        points: 2
        prompt: The mean squared distance from the mean.
        examples:
          - variance([1, 2, 4])
        probes:
          - variance(numbers(3, -1, 1))
        checks: test_variance.py
    """,
    "exercises/stats/test_variance.py": f'''
        import pytest


        @pytest.mark.parametrize("xs", [[1, 5], [0.5, 2, 9], [{MARKER}, 0]])
        def test_values(student, reference, xs):
            """Agrees with the reference"""
            assert student.variance(xs) == pytest.approx(reference.variance(xs))
    ''',
    "exercises/stats/cross-entropy.yaml": """
        title: Cross-entropy
        file: stats.py
        functions: ["cross_entropy(probs: list[float], index: int) -> float"]
        points: 2
        prompt: Minus the natural log of the right answer's probability; infinity where that is 0.
        examples:
          - cross_entropy([0.3, 0.7], 0)
        probes:
          - cross_entropy([1, 0], 1)
          - cross_entropy(distribution(3), 1)
        cases:
          - cross_entropy(distribution(5), 2)
          - cross_entropy([0, 0.5, 0.5], 0)
    """,
    "reference/stats.py": REFERENCE,
    "reference/mistakes/stats/variance/sample-variance.py": '''
        """This divides by n - 1."""


        def variance(xs):
            return sum((x - mean(xs)) ** 2 for x in xs) / (len(xs) - 1)
    ''',
    "reference/mistakes/stats/cross-entropy/log-base-2.py": '''
        """That is in bits."""


        def cross_entropy(probs, index):
            return -math.log2(probs[index]) if probs[index] else math.inf
    ''',
    "reference/mistakes/stats/cross-entropy/log-of-zero.py": '''
        """Zero has no log."""


        def cross_entropy(probs, index):
            return -math.log(probs[index])
    ''',
}

JAVASCRIPT = """
export function mean(xs) {
  return xs.reduce((a, b) => a + b, 0) / xs.length;
}

export const variance = (xs) => mean(xs.map((x) => (x - mean(xs)) ** 2));

export function crossEntropy(probs, index) {
  return -Math.log(probs[index]);
}
"""


def right_but(change, right=REFERENCE):
    """Right work, with more code after it that may redefine a function."""
    return right.lstrip("\n") + "\n\n" + textwrap.dedent(change).lstrip("\n")


def verdicts(report):
    return [str(result.verdict) for result in report.exercises]


def one_exercise(spec, reference, checks=None, **more):
    """The files of a course whose one exercise, `a/f`, is `f` in work.py."""
    head = "title: F\nfile: work.py\nfunctions: ['f(x)']\nprompt: Write f.\n" + "checks: test_f.py\n" * bool(
        checks
    )
    files = {"exercises/a/f.yaml": head + textwrap.dedent(spec), "reference/work.py": reference}
    return files | ({"exercises/a/test_f.py": checks} if checks else {}) | more
