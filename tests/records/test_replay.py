import attrs
import pytest
from hypothesis import given

import bridgecore as b
from bridgecore import strategies as bs
from bridgecore.records import Record, audit, record_outcome, replay
from tests.helpers import DEAL, SUIT_EACH, N, played_out, table
from tests.records.samples import BID, BOARD, REVOKE, one


@given(bs.tables())
def test_a_legal_table_is_clean_and_replays(state):
    record = Record.from_table(state)
    assert (audit(record), replay(record)) == ((), state)


def test_the_outcome_is_as_stated_or_else_worked_out():
    record = Record.from_table(played_out(table("1S AP", deal=SUIT_EACH)))
    unstated = attrs.evolve(record, contract=None, tricks_taken=None)
    assert str(record_outcome(record)) == str(record_outcome(unstated)) == "1S by N +6"
    assert str(record_outcome(attrs.evolve(record, tricks_taken=7))) == "1S by N ="
    for changes in ({"cards": record.cards[:-1]}, {"deal": DEAL}, {"deal": None}, {"calls": ()}):
        assert record_outcome(attrs.evolve(unstated, **changes)) is None


def test_replay_raises_at_the_first_illegal_move():
    with pytest.raises(b.IllegalPlayError, match="card 2"):
        replay(one(BID + REVOKE))
    with pytest.raises(b.IllegalCallError, match="North's turn"):
        replay(one(BOARD + '[Auction "E"] 1C AP'))
    for record, missing in ((Record(deal=DEAL), "dealer"), (Record(dealer=N), "deal")):
        with pytest.raises(b.BridgeError, match=missing):
            replay(record)
