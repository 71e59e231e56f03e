"""What is in the 2010 game's boxes, from the rulebooks' lists and the fact sheets."""

from collections import Counter, defaultdict
from functools import cache

import civwidgets as cw
from tests.harness.classic_packs import within_its_pack

RESOURCES = ("incense", "iron", "silk", "wheat")
UNIT_TYPES = ("artillery", "infantry", "mounted", "aircraft")
ERAS = ("ancient", "medieval", "modern")
FACE_DOWN = ("units", "hand", "markers", "face_down", "handing", "drawn")
GREAT_PEOPLE = ("artist", "builder", "general", "humanitarian", "industrialist", "scientist")

# A building and its upgrade are the two sides of one marker.
BUILDINGS = {
    ("harbor",): 10,
    ("trading-post",): 6,
    ("workshop", "iron-mine"): 6,
    ("library", "university"): 6,
    ("granary", "aqueduct"): 6,
    ("market", "bank"): 5,
    ("temple", "cathedral"): 5,
    ("barracks", "academy"): 5,
}


def _pile(text):
    words = text.split()
    return Counter({face: int(n) for n, face in zip(words[::2], words[1::2], strict=True)})


# The copies of each face, by its back.
PILES = {
    **{t: _pile(f"3 weak-{t} 9 average-{t} 3 strong-{t}") for t in UNIT_TYPES[:3]},
    "aircraft": _pile("3 weak-aircraft 3 average-aircraft 2 strong-aircraft"),
    "ancient": _pile(
        """3 a-gift-from-afar 2 bread-and-circuses 2 defection 1 disoriented 2 drought
        3 exchange-of-ideas 2 sabotage 1 the-citizens-are-revolting 3 we-love-the-despot-day"""
    ),
    "medieval": _pile(
        """3 a-generous-gift 1 catastrophe 2 deforestation 2 jousting-tourney 3 knowledge-shared
        1 lost 2 mass-defection 1 the-citizens-are-revolting-medieval 2 we-love-the-queen-day"""
    ),
    "modern": _pile(
        """2 a-princely-gift 1 disaster 1 out-of-position 2 primetime-tv 2 think-tank
        1 we-love-the-president-day 2 wholesale-defection"""
    ),
    "hut": _pile("5 hut-wheat 5 hut-silk 5 hut-incense 2 hut-iron 3 hut-spy"),
    "village": _pile("3 village-iron 3 village-spy 2 village-uranium 2 village-great-person"),
    "great-person": Counter(dict.fromkeys(GREAT_PEOPLE, 3)),
}
ADDED = {
    "fame": {
        "ancient": _pile("2 counterfeiters 2 duty-and-honor"),
        "medieval": _pile("1 depression 1 flooding 2 nationalism"),
        "modern": _pile("1 bank-scandal 1 patriotism"),
        "hut": _pile(
            """2 hut-wheat 1 hut-silk 1 hut-incense 1 hut-iron 1 hut-spy 2 hut-friendly-barbarian
            1 hut-native-art 1 hut-teacher"""
        ),
        "village": _pile(
            """1 village-spy 1 village-uranium 1 village-friendly-workers 1 village-native-art
            1 village-wealth"""
        ),
    },
    "wisdom": {
        "ancient": _pile("2 barbarian-encampment 2 migrants"),
        "medieval": _pile("2 colonists 2 roaming-horde"),
        "modern": _pile("2 immigrants 2 supply-drop"),
        "hut": _pile("2 hut-spy 1 hut-uranium 2 hut-city-state"),
        "village": _pile("1 village-uranium 1 village-wealth 3 village-city-state"),
    },
}
NEW_UNITS = {
    **{t: _pile(f"5 sturdy-{t} 5 balanced-{t} 5 fierce-{t}") for t in UNIT_TYPES[:3]},
    "aircraft": _pile("2 sturdy-aircraft 4 balanced-aircraft 2 fierce-aircraft"),
}
# The faces that take effect at once, and that nobody keeps.
FINDS = ("great-person", "friendly-barbarian", "native-art", "wealth", "city-state")


@cache
def piles_of(modules):
    """The copies of each face, by its back, in a game with these expansions and additions."""
    piles = PILES | (NEW_UNITS if "wisdom" in modules else {})
    for added in (ADDED[word] for word in modules if word in ADDED):
        piles |= {back: piles[back] + pile for back, pile in added.items()}
    for kind in GREAT_PEOPLE if "great_person_deck" in modules else ():
        cards = [c.id for c in cw.cards("classic").values() if c.facts.startswith(f"{kind} card")]
        assert len(cards) == 7
        piles[f"{kind}-card"] = Counter(cards)
        if "investments" not in modules:
            del piles[f"{kind}-card"]["a-p-giannini"]
    return piles


def backs_of(modules):
    return {face: back for back, pile in piles_of(tuple(modules)).items() for face in pile}


BACKS = backs_of(())
assert [pile.total() for pile in PILES.values()] == [15, 15, 15, 8, 19, 17, 11, 20, 10, 18]

CARDS = defaultdict(list)
for card in cw.cards("classic").values():
    if not card.needs:
        CARDS[card.kind].append(card.id)
assert (len(CARDS["wonder"]), len(CARDS["tech"]), len(CARDS["government"])) == (12, 37, 8), CARDS
SINGLE = {c.id for c in cw.cards("classic").values() if c.kind in ("wonder", "city-state")}


def in_play(data):
    """The cards and markers that are in no pile, from a position as `to_dict` gives it."""
    out = Counter(data["discards"]) + Counter(data["sites"].values())
    out.update(known["face"] for known in data["known"])
    for player in data["players"]:
        for name in (*FACE_DOWN, "cards", "reserve", "resources"):
            out.update(player[name])
    if battle := data["battle"]:
        out.update(fighter["unit"] for fighter in battle["fighters"])
        for side in battle["sides"]:
            out.update(side["killed"] + side["hand"] * side["barbarian"])
    return out


def conserved(game):
    """Count the table square by square, and hold that against the players and the box."""
    if "packs" in game.options:
        within_its_pack(game)
        return
    position, data = game.state, game.to_dict()
    if not position.round:  # the box is still being unpacked
        return
    held, sites, out, supply = defaultdict(list), Counter(), in_play(data), position.supply
    fame, wisdom = "fame" in data["modules"], "wisdom" in data["modules"]
    cards = cw.cards("classic")
    for name, square in position.map.items():
        if square.terrain is None:
            continue
        for seat, kind in square.figures:
            held[seat, kind].append(name)
        if square.city:
            assert square.terrain != "water", name
            held[square.owner, square.city].append(name)
            assert not (square.fortification and square.caravan), name
        else:
            assert not any([square.fortification, square.caravan, square.building_program]), name
        if name in data["sites"]:
            landmark = square.relic or square.city_state
            assert landmark or square.owner is not None, name
            assert not square.city, name
            sites[landmark or square.building or square.wonder or square.great_person] += 1
    assert sites == Counter(data["sites"].values())

    for sides, markers in (BUILDINGS | ({("shipyard",): 5} if wisdom else {})).items():
        assert 0 <= supply[sides[0]] == markers - sum(sites[side] for side in sides), sides
    for word, number in (out + Counter(position.wonders_on_offer)).items():
        if word in SINGLE:
            assert number == 1, word
    assert len(position.wonders_on_offer) <= 4
    for resource in RESOURCES:
        assert 0 <= supply[resource] == len(position.players) - out[resource], resource
    for back, pile in piles_of(tuple(data["modules"])).items():
        assert all(out[face] <= copies for face, copies in pile.items()), (back, out)
        # Discarded units and events come back when their deck runs out.
        again = sum(face in pile for face in position.discards) * (back in UNIT_TYPES + ERAS)
        assert supply[back] == pile.total() - sum(out[face] for face in pile) + again, back
    assert fame or len(data["disasters"]) <= 12
    assert len(set(data["tiles"])) == len(data["tiles"]) <= 14 + 7 * fame + 6 * wisdom

    for player in position.players:
        seat, name = player.seat, player.name
        assert {*held[seat, "capital"]} == {player.capital, player.metropolis} - {None}, name
        assert sorted([*held[seat, "city"], player.capital]) == sorted(player.cities), name
        assert len(player.cities) <= 2 + ("irrigation" in player.techs), name
        assert sorted(held[seat, "army"]) == sorted(player.armies), name
        assert sorted(held[seat, "scout"]) == sorted(player.scouts), name
        assert len(player.armies) <= 6 + (name == "Russia"), name
        assert len(player.scouts) <= 2 + (name == "Spain"), name
        assert 0 <= player.trade <= 27, name
        assert player.culture >= 0, name
        assert 0 <= player.culture_level <= 21, name
        assert len({t for t in player.techs if cards[t].kind == "tech"}) == len(player.techs), name
        if not game.result and "wisdom.fit-policies" not in [
            step["step"] for step in data["steps"]
        ]:
            assert len(player.policies) == wisdom * (len(player.cities) + (name == "France")), name
    for it, copies in Counter(tuple(it.values()) for it in data.get("memory", ())).items():
        holder = data["players"][it[1]]
        assert copies <= sum(holder[name].count(it[2]) for name in FACE_DOWN), it
    if battle := position.battle:
        for side in (battle.attacker, battle.defender):
            units = Counter(position.players[side.seat].units)
            assert side.barbarian or Counter(side.hand) <= units
            assert all(0 <= front.wounds < front.health for front in side.fronts)
