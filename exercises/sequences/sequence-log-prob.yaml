title: The log-probability of a text
file: sequences.py
functions: ["sequence_log_prob(conditionals: list[float]) -> float"]
points: 4
prompt: |
  `conditionals` holds the probability of each token of a text, given the tokens before it. Their product
  is the probability of the whole text. Return the natural log of that product.

  - There are 1 to 5,000 probabilities, each from 0 to 1. The product may be far too small for a float,
    and your answer must still be right.
  - If any of them is 0, return minus infinity, `-math.inf`. A tiny probability, such as 1e-35, is not 0.
  - Don't round, and leave `conditionals` as it was.
hints:
  - Try `0.1 ** 400` in Python. Can you get the log of a product without ever forming the product?
  - ln(a * b) = ln(a) + ln(b), so a running total of logs can stand in for a running product.
  - Return `-math.inf` if there is a 0, as `math.log(0)` raises. Otherwise add up `math.log(p)` for each `p`.
examples:
  - sequence_log_prob([0.5, 0.25])
  - sequence_log_prob([0.1] * 400)
  - sequence_log_prob([0.5, 0.0])
probes:
  - sequence_log_prob([0.3])
  - sequence_log_prob([1.0, 1.0])
  - sequence_log_prob([0.99, 0.98])
  - sequence_log_prob([1e-30, 0.5])
  - sequence_log_prob([0.0, 0.2, 0.7])
  - sequence_log_prob([0.001] * 120)
  - sequence_log_prob([0.5, 0.2] * 2500)
  - sequence_log_prob(numbers(integer(3, 5), 0.05, 0.95))
cases:
  - label: Works on short texts
    calls:
      - sequence_log_prob(numbers(integer(2, 12), 0.02, 0.98))
      - sequence_log_prob(shuffled([1.0, *[rng.uniform(0.9, 0.999)] * 2]))
      - sequence_log_prob([rng.uniform(0.01, 0.9)])
    draws: 2
    weight: 2
  - label: Does not underflow on long texts
    calls:
      - sequence_log_prob([rng.uniform(0.0001, 0.01) for _ in range(integer(200, 300))])
      - sequence_log_prob([rng.uniform(0.01, 0.99) for _ in range(5000)])
    draws: 1
    weight: 2
  - label: Tells a probability of 0 from a tiny one
    calls:
      - sequence_log_prob([0.0, *numbers(2, 0.1, 0.9)])
      - sequence_log_prob([*numbers(2, 0.1, 0.9), 0.0, *numbers(2, 0.1, 0.9)])
      - sequence_log_prob([*numbers(3, 0.1, 0.9), 0.0])
      - sequence_log_prob(shuffled([number(1, 9) * 1e-35, number(0.1, 0.9)]))
      - sequence_log_prob([x * 1e-12 for x in numbers(2, 1, 9)])
      - sequence_log_prob([x * 1e-33 for x in numbers(60, 1, 9)])
    draws: 1
