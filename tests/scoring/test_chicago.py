import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import ChicagoStyle, Side
from bridgecore import strategies as bs
from bridgecore.duplicate import duplicate_score
from tests.helpers import E, N, W

NS, EW = Side


def rows(text, **options):
    return b.score_chicago(b.Chicago.parse(text, **options)).rows


def bonuses(row):
    return [(e.side, e.kind.name, e.points) for e in row.score.entries if "BONUS" in e.kind.name]


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("2H N =; 3NT E =; 3S E +1; 6S N +1", [110, -600, -170, 1460]),  # dummies.com
        # github.com/thebridsk/bridgescorer
        ("4S N =; 4H E =; 5D S =; 3C W +1", [420, -620, 600, -130]),
    ],
)
def test_published_duplicate_style(text, scores):
    assert [row.score.net(NS) for row in rows(text, style=ChicagoStyle.DUPLICATE)] == scores


def test_published_classic_style():  # blakjak.org
    assert [bonuses(row) for row in rows("2H E =; 1NT E =")] == [[], [(EW, "GAME_BONUS", 500)]]
    assert bonuses(rows("2H N =; 1NT N =")[1]) == [(NS, "GAME_BONUS", 300)]
    assert [row.game_won_by for row in rows("2H N =; 4S E =; 1NT N =")] == [None, EW, None]


@pytest.mark.parametrize(
    ("last", "bonus"),
    [
        ("1C E =", [(EW, "PART_SCORE_BONUS", 100)]),
        ("1C E = honours NS 100", [(EW, "PART_SCORE_BONUS", 100)]),
        ("1NT N =", [(NS, "GAME_BONUS", 500)]),
        ("1C E -1", []),
    ],
)
def test_the_fourth_deal(last, bonus):
    sheet = b.score_chicago(b.Chicago.parse(f"2H N =; 1C E -1; pass; 1C E -1; {last}"))
    assert [bonuses(row) for row in sheet.rows] == [[], [], [], [], bonus]
    assert (sheet.bonuses, sheet.is_final, sheet.winner) == ((), True, NS)
    assert sheet.rows[2].outcome is b.PASSED_OUT
    before_bonus = b.score_deal(b.Rubber.parse(last).outcomes[0], b.Vulnerability.BOTH).entries
    assert sheet.rows[-1].score.entries[: len(before_bonus)] == before_bonus


@pytest.mark.parametrize(
    ("options", "rota"),
    [
        ({}, "None EW EW NS Both"),
        ({"first_dealer": W}, "None NS NS EW Both"),
        ({"dealer_vulnerable": False}, "None NS NS EW Both"),
    ],
)
def test_the_rota_waits_for_a_deal_passed_out(options, rota):
    played = rows("1C N =; pass; 1C N =; 1C N =; 1C N =", **options)
    assert " ".join(str(row.vulnerability) for row in played) == rota


def test_the_state_between_deals():
    text = "2H N = honours 100; pass"
    classic = b.Chicago.parse(text)
    assert (classic.dealer, classic.part_score(NS), classic.needed_for_game(NS)) == (E, 60, 40)
    assert (classic.style, classic.dealer_vulnerable) == (ChicagoStyle.CLASSIC, True)
    assert classic == b.Chicago(classic.outcomes)
    assert (b.score_chicago(classic).total(NS), b.score_chicago(classic).is_final) == (160, False)
    duplicate = b.Chicago.parse(text, style=ChicagoStyle.DUPLICATE)
    assert (duplicate.part_score(NS), b.score_chicago(duplicate).total(NS)) == (0, 110)


def test_duplicate_style_carries_nothing_over():
    played = rows("2H N =; 2H N =; 4H N =; pass; 1C E =", style=ChicagoStyle.DUPLICATE)
    assert [row.game_won_by for row in played] == [None, None, NS, None, None]
    assert [bonuses(row) for row in played[1:4]] == [
        [(NS, "PART_SCORE_BONUS", 50)],
        [(NS, "GAME_BONUS", 500)],
        [],
    ]


@pytest.mark.parametrize("style", ChicagoStyle)
def test_house_rules_apply(style):
    [row] = rows("4SX N -4", style=style, rules=b.ScoringRules(flat_penalties=True))
    assert row.score.total(EW) == 700


def test_there_is_no_fifth_deal_and_no_abandoning():
    chicago = b.Chicago.parse("1C N =;" * 4)
    assert (chicago.dealer, chicago.vulnerability) == (N, b.Vulnerability.NONE)
    with pytest.raises(b.BridgeError, match="only four deals"):
        chicago.after(b.PASSED_OUT)
    with pytest.raises(b.ParseError, match="only a rubber"):
        b.Chicago.parse("1C N =; abandoned")


@pytest.mark.parametrize("style", b.ChicagoStyle)
def test_each_row_has_its_deal_and_vulnerability(style):
    chicago = b.Chicago.parse("1C N =; 4S E =", style=style, first_dealer=b.Seat.EAST)
    rows = b.score_chicago(chicago).rows
    assert [(str(row.outcome), str(row.vulnerability), row.game_won_by) for row in rows] == [
        ("1C by N =", "None", None),
        ("4S by E =", "NS", b.Side.EW),
    ]


def test_six_deals():
    text = "1C N -1; 1C N -1; 1C N -1; 1C E =; pass; 4S N =; 2H E ="
    played = rows(text, deals=6)
    assert " ".join(str(row.vulnerability) for row in played) == "None EW NS Both None None Both"
    assert [bonuses(row) for row in played[3:]] == [
        [],
        [],
        [(NS, "GAME_BONUS", 300)],
        [(EW, "PART_SCORE_BONUS", 100)],
    ]
    with pytest.raises(b.ParseError, match="only six deals"):
        b.Chicago.parse(f"{text}; 1C N =", deals=6)


@pytest.mark.parametrize("deals", [3, 5, 7])
def test_a_chicago_has_four_deals_or_six(deals):
    with pytest.raises(b.BridgeError, match="four deals or six"):
        b.Chicago(deals=deals)


def test_a_chicago_cannot_be_cut_shorter_than_what_was_played():
    assert attrs.evolve(b.Chicago.parse("1C N =;" * 4, deals=6), deals=4).is_complete
    with pytest.raises(b.BridgeError, match="only four deals"):
        attrs.evolve(b.Chicago.parse("1C N =;" * 5, deals=6), deals=4)


@st.composite
def whole_chicagos(draw, style=ChicagoStyle.CLASSIC):
    chicago = b.Chicago(
        first_dealer=draw(st.sampled_from(b.Seat)),
        style=style,
        dealer_vulnerable=draw(st.booleans()),
        deals=draw(st.sampled_from([4, 6])),
    )
    while not chicago.is_complete:
        chicago = chicago.after(draw(bs.results()))
    return chicago


@given(whole_chicagos())
def test_each_side_is_vulnerable_on_half_the_deals(chicago):
    played = b.score_chicago(chicago).rows
    assert len(played) == chicago.deals
    for side in Side:
        assert sum(side in row.vulnerability for row in played) == chicago.deals / 2


@given(whole_chicagos(), st.data())
def test_a_deal_passed_out_changes_no_score(chicago, data):
    outcomes = list(chicago.outcomes)
    outcomes.insert(data.draw(st.integers(0, len(outcomes) - 1)), b.PASSED_OUT)
    before, after = map(b.score_chicago, (chicago, attrs.evolve(chicago, outcomes=outcomes)))
    assert tuple(row for row in after.rows if row.outcome is not b.PASSED_OUT) == before.rows


@given(whole_chicagos())
def test_the_classic_bonuses_follow_the_points_below_the_line(chicago):
    below = dict.fromkeys(Side, 0)
    for number, row in enumerate(b.score_chicago(chicago).rows, 1):
        side = row.outcome.contract.declarer.side
        made = sum(entry.points for entry in row.score.entries if entry.is_below_line)
        below[side] += made
        expected = []
        if below[side] >= 100:
            below = dict.fromkeys(Side, 0)
            expected = [(side, "GAME_BONUS", 500 if side in row.vulnerability else 300)]
        elif made and number == chicago.deals:
            expected = [(side, "PART_SCORE_BONUS", 100)]
        assert bonuses(row) == expected


@given(whole_chicagos(ChicagoStyle.DUPLICATE))
def test_in_duplicate_style_each_deal_stands_alone(chicago):
    for row in b.score_chicago(chicago).rows:
        assert row.score.net(NS) == duplicate_score(row.outcome, row.vulnerability, NS)
