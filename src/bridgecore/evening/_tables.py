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
from bridgecore._sheets.rows import SPREADSHEET_ERROR, Cell, Header, Row
from bridgecore.evening import _facts as facts
from bridgecore.evening._facts import Fact, Says, Scope
from bridgecore.evening._lines import TOTAL, deals_in, line_says, note_says, sitting_number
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
        "CUM,TOT,RUN",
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
_FILLED_IN_ADVANCE: Final = (COUNTER, "dealer", "vulnerability", "date", "label", "sitting")
_STAND_BESIDE: Final = (None, SIDE, "total", "stake", "date", "dealer", "label", *_SEATS)

_DITTO: Final = pattern(r"[\"'〃]+|DITTO|DO\.")
_FIGURES: Final = pattern(r"(?:[-+/,.()=0-9 ]|ABOVE|BELOW)*")
_FIGURE: Final = pattern(r"(?:(?<![0-9 ])-)?[0-9]+")
_THOUSANDS: Final = pattern(r"^(-?[0-9]{1,2})[,. ](?=[0-9]{3}$)")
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
    return columns if are_known and has_both and "," not in named[0].name else None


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
    is_a_sides = column.role is None and column.side and pair_at_head(column)
    return column._replace(role=SIDE, resembles=None) if is_a_sides else column


def _heads_a_pair(column: Column) -> bool:
    return not (column.role or column.resembles) and bool(partners_in(column.name, Side.NS))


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


def pair_at_head(column: Column) -> Names | None:
    """Return the players in a column's name, such as `We (Ann & Bob)`."""
    if not column.side:
        return None
    if column.unknown_words:
        return partners_in(column.name.partition("(")[2].rstrip(")"), column.side)
    return partners_in(column.name, column.side) if column.role in (None, SIDE) else None


def header_facts(row: Row, header: Header, players: Players) -> Iterator[Fact]:
    """Yield what the names of a header's columns say."""
    for column in header.columns:
        if names := pair_at_head(column):
            players = players.after(names)
            yield Fact(row, facts.Seating(players), column)
        elif doubt := doubt_of_name(column):
            yield Fact(row, facts.Doubt(doubt), column)
        elif column.role == "sitting":
            yield from (Fact(row, each, column) for each in form_in(column.name))
        elif column.role is None and column.name:
            yield Fact(row, facts.Skipped("nothing is read: the name is not known"), column)


def row_facts(row: Row, header: Header, players: Players) -> list[Fact]:
    """Return what a row under a header says."""
    doubt = facts.Doubt("a formula has no saved value: open the workbook and save it")
    unsaved = [Fact(row, doubt, column) for column in row.unsaved if column.role in DEAL_ROLES]
    names, cells = _names_in(row.cells)
    table = players.after(names)
    # Spaces may only seem to align a row, and "We, They" may be just a title over typed deals.
    may_be_typed = header.spans or (header.separator not in row.text and not row.tab)
    try:
        deal, others = _deal_in(cells, table)
        if deal and not (deal.doubts and may_be_typed and deals_in(row.text, "", players)):
            return unsaved + list(_deal_facts(row, deal, others, table, is_seating=bool(names)))
        if typed := may_be_typed and deals_in(row.text, "", players):
            return [Fact(row, each) for each in typed]
        return unsaved + list(_spare_facts(row, header, cells, table if names else None, players))
    except BridgeError as error:
        typed = line_says(row.text, players) if header.spans or not _has_contracts(header) else []
        is_read = any(isinstance(each, Deal) for each in typed)
        return [Fact(row, each) for each in typed] if is_read else [Fact(row, error)]


def _has_contracts(header: Header) -> bool:
    return any(column.role == "contract" for column in header.columns)


def _names_in(cells: Sequence[Cell]) -> tuple[Names, list[Cell]]:
    """Return the players whom a row names, and its other cells."""
    names: dict[Seat, str] = {}
    others = []
    for cell in cells:
        role, side = cell.column.role, cell.column.side
        found: Names | None = None
        if _DITTO.fullmatch(cell.text):
            continue
        if role in _SEATS and cell.text not in ("X", *YES, *NO) and not TOTAL.match(cell.text):
            name = name_in(cell.written)
            found = {_SEATS[role]: name} if name else None
        elif role == SIDE and not starts_as_a_deal(cell.text) and not cell.text.isdecimal():
            found = partners_in(cell.written, side) if side else names_in(cell.written)[0]
        names |= found or {}
        others += [] if found else [cell]
    return (names, others) if len(names) > 1 else ({}, [c for c in cells if c.text not in "\"'〃"])


def _deal_in(cells: Sequence[Cell], players: Players) -> tuple[Deal | None, list[Cell]]:
    """Return a row's deal, if it has one, and the cells that are not used for it."""
    told, others = [], []
    for cell in cells:
        column, text, written = cell
        role = column.role or column.resembles
        if column.role == SIDE and column.side and starts_as_a_deal(players.seats(text)):
            role, column = "contract", column._replace(role="contract", is_sure=False)
        if role in _MAY_HAVE_NAMES and players.names:
            seats = players.seats(text)
            is_strain = role == "contract" and said_in(text) and not said_in(seats)  # Mr Diamond.
            text = text if is_strain else seats
        if role in DEAL_ROLES:
            told.append(Cell(column, text, text))
        else:
            others.append(Cell(column, text, written))
    sides = [cell for cell in told if cell.column.role == "contract" and cell.column.side]
    if len(sides) > 1 and all(said_in(cell.text) for cell in sides):
        raise BridgeError("both sides' columns are filled in: give each deal a row of its own")
    deal = row_deal(tuple(told))
    return deal, [*others, *deal.unread] if deal else others


def _deal_facts(
    row: Row, deal: Deal, cells: list[Cell], players: Players, *, is_seating: bool
) -> Iterator[Fact]:
    """Yield a row's deal, with what must be known before it and what is to be checked after."""
    after = []
    for cell in cells:
        if cell.column.role in (*_FILLED_IN_ADVANCE, "stake") and not _is_a_mark(cell):
            yield from (Fact(row, each, cell.column) for each in _context(cell))
        if cell.column.role in (None, "notes", *_SCOPES) and not cell.text.isdecimal():
            deal, note = with_honours(deal, players.seats(cell.text))
            cell = cell._replace(text=note)
        after += [Fact(row, each, cell.column) for each in _beside(cell, deal, players)]
    if is_seating:
        is_numbered = any(cell.column.role == "sitting" for cell in cells)
        yield Fact(row, facts.Seating(players, is_sure=not is_numbered))
    if players.namesake(deal.declarer) and any(cell.text == deal.declarer for cell in row.cells):
        yield Fact(row, facts.Doubt(f"{deal.declarer} is read as a seat, and may mean the player"))
    yield from (fact for fact in after if isinstance(fact.says, facts.Label))
    yield Fact(row, deal)
    yield from (fact for fact in after if not isinstance(fact.says, facts.Label))


def _is_a_mark(cell: Cell) -> bool:
    """Return whether a cell marks who has won a game or a rubber, instead of numbering them."""
    is_mark = cell.text in YES or cell.text in NO or cell.text in ANY_SIDE_WORDS
    return is_mark and cell.column.role in (COUNTER, "sitting")


def _context(cell: Cell) -> Iterator[Says]:
    """Yield what a cell says of the sitting that its row belongs to."""
    column, text, written = cell
    if column.role == "sitting" and SPREADSHEET_ERROR.match(text):
        yield facts.Doubt(f"the spreadsheet has left the error {quoted(text)}")
    elif column.role == "sitting":
        yield facts.Heading(sitting_number(text) or text)
    elif column.role == "dealer":
        yield facts.Dealer(text)
    elif column.role == "date" and (date := _TIME_OF_DAY.sub("", written)):
        yield facts.Label("date", date)
    elif column.role == "label":
        yield facts.Label(column.name, text)
    elif column.role == "stake":
        yield from settings_in(f"{column.name} {written}")[0]
    elif column.role == COUNTER and text.isdecimal() and column.name.upper() != "GAME":
        yield facts.DealNumber(int(text))


def _beside(cell: Cell, deal: Deal, players: Players) -> Iterator[Says]:
    """Yield what a cell says of its row's deal."""
    column, text, _ = cell
    role = column.role
    if figures := _figures(cell):
        yield from figures
    elif role == "vulnerability":
        yield _vulnerable(cell, deal, players)
    elif role in (SIDE, *_SEATS) and not (
        text in ("X", *YES, *NO) or any(map(str.isdecimal, text))
    ):
        yield facts.Label(column.name, text)  # It may be a pair that is not written as Ann & Bob.
    elif role == "stake" or (role in _FILLED_IN_ADVANCE and text.isdecimal()):
        return
    elif role in ("dealer", "date", "label", "sitting"):
        yield from note_says(text) if text in ("X", "XX") else ()
    elif text and not (role == SIDE and text == "X"):
        mark = doubt_of_mark(text, deal.outcome(Counting.MARGIN), deal.counts_tricks)
        if role is None and (doubt := _doubt_of_unknown(cell, deal) or mark):
            yield facts.Doubt(doubt)
        is_a_heading = text.startswith(("RUBBER", "CHICAGO")) and sitting_number(text)
        if is_a_heading or (role is None and sitting_number(text) and _may_be_a_label(column)):
            yield facts.Label(column.name, text)
        yield from () if is_a_heading else note_says(players.seats(text), column.side)


def _doubt_of_unknown(cell: Cell, deal: Deal) -> str | None:
    """Say so if the name of an unknown column speaks of what its row's deal lacks."""
    written = str(deal.outcome(Counting.MARGIN))
    lacks = {"doubled": "X" not in written, "honours": "honours" not in written}
    if lacks.get(cell.column.resembles or "") and cell.text not in NO - {"N"}:
        return f"{quoted(cell.text)} is not read, and may mean {cell.column.resembles}"
    return None


def _may_be_a_label(column: Column) -> bool:
    return column.resembles in ("sitting", "label", SIDE) or column.place == 0


def _figures(cell: Cell, scope: Scope | None = None) -> list[Says]:
    """Return the figures in a cell of a column of scores, if it has nothing else."""
    column, text, _ = cell
    if column.role not in _SCOPES or not _FIGURES.fullmatch(text):
        return []
    numbers = [text] if text.isdecimal() else _FIGURE.findall(_THOUSANDS.sub(r"\1", text))
    scope = Scope.PART if len(numbers) > 1 else scope or _SCOPES[column.role]
    return [facts.Figure(scope, column.side, int(each)) for each in numbers]


def _vulnerable(cell: Cell, deal: Deal, players: Players) -> Says:
    word = players.seats(cell.text)
    if word.startswith("DEALER"):
        return facts.Vulnerable(frozenset())
    if word in VULNERABILITY_WORDS and not cell.column.side:
        return facts.Vulnerable(frozenset({VULNERABILITY_WORDS[word]}))
    is_so, is_not = word in ("V", "VUL", "X", "1", *YES), word in ("NV", "NON", "NOT", *NO)
    if is_so or is_not:  # It is said of the column's side, or else of declarer's.
        declarer = PLAYER_WORDS.get(deal.declarer)
        side = cell.column.side or (declarer and declarer.side)
        allowed = (each for each in Vulnerability if not side or (side in each) == is_so)
        return facts.Vulnerable(frozenset(allowed))
    if word in PLAYER_WORDS:
        return facts.Vulnerable(frozenset({VULNERABILITY_WORDS[str(PLAYER_WORDS[word].side)]}))
    return facts.Doubt(f"{quoted(cell.text)} is not None, NS, EW or Both")


def _spare_facts(
    row: Row, header: Header, cells: list[Cell], named: Players | None, players: Players
) -> Iterator[Fact]:
    """Yield what a row with no deal says: totals, a bonus, a heading, prose, or nothing at all."""
    figures = [cell for cell in cells if _figures(cell)]
    words = [cell for cell in cells if cell not in figures and not _is_unused(cell)]
    label = " ".join(cell.text for cell in words if cell.column.role != "notes")
    is_total, is_bonus = TOTAL.search(label), _BONUS.search(label)
    if not is_total and not (is_bonus and figures):
        _check_no_deal_is_lost(header, words)
    if not any(cell.text != "0" for cell in figures):
        figures = []
    if words and not figures and not (is_total and named):
        text = "\t".join(cell.written for cell in row.cells if _is_part_of_line(cell, words))
        if all(cell.column.role == "notes" for cell in words):
            text = "# " + text
        yield from (Fact(row, each) for each in line_says(text, players))
        return
    context = [] if is_total else [cell for cell in cells if cell.column.role in _OF_A_SITTING]
    is_a_sitting = bool(figures and (named or context)) and not _has_contracts(header)
    if is_a_sitting and any(each.role == "part" for each in header.columns):
        is_a_sitting = False
    for cell in context:
        for each in _context(cell):
            if isinstance(each, facts.Heading) and figures:
                each = facts.Label("sitting", str(each.label))
            yield Fact(row, each, cell.column)
    if named:
        yield Fact(row, facts.Pairs(named) if figures else facts.Seating(named))
    is_numbered = any(cell.column.role == COUNTER for cell in cells) and not words
    for cell in figures:
        scope = Scope.PART if is_bonus or cell.column.role == "part" else Scope.TOTAL
        is_recalled = is_a_sitting or (not is_bonus and not is_total and sitting_number(label))
        scope = Scope.SUMMARY if is_recalled else Scope.TOTAL if is_total else scope
        if (
            is_numbered
            and scope is Scope.TOTAL
            and cell.column.role != "total"
            and cell.text != "0"
        ):
            yield Fact(
                row, facts.Doubt(f"{cell.text} has no deal: give the deal itself"), cell.column
            )
        elif cell.text != "0" or not is_bonus or is_total:
            yield from (Fact(row, each, cell.column) for each in _figures(cell, scope))
    for cell in words if figures else ():
        for each in note_says(players.seats(cell.text)):
            if not isinstance(each, facts.LeftOver) or not is_bonus:
                yield Fact(row, each, cell.column)


_OF_A_SITTING: Final = ("sitting", "date", "label", "stake")


def _is_unused(cell: Cell) -> bool:
    """Return whether a cell may be in a form before anybody has filled it in."""
    role, text = cell.column.role, cell.text
    if text in NO and (role, text) != ("declarer", "N"):
        return True
    if role == "dealer":
        return " " not in text and not TOTAL.match(text)
    if role == "vulnerability":
        return text in VULNERABILITY_WORDS or text in ANY_SIDE_WORDS or text == "DEALER"
    if role in ("date", "stake"):
        return text[0].isdecimal() or text[0] in "$£€" or (" " in text and len(text.split()) < 5)
    return role in _FILLED_IN_ADVANCE and sitting_number(text) is not None and text[0].isdecimal()


def _is_part_of_line(cell: Cell, words: list[Cell]) -> bool:
    return cell in words or (cell.column.place > words[0].column.place and cell.text not in NO)


def _check_no_deal_is_lost(header: Header, words: list[Cell]) -> None:
    """Refuse a row that has no contract that can be read, and yet has other parts of a deal."""
    contracts = [cell for cell in words if cell.column.role == "contract"]
    for cell in contracts:
        if has_a_bid(cell.text) and (len(words) > 1 or " " not in cell.text):
            raise why_no_contract(cell)
    parts = [
        cell
        for cell in words
        if cell.column.role in DEAL_ROLES and cell.column.place > words[0].column.place - 1
        if cell.text in PLAYER_WORDS or len(cell.text.lstrip("+-")) <= 2
        if cell.text not in ("V", "VS")
    ]
    is_a_seating = any(names_in(f"{cell.written}: x & y")[0] for cell in words[:1]) and any(
        cell.text not in PLAYER_WORDS and cell.text[:2].isalpha() for cell in words[1:2]
    )
    if parts and not is_a_seating and (words[0].column.role in DEAL_ROLES):
        column = next((each for each in header.columns if each.role == "contract"), None)
        if contracts:
            raise why_no_contract(contracts[0])
        if column:
            raise CellError(column, "the cell is empty (write, say, 4S or 3NTX)")
        raise BridgeError("neither side's column has a deal (write, say, 4S +1)")
