title: Entropy
file: stats.py
functions: ["entropy(probs: list[float]) -> float"]
points: 4
prompt: |
  Return the entropy of a distribution **in bits**: the total of `-p * log2(p)` over its probabilities.

  - A probability of 0 adds nothing. Every other one counts, however small.
  - The probabilities add up to 1. There is at least one, and there may be hundreds.
  - Return the result unrounded, and leave `probs` as it was.
hints:
  - Entropy is the average surprise. An outcome's surprise is `-log2(p)`, and it happens a share `p` of the time.
  - Use `math.log2` in Python or `Math.log2` in JavaScript. What does each do with 0?
  - Start at 0. For each `p` that is greater than 0, subtract `p * log2(p)`.
examples:
  - entropy([0.5, 0.5])
  - entropy([0.9, 0.1])
  - entropy([1.0, 0.0])
probes:
  - entropy([1.0])
  - entropy([0.25, 0.25, 0.25, 0.25])
  - entropy([0.5, 0.0, 0.5])
  - entropy([0.97, 0.01, 0.01, 0.01])
  - entropy([1 - 2**-20, 2**-20])
  - entropy([2**-21] * 768 + [1 - 768 * 2**-21])
  - entropy(distribution(integer(2, 4)))
cases:
  - label: Measures everyday distributions in bits
    calls:
      - entropy(distribution(integer(2, 9)))
    weight: 2
  - label: Adds nothing for a zero probability
    calls:
      - entropy([0.0] + distribution(integer(2, 5)))
      - entropy(distribution(integer(3, 6), zeros=3))
      - entropy([0.0, 0.0, 1.0, 0.0])
    draws: 2
  - label: Counts every outcome, whether equal, rare or certain
    calls:
      - entropy([1 / (n := integer(5, 30))] * n)
      - entropy([2**-21] * (n := integer(780, 840)) + [1 - n * 2**-21])
      - entropy([1.0])
    draws: 2
