import pickle
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import strategies as bs
from tests.helpers import DEAL, E, N, S, auction, played_out, table


def words(value):
    """Return each line's words, without the spacing, which is not promised."""
    return [" ".join(line.split()) for line in str(b.diagram(value, symbols=False)).splitlines()]


def test_the_sheet_that_players_keep():
    rubber = b.Rubber.parse("2NT S +1; 4H W =; pass; 5CX W -2; 4H E = honours NS 100")
    assert [re.sub(r"([-=])+\+[-=]+", r"\1", line) for line in words(b.score_rubber(rubber))] == [
        "WE (NS) | THEY (EW)",
        "-",
        "100 #5 4H honours |",
        "500 #4 5CX -2 |",
        "30 #1 2NT +1 | 700 rubber bonus",
        "=",
        "70 #1 2NT | 120 #2 4H",
        "-",
        "| 120 #5 4H",
        "-",
        "700 total | 940 total",
    ]


def test_an_auction_starts_in_the_dealers_column():
    heading, first, second = str(b.diagram(auction("1H X XX", E))).splitlines()
    assert first.index("1♥") == heading.index("East")
    assert (second.index("XX"), second.index("?")) == (
        heading.index("West"),
        heading.index("North"),
    )


def test_a_deal_and_a_trick_are_laid_out_by_the_compass():
    assert words(DEAL)[5:8] == ["West East", "S 4 3 2 S 10 9 8", "H 7 6 5 H A K Q J"]
    assert words(b.Trick.parse("W: ST S2")) == ["N: S2", "W: S10 (led) E: -", "S: -"]


@pytest.mark.parametrize(("bid", "order"), [("1H", "HCDS"), ("1D", "DSHC"), ("1NT", "SHCD")])
def test_dummys_trumps_are_on_declarers_left(bid, order):
    assert not any("Dummy" in line for line in words(table(f"{bid} AP").view(N)))
    lines = words(table(f"{bid} AP", "HA").view(N))
    dummy = lines[lines.index("Dummy (South), as declarer sees it") + 1]
    assert "".join(re.findall("[SHDC]", dummy)) == order


def test_a_view_at_other_times():
    assert "Contract passed out" in words(table("AP").view(N))
    assert "Last trick" in words(table("1S AP", "HA H8 H5 H2").view(S))
    assert "Last trick" in words(played_out(table("1S AP")).view(S))


VIEWS = bs.tables().map(lambda state: state.view(state.actor))


@given(st.one_of(bs.deals(), bs.auctions(), VIEWS, bs.rubbers().map(b.score_rubber)))
def test_html_is_well_formed_and_says_what_the_text_says(value):
    picture = b.diagram(value)
    in_html = " ".join(ElementTree.fromstring(picture.html).itertext())
    assert re.findall(r"[\w♠♥♦♣]", in_html) == re.findall(r"[\w♠♥♦♣]", str(picture))
    assert picture._repr_html_() == picture.html
    assert (str(b.diagram(value, symbols=False)) + b.diagram(value, symbols=False).html).isascii()
    assert {pickle.loads(pickle.dumps(picture))} == {b.diagram(value)}
