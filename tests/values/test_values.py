import itertools
from collections import Counter
from collections.abc import Collection
from random import Random

import pytest

import bridgecore as b
from bridgecore import Rank, Side, Strain, Suit, Vulnerability
from tests.helpers import DEAL, E, N, S, W, cards

FOUR_SPADES = b.Contract.parse("4S by N")


def test_a_hand():
    hand = b.Hand.parse("AJ2.KQ..3")
    assert isinstance(hand, Collection)
    assert tuple(hand) == hand.cards == cards("C3 HQ HK S2 SJ SA")
    assert (len(hand), hand.hcp) == (6, 10)
    assert hand.holding(Suit.SPADES) == (Rank.ACE, Rank.JACK, Rank.TWO)
    assert [item in hand for item in (*cards("SA SK"), b.PASS)] == [True, False, False]
    for no_card in (b.Suit.SPADES, b.Strain.SPADES, b.Rank.ACE, "SA"):
        with pytest.raises(TypeError, match=r"write hand\.holding\(suit\)"):
            _ = no_card in hand


def test_a_contract_a_trick_and_a_result():
    contract = b.Contract.parse("4HX by S")
    assert (contract.level, contract.strain) == (4, Strain.HEARTS)
    assert (contract.dummy, contract.opening_leader) == (N, W)
    trick = b.Trick.parse("W: SA H2")
    assert trick.plays == tuple(zip((W, N), cards("SA H2"), strict=True))
    assert (trick.suit_led, trick.is_complete, b.Trick(W).suit_led) == (Suit.SPADES, False, None)
    results = [b.Result(contract, tricks_taken=tricks) for tricks in (8, 10, 11)]
    assert [(r.is_made, r.overtricks, r.undertricks) for r in results] == [
        (False, 0, 2),
        (True, 0, 0),
        (True, 1, 0),
    ]


@pytest.mark.parametrize(
    "build",
    [
        lambda: b.Bid(8, Strain.CLUBS),
        lambda: b.Bid(0, Strain.CLUBS),
        lambda: b.Bid(10**5000, Strain.CLUBS),
        lambda: b.Seat("Q"),
        lambda: b.Hand(b.DECK[:14]),
        lambda: b.Hand(cards("SA SA")),
        lambda: b.Hand(itertools.cycle(b.DECK)),
        lambda: b.Trick(N, b.DECK[:5]),
        lambda: b.Deal(DEAL.north, DEAL.north, DEAL.south, DEAL.west),
        lambda: b.Deal(b.Hand([]), DEAL.east, DEAL.south, DEAL.west),
        lambda: b.Honours(Side.NS, 50),
        lambda: b.Result(FOUR_SPADES, tricks_taken=14),
        lambda: b.Result(FOUR_SPADES, tricks_taken=-1),
        lambda: b.Result(b.Contract.parse("3NN"), tricks_taken=9, honours=b.Honours(Side.NS, 100)),
    ],
)
def test_impossible_values(build):
    with pytest.raises(b.BridgeError):
        build()


@pytest.mark.parametrize(
    "build",
    [
        lambda: b.Bid(True, Strain.CLUBS),
        lambda: b.Bid(1.0, Strain.CLUBS),
        lambda: b.Bid(1, Suit.CLUBS),
        lambda: b.Card(Strain.CLUBS, Rank.TWO),
        lambda: b.Card(Suit.CLUBS, 2),
        lambda: b.Hand(["SA"]),
        lambda: b.Trick("N"),
        lambda: b.Deal(*map(str, range(4))),
        lambda: b.Deal.random(1),
        lambda: DEAL["N"],
        lambda: N in Vulnerability.BOTH,
        lambda: b.Contract(b.PASS, N),
        lambda: b.Contract(b.BIDS[0], Side.NS),
        lambda: b.Contract(b.BIDS[0], N, b.DOUBLE),
        lambda: b.Honours(N, 100),
        lambda: b.Result(b.PASSED_OUT, tricks_taken=0),
        lambda: b.Result(FOUR_SPADES, tricks_taken=True),
        lambda: b.Result(FOUR_SPADES, tricks_taken=9, honours=100),
    ],
)
def test_wrong_types(build):
    with pytest.raises(TypeError):
        build()


def test_random_deals_repeat_from_a_seed_and_differ_without_one():
    assert b.Deal.random(Random(1)) == b.Deal.random(Random(1)) != b.Deal.random(Random(2))
    assert b.Deal.random() != b.Deal.random()


def test_random_deals_are_uniform():
    rng = Random(1)
    deals = [b.Deal.random(rng) for _ in range(4000)]
    assert all(b.Deal.parse(str(deal)) == deal for deal in deals[:200])
    held = Counter((card, seat) for deal in deals for seat in b.Seat for card in deal[seat])
    assert len(held) == 208
    assert all(abs(count - 1000) < 4.5 * 27.4 for count in held.values())
    # By counting, 21.55% of hands are 4-4-3-2 and 10.54% are 4-3-3-3.
    shapes = Counter(
        tuple(sorted(len(deal[seat].holding(suit)) for suit in Suit))
        for deal in deals
        for seat in b.Seat
    )
    assert shapes[2, 3, 4, 4] / 16000 == pytest.approx(0.2155, abs=0.012)
    assert shapes[3, 3, 3, 4] / 16000 == pytest.approx(0.1054, abs=0.009)


def test_a_random_source_that_never_varies_still_deals():
    class Stuck(Random):
        def getrandbits(self, _bits):
            return 0

    deal = b.Deal.random(Stuck())
    assert b.Deal.parse(str(deal)) == deal


def test_a_hands_shape():
    assert b.Hand.parse("AKQ2.T4..5432").shape == (4, 2, 0, 4)


def test_whose_turn_it_is_in_a_trick():
    turns = [b.Trick(S, cards("SA S2 S3 S4")[:count]).turn for count in range(5)]
    assert turns == [S, W, N, E, None]


def test_the_lowest_games():
    lowest = {
        doubling: [
            min(n for n in range(1, 8) if b.Contract(b.Bid(n, strain), N, doubling).is_game)
            for strain in Strain
        ]
        for doubling in b.Doubling
    }
    assert list(lowest.values()) == [[5, 5, 4, 4, 3], [3, 3, 2, 2, 2], [2, 2, 1, 1, 1]]


@pytest.mark.parametrize(("hands", "name"), [(DEAL, "deal"), (DEAL.layout, "layout")])
def test_a_loop_over_the_hands_is_told_what_to_write(hands, name):
    with pytest.raises(TypeError, match=rf"\[{name}\[seat\] for seat in Seat\]"):
        list(hands)
