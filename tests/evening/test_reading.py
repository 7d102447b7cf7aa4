import pytest

import bridgecore as b
from tests.helpers import E, N

PLAIN = "2NT by S +1; 4HX by W -2; passed out; 6D by E = honours EW 150"
TYPED = PLAIN.replace("; ", "\n")
CSV = """Contract,Declarer,Doubled,Tricks,Honours
2NT,S,,9,
4H,W,X,8,
Pass,,,,
6D,E,,12,150
"""


def read(text):
    return [str(rubber) for rubber in b.parse_rubbers(text)]


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        PLAIN,
        "\ufeff" + TYPED.lower().replace("\n", " \r\n\r\n"),
        TYPED.replace("\n", "\r"),
        f"Friday, 2nd December 2026\nTable 1 N-S Smith\nWe = Ann, They = Bo\n2026-12-02\n{TYPED}",
        f"Rubber 1\n-----\n# contract, declarer\n{TYPED} # at last\n\nTotal: 400 1070",
        "1. 2NT S +1\n2) 4HX W -2\nDeal 3: pass\n4 6D E = 150 honours\n5.\n6.",
        "1. Dezember 2026\nDealer: East\n* " + TYPED.replace("\n", "\n• "),
        "Contract,By,Over,Under,Hon,Held by\n2NT,S,1,0\n4HX,W,0,2\npass,,0,0\n6D,E,0,0,150,W",
        "Contract,By,Result,Tricks,Risk\n2NT,S,Made,9\n4H,W,Down,8,X\npass\n6D E honours 150,,made",
        "Dealer,Vul,Contract\nAnn,no,2NT S +1\nN,-,4HX W -2\n,,pass\n,,6D E = hons 150\nE,None,",
        "S in 2NT and made 3\nW bid 4HX and went down 2\npass\n6D by E, made it, with 150 honours",
        "Rubber 1\n" + TYPED.replace("passed", "Rubber #1\npassed"),
        'Rubber,Contract\n1,2NT S +1\n"""",4HX W -2\nRubber 1,pass\n01,6D E = hons 150',
        '"2 no trumps by South, 9 tricks"\n"4HX W, two down"\npass\n6D,E,12,honours 150',
        "#1 2NT S +1\n#2 4HX W -2\n#3 pass\n#4 6D E = (150 honours)",
        "2NT S +1, 4HX W -2, passed out, 6D E = 150 honours",
        "We: 2NT by S +1\nA fine lead\nthen 4HX W -2 300\nthrown in, redeal\n6D E = # 5 honours",
        "[3/1/26, 19:42] Sue: " + TYPED.replace("\n", "\n3/1/26, 19:50 - Al Fry: "),
        "#  Contract  By  Lead  Made\n1  2NT       S   H7    3\n2  4HX       W         -2\n"
        "3  Pass\n4  6D        E         6     150 honours",
        "Contract,Who played it,How it went\n2NT,S,1 over (lucky)\n4H,W,-2 dbl\npass\n"
        "6D,E,made 6 - 150 honours",
        CSV,
        CSV.upper().replace(",", ";"),
        CSV.lower().replace(",", "\t"),
        CSV.replace(",", " , "),
        "sep=,\nClub night,,,,\n,,,,\n" + CSV + ",,,,\nTotal,,,,\n",
        "".join('"' + '","'.join(line.split(",")) + '"\r\n' for line in CSV.splitlines()),
        CSV.replace(",9,", ",9.0,").replace(",150", ",150.0").replace("S,,", "S,no,"),
        CSV.replace("Pass,", "# thrown in\nContract,By,Dbl,Tricks won,Honors\nPass,"),
        '#,Contract,By,+/-,Honors,Notes\n1,2NT,S,1,-\n2,4HX,W,-2,0,"a, b\nc"\n#N/A,pass\n'
        "4,6D,E,0,EW 150\n5,,,,,\n",
        "Result,Contract,Score\n+1,2NT S,100\ndown 2,4HX W,300\npassed out,pass,0\n"
        "=,6D E honours 150,770",
        "Contract,By,Tricks,Result,Down\n2NT,S,9,'+1,0\n4HX,W,8,,2\npass\n6D by E = hons 150,EW,12",
    ],
)
def test_sheets_as_people_keep_them(text):
    assert read(text) == [PLAIN]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("4Z N 10\n4S N =", 1, "does not start with a bid"),
        ("Friday\n4S +1\n4S N =", 2, "who declared"),
        *[
            (f"{typo}\n4S N =", 1, "cannot read")
            for typo in ["4S", "4 S N", "1. 4Z N 10", "Nrth 4S 10", "N/4S/10"]
        ],
        ("Mia 3NT +1", 1, "name the players above it"),
        ("Ann & Bob v Cy & Di\nEd 4S =", 2, "the players are Ann, Bob"),
        ("Ann Lee & Bob v Ann Fry & Di\nAnn 4S =", 2, "cannot read"),
        ("4S N =\n3. 2S N 3", 2, "could mean"),
        ("4S N =\n#REF!", 2, "cannot read"),
        ("We 4S 14 tricks", 1, "from 0 to 13"),
        ("Contract,By\n#NAME?,N", 2, "an error from the spreadsheet"),
        ("Dear Ann,\nthank you.", 1, "found no deal.*English"),
        ("We,They\n120,\n,60", 2, "a pad with nothing but points"),
        ("Rubber,We,They\n1,120,0\n1,0,60", 3, "a pad with nothing but points"),
        ("Ann & Bob 500, Cy & Di -500", 1, "not negative"),
        ("4S N =\n" + " " * 1001, 2, "1,000 characters"),
        ("Contract,By,Tricks\n4S,N,+4", 2, "column 'Tricks'"),
        ("Contract,By,Tricks\n4S,N,14", 2, "'Tricks', .* from 0 to 13.*say, 10"),
        ("Contract,By,Tricks\n4S,N,", 2, "how many tricks"),
        ("Contract,By,Tricks\n4S,,10", 2, "who declared"),
        ("Contract,By,Tricks\n4S,Ann,10", 2, "'By', 'ANN' is not a seat or a side"),
        ("Contract,By,Tricks\n,N,10", 2, "column 'Contract', the cell is empty"),
        ("Contract,By,Tricks\npass,N,10", 2, "passed out has no declarer"),
        ("Contract,By,Tricks,+/-\n4S,N,10,1", 2, "disagree"),
        ("Contract,By,Tricks,Overtricks\n4S,N,11,0", 2, "disagree"),
        ("Contract,By,Tricks,Down\n4S,N,9,0", 2, "disagree"),
        ("Contract,By,Tricks,Result\n4S,N,9,made", 2, "disagree"),
        ("Contract,By,Tricks,Result\n4S,N,10,down", 2, "disagree"),
        ("Contract,By,+/-,Undertricks\n4S,N,0,2", 2, "disagree"),
        ("Contract,By,Tricks\n4S by E,N,10", 2, "disagree"),
        ("Contract,By,X,Tricks\n4SX,N,no,10", 2, "disagree"),
        ("Contract,By,X,Tricks\n4S,N,3,10", 2, "not X, XX"),
        ("Contract,By,Overtricks,Result\n4S,N,0,down", 2, "how many tricks"),
        ("Contract,By,Over,Made?\n4S,N,0,no", 2, "how many tricks"),
        ("Contract,By,Tricks,Honours,Held by\n4S,N,10,,E", 2, "the points of the honours"),
        ("Contract,By,Tricks,Honours\n3NT,N,9,100", 2, "'Honours', .* no trumps.*say, 150"),
        ("Contract,By,Tricks\n4Z,N,10", 2, "'Contract', '4Z' .*say, 4S or"),
        ("Contract,By,Tricks\n4Z,,", 2, "'4Z'"),
        ("Contract,By,Tricks,Notes\n4Z,N,10,Contract", 2, "'Contract', '4Z'"),
        ("We,They\n4S =,3NT =", 2, "both sides"),
        ('Contract,By,Tricks,Note\n4S,N,10,"oops\n1C,E,7,\n2C,E,8,ok"', 2, "not closed"),
        ('Contract,By,Tricks,Note\n4S,N,10,"oops', 2, "do not pair up"),
    ],
)
def test_what_cannot_be_read_is_refused_however_leniently(text, line, cause):
    with pytest.raises(b.ParseError, match=cause) as caught:
        b.parse_rubbers(text, lenient=True)
    assert caught.value.line == line


@pytest.mark.parametrize(
    "text",
    [
        "Contract,By,Over,Set\n4S,N,0,0",
        "Contract,By,Over,Made\n4S,N,0,yes",
        "Deal,Contract,By,Over,Score,Notes\n2,4S,N,0,120,a close one",
        "Set,Contract,By,Tricks\n2,4S,N,10",
        "Set,Contract,By,Over,Under\n2,4S,N,0,0",
    ],
)
def test_other_columns_are_ignored_where_they_leave_no_doubt(text):
    assert read(text) == ["4S by N ="]


def test_a_redoubled_column_is_read():
    assert read("Contract,By,Tricks,XX\n4S,N,10,yes\n1C,E,7,no") == ["4SXX by N =; 1C by E ="]
    for marks in ("yes,yes", "no,yes", "X,XX"):
        assert read(f"Contract,Doubled,Redoubled\n4S N =,{marks}") == ["4SXX by N ="]


def test_the_hundredth_rubber_is_not_taken_for_a_bonus():
    assert len(read("Rubber,Contract\n99,1C N =\n100,1C N =\n100,1C N =")) == 2


@pytest.mark.parametrize(
    "text",
    [
        "4S N =\nabandoned\n4H E =\npass\n4H E =\nabandoned\n1C N =",
        "Rubber 1\n4S N =\n== Second rubber ==\n4H E =\npass\n4H E =\nRubber #3:\n1C N =",
        "Rubber,Contract\n1,4S N =\n2,4H E =\n,pass\n2.0,4H E =\n3,1C N =",
        "No,Contract\n1,4S N =\n# Rubber 2,\n2,4H E =\n3,pass\n4,4H E =\n6,1C N =",
        "No,Contract\n1,4S N =\nRubber 2,\n2,4H E =\n3,pass\n4,4H E =\n5,abandoned\n6,1C N =",
    ],
)
def test_where_one_rubber_ends_and_the_next_begins(text):
    assert read(text) == ["4S by N =; abandoned", "4H by E =; passed out; 4H by E =", "1C by N ="]
    assert [rubber.first_dealer for rubber in b.parse_rubbers(text)] == [N, E, N]


def test_a_rubber_starts_with_the_dealer_that_the_sheet_names_and_checks_no_other():
    text = "Ann & Bob v Cy & Di\nCy deals\nWe 4S =\nDealer: West\nWe 4S ="
    assert b.parse_rubbers(text, strict=True)[0].first_dealer is E


def test_an_empty_sheet_has_no_rubbers():
    assert read("") == read("# nothing yet\n") == read("Contract,By,Tricks\n") == []


@pytest.mark.parametrize("title", ["Ann, Bob, Cy, Di", "Tuesday, 3 March, 2026"])
def test_we_and_they_may_be_one_title_of_several(title):
    assert read(f"We, They\n{title}\nWe 4S =\nThey 2H +1") == ["4S by N =; 2H by E +1"]


@pytest.mark.parametrize(
    ("rows", "margins"),
    [
        (["4S,N,1", "2H,E,0"], "+1 ="),  # No contract makes fewer than it bids.
        (["4S,N,5", "2H,E,2"], "+1 ="),  # Four spades cannot make five overtricks.
        (["4S,N,11", "1H,E,6"], "+1 -1"),
        (["1NT,N,1,70", "1S,E,2,90"], "+1 +2"),
        (["1NT,N,1,40", "1S,E,2,60"], "= +1"),
    ],
)
def test_bare_numbers_are_counted_in_the_one_way_that_fits(rows, margins):
    (rubber,) = b.parse_rubbers("\n".join(["Contract,By,Result,Score", *rows]))
    assert " ".join(str(each).split()[-1] for each in rubber.outcomes) == margins


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("3NT S +1 double squeeze", "3NT by S +1"),
        ("4S N -2, doubled", "4SX by N -2"),
        ("1NT E -1 - South had 7 clubs", "1NT by E -1"),
        ("4S N made 5 easily", "4S by N +1"),
        ("4S N made, 11 tricks", "4S by N +1"),
        ("5C by N made 7", "5C by N +2"),
        ("North bid four spades and took 9 tricks.", "4S by N -1"),
        ("We 4H made + 100 hons", "4H by N = honours NS 100"),
        ("We 4H made +120", "4H by N ="),
        ("(* = doubled)\n- West: **4H** made", "4H by W ="),
        ("We 1NT made 7; We 2H made 8", "1NT by N =; 2H by N ="),
        ("We made 3NT", "3NT by N ="),
        ("They went 2 down in 4H doubled", "4HX by E -2"),
        ("4S by N doubled by East, down 1", "4SX by N -1"),
        ("4S N -1 (100 honours to West)", "4S by N -1 honours EW 100"),
        ("4S N -1, West had 100 honours", "4S by N -1 honours EW 100"),
        ("4S N = 120, 100 honours, well played", "4S by N = honours NS 100"),
    ],
)
def test_where_a_typed_deal_starts_and_ends(text, result):
    assert read(text) == [result]
