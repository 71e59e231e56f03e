"""The 2010 game's entry."""

from contextlib import suppress

import civwidgets as cw
from tests.harness.classic_box import (
    BACKS,
    BUILDINGS,
    CARDS,
    ERAS,
    GREAT_PEOPLE,
    RESOURCES,
    UNIT_TYPES,
    conserved,
)
from tests.harness.classic_packs import random_pack
from tests.harness.classic_secrets import SECRETS
from tests.harness.entry import Entry

PHASES = ("start", "trade", "city", "move", "research")
TERRAINS = ("grassland", "forest", "mountain", "desert", "water")
GOVERNMENTS = [card.removesuffix("-government") for card in CARDS["government"]]
TECHS = [tech for tech in CARDS["tech"] if tech != "space-flight"]
UNITS = [face for face, back in BACKS.items() if back in UNIT_TYPES]
EVENTS = [face for face, back in BACKS.items() if back in ERAS]
MARKERS = [f for f, back in BACKS.items() if back in ("hut", "village") and "person" not in f]
SITES = [*(side for sides in BUILDINGS for side in sides), *GREAT_PEOPLE, *CARDS["wonder"]]
COIN_TECHS = ("code-of-laws", "democracy", "education", "pottery", "printing-press")
PIECES = ("army", "army", "scout", "city", "capital", "walls")

# Crowded, so that random players soon meet each other, the huts and the villages.
SMALL_MAP = """
G  F  Mi D  Gh W  F  G
F  G@ Fw G  Gv G  G@ Fs
D  Mn G  Fv G  G  F  M
G  G  Gh G  M$ G  G  W
G  F  G  G  G  Fh G  G
G  G* M  G  Gv G  G  D
G  G  G  W  G  G  G  G
"""
FOUR_CORNERS = """
G  F  Mi Gh G  F  G
F  G@ Fw Gv G  G@ Fs
D  Mn G  G  G  F  M
Gh G  G  M$ G  G  W
G  F  G  G  Fi G  G
Dn G@ M  Gv G  G@ D
G  Fw G  W  G  G  F
"""

SETUPS = [
    {"players": 2},
    {"players": 2, "map": SMALL_MAP, "errata": True},
    {"players": 4, "map": FOUR_CORNERS, "tie_breaker": True},
    {"players": 3, "chance": "ask", "errata": True, "tie_breaker": True},
    {"players": ["China", "Russia"], "map": SMALL_MAP, "chance": "ask"},
    {"players": 4, "learning": True},
    {"players": ["Egypt", "Germany", "Rome", "America"], "map": FOUR_CORNERS, "errata": True},
]

# Or the deals would take most of the moves, and few would be made.
WEIGHTS = {"deal": 2, "offer": 4, "accept": 15, "move": 10, "use": 10, "play": 10}


def hasten(game, rng):
    """On the small maps, hand out techs, cards and armies as if the game were well along."""
    position = game.state
    if game.options["map"] == "standard" or not position.round or game.result:
        return
    first = "edit" not in game.moves
    if not first and rng.random() > 0.04:
        return
    with suppress(cw.CivError), game.edit() as position:
        for player in position.players if first else ():
            player.techs = rng.sample(TECHS, rng.randrange(20))
            player.trade, player.culture = rng.randrange(10, 28), rng.randrange(12)
    for seat in range(len(position.players)):
        with suppress(cw.CivError), game.edit() as position:
            player = position.players[seat]
            player.hand, player.markers = rng.sample(EVENTS, 2), rng.sample(MARKERS, 3)
            if not position.battle:
                player.units = rng.choices(UNITS, k=rng.randrange(2, 7))
        with suppress(cw.CivError), game.edit() as position:
            position.place(seat, "army", rng.choice(list(position.map)))
    if not first and not position.battle and rng.random() < 0.7:
        with game.edit() as position:
            position.begin(rng.choice(["trade", "move", "move", "research"]))


def edit(position, rng):
    pick, players = rng.choice, position.players
    # The player in turn is the one whose move in hand an edit can upset.
    player = players[position.turn] if rng.random() < 0.6 else pick(players)
    figures = [*player.armies, *player.scouts]
    near = [name for city in player.cities for name in position[city].outskirts]
    anywhere = list(position.map)
    name = pick(pick([figures, player.cities, near, near, anywhere]) or anywhere)
    square = position[name]
    here = square.building or square.wonder or square.great_person or "city"

    def some(names, most):
        return rng.sample(names, rng.randrange(min(most, len(names)) + 1))

    holders = [player.name, *(tech for tech in player.techs if tech in COIN_TECHS)]
    changes = [
        lambda: position.place(player.seat, pick(PIECES), name),
        lambda: position.place(pick(players).seat, pick(PIECES), name),
        lambda: position.place(player.seat, pick(SITES), name),
        lambda: position.remove(pick(["army", "scout", "walls"]), name),
        lambda: position.remove("army", *player.armies),
        lambda: position.remove(here, name),
        lambda: position.begin(pick(PHASES), pick([None, player.seat])),
        lambda: setattr(position, "round", rng.randrange(30)),
        lambda: setattr(position, "first_player", player.seat),
        lambda: setattr(position, "wonders_on_offer", some(CARDS["wonder"], 5)),
        lambda: setattr(position, "obsolete", some(CARDS["wonder"], 5)),
        lambda: setattr(player, "government", pick(GOVERNMENTS)),
        lambda: setattr(player, "trade", pick([0, rng.randrange(29)])),
        lambda: setattr(player, "culture", pick([0, rng.randrange(20)])),
        lambda: setattr(player, "culture_level", rng.randrange(23)),
        lambda: setattr(player, "coin_tokens", {t: rng.randrange(5) for t in holders}),
        lambda: setattr(player, "techs", [*player.techs, *some(CARDS["tech"], 6)]),
        lambda: setattr(player, "techs", some(player.techs, 30)),
        lambda: setattr(player, "resources", {r: rng.randrange(3) for r in RESOURCES}),
        lambda: setattr(player, "resources", {}),
        lambda: setattr(player, "markers", some(MARKERS, 4)),
        lambda: setattr(player, "hand", some(EVENTS, 4)),
        lambda: setattr(player, "units", some(UNITS, 6)),
        lambda: setattr(player, "reserve", some(GREAT_PEOPLE, 2)),
        lambda: setattr(square, "terrain", pick(TERRAINS)),
        lambda: setattr(square, "feature", pick([*RESOURCES, "coin", "natural wonder", None])),
        lambda: setattr(square, "marker", pick(["hut", "village", None])),
    ]
    pick(changes)()


CLASSIC = Entry(
    "classic", SETUPS, conserved, edit, SECRETS, hasten, (150, 50), WEIGHTS, random_pack
)
