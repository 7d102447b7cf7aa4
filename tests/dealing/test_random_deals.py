import subprocess
import sys
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecore import PASS, BridgeError, Deal, Hand, Seat, Table, View, Vulnerability, legal_moves
from bridgecore import strategies as bs
from bridgecore.analysis import controls, losers
from bridgecore.dealing import HandType, _random_deals, random_deals
from tests.dealing.orders import deal_fits, dealt, orders
from tests.helpers import DEAL, SUIT_EACH, E, N, S, W, table


def check_whole(deal):
    assert Deal(deal.north, deal.east, deal.south, deal.west) == deal


@pytest.mark.parametrize(
    "wanted",
    [
        {},
        orders(west="12+"),
        orders(north="15-17 balanced", south="8+ 5+ spades|8+ 5+ hearts"),
        orders(north="22+ 4441"),
        orders(north="KJ84.A73.Q62.K95", south="AQ965.K4.K73.742", west="10-12, 0 spades"),
        orders(east="AK...", south="has HA, 6+ hearts", west="0-3"),
        orders(east="has SA SK SQ SJ ST S9 S8 S7 S6|has CA CK CQ CJ CT C9 C8 C7 C6|41"),
        orders(north="37", south="3"),
        orders(north="0 losers"),
        orders(north="12 losers, 4", south="12 controls"),
        orders(east="has SA SK, 2 losers, 5 of the top 5 hearts", west="<8, no 4-card major"),
        orders(south="6-10, 6 S with 2 of the top 3|6-10, 6 H, 7+ hcp in hearts", west="AK..Q."),
        orders(north="13 spades", east="13 hearts", south="12 diamonds"),
        orders(north="15-17 balanced", east="5-10, 6 hearts", south="12+, 5+ spades", west="3+ H"),
        orders(north="22+ 4441", east="7+ spades", south="8+ hearts", west="6+ D, 6+ C"),
        dict.fromkeys(["north", "east", "south", "west"], HandType.parse("10 4333")),
    ],
)
def test_every_deal_fits(wanted):
    deals = dealt(30, **wanted)
    assert len(set(deals)) > 20
    for deal in deals:
        check_whole(deal)
        assert deal_fits(deal, wanted)


def test_when_there_is_one_deal_it_comes_for_ever():
    three = {"north": DEAL.north, "east": DEAL.east, "west": DEAL.west}
    assert dealt(3, **three) == dealt(3, **three, south=DEAL.south) == [DEAL] * 3


def test_a_seed_repeats_the_deals_and_nothing_is_drawn_early():
    wanted = orders(north="15-17 balanced", south="8+ 5+ spades|has HA", east="0-9")
    assert dealt(20, **wanted) == dealt(20, **wanted) != dealt(20, seed=2, **wanted)
    rng = Random(1)
    random_deals(rng, **wanted)
    assert rng.getstate() == Random(1).getstate()
    assert next(random_deals()) != next(random_deals())


@given(st.randoms(use_true_random=False))
def test_a_stand_in_for_random_that_hardly_varies(rng):
    wanted = orders(north="22+ 4441", east="8+ spades")
    deal = next(random_deals(rng, **wanted))
    check_whole(deal)
    assert deal_fits(deal, wanted)


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        (orders(west="41"), "West cannot be dealt '41 hcp'"),
        (orders(east="7 spades, balanced"), "East cannot be dealt '7 spades, balanced'"),
        (orders(east="38+|7 spades, 7 hearts"), "East cannot be dealt .* or "),
        (orders(north="0 spades, has SA"), "North cannot"),
        (orders(north="0 losers, <9"), "North cannot be dealt '0-8 hcp, 0 losers'"),
        (orders(north="2 of the top 3 spades", south="AK..."), "North cannot"),
        (orders(north="9+ controls", south="A.A.."), "North cannot"),
        (orders(north="A...", south="has SA"), "North and South both hold SA"),
        (orders(north="has SA|has SK", south="AK..."), "North cannot"),
        (orders(north="AKQJT987...", south="6+ spades"), "South cannot"),
        (orders(north="KQJ.KQJ.KQJ.KQJ", south="5-7"), "South cannot"),
        (orders(north="21+", south="20+"), "North and South.* 40 points"),
        (orders(north="25+", east="25+"), "North and East.* 40 points"),
        (orders(north="0-9", east="0-9", south="0-9", west="0-12"), "South and West.* 40 points"),
        (orders(north="0", east="0", south="0-2"), "North, East and South.* 40 points"),
        (orders(north="13 spades", south="31+"), "North and South"),
        (orders(north="7+ spades", west="7+ spades"), "North and West"),
        (orders(north="balanced", east="balanced", south="10 clubs"), "North, East and South"),
        (orders(north="0 S, 0 H", east="0 S, 0 H", south="1+ D"), "North, East and South"),
        ({"south": ()}, "South can have from 1 to 100"),
        ({"south": (HandType(),) * 101}, "South can have from 1 to 100"),
    ],
)
def test_the_impossible_is_refused_by_the_call(wanted, message):
    with pytest.raises(BridgeError, match=message):
        random_deals(**wanted)


def type_around(hand, rng):
    """Return a type that the hand fits, with some of the conditions that it could have."""
    lengths = zip(["spades", "hearts", "diamonds", "clubs"], hand.shape, strict=True)
    conditions = {suit: (n, min(n + rng.randrange(2), 13)) for suit, n in lengths} | {
        "hcp": (max(hand.hcp - rng.randrange(3), 0), hand.hcp + rng.randrange(3)),
        "patterns": ["-".join(map(str, hand.shape))],
        "losers": (losers(hand), 12),
        "controls": (0, controls(hand)),
        "major": (max(hand.shape[:2]), 13),
        "cards": rng.sample(hand.cards, 2),
    }
    return HandType(**{name: each for name, each in conditions.items() if rng.random() < 0.4})


@given(bs.tables(), st.sampled_from(Seat), st.integers())
def test_what_a_real_deal_fits_is_never_refused(at, seat, seed):
    rng = Random(seed)
    wanted = {s.name.lower(): type_around(at.deal[s], rng) for s in Seat}
    wanted["west"] = (type_around(at.deal.east, rng), wanted["west"])
    check_view(at, seat, 1, **wanted)


def test_what_is_not_found_is_refused_each_time(monkeypatch):
    monkeypatch.setattr(_random_deals, "_TRIES", range(1_000))
    # There are only nine spades below the jack.
    deals = random_deals(Random(1), **orders(north="0, 9 spades", south="0, 2 spades"))
    for _ in range(2):
        with pytest.raises(BridgeError, match=r"North and South .* 1,000 tries"):
            next(deals)


@pytest.mark.parametrize("name", ["rng", "north", "east", "south", "west", "view"])
@pytest.mark.parametrize("wrong", ["15-17", 1, DEAL, (DEAL.north,), ["15-17"]])
def test_wrong_types(name, wrong):
    with pytest.raises(TypeError, match=f"(?i){name} must be"):
        random_deals(**{name: wrong})


@pytest.mark.parametrize("deal_with", [random_deals, Deal.random])
@pytest.mark.parametrize("wrong", [np.random.default_rng(1), np.random.RandomState(1), DEAL])
def test_a_generator_of_another_kind_gets_no_false_advice(deal_with, wrong):
    with pytest.raises(TypeError, match=f"^rng must be Random.*, not {type(wrong).__name__}$"):
        deal_with(wrong)


def check_view(at, seat, count=2, **wanted):
    view = at.view(seat)
    for deal in dealt(count, view=view, **wanted):
        check_whole(deal)
        guess = Table(deal, at.dealer, at.vulnerability, at.moves, claimed_tricks=at.claimed_tricks)
        assert guess.view(seat) == view
        assert deal_fits(deal, wanted)


@given(bs.tables(), st.sampled_from(Seat))
def test_a_sampled_deal_gives_the_same_view(at, seat):
    check_view(at, seat)


@pytest.mark.parametrize("deal", [SUIT_EACH, *dealt(2, **orders(east="8+ C", west="0 H, 0 D"))])
def test_a_view_is_never_too_rare_at_any_stage(deal, monkeypatch):
    monkeypatch.setattr(_random_deals, "_TRIES", range(1))
    rng, at = Random(1), table("1NT P P P", deal=deal)
    while not at.is_complete:
        for seat in Seat:
            check_view(at, seat, 1)
        at = at.after(rng.choice(legal_moves(at)))
    assert dealt(2, view=at.view(S)) == [deal] * 2


@pytest.mark.parametrize(
    "at",
    [
        table(),
        table("P P P P"),
        table("4S P P P").after_claim(tricks_taken=9),
        table("4S P P P", "HA H8").after_claim(tricks_taken=0),
    ],
)
def test_views_with_little_or_no_play(at):
    for seat in Seat:
        check_view(at, seat)


def test_a_view_that_was_only_told_the_moves():
    view = View.start(E, DEAL.east, N, Vulnerability.NONE).after(PASS)
    assert {deal.east for deal in dealt(5, view=view)} == {DEAL.east}


# East has cashed four hearts, and West has shown out on the last.
LATE = table("1NT P P P", "HA H8 H5 H2 HK H9 H6 H3 HQ HT H7 H4 HJ C8 D8")


@pytest.mark.parametrize("seat", Seat)
def test_types_describe_the_hands_as_dealt(seat):
    wanted = orders(east="4 hearts, 10, has HA", west="3 hearts, 8-12", north="A...")
    check_view(LATE, seat, 5, **wanted)


@pytest.mark.parametrize(
    ("view", "wanted", "message"),
    [
        (LATE.view(N), orders(west="4+ hearts"), "West cannot"),
        (LATE.view(N), orders(east="0-9"), "East cannot"),
        (LATE.view(N), orders(north="11+"), "North cannot"),
        (LATE.view(N), orders(west="has HA"), "West has shown out of hearts"),
        (LATE.view(N), orders(west="has SA"), "North and West both hold SA"),
        (LATE.view(N), orders(north="has CA"), "North has no room for CA"),
        (LATE.view(N), orders(east="12+", west="9+"), "East and West.* 40 points"),
        (table("1NT P P P", "H2 D2 C2", SUIT_EACH).view(S), orders(west="1+ H"), "West cannot"),
        (table().view(W), {"west": Hand.parse("A...")}, "West has no room for SA"),
    ],
)
def test_an_order_against_the_view_is_refused_by_the_call(view, wanted, message):
    with pytest.raises(BridgeError, match=message):
        random_deals(view=view, **wanted)


def test_the_core_does_not_load_it():
    code = "import sys, bridgecore; sys.exit('bridgecore.dealing' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
