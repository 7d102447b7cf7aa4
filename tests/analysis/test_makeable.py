import copy
import pickle

import pytest

from bridgecore import BridgeError, ParseError, Seat, Strain, Suit, diagram
from bridgecore.analysis import Makeable

TEXT = "N: C6 D8 H10 S4 NT9; E: C7 D3 H2 S9 NT3; S: C6 D8 H10 S4 NT8; W: C7 D3 H2 S9 NT3"
MAKEABLE = Makeable.parse(TEXT)


def test_it_is_a_value():
    assert MAKEABLE[Seat.SOUTH, Strain.NOTRUMP] == 8
    assert str(MAKEABLE) == TEXT
    again = [
        Makeable(dict(reversed(MAKEABLE.tricks.items()))),
        eval(repr(MAKEABLE)),
        pickle.loads(pickle.dumps(MAKEABLE)),
        copy.deepcopy(MAKEABLE),
    ]
    assert {MAKEABLE, *again} == {MAKEABLE}
    assert Makeable.parse(TEXT.replace("NT8", "NT9")) != MAKEABLE


def test_it_cannot_be_changed_through_its_mapping():
    given = MAKEABLE.tricks
    built = Makeable(given)
    given.clear()
    assert str(built) == str(MAKEABLE) == TEXT


@pytest.mark.parametrize(
    "text",
    [
        TEXT.lower(),
        TEXT.replace("; ", "\n"),
        TEXT.replace(" ", ""),
        "E-W: NT 3, ♠ 9, ♥ 2, ♦ 3, ♣ 7 North : N9 S: N8 NS: clubs 6 diamonds 8 hearts 10 spades 4",
    ],
)
def test_other_ways_to_write_it(text):
    assert Makeable.parse(text) == MAKEABLE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "North's tricks in clubs are not given"),
        (TEXT.removesuffix(" NT3"), "West's tricks in no trumps are not given"),
        (TEXT + "; NS: H10", "North's tricks in hearts are given twice"),
        (TEXT.replace("H10", "H14"), "from 0 to 13, not 14"),
        (TEXT.replace("H10", "4H"), "'4H' is not a strain and then its tricks"),  # A contract.
        (TEXT.replace("H10", "H1O"), "'O' is not a strain"),
        (TEXT.removeprefix("N:"), "'C6' is not a seat and a colon"),
    ],
)
def test_what_is_refused(text, cause):
    with pytest.raises(ParseError, match=cause):
        Makeable.parse(text)


def test_a_mapping_needs_each_seat_and_strain():
    with pytest.raises(BridgeError, match="North's tricks in diamonds"):
        Makeable({(Seat.NORTH, Strain.CLUBS): 7})
    with pytest.raises(TypeError, match=r"Makeable\.parse"):
        Makeable(TEXT)
    for key in [(Strain.CLUBS, Seat.NORTH), (Seat.NORTH, Suit.CLUBS), Seat.NORTH]:
        with pytest.raises(TypeError):
            MAKEABLE[key]
        with pytest.raises(TypeError):
            Makeable(MAKEABLE.tricks | {key: 7})


def test_it_is_not_taken_for_a_list():
    with pytest.raises(TypeError, match="not iterable"):
        list(MAKEABLE)


def test_its_picture():
    assert str(diagram(MAKEABLE)).splitlines() == [
        "Tricks   ♣   ♦   ♥   ♠  NT",
        "North    6   8  10   4   9",
        "South    6   8  10   4   8",
        "East     7   3   2   9   3",
        "West     7   3   2   9   3",
    ]
    assert MAKEABLE._repr_html_() == diagram(MAKEABLE).html
