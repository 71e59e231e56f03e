"""What the box holds, and what the cards say about themselves."""

from collections import Counter

import pytest

import civwidgets as cw
from tests.classic.cards.scene import ME, play, scene

CARDS = cw.cards("classic")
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
    for card in CARDS.values():
        if card.kind == "tech":
            words = [CARDS[card.building].name] if card.building else []
            words += [card.government] if card.government else []
            words += [f"{type} rank {n}" if n > 1 else type for type, n in card.ranks.items()]
            words += [ability.cost[1] for ability in card.abilities if ability.cost]
            assert [word for word in words if word.lower() not in card.text.lower()] == []
