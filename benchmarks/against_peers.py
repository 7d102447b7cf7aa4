"""Time the same work in bridgecore and in the fastest peer for it, and print the ratios.

Each side's answers are compared before anything is timed. Then the two run in turn, on process
time, and the ratio is the median over the pairs of runs.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import bridgebots
from endplay.parsers import pbn as endplay_pbn

from benchmarks import spiel
from benchmarks.boards import full_records, played_tables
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
    lin,
    pbn,
)
from bridgecore.duplicate import duplicate_score

BOARDS = 1_000
PAIRS_OF_RUNS = 15
TABLES = played_tables(BOARDS)


class Work(NamedTuple):
    """One row of the comparison. `theirs` is given whatever `prepare` returns, made untimed."""

    ours: Callable[[], object]
    theirs: Callable[..., object]
    count: int = BOARDS
    prepare: Callable[[], object] = lambda: None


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


def read_pbn(folder):
    """Read a file of whole boards."""
    path = folder / "boards.pbn"
    pbn.write(path, full_records(TABLES))

    def ours():
        return list(pbn.read(path))

    def theirs(_):
        with path.open() as file:
            return endplay_pbn.load(file)

    for record, board, table in zip(ours(), theirs(None), TABLES, strict=True):
        assert record.cards == table.play.cards
        assert [f"{card.suit.name[0].upper()}{card.rank.abbr}" for card in board.play] == [
            str(card) for card in record.cards
        ]
    return Work(ours, theirs)


def _read_lin(paths, encoding):
    def ours():
        return [record for path in paths for record in lin.read(path, encoding=encoding)]

    def theirs(_):
        return [deal for path in paths for deal in bridgebots.parse_single_lin(path)]

    for record, deal, table in zip(ours(), theirs(None), TABLES, strict=True):
        assert record.cards == table.play.cards
        assert list(map(str, deal.board_records[0].play_record)) == list(map(str, record.cards))
    return Work(ours, theirs)


def read_lin(folder):
    """Read a file of whole boards, one to a line."""
    path = folder / "boards.lin"
    path.write_text("".join(lin.dumps([record]) for record in full_records(TABLES)))
    return _read_lin([path], None)


def _one_board_files(folder):
    paths = [folder / f"{number}.lin" for number in range(BOARDS)]
    for path, record in zip(paths, full_records(TABLES), strict=True):
        path.write_text(lin.dumps([record]))
    return paths


def read_lin_files_named(folder):
    """Read one board from each of many files, whose encoding is given."""
    return _read_lin(_one_board_files(folder), "utf-8")


def read_lin_files_detected(folder):
    """Read one board from each of many files, detecting the encoding as the peer does not."""
    return _read_lin(_one_board_files(folder), None)


# The work, the peer, and the least ratio that will do.
ROWS = [
    ("text to contract", "OpenSpiel", 1.3, text_to_contract),
    ("list the legal calls, make one", "OpenSpiel", 1.4, list_and_call),
    ("list the legal cards, play one", "OpenSpiel", 0.5, list_and_play),
    ("duplicate score", "bridgebots", 1.5, score),
    ("a random deal", "OpenSpiel", 2, random_deal),
    ("read PBN", "endplay", 2.5, read_pbn),
    ("read LIN", "bridgebots", 5, read_lin),
    ("read LIN, a file a board, encoding named", "bridgebots", None, read_lin_files_named),
    ("read LIN, a file a board, encoding detected", "bridgebots", None, read_lin_files_detected),
]


def microseconds(count, run, *arguments):
    """Return the process time of one run, for each of `count` pieces of work."""
    start = time.process_time()
    run(*arguments)
    return (time.process_time() - start) / count * 1e6


def main(wanted):
    """Print the rows whose names hold any wanted word, and return whether one fell short."""
    print("| Work | Peer | Peer, µs | bridgecore, µs | Ratio | Floor |\n|---|---|---|---|---|---|")
    fell_short = False
    for name, peer, floor, build in ROWS:
        if wanted and not any(word in name for word in wanted):
            continue
        with tempfile.TemporaryDirectory() as folder:
            work = build(Path(folder))
            pairs = [
                (
                    microseconds(work.count, work.theirs, work.prepare()),
                    microseconds(work.count, work.ours),
                )
                for _ in range(PAIRS_OF_RUNS)
            ]
        theirs, ours = map(median, zip(*pairs, strict=True))
        ratio = median(peers / own for peers, own in pairs)
        print(f"| {name} | {peer} | {theirs:.3g} | {ours:.3g} | {ratio:.2f} | {floor or ''} |")
        fell_short |= ratio < (floor or 0)
    return fell_short


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
