"""The rules of play, which a whole deal and an ending share (Law 44)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Final, Generic, Self, TypeVar

import attrs

from bridgecore._rules.tricks import card_fault, card_refused, count_tricks, may_play, winner
from bridgecore._rules.violations import CardViolation, IllegalPlayError
from bridgecore._values.bases import Rebuildable
from bridgecore._values.card_sets import CardSet
from bridgecore._values.cards import Card
from bridgecore._values.checks import check_type, each_of
from bridgecore._values.hands import Hand, hand_of
from bridgecore._values.seats import Seat, Side, seat_after
from bridgecore._values.suits import Suit
from bridgecore._values.tricks import Trick, trick_of

_Given = TypeVar("_Given", covariant=True)

_new: Final = object.__new__


@attrs.frozen
class Start(Generic[_Given]):
    """What stays the same from card to card. `given` is what the constructor was given."""

    held: Mapping[Seat, CardSet]
    trumps: Suit | None
    given: _Given


class CardPlay(Rebuildable, Generic[_Given]):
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
        if type(card) is not Card or not card._alone & playable:
            raise refusal(self, card)
        play = _new(type(self))
        play._start = start = self._start
        play._unplayed = self._unplayed - card._alone
        trick = self._trick + (card,)
        turn = self._turn.left
        if len(trick) < 4:
            play._tricks = self._tricks
        else:  # The turn has come round to the leader.
            play._tricks = self._tricks + (trick_of(turn, trick),)
            turn = winner(turn, trick, start.trumps)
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


def violation(play: CardPlay[object], card: Card) -> CardViolation | None:
    """Return why the hand on turn may not play the card, if there is a reason."""
    check_type("a card", card, Card)
    if play.is_complete:
        return CardViolation.PLAY_OVER
    return card_fault(card, play.hand(play.turn), play.current_trick)


def refusal(play: CardPlay[object], card: Card) -> IllegalPlayError:
    """Return the error for a card that the hand on turn may not play."""
    broken = violation(play, card)
    assert broken
    return card_refused(card, play.turn, play.cards, broken)
