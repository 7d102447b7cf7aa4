"""Laws that hold for any evening: how it is written down changes nothing, or is noticed."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bridgecore as b
from bridgecore.evening import parse_evening, read_evening, settle
from tests.evening import layouts
from tests.evening.layouts import HEADERS, exported, random_evening, rows, typed

RANDOM = st.integers(0, 2**32).map(Random)
FORMS = st.sampled_from([b.Rubber, b.Chicago])


@settings(max_examples=25)
@given(RANDOM, FORMS)
def test_every_layout_gives_the_same_sittings_and_no_remark(tmp_path_factory, rng, form):
    sittings = random_evening(rng, form)
    tables = [rows(sittings, header) for header in HEADERS]
    texts = [exported(table, separator) for table in tables for separator in ",;\t|"]
    texts += [*map(layouts.markdown, tables), *map(layouts.aligned, tables), typed(sittings)]
    for text in texts:
        evening = parse_evening(text, start=form())
        assert (evening.sittings, evening.remarks) == (sittings, ()), text
    for table in rng.sample(tables, 2):
        path = layouts.save_workbook(tmp_path_factory.getbasetemp() / "a.xlsx", Scores=table)
        evening = read_evening(path, start=form())
        assert (evening.sittings, evening.remarks) == (sittings, ()), exported(table)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_how_a_sheet_is_saved_makes_no_difference(tmp_path, encoding, line_end):
    rng = Random(encoding + line_end)
    for header in HEADERS:
        sittings = random_evening(rng)
        for text in typed(sittings), exported(rows(sittings, header), rng.choice(",;\t")):
            case = rng.choice([str, str.upper, str.lower])
            (tmp_path / "sheet").write_bytes(case(text).replace("\n", line_end).encode(encoding))
            evening = read_evening(tmp_path / "sheet")
            assert evening.remarks == ()
            assert [(s.series, s.ns + s.ew) for s in evening.sittings] == [
                (s.series, tuple(map(case, s.ns + s.ew))) for s in sittings
            ]


def rename_a_header(rng, table):
    place = rng.randrange(len(table[0]))
    old = table[0][place]
    table[0][place] = rng.choice(["Zork", "", f"Our {old}", f"{old} (final)", old[::-1] + "k"])


def put_a_word_first(rng, table):
    row = rng.choice(table)
    words = ["Oops", "then", "Note:", "Contract"] + ["Total"] * ("Rubber" not in row[0])
    row[0] = f"{rng.choice(words)} {row[0]}"


def move_a_cell(rng, table):
    row = rng.choice([row for row in table[1:] if len(row) > 1])
    # A score under Honours, or rubber 1 under Doubled, would be a sound sheet of a different deal.
    movable = [at for at, name in enumerate(table[0]) if "score" not in name and name != "Rubber"]
    source = rng.choice([place for place in movable if row[place]])
    empty = [place for place, cell in enumerate(row) if not cell or cell == "a bad break"]
    row.append("")
    target = rng.choice([*empty, -1])
    row[target], row[source] = row[source], ""


def change_a_figure(rng, table):
    row = rng.choice([row for row in table[1:] if any(row[-2:])] or table[1:])
    place = rng.choice([at for at in (-2, -1) if row[at]] or [-1])
    row[place] = str(int(row[place] or 0) + rng.choice([-100, -10, 10, 50, 100, 300, 1000]))


def change_a_deal(rng, table):
    row = rng.choice(table[1:])
    place = table[0].index(rng.choice(["Result", "Honours", "Declarer"]))
    choices = {"Result": ["=", "+1", "-1", "-2"], "Honours": ["", "150"], "Declarer": row[:4]}
    row[place] = rng.choice(choices[table[0][place]])


def lose_a_row(rng, table):
    table.pop(rng.randrange(1, len(table) - 1))


def with_a_total(table, sittings):
    totals = [str(sum(each.totals[side] for each in sittings)) for side in (0, 1)]
    return [*table, [""] * (len(table[0]) - 3) + ["Total", *totals]]


def money(sittings):
    """Return what each seat wins, and what each player does."""
    return [each.totals for each in sittings if any(each.totals)], settle(sittings).payments


def is_refused_or_harmless(text, sittings, parts=slice(None)):
    try:
        evening = parse_evening(text)
    except b.ParseError:
        return True
    return money(evening.sittings)[parts] == money(sittings)[parts]


@settings(max_examples=150)
@given(RANDOM)
@pytest.mark.parametrize(
    ("spoil", "headers"),
    [
        (rename_a_header, HEADERS),
        (put_a_word_first, HEADERS),
        (move_a_cell, HEADERS[:2]),  # So can a count that is moved from Made to Down.
    ],
)
def test_a_spoilt_table_has_the_same_totals_or_is_refused(spoil, headers, rng):
    sittings = random_evening(rng)
    spoil(rng, table := rows(sittings, rng.choice(headers)))
    # "Oops Ann" is a name like any other, so the accounts may go by other names.
    assert is_refused_or_harmless(exported(table), sittings, slice(1)), exported(table)


@settings(max_examples=150)
@given(RANDOM)
@pytest.mark.parametrize("spoil", [change_a_figure, change_a_deal, lose_a_row])
def test_a_sheet_with_figures_has_the_same_money_or_is_refused(spoil, rng):
    sittings = random_evening(rng)
    table = with_a_total(rows(sittings, HEADERS[1]), sittings)
    assert parse_evening(exported(table)).sittings == sittings
    spoil(rng, table)
    assert is_refused_or_harmless(exported(table), sittings), exported(table)


@settings(max_examples=150)
@given(RANDOM)
def test_a_spoilt_typed_sheet_has_the_same_money_or_is_refused(rng):
    sittings = random_evening(rng)
    put_a_word_first(rng, lines := [[line] for line in typed(sittings).splitlines()])
    text = "\n".join(line for (line,) in lines)
    assert is_refused_or_harmless(text, sittings), text


INNOCENT = (
    "well played|bad break|trumps 4-1|led the ace of spades|should have doubled|what a hand"
    "|double finesse|nobody had honours|lucky|Ann had 7 clubs|tea at 9.30|they were too high"
    "|6NT was cold|25 points between us|could have made 12 tricks|a one-off|took 20 minutes"
    "|two aces missing|East held up twice|not vulnerable to a ruff|no entry to dummy|ouch!"
)
NOTES = st.lists(st.sampled_from(INNOCENT.split("|")), min_size=1, max_size=3).map(", ".join)


@given(RANDOM, NOTES, st.sampled_from(["{} {}", "{}, {}", "{} - {}", "{} ({})", "{} # {}"]))
def test_innocent_words_after_a_deal_change_nothing(rng, note, form):
    sittings = random_evening(rng)
    lines = [
        line if line.startswith("Rubber") else form.format(line.strip(), note)
        for line in typed(sittings).splitlines()
    ]
    assert parse_evening("\n".join(lines), strict=True).sittings == sittings


@given(RANDOM, NOTES)
def test_innocent_notes_change_nothing(rng, note):
    sittings = random_evening(rng)
    header, *table = rows(sittings, HEADERS[0])
    text = exported([header, *([*row[:-1], note] for row in table)])
    assert parse_evening(text, strict=True).sittings == sittings
