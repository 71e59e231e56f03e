"""The rules that hold at all times, checked whenever a seat's holdings change."""

from __future__ import annotations

from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.culture import Discard, most_in_hand
from civwidgets.classic.rules.city.yields import coins, coins_at_most

from .research import pyramid
from .victory import end_lesson, win


def review(state: State, seats: int) -> None:
    """Look for a victory, and for too many cards, among the seats whose bits are set."""
    for seat in state.clockwise(state.first):
        if not seats >> seat & 1 or state.result:
            continue
        player = state.players[seat]
        if pyramid(player)[-1]:
            win(state, seat, "tech")
        elif player.culture_level == state.box.last_space:
            win(state, seat, "culture")
        elif (
            coins_at_most(state, seat) >= state.box.numbers.coins_to_win
            and coins(state, seat) >= state.box.numbers.coins_to_win
        ):
            win(state, seat, "economic")
        elif (
            state.learning and player.cities.bit_count() >= state.box.numbers.cities_to_end_learning
        ):
            end_lesson(state)
        hooks.happen(state, seat, hooks.REVIEW)
        over = player.hand and len(player.hand) > most_in_hand(state, seat)
        if over and Discard(seat) not in state.steps:
            state.push(Discard(seat))
