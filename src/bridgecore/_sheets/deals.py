"""A deal as a sheet has it, and finding one among the words of a typed line."""

import re
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import lru_cache
from itertools import islice
from typing import Final, NamedTuple

import attrs

from bridgecore._basics.calls import BID_PATTERN, BOOK
from bridgecore._basics.words import any_of, number, pattern
from bridgecore._errors import BridgeError
from bridgecore._notation.results import (
    PASSED_OUT_WORDS,
    PLAYER_WORDS,
    TICKS,
    Said,
    read_phrases,
    seated,
)
from bridgecore._sheets.headers import Column
from bridgecore._sheets.leftovers import PLAYER, honours_in
from bridgecore._sheets.rows import Cell
from bridgecore._values.contracts import PASSED_OUT
from bridgecore._values.results import (
    ALL_HONOURS,
    TRICKS_IN_A_DEAL,
    Honours,
    Outcome,
    Result,
    result_said,
    says_passed_out,
)

REMEMBERED: Final = 32_768  # A long sheet says the same things again and again.
_LONGEST_RUN: Final = 24  # Words.
_LONGEST_DECLARER: Final = 5
_MOST_BIDS: Final = 5  # A row's number and a seat, as in "1 N", look like one.
_LEAST_POINTS: Final = 20

_BID: Final = pattern(rf"(?<![0-9]){BID_PATTERN}")
_WORD: Final = pattern(rf"[-+]?\w+(?:['.:][0-9A-Z]+(?<![0-9].[A-Z])\b)*|[=*♠♥♦♣{TICKS}]")
_PASS = any_of(word for word in PASSED_OUT_WORDS if len(word) > 2)
_PASSED_OUT: Final = pattern(
    rf"^(?:{_PASS})\b|(?<![\w'/.])(?:(?:{_PASS})"
    r"(?=$| ?[^\w ']| [0-9]| (?:AND |SO )?RE-?DEAL)|(?:AP|PO|P)\W*$)"
)
_ENDS_A_CLAUSE: Final = pattern(r"$| ?[^\w ']| [0-9]")
_HONOURS: Final = pattern("HON|ACES")
ONLY_MADE: Final = pattern(r"(?<!JUST )\bMA(?:DE|KING|KES)\b(?! ?[-+0-9]| (?!HON)[A-Z])")
_MAKING_FEW: Final = pattern(r"(?:MADE|MAKING) ([0-6]|ONE|TWO|THREE|FOUR|FIVE|SIX) ?TRICKS?")
_MADE_SEVEN: Final = pattern(r"\bMA(?:DE|KING|KES) (?:7|SEVEN)\b(?! TRICKS)")
_MADE_EIGHT: Final = pattern(r"\bMA(?:DE|KING|KES) (?:[89]|1[0-3])\b(?! TRICKS)")
_SEVEN: Final = Cell(Column(""), "7", "7")
_AFTER_A_DASH: Final = pattern(r"( - .*)? - ([1-7])\b(?! ?[A-Z])")
_FEW = "(?:[1-6]|ONE|TWO|THREE|FOUR|FIVE|SIX)"
_DASH_AND_A_WORD: Final = pattern(rf"- (?![0-9]){_FEW}$")
_CONTRACT = rf"(?P<contract>{BID_PATTERN}(?: ?(?:X+|(?:RE)?DOUBLED))?)"
# How people tell of a deal, each with how a result is written. The first are for any words.
_OTHER_WORDS: Final = [
    (pattern(rf"\b({_FEW}) (?:TRICKS? )?(?:SHORT|SHY|UNDER)\b"), r"\1 DOWN"),
    (pattern(rf"\b({_FEW}|AN) (?:EXTRA(?: TRICKS?)?|(?:TRICKS? )?TO SPARE)\b"), r"\1 OVERTRICK"),
    (pattern(r"\b(?:GOT|WON|WINNING)(?= \w+ TRICKS)"), "TOOK"),
    (pattern(r"\b(?:(?:PLAYED|WAS|WERE) IN|DECLARED)(?= \w)"), "IN"),
    (pattern(rf"\b(?:AND |BUT )?(?:WAS|WERE|GOT) (?=SET|DOWN|{_FEW} (?:DOWN|OFF))"), ""),
    (pattern(rf"\b(?:AND|BUT) (?=JUST)|[❌✗✘] ?(?=DOWN|OFF|-|{_FEW} (?:DOWN|OFF))"), ""),
    (
        pattern(
            rf" ?(?:\bMADE|\bMAKING|[{TICKS}])(?: IT)?(?:,| \(| -)? ?(?:WITH )?"
            rf"(?=(?:\+|PLUS ){_FEW}\b|(?:[7-9]|1[0-3]) TRICKS|\w+ OVER(?:TRICK|\b))"
        ),
        " MADE ",
    ),
]
_OTHER_ORDERS: Final = [
    (pattern(r"(?<=\b[1-7]) NO(?=,| MAD| DOWN| [-+=])"), "NT"),
    (pattern(rf"({PLAYER}.{{,20}}DOUBLED) BY {PLAYER}"), r"\1"),
    (
        pattern(rf"\b(?:WAS|WERE|GOT) (?P<how>(?:RE)?DOUBLED) IN {_CONTRACT}"),
        r"\g<contract> \g<how>",
    ),
    (
        pattern(
            rf"(?<=[A-Z] )(?:BID AND )?(?P<how>MADE|WENT(?: \w+){{2}}(?= IN))(?: IN)? {_CONTRACT}"
            r"(?=$|[,.]| [-+(]| WITH| EXACTLY)"
        ),
        r"\g<contract> \g<how>",
    ),
]


class Counting(Enum):
    """What a bare number under Result or Made counts. The first that fits is the best guess."""

    LEVEL = "the level made"
    TRICKS = "the tricks taken"
    MARGIN = "overtricks"


@attrs.frozen
class Deal:
    """A deal, as written. Its `outcomes` differ only if a `bare` number may count several things.

    `declarer` is the word for the seat or side. Unless it `counts_tricks` it only says that the
    contract was made. `doubts` has each one's column, and `unread` the cells that were not used.
    """

    outcomes: Mapping[Counting, Outcome]
    declarer: str = ""
    counts_tricks: bool = True
    bare: Cell | None = None
    doubts: tuple[tuple[Column | None, str], ...] = ()
    unread: tuple[Cell, ...] = ()

    def outcome(self, counting: Counting) -> Outcome:
        """Return the outcome as counted in one way or, if it cannot be, in the likeliest."""
        return self.outcomes.get(counting) or next(iter(self.outcomes.values()))


PASSED: Final = Deal(dict.fromkeys(Counting, PASSED_OUT))


def countings(deals: Iterable[Deal]) -> list[Counting]:
    """Return the ways of counting under which every one of a sheet's deals is legal."""
    bare = [deal for deal in deals if deal.bare]
    legal = [each for each in Counting if all(each in deal.outcomes for deal in bare)]
    if bare and not any(deal.bare and int(deal.bare.text) > BOOK for deal in bare):
        return [each for each in legal if each is not Counting.TRICKS]
    return legal


def with_honours(deal: Deal, note: str) -> tuple[Deal, str]:
    """Return a deal with any honours that stand alone in a note, and the rest of the note."""
    found, result = honours_in(note), deal.outcome(Counting.LEVEL)
    if not (found and isinstance(result, Result)) or result.honours:
        return deal, note
    if found.are_aces if result.contract.strain.trumps else found.points != ALL_HONOURS:
        return deal, note
    holder = PLAYER_WORDS[found.holder] if found.holder else result.contract.declarer
    outcomes = {
        counting: attrs.evolve(each, honours=Honours(holder.side, found.points))
        for counting, each in deal.outcomes.items()
        if isinstance(each, Result)
    }
    return attrs.evolve(deal, outcomes=outcomes), found.rest


def _reworded(text: str, rewordings: Iterable[tuple[re.Pattern[str], str]]) -> str:
    for phrase, plainer in rewordings:
        text = phrase.sub(plainer, text)
    return text


def read_words(tidied: str) -> Said:
    """Return what a text says. An unclear count is read as all the tricks, for now."""
    tidied = _reworded(tidied, _OTHER_WORDS)
    is_at_the_one_level = (bid := _BID.search(tidied)) and bid["level"] in ("1", "ONE")
    tidied = _MADE_SEVEN.sub("7 TRICKS", tidied) if is_at_the_one_level else tidied
    return read_phrases(_MAKING_FEW.sub(r"\1 TRICKS", tidied))


@lru_cache(maxsize=REMEMBERED)
def said_in(tidied: str) -> Said | None:
    """Return what a text says, if it has a bid and is all understood. Do not change the answer."""
    try:
        said = read_words(tidied)
    except BridgeError:
        return None
    return said if (said.tricks_taken or 0) < _LEAST_POINTS else None  # As in "made +420".


def starts_as_a_deal(tidied: str) -> bool:
    """Return whether a text is a pass-out, or starts with a contract."""
    return says_passed_out(tidied) or longest_run(tidied) is not None


def _is_whole(said: Said) -> bool:
    return said.declarer is not None and said.tricks_taken is not None


def longest_run(text: str, is_enough: Callable[[Said], bool] = bool) -> tuple[Said, int] | None:
    """Return what the longest run of a text's first words says, and where it ends.

    A run that is enough already does not take in the start of a note, as in `+1 double squeeze`.
    """
    if (whole := said_in(text)) and is_enough(whole):
        return whole, len(text)
    best: tuple[Said, int] | None = None
    for word in islice(_WORD.finditer(text), _LONGEST_RUN):
        said = said_in(text[: word.end()])
        if not (said and is_enough(said)):
            continue
        goes_on = not _ENDS_A_CLAUSE.match(text, word.end())
        if goes_on and _DASH_AND_A_WORD.search(text, 0, word.end()):  # "- one better" is not -1.
            continue
        if best and goes_on:
            if said.honours_holder and word[0] in PLAYER_WORDS:  # "100 honours we were lucky".
                return longest_run(_HONOURS.split(text)[0], is_enough)
            if said.doubling is not best[0].doubling:
                continue
        best = said, word.end()
    return best


def worded(result: Result, words: str, declarer: str, counts_tricks: bool) -> Deal:
    """Return the deal that some words gave, with whatever else they may have meant."""
    deal = Deal(dict.fromkeys(Counting, result), declarer, counts_tricks)
    if result.contract.level == 1 and _MADE_SEVEN.search(words):
        all_thirteen = {Counting.LEVEL: attrs.evolve(result, tricks_taken=TRICKS_IN_A_DEAL)}
        return attrs.evolve(deal, outcomes={**deal.outcomes, **all_thirteen}, bare=_SEVEN)
    if _MADE_EIGHT.search(words):  # Whoever writes that does not count by levels.
        return attrs.evolve(deal, outcomes={Counting.TRICKS: result}, bare=_SEVEN)
    doubt, down = None, result.undertricks
    dashed = _AFTER_A_DASH.search(words)
    if found := _MAKING_FEW.search(words):
        count = number(found[1])
        doubt = f"making {count} tricks may mean {count} in all, or {count + BOOK}"
    elif dashed and int(dashed[2]) == down >= (result.contract.level if dashed[1] else BOOK + 1):
        doubt = f"- {down} may be undertricks, or what was made"
    return attrs.evolve(deal, doubts=((None, doubt),)) if doubt else deal


class Typed(NamedTuple):
    """The `deal` on a line, and the words `before` and `after` it."""

    before: str
    deal: Deal
    after: str


@lru_cache(maxsize=REMEMBERED)
def typed_deal(text: str) -> Typed | None:
    """Return the first whole result or pass-out in tidied text. It raises if that cannot be."""
    text = _reworded(text, _OTHER_ORDERS)
    passed = _PASSED_OUT.search(text)
    for bid in islice(_BID.finditer(text, 0, passed.start() if passed else len(text)), _MOST_BIDS):
        starts = [word.start() for word in _WORD.finditer(text, 0, bid.start() + 1)]
        for start in starts[-_LONGEST_DECLARER - 1 :]:
            if run := longest_run(text[start:], _is_whole):
                said, words = run[0], text[start : start + run[1]]
                result = result_said(seated(said))
                is_counted = bool(result.overtricks) or not ONLY_MADE.search(words)
                deal = worded(result, words, said.declarer or "", is_counted)
                return Typed(text[:start], deal, text[start + run[1] :])
    return Typed(text[: passed.start()], PASSED, text[passed.end() :]) if passed else None
