"""The guide's knowledge of the 2010 game."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import chain

from civwidgets.analysis.coach.words.story import LARGE, Story
from civwidgets.analysis.odds.attack import targets
from civwidgets.analysis.odds.chances import percent
from civwidgets.classic.content.pack import Numbers
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.city.city_actions import ACTIONS
from civwidgets.classic.rules.turn.government import CHANGING
from civwidgets.classic.rules.turn.research import COST
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.game import View
from civwidgets.core.text.names import join
from civwidgets.table.classic.choosing.founding import obstacle
from civwidgets.teach.guide.advice import Aim, Caution, Moment

_BUY_COINS = ("democracy", "printing-press", "pottery")
_BRING_COINS = ("democracy", "printing-press", "civil-service")
_HOPELESS, _SAFE = 0.25, 0.75  # an attack's chance
_ANARCHY, _NO_RESEARCH = "govern anarchy", "research nothing"
_WHY = {
    ACTIONS.id: "An action cannot be saved for later, and the arts are always free.",
    COST.id: "You can learn only one tech a turn, so this chance will not come back.",
    CHANGING.id: "No government is worth a turn of Anarchy in so short a game.",
}


def _moves(view: View, verb: str) -> list[Action]:
    return [move for move in view.legal_actions() if move.verb == verb]


def _in_reach(view: View, marker: str) -> list[str]:
    """The huts or villages that a figure can move to."""
    squares = {move.words[-1] for move in _moves(view, "move")}
    return sorted(name for name in squares if view[name].marker == marker)


def _on_offer(view: View, kinds: Container[str]) -> Sequence[str] | None:
    items = (move.words[1] for move in [*_moves(view, "build"), *_moves(view, "rush")])
    return () if any(item in kinds for item in items) else None


def _blockaded(view: View) -> Sequence[str] | None:
    outskirts = (name for city in view.players[view.seat].cities for name in view[city].outskirts)
    return [name for name in outskirts if view[name].blockaded] or None


def _new_government(view: View) -> Sequence[str] | None:
    return () if any(move != _ANARCHY for move in _moves(view, "govern")) else None


def _better_units(view: View) -> Sequence[str] | None:
    upgraded = max(view.players[view.seat].ranks.values()) > 1
    return () if upgraded and not view.state.battle else None


def _playing_the_barbarians(view: View) -> Sequence[str] | None:
    battle = view.state.battle
    return (
        () if battle and battle.defender.barbarian and battle.defender.seat == view.seat else None
    )


def _state(view: View) -> State:
    state: State = view.engine.node.state
    return state


MOMENTS: Mapping[str, Moment] = {
    "from the start": lambda view: (),
    "in a battle": lambda view: () if view.state.battle else None,
    "tech to learn": lambda view: () if _moves(view, "research") else None,
    "arts on offer": lambda view: () if view.state.round > 1 and _moves(view, "devote") else None,
    "hut in reach": lambda view: _in_reach(view, "hut") or None,
    "village in reach": lambda view: _in_reach(view, "village") or None,
    "tile in reach": lambda view: [it.words[1] for it in _moves(view, "discover")] or None,
    "tech to use": lambda view: () if view.state.phase == "city" and _moves(view, "use") else None,
    "building on offer": lambda view: _on_offer(view, _state(view).box.buildings),
    "wonder on offer": lambda view: _on_offer(view, _state(view).box.wonders),
    "better units": _better_units,
    "playing the barbarians": _playing_the_barbarians,
    "blockaded": _blockaded,
    "new government": _new_government,
    "fourth turn": lambda view: () if view.state.round >= 4 else None,
}


def is_absorbed(view: View) -> bool:
    """In a battle."""
    return view.state.battle is not None


def _numbers(view: View) -> Numbers:
    numbers: Numbers = view.engine.node.state.box.numbers
    return numbers


def progress(view: View) -> str:
    """Such as "4 of 15 coins"."""
    return f"{int(view.players[view.seat].coins)} of {_numbers(view).coins_to_win} coins"


def aim(view: View) -> Aim:
    """The quickest way to a coin among the moves at hand."""
    if view.state.battle:
        return Aim("battle")
    found = chain(_founding(view), _managing(view), _marching(view), _researching(view))
    return next(found, Aim("coins"))


def _has_room(view: View, tech: str) -> bool:
    you = view.players[view.seat]
    return tech in you.techs and you.coin_tokens.get(tech, 0) < _numbers(view).tokens_on_a_tech


def _founding(view: View) -> Iterator[Aim]:
    for move in _moves(view, "found"):
        yield Aim("found", move.words[1:], verb="found")
    if "govern democracy" in view.legal_actions():
        yield Aim("govern", card="democracy", verb="govern")


def _managing(view: View) -> Iterator[Aim]:
    usable = {move.words[1] for move in _moves(view, "use")}
    buying = (it for it in _BUY_COINS if it in usable and _has_room(view, it))
    yield from (Aim(it, card=it, verb="use") for it in buying)
    you, devoting = view.players[view.seat], _moves(view, "devote")
    if _has_room(view, "pottery") and sum(you.resources.values()) + len(you.markers) < 2:
        yield from (Aim("harvest", it.words[1:2], verb="harvest") for it in _moves(view, "harvest"))
    if _has_room(view, "printing-press"):
        cities = sorted((it.words[1] for it in devoting), key=lambda city: -view[city].culture)
        yield from (Aim("arts", [city], verb="devote") for city in cities)
    if devoting:
        yield Aim("build")
    if isinstance(view.engine.node.decision, ManageCities) and view.legal_actions():
        yield Aim("managed")


def _marching(view: View) -> Iterator[Aim]:
    you, state = view.players[view.seat], _state(view)

    def is_rich_site(square: str) -> bool:
        cell = state.map.index[square]
        around = state.map.named(state.map.block(1 << cell) & ~(1 << cell))
        has_coin = any(view[name].feature == "coin" for name in around)
        return has_coin and not obstacle(state, view.seat, cell)

    if not any(map(is_rich_site, you.scouts)):
        walks = (move for move in _moves(view, "move") if move.words[1] in you.scouts)
        yield from (Aim("scout", it.words[2:]) for it in walks if is_rich_site(it.words[2]))
    if _has_room(view, "pottery") and (huts := _in_reach(view, "hut")):
        yield Aim("hut", huts[:1])
    if _has_room(view, "code-of-laws") and len(you.units) >= 3:
        yield from (Aim("village", [square]) for square in _in_reach(view, "village"))
    for move in _moves(view, "discover"):
        yield Aim("explore", move.words[2:], verb="discover")
    if _moves(view, "move"):
        if _has_room(view, "code-of-laws"):
            safe = (square for square, (_, odds) in targets(view).items() if odds.win >= _SAFE)
            yield from (Aim("attack", [square]) for square in safe)
        left = [kind for kind, area in (("hut", state.huts), ("village", state.villages)) if area]
        if left and any(move.words[1] in you.armies for move in _moves(view, "move")):
            yield Aim("marched", blanks={"prize": join(left, "or")})
        yield Aim("nothing-to-find")


def _researching(view: View) -> Iterator[Aim]:
    title = _state(view).title
    unknown = [it for it in _BRING_COINS if it not in view.players[view.seat].techs]
    for tech in unknown:
        if f"research {tech}" in view.legal_actions():
            yield Aim("research", card=tech, blanks={"tech": title(tech)})
    if unknown and _moves(view, "research"):
        yield Aim("any-tech", blanks={"tech": title(unknown[0])})


def fault(view: View, move: Action) -> Caution | None:
    """A hopeless attack, an idle city, no research, or Anarchy."""
    if move.verb in ("move", "send"):
        return _hopeless(view, move)
    if move not in (DONE, _ANARCHY, _NO_RESEARCH):
        return None
    for cost in Story(view, [move]).account.costs:
        if cost.weight >= LARGE and cost.rule in _WHY:
            return Caution(f"That would {cost.verb} {cost.thing}. {_WHY[cost.rule]}", cost.rule)
    return None


def _hopeless(view: View, move: Action) -> Caution | None:
    for square, (attack, odds) in targets(view, among={move}).items():
        if attack and odds.win < _HOPELESS:
            chance = f"about a {percent(odds.win)} chance" if odds.win else "next to no chance"
            text = f"That attack has {chance}, and an army that loses is destroyed."
            return Caution(text, "battle.outcome", [square])
    return None


def commits(move: Action) -> bool:
    """Ending a phase gives up all that was left in it, and so does a city's action."""
    return move == DONE or move.verb in ("build", "rush", "devote", "harvest")
