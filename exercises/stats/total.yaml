title: Total
file: stats.py
functions: ["total(xs: list[float]) -> float"]
aliases: {total: [sum]}
points: 4
prompt: |
  Return the total of the numbers in `xs`.

  - There is at least one number, and there may be hundreds. Each lies between -1000 and 1000.
  - Return the result unrounded, and leave `xs` as it was.

  Already written this function under the name `sum`? That name is accepted too, unless you also write `total`.
hints:
  - Keep a running total. What should it be before you have seen any number?
  - Start at 0 and loop over the list, adding each number to the running total.
  - Set `result = 0`, do `result += x` for each `x`, and return `result` after the loop, not inside it.
examples:
  - total([0.5, 0.3, 0.2])
  - total([4.0, -1.5])
probes:
  - total([7.25])
  - total([2.0, 2.0, 2.0])
  - total([-3.0, 0.0, -5.0])
  - total([0.00002, 0.00001])
  - total([1000.0, -250.5])
  - total([0.25] * 300)
  - total(numbers(integer(3, 5), -9, 9))
cases:
  - label: Adds everyday numbers
    calls:
      - total(numbers(integer(2, 9), 1, 20))
    weight: 2
  - label: Adds negative, repeated, large and tiny numbers
    calls:
      - total(numbers(2, -1000, -900) + [0.0] + numbers(2, 1, 400))
      - total([number(1, 9)] * 3 + [number(-2, -1)])
      - total([x / 100000 for x in numbers(3, 1, 1.5)])
    draws: 1
  - label: Works on one number, and on hundreds
    calls:
      - total([number(-9, -1)])
      - total(numbers(integer(300, 400), 1, 9))
    draws: 1
