"""This is the variance. Take its square root."""


def std(xs):
    return variance(xs)
