"""Each release's interface is kept for good, and nothing joins it unless it is listed."""

import subprocess
import sys

import pytest

import bridgecore as b
from bridgecore._cli import auctions as auction_command
from bridgecore._cli import flags
from tests.release.compatibility import broken
from tests.release.interface import (
    HERE,
    interface,
    pinned,
    public_modules,
)

RELEASES = sorted(folder.name for folder in HERE.glob("*.*.*") if folder.is_dir())


@pytest.mark.parametrize("release", RELEASES)
def test_programs_written_against_a_release_keep_working(release):
    assert pinned(release)
    assert broken(pinned(release), interface()) == []


def test_whatever_is_new_is_listed():
    assert set(interface()) - set(pinned()) == set()


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        ("f(a, b=1, *, c=2, d=3)", True),
        ("f(a=0, b=1, d=3, *, c=2)", True),
        ("f(a, b=1, c=2)", True),
        ("f(a, b=1)", False),
        ("f(a, b=1, *, c=2, d)", False),
        ("f(a, b=1, *, c=3)", False),
        ("f(a, b, *, c=2)", False),
        ("f(x, b=1, *, c=2)", False),
        ("f(a, d=3, b=1, *, c=2)", False),
        ("f(a, *, b=1, c=2)", False),
        ("f(a, /, b=1, *, c=2)", False),
        ("f", False),
        ("g(a, b=1, *, c=2)", False),
    ],
)
def test_which_changes_to_a_signature_break_a_program(now, is_kept):
    assert (broken(["f(a, b=1, *, c=2)"], [now]) == []) is is_kept


def lose_an_errors_text(patch):
    def without_text(self, message, text, line=None):
        self.line = line

    patch.setattr(b.ParseError, "__init__", without_text)


def lose_a_base_class(patch):
    patch.setattr(b, "IncompleteError", type("IncompleteError", (ValueError,), {}))


def lose_a_json_key(patch):
    patch.setattr(auction_command, "say_json", lambda _: print('{"dealer": "N"}'))


def lose_an_argument(patch):
    patch.setattr(b, "parse_outcome", lambda text: None)


def lose_a_flag(patch):
    patch.setattr(flags, "add_encoding", lambda parser: parser.set_defaults(encoding=None))


PLANTED = [
    ("0.1.0", "cut_pack(pack, depth)", lambda patch: patch.setattr(b, "cut_pack", lambda p, at: p)),
    ("0.1.0", "Hand.hcp", lambda patch: patch.delattr(b.Hand, "hcp")),
    ("0.1.0", "ParseError.text", lose_an_errors_text),
    ("0.1.0", "IncompleteError is a BridgeError", lose_a_base_class),
    ("0.1.0", "auction --json .turn", lose_a_json_key),
    ("0.1.0", "check --encoding", lose_a_flag),
    ("0.2.0", "View.unseen", lambda patch: patch.delattr(b.View, "unseen")),
    ("0.2.0", "parse_outcome(text, *, sides=False)", lose_an_argument),
    ("0.2.0", "auction --json .ruling.clause", lose_a_json_key),
    ("0.2.0", "show --encoding", lose_a_flag),
]


@pytest.mark.parametrize(("release", "line", "plant"), PLANTED)
def test_a_planted_break_is_found(release, line, plant, monkeypatch):
    plant(monkeypatch)
    assert line in [each[len("bridgecore.") :] for each in broken(pinned(release), interface())]


def test_nothing_is_public_by_accident():
    modules = public_modules()
    for module in modules:
        visible = {name for name in dir(module) if name[0] != "_"}
        assert {name for name in visible if getattr(module, name) not in modules} == {
            name for name in module.__all__ if name[0] != "_"
        }


def test_importing_loads_only_the_core():
    code = "import sys, bridgecore; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    parts = {name.split(".")[1] for name in loaded if name.startswith("bridgecore.")}
    assert parts == {"_basics", "_display", "_errors", "_notation", "_rules", "_scoring", "_values"}
    assert not {"argparse", "chardet", "hypothesis", "numpy", "pydantic"} & set(loaded)
