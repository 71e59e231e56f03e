"""The two halves of the page of house rules: this game's packs, and the user's own."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Sequence

from markupsafe import Markup

from civwidgets.core.game import View
from civwidgets.core.house import own_pack
from civwidgets.core.house.own_pack import Pack
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import button, buttons, concat, html, icon, section

from . import boxes, differences
from .boxes import Contents


def in_this_game(view: View, printed: Contents) -> Markup:
    """Its packs, and all that they change."""
    packs = view.engine.rules.house_packs
    if not packs:
        return Markup("<p>It has no house rules, and no corrections.</p>")
    named = concat(html("<p><b>{}</b> {}</p>", it.name, it.about) for it in packs)
    listed = differences.listed(printed, boxes.in_play(view), packs)
    return named + (listed or Markup("<p>Nothing in this game differs from the printed box.</p>"))


def your_box(
    view: View, printed: Contents, own: Pack | None, waiting: bool, ways_on: Sequence[Button]
) -> Markup:
    """The user's corrections. They are `waiting` while the game has others, or none."""
    cards = boxes.with_only(view, [own]).cards if own else printed.cards
    changed = differences.corrected(printed.cards, cards)
    rows = (differences.row(cards[id], changes, _change(id)) for id, changes in changed.items())
    unused = [name for name in (own or {}).get("cards", ()) if name not in printed.cards]
    find_card = Button("Find a card", intent("toggle_page", page="search"))
    return html(
        "<p>Is one of your cards different from ours? Press {} on it, wherever a page shows it."
        "</p>{}{}{}{}",
        html('<span role="img" aria-label="the pen">{}</span>', icon("pen")),
        section("Your corrections", concat(rows)),
        html("<p>And {} more, on cards that this game lacks.</p>", len(unused)) if unused else "",
        Markup("<p><b>This game does not follow your box yet.</b></p>") if waiting else "",
        buttons([*ways_on, find_card]),
    )


def _change(card: str) -> Markup:
    return button(Button("Change", intent("correct_card", card=card)), "cw-link", "pen")


def to_keep(game: str, own: Pack, shows_code: bool) -> Markup:
    """The pack as a file, and the Python that uses it, which is folded unless code is wanted."""
    name, text = f"my-{game}-box.json", json.dumps(own, indent=1, ensure_ascii=False) + "\n"
    download = html(
        '<div class="cw-buttons"><a class="cw-button" download="{}" '
        'href="data:application/json;base64,{}">{}Download the pack</a></div>'
        '<p class="cw-muted">The welcome page offers it for a new game, and opens its file.</p>',
        *(name, b64encode(text.encode()).decode(), icon("download")),
    )
    code = html(
        "<details{}><summary>In a notebook</summary><p><code>{}</code></p></details>",
        *(" open" if shows_code else "", f'cw.play("{game}", packs="{own_pack.NAME}")'),
    )
    return section("Keep them as a pack", download + code)
