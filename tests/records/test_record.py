import attrs
import numpy
import pytest

import bridgecore as b
from bridgecore import lin, pbn, records
from bridgecore.records import Record
from tests.helpers import DEAL, N, again, cards, table


def test_a_claim_on_a_record_must_be_possible():
    state = table("4S AP", "HA H8 H5 H2")
    assert Record.from_table(state, board=3, tricks_taken=12) == Record(
        board="3",
        dealer=N,
        vulnerability=state.vulnerability,
        deal=DEAL,
        calls=state.auction.calls,
        cards=cards("HA H8 H5 H2"),
        contract=state.play.contract,
        tricks_taken=12,
    )
    for impossible in (state, table("4S")):
        with pytest.raises(b.BridgeError):
            Record.from_table(impossible, tricks_taken=13)


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"board": 1}, TypeError),
        ({"tricks_taken": True}, TypeError),
        ({"calls": ["1S"]}, TypeError),
        ({"cards": [b.PASS]}, TypeError),
        ({"tags": {"West": 1}}, TypeError),
        ({"tricks_taken": 14}, b.BridgeError),
        ({"alerts": [-1]}, b.BridgeError),
        ({"alerts": [True]}, TypeError),
        ({"notes": [(-1, "x")]}, b.BridgeError),
        ({"tags": {'A "x"]\n[B': "y"}}, b.BridgeError),
        ({"tags": {"Deal": "x"}}, b.BridgeError),
        ({"tags": [("West", "a"), ("West", "b")]}, b.BridgeError),
    ],
)
def test_a_record_refuses_what_could_not_be_written(fields, error):
    with pytest.raises(error):
        Record(**fields)


def test_a_tables_own_claim_is_recorded():
    state = table("4S AP", "HA H8 H5 H2").after_claim(tricks_taken=0)
    record = Record.from_table(state, notes=[(0, "long")], alerts=[2, 0, 2])
    assert (record.tricks_taken, record.notes, record.alerts) == (0, ((0, "long"),), (0, 2))
    assert Record.from_table(state, tricks_taken=0) == Record.from_table(state)
    with pytest.raises(b.BridgeError, match="agreed on 0"):
        Record.from_table(state, tricks_taken=5)


def test_the_layout_is_the_deals_or_else_the_hands():
    hands = b.Layout(north=DEAL.north)
    record = Record(hands=hands)
    assert (record.layout, record.deal, Record().layout) == (hands, None, None)
    assert attrs.evolve(record, deal=DEAL).layout == DEAL.layout
    assert again(pbn, [record]) == again(lin, [record]) == [record]


def test_whole_numbers_may_come_from_numpy():
    one = numpy.int64(1)
    record = Record.from_table(table("1S AP"), board=one, tricks_taken=one, alerts=[one])
    assert (record.board, repr(record.tricks_taken), repr(record.alerts)) == ("1", "1", "(1,)")


def test_the_opaque_field_is_carried_but_not_shown():
    [record] = pbn.loads('[Board "1"] {kept}')
    assert "{kept}" in pbn.dumps([attrs.evolve(record, board="2")])
    assert "kept" not in repr(record)


@pytest.mark.parametrize(
    "function",
    [
        *(getattr(records, name) for name in records.__all__ if name.islower()),
        *(Record.from_table, Record().tag, pbn.dumps, lin.dumps, pbn.loads, lin.loads),
        lambda wrong: pbn.table(wrong, "ScoreTable"),
        lambda wrong: pbn.table(Record(), wrong),
        lambda wrong: pbn.read(__file__, encoding=wrong),
        *(lambda wrong, name=name: Record(**{name: wrong}) for name in ("hands", "notes", "tags")),
    ],
)
def test_an_argument_of_the_wrong_type(function):
    for wrong in (1.5, [1.5]):
        with pytest.raises(TypeError, match="must be"):
            function(wrong)
