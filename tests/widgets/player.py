"""Plays a move as a person would: from the move's words and what the page shows, with no picker."""

import json
from math import dist

from tests.widgets import page

_WHERE_BUTTONS_ARE = ".cw-at-bar, .cw-at-choices, .cw-at-stage, .cw-at-strip, .cw-at-menu"


def play_by_clicks(board, move):
    """Press the move's button if it is there. Until it is, click the next ringed thing it names."""
    game, ply = board.game, board.game.ply
    if "Continue" in page.buttons(board, "cw-at-stage"):
        page.press(board, "Continue", "cw-at-stage")
    if page.marks(board)["picked"]:
        under_way = "Stop here" in page.buttons(board, "cw-at-bar")
        page.press(board, "Stop here" if under_way else "Cancel", "cw-at-bar")
    words = [*move.words[1:], *(["new-front"] if move.verb == "deploy" else [])]
    if move.verb in ("build", "rush"):
        _open_menu(board, move.words[-1])
    if move.verb == "harvest":
        _click_resource(board, *move.words[1:])
    while game.ply == ply and not _agree(board) and not _press(board, move):
        word = next((word for word in words if _click(board, move.verb, word)), None)
        assert word, f"nothing on the page leads to {move!r}: {page.text(board, 'cw-at-bar')}"
        words.remove(word)
    if game.ply == ply:
        _agree(board)
    assert game.moves[ply : ply + 1] == (move,)


def look_around(board, rng):
    """Open one of the game's own pages or a player's sheet, and close it again."""
    menu = page.buttons(board, "cw-at-menu")
    pages = [menu[label] for label, _ in board.screen.choices.table.pages.values()]
    page.click(board, rng.choice([*pages, *page.buttons(board, "cw-players").values()]))
    page.press(board, "Close", "cw-sheet")


def _open_menu(board, square):
    """Click the nearest ringed city, if a click on it would open its menu."""
    centres = page.parts(board)["geometry"]["centres"]
    cities = [it for it in page.ringed_spaces(board) if "menu" in page.tooltip(board, it)]
    if cities:
        wholes = {**page.marks(board)["same_as"], **{city: city for city in cities}}
        page.click_map(board, min(wholes, key=lambda it: dist(centres[it], centres[square])))


def _click_resource(board, city, resource):
    """A harvest that a card grants has its resource ringed."""
    for square in page.ringed_spaces(board):
        if page.tooltip(board, square).startswith(f"Harvest {resource} For") and (
            city in page.tooltip(board, square).replace(",", "").split()
        ):
            page.click_map(board, square)
            return


def _agree(board):
    asked = "Go ahead" in page.buttons(board, "cw-notice")
    if asked:
        page.press(board, "Go ahead", "cw-notice")
    return asked


def _press(board, move):
    for panel in page.document(board).select(_WHERE_BUTTONS_ARE):
        for button in panel.select("button[data-do]"):
            if json.loads(button["data-do"]).get("move") == move:
                page.click(board, button)
                return True
    return False


def _click(board, verb, word):
    """A card may be called by more than the word: by the move's verb, or by its city."""
    ringed, picked = page.ringed_cards(board), page.marks(board)["picked"]
    names = (f"{verb} {word}", *(f"{city} {word}" for city in picked[:1]))
    card = next((it for it in ringed if it["data-word"] in names), None)
    if card is None and word in page.ringed_spaces(board):
        page.click_map(board, word)
        return True
    card = card or next((it for it in ringed if it["data-word"] == word), None)
    if card:
        page.click(board, card)
    return card is not None
