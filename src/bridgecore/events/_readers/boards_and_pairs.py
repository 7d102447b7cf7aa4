"""A board or a pair as it is written, and when two spellings are of one pair."""

from functools import lru_cache
from typing import Final

from bridgecore._basics.words import pattern, quoted, tidy
from bridgecore._errors import BridgeError
from bridgecore._sheets.names import name_key
from bridgecore.events._readers.scores import NOT_PLAYED_WORDS

BOARD_WORD: Final = r"(?:BOARD|BR?D\.?|DEAL|HAND) ?(?:(?:NO|NR|NUMBER)\.? ?)?(?:[#:] ?)?"
NAMES_A_BOARD: Final = pattern(rf"\W{{0,20}}\b{BOARD_WORD}([0-9]+)")
_BOARD: Final = pattern(rf"(?:{BOARD_WORD}|B|NO\.? ?|[#:] ?)?([0-9]{{1,9}})[.:]?")
_NUMBERED: Final = pattern(r"'?([A-Z]{0,2}?) ?0{0,9}([0-9]+)(?:[.,]0+)? ?(NS|EW|[A-Z]|)")
_THE_WORD_PAIR: Final = pattern(r"(?i)^(?:PAIR ?#?|#) ?(?=[A-Z]?[0-9])")
_BETWEEN_PARTNERS: Final = pattern(r" ?[&+/] ?| and | - ")


@lru_cache(maxsize=256)
def read_board(tidied: str) -> int | None:
    """Return the number in `7` or `Board 7`, or `None` for anything else."""
    found = _BOARD.fullmatch(tidied)
    return int(found[1]) or None if found else None


def required_board(tidied: str) -> int:
    """Return a board's number."""
    if number := read_board(tidied):
        return number
    raise BridgeError(f"{quoted(tidied)} is not a board's number" if tidied else "it has no board")


def partners(names: str) -> list[str]:
    """Return the key of each player's name in a pair's."""
    return _BETWEEN_PARTNERS.split(name_key(names))


def pair_label(written: str) -> str:
    """Return a pair without the spaces and leading zeros of its number, or "" for a bye."""
    tidied = tidy(written, "a pair")
    if found := _NUMBERED.fullmatch(tidied):
        return "".join(found.groups())
    return "" if tidied in NOT_PLAYED_WORDS else " ".join(written.split())


def pair_key(written: str) -> tuple[str, ...]:
    """Return what two spellings of a pair have in common. Partners may come in either order."""
    label = tidy(pair_label(_THE_WORD_PAIR.sub("", written)), "a pair")
    return (name_key(label),) if any(map(str.isdigit, label)) else tuple(sorted(partners(label)))
