"""Knowing a column by the words of its name, whatever their order, case or spacing."""

from collections.abc import Mapping
from typing import Final

import attrs

from bridgecore._basics.seats import SIDE_WORDS, Side
from bridgecore._basics.words import any_of, pattern, spellings, tidy
from bridgecore._notation.results import WE_AND_THEY

IGNORED: Final = "ignored"
"""The role of a column that is known not to matter, or that the user vouches for."""
SIDE: Final = "side"
"""The role of a column that is headed by a side alone."""

_SIDES: Final = SIDE_WORDS | WE_AND_THEY
_SIDE: Final = pattern(rf"(?<![A-Z])(?:{any_of(_SIDES)})(?![A-Z])")
_WORD: Final = pattern(r"\+ ?/? ?-|[^\W\d_]+|\d+|[±+%]|^-$")
_SAY_NOTHING: Final = frozenset({"NO", "NR", "NUM", "NUMBER", "ID", "OF", "THE", "OR", "AND"})


@attrs.frozen
class Column:
    """A column's `name` as written, and its `role`, which is `None` if it is not known.

    `side` is one that the name mentions. `unknown_words` stand in brackets after a known name.
    A name that is known only in part has no role, but `resembles` one.
    """

    name: str
    role: str | None = None
    side: Side | None = None
    unknown_words: str = ""
    resembles: str | None = None


class Vocabulary:
    """The names of each role's columns, between commas: `{"tricks": "TRICK,TRICK TAKEN"}`.

    A name's words may come in any order, be run together or end in S. A side, and such words as
    No and Of, may be added. Where a name resembles two roles, the one listed first is taken.
    """

    def __init__(self, names: Mapping[str, str]) -> None:
        self._roles = {frozenset(name.split()): role for name, role in spellings(names).items()}
        self._known = _SAY_NOTHING.union(*self._roles, ["NS", "EW", *WE_AND_THEY])
        long_words = any_of(word for word in self._known if len(word) > 1)
        self._run_together = [pattern(f"({long_words})"), pattern(f"({long_words})S?")]

    def column(self, name: str) -> Column:
        """Return the column that has this name."""
        name = " ".join(name.split())
        tidied = tidy(name, "a column's name").replace("'S", "")
        words, side = self._words(tidied)
        if not words:
            return Column(name, SIDE if side else IGNORED if name else None, side)
        if words in self._roles:
            return Column(name, self._roles[words], side)
        before, _, bracketed = tidied.replace("[", "(").partition("(")
        plain_words, plain_side = self._words(before)
        if role := self._roles.get(plain_words) or (plain_side and not plain_words and SIDE):
            return Column(name, role, plain_side or side, bracketed.strip(" )]"))
        resembled = (role for known, role in self._roles.items() if known <= words)
        return Column(name, None, side, resembles=next(resembled, None))

    def _words(self, tidied: str) -> tuple[frozenset[str], Side | None]:
        joined = _SIDE.sub(lambda found: f" {_SIDES[found[0]]} ", tidied)
        words = {word for run in _WORD.findall(joined) for word in self._split(run)}
        sides = {_SIDES[word] for word in words if word in _SIDES}
        if len(sides) == 2:
            return frozenset(words - _SIDES.keys() | {"SIDE"}), None
        return frozenset(words - _SAY_NOTHING - _SIDES.keys()), next(iter(sides), None)

    def _split(self, run: str) -> list[str]:
        if run[0] == "+" and run[-1] == "-":
            return ["±"]
        for word in (run, run.removesuffix("S")):
            if word in self._known and (word == run or len(word) > 1):
                return [word]
        for words in self._run_together:
            if not words.sub("", run):
                return words.findall(run)
        return [run]


def column_key(name: str) -> str:
    """Return what two spellings of one column's name have in common."""
    return " ".join(name.casefold().split())
