"""Text that keeps its place: however it is cut or tidied, it knows where it was written."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from bridgecore._basics.words import pattern

_WORD: Final = pattern(r"\S+")
_TAB_WIDTH: Final = 8


class Excerpt(NamedTuple):
    """Some tidied `text`. `places` has where each character of it stood, and then its end."""

    text: str
    places: Sequence[int]

    @property
    def span(self) -> tuple[int, int]:
        """Where it starts and ends, in the text as it was written."""
        return self.places[0], self.places[-1]

    def part(self, start: int, end: int) -> Excerpt:
        """Return the characters from one index up to another."""
        return Excerpt(self.text[start:end], self.places[start : end + 1])

    def painted(self, text: str) -> Excerpt:
        """Return it with other characters in the same places."""
        return Excerpt(text, self.places)

    def respelt(self, spelling: re.Pattern[str], template: str) -> Excerpt:
        """Return it with a shorter spelling for each match, padded so that its columns hold."""
        if not spelling.search(self.text):
            return self
        text, places = self.text, list(self.places)
        for found in spelling.finditer(text):
            start, end = found.span()
            kept = start + len(found.expand(template))
            places[kept:end] = [places[end]] * (end - kept)
        text = spelling.sub(lambda found: found.expand(template).ljust(len(found[0])), text)
        return Excerpt(text, places)

    def without_tabs(self) -> Excerpt:
        """Return it with spaces up to each tab stop."""
        if "\t" not in self.text:
            return self
        places: list[int] = []
        for character, place in zip(self.text, self.places, strict=False):
            width = _TAB_WIDTH - len(places) % _TAB_WIDTH if character == "\t" else 1
            places += [place] * width
        text = self.text.expandtabs(_TAB_WIDTH)
        return Excerpt(text, [*places, self.places[-1]])

    def single_spaced(self) -> Excerpt:
        """Return its words, with one space between each and the next."""
        if " ".join(self.text.split()) == self.text:
            return self
        words = [self.part(*found.span()) for found in _WORD.finditer(self.text)]
        return joined(" ", words) if words else self.part(0, 0)


def joined(separator: str, excerpts: Iterable[Excerpt]) -> Excerpt:
    """Return the excerpts as one, with a character between them. It stands at each one's end."""
    texts, places = [], list[int]()
    for excerpt in excerpts:
        texts.append(excerpt.text)
        places += excerpt.places
    return Excerpt(separator.join(texts), places)
