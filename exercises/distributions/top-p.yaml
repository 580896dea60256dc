title: Top-p
file: distributions.py
functions: ["top_p(probs: list[float], p: float) -> list[float]"]
points: 4
prompt: |
  Cut off a distribution's tail. Keep entries from the largest down, and stop **as soon as** their total
  reaches `p`. Divide the kept entries by that total, so that they add up to 1. Every other entry
  becomes exactly 0.

  - `0 < p < 1`. A total that equals `p` has reached it.
  - Among equal entries, the lowest position is kept first.
  - `probs` is a distribution in any order. It may hold zeros, and hundreds of entries.
  - Return a new list of the same length, with each entry in its own position, unrounded. Leave `probs` as it was.
hints:
  - Sort the positions by their probabilities, not the probabilities themselves, so that you can put them back.
  - Go from the largest down with a running total. The entry that takes the total to `p` or past it is kept.
  - >-
    `sorted(range(len(probs)), key=lambda i: -probs[i])` leaves ties in order; in NumPy or PyTorch, ask for a
    stable sort. Keep a position, add its probability, and stop if the total is `>= p`. Then divide the kept
    entries by that total.
examples:
  - top_p([0.5, 0.3, 0.15, 0.05], 0.7)
  - top_p([0.1, 0.6, 0.3], 0.8)
probes:
  - top_p([1.0], 0.5)
  - top_p([0.2, 0.7, 0.1], 0.4)
  - top_p([0.125, 0.5, 0.375], 0.875)
  - top_p([0.25, 0.125, 0.625], 0.625)
  - top_p([0.2, 0.4, 0.2, 0.2], 0.5)
  - top_p([0.25, 0.25, 0.25, 0.25], 0.4)
  - top_p([0.3, 0.0, 0.7], 0.99)
  - top_p([0.15, 0.35, 0.05, 0.25, 0.2], 0.65)
checks: test_top_p.py
