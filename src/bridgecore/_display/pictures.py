"""The picture of each of the core's types: cards, calls, a deal under way, and the score sheet."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Final, TypeAlias

from bridgecore._basics.bases import HasPicture
from bridgecore._basics.calls import Bid, Call
from bridgecore._basics.cards import Card, Rank
from bridgecore._basics.seats import CLOCKWISE_FROM, SEATS, Seat, Side, seat_name
from bridgecore._basics.suits import SPADES_FIRST, Strain, Suit
from bridgecore._display.grid import Grid, Rule
from bridgecore._rules.auction import Auction
from bridgecore._rules.play import Play, Position
from bridgecore._rules.table import Table
from bridgecore._rules.view import View
from bridgecore._scoring.chicago import Chicago, score_chicago
from bridgecore._scoring.rubber import Rubber, score_rubber
from bridgecore._scoring.sheet import Entry, EntryKind, ScoreSheet
from bridgecore._values.contracts import Contract, PassedOut
from bridgecore._values.deals import Deal, Layout
from bridgecore._values.hands import Hand
from bridgecore._values.results import Result, margin_text
from bridgecore._values.tricks import Trick

_Facts: TypeAlias = list[tuple[str, str]]
_WeAndThey: TypeAlias = dict[Side, list[tuple[str, str]]]

_COLOURS_IN_TURN: Final = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_SHORT_SUIT: Final = 7  # The width that keeps the compass's shape beside a hand left out.
_AUCTION_COLUMNS: Final = CLOCKWISE_FROM[Seat.WEST]
_BLANK: Final = ("", "")


def core_pictures(value: HasPicture) -> Sequence[Grid]:
    """Return the pictures of a value or a state."""
    match value:
        case Hand():
            return [_hand_picture(value)]
        case Layout():
            return [_layout_picture(value)]
        case Deal():
            return [_layout_picture(value.layout)]
        case Auction():
            return [_auction_picture(value)]
        case Trick():
            return [_trick_picture(value)]
        case Position():
            return _position_pictures(value)
        case Play():
            return _play_pictures(value)
        case Table():
            return _table_pictures(value)
        case View():
            return _view_pictures(value)
        case Rubber():
            return [sheet_picture(score_rubber(value))]
        case Chicago():
            return [sheet_picture(score_chicago(value))]
        case ScoreSheet():
            return [sheet_picture(value)]
    raise NotImplementedError(f"{type(value).__name__} has no picture")


# Cards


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


def _hand_picture(hand: Hand) -> Grid:
    """Return a suit to a line."""
    return Grid([[holding] for holding in holding_labels(hand)])


def _layout_picture(layout: Layout) -> Grid:
    """Return the known hands, North at the top."""
    known = [seat for seat in SEATS if layout[seat] is not None]
    lines = {seat: [seat_name(seat), *holding_labels(layout[seat])] for seat in known or SEATS}
    return Grid(compass_rows(lines), least_widths=(_SHORT_SUIT, _SHORT_SUIT), is_aside=True)


def _trick_picture(trick: Trick, caption: str = "") -> Grid:
    """Return each card in front of the seat that played it."""
    cards = {seat: card_label(card) for seat, card in trick.plays}
    if trick.cards:
        cards[trick.leader] += " (led)"
    lines = {seat: [f"{seat}: {cards.get(seat, '-')}"] for seat in SEATS}
    return Grid(compass_rows(lines), caption)


def _dummy_picture(hand: Hand, contract: Contract) -> Grid:
    """Return dummy's suits in a row, as they lie on the table."""
    # Trumps go on dummy's right (Law 41), which is the left from where declarer sits.
    first = _COLOURS_IN_TURN.index(contract.strain.trumps or Suit.SPADES)
    suits = _COLOURS_IN_TURN[first:] + _COLOURS_IN_TURN[:first]
    caption = f"Dummy ({seat_name(contract.dummy)}), as declarer sees it"
    return Grid([holding_labels(hand, suits)], caption)


# Calls, and what they come to


def strain_label(strain: Strain) -> str:
    """Return a suit's symbol, or `NT`."""
    return strain.trumps.symbol if strain.trumps else str(strain)


def call_label(call: Call) -> str:
    """Return a call with its suit as a symbol."""
    return f"{call.level}{strain_label(call.strain)}" if isinstance(call, Bid) else str(call)


def contract_label(contract: Contract | PassedOut) -> str:
    """Return a contract as players print it: `4♠X by North`."""
    if not isinstance(contract, Contract):
        return str(contract)
    return f"{call_label(contract.bid)}{contract.doubling} by {seat_name(contract.declarer)}"


def tricks_label(contract: Contract, tricks_taken: int) -> str:
    """Return declarer's tricks, and how far they are from the contract: `9 tricks (-1)`."""
    margin = margin_text(Result(contract, tricks_taken=tricks_taken))
    return f"{tricks_taken} trick{'s' * (tricks_taken != 1)} ({margin})"


def calls_picture(turns: Sequence[tuple[Seat, str]], names: Mapping[Seat, str]) -> Grid:
    """Return calls under West, North, East and South, and under the names of any players."""
    cells: list[str] = []
    for seat, label in turns:  # A record may have a call out of turn, which skips cells too.
        cells += [""] * ((_AUCTION_COLUMNS.index(seat) - len(cells)) % 4) + [label]
    cells += [""] * (-len(cells) % 4)
    rows = [list(map(seat_name, _AUCTION_COLUMNS))]
    if names:
        rows.append([names.get(seat, "") for seat in _AUCTION_COLUMNS])
    rows += [cells[start : start + 4] for start in range(0, len(cells), 4)]
    return Grid(rows, has_heading=True, least_widths=(5, 5, 5, 5))


def _auction_picture(auction: Auction) -> Grid:
    """Return the grid, with `?` for whoever is to call."""
    turns = [(seat, call_label(call)) for seat, call in auction.turns]
    return calls_picture(turns if auction.is_complete else [*turns, (auction.turn, "?")], {})


# A deal under way: an ending, the whole table, or what one seat sees


def _tricks_won(state: Position | Play | View) -> _Facts:
    return [("Tricks", ", ".join(f"{side} {state.tricks_won(side)}" for side in Side))]


def _turn(state: Position | Play | View) -> _Facts:
    return [] if state.is_complete else [("Turn", seat_name(state.turn))]


def _progress(state: Play | View, claimed: int | None = None) -> _Facts:
    contract = state.contract
    facts = [("Contract", contract_label(contract))] if contract else []
    if isinstance(contract, Contract):
        facts += _tricks_won(state)
        if claimed is not None:
            facts.append(("Claimed", tricks_label(contract, claimed)))
        elif state.is_complete:
            won = state.tricks_won(contract.declarer.side)
            facts.append(("Result", tricks_label(contract, won)))
    return facts + _turn(state)


def _latest_trick(state: Position | Play | View) -> list[Grid]:
    if state.current_trick and state.current_trick.cards:
        return [_trick_picture(state.current_trick, "This trick")]
    return [_trick_picture(trick, "Last trick") for trick in state.tricks[-1:]]


def _hands(play: Position | Play) -> Grid:
    """Return the cards left or, when there are none, the hands as they began."""
    if play.is_complete:
        return _layout_picture(play.deal.layout if isinstance(play, Play) else play.layout)
    return _layout_picture(play.remaining)


def _view_facts(view: View) -> Grid:
    return Grid([("Vulnerable", str(view.vulnerability)), *_progress(view, view.claimed_tricks)])


def _position_pictures(position: Position) -> list[Grid]:
    """Return an ending's hands, its trumps, and the trick on the table."""
    trumps = position.strain.trumps
    facts = [("Trumps", trumps.name.lower() if trumps else "none")]
    facts += _tricks_won(position) + _turn(position)
    return [_hands(position), Grid(facts), *_latest_trick(position)]


def _play_pictures(play: Play) -> list[Grid]:
    """Return the hands, how the contract stands, and the trick on the table."""
    return [_hands(play), Grid(_progress(play)), *_latest_trick(play)]


def _table_pictures(table: Table) -> list[Grid]:
    """Return all four hands, and all that the players know in common."""
    view = table.view(table.dealer)
    hands = _hands(table.play) if table.play else _layout_picture(table.deal.layout)
    return [hands, _view_facts(view), _auction_picture(view.auction), *_latest_trick(view)]


def _view_pictures(view: View) -> list[Grid]:
    """Return what one player sees, from the far side of the table to their own hand."""
    pictures = [_view_facts(view), _auction_picture(view.auction)]
    if isinstance(view.contract, Contract) and view.dummy_hand:
        pictures.append(_dummy_picture(view.dummy_hand, view.contract))
    pictures += _latest_trick(view)
    if view.hand and view.hand != view.dummy_hand:
        pictures.append(Grid([holding_labels(view.hand)], f"Your hand ({seat_name(view.seat)})"))
    return pictures


# The WE and THEY sheet that players keep


def _empty_columns() -> _WeAndThey:
    return {side: [] for side in Side}


def _what_for(entry: Entry, result: Result) -> str:
    contract = f"{call_label(result.contract.bid)}{result.contract.doubling}"
    if entry.kind is EntryKind.TRICKS:
        return contract
    if entry.kind in (EntryKind.OVERTRICKS, EntryKind.UNDERTRICKS):
        return f"{contract} {margin_text(result)}"
    return f"{contract} {entry.kind}"


def _side_by_side(columns: _WeAndThey) -> list[Sequence[str]]:
    pairs = zip_longest(columns[Side.NS], columns[Side.EW], fillvalue=_BLANK)
    return [we + they for we, they in pairs] or [_BLANK + _BLANK]


def sheet_picture(sheet: ScoreSheet) -> Grid:
    """Return the sheet: bonuses growing upward from the line, and a rule under each game."""
    above = _empty_columns()
    games = [_empty_columns()]
    for number, row in enumerate(sheet.rows, 1):
        for entry in row.score.entries:
            assert isinstance(row.outcome, Result)
            figure = str(entry.points), f"#{number} {_what_for(entry, row.outcome)}"
            (games[-1] if entry.is_below_line else above)[entry.side].append(figure)
        if row.game_won_by:
            games.append(_empty_columns())
    for entry in sheet.bonuses:
        above[entry.side].append((str(entry.points), str(entry.kind)))
    if len(games) > 1 and not any(games[-1].values()) and sheet.is_final:
        games.pop()

    rows: list[Sequence[str] | Rule] = [("", "WE (NS)", "", "THEY (EW)"), "thin"]
    rows += [*reversed(_side_by_side(above)), "thick"]
    for game in games:
        rows += [*_side_by_side(game), "thin"]
    totals = {side: [(str(sheet.total(side)), "total")] for side in Side}
    rows += _side_by_side(totals)
    width = max(len(cell) for row in rows if not isinstance(row, str) for cell in row)
    return Grid(rows, has_heading=True, figures=(0, 2), divider=2, least_widths=(5, width) * 2)
