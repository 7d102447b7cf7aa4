"""What immutable values have in common: equality, order, and enums that cannot be changed."""

from enum import Enum, EnumType
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self, TypeVar

from bridgecore._errors import BridgeError

_T = TypeVar("_T")

# Hot paths read `seat.left` and the like, which are ten times as fast once they are attributes.
if TYPE_CHECKING:
    from builtins import property as enum_property
else:
    from functools import cached_property as enum_property

__all__ = ["enum_property"]


class HasData:
    """Goes to and from JSON through `bridgecore.data`, and can be a field of a pydantic model."""

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: Any) -> object:
        from bridgecore.data._pydantic import field_schema

        return field_schema(cls, handler)

    @classmethod
    def __get_pydantic_json_schema__(cls, _schema: object, _handler: object) -> object:
        from bridgecore.data._forms import json_schema

        return json_schema(cls)


class HasPicture:
    """Has a `diagram`, which is how a notebook shows it."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        from bridgecore._display.diagram import diagram

        return diagram(self).html


class NamedType(EnumType):
    def __dir__(cls) -> list[str]:
        """Add the enum's attributes and methods, which `help` would otherwise leave out."""
        return sorted({*super().__dir__(), *(name for name in vars(cls) if name[0] != "_")})


class Named(HasData, Enum, metaclass=NamedType):
    """An enum that prints as its value, and whose `repr` evaluates back."""

    __hash__ = object.__hash__  # Several times as fast as Enum's own, which hashes the name.

    def __str__(self) -> str:
        return str(self._value_)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise BridgeError(f"{value!r} is not a {cls.__name__}")

    if not TYPE_CHECKING:  # A type checker would take `__setattr__` as leave to set anything.

        def __setattr__(self, name: str, value: object) -> None:
            if not name.startswith("_"):
                raise AttributeError(f"{self!r} cannot be changed")
            super().__setattr__(name, value)

        def __delattr__(self, name: str) -> NoReturn:
            raise AttributeError(f"{self!r} cannot be changed")


class Constant(Named):
    """An enum of one member, which the package exports under the member's name."""

    def __repr__(self) -> str:
        return self._name_


class Printable:
    """Takes a format spec as its text does, as in `f"{card:>4}"`."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Ordered(Printable, HasData):
    """Compares by `_place`, within one type only."""

    __slots__ = ()
    _place: int

    def __lt__(self, other: Self) -> bool:
        return self._place < other._place if type(other) is type(self) else NotImplemented

    def __le__(self, other: Self) -> bool:
        return self._place <= other._place if type(other) is type(self) else NotImplemented

    def __gt__(self, other: Self) -> bool:
        return self._place > other._place if type(other) is type(self) else NotImplemented

    def __ge__(self, other: Self) -> bool:
        return self._place >= other._place if type(other) is type(self) else NotImplemented


class OrderedNamed(Ordered, Named):
    """An enum that is ordered as its members are listed."""

    def __init__(self, _value: str) -> None:
        self._place = len(type(self).__members__)


def shared_instance(cls: type[_T], **fields: object) -> _T:
    """Build the one instance of a card, bid or contract, which its constructor then looks up."""
    instance = object.__new__(cls)
    for name, value in fields.items():
        object.__setattr__(instance, name, value)
    return instance


class Rebuildable(Printable, HasData):
    """Compares, hashes, prints and pickles as the arguments that would build it again.

    For classes that keep private slots behind read-only properties, because a frozen attrs class
    takes five times as long to build, or because they hold more than their arguments.
    """

    __slots__ = ()
    __match_args__: ClassVar[tuple[str, ...]] = ()
    _keywords: ClassVar[tuple[str, ...]] = ()

    def _arguments(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__match_args__ + self._keywords}

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(tuple(self._arguments().values()))

    def __repr__(self) -> str:
        arguments = ", ".join(f"{name}={value!r}" for name, value in self._arguments().items())
        return f"{type(self).__name__}({arguments})"

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, (type(self), self._arguments())


def _rebuild(cls: type[_T], arguments: dict[str, object]) -> _T:
    return cls(**arguments)
