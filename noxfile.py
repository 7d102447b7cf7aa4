"""`nox` runs the quick checks. `nox -l` lists the others."""

import os
import tempfile
from itertools import chain
from pathlib import Path

import nox

nox.options.sessions = ["lint", "types", "tests"]
nox.options.error_on_missing_interpreters = True
PROJECT = nox.project.load_toml("pyproject.toml")
EXTRAS = PROJECT["project"]["optional-dependencies"]
# A page's examples build on one another, so each file stays on one core.
ON_EVERY_CORE = "pytest", "-q", "--numprocesses=auto", "--dist=loadfile"


def install(session, *groups, package="."):
    """Install dependency groups and a freshly built wheel, so that what ships is what is tested."""
    session.install(package, *nox.project.dependency_groups(PROJECT, *groups))


def data_paths(session, *names):
    """Return the paths that follow `--`, under the names by which the proofs look for them."""
    if len(session.posargs) != len(names):
        session.error(f"after --, give the paths for {', '.join(names)}: see docs/testing.md")
    paths = (str(Path(session.invoked_from, path)) for path in session.posargs)
    return dict(zip(names, paths, strict=True))


@nox.session
def lint(session):
    """Check style, and that each layer imports only from those below it."""
    install(session, "lint")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("lint-imports", "--no-cache")


@nox.session
def types(session):
    """Check the types of the source and of the docs' bot, and that misuse is rejected."""
    install(session, "types")
    bot = Path(session.create_tmp(), "bot.py")
    page = Path("docs/bots.md").read_text("utf-8")
    bot.write_text(page.partition("```python\n")[2].partition("```")[0], "utf-8")
    session.run("mypy", "--strict", "src", "tests/typing", str(bot))


@nox.session
def tests(session):
    """Run the tests and the docs' examples, with full branch coverage of the rules."""
    install(session, "tests")
    session.run(*ON_EVERY_CORE, "--cov", "--cov-report=", *session.posargs)
    if not session.posargs:
        covered = "*/_rules/*,*/_scoring/*,*/bridgecore/rulings/*,*/bridgecore/analysis/*"
        session.run("coverage", "report", f"--include={covered}", "--fail-under=100")


@nox.session(python=nox.project.python_versions(PROJECT))
def pythons(session):
    """Run the tests on every supported Python."""
    install(session, "tests")
    session.run(*ON_EVERY_CORE, *session.posargs)


@nox.session
def docs(session):
    """Build the guide and the reference in site/. A warning or a broken link fails."""
    install(session, "docs")
    options = "--conf-dir=docs", "--fail-on-warning", "--fresh-env", "--quiet"
    session.run("sphinx-build", *options, f"--doctree-dir={session.create_tmp()}", ".", "site")


@nox.session
def real(session):
    """Check real data: `nox -s real -- BOARDS.tsv RECORDS_FOLDER EVENTS_FOLDER PAR.tsv`."""
    paths = data_paths(session, "REAL_BOARDS", "REAL_RECORDS", "REAL_EVENTS", "PAR_DEALS")
    install(session, "tests")
    session.run("pytest", "-q", "-rP", *sorted(Path("proofs").glob("test_real_*.py")), env=paths)


@nox.session
def solver(session):
    """Run the tests and examples that need the solver. After `-- PAR.tsv`, solve its deals too."""
    install(session, "tests", package=".[solver]")
    session.run("python", "-c", "import endplay")  # Without it they would be skipped, and pass.
    session.run("pytest", "-q", "-m", "solver")
    pages = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]
    session.run("pytest", "-q", *(page for page in pages if b"has_solver" in page.read_bytes()))
    if session.posargs:
        paths = data_paths(session, "PAR_DEALS")
        session.run("pytest", "-q", "-rP", "proofs/test_solver.py", env=paths)


@nox.session
@nox.parametrize("extra", ["none", *EXTRAS], ids=["none", *EXTRAS])
@nox.parametrize("source", ["wheel", "git"], ids=["wheel", "git"])
def installed(session, source, extra):
    """Install a wheel, or the last commit from a git URL, and do each main job elsewhere."""
    here = Path.cwd()
    with tempfile.TemporaryDirectory() as elsewhere, session.chdir(elsewhere):
        url = f"git+{here.as_uri()}"
        if source == "wheel":
            session.run("python", "-m", "pip", "wheel", "--quiet", "--no-deps", here)
            [url] = (wheel.as_uri() for wheel in Path(elsewhere).glob("*.whl"))
        session.install(f"bridgecore[{extra}] @ {url}" if extra in EXTRAS else url)
        session.run("python", "-I", here / "proofs/main_jobs.py", extra)


@nox.session
def floors(session):
    """Run the tests with the oldest version allowed of each dependency, extra and test tool."""
    needed = [*PROJECT["project"]["dependencies"], *chain(*EXTRAS.values())]
    needed += nox.project.dependency_groups(PROJECT, "tests")
    session.install(".", *(each.replace(">=", "==") for each in needed))
    session.run(*ON_EVERY_CORE, *session.posargs)


@nox.session
def peers(session):
    """Play 20,000 boards beside OpenSpiel, and have endplay read what we write."""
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
    session.install(".[xlsx]")
    session.run("python", "-m", "benchmarks.budgets", *session.posargs)


@nox.session
def mutants(session):
    """Mutate the rules, the scoring and the rulings, and see that the tests notice."""
    install(session, "mutants")
    session.run("python", "-m", "proofs.mutants", *session.posargs)


@nox.session
def picture(session):
    """Print a page to docs/picture.png, for the README. It needs Chromium and Poppler."""
    session.install(".")
    folder = Path(session.create_tmp()).resolve()
    page, paper = folder / "page.html", folder / "page.pdf"
    with page.open("w") as out:
        command = "bridgecore", "pairs", "docs/examples/pairs.csv", "--html"
        session.run(*command, "--title=Tuesday pairs", stdout=out, stderr=None)
    chromium = ["chromium", "--headless", "--disable-gpu", f"--user-data-dir={folder / 'profile'}"]
    chromium += ["--no-first-run", "--disable-background-networking", "--disable-component-update"]
    chromium += ["--disable-quic", "--disable-sync", "--no-pdf-header-footer"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # It will not start otherwise.
        chromium.append("--no-sandbox")
    session.run(*chromium, f"--print-to-pdf={paper}", page.as_uri(), external=True, silent=True)
    top = "-r", "96", "-H", "612"
    session.run("pdftoppm", "-png", "-singlefile", *top, paper, "docs/picture", external=True)
