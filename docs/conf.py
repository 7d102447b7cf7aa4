"""How Sphinx builds the site, from these pages and the docstrings."""

import re
import shutil
from pathlib import Path

import bridgecore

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
autodoc_member_order = "groupwise"
autodoc_preserve_defaults = True
autodoc_default_options = {
    "members": True,
    "undoc-members": True,
    "inherited-members": "BaseException,Enum,object",
}


def add_directives(_app, page, source):
    """Add what only the site needs, so that the pages stay plain Markdown."""
    if page == root_doc:
        contents = source[0].partition("\n## Docs\n")[2]
        pages = "\n".join(re.findall(r"\]\((\S+)\.md\)", contents))
        source[0] += f"\n```{{toctree}}\n:hidden:\n{pages}\n```\n"
    elif page == "docs/reference":
        members = r"\g<0>\n```{eval-rst}\n.. automodule:: \1\n```\n"
        source[0] = re.sub(r"^## `(.+)`\n", members, source[0], flags=re.MULTILINE)


def add_front_page(app, error):
    """Make the README the page that a browser opens first."""
    if error is None:
        shutil.copy(Path(app.outdir, f"{root_doc}.html"), Path(app.outdir, "index.html"))


def setup(app):
    """Connect the two steps above."""
    app.connect("source-read", add_directives)
    app.connect("build-finished", add_front_page)
