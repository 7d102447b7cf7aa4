"""What each seat still needs from the cards that nobody is known to hold."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import comb, prod

from bridgecore._errors import BridgeError
from bridgecore._values.card_sets import CardSet, cards_in
from bridgecore._values.hands import HAND_SIZE
from bridgecore._values.seats import Seat, seat_name
from bridgecore.dealing._hand_type import HandType
from bridgecore.dealing._points import Strength, count_hands, points_of
from bridgecore.dealing._shapes import SUITS, Shape, shape_of, shapes_from


class Need:
    """The cards that would complete one seat's hand. Its shapes and points count those alone.

    `strengths` has each shape that will do, with the strengths of which any will do for it.
    `points` has every number of points that the cards might have, and perhaps some others.
    """

    def __init__(
        self, seat: Seat, known: CardSet, types: Sequence[HandType], pack: CardSet, barred: CardSet
    ) -> None:
        self.seat = seat
        self.size = HAND_SIZE - known.bit_count()
        self.minds_shape = bool(pack & barred) or any(t.patterns or any(t._lengths) for t in types)
        self.minds_strength = any(t.hcp or t._strength.cards & ~known for t in types)
        self.strengths: dict[Shape, tuple[Strength, ...]] = {}
        self.points: set[int] = set()
        for hand_type in types:
            self._add(hand_type, known, pack & ~barred)

        # The share of the hands of those shapes that are strong enough, and not too strong.
        self.chance = self._chance(pack) if self.minds_strength and self.strengths else 1.0
        if not (self.strengths and self.chance):
            wanted = " or ".join(f"'{hand_type}'" for hand_type in types)
            alone = not any(hand_type.combinations for hand_type in types)
            reason = "no hand fits" if alone else "it does not fit the cards that are known"
            raise BridgeError(f"{seat_name(seat)} cannot be dealt {wanted}: {reason}")

    def _add(self, hand_type: HandType, known: CardSet, pack: CardSet) -> None:
        cards, least, most = hand_type._strength
        strength = Strength(cards & ~known, least - points_of(known), most - points_of(known))
        if strength.cards & ~pack:
            return
        spades, hearts, diamonds, clubs = shape_of(known)
        limits = [_point_limits(pack & suit) for suit in SUITS]
        for shape in shapes_from(pack, self.size):
            s, h, d, c = shape
            if hand_type._allows((spades + s, hearts + h, diamonds + d, clubs + c)):
                fewest, greatest = map(sum, zip(*map(list.__getitem__, limits, shape), strict=True))
                if points := range(max(fewest, strength.least), min(greatest, strength.most) + 1):
                    self.points.update(points)
                    if strength not in (others := self.strengths.get(shape, ())):
                        self.strengths[shape] = others + (strength,)

    def _chance(self, pack: CardSet) -> float:
        lengths = shape_of(pack)
        shaped = sum(prod(map(comb, lengths, shape)) for shape in self.strengths)
        fitting = sum(
            count_hands(pack, shape, strength)
            for shape, strengths in self.strengths.items()
            for strength in strengths
        )
        return fitting / shaped


def _point_limits(suit: CardSet) -> list[tuple[int, int]]:
    """Return the fewest and the most points that a holding from `suit` has, for each length."""
    points = [points_of(card._alone) for card in cards_in(suit)]
    from_bottom, from_top = accumulate(points, initial=0), accumulate(points[::-1], initial=0)
    return list(zip(from_bottom, from_top, strict=True))


def share_points(needs: Sequence[Need], pack: CardSet) -> None:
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
    """Name the seats that will not take just any cards: `North and South`."""
    *others, last = (seat_name(n.seat) for n in needs if n.minds_shape or n.minds_strength)
    return f"{', '.join(others)} and {last}" if others else last
