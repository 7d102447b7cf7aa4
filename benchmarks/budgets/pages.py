"""The page of a large session."""

import contextlib
import io

from benchmarks.budgets.events import BOARDS, travellers
from benchmarks.budgets.measuring import measured
from bridgecore._cli.main import main

LINES = 2000


def print_page(path):
    """Run `pairs --html`."""
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")):
        if main(["pairs", path, "--html"]):
            raise RuntimeError("the session was refused")


def pages(folder):
    """Yield the row for a ranking with all of its travellers and cards."""
    (folder / "session.csv").write_text(travellers(LINES // BOARDS))
    seconds, _ = measured(print_page, folder / "session.csv")
    yield f"`pairs --html`, {LINES:,} lines read, ranked and printed", seconds, "s", 2


GROUPS = [pages]
