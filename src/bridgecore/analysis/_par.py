"""Par: the result of an auction in which everybody knows what makes, and bids perfectly."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final, final

import attrs

from bridgecore._basics.bases import HasData, Printable
from bridgecore._basics.calls import BIDS, Bid, Doubling
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import CLOCKWISE_FROM, SEATS, Seat, Side, Vulnerability
from bridgecore._basics.suits import Strain
from bridgecore._display.pictures import call_label
from bridgecore._errors import BridgeError
from bridgecore._scoring.duplicate import duplicate_score
from bridgecore._scoring.rubber import Rubber, score_rubber
from bridgecore._values.contracts import Contract
from bridgecore._values.results import Result, margin_text
from bridgecore.analysis._makeable import Makeable

# Every score here is North-South's.
_PREFERS: Final[dict[Side, Callable[[int, int], int]]] = {Side.NS: max, Side.EW: min}


@final
@attrs.frozen
class Par(Printable, HasData):
    """North-South's `score` at par, and the `results` that reach it: none if it is passed out."""

    score: int
    results: tuple[Result, ...]

    def __str__(self) -> str:
        return f"NS {self.score}: {', '.join(map(str, self.results)) or 'passed out'}"


def par(makeable: Makeable, dealer: Seat, vulnerability: Vulnerability) -> Par:
    """Return par at duplicate.

    Each result is at the lowest level that the opponents would leave in.

    >>> from bridgecore import Seat, Vulnerability
    >>> from bridgecore.analysis import Makeable, par
    >>> makeable = Makeable.parse("NS: C6 D8 H10 S4 NT9; EW: C7 D3 H2 S9 NT3")
    >>> print(par(makeable, Seat.EAST, Vulnerability.NS))
    NS 100: 4SX by E -1, 4SX by W -1
    """
    check_type("makeable", makeable, Makeable)
    check_type("dealer", dealer, Seat)
    check_type("vulnerability", vulnerability, Vulnerability)
    score, results = _search(
        makeable, dealer, lambda result: duplicate_score(result, vulnerability, Side.NS)
    )
    return Par(score, _one_level_each(results, bid_up=lambda result: False))


def rubber_par(makeable: Makeable, rubber: Rubber) -> Par:
    """Return par for a rubber's next deal, with its part-scores, games and house rules.

    A result is worth the change in North-South's lead if the rubber were abandoned after it,
    without honours. So under the Laws a first game counts 300, and a part-score 100. A part-score
    is given at its highest level. It raises `BridgeError` if the rubber is complete.

    >>> from bridgecore import Rubber
    >>> from bridgecore.analysis import Makeable, rubber_par
    >>> makeable = Makeable.parse("NS: C6 D6 H6 S8 NT6; EW: C5 D5 H5 S4 NT5")
    >>> print(rubber_par(makeable, Rubber.parse("2H by N =")))
    NS 260: 2S by N =, 2S by S =
    """
    check_type("makeable", makeable, Makeable)
    check_type("rubber", rubber, Rubber)
    if rubber.is_complete:
        raise BridgeError("the rubber is complete, so it has no next deal")

    def lead(so_far: Rubber) -> int:
        return score_rubber(so_far.abandon()).net(Side.NS)

    def is_part_score(result: Result) -> bool:
        return result.is_made and rubber.after(result).part_score(result.contract.declarer.side) > 0

    before = lead(rubber)
    score, results = _search(
        makeable, rubber.dealer, lambda result: lead(rubber.after(result)) - before
    )
    return Par(score, _one_level_each(results, bid_up=is_part_score))


def _search(
    makeable: Makeable, dealer: Seat, score_of: Callable[[Result], int]
) -> tuple[int, list[Result]]:
    """Return the par score, and the results that reach it and would be left in, highest first."""
    best: dict[Seat, int] = {}  # The best that each seat can force by bidding higher.
    left_in = []
    for bid in reversed(BIDS):
        worth = {}
        for seat in SEATS:
            result = _played(bid, seat, makeable[seat, bid.strain])
            score = score_of(result)
            worth[seat] = _after_turns(CLOCKWISE_FROM[seat][1:], best, if_all_pass=score)
            if _is_left_in(score, seat.side.opponents, best):
                left_in.append((score, result))
        best = {seat: _after_turns([seat], best, if_all_pass=worth[seat]) for seat in SEATS}
    par_score = _after_turns(CLOCKWISE_FROM[dealer], best, if_all_pass=0)
    return par_score, [result for score, result in left_in if score == par_score]


def _played(bid: Bid, declarer: Seat, tricks: int) -> Result:
    doubling = Doubling.UNDOUBLED if tricks >= bid.tricks_needed else Doubling.DOUBLED
    return Result(Contract(bid, declarer, doubling), tricks_taken=tricks)


def _after_turns(seats: Sequence[Seat], best: Mapping[Seat, int], *, if_all_pass: int) -> int:
    """Return the score when each seat in turn may pass, or make its best higher bid."""
    score = if_all_pass
    for seat in reversed(seats):
        score = _PREFERS[seat.side](score, best.get(seat, score))
    return score


def _is_left_in(score: int, defenders: Side, best: Mapping[Seat, int]) -> bool:
    """Return whether the defenders would lose by bidding on. If it cost nothing, they would bid."""
    higher = (best[seat] for seat in defenders.seats if seat in best)
    return all(_PREFERS[defenders](score, other) != other for other in higher)


def _one_level_each(
    highest_first: Iterable[Result], bid_up: Callable[[Result], bool]
) -> tuple[Result, ...]:
    """Return each strain and declarer at its lowest level, unless players would bid it up."""
    chosen: dict[tuple[Strain, Seat], Result] = {}
    for result in highest_first:
        key = result.contract.strain, result.contract.declarer
        if key not in chosen or not bid_up(result):
            chosen[key] = result
    return tuple(sorted(chosen.values(), key=lambda result: result.contract.bid))


def par_label(par: Par) -> str:
    """Return par as a hand record prints it, partners together: `NS 100: 4♠X by EW -1`."""
    declarers: dict[tuple[str, str], str] = {}
    for result in par.results:
        contract = result.contract
        key = f"{call_label(contract.bid)}{contract.doubling}", margin_text(result)
        declarers[key] = declarers.get(key, "") + str(contract.declarer)
    labels = (f"{contract} by {by} {margin}" for (contract, margin), by in declarers.items())
    return f"NS {par.score}: {', '.join(labels) or 'passed out'}"
