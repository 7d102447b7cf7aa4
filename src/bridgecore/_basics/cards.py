"""Ranks, cards and the deck."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product
from typing import Final, final

import attrs

from bridgecore._basics.bases import Ordered, OrderedNamed, shared_instance
from bridgecore._basics.checks import at_most, check_type, each_of
from bridgecore._basics.suits import SUIT_WORDS, Suit
from bridgecore._basics.words import any_of, look_up, pattern, spellings, tidy, unreadable
from bridgecore._errors import BridgeError


@final
class Rank(OrderedNamed):
    """A card's rank, from the two up to the ace."""

    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"

    @classmethod
    def parse(cls, text: str) -> Rank:
        """Read a rank: `T`, `10` or `ten`."""
        return look_up(RANK_WORDS, text, "a rank", "A, 10 or 2")


@final
@attrs.frozen(init=False, eq=False, repr=False)
class Card(Ordered):
    """One of the 52 cards, ordered by `suit` and then by `rank`."""

    suit: Suit
    rank: Rank
    _place: int = attrs.field(init=False)  # In the deck.
    _bit: int = attrs.field(init=False)  # The `CardSet` of just this card.
    _suit_bits: int = attrs.field(init=False)  # And that of its whole suit.
    _text: str = attrs.field(init=False)

    def __new__(cls, suit: Suit, rank: Rank) -> Card:
        """Return the card of that suit and rank."""
        check_type("suit", suit, Suit)
        check_type("rank", rank, Rank)
        return _CARDS[suit, rank]

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (self.suit, self.rank)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Card({self.suit!r}, {self.rank!r})"

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read a card: `SA`, `AS`, `♡10` or `ace of spades`."""
        tidied = tidy(text, "a card")
        if card := CARD_WORDS.get(tidied):
            return card
        if found := _SUIT_FIRST.fullmatch(tidied) or _RANK_FIRST.fullmatch(tidied):
            return _CARDS[SUIT_WORDS[found["suit"]], RANK_WORDS[found["rank"]]]
        raise unreadable(text, "a card", "SA or ace of spades")


_ONE_SUIT: Final = (1 << len(Rank)) - 1
_CARDS: Final = {
    (suit, rank): shared_instance(
        Card,
        suit=suit,
        rank=rank,
        _place=place,
        _bit=1 << place,
        _suit_bits=_ONE_SUIT << (place - rank._place),
        _text=f"{suit}{rank}",
    )
    for place, (suit, rank) in enumerate(product(Suit, Rank))
}

DECK: Final[tuple[Card, ...]] = tuple(_CARDS.values())
"""All 52 cards, lowest first. The order never changes."""


def distinct_cards(
    cards: Iterable[Card], most: int, holder: str, reader: str = "Card.parse"
) -> tuple[Card, ...]:
    """Return the cards, once it is certain that a hand, a trick or a pack could hold them."""
    taken = at_most(most, each_of("cards", cards, reader), f"{holder} has at most {most} cards")
    seen = set()
    for card in taken:
        check_type("a card", card, Card)
        if card in seen:
            raise BridgeError(f"{holder} cannot have {card} twice")
        seen.add(card)
    return taken


RANK_WORDS: Final = spellings({rank: f"{rank},{rank.name}" for rank in Rank}) | {
    "10": Rank.TEN,
    "DEUCE": Rank.TWO,
    "KNAVE": Rank.JACK,
}
_SUIT = f"(?P<suit>{any_of(SUIT_WORDS)})"
_RANK = f"(?P<rank>{any_of(RANK_WORDS)})"
_SUIT_FIRST: Final = pattern(f"{_SUIT} ?{_RANK}")
_RANK_FIRST: Final = pattern(f"(?:THE )?{_RANK}(?: OF | )?{_SUIT}")

# The spellings that programs write, which the file readers look up directly.
CARD_WORDS: Final = {
    word: card
    for card in DECK
    for word in (str(card), str(card).lower(), str(card).title().swapcase())
}
