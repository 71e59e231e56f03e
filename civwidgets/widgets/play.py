"""`cw.play`: a new game on a table, in one call."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from civwidgets.bots.bot import Bot
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, game_from_save
from civwidgets.core.sharing import finding
from civwidgets.core.text.names import quote, suggest
from civwidgets.table.hosting.seating import read_bots
from civwidgets.table.panels.pages.sharing import seated
from civwidgets.table.panels.source import PANELS
from civwidgets.table.shelf.listing import known_bots

from .board import Board, Bots

_TABLE_KEYWORDS = ("bots", "height", "panels", "pace", "autosave")
_ANY_BOT = "random"  # marks the seats for the one that was given


class _PastedBoard(Board):
    """Its bots wait, so that the position can be seen."""

    _starts = False


def play(
    name: str = "dawn",
    players: int | Iterable[str] = 2,
    *,
    bots: Bots = None,
    seed: int | None = None,
    chance: str = "auto",
    height: int | None = None,
    panels: Iterable[str] = PANELS,
    pace: float = 0.7,
    autosave: bool = True,
    **options: object,
) -> Board:
    """Start a game on a clickable table. ``board.game`` is the `Game`.

    Example::

        board = cw.play("dawn", players=["Rome", "Egypt"], bots={"Egypt": "greedy"}, seed=1)
        board  # or board.dock(), to have it beside the cells

    name
        "dawn" for A New Dawn, or "classic" for the 2010 game. Or a line from `share`, which
        opens as Paste opens it: one bot on its own then takes every seat but yours.
    players
        2 to 4 (5 with Fame and Fortune), for random civilizations; or their names in order.
        dawn: America, Aztec, Egypt, France, Japan, Rome, Scythia, Sumeria.
        classic: America, China, Egypt, Germany, Rome, Russia, and the expansions'.
    bots
        Who plays which seat, as in ``{1: "greedy"}`` or ``{"Egypt": "random"}``. A bot may be
        your own ``f(view, actions, rng)``. One bot on its own takes every seat but the first.
    seed
        The same seed gives the same dice and draws.
    chance
        "auto", or "ask" to enter each die and draw from a real table.
    map
        dawn: "first" (the default), "random", or "build" to lay the tiles yourselves.
        classic: "standard" (the default). Either game takes a text map, or its file's path.
    epic (dawn)
        True to play for four victory cards, not three.
    edition (dawn)
        "standard" (the default) or "priority".
    core (dawn)
        For a "random" or "build" map: "strip" (the default) as in the rulebook, or "block".
    expansions (classic)
        A list of "fame", for Fame and Fortune, and "wisdom", for Wisdom and Warfare.
    great_person_deck, investments (classic)
        True for each of the two optional additions of Fame and Fortune.
    learning (classic)
        True for the short game that ends at a third city.
    tie_breaker (classic)
        True to finish the turn and score it, after any victory but a military one.
    errata (classic)
        True for the corrected rules on loot and on the tie-breaker's score.
    memory (classic)
        False for views that forget the faces which their seat has seen.
    packs
        House rules and corrections to cards: a list of dicts, or of JSON or TOML files.
        "My box" is the corrections that you have made on a table.
        classic: "advanced" gives the FAQ's Arabia, Greece and Egypt. Its Greece is the sourced one.
    height
        The map's height in pixels, from 150 to 3000. By default the table fits the window.
    panels
        Which to show, of "cards", "events", "players", "tabs", "inspector", "history", "odds",
        "hint", "tools", "chances", "clocks" and "threats".
    pace
        Seconds between a bot's moves, from 0 to 60.
    autosave
        False to keep no copy on the shelf, and get no offer to resume.
    """
    if isinstance(name, Game):
        raise CivError("play() starts a new game. Put this one on a table with cw.Board(game).")
    for option in options:  # the game would not know to suggest one of the table's keywords
        if hint := suggest(option, _TABLE_KEYWORDS, listing=False):
            raise CivError(f"There is no option {quote(option)}.{hint}")
    if finding.is_code(name):
        if options or (players, seed, chance) != (2, None, "auto"):
            raise CivError("A code has its own players, seed and options. Leave them out.")
        game, rivals = _from_code(name, bots)
        return _PastedBoard(
            game, rivals, height=height, panels=panels, pace=pace, autosave=autosave
        )
    game = Game(name, players, seed=seed, chance=chance, **options)
    return Board(game, bots, height=height, panels=panels, pace=pace, autosave=autosave)


def _from_code(text: str, bots: Bots) -> tuple[Game, dict[Seat, Bot]]:
    """Its game, and the bot for each seat."""
    alone = bots is not None and not isinstance(bots, Mapping)
    opened = seated(finding.read_text(text), _ANY_BOT if alone else None)
    game = game_from_save(opened)
    if alone:
        bots = {seat: bots for seat, name in enumerate(opened.bots) if name}
    return game, read_bots(game, known_bots(opened.bots) if bots is None else bots)
