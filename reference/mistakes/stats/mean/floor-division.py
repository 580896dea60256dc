"""The fraction is dropped from the result. Divide with a plain `/`, and keep all that it gives."""


def mean(xs):
    return total(xs) // len(xs)
