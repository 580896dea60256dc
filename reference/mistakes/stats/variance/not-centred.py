"""This averages the squares of the numbers themselves. Subtract the mean from each before squaring."""


def variance(xs):
    return mean([x**2 for x in xs])
