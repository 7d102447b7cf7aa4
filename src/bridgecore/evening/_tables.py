"""The columns that an evening's sheet may have, and what a row under them says."""

from collections.abc import Iterator, Sequence
from typing import Final

from bridgecore._basics.seats import VULNERABILITY_WORDS, Seat, Side, Vulnerability
from bridgecore._basics.words import pattern, quoted, tidy
from bridgecore._errors import BridgeError
from bridgecore._notation.results import ANY_SIDE_WORDS, PLAYER_WORDS
from bridgecore._sheets.deal_cells import (
    DEAL_NAMES,
    DEAL_ROLES,
    deal_columns,
    doubt_of_name,
    has_a_contract,
    row_deal,
    why_no_contract,
)
from bridgecore._sheets.deals import Counting, Deal, said_in, starts_as_a_deal, with_honours
from bridgecore._sheets.headers import COUNTER, IGNORED, SIDE, Column, Vocabulary
from bridgecore._sheets.leftovers import NO, YES, doubt_of_mark, has_a_bid
from bridgecore._sheets.report import CellError
from bridgecore._sheets.rows import Cell, Header, Row, RowKind
from bridgecore.evening import _facts as facts
from bridgecore.evening._facts import Fact, Says, Scope
from bridgecore.evening._lines import TOTAL, line_says, listed, note_says, sitting_number
from bridgecore.evening._players import Names, Players, name_in, names_in, partners_in
from bridgecore.evening._settings import form_in, settings_in

_SEATS: Final = {seat.name.lower(): seat for seat in Seat}
VOCABULARY: Final = Vocabulary(
    {
        # These come first, so that "Down points" or "Rubber bonus" resembles no part of a deal.
        "score": "SCORE,POINT,PT,NET,NET SCORE,DEAL SCORE,HAND SCORE,POINT SCORED,MARGIN,DIFF,"
        "DIFFERENCE,SCORE 1,SCORE 2,SCORE A,SCORE B,POINT 1,POINT 2,POINT A,POINT B",
        "part": "ABOVE,BELOW,ABOVE LINE,BELOW LINE,BONUS,PENALTY,PENALTIES,POINT ABOVE,POINT BELOW,"
        "SCORE ABOVE,SCORE BELOW,TRICK SCORE,TRICK POINT,RUBBER BONUS,GAME BONUS,SLAM BONUS,"
        "BONUSES,PREMIUM,PART SCORE,CONTRACT POINT",
        "total": "TOTAL,RUNNING TOTAL,RUNNING,RUNNING SCORE,CUMULATIVE,TOTAL SCORE,TOTAL POINT,"
        "CUM,TOT,RUN,SO FAR,SCORE SO FAR,TOTAL SO FAR",
        "notes": "NOTE,COMMENT,REMARK",
        **DEAL_NAMES,
        "sitting": "RUBBER,RUB,RBR,CHICAGO",
        "dealer": "DEALER,DLR,DEALT BY",
        "vulnerability": "VULNERABILITY,VULNERABLE,VULN,VUL",
        "stake": "STAKE,STAKE PER 100",
        "date": "DATE,DAY",
        "label": "TABLE,SESSION,EVENING,WEEK,ROUND,WHEEL,CHUKKER,SET",
        COUNTER: "BOARD,BD,DEAL,HAND,ROW,GAME",
        IGNORED: "TIME,HCP,LEAD,OPENING LEAD,CARD LED,AUCTION,BIDDING",
        SIDE: "PAIR,PLAYER,NAME,PARTNER,PARTNERSHIP,PAIR 1,PAIR 2,PAIR A,PAIR B,TEAM 1,TEAM 2,"
        "TEAM A,TEAM B",
        f"{SIDE}?": "WINNER,LOSER,OPPONENT",
        **{role: f"{seat},{seat.name},{seat.name} PLAYER" for role, seat in _SEATS.items()},
    }
)
_SCOPES: Final = {"part": Scope.PART, "score": Scope.DEAL, "total": Scope.DEAL, SIDE: Scope.DEAL}
_MAY_HAVE_NAMES: Final = ("contract", "declarer", "result", "honours", "held by")
_OF_A_SITTING: Final = ("sitting", "date", "label", "stake")
_MUST_BE_SAVED: Final = DEAL_ROLES | {"stake"}
_MARKS: Final = frozenset({"X", "XX", *YES, *NO})
_STAND_BESIDE: Final = (None, SIDE, "total", "stake", "date", "dealer", "label", *_SEATS)
_UNSAVED: Final = facts.Doubt("a formula has no saved value: open the workbook and save it")
_DITTO_IN_A_DEAL: Final = facts.Doubt("a ditto mark is not read: write it out")

_SENTENCE: Final = pattern(r"[a-z0-9]{3}\.(?: |$)|,")
_SERIAL: Final = pattern(r"[1-9]")  # In an unknown first column, it may number the sittings.
_DITTO: Final = pattern(r"[\"'〃]+|DITTO|DO\.")
_FIGURES: Final = pattern(r"(?:[-+/,.()=0-9 ]|ABOVE|BELOW)*")
_FIGURE: Final = pattern(r"(?:(?<![0-9 ])-)?[0-9]+")
_THOUSANDS: Final = pattern(r"^(-?[0-9]{1,2})[,. ](?=[0-9]{3}$)")
_SHORT: Final = pattern(r"(?:\w+ )?\W?[0-9]\S*(?: \S+){,2}")  # As a date or a stake is.
_TIME_OF_DAY: Final = pattern(r"[ T]?[0-9]+:[0-9]{2}.*")
_BONUS: Final = pattern(
    r"BONUS|PART[- ]?SCORE|HONOU?RS|^\W*(?:RUBBER|GAME|SLAM|UNFINISHED)\b(?! \d)"
)


def settle_columns(columns: Sequence[Column]) -> Sequence[Column] | None:
    """Return a header's columns, each in the role that the others leave for it, or `None`."""
    if any(said_in(tidy(column.name, "a name")) for column in columns):
        return None
    columns = [_with_names(each) for each in deal_columns(_table_only(columns))]
    roles = [column.role for column in columns]
    has_sides = any(column.side for column in columns if column.role in _SCOPES)
    if not has_sides and any(roles):
        columns = _sides_in_order(columns, [each for each in columns if _heads_a_pair(each)])
    columns = _sides_in_order(columns, [e for e in columns if e.role == SIDE and not e.side])
    columns = [_if_alone(each, "declarer" in roles) for each in columns]
    if has_a_contract(columns):
        # A mistyped deal's notes may say "contract", but its tricks are no name for a column.
        has_tricks = any(column.name.lstrip("+-").isdecimal() for column in columns)
        return None if has_tricks and len(DEAL_ROLES.intersection(roles)) < 2 else columns
    for role in "score", "total":
        columns = _sides_in_order(columns, [e for e in columns if e.role == role and not e.side])
    named = [column for column in columns if column.name]
    are_known = sum(1 if column.role else -1 for column in named) >= 2
    has_both = {column.side for column in named if column.role in _SCOPES} >= set(Side)
    is_prose = any(_SENTENCE.search(column.name) for column in named)
    return columns if are_known and has_both and not is_prose else None


def _table_only(columns: Sequence[Column]) -> Sequence[Column]:
    """Return the columns before a gap, if what is past it may be players or a summary."""
    for at in range(1, len(columns)):
        if columns[at - 1].name and not columns[at].name and has_a_contract(columns[:at]):
            past = [column for column in columns[at:] if column.name]
            roles = {column.role for column in past}
            is_of_deals = all(e.role and (e.side or e.role in _SEATS) for e in past)
            if not past or (roles.issubset(_STAND_BESIDE) and not is_of_deals):
                return columns[:at]
    return columns


def _with_names(column: Column) -> Column:
    """Return a column such as `NS Ann & Bob` as its side's."""
    is_a_sides = column.role is None and column.side and _pair_at_head(column)
    return column._replace(role=SIDE, resembles=None) if is_a_sides else column


def _heads_a_pair(column: Column) -> bool:
    return (
        not (column.role or column.resembles)
        and "-" not in column.name
        and bool(partners_in(column.name, Side.NS))
    )


def _sides_in_order(columns: list[Column], two: list[Column]) -> list[Column]:
    """Give two columns that say nothing of sides to the two pairs, or to NS and EW, in order."""
    if len(two) != 2:
        return columns
    pairs = [column.side for column in columns if column.role == SIDE and column.side]
    sides = dict(zip(two, pairs if len(set(pairs)) == len(pairs) == 2 else Side, strict=True))
    return [e._replace(role=e.role or SIDE, side=sides[e]) if e in sides else e for e in columns]


def _if_alone(column: Column, has_declarer: bool) -> Column:
    """Return a lone column such as Pair as the declarer's, if no other is."""
    if column.role != SIDE or column.side:
        return column
    if not column.is_sure:
        return column._replace(role=None)
    is_declarers = not has_declarer and column.name.upper() in ("PAIR", "PLAYER", "PARTNERSHIP")
    return column._replace(role="declarer", is_sure=False) if is_declarers else column


def _pair_at_head(column: Column) -> Names:
    """Return the players in a column's name, such as `We (Ann & Bob)`."""
    name = column.name.partition("(")[2] if column.unknown_words else column.name
    has_names = column.unknown_words or column.role in (None, SIDE)
    return partners_in(name, column.side) if column.side and has_names else {}


def _header_facts(row: Row, header: Header, players: Players) -> Iterator[Fact]:
    for column in header.columns:
        if names := _pair_at_head(column):
            players = players.after(names)
            yield Fact(row, facts.Seating(players), column)
        elif doubt := doubt_of_name(column):
            yield Fact(row, facts.Doubt(doubt), column)
        elif column.role == "sitting":
            yield from (Fact(row, each, column) for each in form_in(column.name))
        elif column.role is None and has_a_bid(column.name.upper()):
            yield Fact(row, facts.Doubt("the line is read as a header, and may be a deal"), column)
        elif column.role is None and column.name:
            yield Fact(row, facts.Skipped("nothing is read: the name is not known"), column)


def row_facts(row: Row, header: Header, players: Players) -> list[Fact]:
    """Return what a header says, or a row under it."""
    if row.kind is RowKind.HEADER:
        return list(_header_facts(row, header, players))
    found = [Fact(row, _UNSAVED, column) for column in row.unsaved if column.role in _MUST_BE_SAVED]
    cells = []
    for cell in row.cells:
        if not _DITTO.fullmatch(cell.text):
            cells.append(cell)
        elif cell.column.role in DEAL_ROLES:
            found.append(Fact(row, _DITTO_IN_A_DEAL, cell.column))
    names, cells = _names_in(cells)
    table, deal, error = players.after(names), None, None
    try:
        deal, cells = _deal_in(cells, table)
        if not deal:
            _check_no_deal_is_lost(header, cells)
    except BridgeError as its_error:
        error = its_error
    # Spaces may only seem to align a row, and "We, They" may be just a title over typed deals.
    if (not deal or deal.doubts) and (header.spans or _may_be_a_title(header, row)):
        typed = line_says(row.text, players)
        if any(isinstance(each, Deal) for each in typed):
            return [Fact(row, each) for each in typed]
    if error:
        return [Fact(row, error)]
    if deal:
        return found + list(_deal_facts(row, deal, cells, table, is_seating=bool(names)))
    return found + list(_spare_facts(row, header, cells, table, is_seating=bool(names)))


def _may_be_a_title(header: Header, row: Row) -> bool:
    return not has_a_contract(header.columns) and row.text[-1:] not in ",;|\t"


def _names_in(cells: list[Cell]) -> tuple[Names, list[Cell]]:
    """Return the players whom a row names, and its other cells."""
    named: dict[Cell, Names] = {}
    for cell in cells:
        column, text, written = cell
        if column.role in _SEATS and text not in _MARKS and not TOTAL.match(text):
            named[cell] = {_SEATS[column.role]: name} if (name := name_in(written)) else {}
        elif column.role == SIDE and not text.isdecimal() and not starts_as_a_deal(text):
            named[cell] = partners_in(written, column.side) if column.side else names_in(written)[0]
    names = {seat: name for each in named.values() for seat, name in each.items()}
    return (
        (names, [cell for cell in cells if not named.get(cell)]) if len(names) > 1 else ({}, cells)
    )


def _deal_in(cells: list[Cell], players: Players) -> tuple[Deal | None, list[Cell]]:
    """Return a row's deal, if it has one, and the cells that are not used for it."""
    told, others = [], []
    for cell in cells:
        column, text, _ = cell
        if column.role == SIDE and not text.isdecimal() and starts_as_a_deal(players.seats(text)):
            column = column._replace(role="contract", is_sure=False)
        role = column.role or column.resembles
        if role in _MAY_HAVE_NAMES and not (role == "contract" and said_in(text)):  # Mr Diamond.
            text = players.seats(text)
        if role in DEAL_ROLES:
            told.append(Cell(column, text, text))
        else:
            others.append(cell)
    of_a_side = [each.text for each in told if each.column.side and each.column.role == "contract"]
    if of_a_side[1:] and sum(bool(said_in(text)) for text in of_a_side) > 1:
        raise BridgeError("both sides' columns are filled in: give each deal a row of its own")
    deal = row_deal(tuple(told))
    return deal, [*others, *deal.unread] if deal else cells


def _deal_facts(
    row: Row, deal: Deal, cells: list[Cell], players: Players, *, is_seating: bool
) -> Iterator[Fact]:
    """Yield a row's deal, with what must be known before it and what is to be checked after."""
    after = []
    for cell in cells:
        if figures := _figures(cell):
            after += [Fact(row, each, cell.column) for each in figures]
        elif says := _context(cell):
            yield from (Fact(row, each, cell.column) for each in says)
        else:
            if (cell.column.role, cell.column.place) == (None, 0) and _SERIAL.fullmatch(cell.text):
                yield Fact(row, facts.DealNumber(int(cell.text)), cell.column)
            deal, note = with_honours(deal, players.seats(cell.text))
            after += [Fact(row, each, cell.column) for each in _beside(cell.column, note, deal)]
    if any(cell.column.role == "doubled" and cell.text in YES for cell in row.cells):
        doubt = facts.Doubt("it is not read, and may mean a redouble")
        yield from (
            Fact(row, doubt, e.column) for e in cells if e.text in YES and not e.column.role
        )
    if is_seating:
        is_numbered = any(cell.column.role == "sitting" for cell in cells)
        yield Fact(row, facts.Seating(players, is_sure=not is_numbered))
    if players.namesake(deal.declarer) and any(cell.text == deal.declarer for cell in row.cells):
        yield Fact(row, facts.Doubt(f"{deal.declarer} is read as a seat, and may mean the player"))
    yield Fact(row, deal)
    yield from after


def _context(cell: Cell) -> list[Says]:
    """Return what a cell says of the sitting that its row belongs to."""
    column, text, written = cell
    role = column.role
    if text in _MARKS or text.startswith("#") or (text in ANY_SIDE_WORDS and role != "dealer"):
        return [facts.Dealer(text)] if (role, text) == ("dealer", "N") else []
    if role == "sitting":
        return [facts.Heading(sitting_number(text) or text)]
    if role == "dealer":
        return [facts.Dealer(text)]
    if role == "date":
        return [facts.Label("date", _TIME_OF_DAY.sub("", written))]
    if role == "stake":
        return list(settings_in(f"{column.name} {written}")[0])
    is_a_counter = role == COUNTER or (column.name, column.place) == ("", 0)
    if is_a_counter and text.isdecimal() and column.name.upper() != "GAME":
        return [facts.DealNumber(int(text))]
    # Whatever else may number the sittings or name their players must not change within one.
    is_a_name = role in (SIDE, *_SEATS) and not any(map(str.isdecimal, text))
    may_number = text.startswith(("RUBBER", "CHICAGO")) or (not role and _may_number(column))
    is_a_label = role == "label" or is_a_name or (may_number and sitting_number(text))
    return [facts.Label(column.name, text)] if is_a_label else []


def _may_number(column: Column) -> bool:
    has_an_r = any(word[0] == "R" for word in column.name.upper().split())  # As in "Rbbr".
    return has_an_r or column.resembles in ("sitting", "label")


def _beside(column: Column, text: str, deal: Deal) -> Iterator[Says]:
    """Yield what a cell that is no part of its row's deal says of it."""
    outcome = deal.outcome(Counting.MARGIN)
    if column.role == "vulnerability":
        yield _vulnerable(column, text, deal)
    elif column.role == "sitting" and text.startswith("#"):
        yield facts.Doubt(f"the spreadsheet has left the error {quoted(text)}")
    elif not (column.role in (SIDE, COUNTER, *_SEATS) and (text in _MARKS or text.isdecimal())):
        yield from note_says(text, column.side)
    if column.role is None and text:
        is_lacking = {"doubled": "X" not in str(outcome), "honours": "honours" not in str(outcome)}
        may_mean = column.resembles or ""
        if is_lacking.get(may_mean) and text not in NO - {"N"}:
            yield facts.Doubt(f"{quoted(text)} is not read, and may mean {may_mean}")
        elif doubt := doubt_of_mark(text, outcome, deal.counts_tricks):
            yield facts.Doubt(doubt)


def _figures(cell: Cell, scope: Scope | None = None) -> list[Says]:
    """Return the figures in a cell of a column of scores, if it has nothing else."""
    column, text, _ = cell
    if column.role not in _SCOPES or not _FIGURES.fullmatch(text):
        return []
    numbers = [text] if text.isdecimal() else _FIGURE.findall(_THOUSANDS.sub(r"\1", text))
    scope = Scope.PART if len(numbers) > 1 else scope or _SCOPES[column.role]
    return [facts.Figure(scope, column.side, int(each)) for each in numbers]


def _vulnerable(column: Column, word: str, deal: Deal) -> Says:
    is_so, is_not = word in ("V", "VUL", "X", "1", *YES), word in ("NV", "NON", *NO - {"NONE"})
    if is_so or is_not:  # It is said of the column's side, or else of declarer's.
        declarer = PLAYER_WORDS.get(deal.declarer)
        side = column.side or (declarer and declarer.side)
        allowed = (each for each in Vulnerability if not side or (side in each) == is_so)
        return facts.Vulnerable(frozenset(allowed))
    word = str(PLAYER_WORDS[word].side) if word in PLAYER_WORDS else word
    if word in VULNERABILITY_WORDS:
        return facts.Vulnerable(frozenset({VULNERABILITY_WORDS[word]}))
    doubt = facts.Doubt(f"{quoted(word)} is not None, NS, EW or Both")
    return facts.Vulnerable(frozenset()) if word.startswith("DEALER") else doubt


def _is_unused(cell: Cell) -> bool:
    """Return whether a cell may be in a form before anybody has filled it in."""
    role, text = cell.column.role, cell.text
    if role in ("dealer", "vulnerability"):
        return text in VULNERABILITY_WORDS or (" " not in text and not TOTAL.match(text))
    if role in (COUNTER, *_OF_A_SITTING):
        return text.isdecimal() or (role in ("date", "stake") and bool(_SHORT.fullmatch(text)))
    return text in NO and (role, text) != ("declarer", "N")


def _check_no_deal_is_lost(header: Header, cells: list[Cell]) -> None:
    """Refuse a row with no deal that starts with a mistyped contract, a seat or some tricks."""
    words = [cell for cell in cells if not _is_unused(cell) and not _figures(cell)]
    if (
        not words
        or words[0].column.role not in DEAL_ROLES
        or names_in(": ".join(e.written for e in words[:2]))[0]
    ):
        return
    told = [cell for cell in words if cell.column.role in DEAL_ROLES]
    if len(told) <= 2 and (TOTAL.search(words[0].text) or _BONUS.search(words[0].text)):
        return
    contract = next((cell for cell in told if cell.column.role == "contract"), None)
    has_a_part = any(e.text in PLAYER_WORDS or len(e.text.lstrip("+-")) <= 2 for e in told)
    if contract and (has_a_part or (has_a_bid(contract.text) and " " not in contract.text)):
        raise why_no_contract(contract)
    if has_a_part:
        column = next((each for each in header.columns if each.role == "contract"), told[0].column)
        raise CellError(column, "the cell is empty (write, say, 4S or 3NTX)")


def _lacks_its_contract(header: Header) -> bool:
    is_of_deals = any(column.role in DEAL_ROLES for column in header.columns)
    return is_of_deals and not has_a_contract(header.columns)


def _spare_facts(
    row: Row, header: Header, cells: list[Cell], players: Players, *, is_seating: bool
) -> Iterator[Fact]:
    """Yield what a row with no deal says: totals, a bonus, a heading, prose, or nothing at all."""
    figures = [cell for cell in cells if _figures(cell)]
    words = [cell for cell in cells if cell not in figures and not _is_unused(cell)]
    label = " ".join(cell.text for cell in words)
    figures = figures if any(cell.text != "0" for cell in figures) else []
    if words and not figures:
        text = "\t".join(e.written for e in row.cells if e.column.place >= words[0].column.place)
        is_a_note = words[0].column.role == "notes"
        typed = line_says("# " * is_a_note + text, players)
        if any(isinstance(each, Deal) for each in typed) and _lacks_its_contract(header):
            doubt = "the row is read as a typed line, without its columns: call one Contract"
            yield Fact(row, facts.Doubt(doubt))
        yield from (Fact(row, each) for each in typed)
        return
    is_total, is_bonus = TOTAL.search(label), _BONUS.search(label)
    context = [cell for cell in cells if cell.column.role in _OF_A_SITTING and not is_total]
    for cell in context:
        for each in _context(cell):
            is_recalled = isinstance(each, facts.Heading) and figures
            yield Fact(row, facts.Label("sitting", cell.text) if is_recalled else each, cell.column)
    if is_seating:
        yield Fact(row, listed(players) if figures else facts.Seating(players))
    roles = {column.role for column in header.columns}
    is_a_sitting = (is_seating or context) and not roles & {"contract", "part"}
    is_numbered = not words and any(cell.column.role == COUNTER for cell in cells)
    for cell in figures:
        scope = Scope.SUMMARY if is_a_sitting or sitting_number(label) else Scope.TOTAL
        scope = Scope.PART if not is_total and (is_bonus or cell.column.role == "part") else scope
        says = _figures(cell, scope)
        if is_numbered and scope is Scope.TOTAL and cell.column.role != "total":
            says = [facts.Doubt(f"{cell.text} has no deal: give the deal itself")]
        yield from (
            Fact(row, each, cell.column)
            for each in says
            if cell.text != "0" or is_total or is_a_sitting
        )
    for cell in () if is_bonus else words:
        yield from (Fact(row, each, cell.column) for each in note_says(players.seats(cell.text)))
