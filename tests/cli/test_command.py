import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bridgecore import lin, pbn
from bridgecore._cli.main import main

SAMPLES = Path(__file__).parents[1] / "release" / "0.1.0"
SIX_DEALS = "2NT S +1\n4H W =\n5C W -2\n4SX S +1\n3C N +1\n6D E = honours EW 150\n"
FAULTY = '[Board "3"][Dealer "N"][Auction "N"] 1S 1H'


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        out, error = capsys.readouterr()
        return status, json.loads(out) if "--json" in arguments else out, error

    return run


def test_auction(run):
    assert run("auction", "pass 1H X 3H", "3S", "AP")[1].endswith("\n3S by N\n")
    assert run("auction", "7S", "--dealer", "w")[1].endswith("North may call: Pass X 7NT\n")
    assert run("auction", "1NT-7NT", "--uncontested", "--json")[:2] == (
        0,
        {
            "dealer": "N",
            "calls": ["1NT", "Pass", "7NT", "Pass"],
            "complete": False,
            "contract": None,
            "turn": "N",
            "legal_calls": ["Pass"],
            "illegal": None,
        },
    )
    status, printed, error = run("auction", "1S", "1H", "--json")
    assert (status, error) == (1, f"bridgecore: {printed['illegal'].pop('message')}\n")
    assert printed["illegal"] == {
        "index": 1,
        "call": "1H",
        "seat": "E",
        "violation": "INSUFFICIENT_BID",
        "law": 18,
    }


def test_words_may_follow_a_flag_or_start_with_a_minus(run):
    assert run("auction", "1S", "--dealer", "w", "P", "P", "P")[1].endswith("\n1S by W\n")
    printed = run("score", "4S", "N", "--vulnerable", "NS", "-1X", "--json")[1]
    assert printed["duplicate"] == {"NS": -200, "EW": 200}
    for wrong in (["auction", "1S", "--deeler"], ["auction", "1S", "-x"], ["rubber", "a", "b"]):
        status, _, error = run(*wrong)
        assert (status, "unrecognized arguments" in error) == (2, True)


def test_rubber(run):
    assert run("rubber", stdin=SIX_DEALS)[1].endswith("NS 770, EW 1640\n")
    assert run("rubber", "-", "--no-honours", "--json", stdin=SIX_DEALS)[1]["totals"]["EW"] == 1490
    text = run("rubber", "--flat-penalties", "--dealer", "W", stdin="4SX N -4")[1]
    assert ("700" in text, "North deals" in text) == (True, True)
    assert run("rubber", "--json", stdin="4S N =\nabandoned")[1] == {
        "totals": {"NS": 420, "EW": 0},
        "sheets": [
            {
                "final": True,
                "winner": "NS",
                "totals": {"NS": 420, "EW": 0},
                "deals": [
                    {
                        "outcome": "4S by N =",
                        "vulnerability": "None",
                        "entries": [
                            {"side": "NS", "kind": "TRICKS", "points": 120, "below_line": True}
                        ],
                        "game_won_by": "NS",
                    }
                ],
                "bonuses": [
                    {"side": "NS", "kind": "GAME_BONUS", "points": 300, "below_line": False}
                ],
            }
        ],
    }


@pytest.mark.parametrize(
    ("flags", "totals"),
    [
        ([], {"NS": 60, "EW": 600}),
        (["--style", "duplicate"], {"NS": 110, "EW": 600}),
        (["--non-dealer-vulnerable"], {"NS": 60, "EW": 400}),
    ],
)
def test_chicago(run, flags, totals):
    assert run("chicago", "--json", *flags, stdin="2H N =\n3NT E =")[1]["totals"] == totals


def test_score(run):
    assert run("score", "4SX", "N", "-2", "--vulnerable", "NS", "--json")[1] == {
        "outcome": "4SX by N -2",
        "vulnerability": "NS",
        "entries": [{"side": "EW", "kind": "UNDERTRICKS", "points": 500, "below_line": False}],
        "totals": {"NS": 0, "EW": 500},
        "duplicate": {"NS": -500, "EW": 500},
    }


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


def test_convert_says_what_was_lost(run):
    status, printed, _ = run("convert", SAMPLES / "match.pbn", "out.lin")
    assert status == 0
    for lost in ("the tag Site", "the score", "comments", "the table ScoreTable"):
        assert lost in printed
    assert "cards" not in printed
    assert "alerts" in run("convert", SAMPLES / "match.lin", "out.PBN")[1]
    assert [r.cards for r in lin.read("out.lin")] == [r.cards for r in pbn.read("out.PBN")]
    assert "Not carried" not in run("convert", "out.PBN", "out.PBN")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required"),
        (["auction", "1S", "zz"], "call 2"),
        (["auction", "--dealer", "Q"], "a seat"),
        (["rubber", "missing.txt"], "missing.txt: no such file"),
        (["rubber", "."], "directory"),
        (["rubber", "binary"], "binary: the file is not text"),
        (["chicago", "binary", "--encoding", "nonesuch"], "no text encoding"),
        (["rubber", SAMPLES / "match.lin"], "line "),
        (["score", "4S", "N"], "how many tricks"),
        (["check", "."], "no .pbn or .lin"),
        (["convert", SAMPLES / "match.lin", "out.txt"], "out.txt: the name"),
        (["convert", SAMPLES / "match.lin", "no/out.pbn"], "no/out.pbn: no such file"),
    ],
)
def test_bad_input(run, tmp_path, arguments, cause):
    (tmp_path / "binary").write_bytes(bytes(range(256)))
    status, _, error = run(*arguments)
    assert (status, cause in error) == (2, True)


@pytest.mark.parametrize("command", ["auction", "rubber", "chicago", "score", "check", "convert"])
def test_help_has_an_example(run, command):
    assert f"example:\n  bridgecore {command} " in run(command, "--help")[1]


def as_a_process(stdout, **environment):
    return subprocess.run(
        [sys.executable, "-m", "bridgecore", "rubber"],
        input=SIX_DEALS.encode(),
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | environment,
    )


def test_a_terminal_without_suit_symbols():
    done = as_a_process(subprocess.PIPE, PYTHONIOENCODING="ascii")
    assert (done.returncode, b"4SX insult" in done.stdout, done.stderr) == (0, True, b"")


def test_a_closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    done = as_a_process(writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
