"""Two rules have a faster twin, which must agree with the rule as a player would say it."""

from itertools import permutations

from hypothesis import given

import bridgecore as b
from bridgecore import strategies as bs
from bridgecore._rules.bidding import declarer
from bridgecore._rules.tricks import fast_winner
from tests.helpers import E, cards


@given(bs.auctions())
def test_declarer(auction):
    for length in range(len(auction.calls) + 1):
        so_far = b.Auction(auction.dealer, auction.calls[:length])
        if contract := b.standing_contract(so_far):
            assert contract.declarer is declarer(so_far.turns)


def test_the_winner_of_a_trick():
    # Four of the suit, and two of each of two others, give every way that a trick can fall.
    for played in permutations(cards("S2 S9 ST SA H3 HK C4 CQ"), 4):
        for strain in b.Strain:
            assert fast_winner(E, played, strain.trumps) is b.trick_winner(
                b.Trick(E, played), strain
            )
