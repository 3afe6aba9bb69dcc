"""The generator of java.util.Random, so that one seed gives one game in both languages."""

_MULTIPLIER = 0x5DEECE66D
_INCREMENT = 0xB
_STATE_MASK = (1 << 48) - 1
_INT_LIMIT = 1 << 31


class JavaRandom:
    def __init__(self, seed: int) -> None:
        self._state = (seed ^ _MULTIPLIER) & _STATE_MASK

    def next_int(self, bound: int) -> int:
        """What `nextInt(bound)` returns."""
        if not 0 < bound < _INT_LIMIT:
            raise ValueError("bound must be a positive int")
        bits = self._next_31_bits()
        if bound & (bound - 1) == 0:
            return bound * bits >> 31
        # Values in the last, incomplete run of `bound` would favour low results.
        while bits - bits % bound + bound > _INT_LIMIT:
            bits = self._next_31_bits()
        return bits % bound

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.next_int(high - low + 1)

    def _next_31_bits(self) -> int:
        self._state = (self._state * _MULTIPLIER + _INCREMENT) & _STATE_MASK
        return self._state >> 17
