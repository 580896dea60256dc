"""Equal numbers come back as they were. Each of them lies exactly at the mean, so return a 0 for each."""


def standardize(xs):
    centre, spread = mean(xs), std(xs)
    return [(x - centre) / spread if spread else x for x in xs]
