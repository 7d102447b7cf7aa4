"""The base of what is only read out, and is never stored."""


class Worded:
    """Takes a format spec as its text does. Unlike a `Printable`, it has no data for JSON."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)
