// The cards at the foot of the map: how much room they take, and how a pocketed one is read.

import { within } from '../view.js';
import { overlap } from './placing.js';

/** @import {View} from "../view.js" */
/** @import {Camera} from "../map/camera.js" */
/** @import {Panels} from "./panels.js" */

const CARD = '.cw-pocket > .cw-card';
const PLAYABLE = `${CARD}:is([data-marks~=target], .cw-raised):not(.cw-standing-offer)`;

/** A lesson lays the hand open if the map can spare the room. @param {View} view @param {Camera} camera @param {Panels} panels */
export function layOutCards(view, camera, panels) {
  const { strip } = panels.places;
  let lesson = panels.title;

  const layOut = () => {
    // The room stays taken until the lesson ends, so that the map does not move as a card is played.
    let taken = panels.title === lesson ? camera.taken : 0;
    lesson = panels.title;
    if (strip.toggleAttribute('data-open', Boolean(lesson && (taken || strip.querySelector(PLAYABLE))))) {
      const needed = strip.offsetHeight - view.parts.layout.foot;
      if (camera.canSpare(needed)) taken = Math.max(taken, needed);
      else strip.removeAttribute('data-open');
    }
    view.stage.style.setProperty('--cards', `${strip.offsetHeight}px`);
    camera.giveUp(camera.canSpare(taken) ? taken : 0);
  };
  view.watch(['panels', 'marks'], layOut);
  const sizes = new ResizeObserver(() => requestAnimationFrame(() => {
    lesson = null; // the cards have another height now
    layOut();
  }));
  sizes.observe(view.stage);
  view.onEnd(() => sizes.disconnect());
}

/** A finger cannot hover, so its first tap raises a card and its second plays it. @param {View} view */
export function readByTouch(view) {
  /** @param {Element} card */
  const hidden = card => {
    const next = card.parentElement?.nextElementSibling?.firstElementChild;
    const pocketed = getComputedStyle(card).pointerEvents === 'none';
    return pocketed || Boolean(next && overlap(card.getBoundingClientRect(), next.getBoundingClientRect()));
  };

  /** @type {HTMLElement | null} */
  let unread = null;
  view.on(view.el, 'pointerdown', event => {
    const [card, read] = [within(event, CARD), view.stage.querySelector('[data-reading]')];
    unread = event.pointerType === 'touch' && card && card !== read && hidden(card) ? card : null;
    if (card !== read) read?.removeAttribute('data-reading');
  }, { capture: true });
  view.on(view.el, 'click', event => {
    if (!unread || !event.detail) return;
    event.stopPropagation();
    unread.toggleAttribute('data-reading', true);
  }, { capture: true });
}
