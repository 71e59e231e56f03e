"""What stays the same from one of an environment's episodes to the next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from civwidgets.analysis.forecast.forecast import can_be_won
from civwidgets.analysis.odds.sides import is_staged
from civwidgets.analysis.simulation.starts import Start, start_at
from civwidgets.core import registry
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, View
from civwidgets.core.history.sight import in_sight
from civwidgets.core.text.names import join, one_of, whole_number

RESULT, WIN_CHANCE = "result", "win chance"


class Setting(NamedTuple):
    """It can be pickled."""

    game: Game  # one like those of the episodes, which is never played
    start: Start | None  # None if each episode is a new game
    max_moves: int
    reward: str

    @property
    def is_battle(self) -> bool:
        """Whether an episode is one fight of `cw.battle`."""
        return self.start is not None and is_staged(self.game.engine.options)

    @property
    def usual_seat(self) -> Seat:
        """A view's own seat, a battle's attacker, a position's seat to move, or the first."""
        if self.start is None:
            return 0
        if self.start.knower is not None and self.start.knower != ONLOOKER:
            return self.start.knower
        return 0 if self.is_battle else self.game.to_move or 0

    def new_game(self, seed: int) -> Game:
        """The game of the episode with this seed."""
        if self.start is not None:
            return self.start.with_seed(seed)
        return Game(self.game.name, seed=seed, **self.game.options)


def read_setting(
    source: Any,
    players: int | Iterable[str],
    max_moves: object,
    reward: object,
    options: Mapping[str, Any],
) -> Setting:
    """From the arguments of `cw.env`."""
    if "seed" in options:
        raise CivError("An environment takes its seed later, in reset(seed=...).")
    if options.keys() & {"opponent", "against", "bots", "seat"}:
        raise CivError(
            'The opponent and the seat come later: cw.env(...).against("greedy", seat=0).'
        )
    start = None
    if isinstance(getattr(source, "game", source), Game | View):
        start = start_at(in_sight(source, "cw.env()"))
        game = start.game
        if given := [*([] if type(players) is int and players == 2 else ["players"]), *options]:
            raise CivError(f"A position has its own options, so leave out {join(given)}.")
    else:
        game = Game(source, players, **options)
        if game.options["chance"] != "auto":
            raise CivError("An environment rolls its own dice, so leave chance out.")
    setting = Setting(
        game,
        start,
        whole_number(max_moves, "max_moves", 1),
        one_of(reward, (RESULT, WIN_CHANCE), "reward"),
    )
    if setting.is_battle:
        staging, node = registry.parts(game.name).battle, game.engine.node
        if not (staging.is_fighting(node.state) or staging.opening(node)):
            raise CivError("That battle is over, so there is nothing to play. Undo a move first.")
    elif setting.reward == WIN_CHANCE and not can_be_won(game.view(0)):
        raise CivError("Nobody wins a learning game, so it has no win chance to reward.")
    return setting
