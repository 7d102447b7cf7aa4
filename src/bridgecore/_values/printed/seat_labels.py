"""Finding each seat's hand on the page: after its label, or else by the compass."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from bridgecore._values.deal_notation import split_hands
from bridgecore._values.notation import any_of, pattern
from bridgecore._values.printed.compass import DOTTED, LABELLED, compass_hands, without_frame
from bridgecore._values.printed.page import SEAT_PATTERN, MisprintError, blanked
from bridgecore._values.printed.whole_compass import whole_compass
from bridgecore._values.seats import SEAT_WORDS, SEATS, Seat, seat_name
from bridgecore._values.suits import SUIT_WORDS

_OTHER_SEAT: Final = any_of(SEAT_WORDS.keys() - {"S"})
# An S is spades, unless a whole hand or another seat comes next.
_SOUTH: Final = rf"S(?=:?\s+(?:[♠♥♦♣S]|{DOTTED}|(?:{_OTHER_SEAT})\b)|:[♠♥♦♣]|:?\s*$)"
_LABEL: Final = pattern(rf"(?<![\w.])({_OTHER_SEAT}|{_SOUTH}|S(?= ?:))\b ?:?")
_LABEL_IF_SUITS_HAVE_COLONS: Final = pattern(rf"(?<![\w.])({_OTHER_SEAT}|{_SOUTH})\b ?:?")
_SEAT_NAME: Final = pattern(r"(?<![-/])\b(?:NORTH|EAST|SOUTH|WEST)\b(?![-/])")
_SUIT_AND_COLON: Final = pattern(r"\b[HDC] ?:")
_ONE_WORD: Final = rf"{DOTTED}|(?:[SHDC♠♥♦♣][0-9TJQKAX]*){{2,4}}|[-?]"
_CLOCKWISE: Final = pattern(rf"(?:{SEAT_PATTERN}) ?: ?((?:(?:{_ONE_WORD})(?: |$)){{3,}})")
_WORD: Final = pattern(
    rf"\b(?!(?:{any_of([*SUIT_WORDS, *SEAT_WORDS])}|VOID|[SHDCTJQKAX0-9]+)\b)[A-Z]{{3}}"
)
_CARDS: Final = pattern(
    r"[♠♥♦♣]|\w\.\w*\.|\b[SHDC]:? ?[0-9TJQKAX]+\b"
    r"|^\s*(?:[SHDC]\b|VOID|(?:SPADE|HEART|DIAMOND|CLUB)[S:](?! ARE))"
    r"|^\s*[SHDC][A-Z]+[: ][ 0-9TJQKAX]+$"  # A suit's name, misspelt.
)


def without_prose(lines: list[str]) -> list[str]:
    """Return the lines from the first that may have cards or a seat's label to the last."""
    kept = [at for at, line in enumerate(lines) if not _WORD.search(line) or _CARDS.search(line)]
    return lines[kept[0] : kept[-1] + 1] if kept else []


def find_hands(lines: Sequence[str]) -> dict[Seat, str]:
    """Return the text of each hand that is given."""
    page = without_frame(lines)
    if whole := whole_compass(page, _seats_in):
        return whole
    lines = without_prose(page)
    text = " ".join(" ".join(lines).split())
    if found := _CLOCKWISE.fullmatch(text):
        if len(found[1].split()) < len(SEATS):
            raise MisprintError("it does not say which hand is left out", "- in its place")
        return split_hands(text)

    label = _LABEL_IF_SUITS_HAVE_COLONS if _SUIT_AND_COLON.search(text) else _LABEL
    before, *parts = label.split(text)
    named = [_seats_in(line, label) for line in lines]
    has_columns = any(len(above) > 1 and not below for above, below in pairwise(named))
    if parts and not before and not has_columns:
        hands = list(zip(map(SEAT_WORDS.__getitem__, parts[::2]), parts[1::2], strict=True))
    else:
        hands = compass_hands(named, [blanked(label, line) for line in lines])
    seats = [seat for seat, _ in hands]
    for seat in seats:
        if seats.count(seat) > 1:
            raise MisprintError(f"{seat_name(seat)} has two hands", LABELLED)
    if len(hands) == 2 and not parts:  # Only custom seats them, so a title may know better.
        title = "".join(page[: page.index(lines[0])][-1:])
        if len(titled := _seats_in(title, _SEAT_NAME)) == 2 and titled != seats:
            raise MisprintError("the line above the hands gives them other seats", LABELLED)
    return dict(hands)


def _seats_in(line: str, label: re.Pattern[str] = _LABEL) -> list[Seat]:
    return [SEAT_WORDS[word] for word in label.findall(line)]
