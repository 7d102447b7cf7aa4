"""What a rubber and a Chicago have in common: deals scored one after another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Self, cast

import attrs

from bridgecore._errors import BridgeError
from bridgecore._scoring.deal import check_outcome
from bridgecore._scoring.history import NO_DEALS, History
from bridgecore._scoring.scale import ScoringRules
from bridgecore._values.bases import HasData, Printable
from bridgecore._values.checks import check_type, each_of
from bridgecore._values.results import Outcome
from bridgecore._values.seats import Seat, Side
from bridgecore._values.trick_points import GAME


class Series(Printable, HasData, ABC):
    """The deals so far, and the games and part-scores that they come to."""

    __slots__ = ()
    __match_args__ = ("outcomes",)
    _history: History
    first_dealer: Seat
    rules: ScoringRules

    def __attrs_post_init__(self) -> None:
        check_type("first_dealer", self.first_dealer, Seat)
        check_type("rules", self.rules, ScoringRules)

    @classmethod
    def _checked(cls, outcomes: Iterable[Outcome]) -> History:
        if isinstance(outcomes, History):  # From `attrs.evolve`, and so checked already.
            return outcomes
        history = NO_DEALS
        for outcome in each_of("outcomes", outcomes, f"{cls.__name__}.parse"):
            history = _with_deal(history, outcome, cls._why_over(history))
        return history

    @staticmethod
    @abstractmethod
    def _why_over(history: History) -> str | None:
        """Say why no deal can follow these, if none can."""

    def _why_complete(self) -> str | None:
        return self._why_over(self._history)

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """Each deal's outcome, in order."""
        return self._history.outcomes

    @property
    def is_complete(self) -> bool:
        """Whether there are no more deals to play."""
        return self._why_complete() is not None

    @property
    @abstractmethod
    def dealer(self) -> Seat:
        """Who deals next."""

    def part_score(self, side: Side) -> int:
        """Return a side's points toward the game under way."""
        check_type("side", side, Side)
        return self._history.games.part_scores[side]

    def needed_for_game(self, side: Side) -> int:
        """Return how many more points below the line would give a side game."""
        return GAME - self.part_score(side)

    def after(self, outcome: Outcome) -> Self:
        """Return the state after one more deal. It raises `BridgeError` once complete."""
        history = _with_deal(self._history, outcome, self._why_complete())
        return attrs.evolve(self, outcomes=history)  # type: ignore[misc]  # Both forms use attrs.

    def __str__(self) -> str:
        return "; ".join(map(str, self.outcomes))

    def __repr__(self) -> str:
        fields = attrs.fields(cast("type[attrs.AttrsInstance]", type(self)))
        arguments = ", ".join(f"{field.alias}={getattr(self, field.name)!r}" for field in fields)
        return f"{type(self).__name__}({arguments})"


def _with_deal(history: History, outcome: Outcome, why_not: str | None) -> History:
    check_outcome(outcome)
    if why_not:
        raise BridgeError(f"deal {history.deals + 1}, {outcome}: {why_not}")
    return history.after(outcome)
