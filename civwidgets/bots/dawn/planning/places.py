"""The search bot's rules of thumb for the map: where to place, build, travel and fight."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

from civwidgets.bots.dawn.agendas import WONDER_AGENDAS, prizes
from civwidgets.bots.dawn.judging.dangers import piece_of
from civwidgets.bots.dawn.judging.row import TRADE
from civwidgets.bots.dawn.judging.survey import Survey, rings_round
from civwidgets.bots.dawn.odds import odds_with
from civwidgets.bots.dawn.outlook import FAR
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.dawn.model.hexmap import NATURAL, HexMap
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.focus.culture import PlaceTokens, open_sites
from civwidgets.dawn.rules.focus.economy import MoveCaravans, destinations
from civwidgets.dawn.rules.focus.military import Military
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.measures import Cities, Coast, Conquests, MatureCities, Tech

Moves = Sequence[Action]

_WORTH_A_TRADE_TOKEN = 0.24  # in turns, as are the other worths here
_WORTH_AN_ATTACK = 0.12  # below this, reinforcing comes first
_RIVALS_RANGE = 3  # steps


def top(moves: Moves, worth: Callable[[Action], float], width: int) -> list[Action]:
    """The best `width` moves, the best first."""
    return sorted(moves, key=worth, reverse=True)[:width] if len(moves) > 1 else [*moves]


def wanted_resources(me: Survey) -> list[str]:
    """Each resource once for every face-up wonder that takes it and counts for an open agenda."""
    wonders = me.state.box.wonders
    return [
        kind
        for type, wonder in me.state.offer.items()
        if WONDER_AGENDAS[type] in me.agendas
        for kind in wonders[wonder].resources
    ]


def trade_worth(me: Survey, type: str) -> float:
    """What a trade token is worth on a card of this type, given the agendas still open."""
    return TRADE[type] + (0 if me.agendas.isdisjoint(_SERVED_BY[type]) else 0.8)


_SERVED_BY = {
    "culture": (Coast.kind, MatureCities.kind),
    "science": (Tech.kind,),
    "economy": (),
    "industry": tuple(WONDER_AGENDAS.values()),
    "military": (Conquests.kind,),
}


def _spend(legal: Moves) -> list[Action]:
    """One way to spend: a token that lasts, before one that is used up."""
    return [move for move in legal if move.verb == "spend"][-1:]


def _within_rivals_range(me: Survey) -> Area:
    return me.board.reach(me.rivals, me.board.land, _RIVALS_RANGE)


# Control tokens


def _token_worths(me: Survey) -> Callable[[Cell], float]:
    board, state, wanted = me.board, me.state, wanted_resources(me)
    maturing = 0.3 if MatureCities.kind in me.agendas else 0.1
    raided = board.touching(me.barbarians)

    def worth(cell: Cell) -> float:
        total = me.stake(cell, "token") + 0.012 * board.difficulty(cell)
        if kind := state.resources.get(cell):
            total += 0.55 if kind in wanted else 0.2
        for gap in me.gaps:
            if gap >> cell & 1:
                total += maturing / gap.bit_count()
        return total - 0.04 if raided >> cell & 1 else total

    return worth


def gain_a_space(me: Survey, step: object, legal: Moves, width: int) -> Moves:
    """For placing a token, or taking a rival's."""
    worth, index = _token_worths(me), me.board.index
    moves = [move for move in legal if move.verb not in ("spend", "done")]
    best = top(moves, lambda move: worth(index[move.words[-1]]), width)
    if DONE in legal and not (best and me.state.tokens_left(me.player)):
        best.append(DONE)
    return best


def place_tokens(me: Survey, step: PlaceTokens, legal: Moves, width: int) -> Moves:
    """On a narrow search only the last token varies, as the order of the tokens is nothing."""
    if step.left:
        return gain_a_space(me, step, legal, 1 if step.left > 1 and width < 3 else width)
    if not (spend := _spend(legal)) or not me.state.tokens_left(me.player):
        return [DONE]
    if spend != ["spend trade"]:
        return spend
    sites = open_sites(me.state, me.seat, me.player.cities, step.use.slot, "culture")
    best = max(map(_token_worths(me), cells(sites)), default=0)
    return ([*spend, DONE] if best > _WORTH_A_TRADE_TOKEN else [DONE, *spend])[:width]


# Cities and wonders


def _site_worths(me: Survey) -> Callable[[Cell], float]:
    state, board, agendas = me.state, me.board, me.agendas
    new = board.land & ~(me.own | me.rivals | me.beside_cities)
    wanted, exposed = wanted_resources(me), _within_rivals_range(me)
    riches = [
        (cell, 0.25 if kind in wanted else 0.07)
        for cell, kind in state.resources.items()
        if new >> cell & 1
    ]
    riches += [(cell, 0.5 * me.stake(cell, "token")) for cell in cells(new & me.natural)]
    bonuses = [(board.around[cell], gain) for cell, gain in riches]
    bonuses += [(board.touching(me.barbarians), -0.15), (me.own, -0.08)]
    # A city is also a base, from which to reach what is still too far away.
    distance = me.held["military"].card.distance
    for cell in cells(prizes(me) & ~me.attack_range()):
        rings = rings_round(board, 1 << cell)
        bonuses += [(sum(rings[: distance + 1]), 0.25), (sum(rings[: distance + 3]), 0.15)]
    a_gap = 0.2 if MatureCities.kind in agendas else 0.015
    coast = board.coast if Coast.kind in agendas else 0
    bonuses.append((coast, 0.3))
    a_defence = 0.2 if Cities.kind in agendas else 0.12

    def worth(cell: Cell) -> float:
        bit, around = 1 << cell, board.around[cell]
        total = board.difficulty(cell) * (a_defence if exposed & bit else a_defence / 2)
        total -= a_gap * (around & me.blocking_maturity).bit_count()
        total += 0.1 * (around & new & coast).bit_count()
        for area, gain in bonuses:
            if area & bit:
                total += gain
        return total

    return worth


def build(me: Survey, step: object, legal: Moves, width: int) -> Moves:
    """Wonders for an agenda, then `width` cities, then other wonders. Each has its safest city."""
    state, board = me.state, me.board
    cities = [move for move in legal if len(move.words) == 2]
    if len(cities) > 1:
        worth = _site_worths(me)
        cities = top(cities, lambda move: worth(board.index[move.words[1]]), width)
    if not (sites := [move for move in legal if len(move.words) == 3]):
        return cities or [DONE]
    exposed, raided = _within_rivals_range(me), board.touching(me.barbarians)

    def shelter(move: Action) -> float:
        cell = board.index[move.words[2]]
        safety = 2 * board.difficulty(cell)
        safety += (state.reinforced & me.own & board.around[cell]).bit_count()
        if not exposed >> cell & 1:
            safety += 3
        if me.player.capital >> cell & 1:
            return safety + 1
        return safety - 3 if raided >> cell & 1 else safety

    wanted, others = list[Action](), list[Action]()
    for type, wonder in state.offer.items():
        best = top([move for move in sites if move.words[1] == wonder], shelter, 1 + width // 4)
        (wanted if WONDER_AGENDAS[type] in me.agendas else others).extend(best)
    return [*wanted, *cities, *others[: 2 * width]]


# Caravans


@lru_cache(maxsize=512)
def _steps_from(board: HexMap, goals: Area) -> dict[str, int]:
    rings = rings_round(board, goals)
    return {board.names[cell]: steps for steps, ring in enumerate(rings) for cell in cells(ring)}


def move_caravans(me: Survey, step: MoveCaravans, legal: Moves, width: int) -> Moves:
    """Arrive, or clear a barbarian away, or else get nearer to somewhere."""
    state, board = me.state, me.board
    steps = _steps_from(board, destinations(state, me.seat) & ~state.visited)
    raided, home = board.touching(me.barbarians), board.touching(me.own)
    trips = [move for move in legal if move.verb in ("send", "move")]

    def worth(move: Action) -> float:
        end = move.words[-1]
        cell, left = board.index[end], steps.get(end, FAR)
        if not left:
            return 10 + _visit_worth(me, cell) + (0.5 if move.verb == "move" else 0)
        gain = steps.get(move.words[1], FAR) - left if move.verb == "move" else 5 - left / 3
        if me.barbarians >> cell & 1:
            rewarded = home >> cell & 1 or me.powers[hooks.BARBARIAN_DEFEATED]
            return gain + (14 if rewarded else 2)
        return gain - 0.6 if raided >> cell & 1 else gain

    best = [move for move in top(trips, worth, width) if worth(move) > 0]
    if best and not steps.get(best[0].words[-1], FAR):
        return [move for move in best if worth(move) > 10]
    spend = _spend(legal)
    if spend and any(steps.get(move.words[-1]) == 1 for move in trips):
        return [*spend, *best][:width]
    return best or [DONE]


def _visit_worth(me: Survey, cell: Cell) -> float:
    """In trade tokens."""
    state, host = me.state, me.state.owner(cell)
    if host is not None:
        known = any(card.giver == host for card in me.player.diplomacy)
        return (3.2 if known else 4) + (1.5 if state.players[host].capital >> cell & 1 else 0)
    name = me.board.city_states[cell]
    type = state.box.city_states[name].type
    room = state.box.components.trade_on_a_card - me.held[type].trade
    known = any(card.card == name for card in me.player.diplomacy)
    trade = min(state.box.components.caravan_trade, room)
    return trade * trade_worth(me, type) + (0 if known else 1.5)


# Fighting


def military(me: Survey, step: Military, legal: Moves, width: int) -> Moves:
    """The best attacks by their odds and what is at stake, and one way to reinforce."""
    index, rivals = me.board.index, dict[int, Survey]()
    gains = {
        move: _attack_worth(me, index[move.words[1]], step.use.slot, rivals)
        for move in legal
        if move.verb == "attack"
    }
    attacks = [move for move in top([*gains], gains.__getitem__, width) if gains[move] > 0]
    reinforce = _reinforce(me, [move for move in legal if move.verb == "reinforce"])
    if attacks and gains[attacks[0]] > _WORTH_AN_ATTACK:
        return attacks + (reinforce or [DONE]) if width > 1 else attacks
    return reinforce + attacks[: width - 1] if reinforce else attacks or [DONE]


def _attack_worth(me: Survey, cell: Cell, slot: int, rivals: dict[int, Survey]) -> float:
    state, board = me.state, me.board
    if me.barbarians >> cell & 1:
        card = me.held["military"].card
        lead = slot + (card.barbarian_bonus or card.bonus) - board.difficulty(cell)
        worth = 0.15 + 0.08 * (board.around[cell] & me.own).bit_count()
        worth += 0.15 * (board.around[cell] & me.player.cities).bit_count()
        return odds_with(lead) * (worth + 0.2 * len(me.powers[hooks.BARBARIAN_DEFEATED]))
    if not (odds := odds_with(slot + me.edge(cell))):
        return 0
    if (owner := state.owner(cell)) is None:
        return odds * me.stake(cell, "city")
    if owner not in rivals:
        rivals[owner] = Survey(state, owner)
    piece = piece_of(state.players[owner], cell)
    harm = rivals[owner].stake(cell, piece) / (len(state.players) - 1)
    if piece == "capital" and not spaces.cities_without_wonder(state, me.seat):
        return odds * min(me.stake(cell, piece), 2.5 if Conquests.kind in me.agendas else 0.25)
    return odds * (me.stake(cell, piece) + harm)


def _reinforce(me: Survey, moves: Moves) -> list[Action]:
    if len(moves) < 2:
        return [*moves]
    board, exposed = me.board, _within_rivals_range(me)
    raided = board.touching(me.barbarians)
    guarded = [
        (board.around[cell] | 1 << cell, me.stake(cell, piece_of(me.player, cell)), cell)
        for cell in cells(me.player.cities | me.own & board.terrain[NATURAL])
    ]

    def need(move: Action) -> float:
        cell = board.index[move.words[1]]
        total = me.stake(cell, "token") * (1.5 if raided >> cell & 1 else 0.1)
        for area, stake, place in guarded:
            if area >> cell & 1:
                total += stake if exposed >> place & 1 else stake / 3
        return total

    return top(moves, need, 1)
