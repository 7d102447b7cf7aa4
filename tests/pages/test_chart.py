from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecore._pages.chart import money_chart
from tests.pages.reading import parsed


def points(line):
    figures = list(map(float, line.find("polyline").get("points").split()))
    return list(zip(figures[::2], figures[1::2], strict=True))


def test_a_line_passes_through_its_money_and_is_level_while_its_player_sits_out():
    chart = parsed(money_chart({"Ann": {0: 0, 1: 4, 3: -2}, "<Bob>": {0: 0, 4: 2}}))
    labels = chart.findall("svg/text")
    money = {each.get("y"): each.text for each in labels if each.get("text-anchor") == "end"}
    sittings = {each.get("x"): each.text for each in labels if each.text.isdigit()}
    assert {
        line.find("text").text: [(sittings[str(x)], money[str(y)]) for x, y in points(line)]
        for line in chart.iter("g")
    } == {
        "Ann": [("0", "0"), ("1", "+4"), ("2", "+4"), ("3", "-2"), ("4", "-2")],
        "<Bob>": [("0", "0"), ("3", "0"), ("4", "+2")],
    }


@pytest.mark.parametrize("players", [4, 7, 20])
def test_every_line_is_labelled_and_can_be_told_apart_without_colour(players):
    running = {f"Player {number}": {0: 0, 1: -number} for number in range(players)}
    chart = parsed(money_chart(running))
    assert sorted(line.find("text").text for line in chart.iter("g")) == sorted(running)
    for panel in chart:
        dashes = [line.get("stroke-dasharray") for line in panel.iter("polyline")]
        assert len(set(dashes)) == len(dashes)


def test_the_panels_share_their_scales_however_long_a_name_is():
    running = {"x" * length: {0: 0, length: length} for length in range(1, 21)}
    scales = {
        tuple((each.text, each.get("x"), each.get("y")) for each in panel.findall("text"))
        for panel in parsed(money_chart(running))
    }
    assert len(scales) == 1


PENCE = st.integers(-(10**9), 10**9).map(lambda pence: pence / 100)


@given(st.lists(st.lists(PENCE, min_size=1, max_size=9), min_size=4, max_size=20))
def test_nothing_is_off_the_chart_and_no_name_covers_another(seasons):
    running = {str(name): dict(enumerate([0, *money])) for name, money in enumerate(seasons)}
    for panel in parsed(money_chart(running)):
        *_, width, height = map(int, panel.get("viewBox").split())
        lines = panel.findall("g")
        assert all(0 < x < width and 0 < y < height for line in lines for x, y in points(line))
        names = sorted(float(line.find("text").get("y")) for line in lines)
        assert all(below - above >= 12 for above, below in pairwise([-6, *names, height + 6]))
