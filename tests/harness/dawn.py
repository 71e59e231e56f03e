"""A New Dawn's entry. The numbers are those of the rulebook's list of components."""

from collections import Counter, defaultdict

import civwidgets as cw
from civwidgets.core.text.names import slug
from tests.harness.dawn_packs import random_pack
from tests.harness.entry import Entry

CITIES, CONTROL_TOKENS, CARAVANS, RESOURCE_TOKENS = 8, 31, 3, 8
RESOURCES = ("marble", "mercury", "oil", "diamond")
TYPES = ("culture", "science", "economy", "industry", "military")
TERRAINS = ("grassland", "hills", "forest", "desert", "mountain", "water")
PIECES = ("token", "token", "reinforced token", "city", "capital", "caravan")
BARBARIANS = "ABCDEFGHI"

# Crowded, so that random players soon meet each other, the barbarians and the city-states.
SMALL_MAP = """
G@  Hm  G   F   Go  H   G@
 G   F   N   G   D!A G   Fq
Hd  G   G   W   G   M   G
 C   G!B Fm  W   Ho  G   C
G   D   G   N   G   Fd  G
 G@  Hq  G   G   M!C G   G@
"""

SETUPS = [
    {"players": 2},
    {"players": 3, "map": SMALL_MAP, "chance": "ask"},
    {"players": 4, "map": "random", "epic": True},
    {"players": 2, "map": "build", "edition": "priority"},
    {"players": 4, "map": SMALL_MAP, "edition": "priority"},
    {"players": 3, "edition": "priority", "epic": True},
    {"players": 2, "map": "random", "chance": "ask"},
    {"players": 3, "map": "build", "chance": "ask", "epic": True},
    {"players": 2, "map": SMALL_MAP, "epic": True},
    {"players": 4, "chance": "ask"},
    {"players": 3, "map": "random", "edition": "priority"},
    {"players": 4, "map": "build"},
    {"players": ["Sumeria", "Aztec", "Japan", "Scythia"], "map": SMALL_MAP},
]

CARDS = defaultdict(list)
for card in cw.cards("dawn").values():
    CARDS[card.kind].append(card.id)


def _limits(game):
    """The rulebook's, but for those that the game's packs give."""
    limits = {
        "cities": CITIES,
        "control_tokens": CONTROL_TOKENS,
        "resource_tokens": RESOURCE_TOKENS,
        "trade_on_a_card": 3,
        "tech_dial_end": 24,
        "city_state_cards": 2,
        "caravans": CARAVANS,
        "wonders": set(CARDS["wonder"]),
    }
    for pack in game.options.get("packs", ()):
        limits |= pack.get("numbers", {})
        caravans = (card.get("caravans", 0) for card in pack.get("cards", {}).values())
        limits["caravans"] = max([limits["caravans"], *caravans])
        limits["wonders"] -= set(pack.get("remove", ()))
        limits["wonders"] |= {
            slug(it["name"]) for it in pack.get("add", ()) if it["kind"] == "wonder"
        }
    return limits


def conserved(game):
    """Count the table space by space, and hold that against the players and the box."""
    position, most = game.state, _limits(game)
    if not position.round:  # the box is still being unpacked
        return
    held, resources, barbarians, wonders, taken = defaultdict(list), Counter(), [], [], []
    for name, space in position.map.items():
        owner, piece = space.owner, space.piece
        assert (owner is None) == (piece is None), name
        assert piece == "token" or not space.reinforced, name
        if piece:
            assert space.terrain != "water", name
            assert not space.resource, name
            held[owner, piece].append(name)
            taken += filter(None, [space.natural_wonder])
        if wonder := space.wonder:
            wonders.append(wonder)
            held[owner, "wonder"].append(wonder)
        resources[space.resource] += 1
        if space.barbarian:
            barbarians.append(name)

    # Two barbarians share a space until the die that parts them is rolled.
    assert set(barbarians) == set(position.barbarians.values())
    assert set(position.barbarians) <= set(BARBARIANS)
    wonders += filter(None, position.wonders_on_offer.values())
    assert len(set(wonders)) == len(wonders), f"a wonder is there twice: {wonders}"
    assert set(wonders) <= most["wonders"]

    # In the priority edition an attacker can win the token without its space.
    assert sorted(taken) == sorted(n for player in position.players for n in player.natural_wonders)

    diplomacy = Counter()
    for player in position.players:
        seat, name = player.seat, player.name
        assert held[seat, "capital"] == [player.capital], name
        assert sorted(held[seat, "city"] + [player.capital]) == sorted(player.cities), name
        assert len(player.cities) <= most["cities"], name
        assert sorted(held[seat, "token"]) == sorted(player.tokens), name
        assert player.tokens_left >= 0, name
        tokens = len(player.tokens) + len(player.claims) + player.tokens_left
        assert tokens == most["control_tokens"], name
        assert len(player.caravans) + player.caravans_on_card <= most["caravans"], name
        assert len(player.row) == len(set(player.row) & set(CARDS["focus"])) == 5, name
        assert all(0 <= tokens <= most["trade_on_a_card"] for tokens in player.trade.values()), name
        assert 0 <= player.tech <= most["tech_dial_end"], name
        assert sorted(held[seat, "wonder"]) == sorted(player.wonders), name
        assert set(player.claims) <= set(position.victory_cards), name
        assert min(player.resources.values()) >= 0, name
        resources.update(dict(player.resources))
        diplomacy.update(player.diplomacy)

    for resource in RESOURCES:
        assert resources[resource] <= most["resource_tokens"], resource
        assert resources[resource] + position.supply[resource] == most["resource_tokens"], resource
    for card, copies in diplomacy.items():
        assert copies <= (most["city_state_cards"] if card in CARDS["city-state"] else 1), card


def edit(position, rng):
    pick, players = rng.choice, position.players
    # The player in turn is the one whose move in hand an edit can upset.
    player = players[position.turn] if rng.random() < 0.6 else pick(players)
    own = [*player.cities, *player.tokens, *player.caravans]
    near = [name for here in own for name in position[here].neighbours]
    anywhere = list(position.map)
    if not anywhere:
        position.round = 1
    name = pick(
        pick([own, own, near, near, list(position.barbarians.values()), anywhere]) or anywhere
    )
    space = position[name]
    loans = [*CARDS["city-state"], *(f"{c} {p.name}" for c in CARDS["diplomacy"] for p in players)]
    row = list(player.row)
    slot = rng.randrange(5)
    row[slot : slot + 1] = [pick(CARDS["focus"])]
    changes = [
        lambda: position.place(player.seat, pick(PIECES), name),
        lambda: position.place(pick(players).name, pick(PIECES), name),
        lambda: position.remove(space.piece or "caravan", name),
        lambda: position.remove("caravan", *player.caravans),
        lambda: setattr(position, "round", rng.randrange(30)),
        lambda: setattr(position, "turn", player.name),
        lambda: setattr(position, "victory_cards", rng.sample(CARDS["victory"], rng.randrange(6))),
        lambda: position.wonders_on_offer.__setitem__(pick(TYPES), pick(CARDS["wonder"])),
        lambda: setattr(player, "row", rng.sample(player.row, len(player.row))),
        lambda: setattr(player, "row", row),
        lambda: setattr(player, "trade", {type: rng.randrange(4) for type in player.trade}),
        lambda: setattr(player, "trade", {}),
        lambda: setattr(player, "stored_trade", rng.randrange(5)),
        lambda: setattr(player, "tech", rng.randrange(26)),
        lambda: setattr(player, "resources", {r: rng.randrange(3) for r in RESOURCES}),
        lambda: setattr(player, "resources", {}),
        lambda: setattr(player, "diplomacy", rng.sample(loans, rng.randrange(3))),
        lambda: setattr(
            player, "claims", [c for c in position.victory_cards if rng.random() < 0.4]
        ),
        lambda: setattr(space, "terrain", pick(TERRAINS)),
        lambda: setattr(space, "reinforced", not space.reinforced),
        lambda: setattr(space, "resource", pick([*RESOURCES, None])),
        lambda: setattr(space, "barbarian", None if space.barbarian else pick(BARBARIANS)),
        lambda: setattr(space, "wonder", pick(CARDS["wonder"])),
        lambda: setattr(space, "wonder", None),
    ]
    pick(changes)()


DAWN = Entry("dawn", SETUPS, conserved, edit, random_pack=random_pack)
