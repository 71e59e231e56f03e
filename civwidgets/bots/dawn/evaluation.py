"""What a position of A New Dawn is worth to one seat. A turn well spent earns about 10."""

from __future__ import annotations

from math import fsum

from civwidgets.bots.search.terms import Evaluation, Term
from civwidgets.core.engine.grid import cells
from civwidgets.dawn.model.hexmap import NATURAL
from civwidgets.dawn.model.kinds import Focus
from civwidgets.dawn.rules.focus.economy import destinations
from civwidgets.dawn.rules.measures import Coast, Conquests, MatureCities, NaturalWonders, Tech

from .agendas import WONDER_AGENDAS, turns_left
from .outlook import Outlook

# By type: the worth of a focus card at levels I to IV, and of a trade token on it.
_LEVELS = {
    "culture": (0, 1.5, 5, 7),
    "science": (0, 2.5, 3.5, 2),
    "economy": (0, 2.5, 3, 6),
    "industry": (0, 2.5, 5.5, 6.5),
    "military": (0, 2, 4, 6),
}
_TRADE = {"culture": 1.5, "science": 0.7, "economy": 0.3, "industry": 1.0, "military": 0.9}
_SAFE_DEFENCE = 9
_CITY_STATE_CARD = 1.5


def card_worth(card: Focus) -> float:
    """What a focus card is worth beyond the level I card of its type."""
    return _LEVELS[card.type][card.level - 1]


def trade_worth(me: Outlook, type: str) -> float:
    """What a trade token is worth on a card of this type, given the agendas still open."""
    hungry = type == "culture" and not me.agendas.isdisjoint((Coast.kind, MatureCities.kind))
    return _TRADE[type] + hungry


def _focus_cards(me: Outlook) -> float:
    # A row that lacks a type has lost a whole kind of move.
    focus = me.state.box.focus
    return fsum([card_worth(focus[card.card]) + 20 for _, card in me.cards.values()])


def _trade(me: Outlook) -> float:
    total = 0.6 * me.player.stored_trade
    for type, (_, card) in me.cards.items():
        if tokens := card.trade + len(card.natural_wonders):
            total += tokens * trade_worth(me, type)
    return total


def _row(me: Outlook) -> float:
    """The cards that matter most should stand in the high slots."""
    agendas = me.agendas
    hard_sites = me.sites & ~me.board.up_to[2]
    culture = 0.5 + 0.25 * min(4, hard_sites.bit_count())
    if me.sites & me.natural:
        culture += 2 if NaturalWonders.kind in agendas else 0.4
    industry = 1 if agendas.isdisjoint(WONDER_AGENDAS.values()) else 1.6
    science = 2 if Tech.kind in agendas else 0.6
    military = 1.5 if Conquests.kind in agendas else 0.4
    return (
        culture * me.slot("culture")
        + industry * me.slot("industry")
        + science * me.slot("science")
        + military * me.slot("military")
        + 0.3 * me.slot("economy")
    )


def _tech(me: Outlook) -> float:
    return me.state.box.components.tech_dial.end if me.player.reached_24 else me.player.tech


def _maturity(me: Outlook) -> float:
    return fsum([1 / (1 + gap.bit_count()) for gap in me.gaps])


def _prospects(me: Outlook) -> float:
    sites = me.sites
    return (
        (sites & me.resources).bit_count()
        + 2 * (sites & me.natural).bit_count()
        + 0.2 * min(sites.bit_count(), 8)
    )


def _caravans(me: Outlook) -> float:
    if not me.player.caravans:
        return 0
    goals = destinations(me.state, me.seat)
    return fsum([1 / (1 + me.distance(cell, goals)) for cell in me.player.caravans])


def _diplomacy(me: Outlook) -> float:
    deck, held = me.state.box.diplomacy, me.player.diplomacy
    return fsum([_CITY_STATE_CARD if giver is None else deck[card].worth for card, giver in held])


def _danger(me: Outlook) -> float:
    near = me.board.touching(me.barbarians)
    exposed = near & me.own & ~me.state.reinforced
    cities = exposed & me.player.cities & ~me.player.capital
    return exposed.bit_count() + 3 * cities.bit_count()


def _weak_spots(me: Outlook) -> float:
    """Cities and natural wonders that a rival is near, by the defence that they lack."""
    board, player = me.board, me.player
    near = board.touching(board.touching(me.rivals))
    near |= board.touching(near)
    strong, total = me.state.reinforced & me.own, 0
    for cell in cells(near & (player.cities | player.tokens & board.terrain[NATURAL])):
        defence = board.difficulty(cell) * (1 + (player.cities >> cell & 1))
        defence += (strong & (board.around[cell] | 1 << cell)).bit_count()
        total += max(0, _SAFE_DEFENCE - defence)
    return total


def _rivals(me: Outlook) -> float:
    state = me.state
    total = me.rivals.bit_count() + 0.2 * (state.reinforced & me.rivals).bit_count()
    for rival in state.players:
        if rival is not me.player:
            total += 3 * (rival.cities.bit_count() + len(rival.natural_wonders))
            total += 6 * len(rival.wonders) + 0.3 * sum([card.trade for card in rival.row])
    return total / (len(state.players) - 1)


EVALUATION = Evaluation(
    Outlook,
    Term("victory cards", 15, lambda me: len(me.player.claims)),
    Term("progress on agendas", -10, turns_left),
    Term("cities", 4, lambda me: len(me.gaps)),
    Term("mature cities", 2.5, _maturity),
    Term("control tokens", 0.8, lambda me: me.player.tokens.bit_count()),
    Term("reinforced tokens", 0.25, lambda me: (me.state.reinforced & me.own).bit_count()),
    Term("room to grow", 0.8, _prospects),
    Term("resources", 1.8, lambda me: sum(me.player.resources.values())),
    Term("natural wonders", 5, lambda me: len(me.player.natural_wonders)),
    Term("world wonders", 7, lambda me: len(me.player.wonders)),
    Term("city-states", 2, lambda me: (me.own & me.board.city_state_area).bit_count()),
    Term("tech dial", 1, _tech),
    Term("focus cards", 1.5, _focus_cards),
    Term("strong cards in high slots", 0.8, _row),
    Term("trade tokens", 1.4, _trade),
    Term("caravans under way", 2, _caravans),
    Term("diplomacy cards", 1.8, _diplomacy),
    Term("danger from barbarians", -0.6, _danger),
    Term("danger from rivals", -0.4, _weak_spots),
    Term("rivals' strength", -0.4, _rivals),
)
