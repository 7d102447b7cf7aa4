"""What is written on a line of results: its board, its pairs, and the score that counts.

The written score counts, and is checked against its contract. Without one, the contract does.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache
from itertools import product
from typing import Final, NamedTuple, TypeAlias
from unicodedata import normalize

from bridgecore._basics.calls import BIDS, Doubling
from bridgecore._basics.seats import SEAT_WORDS, SIDE_WORDS, Side, Vulnerability
from bridgecore._basics.words import any_of, pattern, quoted, spellings, tidy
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
from bridgecore.events._adjusted import (
    AVERAGE,
    AVERAGE_MINUS,
    AVERAGE_PLUS,
    WHOLE,
    Artificial,
    Score,
    Split,
    Weighted,
)
from bridgecore.events._pairs import Datum, Method


class NotPlayed(Enum):
    """The type of `NOT_PLAYED`."""

    NOT_PLAYED = "not played"


NOT_PLAYED: Final = NotPlayed.NOT_PLAYED
Written: TypeAlias = Score | NotPlayed
ScoreCells: TypeAlias = tuple[tuple[Side, str], ...]
"""Tidied cells that give a score, each with the side whose column it is in."""

HOW_TO_QUOTE: Final = 'if a cell has a comma in it, quote it, as in "60% 110, 40% -50"'
_NOT_PLAYED_WORDS: Final = frozenset(
    {"NP", "N/P", "N.P.", "NOT PLAYED", "NO PLAY", "UNPLAYED"}
    | {"BYE", "SIT OUT", "SIT-OUT", "SITOUT", "SAT OUT", "PHANTOM"}
)

# Boards and pairs.

BOARD_WORD: Final = r"(?:BOARD|BR?D\.?|DEAL|HAND) ?(?:(?:NO|NR|NUMBER)\.? ?)?(?:[#:] ?)?"
NAMES_A_BOARD: Final = pattern(rf"\W{{0,20}}\b{BOARD_WORD}([0-9]+)")
_BOARD: Final = pattern(rf"(?:{BOARD_WORD}|B|NO\.? ?|[#:] ?)?([0-9]{{1,9}})[.:]?")
_NUMBERED: Final = pattern(r"'?([A-Z]{0,2}?) ?0{0,9}([0-9]+)(?:[.,]0+)? ?(NS|EW|[A-Z]|)")
_THE_WORD_PAIR: Final = pattern(r"(?i)^(?:PAIR ?#?|#) ?(?=[A-Z]?[0-9])")
_BETWEEN_PARTNERS: Final = pattern(r" ?[&+/] ?| and | - ")


def read_board(tidied: str) -> int | None:
    """Return the number in `7` or `Board 7`, or `None` for anything else."""
    found = _BOARD.fullmatch(tidied)
    return int(found[1]) or None if found else None


def required_board(tidied: str) -> int:
    """Return a board's number."""
    if number := read_board(tidied):
        return number
    raise BridgeError(f"{quoted(tidied)} is not a board's number" if tidied else "it has no board")


def name_key(name: str) -> str:
    """Return what two spellings of one name have in common."""
    return " ".join(normalize("NFKC", name).casefold().split())


def partners(names: str) -> list[str]:
    """Return the key of each player's name in a pair's."""
    return _BETWEEN_PARTNERS.split(name_key(names))


def pair_label(written: str) -> str:
    """Return a pair without the spaces and leading zeros of its number, or "" for a bye."""
    tidied = tidy(written, "a pair")
    if found := _NUMBERED.fullmatch(tidied):
        return "".join(found.groups())
    return "" if tidied in _NOT_PLAYED_WORDS else " ".join(written.split())


def pair_key(written: str) -> tuple[str, ...]:
    """Return what two spellings of a pair have in common. Partners may come in either order."""
    label = tidy(pair_label(_THE_WORD_PAIR.sub("", written)), "a pair")
    return (name_key(label),) if any(map(str.isdigit, label)) else tuple(sorted(partners(label)))


# Scores.

_AVERAGES: Final = {
    **dict.fromkeys(("+", "PLUS"), AVERAGE_PLUS),
    **dict.fromkeys(("", "="), AVERAGE),
    **dict.fromkeys(("-", "MINUS"), AVERAGE_MINUS),
}
# A score is a whole number, so a mark before its last three digits can only group them.
_POINTS: Final = pattern(
    rf"(?:(?P<side>{any_of(SIDE_WORDS)}) ?)?(?P<before>[-+]|\((?=.*\)))? ?"
    r"(?P<digits>[1-9][,.' ][0-9]{3}|[0-9]{1,6})(?:[.,]0+)?(?P<after>[-)])?"
)
_SIDE_LAST: Final = pattern(rf"(.*[0-9]) ?({any_of(SIDE_WORDS)})")
_AVERAGE: Final = pattern(r"A(?:V|VE|VG|VERAGE)?[. ]?(|[-+=]|PLUS|MINUS)")
_PERCENT: Final = pattern(r"([0-9]{1,3})(?:[.,]0+)? ?%")
_BOTH_AVERAGES: Final = pattern(r"(?:A(?:V|VE|VG)? ?|(?=./))([-+=])/?([-+=])")
_BOTH_PERCENTS: Final = pattern(r"A(?:V|VE|VG|DJ)? ?(100|[0-9]{2})/?(100|[0-9]{2})")
# As in A+/A-, 60%-40%, A+ A- and 60% 40%.
_BETWEEN_SIDES: Final = pattern(r" ?/ ?|(?<=%) ?- ?|[ ,]+(?=A)|(?<=%)[ ,]+")
_PART: Final = pattern(r"(?:[,;/& ]|AND){0,5}([0-9]{1,3}) ?% ?(?:OF )?([-+]?[0-9]{1,6})(?![0-9%])")
_SPLIT: Final = pattern(
    r"(?P<said>SPLIT:? ?)?(?:N[-/]?S ?)?(?P<ns>[-+]?[0-9]{1,6})"
    r"(?: ?[/,;] ?(?:E[-/]?W ?)?| E[-/]?W ?)(?P<ew>[-+]?[0-9]{1,6})"
)


class Share(NamedTuple):
    """One side's half of an artificial score."""

    side: Side
    percent: int


def read_score(tidied: str, side: Side) -> Written | Share | None:
    """Return what a cell of a side's column means for North-South, or `None` if it is no score."""
    if found := _SIDE_LAST.fullmatch(tidied):
        tidied = f"{found[2]} {found[1]}"
    if found := _POINTS.fullmatch(tidied):
        points = int("".join(filter(str.isdigit, found["digits"])))
        is_minus = found["before"] in ("-", "(") or found["after"] == "-"
        return _for_north_south(
            -points if is_minus else points, SIDE_WORDS.get(found["side"], side)
        )
    if says_passed_out(tidied):
        return 0
    if tidied in _NOT_PLAYED_WORDS:
        return NOT_PLAYED
    if (percent := _percent(tidied)) is not None:
        return Share(side, percent)
    if (parts := _PART.findall(tidied)) and not _PART.sub("", tidied):
        if sum(int(percent) for percent, _ in parts) < WHOLE:
            raise BridgeError(f"the parts of a weighted score must make 100%: {HOW_TO_QUOTE}")
        return Weighted(
            (int(percent), _for_north_south(int(points), side)) for percent, points in parts
        )
    if (found := _SPLIT.fullmatch(tidied)) and (
        found["said"] or found["ns"][0] == found["ew"][0] == "-"
    ):
        return Split(int(found["ns"]), int(found["ew"]))
    return _artificial(tidied)


def _for_north_south(points: int, side: Side) -> int:
    return points if side is Side.NS else -points


def _percent(tidied: str) -> int | None:
    if found := _AVERAGE.fullmatch(tidied):
        return _AVERAGES[found[1]]
    found = _PERCENT.fullmatch(tidied)
    return int(found[1]) if found else None


def _artificial(tidied: str) -> Artificial | None:
    if found := _BOTH_AVERAGES.fullmatch(tidied):
        return Artificial(_AVERAGES[found[1]], _AVERAGES[found[2]])
    if found := _BOTH_PERCENTS.fullmatch(tidied):
        return Artificial(int(found[1]), int(found[2]))
    if len(halves := _BETWEEN_SIDES.split(tidied)) != 2:
        return None
    ns, ew = (_percent(half + "%" if half.isdecimal() else half) for half in halves)
    return None if ns is None or ew is None else Artificial(ns, ew)


@lru_cache(maxsize=REMEMBERED)
def written_score(cells: ScoreCells) -> Written | None:
    """Return the one score that a line's cells give, if any does."""
    meanings: dict[Written | Share, Side] = {}
    for side, cell in cells:
        if (meaning := read_score(cell, side)) is None:
            raise BridgeError(
                f"{quoted(cell)} is not a score such as 420, -50, A+, 60/40, split 420/-170"
                " or 60% 110, 40% -50"
            )
        meanings[meaning] = side
    if len(meanings) > 1:
        meanings.pop(0, None)  # It only fills the other side's column.

    shares = dict(each for each in meanings if isinstance(each, Share))
    if shares and len(shares) == len(meanings):
        # A side that is given nothing has what the other leaves.
        ns, ew = (shares.get(side, WHOLE - shares.get(side.opponents, 0)) for side in Side)
        return Artificial(ns, ew)
    # Each side's own score. Unless both have a minus, two that disagree are a slip.
    own = {side: _for_north_south(x, side) for x, side in meanings.items() if isinstance(x, int)}
    if len(own) == len(meanings) == 2 and max(own.values()) < 0:
        return Split(own[Side.NS], own[Side.EW])
    if len(meanings) > 1:
        raise BridgeError(
            "its scores disagree: write one side's, or for a split score, say, 'split 420/-170'"
        )
    return next((each for each in meanings if not isinstance(each, Share)), None)


# Contracts.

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


@cache
def outcomes_by_size() -> dict[int, list[Outcome]]:
    """Return the results that give each size of score, at either vulnerability."""
    outcomes: dict[int, list[Outcome]] = defaultdict(list, {0: [PASSED_OUT]})
    for bid, doubling, tricks in product(BIDS, Doubling, range(TRICKS_IN_A_DEAL + 1)):
        result = Result(Contract(bid, Side.NS.seats[0], doubling), tricks_taken=tricks)
        for vulnerability in (Vulnerability.NONE, Vulnerability.BOTH):
            outcomes[abs(duplicate_score(result, vulnerability, Side.NS))].append(result)
    return dict(outcomes)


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


# How a file says that it is scored.

DIRECTORS_WORD: Final = pattern(
    r"(?i)(?<![a-z])(?:adjust|foul|penalt|ruling|handicap|carry|fine[ds]?(?![a-z]))"
)
# The first that a file names is taken.
_METHOD_WORDS: Final = spellings(
    {
        Method.BUTLER: "BUTLER2,BUTLER,BUTLERIMP,BUTLERIMPS,BUTLERPAIRS,MEDIAN,MEAN,TRIMMED",
        Method.CROSS_IMPS: "CROSS,CROSS1,CROSS2,CROSSIMP,CROSSIMPS,XIMP,XIMPS,CAVENDISH",
        Method.MATCHPOINTS: "MP,MPS,MP1,MP2,OLDMP,MATCHPOINT,MATCHPOINTS,MPPAIRS,MATCHPOINTPAIRS",
    }
)
_DATUM_WORDS: Final = {
    "MEDIAN": Datum.MEDIAN,
    "BUTLER2": Datum.TRIMMED,
    "TRIMMED": Datum.TRIMMED,
    "MEAN": Datum.MEAN,
}
_IMP_WORDS: Final = frozenset({"IMP", "IMPS", "IMP1961"})
_NO_PART_OF_A_WORD: Final = pattern(r"[-_ ]")


def scoring_words(scoring: str) -> list[str]:
    """Return the words of a PBN Scoring tag or the like, without their spaces and hyphens."""
    return list(filter(None, _NO_PART_OF_A_WORD.sub("", scoring.upper()).split(";")))


def scoring_named(
    scoring: str, default: Method = Method.MATCHPOINTS, butlers: Datum = Datum.TRIMMED
) -> tuple[Method, Datum, str]:
    """Return the method and datum that words name, and any doubt. Plain Butler has `butlers`."""
    words = scoring_words(scoring)
    method = next((each for word, each in _METHOD_WORDS.items() if word in words), None)
    datum = next((each for word, each in _DATUM_WORDS.items() if word in words), butlers)
    is_at_imps = "IMP" in scoring.upper()
    unknown = [word for word in words if word not in _METHOD_WORDS and word not in _IMP_WORDS]
    doubt = f"{quoted(unknown[0])} in the scoring is not applied" if unknown else ""
    if not method:
        method = Method.CROSS_IMPS if is_at_imps and default is Method.MATCHPOINTS else default
        if unknown or method is not default:
            doubt = f"the scoring {quoted(scoring)} names no method, and is taken for {method}"
    return method, datum if method is Method.BUTLER else Datum.TRIMMED, doubt
