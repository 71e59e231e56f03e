"""Making rivals discard coin tokens."""

from __future__ import annotations

from civwidgets.classic.content.kinds import Ability, Aim, Cost, Phrase, Targets
from civwidgets.classic.content.numbered import Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import caused
from civwidgets.classic.model.components import CARD_EFFECTS
from civwidgets.classic.model.events import Forfeited
from civwidgets.classic.model.state import Play, State
from civwidgets.classic.rules.map.pieces import add_coin_token, loose_tokens


def _holders(state: State, play: Play) -> Targets:
    """The rivals with a token who have not been named."""
    rivals = [rival for rival in state.rivals(play.seat) if loose_tokens(state.players[rival])]
    return {state.word(r): r for r in rivals if state.word(r) not in play.targets[::2]}


def _next_holder(state: State, play: Play) -> Targets:
    """In seat order, passing over a rival who has forbidden this seat's events."""
    used = state.players[play.seat].used
    willing = [(w, r) for w, r in _holders(state, play).items() if f"refused/{r}" not in used]
    return dict(willing[:1])


def _their_tokens(state: State, play: Play) -> Targets:
    rival = state.seat_of(play.targets[-1])
    return dict.fromkeys(loose_tokens(state.players[rival]), rival)


def _discard(state: State, play: Play) -> None:
    for word, card in zip(play.targets[::2], play.targets[1::2], strict=True):
        rival = state.seat_of(word)
        add_coin_token(state, rival, card, -1)
        says = caused("discards a coin token from {source:title}")
        state.tell(Forfeited(rival, CARD_EFFECTS, says, "coin", cause=play.card, source=card))


_TOKEN = Aim("the card that loses the token", _their_tokens)
_RIVAL = "a rival with a coin token"


@printed
class CostsRivals(Phrase):
    """Up to `most` rivals each discard a coin token."""

    when: str
    most: int = named(Number("rivals", "Rivals who discard", 1, 4))
    cost: Cost | None = None

    def ability(self) -> Ability:
        more = (Aim(f"another {_RIVAL[2:]}", _holders, optional=True), _TOKEN) * (self.most - 1)
        return Ability((self.when,), _discard, (Aim(_RIVAL, _holders), _TOKEN, *more), self.cost)


COSTS_ALL = Ability(("start",), _discard, (Aim(_RIVAL, _next_holder, if_any=True), _TOKEN) * 4)
