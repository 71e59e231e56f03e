"""The Start of Turn phase: its choice of actions, and scouts' gathering."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from civwidgets.classic.model.events import Directed
from civwidgets.classic.model.square_map import everywhere_if
from civwidgets.classic.model.state import Player, State, unique
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.using import PhasePart
from civwidgets.classic.rules.city.founding import FOUNDING, Settle, city_limit, site_exclusions
from civwidgets.classic.rules.city.great_people import GREAT_PEOPLE, place_from_reserve, placing
from civwidgets.classic.rules.city.yields import icons_at, outposts
from civwidgets.classic.rules.map.pieces import city_name, city_of, gatherers
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.grid import Area, area_of, cells
from civwidgets.core.engine.offers import STOP, Checked, Exclusion, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, step

from .government import govern, government_choice

START = Rule(
    "turn.start",
    "The Start of Turn phase",
    "What your cards give by themselves at the Start of Turn comes first. Then, in any order, you "
    "may build cities, change government, direct your scouts' gathering, place great people and "
    "play cards.",
)
GATHERING = Rule(
    "cities.gathering",
    "Scouts' gathering",
    "A scout that is on the map when the turn begins sends its square's icons, but no combat "
    "bonus, to one of your cities for as long as it stays there. The square's own city loses "
    "them. Until you say otherwise, it sends them to the city of yours whose outskirts it is in, "
    "or else to your capital.",
)


def gather_by_default(state: State, seat: Seat) -> None:
    """Send each gatherer's square to the city chosen before, its own city, or else the capital."""
    player = state.players[seat]
    if not (player.gathers or gatherers(player)):
        return
    capital = player.capital.bit_length() - 1
    usual = {
        square: city_of(state, square) if player.outskirts >> square & 1 else capital
        for square in cells(gatherers(player))
    }
    chosen = {square: to for square, to in player.gathers.items() if player.cities >> to & 1}
    player.gathers = {square: chosen.get(square, to) for square, to in usual.items()}


def _settlers(player: Player) -> Area:
    return player.occupied if player.powers[hooks.ARMIES_FOUND] else player.scouts


def _may_found(state: State, player: Player) -> bool:
    """False if a glance shows that the player can build no city."""
    board, settlers = state.map, _settlers(player) & ~player.outskirts
    if not settlers or player.cities.bit_count() >= city_limit(player):
        return False
    return settlers & board.inside(board.revealed) & ~board.block(board.block(state.cities)) != 0


def _may_redirect(player: Player) -> bool:
    """With one city there is nowhere else to send a square."""
    return bool(player.gathers) and player.cities.bit_count() > 1


@step("classic.wake")
class Wake(Auto[State]):
    """The abilities that work by themselves at the start of a seat's turn."""

    seat: Seat

    def run(self, state: State) -> None:
        hooks.happen(state, self.seat, hooks.TURN_START)


@step("classic.start-turn")
class StartTurn(PhasePart):
    rule = START

    def prompt(self, state: State) -> str:
        return "take any start-of-turn actions"

    def own_offers(self, state: State, explain: bool) -> list[Offer]:
        seat, board, player = self.seat, state.map, state.players[self.seat]
        offers: list[Offer] = []
        if explain or _may_found(state, player):
            full = player.cities.bit_count() >= city_limit(player)
            who = "scout or army" if player.powers[hooks.ARMIES_FOUND] else "scout"
            exclusions: list[Exclusion] = [
                *site_exclusions(state, seat),
                (~_settlers(player), FOUNDING, f"You have no {who} on {{cell}}."),
                (everywhere_if(full), FOUNDING, f"You may have only {city_limit(player)} cities."),
            ]
            offers.append(OnMap(board, ("found",), exclusions))
        offers.append(government_choice(player))
        gathering = gatherers(player) & ~state.outposts
        for square, now in (
            sorted(player.gathers.items()) if explain or _may_redirect(player) else ()
        ):
            name = board.names[square]
            if not gathering >> square & 1:
                continue
            icons = icons_at(state, square)
            bare = not (icons.trade or icons.production or icons.culture or icons.resource)
            exclusions = [
                (~player.cities, GATHERING, "{cell} is not one of your city centres."),
                (1 << now, GATHERING, "That square already goes to {cell}."),
                (everywhere_if(bare), GATHERING, "That square has nothing to send."),
                (
                    everywhere_if(f"gather/{name}" in player.used),
                    GATHERING,
                    "That figure has its orders.",
                ),
            ]
            offers.append(OnMap(board, ("gather", name), exclusions))
        if player.reserve:
            filled = [board.index[key[6:]] for key in player.used if key.startswith("place/")]
            offers += [placing(state, seat, p, area_of(filled)) for p in unique(player.reserve)]
        if explain:
            offers += [
                Checked(("gather",), (), partial(_no_gatherer, state, player)),
                Offer(("place",), GREAT_PEOPLE.refuse("You have no such great person in reserve.")),
            ]
        return [*offers, STOP]

    def own_actions(self, state: State) -> Sequence[Action]:
        player = state.players[self.seat]
        if player.reserve or _may_redirect(player) or _may_found(state, player):
            return super().own_actions(state)
        return *government_choice(player).legal, DONE

    def surely_a_choice(self, state: State) -> bool:
        return government_choice(state.players[self.seat]).has_moves()

    def tidy(self, state: State, words: Words) -> Words:
        if words[0] == "gather" and len(words) == 3:
            return (*words[:2], city_name(state, words[2]))
        return super().tidy(state, words)

    def act(self, state: State, action: Action) -> None:
        seat, player, index = self.seat, state.players[self.seat], state.map.index
        verb, first, *rest = action.words
        state.push(self)
        if verb == "found":
            state.push(Settle(seat, index[first]))
        elif verb == "govern":
            govern(state, seat, first)
        elif verb == "place":
            player.use_up(f"place/{rest[0]}")
            place_from_reserve(state, seat, first, index[rest[0]])
        else:
            player.use_up(f"gather/{first}")
            player.gathers = {**player.gathers, index[first]: index[rest[0]]}
            says = "{who} sends what it gathers on {at[0]} to its city on {at[1]}."
            state.tell(Directed(seat, GATHERING, says, at=(first, rest[0])))

    def label(self, state: State, action: Action) -> str:
        if action.verb == "found":
            return f"Build a city on {action.words[1]}"
        if action.verb == "govern":
            free = action.words[1] in state.players[self.seat].new_governments
            name = state.box.governments[action.words[1]].name
            return f"Change to {name} (free only now)" if free else f"Change to {name}"
        if action.verb == "gather":
            return "Send {} to {}".format(*action.words[1:])
        return super().label(state, action)


def _no_gatherer(state: State, player: Player, words: Words) -> Refusal:
    if words[0] in state.map.named(outposts(state, player)):
        return GATHERING.refuse(f"{words[0]} always counts for your capital while you hold it.")
    who = "figure" if player.powers[hooks.ARMIES_GATHER] else "scout"
    return GATHERING.refuse(f"No {who} of yours began the turn on {words[0]}.")
