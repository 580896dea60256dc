"""This gives a value from the list. Return its position instead, counting from 0."""


def most_surprising(probs):
    return max(surprises(probs))
