"""Printing, to whatever the command has been given to print to."""

import codecs
import json
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Final, TextIO

from bridgecore._cli.spreadsheets import as_csv
from bridgecore._display.text import in_ascii, inert, inert_line

FINE: Final = 0
AGAINST_THE_LAWS: Final = 1
UNREADABLE: Final = 2


def _print(text: str, stream: TextIO | None) -> bool:
    if stream is None:  # It was closed before the command started.
        return False
    encoding = stream.encoding or "ascii"
    text = inert(text)
    if "♠═".encode(encoding, "ignore").decode(encoding) != "♠═":
        text = in_ascii(text)
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
    except OSError as error:
        # Otherwise Python would try again, and complain, as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if not isinstance(error, BrokenPipeError):  # As from `| head`, which has seen enough.
            raise
        return False
    return True


def say(text: object = "") -> bool:
    """Print a result. Return false if its reader has gone, so that slow work may stop."""
    return _print(str(text), sys.stdout)


def say_json(data: object) -> None:
    """Print a result for a program."""
    say(json.dumps(data))


def say_csv(rows: Iterable[Iterable[object]]) -> None:
    """Print a result for a spreadsheet."""
    say(as_csv(rows).removesuffix("\n"))


def say_html(page: str) -> None:
    """Print a page."""
    if sys.stdout and codecs.lookup(sys.stdout.encoding or "ascii").name != "utf-8":
        page = page.encode("ascii", "xmlcharrefreplace").decode()  # The page says it is UTF-8.
    say(page)


def warn(text: str) -> None:
    """Print something that is not the result."""
    _print(f"bridgecore: {text}", sys.stderr)


def show_progress(text: str) -> None:
    """Replace the line of progress, if anybody is watching. Empty text clears it."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r\x1b[K{inert_line(text)}", end="", file=sys.stderr, flush=True)


@contextmanager
def ending_at_ctrl_c() -> Iterator[None]:
    """Let Ctrl-C end the process itself, since Python cannot answer it while the solver runs."""
    handler = signal.getsignal(signal.SIGINT)
    if callable(handler):  # A job in the background ignores Ctrl-C, and should go on doing so.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def explain(error: Exception) -> str:
    """Return an error's cause in words, without its number or its file."""
    return error.strerror.lower() if isinstance(error, OSError) and error.strerror else str(error)


def counted(number: int, noun: str) -> str:
    """Return `1 file` or `2 files`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
