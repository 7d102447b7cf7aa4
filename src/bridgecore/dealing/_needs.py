"""What each seat still needs from the cards that nobody is known to hold."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain
from math import comb, prod
from operator import getitem
from typing import Final

from bridgecore._basics.card_sets import WHOLE_DECK, WHOLE_SUIT, CardSet, card_set, cards_in
from bridgecore._basics.checks import check_type, wrong_type
from bridgecore._basics.seats import SEATS, Seat, seat_name
from bridgecore._errors import BridgeError
from bridgecore._rules.view import View
from bridgecore._values.contracts import Contract
from bridgecore._values.deals import Layout
from bridgecore._values.hands import HAND_SIZE, Hand, hand_of
from bridgecore.dealing._counting import Block, Completions
from bridgecore.dealing._hand_type import HandType
from bridgecore.dealing._notation import HIGHEST
from bridgecore.dealing._shapes import SUITS, Shape, shape_of, shapes_from
from bridgecore.dealing._strength import Limit, Strength, points_of

_MOST_ALTERNATIVES: Final = 100


def needs_of(orders: Mapping[Seat, object], view: View | None) -> list[Need]:
    """Return what each seat needs, given what is asked of it and what the view has seen."""
    types = {seat: _alternatives(seat, order) for seat, order in orders.items()}
    seen = _seen(view) if view else dict.fromkeys(SEATS, 0)
    barred = {
        seat: sum(WHOLE_SUIT[suit] for suit in view.shown_out(seat)) & ~seen[seat] if view else 0
        for seat in SEATS
    }
    known = {seat: _known(seat, types[seat], seen[seat], barred[seat]) for seat in SEATS}
    Layout(*map(hand_of, known.values()))  # It refuses a card in two hands.
    pack = WHOLE_DECK - sum(known.values())
    needs = [Need(seat, known[seat], types[seat], pack, barred[seat]) for seat in SEATS]
    _share_points(needs, pack)
    return needs


def _alternatives(seat: Seat, order: object) -> tuple[HandType, ...]:
    if order is None or isinstance(order, Hand):
        return (HandType(cards=order or ()),)
    if isinstance(order, HandType):
        return (order,)
    if not isinstance(order, tuple | list):
        expected = "a Hand, a HandType, a tuple of HandTypes or None"
        raise wrong_type(seat.name.lower(), expected, order, "HandType.parse or Hand.parse")
    for alternative in order:
        check_type(f"an alternative for {seat_name(seat)}", alternative, HandType)
    if not 1 <= len(order) <= _MOST_ALTERNATIVES:
        limits = f"from 1 to {_MOST_ALTERNATIVES} alternatives, not {len(order)}"
        raise BridgeError(f"{seat_name(seat)} can have {limits}")
    return tuple(order)


def _seen(view: View) -> dict[Seat, CardSet]:
    """Return the cards that the view knows each seat to have been dealt."""
    seen = dict.fromkeys(SEATS, 0) | {view.seat: view.hand._held}
    if isinstance(view.contract, Contract) and view.dummy_hand:
        seen[view.contract.dummy] = view.dummy_hand._held
    for trick in view._every_trick:
        for seat, card in trick.plays:
            seen[seat] |= card._bit
    return seen


def _known(seat: Seat, types: tuple[HandType, ...], seen: CardSet, barred: CardSet) -> CardSet:
    """Return the cards that a seat holds, whichever of its types it fits."""
    known = seen | card_set(set(types[0].cards).intersection(*(other.cards for other in types)))
    for card in cards_in(known & barred):
        suit = card.suit.name.lower()
        raise BridgeError(f"{seat_name(seat)} has shown out of {suit}, so cannot hold {card}")
    if known.bit_count() > HAND_SIZE:
        extra = " ".join(map(str, cards_in(known & ~seen)))
        raise BridgeError(f"{seat_name(seat)} has no room for {extra} beside the cards seen")
    return known


class Need:
    """The cards that would complete one seat's hand. Its shapes and points count those alone.

    `points` has every number of points that the cards might have, and perhaps some others.
    A seat `is_fussy` if it will not take just any cards, because it minds their shape or strength.
    Then `strengths` has each shape that will do, with the strengths of which the whole hand may
    then have any.
    """

    def __init__(
        self, seat: Seat, known: CardSet, types: Sequence[HandType], pack: CardSet, barred: CardSet
    ) -> None:
        self.seat = seat
        self.known = known
        self.pack = pack
        self.size = HAND_SIZE - known.bit_count()
        self.minds_shape = bool(pack & barred) or any(each._minds_shape for each in types)
        self.minds_strength = any(each._strength(known) for each in types)
        self.is_fussy = self.minds_shape or self.minds_strength
        self.points: set[int] = set()
        self.strengths: dict[Shape, tuple[Strength, ...]] = {}
        if not self.is_fussy:
            fewest, greatest = _point_limits(pack)
            self.points.update(range(fewest[self.size], greatest[self.size] + 1))
            return

        for hand_type in types:
            self._allow(hand_type, pack & ~barred)
        if not self.strengths:
            raise _cannot_be_dealt(seat, types)

    def _allow(self, hand_type: HandType, cards: CardSet) -> None:
        strength = hand_type._strength(self.known)
        hands = Completions(self.pack, self.known, strength)
        least, most = (end - points_of(self.known) for end in hand_type.hcp or (0, HIGHEST["hcp"]))
        fewest, greatest = zip(*(_point_limits(cards & suit) for suit in SUITS), strict=True)
        spades, hearts, diamonds, clubs = shape_of(self.known)
        for shape in shapes_from(cards, self.size):
            s, h, d, c = shape
            if not hand_type._allows((spades + s, hearts + h, diamonds + d, clubs + c)):
                continue
            others = self.strengths.get(shape, ())
            if strength not in others and (not strength or any(hands.blocks(shape))):
                self.strengths[shape] = others + (strength,)
                lowest, highest = (sum(map(getitem, ends, shape)) for ends in (fewest, greatest))
                self.points.update(range(max(least, lowest), min(most, highest) + 1))

    def every_strength(self) -> tuple[Strength, ...]:
        """Return the strengths that will do for some shape, each once."""
        return tuple(dict.fromkeys(chain(*self.strengths.values())))

    def blocks(self) -> Iterator[tuple[Shape, tuple[Strength, ...], Block]]:
        """Yield blocks of hands that will do, after their shape and its earlier alternatives."""
        for strength in self.every_strength():
            hands = Completions(self.pack, self.known, tuple(map(self._within_reach, strength)))
            for shape, strengths in self.strengths.items():
                if strength in strengths:
                    earlier = strengths[: strengths.index(strength)]
                    for block in hands.blocks(shape):
                        yield shape, earlier, block

    def _within_reach(self, limit: Limit) -> Limit:
        """Narrow a limit on the hand's points to those that the other seats leave it."""
        if (limit.measure, limit.among) != (points_of, WHOLE_DECK):
            return limit
        fewest, greatest = (end(self.points) + points_of(self.known) for end in (min, max))
        return limit._replace(least=max(limit.least, fewest), most=min(limit.most, greatest))

    def chance(self) -> float:
        """Return about how often a hand of a shape that will do has a strength that will."""
        lengths = shape_of(self.pack)
        shaped = sum(prod(map(comb, lengths, shape)) for shape in self.strengths)
        return sum(block.size for _, _, block in self.blocks()) / shaped


def _point_limits(cards: CardSet) -> tuple[list[int], list[int]]:
    """Return the fewest points that 0, 1, 2... of the cards can have, and the most."""
    points = sorted(points_of(card._bit) for card in cards_in(cards))
    return list(accumulate(points, initial=0)), list(accumulate(reversed(points), initial=0))


def _cannot_be_dealt(seat: Seat, types: Sequence[HandType]) -> BridgeError:
    if any(hand_type.combinations for hand_type in types):
        wanted = "a hand that fits, given the cards that are known"
    else:
        wanted = " or ".join(f"'{hand_type}'" for hand_type in types) + ": no hand fits"
    return BridgeError(f"{seat_name(seat)} cannot be dealt {wanted}")


def _share_points(needs: Sequence[Need], pack: CardSet) -> None:
    """Leave each seat only the points that let the seats hold all the pack's between them."""
    for need in needs:
        left = {points_of(pack)}
        for other in needs:
            if other is not need:
                left = {points - taken for points in left for taken in other.points}
        need.points &= left
        if not need.points:
            raise BridgeError(f"no deal fits {who(needs)}: the four hands must make 40 points")


def who(needs: Iterable[Need]) -> str:
    """Name the fussy seats: `North and South`."""
    *others, last = (seat_name(need.seat) for need in needs if need.is_fussy)
    return f"{', '.join(others)} and {last}" if others else last
