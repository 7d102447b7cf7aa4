import signal
import subprocess
import sys
from importlib.metadata import version

import pytest

from bridgecore._cli.main import HOMES
from tests.cli.samples import SAMPLES


def test_words_may_follow_a_flag_or_start_with_a_minus(run):
    assert run("auction", "1S", "--dealer", "w", "P", "P", "P")[1].endswith("\n1S by W\n")
    printed = run("score", "4S", "N", "--vulnerable", "NS", "-1X", "--json")[1]
    assert printed["duplicate"] == {"NS": -200, "EW": 200}
    assert run("auction", "1S", "P", "-2S", "X", "--json")[1]["calls"] == ["1S", "Pass", "2S", "X"]
    assert "call 1 is a dash" in run("auction", "-1H", "2H")[2]
    for wrong in (["auction", "1S", "--deeler"], ["auction", "1S", "-x"], ["rubber", "a", "b"]):
        status, _, error = run(*wrong)
        assert (status, "unrecognized arguments" in error) == (2, True)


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
        (["convert", SAMPLES / "match.lin", "out.txt"], "out.txt: it must end"),
        (["convert", SAMPLES / "match.lin", "no/out.pbn"], "no/out.pbn: no such file"),
    ],
)
def test_bad_input(run, tmp_path, arguments, cause):
    (tmp_path / "binary").write_bytes(bytes(range(256)))
    status, _, error = run(*arguments)
    assert (status, cause in error) == (2, True)


@pytest.mark.parametrize("command", HOMES)
def test_help_has_an_example(run, command):
    assert f"example:\n  bridgecore {command} " in run(command, "--help")[1]


def test_the_version_is_the_packages(run):
    assert run("--version")[:2] == (0, f"bridgecore {version('bridgecore')}\n")


def test_a_title_needs_a_page(run):
    status, _, error = run("show", SAMPLES / "match.pbn", "--title", "Cup")
    assert (status, "--title needs --html" in error) == (2, True)


CTRL_C_TWICE = """
import signal, sys
from bridgecore._cli import main, records

def slow_to_stop(*_):
    try:
        signal.raise_signal(signal.SIGINT)
    finally:
        main.show_progress = lambda _: signal.raise_signal(signal.SIGINT)

records.read_records = slow_to_stop
sys.exit(main.main(["convert", "in.pbn", "out.lin"]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="a signal does not give the status there")
def test_a_second_ctrl_c_ends_the_command_quietly(tmp_path):
    done = subprocess.run([sys.executable, "-c", CTRL_C_TWICE], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (-signal.SIGINT, b"")
