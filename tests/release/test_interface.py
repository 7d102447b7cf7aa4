"""The public interface is kept for good. Add lines to interface.txt; never change or drop one.

The command's JSON keys are pinned in tests/cli.
"""

import enum
import importlib
import inspect
import re
import subprocess
import sys
from pathlib import Path

import attrs

from bridgecore._cli.arguments import build_parser

MODULES = ["", ".duplicate", ".records", ".pbn", ".lin", ".strategies"]
# These come only from functions, so how they are built is not public.
NOT_BUILT_BY_USERS = {"DealScore", "Diagram", "Entry", "Finding", "ScoreSheet", "SheetRow", "View"}


def public_names():
    for suffix in MODULES:
        module = importlib.import_module(f"bridgecore{suffix}")
        for name in module.__all__:
            yield f"{module.__name__}.{name}", getattr(module, name)


def members_of(kind):
    inherited = dir(Exception) if issubclass(kind, Exception) else ()
    return [name for name in dir(kind) if name[0] != "_" and name not in inherited]


def signature(function):
    bare = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name not in ("self", "extras")
    ]
    return str(inspect.Signature(bare))


def describe(name, value):
    if isinstance(value, enum.EnumType):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in value)
        first = next(iter(value))
        shared = {*vars(first), *vars(value)} - set(value.__members__)
        yield from (f"{name}.{each}" for each in sorted(shared) if each[0] != "_")
    elif inspect.isclass(value):
        is_built = value.__name__ not in NOT_BUILT_BY_USERS and not issubclass(value, Exception)
        yield name + (signature(value) if is_built else "")
        for member in members_of(value):
            attribute = getattr(value, member)
            yield f"{name}.{member}{signature(attribute) if callable(attribute) else ''}"
    else:
        yield name + (signature(value) if inspect.isfunction(value) else "")


def interface():
    lines = [line for name, value in public_names() for line in describe(name, value)]
    [commands] = build_parser()._subparsers._group_actions
    for command, parser in commands.choices.items():
        for action in parser._actions[1:]:
            lines.append(
                f"bridgecore {command} {' '.join(action.option_strings) or action.metavar}"
            )
    return lines


def test_the_interface_is_as_pinned():
    assert sorted(interface()) == sorted(
        (Path(__file__).parent / "interface.txt").read_text().splitlines()
    )


def test_nothing_is_public_by_accident():
    for suffix in MODULES:
        module = importlib.import_module(f"bridgecore{suffix}")
        visible = {
            name
            for name in dir(module)
            if name[0] != "_" and f".{name}" not in [*MODULES, ".evening"]
        }
        assert visible == set(module.__all__)


def test_every_public_name_has_a_docstring_and_no_any():
    for name, value in public_names():
        if inspect.isfunction(value):
            assert value.__doc__, name
            assert not re.search(r"\bAny\b", str(inspect.signature(value))), name
        elif inspect.isclass(value):
            assert vars(value)["__doc__"], name
            fields = attrs.fields_dict(value) if attrs.has(value) else ()
            for member in () if isinstance(value, enum.EnumType) else members_of(value):
                assert member in fields or getattr(value, member).__doc__, (name, member)


def test_importing_loads_only_the_core():
    code = "import sys, bridgecore; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "bridgecore._rules" in loaded
    assert not re.findall(
        r"chardet|argparse|hypothesis|bridgecore\S*\.(?:pbn|lin|records|evening)\b", loaded
    )
