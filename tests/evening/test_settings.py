from decimal import Decimal

import pytest

import bridgecore as b
from bridgecore.evening import Sitting, parse_evening, settle


@pytest.mark.parametrize(
    ("line", "stake"),
    [
        ("Stake: 0.25", "0.25"),
        ("Stake;0,25", "0.25"),
        ("Stakes 50p", "0.50"),
        ("Friday, 10p a hundred", "0.10"),
        ("Stake £1 per 100 points.", "1"),
        ("€0,50/100", "0.50"),
        ("1c a point", "1"),
        ("Penny a hundred as usual", "0.01"),
        ("half a cent a point", "0.50"),
        ("a tenth of a cent a point", "0.10"),
        ("1/4 cent per point", "0.25"),
        ("Stake per point: $0.02", "2"),
        ("Ann & Bob v Cy & Di (five cents a hundred)", "0.05"),
        ("# 5p a hundred", "0.05"),
    ],
)
def test_a_stake_is_for_the_whole_sheet(line, stake):
    for text in f"{line}\nWe 4S =\nWe 4S =\nWe 1C =", f"We 4S =\nWe 4S =\nWe 1C =\n{line}":
        assert [each.stake for each in parse_evening(text).sittings] == [Decimal(stake)] * 2


@pytest.mark.parametrize("line", ["No stakes", "Table money £5", "Stakes: loser buys the wine"])
def test_other_talk_of_money_is_no_stake(line):
    assert parse_evening(f"{line}\nWe 4S =").sittings[0].stake is None


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("No honours", b.Chicago(rules=b.ScoringRules(honours=False))),
        ("Honors don't count", b.Chicago(rules=b.ScoringRules(honours=False))),
        ("Honours count", b.Chicago()),
        ("Flat penalties", b.Chicago(rules=b.ScoringRules(flat_penalties=True))),
        ("Redoubled insult: 50", b.Chicago(rules=b.ScoringRules(redoubled_insult=50))),
        ("redoubled insult 200", b.Chicago(rules=b.ScoringRules(redoubled_insult=200))),
        ("Unfinished part-score 50", b.Chicago(rules=b.ScoringRules(unfinished_part_score=50))),
        ("Chicago, duplicate scoring", b.Chicago(style=b.ChicagoStyle.DUPLICATE)),
        ("Scored as duplicate", b.Chicago(style=b.ChicagoStyle.DUPLICATE)),
        ("After the duplicate was cancelled", b.Chicago()),
        ("Six-deal Chicago", b.Chicago(deals=6)),
        ("Friday, six deals", b.Chicago(deals=6)),
        ("Time for only six deals", b.Chicago()),
        ("Non-dealer vulnerable", b.Chicago(dealer_vulnerable=False)),
    ],
)
def test_house_rules(line, start):
    assert b.parse_chicagos(f"{line}\n4S N =") == (start.after(b.Result.parse("4S N =")),)


def test_what_the_caller_asks_for_wins():
    text = "Classic scoring, 10p a hundred\n2S N ="
    evening = parse_evening(text, start=b.Chicago(style=b.ChicagoStyle.DUPLICATE))
    assert evening.sittings[0].totals == (110, 0)
    assert settle(evening.sittings).accounts[0].money == Decimal("0.10")
    assert settle(evening.sittings, stake=3).accounts[0].money == 3


def test_each_sitting_has_its_date_as_written():
    text = "Tues 6 Oct\nWe 4S =\nWe 4S =\nDate,Contract\n2026-10-13 19:30,4S N ="
    assert [each.date for each in parse_evening(text).sittings] == ["Tues 6 Oct", "2026-10-13"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann & Bob 940, Cy & Di 0\nAnn & Cy 60, Bob & Di 1,210",
        "1. Ann/Bob 940 - Cy/Di 0\n2. Ann/Cy 60 - Bob/Di 1210\nAnn -300, Bob +2100",
        "Rubber 1: Ann & Bob v Cy & Di\nWe 940, They 0\nAnn & Cy v Bob & Di\nThey 1210, We 60",
        "Rubber,NS,EW,NS score,EW score\n1,Ann & Bob,Cy & Di,940,0\n2,Ann & Cy,Bob & Di,60,1210\n"
        "Total,,,1000,1210",
    ],
)
def test_a_sitting_may_be_only_its_totals(text):
    assert parse_evening(text).sittings == (
        Sitting(b.Rubber(), ("Ann", "Bob"), ("Cy", "Di"), points=(940, 0)),
        Sitting(b.Rubber(), ("Ann", "Cy"), ("Bob", "Di"), points=(60, 1210)),
    )
    with pytest.raises(b.ParseError, match="totals but no deals"):
        b.parse_rubbers(text)
