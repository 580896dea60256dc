title: Top-k
file: logits.py
functions: ["top_k(probs: list[float], k: int) -> list[float]"]
points: 4
prompt: |
  Keep the `k` largest probabilities, and scale them so that they add up to 1. Return a list as long as
  `probs`, with each kept entry at its own position and exactly 0 at all the others.

  - `probs` is a distribution, in any order. It may hold zeros, and hundreds of entries.
  - `k` is at least 1. If it is the length of the list or more, every entry is kept.
  - Never keep more than `k`. Among equal entries, those at the lowest positions are kept first.
  - Return a new list, unrounded, and leave `probs` as it was.
hints:
  - Decide which *positions* stay. Sorting the probabilities themselves forgets where they were.
  - >
    Sort the positions by falling probability, and slice off the first `k`. Python's sort leaves equals in
    their order; `np.argsort` and `torch.argsort` do so only if you ask for a stable sort, and `torch.topk`
    may break a tie either way.
  - "`sorted(range(len(probs)), key=lambda i: -probs[i])[:k]` are the positions to keep. Put 0.0 at the others, then normalize."
examples:
  - top_k([0.1, 0.6, 0.3], 2)
  - top_k([0.25, 0.25, 0.5], 2)
probes:
  - top_k([1.0], 1)
  - top_k([0.2, 0.7, 0.1], 1)
  - top_k([0.3, 0.7], 2)
  - top_k([0.3, 0.7], 3)
  - top_k([0.2, 0.5, 0.3], 50)
  - top_k([0.0, 0.4, 0.0, 0.6], 3)
  - top_k([0.4, 0.2, 0.4], 2)
  - top_k([0.25, 0.25, 0.25, 0.25], 1)
  - top_k([0.125, 0.25, 0.125, 0.375, 0.125], 4)
  - top_k(distribution(5), integer(2, 4))
cases:
  - label: Keeps the k largest where they are, and renormalises
    calls:
      - top_k(distribution(n := integer(5, 12)), integer(2, n - 1))
      - top_k(distribution(integer(4, 9)), 1)
      - top_k(distribution(60, zeros=4), integer(20, 40))
      - top_k(distribution(3, zeros=3), 5)
    draws: 1
    weight: 2
  - label: Keeps everything when k is the length or more
    calls:
      - top_k(distribution(n := integer(3, 6)), n)
      - top_k(distribution(n := integer(3, 6)), n + 1)
      - top_k(distribution(integer(3, 6)), integer(20, 1000))
    draws: 1
  - label: Gives ties to the lowest positions
    calls:
      - top_k([1 / (n := integer(5, 9))] * n, integer(2, 4))
      - top_k(shuffled([0.25, 0.25, 0.125, 0.125, 0.125, 0.0625, 0.0625]), integer(3, 4))
      - top_k(shuffled([0.001, 0.003, 0.006] * 100), integer(120, 180))
    draws: 1
checks: test_top_k.py
