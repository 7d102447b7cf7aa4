"""A chart of each player's running money, as inline SVG.

Twenty lines on one pair of axes cannot be followed, least of all in black and white. So the
players are shared among panels on one scale, and within a panel each has a stroke and a mark.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil, floor, log10
from typing import Final, NamedTuple, TypeAlias

from bridgecore._display.markup import Html, as_plain, element
from bridgecore._pages.page import cards

# A player's money after each sitting that they played, by its number. It starts with {0: 0}.
_Running: TypeAlias = Mapping[int, float]


class _Pen(NamedTuple):
    colour: str
    dashes: str
    mark: str  # A path, from the point that it marks.
    is_hollow: bool


class _Axis(NamedTuple):
    ticks: Sequence[float]
    least: float
    most: float
    start: float  # Where `least` is drawn.
    end: float

    def at(self, figure: float) -> float:
        share = (figure - self.least) / (self.most - self.least)
        return round(self.start + share * (self.end - self.start), 1)


_CIRCLE: Final = "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0"
_SQUARE: Final = "m-2.7-2.7h5.4v5.4h-5.4z"
_TRIANGLE: Final = "m0-3.8l3.5 6.2h-7z"
_PENS: Final = (
    _Pen("#111", "", _CIRCLE, is_hollow=False),
    _Pen("#0b62a4", "8 3", _SQUARE, is_hollow=True),
    _Pen("#c22", "1.5 2.5", _TRIANGLE, is_hollow=False),
    _Pen("#187a3c", "9 3 2 3", _CIRCLE, is_hollow=True),
    _Pen("#7a3e9d", "4 3", _SQUARE, is_hollow=False),
    _Pen("#9a5b00", "14 4", _TRIANGLE, is_hollow=True),
)
_WIDTH: Final = 400
_HEIGHT: Final = 250
_TOP: Final = 12
_BOTTOM: Final = 214
_LETTER: Final = 6.5  # About the width of one, since only the browser can measure text.
_LINE: Final = 14
_KEY: Final = 34  # Between the end of a line and its name.
_LONGEST_NAME: Final = 20
_MOST_MARKS: Final = 6
_MOST_STEPS: Final = 6


def money_chart(running: Mapping[str, _Running]) -> Html:
    """Return a line for each player. Give the best first."""
    players = list(running.items())
    count = ceil(len(players) / len(_PENS))
    y = _money_axis(running.values())
    x = _sittings_axis(max(map(max, running.values())), y, running)
    # Dealt out like cards, so that the lines in a panel end far apart.
    panels = (_panel(dict(players[first::count]), x, y) for first in range(count))
    return cards(panels, "chart")


def _money_axis(running: Iterable[_Running]) -> _Axis:
    figures = [figure for money in running for figure in money.values()]
    least, most = (min(figures), max(figures)) if any(figures) else (-1, 1)
    step = _round_step(most - least)
    ticks = [step * each for each in range(floor(least / step), ceil(most / step) + 1)]
    return _Axis(ticks, ticks[0], ticks[-1], _BOTTOM, _TOP)


def _sittings_axis(last: int, y: _Axis, names: Iterable[str]) -> _Axis:
    """Return an axis that leaves room for the money on its left, and the names on its right."""
    left = _LETTER * max(len(_money_label(each)) for each in y.ticks) + 8
    right = _WIDTH - _KEY - _LETTER * (max(len(_short(name)) for name in names) + 1)
    return _Axis(range(0, last + 1, ceil(_round_step(last))), 0, last, left, right)


def _round_step(span: float) -> float:
    """Return the least of 1, 2 or 5 times a power of ten that covers a span in a few steps."""
    power = 10.0 ** floor(log10(span / _MOST_STEPS))
    steps = (each * power for each in (1, 2, 5))
    return next((step for step in steps if step * _MOST_STEPS >= span), 10 * power)


def _money_label(money: float) -> str:
    return f"{money:+g}" if money else "0"


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def _panel(running: Mapping[str, _Running], x: _Axis, y: _Axis) -> Html:
    heights = _spread({name: y.at(money[max(money)]) for name, money in running.items()})
    lines = (
        _line(name, money, pen, x, y, heights[name])
        for (name, money), pen in zip(running.items(), _PENS, strict=False)
    )
    return element(
        "svg",
        element("title", as_plain(f"The running money of {', '.join(running)}")),
        *_scales(x, y),
        *lines,
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
    )


def _scales(x: _Axis, y: _Axis) -> Iterator[Html]:
    for money in y.ticks:
        across = f"M{x.start} {y.at(money)}H{x.end}"
        yield element("path", d=across, stroke="#ddd" if money else "#777")
        yield _text(_money_label(money), x.start - 5, y.at(money), "end")
    for sitting in x.ticks:
        yield _text(str(sitting), x.at(sitting), _BOTTOM + _LINE, "middle")
    yield _text("Sittings", (x.start + x.end) / 2, _BOTTOM + 2 * _LINE, "middle")


def _spread(heights: Mapping[str, float]) -> dict[str, float]:
    """Return a height for each name, near the end of its line but clear of the other names."""
    spread = {}
    free = float(_TOP)
    for index, name in enumerate(sorted(heights, key=heights.__getitem__)):
        lowest = _BOTTOM - _LINE * (len(heights) - 1 - index)
        spread[name] = min(max(heights[name], free), lowest)
        free = spread[name] + _LINE
    return spread


def _line(name: str, money: _Running, pen: _Pen, x: _Axis, y: _Axis, height: float) -> Html:
    """Return a player's line, which leads on to its mark and the player's name."""
    points = [f"{x.at(sitting)} {y.at(figure)}" for sitting, figure in _corners(money, x.most)]
    key = f"{x.end + _KEY - 9} {height}"
    some = list(money)[: 0 : -ceil(len(money) / _MOST_MARKS)]
    marked = [key, *(f"{x.at(sitting)} {y.at(money[sitting])}" for sitting in some)]
    marks = "".join(f"M{point}{pen.mark}" for point in marked)
    return element(
        "g",
        element("polyline", points=" ".join(points), stroke_dasharray=pen.dashes),
        element("path", d=f"M{points[-1]}L{key}", stroke="#bbb", stroke_width=0.7),
        element("path", d=marks, fill="#fff" if pen.is_hollow else pen.colour),
        _text(_short(name), x.end + _KEY, height, "start"),
        stroke=pen.colour,
    )


def _corners(money: _Running, last: float) -> list[tuple[float, float]]:
    """Return each point of a line, which is level while its player sits out."""
    corners: dict[float, float] = {}
    for before, sitting in pairwise(money):
        corners |= {sitting - 1: money[before], sitting: money[sitting]}
    return list({0: 0, **corners, last: money[max(money)]}.items())


def _text(text: str, x: float, y: float, anchor: str) -> Html:
    return element("text", as_plain(text), x=x, y=y, text_anchor=anchor)
