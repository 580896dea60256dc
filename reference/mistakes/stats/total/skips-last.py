"""The last number is left out. Check where your loop stops."""


def total(xs):
    return sum(xs[:-1])
