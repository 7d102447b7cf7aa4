"""A ruling, as a tree of choices."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from typing import Final, final

import attrs

from bridgecore._basics.bases import HasData, Named, Printable
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import Seat, seat_name
from bridgecore._errors import BridgeError

_WIDTH: Final = 79


@final
class Choice(Named):
    """What a player may choose, or the director may find. It may gain members."""

    ACCEPT = "accept"
    REFUSE = "refuse"
    SAME_DENOMINATION = "same denomination"
    COMPARABLE = "comparable"
    NOT_COMPARABLE = "not comparable"
    DOUBLE_NOT_COMPARABLE = "double not comparable"
    OPPONENT_PASSES = "opponent passes"
    OPPONENT_ACTS = "opponent acts"
    UNINTENDED = "unintended"
    INTENDED = "intended"
    CALLED_OVER = "called over"
    NOT_CALLED_OVER = "not called over"
    SPREAD = "spread"
    REQUIRE_SUIT = "require suit"
    FORBID_SUIT = "forbid suit"
    LEAVE_CARD = "leave card"


@final
@attrs.frozen
class Option(Printable):
    """One `choice` in a ruling, with its `clause` of the Laws and a `text` to read out.

    The seats in `barred_once` must pass at their next turn, and those in `barred_throughout` for
    the rest of the auction. With `has_lead_restriction`, declarer has a say in what the offender's
    partner leads. With `is_penalty_card`, the card led is a major penalty card. `then` is the
    ruling that comes next, or `None`; where there is one, its options have the last word.
    """

    choice: Choice
    clause: str
    text: str
    barred_once: tuple[Seat, ...] = ()
    barred_throughout: tuple[Seat, ...] = ()
    has_lead_restriction: bool = False
    is_penalty_card: bool = False
    then: Ruling | None = None

    def __str__(self) -> str:
        return "\n".join(_option_lines(self, ""))


@final
@attrs.frozen
class Ruling(Printable, HasData):
    """What happened, as a `clause` of the Laws and a `text`, and the `options` that follow.

    `decided_by` is the seat that chooses, or `None` for the director. There are no options when
    the Laws leave no choice. `ruling[choice]` is that option; it raises `BridgeError` if there is
    none. A ruling prints as its whole tree.
    """

    clause: str
    text: str
    decided_by: Seat | None = None
    options: tuple[Option, ...] = ()

    def __getitem__(self, choice: Choice) -> Option:
        check_type("choice", choice, Choice)
        for option in self.options:
            if option.choice is choice:
                return option
        offered = ", ".join(option.choice.name for option in self.options) or "none"
        raise BridgeError(
            f"{choice.name} is not a choice under Law {self.clause}: it has {offered}"
        )

    def __str__(self) -> str:
        return "\n".join(_ruling_lines(self, f"Law {self.clause}: {self.text}", ""))


def _ruling_lines(ruling: Ruling, text: str, indent: str) -> Iterator[str]:
    yield from _wrapped(text, indent, indent)
    if ruling.options:
        seat = ruling.decided_by
        yield indent + (f"{seat_name(seat)} chooses:" if seat else "The director finds which:")
    for option in ruling.options:
        yield from _option_lines(option, indent)


def _option_lines(option: Option, indent: str) -> Iterator[str]:
    text = f"{option.choice.value.capitalize()} (Law {option.clause}). {option.text}"
    yield from _wrapped(text, f"{indent}- ", f"{indent}  ")
    if option.then:
        yield from _ruling_lines(option.then, option.then.text, f"{indent}  ")


def _wrapped(text: str, first: str, rest: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=first, subsequent_indent=rest)
