import os
from pathlib import Path

import pytest

from tests.cli.samples import SIX_DEALS

EVENING = "Ann & <b>ob v Cy & Di\nWe 4S =\nWe 3NT +1"  # Won by 950.


def test_rubber(run):
    assert run("rubber", stdin=SIX_DEALS)[1].endswith("NS 770, EW 1640\n")
    assert run("rubber", "-", "--no-honours", "--json", stdin=SIX_DEALS)[1]["totals"]["EW"] == 1490
    text = run("rubber", "--flat-penalties", "--dealer", "W", stdin="4SX N -4")[1]
    assert ("700" in text, "North deals" in text) == (True, True)
    assert run("rubber", "--json", stdin="4S N =\nabandoned")[1] == {
        "totals": {"NS": 420, "EW": 0},
        "remarks": [],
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


def test_remarks(run):
    status, data, error = run("rubber", "--json", "--lenient", stdin="Contract,Paid\n4S N =,x")
    assert [(each["line"], each["column"], each["kind"]) for each in data["remarks"]] == [
        (1, "Paid", "SKIPPED"),
        (2, "Paid", "DOUBTFUL"),
        (2, None, "UNFINISHED"),
    ]
    assert (status, error.count("\n")) == (1, 3)


def test_every_unreadable_line_is_listed(run):
    status, _, error = run("chicago", stdin="4Z N 10\nWe 4S =\n2S N 3")
    assert (status, "line 1:" in error, "line 3:" in error) == (2, True, True)


@pytest.mark.parametrize("command", ["rubber", "chicago", "settle"])
def test_the_help_shows_a_sheet_that_can_be_read(run, command):
    sheet = run(command, "--help")[1].partition("its players:\n")[2].partition("Or it")[0]
    # 120 and 30, 300 for two down doubled, 60 and 100 for honours.
    assert run("rubber", "--json", stdin=sheet)[1]["totals"] == {"NS": 610, "EW": 0}


def test_settle_as_json(run):
    status, data, _ = run("settle", "-", "--stake", "0.50", "--json", stdin=EVENING)
    assert (status, data["remarks"]) == (0, [])
    assert data["accounts"][-1] == {"player": "Di", "played": 1, "points": -1000, "money": "-5.00"}
    assert data["payments"][1] == {"payer": "Cy", "payee": "Ann", "amount": "5.00"}


def test_a_season(run):
    Path("one").write_text(EVENING)
    Path("two").write_text("Friday\nann & Cy v Di & Ed\nWe 4S =\nWe 4S =")
    status, data, error = run("settle", "one", "--rounding", "none", "two", "--json")
    assert (status, data["accounts"][0]["money"]) == (0, "18.9")
    assert [(each["file"], each["kind"]) for each in data["remarks"]] == [("two", "SKIPPED")]
    assert "two: line 1: skipped" in error


def test_a_season_in_a_workbook(run):
    season = Path(__file__).parents[2] / "docs/examples/season.xlsx"
    status, out, error = run("settle", str(season), "--stake", "0.50", "--json")
    won = {each["player"]: each["money"] for each in out["accounts"]}
    assert won == {"Bob": "6.50", "Di": "4.00", "Ann": "-1.00", "Cy": "-2.00", "Ed": "-7.50"}
    assert (status, error) == (0, "")


def test_chicagos(run):
    text = run("settle", "-", "--chicago", "--style", "duplicate", stdin="We 2H =\nThey 3NT =")[1]
    assert "South pays East  5" in text  # 600 less 110.


@pytest.mark.parametrize("command", ["rubber", "chicago", "settle"])
def test_a_doubt_stops_a_command_unless_it_is_lenient(run, command):
    sheet = "Contract,Paid\n4S N =,x"
    status, text, error = run(command, "-", stdin=sheet)
    assert (status, text, "line 2: doubtful: in the column 'Paid'" in error) == (2, "", True)
    status, text, error = run(command, "-", "--lenient", stdin=sheet)
    assert (status, "120" in text or "420" in text, "doubtful" in error) == (1, True, True)
    assert run(command, "-", "--ignore", "paid", stdin=sheet)[0] == 0


def test_settle_takes_the_form_and_the_stake_from_each_sheet(run):
    Path("one").write_text("Chicago, 10p a hundred\nWe 4S =\nWe 4S =")
    Path("two").write_text("Stake: 1\nWe 4S =\nWe 4S =")
    status, text, _ = run("settle", "one", "two")
    assert (status, "Chicago 1" in text, "at 0.10 a hundred" in text) == (0, True, True)
    # 840 in the Chicago, in which North-South are not vulnerable on either deal, and then 940.
    assert run("settle", "one", "two", "--json")[1]["accounts"][0]["money"] == "9.80"
    assert run("settle", "one", "two", "--json", "--stake", "1")[1]["accounts"][0]["money"] == "17"


def test_a_sheet_that_names_both_forms_is_a_doubt(run):
    sheet = "Rubber 1\nWe 4S =\nWe 4S =\nChicago 1\nWe 4S ="
    assert (
        "line 4: doubtful: the sheet has given another form" in run("settle", "-", stdin=sheet)[2]
    )


def test_totals_alone_are_settled_but_not_scored(run):
    sheet = "Ann & Bob 1440, Cy & Di 150"
    assert "Di pays Ann  13" in run("settle", "-", stdin=sheet)[1]
    assert run("rubber", stdin=sheet)[::2] == (
        2,
        "bridgecore: the sheet has totals but no deals to score: use settle\n",
    )


def test_the_older_bonuses_and_six_deals(run):
    flags = "--redoubled-insult", "50", "--unfinished-part-score", "50", "--json"
    sheet = "We 1CXX =\nabandoned"  # 80 below the line, and the two bonuses.
    assert run("rubber", *flags, stdin=sheet)[1]["totals"]["NS"] == 180
    assert run("score", "1CXX N =", *flags)[1]["totals"]["NS"] == 130
    assert len(run("chicago", "--deals", "6", "--json", stdin="1C N -1\n" * 6)[1]["sheets"]) == 1


def test_nothing_is_settled_if_any_file_is_refused(run):
    Path("good").write_text(EVENING)
    Path("bad").write_text("4Z N 10\nWe 4S =\n2S N 3")
    status, text, error = run("settle", "bad", "missing", "good")
    assert (status, text) == (2, "")
    assert all(each in error for each in ("bad: line 1", "bad: line 3", "missing: no such file"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--stake", "50p"], "not a number"),
        (["--stake", "-1"], "not negative"),
        (["--style", "duplicate"], "need --chicago"),
        (["--deals", "6"], "need --chicago"),
        (["--redoubled-insult", "55"], "multiple of ten"),
        (["--strict", "--lenient"], "not allowed with"),
        (["staked"], "-: Rubber 1 has no stake, and others do"),
        (["unnamed"], "unnamed: Rubber 1 does not name its players"),
    ],
)
def test_refusals(run, arguments, cause):
    Path("unnamed").write_text("We 4S =")
    Path("staked").write_text(f"Stake: 2\n{EVENING}")
    status, text, error = run("settle", "-", *arguments, stdin=EVENING)
    assert (status, text, cause in error) == (2, "", True)


@pytest.mark.parametrize("command", ["settle", "rubber", "chicago"])
def test_a_page_has_the_names_as_text_and_the_remarks(run, command):
    page = run(command, "-", "--html", stdin=f"<i>Friday\n{EVENING}")[1]
    assert page.startswith("<!DOCTYPE html>")
    assert all(each in page for each in ("&lt;b&gt;ob", "&lt;i&gt;Friday"))
    assert not any(each in page for each in ("<b>", "<i>"))


@pytest.mark.parametrize("other", ["./a.txt", "hard", "soft"])
def test_a_file_is_not_paid_for_twice(run, tmp_path, other):
    (tmp_path / "a.txt").write_text("We 4S =")
    os.link("a.txt", "hard")
    os.symlink("a.txt", "soft")
    status, out, error = run("settle", "a.txt", other)
    assert (status, out, "a.txt is given more than once" in error) == (2, "", True)


def test_a_file_with_no_deals_is_pointed_out(run, tmp_path):
    (tmp_path / "a.txt").write_text("")
    assert "a.txt: it has no deals" in run("settle", "a.txt")[2]


def test_settle_gives_a_row_for_each_player_in_each_sitting(run, tmp_path):
    (tmp_path / "a.txt").write_text("4 May 2026\nAnn & Bob v Cy & Di\nWe 4S =\nWe 3NT +1")
    (tmp_path / "=b.txt").write_text("ANN & Cy v Bob & Di\nThey 2H =")
    assert run("settle", "a.txt", "=b.txt", "--stake", "0.50", "--csv")[1].splitlines() == [
        "file,date,sitting,player,partner,points,money",
        "a.txt,4 May 2026,1,Ann,Bob,1000,5.00",
        "a.txt,4 May 2026,1,Bob,Ann,1000,5.00",
        "a.txt,4 May 2026,1,Cy,Di,-1000,-5.00",
        "a.txt,4 May 2026,1,Di,Cy,-1000,-5.00",
        "'=b.txt,,1,Ann,Cy,-200,-1.00",
        "'=b.txt,,1,Cy,Ann,-200,-1.00",
        "'=b.txt,,1,Bob,Di,200,1.00",
        "'=b.txt,,1,Di,Bob,200,1.00",
    ]
