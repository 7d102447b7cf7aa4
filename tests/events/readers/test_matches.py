from decimal import Decimal, Inexact, localcontext

import pytest

import bridgecore as b
from bridgecore.events import (
    Artificial,
    MatchBoard,
    RemarkKind,
    TeamsMatch,
    parse_matches,
    score_match,
)
from tests.events.samples import pbn_board, usebio

# On board 2 North-South are vulnerable, and on board 3 East-West.
BOARDS = [MatchBoard(1, 420, -50), MatchBoard(2, 0, 620), MatchBoard(3, -600, None)]
MATCH = TeamsMatch(BOARDS, home="Owls", visitors="Larks")
LIN = "vg|Cup,Final,I,1,3,Owls,0,Larks,0|\nrs|4SN=,4SN-1,PASS,4HS=,3NE=,|\n"
SHEET = """Home,Visitors,Board,Room,Contract,Score
Owls,Larks,1,Open,4S N =,
,,2,Open,Pass,
,,3,o,3NT E =,-600
,,1,closed room,,-50
,,2,C,4H S =,620
,,3,Closed,,NP
,,4
"""


def leniently(text):
    """Return the matches, and the messages of the doubts that stop them being read by default."""
    with pytest.raises(b.ParseError, match="doubtful"):
        parse_matches(text)
    matches = parse_matches(text, lenient=True)
    remarks = [remark for match in matches for remark in match.remarks]
    return matches, [each.message for each in remarks if each.kind is RemarkKind.DOUBTFUL]


def game(board, room, result="", **more):
    named = dict(zip(("Contract", "Declarer", "Result"), result.split(), strict=False))
    tags = {"Board": board, "Room": room, **named, **more}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + "\n"


PBN = "".join(
    [
        game(1, "Open", "4S N 10", Event="Cup", HomeTeam="Owls", VisitTeam="Larks"),
        game(1, "Closed", Score="EW 50"),
        game(2, "Closed", "4H S 10", Event="Cup"),
        game(2, "Open", "Pass"),
        game(3, "Open", "3NT E 9", Score="600"),
    ]
)


def test_no_figure_depends_on_the_callers_context():
    def figures():
        [match] = parse_matches(LIN.replace("Owls,0", "Owls,112.5"))
        return score_match(match).victory_points, str(b.diagram(score_match(match)))

    with localcontext(prec=1, traps=[Inexact]):
        narrow = figures()
    assert narrow == figures()
    assert "122.5" in narrow[1]


@pytest.mark.parametrize("text", [LIN, PBN])
def test_a_long_name_is_cut_where_it_is_drawn(text):
    [match] = parse_matches(text.replace("Owls", "O" * 100_000))
    assert max(map(len, str(b.diagram(score_match(match))).splitlines())) < 120


@pytest.mark.parametrize(
    "text", [LIN.replace("I,1,", "I,{},"), game("{}", "Open", "Pass"), "Board,Open,Closed\n{},0,0"]
)
def test_a_board_number_of_5000_digits_is_refused(text):
    with pytest.raises(b.BridgeError):
        parse_matches(text.format("9" * 5000))


@pytest.mark.parametrize("text", [LIN, PBN, SHEET, SHEET.replace(",", "|")])
def test_a_match_is_the_same_from_each_format(text):
    assert parse_matches(text) == (MATCH,)


@pytest.mark.parametrize("text", [LIN, PBN])
def test_a_programs_board_with_one_room_is_skipped(text):
    [remark] = parse_matches(text)[0].remarks
    assert remark.kind is RemarkKind.SKIPPED
    assert remark.message == "board 3 is left out: it has no result in the closed room"


def test_lin_takes_the_records_vulnerability_and_the_headers_carry_over():
    text = LIN.replace("Owls,0,Larks,0", "Owls,12.5,Larks,-3") + "qx|o1|sv|b|mb|p|"
    [match], [doubt] = leniently(text)
    assert "the rooms disagree on who is vulnerable" in doubt
    assert (match.boards[0], match.carry_over) == (MatchBoard(1, 620, -50), (Decimal("12.5"), -3))
    [match], [doubt] = leniently(LIN.replace("Owls,0,Larks,0", "Owls,,Larks,ten"))
    assert (match, "'ten' is not a number" in doubt) == (MATCH, True)


def test_a_table_that_lins_list_lacks_is_a_doubt():
    [match], [doubt] = leniently(LIN + "qx|c3|md|1|mb|p|mb|p|mb|p|mb|p|")
    assert match == MATCH
    assert "lacks the closed room's" in doubt


def test_each_lin_header_is_a_match_with_its_own_remarks():
    (first, second), doubts = leniently(LIN + LIN.replace("4SN-1", "4SN").replace("4HS=", "9HS="))
    assert (first, len(doubts)) == (MATCH, 2)
    assert score_match(second).swings == (None, None, None)
    assert [each.line for each in first.remarks] == [2]
    assert [each.line for each in second.remarks] == [4, 4, 4]


@pytest.mark.parametrize(
    "start", [game(1, "Open"), game(4, "Open", Event="Plate"), game(4, "Open", HomeTeam="Wrens")]
)
def test_where_a_pbn_match_ends(start):
    first, second = parse_matches(PBN + start)
    assert (first, len(second.boards)) == (MATCH, 1)


@pytest.mark.parametrize(
    ("more", "why"),
    [
        (game(4, "", "4S N 10"), "board 4 has no Room"),
        (game(4, "", "4S N 10", Event="Plate"), "board 4 has no Room"),
        (game(3, "Closed", "4S N"), "only part of its result"),
    ],
)
def test_a_game_that_is_left_out_is_a_doubt(more, why):
    [match], [doubt] = leniently(PBN + more)
    assert match == MATCH
    assert why in doubt


def test_in_pbn_the_contract_counts_and_on_a_sheet_the_score():
    [from_pbn] = parse_matches(PBN.replace('"600"', '"630"'))
    [from_sheet], [doubt] = leniently(SHEET.replace("-600", "-630"))
    assert (from_pbn.boards[2].open_room, from_sheet.boards[2].open_room) == (-600, -630)
    assert "its Score is NS -630" in from_pbn.remarks[0].message
    assert "NS -630 is written" in doubt


def test_rooms_that_are_all_called_open_are_a_doubt():
    (_, _), [doubt] = leniently(game(1, "Open", "Pass") * 2)
    assert "comes again in the open room" in doubt


def test_a_misspelt_team_does_not_start_a_match_in_silence():
    assert parse_matches(SHEET.replace(",,3,Closed", "OWLS,ｌarks,3,Closed")) == (MATCH,)
    (_, second), _ = leniently(SHEET.replace(",,3,Closed", "Owl,,3,Closed"))
    assert [(each.line, each.kind) for each in second.remarks] == [(7, RemarkKind.DOUBTFUL)]


def test_teams_in_each_others_seats_are_a_doubt():
    text = "Home,Visitors,Board,Room,NS,EW,Score\nOwls,Larks,1,open,{},420\n,,1,closed,{},-50"
    for seats in (("Owls,Larks", "Larks,Owls"), ("1,14", "14,1")):
        [match] = parse_matches(text.format(*seats), strict=True)
        assert match.boards == (BOARDS[0],)
    _, doubts = leniently(text.format("Larks,Owls", "Owls,Larks"))
    assert doubts == [
        "'Larks' sit NS in the open room, but are scored as EW",
        "'Owls' sit NS in the closed room, but are scored as EW",
    ]


def test_board_a_match_in_pbn_is_a_doubt():
    _, [doubt] = leniently("".join(game(1, room, "Pass", Scoring="BAM") for room in "OC"))
    assert "board-a-match" in doubt


def test_a_sheet_of_several_matches():
    text = "Match,Board,Room,NS,EW\n1,1,open,420,\n2,1,open,,50\n1,1,closed,,50\n2,1,closed,A+,"
    first, second = parse_matches(text, strict=True)
    assert first.boards == (BOARDS[0],)
    assert second.boards == (MatchBoard(1, -50, Artificial(60, 40)),)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (LIN.replace(",I,", ",P,"), "a pairs session"),
        (LIN.replace(",I,", ",B,"), "board-a-match"),
        ("qx|o1|mb|p|", "no match header"),
        (pbn_board(1, "1 2 50 -"), "a pairs session"),
        (pbn_board(1, "1 50", columns="PlayerId_North;Score_NS"), "an individual"),
        ('[Board "1"]', "no game has a Board and a Room"),
        (usebio(""), "a pairs session"),
        (usebio("", "TEAMS"), "not from USEBIO"),
        ("Board,NS,EW,Score\n1,1,2,420", "a pairs session"),
        ("Board,Room,Score", "no result"),
        (
            SHEET + ",,1,open,,50",
            "line 9: board 1 is played twice in the open room, first on line 2",
        ),
        *(
            (SHEET + line, "a teams sheet takes no fine or carry-over. Remove it")
            for line in ("Carry-over: Owls 12", "Fine: Owls 3 IMPs", "Fine: Owls 10%")
        ),
        (SHEET + ",,4,lounge,,50", "line 9: the room must be open or closed"),
    ],
)
def test_what_is_refused(text, why):
    with pytest.raises(b.ParseError, match=why):
        parse_matches(text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Board,Open NS,Closed NS\n1,620,420", "no contract scores that (vulnerable: None)"),
        ("Board,Our score,Teammates\n1,620,50", "no contract scores that"),
        ("Board,Open NS,Closed NS\n1,A+,A+", "its two averages disagree"),
        ("Board,Open NS,Closed NS,IMPs\n1,420,-50,10\nTotal,,,11", "total, which is 10 to 0"),
        ("Board,Open NS,Closed NS,Home,Away\n1,420,-50,,10", "IMPs to the other team"),
        ("Board,Our score,Other table\n1,420,50", "taken for the teammates' score"),
        ("Board,Our contract,Our score,Teammates\n1,4S N =,,50", "does not say who sat where"),
    ],
)
def test_what_is_doubted_on_a_card(text, why):
    _, [doubt] = leniently(text)
    assert why in doubt


@pytest.mark.parametrize(
    ("text", "swing"),
    [
        ("Board,Open NS,Closed NS\n1,A+,A-", 3),
        ("Board,Our score,Teammates\n2,420,-170", 6),  # They sat East-West.
        ("Board,Open NS,Closed NS,Home,Away\n1,420,-50,10,", 10),
        ("Board,Our contract,Our score,Teammates\n1,4S E =,420,50", 10),
    ],
)
def test_what_a_card_may_say_twice(text, swing):
    [match] = parse_matches(text, strict=True)
    assert score_match(match).swings == (swing,)
