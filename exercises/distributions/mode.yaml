title: The mode
file: distributions.py
functions: ["mode(probs: list[float]) -> int"]
points: 4
prompt: |
  Return the **position** of the largest probability: the token that greedy decoding picks.

  - Positions count from 0. If several entries share the largest value exactly, return the lowest position.
  - Entries that differ, even by less than 1e-7, are not tied.
  - `probs` is a distribution with at least one entry, and there may be thousands. Leave it as it was.
hints:
  - "`max(probs)` says how large the winner is. You need to know where it is."
  - Walk along the list and remember the position of the best entry so far.
  - Replace the best only when an entry is strictly larger. Or use `probs.index` or `argmax`,
    which find the first.
examples:
  - mode([0.1, 0.7, 0.2])
  - mode([0.4, 0.2, 0.4])
probes:
  - mode([1.0])
  - mode([0.6, 0.3, 0.1])
  - mode([0.2, 0.3, 0.5])
  - mode([0.1, 0.3, 0.3, 0.3])
  - mode([0.3, 0.1, 0.4, 0.2])
  - mode([0.4999999, 0.5000001])
  - mode(distribution(integer(4, 6)))
cases:
  - label: Finds the largest, wherever it is
    calls:
      - mode(distribution(integer(5, 12), zeros=2))
      - mode(sorted(distribution(integer(4, 9))))
      - mode(sorted(distribution(integer(4, 9)), reverse=True))
    draws: 2
    weight: 2
  - label: Gives a tie to the lowest position
    calls:
      - mode([0.0] * integer(1, 5) + shuffled([0.25, 0.25, 0.25, 0.125, 0.125]))
    draws: 3
  - label: Tells close or small probabilities apart
    calls:
      - mode([0.0] * integer(1, 5) + [0.25, 0.25 - 2**-24, 0.25 + 2**-24, 0.25])
      - mode([0.0] * 1100 + distribution(900))
    draws: 1
