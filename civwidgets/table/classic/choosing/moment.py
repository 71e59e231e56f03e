"""The choice that the viewer has in one position, outside a battle."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.classic.content.kinds import Tech
from civwidgets.classic.content.looks import Gesture
from civwidgets.classic.model.state import READY, State
from civwidgets.classic.rules.abilities.pending import pending
from civwidgets.classic.rules.abilities.using import Resolve, Respond, Target
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.city.city_actions import CityAction, Produce
from civwidgets.classic.rules.city.great_people import PlaceFromReserve
from civwidgets.classic.rules.map.movement import ChooseGroup, Move
from civwidgets.classic.rules.map.pieces import city_of
from civwidgets.classic.rules.map.walking import Stride
from civwidgets.classic.rules.turn.setup import PlaceCapital
from civwidgets.classic.rules.turn.start import StartTurn
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.steps import Chance, Decision
from civwidgets.core.game import View
from civwidgets.core.text.names import join
from civwidgets.table.controls import Button, Face, Preview
from civwidgets.table.markup import html

from . import cards, deal, founding, panels, previews, research
from .city import PRODUCING, CityMenus
from .crops import Crops

if TYPE_CHECKING:
    from civwidgets.table.choosing.choices import Choices
    from civwidgets.table.choosing.picker import Picker

_WALKING = ("move", "discover")
_CAREFUL = (
    *("devote", "harvest", "build", "gather", "move", "discover", "govern", "research", "learn"),
    *("use", "play", "target", "discard", "save", "keep"),
)
_PRICED = {"rush": 3}  # unless its square's preview gave the price, a button does


class Moment:
    """`decision` is None, and `legal` is empty, unless the viewer is choosing."""

    def __init__(self, view: View, choosing: bool) -> None:
        node = view.engine.node
        self.view, self.seat = view, view.seat
        self.state: State = node.state
        own = choosing and not isinstance(node.decision, Chance)
        self.decision: Decision[State] | None = node.decision if own else None
        self.legal: Sequence[Action] = node.legal if own else ()
        self.deal = view.state.deal
        self.menus = None
        if isinstance(self.decision, ManageCities):
            self.menus = CityMenus(self.state, self.seat, self.legal)
        self.crops = Crops(self.state, self.seat, () if self.menus else self.legal)

    @cached_property
    def techs(self) -> Mapping[str, Tech]:
        """Those of which the viewer is to learn one."""
        return research.on_offer(self.view, self.legal)

    def gesture(self, move: Action) -> Gesture:
        """How a pack's move is made. For any other it says nothing."""
        return self.state.box.gestures.get(move.verb, Gesture())

    # Clicks

    def faces(self) -> list[Face]:
        """Every card that can be clicked, wherever it is shown."""
        state, seat = self.state, self.seat
        rest = [m for m in self.legal if m.verb in ("use", "play") or not (self.techs or self.deal)]
        faces = cards.faces(state, seat, self.decision, rest)
        if self.techs:
            usable = {move.words[1] for move in rest}
            faces = [it._replace(place="stage") if it.word in usable else it for it in faces]
            return [*(research.face(state, seat, tech) for tech in self.techs.values()), *faces]
        if self.deal:
            return [*deal.faces(state, seat, self.legal), *faces]
        return [*self.menus.faces(), *faces] if self.menus else faces

    def path(self, move: Action, pointable: Container[str]) -> Words:
        """The squares and cards to click for a move, in order."""
        if self.deal and move.verb in deal.DEALING:
            return (" ".join(move.words[:2]),)
        if self.menus and move.verb in PRODUCING:
            return self.menus.path(move)
        if move in self.crops.squares:
            return (self.crops.squares[move][0],)
        gesture = self.gesture(move)
        if move.verb in ("use", "play") or gesture.by_card:
            return move.words[1:2] if move.words[1] in pointable else ()
        words = () if move.verb in ("send", "loot") else move.words[1 + gesture.unclicked :]
        return tuple(word for word in words if word in pointable)

    def shortcut(self, move: Action) -> Words:
        """An item needs no menu if it is named, and a harvest may begin with its city."""
        if self.menus and move.verb in PRODUCING:
            return move.words[1:]
        return (move.words[1], self.crops.squares[move][0]) if move in self.crops.squares else ()

    def under_way(self) -> Words:
        """The square of figures that have set out, and may go on or stop."""
        if not isinstance(self.decision, Move):
            return ()
        player = self.state.players[self.seat]
        return self.state.map.named(player.marching) if player.steps_left else ()

    def origins(self) -> set[str]:
        """The squares from which figures can still move."""
        return {move.words[1] for move in self.legal if move.verb in _WALKING}

    def yet_to_move(self) -> int:
        """How many figures could move, and have not set out."""
        names, origins = self.state.map.names, self.origins()
        figures = self.state.players[self.seat].figures
        return sum(it.status == READY and names[it.square] in origins for it in figures)

    def min_clicks(self) -> dict[str, int]:
        """As for `Table.min_clicks`."""
        verbs = list(_CAREFUL)
        if isinstance(self.decision, StartTurn):
            verbs.append("found")
        if not self.deal:
            verbs.append("give")
        if self.crops.squares:
            verbs.remove("harvest")
        added = {verb: gesture.clicks for verb, gesture in self.state.box.gestures.items()}
        return {**dict.fromkeys(verbs, 2), **_PRICED, **added}

    def stays_picked(self, move: Action) -> str | None:
        """Figures with steps left. Never a city, whose menu would open under the pointer."""
        if move.verb not in (*_WALKING, "send"):
            return None
        marching = self.state.map.named(self.state.players[self.seat].marching)
        return next((square for square in marching if square in self.origins()), None)

    # What is shown

    def on_stage(self, move: Action) -> bool:
        """Whether the menu has this move's button."""
        if isinstance(self.decision, ChooseGroup):
            return move.verb == "send"
        return self.menus.has(move) if self.menus else deal.is_amount(move)

    def menu(self, choices: Choices, moves: Mapping[Action, Button]) -> Markup:
        """A city's menu, a deal, who goes, or what a new city or a great person would give."""
        if isinstance(self.decision, ChooseGroup):
            return panels.who_goes(self.state, self.decision, moves.values())
        if isinstance(self.decision, PlaceFromReserve):
            return panels.great_person(self.state, self.decision.piece, DONE in self.legal)
        if (site := self._site(choices.picker)) is not None:
            state, figure = self.state, join(founding.founders(self.state, self.seat, site), "or")
            return html(
                '<div class="cw-site"><h2>A city on {}</h2>{}<div class="cw-muted">{}</div></div>',
                state.map.names[site],
                previews.land_round(state, site),
                f"It works the lit squares. Your {figure} is used up, and can be built again.",
            )
        if self.deal and not choices.curtain:
            return deal.panel(choices, self.deal, moves)
        return self.menus.menu(choices.picker.picked) if self.menus else Markup()

    def _site(self, picker: Picker) -> int | None:
        """The square on which a button would now build a city."""
        if picker.picked and any(move.verb == "found" for move in picker.buttons):
            return self.state.map.index[picker.picked[0]]
        return None

    def in_question(self, picker: Picker) -> Sequence[str]:
        """The land of a city that is about to be built, or the place of what could be answered."""
        board = self.state.map
        if (site := self._site(picker)) is not None:
            return board.named(board.around(site))
        if isinstance(self.decision, Respond):
            match pending(self.state):
                case Produce(square=cell) | CityAction(city=cell) | Stride(path=(cell, *_)):
                    return [board.names[cell]]
                case Resolve(play=play):
                    return [word for word in play.targets if word in board.index]
        return ()

    def stage(self, choices: Choices) -> Markup:
        """Research, or a choice that is among cards alone."""
        staged = [face for face in choices.cards if face.place == "stage"]
        if self.decision and self.techs:
            picked = next(iter(choices.picker.picked), None)
            return research.stage(self.state, self.decision, self.techs, staged, picked)
        return cards.gallery(staged) if staged else Markup()

    def focus(self, picker: Picker) -> Sequence[str]:
        """All the land of a city whose menu is open, or the reach of figures under way."""
        picked = picker.picked
        if picker.is_under_way:
            walks = (move for move in self.legal if move.verb in _WALKING)
            return [*picked, *(it.words[2] for it in walks if it.words[1:2] == picked)]
        city = self.menus.opened(picked) if self.menus else None
        return (
            self.state.map.named(self.menus.land(city)) if self.menus and city is not None else ()
        )

    def preview(self, word: str, moves: Sequence[Action], choices: Choices) -> Preview | None:
        """For a target. `moves` are those that would be left after a click on it."""
        state, seat, move, picked = self.state, self.seat, moves[0], choices.picker.picked
        cell = state.map.index.get(word)
        if cell is None:
            squares = (it.words[-1] for it in moves if it.verb in (*PRODUCING, "place"))
            area = sum({1 << state.map.index[it] for it in squares if it in state.map.index})
            return Preview("", area=previews.tinted(state, area)) if area else None
        if self.menus and not picked:
            return Preview("Open this city's menu", tag=self.menus.tag(cell))
        if move in self.crops.squares:
            cities = join((it.words[1] for it in moves), "or")
            return Preview(f"Harvest {move.words[2]}", f"For your city on {cities}")
        if move.verb in _WALKING or self.gesture(move).destination:
            return self._walk(cell, moves, choices)
        if move.verb in (*PRODUCING, "place"):
            row = (
                self.menus and self.menus.rows[self.menus.word(city_of(state, cell), move.words[1])]
            )
            return previews.piece(state, seat, move, row.trade if row else 0, acts=bool(row))
        if isinstance(self.decision, PlaceCapital):
            usual = state.players[seat].capital >> cell & 1
            site = previews.new_city(state, "Your capital", cell)
            if not usual:
                return site
            why = html('<div class="cw-muted">{}</div>', "The usual choice, if you are unsure.")
            return site._replace(tag="usual", body=Markup(site.body) + why)
        if any(it.verb == "found" for it in moves):
            return previews.new_city(state, "Build a city with this figure", cell)
        if move.verb == "gather":
            if not picked:
                return Preview("Choose the city that it gathers for")
            return previews.gathering(state, seat, state.map.index[picked[0]], cell)
        if isinstance(self.decision, Target):
            return previews.target(state, self.decision, word)
        if self.gesture(move).grows:
            return previews.growth(state, seat, move, choices.label(move))
        return None

    def _walk(self, cell: int, moves: Sequence[Action], choices: Choices) -> Preview:
        state, seat, picked = self.state, self.seat, choices.picker.picked
        if choices.paths[moves[0]][:1] != picked[:1]:
            return previews.figures(state, seat, cell, moves)
        if moves[0].verb not in _WALKING:
            return previews.homecoming(state, seat, moves, [*map(choices.label, moves)])
        describe = previews.march if moves[0].verb == "move" else previews.discovery
        return describe(state, seat, state.map.index[picked[0]], cell)
