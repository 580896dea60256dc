def find_temperature(scores, target):
    return None
