"""A view keeps what its seat has seen, for as long as that seat can be sure of it."""

from pathlib import Path
from random import Random

import pytest

import civwidgets as cw
from civwidgets.core.engine.state import ONLOOKER
from civwidgets.core.game import View
from tests.classic.table import (
    ME,
    PEOPLE,
    RIVAL,
    THIRD,
    battle,
    begin,
    choices,
    play,
    reloaded,
    scene,
    stand_off,
)


def sees(game, seat, holder, field):
    return sorted(getattr(View(game, seat).players[holder], field))


def after_a_battle(**more):
    game = battle("strong-infantry weak-mounted", "weak-artillery", **more)
    stand_off(game)
    return game


def given(card, **more):
    """Seat 0 has handed the rival this event."""
    game = scene("trade", **more)
    play(game, "deal germany", "give ancient", "offer", "accept")
    return play(game, f"give {card}") if choices(game, "give") else game


def test_everyone_remembers_the_units_that_survived_a_battle():
    game = reloaded(after_a_battle(third={}))
    with game.edit() as position:
        position.players[ME].units += ["weak-infantry"]
    for seat in (RIVAL, THIRD, ONLOOKER):
        assert sees(game, seat, ME, "units") == ["infantry", "strong-infantry", "weak-mounted"]


def test_a_sample_keeps_them_and_deals_the_rest():
    game = after_a_battle()
    with game.edit() as position:
        position.players[ME].units += ["artillery"]
    samples = [game.view(RIVAL).sample(Random(seed)) for seed in range(12)]
    hands = {sample.players[ME].units for sample in samples}
    assert len(hands) > 1
    assert all({"strong-infantry", "weak-mounted"} < set(hand) for hand in hands)
    assert "strong-infantry" in sees(samples[0], RIVAL, ME, "units")


def test_a_unit_that_is_played_may_be_the_one_that_was_remembered():
    game = after_a_battle()
    with game.edit() as position:
        position.players[ME].units += ["weak-mounted"]
        position.players[RIVAL].units += ["weak-artillery"]
        position.place(RIVAL, "army", "d5")
        position.begin("move", ME)
    play(game, "move d4 d5", "deploy weak-artillery", "deploy weak-mounted")
    assert sees(game, RIVAL, ME, "units") == ["mounted", "strong-infantry"]


def test_only_the_giver_knows_a_card_that_it_handed_over():
    game = given("drought", hand="drought sabotage", rival={"hand": "disoriented"}, third={})
    assert sees(game, ME, RIVAL, "hand") == ["ancient", "drought"]
    assert sees(game, THIRD, RIVAL, "hand") == ["ancient", "ancient"]
    assert "drought" not in str(game.view(THIRD).to_dict())


def test_it_is_forgotten_when_it_is_played_and_not_when_another_is():
    for played, left in ("drought", "ancient"), ("exchange-of-ideas", "drought"):
        game = given("drought", hand="drought", rival={"hand": "exchange-of-ideas"})
        begin(game, "start", RIVAL)
        game.play(f"play {played}")
        assert sees(game, ME, RIVAL, "hand") == [left]


@pytest.mark.parametrize(
    ("others", "stays", "arrives"), [("sabotage", ["ancient"], ["ancient"]), ("", [], ["drought"])]
)
def test_a_card_passed_on_unseen_is_followed_only_if_it_must_be_the_one(others, stays, arrives):
    for card in ["drought", *others.split()]:
        game = given("drought", hand="drought", rival={"hand": others}, third={})
        begin(game, "trade", RIVAL)
        play(game, "deal egypt", "give ancient", "offer", "accept", *[f"give {card}"] * len(stays))
        assert (sees(game, ME, RIVAL, "hand"), sees(game, ME, THIRD, "hand")) == (stays, arrives)


def test_the_loser_knows_the_marker_that_was_looted():
    game = scene(
        "move", at={"army": "d3"}, rival={"at": {"scout": "d4"}, "markers": "hut-spy hut-silk"}
    )
    game.play("move d3 d4")
    game.play("loot hut", chance=["silk"])
    assert sees(game, RIVAL, ME, "markers") == ["hut-silk"]
    assert sees(game, ME, RIVAL, "markers") == sees(game, ONLOOKER, ME, "markers") == ["hut"]


def test_markers_that_zheng_he_showed_are_followed_into_a_rivals_hand():
    rival = {"markers": "village-iron", "at": {"army": "e5"}}
    game = scene("city", box=PEOPLE, down="zheng-he", rival=rival)
    game.play("play zheng-he", chance=["wheat", "spy"])
    begin(game, "move", RIVAL)
    game.play("move e5 e6")
    assert sees(game, ME, RIVAL, "markers") == ["hut-wheat", "village-iron"]
    assert sees(game, ONLOOKER, RIVAL, "markers") == ["hut", "village"]


def test_an_edit_that_takes_a_card_away_ends_the_certainty_about_its_kind():
    game = after_a_battle()
    with game.edit() as position:
        position.players[ME].units = ["weak-infantry", "weak-mounted"]
    assert sees(game, RIVAL, ME, "units") == ["infantry", "weak-mounted"]


def test_a_draw_cannot_be_of_the_only_copy_that_the_seat_has_given_away():
    game = given("disoriented", hand="disoriented", culture=3)
    begin(game, "city", ME)
    with pytest.raises(cw.CivError, match="'disoriented' cannot come up here"):
        game.play("advance", chance=["disoriented"])


def test_a_draw_exchanges_an_unknown_copy_and_never_the_remembered_one():
    for seed in range(6):
        game = given("drought", hand="drought", culture=3, third={"hand": "drought"})
        with game.edit() as position:
            position.round = seed + 1
            position.begin("city", ME)
        game.play("advance", chance=["drought"])
        assert (game.players[ME].hand, game.players[RIVAL].hand) == (("drought",), ("drought",))
        assert game.players[THIRD].hand != ("drought",)


def test_a_released_save_goes_on_without_memory():
    game = cw.load(Path(__file__).parents[1] / "saves" / "v1" / "classic-battle.civ.json")
    assert game.options["memory"] is False
    stand_off(game)
    assert "memory" not in reloaded(game).to_dict()
