"""Pictures of cards: a hand, the hands by the compass, dummy and a trick."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Final

from bridgecore._basics.cards import Card, Rank
from bridgecore._basics.seats import SEATS, Seat, seat_name
from bridgecore._basics.suits import SPADES_FIRST, Suit
from bridgecore._display.grid import Grid
from bridgecore._values.contracts import Contract
from bridgecore._values.deals import Layout
from bridgecore._values.hands import Hand
from bridgecore._values.tricks import Trick

_COLOURS_IN_TURN: Final = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_SHORT_SUIT: Final = 7  # The width that keeps the compass's shape beside a hand left out.


def _rank_label(rank: Rank) -> str:
    return "10" if rank is Rank.TEN else str(rank)


def card_label(card: Card) -> str:
    """Return a card with its suit as a symbol."""
    return card.suit.symbol + _rank_label(card.rank)


def holding_labels(hand: Hand | None, suits: Sequence[Suit] = SPADES_FIRST) -> list[str]:
    """Return each suit and its cards, with `-` for a void and `?` for what is unknown."""
    if hand is None:
        return [f"{suit.symbol} ?" for suit in suits]
    ranks = (" ".join(map(_rank_label, hand.holding(suit))) for suit in suits)
    return [f"{suit.symbol} {held or '-'}" for suit, held in zip(suits, ranks, strict=True)]


def compass_rows(
    lines: Mapping[Seat, Sequence[str]], corner: Sequence[str] = ()
) -> list[tuple[str, ...]]:
    """Return each seat's lines at its point of the compass, and others at the top left."""
    north, east, south, west = (lines.get(seat, ()) for seat in SEATS)
    bands = (corner, north, ()), (west, (), east), ((), south, ())
    return [row for band in bands for row in zip_longest(*band, fillvalue="")]


def hand_picture(hand: Hand) -> Grid:
    """Return a suit to a line."""
    return Grid([[holding] for holding in holding_labels(hand)])


def layout_picture(layout: Layout) -> Grid:
    """Return the known hands, North at the top."""
    known = [seat for seat in SEATS if layout[seat] is not None]
    lines = {seat: [seat_name(seat), *holding_labels(layout[seat])] for seat in known or SEATS}
    return Grid(compass_rows(lines), least_widths=(_SHORT_SUIT, _SHORT_SUIT), is_aside=True)


def trick_picture(trick: Trick, caption: str = "") -> Grid:
    """Return each card in front of the seat that played it."""
    cards = {seat: card_label(card) for seat, card in trick.plays}
    if trick.cards:
        cards[trick.leader] += " (led)"
    lines = {seat: [f"{seat}: {cards.get(seat, '-')}"] for seat in SEATS}
    return Grid(compass_rows(lines), caption)


def dummy_picture(hand: Hand, contract: Contract) -> Grid:
    """Return dummy's suits in a row, as they lie on the table."""
    # Trumps go on dummy's right (Law 41), which is the left from where declarer sits.
    first = _COLOURS_IN_TURN.index(contract.strain.trumps or Suit.SPADES)
    suits = _COLOURS_IN_TURN[first:] + _COLOURS_IN_TURN[:first]
    caption = f"Dummy ({seat_name(contract.dummy)}), as declarer sees it"
    return Grid([holding_labels(hand, suits)], caption)
