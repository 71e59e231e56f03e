"""The entry for the 2010 game with each combination of expansions and optional additions."""

from collections import defaultdict
from contextlib import suppress
from functools import cache

import civwidgets as cw
from tests.harness import classic
from tests.harness.classic import FOUR_CORNERS, PHASES, SMALL_MAP, WEIGHTS
from tests.harness.classic_box import ERAS, FINDS, UNIT_TYPES, backs_of, conserved
from tests.harness.classic_packs import random_pack
from tests.harness.classic_secrets import SECRETS
from tests.harness.entry import Entry

FAME, WISDOM, BOTH = ["fame"], ["wisdom"], ["fame", "wisdom"]
DECK, INVEST = {"great_person_deck": True}, {"investments": True}
RELICS = SMALL_MAP.replace("G  G* M", "G  G* Mr").replace("G  F  G  G  G  Fh", "G  Fr G  G  G  Fh")
ATTILA = SMALL_MAP.replace("G  G  Gh G ", "G  Gr Gh G ")

SETUPS = [
    {"expansions": FAME, "players": ["India", "Spain"], "map": RELICS, "errata": True},
    {"expansions": FAME, **DECK, "players": ["Greece", "America"], "map": SMALL_MAP},
    {"expansions": FAME, **INVEST, "players": 5, "tie_breaker": True},
    {"expansions": FAME, **DECK, **INVEST, "players": 4, "map": FOUR_CORNERS, "chance": "ask"},
    {"expansions": WISDOM, "players": ["Zulu", "Aztec"], "map": ATTILA},
    {"expansions": WISDOM, "players": 3, "learning": True, "chance": "ask"},
    {
        "expansions": BOTH,
        "players": ["England", "France", "Japan", "Mongolia"],
        "map": FOUR_CORNERS,
    },
    {"expansions": BOTH, **DECK, "players": 2, "map": RELICS, "tie_breaker": True},
    {"expansions": BOTH, **INVEST, "players": ["Arabia", "Egypt"], "map": RELICS},
    {"expansions": BOTH, **DECK, **INVEST, "players": 4, "map": FOUR_CORNERS, "errata": True},
]


@cache
def cards_of(modules):
    """The ids of each kind. The expansions' come three times, to be picked more often."""
    found = defaultdict(list)
    for card in cw.cards("classic").values():
        if set(card.needs) <= set(modules) and card.id != "space-flight":
            found[card.kind] += [card.id] * (3 if card.needs else 1)
    for face, back in backs_of(modules).items():
        if face.partition("-")[2] not in FINDS:
            kind = "units" if back in UNIT_TYPES else "events" if back in ERAS else back
            found["markers" if kind in ("hut", "village") else kind].append(face)
    return found


def some(rng, names, most):
    return sorted(set(rng.choices(names, k=rng.randint(0, most)))) if names else []


def hasten(game, rng):
    """On the small maps, hand out cards and pieces as if the game were well along."""
    if game.options["map"] == "standard" or not game.state.round or game.result:
        return
    first = "edit" not in game.moves
    if not first and rng.random() > 0.04:
        return
    cards = cards_of(tuple(game.to_dict()["modules"]))

    def near(position, player):
        return rng.choice([name for city in player.cities for name in position[city].outskirts])

    def study(position, player):
        player.techs = [*player.techs, *some(rng, cards["tech"], 18 if first else 1)]
        player.trade, player.culture = rng.randrange(10, 28), rng.randrange(12)
        player.coin_tokens = {player.name: rng.randrange(3)}

    def deal(position, player):
        player.hand = some(rng, cards["culture event"], 2)
        player.markers = some(rng, cards["markers"], 4)

    def arm(position, player):
        player.units = rng.choices(cards["units"], k=rng.randrange(2, 7))
        position.place(player.seat, "army", rng.choice(list(position.map)))

    def build(position, player):
        position.place(player.seat, rng.choice(cards["wonder"]), near(position, player))

    def honour(position, player):
        for card in some(rng, cards["great person card"], 2):
            kind = cw.cards("classic")[card].facts.split()[0]
            position.place(player.seat, kind, near(position, player))
            player.great_people_face_down = [*player.great_people_face_down, card]

    for seat in range(len(game.players)):
        for change in (study, deal, arm, build, honour):
            with suppress(cw.CivError), game.edit() as position:
                change(position, position.players[seat])
    if not first and not game.state.battle and rng.random() < 0.7:
        with game.edit() as position:
            position.begin(rng.choice(PHASES))


def edit(position, rng):
    cards, pick = cards_of(("fame", "great_person_deck", "investments", "wisdom")), rng.choice
    player = position.players[position.turn] if rng.random() < 0.6 else pick(position.players)
    near = [name for city in player.cities for name in position[city].outskirts]
    name = pick(pick([player.cities, near, list(position.map)]) or list(position.map))
    square, people = position[name], cards["great person card"]
    changes = [
        lambda: setattr(player, "policies", some(rng, cards["social policy"], 3)),
        lambda: setattr(player, "investments", {pick(cards["investment"]): rng.randrange(10)}),
        lambda: setattr(player, "great_people_face_down", some(rng, people, 2)),
        lambda: setattr(player, "great_people_face_up", some(rng, people, 2)),
        lambda: setattr(player, "metropolis", pick([name, None])),
        lambda: setattr(player, "techs", [*player.techs, *some(rng, cards["tech"], 4)]),
        lambda: setattr(player, "hand", some(rng, cards["events"], 3)),
        lambda: setattr(player, "units", some(rng, cards["units"], 5)),
        lambda: setattr(player, "markers", some(rng, cards["markers"], 3)),
        lambda: setattr(square, "relic", pick([*cards["relic"], None])),
        lambda: setattr(square, "city_state", pick([*cards["city-state"], None])),
        lambda: setattr(square, pick(["fortification", "caravan"]), rng.random() < 0.7),
        lambda: setattr(square, "building_program", rng.random() < 0.7),
        lambda: position.place(player.seat, pick([*cards["wonder"], "shipyard"]), name),
    ]
    pick(changes)() if rng.random() < 0.5 else classic.edit(position, rng)


EXPANSIONS = Entry(
    "classic",
    SETUPS,
    conserved,
    edit,
    SECRETS,
    hasten,
    (90, 30),
    WEIGHTS,
    random_pack,
    "expansions",
)
