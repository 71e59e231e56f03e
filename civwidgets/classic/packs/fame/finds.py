"""The new faces of huts and villages."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from civwidgets.classic.content.kinds import Ability, Find, HandCard
from civwidgets.classic.content.numbered import TOP_LEVEL, Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import Gains, MoreProduction, caused
from civwidgets.classic.effects.free_builds import FreeBuild, unit_types
from civwidgets.classic.model.components import CARD_EFFECTS, HUT, VILLAGE
from civwidgets.classic.model.events import Built
from civwidgets.classic.model.state import MOVED, Play, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.producing import Market
from civwidgets.classic.rules.map.pieces import add_figure
from civwidgets.classic.rules.turn.research import FreeTech
from civwidgets.core.engine.actions import Words
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.offers import Exclusion
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import step
from civwidgets.core.text.names import slug

from .words import FAME


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class KeptMarker(HandCard):
    """A hut or village that is held face down, and played like a card."""

    kind = "hut or village"
    under: str

    @property
    def back(self) -> str:
        return self.under

    @cached_property
    def id(self) -> str:
        return f"{self.under}-{slug(self.name)}"


@step("fame.enlist")
class Enlist(FreeBuild):
    """A unit, or a figure on the square where the marker lay."""

    square: Cell = 0

    def exclusions(self, state: State, market: Market, item: str) -> list[Exclusion]:
        away = ~(1 << self.square), CARD_EFFECTS, "The marker was not on {cell}."
        return [away, *market.figure_exclusions(item)]

    def tidy(self, state: State, words: Words) -> Words:
        if len(words) == 2 and words[0] == "build" and words[1] in state.box.figures:
            return (*words, state.map.names[self.square])
        return super().tidy(state, words)

    def place(self, state: State, item: str, cell: Cell) -> None:
        add_figure(state, self.seat, item, cell, MOVED)
        says, name = caused("puts a new {piece} on {space}"), state.map.names[cell]
        state.tell(Built(self.seat, CARD_EFFECTS, says, item, name, cause=self.cause))
        for _, react in state.players[self.seat].powers[hooks.BUILT]:
            react(state, self.seat, item)


def _enlist(state: State, seat: Seat, cell: Cell, back: str) -> None:
    items = (*state.box.figures, *unit_types(state.players[seat]))
    state.push(Enlist(seat, items, "friendly-barbarian", square=cell))


@printed
class GivesCulture:
    """So much from a hut, and so much from a village."""

    cause: str
    hut: int = named(Number("hut_culture", "Culture from the hut", 0, 30))
    village: int = named(Number("village_culture", "Culture from the village", 0, 30))

    def __call__(self, state: State, seat: Seat, cell: Cell, back: str) -> None:
        Gains(self.cause, culture=self.hut if back == HUT else self.village)(state, seat)


@printed
class Teaches:
    """Learn a tech free, up to level `top`."""

    top: int = named(TOP_LEVEL)

    def __call__(self, state: State, play: Play) -> None:
        state.push(FreeTech(play.seat, (), play.card, self.top))


CARDS = (
    Find(
        "Friendly Barbarian",
        "Build an unlocked unit free, or a figure on this square, which cannot move this turn. "
        "{huts:there} such {huts:if|1|hut|huts}.",
        needs=(FAME,),
        effect=_enlist,
        source="rulebook",
    ),
    Find(
        "Native Art",
        "Gain {hut_culture} culture from the hut, or {village_culture} from the village. "
        "{huts:there} such {huts:if|1|hut|huts} and {villages:village}.",
        needs=(FAME,),
        effect=GivesCulture("native-art", hut=3, village=6),
        source="rulebook",
        note="That the 3 is the hut rests on one source.",
    ),
    KeptMarker(
        "Teacher",
        "Keep this hut face down. Start of Turn: play it to learn a level {top_level:levels} tech "
        "free.",
        under=HUT,
        needs=(FAME,),
        does=(Ability(("start",), Teaches(1)),),
        source="rulebook",
    ),
    KeptMarker(
        "Friendly Workers",
        "Keep this village face down. City Management: play it, and one city has "
        "+{gain_production} production for its next item this turn.",
        under=VILLAGE,
        needs=(FAME,),
        does=(MoreProduction(4),),
        source="rulebook",
    ),
)
