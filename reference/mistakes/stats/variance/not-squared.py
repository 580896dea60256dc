"""The distances from the mean aren't squared. Square each one before you average them."""


def variance(xs):
    return mean([abs(x - mean(xs)) for x in xs])
