"""Long score sheets."""

from random import Random

from benchmarks.budgets.measuring import measured, random_results
from bridgecore.evening import read_evening, settle

DEALS = 100_000


def settle_sheet(path):
    """Read a sheet, score it and settle it."""
    settle(read_evening(path).sittings)


def _rows(more=""):
    return [
        f"{r.contract.bid}{r.contract.doubling},{r.contract.declarer},{r.tricks_taken}{more}"
        for r in random_results(DEALS)
    ]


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
        ("CSV sheet", "Contract,Declarer,Tricks", _rows()),
        ("one endless rubber", "", random_results(DEALS, can_make=False)),
        ("a remark on every row", "Contract,Declarer,Tricks,Score", _rows(",10")),
        ("1,000 players", "", list(_with_players())),
    ):
        figures = []
        for count in (DEALS // 10, DEALS):
            (folder / "sheet").write_text("\n".join(map(str, [header, *lines[:count]])))
            figures.append(measured(settle_sheet, folder / "sheet"))
        yield f"{name}, 100,000 deals", figures[1][0], "s", 10
        yield f"{name}, peak memory", figures[1][1], "MB", 300
        yield f"{name}, time over that of 10,000 deals", figures[1][0] / figures[0][0], "times", 15


GROUPS = [sheets]
