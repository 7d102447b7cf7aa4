import copy
import pickle
from math import comb
from random import Random

import attrs
import numpy as np
import pydantic
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecore import BridgeError, Deal, Hand, ParseError
from bridgecore import strategies as bs
from bridgecore.data import from_data, to_data
from bridgecore.dealing import BALANCED, HandType
from tests.dealing.orders import plainly_fits
from tests.helpers import cards

ALL_HANDS = comb(52, 13)


def ranges(most):
    return st.none() | st.tuples(st.integers(0, most), st.integers(0, most)).map(sorted)


TYPES = st.builds(
    HandType,
    hcp=ranges(40),
    spades=ranges(13),
    hearts=ranges(13),
    diamonds=ranges(13),
    clubs=ranges(13),
    patterns=st.lists(st.sampled_from([*BALANCED, "4441", "10-1-1-1", "13-0-0-0", "9400"])),
    cards=st.lists(bs.cards(), max_size=13, unique=True),
)


@pytest.mark.parametrize(
    ("texts", "meant"),
    [
        (
            "15-17 balanced|Balanced, 15 – 17 HCP|15 to 17 points and bal|15-17 5332 4333/4-4-3-2",
            HandType(hcp=(15, 17), patterns=BALANCED),
        ),
        (
            "8+ hcp, 5+ spades|8+ 5+S|5+♠; 8+pts|at least 8 points with five or more spades",
            HandType(hcp=(8, 37), spades=(5, 13)),
        ),
        (
            "22+ 4441|22+ hcp any 4-4-4-1|1444, 22 or more",
            HandType(hcp=(22, 37), patterns=["4441"]),
        ),
        (
            "10-12, 0 spades, has HA|has ♥A, no spades, 10-12|10-12 void in spades with AH"
            "|has the ace of hearts and 10-12 hcp, 0S",
            HandType(hcp=(10, 12), spades=(0, 0), cards=cards("HA")),
        ),
        ("has SA, S10 and C2|has ST C2, has AS", HandType(cards=cards("SA ST C2"))),
        ("5H, has HA|has 5 hearts with HA", HandType(hearts=(5, 5), cards=cards("HA"))),
        ("has SAK10|has ♠AKT|with A♠ K♠ ♠10", HandType(cards=cards("SA SK ST"))),
        ("5S4+H|5♠4+♥|with 5S and 4+ H", HandType(spades=(5, 5), hearts=(4, 13))),
        ("0-7|at most 7|up to 7 hcp|7 or fewer points", HandType(hcp=(0, 7))),
        ("1 club|a singleton club|1-1 clubs", HandType(clubs=(1, 1))),
        ("10-1-1-1|1-1-1-10", HandType(patterns=["10-1-1-1"])),
        ("balanced or 5422|5422, balanced", HandType(patterns=[*BALANCED, "5422"])),
        ("4=1=3=5", HandType(spades=(4, 4), hearts=(1, 1), diamonds=(3, 3), clubs=(5, 5))),
        ("10|10 hcp|10-10", HandType(hcp=(10, 10))),
        ("5 or 6 spades|five or six S", HandType(spades=(5, 6))),
        ("15 points or more, 2 S or fewer|15+, 0-2♠", HandType(hcp=(15, 37), spades=(0, 2))),
        ("has the 10 of hearts|has the ten of hearts", HandType(cards=cards("HT"))),
        ("has SAK, 10|has SAK 10 hcp|10 has SAK", HandType(hcp=(10, 10), cards=cards("SA SK"))),
        ("any", HandType()),
    ],
)
def test_what_players_type(texts, meant):
    for text in texts.split("|"):
        assert HandType.parse(text) == meant, text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("15-17 flat", "'flat' is not"),
        ("15-17 unbalanced", "'unbalanced' is not"),
        ("not balanced", "'not' is not"),
        ("semi-balanced", "'semi-balanced' is not"),
        ("5+ spaeds", "'spaeds' is not"),
        ("8+ 5+ spaeds", "'spaeds' is not"),
        ("5 spades or 5 hearts", "'or' is not.*a type of its own"),
        ("4 or 6 spades", "not one range"),
        ("5-6 spades or more", "'or' is not"),
        ("has ♠AK 10", "'10' could be points, or"),
        ("has SA 32, 5 clubs", "'32' could be points, or"),
        ("5-card major", "'5-card' is not"),
        ("1NT", "'1nt' is not"),
        ("spades 5+", "'spades' is not"),
        ("has 5H", "the card H5, or 5 hearts"),
        ("has A♠ K♠ 10♠", "the card ST, or 10 spades"),
        ("at least 5-7 spades", "'at' is not"),
        ("at most 5+", "'at' is not"),
        ("5S4", "'5s4' is not"),
        ("has HA HZ", "'hz' is not"),
        ("15-17 has", "'has' is not"),
        ("-5", "'-5' is not"),
        ("12-", "'12-' is not"),
        ("4-4-3", "'4-4-3' is not"),
        ("5-5", "two suits"),
        ("5-4, 11-15", "two suits"),
        ("17-15", "least first"),
        ("15-17 spades", "from 0 to 13"),
        ("4442", "make 13"),
        ("4=4=4=4", "make 13"),
        ("8+, 10-12", "hcp twice"),
        ("5+ spades, 5=3=3=2", "spades twice"),
        ("balanced 5332", "5332 twice"),
        ("has SA SA", "SA twice"),
        (" , ", "empty"),
        ("9" * 999, "from 0 to 99"),
        ("any " * 300, "too long"),
    ],
)
def test_unreadable(text, cause):
    with pytest.raises(ParseError, match=cause):
        HandType.parse(text)


def test_text_form():
    text = "10+ hcp, 0 spades, 2-5 hearts, 5+ clubs, 5440 or 10-2-1-0, has HA CT"
    assert str(HandType.parse(text)) == text
    assert f"{HandType(hcp=(15, 17), patterns=BALANCED):>20}" == " 15-17 hcp, balanced"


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


@pytest.mark.parametrize(
    ("error", "arguments"),
    [
        *((TypeError, {"hcp": wrong}) for wrong in (15, "15", (1, 2, 3), (1.0, 2), (True, 2))),
        *((TypeError, {"patterns": wrong}) for wrong in ("4432", [4432], None)),
        *((TypeError, {"cards": wrong}) for wrong in ("SA", ["SA"], None)),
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


@pytest.mark.parametrize(
    "text", ["15-17 balanced", "8+, 5+ spades", "0-9, 2-3 H, 4+ D", "has SA, 0-3 C", "5431 4441"]
)
def test_in(text):
    rng, hand_type = Random(1), HandType.parse(text)
    hands = [Deal.random(rng).north for _ in range(500)]
    fitting = [hand for hand in hands if hand in hand_type]
    assert fitting
    assert fitting == [hand for hand in hands if plainly_fits(hand, hand_type)]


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
