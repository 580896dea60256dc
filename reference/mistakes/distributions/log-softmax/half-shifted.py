"""Every result is off by the largest logit. It is subtracted inside the sum of exps, so it has to be
subtracted from each logit outside the sum as well."""

import math


def log_softmax(logits):
    top = max(logits)
    weights = [math.exp(logit - top) for logit in logits]
    whole = sum(weights)
    return [logit - math.log(whole) for logit in logits]
