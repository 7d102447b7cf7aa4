"""Players' names: finding them in a text, putting seats for them, and telling them apart."""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import combinations, islice
from typing import Final, TypeAlias

from bridgecore._basics.seats import SEAT_WORDS, SIDE_WORDS, Seat, Side
from bridgecore._basics.words import any_of, pattern, tidy
from bridgecore._notation.results import ANY_SIDE_WORDS, PLAYER_WORDS, WE_AND_THEY

Names: TypeAlias = Mapping[Seat, str]

_LONGEST_NAME: Final = 60
_MOST_GAPS: Final = 6
_PLACE = f"(?:{any_of(PLAYER_WORDS)})"
_SEAT = f"(?:{any_of(SEAT_WORDS)})"
_JOINED_SIDE = any_of(word for word in SIDE_WORDS if word[1] != " ")  # Not "E W Jones".
_SIT = "(?: (?:are|were|as|sit|sat|sitting|play|played|playing))?"
_VERSUS: Final = pattern(r"(?i),? (?:vs?\.?|v/s|versus|against) ")
_ALSO_VERSUS: Final = pattern(r"(?i) (?:play(?:ed|ing)?|took on) |, | - ")
_AND: Final = pattern(r"(?i) and |[&+/]")
_GAP: Final = pattern(r"[:,.!] | [-\u2013\u2014] | \(")
# A side or a seat, before its players or after them.
_LABEL: Final = pattern(rf"(?i)(?:^|(?<=[ ,;|]))({_PLACE})(?: ?\({_PLACE}\))? ?(?:[:=]|- |\u2013 )")
_BARE_LABEL: Final = pattern(
    rf"(?i)({_JOINED_SIDE}|{any_of(WE_AND_THEY)})(?: are| were)? (?![&+/]|and )"
)
_BARE_SEAT: Final = pattern(rf"(?i)(?:^|,? )({_SEAT}) (?=\w\w)")
_LABEL_AFTER: Final = pattern(rf"(?i)\(({_PLACE})\)")
_BARE_LABEL_AFTER: Final = pattern(rf"(?i)(?<![&+/,])(?<! and){_SIT} ({_JOINED_SIDE})\.?$")
_A_SIDE: Final = pattern(rf"(?i)\b(?:{any_of(ANY_SIDE_WORDS)})\b\)?")
_SIDE_AMONG_WORDS: Final = pattern(
    rf"(?i)\w(?<!\band) (?:{_JOINED_SIDE})\b|\b(?:{_JOINED_SIDE}) (?!and )\w"
)
_AROUND_A_NAME: Final = ' ,;:|"*=-[]\u2013\u2014'
_LETTER: Final = pattern(r"[^\W\d_]")
_IN_NO_NAME: Final = pattern(r"[,;:|&+#=]| [-\u2013\u2014] |\d\D|\([^)]* |\.\w*\.\w*\.\w|\w{4}\. ")
_ENDS_IN_A_NUMBER: Final = pattern(r" \d+$")
_BESIDE_A_NAME: Final = pattern(
    r"^(?:.* )?(?:[Tt]hen|[Nn]ow|[Tt]onight|was|with) | (?:again|tonight|today|as usual|this time)$"
)
_PARTNERS: Final = pattern(r"(NORTH|SOUTH|EAST|WEST) ?(?:AND|\+|/) ?(NORTH|SOUTH|EAST|WEST)")
_SEAT_TWICE: Final = pattern(r"\b([NESW])(ORTH|OUTH|AST|EST) ?\(\1(?:\2)?\)")  # "Ann (N)".


def visible(text: str) -> str:
    """Return text with single spaces, and without the characters that show as nothing."""
    if not text.isascii():
        text = "".join(c for c in text if unicodedata.category(c) != "Cf" and c != "\ufe0f")
    return " ".join(text.split())


def player_key(name: str) -> str:
    """Return what every spelling of one player's name has in common."""
    if name.isascii():
        return " ".join(name.lower().split())
    return unicodedata.normalize("NFKC", visible(name).replace("\u2019", "'")).casefold()


def name_in(text: str) -> str | None:
    """Return the text as one player's name, if it could be one."""
    name = _BESIDE_A_NAME.sub("", visible(text).strip(_AROUND_A_NAME + "()!"))
    name = name if " " in name else name.rstrip(".")
    if name.count("(") > name.count(")"):
        name += ")"
    is_name = len(name) <= _LONGEST_NAME and _LETTER.search(name) and not _IN_NO_NAME.search(name)
    return name if is_name else None


def _is_plainly_a_name(name: str) -> bool:
    """Return whether words need no colon before them to be taken for a name."""
    return name != name.upper() and all(word[0].isupper() for word in name.split())


@lru_cache(maxsize=64)  # Row after row names the same players.
def partners_in(text: str, side: Side) -> Names | None:
    """Return who sits where, from text such as `Ann & Bob`, `NS: Ann, Bob` or `Ann (E) & Bob`."""
    text = _BARE_LABEL_AFTER.sub(r" (\1)", visible(text).strip(_AROUND_A_NAME))
    before = _LABEL.match(text) or _BARE_LABEL.match(text)
    for found in filter(None, [before, *_LABEL_AFTER.finditer(text)]):
        side = PLAYER_WORDS[found[1].upper()].side
    may_be_prose = before and before[1].upper() in WE_AND_THEY and not _LABEL.match(text)
    text = text[before.end() :] if before else text
    seats = [SEAT_WORDS[w] for w in map(str.upper, _LABEL_AFTER.findall(text)) if w in SEAT_WORDS]
    text = _LABEL_AFTER.sub("", text)
    parts = _AND.split(text) if _AND.search(text) else text.split(",")
    names = [name for name in map(name_in, parts) if name]
    has_a_side = tidy(text, "names") in ANY_SIDE_WORDS or _SIDE_AMONG_WORDS.search(text)
    if len(parts) != 2 or len(names) != 2 or has_a_side:
        return None
    # "Player 1 & Player 2" are names, but "Ann & Bob 940" has a score, and "We had tea and cake".
    has_a_score = _ENDS_IN_A_NUMBER.search(names[1]) and not _ENDS_IN_A_NUMBER.search(names[0])
    is_prose = may_be_prose and " and " in text.lower() and not _is_plainly_a_name(names[0])
    if has_a_score or is_prose:
        return None
    return dict(zip(seats if len(set(seats)) == 2 else side.seats, names, strict=True))


def names_in(text: str) -> tuple[Names | None, str]:
    """Return who sits where, if a text says so, and its other words."""
    if text.startswith("(") and text.rstrip(" :=-").endswith(")"):
        text = text[1:].rstrip(" :=-")[:-1]
    if names := _wholly_names(text):
        return names, ""
    # As in "Friday: Ann & Bob v Cy & Di (at the club)".
    gaps = [(0, 0), *(gap.span() for gap in islice(_GAP.finditer(text), _MOST_GAPS))]
    for (_, start), (end, _) in combinations([*gaps, (len(text), 0)], 2):
        if (
            _AND.search(text, start, end)
            and len(names := _wholly_names(text[start:end]) or {}) == 4
        ):
            return names, f"{text[:start]}, {text[end:]}"
    return None, text


def _wholly_names(text: str) -> Names | None:
    if len(halves := _VERSUS.split(text)) == 2:
        return _both_pairs(*halves)
    if names := _both_labelled(text) or _labelled(text) or _seat_by_seat(text):
        return names
    halves = _ALSO_VERSUS.split(text)
    names = _both_pairs(*halves) if len(halves) == 2 and all(map(_AND.search, halves)) else None
    return names if names and all(map(_is_plainly_a_name, names.values())) else None


def _both_pairs(first: str, second: str) -> Names | None:
    we, they = partners_in(first, Side.NS), partners_in(second, Side.EW)
    if we and they and we.keys() == they.keys():  # Only one half says where it sits.
        if Seat.NORTH in we:
            we = partners_in(first, Side.EW)
        else:
            they = partners_in(second, Side.NS)
    return {**we, **they} if we and they and len(we.keys() | they.keys()) == 4 else None


def _one_side(text: str) -> Names | None:
    """Return two partners, if the text says which side they are."""
    names = partners_in(text, Side.NS) if _AND.search(text) else None
    return names if names == partners_in(text, Side.EW) else None


def _both_labelled(text: str) -> Names | None:
    """Return the players of `NS Al/Flo EW Ike/Dot`, or of `Al & Flo are NS, Ike & Dot EW`."""
    labels = list(islice(_A_SIDE.finditer(text), 3))
    for at in (labels[0].end(), labels[1].start()) if len(labels) == 2 else ():
        one, other = _one_side(text[:at]), _one_side(text[at:].lstrip("./ "))
        if one and other and len(names := {**one, **other}) == 4:
            return names
    return None


def _labelled(text: str) -> Names | None:
    """Return the players of `NS: Al & Flo, East: Ike`, or of `Al & Flo (NS)`."""
    before, *parts = _LABEL.split(text)
    if not parts or before.strip(_AROUND_A_NAME):
        return None if parts else _one_side(text)
    names: dict[Seat, str] = {}
    for label, rest in zip(map(str.upper, parts[::2]), parts[1::2], strict=True):
        if label in SEAT_WORDS and (name := name_in(rest.rstrip(" /"))):
            names[SEAT_WORDS[label]] = name
        elif label in ANY_SIDE_WORDS and (pair := partners_in(rest, ANY_SIDE_WORDS[label])):
            names |= pair
        else:
            return None
    return names


def _seat_by_seat(text: str) -> Names | None:
    """Return the players of `North Bea, East Max, ...`, or of `Bea (N), Max (E), ...`."""
    *parts, after = _LABEL_AFTER.split(text)
    found = zip(parts[1::2], parts[::2], strict=True)
    if not parts or after.strip(_AROUND_A_NAME + "."):
        after, *parts = _BARE_SEAT.split(text)
        found = zip(parts[::2], parts[1::2], strict=True)
    names = {SEAT_WORDS.get(seat.upper()): name_in(name) for seat, name in found}
    seated = {seat: name for seat, name in names.items() if seat and name}
    is_whole = len(seated) == len(parts) // 2 and not after.strip(_AROUND_A_NAME + ".")
    is_a_side = len(seated) == 2 and all(map(_is_plainly_a_name, seated.values()))
    return seated if is_whole and (len(seated) == 4 or is_a_side) else None


class Players:
    """Who sits where, in `names`, and what may stand for each seat in a deal.

    That is a player's name, or a word of it that is nobody else's. A seat's word means that seat.
    """

    def __init__(self, names: Names) -> None:
        self.names: Final = names

    def after(self, names: Names) -> Players:
        """Return the table once some or all of its seats are taken by others."""
        return self if names.items() <= self.names.items() else Players({**self.names, **names})

    @cached_property
    def partnerships(self) -> list[frozenset[str]]:
        """Who plays for each side, whichever of them sits in which seat."""
        names = self.names
        return [frozenset(player_key(names[s]) for s in side.seats if s in names) for side in Side]

    @cached_property
    def _aliases(self) -> dict[str, Seat]:
        whole = {player_key(tidy(name, "a name")): seat for seat, name in self.names.items()}
        words = [(word, seat) for name, seat in whole.items() for word in set(name.split())]
        uses = Counter(word for word, _ in words)
        aliases = {word: seat for word, seat in words if uses[word] == 1 and word[1:].isalpha()}
        return dict(sorted((aliases | whole).items(), key=lambda entry: -len(entry[0])))

    def namesake(self, word: str) -> str | None:
        """Return the player who is called by a seat's word, and is not on that seat's side."""
        seat = self._aliases.get(word.lower()) if word in SEAT_WORDS else None
        return self.names[seat] if seat and seat.side is not SEAT_WORDS[word].side else None

    def seats(self, tidied: str) -> str:
        """Return the text with a seat in place of each name."""
        if not self.names:
            return tidied
        text = folded = player_key(tidied)
        for alias, seat in self._aliases.items():
            if alias in text and alias.upper() not in PLAYER_WORDS:
                text = "".join(_replaced(text, alias, seat.name))
        if text == folded:
            return tidied
        return _PARTNERS.sub(r"\1&\2", _SEAT_TWICE.sub(r"\1\2", text.upper()))


NOBODY: Final = Players({})


def _replaced(text: str, word: str, other: str) -> Iterator[str]:
    before, *rest = text.split(word)
    yield before
    for after in rest:
        is_whole = not (before[-1:].isalnum() or after[:1].isalnum())
        yield (other if is_whole else word) + after
        before = after


def lookalikes(groups: Iterable[Iterable[str]]) -> Iterator[tuple[str, str]]:
    """Yield each name, with an earlier one that differs from it by one letter or an added word.

    Two that are ever in one group, such as a table, are two people.
    """
    names: dict[str, str] = {}
    groups_of: dict[str, set[int]] = defaultdict(set)
    for number, group in enumerate(groups):
        for name in group:
            names.setdefault(player_key(name), name)
            groups_of[player_key(name)].add(number)
    order = {key: place for place, key in enumerate(names)}
    first_with_gap: dict[tuple[str, str], str] = {}
    for key, name in names.items():
        words = key.split()
        gaps = [(key[:at], key[at + 1 :]) for at in range(len(key)) if key[at].isalpha()]
        near = [first_with_gap.setdefault(gap, key) for gap in gaps if any(gap)]
        near += ["".join(gap) for gap in gaps] + [" ".join(words[1:]), " ".join(words[:-1])]
        for other in near:
            if other in names and groups_of[other].isdisjoint(groups_of[key]):
                yield (name, names[other]) if order[other] < order[key] else (names[other], name)
                break
