"""What a game gives the core."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic

from civwidgets.core.engine.actions import Action, Words, read_words
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import S
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import find, quote, several, suggest, whole_number

from .cards import Card
from .rules import Refusal, Rule

if TYPE_CHECKING:
    from random import Random

    from civwidgets.core.history.position import BasePosition, Scope
    from civwidgets.core.house.pack import HousePack
    from civwidgets.core.house.values import Value


def by_topic(rules: Mapping[str, Rule], topics: Sequence[str]) -> dict[str, Rule]:
    """In the order of a rulebook. A rule's topic is the first part of its id."""
    return dict(sorted(rules.items(), key=lambda item: topics.index(item[0].partition(".")[0])))


def refuse_other_options(game: str, options: Iterable[str], known: Sequence[str]) -> None:
    """Raise for an option that is not `known`, with the nearest that is."""
    for name in options:
        if name not in known:
            hint = suggest(name, [*known, "players", "seed", "chance", "packs"])
            raise CivError(f"{game} has no option {quote(name)}.{hint}")


def read_players(
    players: object, sheets: Iterable[Card], most: int, aliases: Mapping[str, str]
) -> int | list[str]:
    """The `players` option: how many, or each seat's civilization by its printed name."""
    if not isinstance(players, Iterable):
        return whole_number(players, "The number of players", 2, most)
    known = {card.name: card.name for card in sheets}
    names = several(players, "players, if it is not a number,")
    seated = [find(name, known, "civilization", aliases) for name in names]
    whole_number(len(seated), "The number of players", 2, most)
    if twice := [name for name in seated if seated.count(name) > 1]:
        raise CivError(f"Only one player can be {twice[0]}.")
    return seated


def seat_count(players: int | list[str]) -> int:
    """How many play, for either form of the `players` option."""
    return players if isinstance(players, int) else len(players)


class Ruleset(ABC, Generic[S]):
    name: str
    title: str
    round_word = "round"  # the rulebook's own
    rules: Mapping[str, Rule]
    cards: Mapping[str, Card]
    verbs: Mapping[str, str]  # each with an example of a move
    unordered: frozenset[str] = frozenset()  # verbs whose other words come in any order
    idle: frozenset[str] = frozenset()  # verbs that give a turn up, and are seldom wanted
    vocabulary: Mapping[str, str]  # see `read_words`
    synonyms: Mapping[str, str]  # other editions' words, for searches

    has_secrets = False  # whether `hide` hides anything
    named_packs: Mapping[str, Mapping[str, Any]] = {}  # those that `packs=` takes by a word
    house_packs: tuple[HousePack, ...] = ()  # a user's own, which all its games have

    def with_house(self, packs: Sequence[HousePack]) -> Ruleset[S]:
        """A new ruleset with a user's packs, each applied to what those before it left."""
        raise CivError(f"{self.title} takes no packs.")

    def number_names(self) -> Sequence[str]:
        """All that a pack's `numbers` can name."""
        return ()

    def numbers_in(self, state: S) -> Sequence[tuple[Value, Any]]:
        """The counts and thresholds that a pack's `numbers` can change, and what each is now."""
        return ()

    def cards_in(self, state: S) -> Mapping[str, Card]:
        """The cards of this game's box. `cards` has those of every pack that comes with it."""
        return self.cards

    def verbs_in(self, state: S) -> Mapping[str, str]:
        """The verbs that a typed move may begin with."""
        return self.verbs

    def vocabulary_in(self, state: S) -> Mapping[str, str]:
        """The words that a typed move may have."""
        return self.vocabulary

    def read_move(self, state: S, text: str, legal: Sequence[Action]) -> Words | Refusal:
        """A typed move in this game's own words, which are still to be judged."""
        return read_words(text, self.vocabulary_in(state))

    @abstractmethod
    def read_options(self, players: object, options: Mapping[str, object]) -> dict[str, Any]:
        """`players` and every option, checked and in their usual spelling, as JSON data."""

    @abstractmethod
    def new_state(self, options: Mapping[str, Any]) -> S:
        """An empty table, with setup waiting as steps."""

    @abstractmethod
    def review(self, state: S, seats: int) -> None:
        """Apply the rules that hold at all times to the seats whose bits `state.changed` had."""

    @abstractmethod
    def problems(self, state: S) -> Iterator[str]:
        """What makes this position impossible. One about the map is a `Problem`, with its cells."""

    @abstractmethod
    def position(self, scope: Scope[S]) -> BasePosition[S]:
        """The state as users see and edit it."""

    @abstractmethod
    def to_data(self, state: S) -> dict[str, Any]:
        """The state as JSON data, for a save. Equal positions give equal data."""

    @abstractmethod
    def from_data(self, data: dict[str, Any]) -> S:
        """The state that `to_data` wrote. `problems` says whether it is a possible one."""

    @abstractmethod
    def key(self, state: S) -> str:
        """A short text that is equal just when `to_data` is. See `core/history/keys.py`."""

    def recall(self, state: S, data: dict[str, Any], nearest: S) -> None:
        """Give a state read from `data` what version 1 did not store, from the `nearest` one
        that a replay reached."""
        result, known = state.result, nearest.result
        if (
            result
            and known
            and result.winners == known.winners
            and "tie_break" not in data["result"]
        ):
            state.result = replace(result, tie_break=known.tie_break)

    def hide(self, state: S, seat: Seat) -> S:
        """The state without what `seat` may not know."""
        return state

    def secrets_fit(self, hidden: S, other: S) -> bool:
        """Whether all that may be behind the backs in `hidden` would fit the box of `other` too."""
        return True

    def deal(self, hidden: S, rng: Random) -> S:
        """A whole state that fits one from `hide`, with the unseen dealt afresh."""
        return hidden
