title: Softmax
file: stats.py
functions: ["softmax(logits: list[float]) -> list[float]"]
points: 4
prompt: |
  Turn scores into probabilities: raise *e* to each score, then divide each result by their total.

  - Scores may lie anywhere from -1000 to 1000, and your function must survive all of them.
  - There is at least one score, and there may be thousands.
  - Return a new list, unrounded, and leave `logits` as it was.
hints:
  - Two steps. First make a list of `math.exp(score)`; then divide each entry by that list's sum.
  - "`math.exp(1000)` is too large for a float. Does adding the same number to every score change the answer?"
  - Subtract `max(logits)` from every score before `exp`. The largest weight is then exactly 1.
examples:
  - softmax([2, 1, 0])
  - softmax([0.5, 0.5])
probes:
  - softmax([7])
  - softmax([-1, -2, 0.5])
  - softmax([1000, 999])
  - softmax([-1000, -1001])
  - softmax([1000, -1000])
  - softmax([101, 102, 103])
  - softmax(numbers(integer(3, 5), -4, 6))
cases:
  - label: Works on everyday scores
    calls:
      - softmax(numbers(integer(2, 9), -5, 5))
    weight: 2
  - label: Survives large scores
    calls:
      - softmax(numbers(integer(2, 6), 994, 1000))
      - softmax(numbers(integer(2, 6), -1000, -994))
      - softmax(shuffled(numbers(2, 996, 1000) + numbers(2, -1000, -990)))
    draws: 2
    weight: 2
checks: test_softmax.py
