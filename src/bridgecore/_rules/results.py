"""The result of the play: tricks, claims and honours."""

from __future__ import annotations

from typing import Final, SupportsIndex

from bridgecore._basics.cards import Card, Rank
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import SEATS
from bridgecore._basics.suits import Strain, Suit
from bridgecore._errors import BridgeError, IncompleteError
from bridgecore._rules.play import Play
from bridgecore._values.deals import Deal
from bridgecore._values.results import (
    ALL_HONOURS,
    FOUR_HONOURS,
    TRICKS_IN_A_DEAL,
    Honours,
    Result,
    declarers_tricks,
)

_HONOUR_RANKS: Final = (Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK, Rank.TEN)
_HONOURS: Final = {suit.strain: [Card(suit, rank) for rank in _HONOUR_RANKS] for suit in Suit} | {
    Strain.NOTRUMP: [Card(suit, Rank.ACE) for suit in Suit]
}


def find_honours(deal: Deal, strain: Strain) -> Honours | None:
    """Return the honours that any one hand holds.

    They are 150 for the top five trumps, or for all the aces at no trumps, and 100 for four of the
    top five trumps.

    >>> from bridgecore import Deal, Strain, find_honours
    >>> deal = Deal.parse("N:AKQJ.432.432.432 T98.AKQJ.765.765 765.T98.AKQJ.T98 432.765.T98.AKQJ")
    >>> print(find_honours(deal, Strain.HEARTS))
    honours EW 100
    """
    check_type("deal", deal, Deal)
    check_type("strain", strain, Strain)
    honours = _HONOURS[strain]
    for seat in SEATS:
        hand = deal[seat]
        held = sum(card in hand for card in honours)
        if held >= 4:
            return Honours(seat.side, ALL_HONOURS if held == len(honours) else FOUR_HONOURS)
    return None


def final_result(play: Play) -> Result:
    """Return the result, with honours. It raises `IncompleteError` before the last card.

    >>> from bridgecore import DECK, Contract, Play, Seat, deal_pack, final_result, legal_cards
    >>> play = Play(deal_pack(DECK, Seat.WEST), Contract.parse("1NT by N"))
    >>> while not play.is_complete:
    ...     play = play.after(legal_cards(play)[0])
    >>> final_result(play).tricks_taken == play.tricks_won(Seat.NORTH.side)
    True
    """
    check_type("play", play, Play)
    if not play.is_complete:
        raise IncompleteError(f"the play is not over: {len(play.cards)} of 52 cards are played")
    return claimed_result(play, tricks_taken=play.tricks_won(play.contract.declarer.side))


def claimed_result(play: Play, *, tricks_taken: SupportsIndex) -> Result:
    """Return the result, with honours, if all agree on declarer's total for the deal.

    It raises `BridgeError` if the completed tricks put that total out of reach.

    >>> from bridgecore import Contract, Deal, Play, claimed_result
    >>> deal = Deal.parse("N:AKQJ.432.432.432 T98.AKQJ.765.765 765.T98.AKQJ.T98 432.765.T98.AKQJ")
    >>> print(claimed_result(Play(deal, Contract.parse("2S by N")), tricks_taken=8))
    2S by N = honours NS 100
    """
    check_type("play", play, Play)
    contract = play.contract
    won = play.tricks_won(contract.declarer.side)
    claimed = claim_within_reach(tricks_taken, won=won, played=len(play.tricks))
    return Result(contract, tricks_taken=claimed, honours=find_honours(play.deal, contract.strain))


def claim_within_reach(tricks_taken: SupportsIndex, *, won: int, played: int) -> int:
    """Return declarer's total, unless it cannot follow from having `won` of the tricks `played`."""
    claimed = declarers_tricks(tricks_taken)
    left = TRICKS_IN_A_DEAL - played
    if not won <= claimed <= won + left:
        raise BridgeError(
            f"declarer cannot finish with {claimed} tricks,"
            f" having won {won} with {left} still to play"
        )
    return claimed
