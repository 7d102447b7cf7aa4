"""Dealing so that every deal that fits is equally likely.

One try draws evenly from all the deals in which every seat has a shape that it allows, and the
seat whose strength is rarest has that too. If another seat's strength is wrong, the whole try is
thrown away: to keep some hands would favour those that leave the others least to choose from.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from math import comb
from random import Random
from typing import Final, TypeAlias

from bridgecore._errors import BridgeError
from bridgecore._values.card_sets import CardSet, random_cards
from bridgecore._values.deals import Deal, deal_holding
from bridgecore._values.seats import SEATS, Seat
from bridgecore.dealing._lottery import Lottery
from bridgecore.dealing._needs import Need, who
from bridgecore.dealing._points import Block, Strength, blocks, has_any
from bridgecore.dealing._shapes import CLUBS, DIAMONDS, HEARTS, SPADES, Shape, shape_of

TRIES: Final = 500_000

# Takes one seat's cards from what is left of the pack, or gives `None` if they will not do.
_Draw: TypeAlias = Callable[[CardSet, Random], CardSet | None]


class _Shapes:
    """The shapes for some seats in turn, each weighted by the deals that it is part of.

    That weight depends only on how many cards of each suit are left, and not on which they are.
    """

    def __init__(self, needs: Sequence[Need]) -> None:
        self._need = needs[0] if needs else None
        self.later = _Shapes(needs[1:]) if needs else self
        self.lotteries: dict[Shape, Lottery[Shape]] = {}

    def ways(self, left: Shape) -> int:
        """Return in how many ways these seats can take their cards from those that are left."""
        if self._need is None:
            return 1
        if left not in self.lotteries:
            self.lotteries[left] = Lottery(self._weighted(self._need, left))
        return self.lotteries[left].tickets

    def _weighted(self, need: Need, left: Shape) -> Iterator[tuple[Shape, int]]:
        spades, hearts, diamonds, clubs = left
        for shape in need.strengths:
            s, h, d, c = shape
            if s <= spades and h <= hearts and d <= diamonds and c <= clubs:
                hands = comb(spades, s) * comb(hearts, h) * comb(diamonds, d) * comb(clubs, c)
                rest = spades - s, hearts - h, diamonds - d, clubs - c
                yield shape, hands * self.later.ways(rest)


def _strong_hands(
    need: Need, pack: CardSet, later: _Shapes
) -> Iterator[tuple[tuple[Block, tuple[Strength, ...]], int]]:
    """Yield the seat's hands in weighted blocks, each with the alternatives that came before it."""
    spades, hearts, diamonds, clubs = shape_of(pack)
    fewest, greatest = min(need.points), max(need.points)
    for shape, strengths in need.strengths.items():
        s, h, d, c = shape
        ways = later.ways((spades - s, hearts - h, diamonds - d, clubs - c))
        for place, (cards, least, most) in enumerate(strengths):
            strength = Strength(cards, max(least, fewest), min(most, greatest))
            for block in blocks(pack, shape, strength):
                yield (block, strengths[:place]), block.size * ways


def _by_strength(hands: Lottery[tuple[Block, tuple[Strength, ...]]]) -> _Draw:
    def draw(_pack: CardSet, rng: Random) -> CardSet | None:
        (block, earlier), ticket = hands.draw(rng)
        hand = block.numbered(ticket)
        # A hand that fits two alternatives is in the lottery twice, and counts only the first time.
        return None if earlier and has_any(earlier, hand) else hand

    return draw


def _by_shape(need: Need, lotteries: Mapping[Shape, Lottery[Shape]]) -> _Draw:
    def draw(pack: CardSet, rng: Random) -> CardSet | None:
        shape, _ = lotteries[shape_of(pack)].draw(rng)
        spades, hearts, diamonds, clubs = shape
        hand = (
            random_cards(pack & SPADES, spades, rng)
            | random_cards(pack & HEARTS, hearts, rng)
            | random_cards(pack & DIAMONDS, diamonds, rng)
            | random_cards(pack & CLUBS, clubs, rng)
        )
        return hand if has_any(need.strengths[shape], hand) else None

    return draw


def _blindly(need: Need) -> _Draw:
    strengths = tuple(set(chain(*need.strengths.values())))

    def draw(pack: CardSet, rng: Random) -> CardSet | None:
        hand = random_cards(pack, need.size, rng)
        return hand if has_any(strengths, hand) else None

    return draw


class Dealer:
    """Deals the pack to complete the known hands. It refuses shapes that cannot go together."""

    def __init__(self, known: Mapping[Seat, CardSet], pack: CardSet, needs: Sequence[Need]) -> None:
        self._known = [known[seat] for seat in SEATS]
        self._pack = pack
        self._needs = needs
        self._draws: list[tuple[int, _Draw]] = []
        self._others: list[tuple[int, int]] = []

        waiting = sorted((need for need in needs if need.size), key=lambda need: need.chance)
        first = waiting.pop(0) if waiting and waiting[0].minds_strength else None
        shaped = [need for need in waiting if need.minds_shape]
        shapes = _Shapes(shaped)
        hands = Lottery(_strong_hands(first, pack, shapes)) if first else None
        if not (hands.tickets if hands else shapes.ways(shape_of(pack))):
            raise BridgeError(f"no deal fits {who(needs)}: the suits cannot be shared out so")

        if first and hands:
            self._draws.append((SEATS.index(first.seat), _by_strength(hands)))
        for need in shaped:
            self._draws.append((SEATS.index(need.seat), _by_shape(need, shapes.lotteries)))
            shapes = shapes.later
        for need in waiting:
            if need.minds_shape:
                continue
            if need.minds_strength:
                self._draws.append((SEATS.index(need.seat), _blindly(need)))
            else:
                self._others.append((SEATS.index(need.seat), need.size))
        self._last = self._others.pop()[0] if self._others else 0

    def deal(self, rng: Random) -> Deal:
        """Return a deal that fits, or raise `BridgeError` if `TRIES` tries do not find one."""
        for _ in range(TRIES):
            hands, pack = self._known.copy(), self._pack
            for place, draw in self._draws:
                cards = draw(pack, rng)
                if cards is None:
                    break
                hands[place] |= cards
                pack ^= cards
            else:
                for place, size in self._others:
                    cards = random_cards(pack, size, rng)
                    hands[place] |= cards
                    pack ^= cards
                hands[self._last] |= pack
                return deal_holding(*hands)
        raise BridgeError(
            f"no deal that fits {who(self._needs)} was found in {TRIES:,} tries: "
            "together they are too rare, or impossible"
        )
