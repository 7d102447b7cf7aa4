"""Showing each public name under the module that it is imported from."""

import inspect
from collections.abc import Iterable
from types import FunctionType
from typing import cast


def publish(namespace: dict[str, object]) -> None:
    """Make `help`, signatures, tracebacks and pickles name this module for all in its `__all__`."""
    names = cast("list[str]", namespace["__all__"])
    publish_in(str(namespace["__name__"]), map(namespace.get, names))


def publish_in(module: str, values: Iterable[object]) -> None:
    """Do so for some classes and functions. The first module to publish one keeps it."""
    for value in values:
        if isinstance(value, type):
            for kind in filter(_is_in_private, (*value.__mro__, type(value))):
                _resolve_annotations(kind)
                kind.__module__ = module
                publish_in(module, map(_function_of, vars(kind).values()))
        elif isinstance(value, FunctionType) and _is_in_private(value):
            value.__module__ = module


def _resolve_annotations(kind: type) -> None:
    """Keep the public annotations, evaluated: text would later be looked up in the wrong module."""
    if annotations := inspect.get_annotations(kind):
        kind.__annotations__ = {name: it for name, it in annotations.items() if name[0] != "_"}
        kind.__annotations__ = inspect.get_annotations(kind, eval_str=True)


def _is_in_private(value: type | FunctionType) -> bool:
    home = value.__module__ or ""
    return home.startswith("bridgecore.") and "._" in home


def _function_of(member: object) -> object:
    return member.__func__ if isinstance(member, classmethod | staticmethod) else member
