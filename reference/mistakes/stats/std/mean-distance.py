"""This averages the plain distances from the mean. Average their squares, and take one root at the end."""


def std(xs):
    return mean([abs(x - mean(xs)) for x in xs])
