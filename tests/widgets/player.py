"""Plays a move as a person would: from the move's words and what the page shows, with no picker."""

import civwidgets as cw
from civwidgets.core.text.names import slug
from tests.widgets import page


def play_by_clicks(board, move):
    """Press the move's button if it is there. Until it is, click the next ringed thing it names."""
    game, ply = board.game, board.game.ply
    node = game.engine.node
    label = node.decision.label(node.state, move)
    words = [*move.words[1:], *(["new front"] if move.verb == "deploy" else [])]
    while game.ply == ply and not _press(board, label):
        word = next((word for word in words if _click(board, move.verb, word, label)), None)
        assert word, f"nothing on the page leads to {move!r}"
        words.remove(word)
    assert game.moves[ply : ply + 1] == (move,)


def _press(board, label):
    more = page.find(board, "cw-more")
    if button := page.buttons(board, "cw-moves").get(label):
        button.click()
    elif more and label in dict(more.options):
        more.value = dict(more.options)[label]
    else:
        return False
    return True


def _click(board, verb, word, label):
    if word in page.ringed_spaces(board):
        page.click_map(board, word)
        return True
    cards = [card for card in page.find(board, "cw-strip").children if page.is_ringed(card)]
    names = _names(board.game, verb, word)
    is_unit = verb in ("deploy", "attack") and "-" in word  # its card has its rank's name
    for card in cards:
        picture, button = card.children
        if (
            slug(button.description) in names
            or f"<small>{word}</small>" in picture.value  # a focus card's type
            or (is_unit and button.description in label)
        ):
            button.click()
            return True
    return False


def _names(game, verb, word):
    """What a card that stands for this word may be called."""
    names = [word, f"{verb} {word}", f"{verb} {word} event", f"tile {word}"]
    if card := cw.cards(game.name).get(word):
        names.append(card.name)
    if word.isdigit():
        names += [f"turned {int(word) * 60}", f"front {word}"]
    return set(map(slug, names))
