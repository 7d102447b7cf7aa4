"""`auction`: checking an auction or a file of them, and the ruling on an illegal call."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections import Counter
from typing import TYPE_CHECKING, Final, NamedTuple, TypeAlias

from bridgecore._basics.seats import Seat, seat_name
from bridgecore._cli import flags
from bridgecore._cli.files import read_input
from bridgecore._cli.flags import Command
from bridgecore._cli.handouts import HANDOUT_LIMIT, Entry, find_auctions
from bridgecore._cli.printing import (
    AGAINST_THE_LAWS,
    FINE,
    UNREADABLE,
    counted,
    say,
    say_json,
    warn,
)
from bridgecore._display.diagram import diagram
from bridgecore._display.text import inert_line, width_of
from bridgecore._errors import BridgeError, ParseError
from bridgecore._notation.auctions import WrittenAuction, read_auction
from bridgecore._notation.page import line_number
from bridgecore._rules.auction import (
    Auction,
    IllegalCallError,
    auction_as_written,
    final_contract,
    legal_calls,
)

if TYPE_CHECKING:
    from bridgecore.rulings import Ruling

_Span: TypeAlias = tuple[int, int]

_SHOWN: Final = 35  # Characters on each side of a fault, so that the line under it does not wrap.
_SEVERAL: Final = (
    "these rows may be one auction or several:"
    " put a header such as 'West East' above them, or empty lines between them"
)


class _Checked(NamedTuple):
    """An auction as far as it is legal, and any call that is not."""

    auction: Auction
    illegal: IllegalCallError | None = None


def _add_auction_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("calls", nargs="*", metavar="CALLS", help="the calls, in order")
    parser.add_argument(
        "--file",
        metavar="PATH",
        help="an auction a line, or a grid a paragraph (- for stdin)",
    )
    parser.add_argument(
        "--uncontested", action="store_true", help="only the dealer's side's calls are given"
    )
    parser.add_argument(
        "--dealer",
        type=flags.reading(Seat.parse),
        metavar="SEAT",
        help="who calls first (default: the grid's dealer, or else N)",
    )
    parser.add_argument(
        "--ruling",
        action="store_true",
        help="after an illegal call, print the choices that the Laws give",
    )
    flags.add_encoding(parser)
    flags.add_json(parser)


def _run_auction(options: Namespace) -> int:
    """Print the grid, and then the contract or the legal calls; or check a whole file."""
    if options.file is not None:
        return _run_file(options)
    text = " ".join(options.calls)
    try:
        written = read_auction(text, options.dealer, uncontested=options.uncontested)
    except ParseError as error:
        if options.json:
            say_json({"error": {"message": error.args[0], "span": error.span}})
        warn(f"{error}{_underlined(text, error.span)}")
        return UNREADABLE
    auction, illegal = checked = _check(written, written.dealer or Seat.NORTH)
    if options.json:
        say_json(_as_json(checked, options.ruling, span=illegal and illegal.span))
    else:
        say(diagram(auction))
        if illegal:
            _say_ruling(illegal, options.ruling)
        elif auction.is_complete:
            say(f"\n{final_contract(auction)}")
        else:
            say(f"\n{seat_name(auction.turn)} may call: {' '.join(map(str, legal_calls(auction)))}")
    if illegal:
        warn(f"{illegal}{_underlined(text, illegal.span)}")
    return AGAINST_THE_LAWS if illegal else FINE


def _run_file(options: Namespace) -> int:
    if options.calls:
        raise BridgeError("give either calls or --file, and not both")
    if options.file.lower().endswith((".pbn", ".lin")):
        raise BridgeError("it is a file of records: use `check`")
    entries, skipped = find_auctions(read_input(options.file, options.encoding, HANDOUT_LIMIT))
    if not entries:
        raise BridgeError("there is no auction in it")
    place = "line" if options.file == "-" else f"{options.file}: line"
    auctions, errors = [], []
    counts: Counter[str] = Counter()
    for entry in entries:
        try:
            checked = _check_entry(entry, options)
        except ParseError as error:
            line, span = _place_in_file(entry, error.span, error.line)
            errors.append({"line": line, "message": error.args[0], "span": span})
            warn(f"{place} {line}: {error.args[0]}{_underlined(entry.text, error.span)}")
            continue
        illegal = checked.illegal
        line, span = _place_in_file(entry, illegal.span if illegal else None)
        if options.json:
            data = _as_json(checked, options.ruling, line=line, span=span)
            auctions.append({"line": entry.line, **data})
        else:
            say(f"line {entry.line}: {_verdict(checked)}")
        if illegal:
            counts["illegal"] += 1
            warn(f"{place} {line}: {illegal}{_underlined(entry.text, illegal.span)}")
            _say_ruling(illegal, options.ruling and not options.json, after="\n")

    if options.json:
        say_json({"auctions": auctions, "errors": errors, "skipped": skipped})
    else:
        faults = f"{counts['illegal']:,} illegal, {len(errors):,} unreadable"
        say(f"{counted(len(entries), 'auction')}: {faults}")
        if skipped:
            say(f"Skipped as prose: line{'s' * (len(skipped) > 1)} {', '.join(map(str, skipped))}")
    return UNREADABLE if errors else AGAINST_THE_LAWS if counts else FINE


def _check_entry(entry: Entry, options: Namespace) -> _Checked:
    if entry.may_be_several:
        raise ParseError(_SEVERAL, entry.text)
    written = read_auction(entry.text, options.dealer, uncontested=options.uncontested)
    return _check(written, written.first_caller or Seat.NORTH)


def _check(written: WrittenAuction, dealer: Seat) -> _Checked:
    try:
        return _Checked(auction_as_written(written, dealer))
    except IllegalCallError as error:
        return _Checked(error.auction, error)


def _place_in_file(
    entry: Entry, span: _Span | None, line: int | None = None
) -> tuple[int, _Span | None]:
    """Return the file's line for a place in one of its auctions, and the span within that line."""
    if span is None:
        return entry.lines[line - 1][0] if line else entry.line, None
    before, word, _ = _around(entry.text, span)
    number, _ = entry.lines[line_number(entry.text, span[0]) - 1]
    return number, (len(before), len(before + word))


def _around(text: str, span: _Span) -> tuple[str, str, str]:
    """Return the line that a span begins on, in three parts: before it, within it and after it."""
    start, end = span
    rest = text[start:].splitlines()[0]
    return text[: start + 1].splitlines()[-1][:-1], rest[: end - start], rest[end - start :]


def _underlined(text: str, span: _Span | None) -> str:
    """Return two more lines for a message: the fault among its neighbours, and a line under it."""
    if span is None:
        return ""
    before, word, after = map(inert_line, _around(text, span))
    before, word, after = before[-_SHOWN:], word[:_SHOWN], after[:_SHOWN]
    return f"\n  {before}{word}{after}\n  {' ' * width_of(before)}{'^' * width_of(word)}"


def _verdict(checked: _Checked) -> str:
    auction = checked.auction
    if checked.illegal:
        return f"illegal ({checked.illegal.violation})"
    if auction.is_complete:
        return str(final_contract(auction))
    return f"legal so far, with {seat_name(auction.turn)} to call"


def _say_ruling(illegal: IllegalCallError, is_wanted: bool, after: str = "") -> None:
    if is_wanted:
        say(f"\n{_ruling_text(illegal)}{after}")


def _as_json(checked: _Checked, with_ruling: bool, **place: object) -> dict[str, object]:
    auction, illegal = checked
    data: dict[str, object] = {
        "dealer": str(auction.dealer),
        "calls": list(map(str, auction.calls)),
        "complete": auction.is_complete,
        "contract": str(final_contract(auction)) if auction.is_complete else None,
        "turn": str(auction.turn),
        "legal_calls": list(map(str, legal_calls(auction))),
        "illegal": illegal
        and {
            "index": illegal.index,
            "call": str(illegal.call),
            "seat": str(illegal.seat),
            "violation": illegal.violation.name,
            "law": illegal.law,
            "message": str(illegal),
            **place,
        },
    }
    if with_ruling:
        from bridgecore.data import to_data  # Only --ruling pays for loading it.

        data["ruling"] = illegal and to_data(_ruling(illegal))
    return data


def _ruling_text(illegal: IllegalCallError) -> str:
    """Return the choices, for a director to read out."""
    ruling, if_artificial = _ruling(illegal), _ruling(illegal, artificial=True)
    if if_artificial == ruling:
        return str(ruling)
    otherwise = (
        "If the pass was artificial, or passed an artificial call, the ruling is this instead."
    )
    return f"{ruling}\n\n{otherwise}\n\n{if_artificial}"


def _ruling(illegal: IllegalCallError, *, artificial: bool = False) -> Ruling:
    from bridgecore.rulings import call_ruling  # Only --ruling pays for loading it.

    ruling = call_ruling(illegal.auction, illegal.call, by=illegal.seat, artificial=artificial)
    assert ruling
    return ruling


COMMANDS: Final = {
    "auction": Command(
        "check an auction, or a file of them",
        "pass 1H X 3H 3S P P P --dealer N",
        _add_auction_arguments,
        _run_auction,
    ),
}
