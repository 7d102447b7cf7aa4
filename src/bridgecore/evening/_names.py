"""Players' names, as a sheet gives them and as they stand for seats."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Final, TypeAlias

from bridgecore._basics.seats import SEAT_WORDS, SIDE_WORDS, Seat, Side
from bridgecore._basics.words import any_of, pattern, tidy
from bridgecore._notation.results import PLAYER_WORDS, WE_AND_THEY
from bridgecore.evening._sittings import player_key

Names: TypeAlias = Mapping[Seat, str]

_LONGEST_NAME: Final = 60
_SIDES: Final = SIDE_WORDS | WE_AND_THEY
_PLACE = f"(?:{any_of(PLAYER_WORDS)})"
_JOINED_SIDE = any_of(word for word in SIDE_WORDS if word[1] != " ")  # Not "E W Jones".
_VERSUS: Final = pattern(r"(?i),? (?:vs?\.?|v/s|versus|against) ")
_AND: Final = pattern(r"(?i) and |[&+/]")
# A side or a seat, before its players or in brackets after them.
_LABEL_BEFORE: Final = pattern(rf"(?i)(?:^|(?<=[ ,;|]))({_PLACE})(?: ?\({_PLACE}\))? ?(?:[:=]|- )")
_BARE_LABEL: Final = pattern(rf"(?i)({_JOINED_SIDE}|{any_of(WE_AND_THEY)})(?: are)? (?![&+/]|and )")
_LABEL_AFTER: Final = pattern(rf"(?i)\(({_PLACE})\)")
_BARE_LABEL_AFTER: Final = pattern(
    rf"(?i)(?<![&+/,])(?<! and)(?: (?:are|as|sit|sat|play|played))? ({_JOINED_SIDE})\.?$"
)
_A_SIDE: Final = pattern(rf"(?i)\b(?:{any_of(_SIDES)})\b\)?")
_SIDE_AMONG_WORDS: Final = pattern(
    rf"(?i)\w(?<!\band) (?:{_JOINED_SIDE})\b|\b(?:{_JOINED_SIDE}) (?!and )\w"
)
_ONE_SEAT: Final = pattern(
    rf"(?i)(?P<before>{any_of(SEAT_WORDS)}) (?P<name>.+)|(.+)\((?P<after>{any_of(SEAT_WORDS)})\)"
)
_AROUND_A_NAME: Final = ' ,;:|"*=-()[]\u2013\u2014'
_PARTNERS: Final = pattern(r"(NORTH|SOUTH|EAST|WEST) ?(?:AND|\+) ?(NORTH|SOUTH|EAST|WEST)")
_SEAT_TWICE: Final = pattern(r"\b([NESW])(ORTH|OUTH|AST|EST) ?\(\1(?:\2)?\)")  # "Ann (N)".
_LETTER: Final = pattern(r"[^\W\d_]")
# The last is a hand of cards.
_IN_NO_NAME: Final = pattern(r"[,;:|&+#]| [-\u2013\u2014] |\d\D|\([^)]* |\.\w*\.\w*\.\w")
_ENDS_IN_A_NUMBER: Final = pattern(r" \d+$")


def name_in(text: str) -> str | None:
    """Return the text as one player's name, if it could be one."""
    name = " ".join(text.split()).strip(_AROUND_A_NAME)
    name = name if " " in name else name.rstrip(".")
    if name.count("(") > name.count(")"):
        name += ")"
    is_name = len(name) <= _LONGEST_NAME and _LETTER.search(name) and not _IN_NO_NAME.search(name)
    return name if is_name else None


@lru_cache(maxsize=16)  # Row after row names the same players.
def partners_in(text: str, side: Side) -> Names | None:
    """Return who sits where, from text such as `Ann & Bob`, `NS: Ann, Bob` or `Ann (E) & Bob`."""
    text = " ".join(text.split()).strip(_AROUND_A_NAME.replace("(", "").replace(")", ""))
    text = _BARE_LABEL_AFTER.sub(r" (\1)", text)
    before = _LABEL_BEFORE.match(text) or _BARE_LABEL.match(text)
    for found in filter(None, [before, *_LABEL_AFTER.finditer(text)]):
        side = PLAYER_WORDS[found[1].upper()].side
    text = text[before.end() :] if before else text
    seats = [SEAT_WORDS[w] for w in map(str.upper, _LABEL_AFTER.findall(text)) if w in SEAT_WORDS]
    text = _LABEL_AFTER.sub("", text)
    parts = _AND.split(text) if _AND.search(text) else text.split(",")
    names = [name for name in map(name_in, parts) if name]
    has_a_side = tidy(text, "names") in _SIDES or _SIDE_AMONG_WORDS.search(text)
    if len(parts) != 2 or len(names) != 2 or has_a_side:
        return None
    # "Player 1 & Player 2" are names, and "Ann & Bob 940" has a score.
    if _ENDS_IN_A_NUMBER.search(names[1]) and not _ENDS_IN_A_NUMBER.search(names[0]):
        return None
    return dict(zip(seats if len(seats) == 2 else side.seats, names, strict=True))


def players_in(text: str) -> Names | None:
    """Return who sits where, if the text is wholly names: of both sides, or of a labelled one."""
    text = " ".join(text.split())
    halves = _VERSUS.split(text)
    if len(halves) != 2:
        return _both_labelled(text) or _labelled(text) or _seat_by_seat(text)
    we, they = partners_in(halves[0], Side.NS), partners_in(halves[1], Side.EW)
    if we and they and we.keys() == they.keys():  # Only one half says where it sits.
        if Seat.NORTH in we:
            we = partners_in(halves[0], Side.EW)
        else:
            they = partners_in(halves[1], Side.NS)
    return {**we, **they} if we and they and len(we.keys() | they.keys()) == 4 else None


def _one_side(text: str) -> Names | None:
    """Return two partners, if the text says which side they are."""
    names = partners_in(text, Side.NS) if _AND.search(text) else None
    return names if names == partners_in(text, Side.EW) else None


def _both_labelled(text: str) -> Names | None:
    """Return the players of `NS Al/Flo EW Ike/Dot`, or of `Al & Flo are NS, Ike & Dot EW`."""
    labels = list(islice(_A_SIDE.finditer(text), 3))
    for at in (labels[0].end(), labels[1].start()) if len(labels) == 2 else ():
        one, other = _one_side(text[:at]), _one_side(text[at:])
        if one and other and len(names := {**one, **other}) == 4:
            return names
    return None


def _seat_by_seat(text: str) -> Names | None:
    """Return the players of `North Bea, East Max, ...`, or of `Bea (N), Max (E), ...`."""
    names = {}
    for part in text.split(",", 3):
        found = _ONE_SEAT.fullmatch(part.strip())
        if not found or not (name := name_in(found["name"] or found[3])):
            return None
        names[SEAT_WORDS[(found["before"] or found["after"]).upper()]] = name
    return names if len(names) == 4 else None


def _labelled(text: str) -> Names | None:
    parts = _LABEL_BEFORE.split(text)
    if len(parts) == 1:
        return _one_side(text)
    if parts[0].strip(_AROUND_A_NAME):
        return None
    names: dict[Seat, str] = {}
    for label, rest in zip(map(str.upper, parts[1::2]), parts[2::2], strict=True):
        if label in SEAT_WORDS and (name := name_in(rest)):
            names[SEAT_WORDS[label]] = name
        elif label in _SIDES and (pair := partners_in(rest, _SIDES[label])):
            names |= pair
        else:
            return None
    return names


def partnerships(names: Names) -> list[set[str]]:
    """Return who plays for each side, whichever of them sits in which seat."""
    return [{player_key(names[seat]) for seat in side.seats if seat in names} for side in Side]


class Aliases:
    """What may stand for each seat: a player's name, or a word of it that is nobody else's.

    A seat's word always means that seat. `namesakes` has the other side's players who go by one.
    """

    def __init__(self, names: Names) -> None:
        whole = {player_key(tidy(name, "a name")): seat for seat, name in names.items()}
        words = [(word, seat) for name, seat in whole.items() for word in set(name.split())]
        uses = Counter(word for word, _ in words)
        aliases = {word: seat for word, seat in words if uses[word] == 1 and word[1:].isalpha()}
        aliases |= whole
        self.namesakes = {
            word: names[seat]
            for alias, seat in aliases.items()
            if (word := alias.upper()) in SEAT_WORDS and SEAT_WORDS[word].side is not seat.side
        }
        self._seats = sorted(
            ((alias, seat) for alias, seat in aliases.items() if alias.upper() not in PLAYER_WORDS),
            key=lambda entry: -len(entry[0]),
        )

    def seats(self, tidied: str) -> str:
        """Return the text with a seat in place of each name."""
        text = folded = tidied.lower() if tidied.isascii() else player_key(tidied)
        for alias, seat in self._seats:
            if alias in text:
                text = "".join(_replaced(text, alias, seat.name))
        if text == folded:
            return tidied
        text = _SEAT_TWICE.sub(r"\1\2", text.upper()) if "(" in text else text.upper()
        return _PARTNERS.sub(r"\1&\2", text) if "AND" in text or "+ " in text else text


def _replaced(text: str, word: str, other: str) -> Iterator[str]:
    before, *rest = text.split(word)
    yield before
    for after in rest:
        is_whole = not (before[-1:].isalnum() or after[:1].isalnum())
        yield (other if is_whole else word) + after
        before = after
