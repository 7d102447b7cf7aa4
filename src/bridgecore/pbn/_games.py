"""PBN's grammar: splitting text into games, each a list of tags and what follows them."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import filterfalse
from typing import Final, TypeAlias

from bridgecore._basics.calls import CALL_WORDS
from bridgecore._basics.cards import CARD_WORDS
from bridgecore.pbn._tables import Table
from bridgecore.pbn._text import STRING_BODY, fitted, is_comment, unescaped
from bridgecore.records._formats import one_line
from bridgecore.records._record import TAG_NAME, is_table_tag

# A tag's name and value, what follows it (comments, and text), and where it starts.
Tag: TypeAlias = tuple[str, str, list[str], int]

NOT_A_TAG: Final = "["  # The name given to a line that only starts like a tag.

_TAG: Final = rf'\[\s*({TAG_NAME})\s*"({STRING_BODY})"\s*\]'
# Only so much is taken in one match, since a pattern keeps some memory for each repeat.
_TEXT: Final = rf'(?:(?:\n(?![^\S\n]*\n|%)|[^\[{{;"\n])[^\[{{;"\n]*|"{STRING_BODY}"?){{1,1000}}'
_MORE_TEXT: Final = re.compile(_TEXT)
# Every branch either matches at once or takes the rest of the line, which keeps the time linear.
_TOKEN: Final = re.compile(
    rf"[^\S\n]*\n?[^\S\n]*(?:{_TAG}"
    r"|(?P<gap>\n\s*|\Z)"
    r"|(?P<hidden>(?<![^\n])%.*)"
    r"|(?P<brace>\{)"
    r"|(?P<remark>;.*)"
    r"|(?P<broken>\[.*)"
    rf"|(?P<text>{_TEXT}))"
)
_TAG_WITH_BARE_QUOTES: Final = re.compile(rf'\[\s*({TAG_NAME})\s*"([^\[]*)"\s*\]\s*')
_PLAIN_VALUE: Final = r'[^"\\\n]*'
_HEAD: Final = re.compile(
    rf'((?:\[{TAG_NAME} "{_PLAIN_VALUE}"\]\n){{1,50}})\[({TAG_NAME}) "({_PLAIN_VALUE})"\]'
)
_OF_MOVES: Final = frozenset({"Auction", "Play", "Note"})
_ONCE_A_GAME: Final = frozenset({"Board", "Deal"})
_MARK: Final = re.compile(r"AP|--?|\+|\^[A-Z]|=[0-9]+=|\$[0-9]+|")
# The lines that the writer gives anew. One that says more, such as whose file it is, is kept.
_FILE_HEADER: Final = re.compile(r"(?i)%\s*(?:PBN[\s0-9.]*|(?:EXPORT|IMPORT)\s*|Content-type.*)")


class Game:
    """One game as written: its tags, and the text, comments and `%` lines before or among them."""

    def __init__(self) -> None:
        self.start: int | None = None  # Where its first tag is.
        self.head: dict[str, str] = {}  # Its first tags, if they differ and nothing follows them.
        self.tags: list[Tag] = []
        self.untagged: list[str] = []
        self.comments: list[str] = []
        self.hidden_lines: list[str] = []

    def add(self, name: str, value: str, at: int) -> None:
        """Add a tag."""
        self.tags.append((name, value, [], at))
        if self.start is None:
            self.start = at

    def add_comments(self, comments: list[str]) -> None:
        """Add comments, which belong to what they follow."""
        (self.tags[-1][2] if self.tags else self.comments).extend(comments)

    def could_go_on_with(self, texts: list[str]) -> bool:
        """Return whether text with no tag looks like more moves, or more rows of its last table."""
        table = self._last_table
        return _reads_as_moves(texts[0]) or bool(table and any(map(table.has_the_shape_of, texts)))

    @cached_property
    def _last_table(self) -> Table | None:
        for name, columns, follows, _ in reversed(self.tags):
            if is_table_tag(name):
                return Table(name, columns, "\n".join(filterfalse(is_comment, follows)))
        return None

    def cut_off_the_next(self) -> "Game":
        """Return the next game, which has no separator. It begins at the last repeated tags."""
        first_at = {tag[0]: index for index, tag in reversed(list(enumerate(self.tags)))}
        first_at |= dict.fromkeys(self.head, -1)
        start = len(self.tags)
        while start and (name := self.tags[start - 1][0]) != "Note" and first_at[name] < start - 1:
            start -= 1
        following = Game()
        following.tags, self.tags = self.tags[start:], self.tags[:start]
        following.start = following.tags[0][3] if following.tags else None
        return following


def has_pbn(text: str) -> bool:
    """Return whether the text has a tag, or at least the header, anywhere in it."""
    return bool(re.search(rf'\[\s*{TAG_NAME}\s*"|^\ufeff?% ?PBN\b', text))


def games(text: str) -> Iterator[Game]:
    """Yield each game. Text with no tag goes with the next game, or with the last."""
    last: Game | None = None
    loose = Game()
    for block in _Splitter(text).blocks():
        if last and block.untagged and last.could_go_on_with(block.untagged):
            # An empty line has cut these off from their section, and the audit should say so.
            last.tags.append((NOT_A_TAG, "", block.untagged, 0))
        elif block.untagged:
            lines = fitted("\n".join(block.untagged))
            loose.hidden_lines += [f"% {line}" for line in lines if line.strip()]
        loose.comments += block.comments
        loose.hidden_lines += block.hidden_lines
        if block.start is not None:
            if last:
                yield last
            block.comments, block.hidden_lines = loose.comments, loose.hidden_lines
            last, loose = block, Game()
    if last:
        last.add_comments(loose.comments)
        last.hidden_lines += loose.hidden_lines
        yield last


def _reads_as_moves(text: str) -> bool:
    words = [word.rstrip("!?*") for word in text.split(maxsplit=2)[:2]]
    return all(word in CALL_WORDS or word in CARD_WORDS or _MARK.fullmatch(word) for word in words)


def could_read_as_a_tag(text: str) -> bool:
    """Return whether any of the text would be taken for a tag."""
    return any(tag[0] != NOT_A_TAG for game in _Splitter(text).blocks() for tag in game.tags)


class _Splitter:
    """Splits text at its gaps, into games and runs of comments."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.last_closing_brace = text.rfind("}")
        self.begin(Game())

    def begin(self, game: Game) -> None:
        """Go on with another game."""
        self.game = game
        self.seen: set[str] = set()

    def blocks(self) -> Iterator[Game]:
        """Yield each game, and each run of text or comments that has no tag."""
        text, at = self.text, 0
        while found := _TOKEN.match(text, at):
            at, kind, game = found.end(), found.lastgroup, self.game
            if kind is None:
                name, value = found.group(1, 2)
                start = found.start(1)
                if not game.tags and (head := self.head(start - 1)):
                    name, value = head.group(2, 3)
                    start, at = head.start(2), head.end()
                if name in _ONCE_A_GAME:
                    if name in self.seen:
                        self.begin(game.cut_off_the_next())
                        yield game
                    self.seen.add(name)
                self.game.add(name, unescaped(value), start)
            elif kind == "text":
                while more := _MORE_TEXT.match(text, at):
                    at = more.end()
                (game.tags[-1][2] if game.tags else game.untagged).append(
                    text[found.start(kind) : at]
                )
            elif kind == "gap":
                yield game
                if at == len(text):
                    return
                self.begin(Game())
            elif kind == "brace":
                at = self.brace(at)
            else:
                self.rest_of_line(kind, found[kind], found.start(kind))

    def head(self, at: int) -> re.Match[str] | None:
        """Take in one step the plain tags that open a game, all but the last of them."""
        found = _HEAD.match(self.text, at)
        if not found:
            return None
        # No value has a quote in it, so ` "` can stand between all the names and values.
        joined = found[1][1:-3].replace('"]\n[', ' "')
        pieces = joined.split(' "')
        head = dict(zip(pieces[::2], pieces[1::2], strict=True))
        are_distinct = 2 * len(head) == len(pieces)
        if not (are_distinct and joined.isprintable() and head.keys().isdisjoint(_OF_MOVES)):
            return None
        self.game.head, self.game.start = head, at
        self.seen.update(head.keys() & _ONCE_A_GAME)
        return found

    def brace(self, at: int) -> int:
        """Take a comment, and return its end. One that nothing closes hides only its own line."""
        is_closed = at <= self.last_closing_brace
        end = self.text.find("}" if is_closed else "\n", at)
        end = len(self.text) if end < 0 else end
        self.game.add_comments(["{" + "\n".join(fitted(self.text[at:end])) + "}"])
        return end + is_closed

    def rest_of_line(self, kind: str, line: str, at: int) -> None:
        """Take a `%` line, a `;` comment, or what only starts like a tag."""
        game = self.game
        if kind == "hidden":
            if not _FILE_HEADER.fullmatch(line):
                game.hidden_lines += [f"%{piece}" for piece in fitted(line[1:])]
        elif kind == "remark":
            game.add_comments([f";{piece}" for piece in fitted(line[1:])])
        elif mended := _TAG_WITH_BARE_QUOTES.fullmatch(line):
            game.add(mended[1], one_line(mended[2]), at)
        elif game.tags or '"' in line:
            game.add(NOT_A_TAG, line, at)
        else:
            game.untagged.append(line)
