"""Reading PBN and LIN."""

import re

import bridgebots
from endplay.parsers import pbn as endplay_pbn

from benchmarks.against_peers.work import BOARDS, TABLES, Work
from benchmarks.boards import full_records
from bridgecore import Seat, Suit, lin, pbn


def read_pbn(folder):
    """Read a file of whole boards."""
    path = folder / "boards.pbn"
    pbn.write(path, full_records(TABLES))

    def ours():
        return list(pbn.read(path))

    def theirs(_):
        with path.open() as file:
            return endplay_pbn.load(file)

    for record, board, table in zip(ours(), theirs(None), TABLES, strict=True):
        assert record.cards == table.play.cards
        assert [f"{card.suit.name[0].upper()}{card.rank.abbr}" for card in board.play] == [
            str(card) for card in record.cards
        ]
    return Work(ours, theirs)


def as_bridge_base_writes(record):
    """Return a board with East's hand left off, and the others' ranks in rising order."""
    hands = (
        "".join(
            f"{suit}{''.join(map(str, sorted(record.deal[seat].holding(suit))))}"
            for suit in reversed(Suit)
        )
        for seat in (Seat.SOUTH, Seat.WEST, Seat.NORTH)
    )
    return re.sub(r"(?<=md\|.)[^|]*", ",".join(hands) + ",", lin.dumps([record]))


def _read_lin(paths, encoding):
    def ours():
        return [record for path in paths for record in lin.read(path, encoding=encoding)]

    def theirs(_):
        return [deal for path in paths for deal in bridgebots.parse_single_lin(path)]

    for record, deal, table in zip(ours(), theirs(None), TABLES, strict=True):
        assert (record.deal, record.cards) == (table.deal, table.play.cards)
        assert list(map(str, deal.board_records[0].play_record)) == list(map(str, record.cards))
    return Work(ours, theirs)


def read_lin(folder):
    """Read a file of whole boards, one to a line."""
    path = folder / "boards.lin"
    path.write_text("".join(map(as_bridge_base_writes, full_records(TABLES))))
    return _read_lin([path], None)


def _one_board_files(folder):
    paths = [folder / f"{number}.lin" for number in range(BOARDS)]
    for path, record in zip(paths, full_records(TABLES), strict=True):
        path.write_text(as_bridge_base_writes(record))
    return paths


def read_lin_files_named(folder):
    """Read one board from each of many files, whose encoding is given."""
    return _read_lin(_one_board_files(folder), "utf-8")


def read_lin_files_detected(folder):
    """Read one board from each of many files, detecting the encoding as the peer does not."""
    return _read_lin(_one_board_files(folder), None)


ROWS = [
    ("read PBN", "endplay", 3.5, read_pbn),
    ("read LIN", "bridgebots", 6, read_lin),
    ("read LIN, a file a board, encoding named", "bridgebots", None, read_lin_files_named),
    ("read LIN, a file a board, encoding detected", "bridgebots", None, read_lin_files_detected),
]
