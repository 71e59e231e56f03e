"""What a new tech, wonder or government is good for."""

from __future__ import annotations

import re
from collections.abc import Iterator

from civwidgets.analysis.coach.words.grammar import first_saying, sentences
from civwidgets.analysis.coach.words.replay import Replay
from civwidgets.analysis.coach.words.story import LARGE, NOTABLE, SMALL, Phrase
from civwidgets.classic.content.kinds import Component, Tech
from civwidgets.classic.content.words import one
from civwidgets.classic.effects.buying import BuysCoin
from civwidgets.classic.model import events
from civwidgets.classic.model.components import ANARCHY, NUMERALS, WALLS
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.paying import in_words
from civwidgets.classic.rules.city.founding import city_limit
from civwidgets.classic.rules.map.paths import travel_speed
from civwidgets.classic.rules.map.pieces import stacking_limit
from civwidgets.classic.rules.turn.research import has_place, ranks
from civwidgets.core.text.names import join

# A tech's sentences that `gains` and the count of coins already tell, or that matter little.
_TOLD = re.compile(
    r".*coin token here|Unlocks|\d coin|Travel speed|Stacking|Culture hand"
    r"|You (win|may have)|.* rank \d"
)
_COUNTED = re.compile(r"\d coins?|Combat bonus \+\d+")  # on any card


def gains(replay: Replay[State]) -> Iterator[Phrase]:
    """Those of the techs that are learned."""
    box = replay.before.box
    old, new = (state.players[replay.seat] for state in (replay.before, replay.after))
    for tech in [box.techs[it.what] for it in replay.own(events.Learned)]:
        if tech.holds_coins:
            most = box.numbers.tokens_on_a_tech
            yield Phrase("open", f"a way to {most} coins{_price_of_a_coin(tech)}", LARGE - 0.5)
        unlocked = [f"{box.title(tech.government)} as a government"] if tech.government else []
        if tech.building:
            unlocked.insert(
                0, f"{'' if tech.building == WALLS else 'the '}{box.title(tech.building)}"
            )
        if unlocked:
            yield Phrase("unlock", join(unlocked), NOTABLE)
        for kind, rank in tech.ranks.items():
            if rank > ranks(old)[kind]:
                yield Phrase("raise", f"your {kind} units to rank {rank}", SMALL + 1)
    yield from _upgrades(replay)
    if city_limit(new) > city_limit(old):
        yield Phrase("raise", f"your limit to {city_limit(new)} cities", NOTABLE + 1)
    if travel_speed(new) > travel_speed(old):
        yield Phrase("raise", f"your travel speed to {int(travel_speed(new))}", SMALL + 1)
    if stacking_limit(new) > stacking_limit(old):
        yield Phrase("let", f"{int(stacking_limit(new))} figures share a square", SMALL)
    for level in box.levels:
        if has_place(new, level) and not has_place(old, level):
            yield Phrase("make", f"room for a level {NUMERALS[level]} tech", SMALL + 0.5)


def _price_of_a_coin(tech: Tech) -> str:
    for phrase in tech.does:
        if isinstance(phrase, BuysCoin):
            if phrase.cost:
                return f" at {in_words(phrase.cost)} each"
            price = f"{phrase.trade} trade" if phrase.trade else f"{phrase.culture} culture"
            return f" at {price} each"
    return " from won battles" if hooks.BATTLE_WON in dict(tech.hooks) else ""


def _upgrades(replay: Replay[State]) -> Iterator[Phrase]:
    box, turned = replay.before.box, replay.own(events.Upgraded)
    for old, new in dict.fromkeys((it.old, it.new) for it in turned):
        squares = [it.space for it in turned if it.old == old]
        which = f"{'your' if len(squares) == 1 else 'each'} {box.title(old)}"
        yield Phrase("turn", f"{which} into {one(box, new)} ({join(squares)})", NOTABLE + 0.5)


def aside(replay: Replay[State]) -> str:
    """A sentence from the first new card that has one to add."""
    box = replay.before.box
    cards: list[Component] = [box.techs[it.what] for it in replay.own(events.Learned)]
    cards += [box.wonders[it.piece] for it in replay.own(events.Built) if it.piece in box.wonders]
    adopted = [it.new for it in replay.own(events.Adopted) if it.new not in ("", ANARCHY)]
    cards += [box.governments.get(word) or box.every_card[word] for word in adopted]
    sayings = [(card, sentence) for card in cards for sentence in sentences(card)]
    return first_saying([it for it in sayings if not _is_told(*it)])


def _is_told(card: Component, sentence: str) -> bool:
    return bool(_COUNTED.fullmatch(sentence) or (isinstance(card, Tech) and _TOLD.match(sentence)))


def in_use(replay: Replay[State]) -> str:
    """A sentence from a card that is played, used or kept, for when no numbers tell of it."""
    box, sayings = replay.before.box, []
    for _, move in replay.steps:
        if move.verb in ("play", "use", "keep") and (card := box.every_card.get(move.words[1])):
            paid = [word.rpartition("-")[2] for word in move.words[2:]]
            own = [it for it in sentences(card) if not (isinstance(card, Tech) and _TOLD.match(it))]
            own.sort(key=lambda sentence: not any(word in sentence.lower() for word in paid))
            sayings += [(card, sentence) for sentence in own]
    return first_saying(sayings)
