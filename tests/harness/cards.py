"""Which cards have come into play.

One that has a move of its own counts when that move is made. It goes by the move: `use oracle`,
`play drought`, `focus pottery`, `pay a-gift-from-afar`, `claim atlantis`. Any other goes by its
id, and counts when it is held or built.
"""

from functools import cache

import civwidgets as cw
from civwidgets.classic.model.components import WALLS
from civwidgets.classic.rules.map.exploring import RELICS
from civwidgets.dawn.rules import hooks as dawn_hooks

_DAWN_ABILITIES = (dawn_hooks.TURN_START, dawn_hooks.LEAD_IN)


@cache
def wanted(name):
    """All that could come into play in this game, each with its kind of card."""
    ways = _dawn_ways if name == "dawn" else _classic_ways
    cards = [card for card in cw.cards(name).values() if card.kind != "tile"]
    return {way: card.kind for card in cards for way in ways(card)}


def _dawn_ways(card):
    if card.kind == "focus":
        return [f"focus {card.id}"]
    usable = card.id == "venetian-arsenal" or any(hook in _DAWN_ABILITIES for hook, _ in card.hooks)
    return [f"use {card.id}" if usable else card.id]


def _classic_ways(card):
    if card.kind == "relic":
        return [f"claim {card.id}"]
    verbs = [
        "pay" if ability.when == ("pay",) else "play" if card.played(nth) else "use"
        for nth, ability in enumerate(getattr(card, "abilities", ()))
    ]
    return [f"{verb} {card.id}" for verb in verbs] or [card.id]


def met(game):
    """What came into play on the way to the current position."""
    found, read = set(), _dawn_met if game.name == "dawn" else _classic_met
    for node in game.engine.node.path():
        found.add(" ".join(node.move.words[:2]))
        read(node, found)
    return found & wanted(game.name).keys()


def _dawn_met(node, found):
    if node.move.verb == "focus":
        row, cards = node.parent.state.players[node.seat].row, _cards("dawn")
        fitting = [held.card for held in row if cards[held.card].type == node.move.words[1]]
        if len(fitting) == 1:
            found.add(f"focus {fitting[0]}")
    for player in node.state.players:
        found.update([player.leader], player.wonders, player.natural_wonders, player.claims)
        found.update([held.card for held in player.diplomacy])


def _classic_met(node, found):
    state = node.state
    if node.move.verb == "use":
        found.update(f"pay {word}" for word in node.move.words[2:])
    if any(entry.rule == RELICS.id for entry in node.news):
        gone = {*node.parent.state.sites.values()} - {*state.sites.values()}
        found.update(f"claim {site}" for site in gone)
    found.update(state.sites.values())
    if node.parent is None or state.discards != node.parent.state.discards:
        markers = (word.partition("-") for word in state.discards)
        found.update(face for back, _, face in markers if back in ("hut", "village"))
    for player in state.players:
        found.update(player.techs, player.units, player.cards)
        found.update([player.civilization, state.box.governments[player.government].id])
        found.update([token.card for token in player.tokens], [f.kind for f in player.figures])
        found.update([WALLS] * bool(player.walls))


@cache
def _cards(name):
    return dict(cw.cards(name))
