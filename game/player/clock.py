"""Time of day, and time spent thinking."""

from time import monotonic, time_ns


def now() -> int:
    """Milliseconds since 1970."""
    return time_ns() // 1_000_000


class Stopwatch:
    def __init__(self, seconds: float) -> None:
        self._banked = seconds
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._banked + (0 if self._since is None else monotonic() - self._since)

    @property
    def is_running(self) -> bool:
        return self._since is not None

    def run(self, running: bool) -> None:
        self._banked = self.seconds
        self._since = monotonic() if running else None
