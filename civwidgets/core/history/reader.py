"""What a game and a seat's view of it have in common."""

from __future__ import annotations

from collections.abc import Mapping
from types import DynamicClassAttribute
from typing import Any, Protocol

from civwidgets.core import registry
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Result, Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.errors import ReadOnlyError

from .keys import with_packs
from .position import Players, Scope
from .tree import Node


class _Engine(Protocol):
    @property
    def rules(self) -> Ruleset[Any]: ...

    @property
    def node(self) -> Node: ...

    @property
    def options(self) -> Mapping[str, Any]: ...


class Reader:
    """Reads the position of a `Game` or a `View`."""

    engine: _Engine

    @property
    def name(self) -> str:
        """Which game this is, such as "dawn"."""
        return self.engine.rules.name

    @property
    def to_move(self) -> Seat | None:
        """The seat that must choose now, perhaps out of turn, or None once the game is over."""
        return self.engine.node.to_move

    @property
    def result(self) -> Result | None:
        """None, or how the game ended: `winners` (seats), `kind`, and the `tie_break` if any."""
        result: Result | None = self.engine.node.state.result
        return result

    @property
    def prompt(self) -> str:
        """Who is to do what, in words."""
        node = self.engine.node
        state = node.state
        if decision := node.decision:
            return f"{state.name(decision.seat)}: {decision.prompt(state)}"
        return f"Game over: {state.who_won()}" if state.result.winners else "Game over"

    def legal_actions(self) -> tuple[Action, ...]:
        """The moves that can be played now. Each is its own notation."""
        return self.engine.node.legal

    def probabilities(self) -> dict[Action, float]:
        """While a die or a draw is asked for, the probability of each outcome, by its move.

        At any other time it is empty. A game counts what is truly left, so a legal move may have 0.
        """
        node = self.engine.node
        if not isinstance(step := node.decision, Chance):
            return {}
        shares = step.probabilities(node.state)
        return {move: shares.get(move.words[1], 0.0) for move in node.legal}

    # IPython's completer will not look through a property, as `game.players["R<tab>` needs.
    @DynamicClassAttribute
    def state(self) -> Any:
        """The position at this moment, read-only. It does not follow later moves."""
        return self.engine.rules.position(Scope(self.engine.node.state))

    @DynamicClassAttribute
    def players(self) -> Players[Any]:
        """The players at this moment, by seat or by name."""
        players: Players[Any] = self.state.players
        return players

    def __getitem__(self, name: str) -> Any:
        """The space with this name, such as "c2"."""
        return self.state[name]

    def __setitem__(self, name: str, value: object) -> None:
        raise ReadOnlyError

    __iter__ = None  # or Python would iterate by calling __getitem__ with 0, 1, ...

    def __setattr__(self, name: str, value: object) -> None:
        if not name.startswith("_") and not getattr(getattr(type(self), name, None), "fset", None):
            raise ReadOnlyError
        super().__setattr__(name, value)

    def to_dict(self) -> dict[str, Any]:
        """The position as plain JSON data. Equal positions give equal dicts."""
        return self.engine.rules.to_data(self.engine.node.state)

    def key(self) -> str:
        """A short text that stands for this position, by whatever moves it was reached.

        It suits a dict or a transposition table, and is the same in every process.
        """
        engine = self.engine
        return with_packs(engine.rules.key(engine.node.state), engine.rules, engine.options)

    def _ipython_key_completions_(self) -> list[str]:
        return list(self.state.map)

    def __repr__(self) -> str:
        rules = self.engine.rules
        return f"<{rules.title}, {rules.round_word} {self.engine.node.state.round}. {self.prompt}>"

    def _repr_svg_(self) -> str:
        draw, knower = registry.parts(self.name).scene.picture, getattr(self, "seat", None)
        return draw(self.engine.node, self.prompt, self._arrows(), knower)

    def _arrows(self) -> tuple[tuple[str, str], ...]:
        return ()
