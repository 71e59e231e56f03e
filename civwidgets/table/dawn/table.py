"""How A New Dawn fills the table's panels."""

from __future__ import annotations

from collections.abc import Collection, Container, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.analysis.odds.chances import Odds
from civwidgets.analysis.odds.dawn.odds import Fighting
from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.events import Event, Moved
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision
from civwidgets.core.history.position import facts_of
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import join
from civwidgets.dawn.events.holdings import ResourceGained, TradeGained
from civwidgets.dawn.events.pieces import BarbarianDefeated, WonderBuilt
from civwidgets.dawn.events.tiles import HoleFilled, TileLaid
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.conflict.barbarians import MoveBarbarians
from civwidgets.dawn.rules.conflict.combat import ATTACK_VALUE, DEFENCE_VALUE
from civwidgets.dawn.rules.map.map_building import Building
from civwidgets.dawn.rules.turn import NO_EFFECT, RESET
from civwidgets.draw.dawn import look
from civwidgets.draw.dawn.scene import bare_map, piece_shapes, scene
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Scene, Shape
from civwidgets.table.controls import Face, Headline, Meant, Preview, Prize, Report
from civwidgets.table.presenter import Table

from . import clicks, fights, players, spaces, wording
from .goals import goals, retold
from .headlines import headlines
from .lookahead import look_ahead
from .paying import used_up
from .previews import preview
from .strip import Strip, barbarians_die, strip
from .voice import Voice

if TYPE_CHECKING:
    from civwidgets.table.choosing.choices import Choices

_MANY_TARGETS = 24
_FINE_RINGS = Markup('<i class="cw-many-targets" hidden></i>')  # for the style sheet to find


class DawnTable(Table):
    pages = {"wonders": ("Wonders", look.WONDER)}  # noqa: RUF012
    answers = frozenset({"spend"})
    strip_height = 116
    bar_room = 44  # for spending trade, beside any button that ends the step
    quiet_rules = frozenset({RESET.id})
    fight_rules = frozenset({ATTACK_VALUE.id, DEFENCE_VALUE.id})

    @property
    def welcome(self) -> str:
        spare = self._state.box.components.spare_victory_cards
        return (
            "Each turn, play one of the five focus cards under the map: the further right it lies, "
            f"the stronger it is. To win, meet all {f'but {spare} of ' if spare else ''}the goals "
            "above, each in either of its ways."
        )

    @property
    def _state(self) -> State:
        state: State = self.view.engine.node.state
        return state

    @property
    def _step(self) -> Decision[State] | None:
        return self.view.engine.node.decision

    @property
    def _voice(self) -> Voice:
        return Voice(self._state, self.seat)

    # The map

    def scene(self, marks: Marks) -> Scene:
        return scene(self._state, marks)

    def cells(self) -> Collection[str]:
        return bare_map(self._state).centres

    def moving_piece(self, event: Moved) -> tuple[Shape, ...]:
        return piece_shapes(self._state, event.piece, event.seat)

    def is_occupied(self, name: str) -> bool:
        space = self.view.state.map.get(name)
        return space is not None and bool(
            space.piece or space.city_state or space.caravans or space.barbarian
        )

    def prize(self, event: Event, later: Sequence[Event]) -> Prize | None:
        if isinstance(event, ResourceGained) and event.space:
            return Prize(event.space, look.RESOURCES[event.what].icon, event.what.capitalize())
        if isinstance(event, WonderBuilt) and event.seat == self.seat:
            return Prize(
                event.space, look.WONDER, f"Paid {join(used_up(event.paid) or ['nothing'])}"
            )
        if not isinstance(event, BarbarianDefeated):
            return None
        if any(isinstance(it, TradeGained) and it.seat == event.seat for it in later):
            return Prize(event.space, "coins", "Trade token")
        return Prize(event.space, "trophy", "Barbarian beaten")

    def turned_up(self, event: Event) -> Sequence[str]:
        # A complete map is cropped, which renames the spaces that the event has.
        building = any(isinstance(step, Building) for step in self._state.steps)
        return event.covered if building and isinstance(event, TileLaid | HoleFilled) else ()

    def bearings(self, name: str) -> Sequence[tuple[str, str]]:
        return [("next to", ", ".join(self.view.state.map[name].neighbours))]

    def inspect_space(self, name: str) -> Markup:
        return spaces.explain(self._voice, name)

    # How clicks make moves

    @cached_property
    def _own_strip(self) -> Strip:
        return strip(self._state, self.seat, self._step)

    @cached_property
    def _idle_strip(self) -> Strip:
        return strip(self._state, self.seat, None)

    def cards(self, choosing: bool) -> Sequence[Face]:
        laid = self._own_strip if choosing else self._idle_strip
        return [*laid.row, *laid.offered]

    def path(self, move: Action, pointable: Container[str]) -> Words:
        # One click on a card is to resolve it in full.
        return () if move.verb == NO_EFFECT else super().path(move, pointable)

    def guess(self, word: str, picked: Words) -> Meant | None:
        return clicks.guess(self._state, self._step, word, picked) if self._step else None

    def needs_undo(self, word: str) -> Refusal | None:
        return clicks.another_card(self._state, self._step, word, self.view.engine.past)

    def refusal_title(self, refusal: Refusal) -> str | None:
        return wording.refusal_title(self._step, refusal)

    def stays_picked(self, move: Action) -> str | None:
        return clicks.stays_picked(self._state, self._step, move)

    def warning(self, move: Action) -> str | None:
        return clicks.warning(self._voice, move)

    def preview(self, word: str, moves: Sequence[Action], choices: Choices) -> Preview | None:
        return preview(self._voice, self._step, word, moves, self.odds)

    def explain_odds(self, move: Action | None, odds: Odds, figure: str) -> Markup:
        sides = Markup()
        if move:
            outlook = look_ahead(self._state, move)
            sides = fights.sides(outlook.state, outlook.step)
        return fights.odds_text(self._voice, odds, figure, sides)

    # The bar

    def clock(self) -> Markup:
        return wording.clock(self._state)

    def usual(self, moves: Sequence[Action]) -> Action | None:
        return wording.usual(self._state, self._step, moves)

    def wording(self, choices: Choices) -> tuple[str, str] | None:
        return wording.wording(self._state, self._step, choices.picker.picked)

    def label(self, move: Action) -> str | None:
        return wording.label(self._state, self._step, move)

    def picture(self, move: Action) -> str:
        return "coins" if move.verb == "spend" else ""

    # Over the map

    def strip(self, choices: Choices) -> Markup:
        if isinstance(choices.chance, MoveBarbarians):
            return barbarians_die(self._state, choices.cards, self.following)
        if choices.chance:
            return super().strip(choices)
        if not choices.choosing:
            return self._idle_strip.html
        ringed = sum(word in choices.cells for word in choices.picker.marks)
        return self._own_strip.html + (_FINE_RINGS if ringed > _MANY_TARGETS else Markup())

    def report(self) -> Report | None:
        return fights.report(self._voice, self.view.engine.past)

    def fighting(self) -> bool:
        return any(isinstance(step, Fighting) for step in self._state.steps)

    def ending(self) -> str:
        return players.ending(self._state)

    def standings(self) -> Sequence[tuple[Seat, Markup]]:
        return players.standings(self._state)

    def page(self, id: str) -> Markup:
        return players.wonders_page(self._state, self.seat)

    def sheet(self, seat: Seat) -> Markup:
        return players.sheet(self._state, seat, facts_of(self.view.players[seat]))

    # Beside the map

    def player(self, seat: Seat, role: str, victory: str = "") -> Markup:
        return players.summary(self._state, seat, role)

    def turn(self) -> object:
        return self._state.round, self._state.turn

    def goals(self) -> Markup:
        return goals(self._state, self.seat)

    def headlines(self, entries: Sequence[Entry]) -> Sequence[Headline]:
        return headlines(self._voice, entries)

    def retold(self, entries: Sequence[Entry]) -> Sequence[Entry]:
        return [retold(self._state, entry) for entry in entries]
