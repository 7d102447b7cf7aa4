"""Which types have data, and of which kind.

A value is its text form. A state is an object of its constructor's arguments, whose annotations
say what each holds. What is worked out has a report, which is never read back.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, TypeAlias

import attrs

from bridgecore._basics.bases import Named
from bridgecore._basics.calls import CALL_TYPES, Bid, Doubling, parse_call
from bridgecore._basics.cards import Card, Rank
from bridgecore._basics.seats import Seat, Side, Vulnerability
from bridgecore._basics.suits import Strain, Suit
from bridgecore._errors import BridgeError
from bridgecore._rules.auction import Auction
from bridgecore._rules.play import Play, Position
from bridgecore._rules.table import Table
from bridgecore._rules.view import View
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.scale import ScoringRules
from bridgecore._scoring.sheet import DealScore, ScoreSheet
from bridgecore._values.contracts import Contract, PassedOut
from bridgecore._values.deals import Deal, Layout
from bridgecore._values.hands import Hand
from bridgecore._values.results import Honours, Result, parse_outcome
from bridgecore._values.tricks import Trick
from bridgecore.analysis import Makeable, Par
from bridgecore.data._reports import (
    costly_card_report,
    deal_score_report,
    par_report,
    ruling_report,
    sheet_report,
)
from bridgecore.dealing import HandType
from bridgecore.rulings import AsPlayed, Ruling
from bridgecore.solver import CostlyCard

Value: TypeAlias = (
    Named
    | Card
    | Hand
    | Deal
    | Layout
    | Trick
    | Bid
    | Contract
    | Honours
    | Result
    | Makeable
    | HandType
)
State: TypeAlias = (
    Auction | Play | Position | Table | View | AsPlayed | Rubber | Chicago | ScoringRules
)
Report: TypeAlias = DealScore | ScoreSheet | Par | CostlyCard | Ruling

# How each value's text is read. The members of a union share its reader, and so what that says of
# bad text. An enum that is not here is written only by programs.
READERS: Final[dict[type, Callable[[str], object]]] = {
    **{kind: kind.parse for kind in (Seat, Side, Vulnerability, Suit, Strain, Rank, Doubling)},
    **{kind: kind.parse for kind in (Card, Hand, Deal, Layout, Trick, Contract, Honours)},
    **{kind: kind.parse for kind in (Makeable, HandType)},
    **dict.fromkeys(CALL_TYPES, parse_call),
    **dict.fromkeys((Result, PassedOut), parse_outcome),
}

REPORTS: Final[dict[type, Callable[[Any], object]]] = {
    DealScore: deal_score_report,
    ScoreSheet: sheet_report,
    Par: par_report,
    CostlyCard: costly_card_report,
    Ruling: ruling_report,
}


def replayed(said: View) -> View:
    """Return the view that its moves give. Its constructor, unlike a state's, checks nothing."""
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
