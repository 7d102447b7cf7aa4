"""What mypy must reject. Strict mode reports an ignore that is not needed, so each is a test."""

from typing import assert_never, assert_type

import numpy

import bridgecore as b
from bridgecore import data, duplicate, pbn, records


def misuse(auction: b.Auction, table: b.Table, result: b.Result, record: records.Record) -> None:
    b.Bid(1, b.Suit.SPADES)  # type: ignore[arg-type]
    b.Card(b.Strain.SPADES, b.Rank.ACE)  # type: ignore[arg-type]
    b.Contract(b.PASS, b.Seat.NORTH)  # type: ignore[arg-type]
    b.Contract(b.BIDS[0], b.Side.NS)  # type: ignore[arg-type]
    b.Result(result.contract, 10)  # type: ignore[call-arg]
    auction.after("1S")  # type: ignore[arg-type]
    auction.after(b.DECK[0])  # type: ignore[arg-type]
    b.score_deal(result, True)  # type: ignore[arg-type]
    b.score_rubber(b.Chicago())  # type: ignore[arg-type]
    b.legal_cards(table.play)  # type: ignore[arg-type]
    b.diagram(result)  # type: ignore[arg-type]
    table.after_claim(9)  # type: ignore[call-arg]
    data.from_data(b.ScoreSheet, {})  # type: ignore[type-var]
    duplicate.duplicate_score(result, table.vulnerability, b.Seat.NORTH)  # type: ignore[arg-type]
    pbn.dumps(record)  # type: ignore[arg-type]
    print(b.final_contract(auction).declarer)  # type: ignore[union-attr]
    print(b.Suit.CLUBS < b.Strain.SPADES)  # type: ignore[operator]
    print(b.Seat.NORTH < b.Seat.EAST)  # type: ignore[operator]
    print(b.Seat.NORTH in table.vulnerability)  # type: ignore[operator]
    auction.dealer = b.Seat.EAST  # type: ignore[misc]
    result.tricks_taken = 13  # type: ignore[misc]
    b.Seat.NORTH.left = b.Seat.WEST  # type: ignore[misc]


class Subclass(b.Rubber):  # type: ignore[misc]
    pass


def exhaustive(move: b.Move, outcome: b.Outcome) -> None:
    match move:
        case b.Bid(level, _):
            assert_type(level, int)
        case b.Card() | b.Pass.PASS | b.Double.DOUBLE | b.Redouble.REDOUBLE:
            pass
        case _:
            assert_never(move)
    if outcome is not b.PASSED_OUT:
        assert_type(outcome, b.Result)
    assert_type(b.Rubber().after(outcome), b.Rubber)


def typed_data(table: b.Table, tricks: numpy.int64) -> None:
    assert_type(data.to_data(table.deal), str)
    print(data.to_data(table)["moves"])
    assert_type(data.from_data(b.Table, {}), b.Table)
    assert_type(data.from_data(b.Move, "SA"), b.Move)
    assert_type(table.after_claim(tricks_taken=tricks).claimed_tricks, int | None)


def not_exhaustive(call: b.Call) -> None:
    if not isinstance(call, b.Bid) and call is not b.PASS and call is not b.DOUBLE:
        assert_never(call)  # type: ignore[arg-type]
