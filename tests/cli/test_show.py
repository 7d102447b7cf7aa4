import unicodedata
from xml.etree import ElementTree

import pytest

from tests.cli.samples import SAMPLES


def words(text):
    return [" ".join(line.split()) for line in text.splitlines()]


@pytest.mark.parametrize("name", ["match.pbn", "match.lin"])
def test_show(run, name):
    status, printed, _ = run("show", SAMPLES / name)
    assert (status, printed.count("Board 2"), printed.count("Board 3")) == (0, 2, 1)
    assert {
        *("Board 2 North (10 HCP)", "Dealer North ♥ 4 3 2", "NS vulnerable ♦ 4 3 2"),
        *("2♥ Pass Pass 2♠", "(1) 10+ points", "Contract 2♠ by North", "Result 8 tricks (=)"),
    } <= set(words(printed))


def test_one_board(run):
    status, printed, _ = run("show", SAMPLES / "match.pbn", "--board", "03")
    assert (status, printed.count("Board"), "passed out" in printed) == (0, 1, True)
    status, printed, error = run("show", SAMPLES / "match.pbn", "--board", "9")
    assert (status, printed, "no board '9'" in error) == (2, "", True)


def test_a_page_needs_no_other_file_and_its_names_stay_text(run, tmp_path):
    name = "<script>alert(1)</script> & Co"
    tags = f'[Event "{name}"] [West "{name}"] [Auction "N"] 1S =1= [Note "1:{name}"]'
    (tmp_path / "a.pbn").write_text(tags)
    page = ElementTree.fromstring(run("show", "a.pbn", "--html")[1])
    assert [text.strip() for text in page.itertext()].count(name) == 4  # With title and heading.
    assert not [each for each in page.iter() if {"src", "href"} & each.attrib.keys()]
    assert "break-inside: avoid" in page.find("head/style").text


def test_names_neither_steer_the_terminal_nor_skew_the_columns(run, tmp_path):
    names = '[West "王小明王"] [North "Zoe\u0308 Ange\u0301"] [East "\u202eA\x9b"] [South "Di"]'
    (tmp_path / "a.pbn").write_text(f'{names} [Auction "W"] 1S', "utf-8")
    printed = run("show", "a.pbn", "--encoding", "utf-8")[1]
    assert printed.replace("\n", "").isprintable()
    lines = unicodedata.normalize("NFC", printed).splitlines()
    heading, row = (next(line for line in lines if word in line) for word in ("South", "Di"))
    assert row.index("Di") + len("王小明王") == heading.index("South")


def test_the_commands_on_records_read_standard_input(run, tmp_path):
    dealt = run("deal", "--boards", 2)[1]
    assert run("show", "-", stdin=dealt)[1].count("Board") == 2
    assert run("check", "-", stdin=dealt)[:2] == (0, "2 records in 1 file: 0 findings\n")
    assert run("convert", "-", "out.lin", stdin=dealt)[0] == 0
    assert (tmp_path / "out.lin").read_text().count("md|") == 2


def test_text_of_neither_format(run):
    status, _, error = run("show", "-", stdin="We 4S =")
    assert (status, "no PBN tag" in error, "is not LIN" in error) == (2, True, True)
