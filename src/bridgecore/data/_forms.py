"""Writing a value's data, reading it back, and its JSON schema."""

import inspect
from collections.abc import Iterable, Mapping
from enum import EnumType
from functools import cache
from types import NoneType, UnionType
from typing import (
    Final,
    NamedTuple,
    SupportsIndex,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._rules.moves import MOVE_TYPES, Move
from bridgecore._rules.view import View
from bridgecore.data._kinds import READERS, REPORTS, Value, replayed

Data: TypeAlias = str | int | bool | list["Data"] | dict[str, "Data"] | None

_T = TypeVar("_T")

_JSON_TYPES: Final[dict[object, tuple[type, str]]] = {
    NoneType: (NoneType, "null"),
    bool: (bool, "boolean"),
    int: (int, "integer"),
    SupportsIndex: (int, "integer"),
    str: (str, "string"),
}


class _Argument(NamedTuple):
    kind: object
    is_required: bool


def members(kind: object) -> tuple[object, ...]:
    """Return the types of a union, or else the one type."""
    if get_origin(kind) in (UnionType, Union):
        return tuple(member for each in get_args(kind) for member in members(each))
    return MOVE_TYPES if kind is Move else (kind,)


@cache
def _arguments(kind: type) -> dict[str, _Argument]:
    hints = get_type_hints(getattr(kind, "__new__" if "__new__" in vars(kind) else "__init__"))
    return {
        name: _Argument(hints[name], parameter.default is parameter.empty)
        for name, parameter in inspect.signature(kind).parameters.items()
    }


def _is_text(kind: type) -> bool:
    return issubclass(kind, Value)


def _is_list(kind: object) -> bool:
    return get_origin(kind) in (Iterable, tuple, list)


def _fixed_kinds(kind: object) -> tuple[object, ...]:
    """Return the type of each item of a pair or the like, or none for a list of any length."""
    return get_args(kind) if get_origin(kind) is tuple and ... not in get_args(kind) else ()


def dump(value: object) -> Data:
    """Return the data of a value, or of anything that one is built from."""
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, tuple | list):
        return [dump(item) for item in value]
    if isinstance(value, dict):
        return {key: dump(item) for key, item in value.items()}
    if isinstance(value, Value):
        return str(value)
    kind: type = type(value)
    if kind in REPORTS:
        return dump(REPORTS[kind](value))
    return {name: dump(getattr(value, name)) for name in _arguments(kind)}


def load(kind: object, data: object) -> object:
    """Return what the data describes. Any fault is a `BridgeError` that says where it is."""
    if kind in _JSON_TYPES:
        return _checked(data, *_JSON_TYPES[kind])
    if len(kinds := members(kind)) > 1:
        return _load_one_of(kinds, data)
    assert isinstance(kind, type)
    if _is_text(kind):
        return _read(kind, _checked(data, str, "string"))
    return _load_object(kind, _checked(data, dict, "object"))


def _checked(data: object, python_type: type[_T], json_type: str) -> _T:
    if not isinstance(data, python_type) or isinstance(data, bool) is not (python_type is bool):
        found = "null" if data is None else type(data).__name__
        raise BridgeError(f"expected a JSON {json_type}, not {found}")
    return data


def _read(kind: type, text: str) -> object:
    if isinstance(kind, EnumType) and text in kind.__members__:  # As `--json` prints some.
        return kind[text]
    parse = READERS.get(kind, kind)
    if type(value := parse(text)) is not kind:
        raise BridgeError(f"{quoted(text)} is not a {kind.__name__}")
    return value


def _load_one_of(kinds: tuple[object, ...], data: object) -> object:
    """Text belongs to the type whose own `str` it is: `2D` is a bid, and `D2` a card."""
    if data is None and NoneType in kinds:
        return None
    readings, faults = [], {}
    for kind in (kind for kind in kinds if kind is not NoneType):
        try:
            readings.append(load(kind, data))
        except BridgeError as error:
            faults[str(error)] = error
            continue
        if isinstance(data, str) and str(readings[-1]) == data:
            return readings[-1]
    if len(readings) > 1:
        meant = (str(each) if isinstance(data, str) else type(each).__name__ for each in readings)
        raise BridgeError(f"it could mean {' or '.join(meant)}: write which")
    if not readings:  # There is no telling which type was meant, so each gives its reason.
        raise faults.popitem()[1] if len(faults) == 1 else BridgeError("; ".join(faults))
    return readings[0]


def _load_object(kind: type, data: Mapping[object, object]) -> object:
    arguments = _arguments(kind)
    for key in data:
        if key not in arguments:
            keys = ", ".join(arguments)
            raise BridgeError(f"{quoted(str(key))} is no key of {kind.__name__}, which has {keys}")
    given = {}
    for name, (its_kind, is_required) in arguments.items():
        if name in data:
            given[name] = _load_at(name, its_kind, data[name])
        elif is_required:
            raise BridgeError(f"{name}: it is missing")
    state = kind(**given)
    return replayed(state) if isinstance(state, View) else state


def _load_at(place: str, kind: object, data: object) -> object:
    try:
        if not _is_list(kind):
            return load(kind, data)
        items = _checked(data, list, "array")
    except BridgeError as error:
        raise BridgeError(f"{place}: {error}") from None
    kinds = _fixed_kinds(kind)
    if kinds and len(items) != len(kinds):
        raise BridgeError(f"{place}: expected {len(kinds)} items, not {len(items)}")
    # Lazily, so that a state refuses an overlong list at its first illegal move.
    loaded = (
        _load_at(f"{place}[{at}]", kinds[at] if kinds else get_args(kind)[0], item)
        for at, item in enumerate(items)
    )
    return loaded if get_origin(kind) is Iterable else tuple(loaded)


def json_schema(kind: object) -> dict[str, Data]:
    """Return the JSON schema of what `dump` gives for a type."""
    if kind in _JSON_TYPES:
        return {"type": _JSON_TYPES[kind][1]}
    if kinds := _fixed_kinds(kind):
        items: list[Data] = [json_schema(each) for each in kinds]
        return {"type": "array", "prefixItems": items, "items": False, "minItems": len(items)}
    if _is_list(kind):
        return {"type": "array", "items": json_schema(get_args(kind)[0])}
    if get_origin(kind) is Mapping:
        return {"type": "object"}
    if len(kinds := members(kind)) > 1:
        return {"anyOf": [json_schema(each) for each in kinds]}
    assert isinstance(kind, type)
    return _schema_of_class(kind)


def _schema_of_class(kind: type) -> dict[str, Data]:
    title: dict[str, Data] = {"title": kind.__name__}
    if isinstance(kind, EnumType):
        return title | {"type": "string", "enum": list(map(str, kind))}
    if _is_text(kind):
        return title | {"type": "string"}
    if kind in REPORTS:
        return title | json_schema(get_type_hints(REPORTS[kind])["return"])
    if is_typeddict(kind):
        return _object_schema({k: _Argument(v, True) for k, v in get_type_hints(kind).items()})
    return title | _object_schema(_arguments(kind))


def _object_schema(keys: Mapping[str, _Argument]) -> dict[str, Data]:
    return {
        "type": "object",
        "properties": {name: json_schema(key.kind) for name, key in keys.items()},
        "required": [name for name, key in keys.items() if key.is_required],
        "additionalProperties": False,
    }
