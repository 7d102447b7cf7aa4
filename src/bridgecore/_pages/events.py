"""The results of a duplicate event: a session's ranking, travellers and cards, or its matches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Final

from bridgecore._basics.suits import Suit
from bridgecore._basics.words import pattern
from bridgecore._display.grid import Grid
from bridgecore._display.markup import Html, element, joined, ruled_rows
from bridgecore._pages.page import card, cards, link, page, remarks_section, section, table
from bridgecore.events._ranking import METHOD_NAMES, Ranking
from bridgecore.events._teams import MatchScore
from bridgecore.events._travellers import ScoreCard, Traveller, score_cards, travellers

_SUIT_BID: Final = pattern("(?<=^[1-7])[SHDC]")


def session_page(title: str, ranking: Ranking, remarks: Sequence[object]) -> str:
    """Return the ranking, with links to every board's traveller and every pair's card."""
    boards = travellers(ranking)
    # A pair may be called anything, so its card is known by its place in the ranking.
    anchors = {each.pair: f"pair-{number}" for number, each in enumerate(ranking.standings, 1)}
    to_boards = (link(str(each.board), _board_anchor(each.board)) for each in boards)
    return page(
        title,
        _summary(ranking, len(boards)),
        cards(_lists(ranking, anchors), "ranking"),
        element("nav", "Boards: ", joined(to_boards, " ")),
        remarks_section(remarks),
        section("Travellers", cards(_traveller(each, anchors) for each in boards), kind="small"),
        section(
            "Score cards",
            cards(_score_card(each, anchors) for each in score_cards(ranking)),
            kind="small",
        ),
    )


def travellers_page(title: str, boards: Iterable[Traveller], remarks: Sequence[object]) -> str:
    """Return the travellers alone."""
    return page(title, "", cards(_traveller(each, {}) for each in boards), remarks_section(remarks))


def score_card_page(title: str, score_card: ScoreCard, remarks: Sequence[object]) -> str:
    """Return one pair's card alone."""
    return page(title, "", cards([_score_card(score_card, {})], "wide"), remarks_section(remarks))


def matches_page(title: str, scores: Iterable[MatchScore], remarks: Sequence[object]) -> str:
    """Return each match, board by board."""
    return page(title, "", cards(map(_match, scores), "wide"), remarks_section(remarks))


def _summary(ranking: Ranking, boards: int) -> str:
    top = f", with a top of {ranking.top}" if ranking.top else ""
    played = f"{len(ranking.standings)} pairs, {boards} board{'s' * (boards != 1)}"
    return f"{played}. {METHOD_NAMES[ranking.method]}{top}."


def _board_anchor(board: int) -> str:
    return f"board-{board}"


def _lists(ranking: Ranking, anchors: Mapping[str, str]) -> Iterator[Html]:
    lists = groupby(ranking.standings, lambda each: each.direction)
    for grid, (_, standings) in zip(ranking._pictures(), lists, strict=True):
        columns = _columns(grid)
        to_cards = [anchors[each.pair] for each in standings]
        for heading in columns.keys() & {"Pair", "Names"}:
            columns[heading] = list(map(link, columns[heading], to_cards))
        yield table(_refilled(grid, columns), "list")


def _traveller(traveller: Traveller, anchors: Mapping[str, str]) -> Html:
    [grid] = traveller._pictures()
    columns = _columns(grid)
    if anchors:
        columns["NS"] = [link(line.ns_pair, anchors[line.ns_pair]) for line in traveller.lines]
        columns["EW"] = [link(line.ew_pair, anchors[line.ew_pair]) for line in traveller.lines]
    return card(_refilled(grid, columns), "list", anchor=_board_anchor(traveller.board))


def _score_card(score_card: ScoreCard, anchors: Mapping[str, str]) -> Html:
    [grid], lines = score_card._pictures(), score_card.lines
    columns = _columns(grid)
    if anchors:
        columns["Board"] = [link(str(line.board), _board_anchor(line.board)) for line in lines]
        columns["Against"] = [link(line.opponents, anchors[line.opponents]) for line in lines]
    if names := columns.pop("Names", None):  # Once a round is enough, and a phone has no room.
        columns["Against"] = [
            pair if players == last else joined([pair, _if_room(players)], " ")
            for pair, players, last in zip(columns["Against"], names, ["", *names], strict=False)
        ]
    anchor = anchors.get(score_card.standing.pair, "")
    return card(_refilled(grid, columns), "list", anchor=anchor)


def _if_room(text: str) -> Html:
    return element("span", text, class_="if-room")


def _match(score: MatchScore) -> Html:
    [grid] = score._pictures()
    return card(grid, "list match")


def _columns(grid: Grid) -> dict[str, Sequence[str]]:
    """Return each column's cells by its heading, with suits in the contracts."""
    heading, *rows = (row for _, row in ruled_rows(grid))
    columns: dict[str, Sequence[str]] = dict(zip(heading, zip(*rows, strict=True), strict=True))
    if "Contract" in columns:
        columns["Contract"] = list(map(_contract, columns["Contract"]))
    return columns


def _contract(text: str) -> str:
    return _SUIT_BID.sub(lambda letter: Suit.parse(letter[0]).symbol, text).replace(" by ", " ")


def _refilled(grid: Grid, columns: Mapping[str, Sequence[str]]) -> Grid:
    """Return the grid with these of its columns."""
    figures = {grid.rows[0][column] for column in grid.figures}
    heading = [name.replace("Matchpoints", "MP") for name in columns]
    return grid._replace(
        rows=[heading, *zip(*columns.values(), strict=True)],
        figures=tuple(column for column, name in enumerate(columns) if name in figures),
    )
