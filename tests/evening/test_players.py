import pytest

import bridgecore as b
from bridgecore.evening import parse_evening
from tests.helpers import E, W


def read(text):
    sittings = parse_evening(text, strict=True).sittings
    return [(" ".join(each.ns + each.ew), str(each.series)) for each in sittings]


@pytest.mark.parametrize(
    "names",
    [
        "Ann & Bob v Cy & Di",
        "Rubber 1 - Ann and Bob vs. Cy and Di",
        "# First rubber (Ann/Bob versus Cy/Di)",
        "Cy & Di (EW) v Ann & Bob",
        "Bob (S) & Ann (N) v Cy & Di",
        "NS: Ann & Bob, EW: Cy & Di",
        "They = Cy and Di\nWe = Ann and Bob",
        "N: Ann  E: Cy  S: Bob  W: Di",
        "We (Ann & Bob)\tThey (Cy & Di)",
        "NS Ann/Bob   EW Cy/Di",
        "Cy & Di are EW, Ann & Bob are NS",
        "Ann & Bob sat N/S, Cy & Di E/W.",
        "Rubber 1 (Ann+Bob NS, Cy+Di EW)",
        "Cy & Di play EW against Ann & Bob",
        "Cy & Di East-West v Ann & Bob North-South",
        *["NS,Ann,Bob,,\nEW,Cy,Di,,".replace(",", separator) for separator in ",;|\t"],
        "Ann sat North, Cy East, Bob South and Di West.",
        "8 Dec. Ann-Bob (N-S) vs. Cy-Di (E-W)",
        "N Ann\nS Bob\nE Cy\nW Di",
        "N Ann  S Bob\nE Cy  W Di",
        "N/S:,Ann & Bob,E/W:,Cy & Di,",
        "Ann & Bob played Cy & Di",
        "Ann\u200b & Bob v Cy & Di again",
        "North Ann, East Cy, South Bob, West Di",
        "Players: Ann (N), Cy (E), Bob (S), Di (W)",
    ],
)
def test_ways_to_name_the_players(names):
    assert read(f"{names}\nDI 4S =") == [("Ann Bob Cy Di", "4S by W =")]


@pytest.mark.parametrize(
    "title", ["{}.", "{} # cut", "{} - Friday", "{}, 3 March", "{} (a penny a point)", "Friday: {}"]
)
def test_other_words_are_no_part_of_a_name(title):
    (sitting,) = parse_evening(title.format("Ann & Bob v Cy & Di") + "\nWe 4S =").sittings
    assert (sitting.ns, sitting.ew) == (("Ann", "Bob"), ("Cy", "Di"))


def test_what_may_stand_for_declarer():
    text = "Ann Lee & Bob v Ed Lee & Zoë\nAnn 1C -1\nBob (S) 1C -1\n1C by ZOË -1\nEd & Zoë 1C -1"
    assert read(text)[0][1] == "1C by N -1; 1C by S -1; 1C by W -1; 1C by E -1"


def test_a_seats_name_means_the_seat():
    assert read("Ann & Bob v West & Di\nWest 1C -1")[0][1] == "1C by W -1"
    evening = parse_evening("A & E v J & Di\nE 4S =\nJ 1C =", lenient=True)
    assert str(evening.sittings[0].series) == "4S by E =; 1C by E ="
    assert [each.line for each in evening.remarks if each.kind.name == "DOUBTFUL"] == [2]


def test_initials_may_look_like_a_side():
    assert read("JB and EW v E W Fry & Di\nWe 4S =")[0][0] == "JB EW E W Fry Di"


def test_players_hold_until_others_are_named():
    text = "Ann & Bob v Cy & Di\nAnn 4S =\nBob & Ann v Cy & Di\nAnn 4S =\n"
    text += "We 4S =\nThey: Ed & Di\nEd 1C ="
    assert read(text) == [
        ("Ann Bob Cy Di", "4S by N =; 4S by S ="),
        ("Bob Ann Cy Di", "4S by N =; abandoned"),
        ("Bob Ann Ed Di", "1C by E ="),
    ]


def test_a_total_under_a_seat_is_no_player():
    text = "North,South,East,West,Contract\nAnn,Bob,Cy,Di,4S N =\nTotal,,,,\n,,,,4S N ="
    assert read(text) == [("Ann Bob Cy Di", "4S by N =; 4S by N =")]


@pytest.mark.parametrize(
    ("text", "dealer"),
    [
        ("# Dealer: East", E),
        ("Chicago 1, West to deal", W),
        ("Di deals first\nAnn & Bob v Cy & Di", W),
        ("Ann & Bob v Cy & Di\nCy deals", E),
    ],
)
def test_a_chicagos_dealer(text, dealer):
    assert b.parse_chicagos(f"{text}\nWe 4S =", strict=True)[0].first_dealer is dealer


@pytest.mark.parametrize("text", ["Dealer: Fay\nWe 4S =", "Dealer,Contract\nFay,4S N ="])
def test_a_dealer_who_is_not_known_matters_only_in_a_chicago(text):
    assert len(b.parse_rubbers(text)) == 1
    with pytest.raises(b.ParseError, match="is no dealer"):
        b.parse_chicagos(text)


@pytest.mark.parametrize("header", ["Ann & Bob,Cy & Di", "We (Ann & Bob),They (Cy & Di)"])
def test_a_pair_may_head_its_column(header):
    assert read(f"Contract,By,{header}\n4S =,Di,,120") == [("Ann Bob Cy Di", "4S by W =")]


def test_a_room_is_no_player():
    text = "Ann & Bob v Cy & Di\nWe 4S =\nWe 4S =\nWest Lounge"
    assert parse_evening(text).sittings[0].ew == ("Cy", "Di")


TWO_TABLES = "{} & Bob v Cy & Di\nWe 4S =\n{} & Cy v Bob & Di\nWe 4S ="


@pytest.mark.parametrize("names", [("Ann", "Anne"), ("Jon", "Jan"), ("Ann Lee", "Ann")])
def test_names_that_are_much_alike_are_a_doubt_unless_both_are_listed(names):
    text = TWO_TABLES.format(*names)
    with pytest.raises(b.ParseError, match=f"line 3: .*{names[1]}' may be '{names[0]}'"):
        parse_evening(text)
    assert len(read(f"Players: {names[0]}, {names[1]}, Bob, Cy and Di\n{text}")) == 2


@pytest.mark.parametrize("names", [("Ann", "ANN"), ("Ed", "Jo"), ("Guest1", "Guest2")])
def test_other_names_are_no_doubt(names):
    assert len(read(TWO_TABLES.format(*names))) == 2
