"""What each picture on the 2010 game's table means."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from civwidgets.classic.content import figures
from civwidgets.classic.content.box import Box
from civwidgets.classic.model.components import WALLS
from civwidgets.classic.model.square_map import WATER
from civwidgets.classic.model.state import Figure, Player, State, Token
from civwidgets.classic.model.text_map import read_rows
from civwidgets.core import registry
from civwidgets.draw.keys import Key, Legend, close_up, icon_key, mark_keys
from civwidgets.draw.marks import Marks
from civwidgets.draw.theme import WRONG

from . import look
from .scene import scene
from .terrain import SIZE

_HERE, _NO_MARKS = 1, Marks()  # the area of the top left square
_YIELDS = {
    "trade": "Pays for techs.",
    "production": "Pays for what a city makes.",
    "culture": "Pays for the culture track.",
    "coins": "Each keeps 1 trade after research.",
    "combat": "A bonus in all your battles.",
}
_SITES = {
    "building": "Its icons replace the square's.",
    "wonder": "Culture, and an ability.",
    "great person": "Its icons replace the square's.",
    "relic": "An army claims its reward.",
}


def _state(rows: list[str], own: Mapping[str, Any], **fields: Any) -> State:
    state = State(players=[Player("rome", **own)], **fields)
    state.map = read_rows(rows)
    return state


def _square(land: str = "G", own: Mapping[str, Any] = {}, **fields: Any) -> str:
    """One square, with `own` as the first player's pieces."""
    return close_up(scene(_state([land], own, **fields), _NO_MARKS), "a1", SIZE + 12)


def _city(capital: bool = False, walled: bool = False, marker: str = "") -> str:
    """A city's own square, with its border out of sight."""
    state = _state(["G G G"] * 3, {})
    cell = state.map.index["b2"]
    here = 1 << cell
    state.players = [
        Player(
            "rome",
            cities=here,
            capital=here if capital else 0,
            walls=here if walled else 0,
            tokens=(Token(cell, marker),) if marker else (),
        )
    ]
    return close_up(scene(state, _NO_MARKS), "b2", SIZE + 6)


def _outskirts(annex: bool = False) -> str:
    state = _state(["G G G G" if annex else "G G G"] * 3, {})
    index = state.map.index
    centre, second = 1 << index["b2"], 1 << index["c2"]
    player = (
        Player("rome", cities=centre, capital=centre, annex=second)
        if annex
        else Player("rome", cities=centre)
    )
    state.players = [player]
    drawn = scene(state, _NO_MARKS)
    squares = 4 if annex else 3
    return close_up(drawn, "b2", squares * SIZE + 12, (SIZE / 2 if annex else 0, 0))


def _terrain(box: Box, terrain: str) -> Key:
    state, icons = _state([terrain[0].upper()], {}), box.numbers.terrains[terrain]
    state.map = state.map.yielding(box.numbers.terrains)
    text = f"{icons}." if any(icons) else "Gives nothing."
    text += " Figures need a tech." if terrain == WATER else ""
    return Key(close_up(scene(state, _NO_MARKS), "a1", SIZE + 12), terrain.capitalize(), text)


def _site(box: Box, kind: str, text: str) -> Key:
    word = next(word for word, card in box.sites.items() if card.kind == kind)
    state = _state(["G"], {}, sites={0: word})
    state.use_box(box)
    return Key(close_up(scene(state, _NO_MARKS), "a1", SIZE + 12), kind.capitalize(), text)


def _marker(word: str, text: str) -> Key:
    return Key(_city(marker=word), word.replace("-", " ").capitalize(), text)


def legend(options: Mapping[str, Any]) -> Legend:
    """The pictures of a game with these options, by heading."""
    box: Box = registry.ruleset_for("classic", options).new_state(options).box
    texts = _SITES | {word: text for pack in box.packs for word, text in pack.looks.keys.items()}
    kinds = {card.kind for card in box.sites.values()}
    if options["learning"]:
        kinds.discard("wonder")
    army = Figure(0, "army")
    face_down = scene(_state(["? ? ? ?"] * 4, {}), _NO_MARKS)
    pieces = [
        Key(_city(capital=True), "Capital", "Take one to win."),
        Key(_city(), "City", "It bears its owner's initial."),
        Key(_city(walled=True), "Walled city", "Harder to take."),
        Key(_outskirts(), "Outskirts", "A city has the icons inside its border."),
        Key(_square(own={"figures": (army,)}), "Army", "It fights, and takes huts."),
        Key(_square(own={"figures": (Figure(0, "scout"),)}), "Scout", "It builds a city."),
        Key(_square(own={"figures": (army, army)}), "Two armies"),
        Key(_square(own={"figures": (army,)}, phase="move"), "Gold rim", "It has yet to move."),
    ]
    if box.annex:
        pieces.append(
            Key(_outskirts(annex=True), box.annex.capitalize(), "A capital on two squares.")
        )
    pieces += [_marker(word, texts[word]) for word in box.city_markers]
    others = [
        Key(_square(huts=_HERE), "Hut", "An army takes it for a resource."),
        Key(_square(villages=_HERE), "Village", "An army must fight for it."),
        *(_site(box, kind, text) for kind, text in texts.items() if kind in kinds),
        Key(_square(disasters=_HERE), "Changed terrain", "A card has changed it."),
    ]
    beside = [
        icon_key(look.YIELDS["trade"].icon, "Trade", f"To spend, up to {box.numbers.most_trade}."),
        icon_key(look.YIELDS["culture"].icon, "Culture", "Tokens to spend."),
        icon_key(look.PIECES["infantry"], "Units", "In the standing forces."),
        icon_key("bars-progress", "Bar", "The victory that is nearest."),
        icon_key(look.YIELDS["coins"].icon, "Coins", f"{box.numbers.coins_to_win} win the game."),
        icon_key(look.YIELDS["combat"].icon, "Combat bonus", "Added in every battle."),
        icon_key("triangle-exclamation", "Red headline", "Something that hurt you.", WRONG),
    ]
    cards = [
        icon_key(look.KINDS["culture event"], "Culture event", "With a gold rim, playable now."),
        *(icon_key(look.KINDS[kind], kind.capitalize()) for kind in ("government", "civilization")),
        *(icon_key(box.symbols[k].icon, k.capitalize()) for k in box.displays if k in box.symbols),
    ]
    return {
        "Terrain": [
            *(_terrain(box, terrain) for terrain in box.numbers.terrains),
            Key(
                close_up(face_down, "b2", 5 * SIZE, (SIZE / 2, SIZE / 2)),
                "Face-down tile",
                "Discover it with a figure.",
            ),
        ],
        "Icons, on squares and in a city's menu": [
            *(
                icon_key(e.icon, n.capitalize(), _YIELDS[n], e.colour)
                for n, e in look.YIELDS.items()
            ),
            *(
                icon_key(each.icon, name.capitalize(), "A resource.", each.colour)
                for name, each in look.RESOURCES.items()
            ),
        ],
        "Pieces, in their owner's colour": pieces,
        "Also on the map": others,
        "Marks": mark_keys(lambda marks: scene(_state(["G"], {}), marks), "a1", SIZE + 12),
        "Units in battle": [
            icon_key(
                look.PIECES[type], type.capitalize(), f"Trumps {it}." if it else "Has no trump."
            )
            for type, it in figures.trumps(box).items()
        ],
        "Beside the map, for each player": beside,
        "Cards": cards,
        "Great people": [
            icon_key(box.symbols[word].icon, card.name)
            for word, card in box.great_people.items()
            if word in box.symbols
        ],
        "Buildings": [
            icon_key(box.symbols[word].icon, card.name)
            for word, card in box.buildings.items()
            if word != WALLS
        ],
    }
