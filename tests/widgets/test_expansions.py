"""The 2010 game's expansions on the table: every move by clicks, and what the panels show."""

import random

import pytest

import civwidgets as cw
from tests.table.games import ALL, wander
from tests.widgets import page
from tests.widgets.player import look_around, play_by_clicks
from tests.widgets.test_classic import everything_shown

MAP = """
G F  Mi D G G G  G F  G  M
F G  Fw G G G F  G G  G  G
D Mn G@ G G W G  G G@ G  F
G G  G  G G W D  G G  Fs W
G G  F  D G G D  G D  G  G
"""
POLICIES = (
    *("Rationalism", "Patronage", "Natural Religion", "Organized Religion"),
    *("Expansionism", "Urban Development", "Pacifism", "Military Tradition"),
)


@pytest.fixture
def table(play):
    """Rome is to move. A seat's `pieces` are arguments for `place`, and `techs` are added."""

    def table(phase, rome=None, china=None, squares=None, first="Rome", **options):
        options = {**ALL, "autosave": False, **options}
        board = play(["Rome", "China"], "classic", map=MAP, **options)
        board.screen.side.do_trust()
        with board.game.edit() as position:
            for player, fields in zip(position.players, (rome, china), strict=True):
                fields = {"policies": ["natural-religion"], **(fields or {})}
                player.techs = [*player.techs, *fields.pop("techs", ())]
                for piece in fields.pop("pieces", ()):
                    position.place(player.seat, *piece)
                for field, value in fields.items():
                    setattr(player, field, value)
            for (name, field), value in (squares or {}).items():
                setattr(position[name], field, value)
            position.first_player = first
            position.begin(phase, "Rome")
        return board

    return table


def clicks(board, *names):
    for name in names:
        board.click(name)


def tab(board, name):
    if not page.find(board, f"cw-page-{name.lower()}"):
        page.press(board, name, "cw-at-menu")
    return page.text(board, "cw-sheet-body")


@pytest.mark.parametrize("options", [{"players": 5}, {"players": 2, "chance": "ask"}])
def test_a_game_with_everything_is_played_by_clicks(play, options):
    board, rng = play(name="classic", autosave=False, **ALL, **options), random.Random(1)
    game = board.game
    board.screen.side.do_trust()
    for _ in range(80):
        if rng.random() < 0.3:
            look_around(board, rng)
        play_by_clicks(board, wander(game, rng))
        assert not page.text(board, "cw-notice")


def test_policies_are_read_before_one_is_adopted(table):
    board = table("start", {"policies": []})
    gallery, cards = page.text(board, "cw-gallery"), cw.cards("classic")
    assert tuple(page.buttons(board, "cw-gallery")) == POLICIES
    assert cards["patronage"].text + " Other side: Rationalism" in gallery
    board.click("Pacifism")
    assert board.game.players["Rome"].policies == ()
    page.press(board, "Adopt Pacifism")
    assert board.game.players["Rome"].policies == ("pacifism",)


def test_a_policy_too_many_is_abandoned(table):
    board = table("start", {"policies": ["pacifism", "patronage"]})
    assert set(page.buttons(board, "cw-gallery")) == {"Pacifism", "Patronage"}
    board.click("Patronage")
    page.press(board, "Abandon Patronage")
    assert board.game.players["Rome"].policies == ("pacifism",)


def test_a_policy_is_switched_among_the_techs_of_the_research_phase(table):
    board = table("research", {"techs": ["pottery", "writing", "bureaucracy"], "trade": 20})
    page.press(board, "Bureaucracy", "cw-levels")
    page.press(board, "Use Bureaucracy")
    assert page.text(board, "cw-gallery").startswith("Natural Religion Yours")
    clicks(board, "Natural Religion", "Expansionism")
    assert "Switch Natural Religion to Expansionism?" in page.text(board, "cw-prompt")
    page.press(board, "Switch", "cw-at-bar")
    assert board.game.players["Rome"].policies == ("expansionism",)


def investor(table, **fields):
    tokens = {"pottery": 1, "code-of-laws": 1}
    return table("start", {"techs": ["pottery"], "coin_tokens": tokens, **fields})


def test_investing_shows_the_markers_and_asks_which_token(table):
    board = investor(table, investments={"infrastructure": 2})
    assert "Infrastructure Invest · 2 markers" in page.text(board, "cw-peeking")
    board.click("Infrastructure")
    page.press(board, "Invest in Infrastructure (token from Pottery)")
    board.viewer = "Rome"
    assert "Investments Infrastructure 3 markers" in tab(board, "Hand")


def test_each_question_of_a_routine_start_can_be_stopped(table):
    board = investor(table, policies=["patronage"], culture=1, markers=["hut-teacher"])
    for name in ("Patronage", "Teacher", "investing", "Anarchy"):
        assert board.game.moves == ("edit",)
        page.press(board, f"Stop asking: {name}")
    assert board.game.moves[1] == "done"


def test_either_square_of_a_metropolis_starts_its_program(table):
    board = table("city", {"techs": ["agriculture"], "metropolis": "d3"})
    assert page.marks(board)["same_as"] == {"d3": "c3"}
    assert "metropolis on c3 and d3" in page.tooltip(board, "d3")
    board.click("d3")
    page.press(board, "Building Program", "cw-city")
    assert board.game["c3"].building_program


def test_disbanding_takes_a_button_that_says_what_is_left(table):
    board = table("move", {"pieces": [("army", "d3"), ("scout", "d3")]})
    board.click("d3")
    assert "to disband there" in page.text(board, "cw-prompt")
    assert "The figure leaves the map" in page.tooltip(board, "c3")
    board.click("c3")
    assert "Disband army in c3 (fortification)" in page.buttons(board, "cw-at-choices")
    page.press(board, "Disband scout in c3 (caravan)")
    assert board.game["c3"].caravan


def test_a_city_too_far_for_a_scout_is_refused_for_that_and_not_for_being_a_city(table):
    board = table("move", {"pieces": [("scout", "g5")]})
    clicks(board, "g5", "c3")
    assert "c3 is too far for 2 steps" in page.text(board, "cw-notice")


@pytest.mark.parametrize("squares", [["c2"], ["c3", "c2"]])
def test_a_harvest_that_a_card_grants_is_a_click_on_the_resource(table, squares):
    board = table("research", {"government": "feudalism", "trade": 0}, {"trade": 0})
    while "harvest" not in board.game.prompt:
        board.game.play(board.game.legal_actions()[-1])
    assert set(page.ringed_spaces(board)) == {"b3", "c2"}  # incense and wheat
    assert page.tooltip(board, "c2") == "Harvest wheat For your city on c3"
    for square in squares:
        page.click_map(board, square)
    assert board.game.players["Rome"].resources["wheat"] == 1


def test_a_second_square_shows_what_the_capital_would_gain(table):
    board = table("start", {"techs": ["agriculture"]})
    # It gives up the forest on c2, and gains a forest and a mountain above.
    assert "Production 3 → 4" in page.tooltip(board, "c2")
    assert set(page.parts(board)["previews"]["c2"]["area"]) == {"b1", "c1", "d1"}


def test_a_great_person_card_is_read_by_its_holder_alone(table):
    def shown(card, viewer):
        china = {"pieces": [("artist", "h2")], "great_people_face_down": [card]}
        board = table("city", china=china)
        board.viewer = viewer
        return everything_shown(board)

    assert shown("frida-kahlo", "Rome") == shown("valmiki", "Rome")
    assert cw.cards("classic")["valmiki"].text in shown("valmiki", "China").replace("&#39;", "'")


def test_a_rivals_face_up_cards_are_read_on_its_sheet(table):
    china = {"pieces": [("artist", "h2")], "great_people_face_up": ["akira-kurosawa"]}
    board = table("city", china=china)
    page.press(board, "C China", "cw-players")
    for card in ("akira-kurosawa", "natural-religion"):
        assert cw.cards("classic")[card].text in page.text(board, "cw-sheet")


def test_a_kept_marker_is_played_from_the_strip(table):
    board = table("start", {"markers": ["hut-teacher"]})
    board.click("Teacher")
    page.press(board, "Play Teacher")
    board.click("Pottery")
    page.press(board, "Learn Pottery")
    assert "pottery" in board.game.players["Rome"].techs


def ending_a_phase(table, general):
    rome = {"pieces": [("general", "b2")], "great_people_face_down": [general], "trade": 6}
    board = table("city", rome, first="China", bots="random")
    page.press(board, "End City Management")
    page.press(board, "Go ahead")
    return board


def test_a_window_is_asked_about_only_until_its_card_is_muted(table):
    board = ending_a_phase(table, "khalid-ibn-al-walid")
    assert "as a phase begins" in page.text(board, "cw-prompt")
    page.press(board, "Stop asking: Khalid")
    assert "Choose a tech" in page.text(board, "cw-prompt")


def test_a_window_that_only_keeps_a_secret_is_passed_unasked(table):
    board = ending_a_phase(table, "joan-of-arc")
    assert board.game.moves[2] == "pass"
    assert "Choose a tech" in page.text(board, "cw-prompt")


def test_the_tabs_show_this_games_cards_and_this_players_prices(table, play):
    board = table("city", {"investments": {"endowment-for-the-arts": 2}, "techs": ["navy"]})
    assert "2 culture a space" in tab(board, "Culture")
    assert "Agriculture" in tab(board, "Techs")
    assert "on water; one limited building to a city; 5 left" in tab(board, "Market")
    base = play(["Rome", "China"], "classic")
    assert "Pottery" in tab(base, "Techs")
    assert "Agriculture" not in tab(base, "Techs")


def test_a_government_is_offered_with_this_games_text(table):
    board = table("start", {"government": "anarchy"})
    card = page.words_of(page.buttons(board, "cw-peeking")["Despotism"])
    assert card.endswith("Each of your cities has +1 production.")


def test_isaac_newton_takes_a_place_in_the_pyramid(table):
    rome = {"pieces": [("scientist", "b2")], "great_people_face_down": ["isaac-newton"]}
    board = table("research", {**rome, "trade": 6})
    board.click("Isaac Newton")
    page.press(board, "Play Isaac Newton")
    board.viewer = "Rome"
    assert "Isaac Newton" in tab(board, "Techs").partition("Known")[0]
    assert "2/15 techs" in page.markup(board, "cw-players")


def test_barbarians_attack_and_the_defender_builds_units_free(table):
    rome = {"pieces": [("army", "f1")], "hand": ["patriotism"], "units": []}
    board = table("move", rome, {"hand": ["roaming-horde"]}, {("g1", "marker"): "village"})
    page.press(board, "End Movement")
    board.click("Roaming Horde")
    page.press(board, "Play Roaming Horde")
    assert "barbarians" in page.text(board, "cw-at-stage").lower()
    board.click("Patriotism")
    page.press(board, "Play Patriotism")
    board.click("Mounted")
    page.press(board, "Free mounted")
    assert [unit.rpartition("-")[2] for unit in board.game.players["Rome"].units] == ["mounted"]


def test_a_face_up_card_shows_its_counters(table):
    rome = {"pieces": [("humanitarian", "b2")], "great_people_face_up": ["jim-henson"], "trade": 27}
    board = table("start", rome)
    with board.game.edit() as position:
        position.wonders_on_offer = ["stonehenge"]
        position.begin("city", "Rome")
    assert "1 counter" not in tab(board, "Hand")
    board.game.play("rush stonehenge b4")
    board.viewer = "Rome"
    assert "Jim Henson 1 counter" in tab(board, "Hand")


def test_the_bar_says_how_to_place_an_army_afar(table):
    pieces = [("city", "f2"), ("shipyard", "f3")]
    rome = {"techs": ["navy"], "pieces": pieces, "policies": ["natural-religion", "pacifism"]}
    board = table("city", rome, squares={("d2", "terrain"): "forest"})
    board.click("c3")
    page.press(board, "Army", "cw-city")
    assert "The city's centre places it afar" in page.text(board, "cw-prompt")
    clicks(board, "c3", "g1")
    assert board.game.players["Rome"].armies == ("g1",)
    assert board.game.players["Rome"].ready_cities == ("f2",)

    board = table("city", squares={("d2", "terrain"): "forest"})
    board.click("Army")
    assert page.text(board, "cw-prompt").endswith("Choose a square for the army.")


def test_a_lone_great_person_in_reserve_is_shown_before_it_is_placed(table):
    board = table("start", {"reserve": ["general"]})
    assert "General" in page.buttons(board, "cw-peeking")
    board.click("b2")
    assert not board.game["b2"].great_person
    assert "click its card first" in page.text(board, "cw-notice")
    clicks(board, "General", "b2")
    assert board.game["b2"].great_person == "general"
