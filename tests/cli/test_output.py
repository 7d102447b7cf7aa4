import os
import subprocess
import sys

from tests.cli.samples import SIX_DEALS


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
