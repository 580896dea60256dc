title: Try to break softmax
file: tasks.py
functions: ["naive_softmax(scores: list[float]) -> list[float]"]
points: 4
prompt: |
  Write softmax straight from its formula, **without** subtracting the largest score: raise *e* to each
  score, then divide each result by their total. In JavaScript the function is `naiveSoftmax`.

  - On small scores (at least one, each from -20 to 20) it must agree with softmax. Return a new list in the
    same order, unrounded, and leave `scores` as it was.
  - It is also called on scores near -1000, such as `[-1000, -1001, -1002]`. There it must do whatever the bare
    formula does in ordinary floats. So add no protection: don't shift or clamp the scores, test the total,
    add anything to it, or catch an error. A library's softmax has such protection built in.

  Then run it and your stable `softmax` on those three scores, and compare.

  You may build on your own module, with `import stats` or `import * as stats from "./stats.js"`, but need not.
hints:
  - Start from a copy of your `softmax`, and take something out.
  - Don't call the stable `softmax`, and don't repair anything. This task is an experiment.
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
