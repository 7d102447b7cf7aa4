"""Each row of the rulings on leads."""

import pytest

from bridgecore import Card, CardViolation, IllegalPlayError
from bridgecore.rulings import Choice, lead_ruling
from tests.helpers import DEAL, SUIT_EACH, E, N, S, W, play, played_out, table
from tests.rulings.samples import played, rows

EAST_WINS, NORTH_WINS, SOUTH_WINS = "HA H8 H5 H2", "S8 S5 S2 SA", "D5 DA D8 D2"


def ruled(before, card, seat, deal=DEAL):
    """North declares. A `Play` and an `AsPlayed`, with or without the deal, must agree."""
    ruling = lead_ruling(play("4S by N", before, deal), Card.parse(card), seat=seat)
    for known in (deal, None):
        state = played("4S P P P", before, deal=known)
        assert lead_ruling(state, Card.parse(card), seat=seat) == ruling
    return ruling


PARTNER_ON_LEAD = [
    "N:REFUSE N:REQUIRE_SUIT | 50D2 | lead",
    "N:REFUSE N:FORBID_SUIT | 50D2 | lead",
    "N:REFUSE N:LEAVE_CARD | 50D2 | penalty card",
]


def test_an_opening_lead_by_the_wrong_defender():
    ruling = ruled("", "CA", W)
    assert (ruling.clause, ruling[Choice.REFUSE].then.clause) == ("54", "50D2")
    assert rows(ruling) == [
        "N:SPREAD | 54A",
        "N:ACCEPT | 54B",
        "N:REFUSE | 54D | penalty card",
        *PARTNER_ON_LEAD,
    ]


@pytest.mark.parametrize(("card", "seat"), [("SA", N), ("DA", S)])
def test_an_opening_lead_by_declarers_side(card, seat):
    ruling = ruled("", card, seat)
    assert (ruling.clause, ruling.decided_by, ruling.options) == ("54E", None, ())


@pytest.mark.parametrize(
    ("before", "then"), [(EAST_WINS, PARTNER_ON_LEAD), (NORTH_WINS, []), (SOUTH_WINS, [])]
)
def test_a_later_lead_by_a_defender(before, then):
    ruling = ruled(before, "CA", W)
    assert ruling.clause == "56"
    assert rows(ruling) == ["N:ACCEPT | 56A", "N:REFUSE | 56B | penalty card", *then]


@pytest.mark.parametrize(
    ("before", "card", "seat", "decider"),
    [(EAST_WINS, "SK", N, E), (EAST_WINS, "DK", S, W), (NORTH_WINS, "DK", S, W)],
)
def test_a_later_lead_by_declarer_or_from_dummy(before, card, seat, decider):
    ruling = ruled(before, card, seat)
    assert ruling.clause == "55"
    assert rows(ruling) == [f"{decider}:ACCEPT | 55A", f"{decider}:REFUSE | 55B"]


@pytest.mark.parametrize(("card", "seat"), [("HA", E), ("DA", S)])
def test_a_lead_to_the_last_trick(card, seat):
    twelve = played_out(table("4S P P P", deal=SUIT_EACH)).play.cards[:48]
    ruling = ruled(" ".join(map(str, twelve)), card, seat, SUIT_EACH)
    assert (ruling.clause, ruling.decided_by, ruling.options) == ("53A", None, ())


def test_a_legal_card_in_turn_needs_no_ruling():
    assert ruled("", "HA", E) is ruled(NORTH_WINS, "C2", N) is ruled("HA", "H8", S) is None
    assert lead_ruling(played("4S P P P", "HA S5", deal=DEAL), Card.parse("H5"), seat=W) is None


@pytest.mark.parametrize(
    ("calls", "before", "card", "seat", "violation", "why"),
    [
        ("4S", "", "CA", W, "AUCTION_OPEN", "the auction is not over (Law 41)"),
        ("4S P P P", "", "SA", W, "NOT_HELD", "that hand does not hold it (Law 44)"),
        ("4S P P P", "", "SA", E, "NOT_HELD", "that hand does not hold it (Law 44)"),
        (
            *("4S P P P", "HA", "H5", W, "OUT_OF_TURN"),
            "a card out of turn inside a trick (Law 57) is not covered",
        ),
        (
            *("4S P P P", "HA", "S5", S, "REVOKE"),
            "this is a revoke (Law 61) and not a lead: once it stands, see revoke_ruling",
        ),
    ],
)
def test_what_is_no_lead_is_refused(calls, before, card, seat, violation, why):
    with pytest.raises(IllegalPlayError) as caught:
        lead_ruling(played(calls, before, deal=DEAL), Card.parse(card), seat=seat)
    error = caught.value
    assert (error.violation, error.seat) == (CardViolation[violation], seat)
    assert str(error).endswith(f"{card} by {seat.name.title()}: {why}")


def test_the_hand_is_not_spread_twice():
    state = played("4S P P P", spread=True)
    assert lead_ruling(state, Card.parse("CA"), seat=W) is None
    with pytest.raises(IllegalPlayError, match=r"HA by East: it is West's turn, .* \(Law 54A\)$"):
        lead_ruling(state, Card.parse("HA"), seat=E)


def test_the_new_declarer_chooses_after_the_hand_is_spread():
    state = played("4S P P P", "CA C2 C5 C8", spread=True)
    assert lead_ruling(state, Card.parse("HA"), seat=E).decided_by is S
    state = played("4S P P P", "S2 SA S8 S5", spread=True)
    assert lead_ruling(state, Card.parse("DA"), seat=S).clause == "55"


def test_a_play_knows_the_hands():
    with pytest.raises(IllegalPlayError, match="does not hold it"):
        lead_ruling(play("4S by N"), Card.parse("SA"), seat=W)
