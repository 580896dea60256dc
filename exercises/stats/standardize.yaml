title: Standardize
file: stats.py
functions: ["standardize(xs: list[float]) -> list[float]"]
points: 4
prompt: |
  Say how many standard deviations each number lies above the mean: `(x - mean) / std`, with the
  **population** standard deviation (divide by *n*).

  - Where the standard deviation is 0, return a 0 for each number.
  - Otherwise it may be as small as 1e-8. Divide by it as it is, with nothing added.
  - There is at least one number, and there may be dozens. Each lies between -1000 and 1000.
  - Return a new list in the same order, unrounded, and leave `xs` as it was.
hints:
  - Two numbers describe the whole list. Work them out once, before you change any entry.
  - What is the standard deviation of `[5, 5, 5, 5]`, and what happens when you divide by it?
  - Take `m = mean(xs)` and `s = std(xs)`. If `s` is 0, return as many zeros as there are numbers;
    otherwise collect `(x - m) / s` for each `x`.
examples:
  - standardize([2.0, 9.0, 4.0])
  - standardize([5.0, 5.0, 5.0, 5.0])
probes:
  - standardize([7.0])
  - standardize([1.0, 5.0])
  - standardize([-3.0, 0.0, -3.0])
  - standardize([0.0, 5e-8])
  - standardize([1000.0, -500.0])
  - standardize([0.0, 3.0] * 25)
  - standardize(distinct(integer(3, 4), -9, 9))
cases:
  - label: Works on everyday numbers, and keeps their order
    calls:
      - standardize(distinct(integer(5, 9), -20, 20))
    weight: 3
  - label: Works on wide and tiny spreads, repeats and longer lists
    calls:
      - standardize([number(500, 1000), number(-1000, -500)])
      - standardize([1000.0, 1000 - 1 / 128])
      - standardize([number(2, 3) * 1e-8, number(-3, -2) * 1e-8, 0.0])
      - standardize([x := number(-9, -5), x, number(1, 4), x])
      - standardize(numbers(integer(50, 60), -9, 9))
    draws: 1
    weight: 2
  - label: Gives zeros where the standard deviation is 0
    calls:
      - standardize([number(1, 6)])
      - standardize([number(-9, -1)] * one_of(2, 4, 8))
      - standardize([0.0] * 3)
    draws: 1
