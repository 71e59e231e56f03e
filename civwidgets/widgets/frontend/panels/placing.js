// Finds room for a tooltip or a notice beside what it is about.

import { clamp } from '../view.js';

export const GAP = 8; // pixels
const EDGE = 4;
const BACKDROP = 0.3; // how much it counts to hide that, beside what should stay in sight

/** @param {DOMRect} one @param {DOMRect} other */
export function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(across, 0) * Math.max(down, 0);
}

/**
 * Put an element next to a box, inside its parent, where it hides least.
 * @param {HTMLElement} element
 * @param {DOMRect} box
 * @param {Element} parent
 * @param {boolean} sideways Whether left and right come before over and under.
 * @param {DOMRect[]} avoid What else should stay in sight.
 * @param {DOMRect} [backdrop] What the box is a part of. The element may go over or under that instead.
 * @param {number} [reach] How many times the box's height it may stand off, over or under it, to hide less.
 */
export function placeBeside(element, box, parent, sideways, avoid, backdrop, reach = 0) {
  const room = parent.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = element;
  const middle = box.top + box.height / 2;
  const sides = [middle - 14, middle + 14 - height].flatMap(y => [[box.right + GAP, y], [box.left - GAP - width, y]]);
  const levels = [box, backdrop ?? box].flatMap(it => [it.top - GAP - height, it.bottom + GAP]).map(y => [box.left + (box.width - width) / 2, y]);
  const steps = Array.from({ length: reach }, (_, step) => (step + 1) * box.height);
  const further = steps.flatMap(off => [[levels[0][0], levels[0][1] - off], [levels[1][0], levels[1][1] + off]]);
  const places = [...(sideways ? [...sides, ...levels] : [...levels, ...sides]), ...further].map(([x, y]) => {
    const left = clamp(x, room.left + EDGE, room.right - EDGE - width);
    const place = new DOMRect(left, clamp(y, room.top + EDGE, room.bottom - EDGE - height), width, height);
    const hides = 100 * overlap(place, box) + (backdrop ? BACKDROP * overlap(place, backdrop) : 0);
    return { place, hides: avoid.reduce((sum, other) => sum + overlap(place, other), hides) };
  });
  const { place } = places.reduce((best, other) => (other.hides < best.hides ? other : best));
  element.style.left = `${place.left - room.left}px`;
  element.style.top = `${place.top - room.top}px`;
}
