"""What a file says beyond a record's fields: enough to audit it, and to write it back whole.

Readers keep only what the fields could not give again, so a plain record equals itself however it
was laid out. Each piece remembers what its field held, and lapses if that field is changed.
"""

from typing import Final, Literal, NamedTuple, TypeAlias

import attrs

from bridgecore._rules.table import Move
from bridgecore._values.cards import Card
from bridgecore._values.contracts import Contract
from bridgecore._values.seats import Seat

Format: TypeAlias = Literal["PBN", "LIN"]
Hands: TypeAlias = tuple[tuple[Seat, tuple[Card, ...]], ...]

# The field that each PBN tag or LIN key speaks for.
FIELD_OF: Final = {
    "Board": "board",
    "Dealer": "dealer",
    "Vulnerable": "vulnerability",
    "Deal": "deal",
    "Declarer": "contract",
    "Contract": "contract",
    "Result": "tricks_taken",
    "Score": "score_ns",
    "Auction": "calls",
    "Play": "cards",
}
LIN_FIELD_OF: Final = {
    "ah": "board",
    "sv": "vulnerability",
    "md": "deal",
    "rs": "contract",
    "mc": "tricks_taken",
    "pn": None,
}


class Value(NamedTuple):
    """The `text` under a tag or key, where its field, which `held` this, cannot give it again."""

    name: str
    text: str
    held: object
    is_unreadable: bool


class Marks(NamedTuple):
    """What is written around one move. A note of `None` was pointed to, but not given."""

    carets: tuple[str, ...] = ()
    notes: tuple[str | None, ...] = ()
    glyphs: tuple[int, ...] = ()
    comments: tuple[str, ...] = ()
    is_alerted: bool = False


class Section(NamedTuple):
    """An auction or a play as it was written, where there is more to it than its `moves`."""

    moves: tuple[Move, ...]
    words: tuple[str, ...]
    marks: tuple[tuple[int, Marks], ...] = ()
    unreadable: tuple[str, ...] = ()
    spare_notes: tuple[str, ...] = ()
    seat: Seat | None = None  # The first column, if it is not the dealer or the opening leader.
    contract: Contract | None = None  # What the columns of the play were put in order by.


class Table(NamedTuple):
    """A PBN table: its tag, the tag's value, and its lines."""

    name: str
    columns: str
    lines: tuple[str, ...]


class Match(NamedTuple):
    """A LIN match header, with the results of boards that may have no record."""

    event: str = ""
    stage: str = ""
    scoring: str = ""
    first_board: int | None = None
    home: str = ""
    home_carry_over: str = ""
    visitors: str = ""
    visitors_carry_over: str = ""
    slots: tuple[str, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()


@attrs.frozen(kw_only=True)
class Extras:
    """The opaque field of a `Record`. What belongs to the file as a whole is left out of `==`."""

    source: Format | None = attrs.field(default=None, eq=False)
    values: tuple[Value, ...] = ()
    hands: Hands = ()  # Those that are known, where they do not make a deal.
    auction: Section | None = None
    play: Section | None = None
    stray: tuple[str, ...] = ()  # Text that is no part of the format.
    # Not compared, because PBN must be written with the mark that an auction stops early.
    stops_on_purpose: bool = attrs.field(default=False, eq=False)

    # PBN alone.
    comments: tuple[tuple[str, str], ...] = ()  # Each after the tag that it follows, or "".
    blank_tags: tuple[tuple[str, str], ...] = ()
    tables: tuple[Table, ...] = ()
    hidden_lines: tuple[str, ...] = attrs.field(default=(), eq=False)

    # LIN alone.
    pairs: tuple[tuple[int, str, str], ...] = ()  # Each after that many moves.
    disputed_tricks: tuple[int, int] | None = None  # The claim, and the other figure in `rs`.
    match: Match | None = attrs.field(default=None, eq=False)


NO_EXTRAS: Final = Extras()
