"""The play of the cards, from the opening lead to the last trick."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, final

from bridgecore._errors import BridgeError
from bridgecore._rules.tricks import may_play, winner
from bridgecore._rules.violations import CardViolation, IllegalPlayError, reason
from bridgecore._values.bases import Rebuildable
from bridgecore._values.card_sets import WHOLE_DECK, CardSet, cards_in
from bridgecore._values.cards import Card
from bridgecore._values.checks import check_type
from bridgecore._values.contracts import Contract
from bridgecore._values.deals import Deal
from bridgecore._values.hands import Hand, hand_of
from bridgecore._values.seats import Seat, Side, seat_after, seat_name
from bridgecore._values.suits import Suit
from bridgecore._values.tricks import Trick, trick_of

_new: Final = object.__new__


@final
class Play(Rebuildable):
    """A deal, its contract and the cards played so far. All of them are legal."""

    __slots__ = ("_contract", "_deal", "_playable", "_trick", "_tricks", "_turn", "_unplayed")
    __match_args__ = ("deal", "contract", "cards")
    _deal: Deal
    _contract: Contract
    _tricks: tuple[Trick, ...]
    _trick: tuple[Card, ...]
    _turn: Seat
    _unplayed: CardSet
    _playable: CardSet

    def __new__(cls, deal: Deal, contract: Contract, cards: Iterable[Card] = ()) -> Play:
        """Return the play after these cards, or raise `IllegalPlayError` at the first illegal."""
        check_type("deal", deal, Deal)
        check_type("contract", contract, Contract)
        play = _new(Play)
        play._deal = deal
        play._contract = contract
        play._tricks = ()
        play._trick = ()
        play._turn = contract.opening_leader
        play._unplayed = WHOLE_DECK
        play._playable = deal._held[play._turn]
        for card in cards:
            play = play.after(card)
        return play

    @property
    def deal(self) -> Deal:
        """The hands as they were dealt."""
        return self._deal

    @property
    def contract(self) -> Contract:
        """The contract being played."""
        return self._contract

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards, in the order played."""
        return tuple(card for trick in self._tricks for card in trick.cards) + self._trick

    @property
    def turn(self) -> Seat:
        """Whose hand plays next; after the last trick, its winner."""
        return self._turn

    @property
    def is_complete(self) -> bool:
        """Whether all 52 cards have been played."""
        return not self._unplayed

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The completed tricks."""
        return self._tricks

    @property
    def current_trick(self) -> Trick:
        """The trick under way, which is empty before a lead and after the last trick."""
        return trick_of(seat_after(self._turn, -len(self._trick)), self._trick)

    def hand(self, seat: Seat) -> Hand:
        """Return the cards that a seat still holds."""
        return hand_of(self._deal[seat]._held & self._unplayed)

    def tricks_won(self, side: Side) -> int:
        """Return how many of the completed tricks a side has won."""
        return count_tricks(self._tricks, self.current_trick, side)

    def after(self, card: Card) -> Play:
        """Return the play with one more card, or raise `IllegalPlayError`."""
        if type(card) is not Card or not card._alone & self._playable:
            raise refusal(self, card, self._turn, card_violation(self, card))
        play = _new(Play)
        play._deal = deal = self._deal
        play._contract = contract = self._contract
        play._unplayed = unplayed = self._unplayed - card._alone
        trick = self._trick + (card,)
        turn = self._turn.left
        if len(trick) < 4:
            play._tricks = self._tricks
        else:  # The turn has come round to the leader.
            play._tricks = self._tricks + (trick_of(turn, trick),)
            turn = winner(turn, trick, contract.bid.strain.trumps)
            trick = ()
        play._trick = trick
        play._turn = turn
        play._playable = may_play(deal._held[turn] & unplayed, trick)
        return play

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))


def count_tricks(tricks: tuple[Trick, ...], current: Trick, side: Side) -> int:
    """Return a side's tricks. The winner of each is the leader to the next."""
    check_type("side", side, Side)
    return sum(trick.leader.side is side for trick in (*tricks, current)[1:])


def actor(play: Play) -> Seat:
    """Return who chooses the next card: declarer plays dummy's hand too (Law 41)."""
    return play.contract.declarer if play.turn is play.contract.dummy else play.turn


def refusal(play: Play, card: Card, seat: Seat, broken: CardViolation | None) -> IllegalPlayError:
    """Return the error for a card that a seat may not play."""
    assert broken
    lead = play._trick[0] if play._trick else None
    why = reason(broken, actor=seat_name(actor(play)), lead=lead)
    return IllegalPlayError(card, seat, len(play.cards), broken, why)


def legal_cards(play: Play) -> tuple[Card, ...]:
    """Return the cards that the hand on turn may play, lowest first."""
    return cards_in(play._playable)


def card_violation(play: Play, card: Card) -> CardViolation | None:
    """Return why the hand on turn may not play the card, or `None` if it is legal."""
    check_type("a card", card, Card)
    if card._alone & play._playable:
        return None
    if play.is_complete:
        return CardViolation.PLAY_OVER
    return CardViolation.REVOKE if card in play.hand(play.turn) else CardViolation.NOT_HELD


def designated_card(play: Play, suit: Suit, /) -> Card:
    """Return the card that dummy plays when declarer names only a suit: its lowest (Law 46B).

    It raises `BridgeError` unless it is dummy's turn, dummy has the suit, and the card is legal.
    """
    check_type("suit", suit, Suit)
    dummy = play.contract.dummy
    if play.turn is not dummy:
        raise BridgeError("a suit alone names a card only at dummy's turn (Law 46)")
    holding = play.hand(dummy).holding(suit)
    if not holding:
        raise BridgeError(f"dummy has no {suit.name.lower()} (Law 46)")
    card = Card(suit, holding[-1])
    if broken := card_violation(play, card):
        raise refusal(play, card, dummy, broken)
    return card
