import attrs
import pytest

import bridgecore as b
from bridgecore import pbn
from bridgecore.records import Record
from tests.helpers import DEAL, DEAL_TEXT, E, again, cards, table
from tests.records.samples import CLAIMED


def test_pbn_export_format():
    assert pbn.dumps([CLAIMED]).split("\r\n") == [
        *("% PBN 2.1", "% EXPORT", "%Content-type: text/x-pbn; charset=UTF-8"),
        *('[Event "?"]', '[Site "?"]', '[Date "?"]', '[Board "7"]'),
        *('[West "Zoë"]', '[North "?"]', '[East "?"]', '[South "?"]'),
        *('[Dealer "N"]', '[Vulnerable "NS"]', f'[Deal "{DEAL_TEXT}"]', '[Scoring "?"]'),
        *('[Declarer "N"]', '[Contract "1NTX"]', '[Result "8"]'),
        *('[Annotator "A"]', '[Score "NS 380"]', '[Stage "Final"]'),
        *('[Auction "N"]', "1NT X =1= Pass Pass", "Pass", '[Note "1:penalty"]'),
        *('[Play "E"]', "D5 DA D8 D2", "- C8 - -", "*", ""),
    ]


def test_the_header_is_written_anew_but_a_line_that_says_more_is_kept():
    head = "% PBN 1.0 \n% PBN (c) Ann\n% IMPORT\n% Exported by Bob\n%Content-type: text/pbn\n"
    lines = pbn.dumps(pbn.loads(f'{head}[Board "1"]')).splitlines()
    assert lines[:5] == [
        "% PBN 2.1",
        "% EXPORT",
        "% PBN (c) Ann",
        "% Exported by Bob",
        '[Event "?"]',
    ]


def test_pbn_passed_out_and_unfinished():
    out = Record.from_table(b.Table(DEAL, E, b.Vulnerability.BOTH, [b.PASS] * 4))
    first, second = pbn.dumps([out, Record.from_table(table("1S"))]).split("\r\n\r\n")
    assert first.startswith('% PBN 2.1\r\n% EXPORT\r\n[Event "?"]')
    assert f'[Vulnerable "All"]\r\n[Deal "E:{DEAL.east} {DEAL.south} ' in first
    assert first.endswith(
        '[Declarer ""]\r\n[Contract "Pass"]\r\n[Result ""]\r\n[Auction "E"]\r\nPass Pass Pass Pass'
    )
    assert second.endswith('[Auction "N"]\r\n1S\r\n*\r\n')


def test_pbn_keeps_what_the_fields_do_not_hold():
    [record] = pbn.loads(
        f'%Creator: me\n{{first}}[ZTable "A\\2R"]\n 1\n[Site "x"] ; near }}\n[Hidden ""]\n'
        f'[Deal "W:- {DEAL.north} - -"][Declarer "^N"][Contract "1S"][Result "^7"]'
        '[Auction "W"] - 1S $13 ! {why} =4= AP [Note "4:five"] {n} [Note "9:spare"]'
        '[Play "E"] D5 ? =2= - ^R D8 D2 [Note "2:low"]'
    )
    text = pbn.dumps([record]).replace("\r\n", "\n")
    for kept in [
        '%Creator: me\n{first}\n[Event "?"]\n[Site "x"]\n; near }\n',
        f'[Deal "N:{DEAL.north} - - -"]',
        '[Declarer "^N"]\n[Contract "1S"]\n[Result "^7"]\n[Hidden ""]\n',
        '1S =1= $1 $13 {why} Pass Pass Pass\n[Note "1:five"]\n{n}\n[Note "2:spare"]\n',
        'D5 =1= $8 - ^R D8 D2\n*\n[Note "1:low"]\n[ZTable "A\\2R"]\n 1\n',
    ]:
        assert kept in text


def test_pbn_comments_are_fitted_to_the_line():
    [record] = pbn.loads('[Auction "N"] 1S {' + "word\t" * 200 + "} ;" + "x" * 600)
    text = pbn.dumps([record])
    assert max(map(len, text.split("\r\n"))) <= 253
    assert (text.count("word"), text.count("x"), "\t" in text) == (200, 600, False)


def test_pbn_cards_without_a_contract_are_kept_as_a_comment():
    assert "SA S2" in pbn.dumps([Record(cards=cards("SA S2"))])


def test_a_game_to_be_resumed_is_written_as_changed():
    [record] = pbn.loads('[Declarer "N"][Contract "1S"][Result "1"][Play "E"] D5 DA D8 D2 +')
    finished, longer = again(
        pbn, [attrs.evolve(record, tricks_taken=9), attrs.evolve(record, cards=cards("D5"))]
    )
    assert (finished.tricks_taken, finished.cards, longer.tricks_taken) == (9, record.cards, None)


@pytest.mark.parametrize("name", ["#", "##x", " #"])
def test_a_name_is_not_taken_for_pbn_inheritance(name):
    records = [Record(tags={"Annotator": value}) for value in ("a", name)] + [Record()]
    assert again(pbn, records) == records


@pytest.mark.parametrize(
    "text",
    [
        '[Board "1"\n[Event "x"]]',
        '[Site "x"]\n[Board\x00"1"]',
        '[Auction "N"] 1S X "a [Board "2"]"',
    ],
)
def test_stray_text_is_never_written_so_that_it_reads_as_a_tag(text):
    [record] = pbn.loads(text)
    [read] = again(pbn, [record])
    assert (read.board, read.tags, read.calls) == (None, record.tags, record.calls)
