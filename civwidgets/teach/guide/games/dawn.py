"""The guide's knowledge of A New Dawn."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from civwidgets.analysis.odds.attack import targets
from civwidgets.analysis.odds.chances import percent
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.events import Event
from civwidgets.core.game import View
from civwidgets.core.text.names import join
from civwidgets.dawn.events.holdings import CardReset, Resolved
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules.conflict.combat import OUTCOME, Boost
from civwidgets.dawn.rules.focus.economy import MoveCaravans
from civwidgets.dawn.rules.focus.military import Military
from civwidgets.dawn.rules.focus.row import places_of
from civwidgets.dawn.rules.focus.wonders import cost, most_production
from civwidgets.dawn.rules.turn import RESET, ChooseFocus
from civwidgets.table.dawn.lookahead import look_ahead
from civwidgets.teach.guide.advice import Aim, Caution, Moment

_NATURE, _SCIENCE, _WAR = "populous-preservationist", "technophile-scholarly", "warmonger-paranoid"
_WEAK_SLOTS = 2
_FAR = 8  # steps, beyond which all spaces are alike
_WORTH_TRYING, _HOPELESS = 0.4, 0.15  # an attack's chance


def _wonder_affordable(view: View) -> Sequence[str] | None:
    wonders = view.engine.node.state.box.wonders
    builds = (move for move in view.legal_actions() if move.verb == "build")
    return () if any(move.words[1] in wonders for move in builds) else None


def _caravan_stops(view: View) -> Sequence[str]:
    free = (it.name for it in view.state.map.values() if it.city_state and it.owner is None)
    return [*free, *view.players[1 - view.seat].cities]


def _barbarians_next(view: View) -> Sequence[str] | None:
    choosing = isinstance(view.engine.node.decision, ChooseFocus)
    due = choosing and view.state.next_event == "barbarians move"
    return [*view.state.barbarians.values()] if due else None


def _all_goals_met(view: View) -> Sequence[str] | None:
    needed = len(view.state.victory_cards)
    return () if any(len(player.claims) == needed for player in view.players) else None


def _colossus_held(view: View) -> Sequence[str] | None:
    return () if "colossus" in view.players[view.seat].wonders else None


MOMENTS: Mapping[str, Moment] = {
    "goals in sight": lambda view: (),  # they are, from the first choice on
    "Colossus held": _colossus_held,
    "wonder affordable": _wonder_affordable,
    "caravan stops": _caravan_stops,
    "barbarians next": _barbarians_next,
    "all goals met": _all_goals_met,
}


def is_absorbed(view: View) -> bool:
    """Once the dice of a fight are down."""
    return isinstance(view.engine.node.decision, Boost)


def progress(view: View) -> str:
    """Such as "1 of 3 goals"."""
    return f"{len(view.players[view.seat].claims)} of {len(view.state.victory_cards)} goals"


def aim(view: View) -> Aim:
    """A step towards an open goal that can be taken in this turn, or else what to wait for."""
    plans, state = _Plans(view), view.engine.node.state
    # By type, from slot 1 up. The cards show their names, so the words use those.
    names = {state.box.type_of[card]: state.title(card) for card in view.players[view.seat].row}
    if at_hand := next(plans.for_now(), None):
        return at_hand._replace(blanks={**names, **at_hand.blanks})
    later = plans.for_later()
    if not (later.card and isinstance(view.engine.node.decision, ChooseFocus)):
        return later._replace(card="", blanks={**names, **later.blanks}, waits=True)
    other = next(card for card in reversed(names) if card != later.card)
    blanks = {**names, **later.blanks, "other": names[other]}
    return later._replace(card=other, blanks=blanks, waits=True)


class _Plans:
    def __init__(self, view: View) -> None:
        self._view, self._you = view, view.players[view.seat]
        self._rival = view.players[1 - view.seat]
        self._open = {*view.state.victory_cards} - {*self._you.claims}
        self._wonder = view.state.wonders_on_offer["science"]
        natural = (it for it in view.state.map.values() if it.natural_wonder)
        self._unclaimed = [it for it in natural if it.owner is None]

    def _with_card(self, card: str) -> View:
        """The view once this card is chosen, if it is for choosing. Otherwise the present one."""
        if f"focus {card}" not in self._view.legal_actions():
            return self._view
        game = self._view.sample(Random(0))
        game.play(f"focus {card}")
        return game.view(self._view.seat)

    def for_now(self) -> Iterator[Aim]:
        """The best first."""
        if isinstance(self._view.engine.node.decision, MoveCaravans):
            ends = {move.words[-1] for move in self._view.legal_actions()}
            if stops := [it for it in _caravan_stops(self._view) if it in ends]:
                yield Aim("caravan", stops[:2])
        placing = self._with_card("culture").legal_actions()
        claimable = [it.name for it in self._unclaimed if f"place {it.name}" in placing]
        if _NATURE in self._open and claimable:
            yield Aim("nature", claimable, "culture")
        building = [it for it in self._with_card("industry").legal_actions() if it.verb == "build"]
        if _SCIENCE in self._open and any(it.words[1] == self._wonder for it in building):
            choosing = isinstance(self._view.engine.node.decision, ChooseFocus)
            yield Aim("wonder", (), "industry" if choosing else self._wonder, self._about_wonder())
        fighting = self._with_card("military")
        attacks = (
            targets(fighting) if any(it.verb == "attack" for it in fighting.legal_actions()) else {}
        )
        chances = {space: odds.win for space, (_, odds) in attacks.items()}
        yield from self._attacks(chances)
        if not self._is_weak("industry"):
            yield from self._cities([it.words[1] for it in building if len(it.words) == 2])
        if _SCIENCE in self._open and self._wonder:
            useful = self._view.engine.node.state.box.wonders[self._wonder].resources
            spaces = (move.words[1] for move in placing if move.verb == "place")
            if found := [it for it in spaces if self._view[it].resource in useful]:
                blanks = self._about_wonder() | {"resource": self._view[found[0]].resource}
                yield Aim("resource", found[:1], "culture", blanks)

    def _attacks(self, chances: Mapping[str, float]) -> Iterator[Aim]:
        view, capital = self._view, self._rival.capital
        likely = [it for it in chances if chances[it] >= _WORTH_TRYING]
        likely.sort(key=lambda space: -chances[space])
        held = [space for space in likely if view[space].owner == self._rival.seat]
        if _WAR in self._open and capital in likely:
            just_taken = view.engine.node.state.taken
            yield Aim("capital-through" if just_taken else "capital", [capital], "military")
        if _NATURE in self._open and (taken := [it for it in held if view[it].natural_wonder]):
            yield Aim("nature-taken", taken[:1], "military")
        blocked = [it.name for it in self._unclaimed if it.barbarian and it.name in likely]
        if _NATURE in self._open and blocked:
            yield Aim("nature-blocked", blocked[:1], "military")
        if _WAR in self._open and capital not in chances and held:
            yield Aim("way", [min(held, key=self._steps_to_capital)], "military")

    def _cities(self, sites: Sequence[str]) -> Iterator[Aim]:
        sites = sorted(sites, key=self._steps_to_capital)
        beside = {
            name
            for it in self._unclaimed
            if not self._is_by_a_city(it.name)
            for name in it.neighbours
        }
        if _NATURE in self._open and (by_nature := [it for it in sites if it in beside]):
            yield Aim("city-by-nature", by_nature[:1], "industry")
        if not sites:
            return
        if _SCIENCE in self._open and all(self._view[it].wonder for it in self._you.cities):
            yield Aim("city-for-wonder", sites[:1], "industry")
        nearest = min(map(self._steps_to_capital, [*self._you.cities, *self._you.tokens]))
        if _WAR in self._open and nearest > max(2, self._steps_to_capital(sites[0])):
            yield Aim("city-for-capital", sites[:1], "industry")

    def for_later(self) -> Aim:
        """What the first open goal waits for, with the card that is to grow."""
        if _NATURE in self._open and self._unclaimed:
            in_reach = [it.name for it in self._unclaimed if self._is_by_a_city(it.name)]
            if free := [it for it in in_reach if not self._view[it].barbarian]:
                return Aim("later-nature", free, "culture")
            if in_reach:
                return Aim("later-blocked", in_reach, "military")
            return Aim("later-city", (), "industry")
        if _SCIENCE in self._open and self._wonder:
            if slot := self._slot_that_pays():
                blanks = self._about_wonder() | {"slot": slot}
                return Aim("later-wonder-slot", (), "industry", blanks)
            return Aim("later-wonder", (), "industry", self._about_wonder())
        if _WAR in self._open:
            return Aim("later-capital", [self._rival.capital], "military")
        if _NATURE in self._open:
            return Aim("later-taken", (), "military")
        return Aim("later-tech" if self._open else "all")

    def _slot_that_pays(self) -> int | None:
        """The industry card's lowest slot in which the wonder needs nothing more to be gathered."""
        state: State = self._view.engine.node.state
        seat, wonder = self._view.seat, state.box.wonders[self._wonder]
        row, price = state.players[seat].row, cost(state, seat, wonder)
        for place in places_of(state, state.players[seat], "industry"):
            for slot in range(1, len(row) + 1):
                use = Use(card=row[place].card, place=place, slot=slot)
                if most_production(state, seat, use, wonder) >= price:
                    return slot
        return None

    def _is_weak(self, card: str) -> bool:
        """Whether to choose it now would be poor play, as little of the row would move up."""
        node = self._view.engine.node
        lowest = (node.state.box.type_of[it] for it in self._you.row[:_WEAK_SLOTS])
        return isinstance(node.decision, ChooseFocus) and card in lowest

    def _is_by_a_city(self, space: str) -> bool:
        return any(name in self._you.cities for name in self._view[space].neighbours)

    def _steps_to_capital(self, space: str) -> int:
        board = self._view.engine.node.state.map
        reached = 1 << board.index[self._rival.capital]
        for steps in range(_FAR):
            if reached >> board.index[space] & 1:
                return steps
            reached |= board.beside(reached)
        return _FAR

    def _about_wonder(self) -> dict[str, object]:
        state: State = self._view.engine.node.state
        wonder = state.box.wonders[self._wonder]
        price = int(cost(state, self._view.seat, wonder))
        return {"wonder": wonder.name, "cost": price, "resources": join(wonder.resources, "or")}


def fault(view: View, move: Action) -> Caution | None:
    """A hopeless attack, a fight given up that trade would win, or a card that does nothing."""
    decision = view.engine.node.decision
    if isinstance(decision, Military) and move.verb == "attack":
        return _hopeless(view, decision, move.words[-1])
    if isinstance(decision, Boost):
        return _given_up(view, decision) if move == DONE else None
    if move == DONE or move.verb in ("focus", "reset"):
        return _wasted(view, move)
    return None


def _hopeless(view: View, decision: Military, space: str) -> Caution | None:
    chances = {name: odds.win for name, (_, odds) in targets(view).items()}
    # A last attack that could go nowhere better costs nothing.
    spare = decision.attacks and max(chances.values()) < _WORTH_TRYING
    if chances[space] >= _HOPELESS or spare:
        return None
    chance = f"only a {percent(chances[space])} chance" if chances[space] else "no chance"
    text = f"That attack has {chance}. A higher slot or trade tokens would make it stronger."
    return Caution(text, OUTCOME.id, [space])


def _given_up(view: View, decision: Boost) -> Caution | None:
    if decision.fight.attacker != view.seat or decision.attack > decision.defence:
        return None
    state: State = view.engine.node.state
    lacking = decision.defence - decision.attack + 1
    if state.players[view.seat].row[decision.place].trade < lacking:
        return None
    text = f"You would lose a fight that your trade tokens can win: spend {lacking}."
    return Caution(text, OUTCOME.id, [state.map.names[decision.fight.cell]])


def _wasted(view: View, move: Action) -> Caution | None:
    outlook = look_ahead(view.engine.node.state, move)
    events: list[Event | None] = [*outlook.events(Event)]
    if move == DONE:
        events[:0] = [entry.event for entry in view.engine.past.news if entry.event]
    own = [type(it) for it in events if it and it.seat == view.seat]
    if not outlook.ends_turn or own != [Resolved, CardReset]:
        return None
    advice = "Use it, or Undo and play another." if move == DONE else "Another card may do more."
    return Caution(f"That card would do nothing, and your turn would be over. {advice}", RESET.id)


def commits(move: Action) -> bool:
    """Choosing a card gives up the others."""
    return move == DONE or move.verb in ("focus", "reset")
