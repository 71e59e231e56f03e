"""The manual as a site: ``sphinx-build -W -c docs . site``, from the repository's root.

The root is the source folder, so that a link works alike here and on a code host.
"""

import re
import shutil
from importlib.metadata import version as installed
from pathlib import Path

project = "civwidgets"
release = installed(project)
extensions = ["myst_nb"]
root_doc = "README"
include_patterns = [
    "README.md",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    "NOTICE.md",
    "docs/*.md",
    "notebooks/*.ipynb",
]
nitpicky = True
myst_heading_anchors = 4
nb_execution_mode = "off"  # nbval holds the saved outputs true
html_theme = "furo"
html_title = project
html_show_copyright = False


def add_contents(app, name, source):
    """The sidebar follows the README's table of pages, and then has the course."""
    if name != root_doc:
        return
    pages = re.findall(r"\]\((docs/[\w-]+)\.md\)", source[0].partition("## Documentation")[2])
    for caption, entries in (
        ("Manual", [*pages, "CHANGELOG", "CONTRIBUTING", "NOTICE"]),
        ("Notebooks", ["notebooks/*"]),
    ):
        listed = "\n".join(dict.fromkeys(entries))
        source[0] += f"\n```{{toctree}}\n:hidden:\n:glob:\n:caption: {caption}\n\n{listed}\n```\n"


def add_index(app, error):
    if not error and app.builder.name == "html":
        shutil.copyfile(Path(app.outdir, f"{root_doc}.html"), Path(app.outdir, "index.html"))


def setup(app):
    app.connect("source-read", add_contents)
    app.connect("build-finished", add_index)
