"""Which board, pair or team is meant, however it is written."""

from typing import Final
from unicodedata import normalize

from bridgecore._basics.words import pattern, quoted
from bridgecore._errors import BridgeError

BOARD_WORD: Final = r"(?:BOARD|BR?D\.?|DEAL|HAND) ?(?:(?:NO|NR|NUMBER)\.? ?)?(?:[#:] ?)?"
_BOARD: Final = pattern(rf"(?:{BOARD_WORD}|NO\.? ?|[#:] ?)?([0-9]{{1,9}})[.:]?")
_BETWEEN_PARTNERS: Final = pattern(r" ?[&+/] ?| and | - ")
_WORD: Final = pattern(r"[^\W_]+")


def name_key(name: str) -> str:
    """Return what two spellings of one name have in common."""
    return " ".join(normalize("NFKC", name).casefold().split())


def pair_key(pair: str) -> tuple[str, ...]:
    """Return what two spellings of a pair have in common. Partners may come in either order."""
    key = name_key(pair)
    return (key,) if any(map(str.isdigit, key)) else tuple(sorted(_BETWEEN_PARTNERS.split(key)))


def share_a_name(players: str, others: str) -> bool:
    """Return whether two lists of players have a word in common."""
    words = set(_WORD.findall(name_key(players))) - {"and"}
    return not words.isdisjoint(_WORD.findall(name_key(others)))


def read_board(tidied: str) -> int | None:
    """Return the number in `7` or `Board 7`, or `None` for anything else."""
    found = _BOARD.fullmatch(tidied)
    return int(found[1]) or None if found else None


def required_board(tidied: str) -> int:
    """Return a board's number."""
    if number := read_board(tidied):
        return number
    raise BridgeError(f"{quoted(tidied)} is not a board's number" if tidied else "it has no board")
