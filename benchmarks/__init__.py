"""Benchmarks, run with `nox -s bench` and `nox -s budgets`."""
