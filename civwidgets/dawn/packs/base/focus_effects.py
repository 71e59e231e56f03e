"""The decisions that advanced focus cards add."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.events import Moved
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.offers import STOP, Checked, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import step
from civwidgets.core.text.names import count
from civwidgets.dawn.events.holdings import Exchanged
from civwidgets.dawn.events.pieces import Targeted
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.components import CARD_EFFECTS, RESOURCES
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.focus.culture import place_token, token_sites
from civwidgets.dawn.rules.focus.row import RowDecision, row_words, whole_row
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import destroy_token, occupy, target, vacate, weaken
from civwidgets.dawn.rules.optional import Skippable
from civwidgets.dawn.rules.trade import in_supply
from civwidgets.dawn.rules.turn import resolve

from .common import not_rival_token, one_step_moves, swap_in


@step("dawn.drama-and-poetry")
class DramaAndPoetry(Skippable):
    def instruction(self, state: State) -> tuple[str, str]:
        return "move one of your tokens a step to empty land", "Drama and Poetry"

    def offers(self, state: State) -> Sequence[Offer]:
        return *one_step_moves(state, state.players[self.seat].tokens, "your token"), STOP

    def apply(self, state: State, action: Action) -> None:
        trip = action.words[1:]
        start, end = state.map.index[trip[0]], target(state, action)
        says = "{who} moves a token from {path[0]} to {path[1]}."
        state.tell(Moved(self.seat, CARD_EFFECTS, says, "token", trip))
        reinforced = state.reinforced >> start & 1
        vacate(state, start)
        occupy(state, self.seat, end)
        state.reinforced |= reinforced << end


@step("dawn.civil-service")
class CivilService(Skippable):
    slot: int

    def instruction(self, state: State) -> tuple[str, str]:
        return "place one more token, next to any space of yours", "Civil Service"

    def offers(self, state: State) -> Sequence[Offer]:
        own = state.players[self.seat].spaces
        return token_sites(state, self.seat, own, "a space of yours", self.slot, "culture"), STOP

    def apply(self, state: State, action: Action) -> None:
        place_token(state, self.seat, action, "civil-service")


@step("dawn.mass-media")
class MassMedia(Skippable):
    def instruction(self, state: State) -> tuple[str, str]:
        near = count(state.box.focus["mass-media"].distance, "space")
        return f"sway a rival's token within {near} of yours", "Mass Media"

    def offers(self, state: State) -> Sequence[Offer]:
        board, distance = state.map, state.box.focus["mass-media"].distance
        near = board.within(state.players[self.seat].spaces, distance)
        why = f"{{cell}} is more than {count(distance, 'space')} from all of yours."
        far = (~near, CARD_EFFECTS, why)
        return OnMap(board, ("sway",), [not_rival_token(state, self.seat), far]), STOP

    def apply(self, state: State, action: Action) -> None:
        cell = target(state, action)
        if state.reinforced >> cell & 1:
            says = "{who} uses Mass Media to unreinforce {space}."
            weaken(state, self.seat, CARD_EFFECTS, says, cell)
        else:
            swap_in(state, self.seat, cell, "mass-media")


@step("dawn.nuclear-power")
class NuclearPower(Skippable):
    def instruction(self, state: State) -> tuple[str, str]:
        return "strike a space and its neighbours", "Nuclear Power"

    def offers(self, state: State) -> Sequence[Offer]:
        return OnMap(state.map, ("strike",), []), STOP

    def apply(self, state: State, action: Action) -> None:
        seat, centre = self.seat, target(state, action)
        says = "{who} uses {card:title} on {space}."
        state.tell(Targeted(seat, CARD_EFFECTS, says, action.words[-1], "nuclear-power"))
        for cell in cells((1 << centre | state.map.around[centre]) & spaces.all_tokens(state)):
            if state.reinforced >> cell & 1:
                says = "The token on {space} loses its reinforcement."
                weaken(state, seat, CARD_EFFECTS, says, cell)
            else:
                destroy_token(state, seat, CARD_EFFECTS, "The token on {space} is destroyed.", cell)


@step("dawn.steam-power")
class SteamPower(Skippable):
    def instruction(self, state: State) -> tuple[str, str]:
        return "exchange a resource with the supply", "Steam Power"

    def offers(self, state: State) -> Sequence[Offer]:
        held = state.players[self.seat].resources

        def check(words: Words) -> Refusal | None:
            if len(words) != 2 or words[0] == words[1] or not set(words) <= set(RESOURCES):
                return CARD_EFFECTS.refuse("Name the resource that you give, then another to take.")
            if not held[words[0]]:
                return CARD_EFFECTS.refuse(f"You have no {words[0]} token.")
            return in_supply(state, words[1])

        return Checked(("exchange",), list(permutations(RESOURCES, 2)), check), STOP

    def apply(self, state: State, action: Action) -> None:
        _, given, taken = action.words
        state.players[self.seat].add_resource(given, -1)
        state.players[self.seat].add_resource(taken, 1)
        says = "{who} exchanges {given} for {taken} (Steam Power)."
        state.tell(Exchanged(self.seat, CARD_EFFECTS, says, given, taken))

    def label(self, state: State, action: Action) -> str:
        return "Skip" if action == DONE else "{} for {}".format(*action.words[1:]).capitalize()


def offer_capitalism(state: State, seat: Seat) -> None:
    """Ask for another card to resolve, unless that was done this turn."""
    if "capitalism" not in state.used:
        state.push(Capitalism(seat))


@lru_cache(maxsize=256)
def _other_cards(box: Box, row: Words, itself: str | None) -> Offer:
    cards = whole_row(box, row, ("focus",))
    why = CARD_EFFECTS.refuse("Capitalism resolves another card.")
    return cards.without({itself: why}) if itself else cards


@step("dawn.capitalism")
class Capitalism(Skippable, RowDecision):
    def instruction(self, state: State) -> tuple[str, str]:
        slot = state.box.focus["capitalism"].numbers["slot"]
        return f"resolve another card as if in slot {slot}, without resetting it", "Capitalism"

    def offers(self, state: State) -> Sequence[Offer]:
        player = state.players[self.seat]
        held = [card.card for card in player.row]
        row = row_words(state, player)
        itself = row[held.index("capitalism")] if "capitalism" in held else None
        return _other_cards(state.box, row, itself), STOP

    def apply(self, state: State, action: Action) -> None:
        state.use_up("capitalism")
        slot = state.box.focus["capitalism"].numbers["slot"]
        resolve(state, self.seat, self.place(state, action), slot, "capitalism")


@step("dawn.urbanization")
class Urbanization(Skippable):
    slot: int
    city: Cell
    left: int = 2

    def instruction(self, state: State) -> tuple[str, str]:
        return "place a token next to the new city", f"{self.left} left; Urbanization"

    def offers(self, state: State) -> Sequence[Offer]:
        city = 1 << self.city
        return token_sites(state, self.seat, city, "the new city", self.slot, "industry"), STOP

    def apply(self, state: State, action: Action) -> None:
        if self.left > 1:
            state.push(Urbanization(self.seat, self.slot, self.city, self.left - 1))
        place_token(state, self.seat, action, "urbanization")
