title: Choose a token
file: sampling.py
functions: ["choose(logits: list[float], temperature: float, u: float) -> int"]
points: 4
prompt: |
  Do one step of decoding, and return the chosen position, counted from 0.

  - At `temperature` 0, return the position of the top logit, whatever `u` is. A tie goes to the lowest position.
  - At any temperature above 0, even 0.0001, divide the logits by it and take their softmax. Then choose as `pick`
    does: the first position whose running total is greater than `u`, where `0 <= u < 1`.
  - There is at least one logit. Logits may lie anywhere from -1000 to 1000, and the result must be right for
    all of them. Leave `logits` as it was.
hints:
  - There are two separate paths. Deal with temperature 0 first, before anything is divided.
  - The temperature divides the logits, before softmax. That can make them huge, so softmax needs the max trick.
  - Subtract the largest logit, divide by the temperature, take `exp`, divide by the total, and call `pick`.
examples:
  - choose([1.0, 3.0, 2.0], 0.0, 0.9)
  - choose([2.0, 1.0, 0.0], 1.0, 0.7)
  - choose([2.0, 1.0, 0.0], 0.5, 0.7)
probes:
  - choose([2.0, 5.0, 5.0, 1.0], 0.0, 0.9)
  - choose([-3.0, -2.0, -1.0, -4.0], 0.0, 0.0)
  - choose([1.0, 2.0, 3.0], 1.0, 0.05)
  - choose([1.0, 2.0, 3.0], 1.0, 0.3)
  - choose([1.0, 2.0, 3.0], 1.0, 0.36)
  - choose([2.0, 1.0, 0.0], 2.0, 0.55)
  - choose([2.0, 1.0, 0.0], 2.0, 0.85)
  - choose([2.0, 1.0, 0.0], 2.0, 0.49)
  - choose([2.0, 1.0, 0.0], 0.5, 0.55)
  - choose([2.0, 1.0, 0.0], 0.5, 0.95)
  - choose([0.0, 1.0, 2.0, 3.0], 10.0, 0.2)
  - choose([0.0, 1.0, 2.0, 3.0], 10.0, 0.5)
  - choose([999.0, 1000.0, 998.0], 1.0, 0.5)
  - choose([-999.0, -998.0, -1000.0], 1.0, 0.5)
  - choose([0.0, -0.0005, -0.001], 0.0005, 0.8)
checks: test_choose.py
