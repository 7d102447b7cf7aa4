"""Splitting LIN text into keys and values."""

import re
from typing import Final

_WITH_VALUES: Final = "pc|mb|an|nt|qx|md|sv|mc|pn|ah|vg|rs|ub|up"
_KNOWN: Final = f"{_WITH_VALUES}|pg|st|rh"
_KEY_START: Final = r"(?<![^|\r\n\t\ufeff]) *"
# Moves are most of a file, so a plain run of whole tricks, or of calls, is taken in one match.
_CARD: Final = r"pc\|[SHDCshdc][2-9TJQKA]\|"
_CARDS: Final = rf"(?:[\r\n]{{0,2}}{_CARD * 4}pg\|\|){{1,13}}"
_CALLS: Final = r"(?:mb\|(?:[pdr]|[1-7][CDHSN])\|){1,40}"
# After a stray bar, two letters are only a key if what follows is not a key itself.
_KEY: Final = rf"(?i:{_WITH_VALUES}|[a-z][\r\n]*[a-z][\r\n]*(?!\|\s*(?:{_WITH_VALUES})(?:\||\Z)))"
# The groups are a run of cards, a run of calls, a key, its value, and a link among the pairs.
PAIR: Final = re.compile(
    rf"{_KEY_START}(?:({_CARDS})|({_CALLS})|({_KEY})\|([^|]*)\|?)"
    r"|(?<!\|)(https?://[^\s|?]{1,500}\?[^\r\n]*)",
    re.ASCII,
)
LABEL: Final = re.compile(r"(?is)\s*([oc])([0-9]*)\s*(,.*|(?<=[0-9]\s).*)?")
_KNOWN_PAIR: Final = re.compile(rf"{_KEY_START}(?:{_KNOWN})\|", re.IGNORECASE | re.ASCII)
_HEADER: Final = re.compile(rf"{_KEY_START}vg\|", re.IGNORECASE)
_CLOSED_ROOM: Final = re.compile(r"[xX](?<=[qQ].)\|\s*[cC](?:[0-9]+\s|[0-9]*\s*[,|])")


def values_of_run(run: str) -> list[str]:
    """Return the values of the `pc` or `mb` pairs in a run."""
    return run.replace("pg||", "").split("|")[1::2]


def has_lin(text: str) -> bool:
    """Return whether the text has a pair that LIN is known by."""
    return bool(_KNOWN_PAIR.search(text))


def has_rooms_but_no_header(text: str) -> bool:
    """Return whether there is a closed room. With no header, `o` alone is only a habit."""
    return bool(_CLOSED_ROOM.search(text)) and not _HEADER.search(text)
