"""What may stand, and what never does."""

import itertools
import pickle

import pytest

from bridgecore import (
    PASS,
    PASSED_OUT,
    Bid,
    BridgeError,
    CallViolation,
    Card,
    CardViolation,
    Contract,
    IllegalCallError,
    IllegalPlayError,
    Side,
    Trick,
    parse_call,
)
from bridgecore.rulings import AsPlayed
from tests.helpers import DEAL, SUIT_EACH, E, N, S, W, auction, played_out, table
from tests.rulings.samples import faults, played

SPADES = "1S P P P"  # North declares, and East leads.


def refused(kind, *moves, **details):
    with pytest.raises(kind) as caught:
        played(*moves, **details)
    return caught.value


def test_before_anything_happens():
    state = AsPlayed(E)
    assert (state.dealer, state.moves, state.deal, state.spread) == (E, (), None, False)
    assert (state.turn, state.is_complete, state.contract, state.tricks) == (E, False, None, ())
    assert (state.tricks_won(Side.NS), state.irregularities) == (0, ())


def test_a_deal_passed_out():
    state = played("P P P P")
    assert (state.is_complete, state.contract) == (True, PASSED_OUT)


def test_published_bids_go_on_from_an_accepted_insufficient_bid():
    state = played("1S 1C 1H 1S")
    assert faults(state) == ["1 E 1C INSUFFICIENT_BID 18"]
    assert str(state.irregularities[0]) == "call 2, 1C by East: insufficient bid (Law 18)"


@pytest.mark.parametrize(
    ("calls", "contract"),
    [
        ("4S 2H P P P", "2H by E"),
        ("4S 2H X XX P P P", "2HXX by E"),
        ("4S X 4S P P P", "4S by N"),
        ("S:1H P 2H P P P", "2H by S"),
        ("1H S:2H P P P", "2H by N"),
        ("1H W:X S:XX P P P", "1HXX by N"),
        ("1H P W:X P P P", "1HX by N"),
        ("1H W:2H P 3H P P P", "3H by W"),
    ],
)
def test_the_contract_goes_by_the_last_bid_and_by_who_called(calls, contract):
    assert played(calls).contract == Contract.parse(contract)


def test_the_turn_goes_on_from_a_call_out_of_turn():
    state = played("1S W:1H")
    assert state.turn is N
    assert faults(state) == ["1 W 1H OUT_OF_TURN 17", "1 W 1H INSUFFICIENT_BID 18"]
    assert state.moves == ((N, Bid.parse("1S")), (W, Bid.parse("1H")))
    assert str(state) == "N:1S W:1H"


@pytest.mark.parametrize(
    ("calls", "violation", "message"),
    [
        ("E:X", "NOTHING_TO_DOUBLE", "call 1, X by East: there is no bid to double (Law 19)"),
        ("1S S:X", "OWN_SIDES_BID", "a side cannot double its own bid of 1S (Law 19)"),
        (
            "1S 1C W:P E:X",
            "OWN_SIDES_BID",
            "call 4, X by East: a side cannot double its own bid of 1C",
        ),
        ("1S X W:X", "ALREADY_DOUBLED", "1S has already been doubled"),
        ("1S X W:XX", "OWN_SIDES_DOUBLE", "a side cannot redouble its own double"),
        ("1S S:XX", "NOTHING_TO_REDOUBLE", "there is no double to redouble"),
        ("1S X XX N:XX", "ALREADY_REDOUBLED", "1S has already been redoubled"),
        ("1S 1C P P P W:2S", "AUCTION_OVER", "call 6, 2S by West: the auction is over (Law 39)"),
        ("P P P P P", "AUCTION_OVER", "call 5, Pass by North: the auction is over (Law 39)"),
    ],
)
def test_calls_that_never_stand(calls, violation, message):
    error = refused(IllegalCallError, calls)
    assert error.violation is CallViolation[violation]
    assert error.index == len(calls.split()) - 1
    assert message in str(error)


def test_an_errors_auction_ends_before_the_first_irregularity():
    error = refused(IllegalCallError, "P 1S 1C 1D 1C E:XX")
    assert (error.auction, error.seat, error.call) == (auction("P 1S"), E, parse_call("XX"))
    twin = pickle.loads(pickle.dumps(error))
    assert str(twin) == str(error)
    for name in ("auction", "call", "seat", "violation", "index", "law", "span"):
        assert getattr(twin, name) == getattr(error, name)
    assert refused(IllegalCallError, "1S P X").auction == auction("1S P")


@pytest.mark.parametrize(
    ("dealer", "calls", "first_cancelled", "turn"),
    [
        pytest.param(W, "P P S:P P", 3, "East", id="published: WBF Commentary, example 14"),
        pytest.param(N, "1C P 2C N:P P P", 4, "West", id="published: EBU forum 440"),
        (N, "1C P P N:P", 4, "West"),
        (N, "1C X W:P E:P P", 3, "South"),
    ],
)
def test_three_passes_that_skip_a_player_do_not_end_the_auction(
    dealer, calls, first_cancelled, turn
):
    error = refused(IllegalCallError, calls, dealer=dealer)
    assert (error.violation, error.law, error.call) == (CallViolation.OUT_OF_TURN, 17, PASS)
    assert error.index == len(calls.split()) - 1
    assert str(error).endswith(
        f": this pass does not end the auction: {turn} was skipped, so the passes from call"
        f" {first_cancelled} on are cancelled, and it is {turn}'s turn (Law 17D3)"
    )


def test_a_skip_before_the_last_three_passes_does_no_harm():
    assert played("E:P P P P").contract is PASSED_OUT
    assert played("1C S:P P 2C P P P").contract == Contract.parse("2C by N")


def test_an_endless_auction_is_refused():
    endless = itertools.cycle((seat, Bid.parse("1C")) for seat in (N, E, S, W))
    assert len(AsPlayed(N, itertools.islice(endless, 1000)).irregularities) == 999
    with pytest.raises(BridgeError, match=r"^an auction as played has at most 1,000 calls$"):
        AsPlayed(N, endless)


@pytest.mark.parametrize("deal", [DEAL, None])
def test_the_others_follow_a_lead_out_of_turn_clockwise(deal):
    state = played(SPADES, "W:CA C2 C5 C8  S:DA D8 D2 D5  N:SA", deal=deal)
    assert state.tricks == (Trick.parse("W: CA C2 C5 C8"), Trick.parse("S: DA D8 D2 D5"))
    assert (state.tricks_won(Side.NS), state.tricks_won(Side.EW), state.turn) == (1, 1, E)
    assert faults(state) == [
        "0 W CA OUT_OF_TURN 44",
        "4 S DA OUT_OF_TURN 44",
        "8 N SA OUT_OF_TURN 44",
    ]


def test_a_trick_counts_for_its_winner_whoever_leads_next():
    state = played(SPADES, "HA H8 H5 H2  N:SA", deal=DEAL)
    assert (state.tricks_won(Side.NS), state.tricks_won(Side.EW)) == (0, 1)


def test_declarer_spreads_the_hand():
    state = played("1S X P P P", spread=True)
    assert (state.contract, state.turn) == (Contract.parse("1SX by S"), W)
    assert faults(state) == []
    state = played("1S X P P P", "CA C2", spread=True, deal=DEAL)
    assert (state.spread, state.deal, faults(state)) == (True, DEAL, ["0 W CA OUT_OF_TURN 44"])
    assert played("P P P P", spread=True).contract is PASSED_OUT


@pytest.mark.parametrize("lead", ["E:HA", "N:SA", "S:DA"])
def test_a_hand_is_spread_only_after_the_wrong_defenders_lead(lead):
    error = refused(IllegalPlayError, SPADES, lead, spread=True)
    assert error.violation is CardViolation.OUT_OF_TURN
    assert str(error).endswith(
        ": it is West's turn, and only that player's lead lets declarer spread the hand (Law 54A)"
    )


def test_after_the_hand_is_spread_a_later_lead_out_of_turn_stands():
    state = played(SPADES, "CA C2 C5 C8  E:HA", spread=True)
    assert faults(state) == ["0 W CA OUT_OF_TURN 44", "4 E HA OUT_OF_TURN 44"]


def test_a_revoke_stands_and_its_winner_leads():
    state = played("2S 1S 2S P P P", "HA H8 H5 SJ", deal=DEAL)
    assert state.turn is N
    assert faults(state) == ["1 E 1S INSUFFICIENT_BID 18", "3 N SJ REVOKE 61"]
    assert str(state.irregularities[1]) == "card 4 (trick 1), SJ by North: revoke (Law 61)"


def test_without_the_deal_a_revoke_shows_when_the_suit_is_played():
    cards = "HA H8 C2 H2  HK H9 C3 H3  N:SA S8 S5 S2  H4 HQ HT"
    assert faults(played(SPADES, cards)) == ["8 N SA OUT_OF_TURN 44"]
    assert faults(played(SPADES, cards + " H5")) == [
        "2 W C2 REVOKE 61",
        "6 W C3 REVOKE 61",
        "8 N SA OUT_OF_TURN 44",
    ]


WHOLE = " ".join(map(str, played_out(table(SPADES, deal=SUIT_EACH)).play.cards))


@pytest.mark.parametrize(
    ("calls", "cards", "violation", "message"),
    [
        ("1S", "S:D2", "AUCTION_OPEN", "1), D2 by South: the auction is not over (Law 41)"),
        ("P P P P", "S2", "PLAY_OVER", "1), S2 by North: the deal is over (Law 44)"),
        (SPADES, WHOLE + " E:H2", "PLAY_OVER", "H2 by East: the deal is over (Law 44)"),
        (SPADES, "S2", "NOT_HELD", "S2 by East: that hand does not hold it (Law 44)"),
        (SPADES, "W:S2", "NOT_HELD", "S2 by West: that hand does not hold it (Law 44)"),
        (SPADES, "H2 D2 C2 S2 S2", "NOT_HELD", "S2 by North: it has already been played (Law 44)"),
        (
            SPADES,
            "H2 W:C2",
            "OUT_OF_TURN",
            "C2 by West: it is South's turn, and only a lead can stand out of turn (Law 44)",
        ),
        *(
            (
                SPADES,
                lead,
                "OUT_OF_TURN",
                "East's turn, and an opening lead by declarer's side cannot stand (Law 54E)",
            )
            for lead in ("N:S2", "S:D2")
        ),
        (
            SPADES,
            WHOLE[: 48 * 3] + "E:HA",
            "OUT_OF_TURN",
            "North's turn, and a lead out of turn to the last trick cannot stand (Law 53A)",
        ),
    ],
)
def test_cards_that_never_stand(calls, cards, violation, message):
    error = refused(IllegalPlayError, calls, cards, deal=SUIT_EACH)
    assert error.violation is CardViolation[violation]
    assert (error.index, error.card) == (len(cards.split()) - 1, Card.parse(cards[-2:]))
    assert str(error).endswith(message)


def test_a_card_cannot_be_played_twice_even_without_the_deal():
    assert refused(IllegalPlayError, SPADES, "H2 H2").violation is CardViolation.NOT_HELD


def test_a_lead_out_of_turn_to_the_twelfth_trick_stands():
    state = played(SPADES, WHOLE[: 44 * 3] + "E:HA", deal=SUIT_EACH)
    assert faults(state) == ["44 E HA OUT_OF_TURN 44"]


def test_a_call_during_the_play_is_after_the_end():
    with pytest.raises(IllegalCallError, match="call 5, Pass by North: the auction is over"):
        played(SPADES, "H2").after(PASS)
