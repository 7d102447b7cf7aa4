"""`show`, `check` and `convert`: the commands on PBN and LIN files."""

import os
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from typing import Final, NamedTuple

from bridgecore import lin, pbn
from bridgecore._basics.words import quoted
from bridgecore._cli import flags
from bridgecore._cli.files import (
    check_free,
    is_record_file,
    is_the_input,
    read_records,
    suffix,
    write_output,
)
from bridgecore._cli.flags import Command
from bridgecore._cli.printing import (
    AGAINST_THE_LAWS,
    FINE,
    UNREADABLE,
    counted,
    explain,
    say,
    say_html,
    say_json,
    show_progress,
    warn,
)
from bridgecore._cli.spreadsheets import as_csv
from bridgecore._display.diagram import diagram
from bridgecore._display.text import inert_line
from bridgecore._errors import BridgeError
from bridgecore._pages.hand_records import hand_records_page
from bridgecore.records._audit import Finding, FindingKind, audit
from bridgecore.records._losses import losses
from bridgecore.records._record import Record
from bridgecore.records._row import RecordRow, record_row


def _add_show_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the file to read (- for stdin)")
    parser.add_argument("--board", metavar="N", help="only this board (default: all of them)")
    flags.add_encoding(parser)
    flags.add_forms(parser, "html")


def chosen_records(options: Namespace) -> list[Record]:
    """Return the file's records, or those that `--board` picks. There is at least one."""
    records = list(read_records(options.file, options.encoding))
    if not records:
        raise BridgeError("there is no record in it")
    if options.board is not None:
        records = [
            each for each in records if each.board and _is_same_board(each.board, options.board)
        ]
        if not records:
            raise BridgeError(f"there is no board {quoted(options.board)} in it")
    return records


def page_title(options: Namespace, records: list[Record]) -> str:
    """Return the `--title`, or else the records' one event, or else the file's name."""
    events = {record.tag("Event") for record in records}
    event = events.pop() if len(events) == 1 else None
    name = "Hand records" if options.file == "-" else os.path.basename(options.file)
    return str(options.title or event or name)


def _run_show(options: Namespace) -> int:
    """Print each record's diagram."""
    records = chosen_records(options)
    if options.html:
        say_html(hand_records_page(page_title(options, records), records))
    else:
        for number, each in enumerate(map(diagram, records)):
            say(f"\n\n{each}" if number else each)
    return FINE


def _is_same_board(board: str, wanted: str) -> bool:
    return board.lstrip("0").casefold() == wanted.lstrip("0").casefold()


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


def _add_check_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file or folder (- for stdin)")
    flags.add_encoding(parser)
    flags.add_json(parser)


def _run_check(options: Namespace) -> int:
    """Audit every file, and end with a count of each finding."""
    from bridgecore._cli.workers import in_order  # Only `check` pays for loading it.

    refused: list[_Report] = []
    paths = [file for path in options.paths for file in _files_under(path, refused)]
    for report in refused:
        _say_report(report, options)
    reports = []
    with closing(in_order(partial(_check_file, encoding=options.encoding), paths)) as checked_files:
        try:
            for report in checked_files:
                reports.append(report)
                _say_report(report, options)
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


def _say_report(report: _Report, options: Namespace) -> None:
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


class _Converted(NamedTuple):
    text: str
    records: int
    lost: Counter[str]  # How many records lose each thing.


def _add_convert_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="IN", help="the file to read (- for stdin)")
    parser.add_argument("out", metavar="OUT", help="the file to write: .pbn, .lin or .csv")
    flags.add_force(parser)
    flags.add_encoding(parser)


def _run_convert(options: Namespace) -> int:
    """Write one file's records to another, and say what its format could not hold."""
    with suppress(MemoryError):
        return _convert(options)
    # Only here, outside the handler, have the records been let go.
    raise BridgeError("there is not enough memory to convert it")


def _convert(options: Namespace) -> int:
    out = options.out
    if suffix(out) not in (".pbn", ".lin", ".csv"):
        raise BridgeError(inert_line(f"cannot write {out}: it must end in .pbn, .lin or .csv"))
    check_free(out, force=options.force)
    records = read_records(options.file, options.encoding)
    text, count, lost = _as_rows(records) if suffix(out) == ".csv" else _as_records(records, out)
    if not count:
        raise BridgeError(inert_line(f"it has no record of a board, so {out} was not written"))
    left_out = [f"in {counted(times, 'record')}: {what}" for what, times in lost.items()]
    if left_out and is_the_input(out, options.file):
        for loss in left_out:
            warn(f"it would not be carried over, {loss}")
        raise BridgeError("it is the input, and something would be lost: write to another name")
    write_output(out, text, force=options.force)
    say(inert_line(f"Wrote {counted(count, 'record')} to {out}"))
    for loss in left_out:
        say(f"Not carried over, {loss}")
    return FINE


def _as_records(records: Iterable[Record], out: str) -> _Converted:
    """Write PBN or LIN, and read it back to see what it could not hold."""
    loads, dumps = (pbn.loads, pbn.dumps) if suffix(out) == ".pbn" else (lin.loads, lin.dumps)
    before = list(records)
    text = dumps(before)
    pairs = zip(before, loads(text), strict=True)
    return _Converted(text, len(before), Counter(what for pair in pairs for what in losses(*pair)))


def _as_rows(records: Iterable[Record]) -> _Converted:
    rows = list(map(record_row, records))
    lost = Counter({"whatever has no column, such as the play after the lead": len(rows)})
    return _Converted(as_csv([RecordRow._fields, *rows]), len(rows), lost)


COMMANDS: Final = {
    "show": Command(
        "print the hand records of a PBN or LIN file",
        "match.pbn --board 7",
        _add_show_arguments,
        _run_show,
    ),
    "check": Command(
        "audit PBN and LIN files and folders",
        "final.pbn vugraph/",
        _add_check_arguments,
        _run_check,
    ),
    "convert": Command(
        "convert between PBN and LIN, or to CSV",
        "match.lin match.pbn",
        _add_convert_arguments,
        _run_convert,
    ),
}
