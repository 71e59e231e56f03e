"""Which lines are news to a seat."""

import civwidgets as cw
from civwidgets.core.engine.state import ONLOOKER
from civwidgets.core.game import View
from civwidgets.table.panels.news import absence


def test_an_edit_back_to_an_earlier_round_does_not_make_the_whole_game_news():
    game, bot = cw.Game("dawn", 2, seed=1), cw.bot("greedy", seed=0)
    while game.state.round < 6:
        game.play(bot.choose(game))
    with game.edit() as position:
        position.round = 2
    assert absence(View(game, ONLOOKER), ONLOOKER).moves_back == 1  # the edit itself
