import copy
import pickle
from itertools import combinations, product
from math import comb
from random import Random

import attrs
import numpy as np
import pydantic
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecore import DECK, BridgeError, Deal, Hand, Suit
from bridgecore import strategies as bs
from bridgecore.data import from_data, to_data
from bridgecore.dealing import BALANCED, SEMI_BALANCED, HandType
from tests.dealing.orders import plainly_fits
from tests.helpers import cards

ALL_HANDS = comb(52, 13)


def ranges(most):
    return st.none() | st.tuples(st.integers(0, most), st.integers(0, most)).map(sorted)


TYPES = st.builds(
    HandType,
    hcp=ranges(40),
    losers=ranges(12),
    controls=ranges(12),
    major=ranges(13),
    minor=ranges(13),
    excluded_patterns=st.lists(st.sampled_from([*SEMI_BALANCED, "10-1-1-1"])),
    suit_hcp=st.dictionaries(st.sampled_from(Suit), ranges(10)),
    top_cards=st.lists(st.tuples(st.integers(1, 3), st.integers(3, 13), st.sampled_from(Suit))),
    spades=ranges(13),
    hearts=ranges(13),
    diamonds=ranges(13),
    clubs=ranges(13),
    patterns=st.lists(st.sampled_from([*BALANCED, "4441", "10-1-1-1", "13-0-0-0", "9400"])),
    cards=st.lists(bs.cards(), max_size=13, unique=True),
)


@given(TYPES)
def test_it_is_a_value(value):
    adapter = pydantic.TypeAdapter(HandType)
    stored = from_data(HandType, to_data(value)), adapter.validate_json(adapter.dump_json(value))
    twins = HandType.parse(str(value)), eval(repr(value)), attrs.evolve(value), *stored
    for twin in (*twins, pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
        assert (twin, hash(twin)) == (value, hash(value))
    with pytest.raises(AttributeError):
        value.hcp = None


def test_arguments_are_kept_in_one_form():
    value = HandType(hcp=[np.int8(1), 2], patterns={"2344", "4-3-3-3"}, cards=iter(cards("SA C2")))
    assert (value.hcp, value.spades) == ((1, 2), None)
    assert (value.patterns, value.cards) == (("4333", "4432"), cards("C2 SA"))
    assert type(value.hcp[0]) is int
    clubs, spades = Suit.CLUBS, Suit.SPADES
    value = HandType(
        suit_hcp={clubs: [0, 2], spades: (4, 10), Suit.HEARTS: None},
        top_cards=[[1, 2, clubs], (3, 5, spades), (2, 3, spades), (1, 2, clubs)],
    )
    assert value.suit_hcp == ((spades, (4, 10)), (clubs, (0, 2)))
    assert value.top_cards == ((2, 3, spades), (3, 5, spades), (1, 2, clubs))


@pytest.mark.parametrize(
    ("error", "arguments"),
    [
        *((TypeError, {"hcp": wrong}) for wrong in (15, "15", (1, 2, 3), (1.0, 2), (True, 2))),
        *((TypeError, {"patterns": wrong}) for wrong in ("4432", [4432], None)),
        *((TypeError, {"cards": wrong}) for wrong in ("SA", ["SA"], None)),
        *((TypeError, {"suit_hcp": wrong}) for wrong in ({"H": (1, 2)}, {Suit.CLUBS: 4}, (4, 9))),
        *((TypeError, {"top_cards": wrong}) for wrong in ([(2, 3)], (2, 3, Suit.CLUBS), "2")),
        (BridgeError, {"suit_hcp": [(Suit.CLUBS, (1, 2))] * 2}),
        (BridgeError, {"top_cards": [(2, 14, Suit.CLUBS)]}),
        (BridgeError, {"top_cards": [(2, 3, Suit.CLUBS)] * 21}),
        *((BridgeError, {"clubs": wrong}) for wrong in ((-1, 2), (3, 2), (5, 14))),
        *((BridgeError, {"patterns": [wrong]}) for wrong in ("", "443", "4444", "10111", "４432")),
    ],
)
def test_bad_arguments(error, arguments):
    with pytest.raises(error):
        HandType(**arguments)


def test_only_whole_hands_fit():
    assert Hand.parse("AKQ2.T43.432.432") in HandType()
    assert Hand.parse("AKQ2.T43.432.43") not in HandType()
    with pytest.raises(TypeError, match=r"Hand\.parse"):
        "AKQ2.T43.432.432" in HandType()  # noqa: B015


COMMON = [
    *("15-17 balanced", "8+, 5+ spades", "0-9, 2-3 H, 4+ D", "has SA, 0-3 C", "5431 4441"),
    *("7 losers", "4+ controls", "4+ hcp in hearts", "2 of the top 3 spades", "5-card major"),
    *("no 4-card major", "5-card minor", "semi-balanced", "unbalanced", "not 4333", "<8"),
    "8-14, 7-8 losers, 2-4 controls, 1 of the top 2 clubs, <5 hcp in clubs, not 4432",
]


@pytest.mark.parametrize("text", COMMON)
def test_in(text):
    rng, hand_type = Random(1), HandType.parse(text)
    hands = [Deal.random(rng).north for _ in range(500)]
    fitting = [hand for hand in hands if hand in hand_type]
    assert fitting
    assert fitting == [hand for hand in hands if plainly_fits(hand, hand_type)]


def with_majors(lengths):
    pairs = product(lengths, repeat=2)
    return sum(comb(13, s) * comb(13, h) * comb(26, 13 - s - h) for s, h in pairs)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("any", 635_013_559_600),
        ("4432", 136_852_887_600),
        ("4333", 66_905_856_160),
        ("5332", 98_534_079_072),
        ("4441", 19_007_345_500),
        ("13-0-0-0", 4),
        ("10", 59_723_754_816),
        ("0", comb(36, 13)),
        ("37", 4),
        ("has SA HK C2", comb(49, 10)),
        ("5 spades, has SA S2", comb(11, 3) * comb(39, 8)),
        ("4, has DA", comb(36, 12)),
        ("12 controls", comb(44, 5)),
        ("1 control", 4 * comb(44, 12)),
        (
            "8+ controls",
            sum(
                comb(4, aces) * comb(4, kings) * comb(44, 13 - aces - kings)
                for aces, kings in product(range(5), repeat=2)
                if 2 * aces + kings >= 8
            ),
        ),
        ("12 losers, 4333", 4 * comb(10, 4) * comb(10, 3) ** 3),
        ("10 hcp in hearts", comb(48, 9)),
        ("4 hcp in hearts", comb(48, 12) + comb(48, 11)),
        ("2 of the top 3 spades", 3 * comb(49, 11) + comb(49, 10)),
        ("no 4-card major", with_majors(range(4))),
        ("5-card major", ALL_HANDS - with_majors(range(5))),
        ("semi-balanced", 302_292_822_832 + 67_182_326_640 + 35_830_574_208),
        ("unbalanced", ALL_HANDS - 302_292_822_832),
        ("not 4333", ALL_HANDS - 66_905_856_160),
        ("no void", sum((-1) ** n * comb(4, n) * comb(52 - 13 * n, 13) for n in range(4))),
        ("no singleton or void, not semi-balanced", 4 * comb(13, 7) * comb(13, 2) ** 3),
        ("balanced, unbalanced", 0),
        ("0 losers, 0 controls", 0),
        ("41", 0),
        ("7 spades, balanced", 0),
        ("0 hearts, has HA", 0),
        ("10 spades, 0 hcp", 0),
    ],
)
def test_combinations(text, count):
    assert HandType.parse(text).combinations == count


def test_shares_of_all_hands():
    assert f"{HandType.parse('15-17 balanced').combinations / ALL_HANDS:.4%}" == "4.8656%"
    assert f"{HandType.parse('22+ 4441').combinations / ALL_HANDS:.6%}" == "0.012555%"
    assert round(ALL_HANDS / HandType.parse("0 losers").combinations) == 448_646


@pytest.mark.parametrize("measure", ["losers", "controls"])
def test_every_hand_is_counted_once(measure):
    assert sum(HandType(**{measure: (n, n)}).combinations for n in range(13)) == ALL_HANDS


@pytest.mark.parametrize("text", COMMON)
@pytest.mark.parametrize("held", ["KJ84.A7.Q63.98", "A2.Q.K9854.J32"])
def test_combinations_against_listing_the_hands(text, held):
    known = Hand.parse(held).cards
    hand_type = HandType.parse(text)
    hand_type = attrs.evolve(hand_type, cards={*hand_type.cards, *known})
    hands = (Hand(known + more) for more in combinations(set(DECK).difference(known), 2))
    assert hand_type.combinations == sum(plainly_fits(hand, hand_type) for hand in hands)
