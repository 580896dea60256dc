"""This divides by the variance. Divide by its square root, the standard deviation."""


def standardize(xs):
    centre, spread = mean(xs), variance(xs)
    return [(x - centre) / spread if spread else 0.0 for x in xs]
