import openpyxl
import pytest

import bridgecore as b
from bridgecore.events import (
    Artificial,
    MatchBoard,
    RemarkKind,
    Session,
    TravellerLine,
    Weighted,
    parse_session,
    read_matches,
    read_session,
)

# On board 2 North-South are vulnerable.
CLEAN = """Board,NS,EW,Contract,By,Tricks,Score
1,1,2,4S,N,10,420
1,3,4,3NTX,E,7,300
2,1,2,6NT,S,12,1440
2,4,3,2H,W,9,-140
"""
LINES = [(1, "1", "2", 420), (1, "3", "4", 300), (2, "1", "2", 1440), (2, "4", "3", -140)]
SESSION = Session([TravellerLine(*line) for line in LINES])
SKIPPED, DOUBTFUL = RemarkKind.SKIPPED, RemarkKind.DOUBTFUL


def sheet(header, *rows):
    """Return the four lines with these columns after the pairs."""
    lines = (f"{n},{ns},{ew},{row}" for (n, ns, ew, _), row in zip(LINES, rows, strict=True))
    return "\n".join([f"Board,NS,EW,{header}", *lines])


def remarks(text, **more):
    session = parse_session(text, **more or {"lenient": True})
    return [(each.line, each.column, each.kind) for each in session.remarks]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.lower(),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        *(CLEAN.replace(",", separator) for separator in (";", "\t", " | ", ", ")),
        "\n".join('"' + line.replace(",", '","') + '"' for line in CLEAN.splitlines()),
        "\n".join(f"| {line.replace(',', ' | ')} |" for line in CLEAN.splitlines()),
        "sep=;\n" + CLEAN.replace(",", ";").replace("1440", "1.440"),
        CLEAN.replace("1440", '"1,440.00"').replace("-140", "(140)").replace("420", "+420 # top"),
        CLEAN.replace("-140", "−140").replace("\n1,1,2", "\n1.0,01,2.0"),
        CLEAN.replace("\n", ",,\n,,,,\n") + "Total,,,,,,2020\n# checked\n3,,,,,,\n",
        CLEAN.replace("\n2,1", "\n-----\n" + CLEAN.splitlines()[0] + "\n2,1"),
        CLEAN.replace("\n1,3", "\n,3").replace("\n2,4", "\n,4"),
        CLEAN.replace("Board,NS,EW", "Board No.,N/S Pair,pair_ew").replace("Score", "Score (NS)"),
        CLEAN + "2,5,Bye,,,,\n2,6,7,,,,NP\n3,1,2,Not played,,,\n3,5,-,,,,Bye\n",
        "Board 1\nNS,EW,Score\n1,2,420\n3,4,300\n\nBoard 2\nNS,EW,Score\n1,2,1440\n4,3,-140",
        "NS,EW,Score\n# Board 1\n1,2,420\n3,4,300\nBoard 2, Dealer E, NS vul\n1,2,1440\n4,3,-140",
        *(
            f"{word}1\nNS,EW,Score\n1,2,420\n3,4,300\n{word}2\n1,2,1440\n4,3,-140"
            for word in ("Bd ", "Brd. ", "Deal ", "Hand #", "Board Nr. ", "Board number: ")
        ),
        sheet("Score", "420 NS", "-300 E/W", "1440NS", "140 EW"),
        sheet("Score,NS,EW", "420,2,0", "300,0,2", "1440,14.5,7.5", "-140,22,0"),
        sheet("NS,EW,NS,EW", "420,,2,0", "300,,0,2", "1440,,22,0", ",140,1,1"),
        sheet("Contract,NS,EW", "4S N =,2,0", "3NTX E -2,0,2", "6NT S =,1,1", "2H W +1,14,8"),
        "Score,EW,NS,Board\n420,2,1,1\n300,4,3,1\n1440,2,1,2\n-140,3,4,2",
        sheet("Contract", "4S by N =", "3NTX E -2", "6NT S made", "2♥ W +1"),
        sheet("Result", "4S by N =", "300", "6NT S made", "-140"),
        sheet("Contract,Dbl,By,Result", "4S,,N,=", "3NT,X,E,-2", "6NT,,S,12", "2H,,EW,+1"),
        sheet("Contract,By,Tricks", "4S,N,=", "3NTX,E,-2", "6NT,S,12", "2H,W,+1"),
        sheet("Contract,By,Made,Down", "4S,N,4,", "3NTX,E,,2", "6NT,S,6,", "2H,W,3,"),
        sheet("Contract,By,Result,Score", "4S,N,0,420", "3NTX,E,7,300", ",,,1440", "2H,W,1,-140"),
        sheet("Contract,Score", "4S,420", "3NTX,300", "6NT by S,1440", "2H +1,-140"),
        sheet("NS,EW", "420,", "300,0", "1440,-1440", "-,140"),
        sheet("Round,Deal,Score", *(f"7,N:AKQ,{line[3]}" for line in LINES)),
        sheet("Score,Notes", *(f"{line[3]},?lin=qx|o1|md|3SAK|" for line in LINES)),
        sheet("Score EW", "-420", "-300", "-1440", "140"),
        sheet("+,-", "420,", "300,0", "1440,", "0,140"),
        sheet("NS +,NS -", "420,", "300,", "1440,", ",-140"),
        sheet("Contract,+,-", "4S N,0,", "3NTX E,,2", "6NT S,0,0", "2H W,1,"),
        sheet("Score", "NS 420", "N-S +300", "EW -1440", "EW 140"),
        sheet("Lead,Score,NS MP,EW %,Points,Notes", *(f"SA,{x[3]},2,50%,1,ok" for x in LINES)),
        sheet("Vul,Score,Notes", "-,420,", 'None,300,"two\nlines"', "N/S,1440,", "NS,-140,"),
    ],
)
def test_travellers_read_the_same_however_they_were_saved(text):
    assert parse_session(text, strict=True) == SESSION


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files(tmp_path, encoding):
    path = tmp_path / "session.csv"
    path.write_bytes("Board,NS,EW,Score,NS Names\n1,1,2,420,Renée & Søren\n".encode(encoding))
    assert read_session(path).names == (("1", "Renée & Søren"),)


def workbook(folder, tabs):
    book = openpyxl.Workbook()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(folder / "book.xlsx")
    return folder / "book.xlsx"


def test_a_tab_may_list_the_pairs_names(tmp_path):
    names = [("Pair", "Player 1", "Player 2"), (1, "Ann", "Ed"), (4, "Bo", "Cy")]
    tabs = {"Names": names, "Scores": [("Board", "NS", "EW", "Score"), *LINES]}
    session = read_session(workbook(tmp_path, tabs), strict=True)
    assert session == Session(SESSION.lines, names={"1": "Ann & Ed", "4": "Bo & Cy"})


def test_a_tab_may_be_a_room(tmp_path):
    tabs = {"Closed": [("Board", "Score"), (1, -50)], "Open room": [("Board", "Score"), (1, 420)]}
    [match] = read_matches(workbook(tmp_path, tabs), strict=True)
    assert match.boards == (MatchBoard(1, 420, -50),)


@pytest.mark.parametrize(
    ("cells", "score"),
    [
        ("A+,", Artificial(60, 40)),
        (",A+", Artificial(40, 60)),
        ("Ave,", Artificial(50, 50)),
        ("avg-,", Artificial(40, 60)),
        ("A+,A+", Artificial(60, 60)),
        ("40%,40%", Artificial(40, 40)),
        ("A+/A-,", Artificial(60, 40)),
        ("Ave / Average plus,", Artificial(50, 60)),
        ("Ave+ Ave-,", Artificial(60, 40)),
        ('"A-, A-",', Artificial(40, 40)),
        ("60%-50%,", Artificial(60, 50)),
        ("60% 60%,", Artificial(60, 60)),
        ("100%/0%,", Artificial(100, 0)),
        ("60/50,", Artificial(60, 50)),
        ("A6040,", Artificial(60, 40)),
        ("A=+,", Artificial(50, 60)),
        ('"60% 110, 40% -50",', Weighted([(60, 110), (40, -50)])),
        (",60% of +110 and 40% of -50", Weighted([(60, -110), (40, 50)])),
        ("Passed out,", 0),
        ("0,0", 0),
    ],
)
def test_what_a_score_may_be(cells, score):
    [line] = parse_session(f"Board,NS,EW,NS Score,EW Score\n1,1,2,{cells}", strict=True).lines
    assert line.score_ns == score


def test_a_director_may_write_in_the_contracts_place():
    text = "Board,NS,EW,Contract,By,Tricks\n1,1,2,A+,,\n1,3,4,Pass,N,0"
    assert [line.score_ns for line in parse_session(text).lines] == [Artificial(60, 40), 0]


def test_versions_sections_and_names():
    session = parse_session(
        "Section,Board,NS,EW,Score,Version,North,South,EW Players\n"
        "A,1,1,1,420,,Ann,Ed,Cy & Di\nb,1,1,1,420,2,,,\n,1,2,2,420,B,,,"
    )
    assert [(each.ns_pair, each.ew_pair, each.version) for each in session.lines] == [
        ("A1NS", "A1EW", 1),
        ("B1NS", "B1EW", 2),
        ("B2NS", "B2EW", 2),
    ]
    assert session.names == (("A1NS", "Ann & Ed"), ("A1EW", "Cy & Di"))
    apart = parse_session("Section,Board,NS,EW,Score\nA,1,1,2,0\nB,1,3,4,0")
    assert [each.ns_pair for each in apart.lines] == ["1", "3"]


def test_a_pair_may_be_known_by_its_names_in_any_case():
    lines = parse_session("Board,NS,EW,Score\n1,Ann & Ed,Cy,50\n2,CY,ann  & ed,50").lines
    assert (lines[1].ns_pair, lines[1].ew_pair) == ("Cy", "Ann & Ed")


@pytest.mark.parametrize(
    ("row", "score", "why"),
    [
        ("4S,N,10,620", 620, "on board 1, NS 620 is written, but '4S N 10' scores NS 420"),
        ("4S,E,10,420", 420, "scores NS -420"),
        ("4S,,,430", 430, "'4S' cannot score that"),
        ("Pass,,,50", 50, "scores NS 0"),
        ("8S,N,10,420", 420, "not checked: cannot read '8S N 10'"),
        *((f",,,{score}", score, "no contract scores that") for score in (42, 60, -40, 410, 7700)),
        (",,,50/0", Artificial(50, 0), "50/0 is taken for two percentages"),
    ],
)
def test_the_written_score_counts_and_one_that_does_not_fit_is_a_doubt(row, score, why):
    text = CLEAN.replace("4S,N,10,420", row)
    session = parse_session(text, lenient=True)
    [remark] = session.remarks
    assert (session.lines[0].score_ns, remark.line, remark.kind) == (score, 2, DOUBTFUL)
    assert why in remark.message
    with pytest.raises(b.ParseError, match="line 2: doubtful"):
        parse_session(text)


@pytest.mark.parametrize(
    "counts", [("4", "3", "7", "3"), ("4", "-2", "6", "3"), ("0", "-2", "=", "1")]
)
def test_tricks_that_may_all_be_levels_or_overtricks_are_a_doubt(counts):
    rows = map(",".join, zip(("4S,N", "3NTX,E", "6NT,S", "2H,W"), counts, strict=True))
    text = sheet("Contract,By,Tricks", *rows)
    assert remarks(text) == [(2, "Tricks", DOUBTFUL)]
    assert remarks(text + "\n3,1,2,2H,W,8") == []


def test_few_tricks_are_no_doubt_beside_their_score():
    assert remarks(sheet("Contract,By,Tricks,Score", *["4S,W,4,300"] * 4)) == []


def test_a_margin_is_not_taken_for_the_defenders_tricks():
    with pytest.raises(b.ParseError, match="how many tricks"):
        parse_session("Board,NS,EW,Contract,By,NS Tricks\n1,1,2,4S,E,+1")


def test_a_board_played_again_on_another_tab_names_the_first(tmp_path):
    rows = [("Board", "NS", "EW", "Score"), LINES[0]]
    with pytest.raises(b.ParseError, match="twice, first on line 2 of the tab 'Early'"):
        read_session(workbook(tmp_path, {"Early": rows, "Late": rows}))


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("Scoring: Butler\nFine: 3 25%", "to rank by IMPs, remove the fine"),
        ("Scoring: Butler\nFine: 3 3 IMPs", "only a pair's fine at matchpoints.*Remove any other"),
        ("Fine: Ann 25%", "write a pair's number as the lines have it, such as '1'"),
    ],
)
def test_a_fine_that_is_not_taken_says_how_to_go_on(lines, advice):
    with pytest.raises(b.ParseError, match=advice):
        parse_session(CLEAN + lines)


def test_partners_may_be_named_in_either_order():
    written = ["Ann & Ed", "Ed and Ann", "ann/ed", "Ed - Ann", "Ann & Edna", "1/2", "2/1"]
    rows = (f"{board},{pair},9,100" for board, pair in enumerate(written, 1))
    lines = parse_session("\n".join(["Board,NS,EW,Score", *rows])).lines
    assert [line.ns_pair for line in lines] == ["Ann & Ed"] * 4 + written[4:]


def test_a_number_with_other_players_has_a_remark():
    text = "Board,NS,EW,Score,NS Names\n1,1,2,50,Ann and Ed\n2,1,2,50,"
    assert remarks(text + "Bo and Cy") == [(3, None, DOUBTFUL)]
    assert remarks(text + "ED & Ann Lee") == remarks(text) == []


def test_a_heading_with_more_words_still_starts_its_board():
    text = "Board 1 - Tuesday\nNS,EW,Score\n1,2,420\n3,4,300\nBoard 2 (late)\n1,2,1440\n4,3,-140"
    assert parse_session(text) == SESSION
    assert remarks(text) == [(1, None, SKIPPED), (5, None, SKIPPED)]


def test_small_figures_under_a_side_alone():
    text = "Board,NS,EW,NS,EW\n1,1,2,0,0\n1,3,4,0,\n1,5,6,,5"
    assert [line.score_ns for line in parse_session(text, lenient=True).lines] == [0, 0, -5]
    assert remarks(text) == [(4, None, DOUBTFUL)]


def test_nothing_is_dropped_in_silence():
    assert remarks(f"Tuesday,,\n{CLEAN}Scored by Di") == [(1, None, SKIPPED), (7, None, SKIPPED)]
    assert remarks(f"1,5,6,4S,N,10,420\n{CLEAN}") == [(1, None, DOUBTFUL)]
    assert remarks(CLEAN + "2,5,6,,,,") == [(6, None, DOUBTFUL)]
    assert remarks(CLEAN + "2,5,,,,,A+") == [(6, None, DOUBTFUL)]
    assert remarks("Board,NS,EW,Contract,Made\n1,1,2,4S N =,11") == [(2, "Made", DOUBTFUL)]
    assert remarks("Board,NS,EW,Score,Pair\n1,1,2,50,3") == [(1, "Pair", SKIPPED)]
    assert remarks("Board,NS,EW,Vul,Score\n1,1,2,Both,140") == [(2, None, DOUBTFUL)]
    assert remarks("Board,NS,EW,Score (revised)\n1,1,2,50") == [(1, "Score (revised)", DOUBTFUL)]
    assert remarks("Board,NS,EW,Score,\n1,1,2,50,late\n1,3,4,50,late") == [(1, "", SKIPPED)]


@pytest.mark.parametrize(("name", "cell"), [("Adjusted score", "-50"), ("Fouled?", "yes")])
def test_a_directors_column_that_is_not_read(name, cell):
    text = sheet(f"Score,{name}", f"420,{cell}", "300,no", "1440,", "-140,0")
    assert remarks(text) == [(1, name, SKIPPED), (2, name, DOUBTFUL)]


@pytest.mark.parametrize(("result", "cell"), [("=", "X"), ("made", "2"), ("420", "A+")])
def test_an_unknown_column_that_may_change_the_score(result, cell):
    text = f"Board,NS,EW,Contract,Result,Misc\n1,1,2,4S N,{result},{cell}\n1,3,4,4S N,=,slow"
    assert remarks(text) == [(1, "Misc", SKIPPED), (2, "Misc", DOUBTFUL)]
    assert remarks(text, ignore=["misc"], strict=True) == []


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("2,1,5,,,,50", "pair '1' plays board 2 twice, first on line 4"),
        ("3,5,5,,,,100", "pair '5' plays board 3 twice$"),
        ("3,5,,,,,100", "has no EW pair"),
        ("x3,5,6,,,,50", "'X3' is not a board's number"),
        ("3 5 6 50", "is not a board's number"),
        ("3,5,6,,,,42O", "'42O' is not a score.*split 420/-170"),
        ("3,5,6,,,,420.5", "is not a score"),
        ("3,5,6,,,,60% 110", "must make 100%"),
        ("3,5,6,60% 110, 40% -50,,,", "quote it"),
        ("3,5,6,,,,60% 110, 40% -50", "more cells than.*quote it"),
        ("3,5,6,4S,,10,", "who declared"),
        ("3,5,6,4S,N,,", "how many tricks"),
        ("3,5,6,4S,WE,10,", "either side"),
        ("3,5,6,,N,10,", "what was bid"),
        ("3,5,6,Pass,N,10,", "passed out has no tricks"),
        ("3,#REF!,6,,,,50", "the spreadsheet has left the error"),
        ("3,5,6,A+,,,420", "scores disagree"),
    ],
)
def test_a_line_that_cannot_be_read_is_refused(row, why):
    with pytest.raises(b.ParseError, match=f"^line 6: .*{why}"):
        parse_session(CLEAN + row)


def test_every_unreadable_line_is_listed():
    with pytest.raises(b.ParseError, match="line 2") as caught:
        parse_session(CLEAN.replace("420", "?!").replace("-140", "?!"))
    assert [note[:6] for note in caught.value.__notes__] == ["line 5"]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "no header that names the columns, such as Board,NS,EW,Score"),
        ("1,1,2,420", "no header"),
        ("Board,NS,EW,Score", "no result of any board"),
        ("Board,NS,EW\n1,1,2", "no column for the Contract or the Score"),
        ("Board,NS,Score\n1,1,420", "a column for each pair"),
        ("Board,NS,EW,Score,Score\n1,1,2,,100", "call them NS Score and EW Score"),
        ("Board 1,,,,Board 2\nNS,EW,Contract,,NS,EW,Contract\n1,2,Pass,,1,2,Pass", "side by side"),
        ("Board,NS,EW,Score,Board\n1,1,2,50,2", "disagrees with another column"),
        ("Board,NS,EW,Result\n1,1,2,60% 110", "must make 100%"),
        ("Board,Room,NS,EW,Score\n1,open,1,2,420", "a teams match"),
        ("Board,NS,EW,NS,EW\n1,1,2,100,100", "scores disagree"),
        ("Board,NS,EW,NS,EW\n1,1,2,50,40", "scores disagree"),
        ("Board,NS,EW,NS,EW\n1,1,2,42O,", "not a score"),
        ("Board,NS,EW,Contract,Result\n1,1,2,1S N,1", "could mean"),
        ("Board,NS,EW,Score,Version\n1,1,2,50,fouled", "not a version"),
        ("Board,North,East,South,West,Score\n1,1,2,3,4,420", "an individual"),
        ("Board,Room,Score\n1,open,420", "a teams match"),
        ("Board,Room,NS,EW\n1,open,420,", "a teams match"),
        ("vg|Final,1,I,1,2,A,0,B,0|", "LIN"),
    ],
)
def test_what_is_not_a_session(text, why):
    with pytest.raises(b.ParseError, match=why):
        parse_session(text)


def test_the_limit_of_size(tmp_path):
    with pytest.raises(b.ParseError, match="the limit is 50,000,000 characters"):
        parse_session("<" * 50_000_001)
    with (tmp_path / "large.xml").open("wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(b.ParseError, match="the limit is 50 MB"):
        read_session(tmp_path / "large.xml")


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("1,1,2,420,NS fined", "only a pair's fine"),
        ("1,1,2,420,fouled", "may change the score"),
        ("1,1,2,420,both vul", "scored with None vulnerable"),
        ("1,1,2,420,adjusted to 450", "a score other than the row's"),
        ("1,1,2,A+,table score 420", "a score other than the row's"),
        ("1,1,2,50/50,NS given A+", "may change the score"),
        ("1,0,2,420,", "pair 0 stands for a sit-out"),
        ("Board 1, Dealer N, both vul\n1,1,2,420,", "not as this line has it"),
        ("1,1,2,420,\nScoring: aggregate", "names no method"),
        ("1,1,2,420,\nScoring: Butler\nScoring: cross-IMPs", "differs from the scoring named"),
    ],
)
def test_words_that_may_change_a_score_are_a_doubt(row, why):
    with pytest.raises(b.ParseError, match=f"doubtful: .*{why}"):
        parse_session(f"Board,NS,EW,Score,Notes\n{row}")


@pytest.mark.parametrize(
    ("cells", "score"),
    [
        ("A+,NS given A+", Artificial(60, 40)),
        (",60%-40%", Artificial(60, 40)),
        ("60% 110 and 40% -50,table score 110", Weighted([(60, 110), (40, -50)])),
    ],
)
def test_a_note_may_give_an_average_or_repeat_a_score(cells, score):
    [line] = parse_session(f"Board,NS,EW,Score,Remarks\n1,1,2,{cells}", strict=True).lines
    assert line.score_ns == score


def test_a_formula_with_no_saved_value_is_a_doubt(tmp_path):
    rows = [("Board", "NS", "EW", "Score"), LINES[0], ("=A2+1", 3, 4, 50)]
    with pytest.raises(b.ParseError, match="the formula has no saved value"):
        read_session(workbook(tmp_path, {"Scores": rows}))


@pytest.mark.parametrize(
    ("board", "possible", "impossible"),
    [(1, 420, 620), (1, -420, -620), (2, 620, 420), (2, 50, -50), (3, -50, 50), (4, 0, 450)],
)
def test_a_bare_score_must_be_possible_at_its_boards_vulnerability(board, possible, impossible):
    text = f"Board,NS,EW,Score\n{board},1,2,{possible}\n{board},3,4,{impossible}"
    assert remarks(text) == [(3, None, DOUBTFUL)]
