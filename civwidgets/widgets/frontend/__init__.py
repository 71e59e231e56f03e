"""The page's own code, as plain ES modules and style sheets. There is no build step."""

from __future__ import annotations

import json
import posixpath
import re
from functools import cache
from importlib.resources import files

_IMPORT = re.compile(r"(?<= from ')\.[^']+(?=';$)", re.MULTILINE)


@cache
def script(name: str) -> str:
    """A module with all that it imports, as the one text that anywidget takes.

    Given a path, anywidget would keep each widget alive.
    """
    modules: dict[str, str] = {}  # each after those that it imports

    def add(path: str) -> str:
        if path not in modules:
            folder = posixpath.dirname(path)
            modules[path] = _IMPORT.sub(
                lambda found: add(posixpath.normpath(posixpath.join(folder, found[0]))), _read(path)
            )
        return f"cw:{path}"

    add(f"{name}.js")
    return f"{_read('load.js')}\nexport default widgetOf({json.dumps(modules)});\n"


@cache
def style_sheet(*names: str) -> str:
    """Some of the files in `style/`, as one text."""
    return "".join(_read(f"style/{name}.css") for name in names)


def _read(path: str) -> str:
    return files(__package__).joinpath(path).read_text("utf-8")
