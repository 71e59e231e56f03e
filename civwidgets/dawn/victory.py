"""Agendas, and who wins."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.actions import Action
from ..core.names import join
from ..core.offers import STOP, Offer
from ..core.state import Result, Seat
from ..core.steps import Auto, Decision, step
from .book import rule
from .catalog import VICTORY
from .control import NO_TOKENS, removals, take_back
from .state import State, with_item

AGENDAS = rule(
    "victory.agendas",
    "Agendas",
    "Three victory cards are dealt, or four in the epic game, and each shows two agendas. The "
    "moment that you meet either one, you mark the card with one of your control tokens. It stays "
    "yours even if you stop meeting the agenda, and rivals can mark the same card.",
)
WINNING = rule(
    "victory.win",
    "Winning",
    "At the start of the first player's turn, after the event dial, whoever has marked every "
    "victory card wins. So the round is always finished first.",
)
TIES = rule(
    "victory.tie",
    "Breaking a tie",
    "If several players win at once, the one with the most world wonders wins, and then the one "
    "with the most friendly spaces. By our ruling, any still level share the win.",
)


def claim_agendas(state: State, seat: Seat) -> None:
    for card in state.victory_cards:
        player = state.players[seat]
        if card in player.claims:
            continue
        for agenda in VICTORY[card].agendas:
            if agenda.progress(state, seat) >= agenda.needed:
                if player.tokens_left:
                    _claim(state, seat, card, agenda.name)
                elif (wait := MarkAgenda(seat, card, agenda.name)) not in state.steps:
                    state.push(wait)
                break


def _claim(state: State, seat: Seat, card: str, agenda: str) -> None:
    player = state.changing(seat)
    player.claims = with_item(player.claims, card)
    score = f"{len(player.claims)} of {len(state.victory_cards)} victory cards"
    state.log(seat, f"{state.name(seat)} completes {agenda}: {score}.", AGENDAS)


@step("dawn.mark-agenda")
class MarkAgenda(Decision[State]):
    """An agenda is met, but every token is on the map."""

    card: str
    agenda: str
    rule = NO_TOKENS

    def prompt(self, state: State) -> str:
        return f"take a token off the map to mark {self.agenda}; none are left"

    def offers(self, state: State) -> Sequence[Offer]:
        player = state.players[self.seat]
        needless = player.tokens_left or self.card in player.claims
        return [STOP if needless else removals(state, self.seat)]

    def apply(self, state: State, action: Action) -> None:
        take_back(state, self.seat, action)
        self.finish(state, forced=False)

    def finish(self, state: State, forced: bool) -> None:
        if self.card in state.victory_cards and self.card not in state.players[self.seat].claims:
            _claim(state, self.seat, self.card, self.agenda)


@step("dawn.check-victory")
class CheckVictory(Auto[State]):
    def run(self, state: State) -> None:
        players, needed = state.players, len(state.victory_cards)
        winners = [seat for seat in state.seats if len(players[seat].claims) == needed]
        if not winners:
            return
        for what, score in (
            ("world wonders", [len(player.wonders) for player in players]),
            ("friendly spaces", [player.spaces.bit_count() for player in players]),
        ):
            if len(winners) > 1:
                scores = join(f"{state.name(seat)} has {score[seat]}" for seat in winners)
                state.log(None, f"It is a tie, so count {what}: {scores}.", TIES)
                best = max(score[seat] for seat in winners)
                winners = [seat for seat in winners if score[seat] == best]
        names = join(map(state.name, winners))
        state.log(None, f"{names} {'wins' if len(winners) == 1 else 'share the win'}.", WINNING)
        state.result = Result(tuple(winners), "agendas")
