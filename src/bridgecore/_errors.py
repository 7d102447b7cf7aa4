"""The errors that every layer shares."""


class BridgeError(ValueError):
    """A value that cannot exist, or a step that the state does not allow."""

    __module__ = "bridgecore"  # A traceback names an error as a program would import it.


class ParseError(BridgeError):
    """Text that is unreadable, or describes something impossible.

    `text` is what was being read. `line` is its line in a longer text, from 1, or `None`. From
    `Auction.parse`, `span` is the start and end of the word at fault, or `None` if no one word is.
    """

    __module__ = "bridgecore"
    span: tuple[int, int] | None = None

    def __init__(self, message: str, text: str, line: int | None = None) -> None:
        super().__init__(message)
        self.text = text
        self.line = line

    def __str__(self) -> str:
        message = super().__str__()
        return message if self.line is None else f"line {self.line}: {message}"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.args[0], self.text, self.line), vars(self)


class IncompleteError(BridgeError):
    """An outcome was asked of an auction, play or table that is not finished."""

    __module__ = "bridgecore"
