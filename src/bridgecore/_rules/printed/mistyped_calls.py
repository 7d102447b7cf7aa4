"""Telling what may have been meant for a call from a name, a title or an explanation."""

from collections.abc import Iterable, Iterator
from typing import Final

from bridgecore._rules.printed.calls import LABELLED_CALL
from bridgecore._values.notation import NUMBER_WORDS, any_of, pattern
from bridgecore._values.suits import STRAIN_WORDS


def _one_slip_from(words: Iterable[str]) -> str:
    """Return a pattern for a letter changed, left out, put in, or swapped with the next."""

    def slips(word: str) -> Iterator[str]:
        for at in range(len(word)):
            yield f"{word[:at]}.?{word[at]}?{word[at + 1 :]}"
            yield word[:at] + word[at : at + 2][::-1] + word[at + 2 :]
        yield f"{word}."

    return "|".join(slip for word in words for slip in slips(word))


_STRAIN: Final = any_of(STRAIN_WORDS)
_WORD_ENDS: Final = r"(?![^\s,;:=!*?])"
_NO_SUCH_BID: Final = pattern(
    r"(?!(?:1ST|2ND|3RD|[4-9]TH|IN|IS) )"  # As in "4th suit forcing".
    rf"(?:[0-9](?: ?[^-+=\d\s]|[^-+=\d\s]{{2,9}})|(?:[0-9]+|[IL])(?:{_STRAIN})|(?:{_STRAIN})[0-9]"
    rf"|XXX+|PP+){_WORD_ENDS}"
)
_MISSPELT: Final = pattern(
    rf"(?:{_one_slip_from(['PASS', 'DBL', 'RDBL', 'DOUBLE', 'REDOUBLE', 'ALL PASS', 'NO BID'])}"
    rf"|(?:[0-9]|{any_of(NUMBER_WORDS)}) ?"
    rf"(?:{_one_slip_from(word for word in STRAIN_WORDS if len(word) > 2)})){_WORD_ENDS}"
)


def starts_with_call(words: str) -> bool:
    """Return whether single-spaced words begin with a call, or with the like of `2Z`."""
    return bool(LABELLED_CALL.match(words) or _NO_SUCH_BID.match(words))


def is_call_like(words: str) -> bool:
    """Return whether they do, or begin with the like of `Psas`, which might yet be a name."""
    return starts_with_call(words) or bool(_MISSPELT.match(words))
