"""Seeded games, against the core and against the Laws written out plainly here."""

from itertools import product
from random import Random

import pytest

from bridgecore import (
    CALLS,
    DOUBLE,
    PASS,
    PASSED_OUT,
    REDOUBLE,
    Auction,
    Bid,
    Deal,
    Hand,
    IllegalCallError,
    Rank,
    Seat,
    Side,
    Suit,
    Table,
    Trick,
    Vulnerability,
    call_violation,
    legal_calls,
    legal_moves,
    table_outcome,
)
from bridgecore.rulings import AsPlayed, call_ruling, restricted_cards, revoke_ruling
from tests.rulings.samples import played, rows

SEATS = list(Seat)


def test_a_legal_game_is_the_same_as_at_a_table():
    rng = Random(1)
    for _ in range(40):
        deal, dealer = Deal.random(rng), rng.choice(SEATS)
        table, state = Table(deal, dealer, Vulnerability.NONE), AsPlayed(dealer, deal=deal)
        while not table.is_complete:
            assert (state.turn, state.is_complete) == (table.turn, False)
            moves = legal_moves(table)
            move = rng.choice(moves if table.play else [PASS] * 6 + list(moves[:6]))
            table, state = table.after(move), state.after(move)
        for each in (state, AsPlayed(dealer, state.moves)):
            assert (each.is_complete, each.turn, each.irregularities) == (True, table.turn, ())
            if not table.play:
                assert each.contract is PASSED_OUT
                continue
            assert (each.contract, each.tricks) == (table.play.contract, table.play.tricks)
            assert list(map(each.tricks_won, Side)) == list(map(table.play.tricks_won, Side))
            ruling = revoke_ruling(each)
            assert (ruling.result, ruling.transfers) == (ruling.at_table, ())
            assert ruling.result.tricks_taken == table_outcome(table).tricks_taken


def test_a_call_needs_no_ruling_just_when_it_is_legal_and_in_turn():
    rng = Random(2)
    for _ in range(12):
        auction = Auction(rng.choice(SEATS))
        while True:
            for seat, call in product(SEATS, [*CALLS[:3], rng.choice(CALLS[3:13])]):
                ruling = call_ruling(auction, call, by=seat, artificial=rng.random() < 0.2)
                is_legal = seat is auction.turn and not call_violation(auction, call)
                assert (ruling is None) is is_legal
                assert is_legal or 2 <= len(rows(ruling)) <= 6  # So every path ends.
            if auction.is_complete:
                break
            auction = auction.after(rng.choice([PASS] * 6 + list(legal_calls(auction)[:5])))


def plainly(turns, seat, call):
    """Return whether a call may stand, and whether it is insufficient."""
    spoken = [(by, each) for by, each in turns if each is not PASS]
    bids = [each for _, each in spoken if isinstance(each, Bid)]
    if call is PASS:
        last_four = [*turns, (seat, call)][-4:]
        ends = len(last_four) == 4 and all(each is PASS for _, each in last_four[1:])
        in_order = all(last_four[n + 1][0] is last_four[n][0].left for n in range(3 * ends))
        return in_order, False
    if call in (DOUBLE, REDOUBLE):
        by, last = spoken[-1] if spoken else (seat, None)
        fits = isinstance(last, Bid) if call is DOUBLE else last is DOUBLE
        return fits and by.side is not seat.side, False
    return True, bool(bids) and call <= bids[-1]


def test_careless_bidding():
    rng = Random(3)
    for _ in range(80):
        state = AsPlayed(rng.choice(SEATS))
        due, expected = state.dealer, []
        while state.contract is None:
            seat = due if rng.random() < 0.7 else rng.choice(SEATS)
            call = rng.choice([PASS] * 9 + [DOUBLE, REDOUBLE] * 2 + list(CALLS[3:9]))
            stands, is_insufficient = plainly(state.moves, seat, call)
            is_regular = stands and seat is due and not is_insufficient
            assert (call_ruling(state, call, by=seat) is None) is is_regular
            if not stands:
                with pytest.raises(IllegalCallError):
                    state.after(call, seat=seat)
                continue
            laws = [17] * (seat is not due) + [18] * is_insufficient
            expected += [(len(state.moves), seat, call, law) for law in laws]
            state, due = state.after(call, seat=seat), seat.left
        assert [(it.index, it.seat, it.move, it.law) for it in state.irregularities] == expected


def careless_tricks(rng, deal, contract, count, carelessness):
    """Play at a plain table. Return the cards, the winners, and each revoke's trick, seat, suit."""
    hands = {seat: list(deal[seat]) for seat in SEATS}
    leader, moves, winners, revokes = contract.declarer.left, [], [], []
    for number in range(count):
        if 0 < number < 12 and rng.random() < 0.1:
            leader = rng.choice(SEATS)
        trick = {}
        for seat in (leader, leader.left, leader.partner, leader.right):
            led = trick[leader].suit if trick else None
            following = [card for card in hands[seat] if card.suit is led]
            is_careful = following and rng.random() > carelessness
            trick[seat] = card = rng.choice(following if is_careful else hands[seat])
            hands[seat].remove(card)
            if following and card not in following:
                revokes.append((number, seat, led))
        moves += trick.items()
        strength = {
            seat: (card.suit is contract.strain.trumps, card.suit is led, card.rank)
            for seat, card in trick.items()
        }
        leader = max(strength, key=strength.get)
        winners.append(leader)
    return moves, winners, revokes


def law_64(contract, winners, claimed, revokes):
    """Return what each revoke costs, by trying every way of paying."""
    sides = [seat.side for seat in winners] + claimed
    owed = []
    for n, (trick, seat, suit) in enumerate(revokes):
        later = seat.side in sides[trick + 1 :]
        if winners[trick] is seat:
            cost = 2 if later else 1
        else:
            cost = 1 if later or winners[trick] is seat.partner else 0
        is_exempt = (
            (seat, suit) in [each[1:] for each in revokes[:n]]
            or seat is contract.dummy
            or trick == 11
            or any(other.side is not seat.side for _, other, _ in revokes)
        )
        owed.append(0 if is_exempt else cost)

    def can_be_paid(costs):
        return all(
            sum(costs[n:]) <= sides[trick:].count(seat.side)
            for n, (trick, seat, _) in enumerate(revokes)
        )

    ways = filter(can_be_paid, product(*(range(cost + 1) for cost in owed)))
    return list(max(ways, key=lambda costs: (sum(costs), costs)))


def test_careless_play():
    rng = Random(4)
    seen = set()
    for _ in range(300):
        deal = Deal.random(rng)
        bid = played(f"{rng.choice(CALLS[3:8])} P P P", dealer=rng.choice(SEATS))
        contract, count = bid.contract, rng.choice([13, 13, rng.randint(1, 12)])
        side = contract.declarer.side
        moves, winners, revokes = careless_tricks(rng, deal, contract, count, 0.07)
        claimed = [rng.choice(list(Side)) for _ in range(13 - count)]
        taken = ([seat.side for seat in winners] + claimed).count(side)

        state = AsPlayed(bid.dealer, [*bid.moves, *moves], deal=deal)
        ruling = revoke_ruling(state, tricks_taken=taken if claimed else None)
        costs = law_64(contract, winners, claimed, revokes)
        found = [(it.revoke.index // 4, it.revoke.seat, it.tricks) for it in ruling.transfers]
        assert found == [(*revoke[:2], cost) for revoke, cost in zip(revokes, costs, strict=True)]
        sign = -1 if revokes and revokes[0][1].side is side else 1
        assert ruling.at_table.tricks_taken == taken
        assert ruling.result.tricks_taken == taken + sign * sum(costs)
        if not claimed:
            assert revoke_ruling(AsPlayed(bid.dealer, state.moves)) == ruling
        seen |= {it.clause for it in ruling.transfers}
    assert seen == {"64A1", "64A2", "64B1", "64B2", "64B3", "64B6", "64B7"}


def test_a_defender_always_has_a_card_and_it_is_never_a_revoke():
    rng = Random(5)
    for _ in range(400):
        deal = Deal.random(rng)
        held = rng.sample(deal.west.cards, rng.randint(1, 13))
        trick = Trick(Seat.NORTH, rng.sample(deal.north.cards, rng.randint(0, 3)))
        major = rng.sample(held, min(len(held), rng.choice([0, 0, 1, 3])))
        small = [card for card in held if card.rank < Rank.TEN and not major]
        allowed = restricted_cards(
            Hand(held),
            trick,
            major=major,
            minor=rng.choice([None, *small]),
            required=rng.choice([None, None, *Suit]),
            forbidden=rng.sample(list(Suit), rng.randint(0, 4)),
        )
        following = [card for card in held if card.suit is trick.suit_led]
        assert allowed
        assert set(allowed) <= set(following or held)
