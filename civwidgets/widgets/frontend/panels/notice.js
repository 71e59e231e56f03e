// The notice, which shows beside what it is about and goes once there has been time to read it.

import { make } from '../view.js';
import { placeBeside } from './placing.js';

/** @import {View} from "../view.js" */
/** @import {Camera} from "../map/camera.js" */
/** @import {Panels} from "./panels.js" */

const TO_NOTICE = 4000; // milliseconds
const FADING = 1500; // of which it warns, so that no click meant for it falls on the map
const TO_READ_A_LETTER = 50;
const TO_DECIDE = 10000; // whether to open its rule, or press its button

/** @param {View} view @param {Camera} camera @param {Panels} panels */
export function showNotice(view, camera, panels) {
  const element = make('div', 'cw-notice', view.stage);
  let timer = 0;

  const place = () => {
    const word = view.parts.notice?.beside ?? '';
    const card = view.stage.querySelector(`[data-word="${CSS.escape(word)}"]`);
    const onMap = Object.hasOwn(view.parts.geometry.centres, word);
    const box = card?.getBoundingClientRect() ?? (onMap ? camera.boxOf(word) : null);
    element.toggleAttribute('data-beside', box !== null);
    const cards = [...view.stage.querySelectorAll('[data-marks~=target]')].map(target => target.getBoundingClientRect());
    if (box) placeBeside(element, box, view.stage, !card?.closest('.cw-at-strip'), [...camera.targetBoxes, ...cards]);
    else element.style.left = element.style.top = '';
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
