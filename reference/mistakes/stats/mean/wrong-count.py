"""The count that this divides by is off by one. Divide by the length of the list."""


def mean(xs):
    return total(xs) / (len(xs) - 1)
