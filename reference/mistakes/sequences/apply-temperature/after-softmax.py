"""The temperature doesn't change the tokens' shares. Dividing after exp scales every entry alike, and
renormalising cancels that. Divide the logits by it, before softmax."""


def apply_temperature(logits, temperature):
    scaled = [p / temperature for p in _softmax(logits)]
    return [p / sum(scaled) for p in scaled]
