def expected_value(values, probs):
    return total(values)
