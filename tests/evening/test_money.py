import decimal
import pickle
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

import bridgecore as b
from bridgecore.evening import Rounding, Sitting, parse_evening, settle
from tests.evening.layouts import random_evening

NAMES = ("Ann", "Bob"), ("Cy", "Di")
WON_BY_950 = b.Rubber.parse("We 4S =; We 3NT +1")
WON_BY_940 = b.Rubber.parse("We 4S =; We 4S =")
LOST_BY_950 = b.Rubber.parse("They 4S =; They 3NT +1")


@pytest.mark.parametrize(
    ("rubber", "points"),
    [
        (WON_BY_950, [1000, 900, 950]),
        (WON_BY_940, [900, 900, 940]),
        (LOST_BY_950, [-1000, -900, -950]),
        (b.Rubber.parse("We 2H ="), [200, 200, 160]),  # And 100 for the only part-score.
        (b.Chicago.parse("We 2H ="), [100, 100, 60]),
    ],
)
def test_rounding(rubber, points):
    ledgers = [settle([Sitting(rubber)], rounding=rounding) for rounding in Rounding]
    assert [a.points for each in ledgers for a in each.accounts if a.player == "North"] == points


def plain_ledger(sittings, stake, rounding):
    money = Counter()
    for sitting in sittings:
        score = b.score_rubber if isinstance(sitting.series, b.Rubber) else b.score_chicago
        margin = score(sitting.series).net(b.Side.NS)
        hundreds, odd = divmod(abs(margin), 100)
        hundreds += {"half-up": odd >= 50, "half-down": odd > 50, "none": Fraction(odd, 100)}[
            str(rounding)
        ]
        winners, losers = (sitting.ns, sitting.ew) if margin > 0 else (sitting.ew, sitting.ns)
        for winner, loser in zip(winners, losers, strict=True):
            money[winner] += hundreds * Fraction(stake)
            money[loser] -= hundreds * Fraction(stake)
    return money


def test_accounts_agree_with_a_plain_ledger_and_the_payments_clear_them():
    rng = Random(1)
    for _ in range(200):
        sittings = random_evening(rng) + random_evening(rng, b.Chicago)
        stake = rng.choice([0, 1, 5, Decimal("0.50"), Decimal("0.003")])
        rounding = rng.choice(list(Rounding))
        ledger = settle(sittings, stake=stake, rounding=rounding)
        left = {account.player: Fraction(account.money) for account in ledger.accounts}
        assert left == plain_ledger(sittings, stake, rounding)
        assert sum(left.values()) == 0
        assert list(left.values()) == sorted(left.values(), reverse=True)
        assert sum(account.played for account in ledger.accounts) == 4 * len(sittings)
        assert len(ledger.payments) < len(ledger.accounts)
        for payment in ledger.payments:
            assert payment.amount > 0
            left[payment.payer] += Fraction(payment.amount)
            left[payment.payee] -= Fraction(payment.amount)
        assert not any(left.values())


def test_money_is_exact_whatever_the_decimal_context():
    with decimal.localcontext(prec=2):
        ledger = settle([Sitting(WON_BY_950)], stake=Decimal("1.2345"), rounding=Rounding.NONE)
        assert "+11.72775" in str(b.diagram(ledger))
    assert [str(each.money) for each in settle([Sitting(WON_BY_950)], stake=0).accounts] == [
        "0"
    ] * 4


def test_letter_case_does_not_make_another_player():
    again = Sitting(WON_BY_940, ("ANN", "cy"), ("bob", "Di"))
    accounts = settle([Sitting(WON_BY_950, *NAMES), again]).accounts
    assert [(a.player, a.played, a.points) for a in accounts] == [
        ("Ann", 2, 1900),
        ("Bob", 2, 100),
        ("Cy", 2, -100),
        ("Di", 2, -1900),
    ]


@pytest.mark.parametrize(
    ("misuse", "error"),
    [
        (lambda: settle([Sitting(WON_BY_950), Sitting(WON_BY_950, *NAMES)]), b.BridgeError),
        (lambda: settle([], stake=-1), b.BridgeError),
        (lambda: settle([], stake=Decimal("NaN")), b.BridgeError),
        (lambda: settle([], stake=Decimal("1e999999")), b.BridgeError),
        (lambda: settle([], stake=0.5), TypeError),
        (lambda: settle([], stake=True), TypeError),
        (lambda: settle([], rounding="none"), TypeError),
        (lambda: settle([WON_BY_950]), TypeError),
        (lambda: Sitting("We 4S ="), TypeError),
        (lambda: Sitting(WON_BY_950, "AB", "CD"), TypeError),
        (lambda: Sitting(WON_BY_950, (1, 2), (3, 4)), TypeError),
        (lambda: Sitting(WON_BY_950, NAMES[0]), b.BridgeError),
        (lambda: Sitting(WON_BY_950, ["Ann"], ["Bob", "Cy", "Di"]), b.BridgeError),
        (lambda: Sitting(WON_BY_950, ("Ann", " "), NAMES[1]), b.BridgeError),
        (lambda: Sitting(WON_BY_950, NAMES[0], ("ann", "Di")), b.BridgeError),
    ],
)
def test_what_is_refused(misuse, error):
    with pytest.raises(error):
        misuse()


def test_evenings_and_ledgers_are_values():
    evening = parse_evening("Friday\nAnn & Bob v Cy & Di\nWe 4S =")
    for value in evening, settle(evening.sittings):
        assert {pickle.loads(pickle.dumps(value))} == {value}


def test_names_stay_text():
    picture = b.diagram(settle([Sitting(WON_BY_950, ("<b>", "\x1b[2J"), NAMES[1])]))
    assert "&lt;b&gt;" in picture.html
    assert "\x1b" not in str(picture) + picture.html


def test_points_entered_by_hand_are_added_to_the_series_as_if_abandoned():
    sitting = Sitting(b.Rubber.parse("We 4S ="), points=(0, 1000))
    assert sitting.totals == (420, 1000)
    assert settle([sitting]).accounts[0].points == 600


@pytest.mark.parametrize("points", [(1,), (1, 2, 3), (-10, 0)])
def test_points_are_two_and_not_negative(points):
    with pytest.raises(b.BridgeError, match="points"):
        Sitting(b.Rubber(), points=points)


def test_each_sitting_is_settled_at_its_own_stake():
    won = Sitting(b.Rubber(), points=(1000, 0), stake=Decimal("0.10"))
    lost = Sitting(b.Rubber(), points=(0, 500), stake=1)
    ledger = settle([won, lost])
    assert (ledger.accounts[0].player, ledger.accounts[0].points) == ("East", -500)
    assert [each.amount for each in ledger.payments] == [4, 4]
    with pytest.raises(b.BridgeError, match="sitting 1 names a stake and sitting 2 does not"):
        settle([won, Sitting(b.Rubber())])
    assert settle([won, Sitting(b.Rubber())], stake=2).accounts[0].money == 20
