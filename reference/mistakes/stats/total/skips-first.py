"""The first number is left out. Positions count from 0."""


def total(xs):
    return sum(xs[1:])
