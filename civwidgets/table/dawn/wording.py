"""The bar's words: the clock, a sentence for each decision, and the labels of its buttons."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.text.names import count, join
from civwidgets.dawn.model.components import MOVE, NOTHING, SPAWN, TRADE
from civwidgets.dawn.model.kinds import NUMERALS
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules import hooks, rounds
from civwidgets.dawn.rules.conflict.barbarians import Raid
from civwidgets.dawn.rules.conflict.combat import Boost
from civwidgets.dawn.rules.conflict.conquest import CarryOffWonder, ConquerOrLiberate, Plunder
from civwidgets.dawn.rules.diplomacy import ReturnDiplomacy, TakeDiplomacy, held_from, limit
from civwidgets.dawn.rules.focus.culture import PlaceTokens
from civwidgets.dawn.rules.focus.economy import CARAVANS, MoveCaravans, RecallCaravan
from civwidgets.dawn.rules.focus.industry import Build
from civwidgets.dawn.rules.focus.military import CHOICE, Military
from civwidgets.dawn.rules.focus.science import AdvanceDial, Replace, Upgrade
from civwidgets.dawn.rules.focus.wonders import Pay, base_production, cost
from civwidgets.dawn.rules.map.control import FreeUpToken
from civwidgets.dawn.rules.map.map_building import ChooseTile, LayTile
from civwidgets.dawn.rules.map.spaces import wonder_at
from civwidgets.dawn.rules.measures import as_a_goal
from civwidgets.dawn.rules.optional import Skippable
from civwidgets.dawn.rules.trade import GainResource, GainTrade, Spending
from civwidgets.dawn.rules.turn import ChooseFocus
from civwidgets.dawn.rules.victory import MarkAgenda
from civwidgets.table.markup import html, tip

from .lookahead import look_ahead, turn_of_dial
from .paying import button_label
from .spending import advice

Wording = tuple[str, str]  # a sentence, and its aside

_EVENTS = {  # what the clock says, and its tooltip
    NOTHING: ("no event", "Nothing happens between this round and the next."),
    MOVE: (
        "barbarians move",
        "After this round, one die moves every barbarian a step. They cross water to the next "
        "land, and turn round at the edge of the map.",
    ),
    SPAWN: ("barbarians return", "After this round, beaten barbarians return to camp."),
    TRADE: ("trade", "After this round, each mature city earns a trade token."),
}


def clock(state: State) -> Markup:
    """The round, and what the event dial brings after it."""
    if not state.round:
        return Markup("<b>Setting up</b>")
    if state.result:
        return html("<b>After {}</b>", count(state.round - 1, "round"))
    event, explained = _EVENTS[rounds.event_before(state, state.round + 1)]
    coming, style = f"next: {event}", "cw-muted"
    through = [s for s in state.seats if state.has_finished(state.players[s])]
    if through:
        coming, style = "the last round", "cw-bad"
        enough = "Enough goals are" if state.box.components.spare_victory_cards else "Every goal is"
        explained = f"{enough} met by {join(map(state.name, through))}."
    template = '<b>Round {}</b> <span class="cw-coming {}"{}>{}</span>'
    return html(template, state.round, style, tip(explained), coming)


def wording(state: State, step: Any, picked: Words) -> Wording | None:
    """For the decision in hand, after the clicks `picked`. A pack's decision may have none."""
    for words in (_resolving, _after_a_fight, _holdings, _building_the_map):
        if found := words(state, step, picked):
            return found
    return None


def _resolving(state: State, step: Any, picked: Words) -> Wording | None:
    match step:
        case ChooseFocus(led_with=None):
            usable = [state.title(it.words[1]) for it in step.actions(state) if it.verb == "use"]
            if usable:
                return "Choose a focus card", f"Or first use {join(usable, 'or')}"
            return "Choose a focus card", "The further right, the stronger"
        case ChooseFocus():
            return "Choose a second focus card", f"Any but {step.led_with}"
        case PlaceTokens(left=0):
            return "Spend trade for one more token?", ""
        case PlaceTokens():
            return "Place a token next to a city of yours", f"{step.left} left"
        case AdvanceDial():
            return "Turn the tech dial", _dial(state, step)
        case Upgrade():
            return f"Take a level {NUMERALS[step.level]} card", "It keeps the old one's slot"
        case Replace():
            return f"Choose the card that {state.title(step.card)} replaces", ""
        case MoveCaravans():
            return _caravans(state, step, picked)
        case Build():
            return _building(state, step, picked)
        case Pay():
            price = cost(state, step.seat, state.box.wonders[step.wonder])
            aside = f"It costs {price}, and your card gives {base_production(state, step.use)}"
            return f"Pay for {state.title(step.wonder)}", aside
        case Military():
            return _military(state, step)
        case Skippable() if not picked:
            return step.instruction(state)
        case Skippable() if picked[0] in state.map.index:
            return f"Choose where it goes from {picked[0]}", step.instruction(state)[1]
    return None


def _dial(state: State, step: AdvanceDial) -> str:
    end, gives = turn_of_dial(state, step)
    ahead = [at for at in state.box.components.tech_dial.levels if at > end]
    turn = f"From {state.players[step.seat].tech} to {end}"
    if gives:
        return f"{turn}, for a level {join(NUMERALS[level] for level in gives)} card"
    return f"{turn}; a new card is at {min(ahead)}" if ahead else turn


def _caravans(state: State, step: MoveCaravans, picked: Words) -> Wording:
    steps = state.box.focus[step.use.card].distance + step.extra
    if picked:
        cell = state.map.index[picked[0]]
        taken = min((it.steps for it in step.waiting if it.cell == cell), default=0)
        left = max(steps - taken, 0) + step.shared
        return f"Choose where the caravan on {picked[0]} goes", f"Up to {count(left, 'step')}"
    caravans, aside = step.home + len(step.waiting), f"Up to {count(steps, 'step')}"
    if step.shared:
        powers = state.effects(state.players[step.seat])[hooks.SHARED_STEPS]
        aside = f"Up to {steps + step.shared} steps, {step.shared} of them from "
        aside += join(power.name for power, _ in powers)
    if caravans > 1:
        aside += f"; {caravans} caravans left"
    if not step.waiting:
        return "Choose where a caravan goes", aside
    return "Send a new caravan, or pick one up" if step.home else "Pick up a caravan", aside


def _building(state: State, step: Build, picked: Words) -> Wording:
    if picked:
        return f"Choose a city for {state.title(picked[0])}", ""
    things = {move.words[1] in state.box.wonders for move in step.actions(state) if move != DONE}
    if things == {False}:
        return "Choose a space for a new city", ""
    if things == {True}:
        return "Choose a wonder to build", "No space is open for a city"
    return "Choose a space for a city, or a wonder", ""


def _military(state: State, step: Military) -> Wording:
    verbs = {move.verb for move in step.actions(state)}
    attacks, tokens = step.left(state)
    if "reinforce" not in verbs:
        return "Choose a space to attack", f"{count(attacks, 'attack')} left"
    if "attack" not in verbs:
        return "Choose a token to reinforce", f"{tokens} left"
    aside = f"{count(attacks, 'attack')} or {count(tokens, 'token')}"
    if state.box.focus[step.use.card].reinforces_too:
        aside = f"{count(attacks, 'attack')} first; {tokens} in all"
    return "Attack a space, or reinforce a token", aside


def _after_a_fight(state: State, step: Any, picked: Words) -> Wording | None:
    match step:
        case Boost():
            told = advice(state, step)
            return told.sentence, told.aside
        case ConquerOrLiberate():
            name = state.title(state.map.city_states[step.cell])
            return f"Conquer {name}, or liberate it?", "Liberating gives its diplomacy card"
        case Plunder():
            return f"Take a trade token from {state.name(step.victim)}", f"Up to {step.left}"
        case CarryOffWonder():
            wonder = state.title(wonder_at(state, step.capital) or "")
            return f"Choose a city of yours for {wonder}", "You carry it off"
        case Raid():
            aside = f"Barbarians raid your capital; {step.left} left"
            return "Choose a card to lose a trade token", aside
    return None


def _holdings(state: State, step: Any, picked: Words) -> Wording | None:
    match step:
        case GainTrade():
            whose = "a card" if step.owner == step.seat else f"a card of {state.name(step.owner)}'s"
            return f"Put a trade token on {whose}", f"{step.left} left"
        case GainResource():
            return "Take a resource", f"Thanks to {state.title(step.cause)}"
        case TakeDiplomacy() if picked:
            return f"Choose whose {state.title(picked[0])} to take", ""
        case TakeDiplomacy(giver=None):
            return "Take a diplomacy card from any rival", f"{step.left} left"
        case TakeDiplomacy(giver=int(giver)):
            player = state.players[step.seat]
            held = held_from(player, giver)
            full = len(held) >= limit(state, player)
            aside = f"You give back {state.title(held[0].card)}" if full else ""
            return f"Take a diplomacy card from {state.name(giver)}", aside
        case ReturnDiplomacy() if not picked:
            return "Give back a diplomacy card", "You may keep one from each rival"
        case RecallCaravan():
            return "Choose a caravan to recall", "Your economy card allows fewer now"
        case FreeUpToken():
            return f"Choose a token to move to {state.map.names[step.cell]}", "You have none left"
        case MarkAgenda():
            goal = as_a_goal(state, step.agenda)
            return f"Choose a token to mark the {goal} with", "You have none left"
    return None


def _building_the_map(state: State, step: Any, picked: Words) -> Wording | None:
    match step:
        case ChooseTile():
            return "Choose a tile to lay", "Each has two sides"
        case LayTile() if picked:
            return "Choose where its centre goes", "Or turn it with another card"
        case LayTile():
            return f"Choose which way tile {step.side.upper()} lies", ""
    return None


def refusal_title(step: Any, refusal: Refusal) -> str | None:
    """For a move that would be refused on every space, as the card has none of its kind left."""
    if isinstance(step, PlaceTokens) and not step.left and refusal.rule == step.rule.id:
        return "Not yet."
    return "Not now." if refusal.rule in (CHOICE.id, CARAVANS.id) else None


def label(state: State, step: Any, move: Action) -> str | None:
    """The words on a move's button, where the decision's own are too long or say too little."""
    if move == DONE:
        return _stop_label(state, step)
    if move.verb == "spend" and isinstance(step, Spending):
        return f"Spend {state.title(move.words[1])}: {step.gain.removesuffix(' each')}"
    if isinstance(step, Pay) and move.words[1:] != ("nothing",):
        return button_label(state, move.words[1:])
    if move.verb == "gain":
        return f"Take {move.words[1]}"
    return None


def usual(state: State, step: Any, buttons: Sequence[Action]) -> Action | None:
    """The button to stand out. It is `done` only where that wastes nothing."""
    if isinstance(step, Boost):
        verb = advice(state, step).verb
        wanted = [move for move in buttons if move.verb == verb]
        return wanted[-1] if wanted else None  # what is not used up comes after trade
    used_up = all(move == DONE or move.verb == "spend" for move in step.actions(state))
    return DONE if used_up and DONE in buttons else None


def _stop_label(state: State, step: Any) -> str | None:
    if isinstance(step, Boost):
        return advice(state, step).stop
    if isinstance(step, AdvanceDial | Upgrade | FreeUpToken):
        return None  # here `done` does something, which its own label tells
    return "End turn" if look_ahead(state, DONE).ends_turn else None
