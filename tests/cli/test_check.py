import sys
from pathlib import Path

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
