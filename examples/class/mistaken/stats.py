import math


def total(xs):
    return math.fsum(xs)


def mean(xs):
    return total(xs) / len(xs)


def variance(xs):
    m = mean(xs)
    return total([(x - m) ** 2 for x in xs]) / (len(xs) - 1)


def std(xs):
    return math.sqrt(variance(xs))


def standardize(xs):
    m, s = mean(xs), std(xs)
    return [(x - m) / s if s else 0.0 for x in xs]


def softmax(logits):
    weights = [math.exp(x) for x in logits]
    return [w / total(weights) for w in weights]


def entropy(probs):
    return -sum(p * math.log(p) for p in probs if p > 0)


def cross_entropy(probs, correct_index):
    p = probs[correct_index]
    return -math.log(p) if p > 0 else math.inf


def expected_value(values, probs):
    return sum(v * p for v, p in zip(values, probs))
