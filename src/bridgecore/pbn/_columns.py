"""PBN lists each trick in fixed columns, whoever led. Here the first is the opening leader's."""

from collections.abc import Sequence
from typing import Final

from bridgecore._rules.tricks import winner
from bridgecore._values.cards import Card
from bridgecore._values.seats import CLOCKWISE_FROM, SEATS
from bridgecore._values.suits import Suit

# Only the distance between seats matters, so the columns can stand in for North to West.
_COLUMN: Final = {seat: column for column, seat in enumerate(SEATS)}
_FROM_THE_LEAD: Final = [[_COLUMN[seat] for seat in CLOCKWISE_FROM[leader]] for leader in SEATS]


def order_played(cells: Sequence[Card | None], trumps: Suit | None) -> tuple[Card, ...]:
    """Return the cards of whole rows of four in the order played, up to the first unknown."""
    cards: list[Card] = []
    lead = 0
    for row in range(0, len(cells), 4):
        for column in _FROM_THE_LEAD[lead]:
            if not (card := cells[row + column]):
                return tuple(cards)
            cards.append(card)
        lead = _COLUMN[winner(SEATS[lead], cards[-4:], trumps)]
    return tuple(cards)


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
