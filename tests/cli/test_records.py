import sys
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bridgecore import Vulnerability, lin, pbn
from bridgecore.analysis import Makeable
from bridgecore.records import Record
from tests.cli.samples import FAULTY, SAMPLES
from tests.helpers import DEAL, E


def words(text):
    return [" ".join(line.split()) for line in text.splitlines()]


@pytest.mark.parametrize("name", ["match.pbn", "match.lin"])
def test_show(run, name):
    status, printed, _ = run("show", SAMPLES / name)
    assert (status, printed.count("Board 2"), printed.count("Board 3")) == (0, 2, 1)
    assert {
        *("Board 2 North (10 HCP)", "Dealer North ♥ 4 3 2", "NS vulnerable ♦ 4 3 2"),
        *("2♥ Pass Pass 2♠", "(1) 10+ points", "Contract 2♠ by North", "Result 8 tricks (=)"),
    } <= set(words(printed))


def test_one_board(run):
    status, printed, _ = run("show", SAMPLES / "match.pbn", "--board", "03")
    assert (status, printed.count("Board"), "passed out" in printed) == (0, 1, True)
    status, printed, error = run("show", SAMPLES / "match.pbn", "--board", "9")
    assert (status, printed, "no board '9'" in error) == (2, "", True)


def test_a_page_needs_no_other_file_and_its_names_stay_text(run, tmp_path):
    name = "<script>alert(1)</script> & Co"
    tags = f'[Event "{name}"] [West "{name}"] [Auction "N"] 1S =1= [Note "1:{name}"]'
    (tmp_path / "a.pbn").write_text(tags)
    page = ElementTree.fromstring(run("show", "a.pbn", "--html")[1])
    assert [text.strip() for text in page.itertext()].count(name) == 4  # With title and heading.
    assert not [each for each in page.iter() if {"src", "href"} & each.attrib.keys()]
    assert "break-inside: avoid" in page.find("head/style").text


def test_names_neither_steer_the_terminal_nor_skew_the_columns(run, tmp_path):
    names = '[West "王小明王"] [North "Zoe\u0308 Ange\u0301"] [East "\u202eA\x9b"] [South "Di"]'
    (tmp_path / "a.pbn").write_text(f'{names} [Auction "W"] 1S', "utf-8")
    printed = run("show", "a.pbn", "--encoding", "utf-8")[1]
    assert printed.replace("\n", "").isprintable()
    lines = unicodedata.normalize("NFC", printed).splitlines()
    heading, row = (next(line for line in lines if word in line) for word in ("South", "Di"))
    assert row.index("Di") + len("王小明王") == heading.index("South")


def test_the_commands_on_records_read_standard_input(run, tmp_path):
    dealt = run("deal", "--boards", 2)[1]
    assert run("show", "-", stdin=dealt)[1].count("Board") == 2
    assert run("check", "-", stdin=dealt)[:2] == (0, "2 records in 1 file: 0 findings\n")
    assert run("convert", "-", "out.lin", stdin=dealt)[0] == 0
    assert (tmp_path / "out.lin").read_text().count("md|") == 2


def test_text_of_neither_format(run):
    status, _, error = run("show", "-", stdin="We 4S =")
    assert (status, "no PBN tag" in error, "is not LIN" in error) == (2, True, True)


@pytest.mark.parametrize("copies", [1, 20], ids=["in turn", "in a pool"])
def test_check_goes_on_past_a_bad_file(run, tmp_path, copies):
    (tmp_path / "in" / "deep").mkdir(parents=True)
    (tmp_path / "in" / "a.lin").write_text("Not found")
    (tmp_path / "in" / "notes.txt").write_text("not looked at")
    for number in range(copies):
        (tmp_path / "in" / "deep" / f"{number:02}.PBN").write_text("\n" + FAULTY)
    status, printed, _ = run("check", "in", "missing.pbn", "--json")
    assert (status, list(printed)) == (2, ["files", "records", "counts", "findings", "errors"])
    assert (printed["files"], printed["records"]) == (copies + 2, copies)
    assert {kind: n for kind, n in printed["counts"].items() if n} == {"ILLEGAL_CALL": copies}
    assert "(Law 18)" in printed["findings"][0].pop("message")
    first = str(Path("in/deep/00.PBN"))
    assert printed["findings"][0] == {
        "file": first,
        "line": 2,
        "board": "3",
        "kind": "ILLEGAL_CALL",
    }
    assert [(error["file"], len(error["message"]) > 0) for error in printed["errors"]] == [
        (str(Path("in/a.lin")), True),
        ("missing.pbn", True),
    ]


def test_check_in_words_with_progress_on_a_terminal(run, tmp_path, monkeypatch):
    assert run("check", SAMPLES)[::2] == (0, "")
    (tmp_path / "saved.txt").write_text(FAULTY)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, printed, progress = run("check", "saved.txt")
    assert (status, "checked 1 of 1 file" in progress) == (1, True)
    assert printed.startswith("saved.txt:1: board 3: illegal call: call 2, 1H by East")
    assert printed.split()[-3:] == ["1", "illegal", "call"]


@pytest.mark.skipif(sys.platform == "win32", reason="a name cannot hold these")
def test_control_and_direction_characters_never_reach_the_terminal(run, tmp_path):
    odd = "\x1b[2J\x07\x9b\u202e\u2066\t\r\n"
    (tmp_path / f"{odd}.pbn").write_text(f'[Board "1{odd[:-2]}"][Dealer "{odd[:-2]}"]', "utf-8")
    (tmp_path / f"{odd}.lin").write_text(f"{odd}x\nmd|1|sv|q{odd}|", "utf-8")
    for lines, *command in (
        (5, "check", ".", f"missing{odd}"),
        (3, "convert", f"{odd}.lin", f"out{odd}.pbn"),
        (1, "convert", f"missing{odd}", "out.pbn"),
    ):
        shown = "".join(run(*command, "--encoding", "utf-8")[1:]).split("\n")
        assert (len(shown) - 1, all(map(str.isprintable, shown))) == (lines, True)


def test_convert_says_what_was_lost(run):
    status, printed, _ = run("convert", SAMPLES / "match.pbn", "out.lin")
    assert status == 0
    for lost in ("the tag Site", "the score", "comments", "the table ScoreTable"):
        assert lost in printed
    assert "cards" not in printed
    assert "chat" in run("convert", SAMPLES / "match.lin", "out.PBN")[1]
    assert [r.cards for r in lin.read("out.lin")] == [r.cards for r in pbn.read("out.PBN")]
    assert "Not carried" not in run("convert", "out.PBN", "again.pbn")[1]


@pytest.mark.parametrize("out", ["in.lin", "out.pbn"])
def test_a_file_with_no_record_is_left_alone(run, tmp_path, out):
    (path := tmp_path / "in.lin").write_text(text := "vg|Cup,,I,1,1,a,0,b,0|rs|1SN=,2SN=|")
    status, printed, error = run("convert", "in.lin", out, "--force")
    assert (status, printed, "in.lin: it has no record" in error) == (2, "", True)
    assert (path.read_text(), list(tmp_path.iterdir())) == (text, [path])


@pytest.mark.parametrize(
    ("name", "text", "lost"),
    [
        ("a.lin", "md|1|\nhttps://example.org/h?lin=md%7C2%7C\n", "example.org/h?lin=md%7C2%7C"),
        ("a.lin", "My notes\nmd|1|", "'My notes'"),
        ("a.lin", "md|1|\nthe end", "'the end'"),
        ("a.lin", "See http://x/h?lin=md|1|\nthanks", "'See'"),
        ("a.lin", "http://x/h?lin=md|1|\nthanks", "'thanks'"),
        ("a.lin", "http://x/h?bbo=y&s=SA&t=Lesson", "'t=Lesson'"),
        ("a.lin", "rs|,4SN=|qx|c1|", "results that has no header"),
        ("a.lin", "md|1|vg|Cup,,I,1,1,a,0,b,0|rs|1SN=,|", "a match that has no board"),
        ("a.lin", "md|1|mc|1|mc|2|", "earlier value of mc"),
        ("a.lin", "qx|o1,the best|", "in qx"),
        ("a.lin", "md|1|mb|p|ub|1|", "taken back"),
        ("a.pbn", '[Site "a"][Site "b"]', "second value of the tag Site"),
        ("a.pbn", '[Declarer "N"][Contract "Pass"]', "passed out"),
    ],
)
def test_what_is_dropped_is_listed_within_a_format_too(run, tmp_path, name, text, lost):
    (tmp_path / name).write_text(text)
    for out in ("b.lin", "b.pbn"):
        status, printed, _ = run("convert", name, out)
        assert (status, lost in printed) == (0, True)


def test_a_read_only_target_is_refused(run, tmp_path):
    (out := tmp_path / "out.lin").write_text("mine")
    out.chmod(0o444)
    status, _, error = run("convert", SAMPLES / "match.pbn", "out.lin", "--force")
    assert (status, "out.lin: the file is read-only" in error, out.read_text()) == (2, True, "mine")


def test_running_out_of_memory_is_a_message(run, tmp_path, monkeypatch):
    def too_many(*_arguments):
        raise MemoryError

    monkeypatch.setattr("bridgecore._cli.records.read_records", too_many)
    status, _, error = run("convert", "in.pbn", "out.lin")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "in.pbn: there is not enough memory" in error


def test_one_long_name_or_note_does_not_widen_every_row(run, tmp_path):
    long = "x" * 20_000
    calls = " ".join(f"{level}{suit} P P X" for level in range(1, 8) for suit in "CDHS")
    (tmp_path / "a.pbn").write_text(f'[West "{long}"] [Room "{long}"] [Auction "W"] {calls}')
    printed = run("show", "a.pbn")[1]
    assert (printed.count(long), len(printed) < 3 * len(long)) == (2, True)


def test_convert_to_rows_keeps_names_as_text_and_scores_as_figures(run, tmp_path):
    (tmp_path / "a.pbn").write_text(
        '[Board "2"] [Vulnerable "NS"] [North "=1+1"] [East "Zoë, Jr"] [South "a;@b"]'
        ' [Declarer "N"] [Contract "4SX"] [Result "9"]\n\n[Board "3"]',
        "utf-8",
    )
    status, printed, _ = run("convert", "a.pbn", "a.CSV")
    assert (status, printed.startswith("Wrote 2 records to a.CSV\n")) == (0, True)
    assert (tmp_path / "a.CSV").read_text("utf-8").splitlines() == [
        "board,dealer,vulnerability,deal,calls,contract,declarer,lead,tricks_taken,score_ns"
        ",north,east,south,west",
        "2,,NS,,,4SX,N,,9,-200,'=1+1,\"Zoë, Jr\",a;'@b,",
        "3,,,,,,,,,,,,,",
    ]


def test_show_draws_what_makes_and_par(run, tmp_path):
    makeable = Makeable.parse("NS: C6 D8 H10 S4 NT9; EW: C7 D3 H2 S9 NT3")
    board = Record(dealer=E, vulnerability=Vulnerability.NS, deal=DEAL, makeable=makeable)
    pbn.write(tmp_path / "a.pbn", [board])
    shown = set(words(run("show", "a.pbn")[1]))
    assert {"North 6 8 10 4 9", "Par NS 100: 4♠X by EW -1"} <= shown
