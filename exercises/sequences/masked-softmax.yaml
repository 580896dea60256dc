title: Softmax with a mask
file: sequences.py
functions: ["masked_softmax(logits: list[float], allowed: list[bool]) -> list[float]"]
points: 4
prompt: |
  Some tokens must never be picked. Return one probability for each logit: the softmax of the allowed
  logits at the positions where `allowed` is `True`, and exactly 0 at the others.

  - The two lists have the same length, and at least one position is allowed.
  - Every logit, masked or not, lies between -1000 and 1000. The result must be right for all of them.
  - It must take linear time: a few passes over the lists, not one for each entry. One check is as large as a
    real model's output, 248,320 logits, and there even the tiniest probability must be right to within 0.2%.
  - Return a new list, unrounded, and leave both arguments as they were.
hints:
  - A masked position's weight, its value after exp, must be 0. A logit of 0 won't do, since exp(0) is 1.
  - Subtract the largest *allowed* logit. If you subtract a far larger masked one, every weight underflows to 0.
  - >
    Make three passes: find the largest allowed logit; build the weights, with 0.0 where masked; divide by
    their total. Work out `max` and `sum` once, outside the loops, and don't search a list inside one.
examples:
  - masked_softmax([2.0, 1.0, 3.0], [True, True, False])
  - masked_softmax([0.5, 1.5], [False, True])
probes:
  - masked_softmax([1.0, 2.0], [True, True])
  - masked_softmax([1.0, 1.0, 0.0, 0.0], [False, True, True, True])
  - masked_softmax([1000.0, 999.0, 998.0], [True, False, True])
  - masked_softmax([-1000.0, -999.0, -998.0], [True, False, True])
  - masked_softmax([1000.0, -1000.0], [True, True])
  - masked_softmax([1000.0, 1.0, 2.0], [False, True, True])
  - masked_softmax([-1000.0, 1000.0], [True, False])
  - masked_softmax(distinct(4, -3, 3), shuffled([True, True, False, False]))
cases:
  - label: Shares the probability among the allowed positions
    calls:
      - masked_softmax(numbers(n := integer(4, 9), -4, 4), shuffled([True] * (n - 2) + [False] * 2))
      - masked_softmax(distinct(3, -3, 3) * 2 + [0.0], [False, True, True, True, False, True, True])
      - masked_softmax(distinct(4, -3, 3), [True] * 4)
      - masked_softmax(distinct(5, -3, 3), shuffled([True] + [False] * 4))
    draws: 1
  - label: Survives large logits, allowed or masked
    calls:
      - masked_softmax(distinct(5, 995, 1000), shuffled([True] * 3 + [False] * 2))
      - masked_softmax(distinct(5, -1000, -995), shuffled([True] * 3 + [False] * 2))
      - masked_softmax([number(990, 1000), *distinct(3, -1000, -996)], [False, True, True, True])
      - masked_softmax(distinct(2, -1000, -990) + distinct(2, 996, 1000), [True, False, True, True])
    draws: 1
checks: test_masked_softmax.py
limits:
  # Room for the slowest linear methods at real size, such as a loop over single tensors.
  cpu_seconds: 8
  memory_mb: 512
