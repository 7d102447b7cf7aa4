"""The lines that are no deals but are read: headings, players, a dealer, and `abandoned`."""

from itertools import islice
from typing import Final, NamedTuple

from bridgecore._basics.words import NUMBER_WORDS, any_of, pattern, tidy
from bridgecore._notation.results import PLAYER_WORDS
from bridgecore._scoring.series import says_abandoned
from bridgecore.evening._names import Names, players_in

_ORDINALS = "FIRST SECOND THIRD FOURTH FIFTH SIXTH SEVENTH EIGHTH NINTH TENTH"
_NUMERALS = "I II III IV V VI VII VIII IX X"
_NUMBERS: Final = NUMBER_WORDS | {
    word: number for words in (_ORDINALS, _NUMERALS) for number, word in enumerate(words.split(), 1)
}
_SERIES = "(?:RUBBER|CHICAGO|ROUND|WHEEL|CHUKKER)"
_BEFORE_A_NUMBER = rf"{_SERIES} ?(?:#|NO\.?|NR\.?|NUMBER)? ?"
_NUMBER = rf"([0-9]+|{any_of(_NUMBERS)})"
_HEADING: Final = pattern(
    rf"(?ia)\W*(?:{_BEFORE_A_NUMBER}{_NUMBER}"
    rf"|(?:{_NUMBER}(?:ST|ND|RD|TH)? |NEW |NEXT |LAST |FINAL ){_SERIES})\b"
)
_NUMBERED: Final = pattern(rf"\W*(?:{_BEFORE_A_NUMBER}|R)?{_NUMBER}(?:ST|ND|RD|TH)?\W*")
PLAYERS_LABEL: Final = pattern(r"(?i)\W*\b(?:PLAYERS|PARTNERS(?:HIPS)?|PAIRS|CUTS?|NOW|TEAMS)\b:?")
_ABANDONED: Final = pattern(
    r"(?i)\W*(?:(?:RUBBER|CHICAGO) )?(?:ABANDONED|UNFINISHED|NOT FINISHED)\b"
)

_SOMEONE = r"[^\W\d_][^,;:()]*?"
_DEALER_IS = r"(?:(?:FIRST|1ST) )?(?:DEALER|DLR)(?: IS\b)?[-:=,. ]+"
_TO_DEAL = r"(?:TO DEAL(?: FIRST)?|(?:DEALS?|DEALT) FIRST|IS (?:THE )?(?:FIRST )?DEALER)"
_PLAYER = any_of(PLAYER_WORDS)
_DEALER: Final = pattern(
    rf"(?i)(?:^|(?<=[,;(|\u2013\u2014])|(?<=[-.] ))[ #\"*]*"
    rf"(?:{_DEALER_IS}({_SOMEONE})|({_SOMEONE}) {_TO_DEAL}"
    rf"|({_PLAYER}) (?:DEALS?|DEALT|DEALING|DEALER))[ .\"*=-]*(?:$|[,;)|])"
)
_SEAT_DEALS: Final = pattern(
    rf"\b{_DEALER_IS}(?![NESW]\. ?[A-Z])({_PLAYER})\b"  # Not an initial, as in "Dealer: E. Jones".
    rf"|(?<![\w'])({_PLAYER}) (?:DEALS|{_TO_DEAL})\b"
)
# As in "We,Ann & Bob".
_LABEL_CELL: Final = pattern(rf'(?i)^[ ,;|\t"]*({_PLAYER}):?"? *[,;|\t]+')
_BETWEEN_CELLS: Final = pattern(r"[,;|\t]+")
_GAP: Final = pattern(r"[:,] | [-\u2013\u2014] | \(")
_MOST_GAPS: Final = 6
_WORD: Final = pattern(r"\w")


class Announcement(NamedTuple):
    """What a line announces, and the `rest` of it that is not understood."""

    is_heading: bool = False
    number: int | None = None
    is_abandoned: bool = False
    names: Names | None = None
    dealer: str | None = None
    rest: str = ""


def series_number(tidied: str) -> int | None:
    """Return the number in a cell such as `2`, `2nd` or `Rubber 2`."""
    found = _NUMBERED.fullmatch(tidied)
    return _number(found[1]) if found else None


def _number(word: str) -> int:
    return int(word) if word.isdecimal() else _NUMBERS[word.upper()]


def _without_dealer(text: str) -> tuple[str | None, str]:
    if found := _DEALER.search(text):
        dealer = next(filter(None, found.groups()))
        return tidy(dealer, "a dealer"), (text[: found.start()] + text[found.end() :])
    found = _SEAT_DEALS.search(tidy(text, "a line of a sheet"))
    return (found[1] or found[2]) if found else None, text


def announcement(text: str) -> Announcement:
    """Return what the text announces, which may be nothing."""
    text = text.replace("**", "")
    if label := _LABEL_CELL.match(text):
        text = f"{label[1]}: " + _BETWEEN_CELLS.sub(", ", text[label.end() :]).rstrip(", ")
    text = " ".join(text.split())
    heading = _HEADING.match(text)
    number = heading and (heading[1] or heading[2])
    text = text[heading.end() :].lstrip(" .:-=\u2013\u2014") if heading else text
    abandoned = _ABANDONED.match(text)
    if abandoned or says_abandoned(tidy(text, "a line of a sheet")):
        rest = text[abandoned.end() :] if abandoned else ""
        return Announcement(is_abandoned=True, rest=rest if _WORD.search(rest) else "")
    dealer, text = _without_dealer(text)
    label = PLAYERS_LABEL.match(text)
    text = text[label.end() :] if label else text
    names, rest = _names_and_rest(text)
    return Announcement(
        is_heading=bool(heading),
        number=_number(number) if number else None,
        names=names,
        dealer=dealer,
        rest=rest if _WORD.search(rest) else "",
    )


def _names_and_rest(text: str) -> tuple[Names | None, str]:
    if text.startswith("(") and text.rstrip(" :=-").endswith(")"):
        text = text[1:].rstrip(" :=-")[:-1]
    if names := players_in(text):
        return names, ""
    # As in "Friday: Ann & Bob v Cy & Di", or "Ann & Bob v Cy & Di (50p a hundred)".
    for gap in islice(_GAP.finditer(text), _MOST_GAPS):
        before, after = text[: gap.start()], text[gap.end() :]
        for players, rest in (after, before), (before, after):
            if (names := players_in(players)) and len(names) == 4:
                return names, rest
    return None, text
