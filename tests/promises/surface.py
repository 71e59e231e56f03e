"""Lists all that users' programs may rely on, a line for each.

python -m tests.promises.surface    adds what is new to promised.txt
"""

import inspect
import tempfile
from pathlib import Path

import traitlets

import civwidgets as cw
from civwidgets.classic.house import effects as classic_effects
from civwidgets.classic.house import numbers as classic_numbers
from civwidgets.core import registry
from civwidgets.dawn.house import effects as dawn_effects
from civwidgets.dawn.house import numbers as dawn_numbers
from civwidgets.table.shelf.listing import ShelvedGame
from civwidgets.table.shelf.slot import ShelfFile

PROMISED = Path(__file__).with_name("promised.txt")
# The manual has none of these.
ENGINES_OWN = {
    "entry": {"cover", "event", "seen_by"},
    "rule": {"refuse"},
    "game": {"engine"},
    "lesson": {"attempt"},
    "review": {"shortfalls_of", "starts"},
    "view": {"engine"},
}


def things():
    """One of each kind of object that the API hands out, by the name that we pin it under."""
    dawn, bot = cw.Game("dawn", ["Rome", "Egypt"], seed=1), cw.bot(seed=0)
    played = dawn.copy()
    while played.result is None:
        played.play(bot.choose(played))
    classic = cw.Game("classic", ["Rome", "China"], seed=1)
    with classic.edit() as position:
        position.begin("trade", "Rome")
    classic.play("deal china")
    fight = cw.battle("classic", "2 infantry", "2 infantry", seed=1)
    fight.play(fight.legal_actions()[0])
    hint, review = cw.hint(dawn, positions=50), cw.review(played)
    runs = cw.simulate("dawn", ["random", "random"], 1, seed=0, max_moves=5, progress=False)
    results = cw.tournament("dawn", ["random", "random"], 1, seed=0, max_rounds=1, progress=False)
    lessons = cw.lessons(["dawn/focus-row"])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "ada.json").write_text(
            '{"format": "civwidgets-progress", "version": 1, "lessons":'
            '{"dawn/focus-row": {"refusals": {"turn.steps": 1}}}}'
        )
        marks = lessons.check(folder)
    kept = ShelvedGame(ShelfFile(Path("a.civ.json"), 0, 0))
    return {
        "kept game": kept,
        "game": dawn,
        "view": dawn.view(0),
        "draft": dawn.copy().draft(),
        "action": dawn.legal_actions()[0],
        "refusal": dawn.why_not("dance"),
        "illegal action": cw.IllegalAction(dawn.why_not("dance")),
        "result": played.result,
        "log": dawn.log,
        "entry": dawn.log[0],
        "rules": cw.rules(),
        "rule": cw.rules()["turn.steps"],
        "card": cw.cards()["oracle"],
        "sum": classic.players[0].coins,
        "dawn position": dawn.state,
        "dawn player": dawn.players[0],
        "dawn space": dawn["f4"],
        "classic position": classic.state,
        "classic player": classic.players[0],
        "classic square": classic["f2"],
        "deal": classic.state.deal,
        "terms": classic.state.deal.gives,
        "battle": fight.state.battle,
        "force": fight.state.battle.defender,
        "front": fight.state.battle.defender.fronts[0],
        "bot": bot,
        "odds": cw.odds(fight),
        "hint": hint,
        "plan": hint[0],
        "review": review,
        "turning point": review.turning_points[0],
        "dawn arrays": cw.arrays(dawn),
        "classic arrays": cw.arrays(classic),
        "runs": runs,
        "tournament": results,
        "standings": results.standings,
        "standing": results.standings[0],
        "tournament game": results.games[0],
        "env": cw.env("dawn"),
        "gymnasium env": cw.env("dawn").against(),
        "board": cw.Board(dawn.copy(), autosave=False),
        "lessons": lessons,
        "lesson data": lessons["dawn/focus-row"],
        "lesson": lessons.open(),
        "marks": marks,
        "mark": marks[0],
        "broken rule": marks.rules[0],
        "welcome": cw.welcome(),
    }


def arguments(name, function):
    """A line for each, so that a new optional argument adds a line and changes none."""
    parameters = inspect.signature(function).parameters.values()
    for number, it in enumerate(parameters):
        if it.kind in (it.VAR_POSITIONAL, it.VAR_KEYWORD):
            yield f"{name}({'*' if it.kind is it.VAR_POSITIONAL else '**'})"
        else:
            place = "keyword" if it.kind is it.KEYWORD_ONLY else number
            default = "" if it.default is it.empty else f"={it.default!r}"
            default = "=all" if it.name == "panels" else default
            yield f"{name}({place}: {it.name}{default})"


def members(name, thing):
    ours = [kind for kind in type(thing).__mro__ if kind.__module__.startswith("civwidgets")]
    names = {member for kind in ours for member in vars(kind)}
    if not isinstance(thing, traitlets.HasTraits):
        names |= set(getattr(thing, "__dict__", ()))
    names.discard("model_id")  # which is ipywidgets' own
    if name == "card":  # the rest is the engine's
        names &= {"id", "name", "kind", "text", "facts", "source", "note"}
    if name.endswith("arrays"):
        names |= set(thing)
    names -= ENGINES_OWN.get(name, set())
    for member in sorted(member for member in names if not member.startswith("_")):
        declared = inspect.getattr_static(thing, member, None)
        settable = bool(getattr(declared, "fset", None)) and member != "ply"  # it only refuses
        yield f"{name}.{member}{' ✎' * settable}"
        if inspect.isfunction(declared):
            yield from arguments(f"{name}.{member}", getattr(thing, member))


def lines():
    for name in cw.__all__:
        yield f"cw.{name}"
        if name not in ("Action", "CivError", "IllegalAction"):
            yield from arguments(f"cw.{name}", getattr(cw, name))
    for name, thing in things().items():
        yield from members(name, thing)
        if isinstance(thing, traitlets.HasTraits):
            thing.close()
    for game in registry.GAMES:
        options = cw.Game(game).options
        yield from (f"{game} option {k}={v!r}" for k, v in options.items() if k != "players")
        yield from (f"{game} verb {verb}" for verb in registry.ruleset(game).verbs)
        yield from (f"{game} rule {id}" for id in cw.rules(game))
        yield from (f"{game} card {id}" for id in cw.cards(game))
    for card in registry.ruleset("dawn").cards.values():
        yield from (f"dawn value {card.id}.{name}" for name in card.values)
    yield from (f"dawn number {it.name}" for it in dawn_numbers.NUMBERS)
    for name, effect in dawn_effects.EFFECTS.items():
        yield from (f"dawn effect {name}.{part}" for part in ("effect", *effect.needs, *effect.may))
    for card in registry.ruleset("classic").cards.values():
        yield from (f"classic value {card.id}.{name}" for name in card.values)
    yield from (f"classic number {it.name}" for it in classic_numbers.values())
    yield from (f"classic moment {name}" for name in classic_effects.MOMENTS)
    yield from (f"classic pack {word}" for word in registry.ruleset("classic").named_packs)
    for name, effect in classic_effects.EFFECTS.items():
        yield from (f"classic effect {name}.{part}" for part in ("effect", *effect.takes))
    yield from (f"lesson {id}" for id in cw.lessons())


if __name__ == "__main__":
    old = PROMISED.read_text("utf-8").splitlines() if PROMISED.exists() else []
    PROMISED.write_text("".join(f"{line}\n" for line in sorted({*old, *lines()})), "utf-8")
