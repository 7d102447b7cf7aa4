"""What a defender may play with penalty cards, or under a restriction."""

import pytest

from bridgecore import BridgeError, Card, Hand, Suit, Trick
from bridgecore.rulings import restricted_cards
from tests.helpers import cards


def allowed(trick, hand="K2.T95..A73", *, major="", minor="", required="", forbidden=""):
    found = restricted_cards(
        Hand.parse(hand),
        Trick.parse(f"S: {trick}"),
        major=iter(cards(major)),
        minor=Card.parse(minor) if minor else None,
        required=Suit.parse(required) if required else None,
        forbidden=map(Suit.parse, forbidden),
    )
    return " ".join(map(str, found))


@pytest.mark.parametrize(
    ("trick", "duties", "expected"),
    [
        ("", {}, "C3 C7 CA H5 H9 HT S2 SK"),
        ("SA", {"major": "C3", "required": "H", "forbidden": "S"}, "S2 SK"),
        ("", {"required": "H", "major": "C3"}, "H5 H9 HT"),
        ("", {"required": "D"}, "C3 C7 CA H5 H9 HT S2 SK"),
        ("", {"required": "D", "forbidden": "CH"}, "S2 SK"),
        ("", {"forbidden": "C", "major": "C3 H9 S2"}, "H9 S2"),
        ("", {"forbidden": "CHS", "major": "C3"}, "C3"),
        ("DA", {"major": "C3 SK"}, "C3 SK"),
        ("HA", {"minor": "H5"}, "H5 HT"),
        ("HA", {"minor": "H9"}, "H9 HT"),
        ("HA", {"minor": "C3"}, "H5 H9 HT"),
        ("DA", {"minor": "C7"}, "C7 CA H5 H9 HT S2 SK"),
    ],
)
def test_what_a_defender_may_play(trick, duties, expected):
    assert allowed(trick, **duties) == expected


def test_published_the_three_of_clubs_is_a_penalty_card():
    """EBU forum 342."""
    assert allowed("CK", "2...A3", minor="C3") == "C3 CA"
    assert allowed("CK", "2...A3", major="C3") == "C3"


@pytest.mark.parametrize(
    ("trick", "details", "message"),
    [
        ("", {"major": "D2"}, "the penalty card D2 must be in the hand, until it is played"),
        ("", {"minor": "D2"}, "the penalty card D2 must be in the hand, until it is played"),
        (
            "",
            {"minor": "HT"},
            "a minor penalty card is below the ten, and is the only one (Law 50B)",
        ),
        (
            "",
            {"minor": "H5", "major": "C3"},
            "a minor penalty card is below the ten, and is the only one (Law 50B)",
        ),
        ("D2 D3 D4 D5", {}, "the trick is complete"),
        ("", {"hand": "..."}, "the hand has no card to play"),
    ],
)
def test_what_cannot_be(trick, details, message):
    with pytest.raises(BridgeError) as caught:
        allowed(trick, **details)
    assert str(caught.value) == message
