"""What the values of LIN's keys mean."""

import re
from itertools import zip_longest
from typing import Final

from bridgecore._basics.card_sets import WHOLE_DECK, card_set, cards_in
from bridgecore._basics.seats import (
    CLOCKWISE_FROM,
    VULNERABILITY_WORDS,
    Seat,
    Vulnerability,
    seat_name,
)
from bridgecore._basics.words import VALUE_LIMIT, look_up, tidy
from bridgecore._errors import BridgeError
from bridgecore._notation.hands import read_with_small_cards
from bridgecore._notation.results import read_phrases
from bridgecore._values.contracts import PASSED_OUT, Contract, PassedOut, contract_said
from bridgecore._values.results import result_said, says_passed_out
from bridgecore.records._formats import HOLDING, Dealt, dealt, one_line, plain_deal

SEAT_ORDER: Final = CLOCKWISE_FROM[Seat.SOUTH]
NAME_TAGS: Final = tuple(map(seat_name, SEAT_ORDER))
DEALER_DIGITS: Final = dict(zip((None, *SEAT_ORDER), "01234", strict=True))
VULNERABILITY_LETTERS: Final = dict(zip(Vulnerability, "oneb", strict=True))

_DEALERS: Final = {digit: seat for seat, digit in DEALER_DIGITS.items()}
_VULNERABILITY_WORDS: Final = {"0": Vulnerability.NONE, **VULNERABILITY_WORDS} | {
    cased: which
    for which, letter in VULNERABILITY_LETTERS.items()
    for cased in (letter, letter.upper())
}
_PLAIN_DEAL: Final = re.compile(",".join([f"S{HOLDING}H{HOLDING}D{HOLDING}C{HOLDING}"] * 4))
_NOT_SHOWN: Final = ("", "0")
_NUMBERED: Final = re.compile(
    r"(?i)(?:\b(?:board|bd\.?)(?: n[or]\.?| number)?|^(?:deal|hand)|^(?=#?[0-9]+$))"
    r"[ #:]*([0-9]+)(?!\w|[-./][0-9])"
)
_REPEATED: Final = re.compile(r"(?i)[0-9]+ (?:bis|ter|quater|[a-z])")
_NAMED: Final = re.compile(r"(?i)board (.+)")
_NUMBER: Final = re.compile("[0-9]{1,9}")
_ESCAPES: Final = {"%COMMA%": ",", "%PIPE%": "|"}
_ESCAPE: Final = re.compile("|".join(_ESCAPES))
_ESCAPED: Final = str.maketrans({character: escape for escape, character in _ESCAPES.items()})


def as_value(text: str) -> str:
    """Return text that can stand between two bars."""
    return one_line(text).replace("|", " ")


def as_name(text: str) -> str:
    """Return text that can stand among the names of a `pn`."""
    return one_line(text).translate(_ESCAPED)


def read_name(text: str) -> str:
    """Read one of the names of a `pn`."""
    return _ESCAPE.sub(lambda found: _ESCAPES[found[0]], text) if "%" in text else text


def board_number(text: str | None) -> int | None:
    """Return the number that a board is known by, if it is known by one."""
    return int(text) if text and _NUMBER.fullmatch(text) else None


def read_board(heading: str, label: str | None = None) -> str | None:
    """Return the board: the number in its `ah`, or else in its `qx`, or else what `ah` calls it.

    A board that has a name, such as `3 (replay)`, is written under a `qx` with an empty `label`.
    """
    name = found[1].strip() if not label and (found := _NAMED.fullmatch(heading)) else None
    if name and (label == "" or _REPEATED.fullmatch(name)):
        return name
    return found[1] if (found := _NUMBERED.search(heading)) else label or name


def says_only(heading: str, board: str | None) -> bool:
    """Return whether an `ah` says nothing but which board it is."""
    if not heading or heading == f"Board {board}":
        return True
    readings = _NUMBERED.fullmatch(heading), _NAMED.fullmatch(heading)
    return any(found and found[1].strip() == board for found in readings)


def read_vulnerability(text: str) -> Vulnerability:
    """Read an `sv`."""
    return look_up(_VULNERABILITY_WORDS, text, "a vulnerability", "o, n, e or b")


def split_dealer(text: str) -> tuple[Seat | None, str]:
    """Return the dealer of an `md`, and the text of its hands."""
    return (_DEALERS[text[0]], text[1:]) if text[:1] in _DEALERS else (None, text)


def read_hands(text: str) -> Dealt:
    """Read the hands of an `md`. If just one is left off, it holds the rest."""
    if (found := _PLAIN_DEAL.fullmatch(text)) and (
        deal := plain_deal(SEAT_ORDER[0], found.groups())
    ):
        return Dealt(deal)
    texts = tidy(text, "a deal").rstrip(", ").split(",")
    if len(texts) > len(SEAT_ORDER):
        raise BridgeError("more than four hands")
    by_seat = zip(SEAT_ORDER, map(str.strip, texts), strict=False)
    read = read_with_small_cards({seat: hand for seat, hand in by_seat if hand not in _NOT_SHOWN})
    hands = {seat: cards for seat, cards in read.items() if cards}
    if len(hands) == 3:
        [missing] = [seat for seat in SEAT_ORDER if seat not in hands]
        rest = WHOLE_DECK - card_set(card for held in hands.values() for card in held)
        if (whole := dealt({**hands, missing: cards_in(rest)})).deal:
            return whole
    return dealt(hands)


def with_more_shown(earlier: str, later: str) -> str | None:
    """Return one `md` for two, if the later only shows more of the same deal, as lessons do."""
    if len(earlier) > VALUE_LIMIT:
        return None
    (dealer, before), (new_dealer, after) = (
        split_dealer(earlier.strip()),
        split_dealer(later.strip()),
    )
    old, new = (
        ["" if hand.strip() in _NOT_SHOWN else hand.strip().upper() for hand in text.split(",", 3)]
        for text in (before, after)
    )
    pairs = list(zip_longest(old, new, fillvalue=""))
    differs = any(one and other and one != other for one, other in pairs)
    if differs or (dealer and new_dealer not in (None, dealer)) or (new_dealer and old == new):
        return None
    return DEALER_DIGITS[dealer or new_dealer] + ",".join(one or other for one, other in pairs)


def read_slot(text: str) -> tuple[Contract | PassedOut, int | None]:
    """Read one result of an `rs`: the contract, and declarer's tricks if they are given."""
    tidied = tidy(text, "a result")
    if says_passed_out(tidied):
        return PASSED_OUT, None
    said = read_phrases(tidied)
    if said.tricks_taken is None:
        return contract_said(said), None
    result = result_said(said)
    return result.contract, result.tricks_taken
