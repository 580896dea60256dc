"""The function calls itself without end. In Python, a function that you name `sum` hides the built-in one,
so `sum(xs)` inside it is your own. Add the numbers up in a loop."""


def total(xs):
    return total(xs)
