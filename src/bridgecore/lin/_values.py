"""What the values of LIN's keys mean."""

import re
from typing import Final

from bridgecore._errors import BridgeError
from bridgecore._values.card_sets import WHOLE_DECK, card_set, cards_in
from bridgecore._values.cards import Card
from bridgecore._values.contracts import PASSED_OUT, Contract, PassedOut, contract_said
from bridgecore._values.deals import Deal
from bridgecore._values.hand_notation import read_cards
from bridgecore._values.notation import look_up, tidy
from bridgecore._values.result_notation import read_phrases
from bridgecore._values.results import result_said, says_passed_out
from bridgecore._values.seats import CLOCKWISE_FROM, Seat, Vulnerability
from bridgecore.records._extras import Hands, Match
from bridgecore.records._text import deal_or_hands, one_line

SEAT_ORDER: Final = CLOCKWISE_FROM[Seat.SOUTH]
DEALERS: Final = {str(digit): seat for digit, seat in enumerate(SEAT_ORDER, 1)}
VULNERABILITY_LETTERS: Final = dict(zip(Vulnerability, "oneb", strict=True))

_VULNERABILITY_WORDS: Final = {"0": Vulnerability.NONE, "-": Vulnerability.NONE} | {
    cased: which
    for which, letter in VULNERABILITY_LETTERS.items()
    for cased in (letter, letter.upper())
}
_HEADING: Final = re.compile(r"(?i)(?:(?:board|bd\.?|deal|hand) ?)?#?([0-9]+)|board (.+)")
_NUMBER: Final = re.compile("[0-9]{1,9}")
_CARRY_OVER: Final = re.compile(r"-?[0-9.]*")


def board_number(text: str | None) -> int | None:
    """Return the number that a board is known by, if it is known by one."""
    return int(text) if text and _NUMBER.fullmatch(text) else None


def read_heading(text: str) -> str | None:
    """Return the board that an `ah` names, if it names one."""
    found = _HEADING.fullmatch(text)
    return (found[1] or found[2].strip()) if found else None


def read_vulnerability(text: str) -> Vulnerability:
    """Read an `sv`."""
    return look_up(_VULNERABILITY_WORDS, text, "a vulnerability", "o, n, e or b")


def read_hands(text: str) -> tuple[Deal | None, Hands]:
    """Read the hands of an `md`. If just one is left off, it holds the rest."""
    texts = tidy(text, "a deal").rstrip(", ").split(",")
    if len(texts) > len(SEAT_ORDER):
        raise BridgeError("more than four hands")
    hands: dict[Seat, list[Card] | tuple[Card, ...]] = {
        seat: cards
        for seat, hand in zip(SEAT_ORDER, map(str.strip, texts), strict=False)
        if hand and (cards := read_cards(hand))
    }
    if len(hands) == 3:
        [missing] = [seat for seat in SEAT_ORDER if seat not in hands]
        rest = WHOLE_DECK
        for held in hands.values():
            rest &= ~card_set(held)
        deal, _ = deal_or_hands(hands | {missing: cards_in(rest)})
        if deal:
            return deal, ()
    return deal_or_hands(hands)


def read_slot(text: str) -> tuple[Contract | PassedOut, int | None]:
    """Read one result of an `rs`: the contract, and declarer's tricks if they are given."""
    tidied = tidy(text, "a result")
    if says_passed_out(tidied):
        return PASSED_OUT, None
    said = read_phrases(tidied)
    if said.tricks_taken is None:
        return contract_said(said, on_a_sheet=False), None
    result = result_said(said, on_a_sheet=False)
    return result.contract, result.tricks_taken


def read_header(text: str) -> Match:
    """Read a `vg`. Commas inside names shift its parts, so they are found by what they hold."""
    parts = one_line(text).split(",")
    at = next(
        (
            index
            for index in range(1, len(parts) - 2)
            if parts[index].strip().upper() in ("I", "P", "B")
            and _NUMBER.fullmatch(parts[index + 1].strip())
        ),
        2,
    )
    if at == 1:  # The segment is left out.
        parts.insert(1, "")
        at = 2
    if len(parts) == at + 8 and not parts[-1]:  # A comma too many at the end.
        parts.pop()
    parts += [""] * (at + 7 - len(parts))
    teams = parts[at + 3 :]
    split = next(
        (i for i in range(1, len(teams) - 2) if _CARRY_OVER.fullmatch(teams[i].strip())), 1
    )
    return Match(
        event=" ".join(parts[: at - 1]),
        stage=parts[at - 1],
        scoring=parts[at],
        first_board=board_number(parts[at + 1].strip()),
        home=" ".join(teams[:split]),
        home_carry_over=teams[split],
        visitors=" ".join(teams[split + 1 : -1]),
        visitors_carry_over=teams[-1],
    )
