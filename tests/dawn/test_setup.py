"""Setting up, and the options of a game."""

import pytest

import civwidgets as cw
from tests.dawn.table import (
    held,
    next_up,
    play,
    refused,
)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_what_everyone_starts_with(players):
    game = cw.Game("dawn", players=players, seed=players)
    assert len({player.name for player in game.players}) == players
    for player in game.players:
        assert {cw.cards("dawn")[card].level for card in player.row} == {1}
        assert (player.tech, player.tokens_left, player.caravans_on_card) == (0, 31, 1)
        assert player.cities == (player.capital,)
        assert held(player.trade) == held(player.resources) == {}
    offered = [cw.cards("dawn")[wonder] for wonder in game.state.wonders_on_offer.values()]
    assert [(card.type, card.era) for card in offered] == [
        (kind, "ancient") for kind in ("culture", "economy", "military", "science")
    ]
    assert (game.state.round, game.to_move, game.state.next_event) == (1, 0, "nothing")


def test_any_leader_ancient_wonder_and_victory_card_can_come_up():
    states = [cw.Game("dawn", players=2, seed=seed).state for seed in range(40)]
    assert len({player.name for state in states for player in state.players}) == 8
    assert len({wonder for state in states for wonder in state.wonders_on_offer.values()}) == 8
    assert len({card for state in states for card in state.victory_cards}) == 5


def test_named_players_sit_in_that_order_however_they_are_typed():
    game = cw.Game(
        "dawn", players=(" sumeria", "TRAJAN", "Aztecs"), seed=0, map=" First ", edition="Priority"
    )
    assert [player.name for player in game.players] == ["Sumeria", "Rome", "Aztec"]
    assert (game.options["map"], game.options["edition"]) == ("first", "priority")


def test_a_real_table_reports_each_draw_of_the_setup():
    game = cw.Game("dawn", players=2, chance="ask")
    game.play("draw japan")
    assert refused(game, "draw japan") == "setup.players"
    game.play("draw rome")
    assert refused(game, "draw eiffel-tower") == "wonders.decks"
    play(game, "draw stonehenge", "draw colossus", "draw petra", "draw oracle", "draw explorer")
    assert refused(game, "draw aesthetic") == "victory.agendas"
    play(game, "draw populous", "draw warmonger")
    assert next_up(game, "Japan")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 1}, "from 2 to 4, not 1"),
        ({"players": 5}, "from 2 to 4, not 5"),
        ({"players": 2.5}, "whole number"),
        ({"players": True}, "whole number"),
        ({"players": None}, "whole number"),
        ({"players": "Rome"}, "must be a list"),
        ({"players": ["Rome"]}, "from 2 to 4, not 1"),
        ({"players": ["Rome", "rome"]}, "Only one player can be Rome"),
        ({"players": ["Rome", "Egipt"]}, "Did you mean 'Egypt'"),
        ({"players": ["Rome", 3]}, "no civilization 3"),
        ({"epik": True}, "Did you mean 'epic'"),
        ({"epic": "yes"}, "True or False"),
        ({"edition": "priorty"}, "Did you mean 'priority'"),
        ({"map": "randon"}, "Did you mean 'random'"),
        ({"map": ""}, "The map has no spaces"),
        ({"map": ["G@ G@"]}, "map must be"),
    ],
)
def test_a_bad_option_names_the_cause(options, cause):
    with pytest.raises(cw.CivError, match=cause):
        cw.Game("dawn", **options)
