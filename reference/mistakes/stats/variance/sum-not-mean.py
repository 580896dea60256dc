"""This is the total of the squared distances. Divide it by how many numbers there are."""


def variance(xs):
    return total([(x - mean(xs)) ** 2 for x in xs])
