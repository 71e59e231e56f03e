"""The state of a game. Saves store its fields by name, so renaming one needs a migration."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from civwidgets.core.content.cards import Effects
from civwidgets.core.engine.copying import comparer, copier
from civwidgets.core.engine.grid import Area, Cell
from civwidgets.core.engine.state import BaseState, Seat
from civwidgets.dawn.events.contest import CombatRolled

from .box import Box
from .components import RESOURCES, Difficulties
from .hexmap import DIRECTIONS, HexMap, hex_map


class RowCard(NamedTuple):
    """A focus card in the row, with what lies on it."""

    card: str
    trade: int = 0
    natural_wonders: tuple[str, ...] = ()


class Diplomacy(NamedTuple):
    card: str
    giver: Seat | None = None  # None for a city-state's card


class Use(NamedTuple):
    """A focus card being resolved: its `place` in the row from 0, and the `slot` it counts as."""

    card: str
    place: int
    slot: int


@dataclass(slots=True, eq=False, repr=False)
class Powers:
    """A player's effects, with the cards that they were worked out from."""

    leader: str | None
    wonders: tuple[str, ...]
    diplomacy: tuple[Diplomacy, ...]
    effects: Effects


_NO_POWERS = Powers("", (), (), Effects(()))  # fits no player, not even one without a leader


@dataclass(slots=True)
class Player:
    """Every value is replaced, never changed in place. Tuples of names stay sorted."""

    leader: str | None = None
    row: tuple[RowCard, ...] = ()
    tech: int = 0
    reached_24: bool = False
    capital: Area = 0
    cities: Area = 0  # with the capital
    tokens: Area = 0
    caravans: tuple[Cell, ...] = ()  # those on the map
    resources: dict[str, int] = field(default_factory=lambda: dict.fromkeys(RESOURCES, 0))
    natural_wonders: tuple[str, ...] = ()
    wonders: tuple[str, ...] = ()
    diplomacy: tuple[Diplomacy, ...] = ()
    stored_trade: int = 0
    beat_capital: bool = False
    claims: tuple[str, ...] = ()  # victory cards
    completed: tuple[str, ...] = ()  # the agendas that marked them, where that is known
    # Kept by `State.effects`, and not saved.
    powers: Powers = field(default=_NO_POWERS, init=False, repr=False, compare=False)

    @property
    def spaces(self) -> Area:
        """The friendly ones: those with this player's cities and tokens."""
        return self.cities | self.tokens

    def add_resource(self, resource: str, amount: int) -> None:
        """Take some, or give some back if `amount` is negative. The supply is not checked."""
        self.resources = {**self.resources, resource: self.resources[resource] + amount}

    def set_card(self, place: int, card: RowCard) -> None:
        """Replace the row's card at `place`, with all that lies on it."""
        row = list(self.row)
        row[place] = card
        self.row = tuple(row)


_copy_player, _unchanged = copier(Player), comparer(Player)
_NO_MAP = hex_map((), Difficulties())


@dataclass(kw_only=True, slots=True)
class State(BaseState):
    package = "civwidgets.dawn"

    map: HexMap = field(default=_NO_MAP, init=False)  # saved as text, ahead of the rest
    box: Box = field(init=False, repr=False, compare=False)  # it follows from the edition
    players: list[Player]
    edition: str
    victory_cards: tuple[str, ...] = ()
    offer: dict[str, str] = field(default_factory=dict)  # wonder type -> the face-up card
    wonders: dict[str, Cell] = field(default_factory=dict)  # those built
    resources: dict[Cell, str] = field(default_factory=dict)
    barbarians: dict[str, Cell] = field(default_factory=dict)
    reinforced: Area = 0
    barbarian_direction: str = DIRECTIONS[0]  # where the 1 of their direction token points

    turn: Seat = 0
    # So far this turn:
    used: tuple[str, ...] = ()  # cards and tokens that work once a turn
    taken: Area = 0  # by attack
    visited: Area = 0  # by caravans
    returned: int = 0  # caravans
    won_attack: bool = False
    # The dice of the fight in hand, for the event that ends it. No rule reads them, nor any save.
    rolled: tuple[CombatRolled, ...] = field(default=(), init=False, repr=False, compare=False)

    def copy(self) -> Self:
        twin: Self = _copy_state(self)
        twin.steps, twin._news, twin.logged = self.steps.copy(), (), True
        twin.players = [*map(_copy_player, self.players)]
        return twin

    def drop_needless_copies(self, before: Self) -> None:
        players = self.players
        for seat, player in enumerate(before.players):
            if _unchanged(players[seat], player):
                players[seat] = player
        self.players = players.copy()  # with no room to spare

    def effects(self, player: Player) -> Effects:
        """What the packs and a player's cards do, by hook. It follows any change to those cards."""
        known = player.powers
        if (
            known.wonders is not player.wonders
            or known.diplomacy is not player.diplomacy
            or known.leader is not player.leader
        ):
            cards = player.leader, player.wonders, player.diplomacy
            known = player.powers = Powers(*cards, self.box.effects(*cards))
        return known.effects

    def tokens_left(self, player: Player) -> int:
        """A player's control tokens that are neither on the map nor on victory cards."""
        return self.box.components.control_tokens - player.tokens.bit_count() - len(player.claims)

    def cities_left(self, player: Player) -> int:
        """A player's cities that are not on the map."""
        return self.box.components.cities - player.cities.bit_count()

    @property
    def cards_to_win(self) -> int:
        """How many victory cards a player must mark."""
        dealt = len(self.victory_cards)
        return max(dealt - self.box.components.spare_victory_cards, min(dealt, 1))

    def has_finished(self, player: Player) -> bool:
        """Whether a player has marked enough victory cards, which makes this round the last."""
        return len(player.claims) >= self.cards_to_win

    def title(self, word: str) -> str:
        return self.box.title(word)

    @property
    def seats(self) -> range:
        return range(len(self.players))

    def name(self, seat: Seat) -> str:
        leader = self.players[seat].leader
        return self.box.leaders[leader].name if leader else f"Player {seat + 1}"

    def rivals(self, seat: Seat) -> list[Seat]:
        """The other seats, in order."""
        return [other for other in range(len(self.players)) if other != seat]

    def owner(self, cell: Cell) -> Seat | None:
        """The seat whose city or token is on a space."""
        bit = 1 << cell
        for seat, player in enumerate(self.players):
            if player.tokens & bit or player.cities & bit:
                return seat
        return None

    def supply(self, resource: str) -> int:
        """The tokens of a resource that are neither on the map nor held."""
        held = sum(player.resources[resource] for player in self.players)
        return (
            self.box.components.resource_tokens
            - held
            - list(self.resources.values()).count(resource)
        )

    def use_up(self, name: str) -> None:
        """Note that a card or token that works once a turn has done so."""
        self.used = with_item(self.used, name)


_copy_state = copier(State)


def with_item(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """The names and one more, sorted and each once."""
    return tuple(sorted({*items, item}))


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """The names but for this one, which need not be among them."""
    return tuple([other for other in items if other != item])


def bare_state(box: Box, players: list[Player], edition: str) -> State:
    """A table with these players, and as yet no map and no steps."""
    state = State(players=players, edition=edition)
    state.box = box
    return state
