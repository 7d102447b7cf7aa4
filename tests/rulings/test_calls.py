"""Each row of the rulings on calls, from the Laws. TD is the director."""

import pytest

from bridgecore import PASS, BridgeError, parse_call
from bridgecore.rulings import Choice, call_ruling
from tests.helpers import E, N, S, W, auction
from tests.rulings.samples import played, rows


def ruled(calls, call, by=None, dealer=N, **details):
    """Return the ruling, which an `Auction` and an `AsPlayed` must agree on."""
    ruling = call_ruling(auction(calls, dealer), parse_call(call), by=by, **details)
    assert ruling == call_ruling(played(calls, dealer=dealer), parse_call(call), by=by, **details)
    return ruling


def test_an_insufficient_bid():
    ruling = ruled("1S", "1H")
    assert (ruling.clause, ruling[Choice.REFUSE].then.clause) == ("27", "27B")
    assert rows(ruling) == [
        "S:ACCEPT | 27A1",
        "S:REFUSE | 27B",
        "S:REFUSE TD:SAME_DENOMINATION | 27B1(a)",
        "S:REFUSE TD:COMPARABLE | 27B1(b)",
        "S:REFUSE TD:NOT_COMPARABLE | 27B2 | W throughout | lead",
        "S:REFUSE TD:DOUBLE_NOT_COMPARABLE | 27B3 | W throughout | lead",
    ]


def test_a_pass_at_the_right_hand_opponents_turn():
    ruling = ruled("1S", "P", S)
    assert (ruling.clause, rows(ruling)) == ("30", ["W:ACCEPT | 29A", "W:REFUSE | 30A | S once"])


@pytest.mark.parametrize(
    ("calls", "call", "artificial", "clause"),
    [
        ("1S", "P", False, "30B1"),
        ("1S", "P", True, "31B"),
        ("1S", "2H", False, "31B"),
        ("1S", "1H", False, "31B"),
        ("1S", "X", False, "32B"),
        ("1S", "X", True, "32B"),
        ("P 1S X P P", "XX", False, "32B"),
    ],
)
def test_a_call_at_partners_turn(calls, call, artificial, clause):
    ruling = ruled(calls, call, W, artificial=artificial)
    assert (ruling.clause, ruling[Choice.REFUSE].then.clause) == (clause[:2], clause)
    assert rows(ruling) == [
        "N:ACCEPT | 29A",
        "N:REFUSE | 29B",
        f"N:REFUSE TD:COMPARABLE | {clause}",
        f"N:REFUSE TD:NOT_COMPARABLE | {clause} | E once | lead",
    ]


@pytest.mark.parametrize("call", ["P", "1C"])
def test_a_first_call_at_the_left_hand_opponents_turn_is_as_at_partners(call):
    assert rows(ruled("", call, W)) == rows(ruled("", call, W, dealer=E))


@pytest.mark.parametrize(
    ("calls", "call", "artificial", "law"),
    [
        ("1S", "2S", False, 31),
        ("1S", "1C", False, 31),
        ("1S", "P", True, 31),
        ("P P P 1S P", "X", False, 32),
        ("P P 1S X P", "XX", False, 32),
    ],
)
def test_a_call_at_the_right_hand_opponents_turn(calls, call, artificial, law):
    ruling = ruled(calls, call, S, artificial=artificial)
    refused = ruling[Choice.REFUSE].then
    clauses = ruling.clause, refused.clause, refused[Choice.OPPONENT_ACTS].then.clause
    assert clauses == (f"{law}", f"{law}A", f"{law}A2")
    assert rows(ruling) == [
        "W:ACCEPT | 29A",
        "W:REFUSE | 29B",
        f"W:REFUSE TD:OPPONENT_PASSES | {law}A1",
        f"W:REFUSE TD:OPPONENT_ACTS | {law}A2",
        f"W:REFUSE TD:OPPONENT_ACTS TD:COMPARABLE | {law}A2(a)",
        f"W:REFUSE TD:OPPONENT_ACTS TD:NOT_COMPARABLE | {law}A2(b) | N once | lead",
    ]


@pytest.mark.parametrize(
    ("calls", "call"), [("1S 2H", "2D"), ("1S 2H", "1C"), ("1S 2H", "XX"), ("1S P", "P")]
)
def test_a_change_of_call(calls, call):
    ruling = ruled(calls, call, E)
    assert (ruling.clause, ruling[Choice.INTENDED].then.clause) == ("25", "25B")
    assert rows(ruling) == [
        "TD:UNINTENDED | 25A",
        "TD:INTENDED | 25B",
        "TD:INTENDED S:ACCEPT | 25B1",
        "TD:INTENDED S:ACCEPT TD:COMPARABLE | 26A",
        "TD:INTENDED S:ACCEPT TD:NOT_COMPARABLE | 25B1 | lead",
        "TD:INTENDED S:REFUSE | 25B2 | lead",
    ]
    assert ruling[Choice.INTENDED].then[Choice.ACCEPT].then.clause == "26"


@pytest.mark.parametrize(
    ("calls", "call", "ending"),
    [("1S P P P", "2H", "39C | lead"), ("1S P P P", "X", "39C | lead"), ("P P P P", "1S", "39B")],
)
def test_nobody_can_accept_a_change_of_the_final_pass(calls, call, ending):
    ruling = ruled(calls, call, W)
    assert (ruling.clause, ruling[Choice.INTENDED].then.clause) == ("25", "39")
    assert rows(ruling) == [
        "TD:UNINTENDED | 25A",
        "TD:INTENDED | 39",
        "TD:INTENDED TD:CALLED_OVER | 39B",
        f"TD:INTENDED TD:NOT_CALLED_OVER | {ending}",
    ]


@pytest.mark.parametrize(
    ("calls", "call", "by", "may_correct"),
    [
        ("1S 2C", "1H", N, True),
        ("1S P", "X", N, True),
        ("1S P P P", "2S", S, True),
        ("1S 2C", "1S", N, False),  # It would change nothing.
        ("1S 2C P", "1H", N, False),  # Partner has called.
        ("1S S:2C", "1H", N, False),
        ("1S 2C", "2H", W, False),  # It is West's first call.
    ],
)
def test_a_slip_may_be_corrected_until_partner_calls(calls, call, by, may_correct):
    ruling = call_ruling(played(calls), parse_call(call), by=by)
    assert ("Law 25A" in ruling.text) is may_correct


@pytest.mark.parametrize(
    ("calls", "call", "is_illegal"),
    [("1S 3H", "2H", False), ("1S 3H", "X", False), ("1S 3H", "1H", True), ("P P", "X", True)],
)
def test_a_changed_call_is_judged_as_if_the_first_had_not_been_made(calls, call, is_illegal):
    assert ("afresh" in ruled(calls, call, E)[Choice.UNINTENDED].text) is is_illegal


def test_a_changed_call_must_be_higher_than_the_bid_just_before():
    assert "higher than 2S" in ruled("1S P 2S P P 3H", "2H", E)[Choice.UNINTENDED].text


def test_a_change_to_the_third_pass_after_a_skip_is_ruled_on_afresh():
    ruling = call_ruling(played("1S S:P P 2S"), PASS, by=N)
    assert ruling[Choice.UNINTENDED].text.endswith(
        "afresh, since it is the last of three passes that skipped a player (Law 17D3)."
    )


@pytest.mark.parametrize(
    ("calls", "call", "by", "text"),
    [
        ("1S P", "2H", W, "South passes, and West must repeat the 2H."),
        ("P P P", "2H", N, "West passes. That ends the auction, so there is no call to repeat."),
        (
            *("1S S:P P", "2H", E),
            "North passes. That does not end the auction: East was skipped, so the passes from call"
            " 2 on are cancelled, and it is East's turn (Law 17D3).",
        ),
        ("1S P", "P", W, "South passes, and West must repeat the pass."),
        (
            *("1S S:P", "P", N),
            "West passes, and North must repeat the pass. That call is then ruled on afresh, since"
            " it is the last of three passes that skipped a player (Law 17D3).",
        ),
    ],
)
def test_what_follows_the_right_hand_opponents_pass(calls, call, by, text):
    ruling = call_ruling(played(calls), parse_call(call), by=by, artificial=True)
    option = ruling[Choice.REFUSE].then[Choice.OPPONENT_PASSES]
    assert (option.text, option.clause, option.has_lead_restriction) == (text, "31A1", False)


@pytest.mark.parametrize(
    ("calls", "call", "by"), [("1S X P P", "2H", E), ("1S X P P", "1H", E), ("1S P P", "2H", N)]
)
def test_a_bid_that_is_never_repeated_restricts_the_lead(calls, call, by):
    assert f"{by.left}:REFUSE TD:OPPONENT_PASSES | 31A1 | lead" in rows(ruled(calls, call, by))


def test_the_longest_auction_still_gets_its_ruling():
    assert call_ruling(played("1C " * 1000), parse_call("2C"), by=E).clause == "31"


def test_the_final_pass_cannot_be_changed_once_a_card_is_played():
    assert call_ruling(played("1S P P P", "H2"), parse_call("2H"), by=W).clause == "39"


@pytest.mark.parametrize(
    ("calls", "call"), [("", "X"), ("1S", "X"), ("1S P", "X"), ("1S", "XX"), ("1S X", "X")]
)
def test_an_inadmissible_double_in_turn_or_out(calls, call):
    ruling = ruled(calls, call, S)
    assert ruling.clause == "36"
    assert rows(ruling) == [
        "TD:CALLED_OVER | 36A",  # Published: Queensland, 15. No bar, and no lead restriction.
        "TD:NOT_CALLED_OVER | 36B",
        "TD:NOT_CALLED_OVER TD:COMPARABLE | 26A | N throughout",
        "TD:NOT_CALLED_OVER TD:NOT_COMPARABLE | 36B | N throughout | lead",
    ]


@pytest.mark.parametrize(
    ("calls", "call", "by", "ending"),
    [
        ("1S P P P", "2H", E, "39C | lead"),
        ("1S P P P", "X", E, "39C | lead"),
        ("1S P P P", "XX", E, "39C | lead"),
        ("1S P P P", "P", E, "39B"),
        ("1S P P P", "P", W, "39B"),
        ("1S P P P", "2S", S, "39B"),
        ("1S P P P", "2S", None, "39B"),
        ("1S P 2S P P P", "3S", None, "39B"),
        ("P P P P", "1S", E, "39B"),
    ],
)
def test_a_call_after_the_end(calls, call, by, ending):
    ruling = ruled(calls, call, by)
    assert ruling.clause == "39"
    assert rows(ruling) == ["TD:CALLED_OVER | 39B", f"TD:NOT_CALLED_OVER | {ending}"]


def test_a_third_pass_after_a_skip_leaves_no_choice():
    ruling = call_ruling(played("1C P 2C N:P P"), PASS)
    assert (ruling.clause, ruling.decided_by, ruling.options) == ("17D3", None, ())
    with pytest.raises(BridgeError, match=r"^ACCEPT is not a choice under Law 17D3: it has none$"):
        ruling[Choice.ACCEPT]


def test_a_choice_that_is_not_offered():
    with pytest.raises(BridgeError, match=r"^SPREAD is not .* Law 27: it has ACCEPT, REFUSE$"):
        ruled("1S", "1H")[Choice.SPREAD]


def test_after_an_accepted_insufficient_bid_the_last_bid_counts():
    assert call_ruling(played("1S 1C"), parse_call("1H")) is None
    assert call_ruling(played("1S 1D"), parse_call("1C")).clause == "27"


def test_published_north_opens_out_of_turn_and_later_passes():
    """EBU forum 462: the pass is not comparable, so South passes once."""
    option = ruled("", "1S", N, dealer=S)[Choice.REFUSE].then[Choice.NOT_COMPARABLE]
    assert (option.barred_once, option.barred_throughout) == ((S,), ())
