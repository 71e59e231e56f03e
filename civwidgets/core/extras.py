"""Libraries that come with an extra, and what to do when one is missing."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from .errors import CivError


def need(module: str, package: str, purpose: str) -> Any:
    """The module, or a CivError with the command that installs its `package`."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        if error.name != module.partition(".")[0] and error.name != module:
            raise
        raise CivError(
            f"{purpose} needs {package}. Install it by running this in a cell: "
            f"%pip install {package}"
        ) from None
