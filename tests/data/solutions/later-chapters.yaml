# Model-written and model-labelled, from the prompts alone: the writer saw no checks and no reference.
# A comment above a wrong entry says what it gets wrong. Entries marked float32 are right on the strength of
# the distributions lesson's "Float32 tensors are accurate enough".

- exercise: sequences/sequence-log-prob
  language: python
  right: true
  source: |-
    import math


    def sequence_log_prob(conditionals):
        total = 0.0
        for p in conditionals:
            if p == 0:
                return -math.inf
            total += math.log(p)
        return total

- exercise: sequences/sequence-log-prob
  language: python
  right: true
  source: |-
    import numpy as np


    def sequence_log_prob(conditionals):
        with np.errstate(divide="ignore"):
            return np.log(np.array(conditionals)).sum()

- exercise: sequences/sequence-log-prob
  language: python
  right: true
  source: |-
    import math


    def sequence_log_prob(conditionals):
        try:
            return math.fsum(map(math.log, conditionals))
        except ValueError:
            return float("-inf")

# multiplies in a loop, and takes an underflowed product for an impossible text
- exercise: sequences/sequence-log-prob
  language: python
  right: false
  mistake: product-underflow
  source: |-
    import math


    def sequence_log_prob(conditionals):
        product = 1.0
        for p in conditionals:
            product *= p
        if product == 0:
            return -math.inf
        return math.log(product)

# math.prod underflows and the log raises
- exercise: sequences/sequence-log-prob
  language: python
  right: false
  mistake: product-underflow
  source: |-
    import math


    def sequence_log_prob(conditionals):
        if 0 in conditionals:
            return -math.inf
        return math.log(math.prod(conditionals))

# np.prod underflows
- exercise: sequences/sequence-log-prob
  language: python
  right: false
  mistake: product-underflow
  source: |-
    import numpy as np


    def sequence_log_prob(conditionals):
        return float(np.log(np.prod(conditionals)))

# skips zeros
- exercise: sequences/sequence-log-prob
  language: python
  right: false
  source: |-
    import math


    def sequence_log_prob(conditionals):
        return sum(math.log(p) for p in conditionals if p > 0)

# takes a tiny probability for 0
- exercise: sequences/sequence-log-prob
  language: python
  right: false
  source: |-
    import math


    def sequence_log_prob(conditionals):
        if any(math.isclose(p, 0, abs_tol=1e-15) for p in conditionals):
            return -math.inf
        return sum(math.log(p) for p in conditionals)

# one recursive call a token: fails on long texts
- exercise: sequences/sequence-log-prob
  language: python
  right: false
  source: |-
    import math


    def sequence_log_prob(conditionals):
        if not conditionals:
            return 0.0
        if conditionals[0] == 0:
            return -math.inf
        return math.log(conditionals[0]) + sequence_log_prob(conditionals[1:])

- exercise: sequences/mean-nll
  language: python
  right: true
  source: |-
    import math
    from statistics import fmean


    def mean_nll(conditionals):
        return fmean(-math.log(p) for p in conditionals)

- exercise: sequences/mean-nll
  language: python
  right: true
  source: |-
    import numpy as np


    def mean_nll(conditionals):
        return -np.mean(np.log(conditionals))

- exercise: sequences/mean-nll
  language: python
  right: true
  source: |-
    import math


    def mean_nll(conditionals):
        mean = 0.0
        for seen, p in enumerate(conditionals, start=1):
            mean += (-math.log(p) - mean) / seen
        return mean

# an epsilon swamps tiny probabilities
- exercise: sequences/mean-nll
  language: python
  right: false
  source: |-
    import numpy as np


    def mean_nll(conditionals):
        return float(-np.log(np.array(conditionals) + 1e-12).mean())

# multiplies first
- exercise: sequences/mean-nll
  language: python
  right: false
  source: |-
    import math


    def mean_nll(conditionals):
        return -math.log(math.prod(conditionals)) / len(conditionals)

# drops certain tokens from the count
- exercise: sequences/mean-nll
  language: python
  right: false
  source: |-
    import math


    def mean_nll(conditionals):
        losses = [-math.log(p) for p in conditionals if 0 < p < 1]
        return sum(losses) / len(losses) if losses else 0.0

# four places, like the examples
- exercise: sequences/mean-nll
  language: python
  right: false
  mistake: rounded
  source: |-
    import math


    def mean_nll(conditionals):
        return round(-sum(map(math.log, conditionals)) / len(conditionals), 4)

- exercise: sequences/apply-temperature
  language: python
  right: true
  source: |-
    import math


    def softmax(xs):
        top = max(xs)
        weights = [math.exp(x - top) for x in xs]
        total = sum(weights)
        return [w / total for w in weights]


    def apply_temperature(logits, temperature):
        return softmax([z / temperature for z in logits])

- exercise: sequences/apply-temperature
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.special import softmax


    def apply_temperature(logits, temperature):
        return softmax(np.array(logits) / temperature).tolist()

- exercise: sequences/apply-temperature
  language: python
  right: true
  source: |-
    import torch


    def apply_temperature(logits, temperature):
        z = torch.tensor(logits, dtype=torch.float64)
        return torch.softmax((z - z.max()) / temperature, dim=0).tolist()

# divides the probabilities and renormalises
- exercise: sequences/apply-temperature
  language: python
  right: false
  mistake: after-softmax
  source: |-
    import math


    def apply_temperature(logits, temperature):
        top = max(logits)
        weights = [math.exp(z - top) for z in logits]
        total = sum(weights)
        scaled = [w / total / temperature for w in weights]
        total = sum(scaled)
        return [s / total for s in scaled]

# the same, in SciPy
- exercise: sequences/apply-temperature
  language: python
  right: false
  mistake: after-softmax
  source: |-
    from scipy.special import softmax


    def apply_temperature(logits, temperature):
        p = softmax(logits) / temperature
        return (p / p.sum()).tolist()

# a misplaced bracket divides the weights, so T cancels
- exercise: sequences/apply-temperature
  language: python
  right: false
  mistake: after-softmax
  source: |-
    import math


    def apply_temperature(logits, temperature):
        top = max(logits)
        out = []
        total = 0
        for z in logits:
            w = math.exp(z - top) / temperature
            out.append(w)
            total += w
        for i in range(len(out)):
            out[i] /= total
        return out

# subtracts the unscaled maximum from the scaled logits
- exercise: sequences/apply-temperature
  language: python
  right: false
  source: |-
    import math


    def apply_temperature(logits, temperature):
        top = max(logits)
        weights = [math.exp(z / temperature - top) for z in logits]
        total = sum(weights)
        return [w / total for w in weights]

# goes greedy at a small T, which is wrong for tied or close logits
- exercise: sequences/apply-temperature
  language: python
  right: false
  source: |-
    import numpy as np


    def apply_temperature(logits, temperature):
        z = np.array(logits)
        if temperature < 1e-6:
            out = np.zeros(len(z))
            out[z.argmax()] = 1.0
            return out.tolist()
        w = np.exp((z - z.max()) / temperature)
        return (w / w.sum()).tolist()

# raises probabilities to 1/T after they have underflowed
- exercise: sequences/apply-temperature
  language: python
  right: false
  source: |-
    from scipy.special import softmax


    def apply_temperature(logits, temperature):
        p = softmax(logits)
        w = (p / p.max()) ** (1 / temperature)
        return (w / w.sum()).tolist()

- exercise: sequences/masked-softmax
  language: python
  right: true
  source: |-
    from itertools import compress
    import math


    def masked_softmax(logits, allowed):
        top = max(compress(logits, allowed))
        weights = [math.exp(z - top) if ok else 0 for z, ok in zip(logits, allowed)]
        total = sum(weights)
        return [w / total for w in weights]

- exercise: sequences/masked-softmax
  language: python
  right: true
  source: |-
    import numpy as np


    def masked_softmax(logits, allowed):
        z = np.where(allowed, logits, -np.inf)
        w = np.exp(z - z.max())
        return list(w / w.sum())

- exercise: sequences/masked-softmax
  language: python
  right: true
  source: |-
    import torch


    def masked_softmax(logits, allowed):
        z = torch.tensor(logits, dtype=torch.double)
        return z.masked_fill(~torch.tensor(allowed), float("-inf")).softmax(-1).tolist()

- exercise: sequences/masked-softmax
  language: python
  right: true
  source: |-
    import math


    def masked_softmax(logits, allowed):
        kept = {i: z for i, z in enumerate(logits) if allowed[i]}
        top = max(kept.values())
        log_total = top + math.log(math.fsum(math.exp(z - top) for z in kept.values()))
        out = [0.0] * len(logits)
        for i, z in kept.items():
            out[i] = math.exp(z - log_total)
        return out

# the maximum includes masked logits
- exercise: sequences/masked-softmax
  language: python
  right: false
  source: |-
    import math


    def masked_softmax(logits, allowed):
        top = max(logits)
        weights = [math.exp(z - top) if ok else 0.0 for z, ok in zip(logits, allowed)]
        total = sum(weights)
        return [w / total for w in weights]

# masks with -1000, which is a legal logit
- exercise: sequences/masked-softmax
  language: python
  right: false
  source: |-
    import numpy as np


    def masked_softmax(logits, allowed):
        z = np.where(allowed, logits, -1000.0)
        w = np.exp(z - z.max())
        return (w / w.sum()).tolist()

# quadratic: a sum inside the comprehension
- exercise: sequences/masked-softmax
  language: python
  right: false
  source: |-
    import math


    def masked_softmax(logits, allowed):
        top = max(z for z, ok in zip(logits, allowed) if ok)
        weights = [math.exp(z - top) if ok else 0.0 for z, ok in zip(logits, allowed)]
        return [w / sum(weights) for w in weights]

# exponentiates masked logits too: inf * 0 is NaN
- exercise: sequences/masked-softmax
  language: python
  right: false
  source: |-
    import numpy as np


    def masked_softmax(logits, allowed):
        z, mask = np.array(logits), np.array(allowed)
        w = np.exp(z - z[mask].max()) * mask
        return (w / w.sum()).tolist()

# writes the mask into logits
- exercise: sequences/masked-softmax
  language: python
  right: false
  mistake: changes-argument
  source: |-
    import math


    def masked_softmax(logits, allowed):
        for i, ok in enumerate(allowed):
            if not ok:
                logits[i] = -math.inf
        top = max(logits)
        weights = [math.exp(z - top) for z in logits]
        total = sum(weights)
        return [w / total for w in weights]

- exercise: sequences/posterior
  language: python
  right: true
  source: |-
    def posterior(prior, sensitivity, false_positive_rate):
        ill = prior * sensitivity
        well = (1 - prior) * false_positive_rate
        return ill / (ill + well)

- exercise: sequences/posterior
  language: python
  right: true
  source: |-
    from fractions import Fraction


    def posterior(prior, sensitivity, false_positive_rate):
        p, s, f = map(Fraction, (prior, sensitivity, false_positive_rate))
        return float(p * s / (p * s + (1 - p) * f))

- exercise: sequences/posterior
  language: python
  right: true
  source: |-
    import numpy as np


    def posterior(prior, sensitivity, false_positive_rate):
        people = np.array([prior, 1 - prior]) * 10_000
        with_symptom = people * [sensitivity, false_positive_rate]
        return with_symptom[0] / with_symptom.sum()

# returns the sensitivity
- exercise: sequences/posterior
  language: python
  right: false
  mistake: reversed-conditional
  source: |-
    def posterior(prior, sensitivity, false_positive_rate):
        # how often the symptom and the disease go together
        return sensitivity

# divides the joint by the prior
- exercise: sequences/posterior
  language: python
  right: false
  mistake: reversed-conditional
  source: |-
    def posterior(prior, sensitivity, false_positive_rate):
        both = prior * sensitivity
        return both / prior if prior > 0 else sensitivity

# normalises the wrong axis of the table
- exercise: sequences/posterior
  language: python
  right: false
  mistake: reversed-conditional
  source: |-
    import numpy as np


    def posterior(prior, sensitivity, false_positive_rate):
        table = np.array([
            [prior * sensitivity, prior * (1 - sensitivity)],
            [(1 - prior) * false_positive_rate, (1 - prior) * (1 - false_positive_rate)],
        ])
        return float(table[0, 0] / table[0].sum())

# the odds form divides by zero at a prior of 1 or a rate of 0
- exercise: sequences/posterior
  language: python
  right: false
  source: |-
    def posterior(prior, sensitivity, false_positive_rate):
        odds = prior / (1 - prior) * sensitivity / false_positive_rate
        return odds / (1 + odds)

# an epsilon swamps a rare symptom
- exercise: sequences/posterior
  language: python
  right: false
  source: |-
    def posterior(prior, sensitivity, false_positive_rate):
        evidence = prior * sensitivity + (1 - prior) * false_positive_rate
        return prior * sensitivity / (evidence + 1e-12)

# prints
- exercise: sequences/posterior
  language: python
  right: false
  mistake: prints-instead-of-returns
  source: |-
    def posterior(prior, sensitivity, false_positive_rate):
        evidence = prior * sensitivity + (1 - prior) * false_positive_rate
        print(prior * sensitivity / evidence)

- exercise: logits/exponentiate
  language: python
  right: true
  source: |-
    import math


    def exponentiate(scores):
        return [math.e ** s for s in scores]

- exercise: logits/exponentiate
  language: python
  right: true
  source: |-
    import numpy as np


    def exponentiate(scores):
        return np.exp(scores).tolist()

- exercise: logits/exponentiate
  language: python
  right: true
  source: |-
    import math


    def exponentiate(scores):
        return list(map(math.exp, scores))

# e is 2.718
- exercise: logits/exponentiate
  language: python
  right: false
  source: |-
    E = 2.718


    def exponentiate(scores):
        return [E ** s for s in scores]

# the max trick changes the weights
- exercise: logits/exponentiate
  language: python
  right: false
  source: |-
    import math


    def exponentiate(scores):
        top = max(scores)
        return [math.exp(s - top) for s in scores]

# nothing written (the starter's text is a guess)
- exercise: logits/exponentiate
  language: python
  right: false
  mistake: untouched-starter
  source: |-
    def exponentiate(scores: list[float]) -> list[float]:
        raise NotImplementedError

- exercise: logits/normalize
  language: python
  right: true
  source: |-
    import math


    def normalize(weights):
        total = math.fsum(weights)
        return list(map(lambda w: w / total, weights))

- exercise: logits/normalize
  language: python
  right: true
  source: |-
    import numpy as np


    def normalize(weights):
        w = np.array(weights, dtype=float)
        w /= w.max()
        return (w / w.sum()).tolist()

- exercise: logits/normalize
  language: python
  right: true
  source: |-
    def normalize(weights):
        return [w / sum(weights) for w in weights]

# clamps a tiny total
- exercise: logits/normalize
  language: python
  right: false
  source: |-
    def normalize(weights):
        total = max(sum(weights), 1e-12)
        return [w / total for w in weights]

# drops zero weights
- exercise: logits/normalize
  language: python
  right: false
  source: |-
    def normalize(weights):
        total = sum(weights)
        return [w / total for w in weights if w > 0]

# an alias, not a copy
- exercise: logits/normalize
  language: python
  right: false
  mistake: changes-argument
  source: |-
    def normalize(weights):
        total = sum(weights)
        result = weights
        for i in range(len(result)):
            result[i] = result[i] / total
        return result

# nothing written (the starter's text is a guess)
- exercise: logits/normalize
  language: python
  right: false
  mistake: untouched-starter
  source: |-
    def normalize(weights: list[float]) -> list[float]:
        """Divide each weight by the total of them all."""
        pass

- exercise: logits/word-probabilities
  language: python
  right: true
  source: |-
    import math


    def word_probabilities(scores):
        top = max(scores.values())
        weights = {word: math.exp(z - top) for word, z in scores.items()}
        total = sum(weights.values())
        return {word: w / total for word, w in weights.items()}

- exercise: logits/word-probabilities
  language: python
  right: true
  source: |-
    from scipy.special import softmax


    def word_probabilities(scores):
        return dict(zip(scores, softmax(list(scores.values()))))

- exercise: logits/word-probabilities
  language: python
  right: true
  source: |-
    from collections import Counter
    import math


    def word_probabilities(scores):
        ranked = Counter(scores).most_common()
        top = ranked[0][1]
        total = sum(math.exp(z - top) for _, z in ranked)
        return {word: math.exp(z - top) / total for word, z in ranked}

# the running maximum starts at 0
- exercise: logits/word-probabilities
  language: python
  right: false
  source: |-
    import math


    def word_probabilities(scores):
        top = 0
        for z in scores.values():
            if z > top:
                top = z
        total = sum(math.exp(z - top) for z in scores.values())
        return {word: math.exp(z - top) / total for word, z in scores.items()}

# max(scores) is the last word alphabetically, not the top one
- exercise: logits/word-probabilities
  language: python
  right: false
  source: |-
    import math


    def word_probabilities(scores):
        top = scores[max(scores)]
        weights = {word: math.exp(z - top) for word, z in scores.items()}
        total = sum(weights.values())
        return {word: w / total for word, w in weights.items()}

# clips the logits in place of the max trick
- exercise: logits/word-probabilities
  language: python
  right: false
  source: |-
    import numpy as np


    def word_probabilities(scores):
        w = np.exp(np.clip(list(scores.values()), -700, 700))
        return dict(zip(scores, (w / w.sum()).tolist()))

# six places, in NumPy
- exercise: logits/word-probabilities
  language: python
  right: false
  mistake: rounded
  source: |-
    import numpy as np


    def word_probabilities(scores):
        z = np.array(list(scores.values()))
        w = np.exp(z - z.max())
        return dict(zip(scores, np.round(w / w.sum(), 6).tolist()))

- exercise: logits/hard-max
  language: python
  right: true
  source: |-
    def hard_max(scores):
        out = [0] * len(scores)
        out[scores.index(max(scores))] = 1
        return out

- exercise: logits/hard-max
  language: python
  right: true
  source: |-
    import numpy as np


    def hard_max(scores):
        out = np.zeros_like(scores)
        out[np.argmax(scores)] = 1
        return out.tolist()

- exercise: logits/hard-max
  language: python
  right: true
  source: |-
    def hard_max(scores):
        winner = min(range(len(scores)), key=lambda i: (-scores[i], i))
        return [float(i == winner) for i in range(len(scores))]

# the best so far starts at 0: fails when all are negative
- exercise: logits/hard-max
  language: python
  right: false
  source: |-
    def hard_max(scores):
        best, winner = 0, 0
        for i, s in enumerate(scores):
            if s > best:
                best, winner = s, i
        return [1 if i == winner else 0 for i in range(len(scores))]

# a tie goes to the last
- exercise: logits/hard-max
  language: python
  right: false
  source: |-
    def hard_max(scores):
        _, winner = max((s, i) for i, s in enumerate(scores))
        return [int(i == winner) for i in range(len(scores))]

# takes a near tie for a tie
- exercise: logits/hard-max
  language: python
  right: false
  source: |-
    import numpy as np


    def hard_max(scores):
        out = [0] * len(scores)
        out[np.flatnonzero(np.isclose(scores, max(scores)))[0]] = 1
        return out

- exercise: logits/top-k
  language: python
  right: true
  source: |-
    import heapq


    def top_k(probs, k):
        keep = set(heapq.nlargest(k, range(len(probs)), key=probs.__getitem__))
        total = sum(probs[i] for i in keep)
        return [p / total if i in keep else 0.0 for i, p in enumerate(probs)]

- exercise: logits/top-k
  language: python
  right: true
  source: |-
    import numpy as np


    def top_k(probs, k):
        p = np.array(probs)
        p[np.argsort(-p, kind="stable")[k:]] = 0
        return (p / p.sum()).tolist()

- exercise: logits/top-k
  language: python
  right: true
  source: |-
    def top_k(probs, k):
        left = list(probs)
        kept = [0] * len(probs)
        for _ in range(min(k, len(probs))):
            i = left.index(max(left))
            kept[i] = probs[i]
            left[i] = -1
        total = sum(kept)
        return [p / total for p in kept]

# a threshold keeps more than k on a tie
- exercise: logits/top-k
  language: python
  right: false
  source: |-
    def top_k(probs, k):
        cutoff = sorted(probs, reverse=True)[:k][-1]
        kept = [p if p >= cutoff else 0.0 for p in probs]
        total = sum(kept)
        return [p / total for p in kept]

# takes the first k that reach the cutoff, so ties can crowd out a larger entry
- exercise: logits/top-k
  language: python
  right: false
  source: |-
    def top_k(probs, k):
        cutoff = min(sorted(probs)[-k:])
        keep = [i for i, p in enumerate(probs) if p >= cutoff][:k]
        total = sum(probs[i] for i in keep)
        return [p / total if i in keep else 0.0 for i, p in enumerate(probs)]

# index() finds the same one of two equal entries twice
- exercise: logits/top-k
  language: python
  right: false
  source: |-
    def top_k(probs, k):
        largest = sorted(probs, reverse=True)[:k]
        out = [0.0] * len(probs)
        for p in largest:
            out[probs.index(p)] = p / sum(largest)
        return out

# a k above the length raises
- exercise: logits/top-k
  language: python
  right: false
  source: |-
    def top_k(probs, k):
        order = sorted(range(len(probs)), key=lambda i: -probs[i])
        out = [0.0] * len(probs)
        for rank in range(k):
            out[order[rank]] = probs[order[rank]]
        total = sum(out)
        return [p / total for p in out]

- exercise: distributions/is-distribution
  language: python
  right: true
  source: |-
    def is_distribution(probs):
        return all(p >= 0 for p in probs) and abs(sum(probs) - 1) <= 1e-6

- exercise: distributions/is-distribution
  language: python
  right: true
  source: |-
    import numpy as np


    def is_distribution(probs):
        p = np.array(probs)
        return bool((p >= 0).all() and np.isclose(p.sum(), 1, rtol=0, atol=1e-6))

# float32 for the total only
- exercise: distributions/is-distribution
  language: python
  right: true
  source: |-
    import math
    import torch


    def is_distribution(probs):
        if any(math.isnan(p) or p < 0 for p in probs):
            return False
        return abs(torch.tensor(probs).sum().item() - 1) <= 1e-6

# NaN slips through both tests
- exercise: distributions/is-distribution
  language: python
  right: false
  source: |-
    def is_distribution(probs):
        if any(p < 0 for p in probs):
            return False
        if abs(sum(probs) - 1) > 1e-6:
            return False
        return True

# the default rtol widens the tolerance to 1.1e-5
- exercise: distributions/is-distribution
  language: python
  right: false
  source: |-
    import numpy as np


    def is_distribution(probs):
        p = np.array(probs)
        return bool(np.all(p >= 0) and np.isclose(p.sum(), 1.0, atol=1e-6))

# refuses an entry just above 1, which the prompt leaves open
- exercise: distributions/is-distribution
  language: python
  right: true
  source: |-
    def is_distribution(probs):
        return all(0 <= p <= 1 for p in probs) and abs(sum(probs) - 1) <= 1e-6

# min() raises on the empty list
- exercise: distributions/is-distribution
  language: python
  right: false
  source: |-
    import torch


    def is_distribution(probs):
        t = torch.tensor(probs, dtype=torch.float64)
        return bool(t.min() >= 0 and (t.sum() - 1).abs() <= 1e-6)

# forgives slightly negative entries
- exercise: distributions/is-distribution
  language: python
  right: false
  source: |-
    TOL = 1e-6


    def is_distribution(probs):
        return all(p >= -TOL for p in probs) and abs(sum(probs) - 1) <= TOL

- exercise: distributions/mode
  language: python
  right: true
  source: |-
    def mode(probs):
        return max(range(len(probs)), key=lambda i: probs[i])

- exercise: distributions/mode
  language: python
  right: true
  source: |-
    import numpy as np


    def mode(probs):
        return np.argmax(probs)

# float32
- exercise: distributions/mode
  language: python
  right: true
  source: |-
    import torch


    def mode(probs):
        return torch.tensor(probs).argmax().item()

# a tie goes to the last
- exercise: distributions/mode
  language: python
  right: false
  source: |-
    import numpy as np


    def mode(probs):
        return int(np.argsort(probs, kind="stable")[-1])

# never looks at the last entry
- exercise: distributions/mode
  language: python
  right: false
  source: |-
    def mode(probs):
        best = 0
        for i in range(1, len(probs) - 1):
            if probs[i] > probs[best]:
                best = i
        return best

# nothing written (the starter's text is a guess)
- exercise: distributions/mode
  language: python
  right: false
  mistake: untouched-starter
  source: |-
    def mode(probs: list[float]) -> int:
        ...

- exercise: distributions/entropy-nats
  language: python
  right: true
  source: |-
    from scipy.stats import entropy


    def entropy_nats(probs):
        return entropy(probs)

# float32
- exercise: distributions/entropy-nats
  language: python
  right: true
  source: |-
    import torch


    def entropy_nats(probs):
        p = torch.tensor(probs)
        p = p[p > 0]
        return -(p * p.log()).sum().item()

# float32
- exercise: distributions/entropy-nats
  language: python
  right: true
  source: |-
    import torch


    def entropy_nats(probs):
        return torch.special.entr(torch.tensor(probs)).sum().item()

# float32
- exercise: distributions/entropy-nats
  language: python
  right: true
  source: |-
    import numpy as np


    def entropy_nats(probs):
        p = np.array(probs, dtype=np.float32)
        p = p[p != 0]
        return float(-np.dot(p, np.log(p)))

# 0 * -inf is NaN
- exercise: distributions/entropy-nats
  language: python
  right: false
  source: |-
    import torch


    def entropy_nats(probs):
        p = torch.tensor(probs)
        return -(p * torch.log(p)).sum().item()

# ignores small probabilities
- exercise: distributions/entropy-nats
  language: python
  right: false
  source: |-
    import math


    def entropy_nats(probs):
        return -sum(p * math.log(p) for p in probs if p > 1e-6)

# passes probabilities as logits
- exercise: distributions/entropy-nats
  language: python
  right: false
  source: |-
    import torch


    def entropy_nats(probs):
        return torch.distributions.Categorical(logits=torch.tensor(probs)).entropy().item()

# returns what print returns
- exercise: distributions/entropy-nats
  language: python
  right: false
  mistake: prints-instead-of-returns
  source: |-
    import math


    def entropy_nats(probs):
        return print(-sum(p * math.log(p) for p in probs if p))

# float32
- exercise: distributions/log-softmax
  language: python
  right: true
  source: |-
    import torch
    import torch.nn.functional as F


    def log_softmax(logits):
        return F.log_softmax(torch.tensor(logits), dim=-1).tolist()

# float32
- exercise: distributions/log-softmax
  language: python
  right: true
  source: |-
    import torch


    def log_softmax(logits):
        z = torch.tensor(logits)
        return (z - torch.logsumexp(z, 0)).tolist()

# float32
- exercise: distributions/log-softmax
  language: python
  right: true
  source: |-
    import numpy as np


    def log_softmax(logits):
        z = np.array(logits, dtype=np.float32)
        z -= z.max()
        return (z - np.log(np.exp(z).sum())).tolist()

- exercise: distributions/log-softmax
  language: python
  right: true
  source: |-
    from functools import reduce
    import math


    def log_add(a, b):
        return max(a, b) + math.log1p(math.exp(-abs(a - b)))


    def log_softmax(logits):
        log_total = reduce(log_add, logits)
        return [z - log_total for z in logits]

# plain Python: raises
- exercise: distributions/log-softmax
  language: python
  right: false
  mistake: log-after-softmax
  source: |-
    import math


    def log_softmax(logits):
        top = max(logits)
        weights = [math.exp(z - top) for z in logits]
        total = sum(weights)
        return [math.log(w / total) for w in weights]

# PyTorch: minus infinity
- exercise: distributions/log-softmax
  language: python
  right: false
  mistake: log-after-softmax
  source: |-
    import torch


    def log_softmax(logits):
        return torch.tensor(logits).softmax(0).log().tolist()

# SciPy with a floor: finite, but wrong
- exercise: distributions/log-softmax
  language: python
  right: false
  mistake: log-after-softmax
  source: |-
    import numpy as np
    from scipy.special import softmax


    def log_softmax(logits):
        return np.log(np.maximum(softmax(logits), 1e-300)).tolist()

# never adds the maximum back
- exercise: distributions/log-softmax
  language: python
  right: false
  source: |-
    import math


    def log_softmax(logits):
        top = max(logits)
        log_total = math.log(sum(math.exp(z - top) for z in logits))
        return [z - log_total for z in logits]

# no max trick
- exercise: distributions/log-softmax
  language: python
  right: false
  source: |-
    import numpy as np


    def log_softmax(logits):
        z = np.array(logits)
        return (z - np.log(np.exp(z).sum())).tolist()

# float32
- exercise: distributions/loss-from-logits
  language: python
  right: true
  source: |-
    import torch
    import torch.nn.functional as F


    def loss_from_logits(logits, target):
        return F.cross_entropy(torch.tensor([logits]), torch.tensor([target])).item()

# float32
- exercise: distributions/loss-from-logits
  language: python
  right: true
  source: |-
    import numpy as np


    def loss_from_logits(logits, target):
        z = np.asarray(logits, dtype=np.float32)
        top = z.max()
        return float(top + np.log(np.exp(z - top).sum()) - z[target])

- exercise: distributions/loss-from-logits
  language: python
  right: true
  source: |-
    from scipy.special import logsumexp


    def loss_from_logits(logits, target):
        return logsumexp(logits) - logits[target]

- exercise: distributions/loss-from-logits
  language: python
  right: true
  source: |-
    import math


    def loss_from_logits(logits, target):
        top = max(logits)
        return math.log(sum(math.exp(z - top) for z in logits)) - (logits[target] - top)

# gives F.cross_entropy probabilities
- exercise: distributions/loss-from-logits
  language: python
  right: false
  mistake: double-softmax
  source: |-
    import torch
    import torch.nn.functional as F


    def loss_from_logits(logits, target):
        probs = F.softmax(torch.tensor([logits]), dim=1)
        return F.cross_entropy(probs, torch.tensor([target])).item()

# the helper already applies softmax
- exercise: distributions/loss-from-logits
  language: python
  right: false
  mistake: double-softmax
  source: |-
    import math


    def softmax(xs):
        top = max(xs)
        weights = [math.exp(x - top) for x in xs]
        total = sum(weights)
        return [w / total for w in weights]


    def cross_entropy(scores, target):
        return -math.log(softmax(scores)[target])


    def loss_from_logits(logits, target):
        return cross_entropy(softmax(logits), target)

# log_softmax of a softmax
- exercise: distributions/loss-from-logits
  language: python
  right: false
  mistake: double-softmax
  source: |-
    from scipy.special import log_softmax, softmax


    def loss_from_logits(logits, target):
        return float(-log_softmax(softmax(logits))[target])

# an epsilon caps the loss
- exercise: distributions/loss-from-logits
  language: python
  right: false
  source: |-
    import torch


    def loss_from_logits(logits, target):
        probs = torch.softmax(torch.tensor(logits), 0)
        return -torch.log(probs[target] + 1e-12).item()

# shifts by the target's logit, which overflows
- exercise: distributions/loss-from-logits
  language: python
  right: false
  source: |-
    import math


    def loss_from_logits(logits, target):
        return math.log(sum(math.exp(z - logits[target]) for z in logits))

- exercise: distributions/top-p
  language: python
  right: true
  source: |-
    from bisect import bisect_left
    from itertools import accumulate


    def top_p(probs, p):
        order = sorted(range(len(probs)), key=probs.__getitem__, reverse=True)
        totals = list(accumulate(probs[i] for i in order))
        last = min(bisect_left(totals, p), len(probs) - 1)
        keep = set(order[:last + 1])
        return [q / totals[last] if i in keep else 0 for i, q in enumerate(probs)]

- exercise: distributions/top-p
  language: python
  right: true
  source: |-
    import heapq


    def top_p(probs, p):
        heap = [(-q, i) for i, q in enumerate(probs)]
        heapq.heapify(heap)
        out, total = [0.0] * len(probs), 0.0
        while heap and total < p:
            _, i = heapq.heappop(heap)
            out[i] = probs[i]
            total += probs[i]
        return [q / total for q in out]

# float32
- exercise: distributions/top-p
  language: python
  right: true
  source: |-
    import torch


    def top_p(probs, p):
        t = torch.tensor(probs)
        values, order = torch.sort(t, descending=True, stable=True)
        count = int((values.cumsum(0) < p).sum()) + 1
        t[order[count:]] = 0
        return (t / t.sum()).tolist()

# float32
- exercise: distributions/top-p
  language: python
  right: true
  source: |-
    import numpy as np


    def top_p(probs, p):
        q = np.array(probs, dtype=np.float32)
        order = np.argsort(-q, kind="stable")
        keep = order[:np.searchsorted(np.cumsum(q[order]), np.float32(p)) + 1]
        out = np.zeros_like(q)
        out[keep] = q[keep] / q[keep].sum()
        return out.tolist()

# the usual shifted mask uses >, so a total equal to p keeps one more
- exercise: distributions/top-p
  language: python
  right: false
  source: |-
    import torch


    def top_p(probs, p):
        t = torch.tensor(probs)
        values, order = t.sort(descending=True, stable=True)
        remove = values.cumsum(0) > p
        remove[1:] = remove[:-1].clone()
        remove[0] = False
        t[order[remove]] = 0
        return (t / t.sum()).tolist()

# a reversed sort keeps the highest position of a tie
- exercise: distributions/top-p
  language: python
  right: false
  source: |-
    import numpy as np


    def top_p(probs, p):
        q = np.array(probs)
        order = np.argsort(q, kind="stable")[::-1]
        q[order[np.searchsorted(q[order].cumsum(), p) + 1:]] = 0
        return (q / q.sum()).tolist()

# a threshold keeps every tied entry
- exercise: distributions/top-p
  language: python
  right: false
  source: |-
    def top_p(probs, p):
        total = 0
        for cutoff in sorted(probs, reverse=True):
            total += cutoff
            if total >= p:
                break
        kept = [q if q >= cutoff else 0 for q in probs]
        total = sum(kept)
        return [q / total for q in kept]

# unsorts with the permutation instead of its inverse
- exercise: distributions/top-p
  language: python
  right: false
  source: |-
    import torch


    def top_p(probs, p):
        values, order = torch.tensor(probs).sort(descending=True, stable=True)
        values[int((values.cumsum(0) < p).sum()) + 1:] = 0
        return (values / values.sum())[order].tolist()

- exercise: distributions/perplexity
  language: python
  right: true
  source: |-
    from statistics import geometric_mean


    def perplexity(probs_of_truth):
        return 1 / geometric_mean(probs_of_truth)

- exercise: distributions/perplexity
  language: python
  right: true
  source: |-
    import math


    def perplexity(probs_of_truth):
        bits = -sum(math.log2(p) for p in probs_of_truth) / len(probs_of_truth)
        return 2 ** bits

# float32
- exercise: distributions/perplexity
  language: python
  right: true
  source: |-
    import torch


    def perplexity(probs_of_truth):
        return torch.tensor(probs_of_truth).log().mean().neg().exp().item()

# float32
- exercise: distributions/perplexity
  language: python
  right: true
  source: |-
    import numpy as np


    def perplexity(probs_of_truth):
        p = np.array(probs_of_truth, dtype=np.float32)
        return float(np.exp(-np.log(p).mean()))

# the product underflows
- exercise: distributions/perplexity
  language: python
  right: false
  source: |-
    import math


    def perplexity(probs_of_truth):
        return math.prod(probs_of_truth) ** (-1 / len(probs_of_truth))

# clamps tiny probabilities
- exercise: distributions/perplexity
  language: python
  right: false
  source: |-
    import torch


    def perplexity(probs_of_truth):
        p = torch.tensor(probs_of_truth).clamp(min=1e-9)
        return torch.exp(-p.log().mean()).item()

# averages each token's perplexity
- exercise: distributions/perplexity
  language: python
  right: false
  source: |-
    import numpy as np


    def perplexity(probs_of_truth):
        return float(np.mean(np.exp(-np.log(probs_of_truth))))

# two places, through a format string
- exercise: distributions/perplexity
  language: python
  right: false
  mistake: rounded
  source: |-
    import math


    def perplexity(probs_of_truth):
        loss = -sum(math.log(p) for p in probs_of_truth) / len(probs_of_truth)
        return float(f"{math.exp(loss):.2f}")

- exercise: sampling/pick
  language: python
  right: true
  source: |-
    def pick(probs, u):
        total = 0.0
        for i, p in enumerate(probs):
            if p > 0:
                last = i
                total += p
                if total > u:
                    break
        return last

- exercise: sampling/pick
  language: python
  right: true
  source: |-
    from bisect import bisect_right
    from itertools import accumulate


    def pick(probs, u):
        totals = list(accumulate(probs))
        return min(bisect_right(totals, u), totals.index(totals[-1]))

- exercise: sampling/pick
  language: python
  right: true
  source: |-
    import numpy as np


    def pick(probs, u):
        i = np.searchsorted(np.cumsum(probs), u, side="right")
        return int(min(i, np.flatnonzero(probs)[-1]))

# searchsorted's default side takes equal as enough
- exercise: sampling/pick
  language: python
  right: false
  source: |-
    import numpy as np


    def pick(probs, u):
        return int(np.searchsorted(np.cumsum(probs), u))

# skips zeros, but takes equal as enough
- exercise: sampling/pick
  language: python
  right: false
  source: |-
    def pick(probs, u):
        for i, p in enumerate(probs):
            u -= p
            if p > 0 and u <= 0:
                return i
        return len(probs) - 1

# counts positions after removing the zeros
- exercise: sampling/pick
  language: python
  right: false
  source: |-
    from itertools import accumulate


    def pick(probs, u):
        possible = [p for p in probs if p > 0]
        return next((i for i, t in enumerate(accumulate(possible)) if t > u), len(possible) - 1)

# index() finds an earlier, equal probability
- exercise: sampling/pick
  language: python
  right: false
  source: |-
    def pick(probs, u):
        total = 0
        for p in probs:
            total += p
            if total > u:
                return probs.index(p)

- exercise: sampling/sample
  language: python
  right: true
  source: |-
    import random


    def sample(probs, n, seed):
        random.seed(seed)
        return random.choices(range(len(probs)), weights=probs, k=n)

- exercise: sampling/sample
  language: python
  right: true
  source: |-
    import numpy as np


    def sample(probs, n, seed):
        return list(np.random.default_rng(seed).choice(len(probs), size=n, p=probs))

- exercise: sampling/sample
  language: python
  right: true
  source: |-
    import torch


    def sample(probs, n, seed):
        generator = torch.Generator().manual_seed(seed)
        return torch.multinomial(torch.tensor(probs), n, replacement=True, generator=generator).tolist()

# multinomial counts in a shuffled order are independent draws
- exercise: sampling/sample
  language: python
  right: true
  source: |-
    import numpy as np


    def sample(probs, n, seed):
        rng = np.random.RandomState(seed)
        draws = np.repeat(np.arange(len(probs)), rng.multinomial(n, probs))
        rng.shuffle(draws)
        return draws.tolist()

# repeats the mode
- exercise: sampling/sample
  language: python
  right: false
  mistake: always-greedy
  source: |-
    import random


    def sample(probs, n, seed):
        random.seed(seed)
        return [probs.index(max(probs)) for _ in range(n)]

# one random number a draw scales every entry alike
- exercise: sampling/sample
  language: python
  right: false
  mistake: always-greedy
  source: |-
    import numpy as np


    def sample(probs, n, seed):
        noise = np.random.default_rng(seed).random((n, 1))
        return (noise * np.array(probs)).argmax(axis=1).tolist()

# argmax in place of multinomial
- exercise: sampling/sample
  language: python
  right: false
  mistake: always-greedy
  source: |-
    import torch


    def sample(probs, n, seed):
        torch.manual_seed(seed)
        return torch.tensor(probs).repeat(n, 1).argmax(dim=1).tolist()

# seed 0 is taken for no seed
- exercise: sampling/sample
  language: python
  right: false
  source: |-
    import random


    def sample(probs, n, seed):
        rng = random.Random(seed) if seed else random.Random()
        return rng.choices(range(len(probs)), probs, k=n)

# shuffles a fixed quota
- exercise: sampling/sample
  language: python
  right: false
  source: |-
    import random
    import numpy as np


    def sample(probs, n, seed):
        ends = np.cumsum(probs)
        draws = np.searchsorted(ends, (np.arange(n) + 0.5) / n).tolist()
        random.Random(seed).shuffle(draws)
        return draws

# reseeds with seed + i: neighbouring seeds give one list, shifted, and the top seed raises
- exercise: sampling/sample
  language: python
  right: false
  source: |-
    import numpy as np


    def sample(probs, n, seed):
        draws = []
        for i in range(n):
            np.random.seed(seed + i)
            draws.append(int(np.random.choice(len(probs), p=probs)))
        return draws

# draws come out grouped by position
- exercise: sampling/sample
  language: python
  right: false
  source: |-
    import numpy as np


    def sample(probs, n, seed):
        counts = np.random.default_rng(seed).multinomial(n, probs)
        return np.repeat(np.arange(len(probs)), counts).tolist()

- exercise: sampling/choose
  language: python
  right: true
  source: |-
    import math


    def pick(probs, u):
        total = 0.0
        for i, p in enumerate(probs):
            total += p
            if total > u:
                return i
        return max(i for i, p in enumerate(probs) if p > 0)


    def choose(logits, temperature, u):
        top = max(logits)
        if temperature == 0:
            return logits.index(top)
        weights = [math.exp((z - top) / temperature) for z in logits]
        total = sum(weights)
        return pick([w / total for w in weights], u)

- exercise: sampling/choose
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.special import softmax


    def choose(logits, temperature, u):
        if not temperature:
            return int(np.argmax(logits))
        ends = softmax(np.array(logits) / temperature).cumsum()
        return int(np.argmax(ends / ends[-1] > u))

- exercise: sampling/choose
  language: python
  right: true
  source: |-
    from bisect import bisect
    from itertools import accumulate
    import math


    def choose(logits, temperature, u):
        top = max(logits)
        if temperature == 0:
            return logits.index(top)
        ends = list(accumulate(math.exp((z - top) / temperature) for z in logits))
        return bisect(ends, u * ends[-1])

# goes greedy below 0.001
- exercise: sampling/choose
  language: python
  right: false
  source: |-
    import numpy as np
    from scipy.special import softmax


    def choose(logits, temperature, u):
        if temperature < 1e-3:
            return int(np.argmax(logits))
        ends = softmax(np.array(logits) / temperature).cumsum()
        return int(np.searchsorted(ends, u, side="right"))

# replaces T = 0 with a tiny T, so u breaks ties
- exercise: sampling/choose
  language: python
  right: false
  source: |-
    import numpy as np


    def choose(logits, temperature, u):
        z = np.array(logits)
        w = np.exp((z - z.max()) / max(temperature, 1e-12))
        return int(np.argmax(np.cumsum(w / w.sum()) > u))

# takes equal as enough
- exercise: sampling/choose
  language: python
  right: false
  source: |-
    import math


    def choose(logits, temperature, u):
        top = max(logits)
        if temperature == 0:
            return logits.index(top)
        weights = [math.exp((z - top) / temperature) for z in logits]
        total, running = sum(weights), 0
        for i, w in enumerate(weights):
            running += w / total
            if u <= running:
                return i
        return len(logits) - 1

- exercise: sampling/belief-shift
  language: python
  right: true
  source: |-
    import math


    def share(scores, index):
        top = max(scores)
        return math.exp(scores[index] - top) / sum(math.exp(s - top) for s in scores)


    def belief_shift(scores, index, nudge):
        nudged = scores[:index] + [scores[index] + nudge] + scores[index + 1:]
        return share(nudged, index) - share(scores, index)

- exercise: sampling/belief-shift
  language: python
  right: true
  source: |-
    import numpy as np
    from scipy.special import expit, logsumexp


    def belief_shift(scores, index, nudge):
        if len(scores) == 1:
            return 0.0
        gap = scores[index] - logsumexp(np.delete(scores, index))
        return float(expit(gap + nudge) - expit(gap))

- exercise: sampling/belief-shift
  language: python
  right: true
  source: |-
    import numpy as np


    def belief_shift(scores, index, nudge):
        z = np.array([scores, scores], dtype=float)
        z[1, index] += nudge
        w = np.exp(z - z.max(axis=1, keepdims=True))
        before, after = w[:, index] / w.sum(axis=1)
        return after - before

# reuses the old maximum after the nudge
- exercise: sampling/belief-shift
  language: python
  right: false
  source: |-
    import math


    def belief_shift(scores, index, nudge):
        top = max(scores)
        weights = [math.exp(s - top) for s in scores]
        before = weights[index] / sum(weights)
        weights[index] = math.exp(scores[index] + nudge - top)
        return weights[index] / sum(weights) - before

# nudges every score equal to the chosen one
- exercise: sampling/belief-shift
  language: python
  right: false
  source: |-
    from scipy.special import softmax


    def belief_shift(scores, index, nudge):
        nudged = [s + nudge if s == scores[index] else s for s in scores]
        return float(softmax(nudged)[index] - softmax(scores)[index])

# nudges the caller's list
- exercise: sampling/belief-shift
  language: python
  right: false
  mistake: changes-argument
  source: |-
    from scipy.special import softmax


    def belief_shift(scores, index, nudge):
        before = softmax(scores)[index]
        scores[index] += nudge
        return float(softmax(scores)[index] - before)

- exercise: sampling/expected-loss
  language: python
  right: true
  source: |-
    import numpy as np


    def expected_loss(losses, counts):
        return np.average(losses, weights=counts)

- exercise: sampling/expected-loss
  language: python
  right: true
  source: |-
    from statistics import fmean


    def expected_loss(losses, counts):
        return fmean(losses, weights=counts)

- exercise: sampling/expected-loss
  language: python
  right: true
  source: |-
    def expected_loss(losses, counts):
        seen = sum(counts)
        return sum(loss * (count / seen) for loss, count in zip(losses, counts))

# a dict merges examples with equal losses
- exercise: sampling/expected-loss
  language: python
  right: false
  source: |-
    def expected_loss(losses, counts):
        seen = dict(zip(losses, counts))
        return sum(loss * count for loss, count in seen.items()) / sum(seen.values())

# a running mean divides by zero when the first count is 0
- exercise: sampling/expected-loss
  language: python
  right: false
  source: |-
    def expected_loss(losses, counts):
        mean, seen = 0.0, 0
        for loss, count in zip(losses, counts):
            seen += count
            mean += (loss - mean) * count / seen
        return mean

# prints with a label
- exercise: sampling/expected-loss
  language: python
  right: false
  mistake: prints-instead-of-returns
  source: |-
    import numpy as np


    def expected_loss(losses, counts):
        mean = np.dot(losses, counts) / np.sum(counts)
        print(f"Expected loss: {mean}")
