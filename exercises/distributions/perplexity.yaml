title: Perplexity
file: distributions.py
functions: ["perplexity(probs_of_truth: list[float]) -> float"]
points: 4
prompt: |
  `probs_of_truth` holds, for each token of a text, the probability that the model gave the token that really
  came. Return the perplexity: *e* raised to the mean of `-ln(p)`.

  - Every probability is above 0 and at most 1, and may be as small as 1e-35. They need not add up to 1.
  - There is at least one, and a long text has 5,000.
  - Return the value unrounded, and leave the list as it was.
hints:
  - First find the mean loss per token. The perplexity is one step beyond it.
  - The product of thousands of probabilities underflows to 0. The sum of their logs is an ordinary number.
  - Add up `-math.log(p)`, divide by the number of tokens, and pass that to `math.exp`.
examples:
  - perplexity([0.25, 0.25, 0.25])
  - perplexity([0.9, 0.8, 0.95])
  - perplexity([0.5, 0.1, 0.02, 0.3])
probes:
  - perplexity([0.2])
  - perplexity([1.0, 1.0])
  - perplexity([1e-30, 0.5, 0.5, 0.5, 0.5])
  - perplexity([0.1] * 400)
  - perplexity(numbers(integer(2, 4), 0.05, 0.95))
cases:
  - label: Works on short texts
    calls:
      - perplexity(numbers(integer(2, 9), 0.02, 0.98))
      - perplexity([1.0] * integer(0, 3) + [number(0.1, 0.9)])
    draws: 3
    weight: 2
  - label: Counts a tiny probability in full
    calls:
      - perplexity(shuffled([integer(1, 9) * 1e-32] + numbers(7, 0.3, 0.9)))
      - perplexity([integer(1, 9) * 1e-27, 1e-25])
    draws: 2
  - label: Survives a long text
    calls:
      - perplexity(numbers(5000, 0.02, 0.9))
    draws: 1
