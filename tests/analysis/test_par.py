from functools import cache
from random import Random

import pytest

from bridgecore import (
    BIDS,
    BridgeError,
    Contract,
    Doubling,
    Result,
    Rubber,
    ScoringRules,
    Seat,
    Side,
    Strain,
    Vulnerability,
)
from bridgecore.analysis import Makeable, par, rubber_par
from bridgecore.analysis._par import par_label
from bridgecore.duplicate import duplicate_score
from tests.helpers import E, N, S, W


def makeable(**rows):
    """Return a table in which a seat takes five tricks, but for those given: `NS="S10 H9"`."""
    tricks = {(seat, strain): 5 for seat in Seat for strain in Strain}
    for seats, figures in rows.items():
        for seat in seats:
            for figure in figures.split():
                tricks[Seat.parse(seat), Strain.parse(figure[0])] = int(figure[1:])
    return Makeable(tricks)


@pytest.mark.parametrize(
    ("rows", "dealer", "vulnerable", "expected"),
    [
        ({}, N, "None", "NS 0: passed out"),
        ({"NS": "S9"}, N, "None", "NS 140: 1♠ by NS +2"),
        ({"NS": "S9", "EW": "C8"}, N, "None", "NS 140: 3♠ by NS ="),  # 3C would be one down.
        ({"NS": "S10 H10"}, N, "NS", "NS 620: 4♥ by NS =, 4♠ by NS ="),
        ({"N": "N12", "S": "N11"}, N, "None", "NS 990: 6NT by N ="),
        ({"NS": "H10", "EW": "S8"}, N, "None", "NS 300: 4♠X by EW -2"),
        ({"NS": "H10", "EW": "S8"}, N, "EW", "NS 420: 4♥ by NS ="),
        ({"NS": "H11", "EW": "S8"}, N, "None", "NS 450: 5♥ by NS ="),
        ({"NS": "C10", "EW": "H10"}, N, "Both", "NS -200: 5♣X by NS -1"),
        # 2C is one down too, but North-South would go on to 2S.
        ({"N": "S8", "E": "C7 D8"}, N, "None", "NS 100: 3♦X by E -1"),
        ({"NESW": "N7"}, N, "None", "NS 90: 1NT by NS ="),
        ({"NESW": "N7"}, W, "None", "NS -90: 1NT by EW ="),
        ({"NESW": "N13"}, E, "None", "NS -1520: 7NT by EW ="),
    ],
)
def test_par_worked_by_the_rules(rows, dealer, vulnerable, expected):
    assert par_label(par(makeable(**rows), dealer, Vulnerability.parse(vulnerable))) == expected


@pytest.mark.parametrize(
    ("rows", "so_far", "expected"),
    [
        ({}, "2S N =", "NS 0: passed out"),
        ({"NS": "S9"}, "", "NS 190: 3♠ by NS ="),  # 90, and 100 for the only part-score.
        ({"NS": "S9"}, "2H N =", "NS 290: 2♠ by NS +1"),  # 90 and 300, less that 100.
        ({"NS": "S9"}, "2H E =", "NS 190: 3♠ by NS ="),  # It cancels their 100.
        ({"NS": "S9"}, "1C N =", "NS 290: 3♠ by NS ="),
        ({"NS": "S7"}, "1C N =", "NS 30: 1♠ by NS ="),
        ({"NS": "S11"}, "3NT N =", "NS 550: 4♠ by NS +1"),  # 150 and 700, less 300.
        ({"NS": "S10"}, "3NT E =", "NS 420: 4♠ by NS ="),
        ({"NS": "S10"}, "3NT E =; 3NT N =", "NS 620: 4♠ by NS ="),
        ({"NS": "H8", "EW": "S7"}, "2H N = honours NS 150", "NS 100: 2♠X by EW -1"),
        ({"NESW": "N7"}, "passed out", "NS -100: 2NTX by NS -1"),  # Cheaper than their 140.
    ],
)
def test_rubber_par_worked_by_the_rules(rows, so_far, expected):
    assert par_label(rubber_par(makeable(**rows), Rubber.parse(so_far))) == expected


def test_rubber_par_follows_the_house_rules():
    slam = makeable(NS="H12", EW="S8")
    assert rubber_par(slam, Rubber()).score == 800
    assert rubber_par(slam, Rubber(rules=ScoringRules(flat_penalties=True))).score == 700
    before_1993 = Rubber(rules=ScoringRules(unfinished_part_score=50))
    assert rubber_par(makeable(NS="S9"), before_1993).score == 90 + 50


@pytest.mark.parametrize("text", ["4S N =; 4S N =", "1S N =; abandoned"])
def test_a_complete_rubber_has_no_par(text):
    with pytest.raises(BridgeError, match="no next deal"):
        rubber_par(makeable(), Rubber.parse(text))


def test_par_as_text():
    assert f"{par(makeable(), N, Vulnerability.NONE):>17}" == " NS 0: passed out"
    assert str(par(makeable(W="S7"), S, Vulnerability.NONE)) == "NS -80: 1S by W ="


def minimax(table, dealer, score_of):
    """Try every auction, call by call, with its doubles and redoubles."""

    @cache
    def value(turn, contract, passes):
        if passes == (3 if contract else 4):
            tricks = contract and table[contract.declarer, contract.strain]
            return score_of(Result(contract, tricks_taken=tricks)) if contract else 0
        raised = [Contract(bid, turn) for bid in BIDS if not contract or bid > contract.bid]
        if contract:
            ours = contract.declarer.side is turn.side
            if contract.doubling is (Doubling.DOUBLED if ours else Doubling.UNDOUBLED):
                doubling = Doubling.REDOUBLED if ours else Doubling.DOUBLED
                raised.append(Contract(contract.bid, contract.declarer, doubling))
        # Highest first, which keeps the recursion shallow.
        raised.sort(key=lambda each: each.bid, reverse=True)
        values = [value(turn.left, each, 0) for each in raised]
        values.append(value(turn.left, contract, passes + 1))
        return max(values) if turn.side is Side.NS else min(values)

    return value(dealer, None, 0)


def random_table(rng):
    """Return figures like a real deal's, with many that depend on who declares."""
    tricks = {}
    for strain in Strain:
        ours = rng.choice([rng.randint(0, 13), rng.randint(4, 9)])
        for seat in Seat:
            figure = (ours if seat.side is Side.NS else 13 - ours) + rng.choice([-2, -1, 0, 0, 1])
            tricks[seat, strain] = min(13, max(0, figure))
    return Makeable(tricks)


@pytest.mark.parametrize("seed", range(12))
def test_par_is_what_every_auction_comes_to(seed):
    rng = Random(seed)
    table, dealer = random_table(rng), rng.choice(list(Seat))
    vulnerability = rng.choice(list(Vulnerability))

    def score_of(result):
        return duplicate_score(result, vulnerability, Side.NS)

    found = par(table, dealer, vulnerability)
    assert found.score == minimax(table, dealer, score_of)
    assert set(map(score_of, found.results)) == {found.score}


def rubber_worth(result, rubber):
    """Score a result from the duplicate table, with the rubber's bonuses in place of its own."""
    contract, rules = result.contract, rubber.rules
    side = contract.declarer.side
    points = duplicate_score(result, rubber.vulnerability, side, rules=rules)
    if result.is_made:
        games, theirs = rubber.games(side), rubber.games(side.opponents)
        points -= (500 if games else 300) if contract.is_game else 50
        had, they_had = rubber.part_score(side), rubber.part_score(side.opponents)
        each = 20 if contract.strain < Strain.HEARTS else 30
        below = contract.level * each + 10 * (contract.strain is Strain.NOTRUMP)
        if had + below * 2 ** len(str(contract.doubling)) >= 100:
            points += (500 if theirs else 700 - 300) if games else 300
            points -= 100 * (bool(had) - bool(they_had))
        elif not had:
            points += 100
    return points if side is Side.NS else -points


@pytest.mark.parametrize("seed", range(30))
def test_rubber_par_is_what_every_auction_comes_to(seed):
    rng = Random(seed)
    rules = ScoringRules(flat_penalties=seed % 2 == 0)
    games = [deal for deal in ["3NT N =", "4S E ="] if rng.random() < 0.5]
    parts = [f"{rng.choice(['1C', '1NT', '2H', '3S'])} {by} =" for by in "SW" if rng.random() < 0.6]
    dealer = rng.choice(list(Seat))
    rubber = Rubber.parse("; ".join(games + parts), first_dealer=dealer, rules=rules)
    table = random_table(rng)

    found = rubber_par(table, rubber)
    assert found.score == minimax(table, rubber.dealer, lambda result: rubber_worth(result, rubber))
    assert {rubber_worth(result, rubber) for result in found.results} == {found.score}
