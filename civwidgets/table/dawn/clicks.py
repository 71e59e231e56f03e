"""What a click meant, what it would cost the viewer, and what stays in hand after it."""

from __future__ import annotations

from typing import Any

from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.events import Lost, Removed
from civwidgets.core.engine.offers import OnMap
from civwidgets.core.engine.steps import Decision
from civwidgets.core.history.seen import Past
from civwidgets.core.text.names import capitalized, join
from civwidgets.dawn.events.contest import Attacked
from civwidgets.dawn.events.holdings import DiplomacyReturned, NaturalWonderReturned, TradeLost
from civwidgets.dawn.events.pieces import Freed, Weakened
from civwidgets.dawn.model.state import Diplomacy, State
from civwidgets.dawn.rules.conflict.combat import Boost
from civwidgets.dawn.rules.diplomacy import describe
from civwidgets.dawn.rules.focus.culture import PlaceTokens
from civwidgets.dawn.rules.focus.economy import MoveCaravans, starts
from civwidgets.dawn.rules.focus.industry import Build
from civwidgets.dawn.rules.focus.military import Military
from civwidgets.dawn.rules.focus.row import RowDecision, row_words
from civwidgets.dawn.rules.focus.science import Upgrade
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.map_building import NEAR_CORE, LayTile
from civwidgets.dawn.rules.optional import Skippable
from civwidgets.dawn.rules.trade import Resolving
from civwidgets.dawn.rules.turn import TURN
from civwidgets.table.controls import Meant, NotYet

from .lookahead import Outlook, look_ahead
from .voice import Voice
from .wording import wording


def guess(state: State, step: Decision[State], word: str, picked: Words) -> Meant | None:
    """The move that a stray click was meant to make, or else why it makes none."""
    if word not in state.map.index:
        return _idle_card(state, step, word)
    if picked:
        return None
    moves, space = step.actions(state), 1 << state.map.index[word]
    if isinstance(step, MoveCaravans) and step.home and space & starts(state, step.seat):
        return f"send {word}"
    if movers := [it.words[1] for it in moves if it.verb == "move" and it.words[2:] == (word,)]:
        piece = "caravan" if isinstance(step, MoveCaravans) else "piece"
        return NotYet(f"First click the {piece} on {join(movers, 'or')}, then {word}.")
    match step:
        case PlaceTokens():
            return f"place {word}"
        case Military():
            return f"{_military_verb(state, step, space)} {word}"
        case Build():
            has_room = space & spaces.cities_without_wonder(state, step.seat)
            if has_room and any(move.words[2:] == (word,) for move in moves):
                return NotYet(f"To build a wonder in {word}, first click the wonder's card.")
            return f"build {word}"
        case MoveCaravans() if not step.home:
            nearest = _nearest_caravan(state, step, space)
            return f"move {state.map.names[nearest]} {word}"
        case Skippable():
            return _closest_step(state, step, word)
    return None


def _closest_step(state: State, step: Skippable, word: str) -> str | Refusal | None:
    """Where a card moves a piece one step: the move to this space that comes closest to legal."""
    trips = [it for it in step.offers(state) if isinstance(it, OnMap) and it.prefix[0] == "move"]
    if not trips:
        return None
    if any(it.prefix[1:] == (word,) for it in trips):
        return step.rule.refuse(f"The piece on {word} has no empty land next to it.")
    return " ".join((*max(trips, key=lambda it: it.exclusions_passed(word)).prefix, word))


def _military_verb(state: State, step: Military, space: int) -> str:
    player, verbs = state.players[step.seat], {move.verb for move in step.actions(state)}
    held = spaces.controlled(state) | state.map.city_state_area | spaces.caravans(state)
    if space & (spaces.barbarians(state) | held & ~player.spaces):
        return "attack"
    if space & player.tokens or "attack" not in verbs:
        return "reinforce"
    return "reinforce" if space & player.cities and "reinforce" in verbs else "attack"


def _idle_card(state: State, step: Decision[State], word: str) -> Refusal | None:
    """The answer to a click on a card that the decision in hand has no use for."""
    if isinstance(step, LayTile):
        return NEAR_CORE.refuse("Turned that way, it fits no place that is near enough the core.")
    player = state.players[step.seat]
    cards = dict(zip(row_words(state, player), player.row, strict=True))
    if word not in cards or isinstance(step, RowDecision):
        return None
    name = state.title(cards[word].card)
    if isinstance(step, Boost):
        return step.rule.refuse(
            "No card is played in a fight. Spend trade, or stop, with a button."
        )
    if isinstance(step, Upgrade):
        return step.rule.refuse(f"{name} is in your row already. Choose one of the new cards.")
    sentence, _ = wording(state, step, ()) or (step.prompt(state), "")
    task = capitalized(sentence if sentence.endswith("?") else f"{sentence} first.")
    return step.rule.refuse(f"{name} cannot be played now. {task}")


def _nearest_caravan(state: State, step: MoveCaravans, space: int) -> int:
    board = state.map
    for ring in board.rings(space, board.spaces, len(board.names)):
        for caravan in step.waiting:
            if ring >> caravan.cell & 1:
                return caravan.cell
    return step.waiting[0].cell


def another_card(state: State, step: Any, word: str, past: Past) -> Refusal | None:
    """The answer to a click on one card of the row while another is being resolved."""
    if not isinstance(step, Resolving):
        return None
    player = state.players[step.seat]
    cards = dict(zip(row_words(state, player), player.row, strict=True))
    if word not in cards:
        return None
    chosen, wanted = state.title(step.use.card), state.title(cards[word].card)
    if past.move.split()[:1] == ["focus"]:
        return TURN.refuse(f"You chose {chosen}. To play {wanted} instead, undo that first.")
    return TURN.refuse(f"You are playing {chosen}. To play {wanted} instead, undo each move of it.")


def stays_picked(state: State, step: Any, move: Action) -> str | None:
    """A caravan that paused with steps left, or a tile that has just been chosen."""
    if isinstance(step, LayTile):
        return step.actions(state)[0].words[1]
    if isinstance(step, MoveCaravans) and move.verb in ("send", "move"):
        paused = {state.map.names[it.cell] for it in step.waiting if it.steps}
        return move.words[-1] if move.words[-1] in paused else None
    return None


def losses(voice: Voice, outlook: Outlook) -> list[str]:
    """What of the viewer's own a move would take away, besides what it is there to give up."""
    state, viewer = voice
    lost = [
        f"your {it.piece} on {it.space}" for it in outlook.events(Removed) if viewer in it.hurts
    ]
    lost += (
        f"the reinforcement on {it.space}" for it in outlook.events(Weakened) if viewer in it.hurts
    )
    for it in outlook.events(Lost):
        if it.seat == viewer and not isinstance(it, TradeLost):
            lost.append(state.title(it.what))
    kept = outlook.state.players[viewer].natural_wonders
    for returned in outlook.events(NaturalWonderReturned):
        if returned.owner == viewer and returned.card not in kept:
            lost.append(state.title(returned.card))
    for freed in outlook.events(Freed):
        if state.owner(state.map.index[freed.space]) == viewer:
            lost.append(state.title(freed.card))
    if outlook.events(Attacked):
        returns = outlook.events(DiplomacyReturned)
        lost += (describe(state, Diplomacy(it.what, it.giver)) for it in returns)
    return lost


def warning(voice: Voice, move: Action) -> str | None:
    """What a move would cost the viewer that its decision does not speak of."""
    outlook = look_ahead(voice.state, move)
    lost = losses(voice, outlook)
    if not lost:
        return None
    if outlook.events(Attacked):
        return f"To attack, you give back {join(lost)}, win or lose."
    return f"You would lose {join(lost)}."
