"""Pictures of what is on the table: hands, calls and cards."""

from collections.abc import Mapping, Sequence
from typing import Final

from bridgecore._display.grid import Grid
from bridgecore._rules.auction import Auction
from bridgecore._rules.view import View
from bridgecore._values.calls import Bid, Call
from bridgecore._values.cards import Rank
from bridgecore._values.contracts import Contract
from bridgecore._values.deals import Deal
from bridgecore._values.hands import Hand
from bridgecore._values.seats import CLOCKWISE_FROM, SEATS, Seat, Side, seat_name
from bridgecore._values.suits import SPADES_FIRST, Suit
from bridgecore._values.tricks import Trick

_AUCTION_COLUMNS: Final = CLOCKWISE_FROM[Seat.WEST]
_COLOURS_IN_TURN: Final = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def call_label(call: Call) -> str:
    """Return a call with its suit as a symbol."""
    if isinstance(call, Bid) and call.strain.trumps:
        return f"{call.level}{call.strain.trumps.symbol}"
    return str(call)


def _rank_label(rank: Rank) -> str:
    return "10" if rank is Rank.TEN else str(rank)


def _holding(hand: Hand, suit: Suit) -> str:
    return f"{suit.symbol} {' '.join(map(_rank_label, hand.holding(suit))) or '-'}"


def _compass(lines: Mapping[Seat, Sequence[str]], caption: str = "") -> Grid:
    north, east, south, west = (lines[seat] for seat in SEATS)
    rows = [("", line, "") for line in north]
    rows += [(left, "", right) for left, right in zip(west, east, strict=True)]
    rows += [("", line, "") for line in south]
    return Grid(rows, caption)


def deal_picture(deal: Deal) -> Grid:
    """Return the four hands, North at the top."""
    return _compass(
        {
            seat: [seat_name(seat), *(_holding(deal[seat], suit) for suit in SPADES_FIRST)]
            for seat in SEATS
        }
    )


def auction_picture(auction: Auction) -> Grid:
    """Return the calls under West, North, East and South, with `?` for whoever is to call."""
    cells = [""] * _AUCTION_COLUMNS.index(auction.dealer) + list(map(call_label, auction.calls))
    if not auction.is_complete:
        cells.append("?")
    cells += [""] * (-len(cells) % 4)
    rounds = [cells[start : start + 4] for start in range(0, len(cells), 4)]
    heading = list(map(seat_name, _AUCTION_COLUMNS))
    return Grid([heading, *rounds], has_heading=True, least_widths=(5, 5, 5, 5))


def trick_picture(trick: Trick, caption: str = "") -> Grid:
    """Return each card in front of the seat that played it."""
    cards = {seat: card.suit.symbol + _rank_label(card.rank) for seat, card in trick.plays}
    if trick.cards:
        cards[trick.leader] += " (led)"
    return _compass({seat: [f"{seat}: {cards.get(seat, '-')}"] for seat in SEATS}, caption)


def _dummy_picture(hand: Hand, contract: Contract) -> Grid:
    # Trumps go on dummy's right (Law 41), which is the left from where declarer sits.
    first = _COLOURS_IN_TURN.index(contract.strain.trumps or Suit.SPADES)
    suits = _COLOURS_IN_TURN[first:] + _COLOURS_IN_TURN[:first]
    caption = f"Dummy ({seat_name(contract.dummy)}), as declarer sees it"
    return Grid([[_holding(hand, suit) for suit in suits]], caption)


def view_pictures(view: View) -> list[Grid]:
    """Return what one player sees, from the far side of the table to their own hand."""
    contract = view.contract
    facts = [("Vulnerable", str(view.vulnerability))]
    if isinstance(contract, Contract):
        bid = f"{call_label(contract.bid)}{contract.doubling}"
        facts.append(("Contract", f"{bid} by {seat_name(contract.declarer)}"))
        facts.append(("Tricks", ", ".join(f"{side} {view.tricks_won(side)}" for side in Side)))
    elif contract:
        facts.append(("Contract", str(contract)))
    if not view.is_complete:
        facts.append(("Turn", seat_name(view.turn)))
    pictures = [Grid(facts), auction_picture(view.auction)]
    if view.is_complete and isinstance(contract, Contract):
        return [*pictures, trick_picture(view.tricks[-1], "Last trick")]

    if isinstance(contract, Contract) and view.dummy_hand is not None:
        pictures.append(_dummy_picture(view.dummy_hand, contract))
    if view.current_trick and view.current_trick.cards:
        pictures.append(trick_picture(view.current_trick, "This trick"))
    elif view.tricks:
        pictures.append(trick_picture(view.tricks[-1], "Last trick"))
    if view.hand != view.dummy_hand:
        holdings = [_holding(view.hand, suit) for suit in SPADES_FIRST]
        pictures.append(Grid([holdings], f"Your hand ({seat_name(view.seat)})"))
    return pictures
