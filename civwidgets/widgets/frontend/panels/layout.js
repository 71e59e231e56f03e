// Tells the style sheet how large the table is, which parts it has, and which icons it uses.

import { make } from '../view.js';

/** @import {View} from "../view.js" */

const NARROW = 640; // pixels; below this the side column goes under the map
const WIDE = 1100;

/** @param {View} view */
export function arrange(view) {
  const { root } = view;
  const measure = () => {
    const width = root.clientWidth;
    if (!width) return;
    root.dataset.size = width < NARROW ? 'narrow' : width < WIDE ? 'medium' : 'wide';
    root.style.setProperty('--width', `${width}px`);
  };
  // In the next frame, as a new size changes the height of what is being observed.
  const sizes = new ResizeObserver(() => requestAnimationFrame(measure));
  sizes.observe(root);
  view.onEnd(() => sizes.disconnect());
  measure();

  view.watch(['layout', 'height'], () => {
    const { layout, height } = view.parts;
    Object.assign(root.dataset, { game: layout.game, mode: layout.mode });
    root.toggleAttribute('data-no-side', !layout.side);
    root.style.setProperty('--foot', `${layout.foot}px`);
    if (height) root.style.setProperty('--stage', `${height + layout.foot}px`);
    else root.style.removeProperty('--stage');
  });

  const icons = make('style', '', view.el);
  view.watch(['icons'], () => {
    icons.textContent = Object.entries(view.parts.icons).map(([name, url]) => `.cw-icon-${name}{--icon:url("${url}")}`).join('');
  });
}

/** On a phone, the map has what a lesson's opening words leave of the screen. @param {View} view @param {HTMLElement} words */
export function measureWords(view, words) {
  const measure = () => view.root.style.setProperty('--words', `${words.offsetHeight}px`);
  const sizes = new ResizeObserver(() => requestAnimationFrame(measure));
  sizes.observe(words);
  view.onEnd(() => sizes.disconnect());
  view.watch(['panels'], () => view.parts.panels.lesson && measure());
}
