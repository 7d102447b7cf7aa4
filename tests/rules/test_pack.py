import itertools

import pytest

import bridgecore as b
from tests.helpers import E, N, S


def test_cards_go_out_singly_from_the_dealers_left():
    deal = b.deal_pack(b.DECK, E)
    assert deal[S].cards == b.DECK[0::4]
    assert deal[E].cards == b.DECK[3::4]


@pytest.mark.parametrize("depth", [4, 20, 48])
def test_a_cut_puts_the_top_cards_under(depth):
    assert b.cut_pack(iter(b.DECK), depth) == b.DECK[depth:] + b.DECK[:depth]


@pytest.mark.parametrize("depth", [3, 49, -10])
def test_a_cut_leaves_four_in_each_part(depth):
    with pytest.raises(b.BridgeError, match="depth of a cut must be from 4 to 48"):
        b.cut_pack(b.DECK, depth)


@pytest.mark.parametrize("pack", [b.DECK[1:], b.DECK[1:] + b.DECK[-1:], itertools.cycle(b.DECK)])
def test_a_pack_is_the_52_cards(pack):
    with pytest.raises(b.BridgeError, match="a pack"):
        b.deal_pack(pack, N)
    with pytest.raises(b.BridgeError, match="a pack"):
        b.cut_pack(pack, 10)
