"""Each game gets a new copy of a bot, so that nothing it remembers reaches another game."""

from __future__ import annotations

import codecs
import inspect
import io
import pickle
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager
from functools import lru_cache, partial
from importlib.util import decode_source
from types import ModuleType
from typing import Any, NamedTuple

from civwidgets.bots.bot import Bot, BotError, bot, strategy_of
from civwidgets.core.errors import CivError
from civwidgets.core.extras import need
from civwidgets.core.text.names import join, quote

from .imports import Imports, is_users

_CACHED = type(lru_cache(len))
_in_a_game = threading.Event()


class Entrant(NamedTuple):
    """A bot as it was when the tournament began."""

    name: str
    data: bytes  # its file's content, or else a pickle
    path: str = ""  # of its file


class NoBotError(Exception):
    """A file does not say which function is its bot."""


class CannotPlayError(CivError):
    """A game cannot be played here, through no fault of a bot's."""


def frozen(player: Bot, name: str) -> bytes:
    """A pickle of the bot, with the variables that it uses from its notebook or its module."""
    cloudpickle = need("cloudpickle", "cloudpickle", "A tournament")
    function = strategy_of(player)
    while isinstance(function, partial):
        function = function.func
    home = sys.modules.get(getattr(function, "__module__", ""))

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc, name-defined]
        def reducer_override(self, thing: Any) -> Any:
            # A function under `@cache` would go by its name, and not be copied with the rest.
            if type(thing) is _CACHED and thing.__module__ in copied:
                return _cached, (thing.__wrapped__, thing.cache_parameters())
            return super().reducer_override(thing)

    with ExitStack() as stack, io.BytesIO() as stream:
        by_value = cloudpickle.list_registry_pickle_by_value()
        if home and is_users(home) and home.__name__ not in by_value:
            cloudpickle.register_pickle_by_value(home)
            stack.callback(cloudpickle.unregister_pickle_by_value, home)
        copied = {"__main__", *cloudpickle.list_registry_pickle_by_value()}
        try:
            Pickler(stream).dump(player)
        except Exception as error:  # its function may hold anything
            raise CivError(
                f"The bot {quote(name)} cannot be copied for each game: {error}. "
                "Create that object inside the bot's function, or give the bot as a .py file."
            ) from None
        return stream.getvalue()


def _cached(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    return lru_cache(**parameters)(function)


@contextmanager
def running_bots() -> Iterator[None]:
    """Afterwards it puts back what bots tend to change."""
    depth = sys.getrecursionlimit()
    _in_a_game.set()
    try:
        with chdir("."):
            yield
    finally:
        _in_a_game.clear()
        sys.setrecursionlimit(depth)


def fresh_copy(entrant: Entrant, seed: int | None) -> Bot:
    """It has its own copy of each of the users' modules that it imports."""
    imports = Imports(entrant.path)
    strategy = strategy_of(bot(imports.call(_load, entrant), seed))
    return Bot(entrant.name, partial(imports.call, strategy), seed)


def copy_here(entrant: Entrant, seed: int | None) -> Bot:
    """A new copy in the user's own process, where its prints and its traceback can be seen."""
    try:
        with running_bots():
            if entrant.path:
                return fresh_copy(entrant, seed)
            return Bot(entrant.name, strategy_of(bot(_thawed(entrant), seed)), seed)
    except NoBotError as error:
        raise CivError(f"The bot {quote(entrant.name)} cannot be loaded. {error}") from None
    except (Exception, SystemExit) as error:
        what = f"{type(error).__name__}: {error}".removesuffix(": ")
        raise BotError(f"On loading, the bot {quote(entrant.name)} raised {what}") from error


def refuse_inside_a_game() -> None:
    """A script in the bots' own folder would otherwise start tournaments without end."""
    if _in_a_game.is_set():
        raise CivError(
            'A bot cannot start a tournament. Put that line under `if __name__ == "__main__":`.'
        )


def _load(entrant: Entrant) -> Any:
    return _bot_in(_run(entrant)) if entrant.path else _thawed(entrant)


def _thawed(entrant: Entrant) -> Bot:
    try:
        found: Bot = pickle.loads(entrant.data)
    except (ImportError, AttributeError) as error:
        raise CannotPlayError(
            f"The bot {quote(entrant.name)} cannot be loaded where its games are played: {error}. "
            "Install what it needs there, or give the bot as a .py file."
        ) from None
    return found


def _source(data: bytes) -> str:
    """Python reads UTF-8, or what a file declares. Notepad also writes UTF-16 and "ANSI"."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeDecodeError):
        return data.decode("cp1252", errors="replace")


def _run(entrant: Entrant) -> ModuleType:
    module = ModuleType("entrant")
    module.__file__ = entrant.path
    sys.modules[module.__name__] = module  # where a dataclass looks for it
    exec(compile(_source(entrant.data), entrant.path, "exec", dont_inherit=True), vars(module))
    return module


def _bot_in(module: ModuleType) -> Any:
    """What it calls `bot`, or else its only function that takes a bot's three arguments."""
    named = vars(module).get("bot")
    if isinstance(named, Bot) or (callable(named) and named is not bot):
        return named
    fitting = {
        it.__name__: it
        for name, it in vars(module).items()
        if inspect.isfunction(it) and it.__module__ == module.__name__
        if not name.startswith("_") and len(inspect.signature(it).parameters) == 3
    }
    if len(fitting) != 1:
        could_be = f", and it could be {join(fitting, 'or')}" if fitting else ""
        raise NoBotError(f"Its file has no function bot(view, actions, rng){could_be}.")
    return fitting.popitem()[1]
