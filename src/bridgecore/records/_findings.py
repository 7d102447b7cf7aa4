"""A fault in a record."""

from typing import final

import attrs

from bridgecore._basics.bases import Named, Printable
from bridgecore._basics.seats import Seat


@final
class FindingKind(Named):
    """The kinds of fault that `audit` finds."""

    UNREADABLE = "unreadable"
    BAD_DEAL = "bad deal"
    ILLEGAL_CALL = "illegal call"
    UNFINISHED_AUCTION = "unfinished auction"
    WRONG_CONTRACT = "wrong contract"
    ILLEGAL_CARD = "illegal card"
    WRONG_TRICKS = "wrong tricks"
    WRONG_SCORE = "wrong score"


@final
@attrs.frozen
class Finding(Printable):
    """One fault in a record: its `kind`, and a `message` for people.

    `index` counts calls, or cards, from 0. `seat` is whose call, card or hand it is, and `law` is
    the number of the Law. Each is `None` where it does not apply or is not known.
    """

    kind: FindingKind
    message: str
    index: int | None = attrs.field(default=None, kw_only=True)
    seat: Seat | None = attrs.field(default=None, kw_only=True)
    law: int | None = attrs.field(default=None, kw_only=True)

    def __str__(self) -> str:
        return f"{self.kind}: {self.message}"
