"""Judges `naive_softmax`: right on small scores, and unprotected on very negative ones."""

import math

from grader.checks import like, reject

UNPROTECTED = "The bare formula does something else on these scores."


def naive_softmax(function, scores):
    expected = [1 / sum(math.exp(other - score) for other in scores) for score in scores]
    if max(scores) > -750:
        if function(scores) != like(expected):
            reject(
                f"On small scores it must agree with softmax: [{', '.join(f'{p:.6g}' for p in expected)}]."
            )
        return
    # Code that fails on everything has shown nothing.
    naive_softmax(function, [score - max(scores) + 1 for score in scores])
    try:
        probs = function(scores)
    except ZeroDivisionError:
        return
    except (ArithmeticError, ValueError):
        reject(UNPROTECTED, mistake="guarded")
    if not (
        isinstance(probs, list | tuple)
        and len(probs) == len(scores)
        and all(isinstance(p, float) and math.isnan(p) for p in probs)
    ):
        reject(UNPROTECTED, mistake="still-stable" if probs == like(expected) else "guarded")
