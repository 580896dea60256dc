"""That is the total loss. Divide it by the total of the counts."""


def expected_loss(losses, counts):
    return sum(loss * count for loss, count in zip(losses, counts, strict=True))
