import os
import pickle
from pathlib import Path
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import lin, pbn
from bridgecore import strategies as bs
from bridgecore.records import Record, audit, record_outcome
from tests.helpers import DEAL, DEAL_TEXT, E, again, auction, cards, played_out, table

FORMATS = pytest.mark.parametrize("module", [pbn, lin], ids=["pbn", "lin"])
CLAIMED = attrs.evolve(
    Record.from_table(
        table("1NT X AP", "D5 DA D8 D2 C8"),
        board="7",
        tricks_taken=8,
        tags={"Stage": "Final", "West": "Zoë", "Annotator": "A"},
    ),
    notes=[(1, "penalty")],
    score_ns=380,
)
RECORDS = st.lists(
    st.builds(
        Record.from_table,
        bs.tables(),
        board=st.none() | st.integers(1, 5),
        tags=st.fixed_dictionaries(
            {},
            optional={"North": st.sampled_from("AB"), "Room": st.sampled_from(["Open", "Closed"])},
        ),
    ),
    max_size=3,
)


def what_both_hold(record):
    moves = record.calls, record.cards, record_outcome(record), record.notes
    return record.board, record.dealer, record.vulnerability, record.deal, set(record.tags), moves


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
        'D5 =1= $8 - ^R D8 D2\n*\n[Note "1:low"]\n[ZTable "A\\2R"]\n1\n',
    ]:
        assert kept in text


def test_pbn_comments_are_fitted_to_the_line():
    [record] = pbn.loads('[Auction "N"] 1S {' + "word\t" * 200 + "} ;" + "x" * 600)
    text = pbn.dumps([record])
    assert max(map(len, text.split("\r\n"))) <= 253
    assert (text.count("word"), text.count("x"), "\t" in text) == (200, 600, False)


def test_pbn_cards_without_a_contract_are_kept_as_a_comment():
    assert "SA S2" in pbn.dumps([Record(cards=cards("SA S2"))])


def test_a_lone_lin_record_is_one_line():
    assert lin.dumps([CLAIMED]) == (
        "pn|,Zoë,,|st||md|3S765HT98DAKQJCT98,S432H765DT98CAKQJ,SAKQJH432D432C432,"
        "ST98HAKQJD765C765|rh||ah|Board 7|sv|n|mb|1N|mb|d|an|penalty|mb|p|mb|p|mb|p|"
        "pc|D5|pc|DA|pc|D8|pc|D2|pg||pc|C8|mc|8|\n"
    )
    assert [line[:9] for line in lin.dumps([CLAIMED] * 2).splitlines()] == ["qx|o7|pn|"] * 2


def test_a_record_with_a_room_is_a_match():
    tags = {"Room": "Closed", "Event": "Cup", "HomeTeam": "Us", "VisitTeam": "Them", "East": "E"}
    lines = lin.dumps([attrs.evolve(CLAIMED, tags=tags)]).splitlines()
    assert lines[:3] == ["vg|Cup,,I,7,7,Us,0,Them,0|", "rs|,1NNx+1|", "pn|,,,,,,,E|pg||"]
    assert lines[3].startswith("qx|c7|st||md|3")


def test_a_match_keeps_its_header_and_the_results_of_boards_not_recorded():
    header = "vg|Cup,Set 2,P,1,2,Us,12,Them,3|\nrs|1SN=,2SN=,,PASS|\n"
    assert lin.dumps(lin.loads(header + "qx|c1|md|3|")).startswith(header)


def test_boards_far_apart_do_not_make_a_huge_list_of_results():
    records = [Record(board=board, tags={"Room": "Open"}) for board in ("1", "900000000")]
    assert (len(lin.dumps(records)) < 300, again(lin, records)) == (True, records)


@given(RECORDS)
def test_tables_come_back_within_and_between_formats(records):
    assert again(pbn, records) == records == pickle.loads(pickle.dumps(records))
    as_lin = again(lin, records)
    assert again(lin, as_lin) == as_lin
    for converted in (as_lin, again(pbn, as_lin), again(lin, again(pbn, records))):
        assert list(map(what_both_hold, converted)) == list(map(what_both_hold, records))
    assert [r.contract for r in again(pbn, as_lin)] == [r.contract for r in records]


@FORMATS
def test_a_changed_record_is_written_as_changed(module):
    [record] = again(module, [CLAIMED])
    calls = auction("1NT P P X AP").calls
    changed = attrs.evolve(record, board="8", calls=calls, cards=record.cards[:2], tricks_taken=3)
    [read] = again(module, [changed])
    assert (read.board, read.calls, read.cards, read.tricks_taken) == (
        "8",
        calls,
        cards("D5 DA"),
        3,
    )


@pytest.mark.parametrize("tags", [{}, {"Room": "Open"}])
def test_lin_keeps_tricks_that_the_52_cards_do_not_give(tags):
    record = Record.from_table(played_out(table("1S AP")), board=1, tags=tags)
    assert "mc|" not in lin.dumps([record])
    [read] = again(lin, [attrs.evolve(record, contract=None, tricks_taken=13)])
    assert (read.tricks_taken, again(lin, [read])) == (13, [read])


def test_a_game_to_be_resumed_is_written_as_changed():
    [record] = pbn.loads('[Declarer "N"][Contract "1S"][Result "1"][Play "E"] D5 DA D8 D2 +')
    finished, longer = again(
        pbn, [attrs.evolve(record, tricks_taken=9), attrs.evolve(record, cards=cards("D5"))]
    )
    assert (finished.tricks_taken, finished.cards, longer.tricks_taken) == (9, record.cards, None)


HOSTILE = st.lists(
    st.sampled_from([*'"\\[]{};%|,#\n\r\t\x85\ud800 é', "##", '"]\n[Deal "', "|mb|7N|", "?lin="])
).map("".join)


@FORMATS
@given(text=HOSTILE, in_match=st.booleans())
def test_no_text_can_change_the_record(module, text, in_match):
    name = f"{text}x"
    tags = {"South": name, "Event": name, "HomeTeam": name} | ({"Room": "Open"} if in_match else {})
    hostile = attrs.evolve(CLAIMED, tags=tags, notes=[(0, f"x{name}")])
    first, second = again(module, [hostile, CLAIMED])
    assert (first.deal, first.calls, first.cards) == (DEAL, CLAIMED.calls, CLAIMED.cards)
    assert (audit(first), second) == ((), again(module, [CLAIMED])[0])
    unholdable = "\n\r\t\x85\ud800" + ("|," if module is lin else "")
    assert first.tag("South") == "".join(" " if each in unholdable else each for each in name)


@pytest.mark.parametrize("name", ["#", "##x", " #"])
def test_a_name_is_not_taken_for_pbn_inheritance(name):
    records = [Record(tags={"Annotator": value}) for value in ("a", name)] + [Record()]
    assert again(pbn, records) == records


@FORMATS
def test_a_failed_write_leaves_the_file_as_it_was(module, tmp_path, monkeypatch):
    path = tmp_path / "boards"
    module.write(path, [CLAIMED])
    path.chmod(0o640)
    before = path.read_bytes()
    assert before == module.dumps([CLAIMED]).encode()
    with pytest.raises(TypeError):
        module.write(path, [Record(), "not a record"])

    def disk_full(_descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        with pytest.raises(OSError, match="No space"):
            module.write(path, [Record()])
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])

    (link := tmp_path / "link").symlink_to(path)
    module.write(link, [])
    assert (list(module.read(path)), path.stat().st_mode & 0o777) == ([], 0o640)


def mutated(text, rng):
    for _ in range(rng.randint(1, 5)):
        at, other = rng.randrange(len(text)), rng.randrange(len(text))
        inserts = [rng.choice('[]{}"|;%\n\r\\^=*+-#,:.$!?09Nx ²\x00'), text[other : other + 40], ""]
        text = text[:at] + rng.choice(inserts) + text[at + rng.choice([0, 1, 1, 9]) :]
    return text


@FORMATS
def test_damaged_text_gives_records_or_a_parse_error(module):
    sample = Path(__file__).parents[1] / "release" / "0.1.0" / f"match.{module.__name__[-3:]}"
    rng, text = Random(1), sample.read_text("utf-8")
    read = 0
    for _ in range(600):
        try:
            records = list(module.loads(mutated(text, rng)))
        except b.ParseError:
            continue
        read += bool([audit(record) for record in records])
        for either in (pbn, lin):
            assert [r.calls for r in again(either, records)] == [r.calls for r in records]
    assert read > 500
