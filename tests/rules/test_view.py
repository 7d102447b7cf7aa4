import enum
import gc
import itertools
import pickle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import CallViolation, CardViolation, Side
from bridgecore import strategies as bs
from tests.helpers import DEAL, SUIT_EACH, E, N, S, W, auction, cards, played_out, table


def test_views():
    bidding = table("1S")
    view = bidding.view(E)
    assert (view.seat, view.vulnerability, view.auction) == (E, b.Vulnerability.NS, auction("1S"))
    assert (view.hand, view.contract, view.current_trick, view.tricks) == (DEAL[E], None, None, ())
    assert (view.legal_calls, view.legal_cards) == (b.legal_moves(bidding), ())
    assert (view.tricks_won(Side.NS), view.is_complete, bidding.view(N).legal_calls) == (
        0,
        False,
        (),
    )
    assert [table("1S AP").view(seat).dummy_hand for seat in b.Seat] == [None] * 4

    view = table("1S AP", "HA").view(N)
    assert (view.turn, view.actor, view.legal_cards) == (S, N, cards("H8 H9 HT"))
    assert (view.hand, view.dummy_hand, str(view.contract)) == (DEAL[N], DEAL[S], "1S by N")
    assert table("1S AP", "HA").view(S).legal_cards == ()

    view = table("1S AP", "HA H8 H5 H2").view(W)
    assert (view.tricks, view.current_trick) == ((b.Trick.parse("E: HA H8 H5 H2"),), b.Trick(E))
    assert (view.tricks_won(Side.EW), view.tricks_won(Side.NS)) == (1, 0)
    assert (str(view.hand), str(view.dummy_hand)) == ("432.76.T98.AKQJ", "765.T9.AKQJ.T98")
    assert played_out(bidding).view(N).is_complete


def hidden_hands(state, seat):
    faced = {seat, state.play.contract.dummy} if state.play and state.play.cards else {seat}
    held = state.play.hand if state.play else state.deal.__getitem__
    return {other: held(other) for other in b.Seat if other not in faced}


def reachable_cards(root):
    found, seen, waiting = set(), set(), [root]
    while waiting:
        item = waiting.pop()
        if id(item) not in seen and not isinstance(item, type | enum.Enum):
            seen.add(id(item))
            assert not isinstance(item, b.Deal | b.Play | b.Table)
            found |= (
                set(item) if isinstance(item, b.Hand) else {item} if type(item) is b.Card else set()
            )
            waiting += gc.get_referents(item)
    return found


@given(bs.tables(), st.sampled_from(b.Seat))
def test_no_hidden_card_can_be_reached_from_a_view(state, seat):
    view = state.view(seat)
    hidden = {card for hand in hidden_hands(state, seat).values() for card in hand}
    for copy in (view, pickle.loads(pickle.dumps(view)), eval(repr(view), vars(b).copy())):
        assert reachable_cards(copy) == set(b.DECK) - hidden


@given(bs.tables(), st.sampled_from(b.Seat), st.randoms(use_true_random=True))
def test_a_view_does_not_depend_on_hidden_hands(state, seat, rng):
    # Exchanging hidden cards within a suit keeps every card so far legal.
    hidden = [card for hand in hidden_hands(state, seat).values() for card in hand]
    swap = {}
    for suit in b.Suit:
        in_suit = [card for card in hidden if card.suit is suit]
        swap |= zip(in_suit, rng.sample(in_suit, len(in_suit)), strict=True)
    deal = b.Deal(*(b.Hand(swap.get(card, card) for card in state.deal[each]) for each in b.Seat))
    view = b.Table(deal, state.dealer, state.vulnerability, state.moves).view(seat)
    assert view == state.view(seat)
    assert (repr(view), pickle.dumps(view)) == (
        repr(state.view(seat)),
        pickle.dumps(state.view(seat)),
    )


def followed(state, seat):
    """Yield the view of a client that is told only the moves, beside the table after each."""
    now = b.Table(state.deal, state.dealer, state.vulnerability)
    view = b.View.start(seat, state.deal[seat], state.dealer, state.vulnerability)
    yield view, now
    for move in state.moves:
        is_lead = now.play and not now.play.cards and seat is not now.play.contract.dummy
        view = view.after(move, dummy=state.deal[now.play.contract.dummy] if is_lead else None)
        now = now.after(move)
        yield view, now


@settings(max_examples=25)
@given(bs.tables(), st.sampled_from(b.Seat))
def test_fed_the_moves_a_view_is_the_tables_and_leaks_nothing(state, seat):
    for view, now in followed(state, seat):
        assert view == now.view(seat)
        hidden = sorted(card for hand in hidden_hands(now, seat).values() for card in hand)
        assert list(view.unseen) == hidden
        for other in b.Seat:
            assert not any(map(now.view(other).hand.holding, view.shown_out(other)))
    assert reachable_cards(view) == set(b.DECK) - set(hidden)


def could_follow(view):
    """Return the cards that the hand on turn could play, by trying every way to deal the rest."""
    hidden = [seat for seat in b.Seat if seat not in (view.seat, view.contract.dummy)]
    plays = [
        (seat, card, trick.suit_led)
        for trick in (*view.tricks, view.current_trick)
        for seat, card in trick.plays
    ]
    lacks = {(seat, led) for seat, card, led in plays if card.suit is not led}
    places = [seat for seat in hidden for _ in range(13 - sum(p[0] is seat for p in plays))]
    possible = set()
    for holders in set(itertools.permutations(places)):
        held = list(zip(holders, view.unseen, strict=True))
        if not any((seat, card.suit) in lacks for seat, card in held):
            hand = b.Hand(card for seat, card in held if seat is view.turn)
            possible |= set(b.playable_cards(hand, view.current_trick))
    return possible


@pytest.mark.parametrize("seed", range(12))
def test_a_view_takes_just_the_cards_that_some_deal_would_allow(seed):
    rng = Random(seed)
    state = table("1S AP", deal=b.Deal.random(rng))
    while not state.is_complete:
        for seat in b.Seat if len(state.play.cards) >= 43 else ():
            view = state.view(seat)
            is_known = state.turn in (seat, S)
            allowed = set(b.legal_moves(state)) if is_known else could_follow(view)
            for card in b.DECK:
                if card in allowed:
                    assert view.after(card).turn
                else:
                    with pytest.raises(b.IllegalPlayError):
                        view.after(card)
        state = state.after(rng.choice(b.legal_moves(state)))


# West has no hearts, and East no clubs.
VOIDS = b.Deal.parse("N:AKQJ.432.432.432 T98.AKQJ765.765. 765.T98.AKQJ.T98 432..T98.AKQJ765")
TWO_TRICKS = "HA H8 C5 H2 D5 DA D8 D2"


@pytest.mark.parametrize(
    ("played", "seat", "card", "violation", "why"),
    [
        ("HA H8", N, "H4", CardViolation.NOT_HELD, "not hold"),
        ("HA H8", N, "H9", CardViolation.NOT_HELD, "not hold"),
        ("HA H8", N, "HA", CardViolation.NOT_HELD, "not hold"),
        ("HA", N, "HK", CardViolation.NOT_HELD, "not hold"),
        ("HA", W, "S5", CardViolation.REVOKE, "follow suit to HA"),
        ("HA H8 C5", N, "SA", CardViolation.REVOKE, "follow suit to HA"),
        (TWO_TRICKS + " H9", N, "HK", CardViolation.NOT_HELD, "not hold"),
        # West has shown out, so North can count East for the rest of the hearts.
        (TWO_TRICKS + " H9 C6 H3", N, "S8", CardViolation.REVOKE, "follow suit to H9"),
    ],
)
def test_what_a_view_knows_to_be_wrong(played, seat, card, violation, why):
    state = table("1S AP", played, VOIDS)
    with pytest.raises(b.IllegalPlayError, match=why) as caught:
        state.view(seat).after(*cards(card))
    error = caught.value
    assert (error.violation, error.seat, error.index) == (violation, state.turn, len(cards(played)))
    assert error.card is b.Card.parse(card)


def test_a_card_that_the_other_hidden_hand_must_hold_is_not_held():
    # East has shown out of all but hearts, so West has no room for one.
    view = table("1C AP", "HA D2 C2 S2 C3 S3 H2 D3", SUIT_EACH).view(N)
    assert (view.shown_out(W), view.shown_out(E)) == ((b.Suit.HEARTS,), (b.Suit.CLUBS,))
    assert view.shown_out(N) == (b.Suit.CLUBS, b.Suit.HEARTS)
    with pytest.raises(b.IllegalPlayError, match="not hold"):
        view.after(*cards("HK"))


@pytest.mark.parametrize(
    ("state", "move", "violation"),
    [
        (table("1S"), b.DECK[0], CardViolation.AUCTION_OPEN),
        (table("AP"), b.DECK[0], CardViolation.PLAY_OVER),
        (played_out(table("1S AP")), b.DECK[0], CardViolation.PLAY_OVER),
        (table("1S"), b.BIDS[0], CallViolation.INSUFFICIENT_BID),
        (table("1S AP"), b.PASS, CallViolation.AUCTION_OVER),
    ],
)
def test_a_view_refuses_in_the_tables_words(state, move, violation):
    errors = []
    for each in (state, state.view(W)):
        with pytest.raises((b.IllegalCallError, b.IllegalPlayError)) as caught:
            each.after(move)
        errors.append((caught.value.violation, str(caught.value)))
    assert errors[0] == errors[1] == (violation, errors[0][1])


@pytest.mark.parametrize(
    ("state", "seat", "move", "dummy", "why"),
    [
        (table("1S AP"), W, "HA", None, "give it as dummy="),
        (table("1S AP"), W, "HA", b.Hand.parse("765..."), "dummy must have 13 cards, not 3"),
        (table("1S AP"), W, "HA", DEAL[W], "dummy cannot hold CJ"),
        (table("1S AP"), W, "H8", DEAL[S], "not hold"),
        (table("1S AP"), W, "H7", None, "not hold"),
        (table("1S AP"), S, "HA", DEAL[N], "holds other cards"),
        (table("1S AP", "HA"), W, "H8", DEAL[S], "no other move"),
        (table("1S"), W, "pass", DEAL[S], "no other move"),
    ],
)
def test_dummy_comes_whole_with_the_opening_lead(state, seat, move, dummy, why):
    with pytest.raises(b.BridgeError, match=why):
        state.view(seat).after(b.parse_move(move, state), dummy=dummy)


def test_dummy_may_be_told_its_own_hand():
    view = table("1S AP").view(S).after(*cards("HA"), dummy=DEAL[S])
    assert view == table("1S AP", "HA").view(S)


def test_a_view_starts_with_a_whole_hand():
    with pytest.raises(b.BridgeError, match=r"^hand must have 13 cards, not 1"):
        b.View.start(N, b.Hand.parse("A..."), N, b.Vulnerability.NONE)


def test_a_hand_that_must_be_all_hearts_holds_nothing_else():
    # West has shown out, so East has the twelve hearts that North cannot see.
    view = table("1NT AP", "HA D2 C2 S2", SUIT_EACH).view(N)
    with pytest.raises(b.IllegalPlayError) as caught:
        view.after(*cards("C3"))
    assert caught.value.violation is CardViolation.NOT_HELD
