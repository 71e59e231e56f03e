// Dragging a card onto another, or onto the map, is the same as a click on each.

import { SLOP } from '../map/pointer.js';
import { within } from '../view.js';

/** @import {View} from "../view.js" */
/** @import {MapLayer} from "../map/layer.js" */
/** @import {Tooltip} from "./tooltip.js" */

/** @param {View} view @param {MapLayer} layer @param {Tooltip} tooltip */
export function dragCards(view, layer, tooltip) {
  /** @type {{card: HTMLElement, start: PointerEvent, ghost: HTMLElement | null} | null} */
  let held = null;
  let dropped = false;

  /** The card or the cell under the pointer. @param {PointerEvent} event */
  const under = event => {
    const hit = { target: document.elementFromPoint(event.clientX, event.clientY) };
    const card = within(hit, '[data-word]');
    const cell = within(hit, '.cw-layer') === layer.element ? layer.cellAt(layer.camera.inScene(event)) : null;
    return { card: card !== held?.card && view.el.contains(card) ? card : null, cell };
  };

  /** @param {HTMLElement} card */
  const lift = card => {
    const word = card.dataset.word ?? '';
    if (!view.parts.marks.picked.includes(word)) view.ask({ do: 'click', word });
    const ghost = /** @type {HTMLElement} */ (view.stage.appendChild(card.cloneNode(true)));
    ghost.removeAttribute('data-word');
    ghost.classList.add('cw-ghost');
    Object.assign(ghost.style, { width: `${card.offsetWidth}px`, height: `${card.offsetHeight}px` });
    return ghost;
  };

  view.on(view.el, 'pointerdown', event => {
    const card = event.button === 0 && within(event, '[data-marks~=movable]');
    [held, dropped] = [card ? { card, start: event, ghost: null } : null, false];
  });
  view.on(document, 'pointermove', event => {
    if (!held) return;
    const { start } = held;
    if (!held.ghost && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) <= SLOP) return;
    held.ghost ??= lift(held.card);
    const [x, y] = layer.camera.onStage(event);
    Object.assign(held.ghost.style, { left: `${x}px`, top: `${y}px` });
    const { card, cell } = under(event);
    layer.point(cell);
    if (card) tooltip.showFor(card);
    else if (!cell) tooltip.hide();
  });
  /** @param {PointerEvent} event */
  const drop = event => {
    if (held?.ghost) {
      held.ghost.remove();
      dropped = true;
      const { card, cell } = under(event);
      if (event.type === 'pointerup' && card) view.ask({ do: 'click', word: card.dataset.word });
      else if (event.type === 'pointerup' && cell) layer.click(cell);
    }
    held = null;
  };
  view.on(document, 'pointerup', drop);
  view.on(document, 'pointercancel', drop);
  view.on(view.el, 'click', event => dropped && event.detail && event.stopPropagation(), { capture: true });
}
