"""What the README says outside its Python examples."""

import re
from pathlib import Path

from bridgecore._cli.main import main

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text("utf-8")


def test_the_first_command_ends_as_shown(monkeypatch, capsys):
    command, shown = re.search(r"bin/bridgecore (.+)\n```\n\n```text\n([^`]+)", README).groups()
    monkeypatch.chdir(ROOT)
    assert main(command.split()) == 0
    assert capsys.readouterr().out.endswith(shown)


def test_it_names_every_session_that_nox_leaves_out():
    noxfile = (ROOT / "noxfile.py").read_text("utf-8")
    sessions = set(re.findall(r"^@nox\..*\ndef (\w+)", noxfile, flags=re.MULTILINE))
    left_out = {session for session in sessions if f"`{session}`" in README}
    assert sessions - left_out == {"lint", "types", "tests"}
