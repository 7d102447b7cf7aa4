"""What a text that is not read might be, learnt by trying the real readers on runs of its words."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from typing import Any, Final, Literal, NamedTuple, TypeAlias

import attrs

from bridgecore._basics.calls import BID_PATTERN, BIDS, DOUBLING_WORDS
from bridgecore._basics.seats import SEAT_WORDS, SIDE_WORDS, Side
from bridgecore._basics.suits import STRAIN_WORDS
from bridgecore._basics.words import any_of, number, pattern
from bridgecore._errors import BridgeError
from bridgecore._notation.results import (
    PASSED_OUT_WORDS,
    PLAYER_WORDS,
    Said,
    names_honours,
    read_phrases,
)
from bridgecore._sheets.cells import try_cell
from bridgecore._values.contracts import GAME

Kind: TypeAlias = Literal["bid", "player", "tricks", "doubling", "honours", "pass-out", "other"]

_MONTH = "(?:JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC(?!L))[A-Z]*"
_JOINED_SIDES = any_of(word for word in SIDE_WORDS if not word.isalpha() and " " not in word)
# A date, a time and a word with an apostrophe are each one word.
_WORD: Final = pattern(
    rf"[0-9]+(?:[-.:/][0-9]+)+\w*|[0-9]+ {_MONTH}|(?:{_JOINED_SIDES})\b|(?:[-+] ?)?\w+(?:'\w+)?"
    r"|=+|[♠♥♦♣✓✔]"
)
_BID: Final = pattern(BID_PATTERN)
_ONE_WORD: Final = pattern(r"\S*[0-9]\S*|[0-9] [♠♥♦♣]")  # A bid in no other sense, as "4S" is.
_MISTYPED_BID: Final = pattern(r"[1-7](?!ST|ND|RD|TH|AM|P)[A-Z]{1,3}")
THOUSANDS: Final = pattern(r"(?<=\b[1-9])[,. ](?=[0-9]{3}\b)")
_REMEMBERED: Final = 16_384  # A long sheet says the same things again and again.
_LONGEST_PHRASE: Final = 3
_LONG_WORDS: Final = [word for word in (*STRAIN_WORDS, "PASSED", "NORTH", "SOUTH") if len(word) > 4]
_SLAM: Final = BIDS[-6]  # It leaves room for an overtrick, and for many undertricks.


class Mention(NamedTuple):
    """A run of `words`, and the `kind` of thing that it can be read as."""

    kind: Kind
    words: str


def said_in(tidied: str) -> Said | None:
    """Return what a text says, if it starts as a deal does and is all understood."""
    parts = _parts_said(tidied)
    return Said(*parts) if parts else None


@lru_cache(maxsize=_REMEMBERED)
def _parts_said(tidied: str) -> tuple[Any, ...] | None:
    try:
        return attrs.astuple(read_phrases(tidied), recurse=False)
    except BridgeError:
        return None


@lru_cache(maxsize=_REMEMBERED)
def _kind(words: str) -> Kind:
    if words.removeprefix("BY ") in PLAYER_WORDS:
        return "player"
    if words in DOUBLING_WORDS and words != "R":
        return "doubling"
    if words in PASSED_OUT_WORDS and " " in words:
        return "pass-out"
    if names_honours(words) and try_cell("honours", words, _SLAM):
        return "honours"
    bid = _BID.fullmatch(words)
    if (bid and number(bid["level"]) < 10) or (_ONE_WORD.fullmatch(words) and said_in(words)):
        return "bid"
    meaning = try_cell("result", words, _SLAM) or try_cell("result", words, BIDS[0])
    is_too_many = isinstance(meaning, Said) and (meaning.tricks_taken or 0) > 19
    return "tricks" if meaning and not is_too_many and not _is_large(words) else "other"


def _is_large(words: str) -> bool:
    return words.isdecimal() and int(words) > 13


@lru_cache(maxsize=_REMEMBERED)
def _respelt(word: str) -> str:
    if _MISTYPED_BID.fullmatch(word) and not said_in(word):
        return "ONE NT"
    return next(iter(get_close_matches(word, _LONG_WORDS, 1, 0.8)), word) if word[4:] else word


def mentions(tidied: str, *, respell: bool = False) -> list[Mention]:
    """Return the text as runs of words, each as long as can be read, in order."""
    words = _WORD.findall(tidied.replace("-OUT", " OUT"))
    return list(_runs(list(map(_respelt, words)) if respell else words))


def _runs(words: list[str]) -> Iterator[Mention]:
    at = 0
    while at < len(words):
        for end in range(min(len(words), at + _LONGEST_PHRASE), at, -1):
            run = " ".join(words[at:end])
            kind = _kind(run)
            # In "made four hearts" the four is the bid's.
            takes_a_level = kind == "tricks" and end < len(words) and len(words[end]) > 1
            if takes_a_level and _kind(" ".join(words[end - 1 : end + 1])) == "bid":
                continue
            if kind != "other":
                break
        yield Mention(kind, run)
        at = end


@lru_cache(maxsize=_REMEMBERED)
def is_only_prose(tidied: str) -> bool:
    """Return whether a text is several words, none of which tells of a deal."""
    if " " not in tidied or names_honours(tidied) or said_in(tidied):
        return False
    kinds = {each.kind for each in mentions(tidied)}
    return kinds <= {"other", "player"} and not try_cell("honours", tidied, _SLAM)


@lru_cache(maxsize=_REMEMBERED)
def has_a_deal(tidied: str) -> bool:
    """Return whether a bid or a pass-out stands in a text."""
    return any(each.kind in ("bid", "pass-out") for each in mentions(tidied))


def has_a_player(tidied: str) -> bool:
    """Return whether a seat or a side stands in a text."""
    return any(each.kind == "player" for each in mentions(tidied))


def _side(mention: Mention) -> Side | None:
    word = mention.words.removeprefix("BY ")
    return PLAYER_WORDS[word].side if mention.kind == "player" and word not in SEAT_WORDS else None


def _points(mention: Mention) -> int | None:
    figure = mention.words.lstrip("+- ")
    return int(figure) if figure.isdecimal() and figure[-1] == "0" and figure != "10" else None


def _sides_points(found: list[Mention]) -> Iterator[tuple[Side, int]]:
    found = [each for each in found if each.words not in ("TO", "FOR")]
    at = 0
    while at + 1 < len(found):
        one, other = found[at : at + 2]
        side, points = (_side(one), _points(other)) if _side(one) else (_side(other), _points(one))
        if side and points is not None:
            yield side, points
            at += 1
        at += 1


def sides_points(tidied: str) -> list[tuple[Side, int]]:
    """Return each side that stands next to a score, unless the text has part of a deal too."""
    found = mentions(THOUSANDS.sub("", tidied))
    if any(kind not in ("player", "other") and words not in ("=", "0") for kind, words in found):
        return []
    return list(_sides_points(found))


def is_a_deal_but_for_a_word(tidied: str) -> bool:
    """Return whether a text would be a deal, were its first word a seat."""
    word, _, rest = tidied.partition(" ")
    said = said_in(rest) if word.isalpha() and word not in PLAYER_WORDS else None
    return bool(said and not said.declarer and said.tricks_taken is not None)


def may_give_a_part_score(tidied: str) -> bool:
    """Return whether a text has a side and, anywhere, points that are short of game."""
    found = mentions(tidied)
    return any(map(_side, found)) and any(0 < (_points(each) or 0) < GAME for each in found)


def is_like_a_deal(tidied: str) -> bool:
    """Return whether a text has what a title can hardly have.

    That is a lone bid, honours or a pass-out; two of a bid, a player and tricks side by side; or a
    side and its points.
    """
    found = mentions(tidied, respell=True)
    for kind, words in found:
        is_alone = len(found) == 1
        is_lone_bid = kind == "bid" and (_ONE_WORD.fullmatch(words) or (is_alone and " " in words))
        if is_lone_bid or kind in ("honours", "pass-out") or (is_alone and kind == "doubling"):
            return True
    if any(points for _, points in _sides_points(found)):
        return True
    if not any(each.kind == "bid" for each in found):  # "We = Ann" has no result.
        found[1:-1] = [Mention("other", "=") if each.words == "=" else each for each in found[1:-1]]
    return any(
        one.kind != other.kind
        and "other" not in (one.kind, other.kind)
        and not one.words.isdecimal()  # As in "12 North Street".
        for one, other in pairwise(each for each in found if each.kind != "doubling")
    )
