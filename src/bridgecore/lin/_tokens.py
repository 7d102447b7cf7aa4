"""Splitting LIN text, or handviewer links, into keys and values."""

import re
from collections.abc import Iterator
from typing import Final
from urllib.parse import unquote_plus

_WITH_VALUES: Final = "pc|mb|an|nt|qx|md|sv|mc|pn|ah|vg|rs"
_KNOWN: Final = f"{_WITH_VALUES}|pg|st|rh"
_KEY_START: Final = r"(?<![^|\r\n\t\ufeff]) *"
# Cards are most of a file, so a plain run of whole tricks is taken in one match.
_CARD: Final = r"pc\|\w\w\|"
_CARDS: Final = rf"(?:[\r\n]{{0,2}}{_CARD * 4}pg\|\|){{1,13}}"
# After a stray bar, two letters are only a key if what follows is not a key itself.
PAIR: Final = re.compile(
    rf"{_KEY_START}(?:({_CARDS})"
    rf"|((?i:{_WITH_VALUES}|[a-z]{{2}}(?!\|\s*(?:{_WITH_VALUES})\|)))\|([^|]*)\|?)",
    re.ASCII,
)
_KNOWN_PAIR: Final = re.compile(rf"{_KEY_START}(?:{_KNOWN})\|", re.IGNORECASE | re.ASCII)
_HEADER: Final = re.compile(rf"{_KEY_START}vg\|", re.IGNORECASE)

_LINK_START: Final = re.compile(r"(?:^|[?&])lin=", re.MULTILINE | re.IGNORECASE)
_BAR: Final = re.compile(r"\||%7C", re.IGNORECASE)
_ENCODED_DEAL: Final = re.compile("md%7C", re.IGNORECASE)
_LINE: Final = re.compile(r"[^\r\n]*(?:\r\n?|\n|$)")


def cards_of_run(run: str) -> list[str]:
    """Return the values of the `pc` pairs in a run of tricks."""
    return run.replace("pg||", "").split("|")[1::2]


def has_lin(text: str) -> bool:
    """Return whether the text has a pair that LIN is known by."""
    return bool(_KNOWN_PAIR.search(text))


def is_links(text: str) -> bool:
    """Return whether the text is links (or what follows `lin=`), not LIN that quotes one."""
    first_bar = text.find("|")
    if _LINK_START.search(text, 0, len(text) if first_bar < 0 else first_bar):
        return True
    return "md|" not in text and bool(_ENCODED_DEAL.search(text))


def links(text: str) -> Iterator[tuple[int, str, str | None]]:
    """Yield each link's line number, the link, and its LIN text if it holds any.

    A line with only the tail of a link, as when a mail program wraps one, holds none.
    """
    for number, found in enumerate(_LINE.finditer(text), 1):
        line = found[0].strip()
        if start := _LINK_START.search(line):
            parts = line[start.end() :].split("&")
            while len(parts) > 1 and "=" in parts[-1] and not _BAR.search(parts[-1]):
                parts.pop()  # Another parameter, and not an "&" inside a value.
            yield number, line, unquote_plus("&".join(parts))
        elif "md|" in line or _ENCODED_DEAL.search(line):
            yield number, line, line if "md|" in line else unquote_plus(line)
        elif "://" in line or _BAR.search(line):
            yield number, line, None


def has_rooms_but_no_header(text: str) -> bool:
    """Return whether there is a closed room. With no header, `o` alone is only a habit."""
    has_closed_room = any(label in text for label in ("qx|c", "qx|C", "QX|c", "QX|C"))
    return has_closed_room and not _HEADER.search(text)
