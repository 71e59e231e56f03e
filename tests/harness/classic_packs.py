"""Random packs for the 2010 game. Most are taken, and some go too far and must be refused."""

from contextlib import suppress

import civwidgets as cw
from civwidgets.classic.content.kinds import Phrase
from civwidgets.classic.content.library import library
from civwidgets.classic.house import adding, numbers, removing
from civwidgets.classic.house.effects import EFFECTS, MOST_EFFECTS
from civwidgets.core.house.values import corrected
from civwidgets.core.text.names import slug
from tests.harness.packs import random_value

BOX = library()
NAMES = ("Ys", "Grand Bazaar", "<b>Ur & Co", "Ærø %s", "長城", 'O\'Neill "Keep"', "=SUM(1) Hall")
KINDS = ("civilization", "wonder", "tech", "building")
# What a card may name in any game. A starting tech from an absent expansion is refused.
BASE = {id: card for id, card in BOX.cards.items() if not card.needs}
SQUARES = ("G", "F", "M", "D", "W", "Gw", "Ws", "Mi", "Dn", "F*", "W$")
PIECES = ("Gh", "Fv", "M$h", "Dr", "Wr", "Gr")


def random_pack(rng):
    """It changes anything from a few values to all of them."""
    share = rng.choice([0.05, 0.3, 0.6, 1])
    kinds = {name: rng.choice(KINDS) for name in rng.sample(NAMES, rng.randrange(len(NAMES)))}
    blanks = [adding.blank({"kind": kind, "name": name}, {})[0] for name, kind in kinds.items()]
    cards = BASE | {card.id: card for card in blanks}
    corrections = {id: _corrections(it, rng, share**2, cards) for id, it in BOX.cards.items()}
    for id, unit in BOX.units.items():  # a type has one price, and trumps one thing
        if not id.startswith(("weak", "sturdy")):
            corrections[id].pop("costs", None)
        if unit.type != "infantry" or not id.startswith(("weak", "sturdy")):
            corrections[id].pop("trumps", None)
    for sheet in sorted(BOX.variants):
        if rng.random() < 0.3:
            corrections[sheet]["advanced"] = True
    return {
        "name": "Random {0} <i>",
        "numbers": _numbers(rng, share),
        "cards": {id: given for id, given in corrections.items() if given},
        "remove": _removed(rng),
        "add": [_added(card, rng, cards) for card in blanks],
        "tiles": _tiles(rng, share),
    }


def _numbers(rng, share):
    given = {
        it.name: random_value(it.allowed, rng, {})
        for it in numbers.values()
        if rng.random() < share
    }
    if rng.random() < 0.8:  # or most games would be over in their first turns
        given.pop("coins_to_win", None)
        given.pop("culture_spaces_to_win", None)
    if rng.random() < 0.9:  # or most packs would be refused
        prices = [*given.get("research_costs", [26]), *given.get("culture_trade_costs", [6])]
        given["most_trade"] = max(given.get("most_trade", 27), *prices)
    firsts = sorted([given.get("first_medieval_space", 8), given.get("first_modern_space", 15)])
    return given | {"first_medieval_space": firsts[0], "first_modern_space": firsts[1]}


def _corrections(card, rng, share, cards, needed=()):
    """A value that does not fit those before it is left as it is."""
    given = {}
    for value in card.correctable():
        if value.name in needed or rng.random() < share:
            new = {value.name: random_value(value.allowed, rng, cards)}
            with suppress(cw.CivError):
                card, given = corrected(card, [value], new, cards), given | new
    return given | ({"text": "{0} {cell} {} <b>&"} if rng.random() < 0.02 else {})


def _removed(rng):
    """Of each kind none, a few, or even all."""
    by_kind, removed = {}, []
    for card in BOX.cards.values():
        with suppress(cw.CivError):
            removing.check_removable(card)
            by_kind.setdefault(card.kind, []).append(card.id)
    for ids in by_kind.values():
        some = [0] * 8 + [1, 1, 2, rng.randint(1, len(ids)), len(ids)]
        removed += rng.sample(ids, min(len(ids), rng.choice(some)))
    return removed


def _added(card, rng, cards):
    needed = ("tech",) if card.kind == "civilization" else ("cost", "level")
    given = _corrections(card, rng, 0.4, cards, needed)
    if card.kind == "civilization" and rng.random() < 0.5:
        given["home_tile"] = rng.choice(["rome", "Japan", "W W W W / W G@ G W / W G G W / W W W W"])
    return {"kind": card.kind, "name": card.name, **given, "effects": _effects(card.kind, rng)}


def _effects(kind, rng):
    """A card has at most one ability for each time."""
    effects, timings = [], set()
    fitting = [name for name, effect in EFFECTS.items() if kind in effect.kinds]
    for name in rng.choices(fitting, k=rng.randint(0, MOST_EFFECTS)):
        values = {key: random_value(it, rng, {}) for key, it in EFFECTS[name].takes.items()}
        if values.get("when") == "setup" and kind != "civilization":
            values["when"] = "start_of_turn"
        made = EFFECTS[name].make("", **values)
        when = set(made.ability().when) if isinstance(made, Phrase) else set()
        if not when & timings:
            effects.append({"effect": name, **values})
            timings |= when
    return effects


def _tiles(rng, share):
    """A home tile keeps its centre, and the rest may even all be water, or all villages."""
    words = rng.choice([SQUARES, SQUARES, SQUARES + PIECES, ["W"], ["Gv"], ["Gh"]])
    names, tiles = [f"{column}{row}" for row in "1234" for column in "abcd"], {}
    for tile in BOX.tiles:
        tiles[tile] = {name: rng.choice(words) for name in names if rng.random() < share**2}
    for tile in BOX.civilizations:
        land = [word for word in SQUARES if word[0] != "W"]
        tiles[tile] = {name: rng.choice(land) for name in names if rng.random() < share / 4}
    return {tile: squares for tile, squares in tiles.items() if squares}


def within_its_pack(game):
    """Hold a position against what the pack itself says. `problems` counts the components."""
    (pack,), position, data = game.options["packs"], game.state, game.to_dict()
    most, there = pack["numbers"], {*data["sites"].values(), *data["discards"]}
    there.update(position.wonders_on_offer)
    assert len(position.wonders_on_offer) <= most.get("wonders_on_offer", 4)
    for player in data["players"]:
        assert 0 <= player["trade"] <= most.get("most_trade", 27)
        assert 0 <= player["culture_level"] <= most.get("culture_spaces_to_win", 21)
        assert player["culture"] >= 0
        there.add(player["civilization"])
        there.update(*(player[it] for it in ("techs", "hand", "units", "cards", "face_down")))
    assert not there & {*map(slug, pack["remove"])}
