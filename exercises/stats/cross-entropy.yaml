title: Cross-entropy
file: stats.py
functions: ["cross_entropy(probs: list[float], correct_index: int) -> float"]
points: 4
prompt: |
  Return a prediction's loss: `-ln(p)`, where `p` is the probability that `probs` gives to the right answer,
  at position `correct_index`. In JavaScript the function is `crossEntropy`.

  - `ln` is the **natural** log, and positions count from 0.
  - Where `p` is exactly 0, return infinity. Any other `p`, even 1e-35, has a finite loss.
  - The probabilities add up to 1. There may be hundreds, and any of them may be 0.
  - Return the result unrounded, and leave `probs` as it was.
hints:
  - Only one entry of `probs` matters, so you need no loop.
  - The natural log is `math.log` in Python and `Math.log` in JavaScript. Python's raises an error at 0.
  - Look up `p`. If it is 0, return `math.inf` (`Infinity` in JavaScript); otherwise return minus its log.
examples:
  - cross_entropy([0.7, 0.2, 0.1], 0)
  - cross_entropy([0.25, 0.25, 0.25, 0.25], 2)
  - cross_entropy([1.0, 0.0], 1)
probes:
  - cross_entropy([1.0], 0)
  - cross_entropy([0.0, 0.4, 0.6], 0)
  - cross_entropy([0.0, 0.4, 0.6], 2)
  - cross_entropy([1e-30, 1.0], 0)
  - cross_entropy([0.99997, 0.00003], 0)
  - cross_entropy(p := distribution(integer(2, 4)), position(p))
cases:
  - label: Takes minus the natural log of the right answer's probability
    calls:
      - cross_entropy(p := distribution(integer(2, 9)), position(p))
      - cross_entropy(p := distribution(integer(3, 9)), p.index(min(p)))
      - cross_entropy(p := distribution(integer(3, 200)), len(p) - 1)
    draws: 2
    weight: 3
  - label: Is infinite when the right answer has probability 0, and only then
    calls:
      - cross_entropy(p := distribution(integer(2, 5), zeros=1), p.index(0))
      - cross_entropy([0.0, 0.0, 1.0], 0)
      - cross_entropy(p := distribution(integer(2, 5), zeros=2), p.index(max(p)))
      - cross_entropy([0.5, number(1, 9) * 1e-32, 0.5], 1)
    draws: 1
    weight: 2
  - label: Is 0 or close to it when the right answer is all but certain
    calls:
      - cross_entropy([0.0, 1.0, 0.0], 1)
      - cross_entropy([1 - (rest := integer(20, 40) * 2**-20), rest], 0)
    draws: 1
    weight: 0.5
