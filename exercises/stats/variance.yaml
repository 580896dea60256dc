title: Variance
file: stats.py
functions: ["variance(xs: list[float]) -> float"]
points: 4
prompt: |
  Return the **population** variance of `xs`: the mean of the squared distances from their mean.
  Divide by *n*, the number of values, and not by *n* - 1.

  - There is at least one number, and there may be hundreds. Each lies between -1000 and 1000.
  - Return the result unrounded, and leave `xs` as it was.
hints:
  - Go through the list twice, first for the mean and then for the distances from it.
  - Make a new list that holds `(x - m) ** 2` for each `x`, where `m` is the mean.
  - The variance is the `mean` of that list of squares. Work `m` out once, before the loop.
examples:
  - variance([1.0, 5.0])
  - variance([2.0, 4.0, 9.0])
probes:
  - variance([7.0])
  - variance([2.5, 2.5])
  - variance([-3.0, 0.0, -3.0])
  - variance([0.01, 0.02])
  - variance([1000.0, -500.0])
  - variance([0.0, 3.0] * 100)
  - variance(distinct(integer(3, 5), -9, 9))
cases:
  - label: Works on everyday numbers
    calls:
      - variance(distinct(integer(3, 9), -20, 20))
    weight: 3
  - label: Works on wide and narrow spreads, repeats and long lists
    calls:
      - variance([number(-1000, -500), number(500, 1000)])
      - variance([1000.0, 1000 - integer(3, 9) / 64])
      - variance([0.0, number(1, 1.5) / 100, number(-1.5, -1) / 100])
      - variance([number(-9, -5)] * 3 + [number(1, 4)])
      - variance(numbers(integer(200, 250), -9, 9))
    draws: 1
    weight: 2
  - label: Is 0 for one number, and for equal numbers
    calls:
      - variance([number(1, 6)])
      - variance([number(-9, -1)] * 4)
    draws: 1
    weight: 0.5
