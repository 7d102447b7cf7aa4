"""A PBN game as it is written, before anything in it is understood."""

from typing import Final, TypeAlias

# A tag's name and value, what follows it (comments, and text), and where it starts.
Tag: TypeAlias = tuple[str, str, list[str], int]

MANDATORY_TAGS: Final = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South"),
    *("Dealer", "Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)


class Game:
    """The tags of one game, and the text, comments and `%` lines that come before or among them."""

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
