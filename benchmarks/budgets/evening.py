"""Long score sheets."""

from benchmarks.budgets.measuring import measured, random_results
from bridgecore import (
    Side,
    read_rubbers,
    score_rubber,
)


def score_sheet(path):
    """Read a sheet and total it."""
    sum(score_rubber(rubber).net(Side.NS) for rubber in read_rubbers(path))


def sheets(folder):
    """Yield the rows for long sheets."""
    for name, can_make, header in (
        ("typed sheet", True, ""),
        ("CSV sheet", True, "Contract,Declarer,Tricks\n"),
        ("one endless rubber", False, ""),
    ):
        lines = [
            f"{r.contract.bid}{r.contract.doubling},{r.contract.declarer},{r.tricks_taken}\n"
            if header
            else f"{r}\n"
            for r in random_results(100_000, can_make=can_make)
        ]
        figures = []
        for count in (10_000, 100_000):
            (folder / "sheet").write_text(header + "".join(lines[:count]))
            figures.append(measured(score_sheet, folder / "sheet"))
        yield f"{name}, 100,000 deals", figures[1][0], "s", 10
        yield f"{name}, peak memory", figures[1][1], "MB", 300
        yield f"{name}, time over that of 10,000 deals", figures[1][0] / figures[0][0], "times", 15


GROUPS = [sheets]
