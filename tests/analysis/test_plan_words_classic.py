"""What the coach says of moves in the 2010 game. America's capital is on b2, Germany's on k2."""

import pytest

import civwidgets as cw
from civwidgets.analysis.coach.variety import different_plans
from civwidgets.analysis.coach.words import advice
from civwidgets.analysis.coach.words.blame import blame, has_plain_fault
from civwidgets.analysis.coach.words.story import Story
from civwidgets.bots.search.strategy import Line
from civwidgets.classic.content.words import one
from tests.analysis.test_plan_words import story, words
from tests.classic.table import FAME, face_off, play, scene


def fault(game, played, better):
    return blame(story(game, *played), story(game, *better), (), lambda threat: False).wrong


def test_an_attacks_chance_counts_the_abilities_that_can_be_paid_for():
    def chance(**more):
        units = "weak-infantry weak-infantry", "weak-infantry average-infantry"
        game = face_off(*units, techs="metalworking", **more)
        return story(game, "move d3 d4").account.fight.chance

    # Two Spearmen 1 at best tie with two others. With iron they make 5, and the average is 4.
    assert chance() < 0.2
    assert chance(holds="iron") > 0.5


@pytest.mark.parametrize(
    ("coins", "told"),
    [(9, "gives Germany a coin (10 of 15)."), (14, "gives Germany its last coin and the game.")],
)
def test_a_gift_tells_the_rivals_coin(coins, told):
    rival = {"coin_tokens": {"germany": coins}}
    game = scene("city", techs="animal-husbandry", hand="a-gift-from-afar", rival=rival)
    gift = "use animal-husbandry a-gift-from-afar"
    assert told in words(game, gift)[1]
    assert has_plain_fault(story(game, gift), story(game, "devote b2")) == (coins == 14)


def test_a_response_and_a_pass_both_name_the_event():
    rival = {"hand": "drought"}
    game = scene("start", who=1, hand="bread-and-circuses", rival=rival)
    play(game, "play drought", "target a1")  # a forest, which has 2 production
    title, text = words(game, "pass")
    assert title == "Let Germany's Drought at a1 go ahead"
    assert text.startswith("It keeps Bread and Circuses")
    assert "saves 2 production a turn" in words(game, "play bread-and-circuses")[1]
    assert "keep Bread and Circuses" in fault(game, ["play bread-and-circuses"], ["pass"])


def test_a_tech_that_holds_coins_is_praised_for_them():
    game = scene("research", techs="writing masonry", trade=11, rival={"trade": 6})
    assert "a way to 4 coins at 6 trade each" in words(game, "research democracy")[1]
    assert "a way to 4 coins from won battles" in words(game, "research code-of-laws")[1]
    wrong = fault(game, ["research irrigation"], ["research pottery"])
    assert "a way to 4 coins at 2 resources each" in wrong


def test_a_tech_tells_the_buildings_that_it_upgrades():
    techs = "currency writing masonry sailing monarchy"
    game = scene("research", techs=techs, trade=16, at={"market": "a3"}, rival={"trade": 6})
    assert "turns your Market into a Bank (a3)" in words(game, "research banking")[1]


def test_keeping_a_government_is_a_deed():
    game = scene("research", trade=6)
    play(game, "research code-of-laws")
    while game.to_move != 0:
        game.play("done")
    assert words(game, "done")[0] == "Keep Despotism as your government"


def test_the_barbarians_units_are_not_called_yours():
    game = scene("move", who=1, rival={"at": {"army": "h5"}, "units": "strong-infantry " * 3})
    play(game, "move h5 h6")
    title, text = words(game, next(it for it in game.legal_actions() if it.verb == "deploy"))
    assert title.startswith("Start a front with the barbarians' ")
    assert text.endswith("to the barbarians' total.")


def test_units_and_armies_are_for_something():
    game = scene("city", trade=27, units="weak-infantry")
    assert "2 units, of the 6 that can defend a city" in words(game, "rush infantry b2")[1]
    assert "an army to take huts with" in words(game, "rush army a3")[1]


def test_distances_are_over_land_that_is_face_up():
    game = scene("move", at={"army": "e2"})  # the water on e4 lies before the hut on e6
    assert "within 5 squares of a hut" in words(game, "move e2 e3")[1]


def test_a_discovery_is_told_among_other_moves_and_a_capital_gains_no_trade():
    game = cw.Game("classic", ["Rome", "China"], seed=1)
    assert "gains" not in words(game, game.legal_actions()[0])[1]
    with game.edit() as position:
        position.place("Rome", "army", "g4")
        position.place("Rome", "scout", "e1")
        position.begin("move", "Rome")
    step = next(it for it in game.legal_actions() if it.startswith("move e1"))
    title, text = words(game, step, "discover g4 g5")
    assert title.endswith("discover the tile at g5")
    assert "shows new land" in text


def test_a_title_names_the_move_that_wins():
    game = scene(
        "city", techs="pottery currency", holds="incense iron", coin_tokens={"america": 14}
    )
    moves = "use currency incense", "harvest b2 silk", "use pottery iron silk"
    assert max(story(game, *moves).account.deeds, key=lambda it: it.weight).thing == "Pottery"


def test_targets_read_as_english():
    game = scene("city", hand="disoriented", rival={"at": {"army": "h3"}})
    title, _ = words(game, "play disoriented", "target h3", "target h5")
    assert title == "Play Disoriented to move Germany's army from h3 to h5"
    rival = {"techs": "pottery democracy writing", "coin_tokens": {"pottery": 1, "democracy": 1}}
    game = scene("start", box=FAME, hand="counterfeiters", rival=rival)
    title, _ = words(game, "play counterfeiters", "target pottery")
    assert title == "Play Counterfeiters on Germany's Pottery"


def test_articles_go_by_sound():
    box = scene("city").engine.node.state.box
    assert [one(box, it) for it in ("university", "academy")] == ["a University", "an Academy"]


def test_a_missed_coin_is_not_told_as_all_the_coins_of_the_better_plan():
    game = scene("city", techs="pottery writing democracy", trade=6, holds="iron silk")
    wrong = fault(game, ["use democracy", "devote b2"], ["use democracy", "use pottery iron silk"])
    assert "to raise your coins to 2 of 15" in wrong


def test_a_title_leaves_out_what_every_plan_goes_on_to():
    game = scene("city", culture=3, trade=27, techs="writing")
    first, *others = (
        story(game, move, "advance") for move in ("harvest b2 silk", "devote b2", "rush library a3")
    )
    assert advice.words(first, [], others, ())[0] == "Harvest silk"
    assert "advance" in advice.words(first, [], [*others, story(game, "devote b2")], ())[0]


def test_a_march_that_leads_nowhere_does_not_pad_a_hint():
    view = scene("move", at={"army": "c5"}).view(0)
    state = view.engine.node.state
    moves = "move c5 e5", "move c5 c7", "move c5 a5"
    lines = [
        Line(((state, cw.Action(move)),), {"standing": -n}, chance=0.5)
        for n, move in enumerate(moves)
    ]
    best, idle = (Story(view, [cw.Action(move)]) for move in (moves[0], moves[-1]))
    assert "no nearer" in advice.words(idle, [best], [], ())[1]
    plans = different_plans(view, lines, [], []).plans
    assert moves[-1] not in [plan.move for plan in plans]


def test_researching_nothing_says_what_the_trade_is_saved_for():
    saving, idle = (scene("research", techs="masonry", trade=trade) for trade in (9, 8))
    text = words(saving, "research nothing")[1]
    assert text.startswith("It saves your 9 trade for a level II tech next turn. But it skips")
    assert "wastes a turn's research" in words(idle, "research nothing")[1]


def test_a_card_is_not_quoted_for_a_ruling():
    assert "ruling" not in words(scene("research", trade=6), "research code-of-laws")[1]


def test_a_plan_that_wins_tells_no_costs():
    game = scene("city", culture_level=20, culture=7, trade=11)
    assert words(game, "advance")[1] == "It wins a culture victory."


def test_an_advance_before_the_cities_act_says_that_they_still_do():
    assert "lets you choose for b2 afterwards" in words(scene("city", culture=3), "advance")[1]


def test_a_plan_that_keeps_the_trade_for_the_last_tech_says_so():
    techs = (
        "pottery writing masonry navigation philosophy democracy engineering irrigation sailing "
        "banking theology gunpowder flight computers"
    )
    assert "trade for a level V tech" in words(scene("city", techs=techs, trade=26), "devote b2")[1]


def test_a_march_in_two_parts_is_one_march():
    game = scene("move", at={"army": "d3", "scout": "a8"})
    assert words(game, "move d3 e3", "move e3 e2")[0] == "Move an army to e2"
    title, text = words(game, "move d3 e3", "move e3 d3")
    assert (title, text) == ("Move an army off d3 and back", "It gains nothing at once.")


def test_an_army_beside_a_rivals_is_for_defence():
    game = scene("city", squares={"a3": "F"}, rival={"at": {"army": "d4"}})
    assert "an army to defend with" in words(game, "build army b3")[1]


def test_the_title_answers_the_question_that_is_asked():
    game = play(scene("city", hand="drought sabotage", culture=3), "advance")
    title, text = words(game, "discard drought", "devote b2")
    assert title == "Discard Drought and devote b2 to the arts"
    assert text.endswith("and Sabotage.")
