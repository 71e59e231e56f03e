"""Disbanding a figure in a city, for a fortification or a caravan."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from civwidgets.classic.content.kinds import Ability, Aim, CityMarker, Targets
from civwidgets.classic.content.numbered import BY_HOOK, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import MoreProduction, squares
from civwidgets.classic.model.components import ARMY, SCOUT
from civwidgets.classic.model.events import Built, Taken
from civwidgets.classic.model.state import DEFENDER, MOVED, Battle, Play, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.city_actions import Produce, ready_cities
from civwidgets.classic.rules.map.paths import groups, lone_walks, too_far
from civwidgets.classic.rules.map.pieces import city_of, clear_figures, figures_on, set_token
from civwidgets.classic.rules.map.walking import halt, marching, set_out, tell_march, walk
from civwidgets.core.content.problem import Problem
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.grid import Cell, area_of, cells
from civwidgets.core.engine.offers import STOP, Checked, Choice, Exclusion, Just, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Decision, step

from .words import FAME

FORTIFICATION, CARAVAN = "fortification", "caravan"
_LEAVES = {ARMY: FORTIFICATION, SCOUT: CARAVAN}
_OTHER = {FORTIFICATION: CARAVAN, CARAVAN: FORTIFICATION}

DISBANDING = Rule(
    "fame.disband",
    "Disbanding",
    "In your Movement one figure at a time may walk into a city centre of yours and leave the "
    "map: write `disband army d2 c2`. An army leaves a fortification there, and a scout a caravan. "
    "A city holds one such marker, and you may replace one kind with the other.",
)
_VAGUE = DISBANDING.refuse(
    "Name a figure of yours that can still move, its square and a city: `disband army d2 c2`."
)


def _offers(state: State, seat: Seat) -> Sequence[Offer]:
    board, player = state.map, state.players[seat]
    walks = lone_walks(state, seat, player.centres)
    offers: list[Offer] = [Checked(("disband",), (), _vague)]
    for origin, kind in sorted({(f.square, f.kind) for f in player.figures if f.status != MOVED}):
        reach = area_of(city for city, *start in walks if start == [origin, kind])
        able = (it for it in groups(player, origin) if (it.armies if kind == ARMY else it.scouts))
        exclusions: list[Exclusion] = [
            (~player.centres, DISBANDING, "{cell} is not one of your city centres."),
            *too_far(board, 1 << origin, max((it.steps for it in able), default=0)),
            (~reach, DISBANDING, "No clear way leads to {cell} within the steps left."),
        ]
        offers.append(OnMap(board, ("disband", kind, board.names[origin]), exclusions))
    for centre, origin, kind in walks:
        start, city = board.names[origin], board.names[centre]
        hint = f"A figure cannot stay in your city on {city}. To give it up there, write "
        hint += f"`disband {kind} {start} {city}`."
        offers.append(Just(("move", start, city), DISBANDING.refuse(hint)))
    return offers


def _vague(words: Words) -> Refusal:
    return _VAGUE


def _tidy(state: State, seat: Seat, words: Words) -> Words:
    """The kind may be left out where the square has only one."""
    if len(words) == 3 and words[1] in state.map.index:
        here = figures_on(state.players[seat], state.map.index[words[1]])
        if len(kinds := {figure.kind for figure in here}) == 1:
            return (words[0], kinds.pop(), *words[1:])
    return words


def _set_out(state: State, seat: Seat, action: Action) -> None:
    _, kind, *names = action.words
    player, (origin, centre) = state.players[seat], map(state.map.index.__getitem__, names)
    group, ways = lone_walks(state, seat, player.centres)[centre, origin, kind]
    set_out(state, seat, origin, group)
    path = ways.path(centre)
    says = "{who} sends its {piece} {route}."
    tell_march(state, seat, DISBANDING, says, group, (origin, *path), given_up=True)
    state.push(Disband(seat, kind, centre))
    walk(state, seat, path, peaceful=True)


def _label(state: State, action: Action) -> str:
    _, kind, _, city = action.words
    return f"Disband {kind} in {city} ({_LEAVES[kind]})"


DISBAND = hooks.Verb("disband", _offers, _set_out, _label, _tidy)


@step("fame.disband")
class Disband(Auto[State]):
    seat: Seat
    kind: str
    centre: Cell

    def run(self, state: State) -> None:
        seat, player, city = self.seat, state.players[self.seat], city_of(state, self.centre)
        if (marching(state) & player.centres) >> self.centre & 1:
            clear_figures(state, seat, 1 << self.centre)
            says, name = "{who} disbands its {piece}.", state.map.names[self.centre]
            state.tell(Taken(seat, DISBANDING, says, self.kind, name, seat))
            if (city, _LEAVES[self.kind]) not in player.tokens:
                state.push(MarkCity(seat, city, _LEAVES[self.kind]))
        halt(state, seat)

    def conflict(self, state: State) -> str | None:
        return None if self.kind in state.box.figures else "there is no such figure"


@step("fame.mark-city")
class MarkCity(Decision[State]):
    """There is a choice only if the other kind of marker lies there."""

    city: Cell
    marker: str
    rule = DISBANDING

    def prompt(self, state: State) -> str:
        return f"replace the {_OTHER[self.marker]} with a {self.marker}, or keep it"

    def offers(self, state: State) -> Sequence[Offer]:
        player, taking = state.players[self.seat], Choice(("take",), {self.marker: None})
        if not player.cities >> self.city & 1:
            return [STOP]
        return [taking, STOP] if (self.city, _OTHER[self.marker]) in player.tokens else [taking]

    def apply(self, state: State, action: Action) -> None:
        other = _OTHER[self.marker]
        replaced = other if (self.city, other) in state.players[self.seat].tokens else None
        set_token(state, self.seat, self.city, other, False)
        set_token(state, self.seat, self.city, self.marker, True)
        says, name = "{who} puts a {piece} on {space}.", state.map.names[self.city]
        state.tell(Built(self.seat, DISBANDING, says, self.marker, name, replaced))

    def label(self, state: State, action: Action) -> str:
        return (
            f"Keep the {_OTHER[self.marker]}"
            if action == DONE
            else f"Replace it with a {self.marker}"
        )


def _use_up(state: State, seat: Seat, city: Cell, marker: str) -> None:
    if (city, marker) in state.players[seat].tokens:
        set_token(state, seat, city, marker, False)
        says = "{who} discards the {piece} on {space}."
        state.tell(Taken(seat, DISBANDING, says, marker, state.map.names[city], seat))


@printed
class WithMarker:
    """An amount for each city that has this marker."""

    marker: str
    amount: int = named(BY_HOOK)

    def __call__(self, state: State, seat: Seat, city: Cell) -> int:
        return self.amount if (city, self.marker) in state.players[seat].tokens else 0


def _after_siege(state: State, battle: Battle, side: int, won: bool) -> None:
    if won and side == DEFENDER and state.cities >> battle.square & 1:
        _use_up(state, battle.sides[side].seat, city_of(state, battle.square), FORTIFICATION)


def _called_on(state: State, seat: Seat, city: Cell) -> bool:
    return any(boost[:2] == (city, CARAVAN) for boost in state.players[seat].boosts)


def _waiting_caravans(state: State, play: Play) -> Targets:
    player = state.players[play.seat]
    ready = [c for c in cells(ready_cities(player, Produce.kind)) if (c, CARAVAN) in player.tokens]
    return squares(state, area_of(c for c in ready if not _called_on(state, play.seat, c)))


class CallsOnCaravan(MoreProduction):
    """It works once for each caravan, in that caravan's city."""

    def ability(self) -> Ability:
        aim = Aim("a city with a caravan that can still produce", _waiting_caravans)
        return super().ability()._replace(aims=(aim,), once_a=None)


def _unload(state: State, seat: Seat, city: Cell) -> None:
    if _called_on(state, seat, city):
        _use_up(state, seat, city, CARAVAN)


CARDS = (
    CityMarker(
        "Fortification",
        "+{city_defence} combat bonus to defend this city. It is discarded when you win such a "
        "battle.",
        needs=(FAME,),
        hooks=[hooks.CITY_DEFENCE(WithMarker(FORTIFICATION, 2)), hooks.AFTER_BATTLE(_after_siege)],
        source="rulebook",
    ),
    CityMarker(
        "Caravan",
        "City Management: this city has +{gain_production} production for its next item this "
        "turn. The caravan is discarded when it produces that item.",
        needs=(FAME,),
        hooks=[hooks.PRODUCED_IN(_unload)],
        does=(CallsOnCaravan(2),),
        source="rulebook",
    ),
)


def problems(state: State) -> Iterator[str]:
    """The cities with both kinds of marker."""
    for player in state.players:
        for city, marker in player.tokens:
            if marker == CARAVAN and (city, FORTIFICATION) in player.tokens:
                name = state.map.names[city]
                yield Problem(f"{name} cannot have both a fortification and a caravan.", [name])
