"""This counts every example once. Weight each loss by how often it was seen."""


def expected_loss(losses, counts):
    return sum(losses) / len(losses)
