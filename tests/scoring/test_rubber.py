import pickle

import attrs
import pytest
from hypothesis import given

import bridgecore as b
from bridgecore import Side
from bridgecore import strategies as bs
from tests.helpers import E, N, S, W

NS, EW = Side
SIX_DEALS = "2NT by S +1; 4H by W =; 5C by W -2; 4SX by S +1; 3C by N +1; 6D by E ="


def sheet_of(text, **options):
    return b.score_rubber(b.Rubber.parse(text, **options))


@pytest.mark.parametrize(
    ("text", "totals", "winner"),
    [
        (SIX_DEALS, (770, 1490), EW),  # a widely copied example
        (SIX_DEALS + " honours EW 150", (770, 1640), EW),
        ("7NT by W =; 4S by N +1; 3NT by S +1", (780, 1220), EW),  # bridgeprimer.com
        # github.com/thebridsk/bridgescorer
        ("7NTXX by E = honours EW 150; 6NTX by E =", (0, 4010), EW),
        ("7NTXX by E = honours EW 150; abandoned", (0, 2430), EW),
        # github.com/pliesveld/bridgescore
        ("4H by S +2; 6H by W =; 6NT by S =", (1620, 680), NS),
        ("1NTX by S =; 2SX by W =; 4HX by W +1", (130, 1360), EW),
    ],
)
def test_published_rubbers(text, totals, winner):
    sheet = sheet_of(text)
    assert (sheet.total(NS), sheet.total(EW)) == totals
    assert (sheet.is_final, sheet.winner) == (True, winner)


def test_a_rubber_deal_by_deal():
    sheet = sheet_of(SIX_DEALS + " honours EW 150")
    assert "; ".join(str(row.outcome) for row in sheet.rows).startswith(SIX_DEALS)
    assert [(str(row.vulnerability), row.score.net(NS), row.game_won_by) for row in sheet.rows] == [
        ("None", 100, None),
        ("None", -120, EW),
        ("EW", 200, None),
        ("EW", 390, NS),
        ("Both", 80, None),
        ("Both", -1020, EW),
    ]
    assert [(e.side, e.kind.name, e.points) for e in sheet.bonuses] == [(EW, "RUBBER_BONUS", 500)]


def test_part_scores_add_up_and_a_game_cuts_them_off():
    rubber = b.Rubber.parse("2H N =; 1NT E =; pass; 1H N =", first_dealer=W)
    assert (rubber.part_score(NS), rubber.needed_for_game(NS), rubber.part_score(EW)) == (
        90,
        10,
        40,
    )
    assert (rubber.dealer, rubber.games(NS), rubber.is_complete) == (W, 0, False)
    after = rubber.after(b.Result.parse("2S E ="))
    assert (after.games(EW), after.part_score(NS), after.part_score(EW)) == (1, 0, 0)
    assert (after.dealer, after.vulnerability) == (N, b.Vulnerability.EW)
    assert (b.score_rubber(after).is_final, b.score_rubber(after).winner) == (False, None)
    assert len(rubber.outcomes) == 4


@pytest.mark.parametrize(
    ("text", "bonuses"),
    [
        ("", []),
        ("4S N =", [(NS, "GAME_BONUS", 300)]),
        ("2S E =", [(EW, "PART_SCORE_BONUS", 100)]),
        ("2S E =; 1C N =", []),
        ("2S E =; 4S N =", [(NS, "GAME_BONUS", 300)]),
        ("4S N =; 2S E =", [(NS, "GAME_BONUS", 300), (EW, "PART_SCORE_BONUS", 100)]),
        ("4S N =; 4S E =; 1C S =", [(NS, "PART_SCORE_BONUS", 100)]),
        ("4S N =; 4S N =", [(NS, "RUBBER_BONUS", 700)]),
    ],
)
def test_abandoned_rubbers(text, bonuses):
    sheet = b.score_rubber(b.Rubber.parse(text).abandon())
    assert [(entry.side, entry.kind.name, entry.points) for entry in sheet.bonuses] == bonuses
    assert sheet.is_final


def test_abandoning_is_remembered_only_where_it_matters():
    won, open_ = b.Rubber.parse("4S N =; 4S N ="), b.Rubber.parse("4S N =")
    assert won.abandon() == b.Rubber(won.outcomes, abandoned=True) == won
    assert open_.abandon() == b.Rubber(open_.outcomes, abandoned=True) != open_
    assert (str(open_.abandon()), str(b.Rubber().abandon())) == (
        "4S by N =; abandoned",
        "abandoned",
    )
    assert (b.Rubber().abandoned, b.Rubber().first_dealer) == (False, N)


def test_a_tie_has_no_winner():
    assert sheet_of("1C N -1; 1C E -1; abandoned").winner is None


def test_house_rules_reach_the_sheet():
    rules = b.ScoringRules(honours=False, flat_penalties=True)
    sheet = sheet_of("4SX N -4 honours 100", rules=rules)
    assert (sheet.total(NS), sheet.total(EW)) == (0, 700)


@pytest.mark.parametrize(
    ("text", "line", "piece", "cause"),
    [
        ("4S N =; 4S N =\n\n1C N =", 3, "1C N =", "deal 3, 1C by N =: the rubber is already over"),
        ("(Abandoned);pass", 1, "pass", "was abandoned"),
        ("pass\r\npass;4S +1", 2, "4S +1", r"'4S \+1' as a result: .*who declared.*4S by N"),
        ("We 4S =\nN-S 1C =", 2, "N-S 1C =", "both NS and We"),
        ("NS 4S =\n1C E = honours we 100", 2, "1C E = honours we 100", "both NS and We"),
        ("We 4S =\n1C E =\n1C E = honours NS 100", 3, "1C E = honours NS 100", "both NS and We"),
    ],
)
def test_bad_text_names_its_line(text, line, piece, cause):
    with pytest.raises(b.ParseError, match=f"^line {line}: .*{cause}") as caught:
        b.Rubber.parse(text)
    assert (caught.value.line, caught.value.text) == (line, piece)


def test_we_goes_with_anything_but_ns():
    rubber = b.Rubber.parse("We 1C =; EW 1C =; S 1C =; They 1C =")
    assert [outcome.contract.declarer for outcome in rubber.outcomes] == [N, E, S, E]


def test_the_limit_on_text():
    with pytest.raises(b.ParseError, match="a sheet: the limit is 10,000,000"):
        b.Rubber.parse("\n" * 10_000_001)


def test_a_very_long_rubber_pickles_and_reads_back():
    rubber = b.Rubber([b.PASSED_OUT] * 5001)
    assert pickle.loads(pickle.dumps(rubber)) == b.Rubber.parse(str(rubber)) == rubber
    assert rubber.dealer is E


@given(bs.rubbers())
def test_totals_are_the_sum_of_the_entries(rubber):
    sheet = b.score_rubber(rubber)
    entries = [entry for row in sheet.rows for entry in row.score.entries] + list(sheet.bonuses)
    assert all(entry.points > 0 for entry in entries)
    for side in Side:
        total = sum(entry.points for entry in entries if entry.side is side)
        assert sheet.total(side) == sheet.above(side) + sheet.below(side) == total
        assert rubber.games(side) == [row.game_won_by for row in sheet.rows].count(side)
    assert b.Rubber.parse(str(rubber), first_dealer=rubber.first_dealer) == rubber


def turned(outcome):
    if outcome is b.PASSED_OUT:
        return outcome
    contract, honours = outcome.contract, outcome.honours
    return b.Result(
        b.Contract(contract.bid, contract.declarer.left, contract.doubling),
        tricks_taken=outcome.tricks_taken,
        honours=honours and b.Honours(honours.side.opponents, honours.points),
    )


@given(bs.rubbers())
def test_turning_the_table_turns_the_score(rubber):
    sheet = b.score_rubber(rubber)
    other = b.score_rubber(b.Rubber(map(turned, rubber.outcomes), abandoned=rubber.abandoned))
    assert (other.total(EW), other.total(NS)) == (sheet.total(NS), sheet.total(EW))


def test_rubbers_are_equal_just_when_their_deals_and_terms_are():
    rubber = b.Rubber.parse("4S N =; pass")
    same = b.Rubber().after(b.Result.parse("4S N =")).after(b.PASSED_OUT)
    assert (same, hash(same)) == (rubber, hash(rubber))
    assert eval(repr(rubber), vars(b).copy()) == rubber
    others = [b.Rubber.parse("pass; 4S N ="), b.Rubber.parse("4S N ="), rubber.abandon()]
    assert (rubber in others, len({hash(each) for each in others})) == (False, 3)


@pytest.mark.parametrize(
    ("text", "today", "until_1993"),
    [
        ("1CXX by N =", 80 + 100, 80 + 50),
        ("1CX by N =", 40 + 50, 40 + 50),
        ("2H by N =; abandoned", 60 + 100, 60 + 50),
    ],
)
def test_the_two_older_bonuses(text, today, until_1993):
    older = b.ScoringRules(redoubled_insult=50, unfinished_part_score=50)
    assert (sheet_of(text).total(NS), sheet_of(text, rules=older).total(NS)) == (today, until_1993)


@pytest.mark.parametrize("name", ["redoubled_insult", "unfinished_part_score"])
def test_a_bonus_is_a_multiple_of_ten_up_to_a_thousand(name):
    assert [getattr(b.ScoringRules(**{name: each}), name) for each in (10, 1000)] == [10, 1000]
    for points in (0, 55, 1010):
        with pytest.raises(b.BridgeError, match=f"a bonus .* not {points}"):
            b.ScoringRules(**{name: points})


def test_attrs_can_take_a_long_rubber_apart():
    rubber = b.Rubber.parse("1C N -1;" * 3000)
    assert attrs.asdict(rubber)["first_dealer"] is N
