"""Games worth saving, and how to compare two of them."""

from random import Random

import civwidgets as cw
from tests.core.helpers import at_war, play_on
from tests.harness.checks import whole


def tree(game):
    """Every position of every variation."""
    found = [whole(game)]
    for index in range(len(game.variations)):
        game.redo(index)
        found += tree(game)
        game.undo()
    return found


def everything(game):
    twin = game.copy()
    twin.goto(0)
    return whole(game), game.seed, dict(game.options), tree(twin)


def study():
    game = at_war()
    game.comment = 'Attaque! «π» 🎲 "quoted"\n<b>second line</b>'
    game.arrows = [("a1", "c1")]
    for chance in ([1, 6], [6, 1]):
        game.play("attack c1", chance=chance)
        play_on(game, 5)
        game.goto(1)
    with game.edit() as position:
        position.players["Rome"].trade["military"] = 2
        position.players["Egypt"].tech = 24  # an agenda, which the log reports
    game.play("attack c1", chance=[2, 5])
    play_on(game, 8)
    game.goto(3)
    return game


def mid_attack():
    game = at_war(chance="ask")
    game.play("attack c1")
    game.play("roll 4")
    return game


PROMISE = 'Pax! «π» "quoted" <b>for ever</b>'


def mid_battle():
    """The 2010 game: an edit, a deal with a promise, and a battle with two answers tried."""
    game = cw.Game("classic", ["Rome", "China"], seed=1, map="G G G G G\nG@ G G G G@")
    with game.edit() as position:
        rome, china = position.players
        rome.units = ["strong-infantry", "weak-artillery", "weak-mounted"]
        china.units = ["average-mounted", "weak-infantry", "strong-artillery"]
        rome.trade, china.markers = 2, ["hut-iron", "hut-spy"]
        position.place("Rome", "army", "c1")
        position.place("China", "army", "c2")
        position.begin("trade", "Rome")
    for move in ("deal china", "give trade 2", "ask hut"):
        game.play(move)
    game.play("offer", note=PROMISE)
    for move in ("accept", "give hut-spy", "done", "done", "done", "move c1 c2"):
        game.play(move)
    game.play("deploy average-mounted")
    game.play("deploy weak-artillery")
    game.undo()
    game.play("attack strong-infantry 1")
    return game


def sealed_research():
    game = cw.Game("classic", ["Rome", "China", "Germany"], seed=2, errata=True)
    while game.state.phase != "research":
        legal = game.legal_actions()
        game.play("done" if "done" in legal else legal[0])
    game.play("research pottery")
    return game


def expanded():
    """Greece, with a metropolis and an investment, is choosing between two great people."""
    options = {"expansions": ["fame", "wisdom"], "great_person_deck": True, "investments": True}
    text = "G G G G G G G G / G G@ G G Mr G G@ G / G G G G G G G G"
    game = cw.Game("classic", ["Greece", "Zulu"], seed=1, map=text, **options)
    with game.edit() as position:
        position.begin("move", "Greece")
        greece, zulu = position.players
        greece.techs, greece.metropolis = ["agriculture"], "c2"
        greece.policies, zulu.policies = ["patronage"], ["pacifism"]
        greece.investments = {"infrastructure": 2}
        position["b2"].building_program = True
        position.place("Greece", "army", "d2")
    game.play("move d2 e2", chance=["valmiki", "adam-smith"])
    return game


GAMES = {
    "new": lambda: cw.Game(players=4, map="random", epic=True, edition="priority", seed=3),
    "study": study,
    "mid-attack": mid_attack,
    "map-building": lambda: play_on(cw.Game(players=3, map="build", seed=2), 5),
    "before-the-leaders": lambda: cw.Game(chance="ask", seed=2),
    "sample": lambda: play_on(at_war().view(0).sample(Random(0)), 5),
    "classic-battle": mid_battle,
    "classic-research": sealed_research,
    "classic-expansions": expanded,
    "classic-setup": lambda: play_on(cw.Game("classic", 4, chance="ask", seed=2), 5),
}
