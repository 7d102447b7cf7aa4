import itertools

import pytest
from hypothesis import given

import bridgecore as b
from bridgecore import CallViolation as V
from bridgecore import strategies as bs
from bridgecore._rules.bidding import link_stages
from tests.helpers import E, N, S, W, auction

CALLS = (b.PASS, b.DOUBLE, b.REDOUBLE, *b.BIDS)
EVERY_AUCTION = (4 * 22**35 - 1) // 3


def test_walking_the_legal_calls_counts_every_auction():
    known = {}

    def endings(state):
        if state.is_complete:
            return 1
        bids = [at for at, call in enumerate(state.calls) if isinstance(call, b.Bid)]
        since_last_bid = state.calls[max(bids, default=0) :]
        if since_last_bid not in known:
            known[since_last_bid] = sum(endings(state.after(call)) for call in b.legal_calls(state))
        return known[since_last_bid]

    assert [endings(auction(bid)) for bid in ("7NT", "7S", "7H")] == [7, 154, 3388]
    assert endings(auction("")) == EVERY_AUCTION


def test_the_stages_are_rebuilt_to_the_same_count():
    """They are built at import, out of reach of mutation testing, so this builds them again."""
    known = {}

    def endings(stage):
        if stage not in known:
            assert stage.legal_calls == tuple(stage.after)
            known[stage] = 1 if stage.is_over else sum(map(endings, stage.after.values()))
        return known[stage]

    opening = link_stages()
    assert endings(opening) == EVERY_AUCTION
    assert len(known) == 425
    stage = opening
    for call, doubling in zip((b.BIDS[3], b.DOUBLE, b.REDOUBLE), b.Doubling, strict=True):
        stage = stage.after[call]
        assert (stage.bid, stage.doubling, stage.passes) == (b.BIDS[3], doubling, 0)
    assert opening.doubling is b.Doubling.UNDOUBLED
    assert b.DOUBLE not in opening.after[b.BIDS[0]].after[b.PASS].legal_calls


def test_the_longest_auction():
    rounds = " ".join(f"{bid} P P X P P XX P P" for bid in b.BIDS)
    longest = auction(f"P P P {rounds} P")
    assert (len(longest.calls), longest.is_complete) == (319, True)


@pytest.mark.parametrize(
    ("calls", "contract"),
    [
        ("Pass 1H X 3H 3S P P P", "3S by N"),
        ("1S P 4S P P P", "4S by N"),
        ("1S 2S P 4S P P P", "4S by E"),
        ("1C 1S 2S P 3S X P P P", "3SX by S"),
        ("P P P 1NT P P X XX P P P", "1NTXX by W"),
        ("1H X XX 1S P P P", "1S by W"),
        ("1C P 1D P 1H P 2D P P P", "2D by S"),
        ("P P P P", "passed out"),
    ],
)
def test_the_contract_and_its_declarer(calls, contract):
    assert str(b.final_contract(auction(calls))) == contract


def test_an_open_auction():
    open_ = auction("1S X P P", dealer=W)
    assert (open_.dealer, open_.turn, open_.is_complete) == (W, W, False)
    assert str(b.standing_contract(open_)) == "1SX by W"
    assert str(b.standing_contract(auction("1S 2C"))) == "2C by E"
    assert b.standing_contract(auction("P P P")) is None
    with pytest.raises(b.IncompleteError, match="West"):
        b.final_contract(open_)


@pytest.mark.parametrize(
    ("before", "call", "violation", "law", "why"),
    [
        ("1S P P P", "2S", V.AUCTION_OVER, 39, "is over"),
        ("P P P P", "P", V.AUCTION_OVER, 39, "is over"),
        ("1S", "1S", V.INSUFFICIENT_BID, 18, "higher than 1S"),
        ("2C", "1NT", V.INSUFFICIENT_BID, 18, "higher than 2C"),
        ("P", "X", V.NOTHING_TO_DOUBLE, 19, "no bid"),
        ("1S P", "X", V.OWN_SIDES_BID, 19, "own bid"),
        ("1S X", "X", V.OWN_SIDES_BID, 19, "own bid"),
        ("1S X XX P", "X", V.OWN_SIDES_BID, 19, "own bid"),
        ("1S X P", "X", V.ALREADY_DOUBLED, 19, "already been doubled"),
        ("1S X XX", "X", V.ALREADY_DOUBLED, 19, "already been doubled"),
        ("", "XX", V.NOTHING_TO_REDOUBLE, 19, "no double"),
        ("1S X 2S", "XX", V.NOTHING_TO_REDOUBLE, 19, "no double"),
        ("1S X XX", "XX", V.ALREADY_REDOUBLED, 19, "already been redoubled"),
        ("1S X P", "XX", V.OWN_SIDES_DOUBLE, 19, "own double"),
    ],
)
def test_why_a_call_is_illegal(before, call, violation, law, why):
    state, call = auction(before), b.parse_call(call)
    index = len(state.calls)
    seat = (N, E, S, W)[index % 4]
    assert b.call_violation(state, call) is violation
    for attempt in (
        lambda: state.after(call),
        lambda: b.Auction(N, [*state.calls, call]),
        lambda: auction(f"{before} {call}"),
    ):
        wording = rf"call {index + 1}, {call} by {seat.name.title()}: .*{why}.*\(Law {law}\)"
        with pytest.raises(b.IllegalCallError, match=wording) as caught:
            attempt()
        error = caught.value
        assert (error.call, error.seat, error.index) == (call, seat, index)
        assert (error.violation, error.law, error.auction) == (violation, law, state)


def test_a_labelled_call_out_of_turn():
    with pytest.raises(b.IllegalCallError, match="East's turn") as caught:
        auction("N: 1H S: 1C")
    error = caught.value
    assert (error.violation, error.law, error.seat) == (V.OUT_OF_TURN, 17, S)
    assert (error.call, error.index) == (b.BIDS[0], 1)
    with pytest.raises(b.IllegalCallError) as caught:
        auction("AP W: 1C")
    assert caught.value.violation is V.AUCTION_OVER


@pytest.mark.parametrize(
    ("text", "uncontested", "cause"),
    [
        ("1NT-2C-2H-4H", False, "'1NT-2C-2H-4H'.*uncontested=True.*spaces"),
        ("1H (1S)", True, "brackets"),
        ("1H P foo bar", False, "call 3, 'FOO',"),
        ("1H 8S", False, "call 2, the level"),
        ("1H - - 2H", False, "call 2 is a dash"),
    ],
)
def test_unreadable_auctions_name_the_cause(text, uncontested, cause):
    with pytest.raises(b.ParseError, match=cause) as caught:
        b.Auction.parse(text, dealer=N, uncontested=uncontested)
    assert caught.value.text == text


def test_text_at_the_limit_is_read():
    for text in ("1S", "1 S"):
        assert auction(text.ljust(100_000)).calls == (b.BIDS[3],)


def test_an_endless_iterable_stops_at_the_first_illegal_call():
    with pytest.raises(b.IllegalCallError, match="call 5"):
        b.Auction(N, itertools.repeat(b.PASS))


@given(bs.auctions())
def test_the_list_the_reason_and_after_agree(state):
    legal = b.legal_calls(state)
    assert legal == tuple(call for call in CALLS if b.call_violation(state, call) is None)
    for call in CALLS:
        if call in legal:
            assert state.after(call) == b.Auction(state.dealer, [*state.calls, call])
        else:
            with pytest.raises(b.IllegalCallError):
                state.after(call)


@given(bs.auctions())
def test_text_reads_back_by_the_quick_way_and_the_full_one(state):
    for text in (str(state), str(state).replace(" ", ", ")):
        again = auction(text, state.dealer)
        assert (again, b.legal_calls(again)) == (state, b.legal_calls(state))


@given(bs.auctions(complete=True))
def test_turning_the_table_turns_the_declarer(state):
    contract = b.final_contract(state)
    turned = b.final_contract(b.Auction(state.dealer.left, state.calls))
    if contract is not b.PASSED_OUT:
        contract = b.Contract(contract.bid, contract.declarer.left, contract.doubling)
    assert turned == contract


def test_each_call_comes_with_its_seat():
    turns = auction("1S X P P XX", dealer=W).turns
    assert " ".join(f"{seat}:{call}" for seat, call in turns) == "W:1S N:X E:Pass S:Pass W:XX"
