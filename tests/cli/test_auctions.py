import pytest


def test_auction(run):
    assert run("auction", "pass 1H X 3H", "3S", "AP")[1].endswith("\n3S by N\n")
    assert run("auction", "7S", "--dealer", "w")[1].endswith("North may call: Pass X 7NT\n")
    assert run("auction", "1NT-7NT", "--uncontested", "--json")[:2] == (
        0,
        {
            "dealer": "N",
            "calls": ["1NT", "Pass", "7NT", "Pass"],
            "complete": False,
            "contract": None,
            "turn": "N",
            "legal_calls": ["Pass"],
            "illegal": None,
        },
    )
    status, printed, error = run("auction", "1S", "1H", "--json")
    underlined = "\n  1S 1H\n     ^^\n"
    assert (status, error) == (1, f"bridgecore: {printed['illegal'].pop('message')}{underlined}")
    assert printed["illegal"] == {
        "index": 1,
        "call": "1H",
        "seat": "E",
        "violation": "INSUFFICIENT_BID",
        "law": 18,
        "span": [3, 5],
    }


def test_an_unreadable_word_is_underlined(run):
    status, printed, error = run("auction", "1S\t(表) P", "2\x1bZ", "--json")
    assert (status, printed["error"]["span"]) == (2, [9, 12])
    assert error.splitlines()[1:] == ["  1S (表) P 2\\x1bZ", "            ^^^^^^"]


def test_a_long_line_is_cut_to_the_fault(run):
    _, shown, line = run("auction", "1S" + " " * 500 + "1H" + " P" * 500)[2].splitlines()
    assert (len(shown) < 80, shown.index("1H")) == (True, line.index("^^"))


def test_the_choices_follow_the_grid(run):
    status, printed, error = run("auction", "1S", "1H", "--ruling")
    plain_status, grid, plain_error = run("auction", "1S", "1H")
    assert (status, error) == (plain_status, plain_error)
    assert printed.startswith(f"{grid}\nLaw 27: East's 1H is insufficient")
    assert "South chooses:\n- Accept (Law 27A1)." in printed
    assert "West must pass for the rest of the auction." in " ".join(printed.split())
    assert "artificial" not in printed


def test_a_legal_auction_needs_no_ruling(run):
    assert run("auction", "1S", "2H", "--ruling") == run("auction", "1S", "2H")
    assert run("auction", "1S", "2H", "--ruling", "--json")[1]["ruling"] is None


def test_the_key_comes_only_with_the_flag(run):
    assert "ruling" not in run("auction", "1S", "1H", "--json")[1]


def test_whether_a_pass_was_artificial_is_left_to_the_director(run):
    natural, artificial = run("auction", "1S S: pass", "--ruling")[1].split("this instead.")
    assert "(Law 30A)" in natural
    assert "(Law 31A1)" in artificial


@pytest.mark.parametrize(
    ("calls", "clause"),
    [("1S N:2S", "25"), ("1S W:2H", "31"), ("1S W:X", "32"), ("1S P X", "36"), ("1S AP 2H", "39")],
)
def test_each_kind_of_illegal_call(run, calls, clause):
    status, printed, _ = run("auction", calls, "--ruling", "--json")
    assert (status, printed["ruling"]["clause"]) == (1, clause)


def test_json_has_the_whole_tree(run):
    ruling = run("auction", "1S W:2H", "--ruling", "--json")[1]["ruling"]
    accept, refuse = ruling["options"]
    assert (ruling["decided_by"], accept["choice"], accept["then"]) == ("N", "ACCEPT", None)
    assert refuse["then"]["decided_by"] is None
    last = refuse["then"]["options"][1]
    assert "East must pass at the next turn." in last.pop("text")
    assert last == {
        "choice": "NOT_COMPARABLE",
        "clause": "31B",
        "barred_once": ["E"],
        "barred_throughout": [],
        "has_lead_restriction": True,
        "is_penalty_card": False,
        "then": None,
    }


def test_each_illegal_auction_of_a_file(run):
    auctions = "1S 1H\n1S 2H\n1S P X\n"
    status, printed, _ = run("auction", "--file", "-", "--ruling", "--json", stdin=auctions)
    clauses = [each["ruling"] and each["ruling"]["clause"] for each in printed["auctions"]]
    assert (status, clauses) == (1, ["27", None, "36"])
    printed = run("auction", "--file", "-", "--ruling", stdin=auctions)[1]
    assert printed.index("Law 27:") < printed.index("Law 36:")
