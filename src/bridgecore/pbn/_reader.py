"""Reading PBN: from games of tags to records."""

from collections.abc import Callable, Iterator
from itertools import repeat
from operator import itemgetter
from typing import TypeVar

from bridgecore._basics.seats import Seat, Side, Vulnerability
from bridgecore._basics.words import check_length, quoted
from bridgecore._disk import FilePath, read_text
from bridgecore._errors import ParseError
from bridgecore._values.contracts import PASSED_OUT, Contract, PassedOut
from bridgecore.pbn import _values as values
from bridgecore.pbn._auction import read_auction
from bridgecore.pbn._inheritance import EarlierGames, check_standing_tags
from bridgecore.pbn._plain import plain_record
from bridgecore.pbn._play import read_play
from bridgecore.pbn._remainder import PbnRemainder
from bridgecore.pbn._tags import Tags
from bridgecore.pbn._tokens import games, has_pbn
from bridgecore.pbn._words import AUCTION, PLAY, read_words
from bridgecore.records._details import NO_PART, Details, PartContract
from bridgecore.records._formats import FILE_LIMIT, NOT_DEALT, in_batches
from bridgecore.records._record import FIELD_OF, Record, record_of
from bridgecore.records._remainder import KeptValues
from bridgecore.records._replay import Bidding, replay_calls

_T = TypeVar("_T")


def read(path: FilePath, *, encoding: str | None = None) -> Iterator[Record]:
    """Yield the games of a PBN file one at a time. Its encoding is detected unless it is named.

    It raises `OSError` if the file cannot be read, `ParseError` as `loads` does or if it is not
    text, and `BridgeError` if there is no such encoding.
    """
    return loads(read_text(path, encoding, FILE_LIMIT))


def loads(text: str) -> Iterator[Record]:
    """Yield the games of PBN text, legal or not.

    It raises `ParseError` only for text that has no tag, or is past a limit.

    >>> from bridgecore import pbn
    >>> [record] = pbn.loads('[Board "7"] [Declarer "S"] [Contract "4H"] [Result "11"]')
    >>> print(record.board, record.contract, record.tricks_taken)
    7 4H by S 11
    """
    check_length(text, "a PBN file", FILE_LIMIT)
    if not has_pbn(text):
        raise ParseError(f'{quoted(text)} is not PBN: it has no tag such as [Board "1"]', text)
    check_standing_tags(text)
    text = text.removeprefix("\ufeff").rstrip("\x1a")
    return _records(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"))


def _records(text: str) -> Iterator[Record]:
    earlier = EarlierGames()
    line, counted_to = 1, 0
    for game in in_batches(games(text)):
        line, counted_to = line + text.count("\n", counted_to, game.start), game.start or 0
        tags = Tags(game)
        earlier.fill_in(tags.values)
        yield plain_record(tags, line) or _GameReader(tags).record(line)


class _GameReader:
    def __init__(self, tags: Tags) -> None:
        self.tags = tags
        self.kept = KeptValues(FIELD_OF)

    def value(self, name: str, parse: Callable[[str], _T]) -> _T | None:
        return self.kept.read(name, self.tags.take(name), parse)

    def record(self, line: int) -> Record:
        tags = self.tags
        dealer = self.value("Dealer", Seat.parse)
        dealt = self.value("Deal", values.read_deal) or NOT_DEALT
        called = read_words(tags.sections.pop("Auction", []), AUCTION)
        first_column = self.value("Auction", Seat.parse)
        auction = read_auction(called, tags.notes["Auction"], first_column, dealer)
        dealer = dealer or auction.caller
        bidding = replay_calls(dealer, auction.calls, auction.course)

        is_by_a_stand_in = "^" in tags.values.get("Declarer", "")
        named = self.value("Declarer", values.read_declarer)
        contract, part, declarers = self.contract(named, bidding)
        stand_in = named if is_by_a_stand_in and contract is not PASSED_OUT else None

        played = read_words(tags.sections.pop("Play", []), PLAY)
        first_column = self.value("Play", Seat.parse)
        strain, leader = part.strain, first_column or (named and named.left)
        if in_force := bidding.contract_played(contract, stand_in):
            strain, leader = in_force.strain, in_force.opening_leader
        elif strain:
            part = part._replace(leader=leader)
        play = read_play(played, tags.notes["Play"], first_column, strain, leader)

        is_adjourned = "+" in called.words or "+" in played.words
        fields = {
            "board": tags.take("Board") or None,
            "dealer": dealer,
            "vulnerability": self.value("Vulnerable", Vulnerability.parse),
            "deal": dealt.deal,
            "hands": dealt.hands,
            "calls": auction.calls,
            "notes": auction.notes,
            "cards": play.cards,
            "contract": contract,
            "tricks_taken": self.tricks_taken(contract, declarers, is_adjourned),
            "score_ns": self.score(declarers),
        }
        details = Details(
            misdeal=dealt.misdeal,
            auction=auction.course,
            play=play.course,
            part_contract=part,
            stand_in=stand_in,
            stops_on_purpose=called.has_star or is_adjourned,
        )
        tags.comments += zip(repeat("Auction"), called.comments)
        tags.comments += zip(repeat("Play"), played.comments)
        given, blank_tags, tables = tags.others()
        remainder = PbnRemainder(
            values=self.kept.values(fields),
            dropped=tuple(dict.fromkeys(tags.dropped)),
            auction=auction.section,
            play=play.section,
            stray=tuple(tags.stray),
            comments=tuple(sorted(tags.comments, key=itemgetter(0))),
            blank_tags=blank_tags,
            tables=tables,
            hidden_lines=tags.hidden_lines,
        )
        return record_of(**fields, tags=given, line=line, _details=details, _remainder=remainder)

    def contract(
        self, named: Seat | None, bidding: Bidding
    ) -> tuple[Contract | PassedOut | None, PartContract, Side | None]:
        """Return the stated contract, or else what there is of it; and the side that declared."""
        stated = self.value("Contract", values.read_contract)
        if stated is PASSED_OUT:
            self.tags.dropped += ["the declarer of a deal that was passed out"] if named else []
            return PASSED_OUT, NO_PART, None
        reached = None if named else bidding.contract_played(None)
        declarer = reached.declarer if reached else named
        declarers = declarer.side if declarer else None
        if not isinstance(stated, tuple):
            return None, PartContract(declarer=named, strain=stated), declarers
        bid, doubling = stated
        if declarer:
            return Contract(bid, declarer, doubling), NO_PART, declarers
        return None, PartContract(bid=bid, doubling=doubling, strain=bid.strain), None

    def tricks_taken(
        self, contract: Contract | PassedOut | None, declarers: Side | None, is_adjourned: bool
    ) -> int | None:
        if not (text := self.tags.take("Result")):
            return None
        tricks = self.kept.read("Result", text, lambda text: values.read_result(text, declarers))
        if tricks is None or is_adjourned:  # The Result of a game to be resumed is not its last.
            self.kept.keep("Result", text)
            return None
        if contract is PASSED_OUT:
            self.tags.dropped.append("the tricks of a deal that was passed out")
            return None
        if text.startswith("^"):
            self.kept.keep("Result", f"^{tricks}")
        return tricks

    def score(self, declarers: Side | None) -> int | None:
        text = self.tags.take("Score")
        score = self.kept.read("Score", text, lambda text: values.read_score(text, declarers))
        if text and score is None:
            self.kept.keep("Score", text)
        return score
