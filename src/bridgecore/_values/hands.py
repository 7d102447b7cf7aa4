"""The cards that one player holds."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import Final, final

from bridgecore._basics.bases import HasPicture, Rebuildable
from bridgecore._basics.card_sets import WHOLE_SUIT, CardSet, card_set, cards_in
from bridgecore._basics.cards import Card, Rank, distinct_cards
from bridgecore._basics.checks import check_type
from bridgecore._basics.suits import SPADES_FIRST, Strain, Suit
from bridgecore._basics.words import tidy
from bridgecore._errors import BridgeError
from bridgecore._notation.hands import holdings_text, read_cards

HAND_SIZE: Final = 13
HIGH_CARD_POINTS: Final = {Rank.ACE: 4, Rank.KING: 3, Rank.QUEEN: 2, Rank.JACK: 1}


@final
class Hand(Rebuildable, HasPicture, Collection[Card]):
    """Up to 13 different cards. It iterates lowest first, and is false when empty.

    It raises `BridgeError` for a card twice, or a fourteenth.

    >>> from bridgecore import Hand
    >>> hand = Hand.parse("AKQ2.T43.K32.432")
    >>> hand.hcp, hand.shape
    (12, (4, 3, 3, 3))
    """

    __slots__ = ("_held",)
    __match_args__ = ("cards",)
    _held: CardSet

    def __init__(self, cards: Iterable[Card]) -> None:
        self._held = card_set(distinct_cards(cards, HAND_SIZE, "a hand", "Hand.parse"))

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards, lowest first."""
        return cards_in(self._held)

    @property
    def hcp(self) -> int:
        """High-card points: 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack."""
        return sum(HIGH_CARD_POINTS.get(card.rank, 0) for card in self)

    @property
    def shape(self) -> tuple[int, int, int, int]:
        """How many spades, hearts, diamonds and clubs it has."""
        spades, hearts, diamonds, clubs = (
            (self._held & WHOLE_SUIT[suit]).bit_count() for suit in SPADES_FIRST
        )
        return spades, hearts, diamonds, clubs

    def holding(self, suit: Suit) -> tuple[Rank, ...]:
        """Return the ranks held in a suit, highest first."""
        check_type("suit", suit, Suit)
        return tuple(card.rank for card in reversed(cards_in(self._held & WHOLE_SUIT[suit])))

    def __contains__(self, card: object) -> bool:
        if type(card) is Card:
            return bool(self._held & card._bit)
        if isinstance(card, Suit | Strain | Rank | str):  # To answer False would mislead.
            advice = "hand.holding(suit) for a suit's ranks, or Card.parse(text) in hand"
            raise TypeError(f"a hand holds cards, not a {type(card).__name__}: write {advice}")
        return False

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return self._held.bit_count()

    def __str__(self) -> str:
        return ".".join(holdings_text(self))

    def __repr__(self) -> str:
        return f"Hand.parse({str(self)!r})"

    @classmethod
    def parse(cls, text: str) -> Hand:
        """Read a hand: `AKQ2.T43.432.432`, or `♠ A K Q 2 ♥ 10 4 3 ♦ 4 3 2 ♣ 4 3 2`."""
        tidied = tidy(text, "a hand")
        if tidied.count(".") == 3:
            try:  # The form that programs write needs no more than this.
                return cls(read_cards(tidied))
            except BridgeError:
                pass
        from bridgecore._notation.printed_hands import parse_hand

        return parse_hand(text, cls)


def hand_of(held: CardSet) -> Hand:
    """Return the hand for a set that the caller knows to be of at most 13 cards."""
    hand = object.__new__(Hand)
    hand._held = held
    return hand
