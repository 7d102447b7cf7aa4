import datetime
import sys
import zipfile
from decimal import Decimal

import openpyxl
import pytest

import bridgecore as b
from bridgecore._sheets.workbooks import read_source
from bridgecore.evening import read_evening
from tests.evening.layouts import save_workbook

HEADER = ["Contract", "By", "Tricks", "We"]
GAME = ["4S", "N", 10]


@pytest.fixture
def path(tmp_path):
    return save_workbook(tmp_path / "a.xlsx", Friday=[HEADER, GAME])


def changed(path, change):
    book = openpyxl.load_workbook(path)
    change(book)
    book.save(path)
    return path


def with_xml(path, change):
    """Change the first tab as no library would."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, xml in parts.items():
            archive.writestr(name, change(xml) if name.endswith("sheet1.xml") else xml)
    return path


def test_cells_are_read_as_they_are_shown(path):
    def fill(book):
        book.active.append([0.6, 0.1 + 0.2, 1200.0, True, datetime.datetime(2026, 3, 1), "a\nb"])
        book.active["A3"].number_format = "0%"

    [(_, rows)] = read_source(changed(path, fill), None, 0)
    assert rows[2].cells == ["60%", "0.3", "1200", "True", "2026-03-01", "a b"]


def test_each_tab_is_an_evening_with_its_own_date_and_stake(tmp_path):
    tabs = {"8 Jan": [["Stake", 0.1], HEADER, GAME], "15 Jan": [HEADER, GAME, ["Stake: 20p"]]}
    sittings = read_evening(save_workbook(tmp_path / "a.xlsx", **tabs)).sittings
    assert [(each.date, each.stake, each.totals) for each in sittings] == [
        ("8 Jan", Decimal("0.1"), (420, 0)),
        ("15 Jan", Decimal("0.2"), (420, 0)),
    ]


def test_a_hidden_tab_is_not_read(path):
    def hide(book):
        book.copy_worksheet(book.active).sheet_state = "hidden"

    assert len(read_evening(changed(path, hide)).sittings) == 1


def test_an_error_names_the_tab_and_the_cell(tmp_path):
    tabs = {"One": [HEADER, GAME, ["4S", "Q", 9]], "Two": [HEADER, ["4S", "N", 14], ["4Z"]]}
    with pytest.raises(b.ParseError, match=r"line 3: .*at B3 of the tab 'One'") as caught:
        read_evening(save_workbook(tmp_path / "a.xlsx", **tabs))
    assert "at C2 of the tab 'Two'" in caught.value.__notes__[0]
    assert "at A3 of the tab 'Two'" in caught.value.__notes__[1]


def test_a_formula_with_no_saved_value_is_a_doubt_only_in_a_deals_column(tmp_path):
    path = save_workbook(tmp_path / "a.xlsx", Friday=[HEADER, [*GAME, "=30*4"]])
    assert read_evening(path).sittings[0].totals == (420, 0)
    path = save_workbook(path, Friday=[HEADER, GAME, ["=A2", "=B2", "=C2"]])
    with pytest.raises(b.ParseError, match="A3 of the tab 'Friday', a formula has no saved value"):
        read_evening(path)
    assert len(read_evening(path, lenient=True).sittings) == 1
    saved_as_empty = with_xml(path, lambda xml: xml.replace(b'"><f>', b'" t="str"><f>'))
    assert len(read_evening(saved_as_empty).sittings) == 1


def test_wrong_dimensions_and_an_empty_last_row_do_no_harm(path):
    last = b'<row r="1048576"><c r="A1048576" s="0"/></row></sheetData>'
    with_xml(path, lambda xml: xml.replace(b"A1:D2", b"A1:A1").replace(b"</sheetData>", last))
    assert read_evening(path).sittings[0].totals == (420, 0)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:2000]), "damaged"),
        (lambda path: path.write_text("We 4S ="), "no workbook"),
        (lambda path: with_xml(path, lambda xml: xml[:-40]), "damaged"),
        (lambda path: path.write_bytes(bytes.fromhex("D0CF11E0A1B11AE1")), "has a password"),
        (lambda path: path.write_bytes(bytes(10_000_001)), "10 MB"),
        (lambda path: with_xml(path, lambda xml: xml + b" " * 100_000_000), "100 MB when unzipped"),
        (lambda path: with_xml(path, lambda xml: xml + b"<v/>" * 7_000_000), "a million cells"),
        (lambda path: with_xml(path, lambda xml: xml + b"<c/>" * 1_000_000), "a million cells"),
        (lambda path: with_xml(path, lambda xml: xml + b"<xf/>" * 200_001), "200,000 styles"),
        (
            lambda path: changed(path, lambda book: book.active.cell(1_000_000, 1, "x")),
            "row 1,000,000 of the tab 'Friday'.*a million cells",
        ),
    ],
)
def test_bad_workbooks(path, spoil, cause):
    spoil(path)
    with pytest.raises(b.ParseError, match=cause):
        read_evening(path)


@pytest.mark.parametrize("name", ["a.ods", "a.XLS"])
def test_other_spreadsheets_are_told_how_to_be_saved(name):
    with pytest.raises(b.ParseError, match=r"save it as \.xlsx or CSV"):
        read_evening(name)


def test_without_the_extra_it_says_which_to_install(path, monkeypatch):
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(ImportError, match=r"bridgecore\[xlsx\]"):
        read_evening(path)
