// The keyboard. No key that is pressed in a table reaches the notebook.

import { toggleFullScreen, ZOOM_STEP } from '../map/tools.js';
import { within } from '../view.js';
import { closeLists } from './controls.js';

/** @import {Point} from "../types.js" */
/** @import {View} from "../view.js" */
/** @import {Camera} from "../map/camera.js" */
/** @import {MapLayer} from "../map/layer.js" */

/** @type {Record<string, Point>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const CHOICES = `[data-marks~=target], [data-do*='"do":"play"'], .cw-go-on button, .cw-notice .cw-buttons button, .cw-dialog button`;

/** @param {View} view @param {Camera} camera @param {MapLayer} layer */
export function hearKeys(view, camera, layer) {
  const { el } = view;
  el.dataset.lmSuppressShortcuts = 'true';
  // A click on any part then keeps the focus in the table.
  for (const part of [view.bar, view.stage, view.side]) part.tabIndex = -1;
  /** Where the keys left off. @type {string | null} */
  let cursor = null;
  let column = 0; // which a walk up or down keeps to, as hexes zigzag

  /** @param {string | undefined} name */
  const goTo = (name, keepColumn = false) => {
    if (!name) return;
    const centre = view.parts.geometry.centres[name];
    cursor = name;
    if (!keepColumn) column = centre[0];
    layer.element.focus({ preventScroll: true });
    if (!camera.sees(name)) camera.jump(camera.centredOn(centre));
    layer.point(name);
  };
  const targets = () => view.parts.marks.targets.filter(word => layer.has(word));
  const here = () => [layer.pointed, cursor].find(name => name && layer.has(name));

  /** @param {Point} way */
  const walk = ([across, down]) => {
    const { centres, width, height } = view.parts.geometry;
    const from = here();
    if (!from) return goTo(targets()[0] ?? layer.cellAt([width / 2, height / 2]) ?? Object.keys(centres)[0]);
    const [x, y] = centres[from];
    if (from !== cursor) column = x;
    const ahead = Object.entries(centres).flatMap(([name, [otherX, otherY]]) => {
      const on = (otherX - x) * across + (otherY - y) * down;
      const aside = down ? Math.abs(otherX - column) : 3 * Math.abs(otherY - y);
      return on > 1 ? [{ name, far: on + aside }] : [];
    });
    goTo(ahead.sort((a, b) => a.far - b.far)[0]?.name ?? from, down !== 0);
  };

  /** Go through all that makes a move: the ringed spaces, the ringed cards, and the buttons. @param {number} by */
  const nextTarget = by => {
    const cover = el.querySelector('.cw-cover');
    const shown = [...el.querySelectorAll(CHOICES)].filter(it => it.checkVisibility() && !it.closest('.cw-list, .cw-side'));
    const controls = shown.filter(it => !cover || cover.contains(it) || it.closest('.cw-bar, .cw-notice'));
    const all = [...(cover ? [] : targets()), ...controls.sort((a, b) => Number(view.bar.contains(a)) - Number(view.bar.contains(b)))];
    const at = all.indexOf((document.activeElement === layer.element ? here() : document.activeElement) ?? '');
    const next = all.at(at < 0 ? Math.min(by, 0) : (at + by) % all.length);
    if (next instanceof HTMLElement) next.focus();
    else if (typeof next === 'string') goTo(next);
  };

  const escape = () => {
    const { notice, marks } = view.parts;
    const close = el.querySelector(/** @type {'button'} */ ('.cw-at-page .cw-close'));
    if (closeLists(view)) return;
    if (notice) view.ask({ do: 'dismiss' });
    else if (close) close.click();
    else if (marks.picked.length) view.ask({ do: 'unpick' });
    else layer.point(null);
  };

  /** Only where the table has the slider. @param {import('../types.js').Intent} intent */
  const throughHistory = intent => el.querySelector('.cw-history') && view.ask(intent);

  /** @type {Record<string, () => unknown>} */
  const commands = {
    n: () => nextTarget(1),
    p: () => nextTarget(-1),
    f: () => toggleFullScreen(view),
    '+': () => camera.zoom(ZOOM_STEP),
    '=': () => camera.zoom(ZOOM_STEP),
    '-': () => camera.zoom(1 / ZOOM_STEP),
    0: () => camera.showWhole(),
    ',': () => throughHistory({ do: 'step', by: -1 }),
    '.': () => throughHistory({ do: 'step', by: 1 }),
    home: () => throughHistory({ do: 'goto', ply: 0 }),
    end: () => throughHistory({ do: 'goto_end' }),
  };

  /** Up and down go through a list. Gives whether the key was in one. @param {KeyboardEvent} event */
  const browse = event => {
    const list = within(event, '.cw-dropdown[open], .cw-page-moves, .cw-tree, .cw-at-choices');
    const by = WAYS[event.key]?.[1];
    if (!list || !by) return false;
    const items = [...list.querySelectorAll('input, .cw-item:enabled, [data-word]')];
    const next = items[items.indexOf(/** @type {Element} */ (event.target)) + by];
    if (next instanceof HTMLElement) next.focus();
    return true;
  };

  /** Gives whether the key was used. @param {KeyboardEvent} event */
  const press = event => {
    const { key, target } = event;
    if (key === 'Escape') escape();
    else if (browse(event)) return true;
    else if (target instanceof HTMLSelectElement) {
      // On a closed list such a key would choose at once, and so make an edit.
      if (!/^(Arrow.*|Page.*|Home|End|\S)$/.test(key)) return false;
      target.showPicker();
    } else if (within(event, 'input, textarea, .cw-sheet')) return false;
    else if (key === 'Enter' || key === ' ') {
      const name = here();
      if (target !== layer.element || event.repeat) return event.repeat; // a held key presses once
      if (!name) return true;
      layer.click(name);
      layer.point(name, false);
    } else if (Object.hasOwn(WAYS, key)) walk(WAYS[key]);
    else if (Object.hasOwn(commands, key.toLowerCase())) commands[key.toLowerCase()]();
    else return false;
    return true;
  };

  view.on(el, 'keydown', event => {
    event.stopPropagation();
    if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event)) event.preventDefault();
  });
  view.on(layer.element, 'blur', () => layer.element.matches(':hover') || layer.point(null));
}
