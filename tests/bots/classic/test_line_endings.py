"""What lines are worth when the end of the game is in sight."""

from civwidgets.bots.classic.lookahead import playing
from civwidgets.bots.classic.plans.policy import first_thought
from civwidgets.bots.classic.plans.stance import Plan, choose_plan
from tests.bots.classic.test_search_play import FORESTS, lines
from tests.classic.table import scene

STRONG = "strong-infantry strong-mounted strong-artillery " * 2


def test_an_opening_is_not_blamed_for_the_bots_plan(monkeypatch):
    """Two coins win before Germany's last culture space, but a conqueror ignores them."""

    def conquest(state, seat):
        return Plan("military") if seat == 0 else choose_plan(state, seat)

    monkeypatch.setattr(playing, "choose_plan", conquest)
    game = scene(
        "trade",
        techs="pottery writing democracy",
        trade=6,
        holds="iron",
        coin_tokens={"america": 13},
        squares=FORESTS,
        rival={"culture_level": 20, "culture": 7, "trade": 6},
    )
    (line,) = lines(game, "done", positions=40)
    assert line.chance > 0.99


def test_a_win_at_once_comes_before_the_same_win_after_a_draw():
    game = scene(
        "city", techs="pottery", holds="iron silk", coin_tokens={"america": 14}, squares=FORESTS
    )
    plain, longer, drawn = lines(game, "use pottery iron silk", "devote b2", "build infantry b2")
    assert plain.value > longer.value > drawn.value
    assert drawn.chance > 0.99


def test_the_last_coin_comes_before_a_defence_and_before_other_uses_of_a_resource():
    game = scene(
        "city",
        techs="pottery writing construction",
        holds="wheat",
        coin_tokens={"america": 14},
        squares=FORESTS,
        rival={"units": STRONG, "at": {"army": "b4 b4"}},
    )
    state = game.view(0).engine.node.state
    assert first_thought(state, game.legal_actions(), Plan("economic")) == "harvest b2 silk"
