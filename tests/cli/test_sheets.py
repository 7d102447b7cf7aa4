import pytest

from tests.cli.samples import SIX_DEALS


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


def test_remarks_do_not_change_the_exit_status(run):
    status, data, error = run("rubber", "--json", stdin="Contract,Paid\n4S N =,x")
    assert [(each["line"], each["column"], each["kind"]) for each in data["remarks"]] == [
        (1, "Paid", "SKIPPED"),
        (2, "Paid", "DOUBTFUL"),
        (2, None, "UNFINISHED"),
    ]
    assert (status, error.count("\n")) == (0, 3)


def test_every_unreadable_line_is_listed(run):
    status, _, error = run("chicago", stdin="4Z N 10\nWe 4S =\n2S N 3")
    assert (status, "line 1:" in error, "line 3:" in error) == (2, True, True)


@pytest.mark.parametrize("command", ["rubber", "chicago", "settle"])
def test_the_help_shows_a_sheet_that_can_be_read(run, command):
    sheet = run(command, "--help")[1].partition("its players:\n")[2].partition("Or it")[0]
    # 120 and 30, 300 for two down doubled, 60 and 100 for honours.
    assert run("rubber", "--json", stdin=sheet)[1]["totals"] == {"NS": 610, "EW": 0}
