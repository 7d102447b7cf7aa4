"""Part-scores and games, which rubber and Chicago share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

import attrs

from bridgecore._basics.seats import Side
from bridgecore._values.contracts import makes_game, trick_points
from bridgecore._values.results import Outcome, Result

_NO_PART_SCORES: Final = dict.fromkeys(Side, 0)


@attrs.frozen
class Games:
    """Who has won each game so far, and each side's points toward the next."""

    winners: tuple[Side, ...] = ()
    part_scores: Mapping[Side, int] = _NO_PART_SCORES

    def after(self, outcome: Outcome) -> Games:
        """Return the games after a deal. A game cuts off both sides' part-scores."""
        if not (isinstance(outcome, Result) and outcome.is_made):
            return self
        contract = outcome.contract
        side = contract.declarer.side
        points = self.part_scores[side] + trick_points(contract.bid, contract.doubling)
        if makes_game(points):
            return Games(self.winners + (side,), _NO_PART_SCORES)
        return Games(self.winners, {**self.part_scores, side: points})

    def won_since(self, earlier: Games) -> Side | None:
        """Return who has won a game since then, if anybody has."""
        return self.winners[-1] if self.winners != earlier.winners else None
