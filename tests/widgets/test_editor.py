import pickle
import random

import pytest
from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from tests.classic.test_following import fight
from tests.widgets import page

EXPANDED = {
    "name": "classic",
    "players": 5,
    "expansions": ["fame", "wisdom"],
    "great_person_deck": True,
    "investments": True,
}

# On the two-player map Rome's capital is f4, beside grassland on f3.


@pytest.fixture
def board(play):
    board = play(autosave=False)
    page.press(board, "Edit")
    return board


@pytest.fixture
def classic(play):
    board = play(["Rome", "China"], "classic", autosave=False, bots={"China": "random"})
    page.press(board, "Edit")
    return board


def editing(board):
    return page.find(board, "cw-palette") is not None


def failed(board):
    notice = page.parts(board)["notice"]
    return bool(notice) and notice["tone"] == "error"


def apply(board):
    page.press(board, "Apply")
    assert not editing(board)


def test_terrain_pieces_dials_cards_and_the_turn_make_one_edit(board):
    for click in ("Desert", "f3", "Egypt's reinforced token", "f3", "Barbarian A", "e4"):
        board.click(click)
    page.choose(board, "Turn", "Start Egypt's turn")
    page.press(board, "Rome", "cw-at-side")
    page.choose(board, "Tech dial", "9")
    page.choose(board, "Slot 5", "Mathematics (science II)")
    page.choose(board, "Diplomacy", "Geneva")
    game = board.game
    assert game.ply == 0
    apply(board)
    rome = game.players["Rome"]
    assert (game["f3"].terrain, game["f3"].owner, game["f3"].reinforced) == ("desert", 1, True)
    assert (rome.tech, rome.row[4], rome.diplomacy) == (9, "mathematics", ("geneva",))
    assert "astrology" not in rome.row
    assert (game.moves, game.to_move, game["e4"].barbarian) == (("edit",), 1, "A")


def test_a_problem_is_listed_and_holds_back_apply(board):
    board.click("Water")
    page.click_map(board, "f4")
    assert "f4 is water" in page.text(board, "cw-problems")
    assert page.buttons(board)["Apply"].has_attr("disabled")
    page.press(board, "Undo")
    assert "No problems" in page.text(board, "cw-problems")


def test_no_single_wrong_click_loses_the_draft(board):
    for click in ("Rome's token", "f3", "Eraser", "f4"):
        board.click(click)
    assert "A capital can only be moved, by placing it again" in page.text(board, "cw-notice")
    page.press(board, "Discard")
    page.press(board, "Keep editing")
    board.game.play("focus science")
    assert board.game.draft().state["f3"].owner == 0
    page.press(board, "Discard")
    page.press(board, "Yes, discard")
    assert (board.game["f3"].owner, editing(board)) == (None, False)


def test_the_offer_to_resume_goes_when_a_draft_is_opened(play):
    play().click("science")
    board = play()
    assert page.find(board, "cw-offer")
    page.press(board, "Edit")
    assert page.find(board, "cw-offer") is None


def test_a_cell_and_the_table_share_the_draft(play):
    board = play()
    with board.game.draft().edit() as position:
        position.place("Rome", "city", "f3")
    assert "f3 holds a city next to" in page.text(board, "cw-problems")
    board.click("Eraser")
    board.click("f3")
    assert board.game.draft().problems == ()


def test_a_map_is_built_from_turned_tiles(board):
    page.press(board, "Tiles, side A")
    page.press(board, "Clear the map")
    board.click("Tile 16A")
    board.click("u21")
    assert "Egypt must have a capital" in page.text(board, "cw-problems")
    board.click("Tile 9A")
    page.press(board, "↻")
    board.click("y21")
    apply(board)
    other = cw.Game("dawn", map="tile 16a 0,0 1\ntile 9a 4,0 2")
    assert {n: s.terrain for n, s in board.game.state.map.items()} == {
        n: s.terrain for n, s in other.state.map.items()
    }


def test_a_tile_that_the_real_table_laid_wrongly_is_entered_as_an_edit(play):
    board = play(map="build", chance="ask", autosave=False)
    game = board.game
    while game.legal_actions()[0].verb != "tile":
        game.play(game.legal_actions()[0])
    side, builder = game.legal_actions()[0].words[1], game.to_move
    page.press(board, f"Tile {side.upper()}")
    choices = board.screen.choices
    apart = next(name for name in choices.cells if name not in game.state.map)
    page.click_map(board, apart)
    page.press(board, "Enter it as an edit")
    assert list(page.fields(board)) == ["Barbarians"]
    page.press(board, f"Tile {side.upper()}", "cw-tray")
    page.click_map(board, apart)
    apply(board)
    assert apart in game.state.map
    assert game.prompt == f"{game.players[1 - builder].name}: choose a tile to lay, and its side"


def test_the_editor_says_that_the_leaders_come_first(play):
    board = play(2, chance="ask")
    page.press(board, "Edit")
    assert "Finish drawing the leaders" in page.text(board, "cw-notice")
    assert not editing(board)


def test_the_editor_skips_the_draws_of_setup(play):
    board = play(chance="ask")
    page.press(board, "Edit")
    assert "victory card" in page.text(board, "cw-problems")
    page.choose(board, "Victory cards", page.fields(board)["Victory cards"]("option")[1].text)
    board.click("Rome's token")
    board.click("f3")
    apply(board)
    assert (board.game["f3"].owner, board.game.state.round) == (0, 1)
    assert "wonder" in board.game.prompt


@pytest.mark.parametrize("packs", [[], ["advanced-greece"]])
def test_the_recalled_greece_points_to_the_sourced_one(play, packs):
    board = play(["Rome", "China"], "classic", expansions=["fame"], packs=packs, autosave=False)
    page.press(board, "Edit")
    page.press(board, "Rome", "cw-at-side")
    assert "advanced-greece" not in page.text(board, "cw-form")
    page.choose(board, "Civilization", "Greece")
    assert ("advanced-greece" in page.text(board, "cw-form")) == (not packs)


def test_the_game_sheet_turns_the_barbarians_direction_token(board):
    page.choose(board, "Barbarians", "1 is west")
    apply(board)
    assert board.game.state.barbarian_direction == "west"


def test_the_2010_game_is_set_up_from_its_first_position(classic):
    for click in ("Rome's army", "f1", "f1", "Forest", "g3", "Granary", "g3"):
        classic.click(click)
    assert "Granary cannot stand on g3" in page.text(classic, "cw-problems")
    for click in ("Grassland", "g3"):
        classic.click(click)
    page.choose(classic, "Phase", "Begin Movement: Rome")
    page.press(classic, "Rome", "cw-at-side")
    page.choose(classic, "Trade", "12")
    page.choose(classic, "Techs", "I Navigation")
    page.choose(classic, "Coin tokens on", "Code of Laws")
    apply(classic)
    game = classic.game
    rome = game.players["Rome"]
    assert (rome.armies, rome.trade, game["g3"].building) == (("f1", "f1"), 12, "granary")
    assert ("navigation" in rome.techs, dict(rome.coin_tokens)) == (True, {"code-of-laws": 1})
    assert (game.state.phase, game.to_move) == ("move", 0)


def test_a_2010_tile_lies_as_its_picture_shows_it(classic):
    # Tile n01 has a village in its top left corner, and a hut in its bottom left one.
    classic.click("Tile n01")
    page.press(classic, "↻")
    classic.click("b6")
    squares = classic.game.draft().state.map
    where = {name: classic.locate(name) for name in ("a5", "a8", "d5", "d8")}
    marked = {squares[name].marker: at for name, at in where.items()}
    xs, ys = zip(*where.values(), strict=True)
    assert (marked["village"], marked["hut"]) == ((max(xs), min(ys)), (min(xs), min(ys)))
    classic.click("f6")
    assert "already on the map" in page.text(classic, "cw-notice")


def test_2010_tiles_civilizations_and_discards_are_corrected(classic):
    with classic.game.draft().edit() as position:
        position.players["China"].hand = ["disoriented"]  # the box has one
    for click in ("Tile n01", "b6", "f6", "Tile n02", "b6", "Turn a tile", "b6", "Tile n01", "f6"):
        classic.click(click)
    page.choose(classic, "Discards", "Disoriented")
    page.choose(classic, "Discards", "Aircraft 5")
    page.press(classic, "China", "cw-at-side")
    page.choose(classic, "Civilization", "Egypt")
    apply(classic)
    game = classic.game
    assert [game[name].tile for name in ("b6", "f6", "b14")] == ["n02", "n01", "egypt"]
    assert game.state.discards == ("disoriented", "weak-aircraft")
    assert len(game.players["Egypt"].hand) == 1


def test_a_click_on_a_laid_tile_replaces_or_turns_it(board):
    for click in ("Rome's token", "f3", "Tile 7A", "g4"):
        board.click(click)
    state = board.game.draft().state
    assert (state["f3"].tile, state["f3"].owner, state.players[0].capital) == ("7a", 0, "f4")
    for click in ("Turn a tile", "f6"):
        board.click(click)
    assert "Tile 14A fits no other way" in page.text(board, "cw-notice")
    board.click("c7")  # tile 6A is at the edge, so the map makes room for it
    apply(board)
    assert sum(space.tile == "6a" for space in board.game.state.map.values()) == 10
    assert list(board.game.state.map) != list(state.map)


def test_a_rivals_secrets_are_entered_and_shown_as_backs(classic):
    page.choose(classic, "Phase", "Begin Trade: Rome")
    page.press(classic, "China", "cw-at-side")
    page.choose(classic, "Culture events", "Unknown ancient")
    page.choose(classic, "Huts, villages", "Unknown hut")
    page.press(classic, "Unknown mounted", "cw-form")
    assert page.held(classic, "Units") == ["Unknown artillery", "Unknown infantry"]
    assert page.held(classic, "Culture events") == ["Unknown ancient"]
    apply(classic)
    china = classic.game.view("Rome").players["China"]
    assert (china.hand, china.markers) == (("ancient",), ("hut",))
    assert china.units == ("artillery", "infantry")


def test_a_card_that_is_entered_is_taken_from_a_rivals_unknown_ones(classic):
    with classic.game.draft().edit() as position:
        position.players["China"].markers = ["hut-iron", "hut-iron"]  # the box has two
    page.press(classic, "Rome", "cw-at-side")
    page.choose(classic, "Huts, villages", "Iron (hut)")
    draft = classic.game.draft()
    assert (draft.problems, len(draft.state.players["China"].markers)) == ((), 2)
    assert draft.state.players["Rome"].markers == ("hut-iron",)


def test_the_expansions_pieces_and_cards_come_only_with_them(play, classic):
    with pytest.raises(cw.CivError, match="no space, card or button"):
        classic.click("Atlantis")
    board = play(**{**EXPANDED, "players": ["Rome", "China"]}, autosave=False)
    page.press(board, "Edit")
    for click in ("Fortification", "f2", "Tile n20", "b6"):
        board.click(click)
    page.press(board, "China", "cw-at-side")
    page.choose(board, "Investments", "Infrastructure")
    page.choose(board, "Great people", "Artist")
    page.choose(board, "Face-down people", "Unknown artist-card")
    apply(board)
    china = board.game.view("Rome").players["China"]
    assert (board.game["f2"].fortification, board.game["b6"].terrain is None) == (True, False)
    assert dict(china.investments) == {"infrastructure": 1}
    assert china.great_people_face_down == ("artist-card",)


def test_editing_again_makes_no_widgets_and_closing_frees_all():
    before = len(_instances)
    board = cw.play("dawn", ["Rome", "Egypt"], seed=1, autosave=False)
    page.press(board, "Study")
    counts = []
    for space in ("f3", "g3", "e4"):
        page.press(board, "Edit")
        board.click("Rome's token")
        board.click(space)
        apply(board)
        counts.append(len(_instances))
    assert counts[0] == counts[2]
    board.close()
    assert len(_instances) == before


@pytest.mark.parametrize("options", [{"players": 3}, {"name": "classic"}, EXPANDED])
def test_random_editing_never_fails_and_what_is_applied_plays_on(play, options):
    board, rng = play(**{"players": 3, **options}, autosave=False), random.Random(0)
    game, bot = board.game, cw.bot("random", seed=0)

    def press_any(selector):
        page.click(board, rng.choice(page.document(board).select(selector)))

    for _ in range(2):
        page.press(board, "Edit")
        for _ in range(8):
            press_any(".cw-palette > .cw-spread button")
            press_any(".cw-tray button")
            board.click(rng.choice(list(board.screen.choices.cells)))
            assert not failed(board), page.text(board, "cw-notice")
            press_any(".cw-at-side .cw-tabs button")
            label, row = rng.choice(list(page.fields(board).items()))
            if options := row.select("option:not([disabled])"):
                page.choose(board, label, rng.choice(options).text)
            assert not failed(board), page.text(board, "cw-notice")
            draft, kept = game.draft(), pickle.loads(pickle.dumps(game)).draft()
            assert kept.problems == draft.problems
            assert game.engine.rules.to_data(kept._node.state) == game.engine.rules.to_data(
                draft._node.state
            )
            while game.draft().problems:
                page.press(board, "Undo")
        apply(board)
        for _ in range(10):
            if game.to_move is not None:
                game.play(bot.choose(game))
    assert game.moves.count("edit") == 2
    assert pickle.loads(pickle.dumps(game)).to_dict() == game.to_dict()


def test_a_battle_hand_is_corrected_on_the_sheet_of_whoever_sees_it():
    board = cw.Board(fight("c1"), {"Rome": "random"}, autosave=False)
    page.press(board, "Edit")
    page.press(board, "Rome", "cw-at-side")
    assert "Battle hand" not in page.text(board, "cw-at-side")
    page.press(board, "China", "cw-at-side")
    page.choose(board, "Barbarian 1", "Archer 3")
    apply(board)
    assert "strong-artillery" in board.game.state.battle.defender.hand
    board.close()


def test_play_says_how_a_loaded_game_gets_a_table():
    with pytest.raises(cw.CivError, match=r"cw\.Board\(game\)"):
        cw.play(cw.Game("dawn"))
