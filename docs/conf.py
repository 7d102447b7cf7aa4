"""How Sphinx builds the site, from these pages and the docstrings."""

import inspect
import re
import shutil
import sys
from importlib import import_module
from pathlib import Path

from sphinx.pycode import ModuleAnalyzer

import bridgecore

sys.path.append(str(Path(__file__).parents[1]))
from tests.release.interface import is_built_by_users

root_doc = "README"
include_patterns = ["README.md", "CHANGELOG.md", "docs/*.md"]

project = "bridgecore"
version = release = bridgecore.__version__
html_title = f"{project} {version}"
html_theme = "furo"
html_show_copyright = False
html_show_sourcelink = False

extensions = ["myst_parser", "sphinx.ext.autodoc"]
myst_heading_anchors = 3
default_role = "py:obj"  # A name between backticks in a docstring becomes a link.
add_module_names = False
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"
maximum_signature_line_length = 90
autodoc_member_order = "bysource"
autodoc_preserve_defaults = True
autodoc_default_options = {
    "members": True,
    "undoc-members": True,
    "inherited-members": "BaseException,Enum,object",
}
# What a module shares with another, under which it is described.
SHARED = {"bridgecore.events": ["bridgecore.evening.Remark", "bridgecore.evening.RemarkKind"]}


def module_section(heading):
    """Return a module's heading, and the directives that list all of its names."""
    module = import_module(heading[1])
    lines = [heading[0], "```{eval-rst}", f".. automodule:: {module.__name__}"]
    if shared := SHARED.get(module.__name__):
        links = ", ".join(f"`{name}`" for name in shared)
        names = ", ".join(name.rpartition(".")[2] for name in shared)
        lines += [f"   :exclude-members: {names}", "", f"It also has {links}."]
    for name in module.__all__:
        value = getattr(module, name)
        if not (inspect.isclass(value) or inspect.isfunction(value)):
            lines += ["", f".. py:data:: {name}", "", f"   {constant_docstring(name)}"]
    return "\n".join([*lines, "```", ""])


def constant_docstring(name):
    """Return the docstring under a constant, which autodoc finds only where it is defined."""
    modules = [module for module in sys.modules if module.startswith("bridgecore.")]
    found = [ModuleAnalyzer.for_module(module).find_attr_docs() for module in modules]
    [docstring] = [" ".join(docs["", name]) for docs in found if ("", name) in docs]
    return docstring


def add_directives(_app, page, source):
    """Add what only the site needs, so that the pages stay plain Markdown."""
    if page == root_doc:
        contents = source[0].partition("\n## Docs\n")[2]
        for readers, links in re.findall(r"^\| (.+?) \| (\[.+)", contents, flags=re.MULTILINE):
            pages = "\n".join(re.findall(r"\]\((\S+)\.md\)", links))
            source[0] += f"\n```{{toctree}}\n:hidden:\n:caption: {readers}\n{pages}\n```\n"
    elif page == "docs/reference":
        source[0] = re.sub(r"^## `(.+)`\n", module_section, source[0], flags=re.MULTILINE)


def hide_private_constructor(_app, _what, _name, value, _options, signature, _returns):
    """Give no signature for a class that only the library builds."""
    if signature and inspect.isclass(value) and not is_built_by_users(value):
        return "", None
    return None


def add_front_page(app, error):
    """Make the README the page that a browser opens first."""
    if error is None:
        shutil.copy(Path(app.outdir, f"{root_doc}.html"), Path(app.outdir, "index.html"))


def setup(app):
    """Connect the steps above."""
    app.connect("source-read", add_directives)
    app.connect("autodoc-process-signature", hide_private_constructor)
    app.connect("build-finished", add_front_page)
