import pickle

import attrs
import pytest

import bridgecore as b
from bridgecore import pbn
from bridgecore.analysis import Makeable
from bridgecore.records import Record, audit
from tests.helpers import DEAL, SUIT_EACH, E, N, again, read_records
from tests.records.samples import BOARD, STATED, one

MAKEABLE = Makeable.parse("NS: C6 D8 H10 S4 NT9; EW: C7 D3 H2 S9 NT3")
OTHER = Makeable.parse("NS: C6 D6 H6 S8 NT6; EW: C5 D5 H5 S4 NT5")
DIGITS = "94a8694a863923739237"  # North, South, East and West, each from no trumps down to clubs.
COLUMNS = r'[OptimumResultTable "Declarer;Denomination\2R;Result\2R"]'


def rows(digits=DIGITS):
    cells = [(seat, strain) for seat in "NSEW" for strain in ("NT", "S", "H", "D", "C")]
    figures = [int(digit, 16) for digit in digits]
    return [f"{seat} {s:>2} {n:2}" for (seat, s), n in zip(cells, figures, strict=True)]


def table(lines):
    return "\n".join([COLUMNS, *lines, ""])


def tag(digits=DIGITS):
    return f'[DoubleDummyTricks "{digits}"]'


PLACEHOLDERS = "91a8191a811911719117"
ANALYSED = (
    f'{BOARD}{tag()}[OptimumScore "NS 100"][ParContract "EW 4SX-1"][Annotator "A"]'
    f'[OptimumOpeningLeadTable "Leader;S"] E T{table(rows())}[ScoreTable "Score_NS"] 620'
)


@pytest.mark.parametrize(
    "text",
    [
        tag(),
        tag(DIGITS.upper()),
        table(rows()),
        table(reversed(rows())).replace("NT", "n"),
        tag() + table(rows()),
        tag() + table(rows(PLACEHOLDERS)),
        tag("?") + '[OptimumScore ""]' + table(rows()),
        f'{tag()}[Board "1"]{STATED}[Result "9"][Auction "N"] 4S AP [Play "E"] *'.replace(
            "AP", "Pass Pass Pass"
        ),
        '[OptimumResultTable "Result;Declarer;Denomination"]'
        + " ".join(f"{row[-2:]} {row[:-2]}" for row in rows()),
    ],
)
def test_what_makes_is_read_from_the_table_or_the_digits(text):
    [record] = read_records(pbn, BOARD + text)
    assert (record.makeable, audit(record)) == (MAKEABLE, ())


@pytest.mark.parametrize(
    "text",
    [
        table(rows()[:-1]),
        table([*rows(), "N NT  8"]),
        table(["N NT  -", *rows()[1:]]),
        table(["N NT", *rows()[1:]]),
        table(rows(PLACEHOLDERS)),
        tag(PLACEHOLDERS.replace("1", "0")),
        tag("94a8694a865923759237"),  # Nine tricks for one side, and five for the other.
        tag(DIGITS[:-1]),
        tag("f" + DIGITS[1:]),
        tag("8" + DIGITS[1:]) + table(rows()),
    ],
)
def test_what_is_not_whole_or_disagrees_is_kept_but_gives_nothing(text):
    [record] = read_records(pbn, BOARD + text)
    assert record.makeable is None
    assert set(text.replace("][", "]\n[").splitlines()) <= set(pbn.dumps([record]).splitlines())


def test_it_is_written_with_par():
    record = Record(deal=DEAL, dealer=E, vulnerability=b.Vulnerability.NS, makeable=MAKEABLE)
    # East-West give up 100 in 4SX, to save 620.
    assert pbn.dumps([record]).splitlines()[-22:] == ['[OptimumScore "NS 100"]', COLUMNS, *rows()]
    assert again(pbn, [record]) == [record]
    assert "OptimumScore" not in pbn.dumps([attrs.evolve(record, vulnerability=None)])


def names_written(record):
    lines = pbn.dumps([record]).splitlines()
    names = [line[1:].split()[0] for line in lines if line.startswith("[")]
    return set(names[15:])


@pytest.mark.parametrize("changes", [{"deal": SUIT_EACH}, {"deal": None}])
def test_all_analysis_lapses_with_the_deal(changes):
    for record in (one(ANALYSED), pickle.loads(pickle.dumps(one(ANALYSED)))):
        changed = attrs.evolve(attrs.evolve(record, board="2"), **changes)
        assert (changed.makeable, changed.tags) == (None, (("Annotator", "A"),))
        assert pbn.table(changed, "OptimumResultTable") == ()
        assert names_written(changed) == {"Annotator", "ScoreTable"}


def test_analysis_lapses_even_if_it_gave_nothing_or_was_never_in_a_file():
    for record in (
        one(BOARD + table(rows(PLACEHOLDERS))),
        Record(deal=DEAL, makeable=MAKEABLE),
        Record(deal=DEAL, tags={"OptimumScore": "NS 100"}),
    ):
        assert names_written(record)
        assert not names_written(attrs.evolve(record, deal=SUIT_EACH))


def test_analysis_stays_through_other_changes():
    record = one(ANALYSED)
    changed = attrs.evolve(record, board="2", deal=b.Deal.parse(str(DEAL)), dealer=N)
    assert (changed.makeable, changed.tags) == (MAKEABLE, record.tags)
    assert len(pbn.table(changed, "OptimumResultTable")) == 20
    assert names_written(changed) == names_written(record)


@pytest.mark.parametrize("changes", [{}, {"deal": SUIT_EACH}])
def test_a_new_table_takes_the_place_of_the_old(changes):
    [read] = again(pbn, [attrs.evolve(one(ANALYSED), makeable=OTHER, **changes)])
    assert (read.makeable, read.tag("OptimumScore")) == (OTHER, "NS 110")
    assert (read.tag("DoubleDummyTricks"), read.tag("ParContract")) == (None, None)


def test_par_is_worked_out_again_for_another_vulnerability():
    [read] = again(pbn, [attrs.evolve(one(ANALYSED), vulnerability=b.Vulnerability.BOTH)])
    assert (read.makeable, read.tag("DoubleDummyTricks")) == (MAKEABLE, DIGITS)
    assert (read.tag("OptimumScore"), read.tag("ParContract")) == ("NS 200", None)
