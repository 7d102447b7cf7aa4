import codecs
import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bridgecore._cli.scorepad import Scorepad

TABLE = "Ann & Bob v Cy & Di\n"
LIVE = [sys.executable, "-m", "bridgecore", "live", "pad.txt"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs terminals and locks")


@pytest.fixture
def pad(tmp_path):
    return tmp_path / "pad.txt"


@pytest.fixture
def live(run):
    return lambda lines, *flags: run("live", "pad.txt", *flags, stdin=lines)


def test_each_line_shows_the_sheet_the_dealer_the_vulnerability_and_what_is_needed(live, pad):
    lines = f"{TABLE}Cy deals\nAnn 2S +1\nThey 3NT =\n"
    status, out, error = live(lines)
    *_, part_score, game = out.split("\n\n")
    assert (status, error, pad.read_text()) == (0, "", lines)
    assert "60  #1 2♠" in part_score
    assert part_score.endswith(
        "Bob (South) deals. Nobody is vulnerable.\nFor game, NS need 40 and EW need 100."
    )
    assert game.endswith(
        "Di (West) deals. EW are vulnerable.\nFor game, NS need 100 and EW need 100.\n"
    )


def test_the_money_so_far_follows_each_sitting(live):
    # 120 + 100 + 700 is nine hundreds, and then an abandoned game is 100 + 300.
    lines = f"{TABLE}Ann 4S =\nBob 3NT =\nAnn & Cy v Bob & Di\nCy 3NT =\nabandoned\n"
    _, first, second = live(lines, "--stake", "0.5")[1].split("Money so far, at 0.50 a hundred")
    assert "Ann 1 +900 +4.50" in " ".join(first.split())
    assert "Ann 2 +1300 +6.50 Bob 2 +500 +2.50" in " ".join(second.split())


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ("Ann 4S", "cannot read 'Ann 4S' as a result: it does not say how many tricks"),
        ("Eve 4S =", "the players are Ann, Bob, Cy, Di"),
        ("unod", "'unod' is no deal"),
        ("what a fine evening", "put # before a note"),
        ("420", "420 is no total"),
        ("Chicago", "it would change how the deals so far are scored"),
        ("Ann & Ann v Cy & Di", "'Ann' has two seats"),
        ("Contract,By,Tricks", "a table with a header"),
        ("Ann 4S = \x1b[A", "a character that is not text"),
    ],
)
def test_a_slip_is_explained_and_not_kept(live, pad, slip, cause):
    status, _, error = live(f"{TABLE}Ann 1S =\n{slip}\nBob 1S =\n")
    assert (status, pad.read_text()) == (2, f"{TABLE}Ann 1S =\nBob 1S =\n")
    assert error.startswith("bridgecore: not kept: ")
    assert cause in error
    assert "lenient" not in error
    assert "line 3" not in error


def test_a_line_that_changes_nothing_says_so(live, pad):
    out = live("N 1S =\n# tea\nWest deals\n")[1]
    assert out.count("Kept, and it changes nothing.") == 2
    assert pad.read_text() == "N 1S =\n# tea\nWest deals\n"


def test_players_cannot_be_named_after_deals_without_them(live, pad):
    assert "the deals so far have no players" in live(f"N 1S =\n{TABLE}")[2]
    assert pad.read_text() == "N 1S =\n"


def test_undo_reopens_a_rubber_and_stops_at_the_flags(live, pad):
    pad.write_text("Stake: 2\nN 4S =\nN 4H =\n\n")
    status, out, error = live("undo\nUNDO\nundo\n", "--stake", "2")
    assert "Taken back: N 4H =\n\nRubber 1\n" in out
    assert (status, pad.read_text()) == (2, "Stake: 2\n")
    assert "there is no line to take back" in error


def test_help_blank_lines_and_quit_are_not_kept(live, pad):
    status, out, _ = live("\ufeffhelp\r\n\r\nN 1S =\r\nquit\r\nN 2S =\r\n")
    assert (status, pad.read_bytes()) == (0, b"N 1S =\n")
    assert "undo takes back" in out


@pytest.mark.parametrize(
    "flags",
    [
        "--stake 0.125",
        "--no-honours --flat-penalties",
        "--redoubled-insult 50 --unfinished-part-score 30",
        "--chicago --dealer E",
        "--chicago --style duplicate --deals 6 --non-dealer-vulnerable",
    ],
)
def test_the_file_settles_without_the_flags_as_the_bare_deals_do_with_them(live, run, pad, flags):
    deals = f"{TABLE}Ann 4SXX = 100 honours\nCy 3NTX -5\nBob 2HX -4\nDi 1C =\nDi 1C =\n"
    Path("bare.txt").write_text(deals)
    assert live(deals, *flags.split())[0] == 0
    kept = pad.read_text()
    wanted = run("settle", "bare.txt", "--json", "--rounding=none", *flags.split())[1]["accounts"]
    assert run("settle", "pad.txt", "--json", "--rounding=none")[1]["accounts"] == wanted
    assert run("settle", "bare.txt", "--json", "--rounding=none")[1]["accounts"] != wanted
    assert live("passed out\n", *flags.split())[0] == 0
    assert pad.read_text() == f"{kept}passed out\n"


@pytest.mark.parametrize("flag", ["--chicago", "--no-honours"])
def test_a_flag_does_not_rescore_a_finished_rubber(live, pad, flag):
    pad.write_text(text := "N 4S = 100 honours\nN 4S =\n")
    status, _, error = live("E 1C =\n", flag)
    assert (status, pad.read_text()) == (2, text)
    assert "would change the score of a finished sitting" in error


def test_a_chicago_is_carried_on_without_its_flag(live):
    live("N 2S =\n", "--chicago")
    assert live("")[1].endswith(
        "East deals. EW are vulnerable.\nFor game, NS need 40 and EW need 100.\n"
    )


@pytest.mark.parametrize(
    ("mark", "encoding", "end"),
    [
        (b"", "utf-8", "\n"),
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\n"),
        (b"", "cp1252", "\r\n"),
    ],
)
def test_a_file_is_carried_on_as_it_was_saved(live, pad, mark, encoding, end):
    text = f"José & Björn v Cy & Di{end}José 2S ="
    pad.write_bytes(mark + text.encode(encoding))
    assert live("Björn 1S =\n")[0] == 0
    assert pad.read_bytes() == mark + f"{text}{end}Björn 1S ={end}".encode(encoding)


def test_a_letter_that_the_encoding_lacks_is_refused(live, pad):
    error = live("N 4♠ =\nN 4S =\n", "--encoding", "cp1252")[2]
    assert "the file is in cp1252, which has no '♠'" in error
    assert pad.read_text() == "N 4S =\n"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("pad.csv", "Contract,By,Tricks\n4S,N,10\n", "a table with a header"),
        ("pad.xlsx", "", "a workbook"),
        ("pad.pbn", '[Board "1"]\n', "PBN"),
        ("pad.txt", "Ann & Bob 1440, Cy & Di 150\n", "a sheet of totals"),
        ("pad.txt", "N 4S =\nN 4Z =\n", "line 2: cannot read"),
        ("pad.txt", "Dear Sir,\nThank you\nfor the flowers.\nYours truly\n", "no score sheet"),
        ("pad.txt", "Stake: 2\nN 4S =\n", "does not agree with the flags (Stake: 1)"),
    ],
)
def test_a_file_that_cannot_be_added_to_is_refused_and_left(run, name, text, cause):
    Path(name).write_text(text)
    status, out, error = run("live", name, "--stake", "1", stdin="N 1S =\n")
    assert (status, out, Path(name).read_text()) == (2, "", text)
    assert cause in error


@pytest.mark.parametrize(
    ("name", "cause"),
    [("pad.txt", "read-only"), ("no/pad.txt", "no such file"), (".", "a file"), ("-", "a file")],
)
def test_a_place_that_cannot_be_written_is_refused_before_play(run, pad, name, cause):
    pad.touch(0o444)
    status, out, error = run("live", name, stdin="N 1S =\n")
    assert (status, out) == (2, "")
    assert cause in error


def test_a_file_is_not_its_own_input(pad):
    pad.write_text("N 1S =\n")
    with pad.open() as file:
        done = subprocess.run(LIVE, stdin=file, cwd=pad.parent, capture_output=True)
    assert (done.returncode, pad.read_text()) == (2, "N 1S =\n")


def test_a_pipe_is_utf_8_whatever_the_locale_and_a_bad_byte_spoils_only_its_line(pad):
    lines = "Zoë & Bob v Cy & Di\rZoë 1S =\r".encode() + b"\xff 2S =\rCy 1H =\r"
    settings = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(LIVE, input=lines, cwd=pad.parent, env=settings, capture_output=True)
    assert pad.read_text("utf-8") == "Zoë & Bob v Cy & Di\nZoë 1S =\nCy 1H =\n"
    assert b"not in UTF-8" in done.stderr


def test_an_editors_change_is_kept_and_a_deleted_file_comes_back(pad):
    scorepad = Scorepad(str(pad), None, [])
    scorepad.add("N 1S =")
    pad.write_text("N 2S =\n")
    with scorepad.up_to_date():
        scorepad.add("E 1H =")
    pad.unlink()
    with scorepad.up_to_date():
        scorepad.add("W 1C =")
    assert pad.read_text() == "N 2S =\nE 1H =\nW 1C =\n"


@posix
def test_two_scorers_lose_none_of_each_others_lines(pad):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": pad.parent}
    with subprocess.Popen(LIVE, **pipes) as one, subprocess.Popen(LIVE, **pipes) as other:
        for scorer in one, other:
            scorer.stdout.readline()
        for scorer, line in (one, b"N 4S =\n"), (other, b"E 4H =\n"):
            scorer.stdin.write(line * 20)
            scorer.stdin.close()
        for scorer in one, other:
            scorer.stdout.read()
    assert sorted(pad.read_text().splitlines()) == ["E 4H ="] * 20 + ["N 4S ="] * 20


@pytest.fixture
def terminal(pad):
    """Return `live` on a terminal, and a way to press keys and read up to the next prompt."""
    pytest.importorskip("readline")
    ours, its = os.openpty()

    def press(keys, until=b"\n> "):
        os.write(ours, keys)
        shown = b""
        while until not in shown:
            assert select.select([ours], [], [], 60)[0], shown
            shown += os.read(ours, 4096)
        return shown

    settings = os.environ | {"TERM": "dumb", "INPUTRC": os.devnull, "PYTHONIOENCODING": "utf-8"}
    ends = dict.fromkeys(["stdin", "stdout", "stderr"], its)
    with subprocess.Popen(LIVE, cwd=pad.parent, env=settings, **ends) as process:
        try:
            press(b"")
            yield process, press
        finally:
            process.kill()
    os.close(ours)
    os.close(its)


@posix
def test_a_terminal_edits_lines_and_a_slip_there_is_no_failure(terminal, pad):
    process, press = terminal
    press(b"4S =\x01N \n")  # Ctrl-A goes to the start of the line.
    assert b"not kept" in press(b"N 4Z =\n")
    press(b"\x04", until=b"\n")
    assert (process.wait(60), pad.read_text()) == (0, "N 4S =\n")


@posix
def test_a_kill_at_the_prompt_loses_nothing(terminal, pad):
    process, press = terminal
    press(b"N 4S =\n")
    process.send_signal(signal.SIGKILL)
    process.wait(60)
    assert [(each.name, each.read_text()) for each in pad.parent.iterdir()] == [
        ("pad.txt", "N 4S =\n")
    ]
