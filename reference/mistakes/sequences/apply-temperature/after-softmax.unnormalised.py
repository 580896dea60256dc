def apply_temperature(logits, temperature):
    return [p / temperature for p in _softmax(logits)]
