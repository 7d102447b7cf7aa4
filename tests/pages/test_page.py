from hypothesis import given
from hypothesis import strategies as st

from bridgecore._display.grid import Grid
from bridgecore._pages.page import card, link, page, remarks_section, section, table
from tests.pages.reading import of_class, parsed, rows, text


@given(st.lists(st.sampled_from(["<b>", "</title>", "&amp;", '"', "'", "♥", "{a}"]), min_size=1))
def test_anybodys_text_stays_text_wherever_it_goes(pieces):
    said = "".join(pieces)
    grid = Grid([[said], [said]], said, has_heading=True)
    parts = section(said, card(grid, ""), table(grid), link(said, said)), remarks_section([said])
    whole = parsed(page(said, said, *parts))
    for tag in ("title", "h1", "p", "h2", "h3", "caption", "th", "td", "a", "li"):
        assert text(next(whole.iter(tag))) == said
    assert whole.find(".//a").get("href") == f"#{said}"
    assert whole.find(".//title").text == said


def test_a_page_has_its_style_sheet_and_needs_nothing_else():
    style = parsed(page("Title", "")).find("head/style").text
    assert "@media print" in style
    assert "url(" not in style
    assert "@import" not in style


def test_a_heading_is_set_as_its_column_is():
    grid = Grid([["Name", "Score"], "thin", ["Ann", "5"]], has_heading=True, figures=(1,))
    shown = parsed(table(grid))
    assert rows(shown.find("thead")) == [["Name", "Score"]]
    assert list(map(text, of_class(shown, "figure"))) == ["Score", "5"]


def test_only_a_column_of_long_cells_may_wrap():
    grid = Grid([[link("12NS", "a-long-anchor"), "Ann Reid & Bob Shaw"]])
    assert list(map(text, of_class(parsed(table(grid)), "long"))) == ["Ann Reid & Bob Shaw"]
