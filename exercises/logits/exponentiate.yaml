title: "Step one: exponentiate"
file: logits.py
functions: ["exponentiate(scores: list[float]) -> list[float]"]
points: 4
prompt: |
  Do the first step of softmax, and only that: return *e* to the power of each score.

  - There is at least one score, and each lies between -30 and 30, so nothing overflows.
  - Return a new list in the same order, unrounded, and leave `scores` as it was.
hints:
  - A score of 0 should become 1, and a negative score something between 0 and 1.
  - "`math.exp(x)` is *e* to the power of `x`, to full precision."
  - Build a new list of `math.exp(score)` for each score. Subtract nothing, and divide by nothing.
examples:
  - exponentiate([4.2, 1.5, -2.0])
  - exponentiate([0.0, 1.0])
probes:
  - exponentiate([-1.0])
  - exponentiate([2.0, 0.0, 2.0])
  - exponentiate([30.0, -30.0])
  - exponentiate([-7.0, -9.0])
  - exponentiate(numbers(integer(2, 4), -4, 4))
cases:
  - label: Works on everyday scores
    calls:
      - exponentiate(distinct(integer(3, 9), -5, 5))
    weight: 2
  - label: Works on a single score, on 0 and on repeats
    calls:
      - exponentiate([number(1, 4)])
      - exponentiate(shuffled([0.0, *distinct(integer(2, 20), -3, 3) * 2]))
    draws: 2
  - label: Keeps its precision on high and low scores
    calls:
      - exponentiate(numbers(3, 25, 30))
      - exponentiate(numbers(4, -9, -5) + numbers(1, -30, -20))
    draws: 2
