"""How a type of a higher layer gives its pictures to `diagram`, and to a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bridgecore._basics.bases import HasPicture

if TYPE_CHECKING:
    from bridgecore._display.grid import Grid


class Drawable(HasPicture):
    """A type that defines `_pictures`. `diagram` takes it, and a notebook shows it."""

    __slots__ = ()

    def _pictures(self) -> Sequence[Grid]:
        raise NotImplementedError
