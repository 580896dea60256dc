"""Only the mean is divided by the standard deviation. Subtract first, in brackets, and then divide."""


def standardize(xs):
    centre, spread = mean(xs), std(xs)
    return [x - centre / spread if spread else 0.0 for x in xs]
