"""This divides by the number of examples. Divide by the number of sightings, which is the total of the
counts."""


def expected_loss(losses, counts):
    return sum(loss * count for loss, count in zip(losses, counts, strict=True)) / len(losses)
