title: Find a temperature
file: tasks.py
functions: ["find_temperature(scores: list[float], target: float) -> float"]
points: 4
prompt: |
  A temperature `t` divides every score before softmax. Return any `t` above 0 at which softmax's
  **largest** probability is within 0.01 of `target`. In JavaScript the function is `findTemperature`.

  - Some `t` between 0.5 and 10 always hits the target, so trying that range in steps of 0.01 is enough.
  - There are two to six scores, each from -5 to 5, in any order. Some may be equal.
  - Leave `scores` as it was.

  For `[3, 2, 1, 0]` and a target of 0.5, everything from 1.58 to 1.71 is right.

  You may build on your own module, with `import stats` or `import * as stats from "./stats.js"`, but need not.
hints:
  - Don't look for a formula. Search, and start with a function that gives the top probability for one `t`.
  - Divide each score by `t`, take softmax, and pick the largest result. It falls steadily as `t` rises.
  - Let `t` run from 0.5 to 10 in steps of 0.01, and return the first `t` whose top probability is
    less than 0.01 away from `target`.
examples:
  - find_temperature([3.0, 2.0, 1.0, 0.0], 0.5)
  - find_temperature([0.0, 1.0], 0.8)
probes:
  - find_temperature([0.0, 1.0, 0.0, 0.0], 0.69)
  - find_temperature([0.0, 0.0, 1.0, 0.0, 0.0], 0.6)
  - find_temperature([1.0, 0.0, 0.0, 0.0], 0.61)
  - find_temperature([-5.0, 5.0], 0.745)
  - find_temperature([4.0, -4.0, 0.0], 0.56)
  - find_temperature([-4.0, -1.0, -3.0], 0.67)
  - find_temperature([1.0, 5.0, 2.0, -2.0], 0.53)
  - find_temperature([2.0, 2.0, 0.0], 0.44)
cases:
  # Each target is the top probability at a chosen temperature, so that an answer lies in the range.
  - label: Hits the target for everyday scores
    calls:
      - >-
        find_temperature(s := shuffled([top := number(2, 3)] + numbers(integer(2, 5), -1, 1)),
        round(1 / sum(math.exp((x - top) / t) for t in [number(0.8, 3)] for x in s), 3))
    weight: 2
  - label: Hits it at low temperatures, where a small step matters
    calls:
      - >-
        find_temperature(s := [(top := number(-3, 4)) - 1] * integer(3, 5) + [top],
        round(1 / sum(math.exp((x - top) / 0.525) for x in s), 3))
      - >-
        find_temperature(s := [top := number(-3, -1)] + numbers(4, top - 1.25, top - 1),
        round(1 / sum(math.exp((x - top) / 0.65) for x in s), 3))
    draws: 1
  - label: Hits it at high temperatures, and when two scores share the top
    calls:
      - >-
        find_temperature(s := shuffled([5.0] + numbers(integer(2, 3), -5, -4)),
        round(1 / sum(math.exp((x - 5) / 9.8) for x in s), 3))
      - >-
        find_temperature(s := shuffled([4.0, 4.0] + numbers(3, -5, -2)),
        round(1 / sum(math.exp((x - 4) / 6) for x in s), 3))
    draws: 1
judge: judge_find_temperature.py
