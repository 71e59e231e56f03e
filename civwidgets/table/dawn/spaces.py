"""What a space says when it is pointed at."""

from __future__ import annotations

from collections.abc import Iterator

from markupsafe import Markup

from civwidgets.core.engine.grid import Cell
from civwidgets.core.text.names import capitalized, join
from civwidgets.dawn.model.hexmap import WATER
from civwidgets.dawn.rules.conflict.combat import defence_at
from civwidgets.dawn.rules.map import spaces
from civwidgets.table.markup import concat, html

from .voice import Voice


def explain(voice: Voice, name: str) -> Markup:
    """The chief thing on a space, its terrain, and a sentence for each thing there."""
    board = voice.state.map
    cell = board.index[name]
    heading = '<div class="cw-spread"><b>{}</b> <span class="cw-muted">{}</span></div>'
    if cell not in board.prints:
        return html(heading, "Open ground", name)
    terrain, chief = board.prints[cell].terrain, _chief(voice, cell)
    ground = f"difficulty {board.difficulty(cell)}"
    if terrain == WATER:
        ground = "closed, unless a card opens it"
    lines = concat(html("<div>{}</div>", line) for line in _sentences(voice, cell))
    return html(
        heading + '<div class="cw-muted">{}</div>{}',
        *(capitalized(chief or terrain), name),
        *(capitalized(f"{terrain}, {ground}" if chief else ground), lines),
    )


def _chief(voice: Voice, cell: Cell) -> str:
    state = voice.state
    if (owner := state.owner(cell)) is not None:
        kind = ""
        if state.reinforced >> cell & 1:
            kind = "reinforced "
        elif spaces.mature_cities(state, owner) >> cell & 1:
            kind = "mature "
        return f"{voice.whose(owner)} {kind}{spaces.piece_at(state, cell)}"
    if site := state.map.city_states.get(cell) or state.map.natural_wonders.get(cell):
        return state.title(site)
    letter = spaces.barbarian_at(state, cell)
    return f"Barbarian {letter}" if letter else ""


def _sentences(voice: Voice, cell: Cell) -> Iterator[str]:
    state, box, board = voice.state, voice.state.box, voice.state.map
    owner, printed = state.owner(cell), board.prints[cell]
    if printed.city_state:
        site = box.city_states[printed.city_state]
        if owner is None:
            yield f"A free {site.type} city-state. Its diplomacy card: {site.text}"
        else:
            yield f"{site.name}, conquered: a trade token for {site.type}, once a turn."
    if printed.natural_wonder:
        wonder = box.natural_wonders[printed.natural_wonder]
        holder = "A token here" if owner is None else wonder.name
        yield f"{holder} gives {wonder.resource} once each turn."
    if built := spaces.wonder_at(state, cell):
        it = box.wonders[built]
        yield f"{it.name} ({it.type} wonder): {it.text}"
    if resource := state.resources.get(cell):
        yield f"A token here takes the {resource}."
    letter = spaces.barbarian_at(state, cell)
    if printed.barbarian and not letter:
        yield f"The camp of barbarian {printed.barbarian}, which returns here after it is beaten."
    for seat, player in enumerate(state.players):
        if number := player.caravans.count(cell):
            caravans = "caravan is" if number == 1 else f"{number} caravans are"
            yield capitalized(f"{voice.whose(seat)} {caravans} here.")
    if owner is not None and state.players[owner].cities >> cell & 1:
        lacking = board.around[cell] & spaces.blocking_maturity(state, owner)
        if lacking:
            yield f"To mature, it needs tokens on {join(board.named(lacking))}."
    defence = defence_at(state, cell, voice.viewer)
    if letter:
        yield f"Barbarian {letter} defends here with a die + {defence!r}."
        if printed.city_state and owner is None:
            name = state.title(printed.city_state)
            yield f"Until it has gone, nobody can visit or attack {name}."
        return
    if defence is not None:
        yield f"It defends with a die + {defence!r}."
    given = [
        state.title(card) if giver is not None else "its diplomacy card"
        for card, giver in state.players[voice.viewer].diplomacy
        if (card == printed.city_state if owner is None else giver == owner)
    ]
    if given:
        yield f"To attack it, you give back {join(given)}."
