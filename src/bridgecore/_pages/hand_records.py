"""Hand records as a club prints them: each board's hands round a compass."""

from collections.abc import Sequence
from typing import Final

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
from bridgecore.solver._post_mortem import PostMortem, verdict_pictures

_ROOMY: Final = len("♠ A K Q J 9 8")  # A longer suit is set closer, so that it stays on one line.


def hand_records_page(title: str, records: Sequence[Record]) -> str:
    """Return a page of boards, with whatever happened on them."""
    return page(title, _legend(records), cards(map(_board, records), "boards"))


def post_mortems_page(title: str, post_mortems: Sequence[PostMortem]) -> str:
    """Return a page of boards, each with its result against par and the cards that cost a trick."""
    boards = (_board(each.record, *map(_verdict, verdict_pictures(each))) for each in post_mortems)
    return page(title, _legend([each.record for each in post_mortems]), cards(boards, "boards"))


def _legend(records: Sequence[Record]) -> str:
    points = "Bottom left: high-card points."
    tricks = " Bottom right: the tricks that each seat can take as declarer."
    return points + tricks * any(record.makeable for record in records)


def _board(record: Record, *below: Html) -> Html:
    auction = "auction named" if any(record.tag(seat_name(seat)) for seat in SEATS) else "auction"
    tables = (
        table(grid, auction if grid.has_heading else "facts") for grid in table_pictures(record)
    )
    return element("article", _deal(record), _par(record), *tables, *below)


def _verdict(grid: Grid) -> Html:
    return table(grid, "costly" if grid.has_heading else "facts")


def _deal(record: Record) -> Html:
    layout = record.layout
    hands = {seat: hand for seat in SEATS if layout and (hand := layout[seat]) is not None}
    points = (_at(seat, str(hand.hcp)) for seat, hand in hands.items())
    return element(
        "div",
        element("div", element("h3", f"Board {record.board or '?'}"), _conditions(record)),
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
    suits = (
        element("div", suit, class_="crowded" if len(suit) > _ROOMY else "")
        for suit in holding_labels(hand)
    )
    return _at(seat, joined(suits), "hand")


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
