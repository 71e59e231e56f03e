"""What a table sends: the page's changes, the canvas's partial repaints, and how many widgets."""

import json
import random

import pytest
from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from civwidgets.draw.shapes import Circle, Icon, Line, Polygon, Style, Text
from civwidgets.widgets.table.damage import Damage
from tests.table.games import ALL
from tests.widgets import page


def sent(data):
    return json.loads(json.dumps(data))


def edited(old, row):
    if not isinstance(row, list):
        return row
    pieces = old.split("<div")
    runs = [[part] if isinstance(part, str) else pieces[slice(*part)] for part in row]
    return "<div".join(piece for run in runs for piece in run)


def apply(parts, change):
    """As frontend/store.js does. Gives whether the change follows on from these parts."""
    if change["since"] > parts["number"]:
        return False
    parts.update(change["whole"], number=change["number"])
    for name, rows in change["rows"].items():
        if name == "panels":
            rows = {key: edited(parts[name].get(key), row) for key, row in rows.items()}
        parts[name] = {key: row for key, row in (parts[name] | rows).items() if row is not None}
    return True


def record(board):
    """The parts with which a page opens, and a list that each change joins."""
    widget, changes = page.widget(board), []
    widget.observe(lambda it: changes.append(sent(it.new)), "change")
    return sent(widget.parts), changes


def as_shown(parts):
    """To the page, a row of None is one that is not there."""
    marks = {name: row for name, row in parts["marks"].items() if row is not None}
    return sent(parts | {"marks": marks})


def use(board):
    bot = cw.bot("greedy", seed=0)
    for label in ("Log", "Reach", "Study", "Close", "No overlay", "Undo"):
        for _ in range(3):
            board.game.play(bot.choose(board.game))
        page.press(board, label)
    board.selected = next(iter(page.parts(board)["tips"]))
    page.type_move(board, "nonsense")


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_the_changes_turn_the_first_parts_into_the_last(play, name):
    board = play(name=name, bots="greedy")
    parts, changes = record(board)
    page.send(board, {"missed": False})
    use(board)
    assert all(it["since"] == it["number"] - 1 for it in changes)
    assert any(isinstance(it["rows"].get("panels", {}).get("side"), list) for it in changes)
    assert all(apply(parts, change) for change in changes)
    assert as_shown(parts) == as_shown(page.parts(board))


def test_until_a_page_is_heard_from_each_change_includes_those_before_it(play):
    board = play(bots="greedy")
    parts, changes = record(board)
    use(board)
    partway = sent(parts)
    assert apply(partway, changes[5])
    for start in (parts, partway):
        assert apply(start, changes[-1])
        assert as_shown(start) == as_shown(page.parts(board))


def test_a_page_that_has_missed_a_change_is_sent_everything(play):
    board = play()
    parts, changes = record(board)
    page.send(board, {"missed": False})
    board.click("culture")
    board.click("f3")
    assert not apply(parts, changes[-1])
    page.send(board, {"missed": True})
    since = len(changes)
    assert any(apply(parts, change) for change in changes[since - 2 :])
    board.click("g3")
    assert all(apply(parts, it) for it in changes if it["number"] > parts["number"])
    assert as_shown(parts) == as_shown(page.parts(board))


def test_only_what_has_changed_is_sent(play):
    board = play()
    _, changes = record(board)
    page.send(board, {"missed": False})
    page.press(board, "Legend")
    assert set(changes[-1]["rows"]["panels"]) == {"page"}
    assert "tips" not in changes[-1]["rows"]


def random_shape(rng):
    x, y, size = rng.uniform(0, 300), rng.uniform(0, 300), rng.uniform(2, 30)
    style = Style("#000", "#fff", rng.choice([0, 1, 8]))
    points = ((x, y), (x + size, y - size), (x - size / 2, y + size))
    return rng.choice(
        [
            Polygon(style, points),
            Line(style, points),
            Circle(style, x, y, size),
            Icon(Style("#000"), x, y, size, "crown"),
            Text(Style("#000", width=size), x, y, "Wm"),
        ]
    )


def inked(shape):
    """Points at the edge of what a shape paints."""
    if isinstance(shape, Polygon | Line):
        centres, across = shape.points, shape.style.width / 2
    elif isinstance(shape, Circle):
        centres, across = [(shape.x, shape.y)], shape.radius + shape.style.width / 2
    elif isinstance(shape, Icon):
        centres, across = [(shape.x, shape.y)], shape.size / 2
    else:  # each letter in a square of the type's size
        size, letters = shape.style.width, len(shape.text)
        centres = [(shape.x + (n - (letters - 1) / 2) * size, shape.y) for n in range(letters)]
        across = size / 2
    ways = ((0, 0), (across, 0), (-across, 0), (0, across), (0, -across))
    return [(x + dx, y + dy) for x, y in centres for dx, dy in ways]


def within(point, areas):
    x, y = point
    return any(left < x < right and top < y < bottom for left, top, right, bottom in areas)


def check_repaints(pictures):
    damage, before, spared = Damage(), (), 0
    for shapes in pictures:
        areas, changed = damage.since_last(shapes), set(before) ^ set(shapes)
        assert bool(areas) == bool(changed)
        assert all(within(point, areas) for shape in changed for point in inked(shape))
        if areas:
            drawn = damage.touching(areas)
            left_out = set(shapes) - set(drawn)
            assert drawn == [shape for shape in shapes if shape not in left_out]
            assert not any(within(point, areas) for shape in left_out for point in inked(shape))
            spared += len(left_out)
        before = shapes
    assert spared


def test_a_repaint_covers_every_shape_that_changed_and_draws_all_that_it_touches():
    rng = random.Random(1)
    pictures = [tuple(random_shape(rng) for _ in range(60))]
    for _ in range(40):
        kept = [shape for shape in pictures[-1] if rng.random() < 0.95]
        pictures.append((*kept, *(random_shape(rng) for _ in range(rng.randrange(6)))))
    check_repaints([*pictures, pictures[-1], (), pictures[0]])


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_so_it_does_in_a_game(play, name):
    board, bot, pictures = play(name=name, autosave=False), cw.bot("greedy", seed=0), []
    for _ in range(30):
        board.game.play(bot.choose(board.game))
        pictures.append(page.painted(board).pieces)
    check_repaints(pictures)


@pytest.mark.parametrize(("name", "options"), [("dawn", {}), ("classic", ALL)])
def test_a_table_has_at_most_60_widgets_after_a_whole_game(name, options):
    game, bot = cw.Game(name, 4, seed=2, **options), cw.bot("greedy", seed=0)
    while game.result is None:
        game.play(bot.choose(game))
    before, end = set(_instances), game.ply
    board = cw.Board(game, autosave=False)
    for ply in (*range(0, end, end // 25), end):
        board.ply = ply
    count = len(set(_instances) - before)
    board.close()
    assert count <= 60
