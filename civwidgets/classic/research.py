"""The tech pyramid, and the Research phase."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from ..core.actions import DONE, PASS, Action, Words
from ..core.offers import Checked, Choice, Offer, or_stop
from ..core.rules import Refusal
from ..core.state import Seat
from ..core.steps import Auto, Decision, step
from . import hooks
from .abilities import report
from .book import rule
from .catalog import BUILDINGS, CIVILIZATIONS, TECHS, title
from .components import BASIC_UNITS, CARD_EFFECTS, NUMERALS, UNIT_TYPES
from .government import Adopt
from .pieces import refresh
from .state import Player, State, plus
from .yields import coins

NOTHING = "nothing"
LEVELS = range(1, 6)

RESEARCH = rule(
    "research.choose",
    "Research",
    "Each player may choose one tech in secret, and all are revealed together. A tech helps only "
    "the player who learns it.",
)
COST = rule(
    "research.cost",
    "The trade for a tech",
    "You need 6, 11, 16, 21 or 26 trade for a tech of level I to V. Research spends all your "
    "trade, except 1 for each coin that you have, counting a coin on the new tech.",
)
PYRAMID = rule(
    "research.pyramid",
    "The tech pyramid",
    "A tech above level I must rest on two of the level below, so each row is shorter than the one "
    "under it. Your starting tech counts as level I. A free tech needs its place too.",
)
UPGRADES = rule(
    "research.upgrades",
    "Upgrades",
    "A tech that upgrades a type of unit or a building upgrades all that you own at once. From "
    "then on you can produce only the better, dearer kind. You need not know the basic building.",
)


@lru_cache(maxsize=4096)
def _pyramid(civilization: str | None, techs: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    start = CIVILIZATIONS[civilization].tech if civilization else None
    levels = {tech: 1 if tech == start else TECHS[tech].level for tech in techs}
    return tuple(tuple(tech for tech in techs if levels[tech] == level) for level in LEVELS)


def pyramid(player: Player) -> tuple[tuple[str, ...], ...]:
    """The rows, from the bottom up."""
    return _pyramid(player.civilization, player.techs)


def has_place(player: Player, level: int) -> bool:
    rows = pyramid(player)
    return level == 1 or len(rows[level - 1]) + 1 < len(rows[level - 2])


def unlearnable(player: Player, tech: str) -> Refusal | None:
    card = TECHS[tech]
    if tech in player.techs:
        return RESEARCH.refuse(f"You already know {card.name}.")
    if not has_place(player, card.level):
        level, below = NUMERALS[card.level], NUMERALS[card.level - 1]
        return PYRAMID.refuse(
            f"Another level {level} tech needs more level {below} techs under it."
        )
    return None


def teachable(state: State, teacher: Seat, pupil: Seat, top: int = 5) -> list[str]:
    """The teacher's techs, up to level `top`, that the pupil could learn."""
    learner, lessons = state.players[pupil], state.players[teacher].techs
    return [*_teachable(lessons, top, learner.civilization, learner.techs)]


@lru_cache(maxsize=256)
def _teachable(
    lessons: tuple[str, ...], top: int, civilization: str | None, techs: tuple[str, ...]
) -> tuple[str, ...]:
    pupil = Player(civilization, techs=techs)
    return tuple([t for t in lessons if TECHS[t].level <= top and not unlearnable(pupil, t)])


def trade_needed(state: State, seat: Seat, level: int) -> int:
    return 1 + 5 * level - hooks.total(state, seat, hooks.RESEARCH_DISCOUNT)


@lru_cache(maxsize=4096)
def ranks(techs: tuple[str, ...]) -> Mapping[str, int]:
    """The rank of each type of unit; 0 for one that is locked."""
    return {
        type: max([int(type in BASIC_UNITS), *(TECHS[tech].ranks.get(type, 0) for tech in techs)])
        for type in UNIT_TYPES
    }


@lru_cache(maxsize=4096)
def unlocked(techs: tuple[str, ...]) -> tuple[str, ...]:
    """The buildings that can be produced."""
    known = {TECHS[tech].building for tech in techs}
    outdated = {BUILDINGS[building].upgrades for building in known if building}
    return tuple(building for building in BUILDINGS if building in known - outdated)


def upgrade_buildings(state: State, seat: Seat) -> None:
    player = state.players[seat]
    better = {BUILDINGS[building].upgrades: building for building in unlocked(player.techs)}
    state.sites = {
        cell: better.get(site, site) if player.outskirts >> cell & 1 else site
        for cell, site in state.sites.items()
    }


def learn(state: State, seat: Seat, tech: str, how: str) -> None:
    player, card = state.players[seat], TECHS[tech]
    player.techs = plus(player.techs, tech)
    report(state, seat, f"learns {card.name} {how}", RESEARCH)
    before = state.sites
    upgrade_buildings(state, seat)
    for cell, site in sorted(state.sites.items() - before.items()):
        name = state.map.names[cell]
        report(
            state, seat, f"upgrades the {title(before[cell])} on {name} to {title(site)}", UPGRADES
        )
    refresh(state)
    if card.government:
        player.new_governments = plus(player.new_governments, card.government)
        order = state.clockwise(state.first)
        if state.phase == "start" and order.index(seat) < order.index(state.turn):
            state.push(Adopt(seat, card.government))
    for _, react in player.powers[hooks.LEARNED]:
        react(state, seat, card)


@step("classic.research")
class Research(Decision[State]):
    """Declining is `research nothing`, so that it looks like any other sealed choice."""

    rule = RESEARCH
    sealed = True

    def prompt(self, state: State) -> str:
        return f"choose a tech to research with {state.players[self.seat].trade} trade"

    def offers(self, state: State) -> Sequence[Offer]:
        player = state.players[self.seat]
        needed = {level: trade_needed(state, self.seat, level) for level in LEVELS}

        def check(words: Words) -> Refusal | None:
            if words == (NOTHING,):
                return None
            card = TECHS.get(words[0])
            if card is None or words[1:]:
                return RESEARCH.refuse("Name one tech, or `nothing`.")
            if (refusal := unlearnable(player, card.id)) or player.trade >= needed[card.level]:
                return refusal
            return COST.refuse(
                f"{card.name} needs {needed[card.level]} trade, and you have {player.trade}."
            )

        open = [n for n in LEVELS if needed[n] <= player.trade and has_place(player, n)]
        near = [(tech,) for tech, card in TECHS.items() if card.level in open] if open else []
        return [Checked(("research",), [*near, (NOTHING,)], check)]

    def tidy(self, state: State, words: Words) -> Words:
        return ("research", NOTHING) if words in (DONE.words, PASS.words) else words

    def apply(self, state: State, action: Action) -> None:
        word, name = action.words[1], state.name(self.seat)
        state.players[self.seat].research = word
        if state.players[self.seat].trade >= trade_needed(state, self.seat, 1):
            text, cover = f"{name} will research {title(word)}.", f"{name} chooses in secret."
            state.log(self.seat, text, RESEARCH, cover=cover)

    def label(self, state: State, action: Action) -> str:
        return f"Research {title(action.words[1])}"


@step("classic.reveal-research")
class RevealResearch(Auto[State]):
    seat: Seat

    def run(self, state: State) -> None:
        player = state.players[self.seat]
        tech, player.research = player.research, None
        if tech in TECHS and not unlearnable(player, tech):
            learn(state, self.seat, tech, "by research")
            had, player.trade = player.trade, min(player.trade, int(coins(state, self.seat)))
            report(state, self.seat, f"keeps {player.trade} of {had} trade", COST)


@step("classic.free-tech")
class FreeTech(Decision[State]):
    """One of the `teachers`' techs, up to level `top`."""

    teachers: tuple[Seat, ...]
    cause: str
    top: int = 5
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        return f"learn a tech free ({title(self.cause)})"

    def offers(self, state: State) -> Sequence[Offer]:
        player = state.players[self.seat]
        known = sorted({tech for seat in self.teachers for tech in state.players[seat].techs})
        options = {t: unlearnable(player, t) for t in known if TECHS[t].level <= self.top}
        wrong = CARD_EFFECTS.refuse(f"{title(self.cause)} cannot teach you that.")
        return or_stop([Choice(("learn",), options), Offer(("learn",), wrong)])

    def apply(self, state: State, action: Action) -> None:
        learn(state, self.seat, action.words[1], f"free ({title(self.cause)})")

    def label(self, state: State, action: Action) -> str:
        return f"Learn {title(action.words[-1])}"
