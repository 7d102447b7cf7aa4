"""A whole deal by the compass. Its 52 cards vouch for it, so all around them can be passed over."""

from collections.abc import Callable, Sequence
from typing import Final

from bridgecore._values.cards import Rank
from bridgecore._values.notation import pattern
from bridgecore._values.printed.compass import FULL_COMPASS, card_count
from bridgecore._values.printed.page import blanked
from bridgecore._values.seats import Seat
from bridgecore._values.suits import SPADES_FIRST, SUIT_WORDS

_HOLDING: Final = pattern(r"(?<!\S)([SHDC♠♥♦♣]):? *(?:VOID|-+|(?: ?(?:10|[2-9TJQKAX]))+)(?!\S)")
_SUITS_BY_ROW: Final = [[suit] * len(seats) for seats in FULL_COMPASS for suit in SPADES_FIRST]


def whole_compass(lines: Sequence[str], seats_in: Callable[[str], list[Seat]]) -> dict[Seat, str]:
    """Return the four hands, or none unless they are whole and no label says otherwise."""
    holdings = [list(_HOLDING.finditer(line)) for line in lines]
    rows = [at for at, row in enumerate(holdings) if row]
    suits = [[SUIT_WORDS[found[1]] for found in holdings[at]] for at in rows]
    tops = [top for top in range(len(rows)) if suits[top:][: len(_SUITS_BY_ROW)] == _SUITS_BY_ROW]
    if len(tops) != 1:
        return {}

    hands = {}
    rows = rows[tops[0] :]
    start = max(rows[0] - 1, 0)
    for seats in FULL_COMPASS:
        band, rows = rows[: len(SPADES_FIRST)], rows[len(SPADES_FIRST) :]
        # A label stands above its hand, or to the left of it.
        margin = [*lines[start : band[0]], *(lines[at][: holdings[at][-1].start()] for at in band)]
        if tuple(seats_in(blanked(_HOLDING, "  ".join(margin)))) not in ((), seats):
            return {}
        for column, seat in enumerate(seats):
            hands[seat] = " ".join(holdings[at][column][0] for at in band)
        start = band[-1] + 1
    return hands if set(map(card_count, hands.values())) == {len(Rank)} else {}
