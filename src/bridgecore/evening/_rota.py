"""What a sheet says of the dealer and the vulnerability, on which a Chicago's score depends."""

from typing import Final, NamedTuple

from bridgecore._errors import ParseError
from bridgecore._scoring.chicago import Chicago
from bridgecore._values.notation import any_of, pattern
from bridgecore._values.seats import SEAT_WORDS, Seat, Vulnerability, seat_name

_SEAT = f"({any_of(SEAT_WORDS)})"
_NO_INITIAL = r"(?![NESW]\. ?[A-Z])"  # As in "Dealer: E. Jones".
_NAMES_THE_DEALER: Final = pattern(rf"\bDEALER(?: IS)?\W+{_NO_INITIAL}{_SEAT}\b|\b{_SEAT} DEALS\b")


class Rota(NamedTuple):
    """What a line says of the next deal."""

    number: int
    line: str
    dealer: Seat | None
    vulnerability: Vulnerability | None = None


def dealer_in_title(tidied: str) -> Seat | None:
    """Return the seat in a title such as `Dealer: East`."""
    found = _NAMES_THE_DEALER.search(tidied)
    return SEAT_WORDS[found[1] or found[2]] if found else None


def check_rota(chicago: Chicago, rota: Rota) -> None:
    """Refuse a dealer or a vulnerability that would give the next deal another score."""
    if rota.dealer and rota.dealer.side is not chicago.dealer.side:
        message = f"it is {seat_name(chicago.dealer)}'s deal, not {seat_name(rota.dealer)}'s"
        raise ParseError(message, rota.line, rota.number)
    if rota.vulnerability not in (None, chicago.vulnerability):
        message = (
            f"the vulnerability is {chicago.vulnerability}, not {rota.vulnerability}: check"
            " first_dealer (--dealer) and dealer_vulnerable (--non-dealer-vulnerable)"
        )
        raise ParseError(message, rota.line, rota.number)
