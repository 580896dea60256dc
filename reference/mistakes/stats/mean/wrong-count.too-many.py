def mean(xs):
    return total(xs) / (len(xs) + 1)
