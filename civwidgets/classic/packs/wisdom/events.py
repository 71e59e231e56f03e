"""The 12 culture events."""

from __future__ import annotations

from functools import partial

from civwidgets.classic.content.kinds import Ability, Aim, CultureEvent, Phrase, Targets
from civwidgets.classic.content.numbered import STEPS, Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import (
    AsEffect,
    Gains,
    carry,
    caused,
    grant_action,
    square,
    squares,
)
from civwidgets.classic.model.components import CARD_EFFECTS, PHASE_NAMES, VILLAGE
from civwidgets.classic.model.events import Built
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import READY, Play, State
from civwidgets.classic.rules.map.paths import within
from civwidgets.classic.rules.map.pieces import empty_squares, figures_on, no_stopping
from civwidgets.classic.rules.military.battle import begin_battle
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.state import Seat

from .adopting import Switches
from .words import WISDOM

TWO_EFFECTS = Rule(
    "wisdom.two-effects",
    "Events with two effects",
    "Some culture events name two phases. Such a card does only what it says for the phase in "
    "which you play it.",
)


class EitherOr(CultureEvent):
    """An event with two effects. Each says which it is."""

    def adapt(self, nth: int, ability: Ability) -> Ability:
        def effect(state: State, play: Play) -> None:
            text = f"{self.name} has its {PHASE_NAMES[play.when]} effect, and not the other."
            state.log(play.seat, text, TWO_EFFECTS)
            ability.effect(state, play)

        return ability._replace(effect=effect)


def _wilderness(state: State, play: Play) -> Targets:
    settled = state.map.block(state.cities)
    return squares(state, empty_squares(state) & ~(settled | state.map.water))


def _no_village_left(state: State, play: Play) -> str | None:
    known = area_of(known.square for known in state.known)
    spare = piles.left(state, VILLAGE) - (state.villages & ~known).bit_count()
    return None if spare > 0 else "No village marker is left."


def _encamp(state: State, play: Play) -> None:
    cell = square(state, play)
    state.villages |= 1 << cell
    says = caused("puts a village on {space}")
    state.tell(Built(play.seat, CARD_EFFECTS, says, VILLAGE, play.targets[0], cause=play.card))


@printed
class Raids(Phrase):
    """Barbarians of this rank attack a rival, within so many steps of a village."""

    rank: int = named(Number("rank", "Rank of the barbarians", 1, 4))
    steps: int = named(STEPS)

    def ability(self) -> Ability:
        def prey(state: State, play: Play) -> Targets:
            near = within(state.map, state.villages | state.village_icons, self.steps)
            players, names = state.players, state.map.names
            return {
                names[cell]: rival
                for rival in state.rivals(play.seat)
                for cell in cells(near & (players[rival].armies | players[rival].centres))
            }

        def effect(state: State, play: Play) -> None:
            begin_battle(state, play.seat, play.victims[0], square(state, play), horde=self.rank)

        return Ability(("move",), effect, (Aim("a rival's army or city near a village", prey),))


@printed
class Migrates(Phrase):
    """Take a figure to an empty square, whatever lies between."""

    steps: int = named(STEPS)

    def ability(self) -> Ability:
        def reach(state: State, seat: Seat, origin: Cell) -> Area:
            free = empty_squares(state) & ~no_stopping(state, state.players[seat])
            return within(state.map, 1 << origin, self.steps) & free

        def origins(state: State, play: Play) -> Targets:
            player = state.players[play.seat]
            held = cells((player.armies | player.scouts) & ~state.held_fast)
            return {state.map.names[cell]: None for cell in held if reach(state, play.seat, cell)}

        def kinds(state: State, play: Play) -> Targets:
            here = figures_on(state.players[play.seat], square(state, play))
            return dict.fromkeys(figure.kind for figure in here)

        def ends(state: State, play: Play) -> Targets:
            return dict.fromkeys(state.map.named(reach(state, play.seat, square(state, play))))

        def effect(state: State, play: Play) -> None:
            here = figures_on(state.players[play.seat], square(state, play))
            # One that can still move comes first, as it loses nothing.
            able = sorted(
                (f for f in here if f.kind == play.targets[1]), key=lambda f: f.status != READY
            )
            carry(state, play, able[:1], square(state, play, 2))

        aims = (
            Aim("a square with a figure of yours", origins),
            Aim("the figure that goes", kinds),
            Aim(f"an empty square within {self.steps}", ends),
        )
        return Ability(("move",), effect, aims)


def _lesser_cities(state: State, play: Play) -> Targets:
    player = state.players[play.seat]
    return squares(state, player.cities & ~player.capital)


_event = partial(CultureEvent, needs=(WISDOM,), copies=2, source="one source")


_either_or = partial(EitherOr, needs=(WISDOM,), copies=2, source="one source")


def _newcomers(name: str, era: str, policies: int, steps: int) -> CultureEvent:
    return _either_or(
        name,
        "City Management: switch up to {policies:social policy/social policies}. Or Movement: "
        "take a figure of yours to an empty square within {steps:step}, whatever lies "
        "between, where it may stay. If it had not set out, it can still move.",
        era=era,
        does=(Switches("city", policies), Migrates(steps)),
        ruling="nothing between blocks the figure, and one that had not set out can still move.",
    )


CARDS = (
    _event(
        "Barbarian Encampment",
        "Start of Turn: put an unused village marker on an empty land square outside all cities' "
        "outskirts.",
        era="ancient",
        does=(
            Ability(
                ("start",),
                _encamp,
                (Aim("an empty land square outside all outskirts", _wilderness),),
                check=_no_village_left,
            ),
        ),
        source="rulebook",
        ruling="the square must be land, and an unused village marker must be left.",
    ),
    _newcomers("Migrants", "ancient", 1, 2),
    _newcomers("Colonists", "medieval", 2, 4),
    _event(
        "Roaming Horde",
        "Movement: barbarians, which you run, attack a rival's army or city within {steps:step} "
        "of a village or a square that had one printed. They are one rank {rank} unit of each "
        "basic type, with no bonus, and they blockade nothing. Nobody gets loot, though a "
        "defender's cards that reward a battle still work. A beaten army or city is lost, but a "
        "capital stands.",
        era="medieval",
        does=(Raids(rank=2, steps=4),),
        note="What the barbarians draw and what they win are our stand-ins.",
        ruling="the barbarians blockade nothing, a capital stands, and a defender's cards that "
        "reward a battle work.",
    ),
    _newcomers("Immigrants", "modern", 3, 6),
    _either_or(
        "Supply Drop",
        "Start of Turn: gain {gain_trade} trade. Or City Management: a city of yours other than "
        "the capital gets another action.",
        era="modern",
        does=(
            Ability(("start",), AsEffect(Gains("supply-drop", trade=7))),
            Ability(
                ("city",), grant_action, (Aim("a city other than your capital", _lesser_cities),)
            ),
        ),
    ),
)
