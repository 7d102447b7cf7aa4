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
    assert (status, error) == (1, f"bridgecore: {printed['illegal'].pop('message')}\n")
    assert printed["illegal"] == {
        "index": 1,
        "call": "1H",
        "seat": "E",
        "violation": "INSUFFICIENT_BID",
        "law": 18,
    }
