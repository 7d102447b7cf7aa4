"""The ruling on an illegal call, for `auction --ruling`."""

from bridgecore._rules.violations import IllegalCallError
from bridgecore.rulings import Option, Ruling, call_ruling


def ruling_text(illegal: IllegalCallError) -> str:
    """Return the choices, for a director to read out."""
    ruling, if_artificial = _ruling(illegal), _ruling(illegal, artificial=True)
    if if_artificial == ruling:
        return str(ruling)
    otherwise = (
        "If the pass was artificial, or passed an artificial call, the ruling is this instead."
    )
    return f"{ruling}\n\n{otherwise}\n\n{if_artificial}"


def ruling_json(illegal: IllegalCallError) -> dict[str, object]:
    """Return the choices, under the names of a ruling's attributes."""
    return _ruling_json(_ruling(illegal))


def _ruling(illegal: IllegalCallError, *, artificial: bool = False) -> Ruling:
    ruling = call_ruling(illegal.auction, illegal.call, by=illegal.seat, artificial=artificial)
    assert ruling
    return ruling


def _ruling_json(ruling: Ruling) -> dict[str, object]:
    return {
        "clause": ruling.clause,
        "text": ruling.text,
        "decided_by": ruling.decided_by and str(ruling.decided_by),
        "options": list(map(_option_json, ruling.options)),
    }


def _option_json(option: Option) -> dict[str, object]:
    return {
        "choice": option.choice.name,
        "clause": option.clause,
        "text": option.text,
        "barred_once": list(map(str, option.barred_once)),
        "barred_throughout": list(map(str, option.barred_throughout)),
        "has_lead_restriction": option.has_lead_restriction,
        "is_penalty_card": option.is_penalty_card,
        "then": option.then and _ruling_json(option.then),
    }
