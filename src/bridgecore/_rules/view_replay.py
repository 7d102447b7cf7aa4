"""Proving a view that came from outside, by playing its moves again."""

import attrs

from bridgecore._errors import BridgeError
from bridgecore._rules.view import View
from bridgecore._values.contracts import Contract
from bridgecore._values.hands import Hand
from bridgecore._values.seats import Seat


def replayed(said: View) -> View:
    """Return the view that these moves really give, which must be the one described."""
    plays = [play for trick in said._every_trick for play in trick.plays]

    def as_dealt(seat: Seat, hand: Hand) -> Hand:
        return Hand([*hand, *(card for player, card in plays if player is seat)])

    hand = as_dealt(said.seat, said.hand)
    view = View.start(said.seat, hand, said.auction.dealer, said.vulnerability)
    for call in said.auction.calls:
        view = view.after(call)
    dummy = None
    if isinstance(view.contract, Contract) and said.dummy_hand is not None:
        dummy = as_dealt(view.contract.dummy, said.dummy_hand)
    for _, card in plays:
        view, dummy = view.after(card, dummy=dummy), None
    if said.claimed_tricks is not None:
        view = view.after_claim(tricks_taken=said.claimed_tricks)
    for name in attrs.fields_dict(View):
        if getattr(view, name) != getattr(said, name):
            raise BridgeError(f"{name}: it does not follow from the rest of the view")
    return view
