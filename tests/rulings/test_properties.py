"""What holds of every ruling, against the core and against the Laws written out plainly here."""

import re
from itertools import product
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bridgecore import (
    CALLS,
    DOUBLE,
    PASS,
    REDOUBLE,
    Auction,
    Bid,
    Deal,
    Hand,
    IllegalCallError,
    IllegalPlayError,
    Rank,
    Seat,
    Side,
    Suit,
    Trick,
    call_violation,
    final_result,
)
from bridgecore import strategies as bs
from bridgecore.rulings import (
    AsPlayed,
    Choice,
    call_ruling,
    lead_ruling,
    restricted_cards,
    revoke_ruling,
    tricks_for_revoke,
)
from tests.rulings.samples import played, rows

SEATS = list(Seat)
ANY_SEAT = st.sampled_from(Seat)
LOW_CALLS = st.sampled_from([PASS] * 6 + list(CALLS[:9]))


def as_played(table, **known):
    state = AsPlayed(table.dealer, **known)
    for move in table.moves:
        state = state.after(move)
    return state


@given(bs.tables())
def test_a_legal_game_is_the_same_as_at_a_table(table):
    assume(table.claimed_tricks is None)
    for state in (as_played(table), as_played(table, deal=table.deal)):
        assert (state.turn, state.is_complete) == (table.turn, table.is_complete)
        assert state.irregularities == ()
        if play := table.play:
            assert (state.contract, state.tricks) == (play.contract, play.tricks)
            assert list(map(state.tricks_won, Side)) == list(map(play.tricks_won, Side))


@given(bs.plays(complete=True))
def test_without_a_revoke_the_result_stands_with_its_honours(play):
    contract = play.contract
    doubling = "".join(" " + "X" * (n + 1) for n in range(str(contract.doubling).count("X")))
    calls, cards = f"{contract.bid}{doubling} P P P", " ".join(map(str, play.cards))
    for deal in (play.deal, None):
        ruling = revoke_ruling(played(calls, cards, dealer=contract.declarer, deal=deal))
        assert (ruling.at_table, ruling.result) == (final_result(play),) * 2
        assert ruling.transfers == ()


# Calls


@given(bs.auctions(), LOW_CALLS | bs.calls(), st.booleans())
def test_a_call_needs_no_ruling_just_when_it_is_legal_and_in_turn(auction, call, artificial):
    for seat in Seat:
        is_legal = seat is auction.turn and not call_violation(auction, call)
        assert (call_ruling(auction, call, by=seat, artificial=artificial) is None) is is_legal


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


@given(ANY_SEAT, st.lists(st.tuples(st.none() | ANY_SEAT, LOW_CALLS), min_size=8, max_size=30))
def test_careless_bidding(dealer, turns):
    state, due, expected = AsPlayed(dealer), dealer, []
    for seat, call in turns:
        if state.contract:
            break
        seat = seat or due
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


def rulings_after(auction, call):
    """Yield each seat that may not make the call, with the ruling if it does."""
    for seat, artificial in product(Seat, (False, True)):
        if ruling := call_ruling(auction, call, by=seat, artificial=artificial):
            yield seat, ruling


def options_in(ruling):
    """Yield every option of a tree, after the seat that would choose it."""
    for option in ruling.options:
        yield ruling.decided_by, option
        if option.then:
            yield from options_in(option.then)


@given(bs.auctions(), LOW_CALLS)
def test_only_the_next_player_chooses_and_only_the_offenders_pay(auction, call):
    for offender, ruling in rulings_after(auction, call):
        for chooser, option in options_in(ruling):
            is_a_players = option.choice in (Choice.ACCEPT, Choice.REFUSE)
            assert chooser is (offender.left if is_a_players else None)
            barred = option.barred_once + option.barred_throughout
            assert barred in [(), (offender,), (offender.partner,)]
            assert not (option.then and (barred or option.has_lead_restriction))


@given(bs.auctions(), LOW_CALLS)
def test_the_lead_is_restricted_unless_the_new_call_is_comparable(auction, call):
    for _, ruling in rulings_after(auction, call):
        for _, option in options_in(ruling):
            assert option.has_lead_restriction is ("Law 26B" in option.text)
            if "COMPARABLE" in option.choice.name:
                assert option.has_lead_restriction is (option.choice is not Choice.COMPARABLE)


@given(bs.auctions(complete=True), LOW_CALLS)
def test_nobody_can_accept_a_call_after_the_final_pass(auction, call):
    for _, ruling in rulings_after(auction, call):
        assert {chooser for chooser, _ in options_in(ruling)} == {None}


@given(bs.auctions(), LOW_CALLS, ANY_SEAT)
def test_a_ruling_is_the_same_from_every_side_of_the_table(auction, call, seat):
    turned = Auction(auction.dealer.left, auction.calls)
    ruling = call_ruling(auction, call, by=seat)
    assume(ruling)
    one_seat_on = {str(each): str(each.left) for each in Seat}

    def turned_row(row):
        return re.sub(r"\b[NESW]\b", lambda letter: one_seat_on[letter[0]], row)

    assert rows(call_ruling(turned, call, by=seat.left)) == list(map(turned_row, rows(ruling)))


# Cards


@given(bs.tables(), st.integers(0, 12), ANY_SEAT, st.data())
def test_a_lead_can_be_accepted_just_when_it_may_stand(table, tricks, seat, data):
    assume(table.play)
    state = AsPlayed(table.dealer, table.auction.turns, deal=table.deal)
    left = {each: list(table.deal[each]) for each in Seat}
    for _ in range(4 * tricks):
        state = state.after(left[state.turn].pop())
    card = data.draw(st.sampled_from(left[seat]))
    ruling = lead_ruling(state, card, seat=seat)
    assert (ruling is None) is (seat is state.turn)
    if ruling and not ruling.options:
        with pytest.raises(IllegalPlayError):
            state.after(card, seat=seat)
    else:
        assert state.after(card, seat=seat).turn is seat.left
    if ruling and ruling.options:
        assert ruling.decided_by.side is not seat.side
        is_a_defender = seat.side is not state.contract.declarer.side
        assert ruling[Choice.REFUSE].is_penalty_card is is_a_defender


@given(ANY_SEAT, ANY_SEAT, st.integers(0, 12))
def test_a_revoke_costs_only_tricks_that_were_won_from_then_on(offender, won_by, later):
    cost = tricks_for_revoke(offender, won_by=won_by, later_tricks=later)
    won = later + (won_by.side is offender.side)
    assert bool(won) <= cost <= min(won, 2)
    assert cost < 2 or won_by is offender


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


def ruled_on_careless_play(rng):
    """Check the ruling on one deal, and return its clauses."""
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
    return {it.clause for it in ruling.transfers}


@settings(max_examples=100)
@given(st.randoms(use_true_random=True))
def test_careless_play_is_paid_for_as_law_64_says(rng):
    ruled_on_careless_play(rng)


def test_careless_play_meets_every_clause():
    rng = Random(4)
    seen = set().union(*(ruled_on_careless_play(rng) for _ in range(300)))
    assert seen == {"64A1", "64A2", "64B1", "64B2", "64B3", "64B6", "64B7"}


@given(bs.deals(), st.data())
def test_a_defender_always_has_a_card_and_it_is_never_a_revoke(deal, data):
    def some(items, fewest, most):
        return data.draw(
            st.lists(st.sampled_from(items), min_size=fewest, max_size=most, unique=True)
        )

    held = some(deal.west.cards, 1, 13)
    trick = Trick(Seat.NORTH, some(deal.north.cards, 0, 3))
    major = some(held, 0, 3)
    small = [card for card in held if card.rank < Rank.TEN and not major]
    allowed = restricted_cards(
        Hand(held),
        trick,
        major=major,
        minor=data.draw(st.sampled_from([None, *small])),
        required=data.draw(st.sampled_from([None, *Suit])),
        forbidden=some(Suit, 0, 4),
    )
    following = [card for card in held if card.suit is trick.suit_led]
    assert allowed
    assert set(allowed) <= set(following or held)
