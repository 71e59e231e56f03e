// The mouse and fingers on the map: hover, click, drag, pan, pinch and a long press.

import { LONG_PRESS } from '../panels/tooltip.js';

/** @import {Point} from "../types.js" */
/** @import {View} from "../view.js" */
/** @import {Camera} from "./camera.js" */
/** @import {MapLayer} from "./layer.js" */

export const SLOP = 6; // pixels that a click may wander

/** @param {View} view @param {Camera} camera @param {MapLayer} layer */
export function hearPointer(view, camera, layer) {
  const { element } = layer;
  /** Where each pointer that is down was last. @type {Map<number, Point>} */
  const down = new Map();
  /** @type {'click' | 'pan' | 'drag' | 'explain' | 'played'} */
  let gesture = 'click';
  /** @type {{at: Point, cell: string | null}} */
  let start = { at: [0, 0], cell: null };
  let timer = 0;
  /** @param {MouseEvent} event */
  const cellOf = event => layer.cellAt(camera.inScene(event));

  view.on(element, 'pointerdown', event => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, camera.onStage(event));
    camera.held = true;
    camera.stop(); // so that what was aimed at stays put
    clearTimeout(timer);
    gesture = down.size > 1 ? 'pan' : 'click';
    start = { at: camera.onStage(event), cell: cellOf(event) };
    layer.dragged = null;
    if (event.pointerType === 'mouse' || down.size > 1) return;
    layer.point(null);
    timer = setTimeout(() => {
      gesture = 'explain';
      layer.point(start.cell);
    }, LONG_PRESS);
  });

  // With the whole map in view there is nothing to pan to, so a target need not wait for the release.
  view.on(element, 'mousedown', event => {
    const { targets, movable } = view.parts.marks;
    const { cell } = start;
    if (gesture !== 'click' || !down.size || event.button !== 0 || event.detail > 1 || camera.zoomed) return;
    if (!cell || !targets.includes(cell) || movable.includes(cell)) return;
    layer.click(cell);
    gesture = 'played';
    down.clear();
    camera.held = false;
  });

  /** @param {Point} from @param {Point} to @param {Point} other */
  const pinch = (from, to, other) => {
    /** @param {Point} point */
    const spread = ([x, y]) => Math.hypot(x - other[0], y - other[1]) || 1;
    camera.zoom(spread(to) / spread(from), other);
  };

  const beginDrag = () => {
    const { cell } = start;
    const { movable, picked } = view.parts.marks;
    clearTimeout(timer);
    gesture = cell && movable.includes(cell) ? 'drag' : 'pan';
    if (gesture !== 'drag' || !cell || picked.includes(cell)) return;
    if (picked.length) view.ask({ do: 'unpick' }); // or the piece that is picked might go here
    layer.click(cell, true);
  };

  view.on(element, 'pointermove', event => {
    const [last, now] = [down.get(event.pointerId), camera.onStage(event)];
    if (!last) {
      const cell = cellOf(event);
      if (event.pointerType !== 'touch' && cell !== layer.pointed) layer.point(cell);
      return;
    }
    if (gesture === 'click' && Math.hypot(now[0] - start.at[0], now[1] - start.at[1]) > SLOP) beginDrag();
    if (gesture === 'click') return;
    down.set(event.pointerId, now);
    const other = [...down].find(([id]) => id !== event.pointerId);
    if (gesture === 'drag' && start.cell) layer.dragged = [start.cell, camera.inScene(event)];
    layer.point(gesture === 'pan' ? null : cellOf(event));
    if (other) pinch(last, now, other[1]);
    else if (gesture === 'pan') camera.pan(now[0] - last[0], now[1] - last[1]);
  });

  /** @param {PointerEvent} event */
  const release = event => {
    if (!down.delete(event.pointerId)) return;
    clearTimeout(timer);
    camera.held = down.size > 0;
    layer.dragged = null;
    const cell = event.type === 'pointerup' ? cellOf(event) : null;
    if (gesture === 'drag' && cell && cell !== start.cell) layer.click(cell, true);
    if (gesture === 'click' && cell && event.pointerType !== 'touch') return; // the click comes next
    if (gesture !== 'explain') layer.point(event.pointerType === 'touch' ? null : cell, gesture === 'pan');
  };
  view.on(element, 'pointerup', release);
  view.on(element, 'pointercancel', release);
  view.on(element, 'pointerleave', event => event.pointerType !== 'touch' && layer.point(null));
  view.on(element, 'contextmenu', event => down.size && event.preventDefault()); // a long press

  // The second half of a double click would play in the next position.
  view.on(element, 'click', event => {
    if (gesture !== 'click' || event.detail > 1) return;
    if (start.cell) layer.click(start.cell);
    else if (view.parts.marks.selected || view.parts.notice) view.ask({ do: 'click', word: null });
  });

  // A touchpad's pinch comes as a wheel with Ctrl held. A plain wheel is left to scroll the page.
  view.on(element, 'wheel', event => {
    if (!event.ctrlKey && !event.metaKey && !document.fullscreenElement) return;
    event.preventDefault();
    camera.zoom(Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 30) / 100), camera.onStage(event));
  }, { passive: false });
}
