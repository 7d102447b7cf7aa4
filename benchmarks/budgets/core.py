"""Importing, and playing whole deals."""

import subprocess
import sys
from itertools import combinations
from random import Random
from statistics import median

from benchmarks.budgets.measuring import measured
from bridgecore import (
    Card,
    Deal,
    Hand,
    Rank,
    Seat,
    Suit,
    Table,
    Vulnerability,
)


def play_deals(count):
    """Play whole deals through a table, with a view for each move."""
    for suit in Suit:  # Fill the bounded cache of holdings, so that any later growth is a leak.
        for size in range(len(Rank) + 1):
            for ranks in combinations(Rank, size):
                tuple(Hand(Card(suit, rank) for rank in ranks))
    rng = Random(1)
    for _ in range(int(count)):
        table = Table(Deal.random(rng), Seat.NORTH, Vulnerability.NONE)
        while not table.is_complete:
            view = table.view(table.actor)
            table = table.after(rng.choice(view.legal_cards or view.legal_calls[:3]), by=view.seat)


def tables(_folder):
    """Yield the rows for whole deals."""
    (_, few), (seconds, many) = measured(play_deals, 10_000), measured(play_deals, 100_000)
    yield "a deal through `Table`, with a view a move", seconds / 100, "ms", 2
    yield "memory after 100,000 deals, less that after 10,000", many - few, "MB", 1


def imports(_folder):
    """Yield the row for the time that importing takes."""

    def seconds(name):
        code = (
            f"import time; t = time.perf_counter(); import {name}; print(time.perf_counter() - t)"
        )
        return float(subprocess.check_output([sys.executable, "-c", code]))

    ratio = median(seconds("bridgecore") / seconds("attrs") for _ in range(15))
    yield "`import bridgecore`, over `import attrs`", ratio, "times", 3


GROUPS = [imports, tables]
