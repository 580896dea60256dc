"""This gives only the last number. Add each number to the running total instead of replacing it, and set
the total to 0 before the loop, not inside it."""


def total(xs):
    return xs[-1]
