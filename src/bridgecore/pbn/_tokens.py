"""Splitting PBN text into games, tags and what follows each tag."""

import re
from collections.abc import Iterator
from typing import Final, TypeAlias

import attrs

from bridgecore._values.calls import CALL_WORDS
from bridgecore._values.cards import CARD_WORDS
from bridgecore.records._record import TAG_NAME
from bridgecore.records._text import one_line

# A tag's name and value, what follows it (comments, and text), and where it starts.
Tag: TypeAlias = tuple[str, str, list[str], int]

LONGEST_LINE: Final = 253  # And its CRLF makes 255.
NOT_A_TAG: Final = "["  # The name given to a line that only starts like a tag.
STRING: Final = r'"([^"\\\n]*(?:\\.[^"\\\n]*)*)"'

_TAG: Final = rf"\[\s*({TAG_NAME})\s*{STRING}\s*\]"
# Every branch either matches at once or takes the rest of the line, which keeps the time linear.
_TOKEN: Final = re.compile(
    rf"[^\S\n]*\n?[^\S\n]*(?:{_TAG}"
    r"|(?P<gap>\n\s*|\Z)"
    r"|(?P<hidden>(?<![^\n])%.*)"
    r"|(?P<brace>\{)"
    r"|(?P<remark>;.*)"
    r"|(?P<broken>\[.*)"
    r'|(?P<text>(?:[^\[{;"\n]+|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\n(?![^\S\n]*\n|%))+))'
)
_TAG_WITH_BARE_QUOTES: Final = re.compile(rf'\[\s*({TAG_NAME})\s*"([^\[]*)"\s*\]\s*')
_ONCE_A_GAME: Final = frozenset({"Board", "Deal"})
_MARK: Final = re.compile(r"AP|--?|\+|\^[A-Z]|=[0-9]+=|\$[0-9]+|")
_ESCAPE: Final = re.compile(r'\\(["\\])')
_FILE_HEADER: Final = re.compile(r"%\s*(?:PBN\b|EXPORT|IMPORT|Content-type)", re.IGNORECASE)
_PIECE: Final = re.compile(rf".{{1,{LONGEST_LINE - 3}}}(?: |$)|.{{{LONGEST_LINE - 3}}}")


@attrs.define
class Game:
    """The tags of one game, and the comments and `%` lines that come before or among them."""

    tags: list[Tag] = attrs.Factory(list)
    comments: list[str] = attrs.Factory(list)
    hidden_lines: list[str] = attrs.Factory(list)


def is_comment(item: str) -> bool:
    """Return whether something that follows a tag is a comment."""
    return item[0] in "{;"


def has_pbn(text: str) -> bool:
    """Return whether the text has a tag, or at least the header, anywhere in it."""
    return bool(re.search(rf'\[\s*{TAG_NAME}\s*"|^\ufeff?% ?PBN\b', text))


def unescaped(value: str) -> str:
    """Return what stands between the quotes of a string, as text."""
    return one_line(_ESCAPE.sub(r"\1", value))


def _fitted(text: str) -> list[str]:
    """Return the lines of a comment as they can be written: short enough, and without tabs."""
    return [piece for line in text.split("\n") for piece in _PIECE.findall(one_line(line)) or [""]]


def games(text: str) -> Iterator[Game]:
    """Yield each game. Text with no tag goes with the next game, or with the last."""
    last: Game | None = None
    loose = Game()
    for block, text_without_tag in _blocks(text):
        if last and text_without_tag and _reads_as_moves(text_without_tag[0]):
            # An empty line has cut these off from their section, and the audit should say so.
            last.tags.append((NOT_A_TAG, "", text_without_tag, 0))
        elif text_without_tag:
            lines = _fitted("\n".join(text_without_tag))
            loose.hidden_lines += [f"% {line}" for line in lines if line.strip()]
        loose.comments += block.comments
        loose.hidden_lines += block.hidden_lines
        if block.tags:
            if last:
                yield last
            last, loose = Game(block.tags, loose.comments, loose.hidden_lines), Game()
    if last:
        last.tags[-1][2].extend(loose.comments)
        last.hidden_lines += loose.hidden_lines
        yield last


def _reads_as_moves(text: str) -> bool:
    words = [word.rstrip("!?*") for word in text.split(maxsplit=2)[:2]]
    return all(word in CALL_WORDS or word in CARD_WORDS or _MARK.fullmatch(word) for word in words)


def _start_of_next_game(tags: list[Tag]) -> int:
    """Return where a game with no separator begins: at the repeated tags that end this one."""
    first_at = {tag[0]: index for index, tag in reversed(list(enumerate(tags)))}
    start = len(tags)
    while (name := tags[start - 1][0]) != "Note" and first_at[name] < start - 1:
        start -= 1
    return start


def _blocks(text: str) -> Iterator[tuple[Game, list[str]]]:
    """Yield each game or run of comments, and the text in it that comes before any tag."""
    last_closing_brace = text.rfind("}")
    block, untagged = Game(), list[str]()
    follows: list[str] | None = None
    seen: set[str] = set()
    at = 0
    while found := _TOKEN.match(text, at):
        at = found.end()
        kind = found.lastgroup
        if kind is None:
            name, value = found.group(1, 2)
            if name in _ONCE_A_GAME:
                if name in seen:
                    start = _start_of_next_game(block.tags)
                    next_game = Game(block.tags[start:])
                    del block.tags[start:]
                    yield block, untagged
                    block, untagged, seen = next_game, [], set()
                seen.add(name)
            follows = []
            if "\\" in value or not value.isprintable():
                value = unescaped(value)
            block.tags.append((name, value, follows, found.start(1)))
        elif kind == "text":
            (untagged if follows is None else follows).append(found[kind])
        elif kind == "gap":
            yield block, untagged
            if at == len(text):
                return
            block, untagged, follows, seen = Game(), [], None, set()
        elif kind == "hidden":
            if not _FILE_HEADER.match(found[kind]):
                block.hidden_lines += [f"%{line}" for line in _fitted(found[kind][1:])]
        elif kind == "broken":
            follows = []
            if mended := _TAG_WITH_BARE_QUOTES.fullmatch(found[kind]):
                block.tags.append((mended[1], one_line(mended[2]), follows, found.start(kind)))
            elif block.tags or '"' in found[kind]:
                block.tags.append((NOT_A_TAG, found[kind], follows, found.start(kind)))
            else:
                untagged.append(found[kind])
                follows = None
        elif kind == "remark":
            remarks = [f";{line}" for line in _fitted(found[kind][1:])]
            (block.comments if follows is None else follows).extend(remarks)
        else:
            # A brace that nothing closes hides its own line, and not every game after it.
            end = text.find("}" if at <= last_closing_brace else "\n", at)
            end = len(text) if end < 0 else end
            comment = "{" + "\n".join(_fitted(text[at:end])) + "}"
            (block.comments if follows is None else follows).append(comment)
            at = end + 1 if at <= last_closing_brace else end
