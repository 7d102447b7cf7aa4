import pytest

from bridgecore import pbn
from bridgecore.records import audit, record_outcome, record_row
from tests.helpers import read_records
from tests.records.samples import BID, STATED, one

FIVE_DOWN = '[Vulnerable "None"][Declarer "S"][Contract "5HX"][Result "6"]'


@pytest.mark.parametrize(
    ("tags", "score"),
    [
        ('[Scoring "IMP"]', -1100),
        ('[Scoring "OldMP"]', -900),
        ('[Scoring "mp; oldmp"]', -900),
        ('[Competition "Pairs"]', -1100),
        ('[Scoring "Cavendish"][ScoreTable "PairId_NS;Score_NS"] 1 50', -1100),
        ('[Scoring "Rubber"][ScoreTable "PairId_NS;Score_NS"] 1 50', None),
        *(
            (f'[{name} "{form}"]', None)
            for name in ("Scoring", "Competition")
            for form in ("Rubber", "chicago", "Cavendish")
        ),
    ],
)
def test_the_form_of_scoring_decides_the_score_for_the_audit_and_the_row(tags, score):
    assert record_row(one(FIVE_DOWN + tags)).score_ns == score
    passed = {n for n in (-1100, -900, 5) if not audit(one(f'{FIVE_DOWN}[Score "NS {n}"]{tags}'))}
    assert passed == ({score} if score else {-1100, -900, 5})


@pytest.mark.parametrize("play", ["", '[Play "E"] D5 DA D8 D2 *'])
def test_a_score_for_each_side_is_legal_and_kept(play):
    text = f'[Board "1"]{BID}{STATED}[Result "10"][Score "NS 420 EW 50"]{play}'
    [record] = read_records(pbn, text)
    assert (record.score_ns, audit(record)) == (None, ())
    assert '[Score "NS 420 EW 50"]' in pbn.dumps([record])


@pytest.mark.parametrize(
    ("tag", "honours"),
    [("", ""), ('[Scoring "MP"]', ""), ('[Scoring "Rubber"]', " honours NS 100")],
)
def test_honours_count_only_away_from_duplicate(tag, honours):
    assert str(record_outcome(one(f'{BID}[Result "8"]{tag}'))) == f"4S by N -2{honours}"
