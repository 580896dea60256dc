"""Judges `find_temperature`: any temperature that brings the top probability close enough is right."""

import math
from numbers import Real

from grader.checks import reject

# The extra millionth is for a search in float32 that stops right at the edge.
WITHIN = 0.01 + 1e-6


def top_probability(scores, temperature):
    return 1 / sum(math.exp((score - max(scores)) / temperature) for score in scores)


def find_temperature(function, scores, target):
    found = function(scores, target)
    if isinstance(found, bool) or not isinstance(found, Real) or not 0 < found < math.inf:
        reject("A temperature is one finite number above 0.")
    top = top_probability(scores, found)
    if abs(top - target) <= WITHIN:
        return
    mistake = None
    if abs(found - target) <= WITHIN:
        mistake = "returns-probability"
    elif abs(top_probability(scores, 1 / found) - target) <= WITHIN:
        mistake = "multiplies"
    elif abs(top - target) <= 0.06:
        mistake = "near-miss"
    reject(f"There the top probability is {top:.4f}, which is not within 0.01 of {target}.", mistake=mistake)
