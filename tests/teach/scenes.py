"""Small lessons of our own, so that these tests do not depend on the course's."""

import civwidgets as cw

DAWN_MAP = """
G   Ho  M   W  G
 G@  G   G!A  G  G@
D   Fm  G   G  F
"""


def dawn():
    """Rome on a2 has military in slot 3, two spaces from barbarian A on grassland."""
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=DAWN_MAP)
    with game.edit() as position:
        position.players["Rome"].row = ["science", "economy", "military", "culture", "industry"]
    return game


def oil(**fields):
    given = {
        "id": "dawn/oil",
        "title": "Oil",
        "task": "Take the oil.",
        "goal": "you.resources has oil",
        "hints": ["Use culture.", "Click b1."],
        "solution": ["focus culture", "place b1"],
        "rules": ["culture.place"],
    }
    return cw.lesson(dawn(), **given | fields)


def raid(**fields):
    """3 for the slot and a 6 beat 1 for the grassland and a 1."""
    given = {
        "id": "dawn/raid",
        "title": "Raid",
        "goal": "c2.barbarian is none",
        "chance": {"combat": [6, 1]},
        "solution": ["focus military", "attack c2"],
    }
    return cw.lesson(dawn(), **given | fields)


def play(lesson, *moves):
    for move in moves:
        lesson.game.play(move)


def solve(lessons, id):
    lesson = lessons.open(id)
    play(lesson, *lessons[id].solution)
    assert lesson.solved
    lesson.close()


def marked(lessons, folder, by=None):
    """The learner's row, for a hand-in saved from the set `by` and checked by `lessons`."""
    folder.mkdir(exist_ok=True)
    (by or lessons).save_progress(folder / "handed.json")
    (row,) = lessons.check(folder)
    return row
