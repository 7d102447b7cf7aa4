from decimal import Decimal

from bridgecore import Rubber
from bridgecore._pages.sittings import evening_page, season_page
from bridgecore.evening import Evening, Rounding, Sitting, settle
from bridgecore.evening._money import shares
from tests.pages.reading import of_class, parsed, rows, text

STAKE = Decimal("0.50")
UNFINISHED = Sitting(Rubber.parse("We 4S ="), ("Ann", "Bob"), ("Cy", "Di"), date="4 May")
TOTALS_ONLY = Sitting(Rubber(), ("ann", "Cy"), ("Bob", "Di"), points=(100, 300))


def season(*sittings):
    won = list(shares(sittings, STAKE, Rounding.HALF_UP))
    files = [("may.txt", Evening(sittings, ()))]
    return parsed(season_page("May", files, settle(sittings, stake=STAKE), won, STAKE))


def test_an_evening_shows_each_sheet_as_it_stands():
    [sitting] = parsed(evening_page("Friday", "", Evening((UNFINISHED,), ()))).iter("article")
    heading, date, sheet, verdict = sitting
    assert (text(heading), text(date)) == ("Rubber 1: Ann & Bob v Cy & Di", "4 May")
    assert rows(sheet)[-1] == ["120", "total", "0", "total"]
    assert text(verdict) == "Not finished: East deals, vulnerable NS"


def test_a_season_has_its_money_and_each_sitting_as_it_was_settled():
    page = season(UNFINISHED, TOTALS_ONLY)
    accounts, payments, first, second = page.iter("article")
    assert rows(accounts)[1] == ["Bob", "2", "+600", "+3.00"]
    assert rows(payments) == [["Cy pays Bob", "3.00"], ["Di pays Ann", "1.00"]]
    assert rows(first)[-1] == ["420", "total", "0", "total"]  # With 300 for the one game.
    assert not of_class(second, "sheet")
    assert text(second[-1]) == "ann & Cy 100, Bob & Di 300, at 0.50 a hundred"


def test_the_chart_ends_at_the_accounts():
    chart = season(UNFINISHED, TOTALS_ONLY).find(".//svg")
    money = {each.get("y"): each.text for each in chart.findall("text")}
    ends = {
        line.find("text").text: money[line.find("polyline").get("points").split()[-1]]
        for line in chart.iter("g")
    }
    assert ends == {"Bob": "+3", "Ann": "+1", "Di": "-1", "Cy": "-3"}


def test_a_season_with_no_sittings_has_no_chart():
    page = season()
    assert (page.find(".//svg"), rows(page)[-1]) == (None, ["Nobody owes anything"])
