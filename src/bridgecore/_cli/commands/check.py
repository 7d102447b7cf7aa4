"""`bridgecore check`."""

import os
import signal
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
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
from bridgecore._errors import BridgeError
from bridgecore.records._audit import Finding, FindingKind, audit

PURPOSE: Final = "audit PBN and LIN files and folders"
EXAMPLE: Final = "final.pbn vugraph/"

_WORTH_A_POOL: Final = 16  # Fewer files are done before the workers would have started.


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


def _reports(paths: list[str], encoding: str | None) -> Iterator[_Report]:
    check = partial(_check_file, encoding=encoding)
    if len(paths) < _WORTH_A_POOL:
        yield from map(check, paths)
        return
    # Only the main process answers Ctrl-C, so that no worker prints a traceback.
    pool = ProcessPoolExecutor(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(check, paths, chunksize=4)
    finally:
        pool.shutdown(cancel_futures=True)


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, or a folder to search")
    flags.add_encoding(parser)
    flags.add_json(parser)


def run(options: Namespace) -> int:
    """Audit every file, and end with a count of each finding."""
    refused: list[_Report] = []
    paths = [file for path in options.paths for file in _files_under(path, refused)]
    for report in refused:
        warn(f"{report.path}: {report.error}")
    reports = []
    for report in _reports(paths, options.encoding):
        reports.append(report)
        show_progress("")
        if report.error:
            refused.append(report)
            warn(f"{report.path}: {report.error}")
        for line, board, finding in () if options.json else report.findings:
            say(f"{report.path}:{line}: board {board or '?'}: {finding}")
        show_progress(f"checked {len(reports):,} of {counted(len(paths), 'file')}")
    show_progress("")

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


def _findings_json(report: _Report) -> Iterator[dict[str, object]]:
    for line, board, finding in report.findings:
        yield {
            "file": report.path,
            "line": line,
            "board": board,
            "kind": finding.kind.name,
            "message": finding.message,
        }
