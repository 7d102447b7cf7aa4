"""Which score counts on a line.

A written score does, and is checked against its contract. Without one, the contract does.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import product
from typing import Final, NamedTuple

from bridgecore._basics.calls import BIDS, Doubling
from bridgecore._basics.seats import SEAT_WORDS, Side, Vulnerability
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._notation.results import WE_AND_THEY
from bridgecore._scoring.duplicate import duplicate_score
from bridgecore._sheets.deal_cells import row_deal, why_no_contract
from bridgecore._sheets.deals import REMEMBERED, Counting, Deal, countings
from bridgecore._sheets.headers import Column
from bridgecore._sheets.report import Report
from bridgecore._sheets.rows import Cell
from bridgecore._values.contracts import PASSED_OUT, Contract
from bridgecore._values.results import TRICKS_IN_A_DEAL, Outcome, Result, says_passed_out
from bridgecore.events._adjusted import AVERAGE_PLUS, WHOLE, Artificial, Split
from bridgecore.events._readers.scores import ScoreCells, Written, written_score

_DECLARERS: Final = [Cell(Column("", role="declarer"), str(side), "") for side in Side]
_TRICKS: Final = [Cell(Column("", role="tricks"), str(n), "") for n in range(TRICKS_IN_A_DEAL + 1)]


def deal_in(cells: tuple[Cell, ...]) -> Deal:
    """Return the whole result that a line's cells give. It raises `BridgeError` if they do not."""
    contract = next((cell for cell in cells if cell.column.role == "contract"), None)
    if contract and says_passed_out(contract.text):  # Scoring programs name a declarer even so.
        cells = tuple(cell for cell in cells if cell.column.role != "declarer")
    if not (deal := row_deal(cells)):
        raise why_no_contract(contract) if contract else BridgeError("it does not say what was bid")
    if deal.declarer in WE_AND_THEY:
        raise BridgeError(f"{deal.declarer} could be either side")
    return deal


def _completions(cells: tuple[Cell, ...]) -> Iterator[Outcome]:
    """Yield each result that cells allow, where they leave out the declarer or the tricks."""
    for more in product(_DECLARERS, _TRICKS):
        with suppress(BridgeError):
            deal = row_deal(cells + more)
            if deal and not deal.doubts:
                yield from deal.outcomes.values()


def _every_result(declarers: Side) -> Iterator[Result]:
    for bid, doubling, tricks in product(BIDS, Doubling, range(TRICKS_IN_A_DEAL + 1)):
        yield Result(Contract(bid, declarers.seats[0], doubling), tricks_taken=tricks)


@cache
def outcomes_by_size() -> dict[int, list[Outcome]]:
    """Return the results that give each size of score, at either vulnerability."""
    outcomes: dict[int, list[Outcome]] = defaultdict(list, {0: [PASSED_OUT]})
    for result in _every_result(Side.NS):
        for vulnerability in (Vulnerability.NONE, Vulnerability.BOTH):
            outcomes[abs(duplicate_score(result, vulnerability, Side.NS))].append(result)
    return dict(outcomes)


@cache
def possible_scores(vulnerability: Vulnerability) -> frozenset[int]:
    """Return every score that North-South may have, whoever declares."""
    results = (result for side in Side for result in _every_result(side))
    return frozenset({0, *(duplicate_score(each, vulnerability, Side.NS) for each in results)})


class Scored(NamedTuple):
    """The `score` that counts on a line, if it has one, and its `contract` as it is to be shown.

    Where the score does not fit the contract, `misfit` says why. `doubts` has each one's column.
    Of the `outcomes`, any may be what was played. `deal` is the cells', if they have a whole one.
    """

    score: Written | None
    contract: str = ""
    misfit: str = ""
    doubts: tuple[tuple[Column | None, str], ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    deal: Deal | None = None


@lru_cache(maxsize=REMEMBERED)
def scored(
    scores: ScoreCells,
    cells: tuple[Cell, ...],
    vulnerability: Vulnerability,
    ways: tuple[Counting, ...] = (),
) -> Scored:
    """Return what a line's `scores` come to or, if it has none, the `cells` of its contract.

    `ways` are those in which the whole sheet may count its bare numbers, as under Result.
    """
    score = written_score(scores)
    has_contract = any(cell.column.role == "contract" for cell in cells)
    if score is None:
        return _worked_out(cells, vulnerability, ways) if cells else Scored(None)
    if isinstance(score, int) and has_contract:
        return _checked(score, cells, vulnerability)
    doubts = tuple((None, doubt) for doubt in _doubts_of_score(score, scores))
    return Scored(score, _as_written(cells) if has_contract else "", doubts=doubts)


def _worked_out(
    cells: tuple[Cell, ...], vulnerability: Vulnerability, ways: Collection[Counting]
) -> Scored:
    deal = deal_in(cells)
    ways = [way for way in ways if way in deal.outcomes] or countings([deal]) or deal.outcomes
    outcome, *others = dict.fromkeys(deal.outcomes[way] for way in ways)
    doubts = deal.doubts
    if others and deal.bare:
        meanings = " or ".join(way.value for way in ways)
        doubt = f"{deal.bare.text} could mean {meanings}: write =, +1 or -1, or give the score"
        doubts += ((deal.bare.column, doubt),)
    score = duplicate_score(outcome, vulnerability, Side.NS)
    return Scored(score, _shown(cells, deal, [outcome]), "", doubts, (outcome,), deal)


def _checked(score: int, cells: tuple[Cell, ...], vulnerability: Vulnerability) -> Scored:
    deal, cause = None, ""
    try:
        deal = deal_in(cells)
    except BridgeError as error:
        cause = error.args[0]
    allowed = deal.outcomes.values() if deal and deal.counts_tricks else _completions(cells)
    worth = {outcome: duplicate_score(outcome, vulnerability, Side.NS) for outcome in allowed}
    if fitting := tuple(outcome for outcome in worth if worth[outcome] == score):
        return Scored(score, _shown(cells, deal, fitting), outcomes=fitting, deal=deal)

    written = _as_written(cells)
    if not worth:
        why = f"it is not checked: cannot read {quoted(written)} as a result: {cause}"
    else:
        first, *others = set(worth.values())
        instead = "cannot score that" if others else f"scores NS {first}"
        why = f"{quoted(written)} {instead} (vulnerable: {vulnerability})"
    return Scored(score, written, misfit=f"NS {score} is written, but {why}", deal=deal)


def _doubts_of_score(score: Written, scores: ScoreCells) -> Iterator[str]:
    if isinstance(score, Artificial):
        # Bare figures may be each side's points, as in 100/50, or tricks, as in 10/3.
        lower, higher = sorted((score.ns, score.ew))
        is_bare = any(cell[0].isdigit() and "%" not in cell for _, cell in scores)
        is_odd = lower <= TRICKS_IN_A_DEAL or (higher > AVERAGE_PLUS and lower + higher != WHOLE)
        if is_bare and is_odd:
            yield f"{score} is taken for two percentages: write % after each if they are"
    elif isinstance(score, int | Split):
        for points in (score.ns, score.ew) if isinstance(score, Split) else (score,):
            if abs(points) not in outcomes_by_size():
                yield f"{points} is written, but no contract scores that"


def _as_written(cells: Iterable[Cell]) -> str:
    return " ".join(cell.written for cell in cells)


def _shown(cells: tuple[Cell, ...], deal: Deal | None, outcomes: Collection[Outcome]) -> str:
    """Return a result in its usual form, unless that would say more than the cells do."""
    names_a_seat = deal and (deal.declarer in SEAT_WORDS or PASSED_OUT in outcomes)
    return str(*outcomes) if names_a_seat and len(outcomes) == 1 else _as_written(cells)


def program_score(
    line: int,
    scores: ScoreCells,
    result: tuple[str, str, str],
    vulnerability: Vulnerability,
    report: Report,
) -> tuple[Written | None, str]:
    """Return the score and contract on a scoring program's line. Its `result` has three fields.

    A program has scored the contract itself, so a score that differs is a director's.
    """
    roles = zip(("contract", "declarer", "tricks"), result, strict=True)
    cells = tuple(Cell(Column("", role=role), text, text) for role, text in roles if text)
    found = scored(scores, cells, vulnerability)
    if found.misfit:
        report.skip(line, found.misfit)
    for _, doubt in found.doubts:
        report.doubt(line, doubt)
    return found.score, found.contract
