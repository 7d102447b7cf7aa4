from random import Random

import pytest

import bridgecore as b
from bridgecore.evening import RemarkKind, parse_evening, read_evening
from tests.evening.layouts import HEADERS, exported, markdown, random_evening, rows, typed


@pytest.mark.parametrize("form", [b.Rubber, b.Chicago])
def test_every_layout_gives_the_same_sittings_and_no_remark(form):
    rng = Random(1)
    for _ in range(12):
        sittings = random_evening(rng, form)
        tables = [rows(sittings, header) for header in HEADERS]
        texts = [exported(table, separator) for table in tables for separator in ",;\t|"]
        for text in [typed(sittings), *texts, *map(markdown, tables)]:
            evening = parse_evening(text, start=form())
            assert (evening.sittings, evening.remarks) == (sittings, ()), text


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


def totals(sittings):
    return [[b.score_rubber(each.series).total(side) for side in b.Side] for each in sittings]


def is_noticed_or_harmless(text, sittings):
    try:
        evening = parse_evening(text)
    except b.ParseError:
        return True
    is_doubted = any(remark.kind is RemarkKind.DOUBTFUL for remark in evening.remarks)
    return is_doubted or totals(evening.sittings) == totals(sittings)


@pytest.mark.parametrize(
    ("spoil", "headers"),
    [
        (rename_a_header, HEADERS),
        (put_a_word_first, HEADERS),
        (move_a_cell, HEADERS[:2]),  # So can a count that is moved from Made to Down.
    ],
)
def test_a_spoilt_sheet_is_never_wrong_in_silence(spoil, headers):
    rng = Random(2)
    for _ in range(250):
        sittings = random_evening(rng)
        spoil(rng, table := rows(sittings, rng.choice(headers)))
        assert is_noticed_or_harmless(exported(table), sittings), exported(table)


def test_a_spoilt_typed_sheet_is_never_wrong_in_silence():
    rng = Random(3)
    for _ in range(300):
        sittings = random_evening(rng)
        put_a_word_first(rng, lines := [[line] for line in typed(sittings).splitlines()])
        text = "\n".join(line for (line,) in lines)
        assert is_noticed_or_harmless(text, sittings), text
