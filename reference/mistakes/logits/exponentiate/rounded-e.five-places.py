def exponentiate(scores):
    return [2.71828**score for score in scores]
