"""The rules that hold at all times, checked whenever a seat's holdings change."""

from __future__ import annotations

from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.culture import LAST_SPACE, Discard, hand_size
from civwidgets.classic.rules.city.yields import coins, coins_at_most

from .research import pyramid
from .victory import COINS_TO_WIN, end_lesson, win


def review(state: State, seats: int) -> None:
    for seat in state.clockwise(state.first):
        if not seats >> seat & 1 or state.result:
            continue
        player = state.players[seat]
        if pyramid(player)[-1]:
            win(state, seat, "tech")
        elif player.culture_level == LAST_SPACE:
            win(state, seat, "culture")
        elif coins_at_most(state, seat) >= COINS_TO_WIN and coins(state, seat) >= COINS_TO_WIN:
            win(state, seat, "economic")
        elif state.learning and player.cities.bit_count() >= 3:
            end_lesson(state)
        if state.modules:
            hooks.happen(state, seat, hooks.REVIEW)
        over = player.hand[2:] and len(player.hand) > hand_size(state, seat)
        if over and Discard(seat) not in state.steps:
            state.push(Discard(seat))
