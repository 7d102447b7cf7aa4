"""Handouts, and text that is as long as the readers allow."""

import contextlib
import io
import time
from random import Random

from benchmarks.budgets.measuring import measured
from bridgecore import PASS, Auction, BridgeError, Seat, diagram, legal_calls
from bridgecore._cli.main import main

HEADER = "West North East South\n"
AWKWARD = {
    "passes": lambda size: "P, " * (size // 3),
    "rows": lambda size: HEADER + "P P P P\n" * (size // 8),
    "spaces": lambda size: HEADER + "1S" + " " * size + "P",
    "open brackets": lambda size: "1S " + "(a" * (size // 2),
    "explanations": lambda size: "1S " + "(weak) " * (size // 7),
    "titles": lambda size: "A title\n" * (size // 8) + "1S",
    "notes": lambda size: "1S(1)\n" + "(1) weak\n" * (size // 9),
    "captions": lambda size: "Dealer N " * (size // 9),
    "names": lambda size: HEADER + "Ann " * (size // 4),
}


def random_auction(rng):
    """Return a finished auction of about a dozen calls."""
    auction = Auction(rng.choice(list(Seat)))
    while not auction.is_complete:
        call = PASS if rng.random() < 0.5 else rng.choice(legal_calls(auction)[:6])
        auction = auction.after(call)
    return auction


def check_handout(path):
    """Run `auction --file`."""
    with contextlib.redirect_stdout(io.StringIO()):
        assert main(["auction", "--file", path]) == 0


def handouts(folder):
    """Yield the rows for a file of grids."""
    rng = Random(1)
    grids = [str(diagram(random_auction(rng))) for _ in range(10_000)]
    seconds = []
    for count in (1_000, 10_000):
        (folder / "handout").write_text("\n\n".join(grids[:count]), "utf-8")
        seconds.append(measured(check_handout, folder / "handout")[0])
    yield "a handout of 10,000 grids", seconds[1], "s", 5
    yield "its time over that of 1,000", seconds[1] / seconds[0], "times", 15


def seconds_to_read(text):
    """Return the best of three readings."""
    times = []
    for _ in range(3):
        started = time.process_time()
        with contextlib.suppress(BridgeError):
            Auction.parse(text, dealer=Seat.NORTH)
        times.append(time.process_time() - started)
    return min(times)


def long_auctions(_folder):
    """Yield the rows for text near the limit of 100,000 characters."""
    for name, text in AWKWARD.items():
        ratio = seconds_to_read(text(99_000)) / seconds_to_read(text(9_900))
        yield f"an auction of {name}, time over that of a tenth as many", ratio, "times", 15


GROUPS = [handouts, long_auctions]
