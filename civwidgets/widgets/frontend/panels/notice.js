// The notice, which shows beside what it is about and goes once there has been time to read it.

import { make } from '../view.js';
import { GAP, overlap, placeBeside } from './placing.js';

/** @import {View} from "../view.js" */
/** @import {Camera} from "../map/camera.js" */
/** @import {Panels} from "./panels.js" */

const TO_NOTICE = 4000; // milliseconds
const FADING = 1500; // of which it warns, so that no click meant for it falls on the map
const TO_READ_A_LETTER = 50;
const TO_DECIDE = 10000; // whether to open its rule, or press its button
const REACH = 2; // cells that it may stand off, to keep clear of the targets

/** @param {View} view @param {Camera} camera @param {Panels} panels */
export function showNotice(view, camera, panels) {
  const element = make('div', 'cw-notice', view.stage);
  let timer = 0;

  /** The cells that its sentence names. */
  const named = () => [...element.querySelectorAll('[role=alert] [data-spaces]')]
    .flatMap(it => it.getAttribute('data-spaces')?.split(' ') ?? [])
    .filter(name => Object.hasOwn(view.parts.geometry.centres, name));

  /** With nothing to stand beside, it is at the top, and as near the middle as a list allows. @param {DOMRect[]} lists */
  const placeOnTop = lists => {
    element.style.left = element.style.top = '';
    const [own, room] = [element.getBoundingClientRect(), view.stage.getBoundingClientRect()];
    const list = lists.find(it => overlap(own, it) > 0);
    if (list && list.left - room.left > own.width + 2 * GAP) element.style.left = `${list.left - room.left - GAP - own.width / 2}px`;
  };

  const place = () => {
    const word = view.parts.notice?.beside ?? named()[0] ?? '';
    const card = view.stage.querySelector(`[data-word="${CSS.escape(word)}"]`);
    const onMap = Object.hasOwn(view.parts.geometry.centres, word);
    const box = card?.getBoundingClientRect() ?? (onMap ? camera.boxOf(word) : null);
    element.toggleAttribute('data-beside', box !== null);
    const cards = [...view.stage.querySelectorAll('[data-marks~=target]')].map(target => target.getBoundingClientRect());
    // On a phone it is as wide as the map, and would hide most of a small one.
    const map = !card && view.root.dataset.size === 'narrow' ? camera.mapBox : undefined;
    const targets = [...camera.targetBoxes, ...cards];
    const lists = [...view.stage.querySelectorAll('.cw-at-choices')].map(list => list.getBoundingClientRect());
    const inSight = [...targets, ...named().map(name => camera.boxOf(name)), ...(card ? [] : lists)];
    if (box) placeBeside(element, box, view.stage, !card?.closest('.cw-at-strip'), inSight, map, card ? 0 : REACH);
    else placeOnTop(lists);
    const covers = targets.some(target => overlap(element.getBoundingClientRect(), target) > 0);
    element.toggleAttribute('data-covers', covers && !view.parts.notice?.stays);
  };

  const dismiss = () => view.store.send({ do: 'dismiss_old', number: view.parts.notice?.number });

  let stirred = 0; // when the pointer last came nearer
  let distance = Infinity;
  view.on(view.el, 'pointermove', ({ clientX, clientY }) => {
    if (element.hidden) return;
    const { x, y, width, height } = element.getBoundingClientRect();
    const now = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    if (now < distance) stirred = performance.now();
    distance = now;
  });

  const go = () => {
    const wanted = element.matches(':hover, :focus-within, :has([open])') || performance.now() - stirred < FADING;
    const faded = element.hasAttribute('data-fading');
    element.toggleAttribute('data-fading', !wanted);
    if (faded && !wanted) dismiss();
    else timer = setTimeout(go, FADING);
  };

  let page = Boolean(view.parts.panels.page);
  view.after(['panels'], () => {
    const opened = !page && view.parts.panels.page;
    page = Boolean(view.parts.panels.page);
    if (opened && view.parts.notice?.tone === 'wrong') dismiss();
  });

  view.watch(['notice'], () => {
    const { notice } = view.parts;
    const focused = element.contains(document.activeElement);
    clearTimeout(timer);
    element.hidden = !notice;
    element.removeAttribute('data-fading');
    element.replaceChildren(); // so that a screen reader hears the same alert again
    if (focused) view.stage.querySelector(/** @type {'div'} */ ('.cw-layer'))?.focus({ preventScroll: true });
    if (!notice) return;
    element.dataset.tone = notice.tone;
    panels.fill(element, notice.html);
    place();
    const answer = notice.tone === 'question' && element.querySelector('.cw-primary');
    if (answer instanceof HTMLElement && view.el.contains(document.activeElement)) answer.focus({ preventScroll: true });
    const letters = element.querySelector('[role=alert]')?.textContent?.length ?? 0;
    const toDecide = element.querySelector('summary, .cw-buttons') ? TO_DECIDE : 0;
    if (!notice.stays) timer = setTimeout(go, TO_NOTICE - FADING + TO_READ_A_LETTER * letters + toDecide);
  });
  camera.watchers.push(() => element.hidden || place());
  view.on(element, 'toggle', place, { capture: true });
  view.onEnd(() => clearTimeout(timer));
}
