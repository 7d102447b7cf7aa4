import enum
import gc
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import bridgecore as b
from bridgecore import CallViolation, CardViolation, Side
from bridgecore import strategies as bs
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


def test_views():
    bidding = table("1S")
    view = bidding.view(E)
    assert (view.seat, view.vulnerability, view.auction) == (E, b.Vulnerability.NS, auction("1S"))
    assert (view.hand, view.contract, view.current_trick, view.tricks) == (DEAL[E], None, None, ())
    assert (view.legal_calls, view.legal_cards) == (b.legal_moves(bidding), ())
    assert (view.tricks_won(Side.NS), view.is_complete, bidding.view(N).legal_calls) == (
        0,
        False,
        (),
    )
    assert [table("1S AP").view(seat).dummy_hand for seat in b.Seat] == [None] * 4

    view = table("1S AP", "HA").view(N)
    assert (view.turn, view.actor, view.legal_cards) == (S, N, cards("H8 H9 HT"))
    assert (view.hand, view.dummy_hand, str(view.contract)) == (DEAL[N], DEAL[S], "1S by N")
    assert table("1S AP", "HA").view(S).legal_cards == ()

    view = table("1S AP", "HA H8 H5 H2").view(W)
    assert (view.tricks, view.current_trick) == ((b.Trick.parse("E: HA H8 H5 H2"),), b.Trick(E))
    assert (view.tricks_won(Side.EW), view.tricks_won(Side.NS)) == (1, 0)
    assert (str(view.hand), str(view.dummy_hand)) == ("432.76.T98.AKQJ", "765.T9.AKQJ.T98")
    assert played_out(bidding).view(N).is_complete


def hidden_hands(state, seat):
    faced = {seat, state.play.contract.dummy} if state.play and state.play.cards else {seat}
    held = state.play.hand if state.play else state.deal.__getitem__
    return {other: held(other) for other in b.Seat if other not in faced}


def reachable_cards(root):
    found, seen, waiting = set(), set(), [root]
    while waiting:
        item = waiting.pop()
        if id(item) not in seen and not isinstance(item, type | enum.Enum):
            seen.add(id(item))
            assert not isinstance(item, b.Deal | b.Play | b.Table)
            found |= (
                set(item) if isinstance(item, b.Hand) else {item} if type(item) is b.Card else set()
            )
            waiting += gc.get_referents(item)
    return found


@given(bs.tables(), st.sampled_from(b.Seat))
def test_no_hidden_card_can_be_reached_from_a_view(state, seat):
    view = state.view(seat)
    hidden = {card for hand in hidden_hands(state, seat).values() for card in hand}
    for copy in (view, pickle.loads(pickle.dumps(view)), eval(repr(view), vars(b).copy())):
        assert reachable_cards(copy) == set(b.DECK) - hidden


@given(bs.tables(), st.sampled_from(b.Seat), st.randoms(use_true_random=True))
def test_a_view_does_not_depend_on_hidden_hands(state, seat, rng):
    # Exchanging hidden cards within a suit keeps every card so far legal.
    hidden = [card for hand in hidden_hands(state, seat).values() for card in hand]
    swap = {}
    for suit in b.Suit:
        in_suit = [card for card in hidden if card.suit is suit]
        swap |= zip(in_suit, rng.sample(in_suit, len(in_suit)), strict=True)
    deal = b.Deal(*(b.Hand(swap.get(card, card) for card in state.deal[each]) for each in b.Seat))
    view = b.Table(deal, state.dealer, state.vulnerability, state.moves).view(seat)
    assert view == state.view(seat)
    assert (repr(view), pickle.dumps(view)) == (
        repr(state.view(seat)),
        pickle.dumps(state.view(seat)),
    )


class WholeRubbers(RuleBasedStateMachine):
    finished = 0

    @initialize(rng=st.randoms(use_true_random=True))
    def sit_down(self, rng):
        self.rng, self.rubber = rng, b.Rubber()
        self.deal_again()

    def deal_again(self):
        self.table = b.Table(b.Deal.random(self.rng), self.rubber.dealer, self.rubber.vulnerability)

    @precondition(lambda self: not self.table.is_complete)
    @rule(count=st.integers(1, 30))
    def move_legally(self, count):
        while count and not self.table.is_complete:
            view = self.table.view(self.table.actor)
            move = self.rng.choice(view.legal_cards or view.legal_calls[:3])
            self.table, count = self.table.after(move, by=view.seat), count - 1

    @rule(move=bs.calls() | bs.cards(), seat=st.sampled_from(b.Seat))
    def try_anything(self, move, seat):
        before = self.table
        snapshot = pickle.dumps(before)
        if seat is before.actor and move in b.legal_moves(before):
            self.table = before.after(move, by=seat)
        else:
            error = b.IllegalPlayError if isinstance(move, b.Card) else b.IllegalCallError
            with pytest.raises(error) as caught:
                before.after(move, by=seat)
            in_phase = not before.is_complete and isinstance(move, b.Card) == bool(before.play)
            is_out_of_turn = caught.value.violation.name == "OUT_OF_TURN"
            assert is_out_of_turn == (in_phase and seat is not before.actor)
        assert pickle.dumps(before) == snapshot

    @rule()
    def finish_the_deal_and_score(self):
        """Claims as many tricks as are in reach, so that rubbers end."""
        while not self.table.auction.is_complete:
            self.move_legally(1)
        play = self.table.play
        if self.table.is_complete:
            outcome = b.table_outcome(self.table)
        else:
            lost = play.tricks_won(play.contract.declarer.side.opponents)
            outcome = b.claimed_result(play, tricks_taken=13 - lost)
        self.rubber = self.rubber.after(outcome)
        sheet = b.score_rubber(self.rubber)
        assert sheet.rows[-1].vulnerability is self.table.vulnerability
        if sheet.is_final:
            with pytest.raises(b.BridgeError, match="over"):
                self.rubber.after(outcome)
            WholeRubbers.finished += 1
            self.rubber = b.Rubber(first_dealer=self.rubber.dealer)
        self.deal_again()

    @invariant()
    def every_card_is_somewhere_and_dummy_never_acts(self):
        held = [card for seat in b.Seat for card in self.table.view(seat).hand]
        play = self.table.play
        assert sorted([*held, *(play.cards if play else ())]) == list(b.DECK)
        assert not play or self.table.actor is not play.contract.dummy


def test_whole_rubbers_with_legal_and_illegal_moves():
    WholeRubbers.TestCase.settings = settings(max_examples=25, stateful_step_count=50)
    WholeRubbers.TestCase().runTest()
    assert WholeRubbers.finished > 0
