import csv

import pytest

SHEET = "Board,NS,EW,Score,NS Names\n1,1,2,420,Ann & Ed\n1,3,4,170,\n"
LIN = "vg|Cup,Final,I,1,2,<b>Owls,1.5,Larks,0|rs|4SN=,4SN-1,PASS,|"


def test_pairs_as_json(run):
    status, data, _ = run("pairs", "-", "--json", stdin=SHEET)
    assert (status, data["method"], data["awards"]) == (0, "matchpoints", [[2, 0], [0, 2]])
    assert data["remarks"] == []
    assert data["standings"][0] == {
        "pair": "1",
        "names": "Ann & Ed",
        "direction": "NS",
        "place": 1,
        "is_tied": False,
        "boards_played": 1,
        "score": 2,
        "percentage": 100,
    }


def test_the_method_and_the_winners(run):
    _, out, _ = run("pairs", "-", "--csv", "--method", "cross-imps", "--winners", 1, stdin=SHEET)
    assert out.splitlines() == [
        "pair,names,direction,place,is_tied,boards_played,score,percentage",
        "1,Ann & Ed,,1,True,1,6.00,",
        "4,,,1,True,1,6.00,",
        "2,,,3,True,1,-6.00,",
        "3,,,3,True,1,-6.00,",
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1+1", "@SUM(A1)"])
def test_a_name_stays_text_in_a_spreadsheet(run, name):
    sheet = SHEET.replace("Ann & Ed", f"{name};{name}").replace(",3,", f",{name},")
    rows = list(csv.reader(run("pairs", "-", "--csv", stdin=sheet)[1].splitlines()))
    assert (rows[1][1], rows[2][0]) == (f"'{name};'{name}", f"'{name}")


def test_a_name_stays_text_in_a_page_and_a_terminal(run):
    sheet = SHEET.replace("Ann", "<b>\u202e")
    page = run("pairs", "-", "--html", stdin=sheet)[1]
    assert page.startswith("<!DOCTYPE html>")
    assert "&lt;b&gt;" in page
    assert "<b>" not in page
    for flags in ([], ["--csv"]):
        out = run("pairs", "-", *flags, stdin=sheet)[1]
        assert ("<b>" in out, "\u202e" in out) == (True, False)


def test_remarks_and_the_exit_status(run, tmp_path):
    (tmp_path / "s.csv").write_text(SHEET.replace("170", "175"))
    assert run("pairs", "s.csv")[:2] == (2, "")
    status, data, error = run("pairs", "s.csv", "--json", "--lenient")
    assert (status, [each["kind"] for each in data["remarks"]]) == (1, ["DOUBTFUL"])
    assert error.startswith("bridgecore: s.csv: line 3: doubtful")
    assert run("pairs", "s.csv", "--strict")[:2] == (2, "")
    unknown = SHEET.replace("NS Names", "Misc")
    assert run("pairs", "-", stdin=unknown)[0] == 0
    assert run("pairs", "-", "--strict", "--ignore", "misc", stdin=unknown)[::2] == (0, "")


def test_what_cannot_be_ranked(run):
    status, _, error = run("pairs", "-", stdin=SHEET.replace("420", "x").replace("170", "y"))
    assert (status, len(error.splitlines())) == (2, 2)
    status, _, error = run("pairs", "-", stdin=SHEET.replace("1,3,4", "2,3,4"))
    assert (status, "nothing to rank" in error) == (2, True)
    assert run("pairs", "-", "--csv", "--html", stdin=SHEET)[0] == run("pairs", "absent")[0] == 2


@pytest.mark.parametrize("form", [[], ["--csv"]])
def test_a_printed_half_is_rounded_up(run, form):
    # A tie on 15 boards and a win on the other is 17 of 32 matchpoints, or 53.125%.
    rows = [f"{board},1,2,140\n{board},3,4,{140 if board > 1 else 110}" for board in range(1, 17)]
    printed = run("pairs", "-", *form, stdin="\n".join(["Board,NS,EW,Score", *rows]))[1]
    assert ("53.13" in printed, "46.88" in printed) == (True, True)


def test_teams_as_json(run):
    status, data, _ = run("teams", "-", "--json", stdin=LIN)
    assert (status, [each["kind"] for each in data["remarks"]]) == (0, ["SKIPPED"])
    [match] = data["matches"]
    assert sum(match.pop("victory_points")) == 20
    assert match == {
        "home": "<b>Owls",
        "visitors": "Larks",
        "carry_over": [1.5, 0],
        "boards": [
            {"number": 1, "open_room": 420, "closed_room": -50},
            {"number": 2, "open_room": 0, "closed_room": None},
        ],
        "swings": [10, None],
        "imps": [10, 0],
    }


def test_each_match_is_printed(run):
    assert run("teams", "-", stdin=LIN * 2)[1].count("<b>Owls v Larks") == 2
    page = run("teams", "-", "--html", stdin=LIN * 2)[1]
    assert (page.count("<!DOCTYPE html>"), page.count("&lt;b&gt;Owls v Larks")) == (1, 2)


def test_the_exit_status(run):
    status, _, error = run("teams", "-", "--lenient", stdin=LIN.replace("4SN-1", "4SN"))
    assert (status, "board 1 is left out" in error) == (1, True)
    status, _, error = run("teams", "-", stdin=LIN.replace(",I,", ",P,"))
    assert (status, "pairs session" in error) == (2, True)


def test_travellers(run):
    sheet = SHEET.replace("420", "split 420/-50")
    assert run("pairs", "-", "--travellers", stdin=sheet)[1].startswith("Board 1\nNS  EW")
    [traveller] = run("pairs", "-", "--travellers", "--json", stdin=sheet)[1]["travellers"]
    first = traveller["lines"][0]
    assert (first["score_ns"], first["ns_award"], first["ew_award"]) == ("split 420/-50", 2, 2)
    rows = run("pairs", "-", "--travellers", "--csv", stdin=sheet)[1].splitlines()
    assert rows[1] == "1,1,2,split 420/-50,1,1,,2.00,2.00"


def test_a_pairs_card(run):
    assert run("pairs", "-", "--card", "02", stdin=SHEET)[1].startswith(
        "Pair 2: place 2, with 0.00"
    )
    assert run("pairs", "-", "--card", 2, "--json", stdin=SHEET)[1]["card"]["lines"] == [
        {
            "board": 1,
            "direction": "EW",
            "opponents": "1",
            "opponents_names": "Ann & Ed",
            "contract": "",
            "score": -420,
            "award": 0,
            "percentage": 0,
        }
    ]
    mitchell = "Board,NS,EW,Score\n1,1,1,420\n1,2,2,170"
    assert run("pairs", "-", "--card", "1 ns", stdin=mitchell)[1].startswith("Pair 1NS: place 1")
    status, _, error = run("pairs", "-", "--card", 1, stdin=mitchell)
    assert (status, "write 1NS or 1EW" in error) == (2, True)
    assert "write a pair's number" in run("pairs", "-", "--card", "Ann", stdin=SHEET)[2]


def test_a_fine_at_imps_says_how_to_go_on(run):
    status, _, error = run("pairs", "-", "--method", "butler", stdin=SHEET + "Fine: 1 25%")
    assert (status, "remove the fine" in error) == (2, True)


@pytest.mark.parametrize(
    ("line", "in_text", "in_json", "in_csv"),
    [
        ("Fine: 1 25%", "25%", {"fines": {"1": 25}}, {"fine": "25", "percentage": "75.00"}),
        ("Datum: mean", "against the mean", {"datum": "mean"}, {"datum": "mean", "score": "3.00"}),
    ],
)
def test_a_fine_and_a_datum_show_in_every_form(run, line, in_text, in_json, in_csv):
    assert in_text in run("pairs", "-", stdin=SHEET + line)[1]
    assert in_json.items() <= run("pairs", "-", "--json", stdin=SHEET + line)[1].items()
    rows = csv.DictReader(run("pairs", "-", "--csv", stdin=SHEET + line)[1].splitlines())
    assert in_csv.items() <= next(rows).items()


def test_an_artificial_score_at_teams_shows_in_every_form(run):
    card = "Home: =Owls\nBoard,Open NS,Closed NS\n1,A+,\n2,-100,400"
    assert "60/40" in run("teams", "-", stdin=card)[1]
    assert run("teams", "-", "--json", stdin=card)[1]["matches"][0]["swings"] == [3, -11]
    assert run("teams", "-", "--csv", stdin=card)[1].splitlines() == [
        "match,home,visitors,board,open_room,closed_room,swing",
        "1,'=Owls,,1,60/40,,3",
        "1,'=Owls,,2,-100,400,-11",
    ]
