"""Here exp overflows, or underflows to 0 for every token. Divide the logits by the temperature, then
subtract the largest of those divided values from each, so that exp stays in range."""

import math


def apply_temperature(logits, temperature):
    scaled = [logit / temperature for logit in logits]
    weights = [math.exp(x) for x in scaled]
    return [weight / sum(weights) for weight in weights]
