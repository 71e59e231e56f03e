"""Makes a puzzle of a turn that a review found fault with."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from civwidgets.analysis.coach.plans import Plan
from civwidgets.analysis.coach.review import Turn
from civwidgets.core.engine.events import Fought
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, game_from
from civwidgets.core.history.position import Scope
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import join, quote
from civwidgets.table.markup import sentence
from civwidgets.table.review.lines import RIVAL, play_out
from civwidgets.table.review.subject import Subject

from . import codes, making
from .gains import Gain, gains
from .goals import Goals
from .lesson import Lesson
from .referee import Referee
from .start import beginning_here

_SEEDS = 12  # to try, for dice with which the better plan works
_MOST_GAINS = 2


class _Task(NamedTuple):
    gains: Sequence[Gain]
    within: str


def from_game(game: Game, turn: object, keywords: Mapping[str, Any]) -> Lesson:
    """The puzzle of a turn that a user names, which must be on the game's current line."""
    if not isinstance(turn, Turn):
        raise CivError(f"turn= takes one of cw.review(game).mistakes, not {quote(turn)}.")
    with game.engine.lock:
        line = game.engine.history.line
        made = line[turn.ply + 1] if turn.ply + 1 < len(line) else None
        if made is None or (made.seat, made.move) != (turn.seat, turn.played.move):
            raise CivError("That turn is not on this game's current line.")
        return from_turn(Subject.of(game, line), turn, keywords)


def from_turn(subject: Subject, turn: Turn, keywords: Mapping[str, Any]) -> Lesson:
    """Its goal is what the better plan achieves, and the one that was played does not.

    The `keywords` are fields of a lesson, which replace those made here.
    """
    better = turn.better
    if better is None:
        raise CivError("The coach knows no better plan for that turn, so it makes no puzzle.")
    start = _with_kind_dice(subject.before(turn), turn.seat, better)
    solution, played = (_choices(start, turn.seat, plan) for plan in (better, turn.played))
    name, word = start.players[turn.seat].name, start.engine.rules.round_word
    fields: dict[str, Any] = {
        "title": f"{name}'s {word} {turn.round}",
        "difficulty": "medium",
        "text": f"This is from a real game. {turn.text}",
        "success": f"{sentence(better.title)} {better.text}",
        "hints": [better.text, sentence(better.title)],
        "rules": [turn.rule],
        "panels": ["cards", "events", "players", "tabs", "odds"],
        "you": name,
        "opponent": RIVAL,
    }
    if "goal" not in keywords:
        fields |= {"solution": solution, **_goal(start, better, solution, played)}
    puzzle = making.from_game(start, {**fields, **keywords})
    return codes.kept_private(puzzle) if subject.contested else puzzle  # it has that seat's cards


def _with_kind_dice(game: Game, seat: Seat, plan: Plan) -> Game:
    """The position alone, with dice that let the plan be played and lose it no fight."""
    record = beginning_here(game)._replace(loaded=None)
    for seed in range(_SEEDS):
        trial = game_from(record.copy()._replace(seed=seed))
        whole = play_out(trial, seat, plan)
        fights = [it.event for it in trial.log if isinstance(it.event, Fought)]
        if whole and not any(seat in fight.hurts for fight in fights):
            break
    return game_from(record._replace(seed=seed))


def _choices(start: Game, seat: Seat, plan: Plan) -> list[str]:
    """The plan's moves, as a solution lists them."""
    game = start.copy()
    play_out(game, seat, plan)
    return [str(it.move) for it in game.engine.node.path() if it.seat == seat and not it.forced]


def _goal(start: Game, plan: Plan, solution: list[str], played: list[str]) -> dict[str, Any]:
    """The fields that say what is to be done."""
    within = "turn"
    for task in _tasks(start, plan, solution, played):
        within = task.within
        if task.gains:
            span = start.engine.rules.round_word if within == "round" else _part_of_round(start)
            orders = join(gain.words for gain in task.gains).replace(" and have ", " and ")
            return {
                "goal": [gain.test for gain in task.gains],
                "task": f"In this {span}, {orders}.",
                "within": within,
            }
    # Nothing that can be counted tells the two apart, so the better move itself is the goal.
    pairs = zip(solution, played, strict=False)
    right, wrong = next(((a, b) for a, b in pairs if a != b), (solution[-1], ""))
    say = "That is what was played in the game."
    return {
        "goal": [f"played {right}"],
        "task": "Find the coach's move.",
        "within": within,
        "dead_ends": [{"when": f"played {wrong}", "say": say}]
        if wrong not in [*solution, ""]
        else [],
    }


def _part_of_round(game: Game) -> str:
    return "phase" if hasattr(game.engine.node.state, "phase") else "turn"


def _tasks(start: Game, plan: Plan, solution: list[str], played: list[str]) -> Iterator[_Task]:
    """For each span of time that holds the solution, the shortest first."""
    rules, save = start.engine.rules, json.loads(start.engine.dumps())
    for within in ("turn", "round"):
        endless = Lesson(
            id=f"{start.name}/trial",
            title="",
            goal=("round < 0",),
            save=save,
            within=within,
            opponent=RIVAL,
        )
        referee = Referee(endless)
        end = referee.replay(solution)
        if len(referee.choices(end)) < len(solution):
            continue
        goals, others = Goals(rules, referee.root, referee.you), referee.replay(played).path()

        def position(node: Node) -> Any:
            return rules.position(Scope(node.state))

        found = [
            gain
            for gain in gains(position(referee.root), position(end), referee.you, plan.spaces)
            if not any(goals.read(gain.test)(node, position(node)) for node in others)
        ]
        weighty = [gain for gain in found if gain.weighty]
        yield _Task(weighty[:_MOST_GAINS] or found[:1], within)
        if not hasattr(end.state, "phase"):  # the rest of the round is the rivals' turns
            return
