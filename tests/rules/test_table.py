import pytest

import bridgecore as b
from bridgecore import CallViolation, CardViolation
from tests.helpers import DEAL, E, N, S, W, auction, cards, played_out, table


def test_a_table_carries_the_auction_into_the_play():
    bidding = table("1S P")
    assert (bidding.turn, bidding.actor, bidding.play) == (S, S, None)
    assert b.legal_moves(bidding) == b.legal_calls(auction("1S P"))
    playing = table("1S AP", "HA")
    assert (playing.deal, playing.dealer, playing.vulnerability) == (DEAL, N, b.Vulnerability.NS)
    assert (playing.turn, playing.actor, str(playing)) == (S, N, "1S Pass Pass Pass HA")
    assert b.legal_moves(playing) == cards("H8 H9 HT")
    for unfinished in (bidding, playing):
        with pytest.raises(b.IncompleteError):
            b.table_outcome(unfinished)


def test_a_table_passed_out():
    out = table("AP")
    assert (out.is_complete, out.play, b.legal_moves(out)) == (True, None, ())
    assert b.table_outcome(out) is out.view(N).contract is b.PASSED_OUT


@pytest.mark.parametrize(
    ("state", "move", "by", "violation", "law", "seat", "index", "why"),
    [
        (table("1S"), b.PASS, S, CallViolation.OUT_OF_TURN, 17, S, 1, "East's turn"),
        (table("1S AP"), b.PASS, W, CallViolation.AUCTION_OVER, 39, W, 4, "is over"),
        (table("1S AP"), b.PASS, None, CallViolation.AUCTION_OVER, 39, N, 4, "is over"),
        (table("1S"), b.DECK[0], None, CardViolation.AUCTION_OPEN, 41, E, 0, "not over"),
        (table("AP"), b.DECK[0], W, CardViolation.PLAY_OVER, 44, W, 0, "is over"),
        (table("1S AP", "HA"), *cards("H8"), S, CardViolation.OUT_OF_TURN, 44, S, 1, "North's"),
        (table("1S AP", "HA"), *cards("H2"), N, CardViolation.NOT_HELD, 44, S, 1, "not hold"),
    ],
)
def test_refused_moves(state, move, by, violation, law, seat, index, why):
    with pytest.raises(
        (b.IllegalCallError, b.IllegalPlayError), match=f"{move} by.*{why}"
    ) as caught:
        state.after(move, by=by)
    error = caught.value
    assert (error.violation, error.law, error.seat, error.index) == (violation, law, seat, index)


def test_nobody_plays_after_the_last_trick():
    over = played_out(table("1S AP"))
    for seat in b.Seat:
        with pytest.raises(b.IllegalPlayError, match=r"card 53 \(trick 14\)") as caught:
            over.after(b.DECK[0], by=seat)
        assert caught.value.violation is CardViolation.PLAY_OVER


def test_a_move_is_read_by_the_phase():
    assert b.parse_move("2D", table()) == b.Bid(2, b.Strain.DIAMONDS)
    assert b.parse_move("2D", table("1S AP")) == b.Card(b.Suit.DIAMONDS, b.Rank.TWO)
    for text in ("heart", "♥", "a small heart", "low H"):
        assert str(b.parse_move(text, table("1S AP", "HA"))) == "H8"


@pytest.mark.parametrize(
    ("calls", "contract"), [("1S P P", None), ("1S X AP", "1SX by N"), ("AP", "passed out")]
)
def test_the_contract_comes_when_the_auction_ends(calls, contract):
    state = table(calls)
    assert (state.contract and str(state.contract)) == contract
    assert state.contract == state.view(b.Seat.WEST).contract
