"""A duplicate board: its dealer, its vulnerability and its score (Laws 2 and 77)."""

from __future__ import annotations

from typing import Final, SupportsIndex

from bridgecore._basics.checks import in_range
from bridgecore._basics.seats import Seat, Side, Vulnerability, seat_after
from bridgecore._scoring.deal import check_deal, score_duplicate_deal
from bridgecore._scoring.scale import THE_LAWS, ScoringRules
from bridgecore._values.contracts import CONTRACTS, Contract
from bridgecore._values.results import TRICKS_IN_A_DEAL, Outcome, Result

_VULNERABILITIES: Final = tuple(Vulnerability)


def _boards_before(number: SupportsIndex) -> int:
    return in_range("a board's number", number, 1) - 1


def board_dealer(number: SupportsIndex) -> Seat:
    """Return who deals a board: North the first, and so on clockwise.

    It raises `BridgeError` for a number below 1.
    """
    return seat_after(Seat.NORTH, _boards_before(number))


def board_vulnerability(number: SupportsIndex) -> Vulnerability:
    """Return who is vulnerable on a board. The pattern repeats every 16 boards.

    It raises `BridgeError` for a number below 1.
    """
    rounds, place = divmod(_boards_before(number), 4)
    return _VULNERABILITIES[(rounds + place) % 4]  # Each round of four starts one further on.


def tabulate_scores() -> dict[Contract, dict[Vulnerability, tuple[int, ...]]]:
    """Return declarer's score under the Laws for every contract, vulnerability and trick count."""
    table = {}
    for contracts in CONTRACTS.values():
        results = [
            Result(contracts[Seat.NORTH], tricks_taken=tricks)
            for tricks in range(TRICKS_IN_A_DEAL + 1)
        ]
        if_not, if_vulnerable = (
            tuple(score_duplicate_deal(result, which, THE_LAWS).net(Side.NS) for result in results)
            for which in (Vulnerability.NONE, Vulnerability.BOTH)
        )
        for declarer, contract in contracts.items():
            table[contract] = {
                which: if_vulnerable if declarer.side in which else if_not
                for which in _VULNERABILITIES
            }
    return table


_DECLARERS_SCORE: Final = tabulate_scores()


def duplicate_score(
    outcome: Outcome, vulnerability: Vulnerability, side: Side, *, rules: ScoringRules = THE_LAWS
) -> int:
    """Return a side's score on a board: negative if its opponents score. Honours never count.

    >>> from bridgecore import Result, Side, Vulnerability
    >>> from bridgecore.duplicate import duplicate_score
    >>> duplicate_score(Result.parse("4S by N ="), Vulnerability.BOTH, Side.EW)
    -620
    """
    if type(outcome) is Result and type(vulnerability) is Vulnerability and rules is THE_LAWS:
        contract = outcome.contract
        score = _DECLARERS_SCORE[contract][vulnerability][outcome.tricks_taken]
        declarers = contract.declarer.side
        if side is declarers:
            return score
        if side is declarers.opponents:
            return -score
    check_deal(outcome, vulnerability, rules)
    return score_duplicate_deal(outcome, vulnerability, rules).net(side)
