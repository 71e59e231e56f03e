"""The fields that this expansion adds to players and squares."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from civwidgets.classic.content.kinds import Relic
from civwidgets.classic.model.changes import change
from civwidgets.classic.model.player import Player, listed, names_from
from civwidgets.classic.model.square import Square
from civwidgets.core.errors import CivError
from civwidgets.core.history.position import Fact, Named, counts_from, find_cell, with_text
from civwidgets.core.text.names import one_of, whole_number

from . import metropolis
from .deck import Notable
from .disbanding import CARAVAN, FORTIFICATION
from .investments import Investment
from .words import FAME


class PlayerFields(Player):
    @property
    def metropolis(self) -> str | None:
        """The capital's second centre square."""
        return next(iter(self._state.map.named(self._own.annex)), None)

    @metropolis.setter
    def metropolis(self, square: str | None) -> None:
        state = self._state
        change(state, self.seat, annex=0)
        if square is not None:
            if not state.box.has(FAME):
                raise CivError(f"This game has no metropolis. {state.box.how_to_add([FAME])}")
            metropolis.extend(state, self.seat, find_cell(state.map, square, "square"))

    @property
    def investments(self) -> Mapping[str, int]:
        """The markers on each investment that has any."""
        counters, cards = self._own.counters, self._cards(self._named(Investment))
        return Named("investment", {card: counters.get(card, 0) for card in cards})

    @investments.setter
    def investments(self, counts: Mapping[str, int]) -> None:
        cards = self._named(Investment)
        markers = {
            one_of(card, cards, "investment"): whole_number(n, "The markers", 0)
            for card, n in counts_from(counts, "{'infrastructure': 2}").items()
        }
        for card in cards:
            self._own.count(card, markers.get(card, 0))
        self._set_cards(cards, [card for card, n in markers.items() if n])

    @property
    def great_people_face_down(self) -> tuple[str, ...]:
        """Great person cards. The other seats see their types, such as "artist-card"."""
        return self._own.face_down

    @great_people_face_down.setter
    def great_people_face_down(self, names: Iterable[str]) -> None:
        self._set_secrets("face_down", names, self._named(Notable), "great person card")

    @property
    def great_people_face_up(self) -> tuple[str, ...]:
        """Great person cards that have been played, and stay."""
        return self._cards(self._named(Notable))

    @great_people_face_up.setter
    def great_people_face_up(self, names: Iterable[str]) -> None:
        self._set_cards(
            self._named(Notable),
            names_from(self._state.box, names, self._named(Notable), "great person card"),
        )

    @property
    def relics(self) -> tuple[str, ...]:
        """Those whose rewards wait for the next Start of Turn."""
        return self._cards(self._state.box.landmarks)

    def _facts(self) -> list[Fact]:
        box = self._state.box
        invested = ", ".join(f"{box.title(card)} {n}" for card, n in self.investments.items())
        return super()._facts() + with_text(
            Fact("investments", invested, Investment.kind),
            Fact("great people", listed(box, self.great_people_face_up), Notable.kind),
            Fact("face down", listed(box, self.great_people_face_down), Notable.kind),
            Fact("relics", listed(box, self.relics), Relic.kind),
        )


class SquareFields(Square):
    @property
    def metropolis(self) -> bool:
        """Whether this is either centre square of one."""
        return any(p.annex and self._in(p.whole(p.capital)) for p in self._state.players)

    @property
    def fortification(self) -> bool:
        """Whether the city with this centre has one."""
        return self._token(FORTIFICATION)

    @fortification.setter
    def fortification(self, value: bool) -> None:
        self._set_token(FORTIFICATION, value)

    @property
    def caravan(self) -> bool:
        """Whether the city with this centre has one, in place of a fortification."""
        return self._token(CARAVAN)

    @caravan.setter
    def caravan(self, value: bool) -> None:
        self._set_token(CARAVAN, value)


FIELDS = (PlayerFields, SquareFields)
