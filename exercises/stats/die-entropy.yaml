title: The entropy of a die
file: tasks.py
functions: ["die_entropy(sides: int) -> float"]
points: 4
prompt: |
  Return the entropy, **in bits**, of one roll of a fair die with `sides` faces.
  In JavaScript the function is `dieEntropy`.

  - `sides` is a whole number from 1 to 500.
  - Return the result unrounded.

  You may build on your own module, with `import stats` or `import * as stats from "./stats.js"`, but need not.
hints:
  - Write down the die's distribution first. What is the probability of each face?
  - Build a list that holds that probability once for each face.
  - Pass a list of `sides` copies of `1 / sides` to your `entropy`. Then compare the result with `log2(sides)`.
examples:
  - die_entropy(4)
  - die_entropy(6)
probes:
  - die_entropy(1)
  - die_entropy(2)
  - die_entropy(3)
  - die_entropy(10)
  - die_entropy(20)
  - die_entropy(500)
cases:
  - label: Works on everyday dice
    calls:
      - die_entropy(one_of(5, 7, 9, 12, 14, 18))
      - die_entropy(integer(21, 63))
    draws: 3
    weight: 2
  - label: Works from one face to hundreds
    calls:
      - die_entropy(1)
      - die_entropy(2 ** integer(3, 8))
      - die_entropy(integer(257, 499))
      - die_entropy(one_of(49, 98, 103))  # 1 / sides * sides isn't 1
    draws: 2
