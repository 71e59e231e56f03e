"""The tech pyramid, the market, the hand and the culture track."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import groupby

from markupsafe import Markup

from civwidgets.classic.content.kinds import Relic
from civwidgets.classic.model.components import GREAT_PERSON, NUMERALS, RESOURCES, UNIT_TYPES, WALLS
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city import culture
from civwidgets.classic.rules.city.producing import Market, buildings_left
from civwidgets.classic.rules.map.pieces import figures_left
from civwidgets.classic.rules.military.battle import wounds_count
from civwidgets.classic.rules.turn.research import (
    has_place,
    pyramid,
    ranks,
    trade_needed,
    unlearnable,
)
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count
from civwidgets.draw.theme import SEATS, initials
from civwidgets.table.markup import concat, entry, html, icon

from .faces import card_sign, name_of, shown_icons, sign, standing


def _section(heading: object, parts: Iterable[object], empty: str | None = "none") -> Markup:
    """With no parts it says `empty`, or if that is None is left out."""
    body = concat(parts) or empty
    return html('<div class="cw-section">{}</div>{}', heading, body) if body else Markup()


def _times(number: int) -> str:
    return f" ×{number}" if number > 1 else ""


def _card(state: State, seat: Seat, word: str) -> Markup:
    """With its text, or by its back if that is all that the viewer sees."""
    if word not in state.box.every_card:
        return html("<div>{} {}</div>", card_sign(state.box, word), name_of(state.box, word))
    card = state.box.every_card[word]
    text = (
        f"{card.numbers.capitalize()}. {card.text}" if word in state.box.hand_cards else card.text
    )
    return entry(
        html("{} {}", card_sign(state.box, word), card.name), standing(state, seat, card), text
    )


def face_up(state: State, seat: Seat) -> Markup:
    """The cards that lie in front of a seat, for all to read."""
    cards, displays = state.players[seat].cards, reversed([*state.box.displays.values()])
    headings = {it.kind: it.heading for it in displays} | {Relic.kind: "Relics"}
    return concat(
        _section(heading, (_card(state, seat, word) for word in words))
        for kind, heading in headings.items()
        if (words := [word for word in cards if state.box.every_card[word].kind == kind])
    )


def techs(state: State, seat: Seat) -> Markup:
    """The seat's pyramid, what it could add, and what it knows."""
    player = state.players[seat]
    rows, offers = [], []
    for level, known in enumerate(pyramid(player), 1):
        bricks = [
            html('<span title="{}">{}</span>', state.box.every_card[t].text, state.title(t))
            for t in known
        ]
        if has_place(player, level):
            price = f"{NUMERALS[level]}: {trade_needed(state, seat, level)} trade"
            bricks.append(html('<span class="cw-gap">{}</span>', price))
            open_to = (
                t
                for t in state.box.techs.values()
                if t.level == level and not unlearnable(player, t.id)
            )
            offers.append(_section(f"Level {price}", (entry(t.name, "", t.text) for t in open_to)))
        rows.append(html("<div>{}</div>", concat(bricks)))
    own = _section(
        "Known", (entry(state.title(tech), "", state.box.techs[tech].text) for tech in player.techs)
    )
    return html('<div class="cw-pyramid">{}</div>{}{}', concat(rows[::-1]), concat(offers), own)


def market(state: State, seat: Seat) -> Markup:
    """All that the seat can produce, with its costs, and the resources left."""
    shop = Market(state, seat)
    items = shop.items()

    def line(item: str, text: object) -> Markup:
        price = html("{}{}", shop.cost(item), sign("production"))
        return entry(
            html("{} {}", card_sign(state.box, item), name_of(state.box, item)), price, text
        )

    def figure(item: str) -> Markup:
        return line(item, f"{figures_left(shop.player, item)} left")

    def building(item: str) -> Markup:
        card = state.box.buildings[item]
        if item == WALLS:
            return line(item, card.text)
        where = card.terrain or "any land"
        if card.limited:
            where += "; one limited building to a city"
        return line(
            item,
            html("{}on {}; {} left", shown_icons(card.icons), where, buildings_left(state, item)),
        )

    rank = ranks(state.players[seat])
    units = (
        line(i, f"rank {rank[i]}; {piles.left(state, i)} left") for i in items if i in UNIT_TYPES
    )
    left = (html("{} {} {} ", sign(name), piles.in_market(state, name), name) for name in RESOURCES)
    obsolete = dict.fromkeys(state.obsolete, "Obsolete. ")
    wonders = (
        line(w, obsolete.get(w, "") + state.box.wonders[w].text) for w in state.wonders_on_offer
    )
    return concat(
        [
            _section(
                "Buildings",
                (building(i) for i in items if i in state.box.buildings),
                "Techs unlock them.",
            ),
            _section(
                "Figures",
                (figure(i) for i in items if i in state.box.figures),
            ),
            _section("Units", units),
            _section("Wonders", wonders),
            _section("Resources left", left),
        ]
    )


def hand(state: State, seat: Seat) -> Markup:
    """A seat's own holdings. In an onlooker's view they show by their backs."""
    player = state.players[seat]

    def counted(words: Iterable[str]) -> list[Markup]:
        return [
            html(
                "<div>{} {}{}</div>",
                card_sign(state.box, word),
                name_of(state.box, word),
                _times(n),
            )
            for word, n in Counter(words).items()
        ]

    def unit(word: str, number: int) -> Markup:
        if word not in state.box.units:
            return html("<div>{} {} ×{}</div>", card_sign(state.box, word), word, number)
        card = state.box.units[word]
        at = max(ranks(player)[card.type], 1) - 1
        name = f"{card.names[at]} {card.strengths[at]}"
        name += f"/{card.healths[at]}" if card.healths else ""
        return html("<div>{} {}{}</div>", sign(card.type), name, _times(number))

    def cards(words: Iterable[str]) -> list[Markup]:
        return [_card(state, seat, word) for word in words]

    kept = [marker for marker in player.markers if marker in state.box.every_card]
    resources = [word for word in player.resources + player.markers if word not in kept]
    forces = "Standing forces (strength/health)" if wounds_count(state) else "Standing forces"
    limit = culture.hand_size(state, seat)
    return concat(
        [
            _section(f"Culture events, {len(player.hand)} of {limit}", cards(player.hand)),
            _section("Great people, face down", cards(player.face_down), None),
            _section("Kept huts and villages", cards(kept), None),
            _section(forces, (unit(*each) for each in Counter(player.units).items())),
            _section("Resources", counted(resources)),
            _section("Great people in reserve", counted(player.reserve), None),
            face_up(state, seat),
        ]
    )


def culture_track(state: State, seat: Seat) -> Markup:
    """Every seat's marker, with the prices that this seat would pay."""
    letters = initials(state)

    def space(number: int) -> Markup:
        reward = culture.reward(state.box, number) if number else "start"
        picture = {"victory": "star", GREAT_PERSON: "user-tie"}.get(reward, "scroll")
        here = (
            html('<b style="background:{}">{}</b>', SEATS[other], letters[other])
            for other, player in enumerate(state.players)
            if player.culture_level == number
        )
        sight = concat(here) or (icon(picture) if number else "")
        return html('<span title="Space {}: {}">{}</span>', number, reward.replace("-", " "), sight)

    parts = [html('<div class="cw-track">{} start</div>', space(0))]
    prices = partial(culture.price_for, state, seat)
    for (tokens, trade), spaces in groupby(range(1, state.box.last_space + 1), prices):
        price = (
            f"{tokens} culture and {trade} trade a space" if trade else f"{tokens} culture a space"
        )
        parts.append(
            _section(price, [html('<div class="cw-track">{}</div>', concat(map(space, spaces)))])
        )
    key = html(
        '<p class="cw-muted">{} a culture event, {} a great person, {} victory. {} has {}.</p>',
        *(icon("scroll"), icon("user-tie"), icon("star")),
        state.name(seat),
        count(state.players[seat].culture, "culture token"),
    )
    return concat([*parts, key])
