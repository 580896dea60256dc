title: Temperature
file: sequences.py
functions: ["apply_temperature(logits: list[float], temperature: float) -> list[float]"]
points: 4
prompt: |
  Return the probabilities that `logits` give at this temperature: divide each logit by `temperature`, and
  then take the softmax.

  - There is at least one logit, and each lies between -1000 and 1000.
  - `temperature` is above 0, and may be as small as 1e-9 or as large as 1000. The result must be right
    for every combination.
  - Return a new list in the same order, unrounded, and leave `logits` as it was.
hints:
  - The temperature acts on the logits, before exp. Below 1 it should widen the favourite's lead.
  - Make a list of the divided logits, then take its softmax. Even 8 / 0.01 is too large for `math.exp`.
  - Subtract the largest divided logit from each divided logit, take `math.exp`, and divide by the total.
examples:
  - apply_temperature([4.0, 2.0, 1.0], 1.0)
  - apply_temperature([4.0, 2.0, 1.0], 0.7)
probes:
  - apply_temperature([3.0], 2.0)
  - apply_temperature([-1.0, 0.5, 0.5], 2.0)
  - apply_temperature([1000.0, 999.0], 1.0)
  - apply_temperature([-1000.0, -999.0], 1.0)
  - apply_temperature([1000.0, 996.0], 4.0)
  - apply_temperature([-500.0, -499.0], 0.5)
  - apply_temperature([8.0, 9.0], 0.01)
  - apply_temperature([1000.0, -1000.0], 500.0)
  - apply_temperature([0.0, 2e-9], 1e-9)
  - apply_temperature(distinct(integer(2, 4), -3, 3), one_of(0.5, 1.5, 3.0))
cases:
  - label: Sharpens below 1 and flattens above it
    calls:
      - apply_temperature(distinct(integer(3, 8), -3, 3), number(0.4, 0.9))
      - apply_temperature((z := distinct(integer(3, 40), -6, 6)) + z[:1], number(1.2, 5))
    draws: 2
    weight: 2
  - label: Survives large logits
    calls:
      - apply_temperature(distinct(4, 995, 1000), 1.0)
      - apply_temperature(distinct(4, -1000, -995), 1.0)
      - apply_temperature(distinct(3, 497, 500), 0.5)
      - apply_temperature(shuffled(distinct(2, 990, 1000) + distinct(2, -1000, -990)), 4.0)
    draws: 1
  - label: Survives very low and very high temperatures
    # Close rivals meet only powers of two, by which float32 divides exactly.
    calls:
      - apply_temperature(distinct(3, 14, 14.0625), 2**-6)
      - apply_temperature(shuffled([number(900, 1000), *numbers(3, -1000, 800)]), 0.001)
      - apply_temperature([z * 2**-29 for z in distinct(3, -2, 2)], 2**-29)
      - apply_temperature(shuffled([number(900, 1000), number(-1000, -900), number(-500, 500)]), 512.0)
      - apply_temperature([number(-1000, 1000)], 0.125)
    draws: 1
