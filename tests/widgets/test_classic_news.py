"""The 2010 game's news, cards and review agree with each other, and with what happened."""

import pytest

import civwidgets as cw
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.classic.reading import ending, players
from civwidgets.table.panels.news import absence, own_deeds
from tests.widgets import classic_tables, page

MAP = "G G G G G G G G G G\nG G@ G G G@ G G G G G\nG G G G G G G G G G"
SIX_TECHS = ["code-of-laws", "pottery", "writing", "currency", "masonry", "navigation"]


def game_at(phase, mover, *pieces, rome=None, china=None):
    game = cw.Game("classic", ["Rome", "China"], map=MAP, seed=1)
    with game.edit() as position:
        for player, fields in zip(position.players, (rome, china), strict=True):
            for field, value in (fields or {}).items():
                setattr(player, field, value)
        for piece in pieces:
            position.place(*piece)
        position.begin(phase, mover)
    return game


def told(game, entries, seat=0):
    return [it.text for it in Choices(game.view(seat), seat).table.headlines(entries)]


def news(game, seat=0):
    return told(game, absence(game.view(seat), seat).entries, seat)


def go_to(game, phase, seat):
    while (game.state.phase, game.to_move) != (phase, seat):
        game.play("done")


def test_a_total_is_given_only_while_it_is_true():
    game = game_at("start", "Rome", rome={"trade": 9, "techs": ["code-of-laws", "democracy"]})
    go_to(game, "city", 0)
    trade = game.players["Rome"].trade
    assert news(game) == [f"You collected {trade - 9} trade, and now have {trade}"]
    game.play("use democracy")
    assert news(game) == [f"You collected {trade - 9} trade"]


def test_trade_that_stops_at_27_says_so():
    china = {"techs": ["horseback-riding"], "resources": {"silk": 1}}
    game = game_at("trade", "China", rome={"trade": 22}, china=china)
    game.play("use horseback-riding silk")
    gain = "You gained 6 trade from China's Horseback Riding"
    assert f"{gain}, and now have 27 trade, the most allowed" in news(game)


@pytest.mark.parametrize("seat", [0, 1])
def test_trade_that_is_collected_after_research_is_news_and_not_the_last_move(seat):
    game = game_at("research", "Rome", rome={"trade": 6}, china={"trade": 6})
    for _ in range(2):
        game.play("research pottery")
    go_to(game, "city", seat)
    assert any(it.startswith("You collected") for it in news(game, seat))
    own = [entry for move in own_deeds(game.view(seat), seat) for entry in move]
    assert not any("collected" in it for it in told(game, own, seat))


def test_an_answer_to_a_rival_does_not_clear_the_news():
    rome = {"techs": ["code-of-laws"]}
    china = {"hand": ["exchange-of-ideas"], "techs": ["writing", "pottery"]}
    game = game_at("start", "China", ("China", "scout", "i2"), rome=rome, china=china)
    for move in ("found i2", "play exchange-of-ideas", "learn pottery", "done"):
        game.play(move)
    assert "China turned a scout into a city on i2" in news(game)
    assert "You learned Pottery from China with Exchange of Ideas" in news(game)
    assert not absence(game.view(0), 0).played_on


def test_the_news_is_not_called_since_your_last_move_once_you_have_played_on(play):
    board = classic_tables.table(play, "start", {"culture": 3}, panels=["events"])
    page.send(board, {"do": "trust"})
    go_to(board.game, "city", 0)
    assert page.text(board, "cw-digest").startswith("Since your last move")
    board.game.play("devote b2")
    assert page.text(board, "cw-digest").startswith("Recent news")


@pytest.mark.parametrize(
    ("phase", "figure", "move", "line"),
    [
        ("start", "army", "found i2", "turned an army into a city on i2, as Republic allows"),
        ("start", "scout", "found i2", "turned a scout into a city on i2"),
        ("move", "scout", "move i2 j3", "took the hut on j3, as Republic allows"),
        ("move", "army", "move i2 j3", "took the hut on j3"),
    ],
)
def test_an_exception_to_a_rule_names_its_card(phase, figure, move, line):
    game = game_at(phase, "Rome", ("Rome", figure, "i2"))
    with game.edit() as position:
        position.map["j3"].marker = "hut" if phase == "move" else None
    game.play(move)
    assert f"Rome {line}" in news(game, seat=1)


@pytest.mark.parametrize("victory", ["culture", "tech", "economic", "military"])
def test_a_players_counters_keep_their_places_under_its_government(victory):
    state = game_at("city", "Rome").engine.node.state
    card = page.soup(players.summary(state, 0, "", False, victory))
    names = [it["aria-label"] for it in card.select(".cw-tally > [role=img]")]
    assert names[3:] == ["culture victory", "techs victory", "coins", "combat bonus"]
    assert card.select_one(".cw-government").text == "Republic"
    assert bool(card.select(".cw-progress")) == (victory != "military")


def test_the_ending_counts_every_tech():
    """Six of level I leave the ten of the four upper rows."""
    state = game_at("city", "Rome", rome={"techs": SIX_TECHS}).engine.node.state
    assert dict(ending.standings(state))[0].startswith("6 techs, 10 to go")
