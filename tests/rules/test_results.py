import pytest

import bridgecore as b
from tests.helpers import DEAL, N, W, cards, played_out, table

# Declarer has won one trick and lost one.
UNDER_WAY = table("4S AP", "D5 DA D8 D2 C8 CA C2 C5 S2")


@pytest.mark.parametrize(
    ("state", "tricks"), [(UNDER_WAY, 1), (UNDER_WAY, 12), (table("4S AP"), 0)]
)
def test_a_claim_completes_the_deal(state, tricks):
    claimed = state.after_claim(tricks_taken=tricks)
    assert (claimed.claimed_tricks, claimed.is_complete) == (tricks, True)
    assert (claimed.moves, claimed.deal, b.legal_moves(claimed)) == (state.moves, DEAL, ())
    assert (state.claimed_tricks, claimed == state) == (None, False)
    assert claimed == b.Table(DEAL, N, state.vulnerability, state.moves, claimed_tricks=tricks)
    honours = b.Honours(b.Side.NS, 100)
    result = b.Result(b.Contract.parse("4S by N"), tricks_taken=tricks, honours=honours)
    assert b.table_outcome(claimed) == result
    for seat in b.Seat:
        view = claimed.view(seat)
        assert (view.claimed_tricks, view.is_complete, view.legal_cards) == (tricks, True, ())
        assert view == state.view(seat).after_claim(tricks_taken=tricks)
        assert state.view(seat).claimed_tricks is None


@pytest.mark.parametrize("state", [UNDER_WAY, UNDER_WAY.view(W)], ids=["table", "view"])
def test_nothing_follows_a_claim(state):
    claimed = state.after_claim(tricks_taken=9)
    with pytest.raises(b.IllegalPlayError, match="card 10") as caught:
        claimed.after(*cards("SA"))
    assert caught.value.violation is b.CardViolation.PLAY_OVER
    with pytest.raises(b.IllegalCallError):
        claimed.after(b.PASS)
    with pytest.raises(b.BridgeError, match="claimed: the deal is over"):
        claimed.after_claim(tricks_taken=9)


@pytest.mark.parametrize(
    ("state", "tricks", "why"),
    [
        (UNDER_WAY, 0, "won 1 with 11"),
        (UNDER_WAY, 13, "won 1 with 11"),
        (UNDER_WAY, 14, "^declarer's tricks must be from 0 to 13"),
        (table("4S"), 10, "the auction is not over"),
        (table("AP"), 0, "the deal is over"),
        (played_out(table("4S AP")), 7, "the deal is over"),
    ],
)
def test_an_impossible_claim(state, tricks, why):
    for each in (state, state.view(W)):
        with pytest.raises(b.BridgeError, match=why):
            each.after_claim(tricks_taken=tricks)
