"""The Movement phase: choosing who goes where, and discovering tiles."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from civwidgets.classic.model.components import ARMY, CARD_EFFECTS, SCOUT
from civwidgets.classic.model.events import Discovered, party
from civwidgets.classic.model.square_map import EVERYWHERE, SquareMap, moves_onto
from civwidgets.classic.model.state import MOVING, READY, State, plus
from civwidgets.classic.model.text_map import lay_tile, put_down
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.using import ONLY_DONE, PhasePart
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action, Words, act
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.offers import STOP, Checked, Exclusion, Just, Offer, OnMap, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Chance, Decision, step
from civwidgets.core.text.names import count, join

from .paths import (
    SPEED,
    Group,
    Reach,
    cached_reach,
    closed_by,
    groups,
    lone_groups,
    movement_map,
    reach_of,
)
from .pieces import crowded, empty_squares
from .walking import halt, marching, set_out, tell_march, walk

GROUPS = Rule(
    "move.groups",
    "Groups, and one move at a time",
    "Figures that begin the phase in one square may move together or apart. A group stays together "
    "once it has set out. When another figure moves, the one before it has finished.",
)
DISCOVERY = Rule(
    "move.discover",
    "Discovering a tile",
    "A figure or group that stands beside a face-down tile may spend one step to turn it up. Its "
    "arrow points away from the figure, and it gets its huts and villages.",
)
IN_PASSING = Rule(
    "move.discover-in-passing",
    "Discovering in passing",
    "Figures may also discover from a square that they can only pass, such as water with "
    "Navigation, if the steps then left would take them to a square already face up where they may "
    "stay. Name their own square and the face-down one: they walk to the nearest such place, turn "
    "up the tile, and must move on.",
)


def _in_sight(board: SquareMap, origin: Cell, ways: Sequence[Reach]) -> Area:
    """The face-down squares that one of these groups can discover."""
    near = board.sides[origin] & board.hidden
    for way in ways:
        if way.in_passing & board.frontier:
            near |= area_of(way.lookouts())
    return near


def _unseen(state: State, origin: Cell, *ways: Reach) -> list[Exclusion]:
    """The squares that none of these groups can discover."""
    board, near = state.map, _in_sight(state.map, origin, ways)
    passed = board.beside(area_of([c for way in ways for c in cells(way.in_passing)]))
    return [
        (~board.hidden, DISCOVERY, "{cell} is already face up."),
        (passed & ~near, IN_PASSING, "Too few steps would be left to move on after that."),
        (~near, DISCOVERY, f"{{cell}} is not beside {board.names[origin]}."),
    ]


def _ways_out(state: State, seat: Seat) -> dict[Cell, list[Reach]]:
    """For each square with figures that may still move, enough ways to cover all of theirs."""
    squares = lone_groups(state.players[seat]).items()
    return {at: [reach_of(state, seat, at, group) for group in here] for at, here in squares}


def _moves_by(board: SquareMap, origin: Cell, ways: Sequence[Reach]) -> Sequence[Action]:
    name, area, seen = board.names[origin], 0, 0
    for way in ways:
        area |= way.area
        seen |= way.in_passing
    moves = moves_onto(board.blank, area, "move", name)
    if (seen | 1 << origin) & board.frontier and (sight := _in_sight(board, origin, ways)):
        return moves + moves_onto(board.blank, sight, "discover", name)
    return moves


def _trespassers(state: State, seat: Seat) -> list[Cell]:
    """The squares of figures that stand where they may not, and could leave."""
    closed = state.closed & ~state.players[seat].outskirts
    squares = _ways_out(state, seat).items() if closed else ()
    return [at for at, ways in squares if closed >> at & 1 and any(way.area for way in ways)]


def _label(action: Action) -> str:
    return f"{'Move to' if action.verb == 'move' else 'Discover'} {action.words[2]}"


@step("classic.move")
class Move(PhasePart):
    rule = SPEED

    def prompt(self, state: State) -> str:
        left = state.players[self.seat].steps_left
        return "move your figures" + (
            f" ({count(left, 'step')} left for those just moved)" if left else ""
        )

    def own_actions(self, state: State) -> Sequence[Action]:
        seat, player = self.seat, state.players[self.seat]
        if state.closed and _trespassers(state, seat):
            return super().own_actions(state)
        if not (squares := lone_groups(player)):
            return ONLY_DONE
        legal: list[Action] = []
        ground, full = movement_map(state, seat), crowded(player)
        for origin, here in squares.items():
            group = here[0]
            if len(here) == 1 and group.armies + group.scouts == 1:  # as it mostly is
                way = cached_reach(ground, origin, group, full)
                if way.moves is None:
                    way.moves = _moves_by(state.map, origin, (way,))
                legal += way.moves
            else:
                ways = [reach_of(state, seat, origin, group) for group in here]
                legal += _moves_by(state.map, origin, ways)
        legal.append(DONE)
        return legal

    def surely_a_choice(self, state: State) -> bool:
        """It is enough that a figure has empty land beside it."""
        if state.closed or state.held_fast:
            return False
        player, sides = state.players[self.seat], state.map.sides
        for figure in player.figures:
            if figure.status == READY or (figure.status == MOVING and player.steps_left):
                return sides[figure.square] & empty_squares(state) & ~state.map.water != 0
        return False

    def own_offers(self, state: State, explain: bool) -> list[Offer]:
        board = state.map
        offers: list[Offer] = []
        leaving = _trespassers(state, self.seat)
        squares = join(board.names[cell] for cell in leaving)
        reason = f"{closed_by(state)} makes your figures on {squares} leave first."
        for origin, (first, *rest) in _ways_out(state, self.seat).items():
            name, exclusions = board.names[origin], first.exclusions
            for other in rest:
                exclusions = [(area & ~other.area, cited, text) for area, cited, text in exclusions]
            offers.append(OnMap(board, ("move", name), exclusions))
            unseen = _unseen(state, origin, first, *rest)
            if origin in leaving:  # or they could spend their steps, and stay
                unseen.append((EVERYWHERE, CARD_EFFECTS, reason))
            offers.append(OnMap(board, ("discover", name), unseen))
        offers += [Checked((v,), (), lambda w: self._idle(state, w)) for v in ("move", "discover")]
        return [*offers, Just(DONE.words, CARD_EFFECTS.refuse(reason)) if leaving else STOP]

    def _idle(self, state: State, words: Words) -> Refusal:
        player, cell = state.players[self.seat], state.map.index.get(words[0])
        if cell is not None and (player.armies | player.scouts) >> cell & 1:
            return GROUPS.refuse(f"Your figures on {words[0]} have finished moving.")
        return SPEED.refuse(f"You have no figure on {words[0]}. Name its square, and then another.")

    def act(self, state: State, action: Action) -> None:
        index, words = state.map.index, action.words
        origin, to = index[words[1]], index[words[2]]
        state.steps.append(self)
        found = groups(state.players[self.seat], origin)
        if len(found) == 1:
            _go(state, self.seat, origin, to, found[0])
        else:
            state.push(ChooseGroup(self.seat, origin, to))

    def label(self, state: State, action: Action) -> str:
        if action.verb in ("move", "discover"):
            return _label(action)
        return super().label(state, action)


@lru_cache(maxsize=256)
def _by_words(*found: Group) -> Mapping[Words, Group]:
    return {("onward",) if it.moving else (str(it.armies), str(it.scouts)): it for it in found}


@step("classic.choose-group")
class ChooseGroup(Decision[State]):
    """Who goes: `send 1 0` is one army and no scout, and `send onward` those already moving."""

    origin: Cell
    to: Cell
    rule = GROUPS

    def prompt(self, state: State) -> str:
        verb = "discovers" if state.map.hidden >> self.to & 1 else "goes to"
        return f"choose who {verb} {state.map.names[self.to]}"

    def groups(self, state: State) -> Mapping[Words, Group]:
        """Those that could go, by the words after `send`."""
        return _by_words(*groups(state.players[self.seat], self.origin))

    def _gets_there(self, state: State, group: Group) -> bool:
        ways = reach_of(state, self.seat, self.origin, group)
        hidden = state.map.hidden >> self.to & 1
        return bool(
            (_in_sight(state.map, self.origin, [ways]) if hidden else ways.area) >> self.to & 1
        )

    def actions(self, state: State) -> Sequence[Action]:
        found = self.groups(state).items()
        return [act("send", *words) for words, group in found if self._gets_there(state, group)]

    def _refusal(self, state: State, group: Group | None) -> Refusal | None:
        if group is None:
            return GROUPS.refuse(
                f"Only figures on {state.map.names[self.origin]} can go together. Say how many of "
                "the armies there go, and how many scouts."
            )
        if self._gets_there(state, group):
            return None
        ways = reach_of(state, self.seat, self.origin, group)
        exclusions = (
            _unseen(state, self.origin, ways)
            if state.map.hidden >> self.to & 1
            else ways.exclusions
        )
        return OnMap(state.map, (), exclusions).refuse((state.map.names[self.to],))

    def offers(self, state: State) -> Sequence[Offer]:
        found = self.groups(state)
        return [
            Checked(("send",), list(found), lambda words: self._refusal(state, found.get(words)))
        ]

    def tidy(self, state: State, words: Words) -> Words:
        short = {"all": next(iter(self.groups(state))), ARMY: ("1", "0"), SCOUT: ("0", "1")}
        return (words[0], *short[words[1]]) if len(words) == 2 and words[1] in short else words

    def apply(self, state: State, action: Action) -> None:
        _go(state, self.seat, self.origin, self.to, self.groups(state)[action.words[1:]])

    def label(self, state: State, action: Action) -> str:
        group = self.groups(state)[action.words[1:]]
        who = party(group.armies, group.scouts)
        return f"{who} already moving" if group.moving else who

    def conflict(self, state: State) -> str | None:
        if all(self._refusal(state, group) for group in self.groups(state).values()):
            return "figures are about to move"
        return None


def _go(state: State, seat: Seat, origin: Cell, to: Cell, group: Group) -> None:
    board = state.map
    discovering = bool(board.hidden >> to & 1)
    set_out(state, seat, origin, group)
    path: tuple[Cell, ...] = (to,)
    if not board.sides[origin] >> to & 1:
        ways = reach_of(state, seat, origin, group)
        if discovering:
            state.push(LookOut(seat, to), MoveOn(seat))
            to = ways.lookouts()[to]
        path = ways.path(to)
    elif discovering:
        state.push(LookOut(seat, to))
        return
    tell_march(state, seat, SPEED, "{who} moves {party} {route}.", group, (origin, *path))
    walk(state, seat, path, peaceful=discovering)


@step("classic.look-out")
class LookOut(Auto[State]):
    """The moving figures spend a step on a discovery, unless they were stopped on the way."""

    seat: Seat
    to: Cell

    def run(self, state: State) -> None:
        player, here = state.players[self.seat], marching(state)
        if (state.map.beside(here) & state.map.hidden) >> self.to & 1:
            player.steps_left -= 1
            if not player.steps_left:
                halt(state, self.seat)
            state.push(Discover(self.seat, here.bit_length() - 1, self.to))


@step("classic.move-on")
class MoveOn(Decision[State]):
    """Figures that have discovered in passing must leave their square before anything else."""

    rule = IN_PASSING

    def prompt(self, state: State) -> str:
        return f"move on from {join(state.map.named(marching(state)))}, where you cannot stay"

    def offers(self, state: State) -> Sequence[Offer]:
        board, origin = state.map, marching(state).bit_length() - 1
        if origin < 0:
            return [STOP]
        name = board.names[origin]
        group = groups(state.players[self.seat], origin)[-1]
        ways = reach_of(state, self.seat, origin, group)
        unseen = _unseen(state, origin, ways)
        if not reach_of(state, self.seat, origin, group._replace(steps=group.steps - 1)).area:
            unseen.append(
                (EVERYWHERE, IN_PASSING, "Too few steps would be left to move on after that.")
            )
        first = IN_PASSING.refuse(f"The figures on {name} must move on first.")
        offers = or_stop(
            [
                OnMap(board, ("move", name), ways.exclusions),
                OnMap(board, ("discover", name), unseen),
                *[Offer((verb,), first) for verb in ("move", "discover")],
            ]
        )
        stay = IN_PASSING.refuse(f"The figures cannot stay on {name}, so they must move on.")
        return offers if STOP in offers else [*offers, Just(DONE.words, stay)]

    def apply(self, state: State, action: Action) -> None:
        origin, to = map(state.map.index.__getitem__, action.words[1:])
        if action.verb == "discover" and state.map.beside(1 << origin) >> to & 1:
            state.push(self)
        _go(state, self.seat, origin, to, groups(state.players[self.seat], origin)[-1])

    def finish(self, state: State, forced: bool) -> None:
        halt(state, self.seat)

    def label(self, state: State, action: Action) -> str:
        return _label(action) if action.words[2:] else super().label(state, action)


@step("classic.discover")
class Discover(Chance[State]):
    origin: Cell
    to: Cell
    rule = DISCOVERY
    stream = "tile"

    def prompt(self, state: State) -> str:
        return f"turn up the tile at {state.map.names[self.to]}"

    def outcomes(self, state: State) -> Sequence[str]:
        return [tile for tile in state.box.tiles if tile not in state.tiles]

    def conflict(self, state: State) -> str | None:
        waiting = state.map.hidden >> self.to & 1 and self.outcomes(state)
        return None if waiting else "a tile is being turned up"

    def settle(self, state: State, outcome: str) -> None:
        board = state.map
        corner = next(c for c in board.face_down if board.tile(c) >> self.to & 1)
        arrows = {1: "right", -1: "left", board.stride: "down", -board.stride: "up"}
        laid = lay_tile(board, state.box.every_tile[outcome], corner, arrows[self.to - self.origin])
        state.tiles = plus(state.tiles, outcome)
        put_down(state, laid)
        says, names = "{who} discovers tile {piece} from {origin}.", board.names
        where = names[self.to], names[self.origin], board.named(board.tile(corner))
        state.tell(Discovered(self.seat, DISCOVERY, says, outcome, *where))
        hooks.happen(state, self.seat, hooks.DISCOVERED)
