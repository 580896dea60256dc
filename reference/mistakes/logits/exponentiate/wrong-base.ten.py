def exponentiate(scores):
    return [10**score for score in scores]
