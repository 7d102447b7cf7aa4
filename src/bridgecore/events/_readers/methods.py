"""The words in which a file names its method and its datum."""

from typing import Final, NamedTuple

from bridgecore._basics.words import pattern, quoted, spellings
from bridgecore.events._pairs import Datum, Method

# The first that a file names is taken.
_METHOD_WORDS: Final = spellings(
    {
        Method.BUTLER: "BUTLER2,BUTLER,BUTLERIMP,BUTLERIMPS,BUTLERPAIRS,MEDIAN,MEAN,TRIMMED",
        Method.CROSS_IMPS: "CROSS,CROSS1,CROSS2,CROSSIMP,CROSSIMPS,XIMP,XIMPS,CAVENDISH",
        Method.MATCHPOINTS: "MP,MPS,MP1,MP2,OLDMP,MATCHPOINT,MATCHPOINTS,MPPAIRS,MATCHPOINTPAIRS",
    }
)
_DATUM_WORDS: Final = {
    "MEDIAN": Datum.MEDIAN,
    "BUTLER2": Datum.TRIMMED,
    "TRIMMED": Datum.TRIMMED,
    "MEAN": Datum.MEAN,
}
_IMP_WORDS: Final = frozenset({"IMP", "IMPS", "IMP1961"})
_NO_PART_OF_A_WORD: Final = pattern(r"[-_ ]")


def scoring_words(scoring: str) -> list[str]:
    """Return the words of a PBN Scoring tag or the like, without their spaces and hyphens."""
    return list(filter(None, _NO_PART_OF_A_WORD.sub("", scoring.upper()).split(";")))


def scoring_named(
    scoring: str, default: Method = Method.MATCHPOINTS, butlers: Datum = Datum.TRIMMED
) -> tuple[Method, Datum, str]:
    """Return the method and datum that words name, and any doubt. Plain Butler has `butlers`."""
    words = scoring_words(scoring)
    method = next((each for word, each in _METHOD_WORDS.items() if word in words), None)
    datum = next((each for word, each in _DATUM_WORDS.items() if word in words), butlers)
    is_at_imps = "IMP" in scoring.upper()
    unknown = [word for word in words if word not in _METHOD_WORDS and word not in _IMP_WORDS]
    doubt = f"{quoted(unknown[0])} in the scoring is not applied" if unknown else ""
    if not method:
        method = Method.CROSS_IMPS if is_at_imps and default is Method.MATCHPOINTS else default
        if unknown or method is not default:
            doubt = f"the scoring {quoted(scoring)} names no method, and is taken for {method}"
    return method, datum if method is Method.BUTLER else Datum.TRIMMED, doubt


class Scoring(NamedTuple):
    """How a file says that it is to be ranked."""

    method: Method = Method.MATCHPOINTS
    datum: Datum = Datum.TRIMMED
    winners: int | None = None
