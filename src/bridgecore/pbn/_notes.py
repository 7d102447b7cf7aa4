"""The Note tags that moves point to."""


class Notes:
    """The Note tags of one section, and which of them no move has pointed to."""

    def __init__(self) -> None:
        self.numbered: dict[int, str] = {}
        self._unnumbered: list[str] = []
        self._used: set[int] = set()

    def __bool__(self) -> bool:
        return bool(self.numbered or self._unnumbered)

    def add(self, value: str) -> str:
        """Take the value of a Note tag, and return its text."""
        number, colon, text = value.partition(":")
        number = number.strip()
        if not (colon and number.isascii() and number.isdigit() and len(number) < 5):
            number, text = "", value
        text = text.strip()
        if number and int(number) not in self.numbered:
            self.numbered[int(number)] = text
        else:
            self._unnumbered.append(text)
        return text

    def look_up(self, numbers: list[int]) -> list[str | None]:
        """Return the notes that a move points to."""
        self._used.update(numbers)
        return [self.numbered.get(number) for number in numbers]

    def spare(self) -> tuple[str, ...]:
        """Return the notes that no move points to."""
        unused = [text for number, text in self.numbered.items() if number not in self._used]
        return (*unused, *self._unnumbered)


def note_anchor(section: str, text: str) -> str:
    """Return the name under which the comments after a Note tag are kept."""
    return f"{section} note {text}"
