"""What great people do outside battle, where numbers alone cannot say it."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.actions import DONE, Action
from ...core.grid import Area, Cell, area_of, cells
from ...core.names import join
from ...core.offers import STOP, Choice, Offer
from ...core.state import Seat
from ...core.steps import Auto, Decision, step
from .. import piles
from ..cards.common import RIVAL, buildings, carry, gains, grant_action, square, squares, tell
from ..cards.tech_effects import ship
from ..catalog import WONDERS, Ability, Aim, Targets, Tech, title
from ..cities import Devote, ready_cities, spend_action
from ..components import ARMY, CARD_EFFECTS, HUT, MOST_TRADE, PHASES, SCOUT, VILLAGE
from ..culture import LAST_SPACE, Advance, enter_space, era_reached, hand_size, price_for
from ..exploring import DrawMarker
from ..paths import travel_speed
from ..pieces import (
    add_coin_token,
    crowded,
    empty_squares,
    figures_on,
    loose_tokens,
    no_stopping,
    stacking_limit,
)
from ..research import LEVELS, has_place, is_first
from ..state import Known, Play, Player, State, minus, plus, unique
from ..yields import coins


def _numbers(low: int, high: int) -> Targets:
    return dict.fromkeys(map(str, range(low, high + 1)))


@step("fame.renew-hand")
class RenewHand(Decision[State]):
    cause: str
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        return f"discard any culture events, and then draw a full hand ({title(self.cause)})"

    def offers(self, state: State) -> Sequence[Offer]:
        return Choice(("discard",), unique(state.players[self.seat].hand)), STOP

    def apply(self, state: State, action: Action) -> None:
        piles.discard(state, self.seat, action.words[1])
        tell(state, self.seat, f"discards {title(action.words[1])}", self.cause)
        state.push(self)

    def finish(self, state: State, forced: bool) -> None:
        room = hand_size(state, self.seat) - len(state.players[self.seat].hand)
        state.push(*[piles.Draw(self.seat, era_reached(state, self.seat))] * room)

    def label(self, state: State, action: Action) -> str:
        return "Draw" if action == DONE else f"Discard {title(action.words[1])}"


RENEW = Ability(PHASES, lambda state, play: state.push(RenewHand(play.seat, play.card)))


def _capital_busy(state: State, play: Play) -> str | None:
    player = state.players[play.seat]
    able = ready_cities(player, Devote.kind) & player.capital
    return None if able else "Your capital has no action left for the arts."


def _festival(state: State, play: Play) -> None:
    player = state.players[play.seat]
    spend_action(player, player.capital.bit_length() - 1, Devote.kind)
    state.push(*(Devote(play.seat, city) for city in cells(player.cities)))


FESTIVAL = Ability(("city",), _festival, check=_capital_busy)


def cheaper_wonder(player: Player, item: str, cost: int) -> int:
    return max(0, cost - 5) if item in WONDERS and "michelangelo" not in player.used else cost


def _landings(state: State, seat: Seat, cause: str | None) -> list[int]:
    player = state.players[seat]
    taken = {state.players[rival].culture_level for rival in state.rivals(seat)}
    spaces = [player.culture_level + 1]
    while spaces[-1] in taken and spaces[-1] < LAST_SPACE:
        culture, trade = price_for(state, seat, spaces[-1] + 1)
        if not cause and (culture > player.culture or trade > player.trade):
            break
        spaces.append(spaces[-1] + 1)
    return spaces


def may_jump(state: State, seat: Seat, cause: str | None) -> bool:
    choice = len(_landings(state, seat, cause)) > 1
    if choice:
        state.push(Jump(seat, cause))
    return choice


@step("fame.jump")
class Jump(Decision[State]):
    cause: str | None
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        return "choose the culture space to land on (William Shakespeare)"

    def offers(self, state: State) -> Sequence[Offer]:
        return [Choice(("target",), unique(map(str, _landings(state, self.seat, self.cause))))]

    def apply(self, state: State, action: Action) -> None:
        enter_space(state, self.seat, int(action.words[1]), self.cause)

    def label(self, state: State, action: Action) -> str:
        return f"Space {action.words[1]}"

    def conflict(self, state: State) -> str | None:
        ended = state.players[self.seat].culture_level == LAST_SPACE
        lost = ended or len(_landings(state, self.seat, self.cause)) < 2
        return "a culture marker is about to jump" if lost else None


def _sure_key(player: Player, city: Cell) -> str:
    return f"sure {city} {player.acted.count(city)}"


def is_sure(player: Player, city: Cell) -> bool:
    return _sure_key(player, city) in player.used


def _programme(state: State, play: Play) -> None:
    player = state.players[play.seat]
    player.use_up(_sure_key(player, square(state, play)))
    grant_action(state, play)


EXTRA_ACTION = Ability(
    ("city",),
    _programme,
    (Aim("a city of yours", lambda state, play: squares(state, state.players[play.seat].cities)),),
)


def eureka(state: State, seat: Seat, tech: Tech, trade: int) -> None:
    if is_first(state, seat, tech):
        gains("archimedes", culture=3)(state, seat)


def own_buildings(state: State, seat: Seat) -> int:
    player = state.players[seat]
    return (buildings(state) & (player.cities | player.outskirts)).bit_count()


def _havens(state: State, seat: Seat, origin: Cell) -> Area:
    player = state.players[seat]
    barred = crowded(player) | no_stopping(state, player) | 1 << origin
    return (player.armies | player.scouts) & ~barred


def _columns(state: State, play: Play) -> Targets:
    player = state.players[play.seat]
    able = [c for c in cells(player.armies | player.scouts) if _havens(state, play.seat, c)]
    return dict.fromkeys(state.map.named(area_of(able)))


def _marchers(state: State, play: Play) -> Targets:
    """How many armies go, and then how many scouts. At least one figure does."""
    player = state.players[play.seat]
    kinds = [figure.kind for figure in figures_on(player, square(state, play))]
    room = stacking_limit(player) - len(figures_on(player, square(state, play, 1)))
    if not play.targets[2:]:
        return _numbers(int(SCOUT not in kinds), min(room, kinds.count(ARMY)))
    armies = int(play.targets[2])
    return _numbers(int(not armies), min(room - armies, kinds.count(SCOUT)))


def _march(state: State, play: Play) -> None:
    here = figures_on(state.players[play.seat], square(state, play))
    going = [f for f in here if f.kind == ARMY][: int(play.targets[2])]
    going += [f for f in here if f.kind == SCOUT][: int(play.targets[3])]
    carry(state, play, going, square(state, play, 1))


MARCH = Ability(
    ("city",),
    _march,
    (
        Aim("a square with figures of yours that could join others", _columns),
        Aim(
            "the square that they join",
            lambda s, play: dict.fromkeys(s.map.named(_havens(s, play.seat, square(s, play)))),
        ),
        Aim("how many armies go", _marchers),
        Aim("how many scouts go", _marchers),
    ),
)


def _seize(state: State, play: Play) -> None:
    state.first = play.seat
    tell(state, play.seat, "becomes the first player", play.card)


SEIZE = Ability(
    ("phase",),
    _seize,
    check=lambda state, play: "You are the first player." if state.first == play.seat else None,
)


def count_wonder(state: State, seat: Seat) -> None:
    player = state.players[seat]
    player.count("jim-henson", player.counters.get("jim-henson", 0) + 1)
    tell(state, seat, "adds a counter", "jim-henson")


def _give_alms(state: State, play: Play) -> None:
    card, rival = play.targets
    add_coin_token(state, play.seat, card, -1)
    add_coin_token(state, state.seat_of(rival), rival)
    tell(state, play.seat, f"gives {title(rival)} a coin token from {title(card)}", play.card)
    state.push(Advance(play.seat, play.card))


def _own_tokens(state: State, play: Play) -> Targets:
    return dict.fromkeys(loose_tokens(state.players[play.seat]))


ALMS = Ability(
    ("start",), _give_alms, (Aim("a card of yours with a coin token", _own_tokens), RIVAL)
)


def endow(state: State, play: Play) -> None:
    state.push(*[Advance(play.seat, play.card)] * (coins(state, play.seat) // 3))


def voyage(state: State, play: Play) -> None:
    """Figures that are already on the move get their extra steps too."""
    player = state.players[play.seat]
    if player.steps_left:
        player.steps_left += travel_speed(player) // 2
    tell(state, play.seat, f"has travel speed {travel_speed(player)} this turn", play.card)


def _survey(state: State, play: Play) -> None:
    for rival in state.rivals(play.seat):
        if held := state.players[rival].markers:
            name, other = state.name(play.seat), state.name(rival)
            text = f"{name} sees that {other} holds {join(map(title, held))}."
            state.log(play.seat, text, CARD_EFFECTS, cover=f"{name} looks at {other}'s markers.")
    for back, area in ((VILLAGE, state.villages), (HUT, state.huts)):
        state.push(*(LookAt(play.seat, back, cell) for cell in cells(area)))


SURVEY = Ability(PHASES, _survey)


def _show(state: State, seat: Seat, known: Known) -> None:
    state.known = plus(state.known, known._replace(seats=tuple(sorted({*known.seats, seat}))))
    text = f"{state.name(seat)} sees {{}} on {state.map.names[known.square]}."
    piles.log_secret(state, seat, text, known.face, CARD_EFFECTS)


@step("fame.look-at")
class LookAt(Auto[State]):
    seat: Seat
    back: str
    square: Cell

    def run(self, state: State) -> None:
        lying = (state.huts if self.back == HUT else state.villages) >> self.square & 1
        if known := next((known for known in state.known if known.square == self.square), None):
            state.known = minus(state.known, known)
            _show(state, self.seat, known)
        elif lying and piles.left(state, self.back):
            state.push(Peek(self.seat, self.back, self.square))


@step("fame.peek")
class Peek(DrawMarker):
    def prompt(self, state: State) -> str:
        return f"look at the {self.back} on {state.map.names[self.square]}"

    def settle(self, state: State, outcome: str) -> None:
        _show(state, self.seat, Known(self.square, f"{self.back}-{outcome}", ()))

    def conflict(self, state: State) -> str | None:
        lying = (state.huts if self.back == HUT else state.villages) >> self.square & 1
        return super().conflict(state) if lying else "a marker is being looked at"


def _convertible(state: State, play: Play) -> dict[str, int]:
    """The most of each that can be turned into the other."""
    player = state.players[play.seat]
    return {"trade": player.trade, "culture": min(player.culture, MOST_TRADE - player.trade)}


def _convert(state: State, play: Play) -> None:
    player, (what, number) = state.players[play.seat], play.targets
    culture = int(number) if what == "trade" else -int(number)
    player.culture += culture
    player.trade -= culture
    deed = f"turns {number} {what} into {'culture' if what == 'trade' else 'trade'}"
    tell(state, play.seat, deed, play.card)


CONVERT = Ability(
    ("city",),
    _convert,
    (
        Aim(
            "trade or culture to give up",
            lambda state, play: {w: None for w, n in _convertible(state, play).items() if n},
        ),
        Aim(
            "how much", lambda state, play: _numbers(1, _convertible(state, play)[play.targets[0]])
        ),
    ),
)


def may_sell_art(state: State, seat: Seat, culture: int) -> None:
    if culture and "charles-darwin" not in state.players[seat].used:
        state.push(SellArt(seat, culture))


@step("fame.sell-art")
class SellArt(Decision[State]):
    culture: int
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        return f"take that {self.culture} as trade, or keep it as culture (Charles Darwin)"

    def offers(self, state: State) -> Sequence[Offer]:
        held = state.players[self.seat].culture >= self.culture
        return [Choice(("take",), {"trade": None}), STOP] if held else [STOP]

    def apply(self, state: State, action: Action) -> None:
        player = state.players[self.seat]
        player.use_up("charles-darwin")
        player.culture -= self.culture
        player.gain_trade(self.culture)
        tell(state, self.seat, f"takes the {self.culture} as trade", "charles-darwin")

    def label(self, state: State, action: Action) -> str:
        return "Keep the culture" if action == DONE else f"Take {self.culture} trade"


def _outer_edge(state: State) -> Area:
    """The squares beside what lies around the map. A hole inside it does not count."""
    board = state.map
    rim, gaps = board.frame & ~board.inside(board.frame), board.frame & ~board.spaces
    outside, grown = 0, rim & gaps
    while grown != outside:
        outside = grown
        grown |= (grown << 1 | grown >> 1 | grown << board.stride | grown >> board.stride) & gaps
    return (rim | board.beside(outside)) & board.revealed


def _far_shores(state: State, play: Play) -> Targets:
    shores = empty_squares(state) & ~no_stopping(state, state.players[play.seat])
    return dict.fromkeys(state.map.named(_outer_edge(state) & shores))


def _at_the_edge(state: State, play: Play) -> Targets:
    player = state.players[play.seat]
    crews = _outer_edge(state) & (player.armies | player.scouts)
    return dict.fromkeys(state.map.named(crews)) if crews and _far_shores(state, play) else {}


ROUND_THE_WORLD = Ability(
    ("city",),
    ship,
    (
        Aim("figures of yours on the map's outer edge", _at_the_edge),
        Aim("an empty square on the outer edge", _far_shores),
    ),
)


def _open_rows(state: State, play: Play) -> Targets:
    player = state.players[play.seat]
    return dict.fromkeys(str(level) for level in LEVELS[:-1] if has_place(player, level))


def _add_blank(state: State, play: Play) -> None:
    player = state.players[play.seat]
    player.rows = plus(player.rows, (play.card, int(play.targets[0])))
    tell(state, play.seat, f"adds a blank tech of level {play.targets[0]}", play.card)


BLANK_TECH = Ability(("research",), _add_blank, (Aim("the blank tech's level", _open_rows),))
