"""What the values of `mb` and `pc` mean. Each may be a run of several moves."""

import re
from collections.abc import Callable, Mapping
from typing import Final, TypeVar

from bridgecore._basics.calls import CALL_WORDS, Call, parse_call
from bridgecore._basics.cards import CARD_WORDS, Card
from bridgecore._basics.seats import seat_after
from bridgecore._basics.words import VALUE_LIMIT, any_of
from bridgecore._errors import BridgeError
from bridgecore._rules.tricks import winner
from bridgecore._values.contracts import Contract
from bridgecore.records._details import Holders

_T = TypeVar("_T")

ALERT: Final = "!"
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


def _words(value: str, parse: Callable[[str], object], run: re.Pattern[str]) -> list[str]:
    if len(value) > VALUE_LIMIT or _parsed(value, parse) is not None:
        return [value]
    pieces = run.findall("".join(value.split()))
    return [value] if any(other for _, other in pieces) else [word for word, _ in pieces if word]


def _parsed(word: str, parse: Callable[[str], _T]) -> _T | None:
    try:
        return parse(word)
    except BridgeError:
        return None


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
            leader = winner(leader, cards[-4:], contract.strain.trumps)
    return tuple(cards)
