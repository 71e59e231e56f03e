import pickle

import pytest
from matplotlib.figure import Figure

import civwidgets as cw
from civwidgets.analysis.simulation.rates import wilson
from tests.classic import table as classic
from tests.dawn import table as dawn

ISLAND = "G@ G G G\nG G G G\nG G G G@"


def simulate(game="dawn", bots=("greedy", "random"), games=4, **more):
    return cw.simulate(game, bots, games, **{"seed": 0, "progress": False, **more})


@pytest.fixture(scope="module")
def runs():
    return simulate(bots=["random", "greedy"], players=["Rome", "Egypt"])


def test_wins_are_by_bot_in_the_order_given(runs):
    assert (len(runs), runs.bots, runs.wins) == (4, ("random", "greedy"), (0, 4))
    assert (runs.unfinished, runs.interrupted) == (0, False)
    assert repr(runs).splitlines() == [
        "4 games of A New Dawn",
        "random  0 of 4, 0% (0% to 49%)",
        "greedy  4 of 4, 100% (51% to 100%)",
    ]


def test_the_bots_move_on_and_the_civilizations_stay(runs):
    frame = runs.to_frame()
    assert list(frame["bot_0"]) == ["random", "greedy"] * 2
    assert set(frame["civilization_0"]) == {"Rome"}
    assert [rate[:2] for rate in runs.rates("seat").values()] == [(2, 4), (2, 4)]
    assert runs.rates("civilization")["egypt"][:3] == (2, 4, 0.5)


def test_each_bot_really_plays_the_seat_that_the_frame_gives_it():
    seats = {name: [] for name in "abc"}

    def spy(name):
        def strategy(view, actions, rng):
            if not any(move.startswith("focus") for move in view.moves):
                seats[name].append(view.seat)
            return actions[0]

        strategy.__name__ = name
        return strategy

    frame = simulate(bots=map(spy, "abc"), games=4, max_moves=1).to_frame()
    assert list(frame["bot_0"]) == ["a", "c", "b", "a"]
    assert seats == {"a": [0, 0], "b": [0], "c": [0]}
    assert [sorted(frame[f"bot_{seat}"][:3]) for seat in range(3)] == [["a", "b", "c"]] * 3


def test_any_game_opens_on_the_table_as_the_frame_describes_it(runs):
    for number, row in runs.to_frame().iterrows():
        game = runs.game(number)
        assert (game.seed, game.ply, game.state.round) == (row.seed, row.moves, row.rounds)
        assert (game.result.kind, row.winner) == (row.kind, "greedy")
        assert [row.won_0, row.won_1] == [seat in game.result.winners for seat in (0, 1)]
    board = cw.Board(game, autosave=False)
    board.ply = 3
    assert len(game.moves) == 3
    board.close()
    assert runs.game(number).result


def test_a_seed_gives_the_same_games_whatever_the_bots_did_before():
    bots = [cw.bot("random"), lambda view, actions, rng: rng.choice(actions)]
    first, again, other = (simulate("classic", bots, 3, seed=s, max_moves=60) for s in (1, 1, 2))
    assert first.to_frame().equals(again.to_frame())
    assert first.game(2).moves == again.game(2).moves != other.game(2).moves
    assert len({*first.to_frame()["seed"], *other.to_frame()["seed"]}) == 6
    fresh = simulate("classic", bots, 1, seed=None, max_moves=60)
    assert (
        simulate("classic", bots, 2, seed=fresh.seed, max_moves=60).game(0).log == fresh.game(0).log
    )


def test_a_game_that_will_not_end_is_counted_as_unfinished():
    runs = simulate(bots=["random", "random"], games=3, max_moves=40, map=ISLAND)
    assert (runs.bots, runs.wins, runs.unfinished) == (("random 0", "random 1"), (0, 0), 3)
    assert "3 unfinished at 40 moves" in repr(runs)
    assert runs.rates()["random 1"].games == 3
    assert set(runs.to_frame()["kind"]) == {"unfinished"}
    assert runs.to_frame()["winner"].isna().all()
    assert (runs.game(1).ply, runs.game(1).result) == (40, None)


def test_a_learning_game_ends_but_has_no_winner():
    runs = simulate("classic", games=1, learning=True)
    assert (runs.wins, runs.unfinished) == ((0, 0), 0)
    assert "1 ended with no winner" in repr(runs)


def stopping(error, after):
    """A bot that raises in the game after so many."""
    begun = []

    def shaky(view, actions, rng):
        if rng not in begun:
            begun.append(rng)
        if len(begun) > after:
            raise error
        return actions[0]

    return shaky


@pytest.mark.parametrize("after", [0, 2])
def test_an_interrupt_keeps_the_games_played(after):
    runs = simulate(bots=["random", stopping(KeyboardInterrupt, after)], games=9, max_moves=20)
    assert (len(runs), len(runs.to_frame()), runs.interrupted) == (after, after, True)
    assert "stopped short of 9" in repr(runs)
    assert "stopped short of 9" in runs._repr_html_()
    with pytest.raises(cw.CivError, match="Game 5 was not over"):
        runs.game(5)


def test_a_failing_bot_is_named_and_the_games_are_kept():
    with pytest.raises(cw.CivError, match=r"(?s)Game 2 .*'shaky' in seat 1.*KeyError") as caught:
        simulate(bots=["random", stopping(KeyError("oil"), 2)], max_moves=20)
    assert (len(caught.value.runs), caught.value.game.to_move) == (2, 1)
    assert "raise error" in str(caught.value)


def test_a_bot_that_cheats_is_named():
    def cheat(view, actions, rng):
        return "build a1"

    with pytest.raises(cw.CivError, match=r"'cheat' chose 'build a1'"):
        simulate(bots=[cheat, "random"])


def test_the_progress_bar(capsys):
    simulate(max_moves=1, games=3)
    assert capsys.readouterr().err == ""
    simulate(max_moves=1, games=3, progress=True)
    assert "0/3" in capsys.readouterr().err


@pytest.mark.parametrize(("wins", "games"), [(81, 263), (0, 20), (1, 29), (7, 7)])
def test_an_interval_ends_where_the_result_is_196_standard_errors_away(wins, games):
    _, _, rate, low, high = wilson(wins, games)
    assert 0 <= low <= rate <= high <= 1
    assert low < high
    for end in (low, high):
        assert abs(rate - end) == pytest.approx(1.96 * (end * (1 - end) / games) ** 0.5, abs=1e-5)


def test_plots_show_the_rates_and_the_lengths(runs):
    ax = runs.plot("bot", Figure().subplots())
    dots, _, (bars,) = ax.containers[0]
    assert list(dots.get_xdata()) == [0, 100]
    assert bars.get_segments()[1][:, 0] == pytest.approx([51, 100], abs=0.1)
    assert [label.get_text() for label in ax.get_yticklabels()] == ["random (n=4)", "greedy (n=4)"]
    ax = runs.plot("length", Figure().subplots())
    shown = [bar.get_center()[0] for bar in ax.patches for _ in range(int(bar.get_height()))]
    assert shown == pytest.approx(sorted(runs.to_frame()["rounds"]))


def test_a_bots_name_stays_text():
    def bot(view, actions, rng):
        return actions[0]

    bot.__name__ = r"<i>$\nope$"
    runs = simulate(bots=[bot, "random"], games=1, max_moves=1)
    assert "<i>" not in runs._repr_html_()
    runs.plot(ax=Figure().subplots()).figure.draw_without_rendering()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "dwan"}, "Did you mean 'dawn'"),
        ({"bots": "greedy"}, "bots must be a list"),
        ({"bots": ["greedy"]}, "a bot for each seat"),
        ({"bots": ["gredy", "random"]}, "Did you mean 'greedy'"),
        ({"bots": ["random"] * 7}, "number of players"),
        ({"players": 3}, "3 players but 2 bots"),
        ({"games": 0}, "games must be at least 1"),
        ({"seed": "x"}, "seed must be a whole number"),
        ({"max_moves": 0}, "max_moves must be at least 1"),
        ({"executor": 4}, "ProcessPoolExecutor"),
        ({"epik": True}, "Did you mean 'epic'"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(cw.CivError, match=message):
        simulate(**arguments)


def test_bad_questions_are_named(runs):
    for ask, message in [
        (lambda: runs.game(4), "from 0 to 3"),
        (lambda: runs.rates("seats"), "Did you mean 'seat'"),
        (lambda: runs.rates("seat")[2], "no seat 2"),
        (lambda: runs.plot(ax=1), "one matplotlib Axes"),
    ]:
        with pytest.raises(cw.CivError, match=message):
            ask()


def test_bots_can_keep_their_seats():
    runs = simulate(bots=["random", "greedy"], games=2, keep_seats=True, max_moves=4)
    assert runs.to_frame()["bot_0"].tolist() == ["random", "random"]


def about_to_attack():
    """Rome's attack on Egypt's token hangs on the dice."""
    game = dawn.table("G@ G G G G@")
    dawn.give(game, "Egypt", tokens="c1")
    dawn.focus(game, "military", 1)
    return game


def attacker(view, actions, rng):
    return "attack c1" if "attack c1" in actions else actions[-1]


def test_each_game_from_a_position_has_new_dice_and_opens_from_that_position():
    game = about_to_attack()
    before = game.to_dict(), game.ply
    runs = simulate(game, [attacker, "random"], games=8, keep_seats=True, max_moves=1)
    assert {runs.game(n)["c1"].owner for n in range(8)} == {0, 1}
    assert repr(runs).startswith("8 games of A New Dawn, from round 1; 8 unfinished")
    again = classic.reloaded(runs.game(3))
    assert (again.moves, again.seed) == (("attack c1",), runs.to_frame()["seed"][3])
    again.goto(0)
    assert (again.to_dict(), game.ply) == before
    assert game.to_dict() == before[0]


def test_a_view_keeps_its_own_secrets_and_has_the_rest_dealt_for_each_game():
    game = classic.face_off("strong-mounted", "weak-infantry")
    runs = simulate(game.view(0), ["random"] * 2, games=8, max_moves=1)
    starts = [runs.game(n) for n in range(8)]
    for start in starts:
        start.goto(0)
    assert {start.players[0].units for start in starts} == {("strong-mounted",)}
    assert len({start.players[1].units for start in starts}) > 1
    assert all(start.view(0).to_dict() == game.view(0).to_dict() for start in starts)


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_a_die_or_a_draw_that_was_asked_for_is_left_to_luck_even_in_setup(name):
    game = cw.Game(name, seed=1, chance="ask")
    for source in (game, game.view(1)):
        runs = pickle.loads(pickle.dumps(simulate(source, ["random"] * 2, games=1, max_moves=5)))
        assert (runs.game(0).options["chance"], runs.game(0).ply) == ("auto", 5)


def test_a_position_refuses_options_the_wrong_number_of_bots_and_a_finished_game():
    game = classic.scene("city")
    with pytest.raises(cw.CivError, match="its own options, so leave out players"):
        simulate(game, players=2)
    with pytest.raises(cw.CivError, match="2 players but 3 bots"):
        simulate(game, ["random"] * 3)
    with pytest.raises(cw.CivError, match="keep_seats"):
        simulate(game, keep_seats="yes please")
    classic.give(game, 0, culture_level=21)
    with pytest.raises(cw.CivError, match="game is over"):
        simulate(game)
