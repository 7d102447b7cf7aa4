import pytest
from hypothesis import given

import bridgecore as b
from bridgecore import lin, pbn
from bridgecore import strategies as bs
from bridgecore.records import Record, record_row
from tests.helpers import DEAL, DEAL_TEXT, again
from tests.records.samples import CLAIMED, STATED, one


def test_a_whole_row():
    assert record_row(CLAIMED)._asdict() == {
        "board": "7",
        "dealer": "N",
        "vulnerability": "NS",
        "deal": DEAL_TEXT,
        "calls": "1NT X Pass Pass Pass",
        "contract": "1NTX",
        "declarer": "N",
        "lead": "D5",
        "tricks_taken": 8,
        "score_ns": 380,
        "north": None,
        "east": None,
        "south": None,
        "west": "Zoë",
    }


def test_what_is_unknown_is_none():
    assert set(record_row(Record())) == {None}
    assert record_row(Record(hands=b.Layout(DEAL.north))).deal == "N:AKQJ.432.432.432 - - -"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (STATED + '[Vulnerable "NS"][Result "10"]', ("4S", "N", 10, 620)),
        (STATED + '[Vulnerable "NS"][Result "10"][Score "NS 0"]', ("4S", "N", 10, 0)),
        (STATED + '[Vulnerable "NS"]', ("4S", "N", None, None)),
        (STATED + '[Result "10"]', ("4S", "N", 10, None)),  # 420 or 620.
        ('[Declarer "E"][Contract "2S"][Result "8"]', ("2S", "E", 8, -110)),
        ("md|1|mb|pppp|", ("passed out", None, None, 0)),
    ],
)
def test_the_score_is_the_recorded_one_or_else_the_results(text, expected):
    row = record_row(one(text))
    assert (row.contract, row.declarer, row.tricks_taken, row.score_ns) == expected


@given(bs.tables())
def test_a_row_is_plain_and_the_same_from_either_format(table):
    record = Record.from_table(table)
    row = record_row(record)
    assert {type(cell) for cell in row} <= {str, int, type(None)}
    assert [record_row(*again(module, [record])) for module in (pbn, lin)] == [row, row]
