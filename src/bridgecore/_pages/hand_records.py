"""Hand records as a club prints them: each board's hands round a compass."""

from collections.abc import Sequence

from bridgecore._basics.seats import SEATS, Seat, Side, seat_name
from bridgecore._basics.suits import Strain
from bridgecore._display.grid import Grid
from bridgecore._display.markup import Html, element, joined
from bridgecore._display.pictures import holding_labels, strain_label
from bridgecore._pages.page import cards, page, table
from bridgecore._values.hands import Hand
from bridgecore.analysis._makeable import Makeable
from bridgecore.analysis._par import par_label
from bridgecore.records._picture import table_pictures
from bridgecore.records._record import Record
from bridgecore.records._scores import par_of


def hand_records_page(title: str, records: Sequence[Record]) -> str:
    """Return a page of boards, with whatever happened on them."""
    return page(title, legend(records), cards(map(board_card, records), "boards"))


def legend(records: Sequence[Record]) -> str:
    """Return what the figures in the boards' corners mean."""
    points = "Bottom left: high-card points."
    tricks = " Bottom right: the tricks that each seat can take as declarer."
    return points + tricks * any(record.makeable for record in records)


def board_card(record: Record, *more: Html) -> Html:
    """Return a board's hands and par, and any auction and result."""
    tables = (
        table(grid, "auction" if grid.has_heading else "facts") for grid in table_pictures(record)
    )
    return element("article", _deal(record), _par(record), *tables, *more)


def _deal(record: Record) -> Html:
    layout = record.layout
    hands = {seat: hand for seat in SEATS if layout and (hand := layout[seat]) is not None}
    points = (_at(seat, str(hand.hcp)) for seat, hand in hands.items())
    return element(
        "div",
        element("h3", f"Board {record.board or '?'}"),
        _conditions(record),
        *(_hand(seat, hand) for seat, hand in hands.items()),
        _compass(record),
        element("div", *points, class_="points", title="High-card points"),
        _makeable(record.makeable) if record.makeable else "",
        class_="deal",
    )


def _conditions(record: Record) -> Html:
    room = record.tag("Room")
    lines = [
        f"Dealer {seat_name(record.dealer)}" if record.dealer else "",
        f"{record.vulnerability} vul." if record.vulnerability else "",
        f"{room} room" if room else "",
    ]
    return element("div", *(element("div", line) for line in lines if line), class_="conditions")


def _at(seat: Seat, text: str, *kinds: str) -> Html:
    return element("div", text, class_=" ".join([seat.name.lower(), *kinds]))


def _hand(seat: Seat, hand: Hand) -> Html:
    return _at(seat, joined(element("div", holding) for holding in holding_labels(hand)), "hand")


def _compass(record: Record) -> Html:
    """Return the four letters, marked as on the board itself."""
    letters = []
    for seat in SEATS:
        marks = ["dealer"] if seat is record.dealer else []
        if record.vulnerability and seat.side in record.vulnerability:
            marks.append("vulnerable")
        letters.append(_at(seat, str(seat), *marks))
    return element("div", *letters, class_="compass")


def _makeable(makeable: Makeable) -> Html:
    rows = [["", *map(strain_label, Strain)]]
    for seat in Side.NS.seats + Side.EW.seats:
        rows.append([str(seat), *(str(makeable[seat, strain]) for strain in Strain)])
    return table(Grid(rows, has_heading=True), "makeable")


def _par(record: Record) -> Html:
    par = par_of(record)
    return element("p", f"Par {par_label(par)}", class_="par") if par else Html()
