"""A description of a hand, as players give one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Final, SupportsIndex, final

import attrs

from bridgecore._basics.bases import HasData, Printable
from bridgecore._basics.card_sets import WHOLE_DECK, WHOLE_SUIT, CardSet, card_set, cards_in
from bridgecore._basics.cards import Card, distinct_cards
from bridgecore._basics.checks import at_most, check_type, each_of, in_range, wrong_type
from bridgecore._basics.suits import Suit
from bridgecore._basics.words import tidy, unreadable
from bridgecore._errors import BridgeError
from bridgecore._values.hands import HAND_SIZE, Hand
from bridgecore.dealing._counting import Completions
from bridgecore.dealing._notation import (
    HIGHEST,
    POINTS_IN,
    SUIT_NAME,
    Range,
    excluded_text,
    patterns_text,
    range_text,
    read_hand_type,
)
from bridgecore.dealing._shapes import LENGTHS, PATTERN_OF, SUITS, Shape, read_shape
from bridgecore.dealing._strength import Limit, Strength, controls_of, has_any, losers_of, points_of

_MEASURES: Final = {"hcp": points_of, "losers": losers_of, "controls": controls_of}
# More points than a hand can hold make a type that nothing fits, which is refused for its seat.
_LIMITS: Final = HIGHEST | {"hcp": 99}
_MOST_TOP_CARDS: Final = 20
_TEXT_LIMIT: Final = 2_000  # Enough for the text of any type.


@final
@attrs.frozen(init=False, repr=False, kw_only=True)
class HandType(Printable, HasData):
    """The hands that meet every one of some conditions. Ask with `hand in hand_type`.

    `hcp`, `losers`, `controls` and each suit's length are `(least, most)`, or `None` for any. So
    are `major` and `minor`, the length of the longer of those two suits. `suit_hcp` gives such a
    range for the points in some suits, and in `top_cards`, `(2, 3, Suit.SPADES)` is at least two of
    the top three spades. A hand must have one of the `patterns`, if there are any, with its suits
    in any order; none of the `excluded_patterns`; and all of the `cards`.

    It raises `BridgeError` if a range runs backwards or too far, a pattern does not make 13, or a
    card comes twice. A type that no hand fits has no `combinations`.

    >>> from bridgecore import Hand
    >>> from bridgecore.dealing import BALANCED, HandType
    >>> Hand.parse("AQ84.KJ3.A62.Q95") in HandType(hcp=(15, 17), patterns=BALANCED)
    True
    """

    hcp: Range | None
    losers: Range | None
    controls: Range | None
    spades: Range | None
    hearts: Range | None
    diamonds: Range | None
    clubs: Range | None
    major: Range | None
    minor: Range | None
    patterns: tuple[str, ...]
    excluded_patterns: tuple[str, ...]
    suit_hcp: tuple[tuple[Suit, Range], ...]
    top_cards: tuple[tuple[int, int, Suit], ...]
    cards: tuple[Card, ...]

    def __init__(
        self,
        *,
        hcp: tuple[SupportsIndex, SupportsIndex] | None = None,
        losers: tuple[SupportsIndex, SupportsIndex] | None = None,
        controls: tuple[SupportsIndex, SupportsIndex] | None = None,
        spades: tuple[SupportsIndex, SupportsIndex] | None = None,
        hearts: tuple[SupportsIndex, SupportsIndex] | None = None,
        diamonds: tuple[SupportsIndex, SupportsIndex] | None = None,
        clubs: tuple[SupportsIndex, SupportsIndex] | None = None,
        major: tuple[SupportsIndex, SupportsIndex] | None = None,
        minor: tuple[SupportsIndex, SupportsIndex] | None = None,
        patterns: Iterable[str] = (),
        excluded_patterns: Iterable[str] = (),
        suit_hcp: Mapping[Suit, tuple[SupportsIndex, SupportsIndex]]
        | Iterable[tuple[Suit, tuple[SupportsIndex, SupportsIndex]]] = (),
        top_cards: Iterable[tuple[SupportsIndex, SupportsIndex, Suit]] = (),
        cards: Iterable[Card] = (),
    ) -> None:
        self.__attrs_init__(
            hcp=_range("hcp", hcp),
            losers=_range("losers", losers),
            controls=_range("controls", controls),
            spades=_range("spades", spades),
            hearts=_range("hearts", hearts),
            diamonds=_range("diamonds", diamonds),
            clubs=_range("clubs", clubs),
            major=_range("major", major),
            minor=_range("minor", minor),
            patterns=_patterns("patterns", patterns),
            excluded_patterns=_patterns("excluded_patterns", excluded_patterns),
            suit_hcp=_suit_hcp(suit_hcp.items() if isinstance(suit_hcp, Mapping) else suit_hcp),
            top_cards=_top_cards(top_cards),
            cards=tuple(sorted(distinct_cards(cards, HAND_SIZE, "a hand"))),
        )

    @property
    def combinations(self) -> int:
        """How many of all 635,013,559,600 hands fit."""
        hands = Completions(WHOLE_DECK, 0, self._strength())
        return sum(map(hands.count, filter(self._allows, PATTERN_OF)))

    def __contains__(self, hand: Hand) -> bool:
        check_type("hand", hand, Hand)
        return (
            len(hand) == HAND_SIZE
            and self._allows(hand.shape)
            and has_any((self._strength(),), hand._held)
        )

    def _ranges(self, names: Iterable[str]) -> list[tuple[str, Range]]:
        return [(name, allowed) for name in names if (allowed := getattr(self, name))]

    @property
    def _minds_shape(self) -> bool:
        return bool(self._ranges(LENGTHS) or self.patterns or self.excluded_patterns)

    def _allows(self, shape: Shape) -> bool:
        for name, (least, most) in self._ranges(LENGTHS):
            if not least <= LENGTHS[name](shape) <= most:
                return False
        pattern = PATTERN_OF[shape]
        is_wanted = not self.patterns or pattern in self.patterns
        return is_wanted and pattern not in self.excluded_patterns

    def _strength(self, known: CardSet = 0) -> Strength:
        """Return the limits on a hand that is `known` to have some cards."""
        limits = [
            Limit(_MEASURES[name], WHOLE_DECK, *ends) for name, ends in self._ranges(_MEASURES)
        ]
        limits += [Limit(points_of, WHOLE_SUIT[suit], *ends) for suit, ends in self.suit_hcp]
        for held, top, suit in self.top_cards:
            top_cards = card_set(cards_in(WHOLE_SUIT[suit])[-top:])
            limits.append(Limit(int.bit_count, top_cards, held, top))
        missing = card_set(self.cards) & ~known
        for wanted in filter(None, (missing & suit for suit in SUITS)):
            limits.append(Limit(int.bit_count, wanted, wanted.bit_count(), HAND_SIZE))
        return tuple(limits)

    def __str__(self) -> str:
        return ", ".join(self._phrases()) or "any"

    def _phrases(self) -> Iterator[str]:
        for name, allowed in self._ranges([*_MEASURES, *LENGTHS]):
            yield range_text(name, allowed)
        if self.patterns:
            yield patterns_text(self.patterns)
        if self.excluded_patterns:
            yield excluded_text(self.excluded_patterns)
        for suit, allowed in self.suit_hcp:
            yield range_text(POINTS_IN[suit], allowed)
        for held, top, suit in self.top_cards:
            yield f"{held} of the top {top} {SUIT_NAME[suit]}"
        if self.cards:
            yield "has " + " ".join(map(str, reversed(self.cards)))

    def __repr__(self) -> str:
        return f"HandType.parse({str(self)!r})"

    @classmethod
    def parse(cls, text: str) -> HandType:
        """Read a type: `15-17 balanced`, `7 losers, 5-card major` or `<8, 0 spades, has HA`.

        A whole hand, such as `AKJ852.K4.Q762.3`, is the type that it alone fits. It raises
        `ParseError`, which names any word that it does not know.

        >>> from bridgecore.dealing import HandType
        >>> HandType.parse("8+ hcp, 5+ spades").spades
        (5, 13)
        """
        tidied = tidy(text, "a hand type", _TEXT_LIMIT)
        try:
            ranges, patterns, excluded, top_cards, cards = read_hand_type(tidied)
            in_suits = {
                suit: ranges.pop(name) for suit, name in POINTS_IN.items() if name in ranges
            }
            return cls(
                **ranges,
                patterns=patterns,
                excluded_patterns=excluded,
                suit_hcp=in_suits,
                top_cards=top_cards,
                cards=cards,
            )
        except BridgeError as error:
            example = "15-17 balanced, 4+ spades, has HA"
            raise unreadable(text, "a hand type", example, error) from None


# Each argument is checked and kept in one form, so that equal conditions make equal types.


def _range(name: str, ends: tuple[SupportsIndex, SupportsIndex] | None) -> Range | None:
    match ends:
        case None:
            return None
        case (first, last):
            least, most = (in_range(name, end, 0, _LIMITS[name]) for end in (first, last))
            if least > most:
                raise BridgeError(
                    f"{name} cannot be from {least} down to {most}: put the least first"
                )
            return least, most
    raise wrong_type(name, "a pair (least, most) or None", ends, "HandType.parse")


def _patterns(name: str, patterns: Iterable[str]) -> tuple[str, ...]:
    limit = len(PATTERN_OF)
    listed = at_most(limit, each_of(name, patterns), f"there are at most {limit} patterns")
    return tuple(sorted({PATTERN_OF[read_shape(text)] for text in listed}, key=read_shape))


def _suit_hcp(
    pairs: Iterable[tuple[Suit, tuple[SupportsIndex, SupportsIndex]]],
) -> tuple[tuple[Suit, Range], ...]:
    ranges: dict[Suit, Range | None] = {}
    for pair in each_of("suit_hcp", pairs, "HandType.parse"):
        match pair:
            case (Suit() as suit, _) if suit in ranges:
                raise BridgeError(f"suit_hcp has {SUIT_NAME[suit]} twice")
            case (Suit() as suit, ends):
                ranges[suit] = _range(POINTS_IN[suit], ends)
            case _:
                raise wrong_type("each of suit_hcp", "a Suit with its (least, most)", pair)
    return tuple((suit, allowed) for suit in SUIT_NAME if (allowed := ranges.get(suit)))


def _top_cards(
    conditions: Iterable[tuple[SupportsIndex, SupportsIndex, Suit]],
) -> tuple[tuple[int, int, Suit], ...]:
    too_many = f"top_cards has at most {_MOST_TOP_CARDS} conditions"
    given = each_of("top_cards", conditions, "HandType.parse")
    found = set()
    for each in at_most(_MOST_TOP_CARDS, given, too_many):
        match each:
            case (held, top, Suit() as suit):
                top = in_range("the number of top cards", top, 1, HAND_SIZE)
                found.add((in_range(f"the cards held of the top {top}", held, 1, top), top, suit))
            case _:
                raise wrong_type("each of top_cards", "like (2, 3, Suit.SPADES)", each)
    return tuple(each for suit in SUIT_NAME for each in sorted(found) if each[2] is suit)
