import attrs

from bridgecore import Layout, Vulnerability
from bridgecore._pages.hand_records import hand_records_page
from bridgecore.analysis import Makeable
from bridgecore.records import Record
from tests.helpers import DEAL, E, auction
from tests.pages.reading import of_class, parsed, rows, text

BOARD = Record(board="2", dealer=E, vulnerability=Vulnerability.NS, deal=DEAL)


def shown(record):
    return parsed(hand_records_page("Boards", [record])).find(".//article")


def test_each_hand_is_at_its_seat_with_the_red_suits_in_red():
    [west] = of_class(shown(BOARD), "west", "hand")
    assert list(map(text, west)) == ["♠ 4 3 2", "♥ 7 6 5", "♦ 10 9 8", "♣ A K Q J"]
    assert [pip.text for pip in west.iter("span")] == ["♥", "♦"]


def test_the_compass_marks_the_dealer_and_who_is_vulnerable():
    board = shown(BOARD)
    assert list(map(text, of_class(board, "dealer"))) == ["E"]
    assert list(map(text, of_class(board, "vulnerable"))) == ["N", "S"]
    assert list(map(text, of_class(board, "conditions")[0])) == ["Dealer East", "NS vul."]


def test_only_known_hands_have_points():
    [points] = of_class(shown(Record(hands=Layout.parse("West: ♠AJ ♥K East: ♠Q"))), "points")
    assert {each.get("class"): each.text for each in points} == {"west": "8", "east": "2"}


def test_what_makes_and_par_are_shown_where_they_are_known():
    assert not of_class(shown(BOARD), "makeable") + of_class(shown(BOARD), "par")
    makeable = Makeable.parse("NS: C6 D8 H10 S4 NT9; E: C7 D3 H2 S9 NT3; W: C7 D3 H2 S8 NT3")
    board = shown(attrs.evolve(BOARD, makeable=makeable))
    assert [" ".join(row) for row in rows(of_class(board, "makeable")[0])] == [
        *(" ♣ ♦ ♥ ♠ NT", "N 6 8 10 4 9", "S 6 8 10 4 9", "E 7 3 2 9 3", "W 7 3 2 8 3")
    ]
    assert text(of_class(board, "par")[0]) == "Par NS 100: 4♠X by E -1"


def test_an_auction_stands_under_the_hands():
    board = shown(attrs.evolve(BOARD, calls=auction("1H AP").calls))
    assert rows(board)[1:] == [
        ["", "", "1♥", "Pass"],
        ["Pass", "Pass", "", ""],
        ["Contract", "1♥ by East"],
    ]
