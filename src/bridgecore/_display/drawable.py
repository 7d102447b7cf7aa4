"""How a type of a higher layer gives its pictures to `diagram`, and to a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bridgecore._display.grid import Grid


class Drawable:
    """A type that defines `_pictures`. `diagram` takes it, and a notebook shows it."""

    __slots__ = ()

    def _pictures(self) -> Sequence[Grid]:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        from bridgecore._display.markup import as_html

        return as_html(self._pictures())
