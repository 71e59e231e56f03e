// Takes the view to where the choice is, but only if it could not be made from here.

import { clamp } from '../view.js';

/** @import {View} from "../view.js" */
/** @import {Camera} from "./camera.js" */

const TOO_SMALL = 30; // pixels across a cell
const COMFORTABLE = 52;

/** @param {View} view @param {Camera} camera @param {HTMLElement} list It floats over the map. */
export function followChoices(view, camera, list) {
  /** @param {string[]} cells */
  const covered = cells => {
    const box = list.getBoundingClientRect();
    return cells.filter(name => {
      const cell = camera.boxOf(name);
      const inset = cell.width / 4;
      return cell.right - inset > box.left && cell.left + inset < box.right && cell.bottom > box.top && cell.top < box.bottom;
    }).length;
  };

  /** The list goes to whichever side hides less, and stays there while it is open. @param {string[]} cells */
  const moveList = cells => {
    const here = covered(cells);
    if (!here) return;
    list.toggleAttribute('data-left');
    if (covered(cells) >= here) list.toggleAttribute('data-left');
  };

  /** @param {string[]} cells */
  const show = cells => {
    const { centres, radius, outline } = view.parts.geometry;
    const across = 2 * Math.max(...outline.map(([x]) => x));
    const [xs, ys] = [0, 1].map(axis => cells.map(name => centres[name][axis]));
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const beside = list.offsetWidth < camera.width * 0.6 ? list.offsetWidth : 0;
    const width = camera.width - beside;
    // On a narrow table it lies along the foot.
    const below = list.offsetWidth && !beside ? Math.max(0, camera.room - list.offsetTop) : 0;
    const fits = Math.min(width / (right - left + 4 * radius), (camera.room - below) / (bottom - top + 4 * radius));
    const { sight, whole } = camera;
    const inSight = cells.filter(name => camera.sees(name)).length - covered(cells);
    let k = sight.k;
    if (camera.chosen === 'person') {
      if (inSight > 0) return;
    } else {
      const large = whole.k * across >= TOO_SMALL;
      k = large ? whole.k : clamp(fits, whole.k, COMFORTABLE / across);
      if (inSight === cells.length && (sight.k * across >= TOO_SMALL || k < sight.k * 1.3)) return;
      if (k < whole.k * 1.1 && !beside && !below) return camera.showWhole();
      camera.chosen = 'table';
    }
    const middle = width / 2 + (list.hasAttribute('data-left') ? beside : 0);
    camera.glide(camera.centredOn([(left + right) / 2, (top + bottom) / 2 + below / 2 / k], k, middle));
  };

  let shown = '';
  view.watch(['marks', 'aim', 'panels'], () => {
    const { marks, aim, geometry } = view.parts;
    const cells = marks.focus.filter(name => name in geometry.centres);
    if (!list.offsetWidth) list.removeAttribute('data-left');
    const now = String([aim, cells, list.offsetWidth]);
    if (now === shown || camera.held || !camera.width) return;
    shown = now;
    if (!cells.length) return;
    moveList(cells);
    show(cells);
  });

  // What others do is watched on the whole map, unless somebody has chosen their own sight.
  view.after(['effects'], () => {
    const { effects, geometry } = view.parts;
    const cells = effects.effects.flatMap(effect => effect.cells).filter(name => name in geometry.centres);
    if (camera.chosen === 'table' && !camera.held && !cells.every(name => camera.sees(name))) camera.showWhole();
  });
}
