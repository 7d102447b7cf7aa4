import pickle
from pathlib import Path
from random import Random

import attrs
from hypothesis import given
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import lin, pbn
from bridgecore import strategies as bs
from bridgecore.records import Record, audit, record_outcome
from tests.helpers import DEAL, again, auction, cards
from tests.records.samples import CASES, CLAIMED, FORMATS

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
    moves = record.calls, record.cards, record_outcome(record), record.notes, record.alerts
    return record.board, record.dealer, record.vulnerability, record.deal, set(record.tags), moves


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
    unholdable = "\n\r\t\x85\ud800"
    assert first.tag("South") == "".join(" " if each in unholdable else each for each in name)


DAMAGE = [
    *'[]{}""||;%\n\n\r\\^=*+-#,:.$!?09Nx ²\x00\ud800',
    *("^L ", "^S ", "^R ", "##", " all pass ", '[Declarer "^N"]', '[Contract "NT"]', '[Play "S"]'),
    *("ub|1|", "up|2|", "qx|c1|", "vg||", "rs|1SN=,P|", "ah|Board 3|", "mc|5|", "an|x|", "pc|s|"),
]


def mutated(text, rng):
    for _ in range(rng.randint(1, 5)):
        at, other = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        inserts = [rng.choice(DAMAGE), rng.choice(DAMAGE), text[other : other + 40], ""]
        text = text[:at] + rng.choice(inserts) + text[at + rng.choice([0, 0, 1, 9]) :]
    return text


def fields_and_tags(record):
    public = [each.name for each in attrs.fields(Record) if each.eq and each.name[0] != "_"]
    return Record(**{name: getattr(record, name) for name in public})


@FORMATS
def test_damaged_text_gives_records_whose_fields_come_back_the_same(module):
    name = module.__name__[-3:]
    match = (Path(__file__).parents[1] / "release" / "0.1.0" / f"match.{name}").read_text("utf-8")
    samples = [case[name] for case in CASES if name in case]
    rng, read = Random(1), 0
    for text in [match] * 200 + samples * 40:
        try:
            records = list(module.loads(mutated(text, rng)))
        except b.ParseError:
            continue
        read += bool([(audit(record), record_outcome(record)) for record in records])
        written = list(module.loads(module.dumps(records).encode().decode()))
        assert list(map(fields_and_tags, written)) == list(map(fields_and_tags, records))
        crossed = again(lin if module is pbn else pbn, records)
        assert [r.calls for r in crossed] == [r.calls for r in records]
    assert read > 700
