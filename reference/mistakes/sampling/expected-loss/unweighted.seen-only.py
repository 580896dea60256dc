def expected_loss(losses, counts):
    seen = [loss for loss, count in zip(losses, counts, strict=True) if count]
    return sum(seen) / len(seen)
