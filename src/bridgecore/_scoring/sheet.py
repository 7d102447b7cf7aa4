"""The figures on a score sheet, and their sums. Only the scoring functions make them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import final

import attrs

from bridgecore._basics.bases import HasData, HasPicture, Named
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import Side, Vulnerability
from bridgecore._values.results import Outcome


@final
class EntryKind(Named):
    """What a figure is for. Entries come in this order."""

    TRICKS = "tricks"
    OVERTRICKS = "overtricks"
    UNDERTRICKS = "undertricks"
    INSULT = "insult"
    SLAM = "slam"
    HONOURS = "honours"
    GAME_BONUS = "game bonus"
    PART_SCORE_BONUS = "part-score bonus"
    RUBBER_BONUS = "rubber bonus"


@final
@attrs.frozen
class Entry:
    """One figure on the sheet: the `side` that scores, the `kind` of score and its `points`."""

    side: Side
    kind: EntryKind
    points: int

    @property
    def is_below_line(self) -> bool:
        """Whether it counts toward game, as only tricks bid and made do."""
        return self.kind is EntryKind.TRICKS


class _Sums(HasData, ABC):
    __slots__ = ()

    @abstractmethod
    def _every_entry(self) -> Iterable[Entry]: ...

    def _entries_of(self, side: Side) -> Iterable[Entry]:
        check_type("side", side, Side)
        return (entry for entry in self._every_entry() if entry.side is side)

    def above(self, side: Side) -> int:
        """Return a side's points above the line."""
        return sum(entry.points for entry in self._entries_of(side) if not entry.is_below_line)

    def below(self, side: Side) -> int:
        """Return a side's points below the line."""
        return sum(entry.points for entry in self._entries_of(side) if entry.is_below_line)

    def total(self, side: Side) -> int:
        """Return all of a side's points."""
        return sum(entry.points for entry in self._entries_of(side))

    def net(self, side: Side) -> int:
        """Return a side's total less its opponents'."""
        return self.total(side) - self.total(side.opponents)


@final
@attrs.frozen
class DealScore(_Sums):
    """The `entries` that one deal earns. An item worth nothing is left out."""

    entries: tuple[Entry, ...]

    def _every_entry(self) -> Iterable[Entry]:
        return self.entries


@final
@attrs.frozen
class SheetRow:
    """One deal on a sheet: its `outcome`, `vulnerability`, `score` and any `game_won_by`."""

    outcome: Outcome
    vulnerability: Vulnerability
    score: DealScore
    game_won_by: Side | None


@final
@attrs.frozen
class ScoreSheet(_Sums, HasPicture):
    """A rubber or a Chicago: its `rows`, the `bonuses` for the whole, and whether it `is_final`."""

    rows: tuple[SheetRow, ...]
    bonuses: tuple[Entry, ...]
    is_final: bool

    @property
    def winner(self) -> Side | None:
        """The side with more points, whoever won the games; `None` on a tie or until final."""
        lead = self.net(Side.NS)
        if not self.is_final or lead == 0:
            return None
        return Side.NS if lead > 0 else Side.EW

    def _every_entry(self) -> Iterable[Entry]:
        for row in self.rows:
            yield from row.score.entries
        yield from self.bonuses
