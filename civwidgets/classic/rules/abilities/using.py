"""Using a card: pay for it, aim it, let the rivals respond, and resolve it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from civwidgets.classic.content.words import VERBS
from civwidgets.classic.model.changes import change
from civwidgets.classic.model.components import CARD_EFFECTS, MARKERS, PHASE_NAMES
from civwidgets.classic.model.events import Cancelled, Used, remark
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import Play, State, minus, plus, unique
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.pieces import city_name
from civwidgets.core.engine.actions import DONE, PASS, Action, Words
from civwidgets.core.engine.offers import STOP, Checked, Choice, Just, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Decision, shared, step
from civwidgets.core.text.names import join

from . import paying
from .other_phases import of_other_phases
from .paying import RESOURCE_ABILITIES
from .pending import RESPONSES, Pending, pending, withdraw
from .plays import (
    TIMING,
    Use,
    ability_of,
    absent_verbs,
    hand_plays,
    is_open,
    might_act,
    not_now,
    obstacle,
    targets,
    thwarted,
    usable,
    use_key,
    use_offer,
)

_DECLINE = Just(PASS.words)
# Positions with the same moves can share one tuple, which the history then keeps only once.
ONLY_DONE, _ONLY_PASS = (DONE,), (PASS,)


class Acting(Decision[State]):
    """A decision at which its seat may also `use` and `play` cards. It comes back afterwards."""

    @abstractmethod
    def timing(self, state: State) -> str | None:
        """Which abilities fit, as in `Ability.when`."""

    @abstractmethod
    def own_offers(self, state: State, explain: bool) -> list[Offer]:
        """Without `explain`, offers that hold no legal move may be left out."""

    @abstractmethod
    def act(self, state: State, action: Action) -> None:
        """Carry out one of `own_offers`. To be asked again, it must push itself."""

    def own_actions(self, state: State) -> Sequence[Action]:
        """The moves of `own_offers`.

        The busy decisions list theirs a shorter way, with no reasons against the other moves. The
        harness holds the two equal at every decision.
        """
        legal: list[Action] = []
        for offer in self.own_offers(state, False):
            legal += offer.actions()
        return legal

    def offers(self, state: State) -> Sequence[Offer]:
        seat, player, when = self.seat, state.players[self.seat], self.timing(state)
        offers: list[Offer] = []
        if when:
            for card, (nth, _) in player.powers[hooks.ABILITIES[when]]:
                offers.append(use_offer(state, seat, card, nth, when))
            for play in hand_plays(state.box, seat, paying.wallet(player), when):
                offers.append(Just(("play", play.card), obstacle(state, play)))
            for _, added in player.powers[hooks.VERBS[when]]:
                offers += added.offers(state, seat)
            for verb in ("use", "play"):
                offers.append(Checked((verb,), (), partial(not_now, state, seat, verb)))
        return [*offers, *self.own_offers(state, True), *absent_verbs(state.box)]

    def actions(self, state: State) -> Sequence[Action]:
        """The moves of `offers`, without the work of explaining every card that cannot be used."""
        player = state.players[self.seat]
        legal: list[Action] = []
        if when := self.timing(state):
            for use, moves in usable(player, self.seat, when).held:
                if is_open(state, use):
                    legal += moves
            for _, added in player.powers[hooks.VERBS[when]]:
                for offer in added.offers(state, self.seat):
                    legal += offer.actions()
        own = self.own_actions(state)
        return (*legal, *own) if legal else own

    def guards_secret(self, state: State) -> bool:
        when = self.timing(state)
        return when is not None and might_act(state, self.seat, when)

    def _play(self, state: State, words: Words) -> Play | None:
        when, player = self.timing(state) or "", state.players[self.seat]
        if words[0] == "play":
            return next(hand_plays(state.box, self.seat, words[1:2], when), None)
        for card, (nth, _) in player.powers[hooks.ABILITIES[when]] if when else ():
            if words[1:2] == (card.id,):
                return Play(self.seat, card.id, nth, when, words[2:])
        return None

    def _added(self, state: State, word: str) -> hooks.Verb | None:
        """The card's own kind of move that has this verb."""
        if when := self.timing(state):
            for _, added in state.players[self.seat].powers[hooks.VERBS[when]]:
                if added.word == word:
                    return added
        return None

    def tidy(self, state: State, words: Words) -> Words:
        player = state.players[self.seat]
        play = self._play(state, words) if words[0] == "use" else None
        if play and (cost := ability_of(state, play).cost):
            return (*words[:2], *paying.tidy(state.box, player, cost, play.paid))
        for back in MARKERS if words[0] in ("play", "use") and words[1:] else ():
            if f"{back}-{words[1]}" in state.box.hand_cards.with_others:
                return (words[0], f"{back}-{words[1]}", *words[2:])
        added = self._added(state, words[0])
        return added.tidy(state, self.seat, words) if added else words

    def apply(self, state: State, action: Action) -> None:
        if action.verb not in ("use", "play"):
            added = None if action.verb in VERBS else self._added(state, action.verb)
            if added is None:
                self.act(state, action)
            else:
                state.push(self)
                added.act(state, self.seat, action)
            return
        play = self._play(state, action.words)
        assert play is not None
        if victims := thwarted(state, play):
            play = play._replace(victims=victims)
        state.push(self)
        _pay(state, play)

    def label(self, state: State, action: Action) -> str:
        if added := self._added(state, action.verb):
            return added.label(state, action)
        if action.verb not in ("use", "play"):
            return super().label(state, action)
        paid = f": {join(map(state.title, action.words[2:]))}" if action.words[2:] else ""
        return f"{action.verb.capitalize()} {state.title(action.words[1])}{paid}"


def _lay_down(state: State, play: Play) -> None:
    seat, word = play.seat, play.card
    player, card = state.players[seat], state.box.hand_cards[word]
    if card.stays:
        piles.take_openly(state, seat, word)
        change(state, seat, cards=plus(player.cards, word))
    else:
        piles.discard(state, seat, word)
        if card.hooks:
            change(state, seat, lasting=plus(player.lasting, word))
    state.tell(Used(seat, TIMING, "{who} plays {card:title}.", word, play.victims))


def _spend(state: State, play: Play) -> None:
    seat, player, ability = play.seat, state.players[play.seat], ability_of(state, play)
    key = use_key(play.card, play.nth)
    if ability.once_a == "battle":
        one, other = (
            side._replace(used=plus(side.used, key)) if side.seat == seat else side
            for side in state.fight.sides
        )
        state.battle = state.fight._replace(sides=(one, other))
    elif ability.once_a:
        player.use_up(key)
    for word in play.paid:
        piles.discard(state, seat, word)
    says = (
        "{who} uses its own ability" if play.card == state.word(seat) else "{who} uses {card:title}"
    )
    says += ", spending {paid}." if play.paid else "."
    cited = RESOURCE_ABILITIES if play.paid else CARD_EFFECTS
    state.tell(Used(seat, cited, says, play.card, play.victims, play.paid))
    if ability.cost:
        paying.use_swap(state.box, player, ability.cost, play.paid)
        for _, react in player.powers[hooks.RESOURCES_SPENT]:
            react(state, seat, len(play.paid))


def _pay(state: State, play: Play) -> None:
    if state.box.powers[play.card].played(play.nth):
        _lay_down(state, play)
    else:
        _spend(state, play)
    gifts = [Play(play.seat, word, 0, "pay") for word in play.paid if word in state.box.events]
    state.push(*map(Announce, gifts), Announce(play))


@step("classic.announce")
class Announce(Auto[State]):
    """Asks for the next target; with all named, lets the rivals have their say."""

    play: Play
    aimed: bool = False

    def run(self, state: State) -> None:
        play = self.play
        if not self.aimed and len(play.targets) < len(ability_of(state, play).aims):
            state.push(Target(play.seat, play))
            return
        resolve = Resolve(play.seat, play)
        state.push(resolve)
        if play.card in state.box.events:
            if not state.players[play.seat].powers[hooks.SURE_EVENTS]:
                ask_rivals(state, play.seat, "event")
            victims = () if play.when == "pay" else play.victims
            state.push(*[Consent(v) for v in victims if state.players[v].powers[hooks.CONSENT]])
        elif play.paid:
            ask_rivals(state, play.seat, "ability")
        if play.targets and state.steps[-1] is not resolve:  # or the effect says it at once
            squares = tuple(word for word in play.targets if word in state.map.index)
            hurt = () if ability_of(state, play).friendly else play.victims
            says = "{card:title} is aimed at {targets}."
            state.tell(
                Used(play.seat, TIMING, says, play.card, hurt, (), play.targets, squares[:2])
            )


@step("classic.target")
class Target(Decision[State]):
    play: Play
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        aim = ability_of(state, self.play).aims[len(self.play.targets)]
        return f"choose {aim.what} ({state.title(self.play.card)})"

    def offers(self, state: State) -> Sequence[Offer]:
        aim = ability_of(state, self.play).aims[len(self.play.targets)]
        options = unique(targets(state, self.play))
        wrong = CARD_EFFECTS.refuse(f"{state.title(self.play.card)} needs {aim.what}.")
        offers = [Choice(("target",), options), Offer(("target",), wrong)]
        return [*offers, STOP] if aim.optional or not options else offers

    def tidy(self, state: State, words: Words) -> Words:
        options, city = targets(state, self.play), city_name(state, words[-1])
        return (*words[:-1], city) if city in options and words[-1] not in options else words

    def apply(self, state: State, action: Action) -> None:
        play, word = self.play, action.words[1]
        victim = targets(state, play)[word]
        if victim is not None and victim not in (self.seat, *play.victims):
            play = play._replace(victims=(*play.victims, victim))
        state.push(Announce(play._replace(targets=(*play.targets, word))))

    def finish(self, state: State, forced: bool) -> None:
        aim = ability_of(state, self.play).aims[len(self.play.targets)]
        if aim.optional or aim.if_any:
            state.push(Announce(self.play, aimed=True))
        else:
            state.log(self.seat, f"{state.title(self.play.card)} has no target.", CARD_EFFECTS)

    def label(self, state: State, action: Action) -> str:
        return "No more" if action == DONE else state.title(action.words[1])

    def conflict(self, state: State) -> str | None:
        return f"{state.title(self.play.card)} is being aimed" if _stale(state, self.play) else None


def _stale(state: State, play: Play) -> bool:
    """Whether a target that the play has named is a legal one no longer."""
    aims = ability_of(state, play).aims  # not `targets`: a later refusal leaves this one allowed
    return any(
        word not in aims[n].options(state, play._replace(targets=play.targets[:n]))
        for n, word in enumerate(play.targets)
    )


@step("classic.resolve")
class Resolve(Pending):
    play: Play

    def describe(self, state: State) -> str:
        at = f" at {join(map(state.title, self.play.targets))}" if self.play.targets else ""
        return f"{state.name(self.seat)}'s {state.title(self.play.card)}{at}"

    def run(self, state: State) -> None:
        ability_of(state, self.play).effect(state, self.play)

    def cancelled(self, state: State) -> None:
        if self.play.when != "pay":
            return
        for at, waiting in reversed(list(enumerate(state.steps))):
            if isinstance(waiting, Announce) and waiting.play.when != "pay":
                del state.steps[at]
                text = f"{state.title(waiting.play.card)} is not paid for, and does nothing."
                state.log(self.seat, text, RESOURCE_ABILITIES)
                return
            if isinstance(waiting, Acting):  # another cancelled gift has already stopped it
                return

    def conflict(self, state: State) -> str | None:
        return f"{self.describe(state)} is waiting" if _stale(state, self.play) else None


Watchers = list[tuple["Respond", tuple[Use, ...]]]  # the question to each, and its possible answers


def able_to_respond(state: State, seat: Seat, when: str) -> Watchers:
    """The rivals who could afford a response, for all that the others know."""
    players, found = state.players, []
    for response in _responses(len(players), seat, when):
        if uses := usable(players[response.seat], response.seat, when).possible:
            found.append((response, uses))
    return found


def responses(state: State, watchers: Watchers) -> list[Respond]:
    """The questions to those of them who `might_act` now, as they lie on the stack."""
    asked = []
    for response, uses in watchers:
        for use in uses:
            if is_open(state, use):
                asked.append(response)
                break
    return asked


def ask_rivals(state: State, seat: Seat, when: str) -> None:
    """Put the rivals' responses ahead of the `Pending` step that has just been pushed."""
    state.steps += responses(state, able_to_respond(state, seat, when))


@cache
def _responses(seats: int, seat: Seat, when: str) -> tuple[Respond, ...]:
    """The question to each rival, as they lie on the stack: the one on the seat's left is last."""
    return tuple(Respond((seat - back) % seats, when) for back in range(1, seats))


@dataclass(frozen=True, eq=False, repr=False)
class Interlude(Acting):
    """A moment for cards with this timing and for nothing else. It is declined with `pass`."""

    when: str
    response = True

    def timing(self, state: State) -> str:
        return self.when

    def own_offers(self, state: State, explain: bool) -> list[Offer]:
        return [_DECLINE]

    def own_actions(self, state: State) -> Sequence[Action]:
        return _ONLY_PASS

    def guards_secret(self, state: State) -> bool:
        return might_act(state, self.seat, self.when)

    surely_a_choice = guards_secret

    def tidy(self, state: State, words: Words) -> Words:
        return PASS.words if words == DONE.words else super().tidy(state, words)

    def act(self, state: State, action: Action) -> None:
        """A pass lets things take their course."""

    def conflict(self, state: State) -> str | None:
        return None if self.when in hooks.TIMINGS else "there is no such timing"


@step("classic.respond")
class Respond(Interlude):
    rule = RESPONSES

    def prompt(self, state: State) -> str:
        return f"respond to {pending(state).describe(state)}, or pass"


@step("classic.window")
class Window(Interlude):
    rule = TIMING

    def prompt(self, state: State) -> str:
        return f"play a card {hooks.TIMINGS[self.when]}, or pass"


def windows(state: State, seats: Iterable[Seat], when: str) -> list[Window]:
    """A moment for each of these seats, if any card of this game has that timing."""
    return [shared(Window, seat, when) for seat in seats] if when in state.box.timings else []


@step("classic.last-chance")
class LastChance(Window):
    """A moment to turn up a card that would keep some harm from its owner."""

    since = 2


def threaten(state: State, seat: Seat, when: str, harm: Auto[State]) -> None:
    """Carry out `harm`, after a last chance if the seat might have a card against it."""
    if might_act(state, seat, when):
        state.push(LastChance(seat, when), harm)
    else:
        harm.run(state)


@step("classic.consent")
class Consent(Decision[State]):
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        return f"allow or forbid {pending(state).describe(state)}"

    def offers(self, state: State) -> Sequence[Offer]:
        return Just(("allow",)), Just(("forbid",))

    def apply(self, state: State, action: Action) -> None:
        if action.verb == "allow":
            remark(state, self.seat, "allows it", CARD_EFFECTS)
            return
        found = withdraw(state)
        assert isinstance(found, Resolve)
        refund(state, found.seat, found.play.card)
        state.players[found.seat].use_up(f"refused/{self.seat}")
        says = "{who} forbids it, and the card goes back in hand."
        cards = state.players[self.seat].powers[hooks.CONSENT]
        card = cards[0][0].id if cards else ""  # an edit may have taken it away
        state.tell(Cancelled(self.seat, CARD_EFFECTS, says, card, (found.seat,), stopped=found))


def refund(state: State, seat: Seat, word: str) -> None:
    """Give back a token, marker or card that was spent, unless it has since been taken."""
    if word in state.discards:
        state.discards = minus(state.discards, word)
    elif word in state.box.backs or not piles.in_market(state, word):
        return
    piles.give_openly(state, seat, word)
    state.changed |= 1 << seat


class PhasePart(Acting):
    """One seat's part of a phase. It ends with `done`, by itself if nothing else is left."""

    def timing(self, state: State) -> str:
        return state.phase

    def offers(self, state: State) -> Sequence[Offer]:
        return [*super().offers(state), *of_other_phases(state.phase, self.rule)]

    def tidy(self, state: State, words: Words) -> Words:
        return DONE.words if words == PASS.words else super().tidy(state, words)

    def label(self, state: State, action: Action) -> str:
        return f"End {PHASE_NAMES[state.phase]}" if action == DONE else super().label(state, action)
