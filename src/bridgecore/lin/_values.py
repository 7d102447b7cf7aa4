"""What the value of each of LIN's keys means."""

import re
from collections.abc import Callable, Mapping
from itertools import zip_longest
from typing import Final, TypeVar

from bridgecore._basics.calls import CALL_WORDS, Call, parse_call
from bridgecore._basics.card_sets import WHOLE_DECK, card_set, cards_in
from bridgecore._basics.cards import CARD_WORDS, Card
from bridgecore._basics.seats import (
    CLOCKWISE_FROM,
    VULNERABILITY_WORDS,
    Seat,
    Vulnerability,
    seat_after,
    seat_name,
)
from bridgecore._basics.words import VALUE_LIMIT, any_of, look_up, tidy
from bridgecore._errors import BridgeError
from bridgecore._notation.hands import read_with_small_cards
from bridgecore._rules.tricks import fast_winner
from bridgecore._values.contracts import Contract
from bridgecore.records._details import Holders
from bridgecore.records._formats import one_line
from bridgecore.records._hands import HOLDING, Dealt, dealt, plain_deal

_T = TypeVar("_T")

SEAT_ORDER: Final = CLOCKWISE_FROM[Seat.SOUTH]
NAME_TAGS: Final = tuple(map(seat_name, SEAT_ORDER))
DEALER_DIGITS: Final = dict(zip((None, *SEAT_ORDER), "01234", strict=True))
VULNERABILITY_LETTERS: Final = dict(zip(Vulnerability, "oneb", strict=True))
ALERT: Final = "!"


def as_value(text: str) -> str:
    """Return text that can stand between two bars."""
    return one_line(text).replace("|", " ")


# pn: the players

# The first two are Bridge Base's. The last is ours, for a sign that would seem to start one.
_ESCAPES: Final = {",": "%COMMA%", "|": "%PIPE%", "%": "%PERCENT%"}
_ESCAPED: Final = {escape: character for character, escape in _ESCAPES.items()}
_BEFORE_A_WORD: Final = "(?=COMMA|PIPE|PERCENT)"
_TO_ESCAPE: Final = re.compile(f"[,|]|%{_BEFORE_A_WORD}")
_ESCAPE: Final = re.compile(f"%COMMA%|%PIPE%|%PERCENT%{_BEFORE_A_WORD}")


def as_name(text: str) -> str:
    """Return text that can stand among the names of a `pn`."""
    return _TO_ESCAPE.sub(lambda found: _ESCAPES[found[0]], one_line(text))


def read_name(text: str) -> str:
    """Read one of the names of a `pn`."""
    return _ESCAPE.sub(lambda found: _ESCAPED[found[0]], text) if "%" in text else text


# qx and ah: which board it is

LABEL: Final = re.compile(r"(?is)\s*([oc])([0-9]*)\s*(,.*|(?<=[0-9]\s).*)?")
_NUMBERED: Final = re.compile(
    r"(?i)(?:\b(?:board|bd\.?)(?: n[or]\.?| number)?|^(?:deal|hand)|^(?=#?[0-9]+$))"
    r"[ #:]*([0-9]+)(?!\w|[-./][0-9])"
)
_REPEATED: Final = re.compile(r"(?i)[0-9]+ (?:bis|ter|quater|[a-z])")
_NAMED: Final = re.compile(r"(?i)board (.+)")
_NUMBER: Final = re.compile("[0-9]{1,9}")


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


# sv and md: the vulnerability, the dealer and the hands

_VULNERABILITY_WORDS: Final = {"0": Vulnerability.NONE, **VULNERABILITY_WORDS} | {
    cased: which
    for which, letter in VULNERABILITY_LETTERS.items()
    for cased in (letter, letter.upper())
}
_DEALERS: Final = {digit: seat for seat, digit in DEALER_DIGITS.items()}
_HAND: Final = f"S{HOLDING}H{HOLDING}D{HOLDING}C{HOLDING}"
_PLAIN_DEAL: Final = re.compile(f"{_HAND},{_HAND},{_HAND}(?:,{_HAND}|,?)")
_NOT_SHOWN: Final = ("", "0")


def read_vulnerability(text: str) -> Vulnerability:
    """Read an `sv`."""
    return look_up(_VULNERABILITY_WORDS, text, "a vulnerability", "o, n, e or b")


def split_dealer(text: str) -> tuple[Seat | None, str]:
    """Return the dealer of an `md`, and the text of its hands."""
    return (_DEALERS[text[0]], text[1:]) if text[:1] in _DEALERS else (None, text)


def read_hands(text: str) -> Dealt:
    """Read the hands of an `md`. If just one is left off, it holds the rest."""
    if found := _PLAIN_DEAL.fullmatch(text):
        holdings = found.groups()[: found.lastindex]
        if deal := plain_deal(SEAT_ORDER[0], holdings):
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


# mb and pc: the calls and the cards. One value may be a run of several.

_CALLS: Final = any_of(word for word in CALL_WORDS if word.isupper())
# Three Xs are a double and then a redouble.
_CALL_IN_A_RUN: Final = re.compile(rf"(?i)((?:X(?=XX)|{_CALLS})!*)|[-?]|(.)", re.ASCII)
_CARD_IN_A_RUN: Final = re.compile(r"(?i)([SHDC](?:10|[2-9TJQKAX])?)|(.)", re.ASCII)
_A_SUIT_ALONE: Final = re.compile("(?i)([SHDC])X?", re.ASCII)


def call_words(value: str) -> list[str]:
    """Return a word for each call of an `mb`. One that is unreadable is a single word."""
    return [value] if value in CALL_WORDS else _words(value, parse_call, _CALL_IN_A_RUN)


def card_words(value: str) -> list[str]:
    """Return a word for each card of a `pc`. One that is unreadable is a single word."""
    return [value] if value in CARD_WORDS else _words(value, Card.parse, _CARD_IN_A_RUN)


def read_calls(words: list[str]) -> tuple[Call, ...]:
    """Return the calls, up to the first word that is none."""
    return _moves(words, CALL_WORDS, parse_call)


def read_cards(words: list[str]) -> tuple[Card, ...]:
    """Return the cards, up to the first word that does not name one in full."""
    return _moves(words, CARD_WORDS, Card.parse)


def read_cards_from(hands: Holders, contract: Contract, words: list[str]) -> tuple[Card, ...]:
    """Return the cards, up to the first word that is none. A suit alone is that hand's lowest."""
    cards: list[Card] = []
    unplayed = {seat: set(hand) for seat, hand in hands.items()}
    leader = contract.opening_leader
    for word in words:
        held = unplayed.get(seat_after(leader, len(cards)), set())
        if suit := _A_SUIT_ALONE.fullmatch(word):
            card = min((each for each in held if str(each.suit) == suit[1].upper()), default=None)
        else:
            card = CARD_WORDS.get(word) or _parsed(word, Card.parse)
        if card is None:
            break
        held.discard(card)
        cards.append(card)
        if not len(cards) % 4:
            leader = fast_winner(leader, cards[-4:], contract.strain.trumps)
    return tuple(cards)


def _words(value: str, parse: Callable[[str], object], run: re.Pattern[str]) -> list[str]:
    if len(value) > VALUE_LIMIT or _parsed(value, parse) is not None:
        return [value]
    pieces = run.findall("".join(value.split()))
    return [value] if any(other for _, other in pieces) else [word for word, _ in pieces if word]


def _moves(words: list[str], known: Mapping[str, _T], parse: Callable[[str], _T]) -> tuple[_T, ...]:
    try:
        return tuple(map(known.__getitem__, words))
    except KeyError:
        moves = []
    for word in words:
        if not (move := known.get(word) or _parsed(word, parse)):
            break
        moves.append(move)
    return tuple(moves)


def _parsed(word: str, parse: Callable[[str], _T]) -> _T | None:
    try:
        return parse(word)
    except BridgeError:
        return None
