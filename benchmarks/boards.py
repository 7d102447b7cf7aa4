"""Seeded boards for the benchmarks and the comparisons with other libraries."""

from random import Random

from bridgecore import (
    PASS,
    Auction,
    Deal,
    Table,
    legal_calls,
    legal_moves,
)
from bridgecore.duplicate import board_dealer, board_vulnerability
from bridgecore.records import Record

_PLAYERS = {"West": "W", "North": "N", "East": "E", "South": "S"}


def likely_auction(auction: Auction, rng: Random) -> Auction:
    """Finish an auction with passes and cheap calls: about 11 in all, as in real play."""
    while not auction.is_complete:
        call = PASS if rng.random() < 0.56 else rng.choice(legal_calls(auction)[1:7] or [PASS])
        auction = auction.after(call)
    return auction


def played_tables(count: int, seed: int = 1) -> list[Table]:
    """Return boards that were not passed out, each played to the last card."""
    rng = Random(seed)
    tables: list[Table] = []
    while len(tables) < count:
        number = len(tables) + 1
        auction = likely_auction(Auction(board_dealer(number)), rng)
        table = Table(Deal.random(rng), auction.dealer, board_vulnerability(number), auction.calls)
        while not table.is_complete:
            table = table.after(rng.choice(legal_moves(table)))
        if table.play:
            tables.append(table)
    return tables


def full_records(tables: list[Table]) -> list[Record]:
    """Return the tables as records, with the tags that a real file has."""
    tags = {"Event": "Benchmark", "Site": "Home", "Date": "2026.01.01", "Scoring": "IMP"} | _PLAYERS
    return [
        Record.from_table(table, board=number, tags=tags) for number, table in enumerate(tables, 1)
    ]
