"""The cells that are not read, and whether each would change the score if it were."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from bridgecore._basics.calls import BIDS, DOUBLING_WORDS, Doubling
from bridgecore._basics.words import NUMBER_WORDS, pattern, quoted
from bridgecore._notation.results import PLAYER_WORDS, PUNCTUATION, Said, names_honours
from bridgecore._sheets.cells import BOUND_WORDS, NO, Bound, try_cell
from bridgecore._sheets.columns import SIDE, Column
from bridgecore._sheets.remarks import Report
from bridgecore._sheets.told import cell_error
from bridgecore._values.results import ALL_HONOURS, FOUR_HONOURS, Outcome, Result, says_passed_out
from bridgecore.evening._mentions import mentions, said_in

_WORD: Final = pattern(r"[A-Z]{2}")
_CLAUSE: Final = pattern(r" - |[,;.!(]")
_COUNT: Final = pattern(r"[-+]?(?:[1-9]|1[0-3])")
_HOLD_NUMBERS: Final = ("counter", "date", SIDE)
_HONOURS: Final = pattern(r"(?:FOUR |FIVE |[45] )?(?:HONOU?RS|HONS|ACES)\W*|1[05]0 ?H|H ?1[05]0")
_MARKS: Final = frozenset({"X", "XX"})


def _differs(said: Said, outcome: Outcome) -> bool:
    """Return whether any part that is said is not the outcome's."""
    if not isinstance(outcome, Result):
        return True
    contract, honours = outcome.contract, outcome.honours
    holder = said.honours_holder and PLAYER_WORDS[said.honours_holder].side
    return (
        said.bid not in (None, contract.bid)
        or said.doubling not in (None, contract.doubling)
        or said.tricks_taken not in (None, outcome.tricks_taken)
        or said.honours_points not in (None, honours and honours.points)
        or holder not in (None, honours and honours.side)
        or bool(said.declarer and PLAYER_WORDS[said.declarer].side is not contract.declarer.side)
    )


def _contradicts(words: str, outcome: Outcome) -> bool:
    """Return whether the words are wholly a double, honours, a result or a deal, and another."""
    result = outcome if isinstance(outcome, Result) else None
    bid = result.contract.bid if result else BIDS[0]
    if says_passed_out(words):
        return bool(result) and len(words) > len("PASS")  # A shorter one may be initials.
    if said := said_in(words):
        is_deal = said.bid is bid or (said.declarer and said.tricks_taken is not None)
        return bool(is_deal) and _differs(said, outcome)
    if not _WORD.search(words) or words in NUMBER_WORDS or words in _MARKS:
        return False
    if words in DOUBLING_WORDS:
        was_doubled = bool(result and result.contract.doubling is Doubling.REDOUBLED)
        doubling = DOUBLING_WORDS[words]
        is_implied = doubling is Doubling.DOUBLED and was_doubled
        return not is_implied and _differs(Said(doubling=doubling), outcome)
    meaning = try_cell("honours" if names_honours(words) else "result", words, bid)
    if isinstance(meaning, Bound):
        return bool(result and not meaning.allows(result.overtricks - result.undertricks))
    return bool(meaning and _differs(meaning, outcome))


def check_words(column: Column, cell: str, outcome: Outcome) -> None:
    """Refuse a cell that says in words what its row does not."""
    if _contradicts(cell.strip(PUNCTUATION + "!"), outcome):
        cause = f"{quoted(cell)} is not what the row gives, which is {outcome}"
        raise cell_error(column, f"{cause}: put it in its own column, or ignore this one")


def _hints(cell: str, result: Result, is_only_made: bool) -> bool:
    """Return whether a longer note has a phrase that would change the score."""
    for clause in _CLAUSE.split(cell):
        found = mentions(clause)
        for place, (kind, words) in enumerate(found):
            is_told = {
                "honours": True,
                "doubling": place == 0 or (len(found) == 2 and found[0].words != "NOT"),
                "tricks": words not in BOUND_WORDS and (is_only_made or len(found) == 1),
            }
            if is_told.get(kind) and _contradicts(words, result):
                return True
    return False


class UnreadCells:
    """Doubts the cells under one header that are not read."""

    def __init__(self, columns: Sequence[Column], report: Report) -> None:
        roles = {column.role for column in columns if not column.side}
        self._report = report
        self._roles = ["redoubled" if "doubled" in roles else "doubled", "honours", "held by"]
        self._roles = [role for role in self._roles if role not in roles]
        # A 1 or a 100 is suspect only if everything else in its column could have that role too.
        self._suspects: dict[tuple[Column, str], list[tuple[int, str]]] = defaultdict(list)
        self._cleared: set[tuple[Column, str]] = set()

    def check(self, line: int, column: Column, cell: str, result: Result, only_made: bool) -> None:
        """Doubt a cell if it would change the result as a double, a margin or honours."""
        if cell in _MARKS and _differs(Said(doubling=DOUBLING_WORDS[cell]), result):
            if not column.name:
                raise cell_error(column, f"{cell} stands in a column with no name: call it Doubled")
            self._doubt(line, column, cell, "a double")
        elif column.role in _HOLD_NUMBERS and cell.isdecimal():
            return
        elif only_made and self._may_be_a_margin(column, cell, result):
            self._doubt(line, column, cell, "that the contract was not just made")
        elif " " in cell and _hints(cell, result, only_made):
            self._doubt(line, column, cell, "another result")
        elif meaning := _by_its_name(column, cell, result):
            self._doubt(line, column, cell, meaning)
        elif column.role == "notes":
            for role in ["result"] if cell[0] in "+-=" else ["doubled", "honours"]:
                if _would_change(role, cell, result):
                    self._doubt(line, column, cell, _MEANINGS[role])
        elif column.role is None:
            for role in self._roles:
                if (column, role) not in self._cleared:
                    self.suspect(line, column, cell, role, _would_change(role, cell, result))

    def clear(self, column: Column) -> None:
        """Note that a column has prose, and so is no column of marks."""
        if column.role is None:
            self._cleared.update((column, role) for role in self._roles)

    def suspect(
        self, line: int, column: Column, cell: str, role: str, matters: bool | None
    ) -> None:
        """Note whether a cell would matter in a role, or with `None` that it could not have it."""
        if matters is None:
            self._cleared.add((column, role))
        elif matters:
            self._suspects[column, role].append((line, cell))

    def finish(self) -> None:
        """Doubt the suspect cells of each column that was never cleared."""
        for (column, role), cells in self._suspects.items():
            for line, cell in () if (column, role) in self._cleared else cells:
                self._doubt(line, column, cell, _MEANINGS[role])

    @staticmethod
    def _may_be_a_margin(column: Column, cell: str, result: Result) -> bool:
        if cell in NO:
            return cell != "0" and column.role != "notes"
        return bool(_COUNT.fullmatch(cell)) and cell != str(result.tricks_taken)

    def _doubt(self, line: int, column: Column, cell: str, meaning: str) -> None:
        self._report.doubt(line, f"{quoted(cell)} is not read, and may mean {meaning}", column.name)


_MEANINGS: Final = {
    "doubled": "a double",
    "redoubled": "a redouble",
    "honours": "honours",
    "result": "another result",
    "held by": "who held the honours",
    "rubber": "a new rubber",
    "dealer": "another dealer",
    "players": "new partnerships",
}


def _by_its_name(column: Column, cell: str, result: Result) -> str | None:
    """Return what a cell may mean, if it or its column's name speaks of what the row lacks."""
    if cell in NO and (cell != "N" or "BY" not in column.name.upper()):
        return None
    if column.resembles == "doubled" and result.contract.doubling is Doubling.UNDOUBLED:
        return _MEANINGS["doubled"]
    is_honours = column.resembles == "honours" or _HONOURS.fullmatch(cell)
    return _MEANINGS["honours"] if is_honours and not result.honours else None


def _would_change(role: str, cell: str, result: Result) -> bool | None:
    said = try_cell(role, cell, result.contract.bid)
    if not isinstance(said, Said) or said.honours_points not in (None, FOUR_HONOURS, ALL_HONOURS):
        return None
    if role == "held by" and not result.honours:
        return False
    return said.doubling is not Doubling.UNDOUBLED and _differs(said, result)
