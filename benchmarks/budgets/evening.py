"""Long score sheets, long lines and workbooks."""

import time
from contextlib import suppress
from random import Random

import openpyxl

from benchmarks.budgets.measuring import measured, random_results
from bridgecore import ParseError
from bridgecore.evening import parse_evening, read_evening, settle

DEALS = 100_000
WORKBOOK_ROWS = 10_000


def settle_sheet(path):
    """Read a sheet, score it and settle it."""
    settle(read_evening(path, lenient=True).sittings)


def _cells(count):
    return [
        (f"{r.contract.bid}{r.contract.doubling}", str(r.contract.declarer), r.tricks_taken)
        for r in random_results(count)
    ]


def _rows(form):
    return [form.format(*cells, number=number) for number, cells in enumerate(_cells(DEALS), 1)]


def _with_players():
    rng = Random(1)
    players = [f"Player{number}" for number in range(1000)]
    for number, result in enumerate(random_results(DEALS)):
        names = ""
        if number % 8 == 0:
            table = rng.sample(players, 4)
            names = "{} & {} v {} & {}\n".format(*table)
        yield names + str(result).replace(f"by {result.contract.declarer}", rng.choice(table))


def sheets(folder):
    """Yield the rows for long sheets."""
    for name, header, lines in (
        ("typed sheet", "", random_results(DEALS)),
        ("numbered, with notes", "", _rows("{number}. {} by {}, {} tricks (well played)")),
        ("CSV sheet", "Contract,Declarer,Tricks", _rows("{},{},{}")),
        (
            "Markdown table",
            "| Deal | Contract | By | Tricks |",
            _rows("| {number} | {} | {} | {} |"),
        ),
        ("aligned columns", "Contract  By  Tricks", _rows("{:10}{:4}{}")),
        ("one endless rubber", "", random_results(DEALS, can_make=False)),
        ("a remark on every row", "Contract,Declarer,Tricks,Score", _rows("{},{},{},10")),
        ("1,000 players", "", list(_with_players())),
    ):
        figures = []
        for count in (DEALS // 10, DEALS):
            (folder / "sheet").write_text("\n".join(map(str, [header, *lines[:count]])))
            figures.append(measured(settle_sheet, folder / "sheet"))
        yield f"{name}, 100,000 deals", figures[1][0], "s", 10
        yield f"{name}, peak memory", figures[1][1], "MB", 300
        yield f"{name}, time over that of 10,000 deals", figures[1][0] / figures[0][0], "times", 15


def workbook(folder):
    """Yield the row for a workbook. Its formulas make it the slower kind, which is read twice."""
    book = openpyxl.Workbook()
    book.active.append(["Deal", "Contract", "By", "Tricks", "Notes"])
    for cells in _cells(WORKBOOK_ROWS):
        book.active.append(["=ROW()-1", *cells, "well played"])
    book.save(folder / "season.xlsx")
    yield "workbook, 10,000 rows", measured(settle_sheet, folder / "season.xlsx")[0], "s", 5


def _seconds(start, filler, length):
    """Time 100 lines that all differ, so that none is remembered."""
    lines = (f"{start}{(filler * length)[:length]} {number}x" for number in range(100))
    text = "\n".join(["Ann & Bob v Cy & Di", *lines])
    started = time.process_time()
    with suppress(ParseError):
        parse_evening(text, lenient=True)
    return time.process_time() - started


def long_lines(_folder):
    """Yield the row for the kind of line whose time grows fastest with its length."""
    fillers = ("word ", "a", "1", " ", ",", "- ", "4S ", "Ann & ", "Ann, ", "N ", "(", "100 ", "x;")
    growth = max(
        _seconds(start, filler, 960) / _seconds(start, filler, 240)
        for start in ("", "We 4S = ", "Contract,Notes\n4S N =,")
        for filler in fillers
    )
    yield "a sheet's line 4 times as long", growth, "times", 6


GROUPS = [sheets, workbook, long_lines]
