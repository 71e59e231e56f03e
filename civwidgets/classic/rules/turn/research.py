"""The tech pyramid, and the Research phase."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Tech
from civwidgets.classic.model.changes import change, change_table
from civwidgets.classic.model.components import (
    CARD_EFFECTS,
    NUMERALS,
    UNSEEN,
)
from civwidgets.classic.model.events import Chose, FellShort, Learned, Spent, Upgraded
from civwidgets.classic.model.state import Player, State, plus
from civwidgets.classic.model.units import ranks_with
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.using import Acting
from civwidgets.classic.rules.city.yields import coins
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, PASS, Action, Words, act
from civwidgets.core.engine.grid import cells
from civwidgets.core.engine.offers import Checked, Choice, Offer, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Decision, Step, step

from .government import Adopt

NOTHING = "nothing"

RESEARCH = Rule(
    "research.choose",
    "Research",
    "Each player may choose one tech in secret, and all are revealed together. Any choice that "
    "one of them brings is made after that, in turn order. A tech helps only the player who "
    "learns it.",
)
COST = Rule(
    "research.cost",
    "The trade for a tech",
    "You need 6, 11, 16, 21 or 26 trade for a tech of level I to V. Research spends all your "
    "trade, except 1 for each coin that you have, counting a coin on the new tech.",
)
PYRAMID = Rule(
    "research.pyramid",
    "The tech pyramid",
    "A tech above level I must rest on two of the level below, so each row is shorter than the one "
    "under it. Your starting tech counts as level I. A free tech needs its place too.",
)
UPGRADES = Rule(
    "research.upgrades",
    "Upgrades",
    "A tech that upgrades a type of unit or a building upgrades all that you own at once. From "
    "then on you can produce only the better, dearer kind. You need not know the basic building.",
)


Pyramid = tuple[tuple[str, ...], ...]


@lru_cache(maxsize=512)
def _pyramid(
    box: Box, civilization: str | None, techs: tuple[str, ...], rows: tuple[tuple[str, int], ...]
) -> Pyramid:
    start = box.civilizations[civilization].tech if civilization else None
    levels = {tech: 1 if tech == start else box.techs[tech].level for tech in techs} | dict(rows)
    found: dict[int, tuple[str, ...]] = dict.fromkeys(box.levels, ())
    for card, level in levels.items():
        if level in found:
            found[level] += (card,)
    return tuple(found.values())


def pyramid(player: Player) -> Pyramid:
    """The rows, from the bottom up."""
    return _pyramid(player.box, player.civilization, player.techs, player.rows)


def _fits(rows: Pyramid, row: int) -> bool:
    return row == 1 or len(rows[row - 1]) + 1 < len(rows[row - 2])


def has_place(player: Player, level: int) -> bool:
    """Whether the pyramid has room for another tech in this row."""
    return _fits(pyramid(player), level)


def _row(player: Player, level: int) -> int:
    """Where the player's next tech of this level would go."""
    top = player.box.levels[-1]
    lower = player.lasting and 1 < level < top and hooks.unused(player, hooks.LOWER_ROW)
    return level - 1 if lower else level


def unlearnable(player: Player, tech: str) -> Refusal | None:
    """Why the player could not learn it even free."""
    card = player.box.techs[tech]
    if tech in player.techs:
        return RESEARCH.refuse(f"You already know {card.name}.")
    if not has_place(player, row := _row(player, card.level)):
        level, below = NUMERALS[row], NUMERALS[row - 1]
        return PYRAMID.refuse(
            f"A new level {level} tech needs more level {below} techs under it in your pyramid."
        )
    return None


def teachable(state: State, teacher: Seat, pupil: Seat, top: int | None = None) -> list[str]:
    """The teacher's techs, up to level `top`, that the pupil could learn."""
    learner, lessons = state.players[pupil], state.players[teacher].techs
    return [*_teachable(state.box, lessons, top or state.box.levels[-1], pyramid(learner))]


@lru_cache(maxsize=256)
def _teachable(box: Box, lessons: tuple[str, ...], top: int, rows: Pyramid) -> tuple[str, ...]:
    new = [box.techs[tech] for tech in lessons if not any(tech in row for row in rows)]
    return tuple([card.id for card in new if card.level <= top and _fits(rows, card.level)])


def trade_needed(state: State, seat: Seat, level: int) -> int:
    """What the dial must show for a tech of this level."""
    printed = state.box.numbers.research_costs[level - 1]
    return max(0, printed - hooks.total(state, seat, hooks.RESEARCH_DISCOUNT))


def ranks(player: Player) -> Mapping[str, int]:
    """The rank of each type of unit; 0 for one that is locked."""
    return ranks_with(player.box, player.techs)


def unlocked(player: Player) -> tuple[str, ...]:
    """The buildings that can be produced."""
    return unlocked_by(player.box, player.techs)


@lru_cache(maxsize=512)
def unlocked_by(box: Box, techs: tuple[str, ...]) -> tuple[str, ...]:
    """The buildings that a player with these techs can produce."""
    known = {box.techs[tech].building for tech in techs}
    known -= {box.buildings[building].upgrades for building in known if building}
    known |= {word for word, tech in box.unlocks.items() if tech is None or tech in techs}
    return tuple(filter(known.__contains__, box.buildings))


def upgrade_buildings(state: State, seat: Seat) -> None:
    """Turn over each of the seat's buildings whose upgrade it knows."""
    player = state.players[seat]
    better = {state.box.buildings[building].upgrades: building for building in unlocked(player)}
    own = cells(player.outskirts & state.built)
    if turned := {cell: better[state.sites[cell]] for cell in own if state.sites[cell] in better}:
        change_table(state, sites=state.sites | turned)


def learn(
    state: State,
    seat: Seat,
    tech: str,
    how: str,
    cause: str = "",
    price: int = 0,
    victim: Seat | None = None,
    teachers: tuple[Seat, ...] = (),
) -> None:
    """Give the seat a tech that has been paid for. `how` ends the sentence of its `Learned`."""
    player, card = state.players[seat], state.box.techs[tech]
    if (row := _row(player, card.level)) != card.level:
        player.use_up(hooks.unused(player, hooks.LOWER_ROW) or "")
        player.rows = plus(player.rows, (tech, row))
    change(state, seat, techs=plus(player.techs, tech))
    says = "{who} learns {what:title} " + how + "."
    state.tell(Learned(seat, RESEARCH, says, tech, 1, victim, cause, price, teachers))
    before = state.sites
    upgrade_buildings(state, seat)
    for cell, site in sorted(state.sites.items() - before.items()) if state.sites != before else ():
        says = "{who} upgrades the {old:title} on {space} to {new:title}."
        state.tell(Upgraded(seat, UPGRADES, says, before[cell], site, state.map.names[cell]))

    if card.government:
        player.new_governments = plus(player.new_governments, card.government)
        order = state.clockwise(state.first)
        if state.phase == "start" and order.index(seat) < order.index(state.turn):
            state.push(Adopt(seat, card.government))
    for _, react in player.powers[hooks.LEARNED]:
        react(state, seat, card)


@lru_cache(maxsize=128)
def _choices(box: Box, *levels: int) -> Mapping[str, Action]:
    techs = [tech for tech, card in box.techs.items() if card.level in levels]
    return {word: act("research", word) for word in (*techs, NOTHING)}


@step("classic.research")
class Research(Acting):
    """Declining is `research nothing`, so that it looks like any other sealed choice."""

    rule = RESEARCH
    sealed = True

    def prompt(self, state: State) -> str:
        return f"choose a tech to research with {state.players[self.seat].trade} trade"

    def timing(self, state: State) -> str | None:
        return "research" if "research" in state.box.timings else None

    def seals(self, action: Action) -> bool:
        return self.sealed and action.verb == "research"  # a card is played face up

    def own_offers(self, state: State, explain: bool) -> list[Offer]:
        player, techs = state.players[self.seat], state.box.techs
        needed = {level: trade_needed(state, self.seat, level) for level in state.box.levels}

        def check(words: Words) -> Refusal | None:
            if words == (NOTHING,):
                return None
            card = techs.get(words[0])
            if card is None or words[1:]:
                missing = state.box.missing(words[0])
                return RESEARCH.refuse(missing or "Name one tech, or `nothing`.")
            if (refusal := unlearnable(player, card.id)) or player.trade >= needed[card.level]:
                return refusal
            return COST.refuse(
                f"{card.name} needs {needed[card.level]} trade, and you have {player.trade}."
            )

        rows = pyramid(player)
        open = [n for n in needed if needed[n] <= player.trade and _fits(rows, _row(player, n))]
        near = [(tech,) for tech, card in techs.items() if card.level in open] if open else []
        return [Checked(("research",), [*near, (NOTHING,)], check)]

    def own_actions(self, state: State) -> Sequence[Action]:
        player, costs, levels = state.players[self.seat], state.box.numbers.research_costs, []
        discount = hooks.total(state, self.seat, hooks.RESEARCH_DISCOUNT)
        for level in state.box.levels:
            affordable = costs[level - 1] - discount <= player.trade
            if affordable and has_place(player, _row(player, level)):
                levels.append(level)
        choices = _choices(state.box, *levels).items()
        return [move for tech, move in choices if tech not in player.techs]

    def tidy(self, state: State, words: Words) -> Words:
        declined = words in (DONE.words, PASS.words)
        return ("research", NOTHING) if declined else super().tidy(state, words)

    def act(self, state: State, action: Action) -> None:
        word = action.words[1]
        state.players[self.seat].research = word
        trade, needed = state.players[self.seat].trade, trade_needed(state, self.seat, 1)
        if trade >= needed:
            cover = Chose(self.seat, RESEARCH, "{who} chooses in secret.", UNSEEN)
            says = "{who} will research {tech:title}."
            state.tell(Chose(self.seat, RESEARCH, says, word, cover=cover))
        else:
            says = "{who} has {trade} trade, and research needs {needed}."
            state.tell(FellShort(self.seat, COST, says, trade, needed))

    def label(self, state: State, action: Action) -> str:
        if action.verb != "research":
            return super().label(state, action)
        return f"Research {state.title(action.words[1])}"


@step("classic.reveal-research")
class RevealResearch(Auto[State]):
    """The seats' choices are shown together, before anything that one of them leads to."""

    seat: Seat

    def run(self, state: State) -> None:
        steps, seats = state.steps, [self.seat]
        while type(steps[-1]) is RevealResearch:
            seats.append(steps.pop().seat)
        waiting = len(steps)
        sequels: list[Step[State]] = []
        for seat in seats:
            _reveal(state, seat)
            sequels += reversed(steps[waiting:])
            del steps[waiting:]
        state.push(*sequels)


def _reveal(state: State, seat: Seat) -> None:
    player = state.players[seat]
    tech, player.research, had = player.research, None, player.trade
    if tech is None or tech == NOTHING or unlearnable(player, tech):
        return
    learn(state, seat, tech, "by research")
    if not any(
        keeps(state, seat, state.box.techs[tech]) for _, keeps in player.powers[hooks.KEEPS_TRADE]
    ):
        player.trade = min(had, int(coins(state, seat)))
    says = "{who} keeps {left} of {before} trade."
    state.tell(Spent(seat, COST, says, "trade", had - player.trade, player.trade))
    for _, react in player.powers[hooks.RESEARCHED]:
        react(state, seat, state.box.techs[tech], had)


def is_first(state: State, seat: Seat, tech: Tech) -> bool:
    """Whether no rival knows the tech, or has chosen it this turn."""
    rivals = [state.players[rival] for rival in state.rivals(seat)]
    return not any(tech.id in (*rival.techs, rival.research) for rival in rivals)


def teach(state: State, seat: Seat, teachers: tuple[Seat, ...], cause: str) -> None:
    """Queue a `FreeTech` of any level."""
    state.push(FreeTech(seat, teachers, cause, state.box.levels[-1]))


@step("classic.free-tech")
class FreeTech(Decision[State]):
    """One of the `teachers`' techs, or with no teachers any, up to level `top`."""

    teachers: tuple[Seat, ...]
    cause: str
    top: int
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        return f"learn a tech free ({state.title(self.cause)})"

    def offers(self, state: State) -> Sequence[Offer]:
        player = state.players[self.seat]
        known = sorted({tech for seat in self.teachers for tech in state.players[seat].techs})
        techs = known if self.teachers else state.box.techs
        options = {t: unlearnable(player, t) for t in techs if state.box.techs[t].level <= self.top}
        wrong = CARD_EFFECTS.refuse(f"{state.title(self.cause)} cannot teach you that.")
        return or_stop([Choice(("learn",), options), Offer(("learn",), wrong)])

    def apply(self, state: State, action: Action) -> None:
        tech = action.words[1]
        teachers = tuple([seat for seat in self.teachers if tech in state.players[seat].techs])
        learn(state, self.seat, tech, "free ({cause:title})", self.cause, teachers=teachers)

    def label(self, state: State, action: Action) -> str:
        return f"Learn {state.title(action.words[-1])}"
