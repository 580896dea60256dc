title: Pick a position
file: sampling.py
functions: ["pick(probs: list[float], u: float) -> int"]
points: 4
prompt: |
  Turn a random number `u` into a choice. Add up `probs` from the left, and return the first position at which
  the running total is **greater than** `u`. Equal is not enough.

  - `0 <= u < 1`, and `u` may be exactly 0. Positions count from 0.
  - Never return a position whose probability is 0.
  - `probs` is a distribution in any order, perhaps with thousands of entries. Leave it as it was.
hints:
  - Picture the probabilities laid end to end along a ruler from 0 to 1. In whose stretch does `u` lie?
  - Keep a running total. Add each probability to it first, and compare afterwards.
  - Return the position as soon as `total > u`. With `>=`, a leading 0 would win at `u = 0`.
examples:
  - pick([0.2, 0.5, 0.3], 0.1)
  - pick([0.2, 0.5, 0.3], 0.6)
  - pick([0.0, 1.0], 0.0)
probes:
  - pick([1.0], 0.5)
  - pick([0.4, 0.6], 0.0)
  - pick([0.5, 0.5], 0.5)
  - pick([0.25, 0.0, 0.75], 0.25)
  - pick([0.3, 0.7, 0.0], 0.99999)
  - pick([0.3, 0.7], 0.29999)
  - pick([0.3, 0.7], 0.30001)
  - pick([0.1, 0.2, 0.3, 0.4], 0.25)
  - pick([0.4, 0.3, 0.2, 0.1], 0.8)
  - pick([0.1, 0.4, 0.2, 0.3], 0.95)
  - pick([0.001] * 1000, 0.9005)
checks: test_pick.py
