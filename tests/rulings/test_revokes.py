"""Law 64, clause by clause."""

import pytest

from bridgecore import BridgeError, Deal, IncompleteError, Result
from bridgecore.rulings import revoke_ruling, tricks_for_revoke
from tests.helpers import DEAL, SUIT_EACH, E, N, S, W, cards
from tests.rulings.samples import ELEVEN_TRICKS, played


def ruled(cards, tricks_taken, calls="4S P P P", deal=DEAL, **details):
    """North declares, unless the calls say otherwise."""
    state = played(calls, cards, deal=deal, **details)
    ruling = revoke_ruling(state, tricks_taken=tricks_taken)
    assert ruling.at_table.tricks_taken == tricks_taken
    assert ruling.at_table.contract == ruling.result.contract == state.contract
    revokes = [each for each in state.irregularities if each.law == 61]
    assert [each.revoke for each in ruling.transfers] == revokes
    return [f"{each.tricks} {each.clause}" for each in ruling.transfers], ruling.result.tricks_taken


@pytest.mark.parametrize(
    ("won_by", "expected"), [(W, [1, 2, 2]), (E, [1, 1, 1]), (N, [0, 1, 1]), (S, [0, 1, 1])]
)
def test_from_the_facts_alone(won_by, expected):
    assert [tricks_for_revoke(W, won_by=won_by, later_tricks=n) for n in (0, 1, 12)] == expected


@pytest.mark.parametrize("later", [-1, 13])
def test_facts_that_cannot_be(later):
    with pytest.raises(BridgeError, match=r"^later_tricks must be from 0 to 12"):
        tricks_for_revoke(W, won_by=W, later_tricks=later)


@pytest.mark.parametrize(
    ("cards", "claim", "transfers", "tricks"),
    [
        ("HA H8 H5 H2", 9, [], 9),
        # The offender's own hand wins the trick.
        ("HA H8 H5 SJ", 1, ["1 64A1"], 0),
        ("HA H8 H5 SJ", 2, ["2 64A1"], 0),
        ("HA H8 H5 SJ", 13, ["2 64A1"], 11),
        # Partner wins it, or dummy does for declarer.
        ("HA H8 CJ H2", 12, ["1 64A2"], 13),
        ("HA H8 CJ H2", 5, ["1 64A2"], 6),
        ("D5 DA D8 C2", 9, ["1 64A2"], 8),
        # An opponent wins it. A trick won before it does not count.
        ("HA H8 H5 H2  S8 S5 CJ SA", 12, ["0 64B1"], 12),
        ("HA H8 H5 H2  S8 S5 CJ SA", 11, ["1 64A2"], 12),
        # Again in the same suit, and again in another.
        ("HA H8 CJ H2  HK H9 CQ H3", 5, ["1 64A2", "0 64B2"], 6),
        ("HA H8 CJ H2  S8 S5 CQ SA", 5, ["1 64A2", "1 64A2"], 7),
        # Partners in the same suit.
        ("S8 S5 CJ SA  SK HJ S6 S2", 5, ["1 64A2", "1 64A2"], 7),
        # No trick moves twice, and the earlier revoke is paid first.
        ("S8 S5 CJ SA  SK HJ S6 S2", 12, ["1 64A2", "0 64A2"], 13),
        ("S8 S5 CJ SA  SK HJ S6 S2  H2 D5 H8 H5", 11, ["1 64A2", "1 64A2", "0 64A2"], 13),
        ("D5 DA D8 C2  H8 H5 SJ HJ", 2, ["1 64A2", "1 64A1"], 0),
        ("HA H8 H5 C2  D5 DA D8 SJ", 1, ["1 64A2", "0 64A1"], 0),
        ("HA H8 H5 C2  D5 DA D8 SJ", 3, ["1 64A2", "2 64A1"], 0),
        # Dummy, both sides, and the lowest clause that fits.
        ("HA S5 H5 H2", 9, ["0 64B3"], 9),
        ("HA C8 H5 H2", 0, ["0 64B1"], 0),
        ("HA C8 H5 H2  HK C9 H6 H3", 9, ["0 64B3", "0 64B2"], 9),
        ("HA H8 CJ SJ", 9, ["0 64B7", "0 64B7"], 9),
        ("HA C8 CJ H2", 9, ["0 64B3", "0 64B7"], 9),
        # A claim may cut short a later trick.
        ("HA H8 H5 SJ  SA S8", 9, ["2 64A1"], 7),
    ],
)
def test_transfers(cards, claim, transfers, tricks):
    assert ruled(cards, claim) == (transfers, tricks)


@pytest.mark.parametrize(("deal", "honours"), [(DEAL, " honours NS 100"), (None, "")])
def test_honours_are_kept_if_the_hands_are_known(deal, honours):
    state = played("4S P P P", "HA H8 H5 SJ  H2 HK H9 H6", deal=deal)
    ruling = revoke_ruling(state, tricks_taken=10)
    assert ruling.at_table == Result.parse(f"4S by N ={honours}")
    assert ruling.result == Result.parse(f"4S by N -2{honours}")


@pytest.mark.parametrize(
    ("known", "deal", "transfers"),
    [
        ("SJ", None, ["2 64A1"]),
        ("", None, []),
        ("HA H8 D2", None, []),  # A lead, a card that follows suit, and one that was not played.
        ("SJ", SUIT_EACH, []),
    ],
)
def test_a_revoke_that_the_claim_hides(known, deal, transfers):
    trick = "HA D2 C2 SJ" if deal else "HA H8 H5 SJ"
    assert ruled(trick, 9, deal=deal, known_revokes=cards(known))[0] == transfers


def test_a_revoke_at_trick_twelve_costs_nothing():
    state = played("4S P P P", ELEVEN_TRICKS + " DJ CJ SJ HJ  C2 C7 CT CQ", deal=DEAL)
    assert revoke_ruling(state).transfers == ()
    assert ruled(ELEVEN_TRICKS + " CT CQ SJ C7", 7) == (["0 64B6"], 7)


def test_after_the_hand_is_spread_the_new_dummy_is_exempt():
    assert ruled("CA SJ C5 C8", 9, spread=True) == (["0 64B3"], 9)
    assert ruled("CA C2 C5 S5", 9, spread=True) == (["2 64A1"], 7)


def test_published_west_holds_the_ten_of_trumps_throughout():
    """EBU forum 1558: one trick is automatic. West's heart shows only when it is played."""
    cards = "SK SA S3 S4  HA H6 H3 H9  H2 HQ HK C2  HJ D3 H5 S5  C3 C4 C5 CA  D2 D4 HT D5"
    assert ruled(cards, 10, "2H P P P", None, dealer=S) == (["1 64A2", "0 64B2"], 11)


def test_published_declarer_discards_twice_on_dummys_clubs():
    """From cosruling.activeboard.com, t33862734: one trick, not two."""
    deal = Deal.parse("N:AKQJ.432.432.432 T98.AKQJ.765.765 765.T98.T98.AKQJ 432.765.AKQJ.T98")
    assert ruled("C5 CA C8 D2  CK C9 D3 C6", 10, deal=deal) == (["1 64A2", "0 64B2"], 9)


def test_published_dummy_ruffs_a_diamond_while_holding_one():
    """Queensland Bridge Association, director's questions, 16."""
    assert ruled("D5 S5 D8 D2", 10) == (["0 64B3"], 10)


def test_published_a_defender_revokes_at_trick_three_and_declarer_at_trick_twelve():
    """Bridge Base forum 62912. West keeps a spade at trick 3, in place of a club."""
    cards = ELEVEN_TRICKS.replace("S4", "CJ") + " CT CQ SJ C7"
    assert ruled(cards, 7) == (["0 64B7", "0 64B6"], 7)


@pytest.mark.parametrize(
    ("calls", "cards", "claim", "error", "message"),
    [
        ("4S", "", 9, IncompleteError, "the auction is not over"),
        ("P P P P", "", None, BridgeError, "the deal was passed out, so nobody revoked"),
        (
            *("4S P P P", "HA H8 H5 SJ", None, IncompleteError),
            "the play is not over: finish it, or give a claim as tricks_taken",
        ),
        (
            *("4S P P P", "HA H8 H5 H2", 13, BridgeError),
            "declarer cannot finish with 13 tricks, having won 0 with 12 still to play",
        ),
        (
            *("4S P P P", "HA H8 CJ", 9, BridgeError),
            "card 3 (trick 1), CJ by West: revoke (Law 61): the claim cut that trick short, so the"
            " director must rule",
        ),
    ],
)
def test_what_cannot_be_ruled_on(calls, cards, claim, error, message):
    with pytest.raises(BridgeError) as caught:
        revoke_ruling(played(calls, cards, deal=DEAL), tricks_taken=claim)
    assert (type(caught.value), str(caught.value)) == (error, message)
