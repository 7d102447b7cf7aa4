"""PBN lists each trick in fixed columns, whoever led. Here the first is the opening leader's."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from operator import itemgetter
from typing import Final, NamedTuple

from bridgecore._basics.cards import Card
from bridgecore._basics.seats import CLOCKWISE_FROM, SEATS
from bridgecore._basics.suits import Suit
from bridgecore._rules.tricks import winner

# Only the distance between seats matters, so the columns can stand in for North to West.
_COLUMN: Final = {seat: column for column, seat in enumerate(SEATS)}
_FROM_THE_LEAD: Final = [itemgetter(*map(SEATS.index, CLOCKWISE_FROM[seat])) for seat in SEATS]


class Order(NamedTuple):
    """The cards in the order played, and for each trick the column that had the right to lead."""

    cards: tuple[Card, ...]
    leads: list[int]


def order_played(
    cells: Iterable[Card | None], trumps: Suit | None, led: Mapping[int, int]
) -> Order:
    """Return the order of whole rows of four, up to the first unknown card.

    `led` gives the column that led to a trick, where that is marked as out of turn.
    """
    cards: list[Card] = []
    lead, leads = 0, [0]
    for row, across in enumerate(zip(*[iter(cells)] * 4, strict=True)):
        if led:
            lead = led.get(row, lead)
        trick = _FROM_THE_LEAD[lead](across)
        if not all(trick):
            cards += takewhile(bool, trick)
            break
        cards += trick
        lead = _COLUMN[winner(SEATS[lead], trick, trumps)]
        leads.append(lead)
    return Order(tuple(cards), leads)


def in_columns(cards: Sequence[Card], trumps: Suit | None) -> list[str]:
    """Return rows of four for cards in the order played, with `-` to fill the last trick."""
    words: list[str] = []
    lead = 0
    for start in range(0, len(cards), 4):
        trick = cards[start : start + 4]
        in_order = [*map(str, trick), "-", "-", "-"][:4]
        words += in_order[4 - lead :] + in_order[: 4 - lead]
        lead = _COLUMN[winner(SEATS[lead], trick, trumps)]
    return words
