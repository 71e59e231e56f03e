"""Which cards a seat can use or play now, and why not the others."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Ability, HandCard, Targets
from civwidgets.classic.model.components import CARD_EFFECTS
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import NO_POWERS, Play, Player, State, unique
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


def _use(box: Box, play: Play) -> Use:
    ability = box.powers[play.card].abilities[play.nth]
    return Use(play, ability, use_key(play.card, play.nth), play.card in box.events)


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
    return hindrance(state, _use(state.box, play))


def hindrance(state: State, use: Use) -> Refusal | None:
    """The `obstacle` to a play that has been looked up."""
    play, ability, _, is_event = use
    if _spent(state, use):
        name = state.title(play.card)
        return RESOURCE_ABILITIES.refuse(f"{name} was already used this {ability.once_a}.")
    if ability.check and (reason := ability.check(state, play)):
        return CARD_EFFECTS.refuse(reason)
    if ability.aims and not ability.aims[0].options(state, play):
        return _aimless(state.box, play.card, ability.aims[0].what)
    shy = is_event and _refused_by(state.players[play.seat].used)
    if shy and ability.aims and not targets(state, play):
        return _FORBIDDEN
    if shy and set(thwarted(state, play)) & set(shy):
        return _FORBIDDEN
    return None


def thwarted(state: State, play: Play) -> tuple[Seat, ...]:
    """A response to a card targets whoever played that card."""
    return (pending(state).seat,) if play.when in ("event", "ability") else ()


def hand_plays(box: Box, seat: Seat, cards: Iterable[str], when: str) -> Iterator[Play]:
    """The ways to play any of these cards at this timing, whatever stands in their way."""
    for card in filter(None, map(box.hand_cards.get, unique(cards))):
        for nth, ability in enumerate(card.abilities):
            if when in ability.when and card.played(nth):
                yield Play(seat, card.id, nth, when)


@lru_cache(maxsize=1024)
def _possible_uses(
    box: Box, seat: Seat, powers: Effects, wallet: Words, swaps: Swaps, when: str
) -> tuple[Use, ...]:
    """What the backs of the seat's holdings could let it use or play."""
    backs = piles.backs(box, wallet)
    uses = [
        _use(box, Play(seat, card.id, nth, when))
        for card, (nth, ability) in powers[hooks.ABILITIES[when]]
        if not ability.cost or paying.ways_to_cover(box, backs, ability.cost, swaps)
    ]
    for back in unique(backs):
        uses += _uses_behind(box, seat, back, when)
    return tuple(uses)


@lru_cache(maxsize=2048)
def _uses_behind(box: Box, seat: Seat, back: str, when: str) -> tuple[Use, ...]:
    return tuple([_use(box, play) for play in hand_plays(box, seat, box.piles.get(back, ()), when)])


def held_uses(player: Player, seat: Seat, when: str) -> tuple[tuple[Use, tuple[Action, ...]], ...]:
    """What the seat can afford to use or play, each with the moves that would do so."""
    powers = player.powers
    playable = player.markers + player.hand + player.face_down
    if not powers[hooks.ABILITIES[when]]:
        return _playable(player.box, seat, playable, when) if playable else ()
    return _usable(player.box, seat, powers, paying.wallet(player), paying.swaps(player), when)


@lru_cache(maxsize=1024)
def _playable(
    box: Box, seat: Seat, cards: Words, when: str
) -> tuple[tuple[Use, tuple[Action, ...]], ...]:
    plays = hand_plays(box, seat, cards, when)
    return tuple([(_use(box, play), (act("play", play.card),)) for play in plays])


@lru_cache(maxsize=1024)
def _usable(
    box: Box, seat: Seat, powers: Effects, wallet: Words, swaps: Swaps, when: str
) -> tuple[tuple[Use, tuple[Action, ...]], ...]:
    found = []
    for card, (nth, ability) in powers[hooks.ABILITIES[when]]:
        if ways := paying.ways_to_cover(box, wallet, ability.cost, swaps) if ability.cost else [()]:
            moves = tuple([act("use", card.id, *paid) for paid in ways])
            found.append((_use(box, Play(seat, card.id, nth, when)), moves))
    return (*found, *_playable(box, seat, wallet, when))


def might_act(state: State, seat: Seat, when: str) -> bool:
    """Whether the seat could use a card now, for all that the other seats know."""
    player = state.players[seat]
    powers = player.powers
    if powers[hooks.ABILITIES[when]]:
        wallet, swaps = paying.wallet(player), paying.swaps(player)
        uses = _possible_uses(player.box, seat, powers, wallet, swaps, when)
    elif playable := player.markers + player.hand + player.face_down:
        uses = _possible_uses(player.box, seat, NO_POWERS, playable, (), when)
    else:
        return False
    for use in uses:  # noqa: SIM110 (a generator takes twice as long)
        if not hindrance(state, use):
            return True
    return False


def use_offer(state: State, seat: Seat, card: Card, nth: int, when: str) -> Offer:
    """The ways to pay for a face-up card's ability, or why it cannot be used."""
    play, prefix = Play(seat, card.id, nth, when), ("use", card.id)
    cost = ability_of(state, play).cost
    if cost is None:
        return Just(prefix, obstacle(state, play))
    ways = paying.payments(state.box, state.players[seat], cost)
    if not ways and not _spent(state, _use(state.box, play)):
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
