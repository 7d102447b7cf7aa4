import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import strategies as bs
from tests.helpers import E, N, S, W, cards, play

LAYOUT = b.Layout.parse("N:AJ.K..2 98.Q.3. 4.2.A.A KQ.A..3")


def test_an_ending():
    position = b.Position(LAYOUT, b.Strain.DIAMONDS, S, cards("CA C3 C2 D3 HQ"))
    assert (position.layout, position.strain, position.leader) == (LAYOUT, b.Strain.DIAMONDS, S)
    assert position.tricks == (b.Trick.parse("S: CA C3 C2 D3"),)
    assert (position.current_trick, position.turn) == (b.Trick.parse("E: HQ"), S)
    assert [position.tricks_won(side) for side in b.Side] == [0, 1]
    assert (str(position), str(position.remaining)) == (
        "CA C3 C2 D3 HQ",
        "N:AJ.K.. 98... 4.2.A. KQ.A..",
    )
    assert (b.legal_cards(position), position.is_complete) == (cards("H2"), False)
    assert b.card_violation(position, *cards("H2")) is None
    with pytest.raises(b.IllegalPlayError, match=r"card 6 \(trick 2\), DA by South.*suit to HQ"):
        position.after(*cards("DA"))


def test_an_ending_with_no_cards_is_over():
    position = b.Position(b.Layout.parse("N:... ... ... ..."), b.Strain.NOTRUMP, W)
    assert (position.is_complete, position.turn, b.legal_cards(position)) == (True, W, ())
    assert b.card_violation(position, b.DECK[0]) is b.CardViolation.PLAY_OVER


@pytest.mark.parametrize(
    ("layout", "why"),
    [
        ("N:A... - K... Q...", "East's hand, which is unknown"),
        ("N:A... 32... K... Q...", "one size.* North 1, East 2, South 1, West 1$"),
    ],
)
def test_a_position_needs_four_hands_of_one_size(layout, why):
    with pytest.raises(b.BridgeError, match=why):
        b.Position(b.Layout.parse(layout), b.Strain.NOTRUMP, N)


def test_a_plays_position_starts_with_the_trick_under_way():
    position = play("4S by N", "HA H8 H5 H2 HK H9").position
    assert (
        str(position.layout) == "N:AKQJ.43.432.432 T98.KQJ.765.765 765.T9.AKQJ.T98 432.76.T98.AKQJ"
    )
    assert (position.strain, position.leader) == (b.Strain.SPADES, E)
    assert position.cards == cards("HK H9")


@settings(max_examples=30)
@given(bs.plays(), st.randoms(use_true_random=True))
def test_a_plays_position_plays_on_as_the_play_does(state, rng):
    position, before = state.position, state
    while not state.is_complete:
        assert (position.turn, b.legal_cards(position)) == (state.turn, b.legal_cards(state))
        assert list(map(position.hand, b.Seat)) == list(map(state.hand, b.Seat))
        card = rng.choice(b.legal_cards(state))
        state, position = state.after(card), position.after(card)
    assert (position.is_complete, before.tricks + position.tricks) == (True, state.tricks)
    for side in b.Side:
        assert before.tricks_won(side) + position.tricks_won(side) == state.tricks_won(side)
