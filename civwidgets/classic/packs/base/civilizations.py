"""The 6 civilizations."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from civwidgets.classic.content.kinds import Ability, Aim, Civilization, Component, Targets, Tech
from civwidgets.classic.content.numbered import Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.battle import SaveUnit
from civwidgets.classic.effects.common import (
    DrawsUnits,
    FreeAdvance,
    Gains,
    GainsGreatPeople,
    TakeResource,
    caused,
    square,
    squares,
)
from civwidgets.classic.model.components import ARMY, CARD_EFFECTS, ERAS
from civwidgets.classic.model.events import Received
from civwidgets.classic.model.hidden.draws import Draw
from civwidgets.classic.model.state import Battle, Play, State, plus
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.city_actions import Produce, ready_cities, take_action
from civwidgets.classic.rules.city.producing import Market
from civwidgets.classic.rules.city.wonders import DrawWonder, deck
from civwidgets.classic.rules.map.paths import Group, Reach, lone_walks, within_a_walk
from civwidgets.classic.rules.map.pieces import city_of, clear_figures
from civwidgets.classic.rules.map.walking import halt, marching, set_out, tell_march, walk
from civwidgets.classic.rules.turn.research import teach, teachable, unlocked
from civwidgets.core.engine.grid import Area, Cell
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, step


def _great_wall(state: State, seat: Seat) -> None:
    state.players[seat].walls = state.players[seat].capital


def _save_a_unit(state: State, battle: Battle, side: int, won: bool) -> None:
    state.push(SaveUnit(battle.sides[side].seat, battle.sides[side].killed, "china"))


@step("classic.draw-starting-wonder")
class DrawStartingWonder(DrawWonder):
    def settle(self, state: State, outcome: str) -> None:
        player = state.players[self.seat]
        player.reserve = plus(player.reserve, outcome)
        state.tell(Received(self.seat, CARD_EFFECTS, "{who} starts with {what:title}.", outcome))


def _starting_wonder(state: State, seat: Seat) -> None:
    if any(state.box.wonders[wonder].era == ERAS[0] for wonder in deck(state)):
        state.push(DrawStartingWonder(seat))


def _plots(state: State, seat: Seat, building: str) -> Area:
    player = state.players[seat]
    ready = state.map.block(player.whole(ready_cities(player, Produce.kind)))
    return ready and ready & Market(state, seat).squares(building)


def _buildable(state: State, play: Play) -> Iterator[str]:
    player = state.players[play.seat]
    if ready := state.map.block(player.whole(ready_cities(player, Produce.kind))):
        market = Market(state, play.seat)
        yield from (building for building in unlocked(player) if ready & market.squares(building))


def _build_free(state: State, play: Play) -> None:
    cell = square(state, play, 1)
    take_action(state, Produce(play.seat, city_of(state, cell), play.targets[0], cell, play.card))


_FREE_BUILDING = Ability(
    ("city",),
    _build_free,
    (
        Aim(
            "a building that a city of yours can still produce",
            lambda state, play: dict.fromkeys(_buildable(state, play)),
            exists=lambda state, play: any(_buildable(state, play)),
        ),
        Aim("its square", lambda s, play: squares(s, _plots(s, play.seat, play.targets[0]))),
    ),
)


@printed
class Rearms:
    """For a tech that gives a rank: a unit of each such type, and some resources."""

    cause: str
    resources: int = named(Number("gain_resources", "Resources taken", 1, 3))

    def __call__(self, state: State, seat: Seat, tech: Tech) -> None:
        if tech.ranks:
            takes = [TakeResource(seat, self.cause)] * self.resources
            state.push(*(Draw(seat, type) for type in tech.ranks), *takes)


def _spies(state: State, seat: Seat) -> dict[tuple[Cell, Cell, str], tuple[Group, Reach]]:
    near, towns = within_a_walk(state, seat), 0
    for rival in state.rivals(seat) if near & state.cities & ~state.players[seat].centres else ():
        if (centres := state.players[rival].centres) & near and teachable(state, rival, seat):
            towns |= centres
    return lone_walks(state, seat, towns) if towns else {}


def _spy_targets(state: State, play: Play) -> Targets:
    names, nth = state.map.names, len(play.targets)
    plans = sorted((names[c], names[origin], kind) for c, origin, kind in _spies(state, play.seat))
    return dict.fromkeys(plan[nth] for plan in plans if plan[:nth] == play.targets)


def _send_spy(state: State, play: Play) -> None:
    seat, city, origin, kind = (
        play.seat,
        square(state, play),
        square(state, play, 1),
        play.targets[2],
    )
    group, ways = _spies(state, seat)[city, origin, kind]
    set_out(state, seat, origin, group)
    says, path = caused("sends its {piece} into {end}"), ways.path(city)
    tell_march(state, seat, CARD_EFFECTS, says, group, (origin, *path), play.card, given_up=True)
    state.push(Infiltrate(seat, city, play.card))
    walk(state, seat, path, peaceful=True)


@step("classic.infiltrate")
class Infiltrate(Auto[State]):
    seat: Seat
    city: Cell
    cause: str

    def run(self, state: State) -> None:
        owner = state.owner(self.city)
        if marching(state) >> self.city & 1 and owner is not None:
            clear_figures(state, self.seat, 1 << self.city)
            teach(state, self.seat, (owner,), self.cause)
        halt(state, self.seat)


_ESPIONAGE = Ability(
    ("move",),
    _send_spy,
    (
        Aim(
            "a city in reach whose owner has a tech for you",
            _spy_targets,
            exists=lambda state, play: _spies(state, play.seat),
        ),
        Aim("the square of the figure that goes", _spy_targets),
        Aim("the figure that goes", _spy_targets),
    ),
)
_plunder, _triumph = Gains("china", culture=3), FreeAdvance("rome")
_LEADER_IN_DOUBT = "The leader's name is recalled."
_TECH_IN_DOUBT = f"The starting tech rests on one source. {_LEADER_IN_DOUBT}"

CARDS = (
    Civilization(
        "America",
        "{starts} You start with {great_people:a|great person/great people}. Each {rush_price} "
        "trade that you rush with gives {rush_production} production.",
        leader="Abraham Lincoln",
        tech="currency",
        note=_TECH_IN_DOUBT,
        hooks=[hooks.SETUP(GainsGreatPeople()), hooks.RUSH(2)],
    ),
    Civilization(
        "China",
        "{starts} Your capital starts with walls. Gain {gain_culture} culture for each hut that "
        "you explore and each village that you conquer. After a battle you may take back one of "
        "your killed units, which still counts towards the armies that you lose.",
        leader="Wu Zetian",
        tech="writing",
        source="one source",
        note=f"The starting bonus is in the rulebook. {_LEADER_IN_DOUBT}",
        hooks=[
            hooks.SETUP(_great_wall),
            hooks.HUT_EXPLORED(_plunder),
            hooks.VILLAGE_CONQUERED(_plunder),
            hooks.AFTER_BATTLE(_save_a_unit),
        ],
    ),
    Civilization(
        "Egypt",
        "{starts} You start with a random ancient wonder. Once a turn, a city may use its action "
        "to produce an unlocked building free. That action cannot be split.",
        leader="Cleopatra",
        tech="construction",
        for_learning=False,
        note=_TECH_IN_DOUBT,
        hooks=[hooks.SETUP(_starting_wonder)],
        does=(_FREE_BUILDING,),
    ),
    Civilization(
        "Germany",
        "{starts} You start with {units} more {unit_type}. Whenever you learn a tech that upgrades "
        "or unlocks a type of unit, draw a unit of each such type free and take "
        "{gain_resources:spelt|resource} from the market.",
        leader="Otto von Bismarck",
        tech="metalworking",
        note=_TECH_IN_DOUBT,
        hooks=[
            hooks.SETUP(DrawsUnits("infantry")),
            hooks.LEARNED(Rearms("germany", 1)),
        ],
        ruling="a tech for several types gives a unit of each, and still one resource.",
    ),
    Civilization(
        "Rome",
        "{starts} Advance {spaces:spelt|culture space} free whenever you build a city or a "
        "wonder, or conquer a city or a village.",
        leader="Julius Caesar",
        tech="code-of-laws",
        government="republic",
        for_learning=False,
        source="one source",
        note=f"The starting bonus is in the rulebook. {_LEADER_IN_DOUBT}",
        hooks=[
            hooks.FOUNDED(_triumph),
            hooks.on_wonder_built(_triumph),
            hooks.CITY_CONQUERED(_triumph),
            hooks.VILLAGE_CONQUERED(_triumph),
        ],
    ),
    Civilization(
        "Russia",
        "You start {regime}, with {extra_army} on the map. Stacking limit +{extra_stacking}. Once "
        "in your Movement, one army or scout may walk into a rival's city centre without "
        "attacking. It is removed, and you learn one of that rival's techs free.",
        leader="Catherine the Great",
        tech="communism",
        government="communism",
        note=_LEADER_IN_DOUBT,
        hooks=[hooks.EXTRA_FIGURE(ARMY), hooks.EXTRA_STACKING(1)],
        does=(_ESPIONAGE,),
    ),
)


def _advanced_egypt(card: Component) -> Component:
    return replace(
        card,
        wording=f"{card.wording} Your wonders cannot be made obsolete.",
        hooks=[*card.hooks, hooks.NEVER_OBSOLETE(True)],
        source="one source",
        note=f"This is the FAQ's variant for experienced players, by one source. {card.note}",
    )


VARIANTS = {"egypt": _advanced_egypt}
