title: Average loss
file: tasks.py
functions: ["average_loss(predictions: list[list[float]], answers: list[int]) -> float"]
points: 4
prompt: |
  A model has made several predictions. Each is a list of probabilities, and `answers[i]` is the position of
  the right answer in `predictions[i]`. Return the **mean** of their cross-entropies, with the natural log.
  In JavaScript the function is `averageLoss`.

  - There is at least one prediction, and there may be hundreds. All have the same length.
  - Positions count from 0. A right answer's probability may be as small as 1e-25, but never 0;
    the others may be 0.
  - Return the result unrounded, and leave the arguments as they were.

  You may build on your own module, with `import stats` or `import * as stats from "./stats.js"`, but need not.
hints:
  - Each prediction has a loss of its own, and you have written the function that gives it.
  - Pair `predictions[i]` with `answers[i]`, and collect one cross-entropy for each pair.
  - Add up `-ln(predictions[i][answers[i]])` over every `i`, then divide by the number of predictions.
examples:
  - average_loss([[0.7, 0.2, 0.1], [0.1, 0.8, 0.1], [0.3, 0.3, 0.4]], [0, 1, 2])
  - average_loss([[0.5, 0.25, 0.25], [0.9, 0.05, 0.05]], [2, 0])
probes:
  - average_loss([[0.2, 0.8]], [0])
  - average_loss([[0.0, 1.0], [0.5, 0.5]], [1, 1])
  - average_loss([[1e-20, 1.0], [0.5, 0.5]], [0, 0])
  - average_loss([[0.3, 0.7], [0.3, 0.7], [0.6, 0.4]], [0, 1, 1])
  - average_loss([[0.1, 0.9]] * 400, [0] * 400)
  - average_loss([distribution(2) for _ in range(3)], integers(3, 0, 1))
cases:
  - label: Averages the cross-entropy of each prediction
    calls:
      - average_loss(rows := [distribution(3) for _ in range(integer(4, 7))], [position(row) for row in rows])
      - average_loss([distribution(5), distribution(5)], [integer(2, 4), integer(0, 1)])
    draws: 2
    weight: 2
  - label: Works on zero, tiny and certain probabilities, and on repeats
    calls:
      - average_loss([[0.0, 1.0, 0.0], [0.0] + distribution(2)], [1, 2])
      - average_loss([[number(1, 9) * 1e-25, 1.0], distribution(2)], [0, 1])
      - average_loss([row := distribution(3), row, row, distribution(3)], [0, 2, 2, 1])
    draws: 1
  - label: Works on one prediction, and on hundreds
    calls:
      - average_loss([distribution(4)], [integer(1, 3)])
      - average_loss([distribution(6) for _ in range(500)], integers(500, 0, 5))
    draws: 1
