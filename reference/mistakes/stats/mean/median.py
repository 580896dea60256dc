"""This is the median, the middle value. The mean is the total divided by the count."""


def mean(xs):
    ordered = sorted(xs)
    return (ordered[len(xs) // 2] + ordered[(len(xs) - 1) // 2]) / 2
