"""The values that teachers put in their files, beyond a plain record of a table."""

from functools import partial

import attrs
import pytest

import bridgecore as b
from bridgecore import lin
from bridgecore.records import Record, audit
from tests.helpers import DEAL, N, W, again, auction, cards, read_record, read_records
from tests.records.samples import HANDS

one = partial(read_record, lin)
SOUTH, WEST, NORTH, _ = HANDS.split(",")
MD = f"md|3{HANDS}|"


@pytest.mark.parametrize(
    ("text", "calls", "alerts", "notes"),
    [
        ("mb|1C!|an|a|mb|p1H!|an|b|ub|2|mb|dr|an|c|", "1C X XX", (0,), ((0, "a"), (2, "c"))),
        ("mb|1Cp|UB|9|mb|1n!pass2c!|", "1NT P 2C", (0, 2), ()),
        ("mb|1C|ub|0|ub||mb|1Dxxx|ub|2|", "1C 1D", (), ()),
        ("mb|1C 9Z|ub|1|mb|--1D\n1NT?|an|ask|", "1D 1NT", (), ((1, "ask"),)),
        ("m\r\nb|1C|mb\n|1D|", "1C 1D", (), ()),
    ],
)
def test_calls(text, calls, alerts, notes):
    record = one(MD + text)
    assert (record.calls, record.alerts, record.notes) == (auction(calls).calls, alerts, notes)


@pytest.mark.parametrize(
    ("text", "played"),
    [
        ("pc|HA|pc|H8|pc|H5|pc|H2|pg||pc|HK|up|3|pc|h7|", "HA H8 H7"),
        ("pc|dddd|pc|c10cc|", "D5 DJ D8 D2 CT CJ C2"),
        ("pc|hah|up|1|pc|h10|pc|hx|", "HA HT H5"),
    ],
)
def test_cards(text, played):
    record = one(f"{MD}mb|1Sppp|{text}")
    assert (record.cards, audit(record)) == (cards(played), ())


@pytest.mark.parametrize("text", ["mb|1Sppp|pc|h|", "ub|x|", "mb|1Sq|"])
def test_what_still_means_nothing(text):
    [record] = lin.loads(f"md|3{SOUTH},0,0,0|{text}")
    assert [finding.kind.name for finding in audit(record)] == ["UNREADABLE"]


def test_chat_among_moves_taken_back_keeps_its_order():
    text = lin.dumps([one(MD + "mb|1Sp2S|nt|wrong|ub|2|nt|again|mb|d|")])
    assert "mb|1S|nt|wrong|nt|again|mb|d|" in text


def test_bookmarks_are_no_boards_or_rooms():
    first, second = read_records(lin, "qx|conclusion|md|1|qx|12|mb|p|qx|opening|md|2|")
    assert (first.calls, first.board, first.tags, second.dealer) == ((b.PASS,), None, (), W)


def test_a_lesson_may_show_more_hands_as_it_goes():
    record = one(f"qx|o1|md|3{SOUTH},0,0,0|mb|1Sppp|md|0,{WEST},{NORTH}|pc|h|")
    assert (record.dealer, record.deal, record.cards) == (N, DEAL, cards("HJ"))
    assert len(read_records(lin, f"qx|o1|{MD}{MD}md|3{WEST}|")) == 3


def test_small_cards_are_given_out_and_written_back_as_they_were():
    record = one("md|1SAxx,SKx,SQx,0|")
    assert (str(record.layout), "SAxx" in lin.dumps([record])) == ("N:Q2... - A43... K5...", True)


@pytest.mark.parametrize(
    ("heading", "board"),
    [
        ("Board 7: a squeeze", "7"),
        ("Round 2, board 7", "7"),
        ("Board 7a", "7a"),
        ("7 tricks", None),
    ],
)
def test_the_board_in_a_heading(heading, board):
    assert one(f"md|1|ah|{heading}|").board == board


def test_the_label_finds_the_result_and_the_heading_names_the_board():
    record = one("vg|,,I,1,2,,,,|rs|1SN=,,2SN=,|qx|o1|md|3|ah|Board 2|")
    assert (record.board, str(record.contract)) == ("2", "1S by N")


def test_a_pairs_file_names_the_players_of_each_board():
    records = read_records(lin, "vg|,,P,5,6,,,,|pw|a,b,c,d,e%PIPE%f,,,h|qx|o6|md|1|qx|o5|md|1|")
    assert [(r.tag("South"), r.tag("East")) for r in records] == [("e|f", "h"), ("a", "d")]


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("md|1|ah|Board 3 IMPs|", "3"),
        ("md|1|ah|Board: 3|", "3"),
        ("md|1|ah|Board No. 3 of 8|", "3"),
        ("qx|o1|md|1|ah|Board 3 bis|", "3"),
        ("md|1|ah|Board 3|mb|1S|ah|The answer|mb|p|", "3"),
        ("ah|Board 3|ah||md|1|", "3"),
        ("md|1|ah|Board 3|mb|1S|ah|Board 4|mb|p|", "4"),
        # As release 0.1.0 wrote names: alone, and among other boards.
        ("pn|,,,|st||md|1|rh||ah|Board 3 bis|", "3 bis"),
        ("pn|,,,|st||md|1|rh||ah|Board 12 B|", "12 B"),
        ("qx|o|pn|,,,|st||md|1|rh||ah|Board 3 (replay)|", "3 (replay)"),
    ],
)
def test_the_board_among_headings_and_labels(text, board):
    assert one(text).board == board


@pytest.mark.parametrize("name", ["3a", "3 bis", "12.1", "A7", "#3", "3 (replay)", "2 of board 5"])
@pytest.mark.parametrize("count", [1, 2])
def test_a_boards_name_comes_back_whole(name, count):
    records = [Record(board=name)] * count
    assert again(lin, records) == records


def test_three_xs_are_a_double_and_a_redouble():
    assert one(MD + "mb|1Sxxxp|").calls == auction("1S X XX P").calls


def test_an_alert_that_was_read_goes_with_its_call():
    record = one(MD + "mb|1C!p1D!p1H!|")
    changed = attrs.evolve(attrs.evolve(record, board="2"), calls=auction("1C P 1S P").calls)
    assert changed.alerts == (0,)
    assert again(lin, [changed]) == [changed]
    natural = auction("1S").calls
    assert attrs.evolve(changed, calls=natural).alerts == ()
    assert attrs.evolve(changed, calls=natural, alerts=(0,)).alerts == (0,)


def test_a_bookmark_that_starts_with_c_is_no_closed_room():
    assert one("qx|o1|md|1|qx|c or d?|mb|1C|").tags == ()
