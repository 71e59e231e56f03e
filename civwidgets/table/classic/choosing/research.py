"""The stage on which a tech is chosen, whether by research or by a card."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from civwidgets.classic.content.kinds import Tech
from civwidgets.classic.model.components import NUMERALS
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.using import Target
from civwidgets.classic.rules.city.yields import coins
from civwidgets.classic.rules.turn.research import (
    FreeTech,
    Research,
    has_place,
    learn,
    trade_needed,
)
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision
from civwidgets.core.game import View
from civwidgets.core.text.names import capitalized, join
from civwidgets.table.classic.faces import about, card_sign, paid_with, shown_icons, sign
from civwidgets.table.classic.reading.pyramid import pyramid_of
from civwidgets.table.controls import Face
from civwidgets.table.markup import attributes, card, concat, html, is_different

from . import trial


def on_offer(view: View, legal: Sequence[Action]) -> dict[str, Tech]:
    """The techs among which the viewer is choosing one to learn."""
    state, decision = view.engine.node.state, view.engine.node.decision
    deck = state.box.techs
    if isinstance(decision, Target):
        moves = [move for move in legal if move != DONE]
        all_techs = moves and all(move.words[1] in deck for move in moves)
        if not (all_techs and trial.teaches(view, moves[0])):
            return {}
    else:
        moves = [move for move in legal if move.verb in ("research", "learn")]
    return {move.words[1]: deck[move.words[1]] for move in moves if move.words[1] in deck}


def face(state: State, seat: Seat, tech: Tech) -> Face:
    """A tech's card, with what of the seat's it would put to use."""
    body = html(
        '<b>{} {}</b><span>{}</span>{}<span class="cw-good">{}</span>',
        *(card_sign(state.box, tech.id), tech.name, tech.text),
        *(_building(state, tech), _fit(state, seat, tech)),
    )
    return Face(tech.id, tech.name, body, _unlocked(state, tech), style="cw-tech", place="stage")


def _building(state: State, tech: Tech) -> Markup:
    if not tech.building:
        return Markup()
    it = state.box.buildings[tech.building]
    gives = html(", gives {}", shown_icons(it.icons)) if any(it.icons) else ""
    return html(
        '<span class="cw-muted">{}: costs {}{}{}</span>',
        it.name,
        it.cost,
        sign("production"),
        gives,
    )


def _unlocked(state: State, tech: Tech) -> Markup:
    """The cards that its text only names."""
    box = state.box
    named = box.buildings.get(tech.building or ""), box.governments.get(tech.government or "")
    return concat(html("<div><b>{}.</b> {}</div>", it.name, about(it)) for it in named if it)


def _fit(state: State, seat: Seat, tech: Tech) -> str:
    player, notes = state.players[seat], []
    terrain = state.box.buildings[tech.building].terrain if tech.building else None
    if terrain and (free := state.map.terrain[terrain] & player.outskirts & ~state.built):
        notes.append(f"your cities have room for {free.bit_count()}")
    held = {word.rpartition("-")[2] for word in (*player.resources, *player.markers)}
    notes += [f"you have {it}" for it in dict.fromkeys(paid_with(tech)) if it in held]
    return " · ".join(notes)


def stage(
    state: State,
    decision: Decision[State],
    techs: Mapping[str, Tech],
    cards: Sequence[Face],
    picked: str | None,
) -> Markup:
    """`cards` are the techs' own, and any others that could be played first."""
    seat, chosen = decision.seat, techs.get(picked or "")
    after = state.copy()
    if chosen:
        learn(after, seat, chosen.id, "")
    paying = isinstance(decision, Research)
    levels = sorted({tech.level for tech in techs.values()})
    shown = chosen.level if chosen else levels[-1]
    in_mind = [chosen] if chosen else [*techs.values()]
    tabs = []
    for level in levels:
        needs = f" · needs {trade_needed(state, seat, level)}" if paying else ""
        own = (it for it in cards if it.word in techs and techs[it.word].level == level)
        body = concat(map(card, own))
        tabs.append(_tab(f"Level {NUMERALS[level]}", needs, level == shown, body))
    if others := [it for it in cards if it.word not in techs]:
        body = concat(map(card, others))
        tabs.append(_tab("Cards", f" to use first · {len(others)}", False, body))
    return html(
        '<div class="cw-research"><div class="cw-research-top">{}'
        '<div class="cw-bill">{}{}</div></div>'
        # The form keeps these tabs apart from another table's. By that method, it sends nothing.
        '<form class="cw-levels" method="dialog">{}<span class="cw-muted">{}</span></form></div>',
        pyramid_of(after, seat, new=picked if chosen else None, priced=paying),
        _bill(state, seat, in_mind) if paying else _gift(state, decision),
        is_different(chosen, in_words=True),
        concat(tabs),
        _next_level(state, seat, levels[-1] + 1) if paying else "",
    )


def _tab(label: str, more: str, shown: bool, cards: Markup) -> Markup:
    """The style sheet shows the cards of the checked tab, so a look needs no trip to the kernel."""
    return html(
        '<label class="cw-level-tab"{}><input type="radio" name="level"{}>{}'
        '<span class="cw-roomy">{}</span></label><div class="cw-techs">{}</div>',
        *(attributes(data_key=label + more), attributes(checked=shown), label, more, cards),
    )


def _coins_with(state: State, seat: Seat, tech: Tech) -> int:
    after = state.copy()
    learn(after, seat, tech.id, "")
    return int(coins(after, seat))


def _bill(state: State, seat: Seat, techs: Sequence[Tech]) -> Markup:
    """The trade that would be kept after any one of these techs, whose own coins count."""
    player = state.players[seat]
    coins_with = {tech.name: _coins_with(state, seat, tech) for tech in techs}
    have, most = min(coins_with.values()), max(coins_with.values())
    kept = sorted({min(player.trade, number) for number in coins_with.values()})
    text = "Research spends all your trade, but you keep 1 for each coin"
    text += f", and you would have {have}." if have else ", and you have none."
    if len(kept) > 1:
        richest = (name for name, number in coins_with.items() if number == most)
        text += f" With {join(richest, 'or')}, {most}."
    for keeper, _ in player.powers[hooks.KEEPS_TRADE]:
        text += f" {keeper.name}'s ability may keep it all."
    return html(
        '<h2>{} {} → <span class="cw-new">{}</span> trade</h2><p class="cw-muted">{} {}</p>',
        *(sign("trade"), player.trade, join(map(str, kept), "or"), text),
        "Everyone chooses in secret.",
    )


def _gift(state: State, decision: Decision[State]) -> Markup:
    assert isinstance(decision, FreeTech | Target)
    cause = decision.cause if isinstance(decision, FreeTech) else decision.play.card
    giver = state.box.every_card.get(cause)
    return html(
        '<h2>{}</h2><p class="cw-muted">{}</p>',
        capitalized(state.title(cause)),
        giver.text if giver else "",
    )


def _next_level(state: State, seat: Seat, level: int) -> str:
    player = state.players[seat]
    if level not in state.box.levels:
        return ""
    needs = []
    if player.trade < (price := trade_needed(state, seat, level)):
        needs.append(f"{price} trade")
    if not has_place(player, level):
        needs.append(f"more level {NUMERALS[level - 1]} techs")
    return f"Level {NUMERALS[level]} needs {' and '.join(needs)}" if needs else ""
