"""`bridgecore check`."""

import os
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import Final, NamedTuple

from bridgecore._cli import flags
from bridgecore._cli.formats import is_record_file, read_records
from bridgecore._cli.output import (
    AGAINST_THE_LAWS,
    FINE,
    UNREADABLE,
    counted,
    explain,
    say,
    say_json,
    show_progress,
    warn,
)
from bridgecore._cli.workers import in_order
from bridgecore._display.characters import inert_line
from bridgecore._errors import BridgeError
from bridgecore.records._audit import audit
from bridgecore.records._findings import Finding, FindingKind

PURPOSE: Final = "audit PBN and LIN files and folders"
EXAMPLE: Final = "final.pbn vugraph/"


class _Report(NamedTuple):
    path: str
    records: int
    findings: list[tuple[int | None, str | None, Finding]]  # Each with its line and board.
    error: str | None = None


def _check_file(path: str, encoding: str | None) -> _Report:
    records, findings = 0, []
    try:
        for record in read_records(path, encoding):
            records += 1
            findings += [(record.line, record.board, finding) for finding in audit(record)]
    except (BridgeError, OSError) as error:
        return _Report(path, records, findings, explain(error))
    except MemoryError:
        return _Report(path, records, [], "there is not enough memory to read it")
    return _Report(path, records, findings)


def _files_under(path: str, refused: list[_Report]) -> list[str]:
    if not os.path.isdir(path):
        return [path]

    def refuse(error: OSError) -> None:
        refused.append(_Report(error.filename, 0, [], explain(error)))

    found = sorted(
        os.path.join(folder, name)
        for folder, _, names in os.walk(path, onerror=refuse)
        for name in filter(is_record_file, names)
    )
    if not found:
        refused.append(_Report(path, 0, [], "the folder has no .pbn or .lin file"))
    return found


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file or folder (- for stdin)")
    flags.add_encoding(parser)
    flags.add_json(parser)


def run(options: Namespace) -> int:
    """Audit every file, and end with a count of each finding."""
    refused: list[_Report] = []
    paths = [file for path in options.paths for file in _files_under(path, refused)]
    for report in refused:
        _show(report, options)
    reports = []
    with closing(in_order(partial(_check_file, encoding=options.encoding), paths)) as checked_files:
        try:
            for report in checked_files:
                reports.append(report)
                _show(report, options)
                show_progress(f"checked {len(reports):,} of {counted(len(paths), 'file')}")
        finally:
            show_progress("")
    refused += [report for report in reports if report.error]

    records = sum(report.records for report in reports)
    counts = Counter(finding.kind for report in reports for _, _, finding in report.findings)
    if options.json:
        say_json(
            {
                "files": len(paths),
                "records": records,
                "counts": {kind.name: counts[kind] for kind in FindingKind},
                "findings": [each for report in reports for each in _findings_json(report)],
                "errors": [{"file": report.path, "message": report.error} for report in refused],
            }
        )
    else:
        checked = f"{counted(records, 'record')} in {counted(len(paths), 'file')}"
        not_read = f"; {len(refused):,} could not be read" if refused else ""
        say(f"{checked}: {counted(counts.total(), 'finding')}{not_read}")
        for kind in filter(counts.__contains__, FindingKind):
            say(f"{counts[kind]:>7,}  {kind}")
    return UNREADABLE if refused else AGAINST_THE_LAWS if counts else FINE


def _show(report: _Report, options: Namespace) -> None:
    show_progress("")
    if report.error:
        warn(inert_line(f"{report.path}: {report.error}"))
    for line, board, finding in () if options.json else report.findings:
        say(inert_line(f"{report.path}:{line}: board {board or '?'}: {finding}"))


def _findings_json(report: _Report) -> Iterator[dict[str, object]]:
    for line, board, finding in report.findings:
        yield {
            "file": report.path,
            "line": line,
            "board": board,
            "kind": finding.kind.name,
            "message": finding.message,
        }
