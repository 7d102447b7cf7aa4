"""Sorting one game's tags, and what follows each, into their kinds."""

from operator import attrgetter
from typing import Final

from bridgecore.pbn._game import MANDATORY_TAGS, Game
from bridgecore.pbn._notes import Notes, note_anchor
from bridgecore.pbn._rows import Table, lines_of
from bridgecore.pbn._tokens import NOT_A_TAG, is_comment
from bridgecore.records._formats import UNKNOWN
from bridgecore.records._record import FIELD_OF, is_table_tag

_Pairs = tuple[tuple[str, str], ...]

_WITH_NO_SECTION: Final = frozenset({*MANDATORY_TAGS, "Score"})


class Tags:
    """The `values` of a game's tags, and their sections, notes and comments."""

    def __init__(self, game: Game) -> None:
        self.values = game.head
        self.sections: dict[str, list[str]] = {}
        self.notes = {"Auction": Notes(), "Play": Notes()}
        self.comments = [("", comment) for comment in game.comments]
        self.hidden_lines = tuple(game.hidden_lines)
        self.stray: list[str] = []
        self.dropped: list[str] = []

        section = "Auction"
        for name, value, follows, _ in game.tags:
            if name == "Note":
                self._keep(note_anchor(section, self.notes[section].add(value)), follows)
            elif name == NOT_A_TAG:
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

    def others(self) -> tuple[_Pairs, _Pairs, tuple[Table, ...]]:
        """Return the tags that have no field: with a value, without one, and their tables."""
        given, blank, tables = [], [], []
        for name, value in self.values.items():
            if name in FIELD_OF:
                continue
            if name not in _WITH_NO_SECTION:
                text = "\n".join(self.sections.get(name, ()))
                if is_table_tag(name) or any(lines_of(text)):
                    tables.append(Table(name, value, text))
                if is_table_tag(name):
                    continue
            if value.strip() not in UNKNOWN:
                given.append((name, value))
            elif name not in _WITH_NO_SECTION:
                blank.append((name, value))
        return tuple(given), tuple(sorted(blank)), tuple(sorted(tables, key=attrgetter("name")))
