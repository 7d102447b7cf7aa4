import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.cli.samples import FAULTY, SAMPLES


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


@pytest.fixture
def busy(tmp_path):
    """Yield a `check` whose workers wait for ever on a pipe."""
    (tmp_path / "00.pbn").write_text(FAULTY)
    for number in range(1, 20):
        os.mkfifo(tmp_path / f"{number:02}.pbn")
    command = [sys.executable, "-m", "bridgecore", "check", str(tmp_path)]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, start_new_session=True) as check:
        try:
            assert b"illegal call" in check.stdout.readline()
            yield check
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(check.pid, signal.SIGKILL)


ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")


def descendants(pid):
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [each for child in map(int, children) for each in (child, *descendants(child))]


@ON_LINUX
@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -15)])
def test_check_stops_at_once_and_leaves_no_worker(busy, stop, status):
    busy.send_signal(stop)
    _, error = busy.communicate(timeout=30)  # Any worker that was left would hold the pipes open.
    assert (busy.returncode, error) == (status, b"")


@ON_LINUX
def test_a_worker_that_dies_is_a_message(busy):
    os.kill(descendants(busy.pid)[-1], signal.SIGKILL)
    _, error = busy.communicate(timeout=30)
    assert (busy.returncode, b"died" in error, b"Traceback" in error) == (2, True, False)
