"""Dealing so that every deal that fits is equally likely.

One try draws evenly from all the deals in which every seat has a shape that it allows, and the
seat whose strength is rarest has that too. If another seat's strength is wrong, the whole try is
thrown away: to keep some hands would favour those that leave the others least to choose from.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from math import comb
from random import Random, SystemRandom
from typing import Final, Generic, TypeAlias, TypeVar

from bridgecore._basics.card_sets import WHOLE_DECK, CardSet, random_cards
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import SEATS
from bridgecore._errors import BridgeError
from bridgecore._rules.view import View
from bridgecore._values.deals import Deal, deal_of
from bridgecore._values.hands import Hand
from bridgecore.dealing._counting import Block
from bridgecore.dealing._hand_type import HandType
from bridgecore.dealing._needs import Need, needs_of, who
from bridgecore.dealing._shapes import CLUBS, DIAMONDS, HEARTS, SPADES, Shape, shape_of
from bridgecore.dealing._strength import Strength, has_any

_T = TypeVar("_T")

_TRIES: Final = range(500_000)

# Takes one seat's cards from what is left of the pack, or gives `None` if they will not do.
_Draw: TypeAlias = Callable[[CardSet, Random], CardSet | None]


def random_deals(
    rng: Random | None = None,
    *,
    north: Hand | HandType | tuple[HandType, ...] | None = None,
    east: Hand | HandType | tuple[HandType, ...] | None = None,
    south: Hand | HandType | tuple[HandType, ...] | None = None,
    west: Hand | HandType | tuple[HandType, ...] | None = None,
    view: View | None = None,
) -> Iterator[Deal]:
    """Return an endless iterator of the deals that fit, each as likely as another.

    A seat takes cards that it must hold, a type, or up to 100 types of which any may fit. With a
    `view`, each deal also fits all that the view has seen, and types describe the hands as they
    were dealt. The default `rng` is the system's.

    It raises `BridgeError`, naming the seat, if it can tell that no deal fits. So does `next` if
    500,000 tries do not find one, which cannot happen with a view alone.

    >>> from bridgecore.dealing import HandType, random_deals
    >>> deal = next(random_deals(north=HandType.parse("22+ 4441")))
    >>> deal.north.hcp >= 22, sorted(deal.north.shape)
    (True, [1, 4, 4, 4])
    """
    check_type("rng", rng, Random, type(None))
    check_type("view", view, View, type(None))
    needs = needs_of(dict(zip(SEATS, (north, east, south, west), strict=True)), view)
    # Unlike a generator, this can be asked again after an error.
    return map(_dealer(needs), repeat(SystemRandom() if rng is None else rng))


def _dealer(needs: Sequence[Need]) -> Callable[[Random], Deal]:
    """Return what deals the pack to complete the known hands, unless it plainly cannot be done."""
    known_hands = [need.known for need in needs]
    whole_pack = WHOLE_DECK - sum(known_hands)
    needs = [need for need in needs if need.size]
    draws = [(SEATS.index(need.seat), draw) for need, draw in _draws(needs, whole_pack)]
    others = [(SEATS.index(need.seat), need.size) for need in needs if not need.is_fussy]
    last, _ = others.pop() if others else (0, 0)  # It takes what is left, if anything is.

    def deal(rng: Random) -> Deal:
        for _ in _TRIES:
            hands, pack = known_hands.copy(), whole_pack
            for place, draw in draws:
                cards = draw(pack, rng)
                if cards is None:
                    break
                hands[place] |= cards
                pack ^= cards
            else:
                for place, size in others:
                    cards = random_cards(pack, size, rng)
                    hands[place] |= cards
                    pack ^= cards
                hands[last] |= pack
                north, east, south, west = hands
                return deal_of(north, east, south, west)
        raise BridgeError(
            f"no deal that fits {who(needs)} was found in {len(_TRIES):,} tries: "
            "together their hands are too rare, or impossible"
        )

    return deal


def _draws(needs: Sequence[Need], pack: CardSet) -> Iterator[tuple[Need, _Draw]]:
    """Yield the fussy seats, in the order to deal them, and how."""
    waiting = [need for need in needs if need.minds_strength]
    if len(waiting) > 1:  # Otherwise there is no call to count its hands twice.
        waiting.sort(key=Need.chance)
    rarest = waiting.pop(0) if waiting else None
    waiting += [need for need in needs if not need.minds_strength]
    shaped = [need for need in waiting if need.minds_shape]
    shapes = _Shapes(shaped)
    if rarest:
        hands = _Lottery(_strong_hands(rarest, shapes))
        yield rarest, _by_strength(hands, rarest.known)
    if not (hands.tickets if rarest else shapes.ways(shape_of(pack))):
        raise BridgeError(f"no deal fits {who(needs)}: one pack cannot make all their hands")
    for need in shaped:
        yield need, _by_shape(need, shapes.lotteries)
        shapes = shapes.later
    for need in waiting:
        if need.minds_strength and not need.minds_shape:
            yield need, _blindly(need)


class _Shapes:
    """The shapes for some seats in turn, each weighted by the deals that it is part of.

    That weight depends only on how many cards of each suit are left, and not on which they are.
    """

    def __init__(self, needs: Sequence[Need]) -> None:
        self._need = needs[0] if needs else None
        self.later = _Shapes(needs[1:]) if needs else self
        self.lotteries: dict[Shape, _Lottery[Shape]] = {}

    def ways(self, left: Shape) -> int:
        """Return in how many ways these seats can take their cards from those that are left."""
        if self._need is None:
            return 1
        if left not in self.lotteries:
            self.lotteries[left] = _Lottery(self._weighted(self._need, left))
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
    need: Need, later: _Shapes
) -> Iterator[tuple[tuple[Block, tuple[Strength, ...]], int]]:
    """Yield the seat's hands in weighted blocks, each with the alternatives that came before it."""
    spades, hearts, diamonds, clubs = shape_of(need.pack)
    for (s, h, d, c), earlier, block in need.blocks():
        ways = later.ways((spades - s, hearts - h, diamonds - d, clubs - c))
        yield (block, earlier), block.size * ways


def _by_strength(hands: _Lottery[tuple[Block, tuple[Strength, ...]]], known: CardSet) -> _Draw:
    def draw(_pack: CardSet, rng: Random) -> CardSet | None:
        (block, earlier), ticket = hands.draw(rng)
        hand = block.numbered(ticket)
        # A hand that fits two alternatives is in the lottery twice, and counts only the first time.
        return None if earlier and has_any(earlier, known | hand) else hand

    return draw


def _by_shape(need: Need, lotteries: Mapping[Shape, _Lottery[Shape]]) -> _Draw:
    def draw(pack: CardSet, rng: Random) -> CardSet | None:
        shape, _ = lotteries[shape_of(pack)].draw(rng)
        spades, hearts, diamonds, clubs = shape
        hand = (
            random_cards(pack & SPADES, spades, rng)
            | random_cards(pack & HEARTS, hearts, rng)
            | random_cards(pack & DIAMONDS, diamonds, rng)
            | random_cards(pack & CLUBS, clubs, rng)
        )
        return hand if has_any(need.strengths[shape], need.known | hand) else None

    return draw


def _blindly(need: Need) -> _Draw:
    strengths = need.every_strength()

    def draw(pack: CardSet, rng: Random) -> CardSet | None:
        hand = random_cards(pack, need.size, rng)
        return hand if has_any(strengths, need.known | hand) else None

    return draw


class _Lottery(Generic[_T]):
    """Entrants that each hold a run of tickets. The tickets are numbered from 0, in order.

    It is weighted choice in whole numbers, so that no rounding favours anything.
    """

    __slots__ = ("_bits", "_entrants", "_firsts", "tickets")

    def __init__(self, entries: Iterable[tuple[_T, int]]) -> None:
        self._entrants: list[_T] = []
        self._firsts: list[int] = []
        self.tickets = 0
        for entrant, tickets in entries:
            if tickets:
                self._entrants.append(entrant)
                self._firsts.append(self.tickets)
                self.tickets += tickets
        self._bits = self.tickets.bit_length()

    def draw(self, rng: Random) -> tuple[_T, int]:
        """Return who holds a random ticket, and which of their own tickets it is."""
        ticket = rng.getrandbits(self._bits)  # Quicker than `randrange`, when it is in range.
        if ticket >= self.tickets:
            ticket = rng.randrange(self.tickets)
        place = bisect(self._firsts, ticket) - 1
        return self._entrants[place], ticket - self._firsts[place]
