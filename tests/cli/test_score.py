def test_score(run):
    assert run("score", "4SX", "N", "-2", "--vulnerable", "NS", "--json")[1] == {
        "outcome": "4SX by N -2",
        "vulnerability": "NS",
        "entries": [{"side": "EW", "kind": "UNDERTRICKS", "points": 500, "below_line": False}],
        "totals": {"NS": 0, "EW": 500},
        "duplicate": {"NS": -500, "EW": 500},
    }
