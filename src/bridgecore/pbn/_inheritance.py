"""The values that a PBN game takes from earlier games."""

import re
from typing import Final

from bridgecore.records._text import UNKNOWN

_THE_BOARD: Final = ("Board", "Dealer", "Vulnerable", "Deal")
_LOOKS_INHERITED: Final = re.compile(" *(?:#$|##)")


def protected(value: str) -> str:
    """Return a value with a space before it, if it would otherwise repeat another game's."""
    return " " + value if _LOOKS_INHERITED.match(value) else value


def _unprotected(value: str) -> str:
    return value.removeprefix(" ") if _LOOKS_INHERITED.match(value) else value


class EarlierGames:
    """What one game takes from those before it."""

    def __init__(self) -> None:
        self.latest: dict[str, str] = {}
        self.standing: dict[str, str] = {}
        self.board: dict[str, str] = {}

    def fill_in(self, tags: dict[str, str]) -> None:
        """Replace `#` and `##` values in the next game's tags, and add those that it takes over."""
        is_second_table = tags.keys().isdisjoint(_THE_BOARD) and (
            "Auction" in tags or "Contract" in tags
        )
        for name in self.standing.keys() & tags:
            del self.standing[name]
        for name, value in tags.items():
            if "#" not in value:
                continue
            if value.startswith("##"):
                tags[name] = self.standing[name] = value[2:]
            else:
                tags[name] = self.latest.get(name, "") if value == "#" else _unprotected(value)
        self.latest.update(tags)
        tags.update(self.standing)
        if is_second_table:
            tags.update(self.board)
        has_deal = tags.get("Deal", "").strip() not in UNKNOWN
        self.board = {name: tags[name] for name in _THE_BOARD if name in tags} if has_deal else {}
