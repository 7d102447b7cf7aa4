"""Hand types as teachers write them."""

from itertools import product

import pytest

from bridgecore import DECK, ParseError, Suit
from bridgecore.dealing import BALANCED, SEMI_BALANCED, HandType
from tests.helpers import cards

CLUBS, DIAMONDS, HEARTS, SPADES = Suit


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
        ("1 club|a singleton club|a club singleton|1-1 clubs", HandType(clubs=(1, 1))),
        (
            "5 spades void in clubs|5 spades, a club void|club void 5S|no ♣, 5♠|5 spades no clubs",
            HandType(spades=(5, 5), clubs=(0, 0)),
        ),
        (
            "AK10432.Q2.J5432.|akt432.q2.j5432.-|has ♠AKT432 ♥Q2 ♦J5432"
            "|♠ A K 10 4 3 2 ♥ Q 2 ♦ J 5 4 3 2 ♣ -|SAKT432 HQ2 DJ5432",
            HandType(cards=cards("SA SK ST S4 S3 S2 HQ H2 DJ D5 D4 D3 D2")),
        ),
        ("5S 4H 2D 2C", HandType(spades=(5, 5), hearts=(4, 4), diamonds=(2, 2), clubs=(2, 2))),
        ("10-1-1-1|1-1-1-10", HandType(patterns=["10-1-1-1"])),
        ("balanced or 5422|5422, balanced", HandType(patterns=[*BALANCED, "5422"])),
        ("4=1=3=5", HandType(spades=(4, 4), hearts=(1, 1), diamonds=(3, 3), clubs=(5, 5))),
        ("10|10 hcp|10-10", HandType(hcp=(10, 10))),
        ("5 or 6 spades|five or six S", HandType(spades=(5, 6))),
        ("15 points or more, 2 S or fewer|15+, 0-2♠", HandType(hcp=(15, 37), spades=(0, 2))),
        ("has the 10 of hearts|has the ten of hearts", HandType(cards=cards("HT"))),
        ("has SAK, 10|has SAK 10 hcp|10 has SAK", HandType(hcp=(10, 10), cards=cards("SA SK"))),
        ("any|any hand|Any shape.", HandType()),
        ("<8|< 8 hcp|<=7|≤7|under 8|less than eight points|no more than 7", HandType(hcp=(0, 7))),
        (">11|>= 12|≥12|over 11|more than 11 hcp", HandType(hcp=(12, 37))),
        ("12+, <15|at most 14 and at least 12 points", HandType(hcp=(12, 14))),
        ("7 losers|a 7-loser hand|exactly seven losers|7 LTC", HandType(losers=(7, 7))),
        ("<7 losers|6 losers or fewer|at most 6 losers|0-6 losers", HandType(losers=(0, 6))),
        ("no hcp in spades|no points in ♠", HandType(suit_hcp={SPADES: (0, 0)})),
        ("a singleton or void in clubs|club singleton or void|<2 clubs", HandType(clubs=(0, 1))),
        ("3+ card spade support|no fewer than 3 spades", HandType(spades=(3, 13))),
        ("has 5H or fewer|5 hearts or less", HandType(hearts=(0, 5))),
        ("no losers|0 losers", HandType(losers=(0, 0))),
        ("8+ controls|8 controls or more|8-12 controls", HandType(controls=(8, 12))),
        ("1 control, 9+ losers", HandType(controls=(1, 1), losers=(9, 12))),
        (
            "4+ hcp in hearts|at least 4 points in ♥|4 pts in H or more",
            HandType(suit_hcp={HEARTS: (4, 10)}),
        ),
        (
            "6-10, 6 spades, 5+ hcp in spades, <3 hcp in hearts",
            HandType(hcp=(6, 10), spades=(6, 6), suit_hcp={HEARTS: (0, 2), SPADES: (5, 10)}),
        ),
        (
            "2 of the top 3 spades|has two of the top three honours in spades|2+ of top 3 ♠"
            "|at least 2 out of the top 3 spade honors",
            HandType(top_cards=[(2, 3, SPADES)]),
        ),
        (
            "6 hearts with 2 of the top 3, no 4 spades|2 of the top 3 honours, 6H, <4 S",
            HandType(hearts=(6, 6), spades=(0, 3), top_cards=[(2, 3, HEARTS)]),
        ),
        (
            "3 of the top 5 clubs and 1 of the top 2 clubs",
            HandType(top_cards=[(1, 2, CLUBS), (3, 5, CLUBS)]),
        ),
        (
            "5-card major|a five card major|5+ card major|5+ major|5 cards in a major"
            "|at least 5 cards in a major suit|5-card major or more",
            HandType(major=(5, 13)),
        ),
        (
            "no 4-card major|without a four-card major|denies a 4 card major|no 4+ card major",
            HandType(major=(0, 3)),
        ),
        ("4-card major but no 5-card major|exactly 4 cards in a major", HandType(major=(4, 4))),
        ("12+ 6-7 card minor|6 or 7 card minor, 12+", HandType(hcp=(12, 37), minor=(6, 7))),
        ("5+ card spade suit|5+ cards in spades|5+-card spades", HandType(spades=(5, 13))),
        ("semi-balanced|Semi balanced|balanced or semibalanced", HandType(patterns=SEMI_BALANCED)),
        ("unbalanced|not balanced|non-balanced", HandType(excluded_patterns=BALANCED)),
        (
            "balanced, not 4333|balanced but not 4-3-3-3|no 4333, balanced|bal except 3334",
            HandType(patterns=BALANCED, excluded_patterns=["4333"]),
        ),
        (
            "not 4333 or 4441|not 4333, not 4441|not 4333 nor 4441",
            HandType(excluded_patterns=["4333", "4441"]),
        ),
    ],
)
def test_what_players_type(texts, meant):
    for text in texts.split("|"):
        assert HandType.parse(text) == meant, text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("15-17 flat", "'flat' is not"),
        ("not 15-17", "'not' is not"),
        ("no singleton club", "'club' is not"),
        ("not unbalanced", "'not' is not"),
        ("5332 or unbalanced", "'or' is not"),
        ("not 4333, 4432", "'4432' could be wanted or ruled out"),
        ("no 12 points", "not one range"),
        ("no 4-5 spades", "not one range"),
        ("6-card spade suit", "could be '6 spades' or '6\\+ spades'"),
        ("4-4 major", "two suits"),
        ("5-5 majors", "'majors' is not.*name each suit"),
        ("spades no 4 hearts", "'spades' is not"),
        ("no spade support", "'support' is not"),
        ("AKJ852.K4.Q762.", "13 cards, not 12"),
        ("AKK852.K4.Q762.3", "SK twice"),
        ("6...9", "13 cards, not 2"),
        ("5-card major or 6-card minor", "'or' is not"),
        ("5-card major, 6-card major", "major twice"),
        ("2 of the top 3", "in which suit"),
        ("5 spades, 5 hearts, 2 of the top 3", "in which suit"),
        ("6-card major, singleton club, 2 of the top 3", "in which suit"),
        ("4 of the top 3 spades", "from 1 to 3"),
        ("0 of the top 3 spades", "from 1 to 3"),
        ("at most 1 of the top 3 spades", "'of' is not"),
        ("2 losers in spades", "'in' is not"),
        ("6.5 losers", "'.5' is not"),
        ("13 losers", "from 0 to 12"),
        ("11 hcp in hearts", "from 0 to 10"),
        ("<0", "from 0 to 99"),
        ("5+ spaeds", "'spaeds' is not"),
        ("8+ 5+ spaeds", "'spaeds' is not"),
        ("5 spades or 5 hearts", "'or' is not.*a type of its own"),
        ("4 or 6 spades", "not one range"),
        ("5-6 spades or more", "not one range"),
        ("has ♠AK 10", "'10' could be points, or"),
        ("has SA 32, 5 clubs", "'32' could be points, or"),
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
        ("any " * 600, "too long"),
    ],
)
def test_unreadable(text, cause):
    with pytest.raises(ParseError, match=cause):
        HandType.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "15-17 hcp, balanced",
        "12-14 hcp, no singleton or void",
        "10+ hcp, 0 spades, 2-5 hearts, 5+ clubs, 5440 or 10-2-1-0, has HA CT",
        "1 hcp, 1 loser, 8+ controls, 1 club, semi-balanced, not 4333 or 5422",
        "4-card major, no 5-card major, no 6-card minor, unbalanced",
        "5-card major, 1 hcp in spades, 4+ hcp in hearts, 2 of the top 3 spades",
    ],
)
def test_text_form(text):
    assert f"{HandType.parse(text):>100}" == text.rjust(100)


@pytest.mark.parametrize("text", ["no voids", "no singletons", "no singletons or voids"])
def test_a_plural_is_as_the_singular(text):
    assert str(HandType.parse(text)) == text.replace("voids", "void").replace("tons", "ton")


def test_the_longest_type_reads_back():
    shapes = [shape for shape in product(range(14), repeat=4) if sum(shape) == 13]
    every = {"-".join(map(str, shape)) for shape in shapes}
    counted = [suit.name.lower() for suit in Suit] + ["hcp", "losers", "controls", "major", "minor"]
    longest = HandType(
        **dict.fromkeys(counted, (10, 11)),
        patterns=every,
        excluded_patterns=every,
        suit_hcp=dict.fromkeys(Suit, (1, 9)),
        top_cards=list(product((9, 10), range(10, 14), Suit))[:20],
        cards=DECK[:13],
    )
    assert HandType.parse(str(longest)) == longest
