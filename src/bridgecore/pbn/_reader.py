"""Reading PBN: from games of tags to records."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import repeat
from operator import itemgetter
from typing import TypeVar

from bridgecore._disk import FilePath, read_text
from bridgecore._errors import ParseError
from bridgecore._values.contracts import PASSED_OUT, Contract, PassedOut
from bridgecore._values.notation import check_length, quoted
from bridgecore._values.seats import Seat, Side, Vulnerability
from bridgecore._values.suits import Strain
from bridgecore.pbn import _values as values
from bridgecore.pbn._inheritance import EarlierGames
from bridgecore.pbn._sections import Notes, read_auction, read_play
from bridgecore.pbn._tokens import NOT_A_TAG, Game, games, has_pbn, is_comment
from bridgecore.pbn._words import AUCTION, PLAY, read_words
from bridgecore.records._extras import Extras, Table
from bridgecore.records._record import MANDATORY_TAGS, Record, is_table_tag
from bridgecore.records._replay import contract_played, contract_reached
from bridgecore.records._text import FILE_LIMIT, UNKNOWN, KeptValues, one_line

_T = TypeVar("_T")


def note_anchor(section: str, text: str) -> str:
    """Return the name under which the comments after a Note tag are kept."""
    return f"{section} note {text}"


def read(path: FilePath, *, encoding: str | None = None) -> Iterator[Record]:
    """Yield the games of a PBN file one at a time. Its encoding is detected unless it is named."""
    return loads(read_text(path, encoding, FILE_LIMIT))


def loads(text: str) -> Iterator[Record]:
    """Yield the games of PBN text, legal or not. Only text with no tag is a `ParseError`."""
    check_length(text, "a PBN file", FILE_LIMIT)
    if not has_pbn(text):
        raise ParseError(f'{quoted(text)} is not PBN: it has no tag such as [Board "1"]', text)
    text = text.removeprefix("\ufeff").rstrip("\x1a")
    return _records(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"))


def _records(text: str) -> Iterator[Record]:
    earlier = EarlierGames()
    line, counted_to = 1, 0
    for game in games(text):
        start = game.tags[0][3]
        line, counted_to = line + text.count("\n", counted_to, start), start
        reader = _GameReader(game)
        earlier.fill_in(reader.tags)
        yield reader.record(line)


class _GameReader:
    """Sorts one game's tags, and then reads them into a record."""

    def __init__(self, game: Game) -> None:
        self.hidden_lines = tuple(game.hidden_lines)
        self.tags: dict[str, str] = {}
        self.sections: dict[str, list[str]] = {}
        self.notes: dict[str, Notes] = defaultdict(Notes)
        self.comments = [("", comment) for comment in game.comments]
        self.stray: list[str] = []
        self.kept = KeptValues()

        section = "Auction"
        for name, value, follows, _ in game.tags:
            if name == "Note":
                name = note_anchor(section, self.notes[section].add(value))
            elif name == NOT_A_TAG:
                name, follows = "Result", [value, *follows] if value else follows
            elif name not in self.tags:
                self.tags[name] = value
                if name in ("Auction", "Play"):
                    section, self.sections[name] = name, follows
                    continue
                if follows and is_table_tag(name):
                    self.sections[name] = [item for item in follows if not is_comment(item)]
                    follows = list(filter(is_comment, follows))
            elif self.sections.get(name) == [] and value == self.tags[name]:
                section, self.sections[name] = name, follows  # The first of the two was empty.
                continue
            for item in follows:
                if is_comment(item):
                    self.comments.append((name, item))
                else:
                    self.stray += _lines([item])

    def take(self, name: str) -> str:
        text = self.tags.pop(name, "").strip()
        return "" if text in UNKNOWN and (name, text) != ("Vulnerable", "-") else text

    def value(self, name: str, parse: Callable[[str], _T]) -> _T | None:
        return self.kept.read(name, self.take(name), parse)

    def record(self, line: int) -> Record:
        board = self.take("Board") or None
        dealer = self.value("Dealer", Seat.parse)
        vulnerability = self.value("Vulnerable", Vulnerability.parse)
        deal, hands = self.value("Deal", values.read_deal) or (None, ())

        called = read_words(self.sections.pop("Auction", []), AUCTION)
        played = read_words(self.sections.pop("Play", []), PLAY)
        auction = read_auction(
            called, self.notes["Auction"], self.value("Auction", Seat.parse), dealer
        )
        dealer = dealer or auction.caller
        reached = contract_reached(auction.caller or dealer, auction.calls)
        contract, declarers, strain = self.contract(reached)
        cards, play = read_play(
            played,
            self.notes["Play"],
            self.value("Play", Seat.parse),
            contract_played(reached, contract),
            strain,
        )
        self.comments += zip(repeat("Auction"), called.comments)
        self.comments += zip(repeat("Play"), played.comments)
        is_adjourned = "+" in called.words or "+" in played.words
        tricks_taken = self.tricks_taken(contract, declarers, is_adjourned)
        score_ns = self.score(declarers)

        tags, blank_tags, tables = self.other_tags()
        extras = Extras(
            source="PBN",
            values=self.kept.values(
                dealer=dealer,
                vulnerability=vulnerability,
                deal=deal,
                calls=auction.calls,
                cards=cards,
                contract=contract,
                tricks_taken=tricks_taken,
                score_ns=score_ns,
            ),
            hands=hands,
            auction=auction.section,
            play=play,
            stray=tuple(self.stray),
            stops_on_purpose=called.has_star or is_adjourned,
            comments=tuple(sorted(self.comments, key=itemgetter(0))),
            blank_tags=tuple(sorted(blank_tags)),
            tables=tuple(sorted(tables)),
            hidden_lines=self.hidden_lines,
        )
        return Record(
            board=board,
            dealer=dealer,
            vulnerability=vulnerability,
            deal=deal,
            calls=auction.calls,
            notes=auction.notes,
            cards=cards,
            contract=contract,
            tricks_taken=tricks_taken,
            score_ns=score_ns,
            tags=tags,
            line=line,
            extras=extras,
        )

    def contract(
        self, reached: Contract | PassedOut | None
    ) -> tuple[Contract | PassedOut | None, Side | None, Strain | None]:
        """Return the stated contract, and as much as is known of who declared and in what."""
        has_caret = "^" in self.tags.get("Declarer", "")
        named = self.value("Declarer", values.read_declarer)
        stated = self.value("Contract", values.read_contract)
        if stated is PASSED_OUT:
            return PASSED_OUT, None, None
        if named and (has_caret or not isinstance(stated, tuple)):
            self.kept.keep("Declarer", f"{'^' * has_caret}{named}")
        declarer = named or (reached.declarer if isinstance(reached, Contract) else None)
        declarers = declarer.side if declarer else None
        if isinstance(stated, tuple):
            bid, doubling = stated
            if declarer:
                return Contract(bid, declarer, doubling), declarers, bid.strain
            self.kept.keep("Contract", f"{bid}{doubling}")
            return None, None, bid.strain
        if stated:
            self.kept.keep("Contract", str(stated))
        return None, declarers, stated

    def tricks_taken(
        self, contract: Contract | PassedOut | None, declarers: Side | None, is_adjourned: bool
    ) -> int | None:
        if not (text := self.take("Result")):
            return None
        self.kept.keep("Result", text)
        tricks = self.kept.read("Result", text, lambda text: values.read_result(text, declarers))
        if tricks is None or is_adjourned:  # The Result of a game to be resumed is not its last.
            return None
        if text.startswith("^") and contract is not PASSED_OUT:
            self.kept.keep("Result", f"^{tricks}")
        else:
            self.kept.forget("Result")
        return None if contract is PASSED_OUT else tricks

    def score(self, declarers: Side | None) -> int | None:
        if not (text := self.take("Score")):
            return None
        self.kept.keep("Score", text)
        score = self.kept.read("Score", text, lambda text: values.read_score(text, declarers))
        if score is not None:
            self.kept.forget("Score")
        return score

    def other_tags(self) -> tuple[list[tuple[str, str]], list[tuple[str, str]], list[Table]]:
        """Return the tags that have no field: those with a value, those without, and tables."""
        tags, blank_tags, tables = [], [], []
        for name, value in self.tags.items():
            if is_table_tag(name):
                tables.append(Table(name, value, tuple(_lines(self.sections.get(name, [])))))
            elif value.strip() not in UNKNOWN:
                tags.append((name, value))
            elif name not in MANDATORY_TAGS:
                blank_tags.append((name, value))
        return tags, blank_tags, tables


def _lines(items: list[str]) -> Iterator[str]:
    return (line for item in items for raw in item.split("\n") if (line := one_line(raw).strip()))
