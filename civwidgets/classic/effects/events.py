"""What culture events do."""

from __future__ import annotations

from dataclasses import dataclass

from civwidgets.classic.content.kinds import Ability, Aim, Phrase, Targets
from civwidgets.classic.model.square_map import WATER, Print
from civwidgets.classic.model.state import Play, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.pending import pending
from civwidgets.classic.rules.abilities.using import Resolve
from civwidgets.classic.rules.city.yields import log_coin
from civwidgets.classic.rules.map.paths import in_range
from civwidgets.classic.rules.map.pieces import (
    add_coin_token,
    crowded,
    figures_on,
    no_stopping,
    refresh,
    remove_figure,
    set_figures,
    set_site,
)
from civwidgets.classic.rules.map.walking import halt, marching
from civwidgets.classic.rules.turn.government import overthrow
from civwidgets.classic.rules.turn.research import FreeTech
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.state import Seat

from .common import RIVAL, Cancels, buildings, destroy_building, no_effect, square, squares, tell


def _coin_for_rival(state: State, play: Play) -> None:
    rival = state.seat_of(play.targets[0])
    add_coin_token(state, rival, play.targets[0])
    log_coin(state, rival, play.card)


GIFT = Ability(("pay",), no_effect)  # it has paid, unless it is cancelled
COSTLY_GIFT = Ability(("pay",), _coin_for_rival, (RIVAL,), friendly=True)


def _not_aimed_at_me(state: State, play: Play) -> str | None:
    event = pending(state)
    aimed = isinstance(event, Resolve) and play.seat in event.play.victims
    return None if aimed else "That event does not target you."


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class SharesTechs(Phrase):
    """Learn one of a rival's techs, up to level `top`, and teach them one."""

    top: int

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


@dataclass(frozen=True)
class Sabotages(Phrase):
    """Destroy a building within range."""

    steps: int

    def ability(self) -> Ability:
        def near(state: State, play: Play) -> Targets:
            area = in_range(state, play.seat, self.steps)
            for player in state.players:  # a capital's walls are around both of its squares
                area |= player.capital if player.annex & area else 0
            return squares(state, buildings(state) & area)

        return Ability(("start",), _destroy, (Aim(f"a building in range {self.steps}", near),))


def _rivals_buildings(state: State, play: Play) -> Targets:
    found = squares(state, buildings(state)).items()
    return {name: seat for name, seat in found if seat != play.seat and name not in play.targets}


DISASTER = Ability(
    ("start",),
    _destroy,
    (
        Aim("a rival's building", _rivals_buildings),
        Aim("a second building", _rivals_buildings, optional=True),
    ),
)


def reshape(state: State, play: Play, new: str) -> None:
    """Put a disaster marker on the play's first target."""
    cell = square(state, play)
    state.map = state.map.reprinted({cell: Print(new)})
    state.disasters |= 1 << cell
    refresh(state)
    tell(state, play.seat, f"turns {play.targets[0]} into {new}", play.card, cell)


@dataclass(frozen=True)
class ChangesTerrain(Phrase):
    """Turn a square of one of the `old` terrains into the `new` one."""

    new: str
    old: tuple[str, ...]

    def ability(self) -> Ability:
        def open_squares(state: State, play: Play) -> Targets:
            board, player = state.map, state.players[play.seat]
            covered = area_of(
                cell for cell, site in state.sites.items() if site not in state.box.great_people
            )
            same = area_of(c for c in cells(board.terrain[self.new]) if not board.prints[c].feature)
            area = sum(board.terrain[terrain] for terrain in self.old) & ~(
                covered | same | state.cities
            )
            if self.new == WATER:
                area &= ~(state.enemies(play.seat) | player.armies | player.scouts)
            spent = state.disasters.bit_count() >= state.box.numbers.disaster_markers
            if spent and not player.powers[hooks.ENDLESS_DISASTERS]:
                area &= state.disasters  # its marker can be turned over
            return squares(state, area)

        aim = Aim(f"a square that can become {self.new}", open_squares)
        return Ability(("start",), lambda state, play: reshape(state, play, self.new), (aim,))


@dataclass(frozen=True)
class Misleads(Phrase):
    """Move a rival's figures from one square."""

    steps: int

    def ability(self) -> Ability:
        def reach(state: State, seat: Seat, origin: Cell) -> Area:
            board, player, start = state.map, state.players[seat], 1 << origin
            full = crowded(player, len(figures_on(player, origin)))
            taken = (
                state.enemies(seat) | state.huts | state.villages | state.cities & ~player.centres
            )
            over = board.revealed & ~(
                board.water | taken | full | state.landmarks & ~state.outposts
            )
            ends = ~(start | player.centres | no_stopping(state, player))
            return board.within(start, self.steps, over) & ends

        def origins(state: State, play: Play) -> Targets:
            return {
                state.map.names[cell]: rival
                for rival in state.rivals(play.seat)
                for cell in cells(state.players[rival].armies | state.players[rival].scouts)
                if reach(state, rival, cell)
            }

        def ends(state: State, play: Play) -> Targets:
            return dict.fromkeys(
                state.map.named(reach(state, play.victims[0], square(state, play)))
            )

        def effect(state: State, play: Play) -> None:
            rival, origin, to = play.victims[0], square(state, play), square(state, play, 1)
            figures = state.players[rival].figures
            set_figures(
                state, rival, [f._replace(square=to) if f.square == origin else f for f in figures]
            )
            deed = "sends {}'s figures from {} to {}".format(state.name(rival), *play.targets)
            tell(state, play.seat, deed, play.card, origin, to)

        aims = Aim("a square with a rival's figures", origins), Aim("where they go", ends)
        return Ability(("city",), effect, aims)


@dataclass(frozen=True)
class Defection(Phrase):
    """Kill a figure within range. With `mass`, kill two, or a great person."""

    steps: int | None
    mass: bool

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

        def places(state: State, play: Play) -> Targets:
            player = state.players[play.seat]
            if play.when == "step":
                near = marching(state) & in_range(state, play.seat, self.steps)
                return dict.fromkeys(state.map.named(near), state.turn) if near else {}
            held = state.enemies(play.seat) | player.armies | player.scouts | state.built
            area = held & in_range(state, play.seat, self.steps)
            found: dict[str, Seat | None] = {}
            for cell in cells(area):
                # Where two players have something to lose, the next target says whose it is.
                if owners := set(pieces(state, play, cell).values()):
                    found[state.map.names[cell]] = owners.pop() if len(owners) == 1 else None
            return found

        def victims(state: State, play: Play) -> Targets:
            return pieces(state, play, square(state, play))

        def effect(state: State, play: Play) -> None:
            cell = square(state, play)
            for word in play.targets[1:]:
                tell(
                    state,
                    play.seat,
                    f"kills the {state.title(word)} on {play.targets[0]}",
                    play.card,
                    cell,
                )
                if word in state.box.great_people:
                    set_site(state, cell, None)
                elif (seat := state.occupant(cell)) is not None:
                    remove_figure(state, seat, word, cell)
            if not marching(state):
                halt(state.players[state.turn])

        where = f" in range {self.steps}" if self.steps else ""
        aims = [Aim(f"a square{where} with someone to kill", places), Aim("whom to kill", victims)]
        aims += [Aim("a second figure", victims, optional=True)] * self.mass
        return Ability(("move", "step"), effect, tuple(aims))
