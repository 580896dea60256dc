title: Is it a distribution?
file: distributions.py
functions: ["is_distribution(probs: list[float]) -> bool"]
points: 4
prompt: |
  Return `True` if `probs` is a probability distribution, and `False` if it isn't. It is one when:

  - no entry is negative, however slightly, and none is NaN (zeros are fine);
  - the total is within `1e-6` of 1, above or below.

  You may be given any list of finite floats and NaNs. The empty list is not a distribution.
  No check has an entry just above 1, so you may test for that or not. Leave `probs` as it was.
hints:
  - There are two separate tests, one on each entry and one on the total. Both must hold.
  - Floats round, so measure how far the total is from 1 with `abs`, and compare that with `1e-6`.
  - With a NaN, `x < 0` and `x >= 0` are both false. So ask whether `all` entries are `>= 0`,
    not whether any is `< 0`.
examples:
  - is_distribution([0.5, 0.25, 0.25])
  - is_distribution([0.5, 0.75])
  - is_distribution([0.75, 0.75, -0.5])
probes:
  - is_distribution([1.0])
  - is_distribution([0.5, 0.0, 0.5])
  - is_distribution([0.25, 0.25])
  - is_distribution([0.5, 0.5000006])
  - is_distribution([0.5, 0.4999994])
  - is_distribution([0.5, 0.5000014])
  - is_distribution([0.5, 0.4999986])
  - is_distribution([1.0, -1e-30])
  - is_distribution([0.5, nan, 0.5])
  - is_distribution([])
checks: test_is_distribution.py
