"""What the box holds, and what the cards say about themselves."""

from collections import Counter

import pytest

import civwidgets as cw
from tests.classic.table import ME, give, play, scene, table

ALL = {id: card for id, card in cw.cards("classic").items() if card.kind != "tile"}
# Wealth is in either expansion, so it needs neither one in particular.
CARDS = {name: card for name, card in ALL.items() if not card.needs and name != "wealth"}
EVENTS = {
    "ancient": """a-gift-from-afar 3 bread-and-circuses 2 defection 2 disoriented 1 drought 2
        exchange-of-ideas 3 sabotage 2 the-citizens-are-revolting 1 we-love-the-despot-day 3""",
    "medieval": """a-generous-gift 3 catastrophe 1 deforestation 2 jousting-tourney 2
        knowledge-shared 3 lost 1 mass-defection 2 the-citizens-are-revolting-medieval 1
        we-love-the-queen-day 2""",
    "modern": """a-princely-gift 2 disaster 1 out-of-position 1 primetime-tv 2 think-tank 2
        we-love-the-president-day 1 wholesale-defection 2""",
}
PEOPLE = ("artist", "builder", "general", "humanitarian", "industrialist", "scientist")


def counted(words):
    return dict(zip(words.split()[::2], map(int, words.split()[1::2]), strict=True))


def units(type, *copies):
    return {f"{g}-{type}": n for g, n in zip(("weak", "average", "strong"), copies, strict=True)}


PILES = {
    **{era: counted(words) for era, words in EVENTS.items()},
    **{type: units(type, 3, 9, 3) for type in ("artillery", "infantry", "mounted")},
    "aircraft": units("aircraft", 3, 3, 2),
    "great-person": dict.fromkeys(PEOPLE, 3),
}


def test_the_number_of_cards_of_each_kind():
    assert Counter(card.kind for card in CARDS.values()) == {
        "civilization": 6,
        "government": 8,
        "tech": 37,
        "building": 15,
        "wonder": 12,
        "culture event": 25,
        "great person": 6,
        "unit": 12,
        "figure": 2,
    }
    assert [sum(PILES[era].values()) for era in EVENTS] == [19, 17, 11]


@pytest.mark.parametrize(("pile", "copies"), PILES.items())
def test_each_pile_has_its_copies_and_no_more(pile, copies):
    assert scene("city").state.supply[pile] == sum(copies.values())
    field = "hand" if pile in EVENTS else "reserve" if pile == "great-person" else "units"
    for name, number in copies.items():
        assert CARDS[name].copies == number
        with pytest.raises(cw.CivError, match=f"the box has {number}"):
            scene("city", **{field: [name] * (number + 1)})


@pytest.mark.parametrize(("era", "space"), [("ancient", 0), ("medieval", 7), ("modern", 14)])
def test_each_event_is_drawn_from_the_deck_of_its_era(era, space):
    game = scene("city", culture=7, trade=6, culture_level=space)
    for name in PILES[era]:
        twin = game.copy()
        twin.play("advance", chance=[name])
        assert twin.players[ME].hand == (name,)
    assert play(game, "advance").players[ME].hand[0] in PILES[era]


def test_each_card_is_only_as_sure_as_its_sources():
    surer = {
        "rulebook": "irrigation space-flight anarchy army scout general",
        "two sources": """america egypt germany russia code-of-laws currency metalworking pottery
            writing chivalry engineering""",
        "recalled": "despotism republic monarchy-government democracy-government feudalism "
        "fundamentalism",
    }
    sources = {name: source for source, names in surer.items() for name in names.split()}
    for name, card in CARDS.items():
        agreed = card.kind in ("building", "wonder", "great person") and name != "city-walls"
        assert card.source == sources.get(name, "two sources" if agreed else "one source"), name
        if card.source == "recalled" or card.kind in ("civilization", "culture event", "wonder"):
            assert card.note, name


def test_a_techs_text_names_all_that_it_unlocks_and_costs():
    for card in ALL.values():
        if card.kind == "tech":
            words = [ALL[card.building].name] if card.building else []
            words += [card.government] if card.government else []
            ranks = [f"{type} rank {n}" if n > 1 else type for type, n in card.ranks.items()]
            words += ["artillery, infantry and mounted rank 2"] if card.id == "logistics" else ranks
            for cost in filter(None, [ability.cost for ability in card.abilities]):
                words += (
                    ["incense", "iron", "silk", "wheat"] if card.id == "education" else cost[1:]
                )
            assert [word for word in words if word.lower() not in card.text.lower()] == []


def from_box(word):
    return {name: card for name, card in ALL.items() if card.needs[:1] == (word,)}


def test_the_number_of_cards_of_each_kind_in_the_expansions():
    assert Counter(card.kind for card in from_box("fame").values()) == {
        "civilization": 4,
        "tech": 4,
        "wonder": 9,
        "culture event": 7,
        "great person card": 42,
        "investment": 4,
        "relic": 3,
        "hut or village": 4,
        "city marker": 2,
    }
    assert Counter(card.kind for card in from_box("wisdom").values()) == {
        "civilization": 6,
        "tech": 4,
        "wonder": 6,
        "culture event": 6,
        "social policy": 8,
        "government": 8,
        "unit": 12,
        "building": 1,
        "relic": 2,
        "city-state": 5,
        "hut or village": 1,
        "city marker": 1,
    }
    assert ALL.keys() == {*CARDS, *from_box("fame"), *from_box("wisdom"), "wealth"}


def new_units(type, *copies):
    return {f"{g}-{type}": n for g, n in zip(("sturdy", "balanced", "fierce"), copies, strict=True)}


ADDED = [
    ("fame", "ancient", counted("counterfeiters 2 duty-and-honor 2")),
    ("fame", "medieval", counted("depression 1 flooding 1 nationalism 2")),
    ("fame", "modern", counted("bank-scandal 1 patriotism 1")),
    ("wisdom", "ancient", counted("barbarian-encampment 2 migrants 2")),
    ("wisdom", "medieval", counted("colonists 2 roaming-horde 2")),
    ("wisdom", "modern", counted("immigrants 2 supply-drop 2")),
    *(("wisdom", type, new_units(type, 5, 5, 5)) for type in ("artillery", "infantry", "mounted")),
    ("wisdom", "aircraft", new_units("aircraft", 2, 4, 2)),
]


@pytest.mark.parametrize(("box", "pile", "copies"), ADDED)
def test_an_expansion_adds_its_events_or_replaces_the_units(box, pile, copies):
    game = table("Germany", "America", expansions=[box])
    give(game, 0, units=[])
    give(game, 1, units=[])
    kept = sum(PILES[pile].values()) if pile in EVENTS else 0
    assert game.state.supply[pile] == kept + sum(copies.values())
    for name, number in copies.items():
        assert (ALL[name].copies, ALL[name].needs) == (number, (box,))
        with pytest.raises(cw.CivError, match=f"the box has {number}"):
            give(game, 0, **{"hand" if pile in EVENTS else "units": [name] * (number + 1)})


@pytest.mark.parametrize(
    ("boxes", "sizes"),
    [
        (["fame"], (23, 21, 13, 30, 15)),
        (["wisdom"], (23, 21, 15, 25, 15)),
        (["fame", "wisdom"], (27, 25, 17, 35, 20)),
    ],
)
def test_the_size_of_the_shared_piles(boxes, sizes):
    supply = table(expansions=boxes).state.supply
    assert tuple(supply[pile] for pile in (*EVENTS, "hut", "village")) == sizes


@pytest.mark.parametrize(
    ("boxes", "copies"),
    [
        (["wisdom"], "hut-spy 5 hut-uranium 1 village-spy 3 village-uranium 3"),
        (["fame", "wisdom"], "hut-spy 6 hut-uranium 1 village-spy 4 village-uranium 4"),
        (["fame", "wisdom"], "hut-wheat 7 hut-silk 6 hut-incense 6 hut-iron 3 village-iron 3"),
    ],
)
def test_the_resources_in_the_huts_and_villages(boxes, copies):
    game = table(expansions=boxes)
    for name, number in counted(copies).items():
        with pytest.raises(cw.CivError, match=f"the box has {number}"):
            give(game, 0, markers=[name] * (number + 1))


@pytest.mark.parametrize(("box", "each"), [("fame", 3), ("wisdom", 2)])
def test_an_expansion_adds_wonders_evenly_to_the_eras(box, each):
    eras = Counter(card.era for card in from_box(box).values() if card.kind == "wonder")
    assert eras == dict.fromkeys(EVENTS, each)


def test_each_card_of_the_expansions_is_only_as_sure_as_its_sources():
    surer = {
        "rulebook": """agriculture bureaucracy shipyard archimedes leonidas endowment-for-the-arts
            rationalism expansionism barbarian-encampment""",
        "two sources": "valmiki marie-curie",
        "one source": "despotism-wisdom anarchy-wisdom",
        "recalled": "greece",
    }
    by_kind = dict.fromkeys(("wonder", "social policy", "government"), "two sources")
    by_kind |= dict.fromkeys(("relic", "hut or village", "city marker"), "rulebook")
    sources = {name: source for source, names in surer.items() for name in names.split()}
    for name in ALL.keys() - CARDS.keys():
        card = ALL[name]
        assert card.source == sources.get(name, by_kind.get(card.kind, "one source")), name
        if card.source == "recalled" or card.kind in ("civilization", "wonder"):
            assert card.note, name
