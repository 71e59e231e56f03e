"""The fields that this expansion adds to players and squares."""

from __future__ import annotations

from collections.abc import Iterable

from civwidgets.classic.model.player import Player, listed, names_from
from civwidgets.classic.model.square import Square
from civwidgets.core.history.position import Fact, with_text

from .adopting import Policy
from .city_states import CityState
from .programs import MARKER


class PlayerFields(Player):
    @property
    def policies(self) -> tuple[str, ...]:
        """If you set too few or too many, the player is asked to put that right."""
        return self._cards(self._named(Policy))

    @policies.setter
    def policies(self, names: Iterable[str]) -> None:
        self._set_cards(
            self._named(Policy),
            names_from(self._state.box, names, self._named(Policy), "social policy"),
        )

    def _facts(self) -> list[Fact]:
        policies = listed(self._state.box, self.policies)
        return super()._facts() + with_text(Fact("policies", policies, Policy.kind))


class SquareFields(Square):
    @property
    def city_state(self) -> str | None:
        """The one that lies here, whoever holds it."""
        return self._landmark(CityState)

    @city_state.setter
    def city_state(self, value: str | None) -> None:
        self._set_landmark(CityState, value)

    @property
    def building_program(self) -> bool:
        """Whether the city with this centre has started one."""
        return self._token(MARKER)

    @building_program.setter
    def building_program(self, value: bool) -> None:
        self._set_token(MARKER, value)


FIELDS = (PlayerFields, SquareFields)
