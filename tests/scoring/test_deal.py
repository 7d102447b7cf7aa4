import pytest
from hypothesis import given
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import Side, Vulnerability
from bridgecore import strategies as bs
from bridgecore._scoring.duplicate import tabulate_scores
from bridgecore.duplicate import duplicate_score
from tests.helpers import data_rows

FLAT = b.ScoringRules(flat_penalties=True)
VULNERABILITIES = st.sampled_from(Vulnerability)


def published_scores(declarer):
    for row in data_rows("duplicate_scores.tsv"):
        contract = b.Contract.parse(f"{row['contract']} by {declarer}")
        for tricks in range(14):
            result = b.Result(contract, tricks_taken=tricks)
            yield result, row["vulnerable"] == "yes", int(row[f"tricks_{tricks}"])


def test_all_2940_scores_agree_once_the_duplicate_bonus_is_added():
    cases = list(published_scores("N"))
    assert len(cases) == 2940
    for result, vulnerable, published in cases:
        score = b.score_deal(result, Vulnerability.NS if vulnerable else Vulnerability.EW)
        below = score.below(Side.NS)
        bonus = (500 if vulnerable else 300) if below >= 100 else 50 if below else 0
        assert score.net(Side.NS) + bonus == published


def test_all_duplicate_scores():
    table = tabulate_scores()  # It is built at import, out of reach of mutation testing.
    for result, vulnerable, published in published_scores("W"):
        for which in ("EW", "Both") if vulnerable else ("NS", "None"):
            which = Vulnerability(which)
            assert table[result.contract][which][result.tricks_taken] == published
            assert duplicate_score(result, which, Side.EW) == published
            assert duplicate_score(result, which, Side.NS) == -published
        assert duplicate_score(result, which, Side.EW, rules=b.ScoringRules()) == published
    assert duplicate_score(b.PASSED_OUT, Vulnerability.BOTH, Side.NS) == 0


def test_entries_are_itemised_in_order():
    score = b.score_deal(b.Result.parse("6SXX by N +1 honours EW 100"), Vulnerability.NS)
    assert [(str(e.side), e.kind.name, e.points, e.is_below_line) for e in score.entries] == [
        ("NS", "TRICKS", 720, True),
        ("NS", "OVERTRICKS", 400, False),
        ("NS", "INSULT", 100, False),
        ("NS", "SLAM", 750, False),
        ("EW", "HONOURS", 100, False),
    ]
    sums = score.below, score.above, score.total, score.net
    assert [add(Side.NS) for add in sums] == [720, 1250, 1970, 1870]
    assert b.score_deal(b.PASSED_OUT, Vulnerability.NS).entries == ()


def test_honours_count_when_the_contract_fails_unless_the_rules_say_not():
    result = b.Result.parse("4SX by N -1 honours NS 150")
    down, honours = b.score_deal(result, Vulnerability.NONE).entries
    assert (down.side, down.kind, down.points) == (Side.EW, b.EntryKind.UNDERTRICKS, 100)
    assert (honours.side, honours.points) == (Side.NS, 150)
    without = b.ScoringRules(honours=False)
    assert b.score_deal(result, Vulnerability.NONE, rules=without).entries == (down,)
    assert duplicate_score(result, Vulnerability.NONE, Side.NS) == -100


@pytest.mark.parametrize(
    ("result", "vulnerability", "laws", "flat"),
    [
        ("7SX by S -9", "None", 2300, 1700),  # Wikipedia, history of bridge scoring
        ("4SX by S -4", "None", 800, 700),
        ("4SXX by S -4", "None", 1600, 1400),
        ("4SX by S -3", "None", 500, 500),
        ("4SX by S -4", "NS", 1100, 1100),
        ("4S by S -4", "None", 200, 200),
    ],
)
def test_flat_penalties(result, vulnerability, laws, flat):
    deal = b.Result.parse(result), Vulnerability(vulnerability)
    assert b.score_deal(*deal).total(Side.EW) == laws
    assert b.score_deal(*deal, rules=FLAT).total(Side.EW) == flat
    assert duplicate_score(*deal, Side.EW, rules=FLAT) == flat


@given(bs.contracts(), VULNERABILITIES, st.sampled_from([FLAT, b.ScoringRules()]))
def test_an_extra_trick_never_lowers_declarers_score(contract, vulnerability, rules):
    results = [b.Result(contract, tricks_taken=tricks) for tricks in range(14)]
    scores = [
        b.score_deal(r, vulnerability, rules=rules).net(contract.declarer.side) for r in results
    ]
    assert scores == sorted(set(scores))
