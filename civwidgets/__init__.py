"""Learn, play and study the Civilization board games in Jupyter.

>>> import civwidgets as cw
>>> game = cw.Game("dawn", players=["Rome", "Egypt"], seed=1)
>>> game.play("focus science")
>>> game.prompt
'Egypt: choose a focus card'

``cw.play("dawn")`` opens the same game on a clickable table.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .analysis.agents.environment import env
    from .analysis.arrays.named import arrays
    from .analysis.coach.hint import hint
    from .analysis.coach.review import review
    from .analysis.forecast.forecast import forecast
    from .analysis.odds.attack import odds
    from .analysis.odds.battle import battle
    from .analysis.simulation.simulate import simulate
    from .analysis.tournament.tournament import tournament
    from .bots.bot import bot
    from .core.engine.actions import Action
    from .core.errors import CivError, IllegalAction
    from .core.game import Game, load
    from .core.registry import cards, rules
    from .draw.export import export
    from .table.shelf.listing import shelf
    from .teach.exercises.checking import check_answer
    from .widgets.board import Board
    from .widgets.lessons.course import lesson, lessons
    from .widgets.lessons.first_game import first_game
    from .widgets.lessons.welcome import welcome
    from .widgets.live import live
    from .widgets.play import play

__all__ = [
    "Action",
    "Board",
    "CivError",
    "Game",
    "IllegalAction",
    "arrays",
    "battle",
    "bot",
    "cards",
    "check_answer",
    "env",
    "export",
    "first_game",
    "forecast",
    "hint",
    "lesson",
    "lessons",
    "live",
    "load",
    "odds",
    "play",
    "review",
    "rules",
    "shelf",
    "simulate",
    "tournament",
    "welcome",
]

# Loaded on first use, so that a headless game never pays for the widgets.
_HOMES = {
    "Action": "core.engine.actions",
    "Board": "widgets.board",
    "CivError": "core.errors",
    "Game": "core.game",
    "IllegalAction": "core.errors",
    "arrays": "analysis.arrays.named",
    "battle": "analysis.odds.battle",
    "bot": "bots.bot",
    "cards": "core.registry",
    "check_answer": "teach.exercises.checking",
    "env": "analysis.agents.environment",
    "export": "draw.export",
    "first_game": "widgets.lessons.first_game",
    "forecast": "analysis.forecast.forecast",
    "hint": "analysis.coach.hint",
    "lesson": "widgets.lessons.course",
    "lessons": "widgets.lessons.course",
    "live": "widgets.live",
    "load": "core.game",
    "odds": "analysis.odds.attack",
    "play": "widgets.play",
    "review": "analysis.coach.review",
    "rules": "core.registry",
    "shelf": "table.shelf.listing",
    "simulate": "analysis.simulation.simulate",
    "tournament": "analysis.tournament.tournament",
    "welcome": "widgets.lessons.welcome",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f".{_HOMES[name]}", __name__), name)
    return globals()[name]


def __dir__() -> list[str]:
    return list(__all__)
