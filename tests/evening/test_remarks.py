import pytest

import bridgecore as b
from bridgecore.evening import RemarkKind, parse_evening


def remarks(text, kind=RemarkKind.DOUBTFUL, **options):
    found = parse_evening(text, **options or {"lenient": True}).remarks
    return [(remark.line, remark.column) for remark in found if remark.kind is kind]


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [
        ("Contract,By,Over,Down,Set\n4S,N,0,0,1\n4S,N,0,2,2", 3, "Set"),
        ("Contract,By,Tricks,Doubled,Zork\n4S,N,9,yes,yes", 2, "Zork"),
        ("Contract,By,Over,Penalty\n4S,N,0,100", 2, "Penalty"),
        ("Contract,By,Over,Tricks lost\n4S,N,0,5", 2, "Tricks lost"),
        ("Contract,By,Over,Home\n4S,N,0,no", 2, "Home"),
        ("Contract,By,Over,Notes\n4S,N,0,we went two down", 2, "Notes"),
        ("Contract,By,Over,Verlust\n4S,N,0,-2", 2, "Verlust"),
        ("Contract,By,Tricks,Notes\n4S,N,10,Ann had 100 honours again", 2, "Notes"),
        ("Contract,By,Tricks,Notes\n4S,N,9,doubled by West", 2, "Notes"),
        ("Contract,By,Tricks,Figuren\n4S,N,10,100", 2, "Figuren"),
        ("Contract,By,Tricks (less book)\n4S,N,4", 1, "Tricks (less book)"),
        ("Contract,Declarer tonight,Tricks\n4S,N,10", 2, "Declarer tonight"),
        ("Contract,By,Tricks,We,They\n4S,N,10,,120", 2, "They"),
        ("Contract,By,Made,Down\n1NT,N,7,\n4S,N,4,\n4S,N,10,", 2, "Made"),
        ("Table,Contract\n1,4S N =\n2,4S N =", 3, "Table"),
        ("Robber,Contract\n1,4S N =\n2,4S N =", 3, "Robber"),
        ("We,They,Contract\nSmiths,Lees,4S N =\nFrys,Lees,4S N =", 3, "We"),
        ("Contract,By,Tricks,Doubled by\n4S,N,8,E", 2, "Doubled by"),
        ("Contract,Notes\n4S N =,four aces", 2, "Notes"),
        ("Contract,Notes\n4S N =,one down", 2, "Notes"),
        ("Contract,By,Tricks\n4S,N,10,X", 2, ""),
        ("No,Contract,By,Tricks,Score\n1,4S,N,10,120\n2,,,,120", 3, "Score"),
        ("Contract,Rubber\n4S N =,1\n4S N =,700", 3, "Rubber"),
        ("Rubber,Contract\n1,1C N =\n#DIV/0!,1C N =", 3, "Rubber"),
        ("Contract,By,Tricks,Score\n4S,N,10,125", 2, "Score"),
        ("Contract,By,Tricks,We,They\n4S,N,11,30,", 2, "We"),
        ("Contract,We,They\n4S N =,120,\n2H E =,,60\nTotal,120,0", 4, "They"),
        ("NS 4S =\n\nWe 4S =", 3, None),
        ("We 4S = 100", 1, None),
        ("We 1NT made 7", 1, None),
        ("Contract,Contract 2\n4S N =,2S E =", 2, "Contract 2"),
        ("We 4S = (R)", 1, None),
        ("We 4S made 9", 1, None),
        ("We 4S = both vul", 1, None),
        ("We 4S =   They 2H +1", 1, None),
        ("We 4S = 100 honours they were lucky", 1, None),
        ("We 4S =\nWe 4S =\nWe 940, They 100", 3, None),
        ("We 4S =\nWe 4S =\n100 honours", 3, None),
        ("We 4S =\nCorrection to the last", 2, None),
        ("We 4S =\nThe last one was really 4H by N -1", 2, None),
        ("Stake: 0.10\nWe 4S =\nWe 4S =\nStake: 0.20\nWe 4S =", 4, None),
        ("Stakes: 5 a rubber\nWe 4S =", 1, None),
        ("Duplicate scoring\nWe 4S =", 1, None),
        ("We 4S =\nNo honours\nWe 4S = 100 honours", 2, None),
        ("Ann & Bob 940, Cy & Di 0\nAnn & Cy won by 500", 2, None),
        *[
            (f"{typo}\n4S N =", 1, None)
            for typo in [
                "S N 10",
                "2 S N 3",
                "We 3 NT maed",
                "$S N =",
                "4 spdes by North",
                "four spaeds by north making 5",
                "pased out",
                "They -2 doubled",
                "We made game",
                "Alice made four hearts",
                "Carried forward: We 60",
            ]
        ],
        ("Contract,Notes\n4S N =,+1", 2, "Notes"),
        ("Contract,Notes\n4S N =,abandoned\n4S N =,", 2, "Notes"),
        ("Contract,Notes\n4S N =,Rubber 1\n4S N =,Rubber 2", 3, "Notes"),
        ("We,They\n4S E +1,", 2, "We"),
        ("Ann & Bob v Cy & Di\nWe 4S =\nRubber 2: Ed, Fay, Gus, Hal\nWe 4S =", 3, None),
        ("We = EW\nWe 4S =", 1, None),
        ("We 4S =\nStopped for tea\nWe 4S =", 2, None),
        ("Ann & Bob v Cy & Di\nWe 4S =\nWe 4S =\nEd replaces Bob\nWe 4S =", 4, None),
        ("Jo & Bob v Jo & Di\nWe 4S =", 1, None),
        *[
            (f"Ann & Bob v Cy & Di\nWe 4S =\nWe 4S =\n{change}\nWe 4S =", 4, None)
            for change in [
                "## Rubber 2 - Ann with Cy",
                "Change partners",
                "Eve cuts in",
            ]
        ],
        ("## 3 May\nWe 4S =\n## 10 May\nWe 4S =", 3, None),
        ("We 4S =\nRubber 2 was the best\nWe 4S =", 2, None),
        ("Ann & Bob v Cy & Di\nWe 4S =\n# NS: Ann & Eve\nWe 4S =", 3, None),
        ("1. We 4S =\n2. pass\n1. We 4S =", 3, None),
        ("Deal,Contract\n1,4S N =\n2,2H E =\n1,4S E =", 4, "Deal"),
        ("Friday Chicago\nChicago 1\nWe 4S =", 1, None),
        ("# Chicago evening\nWe 4S =", 1, None),
        ("Chicago,Contract\n1,4S N =", 1, "Chicago"),
        ("Contract,By,Tricks made\n4S,N,4\n3NT,S,4\n2H,E,1", 2, "Tricks made"),
        ("1NT - S - 7", 1, None),
        ("NS start with 60 on\nNS 2H =", 1, None),
        ("Contract,Notes\n4S N -1,Cy doubled", 2, "Notes"),
    ],
)
def test_a_doubt_stops_the_reading_unless_it_is_lenient(text, line, column):
    assert set(remarks(text)) == {(line, column)}
    with pytest.raises(b.ParseError, match=f"line {line}: doubtful: .*--lenient or lenient=True"):
        parse_evening(text)


@pytest.mark.parametrize(
    "text",
    [
        "Contract,By,Tricks,Score\n4S,N,10,120\n4S,N,11,850\n4S,N,8,-100",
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
        "Contract,Vul\n4S N =,None\n2H E =,We\n3NT E =,N-S\n1C N =,Game all",
        "We 2H = 60, 40 to go\nWe 1NT = game\nGame to NS\nWe 4S =\nWe won by 900",
        "Ann & Bob v Cy & Di\nWe 4S =\nWe 4S =\nCy & Di 0, Ann & Bob 940\nAnn +900, Cy -900",
        "We 4S =\nWe 4S =\nThey 3NT =\nRubber 1: We 940, They 0",
        "4S - N - 1\n1NT S - 2",
        "| Hand | We | They | Honours |\n|---|---|---|---|\n| 1 | 4S = | | 100 |",
    ],
)
def test_what_is_plainly_innocent_has_no_remark(text):
    assert parse_evening(text, strict=True).sittings


@pytest.mark.parametrize(
    "title",
    ["12 North Street", "The Two Clubs Trophy", "London N10", "Sevens", "Set piece"],
)
def test_titles_are_skipped(title):
    assert remarks(f"{title}\nWe 4S =", RemarkKind.SKIPPED) == [(1, None)]


def test_a_column_is_skipped_unless_it_is_ignored():
    text = "Friday\nContract,Paid up\n4S N =,x\nContract,Paid up\n4S N =,"
    assert remarks(text, RemarkKind.SKIPPED) == [(1, None), (2, "Paid up"), (4, "Paid up")]
    assert len(parse_evening(text, ignore=["PAID UP"]).remarks) == 1


def test_it_is_not_both_strict_and_lenient():
    with pytest.raises(b.BridgeError, match="either strict or lenient"):
        parse_evening("", strict=True, lenient=True)


def test_every_doubt_is_listed_with_its_column():
    with pytest.raises(b.ParseError, match="line 2: doubtful: in the column 'We', 420") as caught:
        parse_evening("Contract,We,Notes\n4S N =,420,\n2H N -1,,doubled")
    assert caught.value.text == "4S N =,420,"
    assert caught.value.__notes__[0].startswith(
        "line 3: doubtful: in the column 'Notes', 'DOUBLED'"
    )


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
    [
        {"ignore": "Notes"},
        {"ignore": ""},
        {"ignore": [1]},
        {"strict": 1},
        {"lenient": 1},
        {"start": 0},
    ],
)
def test_wrong_types(options):
    with pytest.raises(TypeError):
        parse_evening("", **options)


@pytest.mark.parametrize("start", [b.Rubber.parse("pass"), b.Rubber(abandoned=True)])
def test_the_start_has_not_begun(start):
    with pytest.raises(b.BridgeError, match="no deals"):
        parse_evening("", start=start)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Contract,By,Tricks,Honours\n4S,N,10,lots", "'LOTS' is not 100 or 150"),
        ("Contract,By,Tricks,Doubled NS\n4S,N,10,X", "'NS' is not understood"),
        ("Contract,By,Tricks\n4S or 4H,N,10", "'4S OR 4H' is not read"),
        ("Contract,By,Result\n4S,N,14", "in the column 'Result'"),
        ("Contract,By,Tricks,Notes\n4S,N,10,went down", "the deal is 4S by N ="),
        ("Contract,By,Tricks,Notes\n1S,N,7,down 9", "the deal is 1S by N ="),
        ("Contract,By,Tricks,Kontra\n4S,N,9,yes", "may mean a double"),
        ("We 4S =; 4H", "'4H'"),
        ("Contract,We made 4S\n4S N =", "read as a header, and may be a deal"),
        ("Rubber,Contract\n1,4S N =\nlate,4S N =", "'LATE' is taken to start a new rubber"),
        ("Stake: 1,000 a hundred\nWe 4S =", "the stake is not read"),
        ("Redoubled insult 50\nRedoubled insult 100\nWe 4S =", "has given another"),
        ("Ann & West v Cy & Di\nContract,By\n4S =,West", "may mean the player"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(b.ParseError, match=cause):
        parse_evening(text)
