"""Knowing a header by the words of its columns' names, whatever their order, case or spacing."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Final, NamedTuple, TypeAlias

from bridgecore._basics.checks import check_type, each_of, wrong_type
from bridgecore._basics.seats import Side
from bridgecore._basics.words import VALUE_LIMIT, any_of, pattern, spellings, tidy
from bridgecore._notation.results import ANY_SIDE_WORDS

IGNORED: Final = "ignored"
"""The role of a column that is known not to matter, or that the user vouches for."""
COUNTER: Final = "counter"
"""The role of a column that numbers the rows, such as `#` or `No.`."""
SIDE: Final = "side"
"""The role of a column that is headed by a side alone."""

_SIDE: Final = pattern(rf"(?<![A-Z])(?:{any_of(ANY_SIDE_WORDS)})(?![A-Z])")
_WORD: Final = pattern(r"\+ ?/? ?-|[^\W\d_]+|\d+|[±+%]|^-$")
_SAY_NOTHING: Final = frozenset(
    {"NO", "NR", "NUM", "NUMBER", "ID", "OF", "THE", "OR", "AND", "IS", "IT", "WAS"}
)


class Column(NamedTuple):
    """A column's `name` as written, its `place` from 0, and its `role`, if that is known.

    `side` is one that the name mentions. Unless it `is_sure`, the name may mean something else.
    `unknown_words` stand in brackets after a known name. A name that is known only in part has no
    role, but `resembles` one.
    """

    name: str
    place: int = 0
    role: str | None = None
    side: Side | None = None
    is_sure: bool = True
    unknown_words: str = ""
    resembles: str | None = None


class Vocabulary:
    """The names of each role's columns, between commas: `{"tricks": "TRICK,TRICK TAKEN"}`.

    A name's words may come in any order, be run together or end in S. A side, and such words as
    No and Of, may be added. The names under `"tricks?"` have that role, but are not sure. Where a
    name resembles two roles, the one listed first is taken.
    """

    def __init__(self, names: Mapping[str, str]) -> None:
        self._roles = {frozenset(name.split()): role for name, role in spellings(names).items()}
        self._known = _SAY_NOTHING.union(*self._roles, filter(str.isalpha, ANY_SIDE_WORDS))
        long_words = any_of(word for word in self._known if len(word) > 1)
        self._run_together = [pattern(f"({long_words})"), pattern(f"({long_words})S?")]

    def column(self, name: str, place: int = 0) -> Column:
        """Return the column that has this name."""
        name = " ".join(name[:VALUE_LIMIT].split()).strip("*_ ")
        tidied = tidy(name, "a column's name").replace("'S", "")
        role, side = self._role(tidied)
        unknown = ""
        if role is None:
            before, _, bracketed = tidied.replace("[", "(").partition("(")
            role, plain_side = self._role(before)
            side, unknown = plain_side or side, bracketed.strip(" )]")
        if role:
            return Column(name, place, role.rstrip("?"), side, role[-1] != "?", unknown)
        words = self._words(tidied)[0]
        if not words:
            return Column(name, place, COUNTER if name else None)
        resembled = (role.rstrip("?") for known, role in self._roles.items() if known <= words)
        return Column(name, place, None, side, resembles=next(resembled, None))

    def _role(self, tidied: str) -> tuple[str | None, Side | None]:
        words, side = self._words(tidied)
        return SIDE if side and not words else self._roles.get(words), side

    def _words(self, tidied: str) -> tuple[frozenset[str], Side | None]:
        joined = _SIDE.sub(lambda found: f" {ANY_SIDE_WORDS[found[0]]} ", tidied)
        words = {word for run in _WORD.findall(joined) for word in self._split(run)}
        sides = {ANY_SIDE_WORDS[word] for word in words if word in ANY_SIDE_WORDS}
        others = frozenset(words - _SAY_NOTHING - ANY_SIDE_WORDS.keys())
        return (others | {"SIDE"}, None) if len(sides) == 2 else (others, next(iter(sides), None))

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


Settle: TypeAlias = Callable[[Sequence[Column]], Sequence[Column] | None]
"""Gives each column the role that the others leave for it, or `None` if they are no header.

It may leave out the last columns, if they stand beside the table and are no part of it.
"""


class HeaderFinder:
    """Knows the headers of one kind of sheet. `ignore` names columns that the user vouches for."""

    def __init__(self, vocabulary: Vocabulary, settle: Settle, ignore: Iterable[str] = ()) -> None:
        if isinstance(ignore, str):
            raise wrong_type("ignore", "a list of columns' names", ignore)
        self._ignored = set()
        for name in each_of("ignore", ignore):
            check_type("a column to ignore", name, str)
            self._ignored.add(_key(name))
        self._column = lru_cache(maxsize=4096)(vocabulary.column)
        self._settle = settle

    def header(
        self, names: Sequence[str], below: Sequence[str]
    ) -> tuple[tuple[Column, ...], int] | None:
        """Return the columns of a header that starts with these names, and its number of rows.

        It takes in the row `below` if the two together tell more columns apart than either does.
        """
        alone = self._columns(names)
        if _told_apart(alone) and below and not any(name[:1].isdecimal() for name in below):
            joined = self._columns(self._joined(names, below))
            is_better = _told_apart(joined) > max(map(_told_apart, (alone, self._columns(below))))
            if is_better and (columns := self._settle(joined)):
                return tuple(columns), 2
        columns = self._settle(alone) if any(each.role for each in alone) else None
        return (tuple(columns), 1) if columns else None

    def _columns(self, names: Sequence[str]) -> list[Column]:
        columns = [self._column(name, place) for place, name in enumerate(names)]
        if not self._ignored:
            return columns
        return [
            Column(each.name, each.place, IGNORED) if _key(each.name) in self._ignored else each
            for each in columns
        ]

    def _joined(self, names: Sequence[str], below: Sequence[str]) -> list[str]:
        """Return each column's two names as one. An upper name spans the empty cells after it."""
        joined, spanning, times = [], "", Counter(map(str.strip, below))
        for upper, lower in zip_longest(map(str.strip, names), map(str.strip, below), fillvalue=""):
            spanning = upper or (spanning if lower else "")
            both = f"{spanning} {lower}".strip()
            # A side spans only the names that the other side has too.
            is_apart = not upper and self._column(spanning).role == SIDE and times[lower] == 1
            is_lower_clearer = self._column(lower).role and (
                is_apart or not self._column(both).role
            )
            joined.append(lower if is_lower_clearer else both)
        return joined


def _told_apart(columns: Iterable[Column]) -> int:
    return len({(column.role, column.side) for column in columns if column.role})


def _key(name: str) -> str:
    return " ".join(name.casefold().split())
