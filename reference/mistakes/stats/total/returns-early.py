"""This gives only the first number. Check that `return` comes after the loop, not inside it."""


def total(xs):
    return xs[0]
