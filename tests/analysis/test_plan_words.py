"""What the coach says of some moves. No search is needed for that."""

import re
from random import Random

import pytest

import civwidgets as cw
from civwidgets.analysis.coach.words import advice
from civwidgets.analysis.coach.words.grammar import about, clauses
from civwidgets.analysis.coach.words.story import Story
from civwidgets.analysis.forecast.threats import threats
from civwidgets.core.engine.actions import Action
from tests.bots.test_greedy_moves import MAP
from tests.classic.table import BOTH, battle, play, scene
from tests.dawn.table import focus, table


def story(game, *moves):
    return Story(game.view(game.to_move), [*map(Action, moves)])


def words(game, *moves, better=()):
    others = [story(game, *better)] if better else []
    return advice.words(story(game, *moves), others, [], threats(game.view(game.to_move)))


@pytest.fixture
def dawn():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=MAP)
    with game.edit() as position:
        position.victory_cards = ("Preservationist", "Technophile", "Civilized")
        position.players["Rome"].row = ["economy", "culture", "science", "industry", "military"]
    return game


def test_a_plan_tells_an_agendas_progress_and_what_a_new_card_does(dawn):
    title, text = words(dawn, "focus science", "upgrade iron-working")
    assert title == "Turn the tech dial to 3 and learn Iron Working"
    assert "brings the goal “tech 24” to 3 of 24" in text
    assert "a level II military card (+1 to an attack, range 3)" in text
    _, text = words(dawn, "focus industry", "build a3")
    assert text.startswith("It brings the goal “8 cities” to 2 of 8")
    assert "gains marble" in words(dawn, "focus culture", "place b1", "done")[1]


@pytest.mark.parametrize(
    ("card", "moves", "told"),
    [
        ("currency", ["send c1", "send b1", "move c1 d1"], "a caravan to b1 and a caravan to d1"),
        ("capitalism", ["send b1", "send b2", "send b1"], "2 caravans to b1, trade with Kabul"),
    ],
)
def test_each_caravan_is_counted_once(card, moves, told):
    game = table("G@ G G!A G\n G C=kabul G G")
    focus(game, card, 5)
    said = clauses(story(game, *moves).account.deeds)
    assert said.removesuffix(" and take Kabul's card") == f"send {told}"


def test_a_plan_tells_the_threat_that_it_stops_and_the_one_that_it_allows(dawn):
    with dawn.edit() as position:
        position.place("Rome", "city", "d2")
        position.place("Egypt", "token", "e2")
        position.players["Egypt"].row = ["economy", "culture", "science", "industry", "military"]
    defence = ("focus military", "attack e2")
    assert "a win stops Egypt's attack on your city on d2" in words(dawn, *defence)[1]
    text = words(dawn, "reset economy", better=defence)[1]
    # Slot 5 against twice 1 fails in 6 throws of 36, and Masonry attacks twice.
    assert "allows Egypt's attack on your city on d2 (97%)" in text


def test_the_2010_game_tells_yields_coins_and_what_trade_can_no_longer_buy():
    game = scene("city", techs="pottery code-of-laws democracy", trade=6, holds="silk iron")
    assert words(game, "use pottery iron silk") == (
        "Use Pottery",
        "It raises your coins to 1 of 15.",
    )
    assert words(game, "use democracy")[1].endswith("leaving too little for a level I tech.")
    # A Granary has 1 trade and 1 production, and grassland has nothing.
    title, text = words(scene("city", techs="pottery", trade=27), "rush granary a3")
    assert title == "Build a Granary on a3"
    assert text.startswith("It adds 1 trade and 1 production a turn.")
    assert words(game, "done")[1] == "It leaves your city on b2 idle."


def test_a_march_tells_its_aim():
    game = scene("move", at={"scout": "b4", "army": "e4"})
    assert words(game, "move b4 b6")[1] == "It lets you found a city on b6 next turn."
    (deed,) = story(game, "move e4 e6").account.deeds
    assert (deed.verb, deed.thing, deed.arrow) == ("explore", "the hut on e6", ("e4", "e6"))


def test_a_deal_tells_its_terms():
    game = play(scene("trade", trade=5, rival={"holds": "silk"}), "deal germany")
    title, text = words(game, "give trade 3", "ask silk", "offer")
    assert title == "Offer Germany 3 trade for silk"
    assert text == "It gets you silk, if Germany agrees."


def test_the_unit_that_a_made_up_deal_gives_the_rival_is_never_told():
    """The rival's last unit plays itself, and then the battle ends."""
    game = play(battle("strong-infantry", "weak-mounted average-artillery"), "deploy weak-mounted")
    title, text = words(game, "attack strong-infantry 1")
    assert title == "Attack Horseman 1 on front 1 with Spearman 3"
    assert text == (
        "It trumps Horseman 1, which dies before it can strike back, and adds Spearman 3 to your "
        "side's total."
    )


def test_the_tech_that_a_made_up_deal_gives_the_rival_is_never_told():
    game = scene("research", trade=6, rival={"trade": 6})
    play(game, "research pottery")
    assert words(game, "research writing")[1].startswith("It unlocks the Library")
    told = story(game, "research writing").account
    assert told.after.players[0].techs == game.engine.node.state.players[0].techs


def test_a_text_to_a_seat_is_retold_of_it():
    told = about("Rome", "You built a city on e2. That left your young city open to Egypt.")
    assert told == "Rome built a city on e2. That left Rome's young city open to Egypt."


@pytest.mark.parametrize(("name", "options"), [("dawn", {"map": "build"}), ("classic", BOTH)])
def test_every_kind_of_move_gets_plain_sentences(name, options):
    game, bot, rng = cw.Game(name, 3, seed=1, **options), cw.bot("greedy", 0), Random(1)
    told = set()
    while game.state.round < 7:
        chosen = bot.choose(game)
        for move in (chosen, rng.choice(game.legal_actions())):
            if (kind := (type(game.engine.node.decision), move.verb)) not in told:
                told.add(kind)
                title, text = words(game, move)
                assert title[0].isupper()
                assert re.fullmatch(r"[A-Z].*\.”?", text)
                assert not re.search(r"[{}_]|None|\d\.\d|  ", title + text)
        game.play(chosen)
    assert len(told) > 10
