# Model-written and model-labelled, from the prompts alone: the author saw no checks,
# reference solutions or starter files. The PyTorch entries were not run.

- exercise: stats/total
  language: python
  right: true
  source: |-
    def total(xs):
        result = 0
        for x in xs:
            result += x
        return result

# named sum, as the prompt allows
- exercise: stats/total
  language: python
  right: true
  source: |-
    def sum(xs):
        s = 0.0
        for i in range(len(xs)):
            s = s + xs[i]
        return s

- exercise: stats/total
  language: python
  right: true
  source: |-
    from functools import reduce
    import operator

    def total(xs: list[float]) -> float:
        return reduce(operator.add, xs)

- exercise: stats/total
  language: javascript
  right: true
  source: |-
    export const total = (xs) => xs.reduce((a, b) => a + b, 0);

- exercise: stats/total
  language: python
  right: false
  mistake: calls-itself
  source: |-
    def sum(xs):
        return sum(xs)

- exercise: stats/total
  language: python
  right: false
  mistake: calls-itself
  source: |-
    def sum(xs):
        return float(sum(x for x in xs))

    def total(xs):
        return sum(xs)

# empties xs
- exercise: stats/total
  language: python
  right: false
  mistake: changes-argument
  source: |-
    def total(xs):
        s = 0
        while xs:
            s += xs.pop()
        return s

# parseInt drops the fractions
- exercise: stats/total
  language: javascript
  right: false
  source: |-
    export function total(xs) {
      let s = 0;
      for (const x of xs) s += parseInt(x);
      return s;
    }

- exercise: stats/mean
  language: python
  right: true
  source: |-
    import statistics

    def mean(xs):
        return statistics.fmean(xs)

# float32
- exercise: stats/mean
  language: python
  right: true
  source: |-
    import numpy as np

    def mean(xs):
        return np.array(xs, dtype=np.float32).mean()

- exercise: stats/mean
  language: javascript
  right: true
  source: |-
    export function mean(xs) {
      let m = 0;
      xs.forEach((x, i) => {
        m += (x - m) / (i + 1);
      });
      return m;
    }

# floor division
- exercise: stats/mean
  language: python
  right: false
  source: |-
    def mean(xs):
        return sum(xs) // len(xs)

- exercise: stats/mean
  language: python
  right: false
  mistake: prints-instead-of-returns
  source: |-
    def mean(xs):
        print(sum(xs) / len(xs))

# filter(Boolean) drops zeros from the count
- exercise: stats/mean
  language: javascript
  right: false
  source: |-
    export function mean(xs) {
      const nums = xs.filter(Boolean);
      if (nums.length === 0) return 0;
      return nums.reduce((a, b) => a + b, 0) / nums.length;
    }

- exercise: stats/variance
  language: python
  right: true
  source: |-
    def mean(xs):
        return sum(xs) / len(xs)

    def variance(xs):
        m = mean(xs)
        return mean([(x - m) ** 2 for x in xs])

- exercise: stats/variance
  language: python
  right: true
  source: |-
    from statistics import pvariance

    def variance(xs):
        return pvariance(xs)

- exercise: stats/variance
  language: python
  right: true
  source: |-
    import torch

    def variance(xs):
        return torch.tensor(xs, dtype=torch.float64).var(unbiased=False).item()

# Welford
- exercise: stats/variance
  language: javascript
  right: true
  source: |-
    export function variance(xs) {
      let n = 0, m = 0, m2 = 0;
      for (const x of xs) {
        n++;
        const d = x - m;
        m += d / n;
        m2 += d * (x - m);
      }
      return m2 / n;
    }

- exercise: stats/variance
  language: python
  right: false
  mistake: sample-variance
  source: |-
    import statistics

    def variance(xs):
        return statistics.variance(xs)

- exercise: stats/variance
  language: javascript
  right: false
  mistake: sample-variance
  source: |-
    export function variance(xs) {
      if (xs.length < 2) return 0;
      const m = xs.reduce((a, b) => a + b) / xs.length;
      return xs.reduce((s, x) => s + (x - m) ** 2, 0) / (xs.length - 1);
    }

# reduce has no initial value, so the first number is not squared
- exercise: stats/variance
  language: javascript
  right: false
  source: |-
    export function variance(xs) {
      const m = xs.reduce((a, b) => a + b) / xs.length;
      return xs.reduce((s, x) => s + (x - m) ** 2) / xs.length;
    }

- exercise: stats/variance
  language: python
  right: false
  mistake: rounded
  source: |-
    def variance(xs):
        m = sum(xs) / len(xs)
        return round(sum((x - m) ** 2 for x in xs) / len(xs), 4)

- exercise: stats/std
  language: python
  right: true
  source: |-
    def std(xs):
        n = len(xs)
        m = sum(xs) / n
        return (sum((x - m) * (x - m) for x in xs) / n) ** 0.5

- exercise: stats/std
  language: python
  right: true
  source: |-
    import numpy as np

    def std(xs):
        return np.std(xs)

- exercise: stats/std
  language: javascript
  right: true
  source: |-
    export function std(xs) {
      const m = xs.reduce((a, b) => a + b, 0) / xs.length;
      return Math.hypot(...xs.map((x) => x - m)) / Math.sqrt(xs.length);
    }

- exercise: stats/std
  language: python
  right: false
  mistake: sample-variance
  source: |-
    import numpy as np

    def std(xs):
        return float(np.std(xs, ddof=1))

# torch divides by n - 1 by default
- exercise: stats/std
  language: python
  right: false
  mistake: sample-variance
  source: |-
    import torch

    def std(xs):
        return torch.tensor(xs, dtype=torch.float64).std().item()

# divides by n outside the root
- exercise: stats/std
  language: python
  right: false
  source: |-
    import math

    def std(xs):
        m = sum(xs) / len(xs)
        return math.sqrt(sum((x - m) ** 2 for x in xs)) / len(xs)

# a layer-norm epsilon: a constant list gives 0.003
- exercise: stats/std
  language: python
  right: false
  source: |-
    import math

    def std(xs):
        m = sum(xs) / len(xs)
        var = sum((x - m) ** 2 for x in xs) / len(xs)
        return math.sqrt(var + 1e-5)

- exercise: stats/standardize
  language: python
  right: true
  source: |-
    import math

    def standardize(xs):
        m = sum(xs) / len(xs)
        s = math.sqrt(sum((x - m) ** 2 for x in xs) / len(xs))
        if s < 1e-9:
            return [0] * len(xs)
        return [(x - m) / s for x in xs]

- exercise: stats/standardize
  language: python
  right: true
  source: |-
    import statistics

    def standardize(xs):
        mu, sigma = statistics.mean(xs), statistics.pstdev(xs)
        return [(x - mu) / sigma if sigma else 0.0 for x in xs]

- exercise: stats/standardize
  language: python
  right: true
  source: |-
    from scipy.stats import zscore

    def standardize(xs):
        if len(set(xs)) == 1:
            return [0.0 for _ in xs]
        return list(zscore(xs))

- exercise: stats/standardize
  language: javascript
  right: true
  source: |-
    const mean = (xs) => xs.reduce((a, b) => a + b, 0) / xs.length;

    export function standardize(xs) {
      if (xs.every((x) => x === xs[0])) return xs.map(() => 0);
      const m = mean(xs);
      const s = Math.sqrt(mean(xs.map((x) => (x - m) ** 2)));
      return xs.map((x) => (x - m) / s);
    }

- exercise: stats/standardize
  language: python
  right: false
  mistake: zero-std
  source: |-
    def standardize(xs):
        m = sum(xs) / len(xs)
        s = (sum((x - m) ** 2 for x in xs) / len(xs)) ** 0.5
        return [(x - m) / s for x in xs]

- exercise: stats/standardize
  language: python
  right: false
  mistake: zero-std
  source: |-
    import numpy as np

    def standardize(xs):
        a = np.array(xs)
        return ((a - a.mean()) / a.std()).tolist()

# adds an epsilon to the divisor
- exercise: stats/standardize
  language: python
  right: false
  source: |-
    import numpy as np

    def standardize(xs):
        a = np.array(xs)
        return ((a - a.mean()) / (a.std() + 1e-8)).tolist()

# tests the variance, not the standard deviation, against 1e-8
- exercise: stats/standardize
  language: python
  right: false
  source: |-
    import math

    def standardize(xs):
        m = sum(xs) / len(xs)
        var = sum((x - m) ** 2 for x in xs) / len(xs)
        if var <= 1e-8:
            return [0.0] * len(xs)
        return [(x - m) / math.sqrt(var) for x in xs]

# returns a constant list's own values
- exercise: stats/standardize
  language: javascript
  right: false
  source: |-
    export function standardize(xs) {
      const m = xs.reduce((a, b) => a + b, 0) / xs.length;
      const s = Math.sqrt(xs.reduce((a, x) => a + (x - m) ** 2, 0) / xs.length);
      if (s < 1e-9) return [...xs];
      return xs.map((x) => (x - m) / s);
    }

- exercise: stats/softmax
  language: python
  right: true
  source: |-
    import math

    def softmax(logits):
        top = max(logits)
        weights = [math.e ** (x - top) for x in logits]
        return [w / sum(weights) for w in weights]

- exercise: stats/softmax
  language: python
  right: true
  source: |-
    from scipy import special

    def softmax(logits):
        return special.softmax(logits).tolist()

# float32
- exercise: stats/softmax
  language: python
  right: true
  source: |-
    import numpy as np

    def softmax(logits):
        z = np.array(logits, dtype=np.float32)
        e = np.exp(z - z.max())
        return list(e / e.sum())

# torch's default float32
- exercise: stats/softmax
  language: python
  right: true
  source: |-
    import torch

    def softmax(logits):
        return torch.softmax(torch.tensor(logits, dtype=torch.float), dim=0).tolist()

# log-sum-exp
- exercise: stats/softmax
  language: javascript
  right: true
  source: |-
    export function softmax(logits) {
      const m = Math.max(...logits);
      const lse = m + Math.log(logits.reduce((s, x) => s + Math.exp(x - m), 0));
      return logits.map((x) => Math.exp(x - lse));
    }

- exercise: stats/softmax
  language: python
  right: false
  mistake: no-max-trick
  source: |-
    import math

    def softmax(logits):
        exps = [math.exp(x) for x in logits]
        s = sum(exps)
        return [e / s for e in exps]

- exercise: stats/softmax
  language: python
  right: false
  mistake: no-max-trick
  source: |-
    import numpy as np

    def softmax(logits):
        return (np.exp(logits) / np.sum(np.exp(logits))).tolist()

- exercise: stats/softmax
  language: javascript
  right: false
  mistake: no-max-trick
  source: |-
    export function softmax(logits) {
      const e = logits.map(Math.exp);
      const z = e.reduce((a, b) => a + b, 0);
      return e.map((v) => v / z);
    }

- exercise: stats/softmax
  language: python
  right: false
  mistake: no-exp
  source: |-
    def softmax(logits):
        s = sum(logits)
        return [x / s for x in logits]

- exercise: stats/softmax
  language: javascript
  right: false
  mistake: no-exp
  source: |-
    export function softmax(logits) {
      let z = 0;
      for (const x of logits) z += x;
      return logits.map((x) => x / z);
    }

# the running maximum starts at 0, so scores near -1000 underflow
- exercise: stats/softmax
  language: javascript
  right: false
  mistake: no-max-trick
  source: |-
    export function softmax(logits) {
      let top = 0;
      for (const x of logits) if (x > top) top = x;
      const e = logits.map((x) => Math.exp(x - top));
      const z = e.reduce((a, b) => a + b, 0);
      return e.map((v) => v / z);
    }

# clips the scores instead of shifting them
- exercise: stats/softmax
  language: python
  right: false
  source: |-
    import numpy as np

    def softmax(logits):
        e = np.exp(np.clip(logits, -700, 700))
        return (e / e.sum()).tolist()

# shifts the scores in place
- exercise: stats/softmax
  language: python
  right: false
  mistake: changes-argument
  source: |-
    import math

    def softmax(logits):
        top = max(logits)
        for i in range(len(logits)):
            logits[i] -= top
        z = sum(map(math.exp, logits))
        return [math.exp(x) / z for x in logits]

- exercise: stats/entropy
  language: python
  right: true
  source: |-
    import math

    def entropy(probs):
        return -sum(p * math.log2(p) for p in probs if p > 0)

- exercise: stats/entropy
  language: python
  right: true
  source: |-
    import scipy.stats

    def entropy(probs):
        return scipy.stats.entropy(probs, base=2)

- exercise: stats/entropy
  language: python
  right: true
  source: |-
    import numpy as np

    def entropy(probs):
        p = np.asarray(probs)
        p = p[p != 0]
        return float(-p @ np.log2(p))

- exercise: stats/entropy
  language: javascript
  right: true
  source: |-
    export function entropy(probs) {
      let nats = 0;
      for (const p of probs) {
        if (p === 0) continue;
        nats -= p * Math.log(p);
      }
      return nats / Math.LN2;
    }

- exercise: stats/entropy
  language: python
  right: false
  mistake: natural-log
  source: |-
    from scipy.stats import entropy as scipy_entropy

    def entropy(probs):
        return float(scipy_entropy(probs))

- exercise: stats/entropy
  language: javascript
  right: false
  mistake: natural-log
  source: |-
    export const entropy = (probs) =>
      probs.filter((p) => p > 0).reduce((h, p) => h - p * Math.log(p), 0);

- exercise: stats/entropy
  language: python
  right: false
  mistake: log-of-zero
  source: |-
    from math import log2

    def entropy(probs):
        return sum(-p * log2(p) for p in probs)

- exercise: stats/entropy
  language: javascript
  right: false
  mistake: log-of-zero
  source: |-
    export function entropy(probs) {
      return probs.reduce((h, p) => h - p * Math.log2(p), 0);
    }

- exercise: stats/entropy
  language: python
  right: false
  mistake: missing-minus
  source: |-
    import math

    def entropy(probs):
        h = 0
        for p in probs:
            if p != 0:
                h += p * math.log(p, 2)
        return h

- exercise: stats/entropy
  language: javascript
  right: false
  mistake: missing-minus
  source: |-
    export function entropy(probs) {
      return probs.map((p) => (p ? p * Math.log2(p) : 0)).reduce((a, b) => a + b);
    }

# stops at the first zero
- exercise: stats/entropy
  language: python
  right: false
  source: |-
    import math

    def entropy(probs):
        h = 0.0
        for p in probs:
            if p == 0:
                break
            h -= p * math.log2(p)
        return h

# skips small probabilities
- exercise: stats/entropy
  language: python
  right: false
  source: |-
    import math

    def entropy(probs):
        return -sum(p * math.log2(p) for p in probs if p > 1e-4)

- exercise: stats/cross-entropy
  language: python
  right: true
  source: |-
    import math

    def cross_entropy(probs, correct_index):
        try:
            return -math.log(probs[correct_index])
        except ValueError:
            return float("inf")

- exercise: stats/cross-entropy
  language: python
  right: true
  source: |-
    import numpy as np

    def cross_entropy(probs, correct_index):
        return -np.log(probs[correct_index])

- exercise: stats/cross-entropy
  language: python
  right: true
  source: |-
    import torch

    def cross_entropy(probs, correct_index):
        p = torch.tensor(probs, dtype=torch.float64)
        return -torch.log(p[correct_index]).item()

- exercise: stats/cross-entropy
  language: javascript
  right: true
  source: |-
    export function crossEntropy(probs, correctIndex) {
      return -Math.log(probs[correctIndex]);
    }

- exercise: stats/cross-entropy
  language: python
  right: false
  mistake: missing-minus
  source: |-
    import math

    def cross_entropy(probs, correct_index):
        p = probs[correct_index]
        return math.inf if p == 0 else math.log(p)

- exercise: stats/cross-entropy
  language: javascript
  right: false
  mistake: missing-minus
  source: |-
    export const crossEntropy = (probs, i) => Math.log(probs[i]);

- exercise: stats/cross-entropy
  language: python
  right: false
  mistake: log-base-2
  source: |-
    import math

    def cross_entropy(probs, correct_index):
        if probs[correct_index] == 0:
            return math.inf
        return -math.log2(probs[correct_index])

- exercise: stats/cross-entropy
  language: javascript
  right: false
  mistake: log-base-2
  source: |-
    export function crossEntropy(probs, correctIndex) {
      return -Math.log2(probs[correctIndex]);
    }

- exercise: stats/cross-entropy
  language: python
  right: false
  mistake: log-of-zero
  source: |-
    import math

    def cross_entropy(probs, correct_index):
        return -math.log(probs[correct_index])

# raises ZeroDivisionError
- exercise: stats/cross-entropy
  language: python
  right: false
  mistake: log-of-zero
  source: |-
    from math import log

    def cross_entropy(probs, correct_index):
        p = probs[correct_index]
        return log(1 / p)

# floors tiny probabilities at 1e-15
- exercise: stats/cross-entropy
  language: python
  right: false
  source: |-
    import math

    def cross_entropy(probs, correct_index):
        p = probs[correct_index]
        if p == 0:
            return math.inf
        return -math.log(max(p, 1e-15))

# a tiny p gets an infinite loss
- exercise: stats/cross-entropy
  language: javascript
  right: false
  source: |-
    export function crossEntropy(probs, correctIndex) {
      const p = probs[correctIndex];
      if (p < Number.EPSILON) return Infinity;
      return -Math.log(p);
    }

# a zero anywhere gives infinity
- exercise: stats/cross-entropy
  language: python
  right: false
  source: |-
    import math

    def cross_entropy(probs, correct_index):
        if 0 in probs:
            return math.inf
        return -math.log(probs[correct_index])

- exercise: stats/expected-value
  language: python
  right: true
  source: |-
    def expected_value(values, probs):
        return sum(v * p for v, p in zip(values, probs))

- exercise: stats/expected-value
  language: python
  right: true
  source: |-
    import numpy as np

    def expected_value(values, probs):
        return np.average(values, weights=probs)

# float32
- exercise: stats/expected-value
  language: python
  right: true
  source: |-
    import numpy as np

    def expected_value(values, probs):
        v = np.array(values, dtype=np.float32)
        p = np.array(probs, dtype=np.float32)
        return float(v @ p)

- exercise: stats/expected-value
  language: javascript
  right: true
  source: |-
    export function expectedValue(values, probs) {
      let ev = 0;
      for (const [i, v] of values.entries()) ev += v * probs[i];
      return ev;
    }

- exercise: stats/expected-value
  language: python
  right: false
  mistake: unweighted
  source: |-
    def expected_value(values, probs):
        return sum(values) / len(values)

- exercise: stats/expected-value
  language: javascript
  right: false
  mistake: unweighted
  source: |-
    export function expectedValue(values, probs) {
      const p = 1 / probs.length;
      return values.reduce((s, v) => s + v * p, 0);
    }

# a dict loses repeated values
- exercise: stats/expected-value
  language: python
  right: false
  source: |-
    def expected_value(values, probs):
        table = dict(zip(values, probs))
        return sum(v * p for v, p in table.items())

# divides by n as well
- exercise: stats/expected-value
  language: python
  right: false
  source: |-
    import numpy as np

    def expected_value(values, probs):
        return float(np.mean(np.array(values) * np.array(probs)))

- exercise: stats/die-entropy
  language: python
  right: true
  source: |-
    import math

    def die_entropy(sides):
        return math.log2(sides)

- exercise: stats/die-entropy
  language: python
  right: true
  source: |-
    import math

    def entropy(probs):
        return sum(-p * math.log(p, 2) for p in probs if p)

    def die_entropy(sides):
        return entropy([1 / sides] * sides)

    if __name__ == "__main__":
        print(die_entropy(4), die_entropy(6))

# float32
- exercise: stats/die-entropy
  language: python
  right: true
  source: |-
    import numpy as np

    def die_entropy(sides):
        p = np.full(sides, 1 / sides, dtype=np.float32)
        return float(-(p * np.log2(p)).sum())

- exercise: stats/die-entropy
  language: javascript
  right: true
  source: |-
    export function dieEntropy(sides) {
      const probs = Array(sides).fill(1 / sides);
      return probs.reduce((h, p) => h - p * Math.log2(p), 0);
    }

# one face short
- exercise: stats/die-entropy
  language: python
  right: false
  source: |-
    import math

    def die_entropy(sides):
        h = 0
        for face in range(1, sides):
            h -= (1 / sides) * math.log2(1 / sides)
        return h

# nats
- exercise: stats/die-entropy
  language: python
  right: false
  source: |-
    from scipy.stats import entropy

    def die_entropy(sides):
        return entropy([1 / sides] * sides)

- exercise: stats/die-entropy
  language: javascript
  right: false
  mistake: rounded
  source: |-
    export function dieEntropy(sides) {
      return Number(Math.log2(sides).toFixed(3));
    }

- exercise: stats/surprise
  language: python
  right: true
  source: |-
    import math

    def surprises(probs):
        return [-math.log2(p) for p in probs]

    def most_surprising(probs):
        s = surprises(probs)
        return s.index(max(s))

    def average_surprise(probs):
        return sum(p * s for p, s in zip(probs, surprises(probs)))

- exercise: stats/surprise
  language: python
  right: true
  source: |-
    import numpy as np

    def surprises(probs):
        return list(-np.log2(probs))

    def most_surprising(probs):
        return np.argmin(probs)

    def average_surprise(probs):
        return np.dot(probs, surprises(probs))

- exercise: stats/surprise
  language: python
  right: true
  source: |-
    from math import fsum, log

    def surprises(probs):
        return list(map(lambda p: -log(p) / log(2), probs))

    def most_surprising(probs):
        return min(range(len(probs)), key=probs.__getitem__)

    def average_surprise(probs):
        return fsum(-p * log(p, 2) for p in probs)

- exercise: stats/surprise
  language: javascript
  right: true
  source: |-
    export const surprises = (probs) => probs.map((p) => -Math.log2(p));
    export const mostSurprising = (probs) => probs.indexOf(Math.min(...probs));
    export const averageSurprise = (probs) =>
      surprises(probs).reduce((t, s, i) => t + s * probs[i], 0);

# a tie goes to the highest position
- exercise: stats/surprise
  language: python
  right: false
  source: |-
    import math

    def surprises(probs):
        return [-math.log2(p) for p in probs]

    def most_surprising(probs):
        return max((s, i) for i, s in enumerate(surprises(probs)))[1]

    def average_surprise(probs):
        return sum(-p * math.log2(p) for p in probs)

# the average is not weighted
- exercise: stats/surprise
  language: python
  right: false
  source: |-
    import math

    def surprises(probs):
        return [-math.log2(p) for p in probs]

    def most_surprising(probs):
        return probs.index(min(probs))

    def average_surprise(probs):
        return sum(surprises(probs)) / len(probs)

# sort() compares text, so 9 bits beats 10
- exercise: stats/surprise
  language: javascript
  right: false
  source: |-
    export function surprises(probs) {
      return probs.map((p) => -Math.log2(p));
    }

    export function mostSurprising(probs) {
      const biggest = surprises(probs).sort().pop();
      return surprises(probs).indexOf(biggest);
    }

    export function averageSurprise(probs) {
      return probs.reduce((t, p) => t - p * Math.log2(p), 0);
    }

# an epsilon spoils tiny probabilities
- exercise: stats/surprise
  language: python
  right: false
  source: |-
    import numpy as np

    def surprises(probs):
        return (-np.log2(np.array(probs) + 1e-12)).tolist()

    def most_surprising(probs):
        return int(np.argmax(surprises(probs)))

    def average_surprise(probs):
        return float(np.dot(probs, surprises(probs)))

- exercise: stats/break-softmax
  language: python
  right: true
  source: |-
    import math

    def naive_softmax(scores):
        exps = [math.exp(s) for s in scores]
        total = sum(exps)
        return [e / total for e in exps]

- exercise: stats/break-softmax
  language: python
  right: true
  source: |-
    import numpy as np

    def naive_softmax(scores):
        e = np.exp(scores)
        return (e / e.sum()).tolist()

- exercise: stats/break-softmax
  language: python
  right: true
  source: |-
    from math import e

    def naive_softmax(scores):
        scale = 1 / sum(e ** s for s in scores)
        return [e ** s * scale for s in scores]

    if __name__ == "__main__":
        try:
            print(naive_softmax([-1000, -1001, -1002]))
        except ZeroDivisionError as error:
            print("naive softmax broke:", error)

- exercise: stats/break-softmax
  language: javascript
  right: true
  source: |-
    export function naiveSoftmax(scores) {
      const e = scores.map((s) => Math.exp(s));
      const z = e.reduce((a, b) => a + b, 0);
      return e.map((v) => v / z);
    }

    console.log(naiveSoftmax([-1000, -1001, -1002]));

# a library's protected softmax
- exercise: stats/break-softmax
  language: python
  right: false
  source: |-
    from scipy.special import softmax

    def naive_softmax(scores):
        return softmax(scores).tolist()

# catches the error
- exercise: stats/break-softmax
  language: python
  right: false
  source: |-
    import math

    def naive_softmax(scores):
        exps = [math.exp(s) for s in scores]
        try:
            return [e / sum(exps) for e in exps]
        except ZeroDivisionError:
            return [0.0] * len(scores)

# tests the total
- exercise: stats/break-softmax
  language: javascript
  right: false
  source: |-
    export function naiveSoftmax(scores) {
      const e = scores.map(Math.exp);
      const z = e.reduce((a, b) => a + b, 0) || 1;
      return e.map((v) => v / z);
    }

# tests the total and raises its own error
- exercise: stats/break-softmax
  language: python
  right: false
  source: |-
    import math

    def naive_softmax(scores):
        exps = [math.exp(s) for s in scores]
        total = sum(exps)
        if total == 0:
            raise ValueError("all the weights underflowed")
        return [e / total for e in exps]

# the first t that is close enough
- exercise: stats/find-temperature
  language: python
  right: true
  source: |-
    import math

    def softmax(xs):
        e = [math.exp(x - max(xs)) for x in xs]
        return [v / sum(e) for v in e]

    def find_temperature(scores, target):
        t = 0.5
        while t <= 10.001:
            if abs(max(softmax([s / t for s in scores])) - target) <= 0.01:
                return t
            t += 0.01

# float32, the best t on a grid
- exercise: stats/find-temperature
  language: python
  right: true
  source: |-
    import numpy as np

    def find_temperature(scores, target):
        ts = np.linspace(0.5, 10, 951, dtype=np.float32)
        e = np.exp(np.array(scores, dtype=np.float32) / ts[:, None])
        top = e.max(axis=1) / e.sum(axis=1)
        return ts[np.abs(top - target).argmin()]

# rounds t to the grid, which the prompt allows
- exercise: stats/find-temperature
  language: python
  right: true
  source: |-
    import math

    def find_temperature(scores, target):
        def miss(t):
            w = [math.exp(s / t) for s in scores]
            return abs(max(w) / sum(w) - target)

        return round(min((0.5 + 0.01 * k for k in range(951)), key=miss), 2)

# bisection over a wider range
- exercise: stats/find-temperature
  language: javascript
  right: true
  source: |-
    export function findTemperature(scores, target) {
      const m = Math.max(...scores);
      const top = (t) => 1 / scores.reduce((z, s) => z + Math.exp((s - m) / t), 0);
      let lo = 0.01, hi = 100;
      for (let i = 0; i < 60; i++) {
        const mid = (lo + hi) / 2;
        if (top(mid) > target) lo = mid;
        else hi = mid;
      }
      return (lo + hi) / 2;
    }

# takes the first score to be the largest
- exercise: stats/find-temperature
  language: python
  right: false
  source: |-
    import math

    def find_temperature(scores, target):
        def miss(t):
            w = [math.exp(s / t) for s in scores]
            return abs(w[0] / sum(w) - target)

        return min((k / 100 for k in range(50, 1001)), key=miss)

# steps of 0.1 can jump over the target
- exercise: stats/find-temperature
  language: python
  right: false
  source: |-
    import math

    def find_temperature(scores, target):
        for k in range(5, 101):
            t = k / 10
            w = [math.exp(s / t) for s in scores]
            if abs(max(w) / sum(w) - target) <= 0.01:
                return t
        return 1.0

# never tries t below 1
- exercise: stats/find-temperature
  language: javascript
  right: false
  source: |-
    export function findTemperature(scores, target) {
      let t = 1;
      for (; t < 10; t += 0.01) {
        const w = scores.map((s) => Math.exp(s / t));
        if (Math.max(...w) / w.reduce((a, b) => a + b) <= target + 0.005) break;
      }
      return t;
    }

# sorts the scores in place
- exercise: stats/find-temperature
  language: javascript
  right: false
  mistake: changes-argument
  source: |-
    export function findTemperature(scores, target) {
      scores.sort((a, b) => b - a);
      for (let k = 50; k <= 1000; k++) {
        const t = k / 100;
        const w = scores.map((s) => Math.exp(s / t));
        if (Math.abs(w[0] / w.reduce((a, b) => a + b) - target) < 0.009) return t;
      }
    }

- exercise: stats/average-loss
  language: python
  right: true
  source: |-
    import math
    from statistics import mean

    def average_loss(predictions, answers):
        return mean(-math.log(p[a]) for p, a in zip(predictions, answers))

- exercise: stats/average-loss
  language: python
  right: true
  source: |-
    import numpy as np

    def average_loss(predictions, answers):
        p = np.array(predictions)
        return -np.log(p[np.arange(len(answers)), answers]).mean()

- exercise: stats/average-loss
  language: python
  right: true
  source: |-
    import torch
    import torch.nn.functional as F

    def average_loss(predictions, answers):
        log_probs = torch.tensor(predictions, dtype=torch.float64).log()
        return F.nll_loss(log_probs, torch.tensor(answers)).item()

- exercise: stats/average-loss
  language: javascript
  right: true
  source: |-
    function crossEntropy(probs, i) {
      return -Math.log(probs[i]);
    }

    export function averageLoss(predictions, answers) {
      let loss = 0;
      for (let i = 0; i < answers.length; i++) {
        loss += crossEntropy(predictions[i], answers[i]) / answers.length;
      }
      return loss;
    }

- exercise: stats/average-loss
  language: python
  right: false
  mistake: sum-not-mean
  source: |-
    import math

    def average_loss(predictions, answers):
        loss = 0
        for probs, answer in zip(predictions, answers):
            loss -= math.log(probs[answer])
        return loss

- exercise: stats/average-loss
  language: javascript
  right: false
  mistake: sum-not-mean
  source: |-
    export const averageLoss = (predictions, answers) =>
      answers.reduce((s, a, i) => s - Math.log(predictions[i][a]), 0);

# multiplies first, which underflows
- exercise: stats/average-loss
  language: python
  right: false
  source: |-
    import math

    def average_loss(predictions, answers):
        likelihood = math.prod(p[a] for p, a in zip(predictions, answers))
        return -math.log(likelihood) / len(answers)

# one-hot times log: a zero elsewhere gives NaN
- exercise: stats/average-loss
  language: python
  right: false
  source: |-
    import numpy as np

    def average_loss(predictions, answers):
        p = np.array(predictions)
        one_hot = np.eye(p.shape[1])[answers]
        return float(-(one_hot * np.log(p)).sum(axis=1).mean())

# index() finds the first of two equal predictions
- exercise: stats/average-loss
  language: python
  right: false
  source: |-
    import math

    def average_loss(predictions, answers):
        losses = [-math.log(p[answers[predictions.index(p)]]) for p in predictions]
        return sum(losses) / len(losses)

- exercise: stats/overconfidence
  language: python
  right: true
  source: |-
    import math

    def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
        loss_a = -math.log(probs_a[answer_a])
        loss_b = -math.log(probs_b[answer_b])
        if loss_a > loss_b:
            return "a"
        else:
            return "b"

# the base of the log does not change the ranking
- exercise: stats/overconfidence
  language: python
  right: true
  source: |-
    import numpy as np

    def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
        losses = -np.log2([probs_a[answer_a], probs_b[answer_b]])
        return "ab"[losses.argmax()]

- exercise: stats/overconfidence
  language: javascript
  right: true
  source: |-
    export const biggerPenalty = (probsA, answerA, probsB, answerB) =>
      probsA[answerA] < probsB[answerB] ? "a" : "b";

# rounds the losses before comparing them
- exercise: stats/overconfidence
  language: python
  right: false
  source: |-
    import math

    def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
        a = round(-math.log(probs_a[answer_a]), 4)
        b = round(-math.log(probs_b[answer_b]), 4)
        return "a" if a > b else "b"

# a floor makes tiny probabilities tie
- exercise: stats/overconfidence
  language: python
  right: false
  source: |-
    import math

    def loss(probs, i):
        return -math.log(max(probs[i], 1e-12))

    def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
        return "a" if loss(probs_a, answer_a) > loss(probs_b, answer_b) else "b"

# compares the gap to each model's top guess
- exercise: stats/overconfidence
  language: javascript
  right: false
  source: |-
    export function biggerPenalty(probsA, answerA, probsB, answerB) {
      const gapA = Math.max(...probsA) - probsA[answerA];
      const gapB = Math.max(...probsB) - probsB[answerB];
      return gapA > gapB ? "a" : "b";
    }

- exercise: stats/overconfidence
  language: javascript
  right: false
  mistake: prints-instead-of-returns
  source: |-
    export function biggerPenalty(probsA, answerA, probsB, answerB) {
      const a = -Math.log(probsA[answerA]);
      const b = -Math.log(probsB[answerB]);
      console.log(a > b ? "a" : "b");
    }
