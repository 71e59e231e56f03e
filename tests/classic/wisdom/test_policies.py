import pytest

import civwidgets as cw
from tests.classic.table import (
    ME,
    RIVAL,
    WISDOM,
    about,
    choices,
    play,
    refusal,
    scene,
    types,
    until,
)

CARDS = (
    ("rationalism", "patronage"),
    ("natural-religion", "organized-religion"),
    ("expansionism", "urban-development"),
    ("pacifism", "military-tradition"),
)
ALL = {policy for card in CARDS for policy in card}


def test_a_policy_is_adopted_with_the_capital():
    game = cw.Game("classic", players=["America", "Rome"], expansions=["wisdom"], seed=0)
    game.play(game.legal_actions()[0])
    assert (choices(game, "adopt"), refusal(game, "done").rule) == (ALL, "wisdom.policies")
    game.play("adopt pacifism")
    assert (game.players[ME].policies, choices(game, "adopt")) == (("pacifism",), set())


@pytest.mark.parametrize(("held", "back"), [*CARDS, *(card[::-1] for card in CARDS)])
def test_a_new_city_brings_a_policy_from_another_card(held, back):
    game = play(scene("start", box=WISDOM, policies=held, at={"scout": "b6"}), "found b6")
    assert choices(game, "adopt") == ALL - {held, back}
    why = refusal(game, f"adopt {held}")
    assert (why.rule, why.reason) == ("wisdom.policies", "You already have that policy.")
    assert refusal(game, f"adopt {back}").reason.startswith("That is the other side of your")


def test_a_lost_city_costs_a_policy_of_the_losers_choice():
    theirs = {"policies": "pacifism expansionism", "at": {"city": "k6"}}
    game = scene(
        "move",
        box=WISDOM,
        at={"army": "j6", "barracks": "a3", "general": "b3"},
        units="sturdy-mounted",
        rival=theirs,
    )
    game.play("move j6 k6")
    assert (game.to_move, choices(game, "abandon")) == (RIVAL, {"pacifism", "expansionism"})
    assert play(game, "abandon pacifism").players[RIVAL].policies == ("expansionism",)


def test_an_edit_cannot_give_both_sides_of_a_card_or_a_policy_without_the_box():
    with pytest.raises(cw.CivError, match="are one card"):
        scene("start", box=WISDOM, policies="rationalism patronage", at={"city": "b6"})
    with pytest.raises(cw.CivError, match="Wisdom and Warfare"):
        scene("start", policies="patronage")


@about("rationalism")
def test_rationalism_sells_one_tech_of_each_level_a_turn():
    game = scene(
        "start", box=WISDOM, policies="rationalism", trade=27, techs="pottery", reserve="artist"
    )
    play(game, "use rationalism")
    assert "level II for 11" in refusal(game, "target banking").reason
    play(game, "target writing", "use rationalism")
    assert (game.players[ME].trade, "masonry" in choices(game, "target")) == (21, False)
    game.play("target sailing")
    assert (game.players[ME].trade, game.players[ME].pyramid[1]) == (10, ("sailing",))
    assert "already taught" in refusal(game, "use rationalism").reason
    assert until(game, "start").why_not("use rationalism") is None


@about("rationalism")
def test_rationalism_needs_the_trade_and_a_place_in_the_pyramid():
    game = scene("start", box=WISDOM, policies="rationalism", trade=5, reserve="artist")
    assert (
        refusal(game, "use rationalism").reason == "A level I tech costs 6 trade, and you have 5."
    )
    for fields in {"trade": 10, "techs": "pottery"}, {"trade": 27}:
        game = play(scene("start", box=WISDOM, policies="rationalism", **fields), "use rationalism")
        assert choices(game, "target") & {"writing", "sailing"} == {"writing"}


def test_a_government_learned_by_rationalism_is_adopted_at_once():
    game = scene("start", box=WISDOM, policies="rationalism", trade=6)
    play(game, "use rationalism", "target code-of-laws", "govern republic")
    assert game.players[ME].government == "republic"


@about("patronage")
@pytest.mark.parametrize(
    ("space", "event"), [(0, "migrants"), (7, "migrants"), (8, "colonists"), (15, "immigrants")]
)
def test_patronage_buys_one_event_of_the_era_reached(space, event):
    game = scene(
        "start", box=WISDOM, policies="patronage", culture=5, culture_level=space, reserve="artist"
    )
    game.play("use patronage", chance=[event])
    assert (game.players[ME].hand, game.players[ME].culture) == ((event,), 4)
    assert "already used" in refusal(game, "use patronage").reason


@about("patronage")
def test_patronage_is_not_free():
    game = scene("start", box=WISDOM, policies="patronage", reserve="artist")
    assert refusal(game, "use patronage").reason == "Patronage costs 1 culture."


@about("natural-religion")
def test_natural_religion_speeds_only_an_army_that_moves_alone():
    pieces = {"army": "d2 d2 d7", "scout": "b5"}
    game = scene("move", box=WISDOM, policies="natural-religion", at=pieces)
    assert choices(game, "move") & {"d7 g7", "d7 h7", "b5 e5"} == {"d7 g7"}
    game.play("move d2 g2")
    assert (game["d2"].figures, game["g2"].figures) == (((ME, "army"),), ((ME, "army"),))


@about("organized-religion")
def test_organized_religion_gives_a_coin_and_a_choice_of_two_great_people():
    game = scene("city", box=WISDOM, policies="organized-religion", culture=3, culture_level=2)
    game.play("advance", chance=["artist", "general"])
    assert (game.players[ME].coins, choices(game, "keep")) == (1, {"artist", "general"})
    play(game, "keep general", "done")
    assert (game.players[ME].reserve, game.state.supply["great-person"]) == (("general",), 17)


@about("expansionism")
def test_expansionism_gives_trade_for_cities_and_held_city_states():
    states = {
        "e2": {"city_state": "cultured-city-state"},
        "g2": {"city_state": "martial-city-state"},
    }
    pieces = {"city": "b6", "scout": "e2"}
    game = scene("start", box=WISDOM, policies="expansionism", trade=0, at=pieces, squares=states)
    assert game.players[ME].trade == 3


@about("urban-development")
@pytest.mark.parametrize(
    ("pieces", "developed"),
    [
        ({"library": "a3", "granary": "b3"}, True),
        ({"library": "a3", "stonehenge": "b3"}, True),
        ({"library": "a3 b3"}, False),
        ({"library": "a3", "artist": "b3", "walls": "b2"}, False),
        ({"library": "a3", "granary": "b5"}, False),
    ],
)
def test_urban_development_needs_two_different_works_in_one_city(pieces, developed):
    plain, urban = (
        scene("city", box=WISDOM, policies=policy, at={"city": "b6", **pieces})["b2"]
        for policy in ("expansionism", "urban-development")
    )
    more = (urban.production - plain.production, urban.culture - plain.culture)
    assert more == (3 * developed, 2 * developed)


@about("pacifism")
def test_pacifist_scouts_explore_huts_and_nothing_else():
    relic = {"c5": {"relic": "attilas-village"}}
    game = scene("move", box=WISDOM, policies="pacifism", at={"scout": "d5 h5"}, squares=relic)
    why = refusal(game, "move h5 h6")
    assert (why.rule, why.reason) == ("move.scouts", "A scout cannot explore the village on h6.")
    assert refusal(game, "move d5 c5").rule == "move.relics"
    game.play("move d5 e6", chance=["silk"])
    assert game.players[ME].markers == ("hut-silk",)


@about("pacifism")
@pytest.mark.parametrize(("scouts", "culture"), [("", 1), ("e2", 2), ("e2 f2", 2)])
def test_pacifism_gives_culture(scouts, culture):
    game = scene("start", box=WISDOM, policies="pacifism", at={"scout": scouts} if scouts else {})
    assert game.players[ME].culture == culture


@about("military-tradition")
def test_the_first_army_of_each_turn_comes_with_a_unit():
    game = scene("city", box=WISDOM, policies="military-tradition", trade=27, at={"city": "b6"})
    game.play("build army a3")
    assert choices(game, "build") == {"artillery", "infantry", "mounted"}
    play(game, "build mounted", "rush army a5")
    assert (types(game.players[ME]), "free" in game.prompt) == (["mounted"], False)
    play(until(game, "city"), "rush scout b5", "build army b3", "build infantry")
    assert types(game.players[ME]) == ["infantry", "mounted"]


def test_a_second_army_is_not_the_first_for_a_policy_adopted_in_between():
    policies = "pacifism patronage"
    game = scene(
        "city", box=WISDOM, policies=policies, hand="migrants", trade=27, at={"city": "b6"}
    )
    play(game, "build army a3", "play migrants", "switch pacifism military-tradition")
    assert "free" not in play(game, "rush army a5").prompt
