"""The rules, refusals, odds and bots follow a corrected card."""

import pytest

import civwidgets as cw
from civwidgets.bots.classic.judging.outlook import Outlook
from civwidgets.bots.classic.judging.worth import resource_worth
from civwidgets.draw.guide import summary_page
from tests.classic.table import (
    BOTH,
    FAME,
    INVESTING,
    ME,
    PEOPLE,
    WISDOM,
    choices,
    play,
    refusal,
    scene,
)


def house(box=None, **cards):
    """A scene's `box`, with these cards corrected."""
    return {**(box or {}), "packs": [{"cards": cards}]}


def texts(box=None, numbers=None, **cards):
    pack = {"cards": cards, "numbers": numbers or {}}
    game = cw.Game("classic", ["America", "China"], seed=1, packs=[pack], **box or {})
    return {word: card.text for word, card in cw.cards(game).items()}


def test_an_ability_has_its_new_price_and_gain():
    box = house(currency={"resource": "silk", "resource_count": 2, "gain_culture": 8})
    short = scene("city", box=box, holds="incense silk")
    assert "Currency costs 2 silk" in refusal(short, "use currency").reason
    game = play(scene("city", box=box, holds="silk silk"), "use currency")
    assert (game.players[ME].culture, game.players[ME].resources["silk"]) == (8, 0)


def test_a_swap_for_once_a_turn_saves_one_resource_of_a_price():
    box = house(FAME, currency={"resource": "spy", "resource_count": 2})
    four = "silk silk iron iron"
    assert not choices(scene("city", box=box, at={"kremlin": "a3"}, holds=four), "use currency")
    game = scene("city", box=box, at={"kremlin": "a3"}, holds="spy silk iron")
    assert len(choices(game, "use currency")) == 1


def test_a_wonder_gains_a_discount_and_keeps_it_no_dearer_than_its_cost():
    box = house(stonehenge={"discount_cost": 4, "discount_tech": "Currency"}, colossus={"cost": 6})
    game = scene("city", box=box, techs="currency metalworking", offer="stonehenge colossus")
    assert (game.players[ME].costs["stonehenge"], game.players[ME].costs["colossus"]) == (4, 6)


def test_a_unit_type_shares_its_costs():
    box = house(**{"strong infantry": {"costs": [2, 3, 4, 5]}})
    assert scene("city", box=box).players[ME].costs["infantry"] == 2
    assert (
        "Spearman 1 (cost 2)"
        in texts(**{"strong infantry": {"costs": [2, 3, 4, 5]}})["weak-infantry"]
    )


def test_texts_follow_the_cards_and_numbers_that_they_quote():
    text = texts(
        writing={"building": "temple", "government": "monarchy", "infantry_rank": 2},
        library={"terrain": "desert", "limited": True},
        army={"supply": 7},
        rome={"government": "despotism", "spaces": 2},
        china={"government": "feudalism"},
    )
    assert text["writing"].startswith("Unlocks Monarchy and the Temple. Infantry rank 2. Spy:")
    assert text["temple"].startswith("Needs Philosophy or Writing.")
    assert text["library"].startswith("No tech unlocks it. On desert, one limited building")
    assert text["university"].startswith("Needs Printing Press. On desert, one limited building")
    assert "with an eighth army" in text["russia"]
    assert text["rome"].startswith("Advance two culture spaces free")
    assert text["china"].startswith("You start under Feudalism. Your capital")


def test_rules_follow_the_cards_that_they_quote():
    cards = {
        "agriculture": {"city_culture": 3, "city_defence": 5},
        "city-state": {"gain_culture": 9},
        "martial city-state": {"defence": 6},
        "fortification": {"city_defence": 7},
        "fierce mounted": {"trumps": "aircraft"},
    }
    options = {"packs": [{"cards": cards}], **BOTH}
    rules = {id: it.text for id, it in cw.rules(cw.Game("classic", **options)).items()}
    assert "gives 4 culture" in rules["fame.metropolis"]
    assert "and 5 more combat" in rules["fame.metropolis"]
    assert "gives 9 culture" in rules["wisdom.absorb"]
    assert "with its own combat bonus" in rules["wisdom.city-states"]
    assert "mounted trumps aircraft, and artillery" in rules["battle.trumps"]
    assert rules["battle.trumps"].endswith("if it kills.")
    brief = summary_page("classic", **options)
    assert "fortification (+7 in defence)" in brief
    assert "first against mounted, mounted against aircraft, and" in brief


def test_one_printed_number_serves_all_its_uses_through_two_packs():
    packs = [{"cards": {"computers": {"per_coins": n}}} for n in (4, 1)]
    game = scene("city", box={"packs": packs}, techs="computers")
    assert game.players[ME].hand_size == 2 + 1
    assert "per_coins_2" not in cw.cards(game)["computers"].values


def test_a_civilization_starts_with_what_its_sheet_now_says():
    box = house(america={"tech": "Pottery", "government": "monarchy", "great_people": 3})
    me = cw.Game("classic", ["America", "China"], seed=1, **box).players[ME]
    assert (me.techs, me.government, len(me.reserve)) == (("pottery",), "monarchy", 3)


def test_disaster_destroys_as_many_buildings_as_it_says():
    built = {"at": {"library": "j2 j3 k3"}}
    game = scene("start", box=house(disaster={"buildings": 3}), hand="disaster", rival=built)
    play(game, "play disaster", "target j2", "target j3", "target k3")
    assert [game[name].building for name in ("j2", "j3", "k3")] == [None] * 3


def test_james_cook_triples_the_steps_of_figures_on_the_move():
    box = house(PEOPLE, **{"james cook": {"speed_factor": 3}})
    game = scene("move", box=box, down="james-cook", at={"army": "a5"})
    play(game, "move a5 b5", "play james-cook")
    assert "move b5 g5" in game.legal_actions()
    assert "move b5 h5" not in game.legal_actions()


def test_an_investment_has_its_new_lines():
    box = house(INVESTING, infrastructure={"markers": [2, 3, 4], "city_production": [5, 6, 7]})
    games = [scene("city", box=box, investments={"infrastructure": n}) for n in (1, 2)]
    assert [game["b2"].production for game in games] == [3, 3 + 5]


def test_nobody_must_adopt_more_policies_than_there_are_cards():
    box = house(WISDOM, france={"extra_policies": 3})
    game = scene("city", box=box, civs="France Germany", at={"city": "b6"})
    while choices(game, "adopt"):
        game.play(game.legal_actions()[0])
    assert len(game.players[ME].policies) == 4
    assert game.legal_actions()


def test_the_odds_count_a_corrected_ability_and_its_resource():
    def chance(resource, **box):
        mine = {"units": "weak infantry", "techs": ["metalworking"], "resources": {resource: 1}}
        theirs = {"units": "strong infantry", "bonus": 6}
        return cw.odds(cw.battle("classic", mine, theirs, seed=1, **box)).win

    # Only a strength of 1 + 9 outlasts the 3 and passes the bonus.
    box = house(metalworking={"strength": 9, "resource": "silk"})
    assert (chance("silk", **box), chance("iron", **box), chance("silk")) == (1, 0, 0)


def test_a_bot_prizes_the_resource_that_its_tech_now_takes():
    def prized(box):
        game = scene("city", box=box, techs="banking")
        outlook = Outlook(game.engine.node.state, ME)
        return max(("silk", "wheat"), key=lambda it: resource_worth(outlook, it))

    assert (prized({}), prized(house(banking={"resource": "silk"}))) == ("wheat", "silk")


@pytest.mark.parametrize(("fees", "level"), [([1, 27], 1), ([27, 1], 2)])
def test_a_bot_studies_the_level_that_rationalism_makes_cheap(fees, level):
    box = house(WISDOM, rationalism={"pay_trade": fees})
    game = scene("start", box=box, policies="rationalism", techs="pottery writing", trade=2)
    while game.state.phase == "start":
        game.play(cw.bot("greedy", seed=0).choose(game))
    new = set(game.players[ME].techs) - {"currency", "pottery", "writing"}
    assert [cw.cards(game)[tech].level for tech in new] == [level]


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ({"stonehenge": {"discount_cost": 5}}, "No tech makes Stonehenge cheaper"),
        ({"colossus": {"discount_cost": 16}}, "more than the cost without the tech, which is 15"),
        ({"education": {"resource_count": 2}}, "Change its resource too"),
        ({"university": {"supply": 2}}, "no value 'supply'"),
        ({"weak mounted": {"trumps": "infantry"}}, "cannot trump each other"),
        (
            {"weak mounted": {"costs": [1, 2, 3, 4]}, "strong mounted": {"costs": [2, 3, 4, 5]}},
            "All mounted cards have the same costs",
        ),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused_with_its_cause(cards, cause):
    with pytest.raises(cw.CivError, match=cause):
        cw.Game("classic", packs=[{"cards": cards}])
