title: Expected loss
file: sampling.py
functions: ["expected_loss(losses: list[float], counts: list[int]) -> float"]
points: 4
prompt: |
  Example `i` has the loss `losses[i]` and was seen `counts[i]` times. Return the mean loss, counting each
  example as many times as it was seen.

  - The lists have the same length, from one entry to hundreds. Counts are whole numbers;
    some may be 0, but not all.
  - Return the mean unrounded, and leave both lists as they were.
hints:
  - An example that was seen three times counts three times. How many losses does that make in all?
  - This is an expected value. An example's probability is its count divided by the total of the counts.
  - Add up `loss * count` over `zip(losses, counts)`, and divide by `sum(counts)`.
examples:
  - expected_loss([1.0, 4.0], [3, 1])
  - expected_loss([0.5, 2.0, 9.0], [2, 5, 0])
probes:
  - expected_loss([2.5], [4])
  - expected_loss([0.0, 3.0], [5, 2])
  - expected_loss([1.0, 1.0, 2.0], [2, 3, 2])
  - expected_loss([0.001, 0.002], [2, 5])
  - expected_loss(numbers(3, 0.1, 5), integers(3, 2, 9))
cases:
  - label: Weights each loss by its count
    calls:
      - expected_loss(numbers(k := integer(2, 8), 0.1, 9), integers(k, 1, 30))
      - expected_loss([0.0] + [number(0.1, 9)] * 2, integers(3, 2, 9))
    draws: 3
    weight: 2
  - label: Leaves out an example that was never seen
    calls:
      - expected_loss(distinct(5, 0.1, 9), shuffled([0, 0] + integers(3, 2, 20)))
      - expected_loss(distinct(3, 0.1, 9), [0, 1, 0])
    draws: 2
  - label: Keeps small losses and long lists accurate
    calls:
      - expected_loss([x / 1024 for x in numbers(4, 0.5, 4)], integers(4, 1, 9))
      - expected_loss(numbers(150, 0.1, 9), integers(150, 0, 9))
    draws: 2
