"""Real files, and what other programs worked out in them. REAL_RECORDS names the folder."""

import csv
import os
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import bridgecore as b
from bridgecore import duplicate, lin, pbn
from bridgecore.records import as_played, audit, record_outcome

FOLDER = Path(os.environ["REAL_RECORDS"])
NS = b.Side.NS


def rows_of(name):
    with (FOLDER / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


EXPECTED = {row.pop("file"): row for row in rows_of("expected.tsv")}
NOT_LIN = "lin/vugraph-sample/45884.lin"  # An error page.


def module_of(name):
    return pbn if name.startswith("pbn/") else lin


@cache
def records_in(name):
    return list(module_of(name).read(FOLDER / name))


def all_records(prefix):
    names = [name for name in EXPECTED if name.startswith(prefix) and name != NOT_LIN]
    return [record for name in names for record in records_in(name)]


def test_an_error_page_is_refused():
    with pytest.raises(b.ParseError):
        records_in(NOT_LIN)


def test_counts_of_records_and_findings():
    differences = []
    for name, expected in EXPECTED.items():
        records = all_records(name)
        found = Counter(kind for r in records for kind in {each.kind.name for each in audit(r)})
        found["records"] = len(records)
        differences += [
            (name, what, count, found[what])
            for what, count in expected.items()
            if count not in ("?", str(found[what]))
        ]
    assert (len(EXPECTED), differences) == (140, [])
    print(f"{len(all_records(''))} records in {len(EXPECTED)} files")


def test_every_record_comes_back_the_same_and_crosses_to_the_other_format():
    for name in EXPECTED:
        records, own = all_records(name), module_of(name)
        assert list(own.loads(own.dumps(records))) == records, name
        other = lin if own is pbn else pbn
        for before, after in zip(records, other.loads(other.dumps(records)), strict=True):
            for field in ("board", "dealer", "vulnerability", "deal", "calls", "notes", "cards"):
                assert getattr(after, field) == getattr(before, field), (name, before.line)
            assert set(before.alerts) <= set(after.alerts), (name, before.line)


def agreement(what, verdicts):
    verdicts = list(verdicts)
    print(f"{what}: {sum(verdicts)} of {len(verdicts)}")
    return sum(verdicts), len(verdicts)


def test_score_tags():
    verdicts = (
        duplicate.duplicate_score(record_outcome(r), r.vulnerability, NS) == r.score_ns
        for r in all_records("pbn/")
        if r.score_ns is not None and r.contract and r.vulnerability and record_outcome(r)
    )
    assert agreement("Score tags", verdicts) == (1337, 1351)  # The rest are faults in the files.


def score_of(row):
    """Return North-South's score, or None if the row has none that was played for."""
    for column, sign in (("Score_NS", 1), ("Score_EW", -1)):
        if row.get(column, "").lstrip("-").isdigit():
            return sign * int(row[column])
    return None


def test_score_tables():
    verdicts = []
    for record in all_records("pbn/"):
        for row in pbn.table(record, "ScoreTable"):
            try:
                result = b.Result.parse("{Contract} by {Declarer} {Result} tricks".format(**row))
            except (KeyError, b.ParseError):
                continue
            score = duplicate.duplicate_score(result, record.vulnerability, NS)
            verdicts.append(score == score_of(row))
    assert agreement("ScoreTable rows", verdicts) == (5022, 5022)


def compared(name, method):
    """Yield each scored row of a file, what the method gives it, and how many tables played."""
    for record in all_records(name):
        rows = pbn.table(record, "ScoreTable")
        tables = [row for row in rows for _ in range(int(row.get("Multiplicity", 1)))]
        scores = [score for score in map(score_of, tables) if score is not None]
        earned = dict(zip(scores, method(scores, len(tables)), strict=True))
        for row in rows:
            if score_of(row) is not None:
                yield row, earned[score_of(row)], len(tables)


def neuberg(scores, tables):
    return duplicate.matchpoints(scores, expected=tables)


def test_matchpoints():
    verdicts = (
        abs(points - float(row["MP_NS"])) <= 0.06
        and abs(50 * points / (tables - 1) - float(row["Percentage_NS"])) <= 0.51
        for row, points, tables in compared("pbn/ffb/open2dn1", neuberg)
    )
    assert agreement("matchpoints", verdicts) == (656, 656)
    verdicts = (
        abs(50 * points / (tables - 1) - float(row["MP_NS"])) <= 0.06
        for row, points, tables in compared("pbn/okbridge-papi/mp_2_7", neuberg)
    )
    assert agreement("percentages", verdicts) == (792, 792)


@pytest.mark.parametrize(("name", "expected"), [("imp_07", (498, 498)), ("imp_05", (2504, 2526))])
def test_cross_imps(name, expected):
    rows = compared(f"pbn/okbridge-papi/{name}", lambda scores, _: duplicate.cross_imps(scores))
    verdicts = (abs(imps - float(row["IMP_NS"])) <= 0.011 for row, imps, _ in rows)
    assert agreement(f"cross-IMPs in {name}", verdicts) == expected


def test_butler_imps():
    verdicts = (
        duplicate.imps(score_of(row) - int(row["ButlerDatum"])) == int(row["IMP_NS"])
        for record in all_records("pbn/club-programs/ruter71")
        for row in pbn.table(record, "ScoreTable")
    )
    assert agreement("Butler IMPs", verdicts) == (168, 168)


def test_imps_between_rooms():
    verdicts, in_size = [], []
    for name in EXPECTED:
        open_room = {}
        for record in all_records(name):
            if record.tag("Room") == "Open":
                open_room[record.deal] = record
            elif record.tag("ScoreIMP") and record.deal and record.deal in open_room:
                side, stated = record.tag("ScoreIMP").split()
                here, there = (
                    duplicate.duplicate_score(record_outcome(r), r.vulnerability, b.Side(side))
                    for r in (record, open_room[record.deal])
                )
                verdicts.append(duplicate.imps(here - there) == int(stated))
                in_size.append(duplicate.imps(abs(here - there)) == int(stated))
    assert agreement("IMPs between rooms", verdicts) == (34, 40)
    assert agreement("the same, but for the sign", in_size) == (39, 40)


def test_travellers():
    verdicts = []
    for row in rows_of("lin/handviewer/bbo-travellers.tsv"):
        if not row["result"].startswith("A"):  # An awarded score.
            [record] = lin.loads("?lin=" + row["lin_percent_encoded"])
            outcome = b.parse_outcome(row["result"])
            score = duplicate.duplicate_score(outcome, record.vulnerability, NS)
            verdicts.append(score == int(row["points"]) and record_outcome(record) == outcome)
    assert agreement("travellers", verdicts) == (162, 162)


def test_every_revoke_that_the_audit_finds_goes_through_as_played():
    through, refused = 0, []
    for name in EXPECTED:
        for record in all_records(name):
            for finding in audit(record):
                if finding.law != b.CardViolation.REVOKE.law:
                    continue
                try:
                    played = as_played(record)
                except b.BridgeError as error:
                    refused.append((name, record.line, str(error)))
                    continue
                revokes = [each for each in played.irregularities if each.law == finding.law]
                assert len(played.moves) == len(record.calls + record.cards)
                assert [(each.index, each.seat) for each in revokes[:1]] == [
                    (finding.index, finding.seat)
                ], (name, record.line)
                through += 1
    assert (through, refused) == (16, [])
    print(f"{through} revokes go through as_played")
