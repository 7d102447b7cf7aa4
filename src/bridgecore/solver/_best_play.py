"""Best play: what makes on a deal, what each card is worth, and which cards cost a trick."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import final

import attrs

from bridgecore._basics.bases import HasData, Printable
from bridgecore._basics.cards import Card
from bridgecore._basics.checks import check_type, each_of
from bridgecore._basics.seats import Seat
from bridgecore._rules.play import Play, Position, legal_cards
from bridgecore._values.deals import Deal
from bridgecore.analysis import Makeable
from bridgecore.solver import _dds


def solve(deal: Deal) -> Makeable:
    """Return the tricks that each seat takes as declarer in each strain.

    >>> from bridgecore import Deal, Seat, Strain
    >>> from bridgecore.solver import solve
    >>> deal = Deal.parse("N:AKQJ.AKQ.AKQ.AKQ T98.JT98.JT9.JT9 765.765.8765.876 432.432.432.5432")
    >>> solve(deal)[Seat.NORTH, Strain.NOTRUMP]
    13
    """
    check_type("deal", deal, Deal)
    [makeable] = _dds.tables([deal])
    return makeable


def solve_all(deals: Iterable[Deal]) -> Iterator[Makeable]:
    """Yield what makes on each deal, in order, faster than `solve` would.

    It takes 40 deals at a time, when they are needed, and solves them on every core.

    >>> from bridgecore import Deal, Seat, Strain
    >>> from bridgecore.solver import solve_all
    >>> hands = "AKQJ.AKQ.AKQ.AKQ T98.JT98.JT9.JT9 765.765.8765.876 432.432.432.5432"
    >>> deals = [Deal.parse(f"N:{hands}"), Deal.parse(f"E:{hands}")]
    >>> [makeable[Seat.NORTH, Strain.NOTRUMP] for makeable in solve_all(deals)]
    [13, 0]
    """
    unsolved = each_of("deals", deals, "Deal.parse")
    _dds.load()  # A missing extra shows here, and not wherever the answers are first used.
    return _in_batches(unsolved)


def _in_batches(deals: Iterator[Deal]) -> Iterator[Makeable]:
    while batch := list(islice(deals, _dds.MOST_DEALS)):
        for deal in batch:
            check_type("a deal", deal, Deal)
        yield from _dds.tables(batch)


def card_values(play: Play | Position) -> tuple[tuple[Card, int], ...]:
    """Return each legal card, best first, and the tricks that its side then ends with.

    Those count the tricks already won. Cards of one value are in the order of `legal_cards`.

    >>> from bridgecore import Layout, Position, Seat, Strain
    >>> from bridgecore.solver import card_values
    >>> ending = Position(Layout.parse("N:AQ... 4..A. 2..2. KJ..."), Strain.NOTRUMP, Seat.SOUTH)
    >>> [(str(card), tricks) for card, tricks in card_values(ending)]
    [('S2', 2), ('D2', 1)]
    """
    cards = legal_cards(play)
    _dds.load()
    if not cards:
        return ()
    won = play.tricks_won(play.turn.side)
    to_come = _dds.tricks_to_come(play.position if isinstance(play, Play) else play)
    best_first = sorted(cards, key=lambda card: -to_come[card])
    return tuple((card, won + to_come[card]) for card in best_first)


@final
@attrs.frozen
class CostlyCard(Printable, HasData):
    """A `card` from `seat`'s hand that gave up `cost` tricks. Each of `better` gives up none.

    `index` is its place among the cards played, from 0.
    """

    index: int
    seat: Seat
    card: Card
    cost: int
    better: tuple[Card, ...]

    def __str__(self) -> str:
        played = f"trick {self.index // 4 + 1}: {self.seat} {self.card}"
        return f"{played} cost {self.cost}; better {' '.join(map(str, self.better))}"


def costly_cards(play: Play | Position) -> tuple[CostlyCard, ...]:
    """Return each card played so far that gave up a trick, in order.

    >>> from bridgecore import Card, Layout, Position, Seat, Strain
    >>> from bridgecore.solver import costly_cards
    >>> layout, cards = Layout.parse("N:AQ... 43... 2.2.. KJ..."), ["S2", "SJ", "SA"]
    >>> print(*costly_cards(Position(layout, Strain.NOTRUMP, Seat.SOUTH, map(Card.parse, cards))))
    trick 1: N SA cost 1; better SQ
    """
    check_type("play", play, Play, Position)
    _dds.load()
    before = _at_the_start(play)
    costly = []
    for index, card in enumerate(play.cards):
        if len(legal_cards(before)) > 1:
            values = dict(card_values(before))
            most = max(values.values())
            if cost := most - values[card]:
                better = tuple(each for each, tricks in values.items() if tricks == most)
                costly.append(CostlyCard(index, before.turn, card, cost, better))
        before = before.after(card)
    return tuple(costly)


def _at_the_start(play: Play | Position) -> Play | Position:
    if isinstance(play, Play):
        return Play(play.deal, play.contract)
    return Position(play.layout, play.strain, play.leader)
