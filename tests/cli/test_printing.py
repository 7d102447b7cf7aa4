import html
import os
import re
import subprocess
import sys

import pytest

from tests.cli.samples import EXAMPLES, SAMPLES, SIX_DEALS
from tests.pages.reading import parsed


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


@pytest.mark.parametrize(
    "arguments",
    [["show", "{}.pbn"], ["auction", "--file", "{}"], ["rubber", "a", "{}"], ["auction", "1S {}"]],
)
def test_an_error_has_no_control_or_direction_character(run, arguments):
    status, _, error = run(*(each.format("x\x1b[2J\x9b\r\u202e") for each in arguments))
    assert status == 2
    assert error.replace("\n", "").isprintable()


def test_a_page_stays_whole_on_a_terminal_that_is_not_utf_8():
    command = [sys.executable, "-m", "bridgecore", "show", SAMPLES / "match.pbn", "--html"]
    page = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert {"Zoë", "♠"} <= set(html.unescape(re.sub("<.*?>", " ", page.decode())).split())


@pytest.mark.parametrize(
    "arguments",
    [
        ["rubber"],
        ["chicago"],
        ["settle", "-"],
        ["show", SAMPLES / "match.pbn"],
        ["teams", SAMPLES / "match.lin"],
        ["pairs", EXAMPLES / "pairs.csv"],
        ["pairs", EXAMPLES / "pairs.csv", "--travellers"],
        ["pairs", EXAMPLES / "pairs.csv", "--card", "3"],
    ],
)
def test_every_page_takes_a_title(run, arguments):
    page = parsed(run(*arguments, "--html", "--title", "<Us> & them", stdin=SIX_DEALS)[1])
    assert [page.findtext(f".//{tag}") for tag in ("title", "h1")] == ["<Us> & them"] * 2
