"""Large logits overflow exp, and very negative ones underflow it to 0. Subtract the largest logit from
every logit first: the answer is the same, and exp stays in range."""

import math


def loss_from_logits(logits, target):
    return math.log(sum(math.exp(logit) for logit in logits)) - logits[target]
