title: Standard deviation
file: stats.py
functions: ["std(xs: list[float]) -> float"]
points: 4
prompt: |
  Return the standard deviation of `xs`: the square root of their **population** variance,
  which divides by *n* and not by *n* - 1.

  - There is at least one number, and there may be hundreds. Each lies between -1000 and 1000.
  - Return the result unrounded, and leave `xs` as it was.
hints:
  - Variance is in squared units. What brings it back to the units of the data?
  - Call your own `variance`, and take the root last of all.
  - Pass `variance(xs)` to `math.sqrt` in Python, or to `Math.sqrt` in JavaScript.
examples:
  - std([1.0, 5.0])
  - std([2.0, 4.0, 9.0])
probes:
  - std([7.0])
  - std([2.5, 2.5])
  - std([-3.0, 0.0, -3.0])
  - std([0.00002, 0.00007])
  - std([1000.0, -500.0])
  - std([0.0, 3.0] * 100)
  - std(distinct(integer(3, 5), -9, 9))
cases:
  - label: Works on everyday numbers
    calls:
      - std(distinct(integer(3, 9), -20, 20))
    weight: 3
  - label: Works on wide and narrow spreads, repeats and long lists
    calls:
      - std([number(-1000, -500), number(500, 1000)])
      - std([0.0, number(2, 4) / 100000, number(-4, -2) / 100000])
      - std([number(-9, -5)] * 3 + [number(1, 4)])
      - std(numbers(integer(200, 250), -9, 9))
    draws: 1
    weight: 2
  - label: Is 0 for one number, and for equal numbers
    calls:
      - std([number(1, 6)])
      - std([number(-9, -1)] * 4)
    draws: 1
    weight: 0.5
