import re
import sys
from itertools import product
from xml.etree import ElementTree

import pytest

from bridgecore import Seat, Suit, lin, pbn
from bridgecore.dealing import _random_deals
from bridgecore.records import audit
from bridgecore.solver import solve


@pytest.mark.parametrize("module", [pbn, lin])
def test_a_file_of_numbered_boards(run, module):
    name = f"boards.{module.__name__[-3:]}"
    assert run("deal", name) == (0, f"Wrote 24 boards to {name}\n", "")
    records = list(module.read(name))
    assert [record.board for record in records] == [str(number) for number in range(1, 25)]
    assert "".join(str(record.dealer) for record in records) == "NESW" * 6
    assert " ".join(str(record.vulnerability) for record in records[:17]) == (
        "None NS EW Both NS EW Both None EW Both None NS Both None NS EW None"
    )
    assert len({record.deal for record in records}) == 24
    assert not any(map(audit, records))


def test_a_seed_gives_the_same_boards_wherever_they_go(run):
    status, printed, _ = run("deal", "--seed", 0, "--boards", 3)
    run("deal", "same.lin", "--seed", 0, "--boards", 3)
    assert status == 0
    assert [r.deal for r in pbn.loads(printed)] == [r.deal for r in lin.read("same.lin")]
    assert printed == run("deal", "-", "--seed", 0, "--boards", 3)[1]
    assert printed != run("deal", "--seed", 1, "--boards", 3)[1]
    assert run("deal")[1] != run("deal")[1]


@pytest.mark.parametrize("module", [pbn, lin])
def test_show_prints_dealt_boards(run, module):
    name = f"boards.{module.__name__[-3:]}"
    run("deal", name, "--boards", 3, "--seed", 1, "--north", "15-17 balanced")
    status, page, error = run("show", name, "--html")
    assert (status, error, page.startswith("<!DOCTYPE html>")) == (0, "", True)
    text = "".join(ElementTree.fromstring(page).find("body").itertext())
    boards = re.split(r"Board\d", "".join(text.split()))[1:]
    for record, shown in zip(module.read(name), boards, strict=True):
        for seat, suit in product(Seat, Suit):
            ranks = str(record.deal[seat]).split(".")["SHDC".index(str(suit))]
            assert suit.symbol + ranks in shown.replace("10", "T")


def test_a_flag_again_is_an_alternative(run):
    majors = "--south", "7 spades", "--south", "7 hearts"
    printed = run("deal", "--seed", 1, "--north", "20", "--east", "has CA", "--west", "3", *majors)
    deals = [record.deal for record in pbn.loads(printed[1])]
    assert {deal.south.shape.index(7) for deal in deals} == {0, 1}
    assert {(deal.north.hcp, deal.west.hcp) for deal in deals} == {(20, 3)}
    assert all(str(deal.east).split(".")[3].startswith("A") for deal in deals)


def test_one_hand_on_every_board(run):
    deals = [record.deal for record in pbn.loads(run("deal", "--south", "AKJ852.K4.Q7632.")[1])]
    assert {str(deal.south) for deal in deals} == {"AKJ852.K4.Q7632."}
    assert len(set(deals)) == 24


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["kept.pbn", "--north", "15-17 flat"], "--north: cannot read '15-17 flat'"),
        (["kept.pbn", "--east", "41"], "East cannot be dealt"),
        (["kept.pbn", "--north", "0, 9 S", "--south", "0, 2 S"], "North and South"),
        (["--north", "0, 9 S", "--south", "0, 2 S"], "tries"),
        (["kept.pbn", "--boards", "0"], "--boards must be from 1 to 100000"),
        (["kept.pbn", "--boards", "100001"], "--boards must be from 1 to 100000"),
        (["kept.pbn", "--seed", "x"], "--seed"),
        (["--north", "15-17", "balanced"], "balanced: the name to write to"),
        (["no/out.pbn"], "no/out.pbn: no such file"),
        (["out.lin", "--solve"], "LIN cannot hold what makes"),
    ],
)
def test_a_refusal_writes_nothing(run, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.setattr(_random_deals, "_TRIES", range(100))
    (tmp_path / "kept.pbn").write_text("kept")
    status, printed, error = run("deal", *arguments, "--force")
    assert (status, printed, cause in error) == (2, "", True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


def test_progress_shows_on_a_terminal_and_is_cleared(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    error = run("deal", "boards.pbn")[2]
    assert "dealing board 1 of 24" in error
    assert error.endswith("\r\x1b[K")


def test_a_negative_seed_has_boards_of_its_own(run):
    first, again, positive = (run("deal", "--seed", seed)[1] for seed in (-7, -7, 7))
    assert first == again != positive


@pytest.mark.parametrize("module", [pbn, lin])
def test_one_dealer_for_a_lesson(run, module):
    name = f"lesson.{module.__name__[-3:]}"
    run("deal", name, "--boards", 4, "--dealer", "south")
    boards = [f"{record.dealer} {record.vulnerability}" for record in module.read(name)]
    assert boards == ["S None", "S NS", "S EW", "S Both"]


@pytest.mark.solver
def test_solved_boards_have_their_tables_and_par(run):
    printed = run("deal", "--boards", 2, "--seed", 1, "--solve")[1]
    plain = pbn.loads(run("deal", "--boards", 2, "--seed", 1)[1])
    solved = [(record.deal, record.makeable) for record in pbn.loads(printed)]
    assert solved == [(record.deal, solve(record.deal)) for record in plain]
    assert printed.count("[OptimumScore ") == 2


def test_without_the_solver_the_extra_is_named(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay", None)
    status, printed, error = run("deal", "a.pbn", "--solve")
    assert (status, printed) == (2, "")
    assert "install the extra, bridgecore[solver]" in error
    assert not list(tmp_path.iterdir())
