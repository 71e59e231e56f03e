"""What culture events do."""

from __future__ import annotations

from collections.abc import Callable

from civwidgets.classic.content.kinds import Ability, Aim, Phrase, Targets
from civwidgets.classic.content.numbered import RANGE, STEPS, TOP_LEVEL, Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.model.changes import reprint, set_figures
from civwidgets.classic.model.components import CARD_EFFECTS, ordinal
from civwidgets.classic.model.events import Built, Destroyed
from civwidgets.classic.model.square_map import WATER, Print
from civwidgets.classic.model.state import Play, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.pending import pending
from civwidgets.classic.rules.abilities.using import Resolve
from civwidgets.classic.rules.city.yields import mint
from civwidgets.classic.rules.map.paths import in_range
from civwidgets.classic.rules.map.pieces import (
    crowded,
    figures_on,
    no_stopping,
    remove_figure,
    set_site,
)
from civwidgets.classic.rules.map.walking import halt, marching
from civwidgets.classic.rules.turn.government import overthrow
from civwidgets.classic.rules.turn.research import FreeTech
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.state import Seat

from .common import (
    RIVAL,
    Cancels,
    buildings,
    carried,
    caused,
    destroy_building,
    no_effect,
    square,
    square_in,
    squares,
)


def _coin_for_rival(state: State, play: Play) -> None:
    rival = state.seat_of(play.targets[0])
    mint(state, rival, play.targets[0], play.card)


GIFT = Ability(("pay",), no_effect)  # it has paid, unless it is cancelled
COSTLY_GIFT = Ability(("pay",), _coin_for_rival, (RIVAL,), friendly=True)


def _not_aimed_at_me(state: State, play: Play) -> str | None:
    event = pending(state)
    aimed = isinstance(event, Resolve) and play.seat in event.play.victims
    return None if aimed else "That event does not target you."


class CancelsIfTargeted(Cancels):
    """Cancel a card only if it targets the holder."""

    def ability(self) -> Ability:
        return super().ability()._replace(check=_not_aimed_at_me)


def _revolt(state: State, play: Play) -> None:
    overthrow(state, state.seat_of(play.targets[0]))


def _unruly(state: State, play: Play) -> Targets:
    rivals = state.rivals(play.seat)
    return {state.word(r): r for r in rivals if not state.players[r].powers[hooks.NO_ANARCHY]}


REVOLT = Ability(("start",), _revolt, (Aim("a rival who is not immune to anarchy", _unruly),))


@printed
class SharesTechs(Phrase):
    """Learn one of a rival's techs, up to level `top`, and teach them one."""

    top: int = named(TOP_LEVEL)

    def ability(self) -> Ability:
        def effect(state: State, play: Play) -> None:
            seat, rival = play.seat, state.seat_of(play.targets[0])
            state.push(
                FreeTech(seat, (rival,), play.card, self.top),
                FreeTech(rival, (seat,), play.card, self.top),
            )

        return Ability(("start",), effect, (RIVAL,), friendly=True)


def _destroy(state: State, play: Play) -> None:
    for name in play.targets:
        destroy_building(state, play.seat, state.map.index[name], play.card)


@printed
class Sabotages(Phrase):
    """Destroy a building within range."""

    steps: int = named(RANGE)

    def ability(self) -> Ability:
        def near(state: State, play: Play) -> Area:
            area = in_range(state, play.seat, self.steps)
            for player in state.players:  # a capital's walls are around both of its squares
                area |= player.capital if player.annex & area else 0
            return buildings(state) & area

        return Ability(
            ("start",), _destroy, (square_in(f"a building in range {self.steps}", near),)
        )


def _rivals_buildings(state: State, play: Play) -> Targets:
    found = squares(state, buildings(state)).items()
    return {name: seat for name, seat in found if seat != play.seat and name not in play.targets}


def _further(what: str, options: Callable[[State, Play], Targets], most: int) -> list[Aim]:
    """The aims after the first, for a card that may have up to `most` targets of a kind."""
    return [Aim(f"a {ordinal(n)} {what}", options, optional=True) for n in range(2, most + 1)]


@printed
class Devastates(Phrase):
    """Destroy up to `most` of the rivals' buildings, anywhere."""

    most: int = named(Number("buildings", "Buildings destroyed", 1, 4))

    def ability(self) -> Ability:
        more = _further("building", _rivals_buildings, self.most)
        return Ability(("start",), _destroy, (Aim("a rival's building", _rivals_buildings), *more))


def _great_people(state: State) -> Area:
    return sum([state.survey.by_site.get(kind, 0) for kind in state.box.great_people])


def reshape(state: State, play: Play, new: str) -> None:
    """Put a disaster marker on the play's first target."""
    cell = square(state, play)
    old = state.map.describe(cell)
    reprint(state, state.map.reprinted({cell: Print(new)}))
    state.disasters |= 1 << cell

    says, name = caused("turns {space} into {piece}"), play.targets[0]
    state.tell(
        Built(play.seat, CARD_EFFECTS, says, new, name, old, play.card, victim=state.owner(cell))
    )


@printed
class ChangesTerrain(Phrase):
    """Turn a square of one of the `old` terrains into the `new` one."""

    new: str
    old: tuple[str, ...]

    def ability(self) -> Ability:
        def open_squares(state: State, play: Play) -> Area:
            board, player = state.map, state.players[play.seat]
            covered = state.built & ~_great_people(state)
            same = board.terrain[self.new] & ~board.features
            area = sum(board.terrain[terrain] for terrain in self.old) & ~(
                covered | same | state.cities
            )
            if self.new == WATER:
                area &= ~(state.enemies(play.seat) | player.armies | player.scouts)
            spent = state.disasters.bit_count() >= state.box.numbers.disaster_markers
            if spent and not player.powers[hooks.ENDLESS_DISASTERS]:
                area &= state.disasters  # its marker can be turned over
            return area

        aim = square_in(f"a square that can become {self.new}", open_squares)
        return Ability(("start",), lambda state, play: reshape(state, play, self.new), (aim,))


@printed
class Misleads(Phrase):
    """Move a rival's figures from one square."""

    steps: int = named(STEPS)

    def ability(self) -> Ability:
        def ground(state: State, seat: Seat, origin: Cell) -> Area:
            board, player = state.map, state.players[seat]
            full = crowded(player, len(figures_on(player, origin)))
            taken = (
                state.enemies(seat) | state.huts | state.villages | state.cities & ~player.centres
            )
            relics = state.landmarks & ~state.outposts
            return board.revealed & ~(board.water | taken | full | relics)

        def reach(state: State, seat: Seat, origin: Cell) -> Area:
            player, start = state.players[seat], 1 << origin
            ends = ~(start | player.centres | no_stopping(state, player))
            return state.map.within(start, self.steps, ground(state, seat, origin)) & ends

        def origins(state: State, play: Play) -> Targets:
            return {
                state.map.names[cell]: rival
                for rival in state.rivals(play.seat)
                for cell in cells(state.players[rival].armies | state.players[rival].scouts)
                if reach(state, rival, cell)
            }

        def any_origin(state: State, play: Play) -> bool:
            rivals = state.rivals(play.seat)
            return any(reach(state, r, f.square) for r in rivals for f in state.players[r].figures)

        def ends(state: State, play: Play) -> Targets:
            return dict.fromkeys(
                state.map.named(reach(state, play.victims[0], square(state, play)))
            )

        def effect(state: State, play: Play) -> None:
            rival, origin, to = play.victims[0], square(state, play), square(state, play, 1)
            figures, led = state.players[rival].figures, figures_on(state.players[rival], origin)
            way = state.map.way(origin, to, ground(state, rival, origin))
            set_figures(
                state, rival, [f._replace(square=to) if f.square == origin else f for f in figures]
            )
            says = caused("sends {owner:name}'s figures {route}")
            state.tell(carried(play, says, led, tuple(state.map.names[c] for c in way), rival))

        start = Aim("a square with a rival's figures", origins, exists=any_origin)
        return Ability(("city",), effect, (start, Aim("where they go", ends)))


@printed
class Defection(Phrase):
    """Kill a figure within range. With `mass`, kill up to that many, or a great person."""

    steps: int | None = named(RANGE)
    mass: int = named(Number("figures", "Figures killed", 1, 6), default=0)

    def ability(self) -> Ability:
        def pieces(state: State, play: Play, cell: Cell) -> Targets:
            """What can still be killed in a square, after what the play has named."""
            seat, named = state.occupant(cell), play.targets[1:]
            kinds = [] if seat is None else [f.kind for f in figures_on(state.players[seat], cell)]
            found = {kind: seat for kind in kinds if kinds.count(kind) > named.count(kind)}
            if any(word in state.box.great_people for word in named):
                return {}
            if (
                self.mass
                and not named
                and play.when != "step"
                and state.sites.get(cell) in state.box.great_people
            ):
                found[state.sites[cell]] = state.owner(cell)
            return found

        def near(state: State, play: Play) -> Area:
            if play.when == "step":
                held = state.players[state.turn].marching
            else:
                held = state.enemies(play.seat) | state.players[play.seat].occupied
                held |= _great_people(state) if self.mass else 0
            return held & in_range(state, play.seat, self.steps)

        def places(state: State, play: Play) -> Targets:
            if play.when == "step":
                return dict.fromkeys(state.map.named(near(state, play)), state.turn)
            found: dict[str, Seat | None] = {}
            for cell in cells(near(state, play)):
                # Where two players have something to lose, the next target says whose it is.
                owners = set(pieces(state, play, cell).values())
                found[state.map.names[cell]] = owners.pop() if len(owners) == 1 else None
            return found

        def victims(state: State, play: Play) -> Targets:
            return pieces(state, play, square(state, play))

        def effect(state: State, play: Play) -> None:
            cell = square(state, play)
            for word in play.targets[1:]:
                notable = word in state.box.great_people
                owner = state.owner(cell) if notable else state.occupant(cell)
                says, name = caused("kills the {piece:title} on {space}"), play.targets[0]
                state.tell(Destroyed(play.seat, CARD_EFFECTS, says, word, name, owner, play.card))
                if notable:
                    set_site(state, cell, None)
                elif owner is not None:
                    remove_figure(state, owner, word, cell)
            if not marching(state):
                halt(state, state.turn)

        where = f" in range {self.steps}" if self.steps else ""
        aims = [
            Aim(f"a square{where} with someone to kill", places, exists=near),
            Aim("whom to kill", victims),
        ]
        more = _further("figure", victims, self.mass)
        return Ability(("move", "step"), effect, (*aims, *more))
