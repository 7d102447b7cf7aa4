import pytest

HANDOUT = """\
Tuesday class: bidding practice

1. 1H P 2H AP
2. 1S 1H
3. 1S P 2Z
4. E: 1NT S: Pass

Example 2
Dealer South, N-S vul
West\tNorth\tEast\tSouth
Ann\tBob\tCy\tZoë
\t\t\t1S
Pass\t2C¹\tPass\t2D
Pass\t2C
¹ game forcing

Notrump openings
West   East
1NT    2C
2H     4H
Pass
Dealer East
Opener\tResponder
1NT\t3NT
All Pass
"""


def summary(printed):
    return [(each["line"], each["dealer"], each["contract"]) for each in printed["auctions"]]


def test_every_auction_is_checked_and_each_fault_has_its_line(run):
    status, printed, error = run("auction", "--file", "-", stdin=HANDOUT)
    assert printed.splitlines() == [
        "line 3: 2H by N",
        "line 4: illegal (insufficient bid)",
        "line 6: legal so far, with West to call",
        "line 10: illegal (insufficient bid)",
        "line 18: 4H by W",
        "line 23: 3NT by E",
        "7 auctions: 2 illegal, 1 unreadable",
        "Skipped as prose: lines 1, 17",
    ]
    lines = error.splitlines()
    assert [line.split(": ")[1] for line in lines[::3]] == ["line 4", "line 5", "line 14"]
    assert lines[-2:] == ["  Pass 2C", "       ^^"]
    assert status == 2


def test_json_has_the_objects_of_single_auctions(run):
    printed = run("auction", "--file", "-", "--json", "--ruling", stdin=HANDOUT)[1]
    single = run("auction", "2. 1S 1H", "--json", "--ruling")[1]
    single["illegal"]["line"] = 4
    assert printed["auctions"][1] == {"line": 4, **single}
    assert printed["errors"][0]["span"] == [8, 10]
    assert [bool(each["ruling"]) for each in printed["auctions"][:2]] == [False, True]
    assert ([each["line"] for each in printed["errors"]], printed["skipped"]) == ([5], [1, 17])


@pytest.mark.parametrize(
    "saved",
    [
        HANDOUT.replace("\n", "\r\n").encode("cp1252"),
        HANDOUT.replace("\n", "\r").encode("utf-8-sig"),
        HANDOUT.replace("\n", " \n").encode("utf-16"),
        HANDOUT.replace("\t", ",").replace("\n", ",,,\n").encode(),
        HANDOUT.replace("\t", ";").lower().encode(),
        HANDOUT.replace("\n", "\n\n").encode(),
    ],
    ids=["Windows", "old Mac", "UTF-16", "CSV", "semicolons", "double spaced"],
)
def test_a_handout_reads_the_same_however_it_was_saved(run, tmp_path, saved):
    (tmp_path / "handout").write_bytes(saved)
    results = [
        run("auction", "--file", path, "--json", stdin=HANDOUT)[1] for path in ("-", "handout")
    ]
    clean, other = (
        [(each["dealer"], each["calls"], bool(each["illegal"])) for each in printed["auctions"]]
        for printed in results
    )
    assert (other, len(results[1]["errors"])) == (clean, 1)


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        ("1H P\n1S 1H", 1, "line 2: call 2"),
        ("1H P\nnot an auction\n1S P", 2, "line 2: cannot read"),
        ("1H P\nRaises:\n# or\n1S P\n* weak", 0, ""),
        ("1NT\t2C\n2H\t4H", 2, "line 1: these rows may be one auction or several"),
        ("\t1H\tP\t2H\nP\t4H", 2, "line 1: these rows may be one auction or several"),
        ("1NT openings\nWest East\n1NT 3NT\n\n* 1H P\n(2) 1S P\n¹ 5♠", 0, ""),
        ("1NT 2C\n\n2H 4H", 0, ""),
        ("Wset North East South\n1H P\nP P", 2, "line 1: cannot read"),
        ("1NT shows 15-17 points\nPass with a weak hand\n\nQuiz\n1H P\nWhat now, then?", 0, ""),
        ("West     East\n♠ AQ7    ♠ K9\n♥ K5     ♥ A4\n\nWest East\n1NT 3NT", 0, ""),
        ("West\nS AQ7\nH K5\nD AJ43\nC -\n\n1H P", 0, ""),
        ("Dealer West\n1H P\nDealer East 1S P", 0, ""),
        ("1H P\nOops", 2, "line 2: cannot read"),
        ("Psas\n\n1H P", 2, "line 1: cannot read"),
        ("1H  P  ♠2", 2, "line 1: cannot read"),
        ("1H Psas Psas Psas.", 2, "line 1: cannot read"),
        ("Only a title", 2, "no auction"),
    ],
)
def test_exit_status(run, text, status, cause):
    done = run("auction", "--file", "-", stdin=text)
    assert (done[0], cause in done[2], bool(done[2])) == (status, True, bool(cause))


def test_the_dealer_is_north_only_where_nothing_names_one(run):
    text = "1H AP\n\nDealer West\n1H AP\n1S AP\n\nSouth North\n1H P\n\n1H AP"
    assert summary(run("auction", "--file", "-", "--json", stdin=text)[1]) == [
        *((1, "N", "1H by N"), (4, "W", "1H by W"), (5, "W", "1S by W")),
        *((7, "S", "1H by S"), (10, "N", "1H by N")),
    ]
    assert run("auction", "South North\n1H P")[1].endswith("\n1H by S\n")
    assert run("auction", "South North\n1H P", "--dealer", "N")[0] == 2
    assert run("auction", "1H", "--file", "-")[0] == 2


def test_a_file_of_records_is_no_handout(run, tmp_path):
    (tmp_path / "club.PBN").write_text('[West "?"]')
    status, _, error = run("auction", "--file", "club.PBN")
    assert (status, "use `check`" in error) == (2, True)


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_table_with_a_line_for_each_cell(run, between):
    cells = between.join(["West", "North", "East", "South", "1S", "Pass", "4S", "All pass"])
    printed = run("auction", "--file", "-", "--json", stdin=f"{cells}\n\n1H AP")[1]
    assert [each["contract"] for each in printed["auctions"]] == ["4S by W", "1H by N"]
