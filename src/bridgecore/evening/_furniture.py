"""The lines of a sheet that are not deals: titles, comments, row numbers and totals."""

from typing import Final

from bridgecore._values.calls import BID_PATTERN
from bridgecore._values.notation import NUMBER_WORDS, any_of, pattern
from bridgecore._values.result_notation import PLAYER_WORDS
from bridgecore._values.suits import STRAIN_WORDS

_NUMBER = f"(?:[0-9]+|{any_of(NUMBER_WORDS)})"

BULLET: Final = pattern(r"^[-*•] ")
TOTAL: Final = pattern(r"\W*(?:GRAND |SUB-?|RUBBER )?TOTALS?\b")
BLANK: Final = pattern(r"[-=_*~`,;|\" ]*|SEP=.?")  # Empty cells, a ruled line, or a hint for Excel.
ROW_NUMBER: Final = pattern(
    r"\"?(?:(?:DEAL|HAND|BOARD|NO\.?) ?#?)?\(?[0-9]+(?: ?[.):,]+\"? ?|\",| - | |$)"
)
_ERROR = r"#(?:N/A|NV\b|[A-Z]+(?:/0)?[!?]|#{2,}(?=[,;|\"]))"
SPREADSHEET_ERROR: Final = pattern(_ERROR)  # Such as #REF!, which is a cell and no comment.
COMMENT: Final = pattern(rf"(?:^\"?| )(?!{_ERROR})#.*")
NUMBERED_WITH_HASH: Final = pattern(r"\"?#[0-9]+\b")

_PLAYER = f"(?:{any_of(PLAYER_WORDS)})"
_STRAIN = f"(?:{any_of(STRAIN_WORDS)})"
_LIKE_A_DEAL: Final = pattern(
    "|".join(
        [
            # A bid: anywhere if it is written as one word, or else at the start.
            rf"(?<![\w.:/])[0-9]+{_STRAIN}X*{_PLAYER}?X*(?![A-Z])",
            rf"^\W*(?:[0-9]+\W+)?(?:{_PLAYER}\W+)?{_NUMBER} {_STRAIN}X*(?![-/A-Z])",
            # A result at the end.
            r"(?:=|(?<![0-9])[-+][0-9]{1,2}|\b(?:DOWN|OFF|MADE|MAKING|TRICKS|PLUS|MINUS)"
            rf"(?: {_NUMBER})?)\W*$",
            # A short word, then a declarer with a number of tricks or with nothing.
            rf"^\W*(?:[0-9]+\W+)?(?:[0-9]\w{{0,3}}|\w{{1,2}})"
            rf"\W+(?:BY )?{_PLAYER}\W*[0-9]{{1,2}}\W*$",
            rf"^\W*[0-9].*\b(?:BY {_PLAYER}|{_PLAYER}\W+(?:[89]|1[0-3]))\W*$",
            r"\bPAS+\w*[- ]?OUT\b|\b(?:HONOU?RS 1[05]0|1[05]0 HONOU?RS)",
            # Numbered as the first deal, unless it is a date.
            r"^\W*(?:(?:DEAL|HAND|BOARD) ?#?)?1[.):] (?!.*\b[0-9]{4}\b)",
            # A deal told in words, or points brought forward.
            rf"\b(?:MADE|MAKING|BID) (?:GAME|{_NUMBER} {_STRAIN})\b|DOUBLED\W*$",
            r"\b(?:WE|THEY)\W+[0-9]{1,3}0\W*$",
        ]
    )
)
_BID: Final = pattern(BID_PATTERN)


def has_a_bid(tidied: str) -> bool:
    """Return whether a level and a strain stand anywhere in the text."""
    return bool(_BID.search(tidied))


def could_be_a_deal(tidied: str) -> bool:
    """Return whether a line that cannot be read is too like a deal to be skipped as a title."""
    return bool(_LIKE_A_DEAL.search(tidied))
