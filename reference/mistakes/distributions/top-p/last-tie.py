"""Among equal entries this keeps the last. Keep the lowest position first: reversing an ascending sort also
reverses the ties."""


def _ranking(probs):
    return sorted(range(len(probs)), key=lambda position: probs[position])[::-1]
