"""The fields that this expansion adds to players and squares."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from civwidgets.classic.model.extending import adds_fields
from civwidgets.classic.model.player import Player, listed, names_from
from civwidgets.classic.model.square import Square

from .adopting import POLICIES
from .city_states import CityState
from .programs import MARKER


@adds_fields
class PlayerFields(Player):
    @property
    def policies(self) -> tuple[str, ...]:
        """If you set too few or too many, the player is asked to put that right."""
        return self._cards(POLICIES)

    @policies.setter
    def policies(self, names: Iterable[str]) -> None:
        self._set_cards(POLICIES, names_from(names, POLICIES, "social policy"))

    def _facts(self) -> Sequence[tuple[str, str]]:
        return [*super()._facts(), *[("policies", listed(self.policies))] * bool(self.policies)]


@adds_fields
class SquareFields(Square):
    @property
    def city_state(self) -> str | None:
        return self._landmark(CityState.kind)

    @city_state.setter
    def city_state(self, value: str | None) -> None:
        self._set_landmark(CityState.kind, value)

    @property
    def building_program(self) -> bool:
        return self._token(MARKER)

    @building_program.setter
    def building_program(self, value: bool) -> None:
        self._set_token(MARKER, value)
