import attrs
import pytest
from hypothesis import given

import bridgecore as b
from bridgecore import lin, pbn
from bridgecore import strategies as bs
from bridgecore.records import (
    Record,
    as_played,
    audit,
    record_contract,
    record_outcome,
    record_position,
    replay,
)
from tests.helpers import DEAL, SUIT_EACH, N, W, again, cards, played_out, read_records, table
from tests.records.samples import BID, BOARD, HANDS, REVOKE, STATED, one


@given(bs.tables())
def test_a_legal_table_is_clean_and_replays(state):
    record = Record.from_table(state)
    assert (audit(record), replay(record)) == ((), state)


def test_the_outcome_is_as_stated_or_else_worked_out():
    record = Record.from_table(played_out(table("1S AP", deal=SUIT_EACH)))
    unstated = attrs.evolve(record, contract=None, tricks_taken=None)
    assert str(record_outcome(record)) == str(record_outcome(unstated)) == "1S by N +6"
    assert str(record_outcome(attrs.evolve(record, tricks_taken=7))) == "1S by N ="
    for changes in ({"cards": record.cards[:-1]}, {"deal": DEAL}, {"deal": None}, {"calls": ()}):
        assert record_outcome(attrs.evolve(unstated, **changes)) is None


@pytest.mark.parametrize(
    ("text", "contract"),
    [
        (BOARD, "None"),
        (STATED, "4S by N"),
        ("md|1|mb|1Sp4Sppp|", "4S by S"),
        ("md|1|mb|1Sp4Spp|", "None"),
        ("md|1|mb|pppp|", "passed out"),
        (BID + '[Declarer "N"][Contract "3S"]', "3S by N"),
        (BOARD + '[Auction "N"] 1S ^I 1C 1H AP', "1H by S"),
    ],
)
def test_the_contract_is_as_stated_or_else_as_bid(text, contract):
    assert str(record_contract(one(text))) == contract


def test_replay_says_that_there_is_no_auction():
    with pytest.raises(b.BridgeError, match="cards, but no auction"):
        replay(one(BOARD + STATED + '[Play "E"] D5 DA D8 D2'))


def test_replay_raises_at_the_first_illegal_move():
    with pytest.raises(b.IllegalPlayError, match="card 2"):
        replay(one(BID + REVOKE))
    with pytest.raises(b.IllegalCallError, match="North's turn"):
        replay(one(BOARD + '[Auction "E"] 1C AP'))
    for record, missing in ((Record(deal=DEAL), "dealer"), (Record(dealer=N), "deal")):
        with pytest.raises(b.BridgeError, match=missing):
            replay(record)


@given(bs.tables())
def test_every_state_agrees_with_the_table(state):
    record = Record.from_table(state)
    played = as_played(record)
    assert (played.irregularities, played.contract) == ((), record.contract)
    if state.play:
        position = record_position(attrs.evolve(record, calls=()))
        assert (position.cards, position.turn) == (state.play.cards, state.play.turn)
        assert position.tricks == played.tricks == state.play.tricks


def test_cards_are_played_in_the_auctions_contract_whatever_is_stated():
    state = played_out(table("1S AP", deal=SUIT_EACH))
    record = attrs.evolve(
        Record.from_table(state), contract=b.Contract.parse("2H by N"), tricks_taken=None
    )
    assert str(record_outcome(record)) == "1S by N +6"
    assert record_contract(record) == state.play.contract
    assert (replay(record), record_position(record).strain) == (state, b.Strain.SPADES)
    [in_pbn] = again(pbn, again(lin, [attrs.evolve(record, board="1", tags={"Room": "Open"})]))
    assert (in_pbn.tricks_taken, str(record_outcome(in_pbn))) == (None, "1S by N +6")


ENDING = '[Deal "N:AJ.K.. KQ.A.. 2.2..A 87.3.."][Contract "NT"]'


@pytest.mark.parametrize("lead", ['[Play "W"]', '[Declarer "S"]', '[Declarer "N"][Play "W"] *'])
def test_an_ending_has_a_position_before_any_card(lead):
    [record] = read_records(pbn, ENDING + lead)
    assert record_position(record) == b.Position(record.hands, b.Strain.NOTRUMP, W)
    [played] = again(pbn, [attrs.evolve(record, cards=cards("S8 SA SQ S2 HK"))])
    assert str(record_position(played).remaining) == "N:J... K.A.. .2..A 7.3.."


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (STATED, "no hands"),
        (BOARD, "no contract or strain"),
        (ENDING, "who leads"),
        ('[Deal "N:A... - 2... -"][Contract "NT"][Play "N"]', "East's hand"),
        (ENDING + '[Play "W"] S8 HK', "card 2"),
        (ENDING + '[Play "W"] S8 ^L SA SQ S2', "West's turn"),
    ],
)
def test_a_record_with_no_position(text, why):
    with pytest.raises(b.BridgeError, match=why):
        record_position(one(text))


def stood(record):
    return [(each.index, str(each.seat), each.law) for each in as_played(record).irregularities]


@pytest.mark.parametrize("stated", ["", '[Contract "2H"]'])
def test_as_played_goes_through_every_mark(stated):
    calls = '[Auction "N"] 1S ^I 1C ^S 2H AP'
    play = '[Play "N"] SA S8 S5 S2 D2 D5 ^L DA D8 ^R H2 D6 DK D9 *'
    [record] = read_records(pbn, BOARD + stated + calls + play)
    assert record.cards == cards("SA S8 S5 S2 DA D8 D2 D5 DK D9 H2 D6")
    assert stood(record) == [(1, "E", 18), (2, "W", 17), (4, "S", 44), (10, "N", 61)]
    assert (str(as_played(record).contract), as_played(record).turn) == ("2H by W", N)


@pytest.mark.parametrize(
    ("hands", "mark", "revokes"),
    [
        ("", "^R ", [(1, "S", 61)]),
        ('[Deal "S:765.T98.AKQJ.T98 - - -"]', "", [(1, "S", 61)]),
        ("", "", []),
    ],
)
def test_as_played_keeps_a_revoke_without_the_whole_deal(hands, mark, revokes):
    record = one(f'[Dealer "N"]{hands}[Auction "N"] 4S AP [Play "E"] D5 {mark}S5 D8 D2 *')
    assert stood(record) == revokes


def test_as_played_finds_a_revoke_that_nobody_marked():
    record = one(f"md|3{HANDS}|mb|4Sppp|pc|D5S5D8D2S6S2SAS8|")
    assert (stood(record), as_played(record).tricks_won(b.Side.NS)) == ([(1, "S", 61)], 2)


@pytest.mark.parametrize("calls", ['"E"] 1C AP', '"N"] ^S 1C AP', '"W"] - ^S 1C AP'])
def test_an_opening_call_out_of_turn(calls):
    [record] = read_records(pbn, f"{BOARD}[Auction {calls}")
    assert (stood(record), str(as_played(record).contract)) == ([(0, "E", 17)], "1C by E")
    with pytest.raises(b.IllegalCallError, match="North's turn"):
        replay(record)


def test_declarer_and_dummy_may_change_places():
    [record] = read_records(pbn, BID + '[Declarer "^S"][Contract "4S"][Play "W"] CA C2 C5 C8 *')
    assert (str(as_played(record).contract), stood(record)) == ("4S by S", [(0, "W", 44)])
    assert record_position(record).turn is W
    with pytest.raises(b.IllegalPlayError, match="CA by West: it is East's turn"):
        replay(record)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("md|0|mb|p|", "no dealer"),
        (BOARD + STATED + REVOKE, "not the whole auction"),
        (BOARD + '[Auction "N"] X', "no bid to double"),
        (BID + '[Play "E"] DA', "does not hold"),
    ],
)
def test_what_cannot_have_stood(text, why):
    with pytest.raises(b.BridgeError, match=why):
        as_played(one(text))
