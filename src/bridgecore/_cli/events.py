"""`pairs` and `teams`: scoring a duplicate event."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import partial
from typing import Final

import attrs

from bridgecore._basics.seats import Side
from bridgecore._basics.words import VALUE_LIMIT
from bridgecore._cli import flags
from bridgecore._cli.files import read_input_bytes
from bridgecore._cli.flags import Command
from bridgecore._cli.printing import say, say_csv, say_html, say_json
from bridgecore._cli.remarks import add_strictness, remarks_json, warn_of_refusals, warn_of_remarks
from bridgecore._display.diagram import diagram
from bridgecore._errors import BridgeError
from bridgecore._pages.events import matches_page, score_card_page, session_page, travellers_page
from bridgecore._sheets.report import Report
from bridgecore.events import (
    Artificial,
    Datum,
    Method,
    Ranking,
    ScoreCard,
    Split,
    TeamsMatch,
    Traveller,
    Weighted,
    rank_pairs,
    score_cards,
    score_match,
    travellers,
)
from bridgecore.events._drawing import cut_to_fit, to_two_places
from bridgecore.events._readers.boards_and_pairs import pair_key
from bridgecore.events._readers.sessions import no_such_pair
from bridgecore.events._reading import (
    EVENT_LIMIT,
    EventSource,
    event_source,
    matches_in,
    read_event,
    session_in,
)

_MATCH_COLUMNS: Final = ("match", "home", "visitors", "board", "open_room", "closed_room", "swing")


def _add_file(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("file", metavar="FILE", help=f"{what} (- for stdin)")
    add_strictness(parser)
    flags.add_encoding(parser)


def _source(options: Namespace) -> EventSource:
    if options.file != "-":
        return read_event(options.file, options.encoding)
    return event_source(read_input_bytes("-", EVENT_LIMIT), options.encoding)


def _report(options: Namespace) -> Report:
    return Report(strict=options.strict, lenient=options.lenient)


def _add_pairs_arguments(parser: ArgumentParser) -> None:
    _add_file(parser, "a sheet of travellers, PBN or USEBIO")
    parser.add_argument(
        "--method",
        choices=list(map(str, Method)),
        help="how boards are compared (default: the file's, or else matchpoints)",
    )
    parser.add_argument(
        "--datum",
        choices=list(map(str, Datum)),
        help="rank by Butler, against this (default: the file's, or else trimmed)",
    )
    parser.add_argument(
        "--winners",
        type=int,
        choices=(1, 2),
        help="one list, or one for each direction (default: the file's, or by where pairs sit)",
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--travellers", action="store_true", help="show every board's lines")
    instead.add_argument("--card", metavar="PAIR", help="show one pair's boards")
    flags.add_forms(parser, "json", "html", "csv")


def _run_pairs(options: Namespace) -> int:
    """Print a session's ranking, its travellers, or one pair's card."""
    method = options.method and Method(options.method)
    datum = options.datum and Datum(options.datum)
    if datum and method not in (None, Method.BUTLER):
        raise BridgeError(f"--datum is for Butler, and not for {method}")
    try:
        session = session_in(_source(options), _report(options), options.ignore)
    except BridgeError as error:
        return warn_of_refusals(options.file, error)
    status = warn_of_remarks(options.file, session.remarks)
    ranking = rank_pairs(
        session, method=Method.BUTLER if datum else method, winners=options.winners, datum=datum
    )

    shown: Sequence[Ranking | Traveller | ScoreCard] = [ranking]
    data = _ranking_json(ranking)
    page = partial(session_page, options.title or "Pairs ranking", ranking)
    if options.travellers:
        shown = boards = travellers(ranking)
        data["travellers"] = [{"board": each.board, "lines": _rows(each)} for each in boards]
        page = partial(travellers_page, options.title or "Travellers", boards)
    elif options.card is not None:
        shown = [card := _card_of(options.card, ranking)]
        data["card"] = {"standing": _fields(card.standing), "fine": card.fine, "lines": _rows(card)}
        page = partial(score_card_page, options.title or "Score card", card)

    if options.json:
        say_json(data | {"remarks": remarks_json(session.remarks)})
    elif options.html:
        say_html(page(session.remarks))
    elif options.csv:
        _say_rows([row for each in shown for row in _rows(each)])
    else:
        say("\n\n".join(str(diagram(each)) for each in shown))
    return status


def _card_of(pair: str, ranking: Ranking) -> ScoreCard:
    cards = {card.standing.pair: card for card in score_cards(ranking)}
    for known, card in cards.items():
        if pair_key(known[-VALUE_LIMIT:]) == pair_key(pair):
            return card
    raise BridgeError(no_such_pair(pair, cards))


def _plain(value: object) -> object:
    """Return a field as JSON has it, where a side or a director's score is its text."""
    return str(value) if isinstance(value, Side | Artificial | Weighted | Split) else value


def _fields(value: attrs.AttrsInstance) -> dict[str, object]:
    return {name: _plain(each) for name, each in attrs.asdict(value, recurse=False).items()}


def _ranking_json(ranking: Ranking) -> dict[str, object]:
    return {
        "method": str(ranking.method),
        "datum": ranking.datum and str(ranking.datum),
        "top": ranking.top,
        "standings": list(map(_fields, ranking.standings)),
        "fines": dict(ranking.fines),
        "awards": ranking.awards,
    }


def _rows(shown: Ranking | Traveller | ScoreCard) -> list[dict[str, object]]:
    if isinstance(shown, ScoreCard):
        return list(map(_fields, shown.lines))
    if isinstance(shown, Traveller):
        awarded = zip(shown.lines, shown.awards, strict=True)
        return [_fields(line) | {"ns_award": ns, "ew_award": ew} for line, (ns, ew) in awarded]
    fines = dict(shown.fines)
    datum = {} if shown.datum in (None, Datum.TRIMMED) else {"datum": str(shown.datum)}
    return [
        _fields(each) | ({"fine": fines.get(each.pair, 0)} if fines else {}) | datum
        for each in shown.standings
    ]


def _say_rows(rows: Sequence[Mapping[str, object]]) -> None:
    def cell(value: object) -> object:
        return Decimal(to_two_places(value)) if isinstance(value, float) else value

    say_csv([rows[0].keys(), *(map(cell, row.values()) for row in rows)])


def _add_teams_arguments(parser: ArgumentParser) -> None:
    _add_file(parser, "a teams card or sheet, LIN or PBN")
    flags.add_forms(parser, "json", "html", "csv")


def _run_teams(options: Namespace) -> int:
    """Print the score of each match in a file."""
    try:
        matches = matches_in(_source(options), _report(options), options.ignore)
    except BridgeError as error:
        return warn_of_refusals(options.file, error)
    remarks = [remark for match in matches for remark in match.remarks]
    status = warn_of_remarks(options.file, remarks)
    scores = map(score_match, matches)
    if options.json:
        say_json({"matches": list(map(_match_json, matches)), "remarks": remarks_json(remarks)})
    elif options.html:
        say_html(matches_page(options.title or "Teams results", scores, remarks))
    elif options.csv:
        say_csv([_MATCH_COLUMNS, *_match_rows(matches)])
    else:
        say("\n\n".join(str(diagram(score)) for score in scores))
    return status


def _match_rows(matches: Iterable[TeamsMatch]) -> Iterator[Sequence[object]]:
    for number, match in enumerate(matches, 1):
        teams = cut_to_fit(match.home), cut_to_fit(match.visitors)
        for board, swing in zip(match.boards, score_match(match).swings, strict=True):
            yield number, *teams, *_fields(board).values(), swing


def _match_json(match: TeamsMatch) -> dict[str, object]:
    score = score_match(match)
    return {
        "home": match.home,
        "visitors": match.visitors,
        "carry_over": _numbers(match.carry_over),
        "boards": list(map(_fields, match.boards)),
        "swings": score.swings,
        "imps": score.imps,
        "victory_points": score.victory_points and _numbers(score.victory_points),
    }


def _numbers(figures: Iterable[Decimal | int]) -> list[float]:
    return [float(figure) if isinstance(figure, Decimal) else figure for figure in figures]


COMMANDS: Final = {
    "pairs": Command(
        "rank a pairs session from its travellers",
        "tuesday.csv --html > ranking.html",
        _add_pairs_arguments,
        _run_pairs,
    ),
    "teams": Command("score a teams match", "final.lin", _add_teams_arguments, _run_teams),
}
