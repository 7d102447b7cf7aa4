"""The play of a deal, from the opening lead to the last trick."""

from __future__ import annotations

from collections.abc import Iterable
from typing import final

from bridgecore._rules.card_play import CardPlay, Start, violation
from bridgecore._rules.position import Position
from bridgecore._rules.violations import CardViolation
from bridgecore._values.card_sets import cards_in
from bridgecore._values.cards import Card
from bridgecore._values.checks import check_type
from bridgecore._values.contracts import Contract
from bridgecore._values.deals import Deal
from bridgecore._values.hands import Hand
from bridgecore._values.layouts import Layout
from bridgecore._values.seats import SEATS


@final
class Play(CardPlay[tuple[Deal, Contract]]):
    """A deal, its contract and the cards played so far. All of them are legal.

    >>> from bridgecore import Card, Contract, Deal, Play
    >>> deal = Deal.parse("N:AKQJ.432.432.432 T98.AKQJ.765.765 765.T98.AKQJ.T98 432.765.T98.AKQJ")
    >>> play = Play(deal, Contract.parse("2S by N")).after(Card.parse("HA"))
    >>> print(play.current_trick, "and", play.turn, "is to play")
    E: HA and S is to play
    """

    __slots__ = ()
    __match_args__ = ("deal", "contract", "cards")

    def __new__(cls, deal: Deal, contract: Contract, cards: Iterable[Card] = ()) -> Play:
        """Return the play after these cards. It raises `IllegalPlayError` at the first illegal."""
        check_type("deal", deal, Deal)
        check_type("contract", contract, Contract)
        start = Start(deal._held, contract.strain.trumps, (deal, contract))
        return cls._from(start, contract.opening_leader, cards)

    @property
    def deal(self) -> Deal:
        """The hands as they were dealt."""
        return self._start.given[0]

    @property
    def contract(self) -> Contract:
        """The contract being played."""
        return self._start.given[1]

    @property
    def position(self) -> Position:
        """The cards left, from the start of the trick under way."""
        trick = self.current_trick
        hands = {seat: self.hand(seat) for seat in SEATS}
        hands |= {seat: Hand((*hands[seat], card)) for seat, card in trick.plays}
        return Position(Layout(*hands.values()), self.contract.strain, trick.leader, trick.cards)


def legal_cards(play: Play | Position) -> tuple[Card, ...]:
    """Return the cards that the hand on turn may play, lowest first.

    It raises nothing but `TypeError`.

    >>> from bridgecore import Card, Layout, Position, Seat, Strain, legal_cards
    >>> position = Position(Layout.parse("N:AQ... 4.4.. 2.2.. KJ..."), Strain.HEARTS, Seat.NORTH)
    >>> print(*legal_cards(position.after(Card.parse("SA"))))
    S4
    """
    if type(play) is not Play and type(play) is not Position:
        check_type("play", play, Play, Position)
    return cards_in(play._playable or play._work_out_playable())


def card_violation(play: Play | Position, card: Card) -> CardViolation | None:
    """Return why the hand on turn may not play the card, or `None` if it is legal.

    It raises nothing but `TypeError`.

    >>> from bridgecore import Card, Layout, Position, Seat, Strain, card_violation
    >>> position = Position(Layout.parse("N:AQ... 4.4.. 2.2.. KJ..."), Strain.HEARTS, Seat.NORTH)
    >>> card_violation(position.after(Card.parse("SA")), Card.parse("H4"))
    CardViolation.REVOKE
    """
    check_type("play", play, Play, Position)
    return violation(play, card)
