"""The guided first games: their notes, their coach, and the ways in and out."""

import re
from contextlib import closing
from itertools import chain
from unittest.mock import patch

import pytest

import civwidgets as cw
from civwidgets.analysis.coach.review import Review
from civwidgets.classic.model import events as classic_events
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.steps import steps_in
from civwidgets.dawn.events import contest, holdings, pieces
from civwidgets.table.shelf.listing import ShelvedGame
from civwidgets.teach.guide import reading, shelved
from civwidgets.teach.guide.advice import Aim, adviser
from civwidgets.teach.guide.cautions import caution
from civwidgets.teach.guide.course import AFTER
from civwidgets.teach.guide.following import Choice, advised
from civwidgets.teach.guide.notes import Told
from civwidgets.teach.guide.script import new_game, script
from civwidgets.widgets.controls.rows import Command
from civwidgets.widgets.lessons.contents import Contents
from civwidgets.widgets.lessons.first_game import FirstGame
from tests.classic.table import face_off, march, scene
from tests.teach import guided
from tests.teach.guided import followed
from tests.teach.test_rewards import at_the_end_of
from tests.widgets import page, shells

GAMES = ("dawn", "classic")
EVENTS = {"dawn": (contest, holdings, pieces), "classic": (classic_events,)}
EXPANSIONS = ("fame", "wisdom", "great_person_deck", "investments")


@pytest.fixture(autouse=True)
def empty_shelf(tmp_path, monkeypatch):
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path))


@pytest.fixture
def first_game():
    opened = []

    def first_game(*args, **keywords):
        opened.append(cw.first_game(*args, **keywords))
        return opened[-1]

    yield first_game
    for widget in opened:
        widget.close()


def covered(name):
    return {rule for note in script(name).notes for rule in note.rules} | {*script(name).unsaid}


def says(widget):
    return page.text(widget.board, "cw-guide-title")


def click(widget, *words):
    for word in words:
        page.send(widget.board, {"do": "click", "word": word})


def warned(game, move):
    assert move in game.legal_actions()
    found = caution(game.view(0), Action(move))
    return found.text if found else ""


@pytest.mark.parametrize("name", GAMES)
def test_the_notes_are_short_and_name_only_what_exists(name):
    notes = script(name).notes
    assert AFTER[name] in {lesson.chapter for lesson in cw.lessons(name).values()}
    assert len({note.title for note in notes}) == len(notes)
    for note in notes:
        assert len(note.say.split()) <= 35, note.title
        assert {*note.asked} <= steps_in(f"civwidgets.{name}").keys(), note.title
        assert note.when in ("", *adviser(name).MOMENTS), note.title
        assert not note.event or any(hasattr(it, note.event) for it in EVENTS[name]), note.title
        assert {*note.explains} <= {term.name for term in script(name).terms}, note.title
    for term in script(name).terms:
        assert {*term.rules} <= cw.rules(name).keys(), term.name
        assert term.when in ("", *adviser(name).MOMENTS), term.name


@pytest.mark.parametrize("name", GAMES)
def test_every_rule_of_the_box_has_a_note_or_needs_none(name):
    assert covered(name) == {id for id in cw.rules(name) if not id.startswith(EXPANSIONS)}


@pytest.mark.parametrize(("name", "rounds"), [("dawn", 12), ("classic", 4)])
def test_every_rule_that_a_play_cites_is_covered_and_no_note_comes_twice(name, rounds):
    wild = [guided.play(name, "random", seed, rounds, other_dice=seed) for seed in (1, 2)]
    for played in (followed(name), *wild):
        assert played.rules | {entry.rule for entry in played.game.log} <= covered(name)
        assert len(set(played.notes)) == len(played.notes)


@pytest.mark.parametrize(("name", "turns"), [("dawn", range(8, 13)), ("classic", range(5, 8))])
def test_whoever_follows_the_aims_soon_wins_and_is_never_warned(name, turns):
    played = followed(name)
    assert played.game.result.winners == (0,)
    assert played.turns in turns
    assert played.cautions == []
    # Each kind of decision that they met was explained.
    assert played.rules <= {rule for note in played.notes for rule in note.rules}


def test_a_note_comes_before_it_is_needed_and_lights_its_spaces(first_game):
    first = first_game("dawn")
    assert "map is small" in page.text(first.board, "cw-guide-note")
    assert {*page.marks(first.board)["hinted"]} == {"c3", "culture"}
    click(first, "culture")
    assert says(first) == "Claiming land"
    page.press(first.board, "Full rule")
    assert cw.rules("dawn")["culture.terrain"].text in page.text(first.board, "cw-at-page")
    click(first, "c3", "b1")
    assert (says(first), first.game.state.barbarians) == ("Barbarians move", {"A": "d1", "B": "f6"})
    assert page.marks(first.board)["in_question"] == ["d1", "f6"]
    assert "e4 with Pottery" in page.text(first.board, "cw-guide-aim")
    page.press(first.board, "Notes (4)")
    assert "Claiming land" in page.text(first.board, "cw-at-page")
    page.press(first.board, "Undo")
    assert says(first) == "Natural wonders"


def test_each_word_is_explained_at_the_choice_where_it_is_first_met(first_game):
    first, moves = first_game("dawn"), followed("dawn").game.engine.node.path()[1:]
    words = ["mature", "world wonder", "capital", "city-state", "caravan", "colossus"]
    words += ["trade token", "reinforced token", "production", "diplomacy card", "barbarian"]
    explained = ""
    assert "Pyramids" in page.text(first.board, "cw-guide-terms")
    while not first.game.result:
        shown = page.soup(page.markup(first.board, "cw-guide"))
        new = [it.text.lower() for it in shown.select(".cw-term > b")]
        assert len(new) <= 3
        assert not any(it in explained for it in new)
        note = first.board.screen.reading.page().told[-1].note
        explained += " ".join(["", *new, *note.explains]).lower()
        said = page.text(first.board, "cw-guide-note") + page.text(first.board, "cw-guide-aim")
        said = f"{said} {page.text(first.board, 'cw-at-side')}".lower()
        if "defensive pact" in said:  # which Egypt's caravan takes
            said += "diplomacy card"
        assert [it for it in words if it in said and it not in explained] == []
        ply = first.game.ply
        page.send(first.board, {"do": "play", "move": moves[ply].move, "ply": ply})
        assert first.game.ply > ply
    assert [it for it in words if it not in explained] == []
    page.press(first.board, "Notes (")
    assert "Capital, city-state: a capital has a crown" in page.text(first.board, "cw-at-page")


def test_the_2010_guide_explains_its_words_in_the_first_turn_a_few_at_a_time(first_game):
    first, moves = first_game("classic"), followed("classic").game.engine.node.path()[1:]
    races = page.find(first.board, "cw-players").select(".cw-race > small + span")
    assert [it.text for it in races] == ["2/15 coins", "2/15 coins"]
    met = []
    while first.game.state.round == 1:
        shown = page.soup(page.markup(first.board, "cw-guide"))
        met.append([it.text.removesuffix(":") for it in shown.select(".cw-term > b")])
        assert sum(len(it.text.split()) for it in shown.select(".cw-term")) <= 50
        if first.game.state.battle:
            assert {"Trump", "Wound", "Metalworking"} <= {*chain(*met)}
        first.game.play(moves[first.game.ply].move)
    assert met[:2] == [
        ["Harvest", "Great person", "Wonder"],
        ["Gathering", "Village", "Government"],
    ]
    assert {"Stacking limit", "Coin token", "Spy and uranium", "Rank", "Trump"} <= {*chain(*met)}


def test_the_2010_lessons_explain_a_word_where_they_first_use_it():
    opening = list(cw.lessons("classic").values())[:15]
    said = " ".join(
        " ".join([it.text, *(step.say for step in it.steps), it.success]) for it in opening
    )
    for word in ("village", "government", "tech", "uranium", "spies"):
        assert re.search(rf"(\**){word}", said.replace("techs (flask)", ""))[1] == "**", word
    assert "15 **techs**" in opening[0].success
    assert "“trumps” means" in opening[2].steps[2].say  # where a city's menu first opens
    with closing(cw.lesson("classic/units")) as lesson:
        lesson.game.play("rush infantry b2")
        page.send(lesson.board, {"do": "toggle_sheet", "seat": 0})
        assert re.search("Standing forces.*Spearman", page.text(lesson.board, "cw-at-page"))


def test_advice_is_taken_by_a_move_that_meets_its_aim_or_a_turn_that_meets_them_all():
    harvest, hut = Aim("harvest", ["b2"], verb="harvest"), Aim("hut", ["b4"])

    def plies(*made, faulty=None):
        return advised(
            [Choice(n, 1, aim, Action(move), n == faulty) for n, (aim, move) in enumerate(made)]
        )

    out_of_order = [(harvest, "harvest b2 wheat"), (hut, "move c3 d4"), (hut, "move b3 b4")]
    assert plies(*out_of_order) == {0, 1, 2}
    assert plies(*out_of_order, faulty=1) == {0, 2}
    assert plies((harvest, "devote b2"), (hut, "move b3 b4")) == {1}
    assert plies((harvest, "harvest b2 iron"), (hut, "done")) == {0}


@pytest.mark.parametrize("name", GAMES)
def test_each_turn_of_a_follower_who_won_took_advice_and_none_before_the_win(name):
    played = followed(name)
    line = played.game.engine.node.path()
    with closing(guided.open_screen(played.game.copy())) as screen:
        screen.host.autosave.origin = None
        rounds = {line[ply].round for ply in screen.reading.advised(line)}
        assert rounds == {*range(1, played.turns + 1)}
        assert screen.reading.advised(line[:10]) == set()


def test_the_review_of_a_won_guided_game_does_not_blame_the_harvest_that_it_asked_for(first_game):
    first = first_game("classic")
    page.send(first.board, {"do": "play", "move": "harvest b2 wheat", "ply": 0})
    ordinary = cw.review(first.game.copy(), seat=0).turns[0]
    assert (ordinary.title, ordinary.better.title) == ("the harvest of wheat", "Harvest iron")
    with first.game.edit() as position:
        position.players["Germany"].culture_level = 20
        position.players["Germany"].culture = 7
        position.begin("city", "Germany")
    page.send(first.board, {"do": "play", "move": "advance", "ply": first.game.ply})
    page.press(first.board, "Review the game")
    review = first.board.children[-1].board
    assert review.screen.review.turns[0].loss > 0
    [turn] = review.screen.findings.turns
    assert (turn.loss, turn.better) == (0, None)
    page.send(review, {"do": "show_turn", "ply": turn.ply})
    assert "better" not in page.text(review, "cw-chosen").lower()


def test_the_opening_has_one_word_for_a_goal_and_names_the_rulebooks_once():
    opening = list(cw.lessons("dawn").values())[:14]
    assert len({it.chapter for it in opening}) == 3
    texts = [f"{it.text} {it.task} {it.success} {it.steps} {it.hints}" for it in opening]
    assert re.findall("victory card|agenda", " ".join(texts)) == ["victory card", "agenda"]
    guide = [*script("dawn").aims.values(), *(it.say for it in script("dawn").notes)]
    assert re.findall("victory card|agenda", " ".join(guide)) == ["victory card"]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_that_drags_on_can_be_stopped_for_the_review(name, first_game, monkeypatch):
    monkeypatch.setattr(Review, "step", lambda review: False)
    first = first_game(name)
    for round, offered in ((12, False), (13, True)):
        with first.game.edit() as position:
            position.round = round
        first.board.screen.host.autosave.catch_up()
        assert ("Stop and review" in page.buttons(first.board)) == offered
        assert shelved.was_played(name) == offered
    page.press(first.board, "Stop and review")
    page.press(first.board.children[-1].board, "Play a full game")
    assert (first.game.state.round <= 1, page.find(first.board, "cw-guide")) == (True, None)


@pytest.mark.parametrize(("name", "deed"), [("dawn", "built Oracle"), ("classic", "coin")])
def test_the_review_of_a_win_says_what_went_well_on_the_right_rounds(name, deed):
    played = followed(name)
    with closing(cw.Board(played.game.copy(), "greedy", autosave=False, pace=0)) as board:
        page.press(board, "Review the game")
        review = board.children[-1].board
        rows = page.find(review, "cw-review").select(".cw-success")
        assert 2 <= len(rows) <= 3  # the winning turn, and one or two that rose enough
        first_row = page.find(review, "cw-review").select_one(".cw-point")
        assert (first_row == rows[0]) == (not review.screen.findings.mistakes)
        assert (deed in rows[-1].text, rows[-1].b.text) == (True, "won")
        assert all(int(it.b.text) >= 3 for it in rows[:-1])
        plot = page.find(review, "cw-plot")
        assert [int(it.text) for it in plot.select(".cw-axes > span")] == [
            *range(1, played.turns + 1)
        ]
        for spot in plot.select(".cw-spot"):
            across = float(re.match(r"left:([\d.]+)", spot["style"])[1]) / 100
            assert f" {1 + int(across * played.turns + 0.01)}:" in spot["aria-label"]
        page.click(review, rows[0])
        assert "The chance to win rose from" in page.text(review, "cw-chosen")


def test_the_coach_asks_once_and_can_be_overruled(first_game):
    first = first_game("classic")
    page.press(first.board, "End City Management")
    assert "leave your city on b2 idle" in page.text(first.board, "cw-notice")
    page.press(first.board, "Think again")
    assert (first.game.ply, page.text(first.board, "cw-notice")) == (0, "")
    page.press(first.board, "End City Management")
    page.press(first.board, "Play it anyway")
    assert first.game.state.phase == "move"
    page.press(first.board, "End Movement")
    page.press(first.board, "Skip research")
    page.press(first.board, "Play it anyway")
    page.press(first.board, "Undo")
    while first.game.state.phase != "research":
        page.press(first.board, "Undo")
    page.press(first.board, "Skip research")
    assert first.game.state.round == 2


def test_the_coach_knows_the_plain_faults_of_a_new_dawn():
    game = new_game("dawn")
    assert "would do nothing" in warned(game, "reset culture")
    assert not warned(game, "focus science")
    with game.edit() as position:
        position.players["Rome"].trade["military"] = 1
    game.play("focus military")
    assert "would do nothing" in warned(game, "done")
    # In slot 2 with one token, against a city-state's 8: 6 + 2 + 1 only ties with 1 + 8.
    assert "no chance" in warned(game, "attack e2")
    assert not warned(game, "attack d1")
    game.play("attack d1", chance=[2, 3])  # 2 + slot 2, against 3 + grassland
    assert "spend 1" in warned(game, "done")
    game.play("spend trade")
    game.play("trade science")
    assert not warned(game, "done")


def test_the_coach_knows_the_plain_faults_of_the_2010_game():
    game = new_game("classic")
    with game.edit() as position:
        position.place("Germany", "army", "g5")
        position.remove("army", "g6")
        position.begin("move", "Germany")
    assert "army that loses" in warned(game, "move g5 g7")  # the capital defends with 12 more
    assert not warned(game, "move c3 d4")
    assert not warned(game, "done")
    with game.edit() as position:
        position.begin("research", "Germany")
    assert "level II tech" in warned(game, "research nothing")
    with game.edit() as position:
        position.begin("start", "Germany")
    assert "Anarchy" in warned(game, "govern anarchy")


def test_the_coach_speaks_before_a_loss_only_while_there_is_a_defence():
    game = new_game("dawn")
    with game.edit() as position:  # Egypt lacks only a win against a capital, which is in range
        egypt = position.players["Egypt"]
        egypt.claims = ["Scholarly", "Preservationist"]
        egypt.row = ["industry", "culture", "economy", "science", "military"]
        position.players["Rome"].row = ["science", "culture", "economy", "industry", "military"]
        position.place("Egypt", "token", "d1")
        position["a6"].terrain, position["a6"].barbarian = "grassland", "A"
    assert "You could still" in warned(game, "focus science")
    assert not warned(game, "focus military")
    with game.edit() as position:
        position.players["Egypt"].claims = ["Scholarly", "Preservationist", "Warmonger"]
    assert not warned(game, "focus science")


def test_the_coach_speaks_before_the_capital_is_left_open():
    game = new_game("classic")
    with game.edit() as position:
        position.remove("army", "b3")
        position.players["Rome"].units = [
            "strong-infantry",
            "strong-mounted",
            "strong-artillery",
        ] * 2
        position.players["Rome"].techs += ["democracy", "chivalry", "mathematics"]
        position.place("Rome", "army", "b3", "b3")
        position.place("Rome", "general", "f8", "g8")
        position.players["Germany"].techs += ["masonry"]
        position.begin("city", "Germany")
    assert "You could still build City Walls on b2" in warned(game, "done")
    assert "You could still" in warned(game, "devote b2")
    assert not warned(game, "build city-walls b2")


def test_it_goes_on_from_the_shelf_with_the_same_note(first_game):
    first = first_game("classic")
    assert shelved.stage("classic") == "new"
    page.press(first.board, "End City Management")
    page.press(first.board, "Play it anyway")
    click(first, "d2", "f2", "b3", "b4")
    guide, moves = page.markup(first.board, "cw-guide"), first.game.moves
    first.close()
    assert (shelved.stage("classic"), shelved.stage("dawn")) == ("under way", "new")
    again = first_game("classic")
    assert (page.markup(again.board, "cw-guide"), again.game.moves) == (guide, moves)
    assert not page.find(again.board, "cw-offer")
    assert first_game("classic", anew=True).game.ply == 0
    assert [it.moves for it in cw.shelf()] == [len(moves)]


def test_a_damaged_game_does_not_bar_the_way(first_game):
    first = first_game("dawn")
    click(first, "culture", "c3")
    first.close()
    path = cw.shelf()[0].path
    with patch.object(ShelvedGame, "open", side_effect=cw.CivError("It is damaged.")):
        assert "It is damaged." in page.text(first_game("dawn").board, "cw-notice")
    path.write_bytes(path.read_bytes()[:200])
    assert (first_game("dawn").game.ply, path.exists()) == (0, True)


def test_the_end_leads_to_the_review_and_on_even_after_an_undo(first_game):
    left = []
    first = FirstGame("dawn", Command("Home", lambda: left.append(True)))
    click(first, "industry")
    page.press(first.board, "Undo")
    with first.game.edit() as position:
        position.players["Rome"].claims = ["Scholarly", "Preservationist", "Warmonger"]
    click(first, "culture", "c3", "b1")
    assert (says(first), shelved.stage("dawn")) == ("You won", "finished")
    assert first_game("dawn").game.ply == 0
    assert page.text(first.board, "cw-ending .cw-primary") == "Review the game"
    page.press(first.board, "Review the game")
    assert "Rematch" not in page.buttons(first.board.children[-1].board)
    page.press(first.board.children[-1].board, "Close", "cw-at-bar")
    page.press(first.board, "Home", "cw-ending")
    assert page.text(first.board, "cw-ending .cw-primary") == "Play a full game"
    page.press(first.board, "Play a full game")
    assert (first.game.options["map"], page.find(first.board, "cw-guide")) == ("first", None)
    shells.press(first, "Home")
    assert left == [True, True]
    assert shelved.was_finished("dawn")
    first.close()


@pytest.mark.parametrize("way_in", ["welcome", "map", "lesson"])
def test_the_end_leads_to_the_next_lesson(way_in):
    course = cw.lessons("dawn")
    if way_in == "welcome":
        shell = cw.welcome()
        shell._menu.do_guide("dawn")
        first = shell._opened
    elif way_in == "map":
        shell = Contents(course)
        shell.do_first_game("dawn")
        first = shell.playing
    else:
        shell = at_the_end_of("dawn", AFTER["dawn"])
        page.press(shell.board, "Play your first game")
        first = shell.board.children[-1]
    with closing(shell):
        with first.game.edit() as position:
            position.players["Rome"].claims = ["Scholarly", "Preservationist", "Warmonger"]
        click(first, "culture", "c3", "b1")
        page.press(first.board, "Next lesson", "cw-ending")
        opened = shell._opened if way_in == "welcome" else getattr(shell, "playing", shell)
        building = [id for id, it in course.items() if it.chapter == "A New Dawn: building"]
        assert opened.id == building[0]


def test_the_aim_asks_for_resources_only_while_some_are_lacking():
    game = new_game("dawn")
    with game.edit() as position:
        position.players["Rome"].claims = ["Preservationist", "Warmonger"]
        position.players["Rome"].row = ["industry", "culture", "economy", "science", "military"]
        position.wonders_on_offer["science"] = "oracle"
        position["b1"].resource = None  # or the aim would be to take it
    assert adviser("dawn").aim(game.view(0)).id == "later-wonder"
    with game.edit() as position:
        position.players["Rome"].resources = {"marble": 2}
    aim = adviser("dawn").aim(game.view(0))
    assert (aim.id, aim.blanks["slot"]) == ("later-wonder-slot", 4)  # 4 + 2 + 2 for a cost of 8


def test_the_aim_says_why_a_capital_behind_a_space_just_taken_can_be_attacked():
    game = new_game("dawn")
    with game.edit() as position:
        position.players["Rome"].row = ["industry", "culture", "economy", "science", "military"]
        position.place("Rome", "city", "e4")
        position.place("Egypt", "token", "f3", "f4")
    game.play("focus military")
    assert "attack g3" not in game.legal_actions()
    game.play("attack f3", chance=[6, 1])
    assert adviser("dawn").aim(game.view(0))[:2] == ("capital-through", ["g3"])


@pytest.mark.parametrize(
    ("left", "figure", "said"),
    [
        ({"hut", "village"}, "army", "towards a **hut or village**"),
        ({"hut"}, "army", "towards a **hut**"),
        ({"village"}, "army", "towards a **village**"),
        (set(), "army", "**End Movement**"),
        ({"hut"}, "scout", "**End Movement**"),
    ],
)
def test_the_aim_sends_an_army_only_towards_what_is_left(left, figure, said):
    game = scene("move", at={figure: "a1"})
    with game.edit() as position:
        for name, square in game.state.map.items():
            if square.marker and square.marker not in left:
                position[name].marker = None
    aim = adviser("classic").aim(game.view(0))
    assert said in script("classic").aims[aim.id].format(**aim.blanks)


def test_the_menu_has_the_word_that_its_lesson_explains():
    with closing(cw.lesson(list(cw.lessons("classic"))[2])) as lesson:
        while lesson.game.state.phase != "city":
            lesson.game.play("done")
        page.click_map(lesson.board, "b2")
        assert "trumps mounted" in page.text(lesson.board, "cw-city")


def test_bad_input_is_named():
    with pytest.raises(cw.CivError, match="chess"):
        cw.first_game("chess")


def test_a_safe_attack_is_the_aim_and_an_older_note_is_put_away_for_its_battle():
    game = face_off("strong-infantry strong-mounted strong-artillery", "weak-infantry")
    with game.edit() as position:
        position.players[0].techs = ["code-of-laws"]
    assert adviser("classic").aim(game.view(0)) == Aim("attack", ["d4"])
    every = tuple(map(Told, script("classic").notes))
    before = reading._at_a_choice(game.view(0), reading.Page(every, False, None, "", ""))
    during = reading._at_a_choice(march(game, "move d3 d4").view(0), before)
    assert (before.stale, during.stale) == (False, True)
