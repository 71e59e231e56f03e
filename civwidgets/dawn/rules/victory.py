"""Agendas, and who wins."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.offers import STOP, Offer
from civwidgets.core.engine.state import Result, Seat
from civwidgets.core.engine.steps import Auto, Decision, step
from civwidgets.core.text.names import join
from civwidgets.dawn.events.contest import AgendaCompleted, Won
from civwidgets.dawn.events.pieces import Withdrawn
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.kinds import Agenda
from civwidgets.dawn.model.state import Player, State, with_item

from .map.control import NO_TOKENS, removals, target, vacate

AGENDAS = Rule(
    "victory.agendas",
    "Agendas",
    "{victory_cards_dealt}, or {epic_cards} in the epic game, and each shows two agendas. The "
    "moment that you meet either one, you mark the card with one of your control tokens. It stays "
    "yours even if you stop meeting the agenda, and rivals can mark the same card.",
)
WINNING = Rule(
    "victory.win",
    "Winning",
    "At the start of the first player's turn, after the event dial, whoever has marked "
    "{enough_cards} wins. So the round is always finished first.",
)
TIES = Rule(
    "victory.tie",
    "Breaking a tie",
    "If several players win at once, the one with the most world wonders wins, and then the one "
    "with the most friendly spaces. By our ruling, any still level share the win.",
)
TIE_BREAKS: Mapping[str, Callable[[Player], int]] = {
    "world wonders": lambda player: len(player.wonders),
    "friendly spaces": lambda player: player.spaces.bit_count(),
}


def claim_agendas(state: State, seat: Seat) -> None:
    """Mark each victory card with an agenda that the seat now meets."""
    player, last_met = state.players[seat], None
    for card, agenda, measure, needed in _unmarked(state.box, state.victory_cards, player.claims):
        if measure(state, seat) >= needed and card != last_met:
            last_met = card
            if state.tokens_left(player):
                _claim(state, seat, card, agenda)
            elif (wait := MarkAgenda(seat, card, agenda)) not in state.steps:
                state.push(wait)


@lru_cache(maxsize=256)
def _unmarked(
    box: Box, dealt: tuple[str, ...], marked: tuple[str, ...]
) -> tuple[tuple[str, str, Callable[[State, Seat], int], int], ...]:
    """Each agenda that is still to be met: its card, its name, its measure and what it needs."""
    return tuple(
        (card, agenda.name, agenda.measure.of, agenda.needed)
        for card in dealt
        if card not in marked
        for agenda in box.victory[card].agendas
    )


def met_agenda(state: State, seat: Seat, card: str) -> Agenda | None:
    """The first agenda of a victory card that the seat meets now."""
    for agenda in state.box.victory[card].agendas:
        if agenda.progress(state, seat) >= agenda.needed:
            return agenda
    return None


def completed_agenda(state: State, player: Player, card: str) -> Agenda | None:
    """The agenda by which the player marked a card. An edit can mark one without saying."""
    return next((a for a in state.box.victory[card].agendas if a.name in player.completed), None)


def describe_claim(state: State, player: Player, card: str) -> str:
    """The name of the agenda that marked a card or, if that is not known, the card's own."""
    return (completed_agenda(state, player, card) or state.box.victory[card]).name


def describe_claims(state: State, seat: Seat) -> str:
    """Such as "1 of 3 (Preservationist)"."""
    player = state.players[seat]
    score = f"{len(player.claims)} of {state.cards_to_win}"
    agendas = ", ".join(describe_claim(state, player, card) for card in player.claims)
    return f"{score} ({agendas})" if agendas else score


def set_claims(player: Player, claims: Mapping[str, Agenda | None]) -> None:
    """Mark just these victory cards, each by its agenda if that is known."""
    player.claims = tuple(sorted(claims))
    player.completed = tuple(sorted(agenda.name for agenda in claims.values() if agenda))


def likely_agenda(state: State, seat: Seat, card: str, before: Player) -> Agenda | None:
    """For a mark that names no agenda: the one that it had `before`, or if new, one met now."""
    return (
        completed_agenda(state, before, card)
        if card in before.claims
        else met_agenda(state, seat, card)
    )


def _claim(state: State, seat: Seat, card: str, agenda: str) -> None:
    player = state.players[seat]
    player.claims = with_item(player.claims, card)
    player.completed = with_item(player.completed, agenda)
    says = "{who} completes {agenda}: {marked} of {needed} victory cards."
    marked, needed = len(player.claims), state.cards_to_win
    state.tell(AgendaCompleted(seat, AGENDAS, says, card, agenda, marked, needed))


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
        needless = state.tokens_left(player) or self.card in player.claims
        return [STOP if needless else removals(state, self.seat)]

    def apply(self, state: State, action: Action) -> None:
        says = "{who} takes back the token on {space}."
        state.tell(Withdrawn(self.seat, NO_TOKENS, says, "token", action.words[-1], self.seat))
        vacate(state, target(state, action))
        self.finish(state, forced=False)

    def finish(self, state: State, forced: bool) -> None:
        if self.card in state.victory_cards and self.card not in state.players[self.seat].claims:
            _claim(state, self.seat, self.card, self.agenda)


@step("dawn.check-victory")
class CheckVictory(Auto[State]):
    def run(self, state: State) -> None:
        players, needed = state.players, state.cards_to_win
        winners = [seat for seat, player in enumerate(players) if len(player.claims) >= needed]
        if not winners:
            return
        tie_break = ""
        for what, measure in TIE_BREAKS.items():
            if len(winners) > 1:
                score = [measure(player) for player in players]
                scores = join(f"{state.name(seat)} has {score[seat]}" for seat in winners)
                state.log(None, f"It is a tie, so count {what}: {scores}.", TIES)
                best = max(score[seat] for seat in winners)
                if any(score[seat] < best for seat in winners):
                    tie_break = what
                winners = [seat for seat in winners if score[seat] == best]
        state.result = Result(tuple(winners), "agendas", tie_break)
        losers = tuple(seat for seat in state.seats if seat not in winners)
        state.tell(Won(None, WINNING, "", state.result, losers))
