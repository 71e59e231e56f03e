"""Any focus card may be resolved for no effect."""

import pytest

import civwidgets as cw
from tests.dawn.table import arrange, choices, next_up, play, refused, table, types

FOCUS = [card.id for card in cw.cards("dawn").values() if card.kind == "focus"]


@pytest.mark.parametrize("card", FOCUS)
def test_the_card_is_reset_and_nothing_else_changes(card):
    game = table("G@ Go G!A G", trade={"science": 1}, tech=2)
    kind = arrange(game, card, 5)
    before = game.to_dict()
    game.play(f"reset {kind}")
    if card == "capitalism":  # its offer follows the reset
        game.play("done")
    after = game.to_dict()
    row = before["players"][0]["row"]
    row.insert(0, row.pop())
    assert next_up(game)
    assert after == before | {"turn": 1, "steps": after["steps"]}


def test_focus_science_still_advances_the_dial_with_no_question():
    game = table("G@ G")
    game.play("focus science")
    assert (game.players["Rome"].tech, next_up(game)) == (1, True)


@pytest.mark.parametrize("move", ["reset 1", "Reset Astrology", "resolve science for no effect"])
def test_its_spellings(move):
    game = table("G@ G")
    game.play(move)
    assert (game.moves[-1], game.players["Rome"].tech) == ("reset science", 0)
    assert "Rome resolves Astrology (science) for no effect." in repr(game.log)


def test_it_takes_the_place_of_choosing_a_card():
    game = table("G@ G")
    assert refused(game, "reset flight") == "turn.row"
    assert [move.verb for move in game.legal_actions()] == ["focus"] * 5 + ["reset"] * 5
    game.play("focus culture")
    assert refused(game, "reset science")


def test_after_the_maracana_it_must_be_a_card_of_another_type():
    game = table("G@ G", wonder="maracana")
    play(game, "use maracana", "done")
    assert choices(game, "reset") == {"culture", "science", "industry", "military"}
    game.play("reset science")
    assert (types(game)[:2], game.players["Rome"].tech) == (["science", "economy"], 0)


def test_the_venetian_arsenal_may_still_resolve_it_again():
    game = table("G@ G", wonder="venetian-arsenal")
    arrange(game, "science", 5)
    play(game, "reset science", "use venetian-arsenal")
    assert game.players["Rome"].tech == 1


def test_a_hint_weighs_it_only_when_asked():
    game = table("G@ G")
    assert "reset" not in repr(cw.hint(game, positions=200))
    assert "reset science" in repr(cw.hint(game, "reset science", positions=200))


def test_an_agent_can_say_it():
    env = cw.env("dawn", ["Rome", "Egypt"])
    env.reset(seed=1)
    for action in env.encode("reset science"):
        assert env.last()[0]["action_mask"][action]
        env.step(action)
    assert env.game.moves == ("reset science",)
