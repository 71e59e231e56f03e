"""A city's menu: all that it can do with its action, and why it cannot do the rest."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from civwidgets.classic.content.box import Box
from civwidgets.classic.model.components import UNIT_TYPES, WALLS
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city import culture, yields
from civwidgets.classic.rules.city.cities import city_budgets
from civwidgets.classic.rules.city.city_actions import ready_cities, trade_to_rush
from civwidgets.classic.rules.city.producing import Market, buildings_left
from civwidgets.classic.rules.map.pieces import city_of, figures_left
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count, join
from civwidgets.table.classic.faces import (
    about,
    card_sign,
    explained,
    name_of,
    paid_with,
    shown_icons,
    sign,
)
from civwidgets.table.classic.reading.squares import gathering_for
from civwidgets.table.controls import Face, intent
from civwidgets.table.markup import attributes, concat, html, section, sends, tally, tip

PRODUCING = ("build", "rush")


class Row(NamedTuple):
    """An item in the menu of one city."""

    city: Cell
    item: str
    cost: int
    trade: int  # what would have to be added


def unused_actions(state: State, seat: Seat) -> str | None:
    """A sentence on the cities whose action would be lost if City Management ended now."""
    names = state.map.named(ready_cities(state.players[seat]))
    if not names:
        return None
    return f"Your {'city' if len(names) == 1 else 'cities'} on {join(names)} can still act."


class CityMenus:
    """Those of one seat, whose `legal` moves are City Management's."""

    def __init__(self, state: State, seat: Seat, legal: Sequence[Action]) -> None:
        self._state, self._seat, self._legal = state, seat, legal
        self._player, self._market = state.players[seat], Market(state, seat)
        self._budgets = city_budgets(state, seat)
        self.cities = sorted({*self._budgets, *cells(ready_cities(self._player))})
        costs = self._market.costs()
        self.rows = {
            self.word(city, item): Row(city, item, cost, self._to_add(city, cost))
            for city in self.cities
            for item, cost in costs.items()
        }

    def _to_add(self, city: Cell, cost: int) -> int:
        return trade_to_rush(self._player, cost - self._budgets.get(city, 0))

    def word(self, city: Cell, item: str) -> str:
        """What a click on a row is called, such as "c2 temple"."""
        return f"{self._state.map.names[city]} {item}"

    def faces(self) -> list[Face]:
        """Each row, and each item by its name alone, which stands for it in any city."""
        box, names = self._state.box, self._state.map.names
        titles = {item: name_of(box, item) for item in self._market.items()}
        titles |= {w: f"{titles[row.item]} in {names[row.city]}" for w, row in self.rows.items()}
        return [Face(word, title, Markup(), place="menu") for word, title in titles.items()]

    def path(self, move: Action) -> Words:
        """For a move that produces: the city, the row, and the square if there is a choice."""
        _, item, square = move.words
        city = city_of(self._state, self._state.map.index[square])
        start = self._state.map.names[city], self.word(city, item)
        return start if item in (*UNIT_TYPES, WALLS) else (*start, square)

    def has(self, move: Action) -> bool:
        """Whether the move is a button of a menu."""
        gesture = self._state.box.gestures.get(move.verb)
        return move.verb in ("devote", "harvest", "advance") or bool(
            gesture and gesture.city_action
        )

    def opened(self, picked: Words) -> Cell | None:
        """The city whose menu these clicks have opened."""
        city = self._state.map.index.get(picked[0]) if picked else None
        return city if city in self.cities else None

    def land(self, city: Cell) -> Area:
        """The city's centre and outskirts."""
        return self._state.map.block(self._player.whole(1 << city))

    def tag(self, city: Cell) -> str:
        """The production that it can spend, to show on the map."""
        return f"⚒ {self._budgets[city]}" if city in self._budgets else ""

    def lacks_terrain(self, row: Row) -> str | None:
        """The terrain that the item needs, if the outskirts have none. The centre is no help."""
        card, outskirts = self._state.box.buildings.get(row.item), self._player.outskirts
        if card is None or card.terrain is None:
            return None
        found = self._state.map.terrain[card.terrain] & self.land(row.city) & outskirts
        return None if found else card.terrain

    def must_replace(self, row: Row) -> str:
        """What the item would replace, such as "your Barracks", if no free square can take it."""
        state = self._state
        if row.item not in state.box.sites or row.item == WALLS:
            return ""
        squares = self._market.squares(row.item) & self.land(row.city)
        if not squares or squares & ~state.built:
            return ""
        names = {state.title(state.sites[cell]) for cell in cells(squares)}
        return f"your {names.pop()}" if len(names) == 1 else "something"

    def _why_replace(self, row: Row) -> str:
        """For an item that `must_replace` something."""
        state, land = self._state, self.land(row.city)
        card = state.box.buildings.get(row.item)
        if card and card.limited and state.survey.limited & land:
            return "a city cannot have both"
        if row.item in state.box.wonders and state.survey.wonders & land:
            return "one wonder to a city"
        return f"no {card.terrain if card and card.terrain else 'square'} is free"

    def obstacle(self, row: Row) -> str:
        """In a few words, why a row that has no legal move has none."""
        state, item = self._state, row.item
        if row.city not in self._budgets:
            return "has produced"
        if not self._supply(item):
            return "none left"
        if self._market.squares(item) & self.land(row.city):
            return "too dear"
        if item == WALLS:
            return "built"
        if terrain := self.lacks_terrain(row):
            return f"no {terrain}"
        card = state.box.buildings.get(item)
        if card and card.limited and state.survey.limited & self.land(row.city):
            return "one to a city"
        return "no room"

    def _supply(self, item: str) -> int:
        state = self._state
        if item in UNIT_TYPES:
            return piles.left(state, item)
        if item in state.box.figures:
            return figures_left(self._player, item)
        return buildings_left(state, item) if item in state.box.buildings and item != WALLS else 1

    # As HTML

    def menu(self, picked: Words) -> Markup:
        """The open city's or, while nothing is picked, the way up the culture track."""
        city = self.opened(picked)
        if city is None:
            return Markup() if picked else self._advance()
        box = self._state.box
        producible = {self.path(move)[1] for move in self._legal if move.verb in PRODUCING}
        rows = {word: row for word, row in self.rows.items() if row.city == city}
        built = [word for word, row in rows.items() if row.item in box.sites]
        built.sort(key=lambda word: word not in producible)
        trained = [word for word in rows if word not in built]
        build, train = (
            concat(self._item(word, rows[word], word in producible) for word in words)
            for words in (built, trained)
        )
        return html(
            '<div class="cw-city">{}{}{}<div class="cw-or">{}</div></div>',
            *(self._heading(city), section("Build", build), section("Train", train)),
            section("Or", concat([*self._other_actions(city), *self._sold_out(city)])),
        )

    def _heading(self, city: Cell) -> Markup:
        state, seat, player = self._state, self._seat, self._player
        production = yields.production(state, seat, city)
        have = self._budgets.get(city, int(production))
        afar = concat(html("<br>{}", line) for line in gathering_for(state, seat, city))
        why = explained("Production", production) + afar
        if have != production:
            why = html("{} is left from the city's last item.", have)
        trade, arts = yields.city_trade(state, seat, city), yields.culture(state, seat, city)
        numbers = [
            ("production", have, why),
            ("trade", trade, explained("Trade each turn", trade) + afar),
            ("culture", arts, explained("Culture if devoted", arts) + afar),
        ]
        cities = count(player.cities.bit_count(), "city", "cities")
        return html(
            '<div class="cw-spread"><h2>{} on {}</h2><span class="cw-muted">{}</span></div>'
            '<div class="cw-totals">{}</div>',
            "Capital" if player.capital >> city & 1 else "City",
            state.map.names[city],
            f"{len(self.cities)} of {cities} to act" if player.cities != 1 << city else "",
            concat(tally(sign(name), name, f"{n} {name}", terms) for name, n, terms in numbers),
        )

    def _item(self, word: str, row: Row, possible: bool) -> Markup:
        box, item = self._state.box, row.item
        price = html("<b>{}</b>{}", row.cost, sign("production"))
        if possible and row.trade:
            price = html("pay {} trade · {}", row.trade, price)
        return _row(
            attributes(data_word=word) + tip(self._about(row)),
            card_sign(box, item),
            name_of(box, item),
            self._gives(row) if possible else self.obstacle(row),
            price,
            "" if possible else "cw-dim",
            self._details(row) if possible else (),
        )

    def _about(self, row: Row) -> Markup:
        box, item = self._state.box, row.item
        lines = [about(box.every_card[item]) if item in box.every_card else _unit_text(box, item)]
        if old := self.must_replace(row):
            lines.append(f"In this city it can only replace {old}: {self._why_replace(row)}.")
        if item in box.buildings and item != WALLS:
            lines.append(f"Left in the market: {self._supply(item)}.")
        if row.trade and row.city in self._budgets:
            lines.append(
                f"It costs {row.cost} production, and this city has {self._budgets[row.city]}. "
                f"To make up the rest you pay {row.trade} trade, and you have {self._player.trade}."
            )
        return concat(html("<div>{}</div>", line) for line in lines)

    def _gives(self, row: Row) -> str:
        box, item = self._state.box, row.item
        if item in box.sites and item not in box.wonders:
            return shown_icons(box.sites[item].icons)
        if row.trade:  # its price leaves no room for words
            return ""
        return "a wonder" if item in box.wonders else _trumps(box, item)

    def _details(self, row: Row) -> list[str]:
        """The lines under a row, for what does not fit in it."""
        box, item, lines = self._state.box, row.item, []
        if item in box.wonders:
            lines.append(box.wonders[item].text)
        if row.trade and (trumps := _trumps(box, item)):
            lines.append(trumps)
        if old := self.must_replace(row):
            lines.append(f"Replaces {old}: {self._why_replace(row)}.")
        return lines

    def _other_actions(self, city: Cell) -> Iterator[Markup]:
        state, box = self._state, self._state.box
        for move in sorted(self._legal, key=lambda it: it.verb in box.gestures):
            if not self.has(move) or move.words[1:2] != (state.map.names[city],):
                continue
            if move.verb == "devote":
                gain = f"+{yields.culture(state, self._seat, city)} culture"
                yield _row(_plays(move), sign("culture"), "Devote to the arts", gain)
            elif move.verb == "harvest":
                resource = move.words[2]
                uses = (box.techs[tech] for tech in self._player.techs)
                use = next((f"for {it.name}" for it in uses if resource in paid_with(it)), "")
                yield _row(_plays(move), sign(resource), f"Harvest {resource}", use)
            else:
                card = box.every_card[box.gestures[move.verb].city_action]
                yield _row(_plays(move) + tip(card.text), card_sign(box, card.id), card.name, "")

    def _sold_out(self, city: Cell) -> Iterator[Markup]:
        state = self._state
        icons = yields.resource_icons(state, yields.worked(state, self._seat, city))
        for resource in sorted({it for _, it in icons if not piles.in_market(state, it)}):
            name, off = f"Harvest {resource}", attributes(disabled=True)
            yield _row(off, sign(resource), name, "none left in the market", style="cw-dim")

    def _advance(self) -> Markup:
        if culture.ADVANCE not in self._legal:
            return Markup()
        state, space = self._state, self._player.culture_level + 1
        tokens, trade = culture.price_for(state, self._seat, space)
        price = html("<b>{}</b>{}", tokens, sign("culture"))
        if trade:
            price += html("<b>{}</b>{}", trade, sign("trade"))
        prize = culture.reward(state.box, space)
        gives = _PRIZES.get(prize, "an event")
        row = _row(_plays(culture.ADVANCE), sign("culture"), "Advance", f"for {gives}", price)
        now = self._player.culture_level
        where = f"on space {now} of {state.box.last_space}" if now else "at the start"
        heading = f"Culture track: {where}"
        return html('<div class="cw-city">{}</div>', section(heading, row))


_PRIZES: Mapping[str, str] = {"victory": "victory", "great-person": "a great person"}


def _plays(move: Action) -> Markup:
    return sends("do", intent("play", move=str(move)))


def _row(
    does: Markup,
    picture: Markup,
    name: str,
    aside: str,
    price: str = "",
    style: str = "",
    details: Sequence[str] = (),
) -> Markup:
    return html(
        '<button class="cw-item cw-menu-row {}"{}>{}<b>{}</b> <span class="cw-muted">{}</span> '
        '<span class="cw-price">{}</span>{}</button>',
        *(style, does, picture, name, aside, price),
        concat(html(" <small>{}</small>", line) for line in details),
    )


def _trumps(box: Box, type: str) -> str:
    """Such as "trumps mounted", or nothing."""
    beaten = next((card.trumps for card in box.units.values() if card.type == type), None)
    return f"trumps {beaten}" if beaten else ""


def _unit_text(box: Box, type: str) -> str:
    text = f"A random {type} unit joins your standing forces, from which battles are fought."
    trumps = _trumps(box, type)
    return f"{text} It {trumps}." if trumps else text
