"""Every legal move of the 2010 game, with everything in the box, can be told from the others."""

import random

import civwidgets as cw
from civwidgets.table.choosing.choices import Choices
from tests.table.games import ALL, wander


def check_every_move(game):
    """Each legal move is made by its clicks, or is then on a button that no other resembles."""
    choices = Choices(game.view(game.to_move), game.to_move)
    picker, words = choices.picker, [face.word for face in choices.cards if face.word]
    for move in game.legal_actions():
        picker.picked, made = (), True
        for word in choices.paths[move]:
            assert word in choices.cells or word in words, move
            assert word in picker.marks, move
            made = picker.click(choices.table.snap(word, picker.marks))
            if made is not True:
                break
        if made is True:
            assert move in picker.buttons
            labels = [choices.label(other) for other in picker.buttons]
            assert labels.count(choices.label(move)) == 1, labels
        else:
            assert made == move


def enrich(game, rng):
    """Deal what a random game would take too long to reach."""
    cards = cw.cards("classic").values()
    people = [card for card in cards if card.kind == "great person card"]
    events = [card.id for card in cards if card.kind == "culture event" and card.needs]
    rng.shuffle(people)
    rng.shuffle(events)
    by_type = {card.type: card for card in people}
    with game.edit() as position:
        for player, person in zip(position.players, by_type.values(), strict=False):
            player.techs = {*player.techs, "pottery", "bureaucracy", "mysticism"}
            player.coin_tokens, player.trade, player.culture = {"pottery": 3}, 20, 25
            player.hand = [events.pop(), events.pop()]
            player.reserve, player.great_people_face_down = [person.type], [person.id]


def test_every_legal_move_of_every_decision_has_its_clicks():
    verbs = set()
    for seed, players in enumerate([2, 3, 5, 4]):
        game, rng = cw.Game("classic", players, seed=seed, **ALL), random.Random(seed)
        while game.to_move is not None and game.ply < 400:
            check_every_move(game)
            verbs |= {move.verb for move in game.legal_actions()}
            setup = not game.state.round
            game.play(wander(game, rng))
            if setup and game.state.round:
                enrich(game, rng)
    assert verbs >= {"grow", "disband", "invest", "adopt", "switch", "program", "keep", "target"}
