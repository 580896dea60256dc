title: Softmax
file: stats.py
functions: ["softmax(logits: list[float]) -> list[float]"]
points: 4
prompt: |
  Turn scores into probabilities: raise *e* to each score, then divide each result by the total of the results.

  - Scores may lie anywhere from -1000 to 1000, and the result must be right for all of them.
  - There is at least one score, and there may be a hundred or so.
  - Return a new list in the same order, unrounded, and leave `logits` as it was.
hints:
  - Two steps. First make a list of `exp(score)`; then divide each entry by that list's total.
  - "`exp(1000)` is too large for a float. Does adding the same number to every score change the answer?"
  - Subtract the largest score from every score before `exp`, which then gives at most 1. The largest is
    `max(logits)` in Python and `Math.max(...logits)`, with the dots, in JavaScript.
examples:
  - softmax([2.0, 1.0, 0.0])
  - softmax([0.5, 0.5])
probes:
  - softmax([7.0])
  - softmax([-1.0, -2.0, 0.5])
  - softmax([0.0, 11.0])
  - softmax([1000.0, 999.0])
  - softmax([-1000.0, -998.0])
  - softmax([1000.0, -1000.0])
  - softmax([-1000.0, -1000.0, 1000.0])
  - softmax([101.0, 102.0, 103.0])
  - softmax([0.0, 1.0] * 60)
  - softmax(numbers(integer(3, 5), -4, 6))
cases:
  - label: Works on everyday scores, and keeps their order
    calls:
      - softmax(distinct(integer(3, 9), -5, 5))
    weight: 2
  - label: Works on one score, equal scores, wide gaps and long lists
    calls:
      - softmax([number(-9, -1)])
      - softmax([x := number(1, 3), 0.0, x, -10.0 + x])
      - softmax(numbers(integer(110, 130), -5, 5))
    draws: 1
  - label: Survives scores as far out as 1000 and -1000
    calls:
      - softmax(distinct(integer(2, 6), 994, 1000))
      - softmax(distinct(integer(2, 6), -1000, -994))
      - softmax(numbers(3, -1000, -990) + distinct(2, 996, 1000) + [-1000.0])
      - softmax([number(9, 9.9), 1000.0, number(90, 99)])
    draws: 2
    weight: 2
checks: test_softmax.py
