def pick(probs, u):
    return next((position for position, prob in enumerate(probs) if prob > u), None)
