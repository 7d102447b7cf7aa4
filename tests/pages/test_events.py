import pytest

from bridgecore._pages.events import matches_page, score_card_page, session_page, travellers_page
from bridgecore.events import (
    MatchBoard,
    Session,
    TeamsMatch,
    TravellerLine,
    rank_pairs,
    score_cards,
    score_match,
    travellers,
)
from tests.pages.reading import of_class, parsed, rows, text

ODD = '<i id="x">'
LINES = [
    TravellerLine(1, "1", "3", 420, contract="4S by N ="),
    TravellerLine(1, "2", ODD, -50, contract="4S by N -1"),
    TravellerLine(7, "1", ODD, -600, contract="3NT by E ="),
    TravellerLine(7, "2", "3", -600, contract="3NT by E ="),
]
RANKING = rank_pairs(Session(LINES, names={"1": "Ann & Bob", "3": "Cy & Di"}))


@pytest.fixture(scope="module")
def session():
    return parsed(session_page("Tuesday", RANKING, ["line 9: skipped"]))


def target(page, link):
    [found] = page.findall(f".//*[@id='{link.get('href').removeprefix('#')}']")
    return found


def test_the_ranking_links_to_every_card_and_every_traveller(session):
    [ranking] = of_class(session, "ranking")
    assert {text(each): text(target(session, each)[0]) for each in ranking.iter("a")} == {
        "1": "Pair 1, Ann & Bob: place 1, with 75.00%",
        "Ann & Bob": "Pair 1, Ann & Bob: place 1, with 75.00%",
        "2": "Pair 2: place 2, with 25.00%",
        ODD: f"Pair {ODD}: place 1, with 75.00%",
        "3": "Pair 3, Cy & Di: place 2, with 25.00%",
        "Cy & Di": "Pair 3, Cy & Di: place 2, with 25.00%",
    }
    boards = [text(target(session, each)[0]) for each in session.find(".//nav")]
    assert boards == ["Board 1", "Board 7"]


def test_every_link_leads_to_what_it_names(session):
    for link in session.iter("a"):
        assert text(link) in text(target(session, link)[0])


def test_a_traveller_and_a_card(session):
    assert rows(session.find(".//*[@id='board-1']"))[1:] == [
        ["1", "3", "4♠ N =", "420", "", "2.00", "0.00"],
        ["2", ODD, "4♠ N -1", "", "50", "0.00", "2.00"],
    ]
    assert rows(session.find(".//*[@id='pair-1']")) == [
        ["Board", "Sat", "Against", "Contract", "Score", "MP", "%"],
        ["1", "NS", "3 Cy & Di", "4♠ N =", "420", "2.00", "100.00"],
        ["7", "NS", ODD, "3NT E =", "-600", "1.00", "50.00"],
    ]


def test_a_card_names_the_opponents_once_a_round():
    lines = [TravellerLine(board, ns, ew, 50) for board in (1, 2) for ns, ew in ("13", "24")]
    card = score_cards(rank_pairs(Session(lines, names={"3": "Cy & Di"})))[0]
    assert [row[2] for row in rows(parsed(score_card_page("", card, [])))[1:]] == ["3 Cy & Di", "3"]


def test_the_remarks_are_on_the_page(session):
    assert list(map(text, session.iter("li"))) == ["line 9: skipped"]


def test_part_of_a_session_has_no_links_to_the_rest():
    boards = parsed(travellers_page("", travellers(RANKING), []))
    card = parsed(score_card_page("", score_cards(RANKING)[0], []))
    assert [len(list(each.iter("article"))) for each in (boards, card)] == [2, 1]
    assert not [*boards.iter("a"), *card.iter("a")]


def test_a_match():
    match = TeamsMatch([MatchBoard(1, 420, -50)], home="Owls", visitors=ODD)
    page = parsed(matches_page("Cup", [score_match(match)], []))
    assert text(page.find(".//h3")) == f"Owls v {ODD}"
    assert rows(page)[1:3] == [["1", "420", "-50", "10", ""], ["IMPs", "", "", "10", "0"]]
