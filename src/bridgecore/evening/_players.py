"""Players' names: finding them in a text, putting seats for them, and telling them apart."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, islice
from typing import Final, TypeAlias

from bridgecore._basics.seats import SEAT_WORDS, Seat, Side
from bridgecore._basics.words import any_of, pattern, tidy
from bridgecore._notation.results import ANY_SIDE_WORDS, PLAYER_WORDS
from bridgecore._sheets.deals import REMEMBERED
from bridgecore._sheets.names import name_key, visible

Names: TypeAlias = Mapping[Seat, str]

_LONGEST_NAME: Final = 60
_MOST_WORDS: Final = 5
_MOST_GAPS: Final = 6
_PLACE = any_of(PLAYER_WORDS)
_SIDE = any_of(word for word in ANY_SIDE_WORDS if word[1] != " ")  # Not "E W Jones".
_VERSUS: Final = pattern(r"(?i),? (?:vs?\.?|v/s|versus|(?:play\w* )?against) ")
_LOOSELY_VERSUS: Final = pattern(r"(?i) (?:play(?:ed|ing)?|took on) |, | - ")
_AND: Final = pattern(r"(?i) and |[&+/]")
_GAP: Final = pattern(r"[:,.!] | [-\u2013\u2014] | \(")
# The words for seats and sides that may label names. An initial looks like one, so those that
# are marked come first.
_LABELS: Final = [
    pattern(rf"(?i)(?<![^ ,;])({_PLACE})(?: ?\((?:{_PLACE})\))? ?(?:[:=]|[-\u2013] )"),
    pattern(rf"(?i)\(({_PLACE})\)"),
    pattern(rf"(?i)(?<![^ ,;(])({_SIDE})(?![^ ,;.)])"),
    pattern(rf"(?i)(?<![^ ,;(])({any_of(SEAT_WORDS)})(?![^ ,;.)])"),
]
_ANY_LABEL: Final = pattern(rf"(?i)(?<!\w)(?:{_PLACE})(?!\w)")  # Only for speed.
_AROUND_NAMES: Final = pattern(
    r"(?i)^(?:[^\w<]|(?:and|are|were) )+"
    r"|(?: (?:is|was|are|were|as|sits?|sat|sitting|plays?|played|playing))?"
    r"[^\w.)\u0300-\u1dff]*$"  # A name may end in an accent or a vowel sign.
)
# As in "Last night Ann", but not "young Tom" or "Jan van Eyck".
_BESIDE_A_NAME: Final = pattern(
    r"^(?:.* )?(?:[Tt]hen|[Nn]ow|[Tt]onight|[Tt]otals?|was|with) "
    r"| (?:again|tonight|today|as usual|this time)$"
    r"|^.* (?!(?:the|v[ao]n|d[aeiu]\w{,3}|[ae]l|l[ae]|bin) )[a-z]{2,}\.? (?=[A-Z])"
)
_LETTER: Final = pattern(r"[^\W\d_]")
_IN_NO_NAME: Final = pattern(
    rf"(?i)[,;:|&+#=]| [-\u2013\u2014] |\d\D|\([^)]* |\.\w*\.\w*\.\w|\w{{4}}\. |\w (?:{_SIDE})\b"
)
_ONE_SEAT: Final = pattern(rf"(?i)(?:{any_of(SEAT_WORDS)}) \D+")
_FOUR_SEATS: Final = pattern(rf"(?i)\W*(?:(?:{any_of(SEAT_WORDS)})\b\W*){{4}}")
_BETWEEN_NAMES: Final = pattern(r" ?[,;|\t] ?|  +")
_ENDS_IN_A_NUMBER: Final = pattern(r" \d+$")
_PARTNERS: Final = pattern(r"(NORTH|SOUTH|EAST|WEST) ?(?:AND|\+|/) ?(NORTH|SOUTH|EAST|WEST)")
_SEAT_TWICE: Final = pattern(r"\b([NESW])(ORTH|OUTH|AST|EST) ?\(\1(?:\2)?\)")  # "Ann (N)".


@lru_cache(maxsize=REMEMBERED)
def name_in(text: str) -> str | None:
    """Return the text as one player's name, if it could be one."""
    name = _BESIDE_A_NAME.sub("", _AROUND_NAMES.sub("", visible(text)))
    name = name if "(" in name else name.rstrip(")")
    name = name if " " in name else name.rstrip(".")
    is_short = len(name) <= _LONGEST_NAME and name.count(" ") < _MOST_WORDS
    is_name = is_short and _LETTER.search(name) and not _IN_NO_NAME.search(name)
    return name if is_name else None


def _are_plainly_names(names: Names) -> bool:
    """Return whether words have capitals as names do, and are not `had tea` and `cake`."""
    words = " ".join(names.values())
    return words != words.upper() and all(word[0].isupper() for word in words.split())


def _pair(text: str, side: Side) -> Names:
    text = _AROUND_NAMES.sub("", text)
    parts = _AND.split(text) if _AND.search(text) else text.split("," if "," in text else "-")
    names = [name for name in map(name_in, parts) if name]
    if len(parts) != 2 or len(names) != 2 or tidy(text, "names") in ANY_SIDE_WORDS:
        return {}
    # "Player 1 & Player 2" are names, but "Ann & Bob 940" has a score.
    has_a_score = _ENDS_IN_A_NUMBER.search(names[1]) and not _ENDS_IN_A_NUMBER.search(names[0])
    return {} if has_a_score else dict(zip(side.seats, names, strict=True))


def _labelled(text: str) -> Names:
    """Return who sits where, if a seat or a side stands before each name or pair, or after each."""
    for labels in _LABELS if _ANY_LABEL.search(text) else ():
        parts = labels.split(text)
        words, texts = map(str.upper, parts[1::2]), parts[::2]
        if len(texts) < 2 or (_LETTER.search(texts[0]) and _LETTER.search(texts[-1])):
            continue
        names: dict[Seat, str] = {}
        for word, each in zip(
            words, texts if _LETTER.search(texts[0]) else texts[1:], strict=False
        ):
            name = name_in(each) if word in SEAT_WORDS else None
            found = {SEAT_WORDS[word]: name} if name else {}
            found = found if word in SEAT_WORDS else dict(_pair(each, ANY_SIDE_WORDS[word]))
            if not found or found.keys() & names.keys():
                break
            names |= found
        else:
            # Unmarked, they may be "West Lounge" or "We had tea and cake".
            is_joined = labels is _LABELS[2] and any(sign in text for sign in "&/+")
            is_plain = len(names) == 4 or (len(names) == 2 and _are_plainly_names(names))
            if labels in _LABELS[:2] or is_joined or is_plain:
                return names
    return {}


@lru_cache(maxsize=64)  # Row after row names the same players.
def partners_in(text: str, side: Side) -> Names:
    """Return who sits where, from `Ann & Bob`, `NS: Ann, Bob` or `Ann (E) & Bob (W)`."""
    names = _labelled(visible(text))
    is_a_side = len(names) == 2 and len({seat.side for seat in names}) == 1
    return names if is_a_side else _pair(visible(text), side)


def both_pairs(first: str, second: str) -> Names:
    """Return who sits where, from each side's names."""
    for sides in (Side.NS, Side.EW), (Side.NS, Side.NS), (Side.EW, Side.EW):  # One may say which.
        names = {**partners_in(first, sides[0]), **partners_in(second, sides[1])}
        if len(names) == 4:
            return names
    return {}


def _wholly_names(text: str) -> Names:
    if len(halves := _VERSUS.split(text)) == 2:
        return both_pairs(*halves)
    halves = _LOOSELY_VERSUS.split(text)
    names = both_pairs(*halves) if len(halves) == 2 and all(map(_AND.search, halves)) else {}
    return _labelled(text) or (names if _are_plainly_names(names) else {})


def names_in(text: str) -> tuple[Names, str]:
    """Return who sits where, if a text says so, and its other words."""
    if names := _wholly_names(text):
        return names, ""
    # As in "Friday: Ann & Bob v Cy & Di (at the club)".
    gaps = [(0, 0), *(gap.span() for gap in islice(_GAP.finditer(text), _MOST_GAPS))]
    for (_, start), (end, _) in combinations([*gaps, (len(text), 0)], 2):
        if len(names := _wholly_names(text[start:end])) == 4:
            return names, f"{text[:start]}, {text[end:]}"
    return {}, text


def four_seats(lines: Sequence[str]) -> tuple[Names, int] | None:
    """Return the players on four lines such as `N Ann`, or on two with the names under the seats.

    It gives the number of lines too. One line alone may be `West Lounge`.
    """
    count = 4
    if len(lines) > 1 and _FOUR_SEATS.fullmatch(lines[0]):
        seats, names = re.findall(r"\w+", lines[0]), _BETWEEN_NAMES.split(lines[1].strip("| "))
        lines, count = [f"{seat} {name}" for seat, name in zip(seats, names, strict=False)], 2
    is_one_each = len(lines) == 4 and all(map(_ONE_SEAT.fullmatch, lines))
    seated = _labelled(visible(", ".join(lines))) if is_one_each else {}
    return (seated, count) if len(seated) == 4 else None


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
        return [frozenset(name_key(names[s]) for s in side.seats if s in names) for side in Side]

    @cached_property
    def _aliases(self) -> dict[str, Seat]:
        whole = {name_key(tidy(name, "a name")): seat for seat, name in self.names.items()}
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
        if not (self.names and tidied):
            return tidied
        text = folded = name_key(tidied)
        for alias, seat in self._aliases.items():
            if alias in text and alias.upper() not in PLAYER_WORDS:
                text = _replaced(text, alias, seat.name)
        if text == folded:
            return tidied
        text = _SEAT_TWICE.sub(lambda found: found[1] + found[2], text.upper())
        return _PARTNERS.sub(lambda found: f"{found[1]}&{found[2]}", text)


NOBODY: Final = Players({})


def _replaced(text: str, word: str, other: str) -> str:
    before, *rest = text.split(word)
    replaced = before
    for after in rest:
        is_whole = not (before[-1:].isalnum() or after[:1].isalnum())
        replaced += (other if is_whole else word) + after
        before = after
    return replaced


def lookalikes(groups: Iterable[Iterable[str]]) -> Iterator[tuple[str, str]]:
    """Yield each name, with an earlier one that differs from it by a slip or an added word.

    Two that are ever in one group, such as a table, are two people.
    """
    names: dict[str, str] = {}
    groups_of: dict[str, set[int]] = defaultdict(set)
    for number, group in enumerate(groups):
        for name in group:
            names.setdefault(name_key(name), name)
            groups_of[name_key(name)].add(number)
    order = {key: place for place, key in enumerate(names)}
    first_with_gap: dict[tuple[str, str], str] = {}
    for key, name in names.items():
        words = key.split()
        gaps = [(key[:at], key[at + 1 :]) for at in range(len(key)) if key[at].isalpha()]
        near = [first_with_gap.setdefault(gap, key) for gap in gaps if any(gap)]
        near += ["".join(gap) for gap in gaps] + [" ".join(words[1:]), " ".join(words[:-1])]
        near += [key[:at] + key[at : at + 2][::-1] + key[at + 2 :] for at in range(len(key) - 1)]
        for other in near:
            if other in names and groups_of[other].isdisjoint(groups_of[key]):
                yield (name, names[other]) if order[other] < order[key] else (names[other], name)
                break
