"""What a move did is data: a table or a coach needs no sentence to know it."""

import pytest

import civwidgets as cw
from civwidgets.classic.model import events as ours
from civwidgets.core.engine import events as shared
from civwidgets.core.history.position import facts_of
from tests.classic.table import ME, RIVAL, battle, play, scene


def told(game, kind):
    """The events of this kind since the scene was set."""
    log = list(game.log)
    start = max(n for n, entry in enumerate(log) if entry.rule == "game.edit")
    return [entry.event for entry in log[start:] if isinstance(entry.event, kind)]


def test_a_move_has_its_whole_path_round_what_is_in_the_way():
    game = play(scene("move", techs="sailing", at={"army": "d6"}), "move d6 f6")
    (moved,) = told(game, shared.Moved)
    assert (moved.piece, moved.armies, moved.scouts, moved.hurts) == ("army", 1, 0, ())
    assert moved.path in [("d6", f"d{row}", f"e{row}", f"f{row}", "f6") for row in (5, 7)]


def test_a_battle_tells_of_each_blow_and_of_both_totals():
    game = battle("strong-infantry", "weak-mounted", rival={"trade": 2})
    if game.state.battle:
        play(game, "attack strong-infantry 1")
    play(game, "loot trade")
    (begun,), (first, second) = told(game, ours.Attacked), told(game, ours.UnitPlayed)
    assert (begun.target, begun.spaces, begun.hurts) == ("figures", ("d4",), (RIVAL,))
    assert (first.unit.unit, first.enemy, first.trumped) == ("weak-mounted", None, False)
    assert (second.dealt, second.taken, second.trumped, second.hurts) == (3, 0, True, (RIVAL,))
    assert [(it.unit.unit, it.hurts) for it in told(game, ours.UnitKilled)] == [
        ("weak-mounted", (RIVAL,))
    ]
    (ended,) = told(game, shared.Fought)
    assert (ended.attack, ended.defence, ended.attacker_won) == (3, 0, True)
    assert (ended.fallen, ended.hurts) == (("army",), (RIVAL,))
    loot = told(game, shared.Gained)[0]
    assert (loot.seat, loot.what, loot.amount, loot.hurts) == (ME, "trade", 2, (RIVAL,))


def test_a_card_against_a_rival_says_what_it_destroyed_and_whom_that_hurts():
    rival = {"at": {"library": "j3"}}
    game = play(
        scene("start", hand="catastrophe", at={"army": "g3"}, rival=rival), "play catastrophe"
    )
    assert [it.card for it in told(game, shared.Played)] == ["catastrophe"]
    (gone,) = told(game, shared.Removed)
    assert (gone.piece, gone.space, gone.cause, gone.hurts) == (
        "library",
        "j3",
        "catastrophe",
        (RIVAL,),
    )


def test_a_lost_city_names_all_that_went_with_it():
    rival = {"at": {"city": "k6", "library": "j5", "scout": "l7"}}
    game = play(
        scene("move", techs="atomic-theory", holds="uranium", rival=rival), "use atomic-theory"
    )
    (gone,) = told(game, shared.Removed)
    assert (gone.piece, gone.space, gone.hurts) == ("city", "k6", (RIVAL,))
    assert sorted(gone.with_it) == [("j5", "library"), ("l7", "scout")]


def test_a_new_city_and_a_building_are_placed():
    game = play(scene("start", at={"scout": "b6"}), "found b6")
    assert [(it.piece, it.space) for it in told(game, shared.Placed)] == [("city", "b6")]
    game = play(scene("city", trade=6, at={"library": "a3"}), "rush market a3")
    (built,) = told(game, shared.Placed)
    assert (built.piece, built.space, built.replaced) == ("market", "a3", "library")


def test_other_seats_get_an_event_with_a_back_for_a_face():
    game = scene("move", at={"army": "e5"})
    game.play("move e5 e6", chance=["silk"])
    assert [it.piece for it in told(game, shared.Removed)] == ["hut"]
    assert told(game.view(ME), shared.Gained)[0].what == "hut-silk"
    assert told(game.view(RIVAL), shared.Gained)[0].what == "hut"
    assert "silk" not in repr(told(game.view(RIVAL), shared.Event))


def test_a_tech_and_the_win():
    game = play(
        scene("research", trade=11, techs="pottery", coin_tokens={"america": 14}),
        "research civil-service",
    )
    assert [it.what for it in told(game, ours.Learned)] == ["civil-service"]
    (won,) = told(game, ours.Won)
    assert (won.winners, won.kind, won.hurts) == ((ME,), "economic", (RIVAL,))


def test_no_event_is_worded_until_the_log_is_read(monkeypatch):
    game = scene("move", at={"army": "e5"})
    with monkeypatch.context() as patch:
        patch.setattr(shared.Event, "sentence", lambda *given: pytest.fail("it was worded"))
        game.play("move e5 e6")
    assert "America moves 1 army from e5 to e6." in str(game.log)


def test_a_problem_on_the_map_has_its_squares():
    draft = scene("city").draft()
    with draft.edit() as position:
        position.place(ME, "harbor", "a3")
        position.place(ME, "army", "d5", "d5", "d5")
        position.place(ME, "walls", "g1")
    assert sorted(problem.cells for problem in draft.problems) == [("a3",), ("d5",), ("g1",)]


def test_every_fact_has_a_kind_and_a_long_one_has_a_brief():
    game = battle("weak-infantry weak-mounted", "weak-mounted weak-mounted", at={"general": "a3"})
    parts = [game.state, game.state.battle, *game.players, *game.state.map.values()]
    assert all(fact.kind for part in parts for fact in facts_of(part))
    briefs = {fact.kind: fact.brief for fact in facts_of(game.players[ME]) if fact.brief}
    assert briefs == {
        "leader": "Abraham Lincoln",
        "government": "Despotism",
        "trade": "0, collecting 2",
        "coins": "0",
        "combat bonus": "4",
    }


def test_a_discovery_names_its_tile():
    game = cw.Game("classic", ["Rome", "China"], seed=1)
    with game.edit() as position:
        position.place("Rome", "army", "e4")
        position.begin("move", "Rome")
    game.play("discover e4 e5", chance=["n07"])
    assert [(it.piece, it.spaces) for it in told(game, shared.Placed)] == [("n07", ("e4", "e5"))]
