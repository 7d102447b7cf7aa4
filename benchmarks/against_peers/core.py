"""Calls, cards, scores and deals."""

from random import Random

import bridgebots

from benchmarks import spiel
from benchmarks.against_peers.work import BOARDS, TABLES, Work
from bridgecore import (
    DECK,
    Auction,
    Deal,
    Doubling,
    Play,
    Seat,
    Strain,
    final_contract,
    final_result,
    legal_calls,
    legal_cards,
)
from bridgecore.duplicate import duplicate_score


def dealt_states():
    """Return OpenSpiel's state for each board, before the first call."""
    return [spiel.dealt_state(table.deal, table.dealer, table.vulnerability) for table in TABLES]


def text_to_contract(_folder):
    """Read an auction, check every call and name the contract."""
    auctions = [(str(table.auction), table.dealer) for table in TABLES]
    actions = {str(move): action for move, action in spiel.ACTION.items()}

    def ours():
        return [final_contract(Auction.parse(text, dealer=dealer)) for text, dealer in auctions]

    def theirs(states):
        contracts = []
        for state, (text, _) in zip(states, auctions, strict=True):
            for word in text.split():
                state.apply_action_with_legality_check(actions[word])
            contracts.append(state.contract_index())
        return contracts

    name = spiel.GAMES[False, False].contract_string
    for contract, index, table in zip(ours(), theirs(dealt_states()), TABLES, strict=True):
        assert spiel.contract_text(contract, table.dealer) == name(index)
    return Work(ours, theirs, prepare=dealt_states)


def _moves_in_openspiel(moves):
    actions = [[spiel.ACTION[move] for move in each] for each in moves]

    def theirs(states):
        for state, each in zip(states, actions, strict=True):
            for action in each:
                legal = state.legal_actions()
                state.apply_action_with_legality_check(action)
        return legal

    return theirs


def list_and_call(_folder):
    """List the legal calls, and make one."""
    starts = [(Auction(table.dealer), table.auction.calls) for table in TABLES]

    def ours():
        for auction, calls in starts:
            for call in calls:
                legal = legal_calls(auction)
                auction = auction.after(call)
        return legal

    theirs = _moves_in_openspiel([calls for _, calls in starts])
    assert [spiel.ACTION[call] for call in ours()] == theirs(dealt_states())
    return Work(ours, theirs, sum(len(calls) for _, calls in starts), dealt_states)


def list_and_play(_folder):
    """List the legal cards, and play one."""
    starts = [(Play(table.deal, table.play.contract), table.play.cards) for table in TABLES]

    def states_after_the_auction():
        states = dealt_states()
        _moves_in_openspiel([table.auction.calls for table in TABLES])(states)
        return states

    def ours():
        for play, cards in starts:
            for card in cards:
                legal = legal_cards(play)
                play = play.after(card)
        return legal

    theirs = _moves_in_openspiel([cards for _, cards in starts])
    assert [spiel.ACTION[card] for card in ours()] == theirs(states_after_the_auction())
    return Work(ours, theirs, BOARDS * len(DECK), states_after_the_auction)


def search(_folder):
    """Count the lines of play five cards deep, from the opening lead."""
    tables = TABLES[:20]
    positions = [Play(table.deal, table.play.contract).position for table in tables]
    states = dealt_states()[: len(tables)]
    _moves_in_openspiel([table.auction.calls for table in tables])(states)

    def our_lines(position, depth):
        if depth == 0:
            return 1
        return sum([our_lines(position.after(card), depth - 1) for card in legal_cards(position)])

    def their_lines(state, depth):
        if depth == 0:
            return 1
        return sum([their_lines(state.child(card), depth - 1) for card in state.legal_actions()])

    def ours():
        return [our_lines(position, 5) for position in positions]

    def theirs(_):
        return [their_lines(state, 5) for state in states]

    assert ours() == theirs(None)
    nodes = sum(our_lines(position, depth) for position in positions for depth in range(1, 6))
    return Work(ours, theirs, nodes)


def score(_folder):
    """Score a board for declarer's side."""
    suits = dict(zip(Strain, bridgebots.BiddingSuit, strict=True))
    our_boards, their_boards = [], []
    for table in TABLES * 20:
        result = final_result(table.play)
        contract, side = result.contract, result.contract.declarer.side
        our_boards.append((result, table.vulnerability, side))
        doubled, vulnerable = list(Doubling).index(contract.doubling), side in table.vulnerability
        their_boards.append(
            (contract.level, suits[contract.strain], doubled, result.tricks_taken, vulnerable)
        )
    calculate_score = bridgebots.calculate_score

    def ours():
        return [duplicate_score(result, which, side) for result, which, side in our_boards]

    def theirs(_):
        return [calculate_score(a, b, c, d, e) for a, b, c, d, e in their_boards]

    assert ours() == theirs(None)
    return Work(ours, theirs, len(our_boards))


def random_deal(_folder):
    """Deal four hands at random."""
    rng, game = Random(1), spiel.GAMES[False, False]

    def ours():
        for _ in range(BOARDS):
            deal = Deal.random(rng)
        return deal

    def theirs(_):
        pack = list(range(len(DECK)))
        for _ in range(BOARDS):
            rng.shuffle(pack)
            state = game.new_initial_state()
            for card in pack:
                state.apply_action(card)
        return state

    deal = ours()
    assert sorted(card for seat in Seat for card in deal[seat]) == list(DECK)
    assert sorted(theirs(None).history()) == list(range(len(DECK)))
    return Work(ours, theirs)


ROWS = [
    ("text to contract", "OpenSpiel", 1.4, text_to_contract),
    ("list the legal calls, make one", "OpenSpiel", 1.6, list_and_call),
    ("list the legal cards, play one", "OpenSpiel", 0.5, list_and_play),
    ("search five cards deep, a node", "OpenSpiel", 1.2, search),
    ("duplicate score", "bridgebots", 2.2, score),
    ("a random deal", "OpenSpiel", 4, random_deal),
]
