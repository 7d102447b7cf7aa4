"""Short ways to say what the tests are about."""

import csv
from pathlib import Path

from bridgecore import (
    Auction,
    Card,
    Contract,
    Deal,
    Play,
    Seat,
    Table,
    Vulnerability,
    legal_moves,
)

N, E, S, W = Seat

# Every hand has every suit, and North has four spade honours.
DEAL_TEXT = "N:AKQJ.432.432.432 T98.AKQJ.765.765 765.T98.AKQJ.T98 432.765.T98.AKQJ"
DEAL = Deal.parse(DEAL_TEXT)
# North has the spades, East the hearts, South the diamonds and West the clubs.
SUIT_EACH = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")


def auction(text, dealer=N):
    return Auction.parse(text, dealer=dealer)


def cards(text):
    return tuple(map(Card.parse, text.split()))


def play(contract, played="", deal=DEAL):
    return Play(deal, Contract.parse(contract), cards(played))


def table(calls="", played="", deal=DEAL):
    return Table(deal, N, Vulnerability.NS, auction(calls).calls + cards(played))


def played_out(state):
    while not state.is_complete:
        state = state.after(legal_moves(state)[0])
    return state


def again(module, records):
    return list(module.loads(module.dumps(records)))


def read_records(module, text):
    """Return the records, each of which must come back the same from being written."""
    records = list(module.loads(text))
    assert again(module, records) == records
    return records


def read_record(module, text):
    [record] = read_records(module, text)
    return record


def data_rows(name):
    with (Path(__file__).parent / "data" / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
