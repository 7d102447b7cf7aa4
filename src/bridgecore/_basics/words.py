"""What every reader shares: one spelling for each character, word tables, and refusals."""

import re
import string
from collections.abc import Iterable, Mapping
from typing import Final, TypeVar, cast

from bridgecore._basics.checks import wrong_type
from bridgecore._errors import BridgeError, ParseError

_T = TypeVar("_T")

VALUE_LIMIT: Final = 1_000
AUCTION_LIMIT: Final = 100_000
_QUOTED_LENGTH: Final = 40

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d"
_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060"  # Emoji selectors, marks of direction.
_SYMBOL_FONT = "\uf0aa\uf0a9\uf0a8\uf0a7"  # Where Word keeps the suits.
# Beyond ASCII, `str.upper` will not do: it makes "4SS" of "4ß".
_ONE_SPELLING = str.maketrans(
    string.ascii_lowercase + "♤♡♢♧❤\N{MULTIPLICATION SIGN}“”\u2018\u2019" + _SYMBOL_FONT + _DASHES,
    string.ascii_uppercase + "♠♥♦♣♥X\"\"''♠♥♦♣" + "-" * len(_DASHES),
    _INVISIBLE,
)

_NUMBER_NAMES = "ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE THIRTEEN"
NUMBER_WORDS: Final = {word: number for number, word in enumerate(_NUMBER_NAMES.split())}


def quoted(text: str) -> str:
    """Quote a short piece of somebody's text, safely for a terminal."""
    text = text.strip()
    return repr(text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "...")


def check_length(text: str, what: str, limit: int = VALUE_LIMIT) -> None:
    """Refuse text that is longer than the limit."""
    if not isinstance(text, str):
        raise wrong_type("text", "str", text)
    if len(text) > limit:
        raise ParseError(f"too long for {what}: the limit is {limit:,} characters", text)


def spelt(text: str) -> str:
    """Return text in capitals, with one kind of dash and of suit symbol."""
    return text.upper() if text.isascii() else text.translate(_ONE_SPELLING)


def tidy(text: str, what: str, limit: int = VALUE_LIMIT) -> str:
    """Return `spelt` text with single spaces."""
    check_length(text, what, limit)
    return " ".join(spelt(text).split())


def unreadable(text: str, what: str, example: str, cause: str | BridgeError = "") -> ParseError:
    """Return the error for text that is not `what`, with a form that works."""
    because = f": {cause}" if cause else ""
    return ParseError(
        f"cannot read {quoted(text)} as {what}{because} (write, say, {example})", text
    )


def spellings(words: Mapping[_T, str]) -> dict[str, _T]:
    """Turn each value's comma-separated spellings into a table from spelling to value."""
    return {word: value for value, listed in words.items() for word in listed.split(",")}


def look_up(table: Mapping[str, _T], text: str, what: str, example: str) -> _T:
    """Read text that is one entry of a table of spellings."""
    try:
        return table[text if type(text) is str and text in table else tidy(text, what)]
    except KeyError:
        raise unreadable(text, what, example) from None


def any_of(words: Iterable[str]) -> str:
    """Return a pattern for any of the words, which prefers the longest."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


class _LazyPattern:
    def __init__(self, source: str) -> None:
        self._source = source

    def __getattr__(self, name: str) -> object:
        method = getattr(re.compile(self._source), name)
        setattr(self, name, method)
        return method


def pattern(source: str) -> re.Pattern[str]:
    """Return a pattern that compiles when first used, so that importing the package stays quick."""
    return cast("re.Pattern[str]", _LazyPattern(source))


def number(word: str) -> int:
    """Read digits, or a number spelled out."""
    return NUMBER_WORDS[word] if word in NUMBER_WORDS else int(word)
