title: Mean
file: stats.py
functions: ["mean(xs: list[float]) -> float"]
points: 4
prompt: |
  Return the arithmetic mean of `xs`: their total, divided by how many there are.

  - There is at least one number, and there may be hundreds. Each lies between -1000 and 1000.
  - Return the result unrounded, and leave `xs` as it was.
hints:
  - If the total were shared out equally, how much would each entry get?
  - You have already written `total`. The count is `len(xs)` in Python and `xs.length` in JavaScript.
  - Divide `total(xs)` by the count, with `/`. Python's `//` would drop the fraction.
examples:
  - mean([1.0, 2.0, 6.0])
  - mean([2.0, 5.0])
probes:
  - mean([7.25])
  - mean([1.0, 1.0, 5.0])
  - mean([-3.0, 0.0, -5.0])
  - mean([0.00002, 0.00001])
  - mean([1000.0, 250.5])
  - mean([0.25] * 299 + [9.0])
  - mean(numbers(integer(3, 5), -9, 9))
cases:
  - label: Averages everyday numbers
    calls:
      - mean(numbers(integer(3, 9), 1, 20))
    weight: 2
  - label: Counts negative, zero, repeated, large and tiny numbers
    calls:
      - mean(numbers(3, -1000, -900) + [0.0] + numbers(2, 1, 400))
      - mean([number(5, 9)] * 4 + [number(-2, -1)])
      - mean([x / 100000 for x in numbers(3, 1, 4)])
    draws: 1
  - label: Works on one number, and on hundreds
    calls:
      - mean([number(-9, -1)])
      - mean(numbers(integer(300, 400), 1, 9))
    draws: 1
