"""Ways to waste a turn.

Each is given the game, the move that the bot would make, and whether the waste has begun in this
turn. It gives the move to make instead, or None.
"""

from civwidgets.analysis.coach.words.story import Story
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.map.movement import Move
from civwidgets.classic.rules.turn.start import StartTurn
from civwidgets.core.engine.actions import act
from civwidgets.dawn.rules.focus.military import Military

HOPELESS = 0.1  # an attack's chance
NO_RESEARCH = "research nothing"


def asked(game):
    return game.engine.node.decision


def reset(game, move, begun):
    """The bot's card is reset for no effect."""
    return f"reset {move.words[1]}" if move.verb == "focus" and not begun else None


def weakest_card(game, move, begun):
    """The card in slot 1, where the bot wanted one from slot 3 or above."""
    cards = [it for it in game.legal_actions() if it.verb == "focus"]
    return cards[0] if move in cards[2:] and not begun else None


def hopeless_attack(game, move, begun):
    """The military card, only for an attack that will almost surely fail."""
    if begun:
        if not isinstance(asked(game), Military):
            return None
        attacked = game.moves[-1] != "focus military"
        return "done" if attacked else longest_shot(game)
    military = act("focus", "military")
    if move.verb != "focus" or move == military or military not in game.legal_actions():
        return None
    trial = game.copy()
    trial.play(military)
    return military if isinstance(asked(trial), Military) and longest_shot(trial) else None


def longest_shot(game):
    view = game.view(game.to_move)
    attacks = [move for move in game.legal_actions() if move.verb == "attack"]
    odds = {move: fight.chance for move in attacks if (fight := Story(view, [move]).account.fight)}
    return min([move for move in odds if odds[move] <= HOPELESS], key=odds.get, default=None)


def no_city_action(game, move, begun):
    fresh = not game.engine.node.state.players[game.to_move].acted
    return "done" if isinstance(asked(game), ManageCities) and fresh and move != "done" else None


def no_research(game, move, begun):
    return NO_RESEARCH if move.verb == "research" and move != NO_RESEARCH else None


def idle_turn(game, move, begun):
    """No city action, move or research."""
    if not begun:
        return no_city_action(game, move, begun)
    if isinstance(asked(game), ManageCities | Move):
        return "done"
    return no_research(game, move, begun)


def anarchy(game, move, begun):
    """A change of government for no reason."""
    possible = isinstance(asked(game), StartTurn) and "govern anarchy" in game.legal_actions()
    return "govern anarchy" if possible and move == "done" and not begun else None


KINDS = {
    "dawn": {"reset": reset, "weakest-card": weakest_card, "hopeless-attack": hopeless_attack},
    "classic": {
        "no-city-action": no_city_action,
        "no-research": no_research,
        "idle-turn": idle_turn,
        "anarchy": anarchy,
    },
}
