"""A deal as a sheet has it, and finding one among the words of a typed line."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import lru_cache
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
    Honours,
    Outcome,
    Result,
    result_said,
    says_passed_out,
)

REMEMBERED: Final = 32_768  # A long sheet says the same things again and again.
_LONGEST_RUN: Final = 24  # Words.
_LONGEST_DECLARER: Final = 5

_BID: Final = pattern(rf"(?<![0-9]){BID_PATTERN}")
_WORD: Final = pattern(rf"[-+]?\w+(?:['.:][0-9A-Z]+(?<![0-9].[A-Z])\b)*|[=*♠♥♦♣{TICKS}]")
_PASSED_OUT: Final = pattern(rf"(?<![\w'/.])(?:{any_of(PASSED_OUT_WORDS)})(?![\w'/])")
_ENDS_A_CLAUSE: Final = pattern(r"$| ?[^\w ']| [0-9]")
ONLY_MADE: Final = pattern(r"(?<!JUST )\bMA(?:DE|KING|KES)\b(?! ?[-+0-9]| (?!HON)[A-Z])")
_MAKING_FEW: Final = pattern(r"(?:MADE|MAKING) ([0-6]|ONE|TWO|THREE|FOUR|FIVE|SIX) ?TRICKS?")
_CONTRACT = rf"{BID_PATTERN}(?: ?(?:X+|(?:RE)?DOUBLED))?"
# Ways of telling a deal that only a sheet has, each with how a result is written.
_REWORDINGS: Final = [
    (pattern(r"\b(MADE|MAKING)(?:, | \(| - | WITH )(?=\+[1-6]|(?:[7-9]|1[0-3]) TRICKS)"), r"\1 "),
    (pattern(rf"({PLAYER}.{{0,20}} (?:RE)?DOUBLED) BY {PLAYER}"), r"\1"),
    (
        pattern(
            rf"(?<=[A-Z] )(?P<how>MADE|WENT(?: \w+){{2}}(?= IN))(?: IN)? (?P<what>{_CONTRACT})"
            r"(?=$|[,.]| [-+(]| WITH| PLUS| EXACTLY)"
        ),
        r"\g<what> \g<how>",
    ),
]
_AFTER_A_DASH: Final = pattern(r"( - .*)? - ([1-7])\b(?! ?[A-Z])")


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
    found = honours_in(note)
    if not found:
        return deal, note
    outcomes = {}
    for counting, outcome in deal.outcomes.items():
        if not isinstance(outcome, Result) or outcome.honours:
            return deal, note
        holder = PLAYER_WORDS[found.holder] if found.holder else outcome.contract.declarer
        if not found.suit(outcome.contract.strain):
            return deal, note
        outcomes[counting] = attrs.evolve(outcome, honours=Honours(holder.side, found.points))
    return attrs.evolve(deal, outcomes=outcomes), found.rest


@lru_cache(maxsize=REMEMBERED)
def said_in(tidied: str) -> Said | None:
    """Return what a text says, if it has a bid and is all understood. Do not change the answer."""
    try:
        return read_words(tidied)
    except BridgeError:
        return None


def read_words(tidied: str) -> Said:
    """Return what a text says. On a sheet, `making 3 tricks` is a doubt and no refusal."""
    return read_phrases(_MAKING_FEW.sub(r"\1 TRICKS", tidied))


def starts_as_a_deal(tidied: str) -> bool:
    """Return whether a text is a pass-out, or starts with a contract."""
    return says_passed_out(tidied) or longest_run(tidied, 0) is not None


def _is_whole(said: Said) -> bool:
    return said.declarer is not None and said.tricks_taken is not None


def longest_run(
    tidied: str, start: int, is_enough: Callable[[Said], bool] = bool
) -> tuple[Said, int] | None:
    """Return what the longest run of words from `start` says, and where it ends.

    A run that is enough already does not take in the start of a note, as in `+1 double squeeze`.
    """
    if (whole := said_in(tidied[start:])) and is_enough(whole):
        return whole, len(tidied)
    best: tuple[Said, int] | None = None
    for _, word in zip(range(_LONGEST_RUN), _WORD.finditer(tidied, start), strict=False):
        said = said_in(tidied[start : word.end()])
        if not (said and is_enough(said)):
            continue
        if best and not _ENDS_A_CLAUSE.match(tidied, word.end()):
            if said.honours_holder and word[0] in PLAYER_WORDS:
                return longest_run(tidied[: _honours_start(tidied, start)], start, is_enough)
            if said.doubling is not best[0].doubling:
                continue
        best = said, word.end()
    return best


def _honours_start(tidied: str, start: int) -> int:
    return min(at for word in ("HON", "ACES") if (at := tidied.find(word, start)) >= 0)


def doubts_of_words(tidied: str, result: Result) -> list[str]:
    """Say how the words that gave a result may have meant another."""
    doubts = []
    if found := _MAKING_FEW.search(tidied):
        count = number(found[1])
        doubts.append(f"making {count} tricks may mean {count} in all, or {count + BOOK}")
    found, down = _AFTER_A_DASH.search(tidied), result.undertricks
    if found and int(found[2]) == down >= (result.contract.level if found[1] else BOOK + 1):
        doubts.append(f"- {down} may be undertricks, or what was made")
    return doubts


class Typed(NamedTuple):
    """The `deal` on a line, and the words `before` and `after` it."""

    before: str
    deal: Deal
    after: str


@lru_cache(maxsize=REMEMBERED)
def typed_deal(tidied: str) -> Typed | None:
    """Return the first whole result or pass-out in a text. It raises if that cannot have been."""
    for phrase, plainer in _REWORDINGS:
        tidied = phrase.sub(plainer, tidied)
    passed = _PASSED_OUT.search(tidied)
    for _, bid in zip(range(_LONGEST_DECLARER), _BID.finditer(tidied), strict=False):
        if passed and passed.start() < bid.start() and " " in passed[0]:
            break
        starts = [word.start() for word in _WORD.finditer(tidied, 0, bid.end())]
        for start in [at for at in starts if at <= bid.start()][-_LONGEST_DECLARER - 1 :]:
            if run := longest_run(tidied, start, _is_whole):
                said, end = run
                words, result = tidied[start:end], result_said(seated(said))
                deal = Deal(
                    dict.fromkeys(Counting, result),
                    said.declarer or "",
                    counts_tricks=bool(result.overtricks) or not ONLY_MADE.search(words),
                    doubts=tuple((None, each) for each in doubts_of_words(words, result)),
                )
                return Typed(tidied[:start], deal, tidied[end:])
    if passed and (" " in passed[0] or _ENDS_A_CLAUSE.match(tidied, passed.end())):
        return Typed(tidied[: passed.start()], PASSED, tidied[passed.end() :])
    return None
