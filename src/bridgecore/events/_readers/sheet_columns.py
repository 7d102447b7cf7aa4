"""What each column is for: on a traveller, a list of pairs, a sheet of rooms, or a teams card."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import Final

from bridgecore._basics.seats import SEATS, Side
from bridgecore._basics.words import pattern, quoted, spelt
from bridgecore._errors import ParseError
from bridgecore._sheets.deal_cells import DEAL_NAMES, DEAL_ROLES, deal_columns, doubt_of_name
from bridgecore._sheets.headers import COUNTER, IGNORED, SIDE, Column, HeaderFinder, Vocabulary
from bridgecore._sheets.rows import Header, Row
from bridgecore.events._readers.matches import CLOSED, OPEN, OTHER_ROOM

PLAYER_ROLES: Final = {seat.name: seat for seat in SEATS}
MAY_HOLD_A_SCORE: Final = frozenset({"contract", "result", "+/-", "+", "-", SIDE})

_SCORE_NAMES: Final = {
    "score": "SCORE",
    "points": "POINT,PT",
    "+": "+,PLUS,SCORE +,SCORE PLUS",
    "-": "-,MINUS,SCORE MINUS",
}
_NAMES: Final = {
    **DEAL_NAMES,
    **_SCORE_NAMES,
    "board": "BOARD,BD,BRD",
    "deal": "DEAL,HAND",
    "pair": "PAIR",
    "names": "NAME,PLAYER,PAIR NAME,PLAYER NAME,TEAM,TEAM NAME",
    **{role: f"{role},{seat},{role} NAME,{role} PLAYER" for role, seat in PLAYER_ROLES.items()},
    "direction": "DIRECTION,DIR",
    "place": "PLACE,RANK,POSITION,POS",
    "section": "SECTION,SECT",
    "version": "VERSION",
    "room": "ROOM",
    "table": "TABLE,TBL",
    "match": "MATCH",
    "round": "ROUND,RND,RD",
    "segment": "SEGMENT",
    "home": "HOME,HOME TEAM",
    "visitors": "VISITOR,AWAY,AWAY TEAM,VISITING TEAM,VISIT TEAM",
    "vulnerability": "VULNERABILITY,VULNERABLE,VULN,VUL",
    "date": "DATE",
    "session": "SESSION",
    "erased": "ERASED,DELETED",
    "notes": "NOTE,COMMENT,REMARK",
    "imps": "IMP,IMP SCORE,IMP ±,NET IMP,IMP SWING",
    "imps won": "IMP +,IMP PLUS,IMP FOR,IMP WON,IMP GAINED,OUR IMP",
    "imps lost": "IMP MINUS,IMP AGAINST,IMP LOST,THEIR IMP",
    "imps home": "HOME IMP",
    "imps visitors": "VISITOR IMP,AWAY IMP",
    IGNORED: "LEAD,OPENING LEAD,LEAD CARD,LD,DEALER,DLR,TIME,DATE LOG,TIME LOG,ROW,"
    "DATUM,SWING,DIFF,DIFFERENCE,NET,"
    "MP,MATCHPOINT,MATCH POINT,MP SCORE,XIMP,CROSS IMP,BUTLER,BUTLER IMP,VP,"
    "%,PERCENT,PERCENTAGE,PCT,% SCORE",
}

# A teams card has each room's columns side by side, as in "Open NS" or "Table 2 contract". A pair
# keeps its own card from its own side, so a bare figure of its teammates' is East-West's.
_OURS, _MATES, _OTHER = "ours", "teammates", "other"
_ROOM_NAMES: Final = {
    OPEN: "OPEN,OPEN ROOM,TABLE 1,ROOM 1,T 1",
    CLOSED: "CLOSED,CLOSED ROOM,TABLE 2,ROOM 2,T 2",
    _OURS: "OUR,OWN,MY,OUR TABLE,THIS TABLE,OUR ROOM",
    _MATES: "TEAMMATE,TEAM MATE,OUR TEAMMATE,TEAMMATE TABLE,OTHER PAIR",
    _OTHER: "OTHER,OTHER TABLE,OTHER ROOM",
}
_IN_A_ROOM: Final = {
    SIDE: "",
    **_SCORE_NAMES,
    "contract": "CONTRACT",
    "declarer": "DECLARER,DECL,DEC,BY",
    "tricks": "TRICK",
    "result": "RESULT",
    "made?": "MADE",
    "undertricks": "DOWN",
    "+/-": "±",
    "doubled": "DOUBLED,DBL,X",
}
_VOCABULARY: Final = Vocabulary(
    _NAMES
    | {
        f"{room}:{role}": ",".join(f"{a} {b}" for a in rooms.split(",") for b in names.split(","))
        for room, rooms in _ROOM_NAMES.items()
        for role, names in _IN_A_ROOM.items()
    }
)
# As in "Board 1  Dealer North" or "Open room  N-S Owls", with each word taken for a column's name.
_HEADING_IN_WORDS: Final = pattern(r"(?i)(?:[^\t]*\t){1,2}[0-9]+\t|(?:OPEN|CLOSED)\tROOM\t")
_WE_OR_THEY: Final = pattern(r"(?i)\b(?:WE|US|THEY|THEM)\b")
_ENDS_IN_A_MINUS: Final = pattern(r"(?:-|\(-\))$")
_SCORES: Final = frozenset({"score", "points", "+", "-", SIDE})
_OF_A_RESULT: Final = _SCORES | DEAL_ROLES
_MATTER_NOT: Final = frozenset({IGNORED, "notes", "date", "imps"})
_OF_NO_WEIGHT: Final = frozenset(
    {None, IGNORED, COUNTER, "table", "date", "session", "notes", "imps"}
)


class Layout(Enum):
    """What a row is: one table's `RESULT`, a `PAIR` in a list, or a board of a teams `CARD`.

    An `OWN_CARD` has "our" scores, which do not say who sat North-South.
    """

    RESULT = auto()
    PAIR = auto()
    CARD = auto()
    OWN_CARD = auto()


@lru_cache(maxsize=16)
def layout_of(header: Header) -> Layout:
    """Return what the rows are, under a header that one of this module's finders has settled."""
    if any(map(room_of, header.columns)):
        return Layout.OWN_CARD if any(map(is_own, header.columns)) else Layout.CARD
    return Layout.PAIR if any(each.role == "listed" for each in header.columns) else Layout.RESULT


# On a card a role is such as `open:contract`, or `closed:own:score`.


def room_of(column: Column) -> str:
    """Return the room that a card's column is for, or ""."""
    room, colon, _ = (column.role or "").partition(":")
    return room if colon else ""


def is_own(column: Column) -> bool:
    """Return whether a card's column is from the team's own side, and not North-South's."""
    return ":own:" in (column.role or "")


def role_in_room(column: Column) -> str:
    """Return a column's role, less any room."""
    return (column.role or "").rpartition(":")[2]


def has_two_pairs(columns: Iterable[Column]) -> bool:
    """Return whether there are columns for the pairs, as well as for their result."""
    roles = [column.role for column in columns]
    has_scores = roles.count(SIDE) > 2 or not {"score", "+"}.isdisjoint(roles)
    return "pair" in roles or (SIDE in roles and has_scores)


def has_results(columns: Iterable[Column]) -> bool:
    """Return whether a column may give a score."""
    return any(role_in_room(column) in {"score", *MAY_HOLD_A_SCORE} for column in columns)


def traveller_headers(ignore: Iterable[str]) -> HeaderFinder:
    """Return what knows the headers of a pairs session."""
    return HeaderFinder(_VOCABULARY, _for_pairs, ignore)


def match_headers(ignore: Iterable[str]) -> HeaderFinder:
    """Return what knows the headers of a teams match."""
    return HeaderFinder(_VOCABULARY, _for_teams, ignore)


def _for_pairs(columns: Sequence[Column]) -> list[Column] | None:
    if listed := _list_of_pairs(columns):
        return listed
    settled = _with_pairs(_settled(columns))
    has_pairs = sum(column.role == "pair" for column in settled) >= 2
    if not has_pairs and (card := _card(columns)):
        return card  # It will be refused as a match, and not as a sheet with no header.
    if not _says_enough(settled, 3):
        return None
    unneeded = ("imps", "table", "place")
    return [_as(IGNORED, each) if each.role in unneeded else each for each in settled]


def _for_teams(columns: Sequence[Column]) -> list[Column] | None:
    roles = [column.role for column in columns]
    if "room" not in roles and (card := _card(columns)):
        return card
    table = IGNORED if "room" in roles or has_two_pairs(columns) else "room"
    settled = [_as(table, each) if each.role == "table" else each for each in _settled(columns)]
    # Under the heading "Open room", the board and the score are enough.
    return settled if _says_enough(settled, 2 if has_results(settled) else 3) else None


def _as(role: str | None, column: Column) -> Column:
    return column._replace(role=role)


def _says_enough(columns: Sequence[Column], count: int) -> bool:
    """Return whether the columns say which table a row is of, and something more."""
    if _HEADING_IN_WORDS.match("\t".join(column.name for column in columns)):
        return False
    roles = [column.role for column in columns if column.role not in _OF_NO_WEIGHT]
    which = {"board", "room"} | ({"pair", SIDE} if len(roles) > 2 else set())
    return len(roles) >= count and not which.isdisjoint(roles)


def _settled(columns: Sequence[Column]) -> list[Column]:
    """Return the columns, with the roles that depend on what other columns there are."""
    roles = {column.role for column in columns}
    changes = {
        "deal": IGNORED if "board" in roles else "board",
        "points": IGNORED if "score" in roles else "score",  # Beside a score, they are matchpoints.
        "result": "result" if "contract" in roles else "contract",
        "direction": None,
        COUNTER: IGNORED,
    }
    settled = []
    for column in deal_columns(columns):
        role = changes.get(column.role or "", column.role)
        if role in (SIDE, "score") and _ENDS_IN_A_MINUS.search(spelt(column.name)):
            role = "-"
        elif room_of(column) or (role in ("pair", "names") and column.side is None):
            role = None
        is_of_imps = role and role.startswith("imps")
        settled.append(_of_imps(column) if is_of_imps else _as(role, column))
    return settled


def _of_imps(column: Column) -> Column:
    """Return a column of IMPs. Its `side` is NS for one team's gains, and EW for the other's.

    It `is_sure` if the first of those teams can only be the home team.
    """
    last_word = (column.role or "").rpartition(" ")[2]
    side = column.side
    if last_word in ("lost", "visitors", "-") or _ENDS_IN_A_MINUS.search(spelt(column.name)):
        side = Side.EW
    elif last_word in ("won", "home", "+"):
        side = Side.NS
    return Column(column.name, column.place, "imps", side, last_word in ("home", "visitors"))


def _with_pairs(columns: list[Column]) -> list[Column]:
    """A side alone heads its pair's column, unless another does. So may the players' names."""
    for side in Side:
        candidates = (
            column
            for role in ("pair", SIDE, "names")
            for column in columns
            if (column.role, column.side) == (role, side)
        )
        if found := next(candidates, None):
            columns[found.place] = _as("pair", found)
    return columns


def _list_of_pairs(columns: Sequence[Column]) -> list[Column] | None:
    """Return the columns of a list of the pairs, with their names or their places."""
    roles = {column.role for column in columns}
    numbers = [each for each in columns if each.role in ("pair", SIDE)]
    numbers = numbers or [each for each in columns if each.role == COUNTER]
    names = [
        each
        for each in columns
        if each.role in ("names", *PLAYER_ROLES) or each.resembles == "names"
    ]
    is_a_list = len(numbers) == 1 and (names or "place" in roles)
    if not is_a_list or roles & {"board", "deal", "room", "contract", "result"}:
        return None
    if "score" in roles and "place" not in roles and numbers[0].role != "pair":
        return None
    changes = {numbers[0]: "listed"} | dict.fromkeys(names, "names")
    kept = ("direction", "section")
    return [
        _as(changes.get(each, each.role if each.role in kept else IGNORED), each)
        for each in columns
    ]


def _card(columns: Sequence[Column]) -> list[Column] | None:
    """Return the columns of a teams card, or `None` if they do not have both rooms."""
    if not any(map(room_of, columns)) or not {"board", "deal"} & {each.role for each in columns}:
        return None
    rooms = _rooms_of(columns)
    if not {OPEN, CLOSED} <= set(rooms.values()):
        return None
    settled = _settled(columns)
    for room in (OPEN, CLOSED):
        own = [each for each in columns if rooms.get(each) == room]
        plain = _settled([_as(role_in_room(each), each) for each in own])
        for written, column in zip(own, plain, strict=True):
            names = {room_of(written)} if room_of(written) else set(map(room_of, own))
            settled[written.place] = _in_room(room, column, names)
    for column in columns:
        if column not in rooms and (column.role in _OF_A_RESULT or column.resembles == "imps"):
            is_a_swing = column.role in (None, "+", "-", "+/-", SIDE)
            settled[column.place] = _of_imps(column) if is_a_swing else _as(None, column)
    return settled


def _rooms_of(columns: Sequence[Column]) -> dict[Column, str]:
    """Return the room of each of a card's results. One that names none goes with its neighbour."""
    results = [each for each in columns if role_in_room(each) in _OF_A_RESULT]
    rooms = {each: room_of(each) for each in results if room_of(each)}
    has_only_ours = set(rooms.values()) == {_OURS}
    for column, room in rooms.items():
        is_other_pair = has_only_ours and column.side is Side.EW  # As in "Our NS" and "Our EW".
        rooms[column] = OPEN if room in (OPEN, _OURS) and not is_other_pair else CLOSED

    named = list(rooms)
    has_one_room = len(set(rooms.values())) == 1
    if role_in_room(named[-1]) in _SCORES:
        # The last name has as many columns as the one before. What follows them is the swing.
        last = results.index(named[-1])
        results = results[: last + (last - results.index(named[-2]) if named[1:] else 1)]
    names_come_last = results[0] not in rooms and not has_one_room
    room = OTHER_ROOM[rooms[named[0]]] if has_one_room else rooms[named[-1]]
    for column in reversed(results) if names_come_last else results:
        room = rooms.setdefault(column, room)
    return rooms


def _in_room(room: str, column: Column, names: set[str]) -> Column:
    """Return a room's column, which has those `names` for the room or goes with them."""
    if column.role == IGNORED:
        return column
    says_we = bool(_WE_OR_THEY.search(column.name))
    is_ours = says_we or (column.side is None and not names.isdisjoint({_OURS, _MATES, _OTHER}))
    if not (is_ours and has_results([column])):
        return _as(f"{room}:{column.role}", column)
    side = column.side or Side.NS
    # The other table's score may be the teammates', or North-South's.
    is_sure = says_we or _OTHER not in names or column.role not in _SCORES
    side = side.opponents if room == CLOSED else side
    return column._replace(role=f"{room}:own:{column.role}", side=side, is_sure=is_sure)


def doubt_of_column(column: Column, columns: Iterable[Column]) -> str | None:
    """Say how a known column's name may mean something else."""
    role = role_in_room(column)
    if is_own(column) and not column.is_sure and all(each.role != "imps" for each in columns):
        return "it is taken for the teammates' score: call it Teammates, or Closed NS"
    if role in DEAL_ROLES and column.role == role:
        return doubt_of_name(column)
    if column.unknown_words and role not in _MATTER_NOT:
        return (
            f"{quoted(column.unknown_words)} is not understood, and it is read as the {role} column"
        )
    return None


def refusal_of_sheet(row: Row, why: str) -> ParseError:
    """Return the error for a sheet that is not what was asked for. Its rows are not listed."""
    return ParseError(why, row.text, row.line)


def check_results(header: Row, columns: Sequence[Column]) -> None:
    """Refuse a sheet whose header does not give one result for each table."""
    known = [each.name for each in columns if each.role]
    if known[: len(known) // 2] * 2 == known and len(known) > 4:
        raise refusal_of_sheet(header, "two tables stand side by side: put one under the other")
    if not has_results(columns):
        raise refusal_of_sheet(header, "the header has no column for the Contract or the Score")
    scores = [(each.name, each.role) for each in columns if each.role and "score" in each.role]
    if len(set(scores)) < len(scores):  # Each is for one side, and nothing says which.
        why = "two columns of scores have one name: call them NS Score and EW Score"
        raise refusal_of_sheet(header, why)
