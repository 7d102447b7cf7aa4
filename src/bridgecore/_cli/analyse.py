"""`analyse`: the post-mortem of each board in a PBN or LIN file."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from typing import Final

from bridgecore._cli import flags
from bridgecore._cli.flags import Command
from bridgecore._cli.printing import (
    AGAINST_THE_LAWS,
    FINE,
    counted,
    ending_at_ctrl_c,
    say,
    say_html,
    say_json,
    show_progress,
    warn,
)
from bridgecore._cli.records import chosen_records, page_title
from bridgecore._display.diagram import diagram
from bridgecore._pages.hand_records import post_mortems_page
from bridgecore._scoring.comparisons import imps
from bridgecore.data import to_data
from bridgecore.records import Record, record_outcome
from bridgecore.solver._post_mortem import PostMortem, post_mortems


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the file to read (- for stdin)")
    parser.add_argument("--board", metavar="N", help="only this board (default: all of them)")
    flags.add_encoding(parser)
    flags.add_forms(parser, "json", "html")


def _run(options: Namespace) -> int:
    """Print each board's post-mortem: as text, as soon as it is ready."""
    records = chosen_records(options)
    is_text = not (options.json or options.html)
    boards: list[PostMortem] = []
    with ending_at_ctrl_c():
        for board in _with_progress(records):
            gap = "\n\n" if boards else ""
            boards.append(board)
            if is_text and not say(f"{gap}{diagram(board)}"):
                break
    if options.json:
        say_json({"boards": list(map(_board_json, boards))})
    elif options.html:
        say_html(post_mortems_page(page_title(options, records), boards))
    if troubled := sum(bool(board.problems) for board in boards):
        warn(f"there is a problem with {troubled:,} of {counted(len(boards), 'board')}")
    return AGAINST_THE_LAWS if troubled else FINE


def _with_progress(records: Sequence[Record]) -> Iterator[PostMortem]:
    boards = post_mortems(records)
    for done in range(len(records)):
        show_progress(f"analysed {done:,} of {counted(len(records), 'board')}")
        board = next(boards)
        show_progress("")
        yield board


def _board_json(board: PostMortem) -> dict[str, object]:
    record, gain, costly = board.record, board.against_par, board.costly_cards
    outcome = record_outcome(record)
    return {
        "board": record.board,
        "line": record.line,
        "makeable": record.makeable and to_data(record.makeable),
        "par": board.par and to_data(board.par),
        "outcome": outcome and to_data(outcome),
        "score_ns": board.score_ns,
        "against_par": None if gain is None else {"points": gain, "imps": imps(gain)},
        "costly_cards": None if costly is None else list(map(to_data, costly)),
        "problems": board.problems,
    }


COMMANDS: Final = {
    "analyse": Command(
        "find what makes, par, and the cards that cost a trick",
        "match.lin --board 7",
        _add_arguments,
        _run,
    )
}
