"""The values that a PBN game takes from earlier games."""

import re
from typing import Final

from bridgecore._errors import ParseError
from bridgecore.records._formats import UNKNOWN
from bridgecore.records._record import TAG_NAME

_THE_BOARD: Final = ("Board", "Dealer", "Vulnerable", "Deal")
_MOST_STANDING: Final = 100
_STANDING: Final = re.compile(rf'\[\s*({TAG_NAME})\s*"##')
_LOOKS_INHERITED: Final = re.compile(" *(?:#$|##)")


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
