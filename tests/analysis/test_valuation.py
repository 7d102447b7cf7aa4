from fractions import Fraction
from itertools import combinations

import pytest

from bridgecore import BridgeError, Hand, Strain, Suit
from bridgecore.analysis import (
    controls,
    length_points,
    losers,
    quick_tricks,
    shortness_points,
    split_odds,
)


@pytest.mark.parametrize(
    ("holding", "its_controls", "its_losers", "its_quick_tricks"),
    [
        ("", 0, 0, 0),
        ("A", 2, 0, 1),
        ("K", 1, 1, 0),
        ("Q", 0, 1, 0),
        ("AK", 3, 0, 2),
        ("AQ", 2, 1, 1.5),
        ("AJ", 2, 1, 1),
        ("KQ", 1, 1, 1),
        ("K2", 1, 1, 0.5),
        ("Q2", 0, 2, 0),
        ("AKQ", 3, 0, 2),
        ("AK2", 3, 1, 2),
        ("AQJ", 2, 1, 1.5),
        ("KQ2", 1, 1, 1),
        ("KJT", 1, 2, 0.5),
        ("Q32", 0, 2, 0),
        ("JT98765", 0, 3, 0),
    ],
)
def test_a_holding_in_each_suit(holding, its_controls, its_losers, its_quick_tricks):
    for place in range(4):
        hand = Hand.parse("." * place + holding + "." * (3 - place))
        assert controls(hand) == its_controls
        assert losers(hand) == its_losers
        assert quick_tricks(hand) == its_quick_tricks


def test_the_suits_add_up():
    hand = Hand.parse("AQ32.KQ3.K32.AK2")
    assert (controls(hand), losers(hand), quick_tricks(hand)) == (7, 5, 5)


@pytest.mark.parametrize(
    ("hand", "length", "shortness", "outside_clubs"),
    [
        ("5432.432.432.432", 0, 0, 0),
        ("65432.432.432.32", 1, 1, 0),
        ("765432.65432.2.2", 3, 4, 2),
        ("AKQJT98765432...", 9, 9, 6),
    ],
)
def test_points_for_shape(hand, length, shortness, outside_clubs):
    hand = Hand.parse(hand)
    assert (length_points(hand), shortness_points(hand)) == (length, shortness)
    assert shortness_points(hand, trumps=Suit.CLUBS) == outside_clubs


def test_a_strain_is_not_taken_for_no_trump_suit():
    with pytest.raises(TypeError, match="trumps must be Suit"):
        shortness_points(Hand.parse("AKQJT98765432..."), trumps=Strain.CLUBS)


def test_five_cards_break_as_the_books_say():
    odds = split_odds(5)
    assert [round(200 * float(chance), 2) for chance in odds[:3]] == [3.91, 28.26, 67.83]
    assert odds == odds[::-1]


@pytest.mark.parametrize("vacant", [(0, 0), (0, 3), (2, 5), (6, 4)])
def test_the_odds_are_a_count_of_every_way_to_deal(vacant):
    unknown = sum(vacant)
    for missing in range(unknown + 1):
        hands = combinations(range(unknown), vacant[0])
        held = [sum(card < missing for card in hand) for hand in hands]
        counted = tuple(Fraction(held.count(each), len(held)) for each in range(missing + 1))
        assert split_odds(missing, vacant=vacant) == counted


@pytest.mark.parametrize(
    ("cards", "vacant"),
    [(-1, (13, 13)), (27, (13, 13)), (6, (2, 3)), (1, (14, 1)), (1, (1, -1)), (1, (4, 4, 4))],
)
def test_cards_that_cannot_lie_so_are_refused(cards, vacant):
    with pytest.raises(BridgeError):
        split_odds(cards, vacant=vacant)
