"""What any sheet may have besides its entries: ruled lines, comments, row numbers and totals."""

from functools import lru_cache
from typing import Final

from bridgecore._basics.words import pattern, tidy

# Empty cells, a ruled line, or a hint for Excel.
BLANK: Final = pattern(r"[-=_*~`,;:+|\" \u2500-\u257f]*|SEP=.?")
BULLET: Final = pattern(r"^[-*•] ")
TOTAL: Final = pattern(r"\W*(?:(?:GRAND|RUBBER|CHICAGO|RUNNING|FINAL) |SUB-?)?TOTALS?\b")
ROW_NUMBER: Final = pattern(
    r"\"?(?:(?:DEAL|HAND|BOARD|NO\.?) ?#?)?\(?(?P<number>[0-9]+)(?: ?[.):,]+\"? ?|\",| - | |$)"
)
_ERROR = r"#(?:N/A|NV\b|[A-Z]+(?:/0)?[!?]|#{2,}(?=[,;|\"]))"
SPREADSHEET_ERROR: Final = pattern(_ERROR)  # Such as #REF!, which is a cell and no comment.
COMMENT: Final = pattern(rf"(?:^\"?| )(?!{_ERROR})#.*")
NUMBERED_WITH_HASH: Final = pattern(r"\"?#[0-9]+\b")

_NOTHING: Final = frozenset({"", "-", "--", "N/A"})
_WHOLE_NUMBER: Final = pattern(r"([-+]?[0-9]+)[.,]0{1,2}")  # As "10.0", from a column of numbers.


@lru_cache(maxsize=4096)
def plain_cell(cell: str) -> str:
    """Return a tidied cell less what a spreadsheet or Markdown adds, or "" if it says nothing."""
    tidied = tidy(cell, "a cell")
    if tidied.startswith("**") and tidied.endswith("**"):
        tidied = tidied[2:-2] or tidied
    if tidied in _NOTHING:
        return ""
    found = _WHOLE_NUMBER.fullmatch(tidied)
    return found[1] if found else tidied.lstrip("'")
