"""The columns that tell of a deal, and what the cells of a row come to."""

from collections.abc import Callable, Sequence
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
    doubts_of_words,
    longest_run,
    read_words,
    said_in,
    starts_as_a_deal,
    typed_deal,
)
from bridgecore._sheets.headers import Column
from bridgecore._sheets.leftovers import NO, YES, has_a_bid, honours_in
from bridgecore._sheets.report import CellError
from bridgecore._sheets.rows import SPREADSHEET_ERROR, Cell
from bridgecore._values.results import (
    TRICKS_IN_A_DEAL,
    check_honours,
    declarers_tricks,
    result_said,
    says_passed_out,
)

# A name that may mean something else has a role that ends in "?". Its column gives what the
# others leave out, and is overruled by them.
DEAL_NAMES: Final = {
    "held by": "HELD BY,HOLDER,HONOUR HELD BY,HONOUR BY,HONOUR TO,HONOUR SIDE,HONOUR HOLDER,"
    "HONOR HELD BY,HONOR BY,HONOR TO,HONOR SIDE,HONOR HOLDER,HON TO,HON BY",
    "honours": "HONOUR,HONOR,HON,HNR,HONOUR POINT,HONOR POINT,HONOUR BONUS,HONOUR HELD,HONOR HELD",
    "doubled": "DOUBLED,DOUBLE,DOUBLING,DBL,DBLD,DBLE,X,X XX,DBL RDBL,DBL REDBL,D R,RISK,"
    "DOUBLED REDOUBLED,DOUBLE REDOUBLE,DOUBLED X XX,DBL X XX",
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
_TRICKS: Final = pattern(rf"([0-9]+|{any_of(NUMBER_WORDS)})(?: TRICKS?)?")

# What a cell says of each part of a deal: the values that it allows, with the likeliest first.
_Allowed: TypeAlias = dict[str, Sequence[Any]]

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
        allowed["holder of the honours"] = (PLAYER_WORDS[said.honours_holder].side,)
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
    if not found or found.rest.strip(PUNCTUATION):
        raise BridgeError(f"{quoted(cell)} is not 100 or 150, with or without a side")
    return _allowed_by(Said(bid, honours_holder=found.holder, honours_points=found.points), "")


def _holder(cell: str, bid: Bid) -> _Allowed:
    return _allowed_by(Said(bid, honours_holder=_player(cell)), "")


# Each role's reader, and an example of what it reads.
_READERS: Final[dict[str, tuple[Callable[[str, Bid], _Allowed], str]]] = {
    "declarer": (_declarer, "N or EW"),
    "doubled": (_doubled, "X"),
    "redoubled": (_redoubled, "XX"),
    "tricks": (lambda cell, _bid: _exactly(_count(cell)), "10"),
    "overtricks": (_overtricks, "0 or 1"),
    "undertricks": (_undertricks, "2"),
    "+/-": (_margin, "=, +1 or -2"),
    "result": (_result, "=, +1 or -2"),
    "made": (_result, "10 or +1"),
    "level made": (_result, "5 for eleven tricks"),
    "honours": (_honours, "150 or EW 150"),
    "held by": (_holder, "N or EW"),
}
DEAL_ROLES: Final = frozenset({"contract", "strain", *_READERS})
_LEAVE_COUNTING_OPEN: Final = ("result", "made", "level made")
_COUNT_TRICKS: Final = ("tricks", "overtricks", "undertricks", "+/-", *_LEAVE_COUNTING_OPEN)
_NOTE: Final = pattern(r" ?[(,;!]| - | (?=[0-9]{2})")


def has_a_contract(columns: Sequence[Column]) -> bool:
    """Return whether these columns say what was bid."""
    roles = {column.role for column in columns}
    has_more = not roles.isdisjoint({"strain", "declarer", *_COUNT_TRICKS})
    return any(each.role == "contract" and (each.is_sure or has_more) for each in columns)


def deal_columns(columns: Sequence[Column]) -> list[Column]:
    """Return a header's columns, with the roles in a deal that the others leave for them."""
    roles = {column.role for column in columns}
    if "made" in roles:
        columns = [
            each._replace(role="undertricks", is_sure=False) if each.name.upper() == "SET" else each
            for each in columns
        ]
    has_down = any(column.role == "undertricks" for column in columns)
    return [
        each._replace(role="level made") if has_down and each.role == "made" else each
        for each in columns
    ]


def doubt_of_name(column: Column) -> str | None:
    """Say so if a deal's column has words in its name that may change its meaning."""
    if column.role not in DEAL_ROLES:
        return None
    words = column.unknown_words
    if column.side and column.role not in ("honours", "tricks", "contract"):
        words = str(column.side)
    elif all(_is_example(column.role, each) for each in _EXAMPLES.split(words) if each):
        return None
    return f"{quoted(words)} is not understood, and it is read as the {column.role} column"


_EXAMPLES: Final = pattern(r" OR |(?<=\w)-| ?[/,] ?")  # As in "Declarer (N/E/S/W)".


def _is_example(role: str, words: str) -> bool:
    if role not in _READERS:
        return words in STRAIN_WORDS or words.isdecimal()
    try:
        _READERS[role][0](words, BIDS[0])
    except BridgeError:
        return False
    return True


@lru_cache(maxsize=REMEMBERED)
def row_deal(cells: tuple[Cell, ...]) -> Deal | None:
    """Return the deal in a row's cells, or `None` if no cell has a contract or a pass-out.

    It uses the cells whose columns have or resemble one of `DEAL_ROLES`. Give it only those, and
    it remembers the answer. It raises `CellError` if one cannot be read, or disagrees.
    """
    contracts = [cell for cell in cells if cell.column.role == "contract"]
    strain = "".join(cell.text for cell in cells if cell.column.role == "strain")
    for contract in sorted(contracts, key=lambda cell: not cell.column.is_sure):
        text = f"{contract.text} {strain}" if _TRICKS.fullmatch(contract.text) else contract.text
        others = [cell for cell in cells if cell is not contract]
        if run := longest_run(text.strip(), 0):
            return _played(contract._replace(text=text), *run, others)
        if (typed := typed_deal(text)) and typed.deal is PASSED and not typed.before:
            return _passed_out(others, contract._replace(text=typed.after))
    if any(says_passed_out(cell.text) and cell.text[1:] for cell in cells) and not contracts:
        return _passed_out(cells)
    return None


def _passed_out(cells: Sequence[Cell], *notes: Cell) -> Deal:
    unread = [note for note in notes if note.text]
    for cell in cells:
        role = cell.column.role
        if says_passed_out(cell.text) or (
            cell.text in NO and (role, cell.text) != ("declarer", "N")
        ):
            continue
        if role in _READERS and cell.column.is_sure and not cell.text.startswith("REDEAL"):
            cause = f"a deal that is passed out has no {role}: leave the cell empty"
            raise CellError(cell.column, cause)
        unread.append(cell)
    return attrs.evolve(PASSED, unread=tuple(unread))


def _played(contract: Cell, said: Said, end: int, others: list[Cell]) -> Deal:
    """Return a row's deal, under each way of counting in which its cells agree."""
    words, note = contract.text[:end], contract.text[end:]
    if note and not _NOTE.match(note):
        raise why_no_contract(contract)
    if any(cell.column.role == "redoubled" and cell.text not in NO for cell in others):
        others = [cell for cell in others if cell.column.role != "doubled"]
    # The declarer comes first, since a column of one side's tricks needs it.
    others.sort(key=lambda cell: (not cell.column.role, cell.column.role != "declarer"))
    others.sort(key=lambda cell: not (cell.column.is_sure and cell.column.role) or _by_side(cell))
    bare = next(filter(_is_bare, others), None)
    readings, errors = {}, []
    for counting in Counting if bare else [Counting.MARGIN]:
        try:
            readings[counting] = _Reading(contract, said, words, counting).deal(others)
        except CellError as error:
            errors.append(error)
    if not readings:
        raise errors[-1]
    deal = min(readings.values(), key=lambda each: len(each.doubts + each.unread))
    outcomes = {
        counting: each.outcomes[counting]
        for counting, each in readings.items()
        if len(each.doubts + each.unread) == len(deal.doubts + deal.unread)
    }
    if bare and bare.column.role == "level made" and Counting.LEVEL in outcomes:
        outcomes.pop(Counting.MARGIN, None)
        if int(bare.text) < (said.bid or BIDS[0]).tricks_needed:  # That would be under Down.
            outcomes.pop(Counting.TRICKS, None)
    unread = deal.unread + ((contract._replace(text=note),) if note else ())
    is_open = bare and (len(outcomes) < len(Counting) or len(set(outcomes.values())) > 1)
    if is_open and bare not in unread:
        return attrs.evolve(deal, outcomes=outcomes, bare=bare, unread=unread)
    return attrs.evolve(deal, unread=unread)


def _by_side(cell: Cell) -> bool:
    return cell.column.side is not None and cell.column.role != "honours"


def _is_bare(cell: Cell) -> bool:
    role = cell.column.role or cell.column.resembles
    is_empty = role == "level made" and cell.text == "0"
    return role in _LEAVE_COUNTING_OPEN and cell.text.isdecimal() and not is_empty


def why_no_contract(cell: Cell) -> CellError:
    """Return the refusal of a cell that should have a contract."""
    cause = "it has no strain" if cell.text.isdecimal() else "it is no contract"
    if SPREADSHEET_ERROR.match(cell.text):
        cause = "it is an error from the spreadsheet"
    elif has_a_bid(cell.text):
        try:
            read_words(cell.text)
        except BridgeError as error:
            cause = str(error)
    message = f"{quoted(cell.text)} is not read, as {cause} (write, say, 4S or 3NTX)"
    return CellError(cell.column, message)


class _Reading:
    """What a row's cells allow so far, if its bare numbers are counted in one way."""

    def __init__(self, contract: Cell, said: Said, words: str, counting: Counting) -> None:
        assert said.bid
        self._bid, self._counting, self._words = said.bid, counting, words
        self._declarer = said.declarer or ""
        self._doubts: list[tuple[Column | None, str]] = []
        self._unread: list[Cell] = []
        self._errors: list[CellError] = []
        self._column = contract.column
        try:
            self._allowed = _allowed_by(said, words)
        except BridgeError as error:
            raise CellError(contract.column, str(error)) from None
        if side := contract.column.side:
            self._add(contract._replace(column=self._column._replace(is_sure=False)), _of(side))

    def deal(self, cells: Sequence[Cell]) -> Deal:
        """Return the deal, once these cells have had their say."""
        for cell in cells:
            self._read(cell)
        allowed, needed = self._allowed, self._bid.tricks_needed
        tricks = allowed.get("tricks", ())
        if "declarer" not in allowed:
            raise self._missing("who declared", cells, ("declarer",), "Declarer")
        if len(tricks) != 1 and needed not in tricks:
            raise self._missing("how many tricks were taken", cells, _COUNT_TRICKS, "Tricks")
        if "holder of the honours" in allowed and "honours" not in allowed:
            raise CellError(self._column, "it says who held honours, but not their points")
        declarer = allowed["declarer"][0]
        holder = allowed.get("holder of the honours", [declarer.side])[0]
        said = Said(
            self._bid,
            allowed.get("doubling", [None])[0],
            str(declarer),
            needed if needed in tricks else tricks[0],
            str(holder),
            allowed.get("honours", [None])[0],
        )
        result = result_said(said)
        words = " ".join([self._words, *(cell.text for cell in cells)])
        self._doubts += [(None, each) for each in doubts_of_words(words, result)]
        return Deal(
            dict.fromkeys(Counting, result),
            self._declarer,
            counts_tricks=len(tricks) == 1,
            doubts=tuple(self._doubts),
            unread=tuple(self._unread),
        )

    def _read(self, cell: Cell) -> None:
        role = cell.column.role or cell.column.resembles
        if role == "strain" and STRAIN_WORDS.get(cell.text) is self._bid.strain:
            return
        if role == "contract" and (said := said_in(cell.text)) and said.bid is self._bid:
            self._add(cell, _allowed_by(said, cell.text))
        elif role == "contract" and cell.column.is_sure and starts_as_a_deal(cell.text):
            raise CellError(cell.column, "this and another column disagree on the contract")
        elif role in ("contract", "strain") and (said_in(cell.text) or cell.text in STRAIN_WORDS):
            self._overrule(cell)
        elif role in _READERS:
            self._read_as(role, cell)
        elif cell.text != str(self._bid.level):
            self._unread.append(cell)

    def _read_as(self, role: str, cell: Cell) -> None:
        try:
            allowed = self._allowed_in(role, cell)
        except BridgeError as error:
            if (note := _NOTE.search(cell.text, 1)) and cell.column.role:
                self._read_as(role, cell._replace(text=cell.text[: note.start()]))
                self._unread.append(cell._replace(text=cell.text[note.start() :]))
                return
            is_error = SPREADSHEET_ERROR.match(cell.text)
            cause = f"the spreadsheet has left the error {quoted(cell.text)}" if is_error else error
            refusal = CellError(cell.column, f"{cause} (write, say, {_READERS[role][1]})")
            if cell.column.role and cell.column.is_sure and not _by_side(cell):
                raise refusal from None
            self._errors += [refusal] if cell.column.role else []
            self._unread.append(cell)
            return
        if not cell.column.role:  # Its name is known only in part, so it is a last resort.
            if role in ("doubled", "redoubled") or allowed.keys() <= self._allowed.keys():
                self._unread.append(cell)
                return
            doubt = f"the name is not understood, and it is read as the {role} column"
            self._doubts.append((cell.column, doubt))
        if self._add(cell, allowed) and role == "declarer":
            self._declarer = self._declarer or _player(cell.text)

    def _allowed_in(self, role: str, cell: Cell) -> _Allowed:
        bid, side = self._bid, cell.column.side
        if _is_bare(cell):
            return self._counted(int(cell.text))
        if (role, cell.text) == ("level made", "0"):
            return {}
        allowed = _READERS[role][0](cell.text, bid)
        if side and "honours" in allowed:
            if side not in allowed.setdefault("holder of the honours", (side,)):
                raise BridgeError(f"{quoted(cell.text)} names the other side")
        elif (
            side and role == "tricks" and self._allowed.get("declarer", side.seats)[0].side != side
        ):
            return _exactly(TRICKS_IN_A_DEAL - allowed["tricks"][0])
        return allowed

    def _counted(self, count: int) -> _Allowed:
        if self._counting is Counting.LEVEL and self._bid.level <= count <= _TOP_LEVEL:
            return _exactly(BOOK + count)
        if self._counting is Counting.MARGIN and count <= BOOK:
            return _exactly(self._bid.tricks_needed + count)
        if self._counting is Counting.TRICKS or count > TRICKS_IN_A_DEAL:
            return _exactly(count)
        raise BridgeError(f"{count} is not {self._counting.value} in {self._bid}")

    def _add(self, cell: Cell, allowed: _Allowed) -> bool:
        """Keep only what a cell allows too. Return whether it agrees with those before it."""
        both = {
            part: [each for each in self._allowed.get(part, values) if each in values]
            for part, values in allowed.items()
        }
        for part, values in both.items():
            if not values and cell.column.role and cell.column.is_sure and not _by_side(cell):
                raise CellError(cell.column, f"this and another column disagree on the {part}")
            if not values:
                self._overrule(cell)
                return False
        self._allowed |= both
        return True

    def _overrule(self, cell: Cell) -> None:
        doubt = f"{quoted(cell.text)} is not read, as another column differs"
        self._doubts.append((cell.column, doubt))

    def _missing(
        self, what: str, cells: Sequence[Cell], roles: Sequence[str], name: str
    ) -> CellError:
        if self._errors:
            return self._errors[0]
        column = next((cell.column for cell in cells if cell.column.role in roles), self._column)
        return CellError(column, f"the row does not say {what}: give it in a column called {name}")


def _of(side: Side) -> _Allowed:
    return {"declarer": side.seats}
