import subprocess
import sys

import pytest

from bridgecore import pbn
from tests.cli.samples import SAMPLES

WRITERS = [("deal", "--boards", 3), ("convert", SAMPLES / "match.pbn")]
TWO_SITES = '[Board "1"][Site "a"][Site "b"]'


@pytest.mark.parametrize("command", WRITERS)
def test_a_file_is_replaced_only_by_force(run, tmp_path, command):
    (out := tmp_path / "results.pbn").write_text("mine")
    status, printed, error = run(*command, out.name)
    assert (status, printed, out.read_text()) == (2, "", "mine")
    assert error == "bridgecore: results.pbn: it exists already: give --force to replace it\n"
    assert run(*command, out.name, "--force")[0] == 0
    assert len(list(pbn.read(out))) == 3


@pytest.mark.parametrize("command", WRITERS)
def test_an_empty_file_needs_no_force(run, tmp_path, command):
    (out := tmp_path / "results.pbn").touch()
    assert run(*command, out.name)[0] == 0
    assert len(list(pbn.read(out))) == 3


@pytest.mark.parametrize("out", ["a.pbn", "./a.pbn", "link.pbn"])
def test_not_even_force_loses_part_of_the_input(run, tmp_path, out):
    (path := tmp_path / "a.pbn").write_text(TWO_SITES)
    (tmp_path / "link.pbn").symlink_to(path)
    status, _, error = run("convert", "a.pbn", out, "--force")
    assert (status, "second value of the tag Site" in error) == (2, True)
    assert path.read_text() == TWO_SITES


def test_the_input_is_known_on_standard_input_too(tmp_path):
    (path := tmp_path / "a.pbn").write_text(TWO_SITES)
    with path.open() as stdin:
        command = [sys.executable, "-m", "bridgecore", "convert", "-", path, "--force"]
        assert subprocess.run(command, stdin=stdin, capture_output=True).returncode == 2
    assert path.read_text() == TWO_SITES


def test_force_tidies_a_file_in_place_if_nothing_is_lost(run, tmp_path):
    (path := tmp_path / "a.pbn").write_text('[Board "1"][Site "a"]')
    assert run("convert", "a.pbn", "a.pbn", "--force")[:2] == (0, "Wrote 1 record to a.pbn\n")
    assert path.read_text().startswith("% PBN")
