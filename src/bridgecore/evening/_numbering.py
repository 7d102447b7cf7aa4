"""Following the numbers that a sheet gives its rubbers, in headings or in a column."""

from bridgecore._sheets.sheet import Line


class Numbering:
    """The `label` of the rubber under way, and any line on which play `ran_on` after its end."""

    def __init__(self) -> None:
        self.label: int | str | None = None
        self.ran_on: Line | None = None
        self.has_ended = False

    def relabel(self, label: int | str | None) -> Line | None:
        """Start another rubber. Return where the last ran on, if no number is left for that."""
        is_next = isinstance(self.label, int) and label == self.label + 1
        ran_on = self.ran_on if is_next else None
        self.label, self.ran_on, self.has_ended = label, None, False
        return ran_on

    def deal(self, line: Line) -> None:
        """Note that a deal is played."""
        if self.has_ended and not self.ran_on:
            self.ran_on = line
