import bridgecore as b
from bridgecore import pbn
from bridgecore.analysis import Makeable
from bridgecore.records import Record
from tests.helpers import DEAL, E, auction


def lines(record):
    return str(b.diagram(record, symbols=False)).splitlines()


def words(record):
    return [" ".join(line.split()) for line in lines(record)]


def test_an_empty_record():
    assert words(Record()) == ["Board ?"]


def test_known_hands_have_their_points():
    record = Record(board="7", hands=b.Layout.parse("West: ♠AJ ♥K"))
    assert words(record) == ["Board 7", "West (8 HCP)", "S A J", "H K", "D -", "C -"]
    assert record._repr_html_() == b.diagram(record).html


def test_a_record_of_a_deal_alone_reads_back():
    record = Record(board="7", dealer=E, vulnerability=b.Vulnerability.BOTH, deal=DEAL)
    assert b.Deal.parse(str(b.diagram(record))) == DEAL


def test_alerts_notes_and_the_contract_reached():
    calls = auction("1C X 1H AP").calls
    record = Record(dealer=E, calls=calls, alerts=[0, 2], notes=[(0, "16+"), (1, "majors")])
    assert words(record)[3:] == [
        *("West North East South", "1C!(1) X(2)", "1H! Pass Pass Pass", ""),
        *("(1) 16+", "(2) majors", "", "Contract 1H by West"),
    ]


def test_calls_with_no_dealer_are_put_under_no_seat():
    record = Record(calls=auction("1C X").calls, tags={"East": "Cy"}, score_ns=-50)
    assert words(record)[2:] == ["East Cy", "Calls 1C X", "Score NS -50"]


def test_illegal_calls_stand_under_the_seats_that_made_them():
    [record] = pbn.loads('[Dealer "W"] [Auction "W"] 1S ^S ^I 1H')
    heading, row = lines(record)[3:5]
    assert (row.index("1S"), row.index("1H")) == (0, heading.index("East"))


def test_what_makes_and_par():
    makeable = Makeable.parse("NS: C6 D8 H10 S4 NT9; EW: C7 D3 H2 S9 NT3")
    table = ["Tricks C D H S NT", "North 6 8 10 4 9", "South 6 8 10 4 9"]
    table += ["East 7 3 2 9 3", "West 7 3 2 9 3"]
    assert words(Record(makeable=makeable))[-5:] == table
    record = Record(dealer=E, vulnerability=b.Vulnerability.NS, makeable=makeable)
    assert words(record)[-7:] == [*table, "", "Par NS 100: 4SX by EW -1"]
