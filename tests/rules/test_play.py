import pytest
from hypothesis import given

import bridgecore as b
from bridgecore import CardViolation as V
from bridgecore import Side, Strain, Suit
from bridgecore import strategies as bs
from tests.helpers import DEAL, SUIT_EACH, E, N, S, W, cards, play, played_out, table


@pytest.mark.parametrize(
    ("trick", "strain", "winner"),
    [
        ("W: S2 SK SA S3", "NT", E),
        ("W: S2 HA DA CA", "NT", W),
        ("W: SA H2 SK S3", "H", N),
        ("W: SA H3 H2 H4", "H", S),
        ("W: H2 SA DA CA", "H", W),
        ("N: C2 C3", "S", E),
        ("S: C2", "S", S),
    ],
)
def test_who_wins_a_trick(trick, strain, winner):
    assert b.trick_winner(b.Trick.parse(trick), Strain.parse(strain)) is winner


def test_nobody_wins_an_empty_trick():
    with pytest.raises(b.BridgeError, match="before the lead"):
        b.trick_winner(b.Trick(N), Strain.CLUBS)


@pytest.mark.parametrize(
    ("trick", "playable"),
    [("N:", "H3 S2 SA"), ("N: SK H2", "S2 SA"), ("N: C2", "H3 S2 SA"), ("N: S3 S4 S5 S6", "")],
)
def test_following_suit(trick, playable):
    assert b.playable_cards(b.Hand.parse("A2.3.."), b.Trick.parse(trick)) == cards(playable)


def test_the_winner_of_a_trick_leads_to_the_next():
    start = play("4S by N")
    assert (start.turn, start.tricks, start.current_trick) == (E, (), b.Trick(E))
    state = play("4S by N", "D5 DA D8 D2 C8")
    assert (state.deal, str(state.contract), str(state)) == (DEAL, "4S by N", "D5 DA D8 D2 C8")
    assert state.tricks == (b.Trick.parse("E: D5 DA D8 D2"),)
    assert (state.current_trick, state.turn) == (b.Trick.parse("S: C8"), W)
    assert (state.tricks_won(Side.NS), state.tricks_won(Side.EW)) == (1, 0)
    assert str(state.hand(S)) == "765.T98.KQJ.T9"


@pytest.mark.parametrize(
    ("card", "violation", "law", "why"),
    [("SA", V.NOT_HELD, 44, "not hold"), ("D8", V.REVOKE, 61, "follow suit to C8")],
)
def test_why_a_card_is_illegal(card, violation, law, why):
    state, card = play("4S by N", "D5 DA D9 D2 C8"), b.Card.parse(card)
    assert b.card_violation(state, card) is violation
    wording = rf"card 6 \(trick 2\), {card} by West: .*{why}.*\(Law {law}\)"
    with pytest.raises(b.IllegalPlayError, match=wording) as caught:
        state.after(card)
    error = caught.value
    assert (error.card, error.seat, error.index) == (card, W, 5)
    assert (error.violation, error.law) == (violation, law)


def test_the_end_of_the_play():
    state = played_out(table("1S AP", deal=SUIT_EACH)).play
    assert (state.turn, state.current_trick, len(state.tricks)) == (N, b.Trick(N), 13)
    assert b.card_violation(state, b.DECK[0]) is V.PLAY_OVER
    assert str(b.final_result(state)) == "1S by N +6 honours NS 150"
    assert str(b.table_outcome(played_out(table("1NT AP", deal=SUIT_EACH)))) == "1NT by N -7"
    with pytest.raises(b.IncompleteError, match="51 of 52"):
        b.final_result(b.Play(state.deal, state.contract, state.cards[:-1]))


def test_a_claim_must_be_within_reach():
    state = play("4S by N", "D5 DA D8 D2 C8 CA C2 C5 S2")
    assert str(b.claimed_result(state, tricks_taken=1)) == "4S by N -9 honours NS 100"
    assert b.claimed_result(state, tricks_taken=12).overtricks == 2
    for tricks in (0, 13):
        with pytest.raises(b.BridgeError, match="won 1 with 11"):
            b.claimed_result(state, tricks_taken=tricks)


@pytest.mark.parametrize(
    ("hands", "strain", "honours"),
    [
        (str(DEAL), "S", "honours NS 100"),
        (str(DEAL), "C", "honours EW 100"),
        (str(DEAL), "NT", "None"),
        (str(SUIT_EACH), "H", "honours EW 150"),
        ("N:AKQ2.432.432.432 JT9.KQJT.765.765 876.A98.AKQJ.T98 543.765.T98.AKQJ", "S", "None"),
        (
            "N:KQJ2.432.432.432 AT9.AKQJ.A65.A65 876.T98.KQJ7.T98 543.765.T98.KQJ7",
            "NT",
            "honours EW 150",
        ),
    ],
)
def test_honours(hands, strain, honours):
    assert str(b.find_honours(b.Deal.parse(hands), Strain.parse(strain))) == honours


def test_a_suit_alone_is_dummys_lowest():
    assert str(b.designated_card(play("4S by N", "HA"), Suit.HEARTS)) == "H8"
    with pytest.raises(b.IllegalPlayError) as caught:
        b.designated_card(play("4S by N", "HA"), Suit.CLUBS)
    error = caught.value
    assert (error.violation, str(error.card), error.seat) == (V.REVOKE, "C8", S)
    with pytest.raises(b.BridgeError, match="dummy's turn"):
        b.designated_card(play("4S by N"), Suit.HEARTS)
    with pytest.raises(b.BridgeError, match="no hearts"):
        b.designated_card(play("4S by N", "HA", SUIT_EACH), Suit.HEARTS)


@given(bs.plays())
def test_the_list_the_reason_and_after_agree(state):
    hand, trick = state.hand(state.turn), state.current_trick
    following_suit = tuple(card for card in hand if card.suit is trick.suit_led)
    legal = b.legal_cards(state)
    assert legal == (following_suit or hand.cards) == b.playable_cards(hand, trick)
    for card in b.DECK:
        assert (b.card_violation(state, card) is None) == (card in legal)
        if card in legal:
            assert state.after(card).cards == (*state.cards, card)
        else:
            with pytest.raises(b.IllegalPlayError):
                state.after(card)


@given(bs.plays(complete=True))
def test_tricks_go_to_the_best_card(state):
    trumps = state.contract.strain.trumps
    winners = [
        max(t.plays, key=lambda p: (p[1].suit is trumps, p[1].suit is t.suit_led, p[1].rank))[0]
        for t in state.tricks
    ]
    leaders = [trick.leader for trick in state.tricks]
    assert [*leaders, state.turn] == [state.contract.declarer.left, *winners]
    declarers = sum(seat.side is state.contract.declarer.side for seat in winners)
    assert b.final_result(state).tricks_taken == declarers


def test_a_play_has_its_strain_and_the_cards_that_remain():
    state = play("2H by N", "ST S5")
    assert state.strain is b.Strain.HEARTS
    left = "N:AKQJ.432.432.432 98.AKQJ.765.765 76.T98.AKQJ.T98 432.765.T98.AKQJ"
    assert str(state.remaining) == left
