"""A game's tags: which there are, which it takes from earlier games, and what their values mean."""

import re
from operator import attrgetter
from typing import Final

from bridgecore._basics.calls import Bid, Doubling
from bridgecore._basics.seats import SEAT_WORDS, Seat, Side
from bridgecore._basics.suits import STRAIN_WORDS, Strain
from bridgecore._basics.words import tidy
from bridgecore._errors import BridgeError, ParseError
from bridgecore._notation.hands import read_cards, split_hands
from bridgecore._notation.results import Said, read_phrases
from bridgecore._values.contracts import CONTRACTS, PASSED_OUT, PassedOut
from bridgecore._values.results import TRICKS_IN_A_DEAL, says_passed_out
from bridgecore.pbn._games import NOT_A_TAG, Game, is_comment
from bridgecore.pbn._moves import Notes, note_anchor
from bridgecore.pbn._tables import Table, lines_of
from bridgecore.records._formats import UNKNOWN, read_tricks_taken
from bridgecore.records._hands import HOLDING, Dealt, dealt, plain_deal
from bridgecore.records._record import FIELD_OF, TAG_NAME, is_table_tag

_Pairs = tuple[tuple[str, str], ...]

MANDATORY_TAGS: Final = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South"),
    *("Dealer", "Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)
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


# What the values mean

_FIGURE: Final = "([-+]?) ?([0-9]{1,6})"
_SIDES_FIGURE: Final = f"([NESW][-/]?[NESW]) ?{_FIGURE}"
_BARE: Final = re.compile(_FIGURE)
_BY_SIDE: Final = re.compile(f"{_SIDES_FIGURE}(?: {_SIDES_FIGURE})?")
_PLAIN_DEAL: Final = re.compile("([NESW]):" + " ".join([r"\.".join([HOLDING] * 4)] * 4))
_CONTRACTS: Final = {f"{bid}{doubling}": (bid, doubling) for bid, doubling in CONTRACTS}


def read_deal(text: str) -> Dealt:
    """Read a Deal tag, in which `-` is an unknown hand."""
    if found := _PLAIN_DEAL.fullmatch(text):
        first, *holdings = found.groups()
        if deal := plain_deal(SEAT_WORDS[first], holdings):
            return Dealt(deal)
    hands = split_hands(tidy(text, "a deal"))
    return dealt({seat: read_cards(hand) for seat, hand in hands.items() if hand != "-"})


def read_declarer(text: str) -> Seat:
    """Read a Declarer tag, as if it had no caret."""
    return Seat.parse(text.removeprefix("^"))


def read_contract(text: str) -> tuple[Bid, Doubling] | PassedOut | Strain:
    """Read a Contract tag. A strain alone goes with an ending."""
    if text in _CONTRACTS:
        return _CONTRACTS[text]
    tidied = tidy(text, "a contract")
    if says_passed_out(tidied):
        return PASSED_OUT
    if tidied in STRAIN_WORDS:
        return STRAIN_WORDS[tidied]
    said = read_phrases(tidied)
    if said.bid is None or said != Said(said.bid, said.doubling):
        raise BridgeError("more than a contract")
    return said.bid, said.doubling or Doubling.UNDOUBLED


def read_result(text: str, declarers: Side | None) -> int | None:
    """Read a Result tag as declarer's tricks, or `None` if that needs an unknown declarer."""
    if text.isdigit():
        return read_tricks_taken(text)
    if "+" in text:
        raise BridgeError("overtricks, perhaps")
    figures = _figures(text.removeprefix("^"))
    tricks = {side: read_tricks_taken(str(figure)) for side, figure in figures.items()}
    if sum(tricks.values()) > TRICKS_IN_A_DEAL:
        raise BridgeError("too many tricks")
    if None in tricks or declarers is None:
        return tricks.get(None)
    if declarers in tricks:
        return tricks[declarers]
    return TRICKS_IN_A_DEAL - tricks[declarers.opponents]


def read_score(text: str, declarers: Side | None) -> int | None:
    """Read a Score tag as North-South's.

    It is `None` if that needs an unknown declarer, or if each side has a score of its own.
    """
    scores = {
        figure if (side or declarers) is Side.NS else -figure if side or declarers else None
        for side, figure in _figures(text).items()
        if figure
    }
    if len(scores) > 1:
        return None
    return scores.pop() if scores else 0


def _figures(text: str) -> dict[Side | None, int]:
    """Return each side's figure, or a bare one under `None`."""
    tidied = tidy(text, "a figure")
    if found := _BARE.fullmatch(tidied):
        return {None: int(found[1] + found[2])}
    if not (found := _BY_SIDE.fullmatch(tidied)):
        raise BridgeError("not a figure")
    if found[4] and Side.parse(found[1]) is Side.parse(found[4]):
        raise BridgeError("two figures for one side")
    return {Side.parse(found[at]): int(found[at + 1] + found[at + 2]) for at in (1, 4) if found[at]}
