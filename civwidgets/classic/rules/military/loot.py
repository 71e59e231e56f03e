"""What the winner of a battle takes from the loser."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.classic.model.components import (
    ERAS,
    MARKERS,
    RARE_RESOURCES,
    RESOURCES,
    with_article,
)
from civwidgets.classic.model.events import Received, remark
from civwidgets.classic.model.hidden import memory, piles
from civwidgets.classic.model.hidden.draws import FromHand
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.pieces import add_coin_token, loose_tokens
from civwidgets.classic.rules.turn.research import learn, unlearnable
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.offers import STOP, Checked, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step
from civwidgets.core.text.names import count, join

LOOT = Rule(
    "battle.loot",
    "Loot",
    "For beating figures, take up to 3 trade, up to 3 culture, or one resource from the loser. For "
    "taking a city, learn one of the loser's techs, or take a culture event or two resources. "
    "Cards, huts and villages are picked by their backs. With the errata or an expansion, "
    "the rule 'Loot, as corrected' applies instead.",
)
CORRECTED_LOOT = Rule(
    "battle.loot-errata",
    "Loot, as corrected",
    "With the errata or an expansion, beating figures gives 1 loot and taking a city 2. For 1, "
    "take up to 3 trade, up to 3 culture or a resource, or make the loser discard a coin token. "
    "For 2, learn one of their techs, or take a culture event or a coin token. Tokens on a wonder "
    "are safe. Cards, huts and villages are picked by their backs.",
)


def _by_points(state: State) -> bool:
    return state.errata or bool(state.box.shared[hooks.LOOT_POINTS])


def _cited(state: State) -> Rule:
    return CORRECTED_LOOT if _by_points(state) else LOOT


def gain_loot(
    state: State, seat: Seat, loser: Seat, attacking: bool, from_city: bool = False
) -> None:
    """Queue the winner's choice, unless cards have left it nothing."""
    points = (2 if from_city else 1) - hooks.total(state, loser, hooks.LOOT_DENIED)
    if attacking:
        points += hooks.total(state, seat, hooks.ATTACKERS_LOOT)
    if points > 0:
        state.push(Loot(seat, loser, points, from_city))
    else:
        remark(state, seat, "gets no loot", CORRECTED_LOOT)


@step("classic.loot")
class Loot(Decision[State]):
    loser: Seat
    points: int
    from_city: bool = False
    rule = LOOT

    def prompt(self, state: State) -> str:
        return f"take loot from {state.name(self.loser)} ({self.points} left)"

    def _prizes(self, state: State) -> dict[Words, tuple[int, bool]]:
        """Each prize of these rules, with its price and whether the loser has it."""
        loser = state.players[self.loser]
        prizes: dict[Words, tuple[int, bool]] = {}
        if _by_points(state) or not self.from_city:
            prizes |= {("trade",): (1, loser.trade > 0), ("culture",): (1, loser.culture > 0)}
        prizes |= {
            (back,): (1, bool(piles.holding(loser, back))) for back in (*RESOURCES, *MARKERS)
        }
        prizes |= {(era,): (2, bool(piles.holding(loser, era))) for era in ERAS}
        prizes |= {(tech,): (2, tech in loser.techs) for tech in state.box.techs}
        for card in loose_tokens(loser) if _by_points(state) else ():
            prizes |= {("discard", card): (1, True), ("coin", card): (2, True)}
        return prizes

    def price(self, state: State, action: Action) -> int:
        """How much loot a legal move takes."""
        return self._prizes(state)[action.words[1:]][0]

    def _no_prize(self, state: State, words: Words) -> str:
        if words[0] in ("coin", "discard") and _by_points(state):
            name, cards = state.name(self.loser), loose_tokens(state.players[self.loser])
            moves = join((f"`loot {words[0]} {card}`" for card in cards), "or")
            return f"Write {moves}." if cards else f"{name} has no coin token that can be taken."
        back = state.box.backs.get(words[0])
        if back in (*ERAS, *MARKERS) or words[0] in RARE_RESOURCES:
            return (
                "Cards, huts and villages are picked by their backs, as in `loot ancient` or "
                "`loot hut`."
            )
        return "That is not among the loot for this battle."

    def offers(self, state: State) -> Sequence[Offer]:
        prizes, cited = self._prizes(state), _cited(state)

        def check(words: Words) -> Refusal | None:
            if words not in prizes:
                return cited.refuse(self._no_prize(state, words))
            price, held = prizes[words]
            if not held:
                return cited.refuse(f"{state.name(self.loser)} does not have that.")
            if price > self.points:
                return cited.refuse(f"That takes {price} loot, and you have {self.points}.")
            return (
                unlearnable(state.players[self.seat], words[0])
                if words[0] in state.box.techs
                else None
            )

        return Checked(("loot",), [words for words in prizes if prizes[words][1]], check), STOP

    def apply(self, state: State, action: Action) -> None:
        seat, (_, word, *card) = self.seat, action.words
        winner, loser = state.players[seat], state.players[self.loser]
        cited = _cited(state)
        if left := self.points - self.price(state, action):
            state.push(Loot(seat, self.loser, left, self.from_city))
        if word in state.box.techs:
            learn(state, seat, word, "from {victim:name}, as loot", victim=self.loser)
        elif word in ERAS or word in MARKERS:
            state.push(Steal(self.loser, seat, word))
        elif card:
            add_coin_token(state, self.loser, card[0], -1)
            says = "{victim:name}'s coin token from {source:title}."
            if word == "coin":
                add_coin_token(state, seat, state.word(seat))
            says, amount = (
                ("{who} takes " + says, 1) if word == "coin" else ("{who} throws away " + says, 0)
            )
            state.tell(Received(seat, cited, says, "coin", amount, self.loser, source=card[0]))
        else:
            amount = (
                1 if word in RESOURCES else min(state.box.numbers.most_looted, getattr(loser, word))
            )
            if word == "trade":
                loser.trade -= amount
                winner.gain_trade(amount)
            elif word == "culture":
                loser.culture -= amount
                winner.culture += amount
            else:
                piles.take(loser, word)
                piles.give(winner, word)
            says = "{who} takes {amount} {what} from {victim:name}."
            state.tell(Received(seat, cited, says, word, amount, self.loser))

    def label(self, state: State, action: Action) -> str:
        if action == DONE:
            return "Take nothing"
        _, word, *card = action.words
        if card:
            return f"{'Take' if word == 'coin' else 'Discard'} a coin from {state.title(card[0])}"
        if word in ("trade", "culture"):
            amount = min(state.box.numbers.most_looted, getattr(state.players[self.loser], word))
            return f"Take {count(amount, word, word)}"
        if word in state.box.techs:
            return f"Learn {state.title(word)}"
        return f"Take {word if word in RESOURCES else with_article(word)}"


@step("classic.steal")
class Steal(FromHand):
    """The loser is the one who can say what was picked."""

    winner: Seat
    back: str
    rule = LOOT
    stream = "loot"
    sealed = True

    def prompt(self, state: State) -> str:
        return f"let {state.name(self.winner)} pick {with_article(self.back)}"

    def held(self, state: State) -> Sequence[str]:
        return piles.holding(state.players[self.seat], self.back)

    def settle(self, state: State, outcome: str) -> None:
        face = f"{self.back}-{outcome}" if self.back in MARKERS else outcome
        memory.passing(state, (self.seat, self.winner, [face]))
        piles.take(state.players[self.seat], face)
        piles.give(state.players[self.winner], face)
        says = "{who} takes {} from {victim:name}."
        piles.tell_secret(state, self.winner, _cited(state), says, face, victim=self.seat)
        state.changed |= 1 << self.winner

    def conflict(self, state: State) -> str | None:
        return None if self.outcomes(state) else "loot is being taken"
