"""Benchmarks, run with `nox -s bench` and `nox -s budgets`."""

import pkgutil
from importlib import import_module


def gathered(package, name):
    """Return all that a package's files list under one name."""
    modules = [f"{package.__name__}.{each.name}" for each in pkgutil.iter_modules(package.__path__)]
    return [item for module in modules for item in getattr(import_module(module), name, ())]
