"""`live`: keeping the score at the table, a line at a time."""

import io
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from typing import Final

from bridgecore._basics.seats import Side, Vulnerability, seat_name
from bridgecore._basics.words import pattern
from bridgecore._cli import flags
from bridgecore._cli.files import is_the_input
from bridgecore._cli.flags import Command
from bridgecore._cli.printing import FINE, UNREADABLE, explain, say, warn
from bridgecore._cli.scorepad import Score, Scorepad, settings_of
from bridgecore._cli.sheets import add_chicago_flags, add_stake, new_chicago
from bridgecore._display.diagram import diagram
from bridgecore._errors import BridgeError
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.series import SHEET_LIMIT
from bridgecore.evening._money import settle
from bridgecore.evening._sittings import Sitting, heading, score_series, verdict

_HELP: Final = """\
Type the players, and then a line for each deal:
  Ann & Bob v Cy & Di      North & South v East & West
  Cy deals                 before a rubber or a Chicago starts
  Ann 4S +1
  They 3NTX -2
  2H by S = 100 honours
  passed out
  abandoned                ends a rubber or a Chicago early
  # a note
undo takes back the last line, Enter shows the score, and quit or Ctrl-D stops."""
_VULNERABLE: Final = {
    Vulnerability.NONE: "Nobody is",
    Vulnerability.NS: "NS are",
    Vulnerability.EW: "EW are",
    Vulnerability.BOTH: "Both sides are",
}
_SHOWN: Final = ("Chicago", "Dealer")  # Settings that the heading and the next deal show.
# A doubt is never passed over here, so the reader's advice on how to do that is left out.
_OF_LENIENCE: Final = pattern(r"doubtful: | \([^()]*--lenient[^()]*\)")
_CONTROL: Final = pattern(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def _add_arguments(parser: ArgumentParser) -> None:
    parser.description = f"{parser.description}\n\n{_HELP}"
    parser.add_argument("file", metavar="FILE", help="the sheet, which is begun or carried on")
    add_stake(parser)
    parser.add_argument("--chicago", action="store_true", help="play Chicagos, not rubbers")
    add_chicago_flags(parser)
    flags.add_dealer(parser)
    flags.add_house_rules(parser)
    flags.add_encoding(parser)


def _run(options: Namespace) -> int:
    """Answer each line. From a pipe, the status says whether any was refused."""
    if is_the_input(options.file, "-"):
        raise BridgeError("it is the input too, so each of its deals would be kept twice")
    try:
        pad = Scorepad(options.file, options.encoding, _settings(options))
    except BridgeError as error:
        raise BridgeError(_cause(error)) from None
    is_watched = bool(sys.stdin and sys.stdin.isatty())
    if isinstance(sys.stdin, io.TextIOWrapper):  # A bad byte is to spoil only its own line.
        encoding = None if is_watched else "utf-8"
        sys.stdin.reconfigure(encoding=encoding, errors="surrogateescape", newline=None)
    if is_watched:
        say(f"{_HELP}\n")
    say(_view(pad.score))
    status = FINE
    for line in _typed_lines() if is_watched else _piped_lines():
        if line.lower() in ("quit", "exit", "q"):
            break
        if not (line or is_watched):
            continue
        try:
            say(f"\n{_answer(line, pad)}")
        except (BridgeError, OSError) as error:
            warn(f"not kept: {_cause(error)}")
            status = UNREADABLE
    return FINE if is_watched else status


def _settings(options: Namespace) -> list[str]:
    """Return what the flags ask for, in a sheet's words. Any flag of Chicago's asks for it."""
    chicago = new_chicago(options)
    usual = Chicago(first_dealer=chicago.first_dealer, rules=chicago.rules)
    rubber = Rubber(first_dealer=chicago.first_dealer, rules=chicago.rules)
    start = chicago if options.chicago or chicago != usual else rubber
    return settings_of(Sitting(start, stake=options.stake))


def _typed_lines() -> Iterator[str]:
    with suppress(ImportError):  # Windows has none, and its console edits lines itself.
        import_module("readline")
    try:
        while True:
            yield input("> ").strip()
    except EOFError:
        say()
    except KeyboardInterrupt:
        say()
        raise


def _piped_lines() -> Iterator[str]:
    while sys.stdin and (line := sys.stdin.readline(SHEET_LIMIT)):
        yield line.removeprefix("\ufeff").strip()


def _answer(line: str, pad: Scorepad) -> str:
    """Do what a line asks, and return what to show."""
    if line.lower() in ("help", "?"):
        return _HELP
    if _CONTROL.search(line):
        raise BridgeError("the line has a character that is not text, or is not in UTF-8")
    with pad.up_to_date():
        before = pad.score
        if not line:
            return _view(before)
        if line.lower() == "undo":
            return f"Taken back: {pad.undo()}\n\n{_view(pad.score)}"
        pad.add(line)
    view = _view(pad.score, before)
    return (
        f"Kept, and it changes nothing.\n\n{view}"
        if pad.score.sittings == before.sittings
        else view
    )


def _cause(error: Exception) -> str:
    return _OF_LENIENCE.sub("", explain(error))


def _view(score: Score, before: Score | None = None) -> str:
    """Return the sheet and how play goes on, after the money if a sitting has just ended."""
    ended, current = score.ended, score.current
    is_news = ended != before.ended if before else not current.series.outcomes
    parts = _money(ended) if ended and is_news else []
    lines = [heading(len(ended) + 1, current)]
    if current.series.outcomes:
        lines.append(str(diagram(current.series)))
    elif settings := [each for each in settings_of(current) if not each.startswith(_SHOWN)]:
        lines.append(". ".join(settings) + ".")
    return "\n\n".join([*parts, "\n".join([*lines, *_next_deal(current)])])


def _money(ended: tuple[Sitting[Rubber | Chicago], ...]) -> list[str]:
    last = ended[-1]
    sheet = score_series(last.series)
    lines = [heading(len(ended), last), str(diagram(sheet))]
    lines.append(verdict(last.series, sheet) if sheet.is_final else "Not finished")
    stake = 1 if last.stake is None else f"{last.stake:f}"
    return ["\n".join(lines), f"Money so far, at {stake} a hundred\n{diagram(settle(ended))}"]


def _next_deal(sitting: Sitting[Rubber | Chicago]) -> list[str]:
    series = sitting.series
    names = dict(zip(Side.NS.seats + Side.EW.seats, sitting.ns + sitting.ew, strict=False))
    seat = seat_name(series.dealer)
    dealer = f"{names[series.dealer]} ({seat})" if names else seat
    ns, ew = map(series.needed_for_game, Side)
    return [
        f"{dealer} deals. {_VULNERABLE[series.vulnerability]} vulnerable.",
        f"For game, NS need {ns} and EW need {ew}.",
    ]


COMMANDS: Final = {
    "live": Command("keep the score at the table", "friday.txt --stake 0.50", _add_arguments, _run)
}
