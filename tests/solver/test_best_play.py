import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from random import Random

import pytest

from bridgecore import (
    DECK,
    Card,
    Contract,
    Deal,
    Hand,
    Layout,
    Play,
    Position,
    Seat,
    Side,
    Strain,
    legal_cards,
)
from bridgecore.analysis import Makeable
from bridgecore.solver import card_values, costly_cards, solve, solve_all

pytestmark = pytest.mark.solver

# Each hand is a whole suit. Whoever has the trumps takes every trick; at no trumps, the leader.
SUITS = "AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
ONE_SUIT_EACH = {
    Deal.parse(f"N:{SUITS}"): Makeable.parse("NS: S13 H0 D13 C0 NT0; EW: S0 H13 D0 C13 NT0"),
    Deal.parse(f"E:{SUITS}"): Makeable.parse("NS: S0 H13 D0 C13 NT0; EW: S13 H0 D13 C0 NT0"),
}
# The first of DDS's own test deals (list1000.txt, Apache-2.0), with the table published for it.
DEAL = Deal.parse("N:AK96.KQ8.A98.K63 QJT5432.T.6.QJ82 .J97543.K7532.94 87.A62.QJT4.AT75")
PUBLISHED = Makeable.parse("NS: C6 D8 H10 S4 NT9; EW: C7 D3 H2 S9 NT3")


@pytest.fixture(autouse=True)
def no_file_is_left(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    assert list(tmp_path.iterdir()) == []


def searched(play, side):
    """Return the tricks that a side ends with, by trying every line of play."""
    if play.is_complete:
        return play.tricks_won(side)
    lines = (searched(play.after(card), side) for card in legal_cards(play))
    return max(lines) if play.turn.side is side else min(lines)


def searched_values(play):
    return {card: searched(play.after(card), play.turn.side) for card in legal_cards(play)}


def random_ending(rng, size):
    """Return an ending, often in two or three suits, where the choice of card matters most."""
    suits = rng.sample(sorted({card.suit for card in DECK}), rng.randint(2, 4))
    cards = rng.sample([card for card in DECK if card.suit in suits], 4 * size)
    layout = Layout(*(Hand(cards[first::4]) for first in range(4)))
    return Position(layout, rng.choice(list(Strain)), rng.choice(list(Seat)))


def played_at_random(play, rng):
    """Return every stage of a play, from the one given to the complete."""
    stages = [play]
    while not stages[-1].is_complete:
        stages.append(stages[-1].after(rng.choice(legal_cards(stages[-1]))))
    return stages


def test_a_published_table():
    assert solve(DEAL) == PUBLISHED


def test_many_deals_keep_their_order_across_batches():
    deals = Random(1).choices(list(ONE_SUIT_EACH), k=85)
    assert list(solve_all(deals)) == [ONE_SUIT_EACH[deal] for deal in deals]
    assert list(solve_all([])) == []


def test_deals_are_taken_only_as_they_are_needed():
    taken = count()
    tables = solve_all(Deal.parse(f"N:{SUITS}") for _ in taken)
    assert len(list(islice(tables, 3))) == 3
    assert next(taken) == 40


def test_a_deal_with_unknown_hands_never_reaches_dds():
    with pytest.raises(TypeError, match="a deal must be Deal"):
        list(solve_all([DEAL, Layout.parse("N:AQ... - - -")]))


@pytest.mark.parametrize("seed", range(60))
def test_every_stage_of_an_ending_is_as_a_plain_search_has_it(seed):
    rng = Random(seed)
    stages = played_at_random(random_ending(rng, size=seed % 4 + 1), rng)
    costly = []
    for index, (stage, card) in enumerate(zip(stages[:-1], stages[-1].cards, strict=True)):
        values = searched_values(stage)
        assert list(card_values(stage)) == sorted(values.items(), key=lambda pair: -pair[1])
        best = tuple(each for each in values if values[each] == max(values.values()))
        if card not in best:
            costly.append((index, stage.turn, card, values[best[0]] - values[card], best))
    found = costly_cards(stages[-1])
    assert [(each.index, each.seat, each.card, each.cost, each.better) for each in found] == costly
    assert card_values(stages[-1]) == ()


def test_an_ending_with_no_cards():
    nothing = Position(Layout(*[Hand([])] * 4), Strain.NOTRUMP, Seat.NORTH)
    assert card_values(nothing) == costly_cards(nothing) == ()


@pytest.mark.parametrize("text", ["4H by S", "4S by E", "3NT by N"])
def test_the_costly_cards_account_for_the_result(text):
    contract = Contract.parse(text)
    stages = played_at_random(Play(DEAL, contract), Random(text))
    best, side = PUBLISHED[contract.declarer, contract.strain], contract.declarer.side
    assert card_values(stages[0])[0][1] == 13 - best
    lost = dict.fromkeys(Side, 0)
    for costly in costly_cards(stages[-1]):
        lost[costly.seat.side] += costly.cost
    assert stages[-1].tricks_won(side) == best - lost[side] + lost[side.opponents]
    for late in stages[38:-1]:
        assert dict(card_values(late)) == searched_values(late)


def test_a_card_may_cost_several_tricks():
    layout = Layout.parse("N:AKQ.2.. .AKQJ.. ..5432. ...5432")
    [costly] = costly_cards(Position(layout, Strain.NOTRUMP, Seat.NORTH, [Card.parse("H2")]))
    assert f"{costly}" == "trick 1: N H2 cost 3; better SQ SK SA"


def test_threads_get_the_answers_that_one_would():
    rng = Random(1)
    endings = [random_ending(rng, size=6) for _ in range(200)]
    expected = list(map(card_values, endings))
    with ThreadPoolExecutor(8) as pool:
        tables = pool.map(solve, [DEAL] * 3)
        assert list(pool.map(card_values, endings)) == expected
        assert list(tables) == [PUBLISHED] * 3


def test_endplay_is_imported_when_first_used():
    code = f"""if True:
        import sys, bridgecore.solver
        print("endplay" in sys.modules)
        bridgecore.solver.solve(bridgecore.Deal.parse("N:{SUITS}"))
        print("endplay" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\nTrue\n"
