// The hand that points at a lesson's next click: a space, a card or a button.

import { isLabel } from '../map/marks.js';
import { make } from '../view.js';
import { sentBy } from './controls.js';

/** @import {View} from "../view.js" */
/** @import {Camera} from "../map/camera.js" */

const LOW = 60; // pixels; the hand hangs below a target that is not this high
const SETTLING = 600; // milliseconds for which a target may still slide into its place

/** A card's tab and coins stand over its top, and the ring goes round them too. @param {Element} target */
function boxWithTabs(target) {
  const { left, width, bottom } = target.getBoundingClientRect();
  const top = Math.min(...[target, ...target.querySelectorAll('.cw-type-tab, .cw-coins')].map(it => it.getBoundingClientRect().top));
  return new DOMRect(left, top, width, bottom - top);
}

/** @param {View} view @param {Camera} camera */
export function showHand(view, camera) {
  const hand = make('div', 'cw-finger', view.el);
  hand.setAttribute('aria-hidden', 'true');
  let [until, frame, pointedAt] = [0, 0, ''];

  const cell = () => {
    const word = String(view.parts.marks.pointer?.word ?? '');
    return Object.hasOwn(view.parts.geometry.centres, word) ? word : null;
  };

  /** The card or button, or else what opens the list that it is folded into. */
  const control = () => {
    const wanted = Object.entries(view.parts.marks.pointer ?? {});
    const controls = [...view.el.querySelectorAll(/** @type {'button'} */ (':is([data-do], [data-word]):not(.cw-close)'))];
    const found = controls.filter(it => wanted.every(([name, value]) => sentBy(it)[name] === value));
    const shown = found.find(it => it.checkVisibility());
    if (shown || !found.length) return shown;
    return [...view.el.querySelectorAll('details:not([open]) > summary')].find(it => it.parentElement?.contains(found[0]) && it.checkVisibility());
  };

  /** Scroll the lists that it is in, but never the notebook. @param {Element} target */
  const bringIntoSight = target => {
    for (let list = target.parentElement; list && list !== view.el; list = list.parentElement) {
      const [inner, outer] = [target.getBoundingClientRect(), list.getBoundingClientRect()];
      if (inner.top < outer.top || inner.bottom > outer.bottom) list.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height / 2;
    }
  };

  /** Whether a list, a page or a cover lies over this point of the target. @param {Element | null} target @param {number} x @param {number} y */
  const covered = (target, x, y) => {
    const top = document.elementFromPoint(x, y);
    return top !== null && view.el.contains(top) && !(target ? target.contains(top) : top.closest('.cw-layer'));
  };

  const place = () => {
    const name = cell();
    const target = view.parts.marks.pointer && !name ? control() : null;
    const box = name && camera.sees(name) ? camera.boxOf(name) : target && boxWithTabs(target);
    hand.hidden = !box || covered(target ?? null, box.x + box.width / 2, box.y + box.height / 2);
    if (!box) return;
    const table = view.root.getBoundingClientRect();
    const [left, top] = [box.left - table.left - view.root.clientLeft, box.top - table.top - view.root.clientTop];
    hand.toggleAttribute('data-round', name !== null);
    hand.toggleAttribute('data-labelled', name !== null && isLabel(view.parts.marks.tags[name] ?? ''));
    hand.toggleAttribute('data-low', box.height < LOW);
    Object.assign(hand.style, { left: `${left}px`, top: `${top}px`, width: `${box.width}px`, height: `${box.height}px` });
  };

  const follow = () => {
    place();
    frame = performance.now() < until ? requestAnimationFrame(follow) : 0;
  };
  const stir = () => {
    if (!view.parts.marks.pointer) return void (hand.hidden = true);
    until = performance.now() + SETTLING;
    if (!frame) follow();
  };

  view.watch(['marks', 'panels', 'notice'], () => {
    const now = JSON.stringify([view.parts.marks.pointer, view.parts.aim]);
    if (view.parts.marks.pointer && now !== pointedAt) {
      hand.replaceChildren(); // a new element starts to move afresh
      make('i', 'cw-icon cw-icon-hand-pointer', make('span', '', make('span', '', hand)));
      const [name, target] = [cell(), control()];
      if (target) bringIntoSight(target);
      else if (name && !camera.goal && !camera.sees(name)) camera.glide(camera.centredOn(view.parts.geometry.centres[name]));
    }
    pointedAt = now;
    stir();
  });
  camera.watchers.push(stir);
  for (const type of /** @type {const} */ (['scroll', 'toggle'])) view.on(view.el, type, stir, { capture: true });
  view.onEnd(() => cancelAnimationFrame(frame));
}
