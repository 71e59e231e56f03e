"""What the prompt says during play, and which buttons go with it."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.core.engine.actions import DONE, PASS
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import join
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, intent
from civwidgets.table.hosting.status import Status

from .mode import Prompt

_MOST_MUTES = 4  # more "Stop asking" buttons than this become one
NO_CURTAIN = Button(
    "No curtain", intent("ask_to_trust"), "For one person who plays or enters every side"
)
_FOLLOWING = (
    "Enter each move as the real table plays it, and click each die or draw as it comes up. "
    "For a card that you cannot see, press At random. If the real table breaks a rule, "
    "choose Edit in the menu, set the position as it stands, and go on."
)


def play_prompt(
    choices: Choices, status: Status, mutes: Sequence[Button] = (), wants_to_look: bool = False
) -> Prompt:
    """`mutes` are shown while the viewer is asked something and has picked nothing."""
    if choices.decision is None:
        prompt = Prompt(None, choices.view.prompt, choices.table.ending())
    elif choices.chance:
        prompt = chance_prompt(choices, "Click what came up.")
    elif choices.choosing:
        prompt = _choosing(choices, mutes)
    elif choices.curtain and not choices.bot_due:
        in_public = choices.decision.response and not wants_to_look
        prompt = (
            _question(choices, status, mutes) if in_public else _curtain(choices, wants_to_look)
        )
    else:
        prompt = _waiting(choices, status)
    return prompt._replace(
        cover=_cover(choices) if status.curtained else None,
        example=next(iter(choices.paths), None),
        welcome=_FOLLOWING if status.asks_for_dice else choices.table.welcome,
    )


def chance_prompt(choices: Choices, instruction: str) -> Prompt:
    """For a die or a draw that the viewer is asked for."""
    step, state = choices.chance, choices.state
    assert step is not None
    tip = "For what you cannot see or do not mind, such as a rival's card"
    at_random = Button("At random", intent("leave_to_chance"), tip)
    return Prompt(step.seat, step.prompt(state), instruction, buttons=[at_random])


def _choosing(choices: Choices, mutes: Sequence[Button]) -> Prompt:
    picker = choices.picker
    return Prompt(
        choices.viewer,
        *(choices.table.wording(choices) or _instruction(choices)),
        moves=sorted(picker.buttons, key=lambda move: move in (DONE, PASS)),
        buttons=[Button("Cancel", intent("unpick"))] if picker.picked else (),
        mutes=() if picker.picked else mutes,
        usual=choices.table.usual(picker.buttons) if picker.buttons else None,
    )


def _instruction(choices: Choices) -> tuple[str, str]:
    assert choices.decision is not None
    marks, picked = choices.picker.marks, choices.picker.picked
    if not picked:
        return choices.decision.prompt(choices.state), ""
    titles = {face.word: face.title for face in choices.cards}
    chosen = f"You picked {join(titles.get(word, word) for word in picked)}."
    if any(word in choices.cells for word in marks):
        return f"Choose a ringed {choices.table.cell_word}", chosen
    return "Choose a card" if marks else "Choose what to do", chosen


def _curtain(choices: Choices, asked_for: bool) -> Prompt:
    who = choices.state.name(choices.viewer)
    buttons = [
        Button(f"I am {who}", intent("sit", seat=choices.viewer), primary=True),
        Button("Cancel", intent("cover")) if asked_for else NO_CURTAIN,
    ]
    what = f"For {who}'s eyes only" if asked_for else f"{who} is next"
    return Prompt(choices.viewer, what, "Everyone else, look away.", curtain=buttons)


def _question(choices: Choices, status: Status, mutes: Sequence[Button]) -> Prompt:
    """It is the same whoever holds what."""
    state, flow = choices.state, choices.table.flow
    tip = "Look at your cards behind the curtain, and then respond or pass"
    answers = [
        Button(f"{state.name(seat)} might", intent("look", seat=seat), tip)
        for seat in flow.responders(state)
        if seat not in status.bots
    ]
    no = Button("No", intent("decline"), primary=True)
    what = "Does anyone respond?"
    return Prompt(None, what, flow.occasion(state), question=[no, *answers], mutes=mutes)


def _cover(choices: Choices) -> Button | None:
    who = choices.state.name(choices.viewer)
    if choices.in_public:
        tip = "Your cards, huts and units, the moves that use them, and hints"
        return Button(f"Look at {who}'s secrets", intent("look", seat=choices.viewer), tip)
    if choices.curtain or choices.decision is None:
        return None
    return Button(f"Hide {who}'s secrets", intent("cover"), "Let everyone look again")


def _waiting(choices: Choices, status: Status) -> Prompt:
    assert choices.decision is not None
    seat = choices.decision.seat
    who = choices.state.name(seat)
    if not choices.bot_due:
        sit = Button(f"Sit as {who}", intent("sit", seat=seat))
        return Prompt(seat, f"{who} is to move", buttons=[sit])
    if status.thinking:
        skip = Button("Skip", intent("hurry"), "Let the bots move with no pauses")
        return Prompt(seat, f"{who} is playing…", latest_news(choices, seat), buttons=[skip])
    why = "It is a bot, and you are looking around."
    if status.stalled:
        why = "The bots have played for a long time with no winner."
    go_on = Button(f"Let {who} move", intent("start_bots"), primary=True)
    return Prompt(seat, f"{who} waits", why, buttons=[go_on])


def latest_news(choices: Choices, seat: Seat | None = None) -> str:
    """The first thing that the last move did, unless it was not that `seat`'s move."""
    past, quiet = choices.view.engine.past, choices.table.quiet_rules
    news = past.news if seat in (None, past.seat) else ()
    return next((entry.text for entry in news if entry.rule not in quiet), "")


def stop_asking(choices: Choices, status: Status) -> list[Button]:
    """Offers to stop being asked: about a card out of turn, or where only a chore is left."""
    legal, chores = choices.paths, choices.table.chores
    responding = choices.decision and choices.decision.response
    if responding and status.curtained:
        return [] if choices.bot_due else _stop_asking_in_public(choices)
    if responding and PASS in legal:
        cards = choices.view.engine.rules.cards_in(choices.state)
        offered = [word for move in legal for word in move.words[1:2] if word in cards]
    else:
        offered = [str(move) if move in chores else move.verb for move in legal if move != DONE]
        if DONE not in legal or not chores.keys() >= set(offered):
            return []
    names = {word: muted_name(choices, word) for word in offered if word not in status.muted}
    tip = "Go on without me whenever this is all that I could do"
    if len(names) > _MOST_MUTES:
        label, tip = f"Stop asking: these {len(names)}", f"{tip}: {join(names.values(), 'or')}"
        return [Button(label, intent("mute", words=list(names)), tip)]
    return [
        Button(f"Stop asking: {name}", intent("mute", words=[word]), tip)
        for word, name in names.items()
    ]


def _stop_asking_in_public(choices: Choices) -> list[Button]:
    """It covers all that the seat might hold, or being asked again would tell what it does."""
    words = list(choices.table.flow.could_use(choices.state))
    if not words or choices.view.to_move != choices.viewer:
        return []
    who, names = choices.state.name(choices.viewer), [muted_name(choices, word) for word in words]
    what = f"{who}'s {names[0]}" if len(names) == 1 else f"{who}, about this"
    tip = f"Pass for {who} whenever it could only be {join(names, 'or')}"
    return [Button(f"Stop asking: {what}", intent("mute", words=words), tip)]


def muted_name(choices: Choices, word: str) -> str:
    """What people call a card or a chore that can be muted."""
    cards = choices.view.engine.rules.cards_in(choices.state)
    return cards[word].name if word in cards else choices.table.chores[word]
