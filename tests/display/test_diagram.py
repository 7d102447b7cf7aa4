import pickle
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import strategies as bs
from tests.helpers import DEAL, SUIT_EACH, E, N, S, auction, played_out, table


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


def test_a_hand_and_a_layout_show_only_what_is_known():
    assert words(b.Hand.parse("AT..2.")) == ["S A 10", "H -", "D 2", "C -"]
    assert words(b.Layout.parse("West: ♠A East: ♠K"))[:2] == ["West East", "S A S K"]


def test_a_play_and_a_table_show_the_cards_left_and_the_trick():
    state = table("1S AP", "HA H8 H5 H2 HK")
    for lines in (words(state), words(state.play)):
        assert {"H 7 6 H Q J", "Contract 1S by North", "Tricks NS 0, EW 1"} <= set(lines)
        assert {"Turn South", "This trick", "W: - E: HK (led)"} <= set(lines)
    assert {"Vulnerable NS", "1S Pass Pass"} <= set(words(state))
    assert {"H 7 6 5 H A K Q J", "Turn East", "1S ?"} <= set(words(table("1S")))


def test_a_finished_play_shows_the_deal_and_the_result():
    lines = words(played_out(table("6S AP", deal=SUIT_EACH)))
    assert {"S A K Q J 10 9 8 7 6 5 4 3 2", "Result 13 tricks (+1)"} <= set(lines)


def test_a_position():
    ending = b.Position(b.Layout.parse("N:AQ... 43... 2.2.. KJ..."), b.Strain.HEARTS, S)
    lines = words(ending.after(b.Card.parse("S2")))
    assert {"Trumps hearts", "Turn West", "S K J S 4 3", "S: S2 (led)"} <= set(lines)


@pytest.mark.parametrize("played", ["", "HA"])
def test_a_claim(played):
    claimed = table("1S AP", played).after_claim(tricks_taken=0)
    for lines in (words(claimed), words(claimed.view(E))):
        assert "Claimed 0 tricks (-7)" in lines
        assert not any(line.startswith("Turn") for line in lines)


def test_a_series_is_drawn_as_its_sheet():
    rubber, chicago = b.Rubber.parse("4H W ="), b.Chicago.parse("4H W =")
    assert b.diagram(rubber) == b.diagram(b.score_rubber(rubber))
    assert b.diagram(chicago) == b.diagram(b.score_chicago(chicago))
    assert chicago._repr_html_() == b.diagram(chicago).html


def test_nothing_that_draws_or_reads_print_is_loaded_until_it_is_needed():
    program = "import sys, bridgecore; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    drawing = {name.rpartition(".")[2] for name in loaded if "._display." in name}
    assert drawing == {"diagram", "grid"}
    assert not [name for name in loaded if re.search(r"\.(markup|text|page)$", name)]


VALUES = (bs.hands(), bs.layouts(), bs.deals(), bs.rubbers().map(b.score_rubber))
STATES = (bs.auctions(), bs.positions(), bs.plays(), bs.tables(), bs.views(), bs.rubbers())


@given(st.one_of(*VALUES, *STATES))
def test_html_is_well_formed_and_says_what_the_text_says(value):
    picture = b.diagram(value)
    in_html = " ".join(ElementTree.fromstring(picture.html).itertext())
    assert re.findall(r"[\w♠♥♦♣]", in_html) == re.findall(r"[\w♠♥♦♣]", str(picture))
    assert picture._repr_html_() == picture.html == value._repr_html_()
    assert (str(b.diagram(value, symbols=False)) + b.diagram(value, symbols=False).html).isascii()
    assert {pickle.loads(pickle.dumps(picture))} == {b.diagram(value)}
