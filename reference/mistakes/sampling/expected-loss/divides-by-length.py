"""This divides by the number of examples. Divide by how many times they were seen, which is the total of
the counts."""


def expected_loss(losses, counts):
    return sum(loss * count for loss, count in zip(losses, counts, strict=True)) / len(losses)
