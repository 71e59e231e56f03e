"""A review's turns, mistakes and luck."""

import copy
import pickle

import pytest

import civwidgets as cw
from civwidgets.analysis.coach.judging import choices, luck, turns
from civwidgets.analysis.coach.judging.course import Course
from civwidgets.analysis.coach.judging.runs import runs
from civwidgets.analysis.coach.review import judge_retry
from civwidgets.analysis.odds.attack import targets
from tests.bots.test_greedy_moves import MAP
from tests.classic.table import face_off, give, march, play, scene, stand_off


@pytest.fixture(autouse=True)
def small_budgets(monkeypatch):
    """These positions are plain enough. And any luck counts, however the weights are trained."""
    monkeypatch.setattr(luck, "_MATTERS", 1e-6)
    monkeypatch.setattr(choices, "_budget", lambda view, share: choices.Budget(300 * share))


def dawn(**options):
    """Rome's industry is in slot 5, and its military in slot 4."""
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=MAP, **options)
    while not game.state.round:
        game.play(game.legal_actions()[0])
    with game.edit() as position:
        position.victory_cards = ("Preservationist", "Technophile", "Civilized")
        position.players["Rome"].row = ["economy", "culture", "science", "military", "industry"]
    return game


def test_a_wasted_turn_is_a_mistake_with_a_better_plan_to_try():
    game = dawn()
    start = game.ply
    game.play("reset industry")
    review = cw.review(game)
    (turn,) = review.mistakes
    assert (turn.seat, turn.round, turn.ply, turn.end) == (0, 1, start, start + 1)
    assert (turn.title, turn.rule) == ("industry for no effect", "turn.reset")
    assert turn.loss == pytest.approx(turn.better.chance - turn.played.chance)
    assert turn.text.startswith("Rome reset industry for no effect. That wasted the turn.")
    assert turn.told(0).startswith("You reset industry")
    assert turn.told(1) == turn.text
    assert turn.played.moves == ("reset industry",)
    for shown in (repr(turn), repr(review.mistakes[:1]), review.turns._repr_html_()):
        assert turn.grade in shown
        assert "wasted the turn" in shown

    game.goto(turn.ply)
    for move in turn.better.moves:
        assert judge_retry(game, turn) is None
        game.play(move)
    assert judge_retry(game, turn).loss == 0
    game.goto(turn.ply)
    game.play("reset military")
    assert judge_retry(game, turn).grade


def one_token_from_winning():
    """A token on c2 would give Rome its last agenda."""
    game = dawn()
    with game.edit() as position:
        rome = position.players["Rome"]
        rome.row = ["economy", "industry", "science", "military", "culture"]
        rome.claims = [card for card in position.victory_cards if "preserv" not in card]
        position.place("Rome", "token", "e5")
    return game


def test_the_blame_begins_where_the_better_plan_parts_from_the_moves():
    game = one_token_from_winning()
    play(game, "focus culture", "done")
    (turn,) = cw.review(game).turns
    assert (turn.ply, turn.played.moves, turn.better.move) == (game.ply - 1, ("done",), "place c2")
    assert "passed up the chance to complete the goal “2 natural wonders”" in turn.text


def attacked(dice, **options):
    """Slot 4 against twice 1 for a city on grass: 26 throws of 36 win."""
    game = dawn(**options)
    with game.edit() as position:
        position.place("Egypt", "city", "d2")
    game.play("focus military")
    if options:
        play(game, "attack d2", *(f"roll {die}" for die in dice))
    else:
        game.play("attack d2", chance=dice)
    return cw.review(game, seat="Rome")


def test_luck_is_kept_apart_from_choice():
    won, lost, asked = attacked([6, 1]), attacked([1, 6]), attacked([1, 6], chance="ask")
    assert won.turns[0].loss == lost.turns[0].loss == asked.turns[0].loss
    assert won.luck == ()
    (stroke,) = lost.luck
    assert (stroke.seat, stroke.title, stroke.spaces) == (0, "bad luck: lost a 72% fight", ("d2",))
    assert stroke.told(0) == "You attacked d2 with a 72% chance, and lost, 5 to 8."
    assert stroke.swing == pytest.approx(asked.luck[0].swing, abs=0.02)  # other wonders
    assert stroke.swing < 0


def test_two_attacks_on_one_space_are_one_stroke_of_luck():
    def luck_with(second_dice):
        game = dawn()
        with game.edit() as position:
            position.place("Egypt", "city", "d2")
        game.play("focus military")
        game.play("attack d2", chance=[1, 6])
        game.play("attack d2", chance=second_dice)
        course = Course(game)
        return [luck.stroke(course, it, 0, 0) for it in luck.gambles(course)]

    assert luck_with([6, 1]) == [None]
    (stroke,) = luck_with([1, 6])  # each fails in 10 throws of 36
    assert "with a 92% chance over 2 attacks, and lost" in stroke.text


@pytest.mark.parametrize(
    ("seat", "kind", "title"), [(0, "strong", "bad luck: lost"), (1, "weak", "good luck: won")]
)
def test_a_battle_against_long_odds_is_luck_though_little_hung_on_it(
    seat, kind, title, monkeypatch
):
    monkeypatch.setattr(luck, "_MATTERS", 0.2)
    units = f"{kind}-infantry {kind}-mounted {kind}-artillery"  # each takes the other for average
    game = stand_off(march(face_off(units, units), "move d3 d4"))  # a tie, which the attacker loses
    (gamble,) = luck.gambles(Course(game))
    stroke = luck.stroke(Course(game), gamble, seat, own_fault=0)
    assert stroke.title.startswith(title)
    assert stroke.spaces == ("d4",)
    on_the_map = targets(Course(game).view(gamble.ply, seat))["d4"][1].win
    own = min(0.99, max(0.01, 1 - on_the_map if seat else on_the_map))
    assert f" {own:.0%} fight" in stroke.title


def test_a_turns_figures_start_from_the_chart_and_keep_their_loss(monkeypatch):
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    play(game, "reset industry", "reset culture", "reset science", "reset economy")
    review = cw.review(game)
    for turn in review.turns:
        start = review.plies.index(review.starts[turn.seat][turn.round - 1])
        assert turn.best == review.chances[turn.seat][start] == pytest.approx(turn.better.chance)
        assert turn.chance == pytest.approx(turn.played.chance)
    monkeypatch.setattr(turns, "_from_the_chart", lambda course, turn, first: turn)
    unmoved = cw.review(game).turns
    assert [it.loss for it in review.turns] == pytest.approx([it.loss for it in unmoved])
    assert [it.best for it in review.turns] != pytest.approx([it.best for it in unmoved])


def test_a_run_ends_at_a_die_and_not_at_a_rivals_pass():
    rival = {"techs": "communism", "holds": "spy"}
    game = face_off(
        "weak-infantry weak-mounted " * 2, "weak-infantry", at={"scout": "b4"}, rival=rival
    )
    march(march(game, "move b4 b5"), "move d3 d4")
    stand_off(game)
    assert "pass" in game.moves
    assert runs(Course(game), 0)[0].moves == ("move b4 b5", "move d3 d4")


def test_an_idle_turn_of_the_2010_game_adds_up_its_phases():
    game, bot = cw.Game("classic", ["Rome", "China"], seed=1), cw.bot("greedy", 0)
    while (game.state.round, game.state.phase, game.to_move) != (2, "city", 0):
        game.play(bot.choose(game))
    give(game, "Rome", trade=6)
    while game.state.round == 2:
        idle = "research nothing" if game.state.phase == "research" else "done"
        game.play(idle if game.to_move == 0 and not game.why_not(idle) else bot.choose(game))
    turn = cw.review(game, seat=0).mistakes[0]
    assert "no city action" in turn.title
    assert "researched nothing" in turn.text
    assert "took no city action" in turn.text
    assert turn.loss > turn.better.chance - turn.played.chance > 0


def test_the_work_comes_in_steps_and_ends_the_same_in_a_copy():
    game = play(dawn(), "reset industry", "reset culture")
    review = cw.review(game)
    game.undo()
    assert (review.progress[0], review.so_far, review.seats) == (0, ((), ()), (0, 1))
    copies = [pickle.loads(pickle.dumps(review)), copy.deepcopy(review)]
    counts = []
    while review.step():
        counts.append(len(review.so_far.turns))
    assert {*counts} == {0, 1}
    assert review.progress[0] == review.progress[1] == len(counts) + 1
    copies.append(pickle.loads(pickle.dumps(review)))
    assert [turn.seat for turn in review.turns] == [0, 1]
    assert all((it.turns, it.chances) == (review.turns, review.chances) for it in copies)


def test_a_piece_of_work_that_is_interrupted_is_done_again(monkeypatch):
    game = play(dawn(), "reset industry")
    review = cw.review(game)
    with monkeypatch.context() as patch:
        patch.setattr(choices, "_budget", lambda view, share: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            review.step()
    assert review.turns == cw.review(game).turns != ()


def test_the_chances_and_the_turns_have_frames_and_a_plot():
    pytest.importorskip("pandas")
    axes = pytest.importorskip("matplotlib.figure").Figure().subplots()
    game = play(dawn(), "reset industry")
    review = cw.review(game)
    assert review.chances[0][-1] == cw.forecast(game).wins["Rome"]
    frame = review.chances.to_frame()
    assert (tuple(frame.index), tuple(frame["Egypt"])) == (review.plies, review.chances["egypt"])
    assert tuple(review.chances.plot(axes).lines[0].get_ydata()) == review.chances[0]
    assert "100%" in review.chances._repr_html_()
    assert list(review.turns.to_frame()["loss"]) == [review.turns[0].loss]


def test_a_view_of_a_game_with_secrets_judges_only_its_own_seat():
    view = play(scene("city"), "done").view(0)
    review = cw.review(view)
    assert review.seats == (0,)
    assert pickle.loads(pickle.dumps(review)).turns == review.turns
    with pytest.raises(cw.CivError, match="Judging Germany needs its secrets"):
        cw.review(view, seat="Germany")
    with pytest.raises(cw.CivError, match="no player"):
        cw.review(view, seat="Gaul")


def test_a_rivals_secrets_change_no_hint_mistake_or_luck():
    found = []
    for card, marker, other in [("drought", "hut-silk", 0), ("sabotage", "hut-iron", 1)]:
        units = "strong-infantry strong-mounted strong-artillery"  # a tie, which the attacker loses
        rival = {"hand": card, "markers": marker}
        game = face_off(units, units, rival=rival)
        hint = cw.hint(game, "move d3 d4", positions=1)
        stand_off(march(game, "move d3 d4"))
        review = cw.review(game if other else game.view(0), seat=0)
        weak = units.replace("strong", "weak")  # so the defender expects to lose
        game = stand_off(march(face_off(weak, weak, trade=3, **rival), "move d3 d4"))
        game.play("loot trade")
        luck = cw.review(game if other else game.view(1), seat=1).luck
        found.append((hint, hint.threats, review.turns, luck))
    assert found[0] == found[1]
    assert found[0][2]
    assert found[0][3]
