"""Words, marks and tabs that bear on the money are followed, or the sheet is refused."""

from decimal import Decimal

import openpyxl
import pytest
from openpyxl.styles import Font

import bridgecore as b
from bridgecore.evening import parse_evening, read_evening
from tests.evening.layouts import save_workbook

PLAYERS = "Ann & Bob v Cy & Di\n"
TOTALS = "Ann & Bob 1440, Cy & Di 150\nAnn & Bob 500, Cy & Di 900\n"
TABLE = [["Contract", "By", "Tricks"], ["4S", "N", 10], ["3NT", "S", 9]]


@pytest.mark.parametrize(
    "text",
    [
        TOTALS + "Total: Ann & Bob 1940, Cy & Di 1050",
        TOTALS + "Totals Ann & Bob 1940, Cy & Di 1050",
        TOTALS + "Overall: Ann & Bob 1940, Cy & Di 1050",
        TOTALS + "Ann & Bob 1940, Cy & Di 1050 (total)",
        TOTALS + "Total\nAnn & Bob 1940, Cy & Di 1050",
        TOTALS + "# Ann & Bob 2000, Cy & Di 1050",
        "Rubber 1 total: Ann & Bob 1440, Cy & Di 150\nRubber 2 total: Ann & Bob 500, Cy & Di 900",
        "Rubber,Ann & Bob,Cy & Di\n1,1440,150\n2,500,900\nNet,890,-890",
        "Rubber,NS,Score,EW,Score\n1,Ann & Bob,1440,Cy & Di,150\n2,Ann & Bob,500,Cy & Di,900\n"
        "Total,Ann & Bob,1940,Cy & Di,1050",
    ],
)
def test_a_total_of_totals_is_no_sitting(text):
    assert [each.totals for each in parse_evening(text).sittings] == [(1440, 150), (500, 900)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TOTALS + "Total: Ann & Bob 1950, Cy & Di 1050", "1950 is not a total"),
        (TOTALS + "Altogether: Ann & Bob 1940, Cy & Di 1050", "the sum of the sittings above"),
        (TOTALS + "Ann & Cy 900, Bob & Di nil", "line 3"),
        (TOTALS + "Ed & Flo 900, Gus & Hal -", "may be a sitting's totals"),
        (PLAYERS + "Ann 4S =\nBob 4S =\nAnn & Cy\nAnn 4S =", "name any new partners"),
        (PLAYERS + "Ann 4S =\nBob 4S =\nAnn and Cy\nAnn 4S =", "name any new partners"),
        (PLAYERS + "Contract,Notes\n4S N =,Ed in for Di\n4S N =,", "name any new partners"),
        ("Ann and Bob sat East-West\n" + PLAYERS + "N 4S =", "read as North-South"),
        ("Robert & Bob v Cy & Di\nN 4S =\nRobret & Cy v Bob & Di\nN 4S =", "may be 'Robert'"),
        ("We 4S = 100 honours to defenders", "the deal is 4S by N = honours NS 100"),
        ("We 4S = (100 honours against)", "the deal is"),
        ("We 4S = 100 honours for the defence", "the deal is"),
        ("We 4S = 100 honours (opponents)", "the deal is"),
        ("We 4S = 100 honours not claimed", "the deal is"),
        ("Contract,Honours\n4S N =,-100", "is not 100 or 150"),
        ("Contract,Zork\n1C N -3,\n1C N =,EW 150", "may mean honours"),
        ("Playing for 50p\nWe 4S =", "the stake is not read"),
        ("Tuesday club, 20p stakes\nWe 4S =", "the stake is not read"),
        ("Stake: 50p\nWe 4S =\nWe 4S =\nLast rubber at £1\nWe 4S =", "the stake is not read"),
        ("Double stakes for the last one\nWe 4S =", "the stake is not read"),
        ("Contract,Notes\n4S N =,void - misdeal", "may cancel it"),
        ("We 4S = cancelled", "may cancel it"),
        ("We 4S = (wrong pack, not counted)", "may cancel it"),
        ("~~Stake: 2~~\nWe 4S =", "struck through"),
        ("We 4S = (scratch that)", "may cancel it"),
        ("We 4S = # went off", "the deal is"),
        ("We 4S = and two overs", "the deal is"),
        (PLAYERS + "Ann 4S = (played by Cy)", "the deal is"),
        ("We 4S =\nditto", "may be a deal"),
        ("Contract,Notes\n4S N =,stake now £1", "a stake in a note"),
        ("Contract,Doubler\n4S N -2,Cy", "in the column 'Doubler'"),
        (
            "We 4S =\n" * 2 + "They 4S =\n" * 2 + "We 6S =\n" * 2 + "Total NS 2310, EW 940",
            "2310 and 940 are not the totals",
        ),
        ("Contract,H\n4S N -2,100\n3NT S =,", "may mean honours"),
        (",Contract\n1,4S N =\n1,2H E =\n2,4S N =", "numbered anew"),
        ("Contract,Hons,We,They\n5H N +1,150,180,\n1C E =,,,20\nTotal,,180,20", "180 and 20"),
        ("~~We 4S =~~", "struck through"),
        ('Contract,By,Result\n4S,N,=\n"""","""",=', "line 3"),
        ('Contract,By,Result\n4S,N,=\n"""","""",""""', "a ditto mark is not read"),
        ('Contract\tBy\tResult\n4S\tN\t=\n"\t"\t=', "line 3"),
        ('Contract  By  Result\n4S        N   =\n"         "   =', "line 3"),
        ('Contract,By,X,Result\n4S,N,X,=\n4H,N,"""",=', "a ditto mark is not read"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(b.ParseError, match=cause):
        parse_evening(text)


@pytest.mark.parametrize(
    "text",
    [
        "Table money £3, tea at 8 p.m.\nWe 4S =",
        "We 4S = void in hearts, good defence",
        PLAYERS + "We 4S = (played by Bob, at high stakes)",
        "Pass (not counted)\nMisdeal\nWe 4S =",
        PLAYERS + "NS: Cy & Di, EW: Ann & Bob\nWe 4S =",
        'Contract,By,Result\n"","",""\n"---","---","---"\n4S,N,=',
    ],
)
def test_their_innocent_neighbours_are_read(text):
    assert [(e.totals, e.stake) for e in parse_evening(text).sittings] == [((420, 0), None)]


@pytest.mark.parametrize("line", ["Stake,0.01,per point", "Stake,1,cent,a point"])
def test_a_stake_in_several_cells(line):
    assert parse_evening(f"{line}\nWe 4S =").sittings[0].stake == 1


def test_a_chicagos_dealer_and_length():
    assert b.parse_chicagos(f"First deal: Cy\n{PLAYERS}We 4S =")[0].first_dealer is b.Seat.EAST
    assert b.parse_chicagos("Chicago, 6 boards\nWe 4S =")[0].deals == 6
    with pytest.raises(b.ParseError, match="for the dealer"):
        b.parse_chicagos("East starts\nWe 4S =")


@pytest.mark.parametrize("title", ["Chicago of six", "Part-scores do not carry over"])
def test_a_chicagos_rule_that_is_not_read(title):
    with pytest.raises(b.ParseError, match="may say how the deals are scored"):
        b.parse_chicagos(f"{title}\nWe 4S =")


def test_a_name_keeps_its_last_mark():
    (sitting,) = parse_evening("Zoe\u0308 & Bob v सीता & Rene\u0301\nN 4S =").sittings
    assert sitting.ns + sitting.ew == ("Zoe\u0308", "Bob", "सीता", "Rene\u0301")


def styled(path, cell, **style):
    book = openpyxl.load_workbook(path)
    for name, value in style.items():
        setattr(book.active[cell], name, value)
    book.save(path)
    return path


def test_a_stake_that_its_format_shows_in_pence(tmp_path):
    path = save_workbook(tmp_path / "a.xlsx", One=[["Stake", 50], *TABLE])
    assert read_evening(styled(path, "B1", number_format='0"p"')).sittings[0].stake == Decimal(
        "0.5"
    )


def test_a_cell_that_is_struck_through_is_refused(tmp_path):
    path = styled(save_workbook(tmp_path / "a.xlsx", One=TABLE), "A2", font=Font(strike=True))
    with pytest.raises(b.ParseError, match="at A2 of the tab 'One'"):
        read_evening(path)


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (TABLE, "the tab 'One' has the same deals"),
        ([["£1 stakes tonight"], *TABLE[:2]], "stake is not read"),
        ([["Stake", "=One!B1*2"], *TABLE[:2]], "stake is not read"),
    ],
)
def test_a_second_tab_in_doubt(tmp_path, second, cause):
    path = save_workbook(tmp_path / "a.xlsx", One=[["Stake", 0.5], *TABLE], Two=second)
    with pytest.raises(b.ParseError, match=f"of the tab 'Two', .*{cause}"):
        read_evening(path)


def test_a_stake_that_is_a_formula_with_no_saved_value(tmp_path):
    path = save_workbook(tmp_path / "a.xlsx", One=[["Stake", "=1/2"], *TABLE])
    with pytest.raises(b.ParseError, match="stake is not read"):
        read_evening(path)


def test_an_unknown_first_column_may_number_the_rubbers():
    sheet = "Partie,Contract,By,Result\n{},4S,N,=\n{},2H,E,-1\n{},3NT,E,=\n"
    assert len(parse_evening(sheet.format(1, 2, 3)).sittings) == 1
    with pytest.raises(b.ParseError, match=r"line 4: doubtful: .*the rubber runs on"):
        parse_evening(sheet.format(1, 1, 2))


def test_a_table_whose_contracts_have_an_unknown_name_is_a_doubt():
    with pytest.raises(b.ParseError, match=r"line 2: doubtful: .*call one Contract"):
        parse_evening("Rubber,NS,EW,Kontrakt,By,Tricks\n1,Ann & Bob,Cy & Di,6S,N,11")
