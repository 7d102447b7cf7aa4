import pytest

import bridgecore as b
from bridgecore.records import Record
from tests.helpers import DEAL, N, cards, table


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
        ({"notes": [(-1, "x")]}, b.BridgeError),
        ({"tags": {'A "x"]\n[B': "y"}}, b.BridgeError),
        ({"tags": {"Deal": "x"}}, b.BridgeError),
        ({"tags": [("West", "a"), ("West", "b")]}, b.BridgeError),
    ],
)
def test_a_record_refuses_what_could_not_be_written(fields, error):
    with pytest.raises(error):
        Record(**fields)
