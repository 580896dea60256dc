"""This divides by n - 1, which gives the sample variance, as some libraries do by default. The population
variance divides by n."""


def variance(xs):
    return total([(x - mean(xs)) ** 2 for x in xs]) / (len(xs) - 1)
