title: Negative log-likelihood per token
file: sequences.py
functions: ["mean_nll(conditionals: list[float]) -> float"]
points: 4
prompt: |
  `conditionals` holds the probability of each token of a text, given the tokens before it. Return the
  negative log-likelihood per token: the mean of -ln(p), where ln is the natural log.

  - There are 1 to 5,000 probabilities. Each is above 0, though it may be as small as 1e-35, and at most 1.
  - Don't round, and leave `conditionals` as it was.
hints:
  - A text of tokens that all have probability 0.5 should score 0.6931, however long it is.
  - Take the logs before you combine anything. A product would underflow, and a mean would hide the rare tokens.
  - Take the text's log-probability, as in `sequence_log_prob`, flip its sign, and divide by the number of tokens.
examples:
  - mean_nll([0.5, 0.25])
  - mean_nll([0.1] * 400)
probes:
  - mean_nll([0.3])
  - mean_nll([1.0, 1.0])
  - mean_nll([1.0, 0.9, 0.9])
  - mean_nll([1e-30, 0.5])
  - mean_nll([0.5, 0.2] * 2500)
  - mean_nll(numbers(integer(3, 5), 0.05, 0.95))
cases:
  - label: Works on short texts
    calls:
      - mean_nll(distinct(integer(2, 12), 0.02, 0.98))
    weight: 2
  - label: Works on one token, and on certain or very unlikely tokens
    calls:
      - mean_nll([rng.uniform(0.01, 0.9)])
      - mean_nll(shuffled([1.0, *[rng.uniform(0.9, 0.999)] * 2]))
      - mean_nll(shuffled([number(1, 9) * 1e-35, number(0.1, 0.9)]))
    draws: 1
  - label: Does not underflow on long texts
    calls:
      - mean_nll([rng.uniform(0.0001, 0.01) for _ in range(integer(200, 300))])
      - mean_nll([rng.uniform(0.01, 0.99) for _ in range(5000)])
      - mean_nll([x * 1e-33 for x in numbers(60, 1, 9)])
    draws: 1
