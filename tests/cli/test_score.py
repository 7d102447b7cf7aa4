def test_score(run):
    assert run("score", "4SX", "N", "-2", "--vulnerable", "NS", "--json")[1] == {
        "outcome": "4SX by N -2",
        "vulnerability": "NS",
        "entries": [{"side": "EW", "kind": "UNDERTRICKS", "points": 500, "below_line": False}],
        "totals": {"NS": 0, "EW": 500},
        "duplicate": {"NS": -500, "EW": 500},
    }


def test_a_board_gives_the_vulnerability(run):
    for board, vulnerable, score in [(1, "None", 420), (7, "Both", 620), (18, "NS", 620)]:
        printed = run("score", "4S N =", "--board", board, "--json")[1]
        assert (printed["vulnerability"], printed["duplicate"]["NS"]) == (vulnerable, score)
    for wrong in (["0"], ["x"], ["7", "--vulnerable", "None"]):
        status, _, error = run("score", "4S N =", "--board", *wrong)
        assert (status, "--board" in error) == (2, True)
