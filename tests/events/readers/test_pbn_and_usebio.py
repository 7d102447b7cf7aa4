"""Sessions from PBN and USEBIO."""

import pytest

import bridgecore as b
from bridgecore.events import (
    Artificial,
    Method,
    RemarkKind,
    parse_session,
    rank_pairs,
    read_session,
)
from tests.events.samples import (
    as_pbn,
    as_sheet,
    as_usebio,
    pbn_board,
    random_session,
    tags,
    usebio,
    usebio_board,
    usebio_line,
)

FULL = r"PairId_NS\2R;PairId_EW\2R;Contract;Declarer;Result;Score_NS;Score_EW"
BOARD = usebio_board(1, usebio_line(1, 2, 420), usebio_line(3, 4, "A6050"))


def scores(text):
    return [line.score_ns for line in parse_session(text, strict=True).lines]


@pytest.mark.parametrize("written", [as_sheet, as_pbn, as_usebio])
def test_a_session_gives_the_same_ranking_from_each_format(written):
    for seed in range(15):
        session = random_session(seed)
        read = parse_session(written(session), strict=True)
        assert read == session
        assert rank_pairs(read) == rank_pairs(session)


def test_the_rows_of_a_score_table():
    rows = [
        '1 2 4S N 10 "620" -',
        "3 4 3N E 9 - 400",
        "5 6 Pass - - - -",
        '7 8 - - - "A-" "A+"',
        '9 - - - - "Bye" "Bye"',
        "11 12 4S N 9 ^620 -",
        "13 14 2HX W 7 ? ?",
    ]
    text = pbn_board(1, *rows, columns=FULL, tags='[Vulnerable "NS"]\n')
    assert scores(text) == [620, -400, 0, Artificial(40, 60), 620, 100]


def test_a_score_that_does_not_fit_in_either_format():
    played = {"CONTRACT": "4S", "PLAYED_BY": "N", "TRICKS": 10}
    for text in (
        "\n\n" + pbn_board(2, "1 2 4S N 10 420 -", columns=FULL),
        usebio(usebio_board(2, usebio_line(1, 2, 420, **played))),
    ):
        session = parse_session(text)
        [remark] = session.remarks
        assert (session.lines[0].score_ns, remark.line, remark.kind) == (
            420,
            3,
            RemarkKind.SKIPPED,
        )
        assert "scores NS 620" in remark.message
        with pytest.raises(b.ParseError, match="line 3: skipped"):
            parse_session(text, strict=True)


@pytest.mark.parametrize(
    ("scoring", "method", "remarks"),
    [
        ("MatchPoints;MP1", Method.MATCHPOINTS, 0),
        ("MP", Method.MATCHPOINTS, 0),
        ("", Method.MATCHPOINTS, 0),
        ("IMP;Butler-2;Mean", Method.BUTLER, 0),
        ("IMP;Cross", Method.CROSS_IMPS, 0),
        ("IMP;Cross1", Method.CROSS_IMPS, 0),
        ("MP;Ascherman", Method.MATCHPOINTS, 1),
        ("IMP;Butler;Bastille", Method.BUTLER, 1),
        ("IMP", Method.CROSS_IMPS, 1),
        ("Rubber", Method.MATCHPOINTS, 2),
    ],
)
def test_pbns_scoring(scoring, method, remarks):
    boards = (pbn_board(n, "1 2 50 -", tags=f'[Scoring "{scoring}"]\n') for n in (1, 2))
    session = parse_session("".join(boards), lenient=True)
    assert (session.method, len(session.remarks)) == (method, remarks)


def test_pbns_sections_and_names():
    totals = '[TotalScoreTable "Section;PairId;Direction;Names"]\nB 1 "E-W" "Cy - Di"\n'
    columns = "Section;PairId_NS;PairId_EW;Score_NS;Names_NS"
    text = pbn_board(1, 'A 1 1 50 "Ann - Ed"', "B 1 1 -50 -", columns=columns, tags=totals)
    assert dict(parse_session(text).names) == {"A1NS": "Ann - Ed", "B1EW": "Cy - Di"}
    [remark] = parse_session(text.replace(' "Cy - Di"', ""), lenient=True).remarks
    assert "names and places are not read" in remark.message


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (pbn_board(1, "1 2 50", columns="PlayerId_North;PlayerId_East;Score_NS"), "an individual"),
        (pbn_board(1, "1 2 50", columns="TeamId_Home;TeamId_Away;Score_NS"), "a teams event"),
        (pbn_board(1, "50 3", columns="Score_NS;Multiplicity"), "no pairs"),
        (pbn_board(1, "1 2 50 -", "1 3 50 -"), "pair '1' plays board 1 twice"),
        (pbn_board(1, "1 2 50"), "does not have its 4 cells"),
        (pbn_board(1, "1 2 fifty -"), "row '1 2 fifty -', 'FIFTY' is not a score"),
        (pbn_board("", "1 2 50 -"), "no board"),
        ('[Board "1"]\n[Room "Open"]', "a teams match"),
        ('[Board "1"]', "no ScoreTable"),
        (usebio(BOARD, "INDIVIDUAL"), "an individual"),
        (usebio(BOARD, "SWISS_TEAMS"), "a teams event"),
        (usebio(BOARD, "SWISS_PAIRS"), "'SWISS_PAIRS' is not one of MP_PAIRS"),
        (usebio(BOARD + BOARD), "plays board 1 twice"),
        (usebio(BOARD + "</EVENT><EVENT>"), "a second EVENT"),
        (usebio(usebio_line(1, 2, 50)), "no board"),
        (usebio(""), "no result"),
        pytest.param(pbn_board("9" * 5000, "1 2 50 -"), "too long|not a board", id="PBN's digits"),
        pytest.param(
            usebio(usebio_board("9" * 5000, usebio_line(1, 2, 50))), "too long", id="XML's"
        ),
        (usebio(BOARD)[:-5], "line 4: it is not well-formed"),
        ("<!DOCTYPE html><html/>", "not USEBIO"),
    ],
)
def test_what_is_refused(text, why):
    with pytest.raises(b.ParseError, match=why):
        parse_session(text)


@pytest.mark.parametrize(
    ("kind", "more", "method"),
    [
        ("MP_PAIRS", "", Method.MATCHPOINTS),
        ("PAIRS", "", Method.MATCHPOINTS),
        ("PAIRS", tags(BOARD_SCORING_METHOD="BUTLER"), Method.BUTLER),
        ("BUTLER_PAIRS", "", Method.BUTLER),
        ("CROSS_IMP", "", Method.CROSS_IMPS),
    ],
)
def test_usebios_kinds_of_event(kind, more, method):
    session = parse_session("\ufeff\n" + usebio(tags(WINNER_TYPE=1) + more + BOARD, kind))
    assert (session.method, session.winners) == (method, 1)


@pytest.mark.parametrize(
    ("kind", "more", "method", "remarks"),
    [
        ("PAIRS", tags(BOARD_SCORING_METHOD="MATCH_POINTS"), Method.MATCHPOINTS, 0),
        ("PAIRS", tags(BOARD_SCORING_METHOD="AGGREGATE"), Method.MATCHPOINTS, 1),
        ("PAIRS", tags(SCORING_METHOD="IMPS"), Method.CROSS_IMPS, 1),
        ("BUTLER_PAIRS", tags(BOARD_SCORING_METHOD="IMPS"), Method.BUTLER, 0),
        ("MP_PAIRS", tags(PAIR=tags(PAIR_NUMBER=1, ADJUSTMENT=-2)), Method.MATCHPOINTS, 1),
        ("MP_PAIRS", tags(PAIR=tags(PAIR_NUMBER=1, HANDICAP="0.00")), Method.MATCHPOINTS, 0),
    ],
)
def test_what_usebio_says_of_the_scoring_is_followed_or_doubted(kind, more, method, remarks):
    session = parse_session(usebio(more + BOARD, kind), lenient=True)
    assert (session.method, len(session.remarks)) == (method, remarks)


def test_usebios_sections_and_names():
    def section(letter, *names):
        players = "".join(tags(PLAYER=tags(PLAYER_NAME=name)) for name in names)
        pair = tags(PAIR=tags(PAIR_NUMBER=1, DIRECTION="EW") + players)
        board = usebio_board(1, usebio_line(1, 1, 50))
        return f'<SECTION SECTION_ID="{letter}">{pair}{board}</SECTION>'

    session = parse_session(usebio(section("A", "Zoë", "O&apos;Hara") + section("B", "Cy")))
    assert session.names == (("A1EW", "Zoë & O'Hara"), ("B1EW", "Cy"))


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("iso-8859-2", "Łoś"), ("koi8-r", "Юля"), ("iso-8859-1", "Ã©"), ("utf-16", "Zoë")],
)
def test_xml_is_read_in_the_encoding_that_it_declares(tmp_path, encoding, name):
    pair = tags(PAIR=tags(PAIR_NUMBER=1, PLAYER_NAME=name))
    text = usebio(pair + BOARD).replace("?>", f' encoding="{encoding}"?>')
    (tmp_path / "session.xml").write_bytes(text.encode(encoding))
    assert read_session(tmp_path / "session.xml").names == (("1", name),)


@pytest.mark.parametrize(
    ("place", "percentage", "kinds"),
    [
        (1, 100, []),
        (2, 99.8, [RemarkKind.SKIPPED]),
        (1, 90, [RemarkKind.SKIPPED]),
        (2, 99.7, [RemarkKind.DOUBTFUL]),
    ],
)
def test_a_published_place_is_a_doubt_if_the_percentage_differs_too(place, percentage, kinds):
    totals = f'[TotalScoreTable "PairId;Rank;TotalPercentage"]\n1 {place} {percentage}\n'
    session = parse_session(pbn_board(1, "1 2 420 -", "3 4 50 -", tags=totals), lenient=True)
    assert [remark.kind for remark in session.remarks] == kinds


@pytest.mark.parametrize(("places", "winners"), [((1, 3, 3, 1), 1), ((1, 2, 2, 1), 2)])
def test_the_published_places_say_how_many_lists_there_are(places, winners):
    rows = "".join(f"{pair} {place}\n" for pair, place in enumerate(places, 1))
    text = pbn_board(1, "1 2 420 -", "3 4 50 -", tags=f'[TotalScoreTable "PairId;Rank"]\n{rows}')
    assert parse_session(text, strict=True).winners == winners


def test_a_score_table_is_known_in_any_case():
    assert scores(pbn_board(1, "1 2 50 -").replace("ScoreTable", "SCORETABLE")) == [50]


def test_a_board_with_no_rows_between_two_that_have_some_is_a_doubt():
    text = pbn_board(1, "1 2 50 -") + '[Board "2"]\n\n' + pbn_board(3, "1 2 50 -")
    with pytest.raises(b.ParseError, match="board 2 has no results"):
        parse_session(text)


def test_a_long_name_is_cut():
    session = parse_session(usebio(tags(PAIR=tags(PAIR_NUMBER=1, PLAYER_NAME="A" * 9000)) + BOARD))
    assert session.names == (("1", "A" * 1000),)
    assert max(map(len, str(b.diagram(rank_pairs(session))).splitlines())) < 120


def test_a_lines_multiplicity_counts():
    columns = "PairId_NS;PairId_EW;Score_NS;Multiplicity"
    session = parse_session(pbn_board(1, "1 2 420 1", "3 4 50 3", columns=columns))
    assert rank_pairs(session).awards == ((6, 0), (2, 4))


def test_a_dtd_is_never_read(tmp_path):
    dtd = tmp_path / "usebio.dtd"
    dtd.write_text('<!ENTITY score "420">')
    doctype = f'<!DOCTYPE USEBIO SYSTEM "{dtd.as_uri()}"[]>'
    assert scores(usebio(BOARD, doctype=doctype)) == [420, Artificial(60, 50)]
    with pytest.raises(b.ParseError, match="the entity 'score' is not known"):
        parse_session(usebio(BOARD.replace("420", "&score;"), doctype=doctype))


@pytest.mark.parametrize(
    "declared",
    [
        '<!ENTITY a "420">',
        '<!ENTITY a SYSTEM "scores.txt">',
        '<!ENTITY % a "">',
        '<!ATTLIST BOARD BOARD_NUMBER CDATA "1">',
    ],
)
def test_a_documents_own_declarations_are_refused(declared):
    with pytest.raises(b.ParseError, match=r"line 1: XML that declares .* is refused"):
        parse_session(usebio(BOARD, doctype=f"<!DOCTYPE USEBIO [{declared}]>"))


def test_nesting_has_a_limit():
    with pytest.raises(b.ParseError, match="the limit is 100 elements"):
        parse_session(usebio("<A>" * 99 + "</A>" * 99))


def test_xml_that_declares_a_wrong_encoding_opens_once_the_right_one_is_named(tmp_path):
    pair = tags(PAIR=tags(PAIR_NUMBER=1, PLAYER_NAME="Zoë"))
    path = tmp_path / "session.xml"
    path.write_bytes(usebio(pair + BOARD).replace("?>", ' encoding="utf-8"?>').encode("cp1252"))
    with pytest.raises(b.ParseError, match="a wrong encoding, name the right one"):
        read_session(path)
    assert read_session(path, encoding="cp1252").names == (("1", "Zoë"),)


@pytest.mark.parametrize(
    ("tag", "first", "second", "why"),
    [
        ("Scoring", "MP", "Butler", "differs from the first board's"),
        ("Scoring", "Cross1", "Cross1", "is taken for Cross2"),
        ("Date", "2026.01.06", "2026.01.13", "the Date changes"),
    ],
)
def test_what_is_doubted_across_pbns_boards(tag, first, second, why):
    text = pbn_board(1, "1 2 50 -", "3 4 420 -", tags=f'[{tag} "{first}"]\n')
    with pytest.raises(b.ParseError, match=f"doubtful: .*{why}"):
        parse_session(text + pbn_board(2, "1 2 100 -", tags=f'[{tag} "{second}"]\n'))
