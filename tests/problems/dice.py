"""Random choices that are the same in every version of Python, which `random` does not promise."""


class Dice:
    """A 64-bit linear congruential generator, of which only the high bits are used."""

    def __init__(self, seed):
        self.state = seed

    def between(self, low, high):
        """A whole number from `low` to `high`, both included."""
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return low + (self.state >> 33) % (high - low + 1)

    def pick(self, items):
        return items[self.between(0, len(items) - 1)]

    def picks(self, items, count):
        """`count` of the items, where one may come again."""
        return [self.pick(items) for _ in range(count)]

    def sample(self, items, count):
        """`count` of the items, each at most once."""
        rest = list(items)
        return [rest.pop(self.between(0, len(rest) - 1)) for _ in range(count)]

    def shuffled(self, items):
        return self.sample(items, len(items))
