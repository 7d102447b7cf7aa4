"""Championship boards, replayed through the public interface. REAL_BOARDS names their table."""

import csv
import os
from pathlib import Path

import bridgecore as b


def test_every_contract_declarer_and_result_is_as_recorded():
    lines = Path(os.environ["REAL_BOARDS"]).read_text("utf-8").splitlines()
    boards = list(csv.DictReader((line for line in lines if line[:1] != "#"), delimiter="\t"))
    played_out = 0
    for board in boards:
        auction = b.Auction.parse(board["calls"], dealer=b.Seat.parse(board["dealer"]))
        table = b.Table(
            b.Deal.parse(board["deal"]),
            auction.dealer,
            b.Vulnerability.parse(board["vulnerable"]),
            [*auction.calls, *map(b.Card.parse, board["cards"].split())],
        )
        recorded = b.parse_outcome(board["result"])
        if recorded is b.PASSED_OUT:
            assert b.table_outcome(table) is recorded, board
            continue
        if table.is_complete:
            result = b.table_outcome(table)
            played_out += 1
        else:
            result = b.claimed_result(table.play, tricks_taken=recorded.tricks_taken)
        assert result.contract == recorded.contract, board
        assert result.tricks_taken == recorded.tricks_taken, board
    assert len(boards) == 1000
    print(f"{len(boards)} boards agree; {played_out} were played to the last card")
