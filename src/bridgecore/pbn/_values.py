"""What the value of each tag means."""

import re
from typing import Final

from bridgecore._basics.calls import Bid, Doubling
from bridgecore._basics.seats import SEAT_WORDS, Seat, Side
from bridgecore._basics.suits import STRAIN_WORDS, Strain
from bridgecore._basics.words import tidy
from bridgecore._errors import BridgeError
from bridgecore._notation.hands import read_cards, split_hands
from bridgecore._notation.results import Said, read_phrases
from bridgecore._values.contracts import CONTRACTS, PASSED_OUT, PassedOut
from bridgecore._values.results import TRICKS_IN_A_DEAL, says_passed_out
from bridgecore.records._formats import read_tricks_taken
from bridgecore.records._hands import HOLDING, Dealt, dealt, plain_deal

_FIGURE: Final = "([-+]?) ?([0-9]{1,6})"
_SIDES_FIGURE: Final = f"([NESW][-/]?[NESW]) ?{_FIGURE}"
_BARE: Final = re.compile(_FIGURE)
_BY_SIDE: Final = re.compile(f"{_SIDES_FIGURE}(?: {_SIDES_FIGURE})?")
_PLAIN_DEAL: Final = re.compile("([NESW]):" + " ".join([r"\.".join([HOLDING] * 4)] * 4))
_CONTRACTS: Final = {f"{bid}{doubling}": (bid, doubling) for bid, doubling in CONTRACTS}


def read_deal(text: str) -> Dealt:
    """Read a Deal tag, in which `-` is an unknown hand."""
    if found := _PLAIN_DEAL.fullmatch(text):
        first, *holdings = found.groups()
        if deal := plain_deal(SEAT_WORDS[first], holdings):
            return Dealt(deal)
    hands = split_hands(tidy(text, "a deal"))
    return dealt({seat: read_cards(hand) for seat, hand in hands.items() if hand != "-"})


def read_declarer(text: str) -> Seat:
    """Read a Declarer tag, as if it had no caret."""
    return Seat.parse(text.removeprefix("^"))


def read_contract(text: str) -> tuple[Bid, Doubling] | PassedOut | Strain:
    """Read a Contract tag. A strain alone goes with an ending."""
    if text in _CONTRACTS:
        return _CONTRACTS[text]
    tidied = tidy(text, "a contract")
    if says_passed_out(tidied):
        return PASSED_OUT
    if tidied in STRAIN_WORDS:
        return STRAIN_WORDS[tidied]
    said = read_phrases(tidied)
    if said.bid is None or said != Said(said.bid, said.doubling):
        raise BridgeError("more than a contract")
    return said.bid, said.doubling or Doubling.UNDOUBLED


def read_result(text: str, declarers: Side | None) -> int | None:
    """Read a Result tag as declarer's tricks, or `None` if that needs an unknown declarer."""
    if text.isdigit():
        return read_tricks_taken(text)
    if "+" in text:
        raise BridgeError("overtricks, perhaps")
    figures = _figures(text.removeprefix("^"))
    tricks = {side: read_tricks_taken(str(figure)) for side, figure in figures.items()}
    if sum(tricks.values()) > TRICKS_IN_A_DEAL:
        raise BridgeError("too many tricks")
    if None in tricks or declarers is None:
        return tricks.get(None)
    if declarers in tricks:
        return tricks[declarers]
    return TRICKS_IN_A_DEAL - tricks[declarers.opponents]


def read_score(text: str, declarers: Side | None) -> int | None:
    """Read a Score tag as North-South's.

    It is `None` if that needs an unknown declarer, or if each side has a score of its own.
    """
    scores = {
        figure if (side or declarers) is Side.NS else -figure if side or declarers else None
        for side, figure in _figures(text).items()
        if figure
    }
    if len(scores) > 1:
        return None
    return scores.pop() if scores else 0


def _figures(text: str) -> dict[Side | None, int]:
    """Return each side's figure, or a bare one under `None`."""
    tidied = tidy(text, "a figure")
    if found := _BARE.fullmatch(tidied):
        return {None: int(found[1] + found[2])}
    if not (found := _BY_SIDE.fullmatch(tidied)):
        raise BridgeError("not a figure")
    if found[4] and Side.parse(found[1]) is Side.parse(found[4]):
        raise BridgeError("two figures for one side")
    return {Side.parse(found[at]): int(found[at + 1] + found[at + 2]) for at in (1, 4) if found[at]}
