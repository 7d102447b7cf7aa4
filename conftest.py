"""Settings for every test, and what runs the examples in the docs."""

import contextlib
import doctest
import os
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from sybil import Sybil
from sybil.parsers.markdown import CodeBlockParser, PythonCodeBlockParser, SkipParser

HAS_SOLVER = find_spec("endplay") is not None

# A run in the background ignores Ctrl-C, and would pass that on to the commands that are tested.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.differing_executors],
)
# A mutant is dead at the first failure, so there is no need to shrink it.
settings.register_profile("mutants", settings.get_profile("seeded"), phases=[Phase.generate])
settings.load_profile("seeded")
if "MUTANT_UNDER_TEST" in os.environ:
    settings.load_profile("mutants")


def pytest_runtest_setup(item):
    """Skip what is marked `solver`, unless that extra is installed."""
    if item.get_closest_marker("solver") and not HAS_SOLVER:
        pytest.skip("needs the solver extra")


@pytest.fixture(scope="module")
def scratch_folder(tmp_path_factory):
    """Run a page's examples in an empty folder of their own, where they can write files."""
    with contextlib.chdir(tmp_path_factory.mktemp("docs")):
        yield


def run_console(example):
    """Run each `$ command` of a console block, and compare what it prints."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for session in f"\n{example.parsed}".split("\n$ ")[1:]:
        command, _, expected = session.partition("\n")
        printed = subprocess.run(
            command,
            shell=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"PATH": path, "PYTHONIOENCODING": "utf-8"},
        ).stdout
        assert doctest.OutputChecker().check_output(
            expected.strip(), printed.strip(), doctest.ELLIPSIS
        ), printed


pytest_collect_file = Sybil(
    parsers=[
        PythonCodeBlockParser(doctest_optionflags=doctest.ELLIPSIS),
        CodeBlockParser("console", run_console),
        SkipParser(),  # A page may say `<!-- skip: start if(not has_solver) -->`.
    ],
    patterns=["*.md"],
    fixtures=["scratch_folder"],
    setup=lambda namespace: namespace.update(__name__="__main__", has_solver=HAS_SOLVER),
).pytest()
