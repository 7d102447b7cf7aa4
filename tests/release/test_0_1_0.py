"""What version 0.1.0 wrote, and the sheets that it read. Every later version must read them too."""

from pathlib import Path

import pytest

import bridgecore as b
from bridgecore import lin, pbn
from bridgecore.records import audit, record_outcome
from tests.helpers import DEAL, SUIT_EACH, N, S, W, auction, cards

SAMPLES = Path(__file__).parent / "0.1.0"


def test_text_forms():
    honours = b.Honours(b.Side.EW, 150)
    contract = b.Contract(b.Bid(4, b.Strain.HEARTS), S, b.Doubling.DOUBLED)
    result = b.Result(contract, tricks_taken=9, honours=honours)
    values = [
        *(W, b.Side.EW, b.Vulnerability.BOTH, b.Suit.HEARTS, b.Strain.NOTRUMP, b.Rank.TEN),
        *(b.Doubling.REDOUBLED, b.Card(b.Suit.DIAMONDS, b.Rank.QUEEN), DEAL.north, DEAL),
        *(b.Bid(3, b.Strain.NOTRUMP), contract, b.Trick(W, cards("SA S2 S5")), honours, result),
        *(b.PASSED_OUT, b.Auction(N, [b.PASS, b.BIDS[0], b.DOUBLE, b.REDOUBLE])),
        *(b.Rubber([result, b.PASSED_OUT], abandoned=True), b.Chicago([b.PASSED_OUT, result])),
    ]
    readers = {b.PassedOut: b.parse_outcome, b.Auction: auction}
    for text, value in zip((SAMPLES / "forms.txt").read_text().splitlines(), values, strict=True):
        assert (readers.get(type(value)) or type(value).parse)(text) == value
        assert str(value) == text


@pytest.mark.parametrize("name", ["evening.txt", "evening.csv"])
def test_sheets(name):
    [sheet] = map(b.score_rubber, b.read_rubbers(SAMPLES / name))
    assert (sheet.total(b.Side.NS), sheet.total(b.Side.EW)) == (770, 1640)


@pytest.mark.parametrize(
    ("module", "name"), [(pbn, "match.pbn"), (lin, "match.lin"), (lin, "board.lin")]
)
def test_records(module, name):
    first, *others = records = list(module.read(SAMPLES / name))
    assert (first.board, first.dealer, first.vulnerability) == ("2", N, b.Vulnerability.NS)
    assert (first.deal, first.calls) == (DEAL, auction("1S X XX 2H P P 2S AP").calls)
    assert (first.cards, first.notes) == (cards("D5 DA D8 D2 C8"), ((2, "10+ points"),))
    assert (first.tag("North"), first.tag("West")) == ('A "Ace" B', "Zoë")
    assert str(record_outcome(first)) == "2S by N ="
    assert [(r.deal, r.tag("Room"), len(r.cards), str(record_outcome(r))) for r in others] == (
        [(SUIT_EACH, "Closed", 52, "1S by N +6"), (DEAL, "Open", 0, "passed out")]
        if name.startswith("match")
        else []
    )
    assert not any(map(audit, records))
    assert list(module.loads(module.dumps(records))) == records
