"""A ranked session as its players look at it: each board's traveller, and each pair's card."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import final

import attrs

from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import Side
from bridgecore._display.grid import Drawable, Grid
from bridgecore.events._adjusted import WHOLE, Artificial, Score, Split, Weighted, own_score
from bridgecore.events._drawing import columns_picture, cut_to_fit, to_two_places
from bridgecore.events._pairs import Method, TravellerLine
from bridgecore.events._ranking import METHOD_NAMES, Ranking, Standing, in_numerical_order


@final
@attrs.frozen
class Traveller(Drawable):
    """A `board`'s `lines`, and the `awards` of North-South and East-West on each, by a `method`.

    The lines are in order of version, and then with North-South's best first.
    """

    board: int
    lines: tuple[TravellerLine, ...]
    awards: tuple[tuple[float, float], ...]
    method: Method

    def _pictures(self) -> Sequence[Grid]:
        lines, unit = self.lines, "MP" if self.method is Method.MATCHPOINTS else "IMPs"
        is_fouled = any(line.version > 1 for line in lines)
        columns = {
            "NS": [line.ns_pair for line in lines],
            "EW": [line.ew_pair for line in lines],
            "Version": [str(line.version) for line in lines if is_fouled],
            "Contract": [line.contract for line in lines],
            "NS score": [_in_column(line.score_ns, Side.NS) for line in lines],
            "EW score": [_in_column(line.score_ns, Side.EW) for line in lines],
            f"NS {unit}": [to_two_places(ns) for ns, _ in self.awards],
            f"EW {unit}": [to_two_places(ew) for _, ew in self.awards],
        }
        words, kept = ("NS", "EW", "Contract"), ("NS score", "EW score")
        return [columns_picture(f"Board {self.board}", columns, words, kept)]


def _in_column(score: Score, side: Side) -> str:
    """Return what a side's column has. An ordinary score is written only for the side it is to."""
    if isinstance(score, Artificial | Split):
        return _shown(_for_side(score, side))
    is_north_souths = isinstance(score, Weighted) or score >= 0
    return _shown(_for_side(score, side)) if is_north_souths == (side is Side.NS) else ""


def _for_side(score: Score, side: Side) -> int | Weighted | Artificial:
    if isinstance(score, Artificial):
        return score if side is Side.NS else Artificial(score.ew, score.ns)
    return own_score(score, side)


def _shown(score: int | Weighted | Artificial) -> str:
    return f"{score.ns}%" if isinstance(score, Artificial) else str(score)


def travellers(ranking: Ranking) -> tuple[Traveller, ...]:
    """Return the traveller of each board of a ranked session, in the boards' order."""
    check_type("ranking", ranking, Ranking)
    boards = defaultdict(list)
    for line, award in sorted(zip(ranking._lines, ranking.awards, strict=True), key=_best_first):
        boards[line.board].append((line, award))
    return tuple(
        Traveller(
            board,
            lines=tuple(line for line, _ in awarded),
            awards=tuple(award for _, award in awarded),
            method=ranking.method,
        )
        for board, awarded in boards.items()
    )


def _best_first(
    awarded: tuple[TravellerLine, tuple[float, float]],
) -> tuple[int, int, float, tuple[str, str]]:
    line, (north_south, _) = awarded
    return line.board, line.version, -north_south, in_numerical_order(line.ns_pair)


@final
@attrs.frozen
class CardLine:
    """One `board` on a pair's card: the `direction` that it sat in, and its `opponents`.

    `score` is the pair's own, so it has a minus where the opponents scored; of an `Artificial`,
    the pair's percentage is the first. It earned the `award`, which is a `percentage` of the top,
    or `None` at IMPs.
    """

    board: int
    direction: Side
    opponents: str
    opponents_names: str
    contract: str
    score: int | Weighted | Artificial
    award: float
    percentage: float | None


@final
@attrs.frozen
class ScoreCard(Drawable):
    """A pair's `standing` by a `method`, and its `lines` in the boards' order.

    `fine` is the percentage of a top that it lost, or 0.
    """

    standing: Standing
    lines: tuple[CardLine, ...]
    fine: int
    method: Method

    def _pictures(self) -> Sequence[Grid]:
        lines = self.lines
        columns = {
            "Board": [str(line.board) for line in lines],
            "Sat": [str(line.direction) for line in lines],
            "Against": [line.opponents for line in lines],
            "Names": [line.opponents_names for line in lines],
            "Contract": [line.contract for line in lines],
            "Score": [_shown(line.score) for line in lines],
            METHOD_NAMES[self.method]: [to_two_places(line.award) for line in lines],
            "%": [to_two_places(line.percentage) for line in lines],
        }
        words = ("Sat", "Against", "Names", "Contract")
        return [columns_picture(_caption(self), columns, words)]


def _caption(card: ScoreCard) -> str:
    standing = card.standing
    who = ", ".join(map(cut_to_fit, filter(None, (standing.pair, standing.names))))
    place = f"{standing.place}{'=' if standing.is_tied else ''}"
    if standing.percentage is None:
        return f"Pair {who}: place {place}, with {to_two_places(standing.score)} IMPs"
    fine = f", after a fine of {card.fine}% of a top" if card.fine else ""
    return f"Pair {who}: place {place}, with {to_two_places(standing.percentage)}%{fine}"


def score_cards(ranking: Ranking) -> tuple[ScoreCard, ...]:
    """Return the card of each pair of a ranked session, in the order of the standings."""
    check_type("ranking", ranking, Ranking)
    names = {standing.pair: standing.names for standing in ranking.standings}
    cards: dict[str, list[CardLine]] = defaultdict(list)
    awarded = zip(ranking._lines, ranking.awards, strict=True)
    for line, awards in sorted(awarded, key=lambda each: each[0].board):
        pairs = line.ns_pair, line.ew_pair
        for side, pair, opponents, award in zip(Side, pairs, pairs[::-1], awards, strict=True):
            cards[pair].append(
                CardLine(
                    board=line.board,
                    direction=side,
                    opponents=opponents,
                    opponents_names=names[opponents],
                    contract=line.contract,
                    score=_for_side(line.score_ns, side),
                    award=award,
                    percentage=_percentage(award, ranking.top),
                )
            )
    fines = dict(ranking.fines)
    return tuple(
        ScoreCard(each, tuple(cards[each.pair]), fines.get(each.pair, 0), ranking.method)
        for each in ranking.standings
    )


def _percentage(award: float, top: int | None) -> float | None:
    # By way of its digits, so that 2.4 of 4 is 60.0 and not a hair under it.
    return float(Fraction(repr(award)) * WHOLE / top) if top else None
