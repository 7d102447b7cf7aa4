"""How contracts and results are written: a bid, and phrases around it in any order.

This finds what a text says. Whether that is enough for a contract or a result is for them to say.
"""

import re
from collections.abc import Collection
from typing import Final, TypeVar

import attrs

from bridgecore._basics.calls import BID_PATTERN, BIDS, BOOK, DOUBLING_WORDS, Bid, Doubling, bid_in
from bridgecore._basics.seats import SEAT_WORDS, SIDE_WORDS, Seat, Side
from bridgecore._basics.words import NUMBER_WORDS, any_of, number, pattern, quoted
from bridgecore._errors import BridgeError

_T = TypeVar("_T")

WE_AND_THEY: Final = {"WE": Side.NS, "US": Side.NS, "THEY": Side.EW, "THEM": Side.EW}
ANY_SIDE_WORDS: Final = SIDE_WORDS | WE_AND_THEY
# Whoever may be named as declaring or as holding honours. A side stands as its first seat.
PLAYER_WORDS: Final = SEAT_WORDS | {word: side.seats[0] for word, side in ANY_SIDE_WORDS.items()}
PASSED_OUT_WORDS: Final = frozenset(
    {"PASSED OUT", "PASSED-OUT", "PASS OUT", "PASS-OUT", "PASSOUT", "PASSED IN", "THROWN IN"}
    | {
        "THROW IN",
        "NO BID",
        "NO BIDS",
        "ALL PASS",
        "ALL PASSED",
        "AP",
        "PASSED",
        "PASS",
        "PAS",
        "P",
        "PO",
        "P/O",
    }
)

_ABANDONED_WORDS: Final = frozenset(
    {"ABANDONED", "ABANDON", "RUBBER ABANDONED", "UNFINISHED", "UNFINISHED RUBBER"}
)
WE_IS_UNCLEAR: Final = "the sheet has both NS and We, so WE may mean West-East"

TICKS: Final = "✓✔√☑✅"
RESULT_EXAMPLE: Final = "4S by N +1"
HONOURS_EXAMPLE: Final = "4H by N = honours NS 100"

PUNCTUATION: Final = " ,:.()[]\"'"
_GAP = f"[{re.escape(PUNCTUATION)}]*"
_AND = "(?:(?:AND|BUT) (?=MA|WENT|TOOK))?"
_COUNT = f"(?P<count>[0-9]+(?![0-9])|{any_of(NUMBER_WORDS)})"
_TWO_WORDS = any_of(word for word in PLAYER_WORDS if " " in word)  # "N SIX" does not name "N S".
_ONE_WORD = any_of(word for word in PLAYER_WORDS if " " not in word)
_PLAYER = f"(?P<player>(?:{_TWO_WORDS})(?![A-WYZ])|{_ONE_WORD})"

_BID: Final = pattern(_GAP + BID_PATTERN)
_DECLARER: Final = pattern(f"{_GAP}(?:BY{_GAP})?{_PLAYER}")
_DASH: Final = pattern(r" ?- ")  # It only separates phrases where it cannot be a minus.
_DECLARER_FIRST: Final = pattern(
    f"{_GAP}(?:BY{_GAP})?{_PLAYER}(?: - | BIDS? | IN | PLAY(?:S|ED) )?"
)
_SUIT_FIRST: Final = pattern(f"{_GAP}S([1-7]) ?N(?![TO])")
_DOUBLING: Final = pattern(f"{_GAP}({any_of(DOUBLING_WORDS)})")
# These mean doubled only before the tricks, and the D of a name such as Ed does not.
_DOUBLING_MARK: Final = pattern(r" ?(\*\*?)|(?:(?<=[0-9][CDHS])|(?<=NT)| )D(?![A-Z0-9])")
_NAMES_HONOURS: Final = pattern(r"HON|ACES")
_HONOURS_WORD: Final = pattern(
    rf"{_GAP}(?:(?:WITH|AND|INCL|PLUS|HELD|TO|FOR|BY|IN|(?:(?:FOUR|4) )?ACES|HONS?)\b|\+|HONOU?RS?)"
)
_HONOURS_POINTS: Final = pattern(f"{_GAP}([0-9]+)")
_SURELY_A_TOTAL: Final = 8  # No level, and no number of overtricks, is as high.
_RARELY_A_TOTAL: Final = 3
# Each phrase after what its number, `#`, means. The first that fits is taken.
_TRICKS: Final = [
    (meaning, pattern(_GAP + _AND + phrase.replace("#", _COUNT)))
    for meaning, phrase in (
        ("up", r"(?:MADE |MAKING )?(?:\+|PLUS|UP|OVER) ?#(?: (?:OVER)?TRICKS?)?"),
        ("down", r"- ?#(?! ?(?:OVER|UP|UNDER|DOWN|OFF|LIGHT))(?: TRICKS?)?"),
        ("down", r"(?:WENT )?(?:MINUS|DOWN|OFF|SET)(?: BY)? ?#(?: TRICKS?)?"),
        ("up", r"(?:MADE |MAKING )?(?:WITH )?# ?(?:OVERTRICKS?|OVER|UP)"),
        ("one up", r"(?:MADE |MAKING )?(?:WITH )?AN OVERTRICK"),
        ("down", r"(?:WENT )?# ?(?:UNDERTRICKS?|(?:TRICKS? )?(?:DOWN|OFF|LIGHT))"),
        ("made tricks", r"(?:MADE|MAKING) # ?TRICKS?"),
        ("tricks", r"(?:TAKING |TOOK |TAKES )?# ?TRICKS?"),
        ("made", r"(?:MADE|MAKING|MAKES) ?#"),
        ("bare", r"(?!1[05]0 ?HON)#"),
        ("exactly", rf"(?:[={TICKS}]|(?:JUST )?(?:MADE|MAKING|MAKES)(?: EXACTLY| IT)?)"),
    )
]


class UnclearError(BridgeError):
    """Why a text is refused, with an `example` of how to say that part of it."""

    def __init__(self, cause: str, example: str) -> None:
        super().__init__(cause)
        self.example = example


def example_for(error: BridgeError, otherwise: str = RESULT_EXAMPLE) -> str:
    """Return a result to show with an error, which has the part that was wrong."""
    return error.example if isinstance(error, UnclearError) else otherwise


@attrs.define
class Said:
    """What one or more pieces of text have said about a deal, with `None` for the rest."""

    bid: Bid | None = None
    doubling: Doubling | None = None
    declarer: str | None = None  # One of `PLAYER_WORDS`, as is `honours_holder`.
    tricks_taken: int | None = None
    honours_holder: str | None = None
    honours_points: int | None = None


def read_phrases(tidied: str) -> Said:
    """Return what the text says. It raises unless every word of it is understood."""
    said = Said()
    tidied = tidied.rstrip(PUNCTUATION)
    if found := _SUIT_FIRST.match(tidied):
        raise BridgeError(f"it could mean {found[1]}S by N or {found[1]}NT by S: write which")
    at = 0
    if not _BID.match(tidied) and (found := _DECLARER_FIRST.match(tidied)):
        said.declarer, at = found["player"], found.end()
    if not (found := _BID.match(tidied, at)):
        raise BridgeError("it does not start with a bid")
    said.bid, at = bid_in(found), found.end()

    while at < len(tidied):
        if not said.doubling and (found := _DOUBLING.match(tidied, at)):
            if found[1] == "R" and said.tricks_taken is not None:
                raise UnclearError("R after the tricks may mean rubber", "4SXX by N =")
            said.doubling, at = DOUBLING_WORDS[found[1]], found.end()
        elif said.tricks_taken is None and (tricks := read_tricks(tidied, said.bid, at)):
            said.tricks_taken, at = tricks
        elif not said.declarer and (found := _DECLARER.match(tidied, at)):
            said.declarer, at = found["player"], found.end()
        elif (
            said.doubling is None
            and said.tricks_taken is None
            and (found := _DOUBLING_MARK.match(tidied, at))
        ):
            said.doubling = Doubling.REDOUBLED if found[1] == "**" else Doubling.DOUBLED
            at = found.end()
        elif found := _DASH.match(tidied, at):
            at = found.end()
        elif names_honours(tidied[at:]):
            said.honours_holder, said.honours_points = read_honours(tidied[at:])
            break
        else:
            raise _not_understood(tidied[at:])
    return said


def says_abandoned(tidied: str) -> bool:
    """Return whether the text says that play stopped here."""
    return tidied.strip(PUNCTUATION) in _ABANDONED_WORDS


def is_we_unclear(players: Collection[str | None]) -> bool:
    """Return whether a sheet that names these players may mean West-East by `WE`."""
    return "WE" in players and any(SIDE_WORDS.get(word or "") is Side.NS for word in players)


def names_honours(tidied: str) -> bool:
    """Return whether the text has a word for honours."""
    return bool(_NAMES_HONOURS.search(tidied))


def _not_understood(rest: str) -> BridgeError:
    hint = ", and a dash is only ever a minus" if rest.lstrip().startswith("-") else ""
    return BridgeError(f"{quoted(rest.lstrip(PUNCTUATION))} is not understood there{hint}")


def read_tricks(tidied: str, bid: Bid, at: int = 0) -> tuple[int, int] | None:
    """Return declarer's tricks and where the phrase ends, if such a phrase comes next."""
    for meaning, phrase in _TRICKS:
        if found := phrase.match(tidied, at):
            if meaning in ("exactly", "one up"):
                return bid.tricks_needed + (meaning == "one up"), found.end()
            count = number(found["count"])
            if "- " in found[0] and _looks_like_a_total(count, found[0]):
                cause = f"write -{count} for undertricks, or {count} tricks with no dash"
                raise UnclearError(cause, "4S by N 10 tricks")
            return _tricks_meant(meaning, count, bid), found.end()
    return None


def _looks_like_a_total(count: int, phrase: str) -> bool:
    return count >= _SURELY_A_TOTAL or ("TRICK" in phrase and count > _RARELY_A_TOTAL)


def _tricks_meant(meaning: str, count: int, bid: Bid) -> int:
    """Return declarer's tricks: ten for 4S `made 4`, `made 10`, `made 10 tricks` or a bare `10`."""
    if meaning == "up":
        return bid.tricks_needed + count
    if meaning == "down":
        if count > bid.tricks_needed:
            cause = f"{bid} can be at most {bid.tricks_needed} down, not {count}"
            raise UnclearError(cause, "4S by N -2")
        return bid.tricks_needed - count
    if meaning == "made" and count >= _SURELY_A_TOTAL:
        if count < bid.tricks_needed:
            raise UnclearError(f"{count} tricks do not make {bid}", f"{bid} by N {count} tricks")
        return count
    if meaning == "made tricks" and count <= max(BOOK, bid.level):
        cause = f"making {count} tricks may mean {count} in all, or {BOOK + count}: write which"
        raise UnclearError(cause, f"{bid} by N {BOOK + count} tricks")
    if meaning in ("tricks", "made tricks") or count >= _SURELY_A_TOTAL:
        return count
    highest_level = 6 if bid.level == 1 else 7  # 1NT made 7 may be just made.
    if meaning == "made" and bid.level <= count <= highest_level:
        return BOOK + count
    is_possible = {
        f"{count} trick{'s' * (count != 1)}": True,
        f"+{count}": bid.level + count <= BIDS[-1].level,
        f"{BOOK + count} tricks": count >= bid.level,
        f"-{count}": count > 0,
    }
    readings = filter(is_possible.get, is_possible)
    raise BridgeError(f"{count} could mean {' or '.join(readings)}: write which")


def read_honours(tidied: str) -> tuple[str | None, int]:
    """Return who holds the honours, if that is said, and their points."""
    tidied = tidied.rstrip(PUNCTUATION)
    holder = points = None
    at = 0
    while at < len(tidied):
        if not (found := _HONOURS_WORD.match(tidied, at)):
            if not holder and (found := _DECLARER.match(tidied, at)):
                holder = found["player"]
            elif points is None and (found := _HONOURS_POINTS.match(tidied, at)):
                points = int(found[1])
            else:
                raise UnclearError(str(_not_understood(tidied[at:])), HONOURS_EXAMPLE)
        at = found.end()
    if points is None:
        raise UnclearError("honours need their points, 100 or 150", HONOURS_EXAMPLE)
    return holder, points


def required(value: _T | None, missing: str) -> _T:
    """Return a part that the text had to give."""
    if value is None:
        raise BridgeError(f"it does not say {missing}")
    return value


def declaring_seat(said: Said) -> Seat:
    """Return the declarer, who must be a seat."""
    declarer = required(said.declarer, "who declared")
    if declarer not in SEAT_WORDS:
        raise BridgeError(f"declarer is a seat, and {declarer} is a side")
    return SEAT_WORDS[declarer]


def seated(said: Said) -> Said:
    """Return the same with a seat for each side named. Honours with no holder are declarer's."""
    declarer = PLAYER_WORDS[required(said.declarer, "who declared")]
    holder = PLAYER_WORDS[said.honours_holder] if said.honours_holder else declarer
    return Said(
        said.bid, said.doubling, str(declarer), said.tricks_taken, str(holder), said.honours_points
    )
