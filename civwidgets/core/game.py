"""`Game`, the one object that holds the truth, and a seat's `View` of it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from . import registry
from .content.rules import Refusal
from .engine.actions import Action, act, read_words
from .engine.chance import Dice
from .engine.runner import advance, run
from .engine.state import ONLOOKER, Result, Seat
from .engine.steps import Chance
from .errors import CivError, IllegalAction, ReadOnlyError
from .history import luck
from .history.draft import Draft
from .history.knowledge import Knowledge, knowledge_at
from .history.playing import KEEP_EVERY, PlayedNode
from .history.position import Named
from .history.reader import Reader
from .history.record import Record
from .history.seen import from_start
from .history.session import Session
from .history.tree import EDIT, SETUP, History, Node
from .text.log import Log
from .text.names import flag, one_of, quote, several, whole_number
from .text.notation import judge, read_note

if TYPE_CHECKING:
    from .saves.format import Opened

_SEEDS = 10**9


class Game(Reader):
    """A game with its whole history. It needs no widget.

    >>> import civwidgets as cw
    >>> game = cw.Game("dawn", players=["Rome", "Egypt"], seed=1)
    >>> game.play("focus culture")
    >>> game.prompt
    'Rome: place a control token (2 left)'

    `name` is "dawn", or "classic" for the 2010 game. `players` is a number, for random
    civilizations, or the civilizations in seat order. The same `seed` gives the same dice and
    draws; by default a new one is picked. With ``chance="ask"`` each die and draw is a move
    instead, such as `roll 5`. The other `options` are the game's own: ``cw.play?`` lists them.

    ``game["c2"]`` is a space. History is a tree, and the current line runs through it from setup
    to a last move. In a cell, a game shows its map; players, spaces and the log show as tables.
    """

    engine: Session  # for the package's own layers

    def __init__(
        self,
        name: str = "dawn",
        players: int | Iterable[str] = 2,
        *,
        seed: int | None = None,
        chance: str = "auto",
        **options: object,
    ) -> None:
        rules, chosen = registry.read_options(name, players, options)
        seed = read_seed(seed)
        ask = one_of(chance, ("auto", "ask"), "way of chance") == "ask"
        state, dice = rules.new_state(chosen), Dice(seed, ask)
        legal = run(rules, state, dice)
        root = Node(None, None, SETUP, dice.outcomes, state, legal)
        object.__setattr__(self, "engine", Session(Record(rules, chosen, seed, ask, History(root))))

    @property
    def seed(self) -> int:
        """The number that decides its dice and draws."""
        return self.engine.record.seed

    @property
    def options(self) -> Mapping[str, Any]:
        """The keywords that, with `name` and `seed`, start this game again."""
        chosen = {
            **deepcopy(self.engine.record.options),
            "chance": "ask" if self.engine.record.ask else "auto",
        }
        return Named("option", {k: tuple(v) if type(v) is list else v for k, v in chosen.items()})

    # Playing. A program's loop asks these two at every move, so they go straight to the node.

    @property
    def result(self) -> Result | None:
        """None, or how the game ended: `winners` (seats), `kind`, and the `tie_break` if any."""
        history = self.engine.history
        node = history.line[history.ply]
        return node.state.result if node.to_move is None else None

    def legal_actions(self) -> tuple[Action, ...]:
        """The moves that can be played now. Each is its own notation."""
        history = self.engine.history
        return history.line[history.ply].legal

    def play(
        self, move: str, chance: Iterable[int | str] | None = None, *, note: str | None = None
    ) -> None:
        """Play a move, given as an Action or its notation, or raise `IllegalAction`.

        `chance` fixes the dice and draws that the move causes, in order:
        ``game.play("attack e5", chance=[5, 3])``. One that cannot come up, or is left over, is an
        error. A `note` is free text for the log, on a move that takes one:
        ``game.play("offer", note="I will not attack you")``.
        """
        engine = self.engine
        with engine.lock:
            history = engine.history
            node = history.line[history.ply]
            if type(move) is not Action or move not in node.legal:
                verdict = judge(engine.rules, node, move)
                if isinstance(verdict, Refusal):
                    raise IllegalAction(verdict)
                move = verdict
            if chance is None and note is None:
                if not history.ply % KEEP_EVERY:
                    node.keep_state()
                history.add(PlayedNode.after(node, move, engine.mover))
            else:
                history.add(self._after(node, move, chance, note))
            if engine.watchers:
                engine.tell("play")

    def _after(self, node: Node, move: Action, chance: object, note: object) -> Node:
        """The node for a legal move that comes with its own dice or a note."""
        record = self.engine.record
        rigged = () if chance is None else self._rigged(chance)
        dice = Dice(record.seed, record.ask, rigged, record.loaded)
        text = "" if note is None else read_note(node, move, note)
        state, legal = advance(record.rules, node.state, move, dice, text)
        dice.check_all_used()
        state.drop_needless_copies(node.state)
        return Node(node, node.to_move, move, dice.outcomes, state, legal, note=text)

    def _rigged(self, chance: object) -> list[str]:
        vocabulary = self.engine.vocabulary
        return ["-".join(read_words(str(item), vocabulary)) for item in several(chance, "chance")]

    def why_not(self, move: str) -> Refusal | None:
        """None if the move is legal now; otherwise its `.reason`, and the `.rule`'s id."""
        verdict = judge(self.engine.rules, self.engine.node, move)
        return verdict if isinstance(verdict, Refusal) else None

    @contextmanager
    def edit(self) -> Iterator[Any]:
        """Change the position by hand. It is checked on exit, and is all or nothing.

        >>> import civwidgets as cw
        >>> game = cw.Game("dawn", players=["Rome", "Egypt"], seed=1)
        >>> with game.edit() as position:
        ...     position.players["Rome"].tech = 9
        ...     position.place("Rome", "token", "f3")
        >>> game["f3"].owner
        0

        An edit is a step in the history, so `undo` takes it back.
        """
        with self.engine.edit() as scope:
            yield self.engine.rules.position(scope)

    def draft(self) -> Draft:
        """The open draft, or a new one of this position. A table shows it in its editor.

        >>> import civwidgets as cw
        >>> game = cw.Game("dawn", players=["Rome", "Egypt"], seed=1)
        >>> with game.draft().edit() as position:
        ...     position["f4"].terrain = "water"
        >>> game.draft().problems
        ('f4 is water, where only a caravan can be.',)
        """
        with self.engine.lock:
            draft = self.engine.draft
            if draft is None:
                draft = self.engine.draft = Draft(self.engine)
                self.engine.tell("other")
            return draft

    # History

    @property
    def ply(self) -> int:
        """How many moves and edits lead to the current position."""
        return self.engine.history.ply

    @ply.setter
    def ply(self, value: int) -> None:
        raise ReadOnlyError("ply is read-only. Go to another move with game.goto().")

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves that lead to the current position. An edit shows as "edit"."""
        return tuple(node.move for node in self.engine.node.path()[1:])

    @property
    def log(self) -> Log:
        """What has happened, line by line. A slice is a log too; `to_frame()` gives a DataFrame.

        An entry has `text`, `rule` (an id), `seat`, `spaces` and `die`.
        """
        return Log([entry for node in self.engine.node.path() for entry in node.news])

    @property
    def variations(self) -> tuple[str, ...]:
        """The moves already tried from the current position. The main line's is first."""
        return tuple(node.move for node in self.engine.history.children.get(self.engine.node, ()))

    def undo(self) -> None:
        """Go back one move. Playing something else then starts a variation; nothing is lost."""
        with self.engine.lock:
            if not self.ply:
                raise CivError("There is no move to undo.")
            self.goto(self.ply - 1)

    def redo(self, variation: int | None = None) -> None:
        """Go forward one move on the current line, or into one of the `variations` by index."""
        with self.engine.lock:
            history = self.engine.history
            tried = history.children.get(self.engine.node)
            if not tried:
                raise CivError("There is no move to redo.")
            if variation is not None:
                history.go(tried[whole_number(variation, "variation", 0, len(tried) - 1)])
            else:
                history.ply += 1
            self.engine.tell("other")

    def goto(self, ply: int) -> None:
        """Go to the position after `ply` moves on the current line. 0 is the start."""
        with self.engine.lock:
            history = self.engine.history
            history.ply = whole_number(ply, "The move to go to", 0, len(history.line) - 1)
            self.engine.tell("other")

    def promote(self) -> None:
        """Make the line that leads to the current position the main line."""
        with self.engine.lock:
            self.engine.history.promote()
            self.engine.tell("other")

    def delete_line(self) -> None:
        """Delete the last move and all that follows it, for good, and go back one move."""
        with self.engine.lock:
            if not self.ply:
                raise CivError("There is no move to delete.")
            if self.engine.draft_begins_after(self.engine.node):
                raise CivError("A draft begins on this line. Apply or discard it first.")
            self.engine.history.delete()
            self.engine.tell("other")

    def roll_again(self) -> None:
        """Start a variation in which the latest move with dice or draws has other ones."""
        with self.engine.lock:
            lucky = luck.last_lucky(self.engine.record, self.engine.node)
            self.engine.branch(luck.rolled_again(self.engine.record, lucky))

    def choose_dice(self, chance: Iterable[int | str]) -> None:
        """Like `roll_again`, with the dice and draws given in order, as for `play`."""
        with self.engine.lock:
            lucky = luck.last_lucky(self.engine.record, self.engine.node)
            self.engine.branch(luck.with_outcomes(self.engine.record, lucky, self._rigged(chance)))

    @property
    def comment(self) -> str:
        """A text kept with the current position. Assign to it."""
        return self.engine.note.comment

    @comment.setter
    def comment(self, text: str) -> None:
        if not isinstance(text, str):
            raise CivError(f"A comment must be a text, not {quote(text)}.")
        self.engine.annotate(self.engine.node, comment=text)

    @property
    def arrows(self) -> tuple[tuple[str, str], ...]:
        """Arrows drawn on the current position, as (from, to) spaces. Assign to it."""
        return self.engine.note.arrows

    @arrows.setter
    def arrows(self, pairs: Iterable[tuple[str, str]]) -> None:
        arrows = []
        with self.engine.lock:
            for pair in several(pairs, "arrows"):
                ends = several(pair, "An arrow")
                if len(ends) != 2:
                    raise CivError(f"An arrow joins two spaces, not {quote(pair)}.")
                arrows.append((self.state[ends[0]].name, self.state[ends[1]].name))
            self.engine.annotate(self.engine.node, arrows=tuple(arrows))

    def _arrows(self) -> tuple[tuple[str, str], ...]:
        return self.arrows

    # Copies

    def copy(self) -> Game:
        """An independent game with the same history and the same dice to come.

        `copy.copy`, `copy.deepcopy` and `pickle` work too.
        """
        with self.engine.lock:
            self.engine.node.keep_state()  # both games will play on from it
            return game_from(self.engine.record.copy())

    def view(self, seat: Seat | str) -> View:
        """What one seat may know now, read-only. A bot gets no more than this."""
        with self.engine.lock:
            return View(self, self.engine.seat_of(seat))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game, its variations and its draft. A failure leaves an old file whole."""
        from .saves import files

        files.write(path, self.engine.dumps())

    def share(
        self, *, whole: bool = False, seat: Seat | str | None = None, public: bool = False
    ) -> str:
        """The current position as one line of text, for a chat or a link. `cw.load` opens it.

        Like a save, it has every seat's secrets and the dice to come. With a `seat`, it has only
        what that seat knows. With `public` it has nobody's secrets, so a rival may see it. With
        `whole`, it has all the moves and variations too.
        """
        from .sharing import games

        if flag(whole, "whole") + flag(public, "public") + (seat is not None) > 1:
            raise CivError("Give only one of whole, seat and public. Each shows other secrets.")
        if seat is not None:
            return self.view(seat).share()
        with self.engine.lock:
            if public:
                return View(self, ONLOOKER).share()
            if whole:
                return games.game_code(self.engine.dumps())
            return games.position_code(self.engine.record)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.engine.dumps().encode(),)


class View(Reader):
    """One seat's knowledge at one moment. It cannot be played.

    It has a game's `name`, `to_move`, `result`, `prompt`, `state`, `players`, `to_dict()`, `key()`
    and spaces, with a back in place of each face that the seat has not seen. It has no seed.
    """

    engine: Knowledge  # for the package's own layers

    def __init__(self, game: Game, seat: Seat) -> None:
        node = game.engine.node
        object.__setattr__(self, "engine", knowledge_at(node, seat, game.engine.record))
        _TAKEN_AT[self] = node

    def __copy__(self) -> View:
        return self

    def __deepcopy__(self, memo: object) -> View:
        return self

    @property
    def seat(self) -> Seat:
        """The seat whose view it is."""
        return self.engine.seat

    def legal_actions(self) -> tuple[Action, ...]:
        """The legal moves if it is this seat's move; otherwise none."""
        return self.engine.node.legal if self.to_move == self.engine.seat else ()

    def probabilities(self) -> dict[Action, float]:
        """As for a game, but by what this seat knows, even if the draw is another seat's."""
        if not isinstance(step := self.engine.node.decision, Chance):
            return {}
        # Any deal will do: the answer pools all that the seat cannot see.
        state = self.engine.dealt(Random(0)).state
        shares = step.probabilities(state, self.seat)
        return {act(step.verb, word): shares[word] for word in step.options(state, self.seat)}

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves so far. Of another seat's secret move only the verb shows."""
        return tuple(step.move for step in from_start(self.engine.past)[1:])

    @property
    def log(self) -> Log:
        """The log as this seat read it."""
        return Log([entry for step in from_start(self.engine.past) for entry in step.news])

    def __repr__(self) -> str:
        who = (
            self.engine.node.state.name(self.engine.seat)
            if self.engine.seat >= 0
            else "An onlooker"
        )
        return f"<{who}'s view of {super().__repr__()[1:]}"

    def share(self) -> str:
        """This position as one line of text, with nothing in it that this seat does not know.

        `cw.load` opens it as a playable game, with the unseen dealt afresh and new dice.
        """
        from .sharing import games

        return games.side_code(self.engine)

    def sample(self, rng: Random, *, chance: str = "auto") -> Game:
        """A playable game that fits this view, with the unseen dealt afresh and new dice.

        `rng` is a `random.Random`. With ``chance="ask"`` the game stops at each die and draw.
        """
        if not isinstance(rng, Random):
            raise CivError(f"sample() takes a random.Random, not {quote(rng)}.")
        state = self.engine.rules.deal(self.engine.node.state.copy(), rng)
        dice = Dice(
            rng.randrange(_SEEDS), one_of(chance, ("auto", "ask"), "way of chance") == "ask"
        )
        legal = run(self.engine.rules, state, dice)
        root = Node(None, None, EDIT, dice.outcomes, state, legal, pinned=True)
        return game_from(
            Record(self.engine.rules, self.engine.options, dice.seed, dice.ask, History(root))
        )


# Where each view was taken. It is kept out of the view, so that no bot or frame can come upon it.
_TAKEN_AT: WeakKeyDictionary[View, Node] = WeakKeyDictionary()


def earlier_views(view: View) -> Iterator[View]:
    """The same seat's view of each position from setup to this one, for a replay or a review."""
    rules, options = view.engine.rules, view.engine.options
    for node in _TAKEN_AT[view].path():
        yield View(game_from(Record(rules, options, 0, False, History(node))), view.seat)


def game_from(record: Record) -> Game:
    """A game that owns this record."""
    game = Game.__new__(Game)
    object.__setattr__(game, "engine", Session(record))
    return game


def game_from_save(opened: Opened) -> Game:
    """The game of a save that has been read, with its draft."""
    game = game_from(opened.record)
    game.engine.become(opened)
    return game


def game_of(thing: object, asker: str) -> Game | View:
    """A game or a view itself, or the game of a board or a lesson."""
    found = getattr(thing, "game", thing)
    if not isinstance(found, Game | View):
        raise CivError(f"{asker} takes a Game, a Board or a view, not {quote(thing)}.")
    return found


def read_seed(seed: object) -> int:
    """None asks for a new one."""
    return SystemRandom().randrange(_SEEDS) if seed is None else whole_number(seed, "seed")


def load(path: str | os.PathLike[str]) -> Game:
    """Open a file from `Game.save`, or a line from `Game.share`. Nothing in either is run.

    The line may be in a link, or in a message that has wrapped or quoted it.
    """
    from .sharing import games

    return game_from_save(games.read(path))


def _unpickle(data: bytes) -> Game:
    from .saves import format as saves

    return game_from_save(saves.loads(data, "The pickled game"))
