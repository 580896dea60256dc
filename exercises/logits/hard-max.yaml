title: The hard max
file: logits.py
functions: ["hard_max(scores: list[float]) -> list[float]"]
points: 4
prompt: |
  Let the winner take all: return a list as long as `scores`, with 1 at the position of the top score and
  0 everywhere else.

  - There is at least one score, and there may be hundreds. Each lies between -1000 and 1000.
  - If several tie for the top, the one at the lowest position wins, so there is always exactly one 1.
    Scores that are merely close are not tied.
  - Return a new list, and leave `scores` as it was.
hints:
  - First find out where the top score is. Then build the list.
  - Compare positions, not scores, when you fill the list. Otherwise a tie gives two winners.
  - "`scores.index(max(scores))` is the first position of the top score. Make a list of zeros, and set that entry."
examples:
  - hard_max([4.2, 1.5, -2.0])
  - hard_max([1.0, 3.0, 3.0])
probes:
  - hard_max([-4.0])
  - hard_max([-3.0, -2.0, -5.0])
  - hard_max([-1000.0, -999.0, -999.5])
  - hard_max([2.0, 2.0, 2.0])
  - hard_max([5.0, -9.0, 5.0, 1.0])
  - hard_max([999.75, 1000.0])
  - hard_max(distinct(integer(3, 5), 0.5, 6))
cases:
  - label: Finds the top score wherever it is
    calls:
      - hard_max(distinct(integer(4, 40), -5, 9))
      - hard_max([number(5, 9), *numbers(integer(3, 6), -20, 4)])
      - hard_max([*numbers(integer(3, 6), -20, 4), number(5, 9)])
      - hard_max([*numbers(integer(260, 300), -20, 4), number(5, 9), 0.0])
      - hard_max([*numbers(integer(1, 4), 990, 999), 999.99609375, 1000.0, number(-1000, 0)])
    draws: 1
    weight: 2
  - label: Works when no score is positive
    calls:
      - hard_max([*numbers(integer(1, 4), -9, -5), number(-4, -2), *numbers(2, -9, -5)])
      - hard_max([*numbers(integer(1, 4), -1000, -999.75), -999.5, -1000.0])
      - hard_max([*numbers(integer(1, 4), -9, -1), 0.0, number(-9, -1)])
      - hard_max([number(-9, -1)])
    draws: 1
  - label: Gives a tie to the lowest position
    calls:
      - hard_max([number(-5, 4), *shuffled([number(5, 9)] * integer(2, 3) + numbers(4, -5, 4))])
      - hard_max([number(-5, 5)] * integer(4, 9))
    draws: 2
