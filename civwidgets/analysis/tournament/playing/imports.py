"""Keeps each bot's imports apart, as two students may both have a `helpers.py`."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable
from importlib.machinery import ModuleSpec, NamespaceLoader
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from civwidgets.core.errors import _PACKAGE

T = TypeVar("T")

_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_lock = threading.RLock()  # the user's own copies of bots may be asked from several threads


def is_users(module: object) -> bool:
    """Whether it is a user's own file or folder, and not part of an installed library."""
    spec, place = getattr(module, "__spec__", None), getattr(module, "__file__", None)
    if isinstance(spec, ModuleSpec) and isinstance(spec.loader, NamespaceLoader):  # no __init__.py
        place = next(iter(spec.submodule_search_locations or ()), None)
    elif not (isinstance(place, str) and place.lower().endswith(".py")):
        return False
    return (
        isinstance(place, str)
        and not place.startswith((_PACKAGE, _STANDARD_LIBRARY))
        and not {"site-packages", "dist-packages"} & set(Path(place).parts)
    )


class Imports:
    """One copy of a bot's path, and the users' modules that it has imported."""

    def __init__(self, file: str) -> None:
        # Its folder comes last, so that a hand-in called `random.py` hides nothing.
        self._path = [*sys.path, os.path.dirname(file)] if file else sys.path[:]
        self._modules: dict[str, ModuleType] = {}

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """They are in place only during the call, in which it may import more."""
        with _lock:
            path, others = sys.path, sys.modules.copy()
            sys.path = self._path
            sys.modules.update(self._modules)
            known = len(sys.modules)
            try:
                return function(*arguments)
            finally:
                if len(sys.modules) != known:
                    new = {name: sys.modules[name] for name in sys.modules.keys() - others.keys()}
                    self._modules |= {name: it for name, it in new.items() if is_users(it)}
                for name in self._modules:
                    if name in others:
                        sys.modules[name] = others[name]
                    else:
                        sys.modules.pop(name, None)
                self._path, sys.path = sys.path, path
