"""All that the viewer knows of a seat, as cards. What is secret shows by its back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from markupsafe import Markup

from civwidgets.classic.content.kinds import Relic
from civwidgets.classic.model.components import ERAS, UNIT_TYPES
from civwidgets.classic.model.state import State
from civwidgets.classic.model.units import unit_name
from civwidgets.classic.rules.city import culture, yields
from civwidgets.classic.rules.map.paths import travel_speed
from civwidgets.classic.rules.map.pieces import figures_out, stacking_limit
from civwidgets.classic.rules.military.battle import wounds_count
from civwidgets.classic.rules.turn.research import ranks
from civwidgets.core.engine.grid import cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import capitalized, count, join
from civwidgets.draw.classic import look
from civwidgets.draw.theme import SEATS
from civwidgets.table.classic.faces import card_face, card_sign, explained, name_of, sign, standing
from civwidgets.table.markup import bar, card, concat, html, icon, section, tally, with_pen

from .players import races
from .pyramid import pyramid_of


def grid(state: State, seat: Seat, words: Iterable[str]) -> Markup:
    """Each card once, with its count and how it stands with the seat."""
    box, faces = state.box, []
    for word, copies in Counter(words).items():
        named = box.every_card[word]
        note = capitalized(standing(state, seat, named))
        faces.append(with_pen(card_face(box, "", named, note, copies)))
    return html('<div class="cw-cards">{}</div>', concat(map(card, faces))) if faces else Markup()


def chips(parts: Iterable[object]) -> Markup:
    """A row of small things, or nothing if there are none."""
    row = concat(html("<span>{}</span>", part) for part in parts)
    return html('<div class="cw-chips">{}</div>', row) if row else Markup()


def _counted(state: State, seat: Seat, words: Iterable[str]) -> Markup:
    def chip(word: str, copies: int) -> Markup:
        name = f"{word} event" if word in ERAS else unit_name(state, seat, word)
        times = f" ×{copies}" if copies > 1 else ""
        return html("{} {}{}", card_sign(state.box, word), capitalized(name), times)

    return chips(chip(*each) for each in Counter(words).items())


def _held(state: State, seat: Seat, words: Iterable[str]) -> Markup:
    """Those with a card to read, and then the others."""
    readable = state.box.every_card
    words = list(words)
    cards = grid(state, seat, (word for word in words if word in readable))
    return cards + _counted(state, seat, (word for word in words if word not in readable))


def holdings(state: State, seat: Seat) -> Markup:
    """The seat's hand, forces, resources and face-up cards."""
    player, box = state.players[seat], state.box
    kept = [marker for marker in player.markers if marker in box.every_card]
    resources = [word for word in (*player.resources, *player.markers) if word not in kept]
    forces = "Standing forces (strength/health)" if wounds_count(state) else "Standing forces"
    rank = ranks(player)
    by_type = ", ".join(f"{type} {rank[type]}" for type in UNIT_TYPES if rank[type])
    none = Markup('<span class="cw-muted">None</span>')
    events = f"Culture events, {len(player.hand)} of {culture.hand_size(state, seat)}"
    face_up = {it.kind: it.heading for it in reversed([*box.displays.values()])}
    parts = [
        section(events, _held(state, seat, player.hand) or none),
        section("Great people, face down", _held(state, seat, player.face_down)),
        section("Kept huts and villages", grid(state, seat, kept)),
        section(forces, _counted(state, seat, player.units) or none),
        html('<p class="cw-muted">Ranks: {}.</p>', by_type),
        section("Resources", _counted(state, seat, resources) or none),
        section("Great people in reserve", grid(state, seat, player.reserve)),
    ]
    for kind, heading in (face_up | {Relic.kind: "Relics"}).items():
        words = (word for word in player.cards if box.every_card[word].kind == kind)
        parts.append(section(heading, grid(state, seat, words)))
    return concat(parts)


def sheet(state: State, seat: Seat) -> Markup:
    """Its numbers, civilization, government, wonders, pyramid and holdings."""
    player, box = state.players[seat], state.box
    if player.civilization is None:
        return Markup("The civilizations are still being drawn.")
    sites = [state.sites[cell] for cell in cells(player.outskirts & state.built)]
    own = [player.civilization, box.governments[player.government].id]
    own += [site for site in sites if site in box.wonders]
    ways = (
        html("<div>{}{}</div>", race.in_full, bar(race.have, race.needed, SEATS[seat]))
        for race in races(state, seat)
    )
    return concat(
        [
            html('<div class="cw-races">{}</div>', concat(ways)),
            chips(_numbers(state, seat)),
            section("Civilization, government and wonders", grid(state, seat, own)),
            section("Techs", pyramid_of(state, seat)),
            holdings(state, seat),
            section(
                "Great people on the map",
                _counted(state, seat, (it for it in sites if it in box.great_people)),
            ),
        ]
    )


def _numbers(state: State, seat: Seat) -> list[Markup]:
    player, box = state.players[seat], state.box
    income, coins = yields.income(state, seat), yields.coins(state, seat)
    bonus, speed = yields.combat_bonus(state, seat), travel_speed(player)
    cities = join(state.map.named(player.cities))
    return [
        tally(
            sign("trade"),
            "trade",
            f"{player.trade} trade, +{income} a turn",
            explained("Each turn", income),
        ),
        tally(sign("culture"), "culture", f"{player.culture} culture to spend"),
        tally(sign("coins"), "coins", count(coins, "coin"), explained("Coins", coins)),
        tally(sign("combat"), "combat", f"+{bonus} in battle", explained("Combat bonus", bonus)),
        tally(icon("shoe-prints"), "speed", f"Speed {speed}", explained("Steps", speed)),
        tally(icon("layer-group"), "stacking", f"{stacking_limit(player)} to a square"),
        tally(icon(look.CITY), "cities", cities),
        *(
            html("{} {} ×{}", sign(it), name_of(box, it), figures_out(player, it))
            for it in box.figures
        ),
    ]
