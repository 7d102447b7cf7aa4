"""Weighted choice in whole numbers, so that no rounding favours anything."""

from bisect import bisect
from collections.abc import Iterable
from random import Random
from typing import Generic, TypeVar

_T = TypeVar("_T")


class Lottery(Generic[_T]):
    """Entrants that each hold a run of tickets. The tickets are numbered from 0, in order."""

    __slots__ = ("_bits", "_entrants", "_firsts", "tickets")

    def __init__(self, entries: Iterable[tuple[_T, int]]) -> None:
        self._entrants: list[_T] = []
        self._firsts: list[int] = []
        self.tickets = 0
        for entrant, tickets in entries:
            if tickets:
                self._entrants.append(entrant)
                self._firsts.append(self.tickets)
                self.tickets += tickets
        self._bits = self.tickets.bit_length()

    def draw(self, rng: Random) -> tuple[_T, int]:
        """Return who holds a random ticket, and which of their own tickets it is."""
        ticket = rng.getrandbits(self._bits)  # Quicker than `randrange`, when it is in range.
        if ticket >= self.tickets:
            ticket = rng.randrange(self.tickets)
        place = bisect(self._firsts, ticket) - 1
        return self._entrants[place], ticket - self._firsts[place]
