// Animates what a move did. The canvas goes straight to the new position, so a patch of the old
// picture hides each change until its moment comes.

import { clamp, make, reducedMotion } from '../view.js';

/** @import {Effect} from "../types.js" */
/** @import {View} from "../view.js" */
/** @import {MapLayer} from "./layer.js" */

const STEP = 130; // milliseconds, as are the rest
const SHORTEST = 300;
const LONGEST = 620;
const FADE = 260;
const LINGER = 2200;

/** @param {View} view @param {MapLayer} layer */
export function playEffects(view, layer) {
  const sheet = document.createElement('div');
  layer.world.prepend(sheet);
  sheet.className = 'cw-effects';
  const labels = make('div', 'cw-effects cw-labels', layer.world); // over the cells' numbers and yields
  view.watch(['geometry'], () => {
    const { width, height } = view.parts.geometry;
    Object.assign(sheet.style, { width: `${width}px`, height: `${height}px` });
  });
  const dice = make('div', 'cw-dice', view.stage);
  dice.setAttribute('aria-hidden', 'true'); // the live region tells of them

  /** Lay an element over a cell. @template {HTMLElement} T @param {T} element @param {string} name */
  const over = (element, name) => {
    const { centres, radius } = view.parts.geometry;
    const [x, y] = centres[name];
    Object.assign(element.style, { left: `${x - radius}px`, top: `${y - radius}px`, width: `${2 * radius}px`, height: `${2 * radius}px` });
    return element;
  };

  /** @param {HTMLElement} element @param {PropertyIndexedKeyframes} frames @param {KeyframeAnimationOptions} timing */
  const play = (element, frames, timing) => {
    element.animate(frames, { fill: 'both', ...timing }).onfinish = () => element.remove();
  };

  /** A cell as the canvas shows it now. @param {string} name */
  const patch = name => {
    const { centres, radius, outline, width } = view.parts.geometry;
    const copy = over(make('canvas', 'cw-patch', sheet), name);
    const { canvas } = view;
    const scale = (canvas?.width ?? 0) / width;
    copy.width = copy.height = Math.ceil(2 * radius * scale);
    if (canvas && scale) copy.getContext('2d')?.drawImage(canvas, (radius - centres[name][0]) * scale, (radius - centres[name][1]) * scale);
    copy.style.clipPath = `polygon(${outline.map(([x, y]) => `${x + radius}px ${y + radius}px`)})`;
    return copy;
  };

  /** When each cell's last glide ends. @type {Record<string, number>} */
  let reached = {};
  let watchedAt = -Infinity; // when the last effect began, unless there has been a click since

  /** @type {Record<Effect['kind'], (effect: Effect) => void>} */
  const players = {
    glide({ cells, look }) {
      if (reducedMotion() || cells.length < 2) return;
      const { centres } = view.parts.geometry;
      const [first, last] = [cells[0], cells[cells.length - 1]];
      const [delay, duration] = [reached[first] ?? 0, Math.min(SHORTEST + STEP * (cells.length - 2), LONGEST)];
      reached[last] = delay + duration;
      play(patch(last), { opacity: [1, 1] }, { duration: delay + duration });
      const piece = over(make('img', 'cw-gliding', sheet), first);
      piece.src = view.parts.sprites[look];
      const translate = cells.map(name => `${centres[name][0] - centres[first][0]}px ${centres[name][1] - centres[first][1]}px`);
      play(piece, { translate, opacity: [1, 1] }, { delay, duration, easing: 'ease-in-out', fill: 'forwards' });
    },
    arrive({ cells: [name], look }) {
      if (reducedMotion()) return;
      if (name in reached) play(patch(name), { opacity: [1, 0] }, { delay: reached[name], duration: FADE });
      const ripple = over(make('div', 'cw-ripple', sheet), name);
      ripple.style.borderColor = look;
      play(ripple, { scale: [0.5, 1.5], opacity: [1, 0] }, { duration: 2.5 * FADE, easing: 'ease-out' });
    },
    lose({ cells: [name], look }) {
      const cross = over(make('div', `cw-loss cw-in-the-${look}`, labels), name);
      make('i', 'cw-icon cw-icon-xmark', cross);
      play(cross, { opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.8, 1] }, { delay: reached[name] ?? 0, duration: LINGER });
      if (!reducedMotion() && !(name in reached)) play(patch(name), { opacity: [1, 0] }, { duration: 2 * FADE });
    },
    win({ cells: [name], look }) {
      const place = over(make('div', 'cw-won', labels), name);
      const label = make('span', '', place);
      label.innerHTML = look;
      const [box, room] = [label.getBoundingClientRect(), view.stage.getBoundingClientRect()];
      label.style.transform = `translateX(${clamp(box.left, room.left, room.right - box.width) - box.left}px)`;
      const translate = reducedMotion() ? [] : ['0 30%', '0 0', '0 0', '0 -15%'];
      play(place, { opacity: [0, 1, 1, 0], translate, offset: [0, 0.1, 0.85, 1] }, { delay: reached[name] ?? 0, duration: 1.3 * LINGER });
    },
    turn({ cells }) {
      if (reducedMotion()) return;
      const { centres, radius } = view.parts.geometry;
      const left = Math.min(...cells.map(name => centres[name][0]));
      for (const name of cells) {
        const delay = ((centres[name][0] - left) / radius) * 60;
        play(patch(name), { scale: ['1 1', '0 1'] }, { delay, duration: FADE, easing: 'ease-in' });
      }
    },
    roll({ look }) {
      const toast = make('div', 'cw-toast', dice);
      toast.innerHTML = look;
      play(toast, { opacity: [1, 1, 0], offset: [0, 0.85, 1] }, { duration: 1.3 * LINGER });
    },
  };

  // The next lesson comes on the same table.
  const lesson = () => view.side.querySelector('.cw-lesson-head')?.getAttribute('data-key');
  let shownIn = lesson();
  view.after(['panels'], () => {
    if (lesson() !== shownIn) for (const place of [sheet, labels, dice]) place.replaceChildren();
    shownIn = lesson();
  });

  view.after(['effects'], () => {
    reached = {};
    for (const effect of view.parts.effects.effects) {
      if (effect.cells.every(name => layer.has(name))) players[effect.kind](effect);
    }
    if (view.parts.effects.effects.length) watchedAt = performance.now();
  });

  // Research would cover the map while the last move of the turn is still being taken in.
  let researching = false;
  view.on(view.el, 'pointerdown', () => (watchedAt = -Infinity), { capture: true });
  view.after(['panels'], () => {
    const now = view.parts.panels.stage?.includes('cw-research') ?? false;
    const delay = watchedAt + LINGER - performance.now();
    if (now && !researching && delay > 0 && !reducedMotion()) {
      const entry = view.stage.querySelector('.cw-at-stage')?.animate({ opacity: [0, 1] }, { delay, duration: FADE, fill: 'backwards' });
      view.on(view.el, 'pointerdown', () => entry?.finish(), { once: true });
    }
    researching = now;
  });
}
