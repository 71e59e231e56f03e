// The letters and numbers of the cells' names, along the foot and the right of the map.

import { clamp, make } from '../view.js';
import { RULER } from './camera.js';
import { NAMES } from './detail.js';

/** @import {View} from "../view.js" */
/** @import {Camera} from "./camera.js" */

const PARTS = [/^[a-z]+/, /\d+$/];
const CROWDED = 15; // pixels between labels, below which every other one is left out

/** @param {View} view @param {Camera} camera */
export function showRulers(view, camera) {
  const rulers = ['cw-ruler cw-across', 'cw-ruler cw-down'].map(className => make('div', className, view.stage));
  rulers.forEach(ruler => ruler.setAttribute('aria-hidden', 'true'));

  /** Where each letter or number lies on an axis, unless they do not line up on it. @param {RegExp} part @param {number} axis */
  const lines = (part, axis) => {
    const { centres, radius } = view.parts.geometry;
    /** @type {Map<string, number[]>} */
    const found = new Map();
    for (const [name, centre] of Object.entries(centres)) {
      const label = name.match(part)?.[0] ?? '';
      found.set(label, [...(found.get(label) ?? []), centre[axis]]);
    }
    const spans = [...found].map(([label, all]) => ({ label, least: Math.min(...all), most: Math.max(...all) }));
    // A column of hexes zigzags by half a cell.
    if (spans.some(({ least, most }) => most - least > radius)) return null;
    return spans.map(({ label, least, most }) => ({ label, at: (least + most) / 2 })).sort((one, other) => one.at - other.at);
  };

  const place = () => {
    const { k, x, y } = camera.sight;
    const { width, height, radius } = view.parts.geometry;
    // If the foot is out of view they go on top, clear of the cards and the minimap.
    const foot = y + k * height;
    rulers[0].style.top = `${foot <= camera.room - RULER + 1 ? foot : clamp(y - RULER, 0, camera.room)}px`;
    rulers[1].style.setProperty('--edge-at', `${clamp(x + k * width, 0, camera.width - RULER)}px`);
    rulers[1].style.setProperty('--start-at', `${Math.max(x - RULER, 0)}px`); // for while a menu covers the right
    rulers.forEach((ruler, axis) => {
      ruler.hidden = k * radius >= NAMES && !camera.zoomed; // each cell has its name on it
      ruler.style.setProperty('--from', `${[x, y][axis]}px`);
      ruler.style.setProperty('--scale', `${k}px`);
      ruler.toggleAttribute('data-crowded', k * radius * Math.SQRT2 < CROWDED);
    });
  };

  view.watch(['geometry'], () => {
    rulers.forEach((ruler, axis) => {
      ruler.replaceChildren();
      for (const { label, at } of lines(PARTS[axis], axis) ?? lines(PARTS[1 - axis], axis) ?? []) {
        const mark = make('span', '', ruler);
        mark.textContent = label;
        mark.style.setProperty('--at', String(at));
      }
    });
    place();
  });
  camera.watchers.push(place);
}
