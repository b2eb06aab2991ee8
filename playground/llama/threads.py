"""How many threads to decode with, going by what has been fastest lately.

llama.cpp's threads wait for each other after every operation. While another program, such as a
screen share, keeps a core busy, all the cores can be five times slower than half of them.
"""

_WEIGHT = 0.3  # Of the newest time, in a running mean.
_HOPE = 0.97  # For each token, of the time that more threads last took.


class ThreadCount:
    """Settles on the number of threads that decodes fastest just now."""

    def __init__(self, most: int) -> None:
        counts = (count for count in (most, most * 3 // 4, most // 2) if count)
        self._seconds = dict.fromkeys(counts, 0.0)  # So each is tried once.
        self.best = self.next = most
        self._last = 0

    def note(self, seconds: float) -> None:
        """The time of one token on `next` threads."""
        used, known = self.next, self._seconds
        known[used] += (seconds - known[used]) * (_WEIGHT if used == self._last else 1)
        for count in known:
            known[count] *= _HOPE if count > used else 1
        self._last, self.next = used, min(known, key=known.__getitem__)
        if self.next == used:
            self.best = used
