// Takes the view to where the choice is, but only if it could not be made from here.

import { clamp } from '../view.js';

/** @import {View} from "../view.js" */
/** @import {Camera, Sight} from "./camera.js" */

const TOO_SMALL = 30; // pixels across a cell
const COMFORTABLE = 52;
const CLOSE = 68; // for a lesson on the map of a whole game
const MARGIN = 2; // cells, which is how far most figures go
const MENU = 306; // pixels that a menu takes beside the map
const MENU_BELOW = 0.46; // the share of a narrow table's stage that it takes

/** @param {View} view @param {Camera} camera @param {HTMLElement} list It floats over the map. */
export function followChoices(view, camera, list) {
  const across = () => 2 * Math.max(...view.parts.geometry.outline.map(([x]) => x));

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

  /** The part of the stage that the list leaves free. On a narrow table it lies along the foot. */
  const free = () => {
    const beside = list.offsetWidth < camera.width * 0.6 ? list.offsetWidth : 0;
    if (!beside) return new DOMRect(0, 0, camera.width, list.offsetWidth ? Math.min(list.offsetTop, camera.room) : camera.room);
    const left = list.hasAttribute('data-left') ? list.offsetLeft + beside : 0;
    return new DOMRect(left, 0, left ? camera.width - left : list.offsetLeft, camera.room);
  };

  /** What the cells take of the scene, with a margin of so many cells. @param {string[]} cells @param {number} margin */
  const extent = (cells, margin) => {
    const { centres } = view.parts.geometry;
    const [xs, ys] = [0, 1].map(axis => cells.map(name => centres[name][axis]));
    const [left, top, edge] = [Math.min(...xs), Math.min(...ys), (margin + 0.5) * across()];
    return new DOMRect(left - edge, top - edge, Math.max(...xs) - left + 2 * edge, Math.max(...ys) - top + 2 * edge);
  };

  /** The scale at which these cells can be chosen from. @param {string[]} cells */
  const scaleFor = cells => {
    const { sight, whole } = camera;
    if (camera.chosen === 'person') return sight.k;
    const { close } = view.parts.layout;
    if (whole.k * across() >= (close ? COMFORTABLE : TOO_SMALL)) return whole.k;
    const [room, box] = [free(), extent(cells, MARGIN)];
    const k = clamp(Math.min(room.width / box.width, room.height / box.height), whole.k, (close ? CLOSE : COMFORTABLE) / across());
    return k < sight.k * 0.9 || ((close || sight.k * across() < TOO_SMALL) && k > sight.k * 1.3) ? k : sight.k;
  };

  /** The least shift of a sight that brings a part of the scene into view. @param {Sight} sight @param {DOMRect} box */
  const including = ({ k, x, y }, box) => {
    const room = free();
    /** @param {number} at @param {number} least @param {number} most */
    const shift = (at, least, most) => (least > most ? (least + most) / 2 : clamp(at, least, most));
    return { k, x: shift(x, room.left - k * box.left, room.right - k * box.right), y: shift(y, room.top - k * box.top, room.bottom - k * box.bottom) };
  };

  /** For a new choice: there is room round each cell for the click that comes next. @param {string[]} cells */
  const frame = cells => {
    const k = scaleFor(cells);
    const whole = k < camera.whole.k * 1.1;
    if (whole && !covered(cells)) return camera.showWhole();
    const box = extent(cells, whole ? 0 : MARGIN);
    const from = k === camera.sight.k ? camera.sight : camera.centredOn([box.x + box.width / 2, box.y + box.height / 2], k);
    go(including(from, box));
  };

  /** Between two clicks the map stays, unless the next could not be made. @param {string[]} cells */
  const adjust = cells => {
    const { sight } = camera;
    const hidden = covered(cells) || !cells.every(name => camera.sees(name));
    const small = Math.round(sight.k * across()) < TOO_SMALL;
    const k = small || (hidden && !view.parts.marks.home.length) ? scaleFor(cells) : sight.k;
    if (k === sight.k && !hidden) return;
    // The cell that was clicked stays under the pointer, as far as it can.
    const [x, y] = view.parts.geometry.centres[cells[0]];
    go(including({ k, x: sight.x + (sight.k - k) * x, y: sight.y + (sight.k - k) * y }, extent(cells, 0)));
  };

  /** Once for a phase: these cells go where no menu will hide them, so its choices need no shift. @param {string[]} cells */
  const settle = cells => {
    const { whole, width, room } = camera;
    const box = extent(cells, 0);
    if (whole.k * across() >= TOO_SMALL) {
      list.toggleAttribute('data-left', whole.x + whole.k * (box.left + box.right) / 2 > width / 2);
      return camera.showWhole();
    }
    list.removeAttribute('data-left');
    const [wide, high] = MENU < width * 0.6 ? [width - MENU, room] : [width, room * (1 - MENU_BELOW)];
    const roomy = extent(cells, 0.4);
    const k = clamp(Math.min(wide / roomy.width, high / roomy.height), TOO_SMALL / across(), COMFORTABLE / across());
    go({ k, x: wide / 2 - k * (box.left + box.right) / 2, y: high / 2 - k * (box.top + box.bottom) / 2 });
  };

  /** With no cell to choose, a lesson on a large map looks at the part that has terrain. */
  const closeIn = () => {
    const { geometry, layout } = view.parts;
    const laid = Object.keys(geometry.centres).filter(name => !geometry.dark.includes(name));
    if (!layout.close || camera.chosen !== 'whole' || !laid.length) return;
    const box = extent(laid, 0.5);
    const k = Math.min(camera.width / box.width, camera.room / box.height, CLOSE / across());
    if (k > camera.whole.k * 1.1) go(camera.centredOn([box.x + box.width / 2, box.y + box.height / 2], k));
  };

  /** @param {Sight} sight */
  const go = sight => {
    if (camera.chosen === 'whole') camera.chosen = 'table';
    camera.glide(sight);
  };

  let [shown, shownAim, atHome] = ['', -1, false];
  view.watch(['marks', 'aim', 'panels'], () => {
    const { marks, aim, geometry } = view.parts;
    const cells = marks.focus.filter(name => name in geometry.centres);
    const now = String([aim, cells, geometry.dark.length, list.offsetWidth, marks.home.length > 0]);
    if (now === shown || camera.held || !camera.width) return;
    const arriving = marks.home.length > 0 && !atHome;
    atHome = marks.home.length > 0;
    if (!atHome && !list.offsetWidth) list.removeAttribute('data-left');
    const midway = atHome || aim === shownAim || marks.picked.length > 0;
    [shown, shownAim] = [now, aim];
    if (arriving && camera.chosen !== 'person') return settle(marks.home);
    if (!cells.length) return closeIn();
    moveList(cells);
    const inSight = cells.filter(name => camera.sees(name)).length - covered(cells);
    if (camera.chosen === 'person' && inSight > 0) return;
    (midway ? adjust : frame)(cells);
  });

  // What others do is watched on the whole map, unless somebody has chosen their own sight.
  view.after(['effects'], () => {
    const { effects, geometry } = view.parts;
    const cells = effects.effects.flatMap(effect => effect.cells).filter(name => name in geometry.centres);
    if (camera.chosen === 'table' && !camera.held && !cells.every(name => camera.sees(name))) camera.showWhole();
  });
}
