"""The cards played to one trick."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, final

from bridgecore._basics.bases import HasPicture, Rebuildable
from bridgecore._basics.cards import Card, distinct_cards
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import CLOCKWISE_FROM, Seat, seat_after
from bridgecore._basics.suits import Suit
from bridgecore._basics.words import pattern, tidy, unreadable
from bridgecore._errors import BridgeError

# `ace of spades`, or a word; and the next too, after a suit or a rank that stands alone.
_ONE_CARD: Final = pattern(r"(?:THE )?\S+ OF [A-Z]+|(?:(?:10|[^-, ]) )?[^-, ]+")


@final
class Trick(Rebuildable, HasPicture):
    """Up to four different cards, played clockwise from the leader."""

    __slots__ = ("_cards", "_leader")
    __match_args__ = ("leader", "cards")

    def __init__(self, leader: Seat, cards: Iterable[Card] = ()) -> None:
        check_type("leader", leader, Seat)
        self._leader = leader
        self._cards = distinct_cards(cards, 4, "a trick", "Trick.parse")

    @property
    def leader(self) -> Seat:
        """Who led, or is to lead."""
        return self._leader

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards, in the order played."""
        return self._cards

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        """Each card, after the seat that played it."""
        return tuple(zip(CLOCKWISE_FROM[self._leader], self._cards, strict=False))

    @property
    def suit_led(self) -> Suit | None:
        """The suit of the first card, or `None` before the lead."""
        return self._cards[0].suit if self._cards else None

    @property
    def turn(self) -> Seat | None:
        """Who plays next to it, or `None` once it is complete."""
        return None if self.is_complete else seat_after(self._leader, len(self._cards))

    @property
    def is_complete(self) -> bool:
        """Whether all four have played."""
        return len(self._cards) == 4

    def __str__(self) -> str:
        return " ".join([f"{self._leader}:", *map(str, self._cards)])

    @classmethod
    def parse(cls, text: str) -> Trick:
        """Read a trick: the leader, a colon and the cards, as in `W: SA S2 S5`."""
        leader, colon, cards = tidy(text, "a trick").partition(":")
        try:
            if not colon:
                raise BridgeError("it needs the leader and a colon")
            return cls(Seat.parse(leader), map(Card.parse, _ONE_CARD.findall(cards)))
        except BridgeError as error:
            raise unreadable(text, "a trick", "W: SA S2 S5", error) from None


def trick_of(leader: Seat, cards: tuple[Card, ...]) -> Trick:
    """Return the trick for cards that the play has already checked."""
    trick = object.__new__(Trick)
    trick._leader = leader
    trick._cards = cards
    return trick
