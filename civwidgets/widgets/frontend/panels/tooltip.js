// The one tooltip of a table. All that it says is in the page already.

import { make, within } from '../view.js';
import { placeBeside } from './placing.js';

/** @import {Preview} from "../types.js" */
/** @import {View} from "../view.js" */

export const LONG_PRESS = 450; // milliseconds
const STIR = 8; // pixels
const REST = 260; // before a button or a number is explained
const READ_FIRST = '.cw-row > .cw-wonder:not([data-marks~=picked])'; // its face has only the start of its text

export class Tooltip {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.element = make('div', 'cw-tooltip', view.el);
    this.element.setAttribute('role', 'tooltip');
    this.element.hidden = true;
    this.timer = 0;
    /** The card, button or number that is being explained. @type {HTMLElement | null} */
    this.about = null;
    let longPressed = false;
    // After a click nothing is explained until the pointer moves, or it would hide what the click brought up.
    /** @type {PointerEvent | null} */
    let resting = null;
    /** What a finger has come down on, unless that was being explained already. @type {HTMLElement | null} */
    let unread = null;

    /** @param {Event} event */
    const subject = event => within(event, '[data-tip], [data-word]');
    view.on(view.el, 'pointerover', event => {
      if (event.pointerType === 'touch' || event.buttons || resting || subject(event) === this.about) return;
      const hurry = !this.element.hidden || subject(event)?.matches('[data-marks~=target]');
      this.showSoon(subject(event), hurry ? 60 : REST);
    });
    view.on(view.el, 'pointerout', event => {
      if (event.pointerType !== 'touch' && this.about && !within({ target: event.relatedTarget }, '.cw-page')) this.hide();
    });
    view.on(view.el, 'pointerdown', event => {
      [longPressed, resting] = [false, event];
      const explained = !this.element.hidden && subject(event) === this.about;
      unread = event.pointerType === 'touch' && !explained ? subject(event) : null;
      if (within(event, '.cw-layer') && event.pointerType === 'mouse') return;
      this.hide();
      if (event.pointerType !== 'mouse') this.showSoon(subject(event), LONG_PRESS, () => (longPressed = true));
    }, { capture: true });
    view.on(view.el, 'pointermove', event => {
      if (!resting || Math.hypot(event.clientX - resting.clientX, event.clientY - resting.clientY) < STIR) return;
      const stayed = subject(event) === subject(resting);
      resting = null;
      if (event.pointerType !== 'touch' && !event.buttons && !stayed) this.showSoon(subject(event), REST);
    });
    view.on(view.el, 'pointerup', () => clearTimeout(this.timer));
    view.on(view.el, 'pointercancel', () => this.hide());
    view.on(view.el, 'contextmenu', event => longPressed && event.preventDefault());
    view.on(view.el, 'click', event => longPressed && event.detail && event.stopPropagation(), { capture: true });
    view.on(view.el, 'click', event => {
      if (unread && event.detail && !longPressed) this.answerTap(unread, event);
    }, { capture: true });
    view.on(view.el, 'focusin', event => within(event, ':focus-visible:is(button, summary)') && this.showSoon(subject(event), REST));
    view.on(view.el, 'focusout', () => this.about && this.hide());
    view.after(['panels'], () => this.about && this.hide());
    view.onEnd(() => clearTimeout(this.timer));
  }

  /** A finger cannot hover, so a tap explains what it would not work. @param {HTMLElement} about @param {Event} tap */
  answerTap(about, tap) {
    if (about.matches(READ_FIRST)) {
      tap.stopPropagation();
      const again = about.matches('[data-marks~=target]') ? '<div class="cw-new">Tap it again to choose it.</div>' : '';
      this.about = about;
      this.explain(undefined, (about.dataset.tip ?? '') + again, about.getBoundingClientRect(), '', false);
    } else if (!within(tap, 'button, summary, a, input, select, label, [data-do], [data-word], .cw-pocket')) this.showFor(about);
  }

  /** @param {HTMLElement | null} about @param {number} delay */
  showSoon(about, delay, then = () => {}) {
    if (this.about || about) this.hide();
    this.about = about;
    if (!about) return;
    this.timer = setTimeout(() => {
      this.showFor(about);
      then();
    }, delay);
  }

  /** @param {HTMLElement} about */
  showFor(about) {
    this.about = about;
    if (about.matches('[open] > summary')) return;
    const preview = this.view.parts.previews[about.dataset.word ?? ''];
    const sideways = about.closest('.cw-side, .cw-list, .cw-at-choices, .cw-map-tools, .cw-cover') !== null;
    const beingRead = [...this.view.stage.querySelectorAll('.cw-so-far > *, .cw-reckoning')].map(part => part.getBoundingClientRect());
    this.explain(preview, about.dataset.tip, about.getBoundingClientRect(), '', sideways, beingRead);
  }

  /**
   * @param {Preview | undefined} preview What a click would do.
   * @param {string | undefined} usual HTML, for when the preview has no body.
   * @param {DOMRect} box
   * @param {string} name Of a cell.
   * @param {DOMRect[]} avoid
   */
  explain(preview, usual, box, name, sideways = true, avoid = []) {
    const { element } = this;
    element.innerHTML = preview?.body ?? usual ?? '';
    if (preview?.title) {
      const head = document.createElement('div');
      head.className = 'cw-spread cw-tip-head';
      make('b', '', head).textContent = preview.title;
      make('span', 'cw-muted', head).textContent = preview.body ? name : '';
      element.prepend(head);
    }
    element.hidden = !element.textContent;
    // Somebody who walks the map by keys hears each cell.
    element.setAttribute('aria-live', this.view.el.querySelector('.cw-layer:focus-visible') ? 'polite' : 'off');
    placeBeside(element, box, this.view.root, sideways, avoid);
  }

  hide() {
    clearTimeout(this.timer);
    this.about = null;
    this.element.hidden = true;
  }
}
