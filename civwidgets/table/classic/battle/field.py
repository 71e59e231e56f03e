"""The battle in hand: the scores, the fronts, both hands, and the cards that could be used."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from markupsafe import Markup

from civwidgets.classic.model.components import UNIT_TYPES
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import ATTACKER, DEFENDER, State
from civwidgets.classic.model.units import ranked, unit_name
from civwidgets.classic.rules.military.battle import battle_total
from civwidgets.classic.rules.military.fronts import fighter_for, rank_of
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import capitalized, count
from civwidgets.draw.classic.look import PIECES
from civwidgets.table.controls import Button, Face
from civwidgets.table.markup import buttons, card, concat, html, icon, section
from civwidgets.table.presenter import Table

from . import pieces
from .story import Unit, entries_of_battle, side_called, so_far, units_fallen, viewers_part

NEW_FRONT = "new-front"
_CARD_VERBS = ("use", "play", "save", "build", "keep", "discard", "give")
_LINES = 5
_ROOMY = 4  # with more columns than this, the fronts take the whole width


class Field:
    """One seat's view of the battle in hand."""

    def __init__(self, table: Table, choosing: bool) -> None:
        self._table, node = table, table.view.engine.node
        self.state: State = node.state
        self._sides = self.state.fight.sides
        self._legal: Sequence[Action] = node.legal if choosing else ()
        self.seats = [None if side.barbarian else side.seat for side in self._sides]
        self.near = DEFENDER if self._sides[DEFENDER].seat == table.seat else ATTACKER
        self._entries = entries_of_battle(table.view.engine.past)

    @cached_property
    def _units(self) -> list[Unit]:
        fallen = units_fallen(self._entries)
        return [*fallen, *(Unit(it, rank_of(self.state, it)) for it in self.state.fight.fighters)]

    def fronts(self) -> list[Face]:
        """With a new one, while the viewer could open it."""
        faces = pieces.fronts(self.state, self._units, self.seats, self.near)
        if any(move.verb == "deploy" for move in self._legal):
            body, text = Markup("<span>New front</span>"), "Play a unit without attacking."
            style = "cw-front cw-new-front"
            faces.append(Face(NEW_FRONT, "New front", body, text, False, style, "stage", NEW_FRONT))
        return faces

    def hand(self, side: int) -> list[Face]:
        """Only the viewer's own can be clicked, as a rival's open hand may hold the same cards."""
        state, own, faces = self.state, self._sides[side], []
        copies: Counter[str] = Counter()
        for word in own.hand:
            copies[word] += 1
            key = f"{word}-{copies[word]}"
            if word not in state.box.units:
                faces.append(self._back(side, word)._replace(key=key))
                continue
            rank = ranked(state, own.seat, word, fighting=True).rank
            unit = Unit(fighter_for(state, side, word), rank)
            body = pieces.unit_card(state, unit, self.seats[side])
            word = word if own.seat == self._table.seat else ""
            about = pieces.about_unit(state, unit)
            faces.append(
                Face(word, unit.name(state), body, about, False, "cw-in-hand", "stage", key)
            )
        return faces

    def _back(self, side: int, word: str) -> Face:
        """Everyone saw which decks the barbarians came from."""
        colour = pieces.colour_of(self.seats[side])
        picture = icon(PIECES[word]) if word in PIECES else ""
        body = html('<div class="cw-back" style="--seat:{}">{}</div>', colour, picture)
        text = f"Face-down {word}" if picture else "A face-down unit"
        return Face("", text, body, text, style="cw-in-hand", place="stage")

    def usable(self) -> list[Face]:
        """The viewer's cards that have a move now."""
        state, faces = self.state, []
        in_hand = self._sides[self.near].hand
        named = (move.words[1] for move in self._legal if move.verb in _CARD_VERBS)
        for word in dict.fromkeys(word for word in named if word not in in_hand):
            name = unit_name(state, self._table.seat, word)
            name = capitalized(name)
            text = it.text if (it := state.box.every_card.get(word)) else ""
            body = html('<b>{} {}</b><span class="cw-muted">{}</span>', icon("bolt"), name, text)
            faces.append(Face(word, name, body, text, style="cw-ability", place="stage"))
        return faces

    def html(self, extra: Sequence[Face], moves: Iterable[Button]) -> Markup:
        """`extra` are the cards to choose from, and `moves` the buttons."""
        fronts, far = self.fronts(), 1 - self.near
        return html(
            '<div class="cw-battle{}">{}{}{}<div class="cw-fronts">{}</div>{}'
            '<div class="cw-so-far">{}</div><div class="cw-options">{}{}</div></div>',
            " cw-many-fronts" if len(fronts) > _ROOMY else "",
            *(self._hand_row(far, "cw-far"), self._score(far), self._score(self.near)),
            concat(map(card, fronts)) or self._nothing_yet(),
            *(self._hand_row(self.near, "cw-near"), self._so_far()),
            *(concat(map(card, extra)), buttons(moves)),
        )

    def _score(self, side: int) -> Markup:
        total = battle_total(self.state, side)
        return pieces.score(self.state, self.seats, side, total, self._units)

    def _hand_row(self, side: int, place: str) -> Markup:
        seat, faces, hand = self.seats[side], self.hand(side), self._sides[side].hand
        caption = "Your hand" if seat == self._table.view.seat else side_called(self.state, seat)
        if not faces or not faces[0].word:
            caption = f"{side_called(self.state, seat)}: {count(len(faces), 'unit')} in hand"
        if seat is not None and any(word not in self.state.box.units for word in hand):
            caption = html("{}<br><small>{}</small>", caption, self._drawn_from(seat))
        template = '<div class="cw-hand {}"><span class="cw-muted">{}</span><div>{}</div></div>'
        return html(template, place, caption, concat(map(card, faces)))

    def _drawn_from(self, seat: Seat) -> str:
        """Everyone knows the types that a seat owns, but not which of them are in its hand."""
        types = Counter(piles.backs(self.state.box, self.state.players[seat].units))
        owned = ", ".join(f"{types[it]} {it}" for it in UNIT_TYPES if types[it])
        return f"unseen, out of {owned}"

    def _nothing_yet(self) -> Markup:
        return Markup('<span class="cw-muted">No unit has been played yet.</span>')

    def _so_far(self) -> Markup:
        view, players = self._table.view, [side.seat for side in self._sides]
        part = viewers_part(self.state, view.engine.past, self.seats, players, view.seat)
        notes = concat(html('<div class="cw-role">{}</div>', line) for line in part)
        return notes + self._story(_LINES - len(part))

    def _story(self, most: int) -> Markup:
        lines = so_far(self.state, self._entries, self.seats, self._table.view.seat)[-most:]
        told = section("So far", concat(html("<p>{}</p>", line) for line in lines))
        if len(lines) > 1:  # by now the viewer has had a turn, and the room is needed
            return told
        return section("How to win", html("<p>{}</p>", pieces.how_to_win(self.state))) + told
