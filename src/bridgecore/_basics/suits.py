"""Suits, which cards have, and strains, which bids have."""

from __future__ import annotations

from typing import Final, final

from bridgecore._basics.bases import OrderedNamed, enum_property
from bridgecore._basics.words import look_up, spellings


@final
class Suit(OrderedNamed):
    """A suit, clubs lowest. It knows its `symbol`, its `strain`, `is_major` and `is_minor`."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @enum_property
    def symbol(self) -> str:
        """The pip: ♣, ♦, ♥ or ♠."""
        return "♣♦♥♠"[self._place]

    @enum_property
    def strain(self) -> Strain:
        """The strain in which this suit is trumps."""
        return Strain[self.name]

    @enum_property
    def is_major(self) -> bool:
        """Whether it is hearts or spades."""
        return self in (Suit.HEARTS, Suit.SPADES)

    @enum_property
    def is_minor(self) -> bool:
        """Whether it is clubs or diamonds."""
        return not self.is_major

    @classmethod
    def parse(cls, text: str) -> Suit:
        """Read a suit: `S`, `spades` or `♠`."""
        return look_up(SUIT_WORDS, text, "a suit", "S or spades")


@final
class Strain(OrderedNamed):
    """What a bid names: a suit, or no trumps above them. It knows its `trumps`."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    NOTRUMP = "NT"

    @enum_property
    def trumps(self) -> Suit | None:
        """The trump suit, or `None` at no trumps."""
        return None if self is Strain.NOTRUMP else Suit[self.name]

    @classmethod
    def parse(cls, text: str) -> Strain:
        """Read a strain: a suit, `N`, `NT` or `no trumps`."""
        return look_up(STRAIN_WORDS, text, "a strain", "S or NT")


SPADES_FIRST: Final = tuple(reversed(Suit))

SUIT_WORDS: Final = spellings(
    {suit: f"{suit},{suit.symbol},{suit.name},{suit.name.removesuffix('S')}" for suit in Suit}
)
STRAIN_WORDS: Final = {word: suit.strain for word, suit in SUIT_WORDS.items()} | spellings(
    {Strain.NOTRUMP: "N,NT,NOTRUMP,NOTRUMPS,NO TRUMP,NO TRUMPS,NO-TRUMP,NO-TRUMPS"}
)
