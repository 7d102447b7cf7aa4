"""Reading PBN: from games of tags to records."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from itertools import repeat
from operator import itemgetter
from typing import Final, TypeVar

from bridgecore._basics.calls import CALL_WORDS
from bridgecore._basics.cards import CARD_WORDS, Card
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import SEAT_WORDS, Seat, Side, Vulnerability
from bridgecore._basics.words import check_length, quoted
from bridgecore._disk import FilePath, read_text
from bridgecore._errors import BridgeError, ParseError
from bridgecore._rules.auction import Auction, final_contract
from bridgecore._values.contracts import PASSED_OUT, Contract, PassedOut
from bridgecore.pbn._auction import read_auction
from bridgecore.pbn._games import games, has_pbn
from bridgecore.pbn._moves import AUCTION, PLAY, read_words
from bridgecore.pbn._play import order_played, read_play
from bridgecore.pbn._remainder import PbnRemainder
from bridgecore.pbn._tags import EarlierGames, Tags, check_standing_tags
from bridgecore.pbn._values import read_contract, read_deal, read_declarer, read_result, read_score
from bridgecore.pbn._what_makes import read_makeable
from bridgecore.records._details import (
    NO_PART,
    Alerted,
    Analysed,
    Details,
    PartContract,
)
from bridgecore.records._formats import FILE_LIMIT, UNKNOWN, in_batches, read_tricks_taken
from bridgecore.records._hands import NOT_DEALT
from bridgecore.records._record import FIELD_OF, Record, record_of
from bridgecore.records._remainder import KeptValues
from bridgecore.records._replay import Bidding, replay_calls

_T = TypeVar("_T")

_CELLS: Final[Mapping[str, Card | None]] = {**CARD_WORDS, "-": None}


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


def table(record: Record, name: str) -> tuple[dict[str, str], ...]:
    r"""Return the rows of a table such as `ScoreTable`, or `()` if the record has none.

    The `name` may be in any case. Each row maps a column's name to its cell as text, without
    quotes. It raises `ParseError` if a row is short, as there is no knowing which cell is missing.

    >>> from bridgecore import pbn
    >>> [record] = pbn.loads('[ScoreTable "Contract;Score_NS"]\n4S 420\n3NT 400')
    >>> pbn.table(record, "ScoreTable")[1]
    {'Contract': '3NT', 'Score_NS': '400'}
    """
    return tuple(rows(record, name))


def rows(record: Record, name: str) -> Iterator[dict[str, str]]:
    """Yield what `table` returns, a row at a time."""
    check_type("record", record, Record)
    check_type("name", name, str)
    for found in PbnRemainder.of(record).tables_of(record):
        if found.name.lower() == name.lower():
            yield from found.named_rows(record.line)


def _records(text: str) -> Iterator[Record]:
    earlier = EarlierGames()
    line, counted_to = 1, 0
    for game in in_batches(games(text)):
        line, counted_to = line + text.count("\n", counted_to, game.start), game.start or 0
        tags = Tags(game)
        earlier.fill_in(tags.values)
        yield _plain_record(tags, line) or _GameReader(tags).record(line)


def _plain_record(tags: Tags, line: int) -> Record | None:
    """Return the record of a game as programs export it: a deal, its moves and its result.

    This is a short cut, which gives way to `_GameReader` at anything else. A test holds the two
    together.
    """
    try:
        return _unless_unusual(tags, line) if tags.is_bare() else None
    except (KeyError, BridgeError):
        return None


def _unless_unusual(tags: Tags, line: int) -> Record | None:
    values = tags.values
    dealer = SEAT_WORDS[values["Dealer"]]
    called = " ".join(tags.sections["Auction"]).split()
    auction = Auction(dealer, map(CALL_WORDS.__getitem__, called))
    contract = final_contract(auction)
    if not (
        isinstance(contract, Contract)
        and read_contract(values["Contract"]) == (contract.bid, contract.doubling)
        and SEAT_WORDS[values["Declarer"]] is contract.declarer
        and SEAT_WORDS[values["Auction"]] is dealer
        and SEAT_WORDS[values["Play"]] is contract.opening_leader
    ):
        return None

    played = " ".join(tags.sections["Play"]).rstrip().removesuffix("*").split()
    played += ["-"] * (-len(played) % 4)
    cards = order_played(map(_CELLS.__getitem__, played), contract.bid.strain.trumps, {}).cards
    if len(played) - len(cards) != played[-4:].count("-"):
        return None

    deal, board = read_deal(values["Deal"]).deal, values["Board"].strip()
    others = tags.others()
    score = read_score(values["Score"], contract.declarer.side) if "Score" in values else None
    if not deal or board in UNKNOWN or (score is None and "Score" in values):
        return None
    if others.blank or others.tables or others.analysis:
        return None
    return record_of(
        board=board,
        dealer=dealer,
        vulnerability=Vulnerability.parse(values["Vulnerable"]),
        deal=deal,
        calls=auction.calls,
        cards=cards,
        contract=contract,
        tricks_taken=read_tricks_taken(values["Result"]),
        score_ns=score,
        tags=others.given,
        line=line,
    )


class _GameReader:
    """Reads any game, and keeps whatever its fields cannot hold."""

    def __init__(self, tags: Tags) -> None:
        self.tags = tags
        self.kept = KeptValues(FIELD_OF)

    def value(self, name: str, parse: Callable[[str], _T]) -> _T | None:
        return self.kept.read(name, self.tags.take(name), parse)

    def record(self, line: int) -> Record:
        tags = self.tags
        dealer = self.value("Dealer", Seat.parse)
        dealt = self.value("Deal", read_deal) or NOT_DEALT
        called = read_words(tags.sections.pop("Auction", []), AUCTION)
        first_column = self.value("Auction", Seat.parse)
        auction = read_auction(called, tags.notes["Auction"], first_column, dealer)
        dealer = dealer or auction.caller
        bidding = replay_calls(dealer, auction.calls, auction.course)

        is_by_a_stand_in = "^" in tags.values.get("Declarer", "")
        named = self.value("Declarer", read_declarer)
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

        given, blank_tags, tables, analysis = tags.others()
        vulnerability = self.value("Vulnerable", Vulnerability.parse)
        makeable, analysed = None, None
        if analysis:
            makeable = read_makeable(dict(given).get("DoubleDummyTricks", ""), tables)
            analysed = Analysed(dealt.layout, makeable, dealer, vulnerability, frozenset(analysis))

        is_adjourned = "+" in called.words or "+" in played.words
        fields = {
            "board": tags.take("Board") or None,
            "dealer": dealer,
            "vulnerability": vulnerability,
            "deal": dealt.deal,
            "hands": dealt.hands,
            "calls": auction.calls,
            "notes": auction.notes,
            "alerts": auction.alerts,
            "cards": play.cards,
            "contract": contract,
            "tricks_taken": self.tricks_taken(contract, declarers, is_adjourned),
            "score_ns": self.score(declarers),
            "makeable": makeable,
        }
        details = Details(
            misdeal=dealt.misdeal,
            auction=auction.course,
            play=play.course,
            part_contract=part,
            stand_in=stand_in,
            alerted=Alerted(auction.alerts, auction.calls) if auction.alerts else None,
            analysed=analysed,
            stops_on_purpose=called.has_star or is_adjourned,
        )
        tags.comments += zip(repeat("Auction"), called.comments)
        tags.comments += zip(repeat("Play"), played.comments)
        remainder = PbnRemainder(
            values=self.kept.values(fields),
            dropped=tuple(dict.fromkeys(tags.dropped)),
            auction=auction.section,
            play=play.section,
            stray=tuple(tags.stray),
            is_cut_by_a_gap=tags.is_cut_by_a_gap,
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
        stated = self.value("Contract", read_contract)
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
        tricks = self.kept.read("Result", text, lambda text: read_result(text, declarers))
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
        score = self.kept.read("Score", text, lambda text: read_score(text, declarers))
        if text and score is None:
            self.kept.keep("Score", text)
        return score
