"""Whether a note on a sheet, or a line that is no row, may change a score."""

from typing import Final

from bridgecore._basics.seats import Side, Vulnerability
from bridgecore._basics.words import pattern, quoted
from bridgecore._sheets.leftovers import NO, Claims, claims_in, doubt_of_mark, has_a_bid
from bridgecore._sheets.rows import CELL_WITH_A_FIGURE, Cell
from bridgecore.events._adjusted import Artificial, Split, Weighted, own_score
from bridgecore.events._readers.boards_and_pairs import NAMES_A_BOARD
from bridgecore.events._readers.contracts import Scored, outcomes_by_size
from bridgecore.events._readers.scores import DIRECTORS_WORD, Share, read_score
from bridgecore.events._readers.sheet_fields import Fields

_LEAST_SCORE: Final = 50


_SHARE = r"A(?:V|VE|VG|VERAGE)?[-+=](?!\w)|AV(?:E|G|ERAGE)? (?:\+|PLUS|MINUS)"
_AVERAGE: Final = pattern(
    rf"(?<![\w/])(?:(?:{_SHARE})(?: ?/ ?(?:{_SHARE}))?|^AVE$|A[456]0/?[456]0"
    r"|(?!50/50 [A-Z])[456]0%? ?/ ?[456]0%?(?![0-9/]))"
)
_FINED: Final = pattern(r"\b(?:FINED|PENALI[SZ]ED|DOCKED|CARRY[- ]?OVER|CARRIED|HANDICAP OF)\b")
_PENALTY: Final = pattern(r"\b(?:FINES?|PENALTY|PENALTIES|PP|DEDUCT\w*)\b")
_STARTS_AS_A_FINE: Final = pattern(r"\W*FINES?\W+(?:PAIR )?[A-Z]?[0-9]|.*PAIR \w+:? -[0-9]+ ?%")
_AWARD: Final = pattern(r"%|(?<![A-Z])(?:[MV]PS?|IMPS?|MATCH ?POINTS?|VICTORY|TOP)\b")
_NO_PLAIN_SCORE: Final = pattern(
    r"\b(?:FOULED|WRONG DIRECTION|NOT PLAYED|CANCELL?ED|SPLIT SCORE)\b"
)
_AMENDS: Final = pattern(r"\b(?:SCRAPPED|DISQUALIFIED|IGNORE|SHOULD (?:BE|READ))\b")
_FIGURE: Final = pattern(r"[0-9]+(?![0-9]| ?%)")
_PAIR_WITH_DIRECTION: Final = pattern(r"[0-9]+(?:NS|EW)\b")
_STARTS_AS_A_ROW: Final = pattern(r"\W*[0-9]+ +[-+]?[0-9]+\w* +\S")


def _not_read(text: str) -> str:
    return f"{quoted(text)} is not read, and may change the score"


def _is_a_fine(tidied: str) -> bool:
    return bool(_FINED.search(tidied) or (_PENALTY.search(tidied) and _AWARD.search(tidied)))


def doubt_of_note(
    cell: Cell, fields: Fields, found: Scored, vulnerability: Vulnerability, how_to_fine: str
) -> str | None:
    """Say how a note, or a cell in an unknown column, may change the score of its row."""
    text, column, score = cell.text, cell.column, found.score
    if column.role is None and DIRECTORS_WORD.search(column.name) and text not in NO:
        return _not_read(text)
    if _is_a_fine(text):
        return f"{_not_read(text)}: {how_to_fine}"
    if not all(_is_given(each[0], found) for each in _AVERAGE.finditer(text)):
        return _not_read(text)
    if isinstance(score, int) and "version" not in fields.labels and _NO_PLAIN_SCORE.search(text):
        return _not_read(text)
    # Beside a written score, an unknown column has other figures: a datum, say, or a par.
    if fields.scores and column.role is None and column.resembles != "score":
        return None

    claims = claims_in(text, beside=True)
    if claims.vulnerability and vulnerability not in claims.vulnerability:
        return f"{quoted(text)} is not read: the board is scored with {vulnerability} vulnerable"
    for side, points in claims.points:
        if abs(points) >= _LEAST_SCORE and not _is_the_score(side, points, found):
            return f"{quoted(text)} gives a score other than the row's"
    if not isinstance(score, int):
        return None
    if fields.scores:
        return _doubt_of_claims(claims, text, found, score)
    assert found.deal
    outcome, is_counted = found.outcomes[0], found.deal.counts_tricks
    marked = doubt_of_mark(text, outcome, is_counted) if column.role is None else None
    return marked or claims.doubt(outcome, is_counted)


def _is_given(average: str, found: Scored) -> bool:
    """Return whether a row has the artificial score that a note speaks of."""
    meaning, score = read_score(average, Side.NS), found.score
    if isinstance(score, Artificial) and isinstance(meaning, Share):
        return meaning.percent in (score.ns, score.ew)
    return meaning == score


def _is_the_score(side: Side | None, points: int, found: Scored) -> bool:
    score = found.score
    if isinstance(score, Weighted):
        return any(abs(points) == abs(part) for _, part in score.parts)
    if isinstance(score, Split):
        return abs(points) in (abs(score.ns), abs(score.ew))
    if not isinstance(score, int):
        return False
    return abs(points) == abs(score) if side is None else points == own_score(score, side)


def _doubt_of_claims(claims: Claims, text: str, found: Scored, score: int) -> str | None:
    """Doubt what is not true of any result that gives the written score."""
    outcomes = found.outcomes or outcomes_by_size().get(abs(score), ())
    is_true = not claims.clauses or any(claims.doubt(each) is None for each in outcomes)
    return None if is_true else _not_read(text)


def is_like_a_row(text: str) -> bool:
    """Return whether a line has too many figures, or starts with too many, to be a title."""
    return len(CELL_WITH_A_FIGURE.findall(text)) >= 3 or bool(_STARTS_AS_A_ROW.match(text))


def doubt_of_line(
    tidied: str, how_to_fine: str, *, is_comment: bool, follows_a_result: bool
) -> str | None:
    """Say how a line that is no row may change a score."""
    if _STARTS_AS_A_FINE.match(tidied) or (_is_a_fine(tidied) and any(map(str.isdigit, tidied))):
        return f"{_not_read(tidied)}: {how_to_fine}"
    is_of_a_score = any(words.search(tidied) for words in (_AVERAGE, _NO_PLAIN_SCORE, _AMENDS))
    if is_of_a_score and _FIGURE.search(_AVERAGE.sub("", tidied)):  # It names a board or a pair.
        return _not_read(tidied)
    if not follows_a_result or _AWARD.search(tidied):  # A title, or what the scores came to.
        return None
    claims = claims_in(NAMES_A_BOARD.sub(",", tidied), beside=False)
    has_points = any(abs(points) >= _LEAST_SCORE for _, points in claims.points)
    has_bid = not is_comment and has_a_bid(_PAIR_WITH_DIRECTION.sub("", tidied))
    return _not_read(tidied) if has_points or has_bid or claims.clauses else None
