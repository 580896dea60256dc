"""This is the total. Divide it by how many numbers there are."""


def mean(xs):
    return total(xs)
