"""Declaring a command, and the flags that several of them share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Final, Literal, NamedTuple, TypeVar

from bridgecore._basics.seats import Seat
from bridgecore._basics.words import quoted
from bridgecore._errors import ParseError
from bridgecore._scoring.scale import ScoringRules

_T = TypeVar("_T")

_FORMS: Final = {
    "json": "print JSON, for a program",
    "html": "print a whole page, for a browser or a printer",
    "csv": "print CSV, for a spreadsheet",
}


class Command(NamedTuple):
    """What `--help` says of a command, how it adds its arguments, and how it runs to a status."""

    purpose: str
    example: str
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], int]


def reading(parse: Callable[[str], _T]) -> Callable[[str], _T]:
    """Return a flag's `type`, which gives the reader's own message for text that it refuses."""

    def read(text: str) -> _T:
        try:
            return parse(text)
        except ParseError as error:
            raise ArgumentTypeError(str(error)) from None

    return read


def board_number(text: str) -> int:
    """Read a flag's board."""
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise ArgumentTypeError(f"a board's number is 1 or more, not {quoted(text)}")
    return int(text)


def add_dealer(parser: ArgumentParser) -> None:
    """Add `--dealer`."""
    parser.add_argument(
        "--dealer",
        type=reading(Seat.parse),
        default=Seat.NORTH,
        metavar="SEAT",
        help="who deals first (default: N)",
    )


def add_house_rules(parser: ArgumentParser) -> None:
    """Add the flags that `house_rules` reads."""
    parser.add_argument(
        "--flat-penalties", action="store_true", help="four down doubled is 700, not 800"
    )
    parser.add_argument("--no-honours", action="store_true", help="leave honours unscored")
    for flag, what in (
        ("--redoubled-insult", "making a redoubled contract"),
        ("--unfinished-part-score", "the only part-score in an unfinished rubber"),
    ):
        parser.add_argument(
            flag, type=int, default=100, metavar="N", help=f"the bonus for {what} (default: 100)"
        )


def house_rules(options: Namespace) -> ScoringRules:
    """Return the rules that the flags ask for."""
    return ScoringRules(
        honours=not options.no_honours,
        flat_penalties=options.flat_penalties,
        redoubled_insult=options.redoubled_insult,
        unfinished_part_score=options.unfinished_part_score,
    )


def add_encoding(parser: ArgumentParser) -> None:
    """Add `--encoding`."""
    parser.add_argument("--encoding", metavar="E", help="of the input (default: detected)")


def add_json(parser: ArgumentParser) -> None:
    """Add `--json`."""
    add_forms(parser, "json")


def add_forms(parser: ArgumentParser, *forms: Literal["json", "html", "csv"]) -> None:
    """Add a flag for each form of output, of which one may be chosen, and a page's `--title`."""
    choice = parser.add_mutually_exclusive_group()
    for form in forms:
        choice.add_argument(f"--{form}", action="store_true", help=_FORMS[form])
    if "html" in forms:
        parser.add_argument("--title", metavar="TEXT", help="the heading of the page")


def add_force(parser: ArgumentParser) -> None:
    """Add `--force`."""
    parser.add_argument("--force", action="store_true", help="replace OUT, if it exists")
