"""The 7 scientists."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.classic.content.kinds import Ability, Aim, Phrase, Targets
from civwidgets.classic.content.numbered import TOP_LEVEL, Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import Gains, carry, caused, no_effect, square
from civwidgets.classic.model.components import CARD_EFFECTS
from civwidgets.classic.model.events import Learned, Spent
from civwidgets.classic.model.state import MOVED, Play, State, plus
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.pieces import empty_squares, no_stopping, stacking_limit
from civwidgets.classic.rules.turn.research import has_place
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.grid import Area, area_of, cells
from civwidgets.core.engine.offers import STOP, Choice, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step

from .common import kept, notable, numbers, unbuilt_armies, unmoved


@printed
class UnbuiltArmiesPer:
    """1 for every so many of the holder's armies that are not on the map."""

    armies: int = named(Number("per_armies", "For every so many armies", 1, 10))

    def __call__(self, state: State, seat: Seat) -> int:
        return unbuilt_armies(state, seat) // self.armies


def _convertible(state: State, play: Play) -> dict[str, int]:
    """The most of each that can be turned into the other."""
    player = state.players[play.seat]
    room = state.box.numbers.most_trade - player.trade
    return {"trade": player.trade, "culture": min(player.culture, room)}


def _convert(state: State, play: Play) -> None:
    player, (what, number) = state.players[play.seat], play.targets
    culture = int(number) if what == "trade" else -int(number)
    player.culture += culture
    player.trade -= culture
    instead, left = ("culture", player.trade) if what == "trade" else ("trade", player.culture)
    says = caused("turns {amount} {what} into {instead}")
    state.tell(
        Spent(play.seat, CARD_EFFECTS, says, what, int(number), left, instead, cause=play.card)
    )


_CONVERT = Ability(
    ("city",),
    _convert,
    (
        Aim(
            "trade or culture to give up",
            lambda state, play: {w: None for w, n in _convertible(state, play).items() if n},
        ),
        Aim(
            "an amount that you can convert",
            lambda state, play: numbers(1, _convertible(state, play)[play.targets[0]]),
        ),
    ),
)


def _may_sell_art(state: State, seat: Seat, culture: int) -> None:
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
        says, amounts = caused("takes the {amount} as trade"), (self.culture, player.culture)
        state.tell(
            Spent(
                self.seat, CARD_EFFECTS, says, "culture", *amounts, "trade", cause="charles-darwin"
            )
        )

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
    held = cells(_outer_edge(state) & (player.armies | player.scouts))
    crews = area_of(c for c in held if 0 < len(unmoved(player, c)) <= stacking_limit(player))
    return dict.fromkeys(state.map.named(crews)) if crews and _far_shores(state, play) else {}


def _circle(state: State, play: Play) -> None:
    crew = unmoved(state.players[play.seat], square(state, play))
    carry(state, play, crew, square(state, play, 1), MOVED)


_ROUND_THE_WORLD = Ability(
    ("city",),
    _circle,
    (
        Aim("figures of yours on the map's outer edge", _at_the_edge),
        Aim("an empty square on the outer edge", _far_shores),
    ),
)


def _add_blank(state: State, play: Play) -> None:
    player = state.players[play.seat]
    player.rows = plus(player.rows, (play.card, int(play.targets[0])))
    says = caused(f"adds a blank tech of level {play.targets[0]}")
    state.tell(Learned(play.seat, CARD_EFFECTS, says, play.card, cause=play.card))


@printed
class BlankTech(Phrase):
    """The card fills a place in the pyramid, up to level `top` and never in the winning row."""

    top: int = named(TOP_LEVEL)

    def ability(self) -> Ability:
        def open_rows(state: State, play: Play) -> Targets:
            player, levels = state.players[play.seat], state.box.levels[:-1][: self.top]
            return dict.fromkeys(str(level) for level in levels if has_place(player, level))

        aim = Aim("a level with a place in your pyramid", open_rows)
        return Ability(("research",), _add_blank, (aim,))


CARDS = (
    kept(
        "scientist",
        "Alan Turing",
        "Start of Turn: gain {gain_culture} culture and {gain_trade} trade for every {per_armies} "
        "of your armies that are not on the map.",
        [hooks.TURN_START(Gains("alan-turing", culture=1, trade=1, per=UnbuiltArmiesPer(2)))],
    ),
    notable(
        "scientist",
        "Albert Einstein",
        "City Management: turn any amount of your trade into culture, or of your culture into "
        "trade.",
        _CONVERT,
    ),
    kept(
        "scientist",
        "Charles Darwin",
        "Once a turn, a city that you devote to the arts may give all its culture as trade.",
        [hooks.DEVOTED(_may_sell_art)],
    ),
    notable(
        "scientist",
        "Galileo Galilei",
        "City Management: take your figures from a square on the map's outer edge to an empty one "
        "there, where they may stay. They cannot move again this turn, and one that already "
        "cannot is left behind. The rim of the five-player map's hole is no outer edge.",
        _ROUND_THE_WORLD,
        ruling="the figures must be able to stay there, and one that cannot move again is left "
        "behind.",
    ),
    kept(
        "scientist",
        "Louis Pasteur",
        "Stacking limit +{extra_stacking}. If that lapses, figures that share a square may stay "
        "there.",
        [hooks.EXTRA_STACKING(1)],
        ruling="figures may stay together when it lapses.",
    ),
    notable(
        "scientist",
        "Marie Curie",
        "City Management or Movement: once this turn, you may pay {resource_count:if|1|any "
        "resource|any {resource_count} resources} in place of {in_place_of:one}.",
        Ability(("city", "move"), no_effect),
        hooks=[hooks.SWAP(hooks.SwapOnce(("uranium",)))],
        source="two sources",
        ruling="it is played beforehand, in a phase in which uranium can be spent.",
    ),
    notable(
        "scientist",
        "Isaac Newton",
        "Research, before you choose: this card becomes a blank tech of level {top_level:roman} "
        "or lower, in a legal place of your pyramid. It only fills that place, and from then on "
        "needs no marker.",
        BlankTech(4),
        stays=True,
    ),
)
