"""What is printed around the calls: titles, explanations, and footnotes with their marks."""

import re
from functools import partial
from itertools import count
from typing import Final

from bridgecore._basics.calls import BID_PATTERN
from bridgecore._basics.suits import STRAIN_WORDS
from bridgecore._basics.words import pattern, quoted
from bridgecore._notation.calls import (
    CALL,
    LABELLED_CALL,
    is_call_like,
    running_calls,
    starts_with_call,
)
from bridgecore._notation.excerpts import Excerpt
from bridgecore._notation.page import MisprintError, blanked, without_captions

_STYLING: Final = pattern(r"(?<![^\s|,])\*\*(?=\w)|\"")  # Bold on a forum, and quotes in CSV.
_RESPELLINGS: Final = (
    (pattern(r"(?<=[1-7])!([SHDC])"), r"\1"),  # A forum's suit.
    (pattern(r"N\.T\."), "NT"),
    (pattern(r"[-=]{1,2}>"), "-"),
)
_NUMBERING: Final = pattern(r"^\s*(?:\(?(?:Q?[0-9]{1,4}[.):]|[A-H][.)])|[•·*])(?!\S)")
_RULE: Final = pattern(r"[-=_+|:,;`~*\s\u2500-\u257f]*")
_BETWEEN_CELLS: Final = pattern(r"[|\t]|[,;](?! )")  # A sentence has a space after its comma.
_WORD: Final = pattern(r"[^-\s,;:./|()\[\]!*?]+")

_SIGN: Final = r"⁽?[¹²³⁴⁵⁶⁷⁸⁹⁰†‡]+⁾?|\^[0-9]{1,2}"
_REFERENCE: Final = pattern(r"[(\[](?:[0-9]{1,2}|[ABC]|[!*]+)[)\]]")
_STARS: Final = pattern(r"[*!]+")
_BRACKETED: Final = r"\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]|\{[^{}]*\}"
_IN_BRACKETS: Final = pattern(_BRACKETED)
_ANNOTATION: Final = pattern(rf"(?P<sign>{_SIGN})|{_BRACKETED}")
_SURELY_A_NOTE: Final = pattern(
    rf"{_SIGN}|(?:(?:OPENING )?LEAD|(?:FINAL )?CONTRACT|RESULT|NOTES?)\b"
)
_BEFORE_A_NOTE: Final = pattern(r"[*!]+|[(\[]?(?:[0-9]{1,2}|[ABC])[.:)\]]")
_BID: Final = pattern(rf"{BID_PATTERN}(?![A-Z])[!*]*(?:(?P<means> ?[:=])|(?P<dash>\s*-))?")
_ONLY_A_LETTER: Final = frozenset("DR")  # Double or diamonds, and redouble or relay.
_ONLY_LIKE_A_CALL: Final = pattern(r"NO (?!BID)\w|\S+ OR |DOUBLE (?:FIT|NEG|STOP)")
_SUIT_NAME: Final = pattern(r"HEART|SPADE|CLUB|DIAMOND")
_SUIT_LENGTH: Final = pattern(r"(?:[3-7]|THREE|FOUR|FIVE|SIX|SEVEN) (?:HEART|SPADE|CLUB|DIAMOND)")
_TOO_SHORT_FOR_A_LENGTH: Final = pattern(r"[(\[](?:[12]|ONE|TWO) (?:HEART|SPADE|CLUB|DIAMOND)")
_PASS: Final = pattern(r"(?<!ALL )\b(?:P+|PASS)\b")


def plain(line: Excerpt) -> Excerpt:
    """Return the line without its captions or styling, and with all else where it stood."""
    line = line.painted(blanked(_STYLING, without_captions(line.text)))
    for spelling, template in _RESPELLINGS:
        line = line.respelt(spelling, template)
    return line


def unnumbered(line: str) -> str:
    """Return the line without the number or bullet that it has in a list."""
    return blanked(_NUMBERING, line)


def is_empty(line: str) -> bool:
    """Return whether the line is blank, ruled, or a row of empty cells. A lone dash is a cell."""
    return line.strip() != "-" and bool(_RULE.fullmatch(line))


def is_prose(line: str) -> bool:
    """Return whether the line is a title or a sentence, and not calls with a slip among them."""
    if line.lstrip().startswith("#"):
        return True
    words = _words(line)
    spaced = " ".join(words)
    if len(spaced) <= len("PASS") or is_call_like(spaced):
        return False
    return 2 * sum(map(starts_with_call, words)) < len(words)


def is_sentence(line: str) -> bool:
    """Return whether the line has three words of prose, after any call that it is about."""
    spaced = " ".join(_words(line))
    rest = spaced[found.end() :] if (found := LABELLED_CALL.match(spaced)) else spaced
    return len(rest.split()) >= 3 and is_prose(rest)


def is_all_calls(line: str) -> bool:
    """Return whether the line has words, and each may have been meant for a call."""
    words = _words(line.replace("ALL PASS", "AP"))
    return bool(words) and all(map(is_call_like, words))


def _words(line: str) -> list[str]:
    return _WORD.findall(_IN_BRACKETS.sub("", unnumbered(line)))


def without_notes(lines: list[Excerpt]) -> list[Excerpt]:
    """Return the lines of calls, without the footnotes or sentences that come after them."""
    references: set[str] = set()  # The marks and bids so far, which a note may begin with.
    for at, line in enumerate(line.text for line in lines):
        if at and _is_note(line, references):
            for later in lines[at:]:
                is_calls = starts_with_call(later.text.strip(" \t|,"))
                if is_calls and not _is_note(later.text, references):
                    raise MisprintError("words come between the calls", "notes last", line=later)
            return lines[:at]
        references.update(_REFERENCE.findall(line), _STARS.findall(line))
        references.update(map(_in_short, _BID.finditer(line)))
    return lines


def _in_short(bid: re.Match[str]) -> str:
    return f"{bid['level']}{STRAIN_WORDS[bid['strain']]}"


def _is_note(line: str, references: set[str]) -> bool:
    line = line.strip()
    if found := _BID.match(line):  # A bid that is new is the next call, whatever follows it.
        rest = " ".join(_words(line[found.end() :]))
        is_explained = found["means"] or (found["dash"] and rest and not is_call_like(rest))
        return _in_short(found) in references and bool(is_explained or is_sentence(line))
    if found := _BEFORE_A_NOTE.match(line):
        return found[0] in references or not is_call_like(" ".join(_words(line[found.end() :])))
    if _SURELY_A_NOTE.match(line):
        return True
    has_a_call = any(CALL.fullmatch(cell.strip()) for cell in _BETWEEN_CELLS.split(line))
    return " " in line and is_prose(line) and not has_a_call


def with_plain_marks(lines: list[Excerpt], columns: int = 0) -> list[Excerpt]:
    """Return the lines with `!` over each explanation and footnote mark. Calls keep brackets."""
    outside = " ".join(_IN_BRACKETS.sub("", line.text) for line in lines)
    # Where the opponents' calls are not in brackets, what is in them more likely explains.
    has_all_seats = columns == 4 or bool(_PASS.search(outside))
    # Where the bids are written in short, `(5 hearts)` may be a suit's length.
    may_give_lengths = has_all_seats and not _SUIT_NAME.search(outside)
    may_give_lengths &= not any(_TOO_SHORT_FOR_A_LENGTH.search(line.text) for line in lines)
    footnote_numbers = count(1)

    def is_mark(found: re.Match[str], words: str) -> bool:
        """Return whether this is no call. Ask once of each, in order: it counts the footnotes."""
        if _REFERENCE.fullmatch(found[0]):
            # Footnotes count from 1, so the (2) of `1S (2) 2S` is half of a bid.
            is_apart = found.string[found.start() - 1].isspace()
            is_ahead = words.isdigit() and int(words) > next(footnote_numbers)
            return columns == 4 or not (is_ahead and is_apart)
        if found["sign"] or _ONLY_LIKE_A_CALL.match(words):
            return True
        if columns == 4 and _SUIT_LENGTH.match(words):
            return True
        is_half_a_bid = len(words) == 1 and not has_all_seats
        return bool(words) and not is_half_a_bid and not is_call_like(words.lstrip("([-,;. "))

    def marked(line: Excerpt, found: re.Match[str]) -> str:
        words = " ".join(found[0][1:-1].split())
        if is_mark(found, words):
            return "!" * len(found[0])
        may_explain = words in _ONLY_A_LETTER or (may_give_lengths and _SUIT_LENGTH.match(words))
        if _are_calls(words) and not may_explain:
            return found[0]
        cause = f"{quoted(found[0])} may be an opponent's call or an explanation"
        example = "(2H) or (X) for a call, or (shows 5 hearts)"
        raise MisprintError(cause, example, word=line.part(*found.span()))

    return [line.painted(_ANNOTATION.sub(partial(marked, line), line.text)) for line in lines]


def _are_calls(words: str) -> bool:
    try:
        running_calls([Excerpt(words, range(len(words) + 1))])
    except MisprintError:
        return False
    return True
