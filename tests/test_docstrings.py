"""What `help` shows: every public name is explained, its examples run, and nothing is private."""

import doctest
import inspect
import pydoc
import re
import subprocess
import sys
from pathlib import Path
from typing import get_type_hints

import pytest

import bridgecore as b
from tests.release.interface import public_modules, public_names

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


def test_each_function_says_what_it_raises():
    # Any other method only looks something up.
    functions = [n for n in EXPLAINED if n in PUBLIC or re.search(r"\.(parse|after|from_)", n)]
    assert [
        name
        for name in functions
        if inspect.isfunction(function := EXPLAINED[name])
        and inspect.signature(function).parameters
        and "raise" not in function.__doc__
    ] == []


def test_the_main_ones_have_examples():
    assert len({EXPLAINED[name] for name in WITH_EXAMPLES}) >= 30


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_an_example_runs_when_pasted(name, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    example = doctest.DocTestParser().get_doctest(EXPLAINED[name].__doc__, {}, name, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert (failed, bool(tried)) == (0, True)


@pytest.mark.parametrize("name", PUBLIC)
def test_help_shows_nothing_private(name):
    value = PUBLIC[name]
    assert getattr(sys.modules[value.__module__], value.__name__) is value
    assert value.__module__ in [module.__name__ for module in public_modules()]
    assert not re.findall(r"bridgecore[\w.]*\._\w[\w.]*|\bAny\b(?! [a-z])", pydoc.render_doc(value))
    # From Python 3.13, `help` also gives each method's module.
    homes = [str(each.__module__) for each in vars(value).values() if inspect.isfunction(each)]
    assert not re.findall(r"bridgecore\S*\._\S+", " ".join(homes))


def test_help_shows_an_enums_attributes():
    assert "partner" in pydoc.render_doc(b.Seat, renderer=pydoc.plaintext)


def test_a_name_in_two_modules_has_one_home_whichever_is_imported_first():
    code = "from bridgecore import events as e; print(e.Remark.__module__, e.RemarkKind.__module__)"
    homes = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert homes == ["bridgecore.evening"] * 2


def test_annotations_can_be_resolved():
    unresolved = []
    for name, value in EXPLAINED.items():
        try:
            get_type_hints(value)
        except (NameError, TypeError):
            unresolved.append(name)
    # These name `TypeForm` and `AsPlayed`, which `data` does not import.
    assert set(unresolved) <= {"bridgecore.data.from_data", "bridgecore.data.to_data"}


def test_the_reference_has_every_module():
    page = (Path(__file__).parents[1] / "docs/reference.md").read_text("utf-8")
    listed = re.findall(r"^## `(.+)`", page, flags=re.MULTILINE)
    assert sorted(listed) == sorted(module.__name__ for module in public_modules())
