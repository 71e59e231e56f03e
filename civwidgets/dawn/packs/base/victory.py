"""The 5 victory cards."""

from __future__ import annotations

from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.kinds import VICTORY, WONDERS, Agenda, Victory, fill
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.focus.science import DIAL_END
from civwidgets.dawn.rules.map import spaces


def _wonders(name: str, type: str) -> Agenda:
    def count(state: State, seat: Seat) -> int:
        wonders = state.players[seat].wonders
        return [WONDERS[wonder].type for wonder in wonders].count(type) if wonders else 0

    return Agenda(name, f"2 {type} wonders", 2, count)


def _cities(state: State, seat: Seat) -> int:
    return state.players[seat].cities.bit_count()


def _conquests(state: State, seat: Seat) -> int:
    player = state.players[seat]
    return 2 if player.beat_capital else (player.spaces & state.map.city_state_area).bit_count()


def _coast(state: State, seat: Seat) -> int:
    return (state.players[seat].spaces & state.map.coast).bit_count()


def _tech(state: State, seat: Seat) -> int:
    player = state.players[seat]
    return DIAL_END if player.reached_24 else player.tech


def _mature(state: State, seat: Seat) -> int:
    return spaces.mature_cities(state, seat).bit_count()


def _natural_wonders(state: State, seat: Seat) -> int:
    return len(state.players[seat].natural_wonders)


def _card(first: Agenda, second: Agenda) -> Victory:
    return Victory(
        f"{first.name} / {second.name}",
        f"{first.name}: {first.text}. Or {second.name}: {second.text}.",
        note="The conditions are the rulebook's; the names and pairs are from two other sources.",
        agendas=(first, second),
    )


fill(
    VICTORY,
    _card(
        Agenda("Civilized", "8 cities on the map", 8, _cities), _wonders("Money Grubber", "economy")
    ),
    _card(
        Agenda("Warmonger", "2 conquered city-states, or beat a capital", 2, _conquests),
        _wonders("Paranoid", "military"),
    ),
    _card(
        Agenda("Explorer", "15 spaces by water or the edge", 15, _coast),
        _wonders("Aesthetic", "culture"),
    ),
    _card(
        Agenda("Technophile", "tech dial to 24", DIAL_END, _tech), _wonders("Scholarly", "science")
    ),
    _card(
        Agenda("Populous", "5 mature cities", 5, _mature),
        Agenda("Preservationist", "2 natural wonders", 2, _natural_wonders),
    ),
)
