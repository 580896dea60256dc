def choose(logits, temperature, u):
    if temperature == 0:
        return 0
    return pick(_softmax([logit / temperature for logit in logits]), u)
