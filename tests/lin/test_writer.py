import re

import attrs
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bridgecore import lin
from bridgecore.records import Record
from tests.helpers import again, played_out, read_records, table
from tests.records.samples import CLAIMED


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


@pytest.mark.parametrize("tags", [{}, {"Room": "Open"}])
def test_lin_keeps_tricks_that_the_52_cards_do_not_give(tags):
    record = Record.from_table(played_out(table("1S AP")), board=1, tags=tags)
    assert "mc|" not in lin.dumps([record])
    [read] = again(lin, [attrs.evolve(record, contract=None, tricks_taken=13)])
    assert (read.tricks_taken, again(lin, [read])) == (13, [read])


def test_names_in_a_match_have_eight_places_and_are_given_again_after_a_change():
    records = [Record(board="1", tags={"Room": "Closed", "South": name}) for name in "abaa"]
    given = re.findall(r"pn\|([^|]*)", lin.dumps(records))
    assert (given, again(lin, records)) == ([",,,,a,,,", ",,,,b,,,", ",,,,a,,,"], records)


def test_results_with_no_header_are_not_given_one():
    [record] = read_records(lin, "rs|,4SN=|qx|c1|")
    assert record.contract is None


def test_the_names_in_a_room_with_no_record_are_kept():
    assert "pn|a,b,c,d,e,f,g,h|" in lin.dumps(lin.loads("vg|,,I,1,1|pn|a,b,c,d,e,f,g,h|qx|o1|"))


@given(st.lists(st.sampled_from(["%", ",", "|", "COMMA", "PIPE", "PERCENT", "a"]), min_size=1))
@example(["a%COMMA%b"])
def test_a_name_that_looks_escaped_reads_back(pieces):
    record = Record(tags={"South": "".join(pieces)})
    assert again(lin, [record]) == [record]


def test_a_per_cent_sign_alone_is_left_alone():
    assert lin.dumps([Record(tags={"South": "100% A"})]).startswith("pn|100% A,")


@pytest.mark.parametrize("text", ["md|1|nt|a{}|", "md|1|mb|1{}|pc|{}|", "?lin=md|1|zz|{}|"])
def test_half_a_character_becomes_a_space(text, tmp_path):
    lin.write(path := tmp_path / "a.lin", lin.loads(text.replace("{}", "\ud800")))
    assert list(lin.read(path)) == list(lin.loads(text.replace("{}", " ")))
