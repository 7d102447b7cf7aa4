from functools import partial
from urllib.parse import quote, quote_plus

import pytest

import bridgecore as b
from bridgecore import Vulnerability, lin
from bridgecore.lin._reader import matches_in
from bridgecore.records import FindingKind, audit, record_outcome
from tests.helpers import DEAL, SUIT_EACH, E, N, S, W, auction, cards, read_record, read_records

THREE_HANDS = "S765HT98DAKQJCT98,S432H765DT98CAKQJ,SAKQJH432D432C432"
MD = f"md|3{THREE_HANDS},ST98HAKQJD765C765|"
BOARD = (
    f"pn|Sue,Wes,Ned,Eve|st||{MD}rh||ah|Board 7|sv|b|mb|1S!|an|5+ !S |mb|d|mb|r|mb|p|mb|p|mb|p|"
    "pg||pc|D5|pc|DA|pc|D8|pc|D2|pg||pc|C8|mc|9|"
)

read = partial(read_records, lin)
one = partial(read_record, lin)


def test_a_single_board():
    record = one(BOARD)
    assert (record.board, record.dealer, record.vulnerability) == ("7", N, Vulnerability.BOTH)
    assert (record.deal, record.calls) == (DEAL, auction("1S X XX AP").calls)
    assert (record.cards, record.notes) == (cards("D5 DA D8 D2 C8"), ((0, "5+ !S"),))
    assert dict(record.tags) == {"South": "Sue", "West": "Wes", "North": "Ned", "East": "Eve"}
    assert (record.contract, str(record_outcome(record))) == (None, "1SXX by N +2")
    assert audit(record) == ()


@pytest.mark.parametrize(
    "text",
    [
        BOARD.replace("|mb", "|\r\nmb").replace("|pc", "|\rpc"),
        BOARD.replace("|mb", "|MB").replace("|pc|D", "|PC|d").replace("|d|", "|X|"),
        BOARD.replace("sv|b|", "") + "sv|B|",
        BOARD.replace("sv|b|", "sv|b||"),
        BOARD.replace("pg||pc|C8", "pg|pc|C8"),
        BOARD.replace("DAKQJCT98", "DJQKAc8910"),
        BOARD.replace(MD, f"md|3{THREE_HANDS}|"),
        BOARD.replace(MD, f"md|3{THREE_HANDS},|"),
        "\ufeffMy best hand\nah|Board 7|" + BOARD.replace("ah|Board 7|", ""),
        "https://example.org/handviewer.html?bbo=y&lin=" + quote_plus(BOARD) + "&v=2",
        "http://example.org/h?lin=" + quote(BOARD).replace("%7C", "|", 9),
        quote_plus(BOARD),
    ],
)
def test_the_same_board_as_real_files_give_it(text):
    assert one(text) == one(BOARD)


def test_dealers_voids_and_missing_deals():
    assert [one(f"md|{digit}|").dealer for digit in "01234"] == [None, S, W, N, E]
    assert one("md|1DAKQJT98765432,SHDCAKQJT98765432,SAKQJT98765432HDC|").deal == SUIT_EACH
    for text in ("md||", "md|3SHDC,SHDC,SHDC,SHDC|", "md|3S765HT98DAKQJCT98,,,|"):
        assert (one(text).deal, audit(one(text))) == (None, ())
    assert [str(one(f"md||sv|{letter}|").vulnerability) for letter in "o0neb"] == [
        *("None", "None", "NS", "EW", "Both")
    ]


def test_a_match():
    opened, closed, outside, thrown_in = read(
        "vg|Cup, final,Set 2,I,7,8,Ours, too,12,Theirs,0|\nrs|1SN+1,4SWx-2,,P|\n"
        "pn|a,b,c,d,e,f,g,h|pg||\n"
        f"qx|o7,BOARD 7|{MD}mb|1S|mb|p|mb|p|mb|p|\nqx|c7|{MD}mc|7|\nqx|o6|{MD}\nqx|c8|md||"
    )
    assert dict(opened.tags) == {
        "South": "a",
        "West": "b",
        "North": "c",
        "East": "d",
        "Room": "Open",
        "Event": "Cup  final",
        "Stage": "Set 2",
        "HomeTeam": "Ours  too",
        "VisitTeam": "Theirs",
    }
    assert (opened.board, str(record_outcome(opened)), opened.line) == ("7", "1S by N +1", 4)
    assert (closed.tag("South"), closed.tag("Room")) == ("e", "Closed")
    assert (str(closed.contract), closed.tricks_taken) == ("4SX by W", 8)
    assert [finding.kind for finding in audit(closed)] == [FindingKind.WRONG_TRICKS]
    assert (outside.contract, thrown_in.contract) == (None, b.PASSED_OUT)


@pytest.mark.parametrize(
    "board",
    [
        "pn|{0},,,|ah|Board {0}|sv|{1}|md|3|",
        "pn|{0},,,|md|3|ah|Board {0}|sv|{1}|",
        "md|3|pn|{0},,,|ah|Board {0}|mb|p|sv|{1}|",
        "pn|{0},,,|qx|o{0}|md|3|sv|{1}|",
        "qx|o{0}|pn|{0},,,|md|3|sv|{1}|mb|p|",
    ],
)
def test_headings_go_with_their_own_board(board):
    records = read("".join(board.format(*each) for each in ("1n", "2e", "3b")))
    assert [(r.board, r.tag("South"), str(r.vulnerability), r.tag("Room")) for r in records] == [
        ("1", "1", "NS", None),
        ("2", "2", "EW", None),
        ("3", "3", "Both", None),
    ]


def test_a_comma_inside_a_name_leaves_the_names_unknown_but_kept():
    record = one("pn|Smith, A,b,c,d|md|3|")
    assert (record.tags, "pn|Smith, A,b,c,d|" in lin.dumps([record])) == ((), True)


def test_chat_and_unknown_keys_stay_where_they_were():
    middle = "mb|1S|nt|one\x85line\nmore ?lin=x|zz|1|mb|p|"
    record = one(f"{MD}{middle}")
    assert (len(record.calls), middle in lin.dumps([record])) == (2, True)


def test_a_header_alone_has_no_records():
    assert read("vg|Cup,,I,1,2,a,0,b,0|rs|,,,|pn|,,,,,,,|pg||") == []


@pytest.mark.parametrize(
    "text", ["", "<html>Not found | go|</html>", "http://x/h?myhand=1", "http://x/h?linurl=y"]
)
def test_text_with_no_lin_in_it(text):
    with pytest.raises(b.ParseError, match="not LIN"):
        lin.loads(text)


@pytest.mark.parametrize(
    "header",
    [
        "vg|Cup,I,1,1,Us,0,Them,0|rs|2SN=,|qx|o1|",
        "vg|Cup,,I,1,1,Us,0,Them,0,|qx|o1|rs|2SN=,|",
        "rs|2SN=,|vg|Cup,,I,1,1,Us,0,Them,0|qx|o1|",
    ],
)
def test_headers_out_of_shape(header):
    record = one(header + MD)
    assert dict(record.tags) == {
        "Event": "Cup",
        "HomeTeam": "Us",
        "VisitTeam": "Them",
        "Room": "Open",
    }
    assert str(record_outcome(record)) == "2S by N ="


def test_rooms_and_their_names_without_a_header():
    records = read("pn|a,b,c,d,e,f,g,h|qx|o1|nt|hi avg|QX|C1|")
    assert [(r.tag("Room"), r.tag("South")) for r in records] == [("Open", "a"), ("Closed", "e")]
    assert one("pn|Smith, J,Jones, K,Lee, A,Wu, B|md|3|").tags == ()


def test_headings_after_a_board_start_the_next():
    first, second = read(
        "vg|,,I,1,2,,,,|pn|a,,,,,,,|qx|o1|md|3|sv|o|pn|w,x,y,z|sv|b|qx|o2|md|4|mb|p|"
    )
    assert (first.tag("South"), str(first.vulnerability)) == ("a", "None")
    assert (second.tag("South"), str(second.vulnerability)) == ("w", "Both")
    [spare] = lin.loads("ah|Board 1|md|3|mb|p|mb|p|mb|p|mb|p|ah|Board 2|")
    assert [finding.kind for finding in audit(spare)] == [FindingKind.UNREADABLE]
    assert one("qx|o1|md|3|ah|Final|").board == "1"


def test_a_match_has_its_whole_list_of_results():
    empty, played = matches_in(
        "md|1|\nvg|A,,I,1,1,a,3,b,0|\nrs|1SN=,P|\nvg|B,,I,3,4,c,0,d,0|rs|,2SN=,3SN=,|qx|c3|qx|o9|"
    )
    assert (empty.records, empty.header.home_carry_over, empty.header.results_line) == ((), "3", 3)
    assert list(empty.tables()) == [(1, False, "1SN=", None), (1, True, "P", None)]
    assert list(played.tables()) == [
        (3, True, "2SN=", played.records[0]),
        (4, False, "3SN=", None),
        (9, False, "", played.records[1]),
    ]
