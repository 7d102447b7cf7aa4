"""The play, card by card, of a whole deal or of an ending (Law 44)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Final, Generic, Self, TypeVar, final

import attrs

from bridgecore._basics.bases import HasPicture, Rebuildable
from bridgecore._basics.card_sets import CardSet, cards_in
from bridgecore._basics.cards import Card
from bridgecore._basics.checks import check_type, each_of
from bridgecore._basics.seats import SEATS, Seat, Side, seat_after, seat_name
from bridgecore._basics.suits import Strain
from bridgecore._errors import BridgeError
from bridgecore._rules.tricks import (
    card_refusal,
    count_tricks,
    fast_winner,
    may_play,
    trick_violation,
)
from bridgecore._rules.violations import CardViolation, IllegalPlayError
from bridgecore._values.contracts import Contract
from bridgecore._values.deals import Deal, Layout
from bridgecore._values.hands import Hand, hand_of
from bridgecore._values.tricks import Trick, trick_of

_Given = TypeVar("_Given", covariant=True)

_new: Final = object.__new__


@attrs.frozen
class Start(Generic[_Given]):
    """What stays the same from card to card. `given` is what the constructor was given."""

    held: Mapping[Seat, CardSet]
    strain: Strain
    given: _Given


class CardPlay(Rebuildable, HasPicture, Generic[_Given]):
    """Four hands, and the cards played from them so far."""

    __slots__ = ("_playable", "_start", "_trick", "_tricks", "_turn", "_unplayed")
    _start: Start[_Given]
    _tricks: tuple[Trick, ...]
    _trick: tuple[Card, ...]
    _turn: Seat
    _unplayed: CardSet
    _playable: CardSet  # Empty until it is asked for: most nodes of a search never are.

    @classmethod
    def _from(cls, start: Start[_Given], leader: Seat, cards: Iterable[Card]) -> Self:
        play = _new(cls)
        play._start = start
        play._tricks = ()
        play._trick = ()
        play._turn = leader
        play._unplayed = sum(start.held.values())
        play._playable = 0
        for card in each_of("cards", cards, "Card.parse"):
            play = play.after(card)
        return play

    @property
    def strain(self) -> Strain:
        """The trump suit, or no trumps."""
        return self._start.strain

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
        """Whether every card has been played."""
        return not self._unplayed

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The completed tricks."""
        return self._tricks

    @property
    def current_trick(self) -> Trick:
        """The trick under way, which is empty before a lead and after the last trick."""
        return trick_of(seat_after(self._turn, -len(self._trick)), self._trick)

    @property
    def remaining(self) -> Layout:
        """The hands now."""
        return Layout(*map(self.hand, SEATS))

    def hand(self, seat: Seat) -> Hand:
        """Return the cards that a seat still holds."""
        check_type("seat", seat, Seat)
        return hand_of(self._start.held[seat] & self._unplayed)

    def tricks_won(self, side: Side) -> int:
        """Return how many of the completed tricks a side has won."""
        return count_tricks(self._tricks, self.current_trick, side)

    def after(self, card: Card) -> Self:
        """Return the play with one more card. It raises `IllegalPlayError` if that is illegal."""
        playable = self._playable or self._work_out_playable()
        if type(card) is not Card or not card._bit & playable:
            raise refusal(self, card)
        play = _new(type(self))
        play._start = start = self._start
        play._unplayed = self._unplayed - card._bit
        trick = self._trick + (card,)
        turn = self._turn.left
        if len(trick) < 4:
            play._tricks = self._tricks
        else:  # The turn has come round to the leader.
            play._tricks = self._tricks + (trick_of(turn, trick),)
            turn = fast_winner(turn, trick, start.strain.trumps)
            trick = ()
        play._trick = trick
        play._turn = turn
        play._playable = 0
        return play

    def _work_out_playable(self) -> CardSet:
        self._playable = may_play(self._start.held[self._turn] & self._unplayed, self._trick)
        return self._playable

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))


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
        start = Start(deal._held, contract.strain, (deal, contract))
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
        return Position(Layout(*hands.values()), self.strain, trick.leader, trick.cards)


@final
class Position(CardPlay[tuple[Layout, Seat]]):
    """Four hands of one size, the strain, who leads, and the cards played since. All are legal.

    >>> from bridgecore import Card, Layout, Position, Seat, Strain
    >>> layout = Layout.parse("N:AQ... 43... 2.2.. KJ...")
    >>> position = Position(layout, Strain.NOTRUMP, Seat.SOUTH).after(Card.parse("S2"))
    >>> print(position.turn, position.remaining)
    W N:AQ... 43... .2.. KJ...
    """

    __slots__ = ()
    __match_args__ = ("layout", "strain", "leader", "cards")

    def __new__(
        cls, layout: Layout, strain: Strain, leader: Seat, cards: Iterable[Card] = ()
    ) -> Position:
        """Return the position after these cards.

        It raises `BridgeError` if a hand is unknown or of another size, and `IllegalPlayError` at
        the first illegal card.
        """
        check_type("layout", layout, Layout)
        check_type("strain", strain, Strain)
        check_type("leader", leader, Seat)
        hands = {}
        for seat in SEATS:
            if (hand := layout[seat]) is None:
                raise BridgeError(f"a position needs {seat_name(seat)}'s hand, which is unknown")
            hands[seat] = hand
        if len(set(map(len, hands.values()))) > 1:
            sizes = ", ".join(f"{seat_name(seat)} {len(hand)}" for seat, hand in hands.items())
            raise BridgeError(f"a position needs hands of one size, and these have: {sizes}")
        held = {seat: hand._held for seat, hand in hands.items()}
        return cls._from(Start(held, strain, (layout, leader)), leader, cards)

    @property
    def layout(self) -> Layout:
        """The hands at the start."""
        return self._start.given[0]

    @property
    def leader(self) -> Seat:
        """Who led first."""
        return self._start.given[1]


def legal_cards(play: Play | Position) -> tuple[Card, ...]:
    """Return the cards that the hand on turn may play, lowest first.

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

    >>> from bridgecore import Card, Layout, Position, Seat, Strain, card_violation
    >>> position = Position(Layout.parse("N:AQ... 4.4.. 2.2.. KJ..."), Strain.HEARTS, Seat.NORTH)
    >>> card_violation(position.after(Card.parse("SA")), Card.parse("H4"))
    CardViolation.REVOKE
    """
    check_type("play", play, Play, Position)
    return violation(play, card)


def violation(play: CardPlay[object], card: Card) -> CardViolation | None:
    """Return why the hand on turn may not play the card, if there is a reason."""
    check_type("a card", card, Card)
    if play.is_complete:
        return CardViolation.PLAY_OVER
    return trick_violation(card, play.hand(play.turn), play.current_trick)


def refusal(play: CardPlay[object], card: Card) -> IllegalPlayError:
    """Return the error for a card that the hand on turn may not play."""
    broken = violation(play, card)
    assert broken
    return card_refusal(card, play.turn, play.cards, broken)
