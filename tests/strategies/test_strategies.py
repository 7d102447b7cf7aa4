import subprocess
import sys

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import strategies as bs
from tests.helpers import N

STATES = [bs.auctions, bs.plays, bs.positions, bs.tables, bs.views, bs.rubbers]


@pytest.mark.parametrize("states", STATES)
@given(data=st.data(), complete=st.booleans())
def test_completeness_is_as_asked(states, data, complete):
    assert data.draw(states(complete=complete)).is_complete is complete


def contract_of(auction):
    return str(b.final_contract(auction))


@pytest.mark.parametrize(
    ("strategy", "wanted"),
    [
        (bs.auctions(True), lambda auction: "XX" in contract_of(auction)),
        (bs.auctions(True), lambda auction: contract_of(auction)[0] in "67"),
        (bs.tables(True), lambda table: b.table_outcome(table) is b.PASSED_OUT),
        (bs.plays(True), lambda play: b.final_result(play).honours),
        (bs.results(), lambda result: result.honours and result.is_made),
        (bs.rubbers(), lambda rubber: rubber.vulnerability is b.Vulnerability.BOTH),
        (bs.rubbers(True), lambda rubber: rubber.abandoned),
        (bs.rubbers(True), lambda rubber: not rubber.abandoned),
        (bs.views(True), lambda view: view.claimed_tricks is not None),
        (bs.positions(False), lambda position: position.tricks and position.current_trick.cards),
        (bs.layouts(), lambda layout: layout.north is None and layout.east),
        (bs.hands(), lambda hand: len(hand) == 13),
    ],
)
def test_rare_things_turn_up_within_a_hundred_examples(strategy, wanted):
    quick = settings(max_examples=100, phases=[Phase.generate])
    assert wanted(find(strategy, wanted, settings=quick))


def test_examples_shrink_to_the_smallest():
    assert find(bs.auctions(), lambda _: True) == b.Auction(N)
    assert find(bs.rubbers(), lambda _: True) == b.Rubber()
    assert find(bs.tables(), lambda _: True).moves == ()
    assert str(find(bs.results(), lambda _: True)) == "1C by N ="
    redoubled = find(
        bs.auctions(), lambda a: b.REDOUBLE in a.calls, settings=settings(max_examples=500)
    )
    assert str(redoubled) == "1C X XX"


def test_without_hypothesis_the_error_names_the_extra():
    code = "import sys; sys.modules['hypothesis'] = None; import bridgecore, bridgecore.strategies"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "bridgecore[hypothesis]" in run.stderr.splitlines()[-1]
