title: Which prediction costs more?
file: tasks.py
functions:
  - "bigger_penalty(probs_a: list[float], answer_a: int, probs_b: list[float], answer_b: int) -> str"
points: 4
prompt: |
  Model A gave the probabilities `probs_a`, and its right answer was at position `answer_a`. Likewise for
  model B. Return `"a"` or `"b"`, in lower case, for the one with the **larger** cross-entropy.
  In JavaScript the function is `biggerPenalty`.

  - Positions count from 0, and the two lists may differ in length.
  - A right answer's probability may be as small as 1e-25, but never 0; the others may be 0.
  - The two losses never tie, but they may differ by as little as 0.00001, so don't round them.
  - Leave the lists as they were.

  You may build on your own module, with `import stats` or `import * as stats from "./stats.js"`, but need not.
hints:
  - Work out one number for each model, and compare the two.
  - Each model has its own answer. `answer_a` goes with `probs_a`, and `answer_b` with `probs_b`.
  - Take the cross-entropy of each pair. Return `"a"` if the first is greater, and `"b"` otherwise.
examples:
  - bigger_penalty([0.5, 0.5], 0, [0.99, 0.01], 1)
  - bigger_penalty([0.2, 0.3, 0.5], 1, [0.6, 0.4], 0)
# With only two possible results, it takes many probes to tell one mistake from another.
probes:
  - bigger_penalty([0.6, 0.4], 0, [0.2, 0.8], 1)
  - bigger_penalty([0.2, 0.8], 1, [0.6, 0.4], 0)
  - bigger_penalty([0.1, 0.9], 0, [0.3, 0.7], 0)
  - bigger_penalty([0.3, 0.7], 0, [0.1, 0.9], 0)
  - bigger_penalty([0.3, 0.7], 0, [0.3, 0.7], 1)
  - bigger_penalty([0.3, 0.7], 1, [0.3, 0.7], 0)
  - bigger_penalty([0.4, 0.3, 0.3], 0, [0.45, 0.55], 0)
  - bigger_penalty([0.45, 0.55], 0, [0.4, 0.3, 0.3], 0)
  - bigger_penalty([0.6, 0.2, 0.2], 0, [0.45, 0.55], 1)
  - bigger_penalty([0.45, 0.55], 1, [0.6, 0.2, 0.2], 0)
  - bigger_penalty([0.0, 1.0], 1, [0.9, 0.1], 0)
  - bigger_penalty([0.25, 0.75], 0, [0.250005, 0.749995], 0)
  - bigger_penalty([0.250005, 0.749995], 0, [0.25, 0.75], 0)
  - bigger_penalty([1e-22, 1.0], 0, [1e-18, 1.0], 0)
  - bigger_penalty([1e-18, 1.0], 0, [1e-22, 1.0], 0)
  - bigger_penalty(distribution(3), integer(0, 2), distribution(3), integer(0, 2))
checks: test_overconfidence.py
