title: Surprise
file: tasks.py
functions:
  - "surprises(probs: list[float]) -> list[float]"
  - "most_surprising(probs: list[float]) -> int"
  - "average_surprise(probs: list[float]) -> float"
points: 4
prompt: |
  An outcome's surprise, **in bits**, is `-log2(p)`. Write three functions of a distribution:

  - `surprises`: a new list of each outcome's surprise, in the same order.
  - `most_surprising`: the **position** of the largest surprise, counting from 0. A tie goes to the
    lowest position.
  - `average_surprise`: the mean of the surprises, each weighted by its probability.

  The probabilities add up to 1. There is at least one, and there may be hundreds. None is 0, though some
  may be as small as 1e-30. Return results unrounded, and leave `probs` as it was. In JavaScript the last two
  functions are `mostSurprising` and `averageSurprise`.

  You may build on your own module, with `import stats` or `import * as stats from "./stats.js"`, but need not.
hints:
  - Write `surprises` first. The other two can both start from its list.
  - For the position, remember the best one so far, and replace it only when a surprise is strictly larger.
  - The average is the expected value of the surprises, so add up `p * surprise`. Compare it with `entropy(probs)`.
examples:
  - surprises([0.5, 0.25, 0.15, 0.1])
  - most_surprising([0.5, 0.25, 0.15, 0.1])
  - average_surprise([0.5, 0.25, 0.15, 0.1])
probes:
  - surprises([1.0])
  - surprises([0.2, 0.6, 0.2])
  - surprises([1e-20, 1.0])
  - surprises(distribution(integer(2, 4)))
  - most_surprising([1.0])
  - most_surprising([0.5, 0.5])
  - most_surprising([0.6, 0.2, 0.2])
  - most_surprising([0.3, 0.1, 0.4, 0.1, 0.1])
  - most_surprising([1e-20, 1e-25, 1.0])
  - most_surprising(distribution(integer(3, 5)))
  - average_surprise([1.0])
  - average_surprise([0.2, 0.6, 0.2])
  - average_surprise([1 - 2**-20, 2**-20])
  - average_surprise(distribution(integer(2, 4)))
cases:
  - label: Gives each outcome's surprise in bits
    calls:
      - surprises(distribution(integer(3, 9)))
      - surprises(distribution(integer(10, 150)))
      - surprises([0.25, number(1, 9) * 1e-25, 0.5, 0.25])
      - surprises([1.0])
    draws: 1
    weight: 3
  - label: Finds the position of the largest surprise
    calls:
      - most_surprising(distribution(integer(5, 40)))
      - most_surprising(sorted(distribution(integer(3, 9))))
      - most_surprising([1e-22] + distribution(integer(2, 9)) + [1e-27])
      - most_surprising([1.0])
    draws: 1
    weight: 2
  - label: Gives a tie to the lowest position
    calls:
      - most_surprising([p / 2 for p in distribution(integer(3, 20))] * 2)
      - most_surprising([2 / ((n := integer(1, 9)) * 2 + 20)] * n + [1 / (n * 2 + 20)] * 20)
    draws: 1
  - label: Weights the average by probability
    calls:
      - average_surprise(distribution(integer(3, 9)))
      - average_surprise([p / 2 for p in distribution(integer(2, 75))] * 2)
      - average_surprise([rare := integer(1, 3) * 2**-21, 1 - 2 * rare, rare])
      - average_surprise([1.0])
    draws: 1
    weight: 3
