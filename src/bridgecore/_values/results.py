"""How a deal turned out."""

from __future__ import annotations

from typing import Final, SupportsIndex, TypeAlias, final

import attrs

from bridgecore._basics.bases import HasData, Printable
from bridgecore._basics.checks import check_type, in_range, whole_number
from bridgecore._basics.seats import Side
from bridgecore._basics.suits import Strain
from bridgecore._basics.words import tidy, unreadable
from bridgecore._errors import BridgeError
from bridgecore._notation.results import (
    HONOURS_EXAMPLE,
    PASSED_OUT_WORDS,
    PLAYER_WORDS,
    PUNCTUATION,
    WE_AND_THEY,
    Said,
    UnclearError,
    example_for,
    read_honours,
    read_phrases,
    required,
    seated,
)
from bridgecore._values.contracts import PASSED_OUT, Contract, PassedOut, contract_said

TRICKS_IN_A_DEAL: Final = 13
FOUR_HONOURS: Final = 100
ALL_HONOURS: Final = 150


def _points(points: SupportsIndex) -> int:
    return whole_number("points", points)


def declarers_tricks(tricks_taken: SupportsIndex) -> int:
    """Return a number of tricks that declarer could take in a deal."""
    return in_range("declarer's tricks", tricks_taken, 0, TRICKS_IN_A_DEAL)


def check_honours(points: int, strain: Strain | None = None) -> None:
    """Refuse points that no honours are worth, or none in that strain."""
    if points not in (FOUR_HONOURS, ALL_HONOURS):
        raise BridgeError("honours are worth 100 or 150")
    if points == FOUR_HONOURS and strain is Strain.NOTRUMP:
        raise BridgeError("the only honours at no trumps are 150, for all four aces")


@final
@attrs.frozen
class Honours(Printable, HasData):
    """The `points`, 100 or 150, for honours held in one hand of a `side`."""

    side: Side
    points: int = attrs.field(converter=_points)

    def __attrs_post_init__(self) -> None:
        check_type("side", self.side, Side)
        check_honours(self.points)

    def __str__(self) -> str:
        return f"honours {self.side} {self.points}"

    @classmethod
    def parse(cls, text: str) -> Honours:
        """Read honours: `honours NS 100` or `EW 150`."""
        tidied = tidy(text, "honours")
        try:
            holder, points = read_honours(tidied)
            return cls(_holding_side(holder), points)
        except BridgeError as error:
            raise unreadable(text, "honours", "honours NS 100", error) from None


@final
@attrs.frozen
class Result(Printable, HasData):
    """A `contract`, the `tricks_taken` by declarer's side, and any `honours`."""

    contract: Contract
    tricks_taken: int = attrs.field(kw_only=True, converter=declarers_tricks)
    honours: Honours | None = attrs.field(default=None, kw_only=True)

    def __attrs_post_init__(self) -> None:
        check_type("contract", self.contract, Contract)
        check_type("honours", self.honours, Honours, type(None))
        if self.honours:
            check_honours(self.honours.points, self.contract.strain)

    @property
    def is_made(self) -> bool:
        """Whether declarer took the tricks needed."""
        return self.tricks_taken >= self.contract.bid.tricks_needed

    @property
    def overtricks(self) -> int:
        """Tricks taken beyond those needed, or 0."""
        return max(0, self.tricks_taken - self.contract.bid.tricks_needed)

    @property
    def undertricks(self) -> int:
        """Tricks by which declarer fell short, or 0."""
        return max(0, self.contract.bid.tricks_needed - self.tricks_taken)

    def __str__(self) -> str:
        text = f"{self.contract} {margin_text(self)}"
        return f"{text} {self.honours}" if self.honours else text

    @classmethod
    def parse(cls, text: str) -> Result:
        """Read a result: `4HX by S +1`, `3NT N made` or `4 spades by North, down 2`."""
        return _read(text, sides=False)


Outcome: TypeAlias = Result | PassedOut
"""How any deal ends."""


def margin_text(result: Result) -> str:
    """Return `=`, `+1` or `-2`."""
    margin = result.overtricks - result.undertricks
    return f"{margin:+}" if margin else "="


def _holding_side(holder: str | None) -> Side:
    if holder is None or holder in WE_AND_THEY:
        raise UnclearError("it does not say whose honours they are, NS or EW", HONOURS_EXAMPLE)
    return PLAYER_WORDS[holder].side


def result_said(said: Said) -> Result:
    """Return the result that a text gave."""
    contract = contract_said(said)
    tricks_taken = required(said.tricks_taken, "how many tricks were taken")
    if said.honours_points is None:
        return Result(contract, tricks_taken=tricks_taken)
    tricks_taken = declarers_tricks(tricks_taken)
    try:
        honours = Honours(_holding_side(said.honours_holder), said.honours_points)
        return Result(contract, tricks_taken=tricks_taken, honours=honours)
    except BridgeError as error:
        example = HONOURS_EXAMPLE if contract.strain.trumps else "3NT by N = honours NS 150"
        raise UnclearError(str(error), example) from None


def says_passed_out(tidied: str) -> bool:
    """Return whether the text is a way of saying that nobody bid."""
    return tidied.strip(PUNCTUATION) in PASSED_OUT_WORDS


def parse_outcome(text: str, *, sides: bool = False) -> Outcome:
    """Read a result, or `passed out`. It raises `ParseError` if the text is neither.

    With `sides`, a side may stand for declarer, as on a score sheet: `We` or `NS` is kept as
    North, and `They` or `EW` as East. Honours with no holder are then the declaring side's.

    >>> from bridgecore import parse_outcome
    >>> print(parse_outcome("They 4S = 100 honours", sides=True))
    4S by E = honours EW 100
    """
    check_type("sides", sides, bool)
    return PASSED_OUT if says_passed_out(tidy(text, "a result")) else _read(text, sides)


def _read(text: str, sides: bool) -> Result:
    tidied = tidy(text, "a result")
    try:
        said = read_phrases(tidied)
        return result_said(seated(said) if sides else said)
    except BridgeError as error:
        raise unreadable(text, "a result", example_for(error), error) from None
