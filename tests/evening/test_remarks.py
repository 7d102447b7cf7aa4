import pytest

import bridgecore as b
from bridgecore.evening import RemarkKind, SheetWarning, parse_evening


def remarks(text, kind=RemarkKind.DOUBTFUL, **options):
    found = parse_evening(text, **options).remarks
    return [(remark.line, remark.column) for remark in found if remark.kind is kind]


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [
        ("Contract,By,Over,Set\n4S,N,0,0\n4S,N,0,2", 3, "Set"),
        ("Contract,By,Over,Penalty\n4S,N,0,100", 2, "Penalty"),
        ("Contract,By,Over,Tricks lost\n4S,N,0,5", 2, "Tricks lost"),
        ("Contract,By,Over,Home\n4S,N,0,no", 2, "Home"),
        ("Contract,By,Over,Notes\n4S,N,0,we went two down", 2, "Notes"),
        ("Contract,By,Over,Verlust\n4S,N,0,-2", 2, "Verlust"),
        ("Contract,By,Result,Made\n4S,N,made,5", 2, "Made"),
        ("Contract,By,Tricks,Notes\n4S,N,10,Ann had 100 honours again", 2, "Notes"),
        ("Contract,By,Tricks,Notes\n4S,N,9,doubled by West", 2, "Notes"),
        ("Contract,By,Tricks,Figuren\n4S,N,10,100", 2, "Figuren"),
        ("Contract,By,Tricks (less book)\n4S,N,4", 1, "Tricks (less book)"),
        ("Contract,Who declared,Tricks\n4S,N,10", 1, "Who declared"),
        ("Contract,By,Tricks,We,They\n4S,N,10,,120", 2, "They"),
        ("Contract,By,Made,Down\n1NT,N,7,\n4S,N,10,", 2, "Made"),
        ("Table,Contract\n1,4S N =\n2,4S N =", 3, "Table"),
        ("Robber,Contract\n1,4S N =\n2,4S N =", 3, "Robber"),
        ("We,They,Contract\nSmiths,Lees,4S N =\nFrys,Lees,4S N =", 3, "We"),
        ("Contract,By,Tricks,Doubled by\n4S,N,8,E", 2, "Doubled by"),
        ("Contract,Notes\n4S N =,four aces", 2, "Notes"),
        ("Contract,Notes\n4S N =,+1", 2, "Notes"),
        ("Contract,Notes\n4S N =,abandoned\n4S N =,", 2, None),
        ("Contract,Notes\n4S N =,Rubber 1\n4S N =,Rubber 2", 3, "Notes"),
        ("We,They\n4S E +1,", 2, "We"),
        ("Ann & Bob v Cy & Di\nWe 4S =\nRubber 2: Ed, Fay, Gus, Hal\nWe 4S =", 3, None),
        ("We 4S +1 150", 1, None),
        ("We = EW\nWe 4S =", 1, None),
        ("We 4S =\nStopped for tea\nWe 4S =", 2, None),
        ("Ann & Bob v Cy & Di\nWe 4S =\nWe 4S =\nEd replaces Bob\nWe 4S =", 4, None),
        ("Jo & Bob v Jo & Di\nWe 4S =", 1, None),
        *[
            (f"Ann & Bob v Cy & Di\nWe 4S =\nWe 4S =\n{change}\nWe 4S =", 4, None)
            for change in [
                "## Ann & Cy v Bob & Di",
                "# NS: Ann & Eve",
                "## Rubber 2 - Ann with Cy",
                "# Rubber 2: Ann/Cy - Bob/Di",
                "Change partners",
                "Eve cuts in",
            ]
        ],
        ("Ann & Bob v Cy & Di\nContract,Team 1\n4S N =,A & B\n4S N =,\n4S N =,A & C", 5, "Team 1"),
        ("## 3 May\nWe 4S =\n## 10 May\nWe 4S =", 3, None),
        ("We 4S =\n# Rubber 2 (after tea)\nWe 4S =", 2, None),
        ("1. We 4S =\n2. pass\n1. We 4S =", 3, None),
        ("Deal,Contract\n1,4S N =\n2,2H E =\n1,4S E =", 4, None),
        ("Friday Chicago\nChicago 1\nWe 4S =", 1, None),
        ("# Chicago evening\nWe 4S =", 1, None),
        ("Chicago,Contract\n1,4S N =", 1, None),
        ("Contract,By,Tricks made\n4S,N,4\n3NT,S,4\n2H,E,1", 1, "Tricks made"),
        ("1NT - S - 7", 1, None),
        ("NS start with 60 on\nNS 2H =", 1, None),
        ("Contract,Notes\n4S N -1,Cy doubled", 2, "Notes"),
        ("Contract,Notes\n4S N =,100H", 2, "Notes"),
    ],
)
def test_what_may_be_innocent_is_doubted(text, line, column):
    assert remarks(text) == [(line, column)]
    with pytest.warns(SheetWarning, match=f"line {line}") as caught:
        b.parse_rubbers(text)
    assert caught[0].filename == __file__
    with pytest.raises(b.ParseError, match=f"line {line}: doubtful"):
        parse_evening(text, strict=True)


@pytest.mark.parametrize(
    "text",
    [
        "Contract,By,Tricks,Score\n4S,N,10,420\n4S,N,11,650\n4S,N,8,-100",
        "Contract,By,Tricks,We,They\n4S,N,10,120,\n2H,E,7,170,\n4S,N,10,990,0",
        "Contract,By,Tricks,Above,Below\n4S,N,11,30,120\n4S,N,10,700,120",
        "Contract,By,Tricks,Score\n4S,N,10,120\n4S,N,10,120\nRubber bonus,,,700\n,,,940",
        "Date,Contract\n2026-03-03 19:30,4S N =\n2026-03-03 19:40,4S N =\n10 Mar,4S N =",
        "Contract,Declarer (N/E/S/W),Doubled? (Y/N),Tricks (0-13)\n4S,N,N,10",
        "Board,Contract,Lead,HCP,Notes\n1,4S N =,4H,25,6S makes",
        "Contract,By,Made,Set,Notes\n4S,N,5,\n,,,,tea break\n4S,N,,1",
        "Contract;Score\n7NT N =;1 220\n7NT N =;3.640",
        "We 4S = (120)\nWe 4S = game\nWe 940, They 0",
        "We 4S =\nW 4S =\nS 1C =",
        "# Ann & Bob v Cy & Di\n## 3 May\nWe 4S =\nWe 4S =\n## 10 May\nWe 4S =",
        "Ann & Bob v Cy & Di\nWe 4S =\n# Bob & Ann v Cy & Di\n# Ann is off to Chicago\nWe 4S =",
        "1. We 4S =\n1. We 4S =\n1. We 1C =\n2. We 7C =\n3. We 7C =\n1. We 1C =",
        "Contract,By,Tricks\n4S,N,4\n3NT,S,4\n2H,E,8",
        "Contract,By,Tricks,Notes\n4S,N,4,not doubled\n1NT,S,7",
        "4S - N - 1\n1NT S - 2",
        "| Hand | We | They | Honours |\n|---|---|---|---|\n| 1 | 4S = | | 100 |",
    ],
)
def test_what_is_plainly_innocent_has_no_remark(text):
    assert parse_evening(text, strict=True).sittings


@pytest.mark.parametrize(
    "title",
    ["12 North Street", "The Two Clubs Trophy", "London N10", "Sevens", "Set 1", "us = NS"],
)
def test_titles_are_skipped(title):
    assert remarks(f"{title}\nWe 4S =", RemarkKind.SKIPPED) == [(1, None)]


def test_a_column_is_skipped_once_unless_it_is_ignored():
    text = "Friday\nContract,Paid up\n4S N =,x\nContract,Paid up\n4S N =,"
    assert remarks(text, RemarkKind.SKIPPED) == [(1, None), (2, "Paid up")]
    assert len(parse_evening(text, ignore=["PAID UP"]).remarks) == 1


def test_the_last_sitting_may_be_unfinished():
    assert remarks("We 4S =\nWe 1C =\n\n", RemarkKind.UNFINISHED, strict=True) == [(2, None)]
    assert remarks("We 4S =\nabandoned", RemarkKind.UNFINISHED) == []


def test_every_unreadable_line_is_kept_with_the_first():
    with pytest.raises(b.ParseError) as caught:
        parse_evening("We 4S =\n4Z N 10\nWe 1C =\n2S N 3\n4S")
    assert (caught.value.line, caught.value.text) == (2, "4Z N 10")
    assert [note[:6] for note in caught.value.__notes__] == ["line 4", "line 5"]


@pytest.mark.parametrize(
    "options",
    [{"ignore": "Notes"}, {"ignore": ""}, {"ignore": [1]}, {"strict": 1}, {"start": None}],
)
def test_wrong_types(options):
    with pytest.raises(TypeError):
        parse_evening("", **options)


@pytest.mark.parametrize("start", [b.Rubber.parse("pass"), b.Rubber(abandoned=True)])
def test_the_start_has_not_begun(start):
    with pytest.raises(b.BridgeError, match="no deals"):
        parse_evening("", start=start)
