"""Games for the table's tests."""

ALL = {"expansions": ["fame", "wisdom"], "great_person_deck": True, "investments": True}


def wander(game, rng):
    """Each verb is as likely as any other, so that rare ones are played too."""
    legal = game.legal_actions()
    verb = rng.choice(sorted({move.verb for move in legal}))
    return rng.choice([move for move in legal if move.verb == verb])
