"""A description of a hand, as players give one."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, SupportsIndex, final

import attrs

from bridgecore._basics.bases import HasData, Printable
from bridgecore._basics.card_sets import WHOLE_DECK, card_set
from bridgecore._basics.cards import Card, distinct_cards
from bridgecore._basics.checks import at_most, check_type, each_of, in_range, wrong_type
from bridgecore._basics.words import tidy, unreadable
from bridgecore._errors import BridgeError
from bridgecore._values.hands import HAND_SIZE, Hand
from bridgecore.dealing._notation import MOST_POINTS, SUIT_NAMES, Range, range_text, read_hand_type
from bridgecore.dealing._shapes import BALANCED, PATTERN_OF, Shape, read_shape
from bridgecore.dealing._strength import Strength, count_hands, has_any

# More points than a hand can hold make a type that nothing fits, which is refused for its seat.
_POINTS_LIMIT: Final = 99


def _range(
    name: str, ends: tuple[SupportsIndex, SupportsIndex] | None, limit: int = HAND_SIZE
) -> Range | None:
    if ends is None:
        return None
    if not isinstance(ends, tuple | list) or len(ends) != 2:
        raise wrong_type(name, "a pair (least, most) or None", ends, "HandType.parse")
    least, most = (in_range(name, end, 0, limit) for end in ends)
    if least > most:
        raise BridgeError(f"{name} cannot be from {least} down to {most}: put the least first")
    return least, most


def _patterns(patterns: Iterable[str]) -> tuple[str, ...]:
    limit = len(PATTERN_OF)
    listed = at_most(limit, each_of("patterns", patterns), f"there are at most {limit} patterns")
    return tuple(sorted({PATTERN_OF[read_shape(text)] for text in listed}, key=read_shape))


@final
@attrs.frozen(init=False, repr=False, kw_only=True)
class HandType(Printable, HasData):
    """The hands that meet every one of some conditions. Ask with `hand in hand_type`.

    `hcp` and each suit are `(least, most)`, or `None` for any. A hand must have one of the
    `patterns`, if there are any, with its suits in any order, and all of the `cards`.
    It raises `BridgeError` if a range runs backwards, a suit has more than 13 cards, a pattern
    does not make 13, or a card comes twice. A type that no hand fits has no `combinations`.

    >>> from bridgecore import Hand
    >>> from bridgecore.dealing import BALANCED, HandType
    >>> Hand.parse("AQ84.KJ3.A62.Q95") in HandType(hcp=(15, 17), patterns=BALANCED)
    True
    """

    hcp: Range | None
    spades: Range | None
    hearts: Range | None
    diamonds: Range | None
    clubs: Range | None
    patterns: tuple[str, ...]
    cards: tuple[Card, ...]

    def __init__(
        self,
        *,
        hcp: tuple[SupportsIndex, SupportsIndex] | None = None,
        spades: tuple[SupportsIndex, SupportsIndex] | None = None,
        hearts: tuple[SupportsIndex, SupportsIndex] | None = None,
        diamonds: tuple[SupportsIndex, SupportsIndex] | None = None,
        clubs: tuple[SupportsIndex, SupportsIndex] | None = None,
        patterns: Iterable[str] = (),
        cards: Iterable[Card] = (),
    ) -> None:
        self.__attrs_init__(
            hcp=_range("hcp", hcp, _POINTS_LIMIT),
            spades=_range("spades", spades),
            hearts=_range("hearts", hearts),
            diamonds=_range("diamonds", diamonds),
            clubs=_range("clubs", clubs),
            patterns=_patterns(patterns),
            cards=tuple(sorted(distinct_cards(cards, HAND_SIZE, "a hand"))),
        )

    @property
    def combinations(self) -> int:
        """How many of all 635,013,559,600 hands fit."""
        strength = self._strength
        return sum(count_hands(WHOLE_DECK, s, strength) for s in PATTERN_OF if self._allows(s))

    @property
    def _lengths(self) -> tuple[Range | None, ...]:
        return self.spades, self.hearts, self.diamonds, self.clubs

    @property
    def _strength(self) -> Strength:
        return Strength(card_set(self.cards), *(self.hcp or (0, MOST_POINTS)))

    def _allows(self, shape: Shape) -> bool:
        for length, allowed in zip(shape, self._lengths, strict=True):
            if allowed and not allowed[0] <= length <= allowed[1]:
                return False
        return not self.patterns or PATTERN_OF[shape] in self.patterns

    def __contains__(self, hand: Hand) -> bool:
        check_type("hand", hand, Hand)
        return (
            len(hand) == HAND_SIZE
            and self._allows(hand.shape)
            and has_any((self._strength,), hand._held)
        )

    def __str__(self) -> str:
        ranges = zip(("hcp", *SUIT_NAMES), (self.hcp, *self._lengths), strict=True)
        phrases = [range_text(name, allowed) for name, allowed in ranges if allowed]
        if self.patterns:
            phrases.append("balanced" if self.patterns == BALANCED else " or ".join(self.patterns))
        if self.cards:
            phrases.append("has " + " ".join(map(str, reversed(self.cards))))
        return ", ".join(phrases) or "any"

    def __repr__(self) -> str:
        return f"HandType.parse({str(self)!r})"

    @classmethod
    def parse(cls, text: str) -> HandType:
        """Read a type: `15-17 balanced`, `22+ 4441` or `10-12, 0 spades, has HA`.

        It raises `ParseError`, which names any word that it does not know.

        >>> from bridgecore.dealing import HandType
        >>> HandType.parse("8+ hcp, 5+ spades").spades
        (5, 13)
        """
        tidied = tidy(text, "a hand type")
        try:
            ranges, patterns, cards = read_hand_type(tidied)
            return cls(**ranges, patterns=patterns, cards=cards)
        except BridgeError as error:
            example = "15-17 balanced, 4+ spades, has HA"
            raise unreadable(text, "a hand type", example, error) from None
