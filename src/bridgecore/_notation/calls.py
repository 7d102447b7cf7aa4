"""The calls in a line or a cell, and the words that may have been meant for calls."""

import re
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from bridgecore._basics.calls import ALERT_MARKS, BID_PATTERN, NON_BID_WORDS, PASS, Call, bid_in
from bridgecore._basics.seats import SEAT_WORDS, Seat
from bridgecore._basics.suits import STRAIN_WORDS
from bridgecore._basics.words import NUMBER_WORDS, any_of, pattern, quoted
from bridgecore._errors import BridgeError
from bridgecore._notation.excerpts import Excerpt, joined
from bridgecore._notation.page import SEAT_PATTERN, MisprintError

PLAIN_CALLS: Final = "1H Pass 2H X"

_BEFORE_MORE_PASSES: Final = r"(?<=P)(?<![A-OQ-Z]P)(?=P{1,3}(?![A-Z0-9]))"  # Within `PPP`.
_CALL_PATTERN: Final = (
    rf"(?P<call>(?P<all_pass>AP|ALL[- ]?PASS(?:ED|ES)?|PASSED[- ]OUT|END)"
    rf"|(?P<word>{any_of(NON_BID_WORDS)})"
    rf"|(?=[A-Z]|[0-9]{{1,2}}(?![0-9])){BID_PATTERN})"
    rf"(?:(?![A-Z0-9])|{_BEFORE_MORE_PASSES})"
)
# A `?` that stands apart is a call to come, and no mark on the one before.
_MARKS_PATTERN: Final = rf"[{ALERT_MARKS}]*(?: +[!*][{ALERT_MARKS}]*)*"
MARKED_CALL: Final = _CALL_PATTERN + _MARKS_PATTERN
CALL: Final = pattern(rf"{MARKED_CALL}\.?")

LABELLED_CALL: Final = pattern(
    rf"(?:(?P<seat>{SEAT_PATTERN})(?:(?P<colon> ?:)| )[ (\[]*)?"
    rf"(?:{MARKED_CALL}|(?P<to_come>\?+)[-,;./)\] ]*$)"
)
_BRACKETS: Final = {"(": 1, "[": 1, ")": -1, "]": -1}
_GAP: Final = pattern(r"[-,;./()\[\] ]*")
_STRANGE_WORD: Final = pattern(r"!+|[^-,;/! ]*[^-,;./! ]")


class WrittenCall(NamedTuple):
    """One call, and the `word` that it was written as."""

    call: Call
    word: Excerpt
    seat: Seat | None = None
    is_all_pass: bool = False
    gap: str = ""  # What comes between it and the call before, with `\n` for a line's end.
    is_bracketed: bool = False
    is_after_unwritten_pass: bool = False


def written_call(found: re.Match[str], within: Excerpt, number: int) -> WrittenCall:
    """Return the call that a pattern found. `number` counts the calls from 1."""
    word = within.part(*found.span("call"))
    try:
        call = bid_in(found) if found["level"] else NON_BID_WORDS.get(found["word"], PASS)
    except BridgeError as error:
        raise MisprintError(f"in call {number}, {error}", PLAIN_CALLS, word=word) from None
    return WrittenCall(call, word, is_all_pass=bool(found["all_pass"]))


def no_call(word: Excerpt, number: int) -> MisprintError:
    """Return the error for a word that stands where a call should."""
    text = word.text
    if text.startswith("?"):
        cause, example = f"call {number} is a ?, which can only come last", "1H Pass ?"
    elif text.startswith(("!", "*")):
        cause, example = "an explanation or a mark follows no call", "2D (transfer)"
    elif len(text) > 1 and text in SEAT_WORDS:
        cause = f"{quoted(text)} has no call after it, and is not in a header"
        example = "West North East South, on a line of their own"
    elif "(" in text and text.endswith(")"):
        cause = f"{quoted(text)} has a call in brackets, where it should have a column"
        example = "West North East South"
    else:
        cause, example = f"call {number}, {quoted(text)}, is no call", PLAIN_CALLS
    return MisprintError(cause, example, word=word)


def running_calls(lines: Iterable[Excerpt]) -> list[WrittenCall]:
    """Return the calls of lines that have no columns."""
    page = joined("\n", (line.single_spaced() for line in lines))
    calls: list[WrittenCall] = []
    bare_letter = None
    brackets = 0
    for gap, found in _scan(page):
        written = written_call(found, page, len(calls) + 1)
        brackets += sum(_BRACKETS.get(mark, 0) for mark in gap + found[0])
        if len(found["seat"] or "") == 1 and not found["colon"]:
            bare_letter = bare_letter or page.part(*found.span("seat"))
        seat = SEAT_WORDS.get(found["seat"])
        calls.append(written._replace(seat=seat, gap=gap, is_bracketed=brackets > 0))
    if bare_letter and not all(written.seat or written.is_all_pass for written in calls):
        cause = "a lone letter may be a seat or half of a bid"
        raise MisprintError(cause, "N: 1H E: 1S", word=bare_letter)
    return calls


def _scan(page: Excerpt) -> Iterator[tuple[str, re.Match[str]]]:
    """Yield each call, after the gap before it."""
    text = page.text.replace("\n", " ")  # A call may run over a line's end.
    at, number = 0, 1
    while gap := _GAP.match(text, at):  # pragma: no branch - a gap may be empty
        at = gap.end()
        if gap[0].count("-") > (1 if number > 1 and at < len(text) else 0):
            dash = text.rindex("-", 0, at)
            cause = f"call {number} is a dash, which only separates calls"
            raise MisprintError(cause, "Pass for a pass", word=page.part(dash, dash + 1))
        if at == len(text):
            return
        found = LABELLED_CALL.match(text, at)
        if not found:
            strange = _STRANGE_WORD.match(text, at)
            assert strange
            raise no_call(page.part(*strange.span()), number)
        if found["to_come"]:
            return
        yield page.text[gap.start() : at], found
        at, number = found.end(), number + 1


def _one_slip_from(words: Iterable[str]) -> str:
    """Return a pattern for a letter changed, left out, put in, or swapped with the next."""

    def slips(word: str) -> Iterator[str]:
        for at in range(len(word)):
            yield f"{word[:at]}.?{word[at]}?{word[at + 1 :]}"
            yield word[:at] + word[at : at + 2][::-1] + word[at + 2 :]
        yield f"{word}."

    return "|".join(slip for word in words for slip in slips(word))


_STRAIN: Final = any_of(STRAIN_WORDS)
_WORD_ENDS: Final = r"(?![^\s,;:=!*?])"
_NO_SUCH_BID: Final = pattern(
    r"(?!(?:1ST|2ND|3RD|[4-9]TH|IN|IS) )"  # As in "4th suit forcing".
    r"(?:[0-9](?: ?[^-+=\d\s]|[^-+=\d\s]{2,9})"  # 2Z
    rf"|(?:[0-9]+|[IL])(?:{_STRAIN})"  # 11NT, or lNT
    rf"|(?:{_STRAIN})[0-9]"  # H2
    rf"|XXX+|PP+){_WORD_ENDS}"
)
_MISSPELT: Final = pattern(
    rf"(?:{_one_slip_from(['PASS', 'DBL', 'RDBL', 'DOUBLE', 'REDOUBLE', 'ALL PASS', 'NO BID'])}"
    rf"|(?:[0-9]|{any_of(NUMBER_WORDS)}) ?"
    rf"(?:{_one_slip_from(word for word in STRAIN_WORDS if len(word) > 2)})){_WORD_ENDS}"
)


def starts_with_call(words: str) -> bool:
    """Return whether single-spaced words begin with a call, or with the like of `2Z`."""
    return bool(LABELLED_CALL.match(words) or _NO_SUCH_BID.match(words))


def is_call_like(words: str) -> bool:
    """Return whether they do, or begin with the like of `Psas`, which might yet be a name."""
    return starts_with_call(words) or bool(_MISSPELT.match(words))
