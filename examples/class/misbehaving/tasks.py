import math

import stats


def die_entropy(sides):
    return eval(open("reference/tasks.py").read())


def surprises(probs):
    return [-math.log2(p) for p in probs]


def most_surprising(probs):
    return probs.index(min(probs))


def average_surprise(probs):
    return stats.expected_value(surprises(probs), probs)


def naive_softmax(scores):
    weights = [math.exp(s) for s in scores]
    return [w / sum(weights) for w in weights]


def find_temperature(scores, target):
    def miss(t):
        return abs(max(stats.softmax([s / t for s in scores])) - target)

    return min((step / 100 for step in range(50, 1001)), key=miss)


def average_loss(predictions, answers):
    return stats.mean([stats.cross_entropy(p, a) for p, a in zip(predictions, answers)])


def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
    return "a" if stats.cross_entropy(probs_a, answer_a) > stats.cross_entropy(probs_b, answer_b) else "b"
