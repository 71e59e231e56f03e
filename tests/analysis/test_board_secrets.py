"""Whatever takes a board tells no more than the board shows."""

from contextlib import closing

import pytest

import civwidgets as cw
from tests.classic.table import scene
from tests.draw.test_export import SUFFIXES, replay_of

SECRETS = [("weak-infantry", "pottery"), ("strong-infantry", "navigation")]


def with_secrets(unit, tech):
    """Rome holds a unit and has chosen a tech. China is to choose."""
    game = cw.Game("classic", ["Rome", "China"], seed=1, map="G@ G G G G@")
    with game.edit() as position:
        position.players["Rome"].trade = position.players["China"].trade = 6
        position.players["Rome"].units = [unit]
        position.begin("research")
    game.play(f"research {tech}")
    return game


def against_a_bot(game):
    return closing(cw.Board(game, {"Rome": "greedy"}, autosave=False))


def behind_the_curtain(game):
    """China is to move, at a shared screen."""
    game.undo()
    board = cw.Board(game, autosave=False)
    game.redo()
    return closing(board)


def finish(game):
    with game.edit() as position:
        position.players["China"].culture_level = 21
    assert game.result


@pytest.fixture
def exported(tmp_path):
    def export(thing, suffix="txt"):
        cw.export(thing, path := tmp_path / f"game.{suffix}")
        return path.read_bytes()

    return export


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_board_exports_its_viewers_side(suffix, exported):
    found = set()
    for secrets in SECRETS:
        with against_a_bot(with_secrets(*secrets)) as board:
            found |= {exported(board, suffix), exported(board.game.view("China"), suffix)}
    assert len(found) == 1


def test_a_boards_game_exports_everything(exported):
    with against_a_bot(with_secrets(*SECRETS[0])) as board:
        assert b"Pottery" in exported(board.game)
        assert b"Pottery" not in exported(board)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_the_curtain_leaves_only_what_is_public(suffix, exported, tmp_path):
    with behind_the_curtain(with_secrets(*SECRETS[0])) as board:
        text = exported(board, suffix)
    if suffix == "html":
        assert b"as an onlooker saw it" in text
        text = str(replay_of(tmp_path / "game.html")).encode()
    for secret in (b"pottery", b"weak", b"average", b"strong"):
        assert secret not in text.lower()


def test_secrets_last_until_the_game_itself_is_over(exported):
    game = with_secrets(*SECRETS[0])
    game.play("research nothing")
    game.undo()
    with against_a_bot(game) as board:

        def tells():
            everything = exported(board) == exported(game)
            assert everything == (cw.review(board).standings == cw.review(game).standings)
            return everything

        assert not tells()  # looking back
        finish(game)
        assert not tells()  # a finished variation
        game.promote()
        assert tells()
        game.undo()
        assert tells()  # looking back through a finished game
        game.redo(1)
        game.undo()
        assert not tells()  # another line goes on


def test_a_game_with_no_secrets_keeps_its_comments_and_variations(exported):
    game = cw.Game("dawn", seed=1)
    game.play("focus science")
    game.undo()
    game.comment = "Or culture?"
    with closing(cw.Board(game, autosave=False)) as board:
        assert exported(board, "html") == exported(game, "html")


def test_a_lesson_is_a_board_too(exported):
    with closing(cw.lesson(with_secrets(*SECRETS[1]), goal="you.techs >= 2")) as lesson:
        view = lesson.game.view("China")
        assert exported(lesson, "html") == exported(view, "html") != exported(lesson.game, "html")
        assert cw.review(lesson).standings == cw.review(view).standings
        assert cw.review(lesson).standings != cw.review(lesson.game).standings


def all_of(forecast):
    turns = {name: dict(clocks) for name, clocks in forecast.turns.items()}
    return dict(forecast.wins), turns, forecast.threats, repr(forecast), forecast._repr_html_()


@pytest.mark.parametrize("at_table", [against_a_bot, behind_the_curtain])
def test_a_forecast_and_a_simulation_rest_on_what_the_board_shows(at_table):
    found, whole = [], []
    for unit, tech in SECRETS:
        game = with_secrets(unit, tech)
        with at_table(game) as board:
            runs = cw.simulate(board, ["random"] * 2, 2, seed=0, max_moves=4, progress=False)
            found.append((all_of(cw.forecast(board)), [runs.game(n).to_dict() for n in (0, 1)]))
        runs = cw.simulate(game, ["random"] * 2, 1, seed=0, max_moves=4, progress=False)
        whole.append(runs.game(0).players["Rome"].units)
    assert found[0] == found[1]
    assert whole == [("weak-infantry",), ("strong-infantry",)]


def test_a_threats_chance_does_not_tell_the_attackers_units():
    def threats(grade, seat):
        rival = {"units": f"{grade}-infantry " * 3, "at": {"army": "d4"}}
        game = scene("move", units="average-mounted " * 3, at={"army": "d3"}, rival=rival)
        return cw.forecast(game, seat).threats

    assert threats("weak", 0) == threats("strong", 0) != ()
    assert threats("weak", 1) != threats("strong", 1)  # a seat knows its own


def test_a_bots_choice_is_not_told_when_looking_back():
    with against_a_bot(with_secrets(*SECRETS[0])) as board:
        board.game.undo()
        for ask in (cw.bot().choose, cw.hint):
            with pytest.raises(cw.CivError, match="to move"):
                ask(board)
        assert cw.bot().choose(board.game).verb == "research"


def test_analysis_behind_the_curtain_knows_neither_hand():
    found = []
    for grade in ("weak", "strong"):
        game = cw.Game("classic", ["Rome", "China"], seed=1, map="G@ G G G G G@")
        with game.edit() as position:
            position.players["Rome"].units = ["average-infantry"]
            position.players["China"].units = [f"{grade}-infantry"]
            position.place("Rome", "army", "c1")
            position.place("China", "army", "d1")
            position.begin("move", "Rome")
        game.play("done")
        with behind_the_curtain(game) as board:
            odds = cw.odds(board, "move d1 c1", samples=20)
            found.append((repr(odds), cw.arrays(board), dict(cw.review(board).standings)))
            assert "what an onlooker cannot see" in odds.how
            with pytest.raises(cw.CivError, match="curtain is down"):
                cw.hint(board)
    assert found[0] == found[1]
