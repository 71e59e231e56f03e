"""The way from a card to a pack, and on to a game with that pack."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from civwidgets.core import home, registry
from civwidgets.core.content.cards import Card
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.game import View
from civwidgets.core.history.tree import History
from civwidgets.core.house import own_pack
from civwidgets.core.text.names import find, join, slug
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import concat, html
from civwidgets.table.panels.pages.pages import framed
from civwidgets.table.panels.source import Source
from civwidgets.table.shelf.listing import SLOTS
from civwidgets.table.shelf.slot import Slot

from . import boxes, page
from .carrying import carried_on
from .form import CardForm, Corrections

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

PAGE = "house"
_TITLE = "House rules"


class _Opened(NamedTuple):
    """A form, and all that must stay as it is for the form to stay open."""

    form: CardForm
    place: object


class _Earlier(NamedTuple):
    """A game as it was before it was carried on."""

    save: str
    slot: Slot
    followed_by: History


class HouseRules:
    """`restarts` is whether this table may be given another game, which a lesson's may not."""

    def __init__(self, screen: Screen, restarts: bool) -> None:
        self._screen, self._restarts = screen, restarts
        self._opened: _Opened | None = None
        self._before: _Earlier | None = None

    @property
    def _view(self) -> View:
        return self._screen.choices.view

    @property
    def _packs(self) -> list[own_pack.Pack]:
        return [*self._screen.game.engine.options.get("packs", ())]

    @property
    def _own(self) -> own_pack.Pack | None:
        return own_pack.read(self._screen.game.name)

    def _place(self) -> tuple[object, str | Seat | None, Seat]:
        """A form's card may be from a hand, so the next person at the screen must not find it."""
        screen = self._screen
        return screen.game.engine.rules, screen.panels.pages.opened, screen.side.seat

    @property
    def _form(self) -> CardForm | None:
        if self._opened and self._opened.place != self._place():
            self._opened = None
        return self._opened.form if self._opened else None

    # A card's form

    def do_correct_card(self, card: str) -> None:
        """Open a card's values as inputs."""
        printed = boxes.with_only(self._view).cards
        if card not in printed:
            name = find(card, boxes.in_play(self._view).cards, "card").name
            raise CivError(f"{name} is not in the printed box. Change it in the pack that adds it.")
        own = self._own
        mine = boxes.with_only(self._view, [own]).cards if own else printed
        corrected = mine.get(card, printed[card])
        form = CardForm(printed[card], printed, corrected, partial(self._corrected, card))
        self._opened = _Opened(form, self._place())

    def _corrected(self, card: str, corrections: Corrections) -> Card:
        game = self._view.name
        pack = own_pack.as_pack(game, own_pack.corrections(game) | {card: corrections})
        return boxes.with_only(self._view, registry.read_packs(game, pack)).cards[card]

    def do_enter_value(self, name: str, text: str, keep: bool = False) -> None:
        """Take what was typed in the open form. After Enter, `keep` the card too."""
        if form := self._form:
            form.enter(name, text)
        if keep:
            self.do_keep_card()

    def do_pick_value(self, name: str, item: int, choice: int) -> None:
        """Take a choice in the open form."""
        if form := self._form:
            form.pick(name, item, choice)

    def do_reset_card(self) -> None:
        """Fill the open form with the values that its card came with."""
        if form := self._form:
            form.reset()

    def do_close_card(self) -> None:
        """Leave the form, and keep nothing of it."""
        self._opened = None

    def do_keep_card(self) -> None:
        """Put the open form's corrections in the user's pack, and show that."""
        form, pages = self._form, self._screen.panels.pages
        if form and form.is_valid:
            own_pack.keep(self._view.name, form.printed.id, form.corrections)
            home.changed()
            self._opened = None
            if pages.opened != PAGE:
                pages.do_toggle_page(PAGE)

    # Playing with the pack

    def _packs_to_use(self) -> list[own_pack.Pack]:
        if not self._restarts:
            raise CivError("The game on this table keeps its own cards.")
        return own_pack.laid_over(self._view.name, self._packs)

    def do_carry_on(self) -> None:
        """Go on from this position with the user's cards. The game so far is kept."""
        screen = self._screen
        record = carried_on(screen.game, self._packs_to_use())
        self._before = _Earlier(screen.host.autosave.text(), SLOTS[screen.game], record.history)
        screen.panels.files.put(record, "Your cards are in play.")
        screen.panels.pages.do_close_page()

    def do_play_with_own(self) -> None:
        """Begin a game like this one, with the user's cards."""
        self._screen.panels.files.rematch(packs=self._packs_to_use())
        self._screen.panels.pages.do_close_page()

    @property
    def _earlier(self) -> _Earlier | None:
        """The game that this one carries on from."""
        before = self._before
        return before if before and before.followed_by is self._screen.game.engine.history else None

    def do_back_to_earlier_game(self) -> None:
        """Put the game back as it was before it was carried on."""
        if earlier := self._earlier:
            self._screen.panels.files.reopen(earlier.save, earlier.slot, "The game as it was.")
            self._screen.panels.pages.do_close_page()

    # Its pages

    def part(self, source: Source) -> Markup:
        """The open form, or the page of house rules if that is open, or nothing."""
        if form := self._form:
            heading = f"My card is different: {form.printed.name}"
            close = Button("Close", intent("close_card"))
            return framed(heading, form.part(self._remark(form.printed)), close, "card")
        if self._screen.panels.pages.opened != PAGE:
            return Markup()
        return framed(_TITLE, self._page(source.view), Button("Close", intent("close_page")), PAGE)

    def _remark(self, card: Card) -> str:
        others = [
            pack.name
            for pack in self._view.engine.rules.house_packs
            if pack.name != own_pack.NAME and card.id in map(slug, pack.cards)
        ]
        return f"In this game it is changed further by: {join(others)}." if others else ""

    def _page(self, view: View) -> Markup:
        printed, waiting = boxes.with_only(view), False
        try:
            own = self._own
            waiting = own_pack.laid_over(view.name, self._packs) != self._packs
            ways_on = self._ways_on(view, waiting, own is not None)
            yours = page.your_box(view, printed, own, waiting, ways_on)
            if own:
                yours += page.to_keep(view.name, own, self._screen.panels.shows_code)
        except CivError as error:  # a file of it was changed by hand
            yours = html('<p class="cw-bad">{}</p>', error)
        halves = [("In this game", page.in_this_game(view, printed)), ("Your box", yours)]
        # A phone shows only the first, so that is the one with something to do.
        parts = (html("<div><h3>{}</h3>{}</div>", *it) for it in halves[:: -1 if waiting else 1])
        return html('<div class="cw-house">{}</div>', concat(parts))

    def _ways_on(self, view: View, waiting: bool, has_own: bool) -> list[Button]:
        ways = []
        if self._restarts and (waiting or has_own):
            if waiting and not view.result:
                tip = "From this position. The game so far is kept as it is."
                ways.append(Button("Carry on with these cards", intent("carry_on"), tip, True))
            ways.append(Button("New game with these cards", intent("play_with_own")))
        if self._earlier:
            ways.append(Button("Back to the game as it was", intent("back_to_earlier_game")))
        return ways
