"""`nox` runs the quick checks. `nox -l` lists the others."""

import tempfile
from pathlib import Path

import nox

nox.options.sessions = ["lint", "types", "tests"]
nox.options.error_on_missing_interpreters = True
PROJECT = nox.project.load_toml("pyproject.toml")


def install(session, *groups):
    """Install dependency groups and a freshly built wheel, so that what ships is what is tested."""
    session.install(".", *nox.project.dependency_groups(PROJECT, *groups))


@nox.session
def lint(session):
    """Check style, and that each layer imports only from those below it."""
    install(session, "lint")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("lint-imports", "--no-cache")


@nox.session
def types(session):
    """Check the source's types, and that misuse is rejected."""
    install(session, "types")
    session.run("mypy", "--strict", "src")
    session.run("mypy", "--strict", "tests/typing")


@nox.session
def tests(session):
    """Run the tests and the docs' examples, with full branch coverage of rules and scoring."""
    install(session, "tests")
    session.run("coverage", "run", "-m", "pytest", "-q", *session.posargs)
    if not session.posargs:
        session.run("coverage", "report", "--include=*/_rules/*,*/_scoring/*", "--fail-under=100")


@nox.session(python=["3.11", "3.12", "3.13"])
def pythons(session):
    """Run the tests on every supported Python."""
    install(session, "tests")
    session.run("pytest", "-q", *session.posargs)


@nox.session
def real(session):
    """Check real data: `nox -s real -- BOARDS.tsv RECORDS_FOLDER`."""
    if len(session.posargs) != 2:
        session.error("name the table of boards and the folder of records: see docs/testing.md")
    install(session, "tests")
    boards, records = (str(Path(session.invoked_from, path)) for path in session.posargs)
    paths = {"REAL_BOARDS": boards, "REAL_RECORDS": records}
    files = "proofs/test_real_boards.py", "proofs/test_real_records.py"
    session.run("pytest", "-q", "-rP", *files, env=paths)


@nox.session
def from_git(session):
    """Install the last commit from a git URL, and run it outside the checkout."""
    here = Path.cwd()
    session.install(f"bridgecore @ git+{here.as_uri()}")
    with tempfile.TemporaryDirectory() as elsewhere, session.chdir(elsewhere):
        session.run("bridgecore", "auction", "1NT-3NT-P", "--uncontested")
        session.run("bridgecore", "rubber", str(here / "docs/examples/evening.txt"))


@nox.session
def peers(session):
    """Play 20,000 boards beside OpenSpiel, and have endplay read what bridgecore writes."""
    install(session, "tests", "peers")
    session.run("pytest", "-q", "proofs/test_openspiel.py", "proofs/test_endplay.py")


@nox.session
def bench(session):
    """Time bridgecore beside its peers."""
    install(session, "peers")
    session.run("python", "-m", "benchmarks.against_peers", *session.posargs)


@nox.session
def budgets(session):
    """Measure time and memory on large inputs (Linux)."""
    session.install(".")
    session.run("python", "-m", "benchmarks.budgets", *session.posargs)


@nox.session
def mutants(session):
    """Mutate the rules and the scoring, and see that the tests notice."""
    install(session, "mutants")
    session.run("python", "-m", "proofs.mutants", *session.posargs)
