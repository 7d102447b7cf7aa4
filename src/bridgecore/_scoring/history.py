"""The deals of a rubber or a Chicago so far."""

from __future__ import annotations

from functools import reduce
from typing import Final

import attrs

from bridgecore._scoring.games import Games
from bridgecore._values.results import Outcome, Result


@attrs.frozen(eq=False, repr=False)
class History:
    """Outcomes in order, and what they come to. It is equal, and pickles, as those outcomes.

    Each is linked to the one before, so that a deal costs the same however many there have been.
    """

    _latest: tuple[History, Outcome] | None
    deals: int
    played: int  # The deals that were not passed out.
    games: Games

    def after(self, outcome: Outcome) -> History:
        """Return the history with one more deal."""
        played = self.played + isinstance(outcome, Result)
        return History((self, outcome), self.deals + 1, played, self.games.after(outcome))

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """Each deal's outcome, in order."""
        latest_first = []
        history = self
        while history._latest:
            history, outcome = history._latest
            latest_first.append(outcome)
        return tuple(reversed(latest_first))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and self.outcomes == other.outcomes

    def __hash__(self) -> int:
        return hash(self.outcomes)

    def __repr__(self) -> str:
        return repr(self.outcomes)

    def __reduce__(self) -> tuple[object, ...]:
        return _history_of, (self.outcomes,)


NO_DEALS: Final = History(None, 0, 0, Games())


def _history_of(outcomes: tuple[Outcome, ...]) -> History:
    return reduce(History.after, outcomes, NO_DEALS)
