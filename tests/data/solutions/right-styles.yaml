# Model-written and model-labelled, from the prompts alone, without sight of the checks.
# Each entry was run against a model-written reading of its prompt, on the extremes that it states.
# Float32 error was allowed for: 1e-4 relative, or 1e-6 absolute near 0 (1e-4 for logs of softmax).

- exercise: stats/total
  language: python
  right: true
  source: |-
    import torch

    def total(xs):
        return torch.tensor(xs).sum()

- exercise: stats/total
  language: python
  right: true
  source: |-
    def total(xs: list[float]) -> float:
        """Divide and conquer, so the recursion stays shallow."""
        if len(xs) == 1:
            return xs[0]
        half = len(xs) // 2
        return total(xs[:half]) + total(xs[half:])

    print("total:", total([0.5, 0.3, 0.2]))

- exercise: stats/total
  language: python
  right: true
  source: |-
    from decimal import Decimal
    import builtins

    def sum(numbers):
        return builtins.sum(Decimal(str(n)) for n in numbers)

- exercise: stats/total
  language: javascript
  right: true
  source: |-
    // Kahan summation, under the name I first gave it.
    const sum = (xs) => {
      let s = 0, lost = 0;
      for (const x of xs) {
        const y = x - lost, t = s + y;
        lost = t - s - y;
        s = t;
      }
      return s;
    };
    export { sum };

- exercise: stats/total
  language: javascript
  right: true
  source: |-
    export const total = ([first, ...rest]) => (rest.length ? first + total(rest) : first);
    console.log(total([0.5, 0.3, 0.2]));

- exercise: stats/mean
  language: python
  right: true
  source: |-
    from fractions import Fraction

    def mean(xs):
        assert len(xs) > 0, "need a number"
        return sum(map(Fraction, xs)) / len(xs)

- exercise: stats/mean
  language: python
  right: true
  source: |-
    from statistics import fmean as mean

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
    class Stats {
      static mean(xs) {
        return Float64Array.from(xs).sort().reduce((m, x, i) => m + (x - m) / (i + 1), 0);
      }
    }
    export const { mean } = Stats;
    export default Stats;

- exercise: stats/variance
  language: python
  right: true
  source: |-
    from dataclasses import dataclass

    @dataclass
    class Welford:
        n: int = 0
        mu: float = 0.0
        m2: float = 0.0

        def push(self, x: float) -> None:
            self.n += 1
            delta = x - self.mu
            self.mu += delta / self.n
            self.m2 += delta * (x - self.mu)

    def variance(xs):
        acc = Welford()
        for x in xs:
            acc.push(x)
        return acc.m2 / acc.n

- exercise: stats/variance
  language: python
  right: true
  source: |-
    import torch

    def variance(xs):
        return torch.var(torch.Tensor(xs), correction=0)

- exercise: stats/variance
  language: python
  right: true
  source: |-
    from itertools import combinations

    def variance(xs):
        # The variance is also half the mean squared difference between two values.
        return sum((a - b) ** 2 for a, b in combinations(xs, 2)) / len(xs) ** 2

- exercise: stats/variance
  language: javascript
  right: true
  source: |-
    class Welford {
      #n = 0; #mean = 0; #m2 = 0;
      push(x) {
        const d = x - this.#mean;
        this.#mean += d / ++this.#n;
        this.#m2 += d * (x - this.#mean);
        return this;
      }
      get variance() { return this.#m2 / this.#n; }
    }
    function populationVariance(xs) {
      return xs.reduce((w, x) => w.push(x), new Welford()).variance;
    }
    export { populationVariance as variance };

- exercise: stats/variance
  language: javascript
  right: true
  source: |-
    import assert from "node:assert/strict";

    export function variance(xs) {
      assert.ok(Array.isArray(xs) && xs.length > 0);
      let s = 0;
      for (const a of xs) for (const b of xs) s += (a - b) ** 2;
      return s / (2 * xs.length ** 2);
    }
    assert.equal(variance([1, 5]), 4);

- exercise: stats/std
  language: python
  right: true
  source: |-
    from decimal import Decimal, getcontext

    getcontext().prec = 50

    def std(xs):
        ds = [Decimal(str(x)) for x in xs]
        mu = sum(ds) / len(ds)
        return (sum((d - mu) ** 2 for d in ds) / len(ds)).sqrt()

- exercise: stats/std
  language: python
  right: true
  source: |-
    import numpy as np

    std = lambda xs: np.float32(xs).std()

- exercise: stats/std
  language: python
  right: true
  source: |-
    import math
    import statistics

    def std(xs):
        centre = [statistics.mean(xs)] * len(xs)
        return math.dist(xs, centre) / math.sqrt(len(xs))

    if __name__ == "__main__":
        print(std([float(w) for w in input("numbers: ").split()]))

- exercise: stats/std
  language: javascript
  right: true
  source: |-
    /** @param {number[]} xs @returns {number} */
    export function std(xs) {
      const mu = xs.reduce((a, b) => a + b) / xs.length;
      return Math.hypot(...xs.map((x) => x - mu)) / Math.sqrt(xs.length);
    }
    if (import.meta.url === `file://${process.argv[1]}`) console.table([std([1, 5])]);

- exercise: stats/standardize
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy import stats as st

    def standardize(xs):
        if np.ptp(xs) == 0:
            return np.zeros(len(xs), dtype=int)
        return st.zscore(xs, ddof=0)

- exercise: stats/standardize
  language: python
  right: true
  source: |-
    from statistics import NormalDist, mean, pstdev

    def standardize(xs):
        dist = NormalDist(mean(xs), pstdev(xs))
        if not dist.stdev:
            return (0,) * len(xs)
        return tuple(map(dist.zscore, xs))

- exercise: stats/standardize
  language: python
  right: true
  source: |-
    import torch

    def standardize(xs):
        t = torch.tensor(xs, dtype=torch.float64)
        t = t - t[0]  # a constant list becomes exactly zero
        sd, mu = torch.std_mean(t, correction=0)
        print(f"{mu=} {sd=}")
        return torch.where(sd > 0, (t - mu) / sd, 0.0).float()

- exercise: stats/standardize
  language: javascript
  right: true
  source: |-
    export function standardize(xs) {
      if (new Set(xs).size === 1) return new Float64Array(xs.length);
      const a = Float64Array.from(xs);
      const avg = (v) => v.reduce((s, x) => s + x) / v.length;
      const mu = avg(a);
      const sd = avg(a.map((x) => (x - mu) ** 2)) ** 0.5;
      return a.map((x) => (x - mu) / sd);
    }

- exercise: stats/standardize
  language: javascript
  right: true
  source: |-
    function standardize(xs) {
      const gaps = xs.map((x) => xs.reduce((s, y) => s + (x - y), 0) / xs.length);
      const sd = Math.hypot(...gaps) / Math.sqrt(xs.length);
      console.debug({ sd });
      return Object.freeze(gaps.map((g) => (sd ? g / sd : 0)));
    }
    export { standardize };

- exercise: stats/softmax
  language: python
  right: true
  source: |-
    import torch
    from torch import nn

    layer = nn.Softmax(dim=-1)

    def softmax(logits):
        return layer(torch.Tensor(logits))

- exercise: stats/softmax
  language: python
  right: true
  source: |-
    from decimal import Decimal

    def softmax(logits):
        # Decimal has room for e**1000, so no max trick is needed.
        weights = [Decimal(z).exp() for z in logits]
        whole = sum(weights)
        return [w / whole for w in weights]

- exercise: stats/softmax
  language: python
  right: true
  source: |-
    import numpy as np

    def softmax(logits):
        z = np.asarray(logits, dtype=float)
        # p_i = 1 / sum_j exp(z_j - z_i); an overflow gives 1 / inf = 0, as it should
        return 1 / np.exp(z[None, :] - z[:, None]).sum(axis=1)

- exercise: stats/softmax
  language: python
  right: true
  source: |-
    from scipy.special import softmax

- exercise: stats/softmax
  language: javascript
  right: true
  source: |-
    export function softmax(logits) {
      const top = Math.max.apply(null, logits);
      const e = Float32Array.from(logits, (z) => Math.exp(z - top));
      const whole = e.reduce((a, b) => a + b);
      return e.map((w) => w / whole);
    }

- exercise: stats/softmax
  language: javascript
  right: true
  source: |-
    const { exp, log1p, max, abs } = Math;
    const logAdd = (a, b) => max(a, b) + log1p(exp(-abs(a - b)));
    export const softmax = (logits, logTotal = logits.reduce(logAdd)) => logits.map((z) => exp(z - logTotal));

- exercise: stats/softmax
  language: javascript
  right: true
  source: |-
    export const softmax = (zs) => zs.map((z) => 1 / zs.reduce((s, y) => s + Math.exp(y - z), 0));

- exercise: stats/entropy
  language: python
  right: true
  source: |-
    import scipy.stats
    from functools import partial

    entropy = partial(scipy.stats.entropy, base=2)

- exercise: stats/entropy
  language: python
  right: true
  source: |-
    import math
    import torch

    def entropy(probs):
        return torch.special.entr(torch.Tensor(probs)).sum() / math.log(2)

- exercise: stats/entropy
  language: python
  right: true
  source: |-
    import math

    def entropy(probs):
        """H = -log2(product of p**p). Python's 0**0 is 1, which deals with zeros."""
        assert math.isclose(sum(probs), 1, abs_tol=1e-6)
        return -math.log2(math.prod(p ** p for p in probs))

- exercise: stats/entropy
  language: javascript
  right: true
  source: |-
    export function entropy(probs) {
      const groups = new Map();
      probs.forEach((p) => groups.set(p, (groups.get(p) ?? 0) + 1));
      groups.delete(0);
      let nats = 0;
      for (const [p, n] of groups) nats += n * p * Math.log(p);
      return -nats * Math.LOG2E;
    }

- exercise: stats/entropy
  language: javascript
  right: true
  source: |-
    export var entropy = function (probs) {
      return -new Float32Array(probs).map((p) => p * Math.log2(p) || 0).reduce((a, b) => a + b);
    };

- exercise: stats/cross-entropy
  language: python
  right: true
  source: |-
    import torch
    import torch.nn.functional as F

    def cross_entropy(probs, correct_index):
        return F.nll_loss(torch.Tensor([probs]).log(), torch.tensor([correct_index]))

- exercise: stats/cross-entropy
  language: python
  right: true
  source: |-
    from decimal import Decimal

    def cross_entropy(probs, correct_index):
        return -Decimal(probs[correct_index]).ln()

- exercise: stats/cross-entropy
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.special import xlogy

    def cross_entropy(p, i):
        one_hot = np.eye(len(p), dtype=np.float32)[i]
        return -xlogy(one_hot, np.float32(p)).sum()

- exercise: stats/cross-entropy
  language: javascript
  right: true
  source: |-
    export const crossEntropy = (probs, correctIndex) => Math.log(1 / probs.at(correctIndex));

- exercise: stats/cross-entropy
  language: javascript
  right: true
  source: |-
    const checked = (fn) => (...args) => {
      const [probs, i] = args;
      if (!Number.isInteger(i) || !(i in probs)) throw new RangeError("no such position");
      if (Math.abs(probs.reduce((a, b) => a + b) - 1) > 1e-6) throw new RangeError("not a distribution");
      return fn(...args);
    };
    const crossEntropy = checked((probs, i) => Math.fround(-Math.log2(probs[i]) * Math.LN2));
    export { crossEntropy, checked };

- exercise: stats/expected-value
  language: python
  right: true
  source: |-
    import torch

    def expected_value(values, probs):
        return torch.Tensor(values) @ torch.Tensor(probs)

- exercise: stats/expected-value
  language: python
  right: true
  source: |-
    from collections import defaultdict
    from fractions import Fraction

    def expected_value(values, probs):
        mass = defaultdict(Fraction)
        for v, p in zip(values, probs, strict=True):
            mass[Fraction(v)] += Fraction(p)
        return sum(v * p for v, p in mass.items())

- exercise: stats/expected-value
  language: python
  right: true
  source: |-
    def expected_value(values, probs):
        # Tail sums: start at the lowest value and climb, step by step.
        pairs = sorted(zip(values, probs))
        level = answer = pairs[0][0]
        above = 1.0
        for v, p in pairs:
            answer += (v - level) * above
            above -= p
            level = v
        return answer

- exercise: stats/expected-value
  language: javascript
  right: true
  source: |-
    function* zip(a, b) { for (const i of a.keys()) yield [a[i], b[i]]; }
    export function expectedValue(values, probs) {
      const mass = new Map();
      for (const [v, p] of zip(values, probs)) mass.set(v, (mass.get(v) || 0) + p);
      return [...mass].reduceRight((s, [v, p]) => s + v * p, 0);
    }

- exercise: stats/die-entropy
  language: python
  right: true
  source: |-
    import math
    import torch
    from torch.distributions import Categorical

    def die_entropy(sides):
        return Categorical(torch.ones(sides)).entropy() / math.log(2)

- exercise: stats/die-entropy
  language: python
  right: true
  source: |-
    import functools
    import math

    @functools.cache
    def die_entropy(sides: int) -> float:
        if sides == 1:
            return 0
        if sides % 2 == 0:
            return 1 + die_entropy(sides // 2)  # a coin, then a die of half the size
        return math.log(sides, 2)

- exercise: stats/die-entropy
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.stats import randint

    def die_entropy(sides):
        return randint(1, sides + 1).entropy() / np.log(2)

    for n in (2, 4, 6):
        print(n, "sides:", die_entropy(n))

- exercise: stats/die-entropy
  language: javascript
  right: true
  source: |-
    export const dieEntropy = Math.log2;

- exercise: stats/die-entropy
  language: javascript
  right: true
  source: |-
    const memo = new Map([[1, 0]]);
    export function dieEntropy(n) {
      // Is it the last face? If not, roll a die with one face fewer.
      if (!memo.has(n)) {
        const p = 1 / n, q = 1 - p;
        memo.set(n, -p * Math.log2(p) - q * Math.log2(q) + q * dieEntropy(n - 1));
      }
      return memo.get(n);
    }

- exercise: stats/surprise
  language: python
  right: true
  source: |-
    import torch

    def surprises(probs):
        return -torch.Tensor(probs).log2()

    def most_surprising(probs):
        return torch.tensor(probs, dtype=torch.float64).argmin()

    def average_surprise(probs):
        return surprises(probs).dot(torch.Tensor(probs))

- exercise: stats/surprise
  language: python
  right: true
  source: |-
    import heapq
    import math
    import statistics

    def surprises(probs):
        return tuple(math.log(p, 0.5) for p in probs)

    def most_surprising(probs):
        heap = [(p, i) for i, p in enumerate(probs)]
        heapq.heapify(heap)
        return heap[0][1]

    def average_surprise(probs):
        return statistics.fmean(surprises(probs), weights=probs)

- exercise: stats/surprise
  language: python
  right: true
  source: |-
    import numpy as np

    @np.vectorize
    def surprises(p):
        return np.log2(1 / p)

    most_surprising = np.argmin

    def average_surprise(probs):
        return np.average(surprises(probs), weights=probs)

- exercise: stats/surprise
  language: javascript
  right: true
  source: |-
    const surprises = (probs) => Float64Array.from(probs, (p) => -Math.log2(p));
    const mostSurprising = (probs) => [...probs.keys()].sort((i, j) => probs[i] - probs[j] || i - j)[0];
    const averageSurprise = (probs) => surprises(probs).reduce((s, bits, i) => s + bits * probs[i], 0);
    export { surprises, mostSurprising, averageSurprise };

- exercise: stats/break-softmax
  language: python
  right: true
  source: |-
    import torch

    def naive_softmax(scores):
        e = torch.Tensor(scores).exp()
        return e / e.sum()

- exercise: stats/break-softmax
  language: python
  right: true
  source: |-
    import math

    def naive_softmax(scores):
        """No max trick here, and no try/except: softmax straight from its formula."""
        weights = [math.e ** s for s in scores]
        scale = math.fsum(weights) ** -1
        return tuple(w * scale for w in weights)

    if __name__ == "__main__":
        try:
            print(naive_softmax([-1000, -1001, -1002]))
        except ZeroDivisionError as err:
            print("broke:", err)

- exercise: stats/break-softmax
  language: python
  right: true
  source: |-
    import numpy as np

    def naive_softmax(scores):
        out = np.array(scores, dtype=np.float32)
        np.exp(out, out=out)
        print("exps", out, "total", out.sum())
        out /= out.sum()
        return out

    print(naive_softmax([-1000, -1001, -1002]))

- exercise: stats/break-softmax
  language: python
  right: true
  source: |-
    import math
    import numpy as np

    def naive_softmax(scores):
        weights = list(map(math.exp, scores))
        return list(np.divide(weights, sum(weights)))

- exercise: stats/break-softmax
  language: javascript
  right: true
  source: |-
    export function naiveSoftmax(scores) {
      // No Math.max here.
      const e = new Float64Array(scores).map((s) => Math.E ** s);
      const scale = 1 / e.reduce((a, b) => a + b);
      return e.map((w) => w * scale);
    }
    console.log(naiveSoftmax([-1000, -1001, -1002]));

- exercise: stats/find-temperature
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.optimize import minimize_scalar
    from scipy.special import softmax

    def find_temperature(scores, target):
        miss = lambda t: abs(softmax(np.array(scores) / t).max() - target)
        return minimize_scalar(miss, bounds=(0.5, 10), method="bounded").x

- exercise: stats/find-temperature
  language: python
  right: true
  source: |-
    import torch

    def find_temperature(scores, target):
        ts = torch.linspace(0.5, 10, 951)
        tops = (torch.Tensor(scores) / ts[:, None]).softmax(1).amax(1)
        return ts[(tops - target).abs().argmin()]

- exercise: stats/find-temperature
  language: python
  right: true
  source: |-
    import math

    def find_temperature(scores, target, lo=1e-3, hi=1e3):
        """Recursive bisection on a log scale."""
        t = math.sqrt(lo * hi)
        top = 1 / sum(math.exp((s - max(scores)) / t) for s in scores)
        if abs(top - target) < 0.009:
            return t
        if top > target:
            return find_temperature(scores, target, t, hi)
        return find_temperature(scores, target, lo, t)

- exercise: stats/find-temperature
  language: python
  right: true
  source: |-
    import math
    from fractions import Fraction

    def find_temperature(scores, target):
        for hundredths in range(1000, 49, -1):
            t = Fraction(hundredths, 100)
            weights = [math.exp(s / t) for s in scores]
            top = max(weights) / sum(weights)
            print(f"trying t={float(t):.2f}: top probability {top:.4f}")
            if abs(top - target) <= 0.01:
                return t

- exercise: stats/find-temperature
  language: javascript
  right: true
  source: |-
    export function findTemperature(scores, target) {
      const top = (t) => 1 / scores.reduce((s, z) => s + Math.exp((z - Math.max(...scores)) / t), 0);
      let t = 1;
      // Turn the dial up or down until it is close enough.
      while (Math.abs(top(t) - target) > 0.0095) t *= top(t) > target ? 1.005 : 0.995;
      return t;
    }

- exercise: stats/find-temperature
  language: javascript
  right: true
  source: |-
    function findTemperature(scores, target) {
      const misses = new Map();
      for (let t = 0.5; t < 10.005; t += 0.01) {
        const e = scores.map((s) => Math.exp(s / t));
        misses.set(t, Math.abs(Math.max(...e) / e.reduce((a, b) => a + b) - target));
      }
      const [[best]] = [...misses].sort((a, b) => a[1] - b[1]);
      return Number(best.toFixed(2));
    }
    export { findTemperature };

- exercise: stats/average-loss
  language: python
  right: true
  source: |-
    import torch

    def average_loss(predictions, answers):
        return torch.nn.NLLLoss()(torch.Tensor(predictions).log(), torch.tensor(answers))

- exercise: stats/average-loss
  language: python
  right: true
  source: |-
    import math
    from statistics import geometric_mean

    def average_loss(predictions, answers):
        return -math.log(geometric_mean([row[a] for row, a in zip(predictions, answers)]))

- exercise: stats/average-loss
  language: python
  right: true
  source: |-
    import numpy as np

    def average_loss(predictions, answers):
        logs = np.log(np.array(predictions, dtype="float32"))  # zeros warn, but are never picked
        return -logs[np.arange(len(answers)), answers].mean()

- exercise: stats/average-loss
  language: javascript
  right: true
  source: |-
    export function averageLoss(predictions, answers) {
      const flat = Float32Array.from(predictions.flat());
      const width = predictions[0].length;
      const losses = Float32Array.from(answers, (a, i) => -Math.log(flat[i * width + a]));
      return losses.reduce((s, x) => s + x / losses.length, 0);
    }

- exercise: stats/average-loss
  language: javascript
  right: true
  source: |-
    export const averageLoss = (predictions, answers) =>
      -Math.log(structuredClone(predictions).reduce((g, row, i) => g * row[answers[i]] ** (1 / answers.length), 1));

- exercise: stats/overconfidence
  language: python
  right: true
  source: |-
    import numpy as np

    def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
        losses = -np.log([probs_a[answer_a], probs_b[answer_b]])
        return np.array(["a", "b"])[losses.argmax()]

- exercise: stats/overconfidence
  language: python
  right: true
  source: |-
    import torch

    def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
        # -ln is decreasing, so the smaller probability costs more
        return "a" if torch.Tensor(probs_a)[answer_a] < torch.Tensor(probs_b)[answer_b] else "b"

- exercise: stats/overconfidence
  language: python
  right: true
  source: |-
    from decimal import Decimal
    from enum import StrEnum

    class Model(StrEnum):
        A = "a"
        B = "b"

    def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
        loss = {Model.A: -Decimal(probs_a[answer_a]).ln(), Model.B: -Decimal(probs_b[answer_b]).ln()}
        return max(loss, key=loss.get)

- exercise: stats/overconfidence
  language: javascript
  right: true
  source: |-
    export const biggerPenalty = (probsA, answerA, probsB, answerB) => "ab"[+(probsB[answerB] < probsA[answerA])];

- exercise: distributions/is-distribution
  language: python
  right: true
  source: |-
    import numpy as np

    def is_distribution(probs):
        a = np.array(probs)
        return np.all(a >= 0) & np.isclose(a.sum(), 1, rtol=0, atol=1e-6)

- exercise: distributions/is-distribution
  language: python
  right: true
  source: |-
    import torch

    def is_distribution(probs):
        t = torch.tensor(probs, dtype=torch.double)
        return (t >= 0).all() and (t.sum() - 1).abs() <= 1e-6

- exercise: distributions/is-distribution
  language: python
  right: true
  source: |-
    from fractions import Fraction

    def is_distribution(probs):
        try:
            exact = [Fraction(p) for p in probs]
        except ValueError:  # NaN
            return False
        return min(exact, default=-1) >= 0 and abs(sum(exact) - 1) <= Fraction(1, 10**6)

- exercise: distributions/is-distribution
  language: python
  right: true
  source: |-
    import math

    def is_distribution(probs):
        match probs:
            case []:
                return False
            case _ if not all(0 <= p <= 1 for p in probs):
                return False
            case _:
                return 0.999999 <= math.fsum(probs) <= 1.000001

- exercise: distributions/mode
  language: python
  right: true
  source: |-
    import torch

    def mode(probs):
        return torch.DoubleTensor(probs).argmax()

- exercise: distributions/mode
  language: python
  right: true
  source: |-
    def mode(probs, lo=0, hi=None):
        """A knockout tournament; the left side wins a draw."""
        hi = len(probs) if hi is None else hi
        if hi - lo == 1:
            return lo
        mid = (lo + hi) // 2
        left, right = mode(probs, lo, mid), mode(probs, mid, hi)
        return right if probs[right] > probs[left] else left

- exercise: distributions/mode
  language: python
  right: true
  source: |-
    from numpy import argmax as mode

- exercise: distributions/entropy-nats
  language: python
  right: true
  source: |-
    import torch

    def entropy_nats(probs):
        p = torch.Tensor(probs)
        return -torch.xlogy(p, p).sum()

- exercise: distributions/entropy-nats
  language: python
  right: true
  source: |-
    import numpy as np

    def entropy_nats(probs):
        p = np.array(probs, dtype=np.float32)
        return np.nansum(-p * np.log(p))

- exercise: distributions/entropy-nats
  language: python
  right: true
  source: |-
    from collections import Counter
    from decimal import Decimal

    def entropy_nats(probs):
        groups = Counter(probs)
        del groups[0]
        return sum(-n * Decimal(p) * Decimal(p).ln() for p, n in groups.items())

- exercise: distributions/entropy-nats
  language: python
  right: true
  source: |-
    import numpy as np

    def entropy_nats(probs):
        p = np.ma.masked_equal(probs, 0)
        return -(p * np.ma.log(p)).sum()

- exercise: distributions/log-softmax
  language: python
  right: true
  source: |-
    import torch
    import torch.nn.functional as F

    @torch.no_grad()
    def log_softmax(logits):
        return F.log_softmax(torch.Tensor(logits), dim=0)

- exercise: distributions/log-softmax
  language: python
  right: true
  source: |-
    import numpy as np

    def log_softmax(logits):
        return np.subtract(logits, np.logaddexp.reduce(logits))

- exercise: distributions/log-softmax
  language: python
  right: true
  source: |-
    from decimal import Decimal

    def log_softmax(logits):
        weights = [Decimal(z).exp() for z in logits]
        whole = sum(weights)
        return tuple(float((w / whole).ln()) for w in weights)

- exercise: distributions/log-softmax
  language: python
  right: true
  source: |-
    import numpy as np
    import scipy.special

    def log_softmax(logits):
        return list(scipy.special.log_softmax(np.float32(logits)))

- exercise: distributions/loss-from-logits
  language: python
  right: true
  source: |-
    import torch
    import torch.nn.functional as F

    def loss_from_logits(logits, target):
        z = torch.tensor(logits, dtype=torch.float32, requires_grad=True)
        loss = F.cross_entropy(z, torch.tensor(target))
        loss.backward()
        print("gradient:", z.grad)
        return loss

- exercise: distributions/loss-from-logits
  language: python
  right: true
  source: |-
    import math
    from functools import reduce

    def log_add(a, b):
        return max(a, b) + math.log1p(math.exp(-abs(a - b)))

    def loss_from_logits(logits, target):
        assert 0 <= target < len(logits)
        return reduce(log_add, (z - logits[target] for z in logits))

- exercise: distributions/loss-from-logits
  language: python
  right: true
  source: |-
    import torch

    def loss_from_logits(logits, target):
        z = torch.Tensor(logits)
        return torch.logsumexp(z, 0) - z[target]

- exercise: distributions/loss-from-logits
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.special import logsumexp

    def loss_from_logits(logits, target):
        z = np.array(logits, dtype=np.longdouble)
        return logsumexp(z) - z[target]

- exercise: distributions/top-p
  language: python
  right: true
  source: |-
    import torch

    def top_p(probs, p):
        t = torch.tensor(probs, dtype=torch.float64)
        ranked, order = t.sort(descending=True, stable=True)
        n = int((ranked.cumsum(0) < p).sum()) + 1
        kept = torch.zeros_like(t).scatter(0, order[:n], ranked[:n])
        return (kept / kept.sum()).float()

- exercise: distributions/top-p
  language: python
  right: true
  source: |-
    import heapq

    def top_p(probs, p):
        heap = [(-q, i) for i, q in enumerate(probs)]
        heapq.heapify(heap)
        kept, mass = {}, 0
        while heap and mass < p:
            q, i = heapq.heappop(heap)
            kept[i] = -q
            mass -= q
        return tuple(kept[i] / mass if i in kept else 0 for i in range(len(probs)))

- exercise: distributions/top-p
  language: python
  right: true
  source: |-
    import numpy as np

    def top_p(probs, p):
        a = np.array(probs, dtype=float)
        order = np.argsort(-a, kind="stable")
        cut = np.searchsorted(a[order].cumsum(), p)
        a[order[cut + 1:]] = 0
        return a / np.linalg.norm(a, 1)

- exercise: distributions/top-p
  language: python
  right: true
  source: |-
    from fractions import Fraction

    def top_p(probs, p):
        # Read the numbers as they were written, so that 0.6 + 0.3 really reaches 0.9.
        exact = [Fraction(str(q)) for q in probs]
        out = [Fraction(0)] * len(probs)
        mass = 0
        for i in sorted(range(len(probs)), key=exact.__getitem__, reverse=True):
            out[i] = exact[i]
            mass += exact[i]
            if mass >= Fraction(str(p)):
                break
        return [q / mass for q in out]

- exercise: distributions/perplexity
  language: python
  right: true
  source: |-
    import torch

    def perplexity(probs_of_truth):
        return torch.Tensor(probs_of_truth).log().mean().neg().exp()

- exercise: distributions/perplexity
  language: python
  right: true
  source: |-
    from scipy.stats import gmean

    def perplexity(probs_of_truth):
        return 1 / gmean(probs_of_truth)

- exercise: distributions/perplexity
  language: python
  right: true
  source: |-
    import math

    def perplexity(probs_of_truth):
        n = len(probs_of_truth)
        # Take each root first, so that the product can't underflow.
        return math.prod(p ** (-1 / n) for p in probs_of_truth)

- exercise: distributions/perplexity
  language: python
  right: true
  source: |-
    import numpy as np

    def perplexity(probs_of_truth):
        bits = -np.log2(np.float32(probs_of_truth)).mean()
        return 2 ** bits

- exercise: logits/exponentiate
  language: python
  right: true
  source: |-
    import torch

    def exponentiate(scores):
        return torch.e ** torch.Tensor(scores)

- exercise: logits/exponentiate
  language: python
  right: true
  source: |-
    def exp(x):
        """Taylor series, with a negative power as a reciprocal."""
        if x < 0:
            return 1 / exp(-x)
        term = result = 1.0
        for n in range(1, 150):
            term *= x / n
            result += term
        return result

    def exponentiate(scores):
        return tuple(map(exp, scores))

- exercise: logits/exponentiate
  language: python
  right: true
  source: |-
    from numpy import exp as exponentiate

- exercise: logits/normalize
  language: python
  right: true
  source: |-
    import torch

    def normalize(weights):
        w = torch.Tensor(weights)
        return w.div_(w.sum())

- exercise: logits/normalize
  language: python
  right: true
  source: |-
    from fractions import Fraction

    def normalize(weights):
        assert min(weights) >= 0 and max(weights) > 0
        whole = sum(map(Fraction, weights))
        return [Fraction(w) / whole for w in weights]

- exercise: logits/normalize
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.special import softmax

    def normalize(weights):
        with np.errstate(divide="ignore"):
            return softmax(np.log(weights))

- exercise: logits/word-probabilities
  language: python
  right: true
  source: |-
    import torch

    def word_probabilities(scores):
        return dict(zip(scores, torch.Tensor(list(scores.values())).softmax(0)))

- exercise: logits/word-probabilities
  language: python
  right: true
  source: |-
    import math
    from collections import Counter, OrderedDict

    def word_probabilities(scores):
        ranked = Counter(scores).most_common()
        top = ranked[0][1]
        log_total = math.log(math.fsum(math.exp(z - top) for _, z in ranked))
        return OrderedDict((word, math.exp(z - top - log_total)) for word, z in ranked)

- exercise: logits/word-probabilities
  language: python
  right: true
  source: |-
    from collections import defaultdict
    from decimal import Decimal

    def word_probabilities(scores):
        shares = defaultdict(Decimal)
        for word in sorted(scores):
            shares[word] += Decimal(scores[word]).exp()
        whole = sum(shares.values())
        for word in shares:
            shares[word] /= whole
        return shares

- exercise: logits/word-probabilities
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.special import softmax

    def word_probabilities(scores):
        words = np.array(list(scores))
        z = np.fromiter(scores.values(), dtype=np.float32)
        return dict(zip(words, softmax(z)))

- exercise: logits/hard-max
  language: python
  right: true
  source: |-
    import torch
    import torch.nn.functional as F

    def hard_max(scores):
        return F.one_hot(torch.tensor(scores, dtype=torch.float64).argmax(), len(scores))

- exercise: logits/hard-max
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.stats import rankdata

    def hard_max(scores):
        return (rankdata(np.negative(scores), method="ordinal") == 1).astype(np.uint8)

- exercise: logits/hard-max
  language: python
  right: true
  source: |-
    from array import array

    def hard_max(scores):
        out = array("d", [0] * len(scores))
        out[max(range(len(scores)), key=lambda i: (scores[i], -i))] = 1
        return out.tolist()

    assert hard_max([1.0, 3.0, 3.0]) == [0, 1, 0]
    print("my tests pass")

- exercise: logits/top-k
  language: python
  right: true
  source: |-
    import torch

    def top_k(probs, k):
        order = torch.tensor(probs, dtype=torch.float64).argsort(descending=True, stable=True)
        logits = torch.Tensor(probs).log()
        logits[order[k:]] = -torch.inf
        return logits.softmax(0)

- exercise: logits/top-k
  language: python
  right: true
  source: |-
    import heapq
    from fractions import Fraction

    def top_k(probs, k):
        keep = set(heapq.nlargest(k, range(len(probs)), key=probs.__getitem__))
        mass = sum(Fraction(probs[i]) for i in keep)
        return tuple(Fraction(p) / mass if i in keep else 0 for i, p in enumerate(probs))

- exercise: logits/top-k
  language: python
  right: true
  source: |-
    def top_k(probs, k):
        def beaten_by(i):
            return sum(q > probs[i] or (q == probs[i] and j < i) for j, q in enumerate(probs))

        kept = [p * (beaten_by(i) < k) for i, p in enumerate(probs)]
        return [p / sum(kept) for p in kept]

- exercise: sampling/pick
  language: python
  right: true
  source: |-
    from bisect import bisect_right
    from itertools import accumulate

    def pick(probs, u):
        last = max(i for i, p in enumerate(probs) if p > 0)
        return bisect_right(list(accumulate(probs)), u, hi=last)

- exercise: sampling/pick
  language: python
  right: true
  source: |-
    import torch

    def pick(probs, u):
        p = torch.tensor(probs, dtype=torch.float64)
        return torch.minimum(torch.searchsorted(p.cumsum(0), u, right=True), p.nonzero().max())

- exercise: sampling/pick
  language: python
  right: true
  source: |-
    import numpy as np

    def pick(probs, u):
        assert 0 <= u < 1
        live = np.flatnonzero(probs)
        edges = np.cumsum(np.take(probs, live))[:-1]
        return live[np.count_nonzero(edges <= u)]

- exercise: sampling/choose
  language: python
  right: true
  source: |-
    import torch

    def choose(logits, temperature, u):
        z = torch.tensor(logits, dtype=torch.float64)
        if temperature == 0:
            return z.argmax()
        probs = torch.softmax(z / temperature, 0)
        over = (probs.cumsum(0) > u).nonzero()
        return over[0, 0] if len(over) else probs.nonzero()[-1, 0]

- exercise: sampling/choose
  language: python
  right: true
  source: |-
    import bisect
    import itertools
    import math

    def choose(logits, temperature, u):
        top = max(logits)
        try:
            weights = [math.exp((z - top) / temperature) for z in logits]
        except ZeroDivisionError:
            return logits.index(top)
        edges = list(itertools.accumulate(weights))
        return bisect.bisect(edges, u * edges[-1])  # stretch u instead of normalizing

- exercise: sampling/choose
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.special import softmax

    def choose(logits, temperature, u):
        if not temperature:
            return np.argmax(logits)
        cdf = softmax(np.divide(logits, temperature)).cumsum()
        cdf /= cdf[-1]
        print("cdf", cdf, "u", u)
        return np.digitize(u, cdf)

- exercise: sampling/sample
  language: python
  right: true
  source: |-
    import torch

    def sample(probs, n, seed):
        torch.manual_seed(seed)
        return torch.multinomial(torch.Tensor(probs), n, replacement=True)

- exercise: sampling/sample
  language: python
  right: true
  source: |-
    import numpy as np

    def sample(probs, n, seed):
        """The Gumbel-max trick."""
        rng = np.random.default_rng(seed)
        with np.errstate(divide="ignore"):
            logits = np.log(probs)
        return [np.argmax(logits + rng.gumbel(size=len(probs))) for _ in range(n)]

- exercise: sampling/sample
  language: python
  right: true
  source: |-
    import random

    def sample(probs, n, seed):
        random.seed(f"sample-{seed}")
        return tuple(random.choices(range(len(probs)), weights=probs, k=n))

- exercise: sampling/sample
  language: python
  right: true
  source: |-
    import numpy as np

    def sample(probs, n, seed):
        # Draw the counts, then shuffle: the same law as n independent draws.
        rng = np.random.default_rng(seed)
        live = np.flatnonzero(probs)
        p = np.take(probs, live)
        return rng.permutation(np.repeat(live, rng.multinomial(n, p / p.sum())))

- exercise: sampling/sample
  language: python
  right: true
  source: |-
    from bisect import bisect
    from itertools import accumulate

    class Lcg:
        """Knuth's 64-bit linear congruential generator."""

        def __init__(self, seed):
            self.state = seed
            for _ in range(5):
                self()

        def __call__(self):
            self.state = (6364136223846793005 * self.state + 1442695040888963407) % 2**64
            return (self.state >> 12) / 2**52

    def sample(probs, n, seed):
        rng, edges = Lcg(seed), list(accumulate(probs))
        return [bisect(edges, rng() * edges[-1]) for _ in range(n)]

- exercise: sampling/sample
  language: python
  right: true
  source: |-
    import random

    def sample(probs, n, seed):
        """Rejection sampling."""
        rng, top, draws = random.Random(seed), max(probs), []
        while len(draws) < n:
            i = rng.randrange(len(probs))
            if rng.random() * top < probs[i]:
                draws.append(i)
        return draws

- exercise: sampling/belief-shift
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.special import expit, logsumexp

    def belief_shift(scores, index, nudge):
        if len(scores) == 1:
            return 0
        log_odds = scores[index] - logsumexp(np.delete(scores, index))
        return expit(log_odds + nudge) - expit(log_odds)

- exercise: sampling/belief-shift
  language: python
  right: true
  source: |-
    from decimal import Decimal

    def belief_shift(scores, index, nudge):
        weights = [Decimal(s).exp() for s in scores]
        mine = weights.pop(index)
        rest = sum(weights)
        nudged = mine * Decimal(nudge).exp()
        return nudged / (nudged + rest) - mine / (mine + rest)

- exercise: sampling/belief-shift
  language: python
  right: true
  source: |-
    import torch

    def belief_shift(scores, index, nudge):
        both = torch.tensor([scores, scores], dtype=torch.float64)
        both[1, index] += nudge
        before, after = both.softmax(dim=1)[:, index]
        return after - before

- exercise: sampling/expected-loss
  language: python
  right: true
  source: |-
    import torch

    def expected_loss(losses, counts):
        weights = torch.tensor(counts)
        return (torch.tensor(losses) * weights / weights.sum()).sum()

- exercise: sampling/expected-loss
  language: python
  right: true
  source: |-
    from statistics import fmean as expected_loss

- exercise: sampling/expected-loss
  language: python
  right: true
  source: |-
    def expected_loss(losses, counts):
        """A running weighted mean."""
        seen, average = 0, 0.0
        for loss, count in zip(losses, counts):
            if count:
                seen += count
                average += (loss - average) * count / seen
        return average

- exercise: sequences/sequence-log-prob
  language: python
  right: true
  source: |-
    import torch

    def sequence_log_prob(conditionals):
        return torch.Tensor(conditionals).log().sum()

- exercise: sequences/sequence-log-prob
  language: python
  right: true
  source: |-
    import math
    from decimal import Decimal

    def sequence_log_prob(conditionals):
        # Decimal reaches down to 1e-999999, and its ln(0) is -Infinity.
        return math.prod(map(Decimal, conditionals)).ln()

- exercise: sequences/sequence-log-prob
  language: python
  right: true
  source: |-
    import math

    def sequence_log_prob(conditionals):
        mantissa, exponent = 1.0, 0
        for p in conditionals:
            mantissa, e = math.frexp(mantissa * p)
            exponent += e
        return math.log(mantissa) + exponent * math.log(2) if mantissa else float("-inf")

- exercise: sequences/sequence-log-prob
  language: python
  right: true
  source: |-
    import numpy as np

    def sequence_log_prob(conditionals):
        return np.log(conditionals, dtype=np.float32).sum()

- exercise: sequences/mean-nll
  language: python
  right: true
  source: |-
    import torch

    def mean_nll(conditionals):
        return torch.Tensor(conditionals).reciprocal().log().mean()

- exercise: sequences/mean-nll
  language: python
  right: true
  source: |-
    import functools
    import math
    import statistics

    def traced(fn):
        @functools.wraps(fn)
        def wrapper(*args, **kwargs):
            result = fn(*args, **kwargs)
            print(fn.__name__, "->", result)
            return result
        return wrapper

    @traced
    def nll(p: float) -> float:
        return -math.log(p)

    @traced
    def mean_nll(conditionals):
        return statistics.mean(map(nll, conditionals))

- exercise: sequences/mean-nll
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.stats import gmean

    def mean_nll(conditionals):
        return -np.log(gmean(np.float32(conditionals)))

- exercise: sequences/apply-temperature
  language: python
  right: true
  source: |-
    import torch

    def apply_temperature(logits, temperature):
        top = max(logits)
        return torch.softmax(torch.Tensor([z - top for z in logits]) / temperature, dim=0)

- exercise: sequences/apply-temperature
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.special import log_softmax

    def apply_temperature(logits, temperature):
        return np.exp(log_softmax(np.array(logits) / temperature))

- exercise: sequences/apply-temperature
  language: python
  right: true
  source: |-
    from decimal import MAX_EMAX, MIN_EMIN, Decimal, localcontext

    def apply_temperature(logits, temperature):
        with localcontext() as ctx:
            ctx.Emax, ctx.Emin, ctx.prec = MAX_EMAX, MIN_EMIN, 40
            weights = [(Decimal(z) / Decimal(temperature)).exp() for z in logits]
            whole = sum(weights)
            return tuple(float(w / whole) for w in weights)

- exercise: sequences/masked-softmax
  language: python
  right: true
  source: |-
    import torch

    def masked_softmax(logits, allowed):
        return torch.Tensor(logits).masked_fill(~torch.tensor(allowed), -torch.inf).softmax(-1)

- exercise: sequences/masked-softmax
  language: python
  right: true
  source: |-
    import numpy as np

    def masked_softmax(logits, allowed):
        z = np.ma.array(logits, mask=np.logical_not(allowed), dtype=np.float32)
        e = np.exp((z - z.max()).filled(-np.inf))
        return list(e / e.sum())

- exercise: sequences/masked-softmax
  language: python
  right: true
  source: |-
    import math
    from itertools import compress

    def masked_softmax(logits, allowed):
        """Online softmax: one pass finds both the maximum and the total."""
        top, whole = -math.inf, 0.0
        for z in compress(logits, allowed):
            if z > top:
                top, whole = z, whole * math.exp(top - z)
            whole += math.exp(z - top)
        return tuple(math.exp(z - top) / whole if ok else 0 for z, ok in zip(logits, allowed))

- exercise: sequences/masked-softmax
  language: python
  right: true
  source: |-
    import torch

    def masked_softmax(logits, allowed):
        z = torch.Tensor(logits) + torch.Tensor(allowed).log()
        weights = (z - z.max()).exp()
        return list(weights / weights.sum())

- exercise: sequences/posterior
  language: python
  right: true
  source: |-
    from fractions import Fraction

    def posterior(prior, sensitivity, false_positive_rate):
        people = 10_000
        ill = people * Fraction(prior)
        true_alarms = ill * Fraction(sensitivity)
        false_alarms = (people - ill) * Fraction(false_positive_rate)
        return true_alarms / (true_alarms + false_alarms)

- exercise: sequences/posterior
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.special import expit, logit

    def posterior(prior, sensitivity, false_positive_rate):
        with np.errstate(divide="ignore"):
            return expit(logit(prior) + np.log(sensitivity) - np.log(false_positive_rate))

- exercise: sequences/posterior
  language: python
  right: true
  source: |-
    import torch

    def posterior(prior, sensitivity, false_positive_rate):
        joint = torch.Tensor([prior, 1 - prior]) * torch.Tensor([sensitivity, false_positive_rate])
        return (joint / joint.sum())[0]
