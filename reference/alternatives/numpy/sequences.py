import numpy as np


def sequence_log_prob(conditionals):
    with np.errstate(divide="ignore"):
        return np.log(conditionals).sum()


def mean_nll(conditionals):
    return -np.log(conditionals).mean()


def apply_temperature(logits, temperature):
    scaled = np.array(logits) / temperature
    return np.exp(scaled - np.logaddexp.reduce(scaled))


def masked_softmax(logits, allowed):
    masked = np.where(allowed, logits, -1e9).astype(np.float32)
    weights = np.exp(masked - masked.max())
    return weights / weights.sum()


def posterior(prior, sensitivity, false_positive_rate):
    joint = np.array([prior, 1 - prior]) * [sensitivity, false_positive_rate]
    return joint[0] / joint.sum()
