"""OpenSpiel is an independent engine, written in C++. The two must agree at every step."""

from random import Random

import bridgecore as b
from benchmarks import spiel
from bridgecore.duplicate import duplicate_score

BOARDS = 20_000


def choose(legal, limit, rng):
    """Bid no higher than the board's limit, so that low contracts are as common as high ones."""
    if isinstance(legal[0], b.Card):
        return rng.choice(legal)
    if rng.random() < 0.3:
        return b.PASS
    return rng.choice([call for call in legal if not isinstance(call, b.Bid) or call <= limit])


def test_every_step_of_every_board():
    rng = Random(1)
    contracts = set()
    for _ in range(BOARDS):
        dealer, vulnerability = rng.choice(list(b.Seat)), rng.choice(list(b.Vulnerability))
        table = b.Table(b.Deal.random(rng), dealer, vulnerability)
        state = spiel.dealt_state(table.deal, dealer, vulnerability)
        players, limit = spiel.from_dealer(dealer), rng.choice(b.BIDS)
        while not table.is_complete:
            legal = b.legal_moves(table)
            assert sorted(spiel.ACTION[move] for move in legal) == state.legal_actions(), table
            assert players[state.current_player()] is table.actor, table
            move = choose(legal, limit, rng)
            table = table.after(move)
            state.apply_action(spiel.ACTION[move])
        assert state.is_terminal(), table

        contract, outcome = b.final_contract(table.auction), b.table_outcome(table)
        contracts.add(contract)
        if outcome is not b.PASSED_OUT:
            named = state.get_game().contract_string(state.contract_index())
            assert named == spiel.contract_text(contract, dealer), table
            assert f"Declarer tricks won: {outcome.tricks_taken}\n" in str(state), table
        scores = [duplicate_score(outcome, vulnerability, seat.side) for seat in players]
        assert scores == state.returns(), table
    assert len(contracts) == 35 * 4 * 3 + 1  # Every contract, and the pass-out.
