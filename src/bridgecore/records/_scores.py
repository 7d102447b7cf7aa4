"""The form of scoring that a record names, what its result scores under it, and par."""

from typing import Final

from bridgecore._basics.seats import Side, Vulnerability
from bridgecore._scoring.duplicate import duplicate_score
from bridgecore._scoring.scale import THE_LAWS, ScoringRules
from bridgecore._values.results import Outcome
from bridgecore.analysis import Par, par
from bridgecore.records._record import Record
from bridgecore.records._remainder import Remainder

_OLD_SCALE: Final = ScoringRules(flat_penalties=True)


def social_form(record: Record) -> str | None:
    """Return `Rubber`, `Chicago` or `Cavendish` if the record says so, or `None` for duplicate.

    Cavendish is a kind of Chicago, but also a pairs event at cross-IMPs, which has a ScoreTable.
    """
    forms = _forms_named(record)
    if Remainder.of(record).has_table("ScoreTable"):
        forms.discard("Cavendish")
    return next((form for form in ("Rubber", "Chicago", "Cavendish") if form in forms), None)


def possible_scores(record: Record, outcome: Outcome) -> list[int]:
    """Return North-South's score, or each that it may be if the vulnerability is unknown.

    There is none in a rubber or a Chicago, where it depends on the deals before.
    """
    if social_form(record):
        return []
    rules = _OLD_SCALE if "Oldmp" in _forms_named(record) else THE_LAWS
    possible = [record.vulnerability] if record.vulnerability else list(Vulnerability)
    return sorted({duplicate_score(outcome, each, Side.NS, rules=rules) for each in possible})


def par_of(record: Record) -> Par | None:
    """Return par at duplicate, if the record has what makes, a dealer and a vulnerability."""
    if record.makeable and record.dealer and record.vulnerability:
        return par(record.makeable, record.dealer, record.vulnerability)
    return None


def _forms_named(record: Record) -> set[str]:
    return {
        form.strip().capitalize()
        for name, value in record.tags
        if name in ("Scoring", "Competition")
        for form in value.split(";")
    }
