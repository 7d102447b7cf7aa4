"""The result of the play: tricks, claims and honours."""

from typing import Final

from bridgecore._errors import BridgeError, IncompleteError
from bridgecore._rules.play import Play
from bridgecore._values.cards import Card, Rank
from bridgecore._values.checks import check_type
from bridgecore._values.deals import Deal
from bridgecore._values.results import ALL_HONOURS, FOUR_HONOURS, TRICKS_IN_A_DEAL, Honours, Result
from bridgecore._values.seats import SEATS
from bridgecore._values.suits import Strain, Suit

_HONOUR_RANKS: Final = (Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK, Rank.TEN)
_HONOURS: Final = {suit.strain: [Card(suit, rank) for rank in _HONOUR_RANKS] for suit in Suit} | {
    Strain.NOTRUMP: [Card(suit, Rank.ACE) for suit in Suit]
}


def find_honours(deal: Deal, strain: Strain) -> Honours | None:
    """Return the honours that any one hand holds.

    They are 150 for the top five trumps, or for all the aces at no trumps, and 100 for four of
    the top five trumps.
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
    """Return the result, with honours. It raises `IncompleteError` before the last card."""
    if not play.is_complete:
        raise IncompleteError(f"the play is not over: {len(play.cards)} of 52 cards are played")
    return claimed_result(play, tricks_taken=play.tricks_won(play.contract.declarer.side))


def claimed_result(play: Play, *, tricks_taken: int) -> Result:
    """Return the result, with honours, if all agree on declarer's total for the deal.

    It raises `BridgeError` if the completed tricks put that total out of reach.
    """
    contract = play.contract
    honours = find_honours(play.deal, contract.strain)
    result = Result(contract, tricks_taken=tricks_taken, honours=honours)
    won = play.tricks_won(contract.declarer.side)
    left = TRICKS_IN_A_DEAL - len(play.tricks)
    if not won <= tricks_taken <= won + left:
        raise BridgeError(
            f"declarer cannot finish with {tricks_taken} tricks,"
            f" having won {won} with {left} still to play"
        )
    return result
