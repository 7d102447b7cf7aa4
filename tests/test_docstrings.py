"""What `help` shows: every public name is explained, and its examples run."""

import doctest
import inspect
import pydoc
import re
from pathlib import Path
from typing import get_type_hints

import pytest

import bridgecore as b
from tests.release.interface import is_built_by_users, public_modules, public_names

PUBLIC = {
    name: value
    for name, value in public_names()
    if inspect.isclass(value) or inspect.isfunction(value)
}


def explained():
    """Yield each public class and function, and each class's methods and properties."""
    for name, value in PUBLIC.items():
        yield name, value
        for member in dir(value) if inspect.isclass(value) else ():
            found = inspect.getattr_static(value, member, None)
            found = found.fget if isinstance(found, property) else getattr(found, "__func__", found)
            is_ours = inspect.isfunction(found) and found.__module__.startswith("bridgecore")
            if member[0] != "_" and is_ours:
                yield f"{name}.{member}", found


EXPLAINED = dict(explained())
WITH_EXAMPLES = [name for name, value in EXPLAINED.items() if ">>>" in (value.__doc__ or "")]


def test_everything_has_a_docstring():
    assert [name for name, value in EXPLAINED.items() if not value.__doc__] == []


@pytest.mark.parametrize(
    "module", ["bridgecore", "bridgecore.analysis", "bridgecore.evening", "bridgecore.solver"]
)
def test_every_function_has_an_example(module):
    functions = {name for name, value in PUBLIC.items() if inspect.isfunction(value)}
    its_own = {name for name in functions if name.rpartition(".")[0] == module}
    assert its_own
    assert its_own - set(WITH_EXAMPLES) == set()


@pytest.mark.parametrize("name", EXPLAINED)
def test_help_shows_a_signature_with_no_private_module(name):
    value = EXPLAINED[name]
    if inspect.isfunction(value) or is_built_by_users(value):
        assert not re.search(r"bridgecore[\w.]*\._", str(inspect.signature(value)))


def marked(name):
    return pytest.param(name, marks=[pytest.mark.solver] if ".solver." in name else [])


@pytest.mark.parametrize("name", list(map(marked, WITH_EXAMPLES)))
def test_an_example_runs_when_pasted(name, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    example = doctest.DocTestParser().get_doctest(EXPLAINED[name].__doc__, {}, name, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert (failed, bool(tried)) == (0, True)


def test_help_shows_an_enums_attributes():
    assert "partner" in pydoc.render_doc(b.Seat, renderer=pydoc.plaintext)


@pytest.mark.parametrize("name", EXPLAINED)
def test_source_and_annotations_can_be_looked_up(name):
    value = EXPLAINED[name]
    assert isinstance(get_type_hints(value), dict)
    if not (inspect.isclass(value) and issubclass(value, b.BridgeError)):
        assert f" {value.__name__}" in inspect.getsource(value)


def test_the_reference_has_every_module():
    page = (Path(__file__).parents[1] / "docs/reference.md").read_text("utf-8")
    listed = re.findall(r"^## `(.+)`", page, flags=re.MULTILINE)
    assert sorted(listed) == sorted(module.__name__ for module in public_modules())
