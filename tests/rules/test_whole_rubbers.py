import pickle

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import bridgecore as b
from bridgecore import strategies as bs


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
