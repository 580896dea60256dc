title: Belief shift
file: sampling.py
functions: ["belief_shift(scores: list[float], index: int, nudge: float) -> float"]
points: 4
prompt: |
  How far does a nudge move the model's belief? Add `nudge` to the score at `index` (counted from 0), and to no
  other. Return the softmax probability at `index` **after** the nudge, minus the one **before**.

  - The nudge may be positive, negative or 0, as small as 0.0001 or as large as 1000. Both before and after
    it, scores may lie anywhere from -1000 to 1000, and the result must be right for all of them.
  - There is at least one score.
  - Return the difference unrounded, with its sign, and leave `scores` as it was.
hints:
  - You need softmax twice, on two lists that differ in one entry.
  - "`nudged = scores` is a second name for the same list. `list(scores)` makes a copy."
  - Add the nudge in a copy. Take a stable softmax of each list, and subtract the old entry at `index` from the new.
examples:
  - belief_shift([2.0, 1.0], 1, 0.5)
  - belief_shift([2.0, 1.0, 0.0], 0, -1.0)
probes:
  - belief_shift([1.0, 2.0], 0, 0.0)
  - belief_shift([1.0, 0.0], 1, 0.002)
  - belief_shift([1000.0, 998.0], 1, 1.0)
  - belief_shift([-1000.0, -998.0], 0, 1.0)
  - belief_shift([0.0, -900.0], 1, 901.0)
  - belief_shift([0.0, 1.0], 0, 900.0)
  - belief_shift(z := numbers(integer(2, 4), -2, 2), position(z), number(0.25, 2))
cases:
  - label: Follows a nudge up or down
    calls:
      - belief_shift(z := numbers(integer(2, 7), -2, 2), position(z), number(0.25, 3))
      - belief_shift(z := numbers(integer(2, 7), -2, 2), position(z), number(-3, -0.25))
    draws: 2
    weight: 2
  - label: Measures a tiny nudge, or none
    calls:
      - belief_shift(z := numbers(3, -1, 1), position(z), integer(1, 9) / 4096)
      - belief_shift(z := numbers(4, -1, 1), position(z), integer(-9, -1) / 1024)
      - belief_shift([number(-1, 1)] * 3, 1, integer(1, 9) / 256)
      - belief_shift(z := numbers(3, -1, 1), position(z), 0.0)
    draws: 1
  - label: Survives large scores and huge nudges
    calls:
      - belief_shift(z := numbers(4, 995, 998), position(z), number(0.5, 2))
      - belief_shift(z := numbers(4, -998, -995), position(z), number(-2, -0.5))
      - belief_shift(numbers(2, -1, 1) + [number(-851, -849)], 2, 850.0)
      - belief_shift(z := numbers(3, -1, 1), position(z), number(800, 990))
    draws: 1
