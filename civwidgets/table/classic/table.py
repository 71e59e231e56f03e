"""How the 2010 game fills the table's panels."""

from __future__ import annotations

from collections.abc import Collection, Container, Mapping, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.classic.content.figures import winning_tech
from civwidgets.classic.content.library import library
from civwidgets.classic.model.events import Discovered, Marched
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.city.yields import coins
from civwidgets.classic.rules.map.pieces import city_name
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.events import Event, Moved
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum
from civwidgets.core.game import View
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import count
from civwidgets.draw.classic import look
from civwidgets.draw.classic.scene import piece_shapes, scene
from civwidgets.draw.classic.terrain import terrain
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Scene, Shape
from civwidgets.table.controls import Button, Face, Headline, Meant, Preview, Prize, Report
from civwidgets.table.markup import html
from civwidgets.table.presenter import Table

from . import battle, phases
from .choosing import cards, city, founding, previews, strays, trial, wording
from .choosing.moment import Moment
from .reading import ending, headlines, log, pages, players, prizes, sheet, squares

if TYPE_CHECKING:
    from civwidgets.table.choosing.choices import Choices


class ClassicTable(Table):
    pages = pages.PAGES
    strip_height = 30  # a card's head
    sampled_odds = True
    secrets = True
    chores = phases.chores(library())
    flow = phases.ClassicFlow()
    answers = frozenset(
        {"accept", "decline", "allow", "forbid", "discard", "keep", "learn", "take", "target"}
        | {"deploy", "attack", "wound", "heal", "save", "loot"}
    )
    cell_word = "square"

    def __init__(self, view: View, seat: Seat) -> None:
        super().__init__(view, seat)
        self._state: State = view.engine.node.state
        self._moment = Moment(view, choosing=False)  # until `cards` is told
        self._in_battle = battle.has_stage(self._state)

    @property
    def welcome(self) -> str:
        box = self._state.box
        return (
            f"Win by reaching the end of the culture track, learning {winning_tech(box)}, holding "
            f"{count(box.numbers.coins_to_win, 'coin')}, or taking a capital. The bar on top "
            "always says what to do next. To bargain with a rival, switch on “deal” in that bar."
        )

    # The map

    def scene(self, marks: Marks) -> Scene:
        return scene(self._state, marks, self.view.seat)

    def cells(self) -> Collection[str]:
        return terrain(self._state.map).centres

    def moving_piece(self, event: Moved) -> tuple[Shape, ...]:
        owner = event.owner if isinstance(event, Marched) else None
        return piece_shapes(self._state, event.piece, event.seat if owner is None else owner)

    def is_occupied(self, name: str) -> bool:
        square = self.view.state.map.get(name)
        return square is not None and bool(
            square.figures or square.city or square.building or square.wonder or square.great_person
        )

    def turned_up(self, event: Event) -> Sequence[str]:
        return event.squares if isinstance(event, Discovered) else ()

    def prize(self, event: Event, later: Sequence[Event]) -> Prize | None:
        return prizes.prize(self._state, event, later)

    def inspect_space(self, name: str) -> Markup:
        state, cell = self._state, self._state.map.index[name]
        prospect = founding.prospect(state, self.seat, cell)
        line = html("<div>{}</div>", prospect) if prospect else Markup()
        return squares.tooltip(state, cell) + line

    # How clicks make moves

    def cards(self, choosing: bool) -> Sequence[Face]:
        self._moment = Moment(self.view, choosing)
        return battle.cards(self, choosing) if self._in_battle else self._moment.faces()

    def path(self, move: Action, pointable: Container[str]) -> Words:
        clicks = battle.path(self, move, pointable) if self._in_battle else None
        return self._moment.path(move, pointable) if clicks is None else clicks

    def shortcut(self, move: Action) -> Words:
        return self._moment.shortcut(move)

    def min_clicks(self) -> Mapping[str, int]:
        return self._moment.min_clicks()

    def snap(self, word: str, marks: Collection[str]) -> str:
        if word in marks or word not in self._state.map.index:
            return word
        if alike := self._moment.crops.alike(word):
            return alike
        site = self._state.sites.get(self._state.map.index[word])
        if site and site in marks and site in self._state.box.wonders:  # its card is the target
            return site
        whole = self.whole_of(word)
        plain = (
            city_name(self._state, word)
            if self._moment.menus or self._moment.crops.squares
            else word
        )
        return next((name for name in marks if name in whole), plain)

    def whole_of(self, word: str) -> Sequence[str]:
        """A face-down tile is one target, and so is a capital with two squares."""
        state, cell = self._state, self._state.map.index[word]
        if state.map.hidden >> cell & 1:
            return state.map.named(previews.tile_of(state, cell))
        capitals = (player.capital | player.annex for player in state.players)
        return state.map.named(next((it for it in capitals if it >> cell & 1), 1 << cell))

    def alike(self, word: str) -> Sequence[str]:
        return self._moment.crops.others(word)

    def guess(self, word: str, picked: Words) -> Meant | None:
        if self._in_battle:
            return battle.stray(self, word, picked)
        return strays.meant(self._moment, word, picked)

    def stays_picked(self, move: Action) -> str | None:
        return self._moment.stays_picked(move)

    def under_way(self) -> Words:
        return self._moment.under_way()

    def warning(self, move: Action) -> str | None:
        state, seat = self._state, self.view.seat
        if move == DONE and isinstance(self.view.engine.node.decision, ManageCities):
            return city.unused_actions(state, seat)
        return trial.warning(self.view, move)

    def preview(self, word: str, moves: Sequence[Action], choices: Choices) -> Preview | None:
        if self._in_battle:
            return battle.preview(self, word, moves)
        return self._moment.preview(word, moves, choices)

    def focus(self, choices: Choices) -> Sequence[str]:
        return self._moment.focus(choices.picker)

    def home(self) -> Sequence[str]:
        state = self._state
        if state.phase != "city" or state.turn != self.view.seat or not state.round:
            return ()
        return state.map.named(state.map.block(state.players[state.turn].centres))

    def in_question(self, choices: Choices) -> Sequence[str]:
        return self._moment.in_question(choices.picker)

    # The bar

    def clock(self) -> Markup:
        return phases.clock(self)

    def usual(self, moves: Sequence[Action]) -> Action | None:
        legal = self.view.engine.node.legal
        if {move.verb for move in legal} == {"send"}:
            return moves[0]  # everyone
        unusual = [move for move in legal if move not in self.chores and move != DONE]
        if self._moment.under_way() and not self._moment.yet_to_move():
            return DONE  # they were told to stop
        routine = ["deal", "gather", *(v for v, it in self._state.box.gestures.items() if it.chore)]
        return DONE if all(move.verb in routine for move in unusual) else None

    def wording(self, choices: Choices) -> tuple[str, str] | None:
        own = battle.wording(choices) if self._in_battle else None
        return own or wording.wording(self._moment, choices)

    def label(self, move: Action) -> str | None:
        if self._in_battle:
            return battle.label(self._state, move)
        return wording.label(self._moment, move)

    def picture(self, move: Action) -> str:
        things = (word.rpartition("-")[2] for word in move.words[1:])
        return next((look.RESOURCES[it].icon for it in things if it in look.RESOURCES), "")

    def on_stage(self, move: Action) -> bool:
        return battle.on_stage(move) if self._in_battle else self._moment.on_stage(move)

    # Over the map

    def strip(self, choices: Choices) -> Markup:
        if self._in_battle or choices.chance:
            return super().strip(choices)
        return cards.hand(face for face in choices.cards if face.place == "strip")

    def menu(self, choices: Choices, moves: Mapping[Action, Button]) -> Markup:
        return self._moment.menu(choices, moves)

    def stage(self, choices: Choices, moves: Mapping[Action, Button]) -> Markup:
        return battle.stage(choices, moves) if self._in_battle else self._moment.stage(choices)

    def report(self) -> Report | None:
        return battle.report(self)

    def fighting(self) -> bool:
        return self._state.battle is not None

    def ending(self) -> str:
        return ending.reason(self._state, self.view.engine.past)

    def standings(self) -> Sequence[tuple[Seat, Markup]]:
        return ending.standings(self._state)

    def page(self, id: str) -> Markup:
        return pages.page(self._state, self.seat, id)

    def sheet(self, seat: Seat) -> Markup:
        return phases.way_to_deal(self, seat) + sheet.sheet(self._state, seat)

    # Beside the map

    def player(self, seat: Seat, role: str, victory: str = "") -> Markup:
        return players.summary(self._state, seat, role, seat == self.view.seat, victory)

    def headlines(self, entries: Sequence[Entry]) -> Sequence[Headline]:
        return headlines.headlines(self._state, self.view.seat, entries)

    def scores(self) -> Mapping[Seat, Sum]:
        return {seat: coins(self._state, seat) for seat in self._state.seats}

    def setbacks(self, before: Mapping[Seat, Sum]) -> Sequence[Headline]:
        return list(headlines.lost_coins(self._state, self.view.seat, before))

    def retold(self, entries: Sequence[Entry]) -> Sequence[Entry]:
        return list(log.retold(self._state, entries))
