"""Plays on a table as in a kernel, and counts what is sent to the page for each move."""

import asyncio
import json
import math
from collections import Counter
from typing import NamedTuple
from unittest.mock import patch

import comm

import civwidgets as cw
from tests.widgets import page

_TICK, _THINKING = 0.03, 1.0  # seconds: the clock's step, and a person's pause before each click


class Cost(NamedTuple):
    """Of a move, with the clicks that chose it and all that is sent in the pause after it."""

    by_person: bool
    messages: int
    parts: Counter  # bytes, by the part of the page that they were for

    @property
    def kilobytes(self):
        return self.parts.total() / 1e3


class _Loop(asyncio.SelectorEventLoop):
    """Its clock moves only when it is told to, so no pause is waited for and every run is alike."""

    now = 0.0

    def time(self):
        return self.now

    def run_in_executor(self, executor, work):
        async def soon():
            return work()

        return self.create_task(soon())

    def tick(self):
        self.now += _TICK
        self.run_until_complete(asyncio.sleep(0))

    def do(self, work, *arguments):
        """As a kernel runs a cell or a click."""
        return self.run_until_complete(self.run_in_executor(None, lambda: work(*arguments)))


def _size(data):
    return len(json.dumps(data, ensure_ascii=False).encode())


class Wire:
    """It stands in for the kernel's side of every comm. Jupyter's own envelope is not counted."""

    def __init__(self):
        self.models, self.most_models = set(), 0
        self._messages, self._parts = 0, Counter()

    def publish(self, sender, kind, data=None, buffers=None, **_):
        if kind == "comm_open":
            self.models.add(sender.comm_id)
            self.most_models = max(self.most_models, len(self.models))
        elif kind == "comm_close":
            self.models.discard(sender.comm_id)
        change = (data or {}).get("state", {}).get("change") or {"whole": {}, "rows": {}}
        parts = change["whole"] | change["rows"]
        parts |= {f"{place} panel": it for place, it in parts.pop("panels", {}).items()}
        sizes = Counter({name: _size(part) for name, part in parts.items()})
        sizes["spare"] += sizes.pop("spare_pieces", 0)
        rest = _size(data) + sum(memoryview(it).nbytes for it in buffers or ()) - sizes.total()
        self._parts += sizes + Counter({"canvas" if buffers else "other": rest})
        self._messages += 1

    def take(self, by_person):
        """What has been sent since the last time."""
        cost = Cost(by_person, self._messages, self._parts)
        self._messages, self._parts = 0, Counter()
        return cost


def _clicks(board, move):
    """Each click that a person makes for the move, for as long as it is still unplayed."""
    choices, ply = board.screen.choices, board.game.ply
    for word in choices.paths[move]:
        if word in choices.picker.picked:  # such as a figure with steps left
            continue
        if move in choices.picker.buttons:
            break
        if word in choices.cells:
            yield page.click_map, board, word
        else:
            yield page.send, board, {"do": "click", "word": word}
    for asked in ("play", "confirm"):
        yield page.send, board, {"do": asked, "move": str(move), "ply": ply}


class Traffic(NamedTuple):
    models: int  # the most at any one time
    opening: Cost
    moves: list[Cost]


def play(game, most_moves=math.inf):
    """A person has the first seat, and makes the greedy bot's moves by clicks."""
    wire, loop, adviser, costs = Wire(), _Loop(), cw.bot("greedy", seed=0), []

    def pause():
        """Until a bot is about to be seen moving, or the person has had time to think."""
        until, ply = loop.now + _THINKING, game.ply
        while loop.now < until and game.ply == ply:
            loop.tick()

    def publish(sender, *arguments, **keywords):
        wire.publish(sender, *arguments, **keywords)

    def moved(change):
        nonlocal by_person
        if board.screen.host.by_hand or not wire._messages:
            return  # it is counted with its clicks, or is shown in one frame with the last move
        costs.append(wire.take(by_person))
        by_person = False

    with patch.object(comm.DummyComm, "publish_msg", publish):
        board, by_person = loop.do(cw.Board, game, "greedy"), False
        page.send(board, {"missed": False})
        for message in ({"visitor": ""}, {"heads": {}}):  # the browser keeps a copy of the shelf
            board.children[-1]._handle_custom_msg(message, [])
        game.engine.watchers.insert(0, moved)
        try:
            while game.result is None and len(costs) < most_moves:
                pause()
                host = board.screen.host
                if host.due and not host.thinking:  # the bots wait until a report has been read
                    loop.do(page.click, board, page.find(board, "cw-go-on").button)
                    assert host.thinking or not host.due
                if game.result or host.due or host.autosave._soon.pending:
                    continue
                costs.append(wire.take(by_person))
                ply, by_person = game.ply, True
                for click in _clicks(board, adviser.choose(game)):
                    loop.do(*click)
                    if game.ply != ply:
                        break
                    pause()
                assert game.ply != ply, page.text(board, "cw-notice")
            pause()
            costs.append(wire.take(by_person))
        finally:
            game.engine.watchers.remove(moved)
            loop.do(board.close)
            loop.close()
    return Traffic(wire.most_models, costs[0], costs[1:])
