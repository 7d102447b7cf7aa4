"""The columns that tell of a deal, and what the cells of a row come to."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Final, TypeAlias

import attrs

from bridgecore._basics.calls import BIDS, BOOK, DOUBLING_WORDS, Bid, Doubling
from bridgecore._basics.seats import SEAT_WORDS, Side
from bridgecore._basics.suits import STRAIN_WORDS
from bridgecore._basics.words import NUMBER_WORDS, any_of, number, pattern, quoted
from bridgecore._errors import BridgeError
from bridgecore._notation.results import (
    PLAYER_WORDS,
    PUNCTUATION,
    TICKS,
    Said,
)
from bridgecore._sheets.deals import (
    ONLY_MADE,
    PASSED,
    REMEMBERED,
    Counting,
    Deal,
    longest_run,
    read_words,
    said_in,
    typed_deal,
    worded,
)
from bridgecore._sheets.headers import Column
from bridgecore._sheets.leftovers import NO, YES, honours_in
from bridgecore._sheets.report import CellError
from bridgecore._sheets.rows import Cell, Row
from bridgecore._values.contracts import Contract
from bridgecore._values.results import (
    TRICKS_IN_A_DEAL,
    Honours,
    Result,
    check_honours,
    declarers_tricks,
    says_passed_out,
)

# A name that may mean something else has a role that ends in "?". Its column gives what the
# others leave out, and is overruled by them.
DEAL_NAMES: Final = {
    "held by": "HELD BY,HOLDER,HONOUR HELD BY,HONOUR BY,HONOUR TO,HONOUR SIDE,HONOUR HOLDER,"
    "HONOR HELD BY,HONOR BY,HONOR TO,HONOR SIDE,HONOR HOLDER,HON TO,HON BY",
    "honours": "HONOUR,HONOR,HON,HNR,HONOUR POINT,HONOR POINT,HONOUR BONUS,HONOUR HELD,HONOR HELD",
    "doubled": "DOUBLED,DOUBLE,DOUBLER,DOUBLING,DBL,DBLD,DBLE,X,X XX,DBL RDBL,DBL REDBL,D R,"
    "RISK,DOUBLED REDOUBLED,DOUBLE REDOUBLE,DOUBLED X XX,DBL X XX",
    "redoubled": "REDOUBLED,REDOUBLE,RDBL,REDBL,XX",
    "+/-": "±,OVER UNDER,OVER UNDER TRICK,TRICK ±,UP DOWN,PLUS MINUS,OVER DOWN,O U",
    "overtricks": "OVER TRICK,OVER,OT",
    "undertricks": "UNDER TRICK,UNDER,UT,DOWN,DOWN BY,TRICK DOWN,OFF",
    "tricks": "TRICK,TRICK TAKEN,TRICK WON,TRICK MADE,DECLARER TRICK,TRICK TAKEN BY DECLARER",
    "result": "RESULT,RESULT ±",
    "declarer": "DECLARER,DECL,DEC,BY,PLAYED BY,DECLARED BY,DECLARER SEAT,WHO PLAYED,WHO DECLARED",
    "contract": "CONTRACT,FINAL CONTRACT",
    "contract?": "BID,FINAL BID,LEVEL,BID LEVEL,CONTRACT LEVEL,TRICK BID,CONTR,CONT",
    "strain?": "SUIT,STRAIN,DENOMINATION,DENOM,TRUMP,TRUMP SUIT,CONTRACT SUIT,BID SUIT",
    "declarer?": "SIDE,DECLARING SIDE,DECLARER SIDE,BY SIDE,BIDDER,BID BY,WHO,TEAM,DECLARING,"
    "DECLARING PAIR,WHO BID,BIDDING SIDE,BIDDING TEAM",
    "made?": "MADE,MAKING,MAKE",
    "result?": "OUTCOME,RES,MADE DOWN,MADE SET,MADE OFF,HOW WENT",
    "tricks?": "TAKEN,TOTAL TRICK,TRK,TKS,TOOK",
    "overtricks?": "UP,EXTRA TRICK",
    "undertricks?": "DN,SET BY,WENT DOWN",
}

_TOP_LEVEL: Final = BIDS[-1].level
_HARDLY_BID: Final = 4  # Undertricks.
_TRICKS: Final = pattern(rf"([0-9]+|{any_of(NUMBER_WORDS)})(?: TRICKS?)?")

# What a cell says of each part of a deal: the values that it allows, with the likeliest first.
_Allowed: TypeAlias = dict[str, Sequence[Any]]

_HOLDER: Final = "holder of the honours"
_DOUBLED: Final = (Doubling.DOUBLED, Doubling.REDOUBLED)
_DOUBLINGS: Final[dict[str, tuple[Doubling, ...]]] = {
    **{word: (doubling,) for word, doubling in DOUBLING_WORDS.items()},
    **dict.fromkeys([*YES, "1", "*", "D", "X"], _DOUBLED),
    **dict.fromkeys(["2", "**", "RD"], (Doubling.REDOUBLED,)),
    **dict.fromkeys(NO, (Doubling.UNDOUBLED,)),
}


def _made(bid: Bid) -> _Allowed:
    return {"tricks": range(bid.tricks_needed, TRICKS_IN_A_DEAL + 1)}


def _not_made(bid: Bid) -> _Allowed:
    return {"tricks": range(bid.tricks_needed)}


def _exactly(tricks: int) -> _Allowed:
    return {"tricks": (declarers_tricks(tricks),)}


def _player(cell: str) -> str:
    word = cell.removeprefix("BY ").strip(PUNCTUATION)
    if word not in PLAYER_WORDS:
        raise BridgeError(f"{quoted(cell)} is not a seat or a side")
    return word


def _declarer(cell: str, _bid: Bid) -> _Allowed:
    word = _player(cell)
    seats = (SEAT_WORDS[word],) if word in SEAT_WORDS else PLAYER_WORDS[word].side.seats
    return {"declarer": seats}


def _allowed_by(said: Said, words: str) -> _Allowed:
    assert said.bid
    allowed: _Allowed = {"doubling": (said.doubling,)} if said.doubling else {}
    if said.declarer:
        allowed |= _declarer(said.declarer, said.bid)
    if said.tricks_taken is not None:
        is_only_made = said.tricks_taken == said.bid.tricks_needed and ONLY_MADE.search(words)
        allowed |= _made(said.bid) if is_only_made else _exactly(said.tricks_taken)
    if said.honours_points is not None:
        check_honours(said.honours_points, said.bid.strain)
        allowed["honours"] = (said.honours_points,)
    if said.honours_holder:
        allowed[_HOLDER] = (PLAYER_WORDS[said.honours_holder].side,)
    return allowed


def _count(cell: str) -> int:
    if not (found := _TRICKS.fullmatch(cell)):
        raise BridgeError(f"{quoted(cell)} is not a number of tricks")
    return number(found[1])


def _result(cell: str, bid: Bid) -> _Allowed:
    if cell in YES - set(TICKS):
        return _made(bid)
    if cell in ("DOWN", "OFF", "SET", "FAILED", "WENT DOWN", "NO", "N", "FALSE"):
        return _not_made(bid)
    said = read_words(f"{bid}, {cell}")
    if said.tricks_taken is None:
        raise BridgeError(f"{quoted(cell)} is not a result")
    return _allowed_by(said, cell)


def _is_a_margin(cell: str) -> bool:
    return cell.startswith(("=", "+", "-"))


def _tricks(cell: str, bid: Bid) -> _Allowed:
    return _result(cell, bid) if _is_a_margin(cell) else _exactly(_count(cell))


def _margin(cell: str, bid: Bid) -> _Allowed:
    return _result("+" + cell if cell.isdecimal() and int(cell) <= _TOP_LEVEL else cell, bid)


def _overtricks(cell: str, bid: Bid) -> _Allowed:
    return {"tricks": range(bid.tricks_needed, -1, -1)} if cell == "0" else _margin(cell, bid)


def _undertricks(cell: str, bid: Bid) -> _Allowed:
    count = _count(cell.removeprefix("-"))
    return _exactly(bid.tricks_needed - count) if count else _made(bid)


def _doubled(cell: str, _bid: Bid) -> _Allowed:
    if cell not in _DOUBLINGS:
        raise BridgeError(f"{quoted(cell)} is not X, XX, yes or no")
    return {"doubling": _DOUBLINGS[cell]}


def _redoubled(cell: str, bid: Bid) -> _Allowed:
    is_set = Doubling.UNDOUBLED not in _doubled(cell, bid)["doubling"]
    return {"doubling": (Doubling.REDOUBLED,)} if is_set else {}


def _honours(cell: str, bid: Bid) -> _Allowed:
    if cell in NO:
        return {}
    found = honours_in(cell) or honours_in(f"HONOURS {cell}")
    if not found or found.rest.strip(PUNCTUATION) or cell.startswith("-"):
        raise BridgeError(f"{quoted(cell)} is not 100 or 150, with or without a side")
    return _allowed_by(Said(bid, honours_holder=found.holder, honours_points=found.points), "")


def _holder(cell: str, bid: Bid) -> _Allowed:
    return _allowed_by(Said(bid, honours_holder=_player(cell)), "")


# Each role's reader, and an example of what it reads.
_READERS: Final[dict[str, tuple[Callable[[str, Bid], _Allowed], str]]] = {
    "declarer": (_declarer, "N or EW"),
    "doubled": (_doubled, "X"),
    "redoubled": (_redoubled, "XX"),
    "tricks": (_tricks, "10"),
    "overtricks": (_overtricks, "0 or 1"),
    "undertricks": (_undertricks, "2"),
    "+/-": (_margin, "=, +1 or -2"),
    "result": (_result, "=, +1 or -2"),
    "made": (_result, "10 or +1"),
    "level made": (
        lambda cell, bid: {} if cell == "0" else _result(cell, bid),
        "5 for eleven tricks",
    ),
    "honours": (_honours, "150 or EW 150"),
    "held by": (_holder, "N or EW"),
}
DEAL_ROLES: Final = frozenset({"contract", "strain", *_READERS})
_LEAVE_COUNTING_OPEN: Final = ("result", "made", "level made")
_COUNT_TRICKS: Final = ("tricks", "overtricks", "undertricks", "+/-", *_LEAVE_COUNTING_OPEN)
_EXAMPLES: Final = pattern(r" OR |(?<=\w)-| ?[/,] ?")  # As in "Declarer (N/E/S/W)".
_NOTE: Final = pattern(r" ?[(,;!]| - | (?=[0-9]{2})")


def has_a_contract(columns: Sequence[Column]) -> bool:
    """Return whether these columns say what was bid."""
    roles = {column.role for column in columns}
    has_more = not roles.isdisjoint({"strain", "declarer", *_COUNT_TRICKS})
    return any(each.role == "contract" and (each.is_sure or has_more) for each in columns)


def deal_columns(columns: Sequence[Column]) -> list[Column]:
    """Return a header's columns, with the roles in a deal that the others leave for them."""
    roles = {column.role for column in columns}
    lacks_down = roles & {"made", "overtricks"} and "undertricks" not in roles
    has_set = lacks_down and any(column.name.upper() == "SET" for column in columns)

    def settled(column: Column) -> Column:
        if has_set and column.name.upper() == "SET":
            return column._replace(role="undertricks", is_sure=False)
        if column.role == "made" and (has_set or "undertricks" in roles):
            return column._replace(role="level made")
        return column

    return list(map(settled, columns))


def doubt_of_name(column: Column) -> str | None:
    """Say so if a deal's column has words in its name that may change its meaning."""
    role, words = column.role, column.unknown_words
    if role in _READERS and column.side and role not in ("honours", "tricks"):
        words = str(column.side)
    elif role not in _READERS or all(_is_example(role, each) for each in _EXAMPLES.split(words)):
        return None
    return f"{quoted(words)} is not understood, and it is read as the {role} column"


def doubts_of_tricks(
    rows: Iterable[tuple[Row, Iterable[Cell], Deal]],
) -> Iterator[tuple[Row, Column, str]]:
    """Doubt a sheet's column of tricks if its figures look like levels made, or overtricks."""
    counted = [
        (row, cell, result)
        for row, cells, deal in rows
        for cell in cells
        if cell.column.role == "tricks"
        if isinstance(result := deal.outcome(Counting.TRICKS), Result)
    ]
    figures = [result for _, cell, result in counted if not _is_a_margin(cell.text)]
    far_down = [result for result in figures if result.undertricks >= _HARDLY_BID]
    like_levels = sum(result.tricks_taken >= result.contract.level for result in far_down)
    are_levels = like_levels > max(1, len(figures) / 2)
    are_overtricks = far_down and len(figures) < len(counted)  # A spreadsheet drops a plus.
    if (are_levels or are_overtricks) and all(each.tricks_taken <= _TOP_LEVEL for each in figures):
        row, cell, _ = counted[0]
        doubt = "all the tricks are counted, though it may count only those over six"
        yield row, cell.column, f"{doubt}, or overtricks: if so, call it Made or +/-"


def _is_example(role: str, words: str) -> bool:
    try:
        return not words or _READERS[role][0](words, BIDS[0]) is not None
    except BridgeError:
        return False


@lru_cache(maxsize=REMEMBERED)
def row_deal(cells: tuple[Cell, ...]) -> Deal | None:
    """Return the deal in a row's cells, or `None` if no cell has a contract or a pass-out.

    It uses the cells whose columns have or resemble one of `DEAL_ROLES`. Give it only those, and
    it remembers the answer. It raises `CellError` if one cannot be read, or disagrees.
    """
    cells = tuple(sorted(cells, key=lambda e: (not _is_sure(e), e.column.role != "declarer")))
    strain = "".join(cell.text for cell in cells if cell.column.role == "strain")
    contracts = [cell for cell in cells if cell.column.role == "contract"]
    for contract in contracts:
        text = f"{contract.text} {strain}" if _TRICKS.fullmatch(contract.text) else contract.text
        others = [cell for cell in cells if cell is not contract]
        if (run := longest_run(text.strip())) and run[0].bid:
            if text[run[1] :].strip() and not _NOTE.match(text, run[1]):
                raise why_no_contract(contract)
            return _played(run[0].bid, [contract._replace(text=text), *others])
        if (typed := typed_deal(text)) and typed.deal is PASSED and not typed.before:
            return _passed_out([contract._replace(text=typed.after), *others])
    is_passed = any(says_passed_out(cell.text) and cell.text[1:] for cell in cells)
    return _passed_out(cells) if is_passed and not contracts else None


def why_no_contract(cell: Cell) -> CellError:
    """Return the refusal of a cell that should have a contract."""
    try:
        read_words(cell.text)
        cause = "it is no contract"
    except BridgeError as error:
        cause = "it is an error from the spreadsheet" if "#" in cell.text else str(error)
    message = f"{quoted(cell.text)} is not read, as {cause} (write, say, 4S or 3NTX)"
    return CellError(cell.column, message)


def _is_sure(cell: Cell) -> bool:
    column = cell.column
    return bool(column.role and column.is_sure and (column.role == "honours" or not column.side))


def _passed_out(cells: Sequence[Cell]) -> Deal:
    unread = [
        cell
        for cell in cells
        if cell.text and not says_passed_out(cell.text) and not cell.text.startswith("REDEAL")
        if cell.text not in NO or (cell.column.role, cell.text) == ("declarer", "N")
    ]
    for cell in unread:
        if cell.column.role in _READERS and _is_sure(cell):
            cause = f"a deal that is passed out has no {cell.column.role}: leave the cell empty"
            raise CellError(cell.column, cause)
    return attrs.evolve(PASSED, unread=tuple(unread))


def _played(bid: Bid, cells: list[Cell]) -> Deal:
    """Return a row's deal, under each way of counting in which its cells agree best."""
    if any(cell.column.role == "redoubled" and cell.text not in NO for cell in cells):
        cells = [cell for cell in cells if cell.column.role != "doubled"]
    bare = next(filter(_is_bare, cells), None)
    if not bare:
        return _deal(bid, cells, Counting.MARGIN)
    deals = {}
    for counting in Counting:
        try:
            deals[counting] = _deal(bid, cells, counting)
        except CellError as error:
            refusal = error
    if not deals:
        raise refusal
    faults = {way: (bare in d.unread, len(d.doubts + d.unread)) for way, d in deals.items()}
    best = min(faults, key=faults.__getitem__)
    outcomes = {each: deals[each].outcome(each) for each in deals if faults[each] == faults[best]}
    may_be_tricks = int(bare.text) == bid.tricks_needed  # As in 1NT, made 7.
    if bare.column.role == "level made" and best is Counting.LEVEL and not may_be_tricks:
        outcomes = {best: outcomes[best]}  # Beside Down, Made is the level if it can be.
    is_used = bare not in deals[best].unread
    return attrs.evolve(deals[best], outcomes=outcomes, bare=bare) if is_used else deals[best]


def _is_bare(cell: Cell) -> bool:
    role = cell.column.role or cell.column.resembles
    is_empty = (role, cell.text) == ("level made", "0")
    return role in _LEAVE_COUNTING_OPEN and cell.text.isdecimal() and not is_empty


def _deal(bid: Bid, cells: list[Cell], counting: Counting) -> Deal:
    """Return what a row's cells all allow. The contract's comes first, then the sure ones."""
    allowed: _Allowed = {}
    doubts: list[tuple[Column | None, str]] = []
    unread: list[Cell] = []
    for cell in cells:
        column, is_sure = cell.column, _is_sure(cell) or cell is cells[0]
        try:
            says, note = _says(cell, bid, counting, allowed)
        except CellError:
            if is_sure:
                raise
            says, note = {}, cell.text
        if not column.role and column.resembles != "contract":
            # A column whose name is known only in part is a last resort.
            if "doubling" in says or says.keys() <= allowed.keys():
                says, note = {}, cell.text
            else:
                doubts.append((column, f"it is read as the {column.resembles} column"))
        unread += [cell._replace(text=note)] if note else []
        both = {
            part: [e for e in allowed.get(part, says[part]) if e in says[part]] for part in says
        }
        disputed = [part for part in both if not both[part]]
        if disputed and is_sure:
            raise CellError(column, f"this and another column disagree on the {disputed[0]}")
        if disputed:
            doubts.append((column, f"{quoted(cell.text)} is not read, as another column differs"))
        else:
            allowed |= both
    said, tricks = said_in(cells[0].text), allowed.get("tricks", ())
    if (side := cells[0].column.side) and allowed["declarer"][0].side is not side:
        doubts.append((cells[0].column, "the other side is read as declaring"))
    declarers = (cell.text for cell in cells if cell.column.role == "declarer")
    deal = worded(
        _result_allowed(bid, allowed, cells[0].column),
        " ".join(cell.text for cell in cells),
        (said and said.declarer) or next(declarers, ""),
        counts_tricks=len(tricks) == 1,
    )
    return attrs.evolve(deal, doubts=(*doubts, *deal.doubts), unread=tuple(unread))


def _result_allowed(bid: Bid, allowed: _Allowed, contracts: Column) -> Result:
    tricks = allowed.get("tricks", ())
    for is_lacking, what in (
        ("declarer" not in allowed, "who declared (write, say, N under Declarer)"),
        (len(tricks) != 1 and bid.tricks_needed not in tricks, "how many tricks were taken"),
        (_HOLDER in allowed and "honours" not in allowed, "the points of the honours"),
    ):
        if is_lacking:
            raise CellError(contracts, f"neither this nor another column says {what}")
    first = {part: values[0] for part, values in allowed.items()}
    contract = Contract(bid, first["declarer"], first.get("doubling", Doubling.UNDOUBLED))
    holder = first.get(_HOLDER, contract.declarer.side)
    honours = Honours(holder, first["honours"]) if "honours" in first else None
    taken = bid.tricks_needed if bid.tricks_needed in tricks else tricks[0]
    return Result(contract, tricks_taken=taken, honours=honours)


def _says(cell: Cell, bid: Bid, counting: Counting, so_far: _Allowed) -> tuple[_Allowed, str]:
    """Return what a cell allows, and any note after that."""
    role, side = cell.column.role or cell.column.resembles or "", cell.column.side
    try:
        if role in ("contract", "strain"):
            return _contract(cell, bid)
        says = _counted(int(cell.text), bid, counting) if _is_bare(cell) else None
        says = says or _READERS[role][0](cell.text, bid)
    except BridgeError as error:
        if (note := _NOTE.search(cell.text, 1)) and cell.column.role in _READERS:
            start = cell._replace(text=cell.text[: note.start()])
            return _says(start, bid, counting, so_far)[0], cell.text[note.start() :]
        example = _READERS[role][1] if role in _READERS else "4S or 3NTX"
        raise CellError(cell.column, f"{error} (write, say, {example})") from None
    if side and "honours" in says:
        says[_HOLDER] = [each for each in says.get(_HOLDER, Side) if each is side]
    elif side and role == "tricks" and so_far.get("declarer", side.seats)[0].side is not side:
        if _is_a_margin(cell.text):
            raise CellError(cell.column, "a margin is not the defenders' tricks")
        says = _exactly(TRICKS_IN_A_DEAL - says["tricks"][0])
    return says, ""


def _contract(cell: Cell, bid: Bid) -> tuple[_Allowed, str]:
    if cell.text in STRAIN_WORDS:
        return {"contract": [bid] * (STRAIN_WORDS[cell.text] is bid.strain)}, ""
    if not (run := longest_run(cell.text)):
        return {}, "" if cell.text == str(bid.level) else cell.text
    says = _allowed_by(run[0], cell.text[: run[1]]) | {"contract": [run[0].bid]}
    if side := cell.column.side:
        says.setdefault("declarer", side.seats)
    return says, cell.text[run[1] :]


def _counted(count: int, bid: Bid, counting: Counting) -> _Allowed:
    if counting is Counting.LEVEL and bid.level <= count <= _TOP_LEVEL:
        return _exactly(BOOK + count)
    if counting is Counting.MARGIN and count <= BOOK:
        return _exactly(bid.tricks_needed + count)
    if counting is Counting.TRICKS or count > TRICKS_IN_A_DEAL:
        return _exactly(count)
    raise BridgeError(f"{count} is not {counting.value} in {bid}")
