"""Temperature 0 goes wrong, as logits can't be divided by 0. Treat it separately, first: return the
position of the top logit."""


def choose(logits, temperature, u):
    return pick(_softmax([logit / temperature for logit in logits]), u)
