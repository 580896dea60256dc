title: "Step two: normalize"
file: logits.py
functions: ["normalize(weights: list[float]) -> list[float]"]
points: 4
prompt: |
  Do the second step of softmax: divide each weight by the total of them all, so that they add up to 1.

  - No weight is negative, and at least one is above 0. There may be dozens.
  - Weights come from exp, so they may be as small as 1e-30 or as large as 1e30.
  - Return a new list in the same order, unrounded, and leave `weights` as it was.
hints:
  - The weights 3 and 1 make 4 in all. What share of that does each have?
  - Work out the total once, before you divide anything. It is never 0, so it needs no guard.
  - Keep `sum(weights)` in a variable, then build a new list of each weight divided by it.
examples:
  - normalize([3.0, 1.0])
  - normalize([66.69, 4.48, 0.14])
probes:
  - normalize([5.0])
  - normalize([2.0, 0.0, 2.0, 3.0])
  - normalize([0.25, 0.5])
  - normalize([1e-30, 3e-30])
  - normalize([1e20, 2e20])
  - normalize(distinct(integer(2, 4), 1, 9))
cases:
  - label: Works on everyday weights
    calls:
      - normalize(distinct(integer(3, 9), 0.1, 70))
      - normalize(distinct(integer(3, 5), 0.02, 0.18))
    draws: 2
    weight: 2
  - label: Works on a single weight, on zeros and on repeats
    calls:
      - normalize([number(2, 9)])
      - normalize(shuffled([0.0, 0.0, *distinct(2, 1, 9)]))
      - normalize(shuffled(distinct(integer(20, 40), 1, 9) * 2))
    draws: 1
  - label: Works on tiny and on huge weights
    calls:
      - normalize([weight * 1e-25 for weight in distinct(4, 1, 9)])
      - normalize([weight * 1e25 for weight in distinct(4, 1, 9)])
      - normalize(shuffled([number(2000, 9000), *distinct(3, 0.1, 2)]))
    draws: 1
