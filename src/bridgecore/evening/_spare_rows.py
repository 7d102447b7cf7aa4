"""The rows under a header that have no deal: totals, bonuses, headings, titles and empty forms."""

from collections.abc import Sequence
from typing import Final

from bridgecore._errors import BridgeError
from bridgecore._sheets import furniture
from bridgecore._sheets.cells import NO
from bridgecore._sheets.columns import IGNORED
from bridgecore._sheets.sheet import Line
from bridgecore.evening._announcements import announcement
from bridgecore.evening._asides import Asides
from bridgecore.evening._context import points_in
from bridgecore.evening._mentions import has_a_deal, is_like_a_deal
from bridgecore.evening._rows import Rows

_FILLED_IN_ADVANCE: Final = ("dealer", "vulnerability", "date", IGNORED)


def sort_row(
    rows: Rows, asides: Asides, line: Line, written: list[str], error: BridgeError
) -> None:
    """Read or skip a row that has no deal, or else raise the `error` that says why it has none."""
    columns = rows.header.columns
    cells = list(map(furniture.plain_cell, written))
    if _is_total(rows, cells):
        return
    worded = [
        place
        for place, cell in enumerate(cells)
        if cell and cell not in NO and not furniture.ROW_NUMBER.fullmatch(cell)
    ]
    for text in ", ".join(written[place] for place in worded), " ".join(written):
        told = announcement(text)
        if any(told) and not told.rest:
            asides.announce(line, told)
            return
    names = rows.context.players(cells, written)
    is_lone_text = sum(map(bool, cells)) == 1 and worded and " " in cells[worded[0]]
    if is_lone_text and not names and not _is_a_note(rows, worded[0], cells):
        asides.sort(line, written[worded[0]], error)
        return
    if any(cells[len(columns) :]) or any(map(has_a_deal, cells)):
        asides.sort_figures(line, " ".join(written), error)
        return
    labels = [
        place
        for place in worded
        if place not in rows.context.named
        and columns[place].role not in _FILLED_IN_ADVANCE
        and not points_in(columns[place], cells[place])
    ]
    is_bonus = any("BONUS" in cells[place] for place in labels)
    scores = list(rows.context.scores(line, cells))
    if rows.columns.details(cells) and not (is_bonus and scores):
        asides.sort_figures(line, " ".join(written), error)
    elif scores:
        is_labelled = bool(labels) or all(column.role == "total" for column, _ in scores)
        if not asides.takes_totals([score for _, score in scores], is_labelled, is_bonus):
            raise error
    elif all(columns[place].role == "rubber" for place in labels):
        rows.context.seat(line, cells, names)
        rows.context.follow_rubber(line, cells, has_deal=False)
    elif not all(_is_a_note(rows, place, cells) for place in labels):
        asides.sort(line, ", ".join(written[place] for place in labels), error)


def _is_a_note(rows: Rows, place: int, cells: Sequence[str]) -> bool:
    columns = rows.header.columns
    is_in_notes = 0 < place < len(columns) and columns[place].role == "notes"
    return is_in_notes and not is_like_a_deal(cells[place])


def _is_total(rows: Rows, cells: Sequence[str]) -> bool:
    totals = [place for place, cell in enumerate(cells) if furniture.TOTAL.match(cell)]
    if not totals or has_a_deal(" ".join(cells)):
        return False
    # "Total disaster" may be a note on a mistyped deal.
    before = [cells[place] for place in rows.columns.places if place < totals[0] and cells[place]]
    contract = rows.columns.contract(cells)[1]
    return len(before) <= 1 and (contract not in before or announcement(contract).is_heading)
