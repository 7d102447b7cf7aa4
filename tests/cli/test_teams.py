LIN = "vg|Cup,Final,I,1,2,<b>Owls,1.5,Larks,0|rs|4SN=,4SN-1,PASS,|"


def test_json(run):
    status, data, _ = run("teams", "-", "--json", stdin=LIN)
    assert (status, data["remarks"]) == (0, [])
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
    status, _, error = run("teams", "-", stdin=LIN.replace("4SN-1", "4SN"))
    assert (status, "board 1 is left out" in error) == (1, True)
    status, _, error = run("teams", "-", stdin=LIN.replace(",I,", ",P,"))
    assert (status, "pairs session" in error) == (2, True)
