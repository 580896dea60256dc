"""At temperature 0, a tie between top logits goes to a later position here. Return the first of them,
whatever u is."""


def choose(logits, temperature, u):
    if temperature == 0:
        return max(range(len(logits)), key=lambda position: (logits[position], position))
    return pick(_softmax([logit / temperature for logit in logits]), u)
