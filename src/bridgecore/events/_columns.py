"""What each column of a traveller, or of a match's sheet, is for."""

from collections.abc import Sequence
from typing import Final

import attrs

from bridgecore._basics.seats import SEATS, Side
from bridgecore._basics.words import pattern, tidy
from bridgecore._sheets.columns import IGNORED, SIDE, Column, Vocabulary
from bridgecore._sheets.deal_columns import DEAL_NAMES

MAY_HOLD_A_SCORE: Final = frozenset(
    {"contract", "contract?", "result", "result?", "+/-", "+", "-", SIDE}
)
DIRECTORS_WORD: Final = pattern(r"(?i)(?<![a-z])(?:adjust|foul|penalt|ruling|handicap|carry)")
PLAYER_ROLES: Final = {seat.name: seat for seat in SEATS}
_AWARDS: Final = "MP,MATCHPOINT,MATCH POINT,IMP,XIMP,CROSS IMP,BUTLER,BUTLER IMP,%,PERCENT,VP"

VOCABULARY: Final = Vocabulary(
    {
        **DEAL_NAMES,
        "board": "BOARD,BD,BRD",
        "deal": "DEAL,HAND",
        "pair": "PAIR",
        "names": "NAME,PLAYER,PAIR NAME,PLAYER NAME,TEAM,TEAM NAME",
        **{role: f"{role},{seat},{role} NAME,{role} PLAYER" for role, seat in PLAYER_ROLES.items()},
        "section": "SECTION,SECT",
        "version": "VERSION",
        "room": "ROOM",
        "match": "MATCH",
        "round": "ROUND,RND",
        "segment": "SEGMENT",
        "home": "HOME,HOME TEAM",
        "visitors": "VISITOR,AWAY,AWAY TEAM,VISITING TEAM,VISIT TEAM",
        "vulnerability": "VULNERABILITY,VULNERABLE,VULN,VUL",
        "score": "SCORE",
        "points": "POINT,PT",
        "+": "+,PLUS,SCORE +,SCORE PLUS",
        "-": "-,MINUS,SCORE MINUS",
        IGNORED: "TABLE,LEAD,OPENING LEAD,LEAD CARD,DEALER,DLR,NOTE,COMMENT,REMARK,DATE,TIME,ROW,"
        f"DATUM,SWING,PERCENTAGE,PCT,MP SCORE,IMP SCORE,% SCORE,{_AWARDS}",
    }
)


def is_a_header(columns: Sequence[Column]) -> bool:
    """Return whether the columns say which table a row is of, and something more."""
    roles = [column.role for column in columns if column.role not in (None, IGNORED)]
    return len(roles) >= 3 and not {"board", "deal", "room", "pair", SIDE}.isdisjoint(roles)


def has_results(columns: Sequence[Column]) -> bool:
    """Return whether a column may give a score, once the columns are settled."""
    return any(column.role == "score" or column.role in MAY_HOLD_A_SCORE for column in columns)


def settled(columns: Sequence[Column], *, has_pairs: bool) -> list[Column]:
    """Return the columns, with the roles that depend on what other columns there are."""
    roles = {column.role for column in columns}
    changes = {
        "deal": IGNORED if "board" in roles else "board",
        "points": IGNORED if "score" in roles else "score",  # Beside a score, they are matchpoints.
        "result": "result" if roles & {"contract", "contract?"} else "contract",
    }
    result = []
    for column in columns:
        role = changes.get(column.role or "", column.role)
        if role in (SIDE, "score") and tidy(column.name, "a name").endswith(("-", "(-)")):
            role = "-"
        elif role in ("pair", "names") and column.side is None:
            role = None
        result.append(attrs.evolve(column, role=role))

    # A side alone heads its pair's column, unless another does. So may the players' names.
    for side in Side if has_pairs else ():
        for role in ("pair", SIDE, "names"):
            places = [
                at for at, each in enumerate(result) if (each.role, each.side) == (role, side)
            ]
            if places:
                result[places[0]] = attrs.evolve(result[places[0]], role="pair")
                break
    return result
