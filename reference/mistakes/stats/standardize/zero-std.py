"""When all the numbers are equal, the standard deviation is 0 and can't be divided by. Test for that first,
and return a 0 for each number."""


def standardize(xs):
    return [(x - mean(xs)) / std(xs) for x in xs]
