title: Sample
file: sampling.py
functions: ["sample(probs: list[float], n: int, seed: int) -> list[int]"]
points: 4
prompt: |
  Draw `n` positions at random, and return them in the order drawn. Each draw is independent of the others, and
  gives position `i` (counted from 0) with probability `probs[i]`.

  - Use any random generator, seeded from `seed`: a whole number from 0 to 2³² − 1, both included.
  - The same seed must give the same list every time. When `n` is large, different seeds
    must give different lists.
  - `probs` is a distribution, and a position of probability 0 never comes up. Leave `probs` as it was.
  - `n` is from 1 to 10,000.

  No particular list is expected. Your draws are judged by their frequencies: a 3% share should win about 3% of
  them. Bad luck fails a right sampler less than once in a billion runs.
hints:
  - One draw is `pick` with a fresh random number between 0 and 1.
  - "`random.Random(seed)` is a generator of your own, and its `.random()` gives the next number."
  - Make the generator once, before the loop. Then collect `pick(probs, rng.random())`, `n` times.
judge: judge_sample.py
examples:
  - sample([0.3, 0.4, 0.3], 12, 1)
  - sample([0.1, 0.6, 0.3], 1000, 7)
probes:
  - sample([0.5, 0.05, 0.45], 1000, 0)
  - sample([0.5, 0.0, 0.5, 0.0], 1000, 4294967295)
  - sample([0.005, 0.45, 0.03, 0.51, 0.005], 10000, 3)
  - sample([0.5] + [0.02] * 25, 1000, 4)
cases:
  - label: Each position wins about its share of independent draws
    calls:
      - sample(shuffled([0.55, 0.3, 0.12, 0.03]), 10000, integer(1, 2**32 - 1))
      - sample([0.5] + [0.02] * 25, 10000, integer(1, 2**32 - 1))
    draws: 1
    weight: 2
  - label: Rare positions come up, and impossible ones never do
    calls:
      - sample([0.005] + shuffled([0.9, 0.09]) + [0.005], 10000, integer(1, 2**32 - 1))
      - sample([0.96] + [0.0004] * 100, 2000, integer(1, 2**32 - 1))
      - sample([0.0] + shuffled([0.125, 0.25, 0.625, 0.0]) + [0.0], 2000, integer(1, 2**32 - 1))
    draws: 1
    weight: 2
  - label: Repeats itself for any seed, and makes any number of draws
    calls:
      - sample(shuffled([0.625, 0.25, 0.125]), integer(500, 600), 0)
      - sample(shuffled([0.625, 0.25, 0.125]), integer(500, 600), 2**32 - 1)
      - sample([0.0] * integer(1, 5) + [1.0, 0.0], 1, integer(1, 1000))
    draws: 1
