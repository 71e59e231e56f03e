"""The players: a summary beside the map, a sheet of cards, and how they stand at the end."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from civwidgets.core.engine.state import Seat
from civwidgets.core.history.position import Fact
from civwidgets.core.text.names import count, join
from civwidgets.dawn.model.components import WONDER_TYPES
from civwidgets.dawn.model.state import Diplomacy, State
from civwidgets.dawn.rules.diplomacy import describe
from civwidgets.dawn.rules.focus.wonders import cost
from civwidgets.dawn.rules.hooks import TRADE_STORE
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.victory import TIE_BREAKS
from civwidgets.draw.dawn import look
from civwidgets.draw.theme import SEATS
from civwidgets.table.controls import Face
from civwidgets.table.markup import (
    badge,
    card,
    concat,
    html,
    icon,
    rows,
    section,
    tally,
    tip,
    with_pen,
)

from . import cards
from .goals import goal_bars, goals_met

_ON_THE_SHEET = ("tech", "cities", "tokens", "caravans", "resources")  # kinds of fact


def summary(state: State, seat: Seat, role: str) -> Markup:
    """Two lines: who it is and their stars, then their numbers."""
    player = state.players[seat]
    cities = count(player.cities.bit_count(), "city", "cities")
    mature = spaces.mature_cities(state, seat).bit_count() if state.round else 0
    tokens = count(player.tokens.bit_count(), "control token")
    dial = f"The tech dial is at {player.tech} of {state.box.components.tech_dial.end}"
    return html(
        '<div class="cw-who">{}<b>{}</b> <span class="cw-muted">{}</span>{}</div>'
        '<div class="cw-numbers"><span><span{}>{}</span> · <span{}>tech {}</span></span>{}</div>',
        *(badge(state, seat), state.name(seat), role, _stars(state, seat)),
        *(tip(f"{cities} ({mature} mature) and {tokens}"), cities, tip(dial), player.tech),
        concat(_holdings(state, seat)),
    )


def _stars(state: State, seat: Seat) -> Markup:
    player, needed = state.players[seat], state.cards_to_win
    marked = f"{len(player.claims)} of {needed} goals met"
    agendas = join(goals_met(state, seat))
    stars = (icon(look.VICTORY, "#e6a700" if n < len(player.claims) else "") for n in range(needed))
    return html(
        '<span class="cw-stars" role="img" aria-label="{}"{}>{}</span>',
        *(marked, tip(f"{marked}: {agendas}" if agendas else marked), concat(stars)),
    )


def _holdings(state: State, seat: Seat) -> Iterator[Markup]:
    player, worth = state.players[seat], state.box.components.resource_production
    for name, number in player.resources.items():
        if number:
            explained = f"{number} {name}: each pays {worth} towards a wonder that takes it"
            yield tally(icon(look.RESOURCES[name].icon), name, number, explained)
    if player.stored_trade:
        stored = f"{count(player.stored_trade, 'trade token')} stored on a wonder"
        yield tally(icon("coins"), "stored trade", player.stored_trade, stored)
    natural = [
        f"{state.title(name)} ({state.box.natural_wonders[name].resource})"
        for name in player.natural_wonders
    ]
    diplomacy = [describe(state, held) for held in player.diplomacy]
    for picture, name, number, listed in (
        (look.NATURAL_WONDER, "natural wonders", len(natural), natural),
        (look.WONDER, "wonders", len(player.wonders), map(state.title, player.wonders)),
        (look.DIPLOMACY, "diplomacy", len(diplomacy), diplomacy),
    ):
        if number:
            yield tally(icon(picture), name, number, f"{name.capitalize()}: {join(listed)}")


def _grid(faces: Iterable[Face]) -> Markup:
    laid = concat(card(with_pen(face)._replace(text="")) for face in faces)
    return html('<div class="cw-cards">{}</div>', laid) if laid else Markup()


def sheet(state: State, seat: Seat, facts: Iterable[Fact]) -> Markup:
    """A player's row, numbers and goals, and every other card that they hold."""
    player = state.players[seat]
    if player.leader is None:
        return Markup("<p>This player has no leader yet.</p>")
    places = range(len(player.row))
    row = cards.row(
        [with_pen(cards.focus_face(state, seat, place)) for place in places],
        [cards.slot_label(state.box, place, place + 1) for place in places],
    )
    # A bare "l4" would be read as a number.
    on_spaces = {"cities": player.cities, "caravans": player.caravans}
    numbers = rows(
        (it.label.capitalize(), f"on {it.text}" if on_spaces.get(it.kind) else it.text)
        for it in facts
        if it.kind in _ON_THE_SHEET
    )
    return html(
        '{}{}{}<div class="cw-halves"><div>{}</div><div>{}</div></div>',
        *(section("Focus row", row), section("Cards", _grid(_held_cards(state, seat)))),
        section("Diplomacy cards for rivals whose caravans visit", _cards_to_give(state, seat)),
        *(section("Holdings", numbers), section("Goals", goal_bars(state, seat))),
    )


def _cards_to_give(state: State, seat: Seat) -> Markup:
    """They are of no use to their giver, so each is only named, with whoever holds it."""
    names = []
    for it in state.box.diplomacy.values():
        given = Diplomacy(it.id, seat)
        holders = [state.name(s) for s in state.seats if given in state.players[s].diplomacy]
        held = f" (with {join(holders)})" if holders else ""
        names.append(html('<span class="cw-card-name"{}>{}</span>{}', tip(it.text), it.name, held))
    return html('<div class="cw-to-give">{}</div>', Markup(", ").join(names))


def _held_cards(state: State, seat: Seat) -> Iterator[Face]:
    player, box = state.players[seat], state.box
    leader = box.leaders[player.leader or ""]
    yield cards.plain_face(leader, SEATS[seat], look.CAPITAL, leader.leader, leader.text, "leader")
    for name in player.wonders:
        wonder, where = box.wonders[name], state.map.names[state.wonders[name]]
        stores = any(hook is TRADE_STORE for hook, _ in wonder.hooks)
        stored = f", with {player.stored_trade} trade" if stores else ""
        yield cards.wonder_face(wonder, f"wonder on {where}{stored}")
    for held in player.diplomacy:
        yield cards.held_diplomacy_face(state, held)
    for it in map(box.natural_wonders.__getitem__, player.natural_wonders):
        colour = look.NATURAL_CARD
        yield cards.plain_face(it, colour, look.NATURAL_WONDER, it.name, it.text, "natural wonder")
    for site in map(box.city_states.__getitem__, spaces.conquered_city_states(state, seat)):
        kind, text = look.TYPES[site.type], f"A trade token on the {site.type} card, once a turn."
        yield cards.plain_face(
            site, kind.colour, kind.icon, site.name, text, "conquered city-state"
        )


def wonders_page(state: State, viewer: Seat) -> Markup:
    """The wonders on offer, at the viewer's prices, and those that are built."""
    box = state.box
    on_offer = [box.wonders[state.offer[type]] for type in WONDER_TYPES if type in state.offer]
    offered = (
        cards.wonder_face(
            it, html("<b>cost {}</b> {}", int(cost(state, viewer, it)), " or ".join(it.resources))
        )
        for it in on_offer
    )
    built = []
    for name, cell in sorted(state.wonders.items()):
        owner = state.owner(cell)
        whose = "abandoned" if owner is None else state.name(owner)
        built.append(cards.wonder_face(box.wonders[name], f"{whose}, {state.map.names[cell]}"))
    how = html(
        '<p class="cw-muted">Your industry card builds one. Its slot is your production; each '
        "resource named on the wonder adds {}, and each trade token on the card adds 1.</p>",
        box.components.resource_production,
    )
    return how + section("On offer", _grid(offered)) + section("Built", _grid(built))


def standings(state: State) -> list[tuple[Seat, Markup]]:
    """By victory cards marked, and then as a tie is broken."""

    def score(seat: Seat) -> tuple[int, ...]:
        player = state.players[seat]
        goals = min(len(player.claims), state.cards_to_win)
        return goals, *(measure(player) for measure in TIE_BREAKS.values())

    def how_far(seat: Seat) -> Markup:
        player = state.players[seat]
        wonders, held = count(len(player.wonders), "wonder"), player.spaces.bit_count()
        agendas = ", ".join(goals_met(state, seat))
        template = "{} {}<br>{} · {} · tech {}"
        return html(
            template, _stars(state, seat), agendas, wonders, count(held, "space"), player.tech
        )

    return [(seat, how_far(seat)) for seat in sorted(state.seats, key=score, reverse=True)]


def ending(state: State) -> str:
    """Who marked every victory card and, if several did, what decided between them."""
    needed = state.cards_to_win
    level = [seat for seat in state.seats if state.has_finished(state.players[seat])]
    names = join(map(state.name, level))
    every = f"all {needed} goals" if needed > 1 else "the goal"
    if needed < len(state.victory_cards):
        every = f"{needed} of the {len(state.victory_cards)} goals"
    if len(level) < 2:
        return f"{names} met {every}."
    counts = []
    for what, measure in TIE_BREAKS.items():
        scores = {seat: measure(state.players[seat]) for seat in level}
        listed = ", ".join(f"{state.name(seat)} {score}" for seat, score in scores.items())
        counts.append(f"{what.capitalize()}: {listed}.")
        level = [seat for seat in level if scores[seat] == max(scores.values())]
        if len(level) == 1:
            break
    return " ".join([f"{names} each met {every}.", *counts])
