import pytest

import civwidgets as cw
from civwidgets.core.history.position import Scope
from civwidgets.teach.lessons.goals import Goals
from tests.teach.scenes import dawn


def holds(game, text):
    node = game.engine.node
    test = Goals(game.engine.rules, node.path()[0], 0).read(text)
    return test(node, game.engine.rules.position(Scope(node.state)))


@pytest.fixture(scope="module")
def game():
    game = dawn()
    for move in ("focus culture", "place b1", "place b2"):
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("you.tokens >= 2", "you.tokens > 2"),
        ("Rome.tokens is 2", "Rome.tokens is not 2"),
        ("egypt.tokens<1", "egypt.tokens < 0"),
        ("  YOU.Tokens  ≥ 2 ", "you.tokens ≤ 1"),
        ("Rome.tokens > Egypt.tokens", "Rome.tokens <= Egypt.tokens"),
        ("b1.owner is you", "b1.owner is Egypt"),
        ("b1.owner = Rome", "a1.owner == Rome"),
        ("a1.owner is none", "b1.owner is none"),
        ("c2.barbarian is A", "c2.barbarian is b"),
        ("b1.piece is token", "b1.piece is city"),
        ("b1.reinforced is false", "b1.reinforced is true"),
        ("you.tokens has B1", "you.tokens lacks b1"),
        ("you.resources has oil", "you.resources has marble"),
        ("you.resources.oil is 1", "you.resources.marble is 1"),
        ("you.resources >= 1", "you.resources >= 2"),
        ("you.row.1 is Early Empire", "you.row.5 is early-empire"),
        ("you.row.9 is none", "you.row.9 is pottery"),
        ("you.tokens_left > 2", "you.tokens left < 2"),
        ("turn is Egypt", "round > 1"),
        ("result is none", "result.winners has you"),
        ("played place", "played attack"),
        ("played place b1", "played place a1"),
        ("cited culture.place", "cited combat.attack"),
        ("round is 2 or round is 1 and turn is 1", "round is 1 and turn is 0 or round is 2"),
    ],
)
def test_each_form_of_test_holds_and_fails(game, true, false):
    assert holds(game, true)
    assert not holds(game, false)


def test_the_fields_of_a_battle_can_be_tested_before_there_is_one():
    game = cw.Game("classic", ["Rome", "China"], seed=1, map="G@ G Gv G G@")
    with game.edit() as position:
        position.remove("scout", "b1")
        position.begin("move", "Rome")
    assert holds(game, "battle is none and b1.figures has army and phase is move")
    assert not holds(game, "battle.attacker.hand >= 0")
    game.play("move b1 c1")
    assert holds(game, "battle.attacker.hand is 3 and battle.target is village")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("win the game", "Write a field, a sign and a value"),
        ("you.citys >= 2", "Did you mean 'cities'"),
        ("Roem.tech > 1", "Did you mean 'Rome'"),
        ("z9.owner is you", "no space 'z9'"),
        ("you.tokens has z9", "no space 'z9'"),
        ("you.resources has marbel", "Did you mean 'marble'"),
        ("you.tech has oil", "no list"),
        ("you.tokens is b1", "use 'has'"),
        ("you.name > 3", "by size"),
        ("played dance", "no verb 'dance'"),
        ("cited nothing.here", "no rule"),
        ("you._scope is none", "no field 'scope'"),
        ("you.name.upper is none", "no field 'upper'"),
        ("place is none", "no player, space or field 'place'"),
        ("round is 1 or " * 50, "more than 500"),
    ],
)
def test_a_goal_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(cw.CivError, match=cause):
        cw.lesson(dawn(), goal=text)
