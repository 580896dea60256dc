def softmax(logits):
    shifted = [logit - max(logits) for logit in logits]
    return [logit / sum(shifted) for logit in shifted]
