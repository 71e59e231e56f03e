"""What a click on each target would do. It is found by making the move on a copy."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.events import Gained, Moved, Removed
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count, join
from civwidgets.dawn.events import holdings, pieces
from civwidgets.dawn.model.kinds import NUMERALS
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules.conflict.combat import AttackRoll, defender_name
from civwidgets.dawn.rules.diplomacy import CardDecision
from civwidgets.dawn.rules.focus.economy import MoveCaravans, destinations
from civwidgets.dawn.rules.focus.industry import Build
from civwidgets.dawn.rules.focus.military import Military
from civwidgets.dawn.rules.focus.row import RowDecision, place_of
from civwidgets.dawn.rules.focus.science import AdvanceDial
from civwidgets.dawn.rules.focus.wonders import Pay
from civwidgets.dawn.rules.map.map_building import LayTile, tile_at
from civwidgets.dawn.rules.map.spaces import piece_at
from civwidgets.dawn.rules.measures import Tech, short_text
from civwidgets.dawn.rules.trade import GainTrade, Resolving
from civwidgets.draw.dawn import look
from civwidgets.table.controls import Preview
from civwidgets.table.markup import concat, html, icon

from . import cards, fights
from .clicks import losses
from .lookahead import Outlook, look_ahead, turn_of_dial
from .paying import payment
from .voice import Voice

_REACH, _GOAL, _BLAST = "#ffffff73", "#ffd23fa6", "#e0202c80"
_TITLES = {  # by verb, for a move that ends on a space
    "place": "Place a token",
    "build": "Build a city",
    "reinforce": "Reinforce your token",
    "remove": "Take this token back",
    "recall": "Recall this caravan",
    "carry": "Bring the wonder here",
    "move": "Move it to {}",
}
_WINNINGS = {  # by the target
    "barbarian": "A win gives a trade token.",
    "city-state": "A win makes it yours.",
    "city": "A win makes it yours.",
    "capital": "A win takes up to {}, and any wonder.",
    "token": "",
}


def preview(
    voice: Voice, step: Any, word: str, moves: Sequence[Action], odds: bool
) -> Preview | None:
    """`moves` are those left after a click on `word`. With `odds`, the table adds an attack's."""
    state, move = voice.state, moves[0]
    if isinstance(step, LayTile):
        return _tile(state, step, word, moves)
    if word not in state.map.index:
        return _card(voice, step, word, moves)
    if len({each.words[-1] for each in moves}) > 1:
        ends = {each.words[-1]: _REACH for each in moves}
        what = "token" if piece_at(state, state.map.index[word]) == "token" else "barbarian"
        if isinstance(step, MoveCaravans):
            what = "caravan"
        return Preview(f"Pick up this {what}", area=ends)
    outlook = look_ahead(state, move)
    if isinstance(outlook.step, AttackRoll):
        return _attack(voice, outlook, odds)
    if isinstance(step, MoveCaravans):
        return _caravan(voice, outlook)
    return _on_a_space(voice, step, move, outlook)


def _change(label: object, before: object, after: object) -> Markup:
    """A number before and after."""
    numbers = html('<span class="cw-nowrap">{} → <b class="cw-new">{}</b></span>', before, after)
    return html('<div class="cw-spread"><span>{}</span> {}</div>', label, numbers)


def _note(picture: str, text: str, style: str = "") -> Markup:
    styled = html(' class="{}"', style) if style else ""
    return html("<div{}>{} {}</div>", styled, icon(picture), text)


def _gains(voice: Voice, outlook: Outlook) -> Iterator[Markup]:
    """What the viewer would get and lose, and how their goals would stand."""
    state, seat, after = voice.state, voice.viewer, outlook.state
    for name, number in after.players[seat].resources.items():
        if number != (held := state.players[seat].resources[name]):
            label = html("{} {}", icon(look.RESOURCES[name].icon), name.capitalize())
            yield _change(label, held, number)
    for gained in outlook.events(Gained):
        if gained.seat == seat and gained.what in state.box.natural_wonders:
            wonder = state.box.natural_wonders[gained.what]
            yield _note(look.NATURAL_WONDER, f"Gain {wonder.name}: {wonder.resource} each turn")
        elif gained.seat == seat and gained.what in state.wonders:
            yield _note(look.WONDER, f"Gain {state.title(gained.what)}")
    for matured in outlook.events(pieces.Matured):
        yield _note(look.CITY, f"Your city on {matured.space} matures")
    if lost := losses(voice, outlook):
        yield _note("triangle-exclamation", f"You lose {join(lost)}", "cw-bad")
    for card in state.victory_cards:
        for agenda in () if card in state.players[seat].claims else state.box.victory[card].agendas:
            now, then = agenda.progress(state, seat), agenda.progress(after, seat)
            if now != then and not isinstance(agenda.measure, Tech):  # no click decides that
                label = html("{} Goal: {}", icon(look.VICTORY), short_text(agenda))
                yield _change(label, now, then)


def _on_a_space(voice: Voice, step: Any, move: Action, outlook: Outlook) -> Preview:
    state, name = voice.state, move.words[-1]
    cell, lines = state.map.index[name], [*_gains(voice, outlook)]
    there = "here"
    if piece_at(state, cell) == "token":
        there = f"{voice.whose(state.owner(cell))} token"
    title = _TITLES.get(move.verb, "").format(name) or f"{move.verb.capitalize()} {there}"
    area: dict[str, str] = {}
    if isinstance(step, Build) and move.words[1] in state.box.wonders:
        title = f"Build {state.title(move.words[1])} here"
        lines.insert(0, _payment(outlook))
    elif isinstance(step, Military):
        lines.append(_note(look.REINFORCED, "+1 defence for it and your spaces next to it"))
        if any(each.verb == "attack" for each in step.actions(state)):
            lines.append(Markup('<div class="cw-muted">You then cannot attack.</div>'))
    hits: list[Removed | pieces.Weakened] = [*outlook.events(Removed)]
    hits += outlook.events(pieces.Weakened)
    for hit in hits:
        if hit.space != name or outlook.events(pieces.Targeted):
            area[hit.space] = _BLAST
            if hit.owner != voice.viewer:
                verb = "Weakens" if isinstance(hit, pieces.Weakened) else "Destroys"
                lines.append(
                    _note("burst", f"{verb} {voice.whose(hit.owner)} token on {hit.space}")
                )
    route = next((it.path for it in outlook.events(Moved)), ())
    if not any(lines):
        return Preview(title, route=route)
    terrain = state.map.prints[cell].terrain
    ground = html(
        '<div class="cw-muted">{}, difficulty {}</div>',
        terrain.capitalize(),
        state.map.difficulty(cell),
    )
    return Preview(title, concat([ground, *lines]), route, area)


def _payment(outlook: Outlook) -> Markup:
    if isinstance(outlook.step, Pay):
        return Markup("<div>You then choose how to pay.</div>")
    (built,) = outlook.events(pieces.WonderBuilt)
    return html('<div class="cw-new">You spend {}.</div>', payment(outlook.state, built.paid))


def _attack(voice: Voice, outlook: Outlook, odds: bool) -> Preview:
    state, step = outlook.state, outlook.step
    fight, lines = step.fight, []
    whom = f"{voice.whose(fight.defender)} {fight.target}"
    if fight.target == "city-state":
        whom = defender_name(state, fight)
    if not odds:
        lines += [fights.sides(state, step), Markup("<div>A tie goes to the defender.</div>")]
    if prize := _WINNINGS[fight.target]:
        plunder = count(state.box.components.capital_plunder, "trade token")
        lines.append(html('<div class="cw-muted">{}</div>', prize.format(plunder)))
    if lost := losses(voice, outlook):
        lines.append(_note(look.DIPLOMACY, f"Win or lose, you give back {join(lost)}", "cw-bad"))
    attack, defence = fights.bonuses(state, step)
    return Preview(f"Attack {whom}", concat(lines), tag=f"{attack} v {defence}")


def _caravan(voice: Voice, outlook: Outlook) -> Preview:
    state, route = voice.state, outlook.events(pieces.CaravanMoved)[0].path
    steps = count(len(route) - 1, "step")
    arrived = next(iter(outlook.events(pieces.CaravanArrived)), None)
    if arrived is None and outlook.events(pieces.BarbarianDefeated):
        return Preview(f"Defeat the barbarian: {steps}", route=route, tag="beat")
    if arrived is None:
        return Preview(f"Move to {route[-1]} and wait: {steps}", route=route)
    trade = count(state.box.components.caravan_trade, "trade token")
    if arrived.host is not None:
        place = f"{voice.whose(arrived.host)} city"
        lines = [
            _note("coins", f"{trade}, on any cards"),
            _note(look.DIPLOMACY, f"A diplomacy card of {voice.whose(arrived.host)}"),
        ]
    else:
        city_state = state.box.city_states[arrived.card]
        place, lines = city_state.name, [*_trade(state, outlook.state, voice.viewer)]
        if isinstance(outlook.step, GainTrade):
            lines = [_note("coins", f"{trade}, for your {city_state.type} card")]
        lines = lines or [_note("coins", f"No room for trade on your {city_state.type} card")]
        if outlook.events(holdings.DiplomacyTaken):
            lines.append(_note(look.DIPLOMACY, city_state.text))
    lines.append(html('<div class="cw-muted">{}, then back to its card</div>', steps))
    return Preview(f"Trade with {place}", concat(lines), route, tag="trade")


def _trade(before: State, after: State, seat: Seat) -> Iterator[Markup]:
    held = {it.card: it.trade for it in before.players[seat].row}
    for it in after.players[seat].row:
        if it.trade != held.get(it.card, it.trade):
            label = html("{} Trade on {}", icon("coins"), before.title(it.card))
            yield _change(label, held[it.card], it.trade)


def _card(voice: Voice, step: Any, word: str, moves: Sequence[Action]) -> Preview | None:
    state, move = voice.state, moves[0]
    if isinstance(step, Build):
        wonder, outlook = state.box.wonders[word], look_ahead(state, move)
        lines = [cards.wonder_text(state, step.seat, wonder), _payment(outlook)]
        cities = {each.words[-1]: _GOAL for each in moves}
        return Preview("", concat([*lines, *_gains(voice, outlook)]), area=cities)
    if isinstance(step, CardDecision) and len(moves) == 1:
        return Preview(step.label(state, move))
    if not isinstance(step, RowDecision) or len(moves) > 1:
        return None
    if move.verb == "focus":
        return _focus(voice, step, move)
    if swaps := look_ahead(state, move).events(holdings.CardsSwapped):
        return Preview(f"Swap {join(map(state.title, swaps[0].cards))}")
    seat = step.row_seat()
    place = place_of(state, state.players[seat], word)
    held = state.players[seat].row[place]
    it = state.box.focus[held.card]
    more = {"trade": 1, "steal": -1, "discard": -1}.get(move.verb)
    if more is None:
        return None
    line = _change("Trade tokens", held.trade, held.trade + more)
    buys = html('<div class="cw-muted">Here each buys {}.</div>', cards.TRADE_BUYS[it.type])
    return Preview(f"{'Put it on' if more > 0 else 'Take one from'} {it.name}", line + buys)


def _focus(voice: Voice, step: RowDecision, move: Action) -> Preview:
    """The card in full, and what it could do from where it lies."""
    state, seat, outlook = voice.state, step.seat, look_ahead(voice.state, move)
    resolved = outlook.events(holdings.Resolved)[0]
    it, use = state.box.focus[resolved.card], Use(resolved.card, resolved.place, resolved.slot or 1)
    area: dict[str, str] = {}
    if it.type == "science":
        now = _dial(state, seat, use)
    elif isinstance(outlook.step, Resolving) and outlook.step.use == use:
        area, summary = _reach(outlook.state, outlook.step)
        now = html('<div class="cw-new">In slot {}: {}.</div>', use.slot, summary)
    elif outlook.ends_turn:
        now = html('<div class="cw-bad">In slot {} it can do nothing now.</div>', use.slot)
    else:
        now = Markup()
    trade = cards.trade_text(state, seat, use.place)
    return Preview("", concat([cards.focus_text(state, seat, it), now, trade]), area=area)


def _dial(state: State, seat: Seat, use: Use) -> Markup:
    end, gives = turn_of_dial(state, AdvanceDial(seat, use))
    line = '<div class="cw-new">It gives a level {} card.</div>'
    new_cards = concat(html(line, NUMERALS[level]) for level in gives)
    return _change("Tech dial", state.players[seat].tech, end) + new_cards


def _reach(state: State, step: Resolving) -> tuple[dict[str, str], str]:
    """The spaces that a card could work on, with their tints, and the same in words."""
    moves = [move for move in step.actions(state) if move != DONE and move.verb != "spend"]
    wonders = list(dict.fromkeys(it.words[1] for it in moves if it.words[1] in state.box.wonders))
    area = {it.words[-1]: _REACH for it in moves if it.words[1] not in wonders}
    if isinstance(step, MoveCaravans):
        goals = [it for it in state.map.named(destinations(state, step.seat)) if it in area]
        area |= dict.fromkeys(goals, _GOAL)
        found = f"{count(len(goals), 'city', 'cities')} to trade with"
        return area, found if goals else "no city to trade with is in reach"
    if isinstance(step, Military):
        targets = [move.words[-1] for move in moves if move.verb == "attack"]
        parts = [count(len(targets), "target")] if targets else []
        if tokens := len(moves) - len(targets):
            parts.append(f"{count(tokens, 'token')} to reinforce")
        return area | dict.fromkeys(targets, _BLAST), join(parts, "or")
    if isinstance(step, Build):
        parts = [f"{count(len(area), 'site')} for a city"] if area else []
        return area, join([*parts, *map(state.title, wonders)], "or")
    return area, f"{count(len(area), 'space')} to choose from"


def _tile(state: State, step: LayTile, word: str, moves: Sequence[Action]) -> Preview:
    if word not in state.map.index and len(moves) > 1:
        centres = {move.words[-1]: _REACH for move in moves}
        return Preview(f"This way it fits in {len(moves)} places", area=centres)
    _, turns, centre = moves[0].words
    prints = tile_at(state, step.seat, step.side, int(turns), state.map.index[centre])
    area = {state.map.names[cell]: look.TERRAIN[it.terrain].colour for cell, it in prints.items()}
    body = html("Turned {}°, centred on {}", int(turns) * 60, centre)
    return Preview(f"Lay tile {step.side.upper()}", body, area=area)
