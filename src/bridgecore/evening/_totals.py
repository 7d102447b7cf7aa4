"""A sheet with no deals, on which a row with both sides' figures is a sitting."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final

from bridgecore._basics.seats import Side
from bridgecore._basics.words import pattern
from bridgecore._errors import BridgeError
from bridgecore.evening import _facts as facts
from bridgecore.evening._facts import Fact, Figure, Scope
from bridgecore.evening._lines import names_a_sitting, sitting_number
from bridgecore.evening._players import Players

_ADDS_UP: Final = pattern(r"\b(?:(?:SUB)?TOTALS?|SUM|OVERALL|SO FAR|NET|BALANCE|MARGIN|IN ALL)\b")
_A_PAD: Final = (
    "a pad with nothing but points is not read: give each deal, or each sitting's players and"
    " totals, as in Ann & Bob 1440, Cy & Di 150"
)


def with_totals(sheet: Sequence[Fact]) -> Iterator[Fact]:
    """Yield the facts, with `Totals` for each row that is a sitting.

    It must be headed, seated or labelled as a new one, or it may be a line of a pad. One that is
    called a total of those above is left to be checked.
    """
    is_new, last_labels, title = True, None, ""
    count, sums = 0, (0, 0)
    for _, group in groupby(sheet, key=lambda fact: id(fact.row)):
        found = list(group)
        row, says = found[0].row, [fact.says for fact in found]
        figures = [each for each in says if isinstance(each, Figure)]
        sided = {each.side: each.points for each in reversed(figures) if each.side}
        labels = {each.kind: each.value for each in says if isinstance(each, facts.Label)}
        words = f"{title} {row.text}".upper()
        title = "" if figures or row.header else row.text

        is_new |= any(isinstance(each, facts.Heading | facts.Seating) for each in says)
        is_new |= any(each.scope is Scope.SUMMARY for each in figures)
        is_numbered = names_a_sitting(words) or sitting_number(labels.get("sitting", ""))
        is_repeated = "sitting" in labels and labels == last_labels
        is_a_total = count and _ADDS_UP.search(words) and not is_numbered
        if sided and row.text.startswith("# ") and not is_numbered:
            continue
        if len(sided) == 2 and is_new and not (is_repeated or is_a_total):
            points = sided[Side.NS], sided[Side.EW]
            yield from _sitting(found, points)
            if count > 1 and all(points) and set(points) == set(sums) and not is_numbered:
                doubt = "it is the sum of the sittings above: write Total before it, or its number"
                yield Fact(row, facts.Doubt(doubt))
            is_new, last_labels = False, labels
            count, sums = count + 1, (sums[0] + points[0], sums[1] + points[1])
        elif sided and (is_repeated or not count):
            yield Fact(row, BridgeError(_A_PAD))
            return
        else:
            yield from found


def _sitting(found: Sequence[Fact], points: tuple[int, int]) -> Iterator[Fact]:
    """Yield a row's facts: who played, then the totals, and then its figures, to be checked."""
    for fact in found:
        if isinstance(fact.says, facts.Listed):
            names = dict(zip(Side.NS.seats + Side.EW.seats, fact.says.names, strict=False))
            yield fact._replace(says=facts.Seating(Players(names)))
        elif not isinstance(fact.says, Figure):
            yield fact
    is_sound = all(each >= 0 and each % 10 == 0 for each in points)
    error = BridgeError("a side's total is a multiple of ten, and is not negative")
    yield Fact(found[0].row, facts.Totals(points) if is_sound else error)
    yield from (fact for fact in found if isinstance(fact.says, Figure))
