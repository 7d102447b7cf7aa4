"""Handviewer links, which hold LIN text or give a board in parameters."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Final, NamedTuple
from urllib.parse import unquote, unquote_plus

from bridgecore._basics.seats import SEAT_WORDS
from bridgecore.lin._values import DEALER_DIGITS, SEAT_ORDER, as_name, as_value

_LIN: Final = re.compile(r"(?:^|[?&]|&amp;)lin=", re.MULTILINE | re.IGNORECASE)
_A_HAND: Final = re.compile(r"(?i)(?:[?&]|&amp;)[swne]=[shdc][shdcx0-9tjqka]*(?![^&\s#])")
_AN_AUCTION: Final = re.compile(r"(?i)handviewer[^\s?]{0,9}\?(?:[^\s?]*[&;])?a=")
_BETWEEN_PARAMETERS: Final = re.compile(r"&(?:amp;)?(?=\w*(?:=|$))")
_BAR: Final = re.compile(r"\||%7C", re.IGNORECASE)
_ENCODED_DEAL: Final = re.compile("md%7C", re.IGNORECASE)
_LINE: Final = re.compile(r"[^\r\n]*(?:\r\n?|\n|$)")
_WORDS_BEFORE: Final = re.compile(r"([^|?]+?)\shttps?://")
_CHAT: Final = r"\{(?P<nt>[^{}]*)\}"
_AMONG_MOVES: Final = re.compile(
    rf"{_CHAT}|\((?P<an>(?:[^()]|\([^()]*\))*)\)|(?P<moves>[^({{]+|[^)}}]+)", re.DOTALL
)
_SEAT_KEYS: Final = [str(seat).lower() for seat in SEAT_ORDER]
_PARAMETERS: Final = (*_SEAT_KEYS, *(f"{key}n" for key in _SEAT_KEYS), *"dvbapc", "bbo")


class Link(NamedTuple):
    """A line, and any LIN text that it holds."""

    line: int
    text: str
    lin: str = ""
    unread: tuple[str, ...] = ()  # Parameters that mean nothing.

    @property
    def is_meant(self) -> bool:
        """Whether it is a link, or the tail of one that a mail program has wrapped."""
        return bool(self.lin or "://" in self.text or _BAR.search(self.text))

    def unused(self) -> Iterator[str]:
        """Yield any words before the link, and each parameter that says nothing of the board."""
        if found := _WORDS_BEFORE.match(self.text):
            yield found[1]
        used = ("bbo", "lin") if _LIN.search(self.text) else _PARAMETERS
        for part in _BETWEEN_PARAMETERS.split(self.text.partition("?")[2]):
            name, has_value, _ = part.partition("=")
            if has_value and name.lower() not in used and not _BAR.search(part):
                yield part


def is_links(text: str) -> bool:
    """Return whether the text is links (or what follows `lin=`), not LIN that quotes one."""
    start = text[: len(text) if (first_bar := text.find("|")) < 0 else first_bar]
    if _LIN.search(start) or _has_parameters(start):
        return True
    return "md|" not in text and bool(_ENCODED_DEAL.search(text))


def links(text: str) -> Iterator[Link]:
    """Yield each line that is not empty."""
    for number, found in enumerate(_LINE.finditer(text), 1):
        line = found[0].strip().strip("\ufeff\x1a")
        if start := _LIN.search(line):
            parts = line[start.end() :].split("&")
            while len(parts) > 1 and "=" in parts[-1] and not _BAR.search(parts[-1]):
                parts.pop()  # Another parameter, and not an "&" inside a value.
            lin = "&".join(parts)
            yield Link(number, line, _decoder(lin)(lin))
        elif "md|" in line or _ENCODED_DEAL.search(line):
            yield Link(number, line, line if "md|" in line else _decoder(line)(line))
        elif _has_parameters(line):
            yield Link(number, line, *_from_parameters(_parameters(line)))
        elif line:
            yield Link(number, line)


def _has_parameters(text: str) -> bool:
    return bool(_A_HAND.search(text) or _AN_AUCTION.search(text))


def _decoder(query: str) -> Callable[[str], str]:
    """Only a link that was encoded as a form is, all through, has `+` for a space."""
    return unquote if any(raw in query for raw in ("|", " ", "%20")) else unquote_plus


def _parameters(link: str) -> dict[str, str]:
    query = link.partition("?")[2] or link
    decoded = _decoder(query)
    pairs = (part.partition("=") for part in _BETWEEN_PARAMETERS.split(query))
    return {name.lower(): decoded(value) for name, _, value in pairs}


def _from_parameters(given: Mapping[str, str]) -> tuple[str, tuple[str, ...]]:
    """Return the LIN text that says the same, and a dealer that means nothing."""
    chat = [
        said for key in given if key not in ("a", "p") for said in re.findall(_CHAT, given[key])
    ]
    plain = {key: as_value(re.sub(_CHAT, "", value)) for key, value in given.items()}
    dealer = SEAT_WORDS.get(plain.get("d", "").strip().upper() or "N")
    hands = ",".join(plain.get(key, "").replace(",", " ") for key in _SEAT_KEYS)
    pairs = [
        ("pn", ",".join(as_name(given.get(f"{key}n", "")) for key in _SEAT_KEYS)),
        ("md", DEALER_DIGITS[dealer] + hands),
        ("ah", f"Board {plain['b']}" if plain.get("b") else ""),
        ("sv", plain.get("v", "")),
        *(("nt", as_value(said)) for said in chat),
        *_moves(given.get("a", ""), "mb"),
        *_moves(given.get("p", ""), "pc"),
        ("mc", plain.get("c", "")),
    ]
    lin = "".join(f"{key}|{value}|" for key, value in pairs if value)
    return lin, () if dealer else (f"d={given['d']}",)


def _moves(text: str, key: str) -> Iterator[tuple[str, str]]:
    for found in _AMONG_MOVES.finditer(text):
        kind = found.lastgroup or ""
        yield key if kind == "moves" else kind, as_value(found[kind])
