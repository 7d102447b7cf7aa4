"""The tricks that an established revoke costs (Law 64)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, SupportsIndex, final

import attrs

from bridgecore._basics.bases import Printable
from bridgecore._basics.checks import check_type, in_range
from bridgecore._basics.seats import SEATS, Seat, Side
from bridgecore._errors import BridgeError, IncompleteError
from bridgecore._rules.results import claim_within_reach, find_honours
from bridgecore._values.deals import deal_of
from bridgecore._values.results import TRICKS_IN_A_DEAL, Honours, Result
from bridgecore.rulings._as_played import AsPlayed, Irregularity, Playing

_TWELFTH: Final = 11  # Tricks count from 0.
_BECAUSE: Final = {
    "64A1": "the hand that revoked won that trick",
    "64A2": "another hand won that trick; the offenders won it or a later one",
    "64B1": "the offenders won neither that trick nor a later one",
    "64B2": "the same player had already revoked in that suit",
    "64B3": "it was dummy's hand that revoked",
    "64B6": "it was at trick 12",
    "64B7": "both sides revoked",
}


@final
@attrs.frozen
class Transfer(Printable):
    """The `tricks`, 0, 1 or 2, that one `revoke` gives to the other side under a `clause`."""

    revoke: Irregularity
    tricks: int
    clause: str

    def __str__(self) -> str:
        moved = ("No trick is", "One trick is", "Two tricks are")[self.tricks]
        lines = [
            f"{self.revoke}. {moved} transferred.",
            f"Law {self.clause}: {_BECAUSE[self.clause]}.",
        ]
        if not self.tricks and self.clause.startswith("64A"):
            lines.append("Every trick that could move has gone for an earlier revoke.")
        if self.revoke.index // 4 == _TWELFTH:
            lines.append("If the hands are not yet put away, it is corrected instead (Law 62D).")
        return "\n  ".join(lines)


@final
@attrs.frozen
class RevokeRuling(Printable):
    """The result `at_table`, the `result` after the `transfers`, and one of those for each revoke.

    Both have any honours, if every hand is known. The director may yet replace the transfers with
    an adjusted score (Law 64C).
    """

    at_table: Result
    result: Result
    transfers: tuple[Transfer, ...]

    def __str__(self) -> str:
        if not self.transfers:
            return f"No revoke was found. The result is {self.result}."
        return "\n".join(
            [
                f"At the table the result was {self.at_table}.",
                *map(str, self.transfers),
                f"The result is {self.result}.",
                "The director may yet adjust it, to make good any damage (Law 64C).",
            ]
        )


def tricks_for_revoke(offender: Seat, *, won_by: Seat, later_tricks: SupportsIndex) -> int:
    """Return how many tricks an established revoke costs, from the facts alone (Law 64A).

    `won_by` is the hand that won the revoke trick, and `later_tricks` is how many the offender's
    side won after it. These facts cannot show that a revoke is exempt, as dummy's is:
    `revoke_ruling` does. It raises `BridgeError` unless `later_tricks` is from 0 to 12.

    >>> from bridgecore import Seat
    >>> from bridgecore.rulings import tricks_for_revoke
    >>> tricks_for_revoke(Seat.WEST, won_by=Seat.WEST, later_tricks=3)
    2
    """
    check_type("offender", offender, Seat)
    check_type("won_by", won_by, Seat)
    later = in_range("later_tricks", later_tricks, 0, TRICKS_IN_A_DEAL - 1)
    won_from_then_on = later + (won_by.side is offender.side)
    return min(2 if won_by is offender else 1, won_from_then_on)


def revoke_ruling(
    as_played: AsPlayed, *, tricks_taken: SupportsIndex | None = None
) -> RevokeRuling:
    """Return the result of a deal before and after the tricks for its revokes are transferred.

    `tricks_taken` is declarer's total under an agreed claim, before any transfer. It raises
    `IncompleteError` if the deal is unfinished and there is no claim, and `BridgeError` if it was
    passed out, the claim is out of reach, or a revoke is in a trick that the claim cut short.
    """
    check_type("as_played", as_played, AsPlayed)
    playing = as_played._playing
    if playing is None:
        if as_played.is_complete:
            raise BridgeError("the deal was passed out, so nobody revoked")
        raise IncompleteError("the auction is not over")
    contract, declarers = playing.contract, playing.contract.declarer.side
    won, played = as_played.tricks_won(declarers), len(playing.tricks)
    if tricks_taken is None and not as_played.is_complete:
        raise IncompleteError("the play is not over: finish it, or give a claim as tricks_taken")
    taken = claim_within_reach(
        won if tricks_taken is None else tricks_taken, won=won, played=played
    )

    # Claimed tricks all come after every revoke, so their order does not matter.
    sides = [seat.side for seat in playing.winners()] + [declarers] * (taken - won)
    sides += [declarers.opponents] * (TRICKS_IN_A_DEAL - len(sides))
    transfers = tuple(_transfers(playing, sides))
    gained = sum(
        -each.tricks if each.revoke.seat.side is declarers else each.tricks for each in transfers
    )
    at_table = Result(contract, tricks_taken=taken, honours=_honours(playing))
    return RevokeRuling(at_table, attrs.evolve(at_table, tricks_taken=taken + gained), transfers)


def _honours(playing: Playing) -> Honours | None:
    """Return any honours, if the deal is known or all its cards have been seen."""
    if playing.unplayed and not playing.known.deal:
        return None
    return find_honours(deal_of(*map(playing.cards_of, SEATS)), playing.contract.strain)


def _transfers(playing: Playing, sides: list[Side]) -> Iterator[Transfer]:
    """Yield what each revoke costs. `sides` has the side that took each of the 13 tricks."""
    revokes, winners = list(playing.revokes()), playing.winners()
    both_sides_revoked = len({revoke.seat.side for revoke in revokes}) > 1
    not_followed = set()
    moved: list[int] = []
    for revoke in revokes:
        seat, trick = revoke.seat, revoke.index // 4
        if trick == len(winners):
            raise BridgeError(
                f"{revoke}: the claim cut that trick short, so the director must rule"
            )
        theirs = [at for at in range(trick, TRICKS_IN_A_DEAL) if sides[at] is seat.side]
        later = sides[trick + 1 :].count(seat.side)
        owed = tricks_for_revoke(seat, won_by=winners[trick], later_tricks=later)
        failure = seat, playing.tricks[trick].suit_led
        exemptions = {
            "64B1": not owed,
            "64B2": failure in not_followed,
            "64B3": seat is playing.contract.dummy,
            "64B6": trick == _TWELFTH,
            "64B7": both_sides_revoked,
        }
        not_followed.add(failure)
        if exemption := next((clause for clause, fits in exemptions.items() if fits), None):
            yield Transfer(revoke, 0, exemption)
        else:
            # No trick moves twice. Paying with the earliest leaves the most for a later revoke.
            paid = [at for at in theirs if at not in moved][:owed]
            moved += paid
            yield Transfer(revoke, len(paid), "64A1" if winners[trick] is seat else "64A2")
