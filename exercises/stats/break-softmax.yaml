title: Try to break softmax
file: tasks.py
functions: ["naive_softmax(scores: list[float]) -> list[float]"]
points: 4
prompt: |
  This is an experiment. Write softmax straight from its formula, **without** the max trick: raise *e* to each
  score, then divide each result by the total of the results. In JavaScript the function is `naiveSoftmax`.

  It is checked in two ways:

  1. On small scores, from -20 to 20, it must give the same probabilities as your `softmax`.
  2. On scores near -1000, such as `[-1000, -1001, -1002]`, it must do whatever the bare formula does, even if
     that is an error or a strange result.

  So don't protect it:

  - Don't shift or limit the scores, test or adjust the total, or catch an error.
  - Don't call your own `softmax` or a library's, as they have protection built in.
  - Use ordinary floats, not a type with extra range such as `Decimal`.

  There is at least one score. Return a new list in the same order, unrounded, and leave `scores` as it was.

  Then try both functions on `[-1000, -1001, -1002]`. The next exercise asks what you saw.
hints:
  - Start from a copy of your `softmax`, and take something out.
  - The step to take out is the one that subtracts the largest score. Put nothing in its place.
  - Make a list of `exp(score)` for the scores just as they are, and divide each entry by that list's total.
examples:
  - naive_softmax([2.0, 1.0, 0.0])
  - naive_softmax([-1.0, 0.5])
probes:
  - naive_softmax([7.0])
  - naive_softmax([20.0, 9.0, 20.0])
  - naive_softmax([-1000.0, -1001.0, -1002.0])
  - naive_softmax([-990.0, -989.0])
  - naive_softmax(distinct(integer(2, 4), -4, 6))
cases:
  - label: Agrees with softmax on small scores
    calls:
      - naive_softmax(distinct(integer(3, 9), -5, 5))
      - naive_softmax(distinct(integer(2, 5), -20, -18))
      - naive_softmax([x := number(18, 20), x - 10, x])
      - naive_softmax([number(-5, 5)])
    draws: 2
  - label: Is the bare formula on scores near -1000
    calls:
      - naive_softmax(distinct(integer(2, 6), -1002, -995))
judge: judge_break_softmax.py
