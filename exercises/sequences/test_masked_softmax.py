import math
from functools import cache, partial
from itertools import cycle, islice
from random import Random

import pytest

from grader.checks import like

SIZE = 248_320
REAL_TOKENS = 248_077


@pytest.mark.parametrize("masked", [-3.0, 40.0])
def test_exactly_zero(student, reference, draw, masked):
    """Gives a masked position exactly 0"""
    logits = draw.shuffled([masked, masked, *draw.distinct(3, -2, 2)])
    allowed = [logit != masked for logit in logits]
    probs = student.masked_softmax(logits, allowed)
    assert probs == like(reference.masked_softmax(logits, allowed))
    assert [p != 0 for p in probs] == allowed


@cache
def real_size(reference, seed):
    """Built once for a whole class, from two short patterns whose lengths share no factor."""
    rng = Random(seed)
    logits = list(islice(cycle([step / 64 for step in rng.sample(range(-512, 512), 1009)]), SIZE))
    # Real tokens are masked too, so that searching a list of the masked positions is plainly quadratic.
    pattern = rng.sample([True] * 92 + [False] * 5, 97)
    allowed = [*islice(cycle(pattern), REAL_TOKENS), *[False] * (SIZE - REAL_TOKENS)]
    return logits, allowed, reference.masked_softmax(logits, allowed)


def test_real_size(student, reference, draw):
    """Is right, in linear time, on 248,320 logits"""
    logits, allowed, expected = real_size(reference, draw.integer(0, 2**32))
    probs = student.masked_softmax(logits, allowed)
    # Most entries are below the usual absolute tolerance, so this one is relative only. It leaves room for
    # the error of a float32 total of this many terms.
    close = partial(math.isclose, rel_tol=2e-3)
    right = len(probs) == SIZE and all(map(close, probs, expected))
    assert right, "each probability must be within 0.2% of the true one"
