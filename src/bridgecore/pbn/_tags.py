"""A game's tags: those that it has, and those that it takes from earlier games."""

import re
from operator import attrgetter
from typing import Final, NamedTuple

from bridgecore._errors import ParseError
from bridgecore.pbn._games import NOT_A_TAG, Game
from bridgecore.pbn._moves import Notes, note_anchor
from bridgecore.pbn._tables import Table
from bridgecore.pbn._text import is_comment, lines_of
from bridgecore.records._details import is_analysis
from bridgecore.records._formats import UNKNOWN
from bridgecore.records._record import FIELD_OF, TAG_NAME, is_table_tag

_Pairs = tuple[tuple[str, str], ...]

MANDATORY_TAGS: Final = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South"),
    *("Dealer", "Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)
_WITH_NO_SECTION: Final = frozenset({*MANDATORY_TAGS, "Score"})
_NAME: Final = attrgetter("name")


class Others(NamedTuple):
    """The tags with a value and those without, the tables, and the `analysis` among them all."""

    given: _Pairs
    blank: _Pairs
    tables: tuple[Table, ...]
    analysis: _Pairs


class Tags:
    """The `values` of a game's tags, and their sections, notes and comments."""

    def __init__(self, game: Game) -> None:
        self.values = game.head
        self.sections: dict[str, list[str]] = {}
        self.notes = {"Auction": Notes(), "Play": Notes()}
        self.comments = [("", comment) for comment in game.comments]
        self.hidden_lines = tuple(game.hidden_lines)
        self.stray: list[str] = []
        self.is_cut_by_a_gap = False  # Whether an empty line made the first of that stray.
        self.dropped: list[str] = []

        section = "Auction"
        for name, value, follows, _ in game.tags:
            if name == "Note":
                self._keep(note_anchor(section, self.notes[section].add(value)), follows)
            elif name == NOT_A_TAG:
                self.is_cut_by_a_gap |= not (value or self.stray)
                self._keep("Result", [value, *follows] if value else follows)
            elif self._is_a_repeat(name, value):
                self._keep(name, follows)
            elif name in self.notes:
                section, self.sections[name] = name, follows
            elif name in _WITH_NO_SECTION:
                self._keep(name, follows)
            elif follows:
                self.sections[name] = [item for item in follows if not is_comment(item)]
                self._keep(name, list(filter(is_comment, follows)))

    def _is_a_repeat(self, name: str, value: str) -> bool:
        """Take a tag's value, unless it has one. Only an empty section gives way to a second."""
        if name not in self.values:
            self.values[name] = value
            return False
        if value != self.values[name]:
            self.dropped.append(f"the second value of the tag {name}")
            return True
        return bool(self.sections.get(name))

    def _keep(self, anchor: str, follows: list[str]) -> None:
        for item in follows:
            if is_comment(item):
                self.comments.append((anchor, item))
            else:
                self.stray += lines_of(item)

    def is_bare(self) -> bool:
        """Return whether there is nothing but values and their sections."""
        has_notes = any(self.notes.values())
        return not (has_notes or self.comments or self.hidden_lines or self.stray or self.dropped)

    def take(self, name: str) -> str:
        """Remove a tag, and return its value, which is empty if it is unknown."""
        text = self.values.pop(name, "").strip()
        return "" if text in UNKNOWN and (name, text) != ("Vulnerable", "-") else text

    def others(self) -> Others:
        """Return the tags that have no field."""
        given, blank, tables, analysis = [], [], [], []
        for tag in self.values.items():
            name, value = tag
            if name in FIELD_OF:
                continue
            if name not in _WITH_NO_SECTION:
                analysis += [tag] if is_analysis(name) else []
                text = "\n".join(self.sections.get(name, ()))
                if is_table_tag(name) or any(lines_of(text)):
                    tables.append(Table(name, value, text))
                if is_table_tag(name):
                    continue
            if value.strip() not in UNKNOWN:
                given.append(tag)
            elif name not in _WITH_NO_SECTION:
                blank.append(tag)
        tables.sort(key=_NAME)
        return Others(tuple(given), tuple(sorted(blank)), tuple(tables), tuple(analysis))


# What a game takes from earlier games

_THE_BOARD: Final = ("Board", "Dealer", "Vulnerable", "Deal")
_MOST_STANDING: Final = 100
_STANDING: Final = re.compile(rf'\[\s*({TAG_NAME})\s*"##')
_LOOKS_INHERITED: Final = re.compile(" *(?:#$|##)")


class EarlierGames:
    """What one game takes from those before it."""

    def __init__(self) -> None:
        self.latest: dict[str, str] = {}
        self.standing: dict[str, None] = {}  # The names that every later game takes, in order.
        self.board: dict[str, str] = {}
        self.event = ""

    def fill_in(self, tags: dict[str, str]) -> None:
        """Replace `#` and `##` values in the next game's tags, and add those that it takes over."""
        is_second_table = tags.keys().isdisjoint(_THE_BOARD) and (
            "Auction" in tags or "Contract" in tags
        )
        if "#" in "".join(tags.values()):
            for name, value in tags.items():
                tags[name] = self._meaning(name, value)
        self.latest.update(tags)
        for name in self.standing:
            tags[name] = self.latest[name]
        event = tags.get("Event", "").strip()
        if is_second_table and (event in UNKNOWN or event == self.event):
            tags.update(self.board)
        else:
            self.event = event
        has_deal = tags.get("Deal", "").strip() not in UNKNOWN
        self.board = {name: tags[name] for name in _THE_BOARD if name in tags} if has_deal else {}

    def _meaning(self, name: str, value: str) -> str:
        if value.startswith("##"):
            self.standing[name] = None
            return value[2:]
        return self.latest.get(name, "") if value == "#" else _unprotected(value)


def protected(value: str) -> str:
    """Return a value with a space before it, if it would otherwise repeat another game's."""
    return " " + value if _LOOKS_INHERITED.match(value) else value


def _unprotected(value: str) -> str:
    return value.removeprefix(" ") if _LOOKS_INHERITED.match(value) else value


def check_standing_tags(text: str) -> None:
    """Refuse a file in which so many tags stand for every game that a short game would be long."""
    if '"##' in text and len({found[1] for found in _STANDING.finditer(text)}) > _MOST_STANDING:
        message = f"too many tags have a value that starts with ##: the limit is {_MOST_STANDING}"
        raise ParseError(message, text)
