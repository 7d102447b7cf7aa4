"""How the hands of a deal or a layout are written."""

from collections.abc import Sequence
from typing import Final

from bridgecore._errors import BridgeError
from bridgecore._values.notation import any_of, pattern
from bridgecore._values.seats import CLOCKWISE_FROM, SEAT_WORDS, SEATS, Seat

_SEAT_LABEL: Final = pattern(rf"\b({any_of(SEAT_WORDS)}) ?:")


def split_hands(tidied: str) -> dict[Seat, str]:
    """Return the text of each seat's hand."""
    first, _, rest = tidied.partition(":")
    seats: Sequence[Seat]
    if ":" in rest:
        before, *labelled = _SEAT_LABEL.split(tidied)
        seats = [] if before else [SEAT_WORDS[label] for label in labelled[::2]]
        hands = [hand.strip(" ,;") for hand in labelled[1::2]]
    else:
        seats = CLOCKWISE_FROM[SEAT_WORDS[first.strip()]] if first.strip() in SEAT_WORDS else ()
        hands = rest.split()
    if not len(set(seats)) == len(hands) == len(SEATS):
        raise BridgeError("it needs a seat and four hands")
    return dict(zip(seats, hands, strict=True))
