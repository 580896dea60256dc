title: Log-softmax
file: distributions.py
functions: ["log_softmax(logits: list[float]) -> list[float]"]
points: 4
prompt: |
  Return the natural log of each probability that softmax gives these logits.

  - Logits may lie anywhere from -1000 to 1000. Every result must be finite and accurate, even where the
    probability itself is too small for a float: `[0, -1000]` gives `[0, -1000]`.
  - There is at least one logit, and there may be hundreds.
  - Return a new list in the same order, unrounded, and leave `logits` as it was.
hints:
  - Once a probability has underflowed to 0, no log can bring it back. Simplify `ln(exp(z) / total)` on paper.
  - The log of a quotient is a difference, and `ln(exp(z))` is `z`. Only the total still needs `exp`.
  - Subtract `max(logits)` from every logit. From each shifted logit, subtract the log of the sum of their exps.
examples:
  - log_softmax([2.0, 1.0, 0.0])
  - log_softmax([0.0, -1000.0])
probes:
  - log_softmax([3.0])
  - log_softmax([1000.0, 985.0])
  - log_softmax([-1000.0, -985.0])
  - log_softmax([-900.0, 5.0, 4.0])
  - log_softmax(numbers(integer(2, 4), -3, 3))
# Near 1000, float32 holds a log-sum-exp to 3e-5 only. So large logits have a clear winner or many equals,
# which leaves no result that is small but not 0.
cases:
  - label: Works on everyday logits
    calls:
      - log_softmax(numbers(integer(2, 9), -5, 5))
      - log_softmax([number(-5, 5)] * integer(1, 4))
    draws: 3
    weight: 2
  - label: Survives large logits
    calls:
      - log_softmax(numbers(200, 999, 1000))
      - log_softmax(numbers(80, -1000, -999))
      - log_softmax(shuffled([number(-950, -940)] + numbers(3, -1000, -980)))
    draws: 1
  - label: Stays finite and accurate where softmax underflows
    calls:
      - log_softmax(shuffled(numbers(3, -2, 2) + numbers(2, -1000, -800)))
      - log_softmax(shuffled([number(900, 1000), number(-50, 50), number(-1000, -900)]))
    draws: 2
    weight: 2
