title: Expected value
file: stats.py
functions: ["expected_value(values: list[float], probs: list[float]) -> float"]
points: 4
prompt: |
  Return the long-run average of a game in which `values[i]` comes up with probability `probs[i]`:
  the total of each value times its probability. In JavaScript the function is `expectedValue`.

  - The two lists have the same length, from one entry to hundreds.
  - Values lie between -1000 and 1000 and may repeat. The probabilities add up to 1, and some may be 0.
  - Return the result unrounded, and leave both lists as they were.
hints:
  - A value that comes up twice as often should count twice as much.
  - Walk through both lists together, by position (or with `zip` in Python).
  - Add up `values[i] * probs[i]` over every position. There is nothing to divide by afterwards.
examples:
  - expected_value([1.0, 2.0, 3.0, 4.0, 5.0, 6.0], [1 / 6] * 6)
  - expected_value([100.0, 0.0], [0.01, 0.99])
probes:
  - expected_value([7.0], [1.0])
  - expected_value([-4.0, 2.0], [0.75, 0.25])
  - expected_value([3.0, 3.0, 8.0], [0.2, 0.4, 0.4])
  - expected_value([900.0, 2.0], [0.0, 1.0])
  - expected_value([3.0, 0.0], [0.00001, 0.99999])
  - expected_value([1.0, 4.0] * 128, [1 / 256] * 256)
  - expected_value(distinct(n := integer(2, 3), 1, 9), distribution(n))
cases:
  - label: Weights each value by its probability
    calls:
      - expected_value(distinct(n := integer(2, 8), 1, 50), distribution(n))
    weight: 2
  - label: Works on negative and repeated values, and on rare or impossible ones
    calls:
      - expected_value(numbers(3, -1000, -500) + [number(1, 5)], distribution(4))
      - expected_value([x := number(1, 4), number(6, 9), x, x], [0.1, 0.3, 0.3, 0.3])
      - expected_value(distinct(5, 1, 1000), [0.0] + distribution(3, zeros=1))
      - expected_value([0.0, number(200, 400)], [1 - 2**-23, 2**-23])
    draws: 1
    weight: 1.5
  - label: Works on one outcome, and on hundreds
    calls:
      - expected_value([number(-9, -1)], [1.0])
      - expected_value(numbers(n := integer(260, 300), 1, 9), distribution(n))
    draws: 1
    weight: 0.5
