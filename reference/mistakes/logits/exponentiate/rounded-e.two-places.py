def exponentiate(scores):
    return [2.72**score for score in scores]
