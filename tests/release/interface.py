"""The public interface, as one line for each thing that a program may rely on.

`python -m tests.release.interface` prints the lines that no release's interface.txt has yet.
"""

import contextlib
import enum
import importlib
import inspect
import io
import json
import pkgutil
from pathlib import Path

import bridgecore as b
from bridgecore._cli.main import build_parser, main
from tests.helpers import auction, play

HERE = Path(__file__).parent
# These come only from functions, so how they are built is not public.
NOT_BUILT_BY_USERS = {
    *("DealScore", "Diagram", "Entry", "Finding", "RecordRow", "ScoreSheet", "SheetRow", "View"),
    *("Account", "Evening", "Ledger", "Payment", "Remark"),
    *("Irregularity", "Option", "RevokeRuling", "Ruling", "Transfer"),
    *("CostlyCard", "Par"),
    *("CardLine", "MatchScore", "Ranking", "ScoreCard", "Standing", "Traveller"),
}
OPERATORS = ["__contains__", "__getitem__", "__iter__", "__len__", "__lt__"]
# An error's attributes are set when it is raised, so each kind is raised to find them.
FAILURES = [
    lambda: b.Rubber.parse("8S"),
    lambda: auction("1S 1H"),
    lambda: play("4S by N", "HA H8 C2"),
]


def public_modules():
    inside = [each.name for each in pkgutil.iter_modules(b.__path__) if each.name[0] != "_"]
    return [b, *(importlib.import_module(f"bridgecore.{name}") for name in inside)]


def public_names():
    for module in public_modules():
        for name in module.__all__:
            yield f"{module.__name__}.{name}", getattr(module, name)


def is_built_by_users(kind):
    return kind.__name__ not in NOT_BUILT_BY_USERS and not issubclass(kind, Exception | enum.Enum)


def members_of(kind):
    inherited = [
        name for base in (Exception, tuple) if issubclass(kind, base) for name in dir(base)
    ]
    members = [name for name in dir(kind) if name[0] != "_" and name not in inherited]
    return [name for name in members if "__mutmut_" not in name]


def signature(function):
    bare = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name not in ("self", "extras") and parameter.name[0] != "_"
    ]
    return str(inspect.Signature(bare))


def describe_class(name, kind, published):
    if isinstance(kind, enum.EnumType):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
        members = {*vars(next(iter(kind))), *vars(kind)} - set(kind.__members__)
    else:
        is_built = is_built_by_users(kind)
        yield name + (signature(kind) if is_built else "")
        members = members_of(kind)
        for place, part in enumerate(getattr(kind, "__match_args__", ()) if is_built else ()):
            yield f"{name} matches {part} at {place}"
    for member in sorted(each for each in members if each[0] != "_"):
        attribute = getattr(kind, member, None)
        yield f"{name}.{member}{signature(attribute) if callable(attribute) else ''}"
    for base in kind.__mro__[1:-1]:
        if base in published or base.__module__ in ("builtins", "enum", "collections.abc"):
            yield f"{name} is a {base.__name__}"
    for operator in OPERATORS:
        if any(operator in vars(base) for base in kind.__mro__[:-1]):
            yield f"{name}.{operator}"


def library():
    yield from (f"bridgecore.{name}" for name in vars(b) if name == "__version__")
    published = [value for _, value in public_names() if inspect.isclass(value)]
    for name, value in public_names():
        if inspect.isclass(value):
            yield from describe_class(name, value, published)
        else:
            yield name + (signature(value) if inspect.isfunction(value) else "")
    for fail in FAILURES:
        try:
            fail()
        except b.BridgeError as error:
            name = f"bridgecore.{type(error).__name__}"
            yield from (f"{name}.{each}" for each in vars(error) if each[0] != "_")


def flags():
    whole = build_parser()
    [commands] = whole._subparsers._group_actions
    for parser in (whole, *commands.choices.values()):
        for action in parser._actions[1:]:
            for flag in action.option_strings or [action.metavar]:
                yield f"{parser.prog} {flag}"
                if action.option_strings:
                    yield from (f"{parser.prog} {flag} {each}" for each in action.choices or ())


def keys_in(data, path=""):
    if isinstance(data, dict):
        for key, inner in data.items():
            yield f"{path}.{key}"
            yield from keys_in(inner, f"{path}.{key}")
    elif isinstance(data, list):
        for item in data:
            yield from keys_in(item, f"{path}[]")


def json_keys():
    """Yield the keys that each command in a release's commands.txt prints."""
    for listing in sorted(HERE.glob("*/commands.txt")):
        for command in listing.read_text("utf-8").splitlines():
            with (
                contextlib.chdir(listing.parent),
                contextlib.redirect_stdout(io.StringIO()) as printed,
                contextlib.redirect_stderr(io.StringIO()),
            ):
                upgrade = ["--lenient"] if "doubtful.csv" in command else []
                main([*command.split(), *upgrade, "--json"])
            for key in keys_in(json.loads(printed.getvalue())):
                yield f"bridgecore {command.split()[0]} --json {key}"


def interface():
    return list(dict.fromkeys([*library(), *flags(), *json_keys()]))


def lines_in(pattern):
    return [
        line for file in sorted(HERE.glob(pattern)) for line in file.read_text("utf-8").splitlines()
    ]


def pinned(release="*"):
    """Return a release's lines, but for those that a later one withdrew, with an upgrade step."""
    withdrawn = lines_in("*/withdrawn.txt")
    return [line for line in lines_in(f"{release}/interface.txt") if line not in withdrawn]


if __name__ == "__main__":
    listed = set(pinned())
    for line in interface():
        if line not in listed:
            print(line)
