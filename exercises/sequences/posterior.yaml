title: Bayes' rule
file: sequences.py
functions: ["posterior(prior: float, sensitivity: float, false_positive_rate: float) -> float"]
points: 4
prompt: |
  Someone shows a symptom. Return the probability that they have the disease, P(disease | symptom).

  - `prior` is P(disease), the share of all people who have it.
  - `sensitivity` is P(symptom | disease).
  - `false_positive_rate` is P(symptom | no disease).

  Each lies from 0 to 1, and may be exactly 0, exactly 1 or as small as 1e-13. The symptom's overall
  probability is never 0. Return a probability, not a percentage, and don't round.
hints:
  - Picture 10,000 people. How many are ill and show the symptom? How many are well and show it?
  - The answer is the first of those two groups, as a share of both together.
  - The ill with the symptom are `prior * sensitivity` of everyone. The well with it are `1 - prior` times their own rate.
examples:
  - posterior(0.01, 0.9, 0.05)
  - posterior(0.3, 0.8, 0.1)
probes:
  - posterior(0.0, 0.9, 0.2)
  - posterior(1.0, 0.9, 0.2)
  - posterior(0.2, 0.0, 0.3)
  - posterior(0.2, 0.7, 0.0)
  - posterior(0.2, 1.0, 1.0)
  - posterior(0.0001, 0.9, 0.3)
  - posterior(1e-12, 0.9, 1e-12)
  - posterior(number(0.05, 0.45), number(0.55, 0.95), number(0.05, 0.4))
cases:
  - label: Works on everyday rates
    calls:
      - posterior(number(0.05, 0.45), number(0.55, 0.95), number(0.05, 0.4))
      - posterior(number(0.55, 0.95), number(0.05, 0.45), number(0.55, 0.95))
    draws: 2
    weight: 2
  - label: Works on rare diseases
    calls:
      - posterior(rng.uniform(0.0002, 0.002), number(0.6, 0.98), number(0.03, 0.2))
      - posterior(number(1, 9) * 1e-13, number(0.6, 0.98), number(1, 9) * 1e-13)
    draws: 2
    weight: 2
  - label: Works when a rate is exactly 0 or 1
    calls:
      - posterior(0.0, number(0.6, 0.9), number(0.1, 0.4))
      - posterior(1.0, number(0.6, 0.9), number(0.1, 0.4))
      - posterior(number(0.1, 0.4), 0.0, number(0.1, 0.4))
      - posterior(number(0.1, 0.4), number(0.6, 0.9), 0.0)
      - posterior(number(0.1, 0.4), 1.0, number(0.1, 0.4))
      - posterior(number(0.1, 0.4), number(0.6, 0.9), 1.0)
    draws: 1
