"""The commands, and their flags."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from typing import TypeVar

from bridgecore._errors import ParseError
from bridgecore._scoring.chicago import ChicagoStyle
from bridgecore._values.seats import Seat, Vulnerability

_T = TypeVar("_T")


def _reading(parse: Callable[[str], _T]) -> Callable[[str], _T]:
    def read(text: str) -> _T:
        try:
            return parse(text)
        except ParseError as error:
            raise ArgumentTypeError(str(error)) from None

    return read


def build_parser() -> ArgumentParser:
    """Return the parser for the whole command line."""
    parser = ArgumentParser(
        prog="bridgecore",
        description="The rules and scoring of contract bridge.",
        epilog="example:\n  bridgecore auction 1H P 2H AP\n\n"
        "exit status: 0 fine, 1 against the Laws, 2 unreadable input or wrong usage",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, purpose: str, example: str) -> ArgumentParser:
        return commands.add_parser(
            name,
            help=purpose,
            description=f"{purpose[0].upper()}{purpose[1:]}.",
            epilog=f"example:\n  bridgecore {name} {example}",
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,  # A shortened flag would stop working when another was added.
        )

    auction = command("auction", "check an auction", "pass 1H X 3H 3S P P P --dealer N")
    rubber = command("rubber", "score a sheet of rubbers", "evening.txt")
    chicago = command("chicago", "score a sheet of Chicagos", "evening.csv --style duplicate")
    score = command("score", "score one deal", "4SX by N -2 --vulnerable NS")
    check = command("check", "audit PBN and LIN files and folders", "final.pbn vugraph/")
    convert = command("convert", "convert between PBN and LIN", "match.lin match.pbn")

    auction.add_argument("calls", nargs="*", metavar="CALLS", help="the calls, in order")
    auction.add_argument(
        "--uncontested", action="store_true", help="only the dealer's side's calls are given"
    )
    score.add_argument("result", nargs="+", metavar="RESULT", help="such as 3NT by S +1")
    score.add_argument(
        "--vulnerable",
        type=_reading(Vulnerability.parse),
        default=Vulnerability.NONE,
        metavar="WHO",
        help="None (the default), NS, EW or Both",
    )
    chicago.add_argument(
        "--style",
        type=str.lower,
        choices=[str(style) for style in ChicagoStyle],
        default=str(ChicagoStyle.CLASSIC),
        help="how the deals are scored (default: classic)",
    )
    chicago.add_argument(
        "--non-dealer-vulnerable",
        action="store_true",
        help="the dealer's opponents are vulnerable on the second and third deals",
    )
    check.add_argument("paths", nargs="+", metavar="PATH", help="a file, or a folder to search")
    convert.add_argument("file", metavar="IN", help="the file to read")
    convert.add_argument("out", metavar="OUT", help="the file to write, ending in .pbn or .lin")

    for each in (rubber, chicago):
        each.add_argument(
            "file", nargs="?", default="-", metavar="FILE", help="the sheet (default: - for stdin)"
        )
    for each in (auction, rubber, chicago):
        each.add_argument(
            "--dealer",
            type=_reading(Seat.parse),
            default=Seat.NORTH,
            metavar="SEAT",
            help="who deals first (default: N)",
        )
    for each in (rubber, chicago, score):
        each.add_argument(
            "--flat-penalties", action="store_true", help="four down doubled is 700, not 800"
        )
        each.add_argument("--no-honours", action="store_true", help="leave honours unscored")
    for each in (rubber, chicago, check, convert):
        each.add_argument("--encoding", metavar="E", help="of the input (default: detected)")
    for each in (auction, rubber, chicago, score, check):
        each.add_argument("--json", action="store_true", help="print JSON, for a program")
    return parser


def read_options(arguments: Sequence[str] | None) -> Namespace:
    """Return the options, with any words that follow a flag or look like one (`-1X`) put back."""
    parser = build_parser()
    options, rest = parser.parse_known_args(arguments)
    words = [getattr(options, name) for name in ("calls", "result", "paths") if name in options]
    if rest and (
        not words or any(word[:1] == "-" and word.lstrip("-")[:1].isalpha() for word in rest)
    ):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    for listed in words:
        listed.extend(rest)
    return options
