title: Entropy in nats
file: distributions.py
functions: ["entropy_nats(probs: list[float]) -> float"]
points: 4
prompt: |
  Return the entropy of a distribution in **nats**: the sum of `-p * ln(p)` over its entries, where `ln` is the
  natural log.

  - A probability of 0 adds nothing. Every other one counts in full, however small.
  - There is at least one entry, and there may be thousands.
  - Return the value unrounded, and leave `probs` as it was.
hints:
  - Each entry has a surprise, `-ln(p)`. The entropy weights each surprise by its own `p`.
  - "`math.log` is the natural log. It raises at 0, and in NumPy or PyTorch `0 * log(0)` is NaN."
  - Add up `-p * math.log(p)` for the entries with `p > 0` only. You need no epsilon.
examples:
  - entropy_nats([0.5, 0.5])
  - entropy_nats([0.7, 0.2, 0.1])
probes:
  - entropy_nats([1.0])
  - entropy_nats([0.5, 0.0, 0.5])
  - entropy_nats([0.0, 1.0])
  - entropy_nats([0.999, 0.001])
  - entropy_nats([0.998] + [0.0000005] * 4000)
  - entropy_nats(distribution(integer(3, 5)))
cases:
  - label: Works on everyday distributions
    calls:
      - entropy_nats(distribution(integer(2, 12)))
    weight: 2
  - label: Adds nothing for a zero probability
    calls:
      - entropy_nats(distribution(integer(2, 6), zeros=integer(1, 3)))
      - entropy_nats(shuffled([1.0, 0.0, 0.0, 0.0]))
    draws: 2
  - label: Counts a long tail of tiny probabilities
    calls:
      - entropy_nats([1 - (small := integer(2, 9) / 2**16), small])
      # No smaller, as torch's Categorical clamps probabilities at 2**-23.
      - entropy_nats((tail := [k / 2**24 for k in integers(4999, 4, 16)]) + [1 - sum(tail)])
      # Beside an entropy this large, that clamp is within the tolerance, but dropping the tail is not.
      - entropy_nats([2**-27] * 4096 + [(1 - 2**-15) / 64] * 64)
      - entropy_nats(distribution(3, zeros=3000))
    draws: 1
