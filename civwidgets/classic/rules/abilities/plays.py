"""Which cards a seat can use or play now, and why not the others."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Ability, Cost, HandCard, Targets
from civwidgets.classic.model.components import CARD_EFFECTS
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import Play, Player, State, unique
from civwidgets.classic.rules import hooks
from civwidgets.core.content.cards import Card, Effects
from civwidgets.core.content.rules import NOTATION, Refusal, Rule
from civwidgets.core.engine.actions import Action, Words, act
from civwidgets.core.engine.offers import Checked, Just, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import join

from . import paying
from .paying import RESOURCE_ABILITIES, Swaps
from .pending import pending

TIMING = Rule(
    "cards.timing",
    "When cards are used",
    "A tech's ability or a culture event is used in your own part of the phase that it names, on "
    "your own battle turn, or as the response that it describes. Its targets are named before "
    "anyone responds. A played event is discarded face up.",
)

_FORBIDDEN = CARD_EFFECTS.refuse("That player has refused to be your events' target this turn.")


class Use(NamedTuple):
    """A play before it is paid for and aimed, with what is looked up about it again and again."""

    play: Play
    ability: Ability
    key: str  # what marks it as used
    is_event: bool
    has_aim: Callable[[State, Play], object] | None  # whether it has a first target


@lru_cache(maxsize=2048)
def _use(box: Box, seat: Seat, card: str, nth: int, when: str) -> Use:
    ability = box.powers[card].abilities[nth]
    has_aim = (ability.aims[0].exists or ability.aims[0].options) if ability.aims else None
    return Use(
        Play(seat, card, nth, when), ability, use_key(card, nth), card in box.events, has_aim
    )


def ability_of(state: State, play: Play) -> Ability:
    """What the play does, as this game's box has it."""
    return state.box.powers[play.card].abilities[play.nth]


@cache
def use_key(card: str, nth: int) -> str:
    """What a player's `used` has once that ability is spent."""
    return f"{card}/{nth}"


def targets(state: State, play: Play) -> Targets:
    """What the play's next target can be."""
    found = ability_of(state, play).aims[len(play.targets)].options(state, play)
    if (
        found
        and play.card in state.box.events
        and play.when != "pay"
        and (shy := _refusers(state, play.seat))
    ):
        return {word: seat for word, seat in found.items() if seat not in shy}
    return found


def _refusers(state: State, seat: Seat) -> tuple[Seat, ...]:
    return _refused_by(state.players[seat].used)


@lru_cache(maxsize=256)
def _refused_by(used: tuple[str, ...]) -> tuple[Seat, ...]:
    return tuple([int(key[8:]) for key in used if key.startswith("refused/")])


def _spent(state: State, use: Use) -> bool:
    seat = use.play.seat
    if use.ability.once_a == "battle":
        return any(side.seat == seat and use.key in side.used for side in state.fight.sides)
    return use.key in state.players[seat].used


@lru_cache(maxsize=512)
def _aimless(box: Box, card: str, what: str) -> Refusal:
    return CARD_EFFECTS.refuse(f"{box.title(card)} needs {what}, and there is none.")


def obstacle(state: State, play: Play) -> Refusal | None:
    """Why the ability cannot be used now, payment aside. It rests on public facts alone."""
    use = _use(state.box, *play[:4])
    ability = use.ability
    if _spent(state, use):
        name = state.title(play.card)
        return RESOURCE_ABILITIES.refuse(f"{name} was already used this {ability.once_a}.")
    if ability.check and (reason := ability.check(state, play)):
        return CARD_EFFECTS.refuse(reason)
    if ability.aims and not ability.aims[0].options(state, play):
        return _aimless(state.box, play.card, ability.aims[0].what)
    shy = use.is_event and _refused_by(state.players[play.seat].used)
    if shy and ability.aims and not targets(state, play):
        return _FORBIDDEN
    if shy and set(thwarted(state, play)) & set(shy):
        return _FORBIDDEN
    return None


def is_open(state: State, use: Use) -> bool:
    """Whether there is no `obstacle`. It words no reason, and names no target if it need not."""
    play, ability, key, is_event, has_aim = use
    used = state.players[play.seat].used
    if ability.once_a == "battle" or (used and is_event and _refused_by(used)):
        return not obstacle(state, play)
    if key in used or (ability.check and ability.check(state, play)):
        return False
    return has_aim is None or bool(has_aim(state, play))


def thwarted(state: State, play: Play) -> tuple[Seat, ...]:
    """A response to a card targets whoever played that card."""
    return (pending(state).seat,) if play.when in ("event", "ability") else ()


def hand_plays(box: Box, seat: Seat, cards: Iterable[str], when: str) -> Iterator[Play]:
    """The ways to play any of these cards at this timing, whatever stands in their way."""
    for card in filter(None, map(box.hand_cards.get, unique(cards))):
        for nth, ability in enumerate(card.abilities):
            if when in ability.when and card.played(nth):
                yield Play(seat, card.id, nth, when)


class Usable(NamedTuple):
    """What one seat can afford to use or play at one timing, whatever else stands in its way."""

    held: tuple[tuple[Use, tuple[Action, ...]], ...]  # each with the moves that would do so
    possible: tuple[Use, ...]  # for all that the backs of its holdings show


_NOTHING_USABLE = Usable((), ())


def usable(player: Player, seat: Seat, when: str) -> Usable:
    """The seat's cards for this timing. They seldom change, so it is cached."""
    powers, cards = player.powers, player.markers + player.hand + player.face_down
    if powers[hooks.ABILITIES[when]]:
        swaps = paying.swaps(player) if powers[hooks.SWAP] else ()
        return _usable(player.box, seat, powers, player.resources, cards, swaps, when)
    return _playable(player.box, seat, cards, when) if cards else _NOTHING_USABLE


@lru_cache(maxsize=1024)
def _playable(box: Box, seat: Seat, cards: Words, when: str) -> Usable:
    held = [it for card in unique(cards) for it in _plays_of(box, seat, card, when)]
    backs = unique(piles.backs(box, cards))
    possible = [use for back in backs for use in _uses_behind(box, seat, back, when)]
    return Usable(tuple(held), tuple(possible)) if held or possible else _NOTHING_USABLE


@lru_cache(maxsize=2048)
def _plays_of(
    box: Box, seat: Seat, card: str, when: str
) -> tuple[tuple[Use, tuple[Action, ...]], ...]:
    plays = hand_plays(box, seat, [card], when)
    return tuple([(_use(box, *play[:4]), (act("play", card),)) for play in plays])


@lru_cache(maxsize=1024)
def _uses_behind(box: Box, seat: Seat, back: str, when: str) -> tuple[Use, ...]:
    plays = hand_plays(box, seat, box.piles.get(back, ()), when)
    return tuple([_use(box, *play[:4]) for play in plays])


@lru_cache(maxsize=1024)
def _usable(
    box: Box, seat: Seat, powers: Effects, tokens: Words, cards: Words, swaps: Swaps, when: str
) -> Usable:
    held, possible, wallet = [], [], tokens + cards
    backs = piles.backs(box, wallet)
    for card, (nth, ability) in powers[hooks.ABILITIES[when]]:
        use = _use(box, seat, card.id, nth, when)
        if moves := _ways_to_use(box, card.id, ability.cost, wallet, swaps):
            held.append((use, moves))
        if not ability.cost or _might_cover(box, ability.cost, backs, swaps):
            possible.append(use)
    played = _playable(box, seat, cards, when)
    return Usable((*held, *played.held), (*possible, *played.possible))


@lru_cache(maxsize=512)
def _ways_to_use(
    box: Box, card: str, cost: Cost | None, wallet: Words, swaps: Swaps
) -> tuple[Action, ...]:
    ways = paying.ways_to_cover(box, wallet, cost, swaps) if cost else [()]
    return tuple([act("use", card, *paid) for paid in ways])


@lru_cache(maxsize=512)
def _might_cover(box: Box, cost: Cost, backs: Words, swaps: Swaps) -> bool:
    return bool(paying.ways_to_cover(box, backs, cost, swaps))


def might_act(state: State, seat: Seat, when: str) -> bool:
    """Whether the seat could use a card now, for all that the other seats know."""
    for use in usable(state.players[seat], seat, when).possible:  # noqa: SIM110 (twice as quick)
        if is_open(state, use):
            return True
    return False


def use_offer(state: State, seat: Seat, card: Card, nth: int, when: str) -> Offer:
    """The ways to pay for a face-up card's ability, or why it cannot be used."""
    play, prefix = Play(seat, card.id, nth, when), ("use", card.id)
    cost = ability_of(state, play).cost
    if cost is None:
        return Just(prefix, obstacle(state, play))
    ways = paying.payments(state.box, state.players[seat], cost)
    if not ways and not _spent(state, _use(state.box, *play[:4])):
        return Offer(prefix, paying.refuse(card.name, cost, ways))
    if refusal := obstacle(state, play):
        return Offer(prefix, refusal)
    return Checked(
        prefix, ways, lambda paid: None if paid in ways else paying.refuse(card.name, cost, ways)
    )


def not_now(state: State, seat: Seat, verb: str, words: Words) -> Refusal:
    """Why a card cannot be used or played, when no offer is about it."""
    card, player = state.box.powers.get(words[0]), state.players[seat]
    if missing := state.box.missing(words[0]):
        return TIMING.refuse(missing)
    if card is None or not card.abilities:
        return TIMING.refuse(f"{state.title(words[0])} has no ability to {verb}.")
    fitting = [a for nth, a in enumerate(card.abilities) if card.played(nth) == (verb == "play")]
    if not fitting and verb == "use" and card.id in player.cards:
        return TIMING.refuse(f"{card.name} is face up, and works with no move of yours.")
    if not fitting:
        return TIMING.refuse("Write `play` for a card held face down, and `use` for any other.")
    face_up = (*player.techs, *player.wonders, player.civilization, *player.cards)
    face_up += tuple(token.card for token in player.tokens)
    if card.id not in (paying.wallet(player) if verb == "play" else face_up):
        side = " face down" if verb == "play" else " face up"
        side = side if isinstance(card, HandCard) and card.stays else ""
        return TIMING.refuse(f"You do not have {card.name}{side}.")
    if card.works and not card.works(state, seat):
        return TIMING.refuse(getattr(card, "why_idle", f"{card.name} does nothing at present."))
    if words[1:] and not any(ability.cost for ability in fitting):
        return TIMING.refuse(f"{verb.capitalize()} {card.name} first, and then name its targets.")
    moments = unique(hooks.TIMINGS[when] for ability in fitting for when in ability.when)
    return TIMING.refuse(f"{card.name} works {join(moments, 'or')}.")


@cache
def absent_verbs(box: Box) -> tuple[Offer, ...]:
    """For the moves of expansions and additions that are not in use: what to change."""
    own = {verb for pack in box.packs for verb in pack.verbs}
    return tuple(
        Offer((verb,), NOTATION.refuse(f"This game has no {verb!r}. {box.how_to_add(needs)}"))
        for pack in box.every_pack
        for needs in [(*pack.needs, pack.id)]
        for verb in pack.verbs
        if verb not in own
    )
