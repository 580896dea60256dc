# Model-written and model-labelled, from the prompts alone, without sight of the checks.
# Every entry is wrong, and was run on an input that shows its fault.
- exercise: stats/variance
  language: python
  right: false
  mistake: sample-variance
  source: |-
    # Fault: divides by n - 1.
    def variance(xs):
        m = sum(xs) / len(xs)
        squares = 0
        for x in xs:
            squares += (x - m) ** 2
        return squares / (len(xs) - 1)
- exercise: stats/variance
  language: python
  right: false
  mistake: sample-variance
  source: |-
    # Fault: torch.var divides by n - 1 by default.
    import torch

    def variance(xs):
        return torch.tensor(xs, dtype=torch.float64).var().item()
- exercise: stats/variance
  language: javascript
  right: false
  mistake: sample-variance
  source: |-
    // Fault: divides by n - 1, with a guard for one value.
    export function variance(xs) {
      if (xs.length < 2) return 0;
      const m = xs.reduce((a, b) => a + b, 0) / xs.length;
      return xs.reduce((a, x) => a + (x - m) ** 2, 0) / (xs.length - 1);
    }
- exercise: stats/std
  language: python
  right: false
  mistake: sample-variance
  source: |-
    # Fault: statistics.stdev divides by n - 1.
    import statistics

    def std(xs):
        return statistics.stdev(xs)
- exercise: stats/std
  language: python
  right: false
  mistake: sample-variance
  source: |-
    # Fault: ddof=1 divides by n - 1.
    import numpy as np

    def std(xs):
        return np.std(xs, ddof=1)
- exercise: stats/std
  language: javascript
  right: false
  mistake: sample-variance
  source: |-
    // Fault: divides by n - 1.
    export const std = (xs) => {
      const m = xs.reduce((a, b) => a + b) / xs.length;
      return Math.sqrt(xs.map((x) => (x - m) ** 2).reduce((a, b) => a + b) / (xs.length - 1));
    };
- exercise: stats/standardize
  language: python
  right: false
  mistake: zero-std
  source: |-
    # Fault: divides by zero on a constant list.
    import statistics

    def standardize(xs):
        m, s = statistics.mean(xs), statistics.pstdev(xs)
        return [(x - m) / s for x in xs]
- exercise: stats/standardize
  language: python
  right: false
  mistake: zero-std
  source: |-
    # Fault: zscore gives NaN on a constant list.
    from scipy.stats import zscore

    def standardize(xs):
        return zscore(xs).tolist()
- exercise: stats/standardize
  language: javascript
  right: false
  mistake: zero-std
  source: |-
    // Fault: 0 / 0 on a constant list.
    export function standardize(xs) {
      const m = xs.reduce((a, b) => a + b, 0) / xs.length;
      const s = Math.sqrt(xs.reduce((a, x) => a + (x - m) ** 2, 0) / xs.length);
      return xs.map((x) => (x - m) / s);
    }
- exercise: stats/softmax
  language: python
  right: false
  mistake: no-max-trick
  source: |-
    # Fault: no max trick, so exp overflows.
    import math

    def softmax(logits):
        exps = [math.e ** z for z in logits]
        return [e / sum(exps) for e in exps]
- exercise: stats/softmax
  language: python
  right: false
  mistake: no-max-trick
  source: |-
    # Fault: no max trick, in float32.
    import torch

    def softmax(logits):
        e = torch.tensor(logits).exp()
        return (e / e.sum()).tolist()
- exercise: stats/softmax
  language: javascript
  right: false
  mistake: no-max-trick
  source: |-
    // Fault: no max trick, so NaN on large logits.
    export function softmax(logits) {
      const exps = logits.map(Math.exp);
      const total = exps.reduce((a, b) => a + b, 0);
      return exps.map((e) => e / total);
    }
- exercise: stats/softmax
  language: python
  right: false
  mistake: no-exp
  source: |-
    # Fault: divides the scores by their sum.
    def softmax(logits):
        total = sum(logits)
        return [z / total for z in logits]
- exercise: stats/softmax
  language: python
  right: false
  mistake: no-exp
  source: |-
    # Fault: divides the scores by their sum.
    import numpy as np

    def softmax(logits):
        z = np.array(logits)
        return list(z / z.sum())
- exercise: stats/softmax
  language: javascript
  right: false
  mistake: no-exp
  source: |-
    // Fault: divides the scores by their sum.
    export function softmax(logits) {
      let total = 0;
      for (const z of logits) total += z;
      return logits.map((z) => z / total);
    }
- exercise: stats/entropy
  language: python
  right: false
  mistake: natural-log
  source: |-
    # Fault: SciPy's default base is e.
    import scipy.stats

    def entropy(probs):
        return float(scipy.stats.entropy(probs))
- exercise: stats/entropy
  language: python
  right: false
  mistake: natural-log
  source: |-
    # Fault: entr is in nats.
    import torch

    def entropy(probs):
        return torch.special.entr(torch.tensor(probs)).sum().item()
- exercise: stats/entropy
  language: javascript
  right: false
  mistake: natural-log
  source: |-
    // Fault: Math.log gives nats.
    export const entropy = (probs) => probs.reduce((h, p) => (p > 0 ? h - p * Math.log(p) : h), 0);
- exercise: stats/entropy
  language: python
  right: false
  mistake: log-of-zero
  source: |-
    # Fault: takes the log of a zero probability.
    import math

    def entropy(probs):
        h = 0
        for p in probs:
            h += p * math.log2(1 / p)
        return h
- exercise: stats/entropy
  language: python
  right: false
  mistake: log-of-zero
  source: |-
    # Fault: multiplying by a mask leaves the NaN from log2(0).
    import numpy as np

    def entropy(probs):
        p = np.array(probs)
        return float(-np.sum((p > 0) * p * np.log2(p)))
- exercise: stats/entropy
  language: javascript
  right: false
  mistake: log-of-zero
  source: |-
    // Fault: 0 * -Infinity is NaN.
    export function entropy(probs) {
      let h = 0;
      for (const p of probs) h -= p * Math.log2(p);
      return h;
    }
- exercise: stats/entropy
  language: python
  right: false
  mistake: missing-minus
  source: |-
    # Fault: the sign is dropped.
    import math

    def entropy(probs):
        return sum(p * math.log(p, 2) for p in probs if p)
- exercise: stats/entropy
  language: python
  right: false
  mistake: missing-minus
  source: |-
    # Fault: the sign is dropped.
    import numpy as np
    from scipy.special import xlogy

    def entropy(probs):
        return xlogy(probs, probs).sum() / np.log(2)
- exercise: stats/entropy
  language: javascript
  right: false
  mistake: missing-minus
  source: |-
    // Fault: the sign is dropped.
    export const entropy = (probs) => probs.filter((p) => p > 0).reduce((h, p) => h + p * Math.log2(p), 0);
- exercise: stats/cross-entropy
  language: python
  right: false
  mistake: missing-minus
  source: |-
    # Fault: the sign of the log is dropped.
    import math

    def cross_entropy(probs, correct_index):
        p = probs[correct_index]
        return math.inf if p == 0 else math.log(p)
- exercise: stats/cross-entropy
  language: python
  right: false
  mistake: missing-minus
  source: |-
    # Fault: the sign is dropped.
    import torch

    def cross_entropy(probs, correct_index):
        return torch.tensor(probs).log()[correct_index].item()
- exercise: stats/cross-entropy
  language: javascript
  right: false
  mistake: missing-minus
  source: |-
    // Fault: the sign is dropped.
    export const crossEntropy = (probs, correctIndex) => Math.log(probs[correctIndex]);
- exercise: stats/cross-entropy
  language: python
  right: false
  mistake: log-base-2
  source: |-
    # Fault: bits, not nats.
    import math

    def cross_entropy(probs, correct_index):
        try:
            return -math.log(probs[correct_index], 2)
        except ValueError:
            return float("inf")
- exercise: stats/cross-entropy
  language: python
  right: false
  mistake: log-base-2
  source: |-
    # Fault: bits, not nats.
    import numpy as np

    def cross_entropy(probs, correct_index):
        return -np.log2(probs[correct_index])
- exercise: stats/cross-entropy
  language: javascript
  right: false
  mistake: log-base-2
  source: |-
    // Fault: bits, not nats.
    export const crossEntropy = (probs, correctIndex) => Math.log2(1 / probs[correctIndex]);
- exercise: stats/cross-entropy
  language: python
  right: false
  mistake: log-of-zero
  source: |-
    # Fault: math.log(0) raises ValueError.
    import math

    def cross_entropy(probs, correct_index):
        return -math.log(probs[correct_index])
- exercise: stats/cross-entropy
  language: python
  right: false
  mistake: log-of-zero
  source: |-
    # Fault: 1 / 0 raises before NumPy sees it.
    import numpy as np

    def cross_entropy(probs, correct_index):
        return float(np.log(1 / probs[correct_index]))
- exercise: stats/cross-entropy
  language: javascript
  right: false
  mistake: log-of-zero
  source: |-
    // Fault: throws on 0 where it should give Infinity.
    export function crossEntropy(probs, correctIndex) {
      const p = probs[correctIndex];
      if (p === 0) throw new RangeError("cannot take the log of 0");
      return -Math.log(p);
    }
- exercise: stats/total
  language: python
  right: false
  mistake: calls-itself
  source: |-
    # Fault: sum shadows the builtin and recurses.
    def sum(xs):
        return sum(xs)
- exercise: stats/total
  language: python
  right: false
  mistake: calls-itself
  source: |-
    # Fault: sum shadows the builtin and recurses; total calls it.
    def sum(xs):
        return float(sum(xs))

    def total(xs):
        return sum(xs)
- exercise: stats/total
  language: python
  right: false
  mistake: calls-itself
  source: |-
    # Fault: sum shadows the builtin and recurses on an array.
    import numpy as np

    def sum(xs):
        values = np.asarray(xs, dtype=float)
        return float(sum(values))
- exercise: stats/expected-value
  language: python
  right: false
  mistake: unweighted
  source: |-
    # Fault: ignores the probabilities.
    def expected_value(values, probs):
        return sum(values) / len(values)
- exercise: stats/expected-value
  language: python
  right: false
  mistake: unweighted
  source: |-
    # Fault: np.average without weights.
    import numpy as np

    def expected_value(values, probs):
        return np.average(values)
- exercise: stats/expected-value
  language: javascript
  right: false
  mistake: unweighted
  source: |-
    // Fault: ignores the probabilities.
    export const expectedValue = (values, probs) => values.reduce((a, v) => a + v / probs.length, 0);
- exercise: stats/average-loss
  language: python
  right: false
  mistake: sum-not-mean
  source: |-
    # Fault: forgets to divide.
    import math

    def average_loss(predictions, answers):
        loss = 0
        for row, answer in zip(predictions, answers):
            loss -= math.log(row[answer])
        return loss
- exercise: stats/average-loss
  language: python
  right: false
  mistake: sum-not-mean
  source: |-
    # Fault: the reduction is a sum.
    import torch
    import torch.nn.functional as F

    def average_loss(predictions, answers):
        return F.nll_loss(torch.tensor(predictions).log(), torch.tensor(answers), reduction="sum").item()
- exercise: stats/average-loss
  language: javascript
  right: false
  mistake: sum-not-mean
  source: |-
    // Fault: forgets to divide.
    export const averageLoss = (predictions, answers) =>
      predictions.reduce((loss, row, i) => loss - Math.log(row[answers[i]]), 0);
- exercise: sequences/sequence-log-prob
  language: python
  right: false
  mistake: product-underflow
  source: |-
    # Fault: multiplies first, and takes underflow for impossibility.
    import math

    def sequence_log_prob(conditionals):
        product = 1.0
        for p in conditionals:
            product *= p
        return math.log(product) if product > 0 else -math.inf
- exercise: sequences/sequence-log-prob
  language: python
  right: false
  mistake: product-underflow
  source: |-
    # Fault: multiplies first, then raises on the underflow.
    import math

    def sequence_log_prob(conditionals):
        if 0 in conditionals:
            return -math.inf
        return math.log(math.prod(conditionals))
- exercise: sequences/sequence-log-prob
  language: python
  right: false
  mistake: product-underflow
  source: |-
    # Fault: multiplies first, in float32.
    import torch

    def sequence_log_prob(conditionals):
        return torch.tensor(conditionals).prod().log().item()
- exercise: sequences/apply-temperature
  language: python
  right: false
  mistake: after-softmax
  source: |-
    # Fault: scales the probabilities, so T cancels.
    import math

    def apply_temperature(logits, temperature):
        top = max(logits)
        exps = [math.exp(z - top) for z in logits]
        total = sum(exps)
        scaled = [e / total / temperature for e in exps]
        total = sum(scaled)
        return [s / total for s in scaled]
- exercise: sequences/apply-temperature
  language: python
  right: false
  mistake: after-softmax
  source: |-
    # Fault: scales the probabilities, so T cancels.
    from scipy.special import softmax

    def apply_temperature(logits, temperature):
        p = softmax(logits) / temperature
        return (p / p.sum()).tolist()
- exercise: sequences/apply-temperature
  language: python
  right: false
  mistake: after-softmax
  source: |-
    # Fault: scales the probabilities, so T cancels.
    import torch

    def apply_temperature(logits, temperature):
        p = torch.tensor(logits).softmax(0) / temperature
        return (p / p.sum()).tolist()
- exercise: sequences/posterior
  language: python
  right: false
  mistake: reversed-conditional
  source: |-
    # Fault: returns P(symptom given disease).
    def posterior(prior, sensitivity, false_positive_rate):
        return sensitivity
- exercise: sequences/posterior
  language: python
  right: false
  mistake: reversed-conditional
  source: |-
    # Fault: divides the joint by P(disease), giving P(symptom given disease).
    def posterior(prior, sensitivity, false_positive_rate):
        both = prior * sensitivity
        return both / prior if prior else 0.0
- exercise: sequences/posterior
  language: python
  right: false
  mistake: reversed-conditional
  source: |-
    # Fault: normalises along the row, giving P(symptom given disease).
    import numpy as np

    def posterior(prior, sensitivity, false_positive_rate):
        table = np.array([
            [prior * sensitivity, prior * (1 - sensitivity)],
            [(1 - prior) * false_positive_rate, (1 - prior) * (1 - false_positive_rate)],
        ])
        return float(table[0, 0] / table[0].sum())
- exercise: distributions/loss-from-logits
  language: python
  right: false
  mistake: double-softmax
  source: |-
    # Fault: gives probabilities to F.cross_entropy.
    import torch
    import torch.nn.functional as F

    def loss_from_logits(logits, target):
        probs = torch.tensor([logits]).softmax(-1)
        return F.cross_entropy(probs, torch.tensor([target])).item()
- exercise: distributions/loss-from-logits
  language: python
  right: false
  mistake: double-softmax
  source: |-
    # Fault: log-softmax of a softmax.
    from scipy.special import log_softmax, softmax

    def loss_from_logits(logits, target):
        return -log_softmax(softmax(logits))[target]
- exercise: distributions/loss-from-logits
  language: python
  right: false
  mistake: double-softmax
  source: |-
    # Fault: applies softmax twice.
    import math

    def loss_from_logits(logits, target):
        top = max(logits)
        exps = [math.exp(z - top) for z in logits]
        probs = [e / sum(exps) for e in exps]
        return math.log(sum(math.exp(p) for p in probs)) - probs[target]
- exercise: distributions/log-softmax
  language: python
  right: false
  mistake: log-after-softmax
  source: |-
    # Fault: takes the log of an underflowed softmax.
    import math

    def log_softmax(logits):
        top = max(logits)
        exps = [math.exp(z - top) for z in logits]
        total = sum(exps)
        return [math.log(e / total) for e in exps]
- exercise: distributions/log-softmax
  language: python
  right: false
  mistake: log-after-softmax
  source: |-
    # Fault: takes the log of an underflowed softmax.
    import numpy as np
    from scipy.special import softmax

    def log_softmax(logits):
        return np.log(softmax(logits)).tolist()
- exercise: distributions/log-softmax
  language: python
  right: false
  mistake: log-after-softmax
  source: |-
    # Fault: takes the log of an underflowed float32 softmax.
    import torch

    def log_softmax(logits):
        return torch.tensor(logits).softmax(0).log().tolist()
- exercise: sampling/sample
  language: python
  right: false
  mistake: always-greedy
  source: |-
    # Fault: always returns the mode.
    import random

    def sample(probs, n, seed):
        random.seed(seed)
        return [probs.index(max(probs)) for _ in range(n)]
- exercise: sampling/sample
  language: python
  right: false
  mistake: always-greedy
  source: |-
    # Fault: one random number scales every share, so the mode always wins.
    import numpy as np

    def sample(probs, n, seed):
        rng = np.random.default_rng(seed)
        return [int(np.argmax(np.array(probs) * rng.random())) for _ in range(n)]
- exercise: sampling/sample
  language: python
  right: false
  mistake: always-greedy
  source: |-
    # Fault: argmax in place of multinomial.
    import torch

    def sample(probs, n, seed):
        torch.manual_seed(seed)
        return torch.tensor(probs).argmax().repeat(n).tolist()
- exercise: stats/mean
  language: javascript
  right: false
  mistake: prints-instead-of-returns
  source: |-
    // Fault: prints the answer.
    export function mean(xs) {
      console.log(xs.reduce((a, b) => a + b, 0) / xs.length);
    }
- exercise: logits/exponentiate
  language: python
  right: false
  mistake: prints-instead-of-returns
  source: |-
    # Fault: prints the answer.
    import numpy as np

    def exponentiate(scores):
        print(np.exp(scores))
- exercise: sequences/posterior
  language: python
  right: false
  mistake: prints-instead-of-returns
  source: |-
    # Fault: prints the answer in a sentence.
    def posterior(prior, sensitivity, false_positive_rate):
        both = prior * sensitivity
        print("The probability is", both / (both + (1 - prior) * false_positive_rate))
- exercise: stats/softmax
  language: javascript
  right: false
  mistake: rounded
  source: |-
    // Fault: rounds to four decimals.
    export function softmax(logits) {
      const top = Math.max(...logits);
      const exps = logits.map((z) => Math.exp(z - top));
      const total = exps.reduce((a, b) => a + b, 0);
      return exps.map((e) => Number((e / total).toFixed(4)));
    }
- exercise: sampling/belief-shift
  language: python
  right: false
  mistake: rounded
  source: |-
    # Fault: rounds to six decimals.
    import numpy as np
    from scipy.special import softmax

    def belief_shift(scores, index, nudge):
        after = np.array(scores, dtype=float)
        after[index] += nudge
        return float(np.round(softmax(after)[index] - softmax(scores)[index], 6))
- exercise: logits/exponentiate
  language: python
  right: false
  mistake: rounded
  source: |-
    # Fault: rounds to four decimals.
    import math

    def exponentiate(scores):
        return [round(math.exp(s), 4) for s in scores]
- exercise: stats/total
  language: python
  right: false
  mistake: changes-argument
  source: |-
    # Fault: accumulates in the caller's list.
    def total(xs):
        for i in range(1, len(xs)):
            xs[i] += xs[i - 1]
        return xs[-1]
- exercise: stats/surprise
  language: javascript
  right: false
  mistake: changes-argument
  source: |-
    // Fault: mostSurprising sorts the caller's array.
    export const surprises = (probs) => probs.map((p) => -Math.log2(p));
    export function mostSurprising(probs) {
      const original = [...probs];
      return original.indexOf(probs.sort((a, b) => a - b)[0]);
    }
    export const averageSurprise = (probs) => probs.reduce((h, p) => h - p * Math.log2(p), 0);
- exercise: sampling/belief-shift
  language: python
  right: false
  mistake: changes-argument
  source: |-
    # Fault: nudges the caller's list.
    import torch

    def belief_shift(scores, index, nudge):
        before = torch.tensor(scores, dtype=torch.float64).softmax(0)[index]
        scores[index] += nudge
        after = torch.tensor(scores, dtype=torch.float64).softmax(0)[index]
        return (after - before).item()
- exercise: stats/total
  language: javascript
  right: false
  source: |-
    // Fault: the loop stops at the first zero.
    export function total(xs) {
      let sum = 0;
      for (let i = 0; xs[i]; i++) sum += xs[i];
      return sum;
    }
- exercise: stats/total
  language: python
  right: false
  source: |-
    # Fault: a set comprehension drops repeats.
    def total(xs):
        return sum({float(x) for x in xs})
- exercise: stats/mean
  language: javascript
  right: false
  source: |-
    // Fault: filter(Boolean) drops zeros from the count.
    export function mean(xs) {
      const numbers = xs.filter(Boolean);
      return numbers.length ? numbers.reduce((a, b) => a + b) / numbers.length : 0;
    }
- exercise: stats/mean
  language: python
  right: false
  source: |-
    # Fault: the guard for an empty list also catches one entry.
    def mean(xs):
        if len(xs) <= 1:
            return 0.0
        return sum(xs) / len(xs)
- exercise: stats/variance
  language: python
  right: false
  source: |-
    # Fault: mean of squares minus squared mean cancels in float32.
    import torch

    def variance(xs):
        x = torch.tensor(xs)
        return ((x * x).mean() - x.mean() ** 2).item()
- exercise: stats/variance
  language: python
  right: false
  source: |-
    # Fault: the mean uses floor division.
    def variance(xs):
        m = sum(xs) // len(xs)
        return sum((x - m) ** 2 for x in xs) / len(xs)
- exercise: stats/std
  language: python
  right: false
  unchecked: shows only on equal numbers that floats do not hold exactly
  source: |-
    # Fault: the one-pass variance goes negative, so sqrt raises.
    import math

    def std(xs):
        n = len(xs)
        return math.sqrt(sum(x * x for x in xs) / n - (sum(xs) / n) ** 2)
- exercise: stats/std
  language: python
  right: false
  source: |-
    # Fault: a layer-norm epsilon under the root.
    import numpy as np

    def std(xs):
        return float(np.sqrt(np.var(xs) + 1e-5))
- exercise: stats/standardize
  language: python
  right: false
  source: |-
    # Fault: adds an epsilon to the standard deviation.
    import numpy as np

    def standardize(xs):
        x = np.array(xs)
        return ((x - x.mean()) / (x.std() + 1e-10)).tolist()
- exercise: stats/standardize
  language: javascript
  right: false
  source: |-
    // Fault: takes a variance below 1e-12 for zero.
    export function standardize(xs) {
      const m = xs.reduce((a, b) => a + b, 0) / xs.length;
      const v = xs.reduce((a, x) => a + (x - m) ** 2, 0) / xs.length;
      return xs.map((x) => (v < 1e-12 ? 0 : (x - m) / Math.sqrt(v)));
    }
- exercise: stats/standardize
  language: python
  right: false
  source: |-
    # Fault: allclose takes large, close values for a constant list.
    import numpy as np

    def standardize(xs):
        x = np.array(xs)
        if np.allclose(x, x[0]):
            return [0.0] * len(xs)
        return ((x - x.mean()) / x.std()).tolist()
- exercise: stats/standardize
  language: python
  right: false
  source: |-
    # Fault: hard-codes four zeros for a constant list.
    import statistics

    def standardize(xs):
        m, s = statistics.mean(xs), statistics.pstdev(xs)
        if s == 0:
            return [0, 0, 0, 0]
        return [(x - m) / s for x in xs]
- exercise: stats/softmax
  language: javascript
  right: false
  source: |-
    // Fault: Number.MIN_VALUE is positive, so very negative scores are never shifted.
    export function softmax(logits) {
      let top = Number.MIN_VALUE;
      for (const z of logits) if (z > top) top = z;
      const exps = logits.map((z) => Math.exp(z - top));
      const total = exps.reduce((a, b) => a + b, 0);
      return exps.map((e) => e / total);
    }
- exercise: stats/softmax
  language: javascript
  right: false
  source: |-
    // Fault: sorts as strings to find the largest score.
    export function softmax(logits) {
      const top = [...logits].sort().pop();
      const exps = logits.map((z) => Math.exp(z - top));
      const total = exps.reduce((a, b) => a + b, 0);
      return exps.map((e) => e / total);
    }
- exercise: stats/softmax
  language: python
  right: false
  source: |-
    # Fault: clips the scores in place of shifting them.
    import numpy as np

    def softmax(logits):
        e = np.exp(np.clip(logits, -700, 700))
        return (e / e.sum()).tolist()
- exercise: stats/entropy
  language: javascript
  right: false
  source: |-
    // Fault: break in place of continue at a zero.
    export function entropy(probs) {
      let h = 0;
      for (const p of probs) {
        if (p === 0) break;
        h -= p * Math.log2(p);
      }
      return h;
    }
- exercise: stats/entropy
  language: python
  right: false
  mistake: changes-argument
  source: |-
    # Fault: removes the zeros from the caller's list.
    import math

    def entropy(probs):
        while 0 in probs:
            probs.remove(0)
        return -sum(p * math.log2(p) for p in probs)
- exercise: stats/cross-entropy
  language: javascript
  right: false
  source: |-
    // Fault: takes anything below machine epsilon for zero.
    export function crossEntropy(probs, correctIndex) {
      const p = probs[correctIndex];
      return p < Number.EPSILON ? Infinity : -Math.log(p);
    }
- exercise: stats/cross-entropy
  language: python
  right: false
  source: |-
    # Fault: a zero anywhere gives infinity.
    import math

    def cross_entropy(probs, correct_index):
        if 0 in probs:
            return math.inf
        return -math.log(probs[correct_index])
- exercise: stats/cross-entropy
  language: python
  right: false
  source: |-
    # Fault: the one-hot product is NaN where a wrong answer has probability 0.
    import numpy as np

    def cross_entropy(probs, correct_index):
        one_hot = np.eye(len(probs))[correct_index]
        return float(-np.sum(one_hot * np.log(probs)))
- exercise: stats/expected-value
  language: python
  right: false
  source: |-
    # Fault: a dict loses repeated values.
    def expected_value(values, probs):
        return sum(v * p for v, p in dict(zip(values, probs)).items())
- exercise: stats/expected-value
  language: javascript
  right: false
  source: |-
    // Fault: filters the probabilities but not the values.
    export const expectedValue = (values, probs) =>
      probs.filter((p) => p > 0).reduce((sum, p, i) => sum + p * values[i], 0);
- exercise: stats/die-entropy
  language: python
  right: false
  source: |-
    # Fault: rejects a one-sided die.
    import math

    def die_entropy(sides):
        if sides <= 1:
            raise ValueError("a die needs sides")
        return math.log2(sides)
- exercise: stats/die-entropy
  language: python
  right: false
  source: |-
    # Fault: a float step in arange sometimes makes an extra face.
    import math
    import numpy as np

    def die_entropy(sides):
        p = 1 / sides
        return sum(-p * math.log2(p) for _ in np.arange(0, 1, p))
- exercise: stats/surprise
  language: python
  right: false
  source: |-
    # Fault: a tie goes to the highest position.
    import math

    def surprises(probs):
        return [-math.log2(p) for p in probs]

    def most_surprising(probs):
        return max((s, i) for i, s in enumerate(surprises(probs)))[1]

    def average_surprise(probs):
        return sum(p * s for p, s in zip(probs, surprises(probs)))
- exercise: stats/surprise
  language: javascript
  right: false
  source: |-
    // Fault: the search starts from 0 and -1, so a certainty has no winner.
    export const surprises = (probs) => probs.map((p) => -Math.log2(p));
    export function mostSurprising(probs) {
      let best = -1, largest = 0;
      surprises(probs).forEach((s, i) => {
        if (s > largest) [best, largest] = [i, s];
      });
      return best;
    }
    export const averageSurprise = (probs) => probs.reduce((h, p) => h - p * Math.log2(p), 0);
- exercise: stats/surprise
  language: python
  right: false
  source: |-
    # Fault: most_surprising uses 1 - p, which ties tiny probabilities.
    import numpy as np

    def surprises(probs):
        return (-np.log2(probs)).tolist()

    def most_surprising(probs):
        return int(np.argmax(1 - np.array(probs)))

    def average_surprise(probs):
        return float(np.dot(probs, surprises(probs)))
- exercise: stats/break-softmax
  language: python
  right: false
  source: |-
    # Fault: adds an epsilon to the total.
    import numpy as np

    def naive_softmax(scores):
        e = np.exp(scores)
        return (e / (e.sum() + 1e-9)).tolist()
- exercise: stats/break-softmax
  language: javascript
  right: false
  source: |-
    // Fault: hides the NaN with a default of 0.
    export function naiveSoftmax(scores) {
      const exps = scores.map(Math.exp);
      const total = exps.reduce((a, b) => a + b, 0);
      return exps.map((e) => e / total || 0);
    }
- exercise: stats/break-softmax
  language: python
  right: false
  source: |-
    # Fault: a dict counts equal scores once in the total.
    import math

    def naive_softmax(scores):
        exps = {s: math.exp(s) for s in scores}
        return [exps[s] / sum(exps.values()) for s in scores]
- exercise: stats/find-temperature
  language: python
  right: false
  source: |-
    # Fault: the search stops at 5.
    import numpy as np
    from scipy.special import softmax

    def find_temperature(scores, target):
        return float(min(np.arange(0.5, 5, 0.01), key=lambda t: abs(softmax(np.array(scores) / t).max() - target)))
- exercise: stats/find-temperature
  language: javascript
  right: false
  source: |-
    // Fault: steps of 0.1 can jump over the target.
    export function findTemperature(scores, target) {
      for (let i = 5; i <= 100; i++) {
        const exps = scores.map((s) => Math.exp(s / (i / 10)));
        const top = Math.max(...exps) / exps.reduce((a, b) => a + b);
        if (Math.abs(top - target) <= 0.01) return i / 10;
      }
    }
- exercise: stats/find-temperature
  language: python
  right: false
  source: |-
    # Fault: counts tied top scores once.
    import math

    def find_temperature(scores, target):
        top = max(scores)
        others = [s for s in scores if s != top]
        def miss(t):
            return abs(1 / (1 + sum(math.exp((s - top) / t) for s in others)) - target)
        return min((i / 100 for i in range(50, 1001)), key=miss)
- exercise: stats/average-loss
  language: python
  right: false
  source: |-
    # Fault: clips probabilities at 1e-15.
    import numpy as np

    def average_loss(predictions, answers):
        p = np.clip(predictions, 1e-15, 1)
        return float(-np.log(p[np.arange(len(answers)), answers]).mean())
- exercise: stats/average-loss
  language: python
  right: false
  source: |-
    # Fault: index() finds the first of two equal predictions.
    import math

    def average_loss(predictions, answers):
        losses = [-math.log(row[answers[predictions.index(row)]]) for row in predictions]
        return sum(losses) / len(losses)
- exercise: stats/average-loss
  language: javascript
  right: false
  source: |-
    // Fault: a loss of 0 is filtered out of the mean.
    export function averageLoss(predictions, answers) {
      const losses = predictions.map((row, i) => -Math.log(row[answers[i]])).filter(Boolean);
      return losses.reduce((a, b) => a + b, 0) / (losses.length || 1);
    }
- exercise: stats/overconfidence
  language: python
  right: false
  source: |-
    # Fault: a floor of 1e-12 ties tiny probabilities.
    import math

    def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
        a = -math.log(max(probs_a[answer_a], 1e-12))
        b = -math.log(max(probs_b[answer_b], 1e-12))
        return "a" if a > b else "b"
- exercise: stats/overconfidence
  language: javascript
  right: false
  source: |-
    // Fault: compares toFixed strings, so "57.5" is less than "6.9".
    export function biggerPenalty(probsA, answerA, probsB, answerB) {
      const a = (-Math.log(probsA[answerA])).toFixed(10);
      const b = (-Math.log(probsB[answerB])).toFixed(10);
      return a > b ? "a" : "b";
    }
- exercise: stats/overconfidence
  language: python
  right: false
  source: |-
    # Fault: gives probabilities to F.cross_entropy.
    import torch
    import torch.nn.functional as F

    def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
        a = F.cross_entropy(torch.tensor(probs_a), torch.tensor(answer_a))
        b = F.cross_entropy(torch.tensor(probs_b), torch.tensor(answer_b))
        return "a" if a > b else "b"
- exercise: distributions/is-distribution
  language: python
  right: false
  source: |-
    # Fault: NaN slips through both rejecting tests.
    def is_distribution(probs):
        if any(p < 0 for p in probs) or abs(sum(probs) - 1) > 1e-6:
            return False
        return True
- exercise: distributions/is-distribution
  language: python
  right: false
  source: |-
    # Fault: isclose keeps its default rtol of 1e-5.
    import numpy as np

    def is_distribution(probs):
        p = np.array(probs)
        return bool((p >= 0).all() and np.isclose(p.sum(), 1, atol=1e-6))
- exercise: distributions/is-distribution
  language: python
  right: false
  source: |-
    # Fault: rounding the total makes the tolerance 5e-7.
    def is_distribution(probs):
        return all(p >= 0 for p in probs) and round(sum(probs), 6) == 1
- exercise: distributions/is-distribution
  language: python
  right: false
  source: |-
    # Fault: min raises on the empty list.
    def is_distribution(probs):
        return min(probs) >= 0 and abs(sum(probs) - 1) <= 1e-6
- exercise: distributions/is-distribution
  language: python
  right: false
  source: |-
    # Fault: tolerates slightly negative entries.
    def is_distribution(probs):
        return all(p >= -1e-12 for p in probs) and abs(sum(probs) - 1) <= 1e-6
- exercise: distributions/mode
  language: python
  right: false
  source: |-
    # Fault: isclose ties entries that differ.
    import numpy as np

    def mode(probs):
        return int(np.flatnonzero(np.isclose(probs, max(probs)))[0])
- exercise: distributions/mode
  language: python
  right: false
  source: |-
    # Fault: the loop misses the last entry.
    def mode(probs):
        best = 0
        for i in range(1, len(probs) - 1):
            if probs[i] > probs[best]:
                best = i
        return best
- exercise: distributions/mode
  language: python
  right: false
  source: |-
    # Fault: compares with the previous entry, not the best so far.
    def mode(probs):
        best = 0
        for i in range(1, len(probs)):
            if probs[i] > probs[i - 1]:
                best = i
        return probs.index(probs[best])
- exercise: distributions/entropy-nats
  language: python
  right: false
  source: |-
    # Fault: an epsilon inside the log distorts a long, flat list.
    import numpy as np

    def entropy_nats(probs):
        p = np.array(probs)
        return float(-(p * np.log(p + 1e-5)).sum())
- exercise: distributions/entropy-nats
  language: python
  right: false
  source: |-
    # Fault: clamps zeros up to 1e-8, so they add something.
    import torch

    def entropy_nats(probs):
        p = torch.tensor(probs, dtype=torch.float64).clamp(min=1e-8)
        return -(p * p.log()).sum().item()
- exercise: distributions/entropy-nats
  language: python
  right: false
  source: |-
    # Fault: isclose drops a long tail of tiny probabilities.
    import math
    import numpy as np

    def entropy_nats(probs):
        return -sum(p * math.log(p) for p in probs if not np.isclose(p, 0))
- exercise: distributions/log-softmax
  language: python
  right: false
  source: |-
    # Fault: the running maximum starts at 0.
    import math

    def log_softmax(logits):
        top = 0
        for z in logits:
            top = max(top, z)
        log_total = math.log(sum(math.exp(z - top) for z in logits))
        return [z - top - log_total for z in logits]
- exercise: distributions/log-softmax
  language: python
  right: false
  source: |-
    # Fault: clips shifted logits at -1000.
    import numpy as np

    def log_softmax(logits):
        z = np.clip(np.array(logits) - max(logits), -1000, 0)
        return (z - np.log(np.exp(z).sum())).tolist()
- exercise: distributions/log-softmax
  language: python
  right: false
  source: |-
    # Fault: the log1p form leaves out every tied maximum.
    import math

    def log_softmax(logits):
        top = max(logits)
        rest = sum(math.exp(z - top) for z in logits if z != top)
        return [z - top - math.log1p(rest) for z in logits]
- exercise: distributions/loss-from-logits
  language: python
  right: false
  source: |-
    # Fault: returns a fixed 1000 where the probability underflows.
    import math
    from scipy.special import softmax

    def loss_from_logits(logits, target):
        p = softmax(logits)[target]
        return -math.log(p) if p > 0 else 1000.0
- exercise: distributions/loss-from-logits
  language: python
  right: false
  source: |-
    # Fault: on underflow, returns the gap to the top logit and forgets the total.
    import math

    def loss_from_logits(logits, target):
        top = max(logits)
        exps = [math.exp(z - top) for z in logits]
        if exps[target] == 0:
            return top - logits[target]
        return -math.log(exps[target] / sum(exps))
- exercise: distributions/loss-from-logits
  language: python
  right: false
  source: |-
    # Fault: shifts by the mean, which can still overflow.
    import numpy as np

    def loss_from_logits(logits, target):
        z = np.array(logits) - np.mean(logits)
        return float(np.log(np.exp(z).sum()) - z[target])
- exercise: distributions/top-p
  language: python
  right: false
  source: |-
    # Fault: a total equal to p does not stop it.
    def top_p(probs, p):
        kept, total = set(), 0
        for i in sorted(range(len(probs)), key=lambda i: -probs[i]):
            kept.add(i)
            total += probs[i]
            if total > p:
                break
        return [q / total if i in kept else 0 for i, q in enumerate(probs)]
- exercise: distributions/top-p
  language: python
  right: false
  source: |-
    # Fault: a reversed argsort keeps the highest of equal positions.
    import numpy as np

    def top_p(probs, p):
        q = np.array(probs)
        order = np.argsort(q, kind="stable")[::-1]
        keep = order[: np.searchsorted(np.cumsum(q[order]), p) + 1]
        out = np.zeros_like(q)
        out[keep] = q[keep] / q[keep].sum()
        return out.tolist()
- exercise: distributions/top-p
  language: python
  right: false
  source: |-
    # Fault: the default argsort is not stable on long lists.
    import numpy as np

    def top_p(probs, p):
        q = np.array(probs)
        order = np.argsort(-q)
        keep = order[: np.searchsorted(np.cumsum(q[order]), p) + 1]
        out = np.zeros_like(q)
        out[keep] = q[keep] / q[keep].sum()
        return out.tolist()
- exercise: distributions/top-p
  language: python
  right: false
  source: |-
    # Fault: a loose tolerance stops before p is reached.
    def top_p(probs, p):
        kept, total = set(), 0
        for i in sorted(range(len(probs)), key=lambda i: -probs[i]):
            kept.add(i)
            total += probs[i]
            if round(total, 2) >= round(p, 2):
                break
        return [q / total if i in kept else 0 for i, q in enumerate(probs)]
- exercise: distributions/perplexity
  language: python
  right: false
  source: |-
    # Fault: the product underflows on a long text.
    import math

    def perplexity(probs_of_truth):
        return math.prod(probs_of_truth) ** (-1 / len(probs_of_truth))
- exercise: distributions/perplexity
  language: python
  right: false
  source: |-
    # Fault: caps the mean loss at 50.
    import numpy as np

    def perplexity(probs_of_truth):
        return float(np.exp(min(-np.log(probs_of_truth).mean(), 50)))
- exercise: distributions/perplexity
  language: python
  right: false
  source: |-
    # Fault: leaves certain tokens out of the count.
    import math

    def perplexity(probs_of_truth):
        losses = [-math.log(p) for p in probs_of_truth if 0 < p < 1]
        return math.exp(sum(losses) / len(losses)) if losses else 1.0
- exercise: logits/exponentiate
  language: python
  right: false
  source: |-
    # Fault: uses 2.718 for e.
    def exponentiate(scores):
        return [2.718 ** s for s in scores]
- exercise: logits/exponentiate
  language: python
  right: false
  source: |-
    # Fault: clips scores to -20..20.
    import torch

    def exponentiate(scores):
        return torch.tensor(scores).clamp(-20, 20).exp().tolist()
- exercise: logits/normalize
  language: python
  right: false
  source: |-
    # Fault: F.normalize floors the total at 1e-12.
    import torch
    import torch.nn.functional as F

    def normalize(weights):
        return F.normalize(torch.tensor(weights, dtype=torch.float64), p=1, dim=0).tolist()
- exercise: logits/normalize
  language: python
  right: false
  source: |-
    # Fault: drops zero weights from the result.
    def normalize(weights):
        total = sum(weights)
        return [w / total for w in weights if w > 0]
- exercise: logits/word-probabilities
  language: python
  right: false
  source: |-
    # Fault: strips whitespace from the words.
    from scipy.special import softmax

    def word_probabilities(scores):
        return dict(zip((w.strip() for w in scores), softmax(list(scores.values())).tolist()))
- exercise: logits/word-probabilities
  language: python
  right: false
  source: |-
    # Fault: max(scores) picks the last word alphabetically, not the top logit.
    import math

    def word_probabilities(scores):
        top = scores[max(scores)]
        exps = {w: math.exp(z - top) for w, z in scores.items()}
        total = sum(exps.values())
        return {w: e / total for w, e in exps.items()}
- exercise: logits/word-probabilities
  language: python
  right: false
  source: |-
    # Fault: Counter addition drops words whose weight underflows to 0.
    import math
    from collections import Counter

    def word_probabilities(scores):
        top = max(scores.values())
        weights = Counter()
        for word, z in scores.items():
            weights += Counter({word: math.exp(z - top)})
        total = sum(weights.values())
        return {w: e / total for w, e in weights.items()}
- exercise: logits/hard-max
  language: python
  right: false
  source: |-
    # Fault: the best score starts at 0.
    def hard_max(scores):
        best, top = 0, 0
        for i, s in enumerate(scores):
            if s > top:
                best, top = i, s
        return [int(i == best) for i in range(len(scores))]
- exercise: logits/hard-max
  language: python
  right: false
  source: |-
    # Fault: takes close scores for a tie.
    import numpy as np

    def hard_max(scores):
        winner = np.argmax(np.isclose(scores, max(scores)))
        return np.eye(len(scores))[winner].tolist()
- exercise: logits/hard-max
  language: python
  right: false
  source: |-
    # Fault: compares positions with "is", which fails above 256.
    def hard_max(scores):
        winner = scores.index(max(scores))
        return [1 if i is winner else 0 for i in range(len(scores))]
- exercise: logits/top-k
  language: python
  right: false
  source: |-
    # Fault: indexes past the end where k exceeds the length.
    def top_k(probs, k):
        order = sorted(range(len(probs)), key=lambda i: -probs[i])
        kept = {order[j] for j in range(k)}
        total = sum(probs[i] for i in kept)
        return [p / total if i in kept else 0 for i, p in enumerate(probs)]
- exercise: logits/top-k
  language: python
  right: false
  source: |-
    # Fault: the default argsort is not stable on long lists.
    import numpy as np

    def top_k(probs, k):
        p = np.array(probs)
        p[np.argsort(-p)[k:]] = 0
        return (p / p.sum()).tolist()
- exercise: logits/top-k
  language: python
  right: false
  source: |-
    # Fault: index() finds the same position for equal entries.
    def top_k(probs, k):
        out = [0.0] * len(probs)
        for p in sorted(probs, reverse=True)[:k]:
            out[probs.index(p)] = p
        total = sum(out)
        return [p / total for p in out]
- exercise: logits/top-k
  language: python
  right: false
  source: |-
    # Fault: marks taken entries with 0, so a spare pick wipes out a kept one.
    def top_k(probs, k):
        left, out = list(probs), [0.0] * len(probs)
        for _ in range(min(k, len(probs))):
            i = left.index(max(left))
            out[i], left[i] = left[i], 0
        total = sum(out)
        return [p / total for p in out]
- exercise: sampling/pick
  language: python
  right: false
  source: |-
    # Fault: skips zeros, but accepts a total equal to u.
    def pick(probs, u):
        total = 0
        for i, p in enumerate(probs):
            total += p
            if p > 0 and total >= u:
                return i
        return max(i for i, p in enumerate(probs) if p > 0)
- exercise: sampling/pick
  language: python
  right: false
  source: |-
    # Fault: returns the first position with the same probability.
    def pick(probs, u):
        total = 0
        for p in probs:
            total += p
            if total > u:
                return probs.index(p)
        return max(i for i, p in enumerate(probs) if p > 0)
- exercise: sampling/pick
  language: python
  right: false
  unchecked: shows only with u within rounding of the total
  source: |-
    # Fault: the fallback can be a position of probability 0.
    import numpy as np

    def pick(probs, u):
        return int(min(np.searchsorted(np.cumsum(probs), u, side="right"), len(probs) - 1))
- exercise: sampling/sample
  language: python
  right: false
  source: |-
    # Fault: seed 0 is taken for no seed.
    import random

    def sample(probs, n, seed):
        rng = random.Random(seed) if seed else random.Random()
        return rng.choices(range(len(probs)), weights=probs, k=n)
- exercise: sampling/sample
  language: python
  right: false
  source: |-
    # Fault: seed + i passes NumPy's limit at the largest seed.
    import numpy as np

    def sample(probs, n, seed):
        draws = []
        for i in range(n):
            np.random.seed(seed + i)
            draws.append(int(np.random.choice(len(probs), p=probs)))
        return draws
- exercise: sampling/sample
  language: python
  right: false
  source: |-
    # Fault: a bag of whole percents never draws a share under 1%.
    import random

    def sample(probs, n, seed):
        bag = [i for i, p in enumerate(probs) for _ in range(int(p * 100))]
        rng = random.Random(seed)
        return [rng.choice(bag) for _ in range(n)]
- exercise: sampling/sample
  language: python
  right: false
  source: |-
    # Fault: squeeze turns one draw into a bare number.
    import torch

    def sample(probs, n, seed):
        torch.manual_seed(seed)
        return torch.multinomial(torch.tensor([probs]), n, replacement=True).squeeze().tolist()
- exercise: sampling/choose
  language: python
  right: false
  source: |-
    # Fault: takes a tiny temperature for 0.
    import numpy as np
    from scipy.special import softmax

    def choose(logits, temperature, u):
        if temperature < 1e-3:
            return int(np.argmax(logits))
        return int(np.searchsorted(np.cumsum(softmax(np.array(logits) / temperature)), u, side="right"))
- exercise: sampling/choose
  language: python
  right: false
  source: |-
    # Fault: a tiny temperature stands in for 0, so ties depend on u.
    import math

    def choose(logits, temperature, u):
        t = temperature or 1e-12
        top = max(logits)
        exps = [math.exp((z - top) / t) for z in logits]
        total, running = sum(exps), 0
        for i, e in enumerate(exps):
            running += e / total
            if running > u:
                return i
        return logits.index(top)
- exercise: sampling/choose
  language: python
  right: false
  source: |-
    # Fault: searchsorted accepts a total equal to u.
    import torch

    def choose(logits, temperature, u):
        z = torch.tensor(logits, dtype=torch.float64)
        if temperature == 0:
            return z.argmax().item()
        return torch.searchsorted((z / temperature).softmax(0).cumsum(0), u).item()
- exercise: sampling/belief-shift
  language: python
  right: false
  source: |-
    # Fault: reuses the maximum from before the nudge.
    import math

    def belief_shift(scores, index, nudge):
        top = max(scores)
        before = [math.exp(s - top) for s in scores]
        after = list(before)
        after[index] = math.exp(scores[index] + nudge - top)
        return after[index] / sum(after) - before[index] / sum(before)
- exercise: sampling/belief-shift
  language: python
  right: false
  source: |-
    # Fault: nudges every score equal to the chosen one.
    from scipy.special import softmax

    def belief_shift(scores, index, nudge):
        after = [s + nudge if s == scores[index] else s for s in scores]
        return float(softmax(after)[index] - softmax(scores)[index])
- exercise: sampling/belief-shift
  language: python
  right: false
  source: |-
    # Fault: a share that underflowed to 0 is assumed to stay there.
    from scipy.special import softmax

    def belief_shift(scores, index, nudge):
        before = softmax(scores)[index]
        if before == 0:
            return 0.0
        after = list(scores)
        after[index] += nudge
        return float(softmax(after)[index] - before)
- exercise: sampling/expected-loss
  language: python
  right: false
  source: |-
    # Fault: a dict loses repeated losses.
    def expected_loss(losses, counts):
        seen = dict(zip(losses, counts))
        return sum(loss * c for loss, c in seen.items()) / sum(counts)
- exercise: sampling/expected-loss
  language: python
  right: false
  source: |-
    # Fault: drops zero counts but not their losses.
    def expected_loss(losses, counts):
        seen = [c for c in counts if c > 0]
        return sum(loss * c for loss, c in zip(losses, seen)) / sum(seen)
- exercise: sampling/expected-loss
  language: python
  right: false
  source: |-
    # Fault: skips examples with a loss of 0.
    def expected_loss(losses, counts):
        total = n = 0
        for loss, count in zip(losses, counts):
            if loss and count:
                total += loss * count
                n += count
        return total / n if n else 0.0
- exercise: sequences/sequence-log-prob
  language: python
  right: false
  source: |-
    # Fault: takes a tiny probability for 0.
    import math

    def sequence_log_prob(conditionals):
        if min(conditionals) < 1e-30:
            return -math.inf
        return sum(map(math.log, conditionals))
- exercise: sequences/sequence-log-prob
  language: python
  right: false
  source: |-
    # Fault: recurses once for each token, too deep for a long text.
    import math

    def sequence_log_prob(conditionals):
        if not conditionals:
            return 0.0
        if conditionals[0] == 0:
            return -math.inf
        return math.log(conditionals[0]) + sequence_log_prob(conditionals[1:])
- exercise: sequences/sequence-log-prob
  language: python
  right: false
  source: |-
    # Fault: multiplies in blocks of 50, which underflow on tiny probabilities.
    import numpy as np

    def sequence_log_prob(conditionals):
        return float(sum(np.log(np.prod(conditionals[i:i + 50])) for i in range(0, len(conditionals), 50)))
- exercise: sequences/mean-nll
  language: python
  right: false
  source: |-
    # Fault: an epsilon inside the log.
    import torch

    def mean_nll(conditionals):
        return -torch.log(torch.tensor(conditionals) + 1e-30).mean().item()
- exercise: sequences/mean-nll
  language: python
  right: false
  source: |-
    # Fault: averages the means of batches of unequal size.
    import numpy as np

    def mean_nll(conditionals):
        batches = [conditionals[i:i + 512] for i in range(0, len(conditionals), 512)]
        return float(np.mean([-np.log(batch).mean() for batch in batches]))
- exercise: sequences/apply-temperature
  language: python
  right: false
  source: |-
    # Fault: floors the temperature at 1e-8.
    import numpy as np
    from scipy.special import softmax

    def apply_temperature(logits, temperature):
        return softmax(np.array(logits) / max(temperature, 1e-8)).tolist()
- exercise: sequences/apply-temperature
  language: python
  right: false
  source: |-
    # Fault: subtracts the unscaled maximum from scaled logits.
    import math

    def apply_temperature(logits, temperature):
        top = max(logits)
        exps = [math.exp(z / temperature - top) for z in logits]
        total = sum(exps)
        return [e / total for e in exps]
- exercise: sequences/apply-temperature
  language: python
  right: false
  source: |-
    # Fault: powers of an underflowed softmax cannot recover at a high temperature.
    import numpy as np

    def apply_temperature(logits, temperature):
        weights = np.exp(np.array(logits) - max(logits)) ** (1 / temperature)
        return (weights / weights.sum()).tolist()
- exercise: sequences/masked-softmax
  language: python
  right: false
  source: |-
    # Fault: the maximum includes masked logits.
    import math

    def masked_softmax(logits, allowed):
        top = max(logits)
        exps = [math.exp(z - top) if ok else 0.0 for z, ok in zip(logits, allowed)]
        total = sum(exps)
        return [e / total for e in exps]
- exercise: sequences/masked-softmax
  language: python
  right: false
  source: |-
    # Fault: masks with -1000, which an allowed logit may equal.
    import torch

    def masked_softmax(logits, allowed):
        z = torch.tensor(logits, dtype=torch.float64).masked_fill(~torch.tensor(allowed), -1000)
        return z.softmax(0).tolist()
- exercise: sequences/masked-softmax
  language: python
  right: false
  source: |-
    # Fault: a masked logit overflows, and infinity times 0 is NaN.
    import numpy as np

    def masked_softmax(logits, allowed):
        z, ok = np.array(logits), np.array(allowed)
        e = np.exp(z - z[ok].max()) * ok
        return (e / e.sum()).tolist()
- exercise: sequences/masked-softmax
  language: python
  right: false
  source: |-
    # Fault: "and ... or" takes an allowed logit of 0 for masked.
    import math
    from scipy.special import softmax

    def masked_softmax(logits, allowed):
        return softmax([ok and z or -math.inf for z, ok in zip(logits, allowed)]).tolist()
- exercise: sequences/posterior
  language: python
  right: false
  source: |-
    # Fault: an epsilon in the denominator.
    def posterior(prior, sensitivity, false_positive_rate):
        both = prior * sensitivity
        return both / (both + (1 - prior) * false_positive_rate + 1e-15)
- exercise: sequences/posterior
  language: python
  right: false
  source: |-
    # Fault: the odds form divides by zero where there are no false positives.
    def posterior(prior, sensitivity, false_positive_rate):
        if prior == 1:
            return 1.0
        odds = prior / (1 - prior) * sensitivity / false_positive_rate
        return odds / (1 + odds)
