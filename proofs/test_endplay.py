"""Another program reads what bridgecore writes, to the same deal, calls and cards."""

from random import Random

import attrs
import pytest
from endplay.parsers import lin as endplay_lin
from endplay.parsers import pbn as endplay_pbn
from endplay.types import ContractBid, Player

import bridgecore as b
from benchmarks.boards import played_tables
from bridgecore import lin, pbn
from bridgecore.records import Record


def records():
    """Return boards played out, claimed at any card, and passed out, some with a note."""
    rng = Random(1)
    made = []
    for number, table in enumerate(played_tables(500), 1):
        record = Record.from_table(table, board=number, tags={"North": "A Player"})
        if number % 2:
            record = attrs.evolve(
                record, cards=record.cards[: rng.randrange(52)], notes=[(1, "5+")]
            )
        if number % 25 == 0:
            out = b.Table(table.deal, table.dealer, table.vulnerability, [b.PASS] * 4)
            record = Record.from_table(out, board=number)
        made.append(record)
    return made


def call_of(bid):
    if isinstance(bid, ContractBid):
        return b.Bid(bid.level, b.Strain.parse(bid.denom.name))
    return {"passed": b.PASS, "doubled": b.DOUBLE, "redoubled": b.REDOUBLE}[bid.penalty.name]


def card_of(card):
    return b.Card.parse(f"{card.suit.name} {card.rank.abbr}")


@pytest.mark.parametrize(("ours", "theirs"), [(pbn, endplay_pbn), (lin, endplay_lin)])
def test_endplay_reads_what_bridgecore_writes(ours, theirs, tmp_path):
    written = records()
    ours.write(tmp_path / "boards", written)
    with (tmp_path / "boards").open(encoding="utf-8") as file:
        boards = theirs.load(file)
    for record, board in zip(written, boards, strict=True):
        hands = [b.Hand(map(card_of, board.deal[player])) for player in Player]
        assert (b.Deal(*hands), board.dealer.abbr) == (record.deal, str(record.dealer))
        assert tuple(map(call_of, board.auction)) == record.calls
        assert tuple(map(card_of, board.play)) == record.cards
