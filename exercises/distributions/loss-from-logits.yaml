title: Loss from logits
file: distributions.py
functions: ["loss_from_logits(logits: list[float], target: int) -> float"]
points: 4
prompt: |
  Return the cross-entropy loss straight from the logits: minus the natural log of the probability that softmax
  gives the position `target`, counted from 0.

  - Logits may lie anywhere from -1000 to 1000. The loss must be finite and accurate, even where that
    probability is too small for a float: logits `[0, -1000]` with target 1 cost 1000.
  - There is at least one logit, and there may be hundreds.
  - Return the loss unrounded, and leave `logits` as it was.
hints:
  - You need the log of one probability. Which function of this chapter gives such logs safely?
  - Don't work out the probability at all, and don't apply softmax before a function that expects logits.
  - Take the entry at `target` from `log_softmax(logits)`, and change its sign.
examples:
  - loss_from_logits([2.0, 1.0, 0.0], 0)
  - loss_from_logits([0.0, -1000.0], 1)
probes:
  - loss_from_logits([3.0], 0)
  - loss_from_logits([1000.0, 990.0], 1)
  - loss_from_logits([-1000.0, -990.0], 0)
  - loss_from_logits([-900.0, 5.0, 4.0], 0)
  - loss_from_logits([7.0, 0.0], 0)
  - loss_from_logits(z := numbers(integer(2, 4), -3, 3), position(z))
# Near 1000, float32 holds a log-sum-exp to 3e-5 only, so no loss there is small but not 0.
cases:
  - label: Works on everyday logits
    calls:
      - loss_from_logits(z := numbers(integer(2, 9), -5, 5), position(z))
      - loss_from_logits([number(-3, -1), number(5, 7), number(-3, -1)], 1)
    draws: 3
    weight: 2
  - label: Survives large logits
    calls:
      - loss_from_logits(z := numbers(200, 999, 1000), position(z))
      - loss_from_logits(numbers(3, -992, -990) + [number(-1000, -997)], 3)
      - loss_from_logits([number(-1000, -900), number(900, 1000)], 1)
    draws: 1
  - label: Stays finite and accurate where softmax underflows
    calls:
      - loss_from_logits(numbers(3, -2, 2) + [number(-1000, -800)], 3)
      - loss_from_logits([number(-1000, -900), number(-50, 50), number(900, 1000)], 0)
    draws: 2
    weight: 2
